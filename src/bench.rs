//! What `benches/` measures. None of it is a stable interface.

use crate::chess::{ByColor, Color, Day, PlayerIdx, Rating, Score};
use crate::club::{Action, Club, Edit, Fact, Id, Ledger, Preset, Replay, Stamp};
use crate::format::club_file;
use crate::i18n::Language;
use crate::import::{self, File, Opened};
use crate::query::{Lists, compare};
use crate::rating::glicko::month::{self, SlotGame};
use crate::rating::glicko::{GlickoRules, update};
use crate::rating::glicko2::Glicko2Rules;
use crate::rating::glicko2::update::{Played, Updated};
use crate::rating::{Deviation, Estimate, Slots, Volatility};

/// Month, White, Black, and White's score in halves. In order of month.
pub type SeededGame = [u32; 4];

#[derive(Clone, Copy)]
struct Strength {
    estimate: Estimate,
    volatility: Volatility,
    month: i32,
}

/// The replay's own month loop, without what it keeps for histories and workings.
fn months(
    games: &[SeededGame],
    players: usize,
    start: Strength,
    open: impl Fn(Strength, i32) -> Deviation,
    rate: impl Fn(&[Played]) -> Vec<Updated>,
) -> Vec<f64> {
    let mut all = vec![start; players];
    let mut slots = Slots::new(players);
    for games in games.chunk_by(|a, b| a[0] == b[0]) {
        let month = games[0][0] as i32;
        let pair = |&[_, white, black, _]: &SeededGame| {
            ByColor::new(white, black).map(|player| PlayerIdx::new(player as usize))
        };
        let players = slots.assign(games.iter().map(pair));
        let games: Vec<SlotGame> = games
            .iter()
            .map(|game| SlotGame {
                slots: pair(game).map(|player| slots.of(player)),
                score: Score::taking(game[3] as usize),
            })
            .collect();
        let at_start = |player: PlayerIdx| Estimate {
            deviation: open(all[player.index()], month),
            ..all[player.index()].estimate
        };
        let start_values: Vec<Estimate> = players.iter().copied().map(at_start).collect();
        let evidence = month::evidence(&start_values, &games);
        let played: Vec<Played> = (0..players.len())
            .map(|slot| Played {
                at_start: start_values[slot],
                volatility: all[players[slot].index()].volatility,
                evidence: evidence[slot],
            })
            .collect();
        for (player, updated) in players.into_iter().zip(rate(&played)) {
            all[player.index()] = Strength {
                estimate: updated.estimate,
                volatility: updated.volatility,
                month,
            };
        }
    }
    all.into_iter()
        .map(|strength| strength.estimate.rating)
        .collect()
}

fn newcomer(rating: Rating, deviation: Deviation, volatility: Volatility) -> Strength {
    Strength {
        estimate: Estimate {
            rating: rating.into(),
            deviation,
        },
        volatility,
        month: -1,
    }
}

pub fn glicko(games: &[SeededGame], players: usize) -> Vec<f64> {
    let rules = GlickoRules::default();
    let open = |last: Strength, month| rules.widened(last.estimate.deviation, month - last.month);
    let rate = |played: &Played| Updated {
        estimate: update::rate(played.at_start, played.evidence),
        volatility: Volatility(0.0),
    };
    let start = newcomer(rules.start, rules.start_deviation, Volatility(0.0));
    months(games, players, start, open, |played| {
        played.iter().map(rate).collect()
    })
}

pub fn glicko2(games: &[SeededGame], players: usize) -> Vec<f64> {
    let rules = Glicko2Rules::default();
    let open = |last: Strength, month| {
        rules.widened(
            last.estimate.deviation,
            last.volatility,
            month - last.month - 1,
        )
    };
    let start = newcomer(rules.start, rules.start_deviation, rules.start_volatility);
    months(games, players, start, open, |played| rules.rate(played))
}

/// A file of games, under Utuado's rules.
pub struct History(Club);

impl History {
    pub fn read(bytes: Vec<u8>) -> Option<History> {
        let file = File {
            name: String::new(),
            bytes,
        };
        let opened = import::open(&[file], &Default::default(), Day::LAST, &|_| {});
        let Ok(Opened::Draft(mut draft)) = opened else {
            return None;
        };
        Some(History(draft.take_club(Preset::Utuado.rules(), Day::LAST)))
    }

    /// The games that have a result, and the number of players.
    pub fn games(&self) -> (Vec<SeededGame>, usize) {
        let game = |game: &crate::club::ClubGame| {
            Some([
                game.played.month().since(Day::FIRST.month()) as u32,
                game.players.white.index() as u32,
                game.players.black.index() as u32,
                game.outcome.score(Color::White)?.points().halves(),
            ])
        };
        (
            self.0.games.iter().filter_map(game).collect(),
            self.0.members.len(),
        )
    }

    /// The file of a club that entered each game by itself, and three in ten a week late.
    pub fn entered_one_by_one(&self) -> Vec<u8> {
        let club = &self.0;
        let (record, rules) = Fact::rules(None, club.rules.first.clone());
        let mut founding = Edit::new(Action::Create)
            .with(record, rules)
            .with(Fact::name_record(), Fact::Name("Benchmark".into()));
        for member in &club.members {
            founding.put(member.id, Fact::Player(Box::new(member.player.clone())));
        }
        let mut edits = vec![(founding, Stamp::root(Day::FIRST))];
        for (game, number) in club.games.iter().zip(0..) {
            let players = game.players.map(|player| club.member(player).id);
            let id = Id::ROOT.nth(number);
            let edit = Edit::new(Action::Game).with(id, Fact::Game(game.with(players, None)));
            let today = game.played.plus_days(if number % 10 < 3 { 7 } else { 0 });
            edits.push((
                edit,
                Stamp {
                    id: id.nth(0),
                    today,
                },
            ));
        }
        edits.sort_by_key(|(_, stamp)| stamp.today);
        club_file::write_with_unreadable(
            &Ledger::for_reading(Id::ROOT.derive("benchmark"), edits),
            Vec::new(),
        )
    }

    pub fn replay(&self) -> impl Sized + use<> {
        Replay::run(&self.0, Day::LAST)
    }

    /// Each system's name, log loss and Brier score; then guessing; then Utuado's on the later
    /// games, before and after tuning.
    pub fn predictions(&self) -> Vec<(String, f64, f64)> {
        let lists = Lists::new(&self.0, Day::LAST);
        let catalog = Language::English.catalog();
        let rated = lists.rated_club(&self.0, Day::LAST);
        let comparison = compare::comparison(rated);
        let mut scores = Vec::new();
        for backtest in comparison.systems {
            scores.push((catalog.text(&backtest.name), backtest.errors));
        }
        scores.push(("Always 50 %".into(), comparison.guessing));
        if let Some(tuning) = compare::tuning(rated).map(|offer| offer.tuning) {
            let settings: Vec<String> = tuning
                .settings
                .iter()
                .map(|setting| format!("{} {}", catalog.text(&setting.label), setting.value))
                .collect();
            scores.push(("Later games, Utuado".into(), tuning.before));
            scores.push((
                format!("Later games, {}", settings.join(", ")),
                tuning.after,
            ));
        }
        scores
            .into_iter()
            .map(|(name, errors)| (name, errors.log_loss, errors.brier))
            .collect()
    }
}
