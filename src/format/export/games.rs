//! A club's games as other programs, and our own import, read them.

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::Value;

use super::roster;
use super::sheet::{ExportCell, ExportTable};
use crate::chess::{ByColor, Clock, Day, EventIdx, Outcome, PlayerIdx, Pool, Rating};
use crate::club::event::LONGEST_GAP;
use crate::club::fact::{Game, IndexedGame, Listing};
use crate::club::public::{Audience, PublicPlayer};
use crate::club::{Club, ClubGame, LeftOut, Replay, RuleSet, group};
use crate::i18n::{Catalog, Message};

const BYE: &str = "BYE";

/// A game or a bye, by names. It is also a game of the game file.
#[derive(Serialize)]
pub struct ExportedGame<'a> {
    pub date: Day,
    pub white: &'a str,
    pub black: &'a str,
    pub result: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u16>,
    /// Initial ratings, on each player's first game in a pool.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white_rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black_rating: Option<Rating>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub colors_unknown: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub not_rated: bool,
}

/// Which of a club's games are exported. Voided games never are.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    pub club: &'a Club,
    pub replay: &'a Replay,
    /// The day of a past list, or else the last that there is.
    pub until: Day,
    pub event: Option<EventIdx>,
}

impl<'a> Selection<'a> {
    fn has(self, day: Day, event: Option<EventIdx>) -> bool {
        day <= self.until && (self.event.is_none() || event == self.event)
    }

    pub(super) fn games(self) -> impl Iterator<Item = (&'a ClubGame, &'a Result<Pool, LeftOut>)> {
        let games = self.club.games.iter().zip(&self.replay.verdicts);
        games.filter(move |(game, _)| !game.void && self.has(game.played, game.event))
    }
}

/// Names that keep every player, and every event, apart.
pub struct Names {
    pub players: Vec<String>,
    /// All else that a file may say of each player.
    pub details: Vec<PublicPlayer>,
    events: Vec<String>,
}

impl Names {
    pub fn of(club: &Club, day: Day, audience: Audience) -> Names {
        let details = PublicPlayer::all(club, day, audience);
        let player = |(shown, number): (&PublicPlayer, u32)| {
            if shown.name.is_empty() {
                format!("N.N. {number}")
            } else {
                shown.label()
            }
        };
        let mut seen = FxHashMap::<String, (Option<Day>, u32)>::default();
        let event = |event: &crate::club::ClubEvent| {
            let name = match event.event.name.as_str() {
                "" => "#",
                name => name,
            };
            let (last, count) = seen.entry(crate::club::names::key(name)).or_default();
            // Far enough apart, equal names are read as two events anyway.
            let is_near = last
                .zip(event.days)
                .is_some_and(|(last, (first, _))| first.days_since(last) <= LONGEST_GAP);
            *last = event.days.map(|days| days.1).max(*last);
            *count += 1;
            if is_near {
                format!("{name} ({count})")
            } else {
                name.into()
            }
        };
        Names {
            players: details.iter().zip(1..).map(player).collect(),
            details,
            events: club.events.iter().map(event).collect(),
        }
    }

    pub fn player(&self, at: PlayerIdx) -> &str {
        &self.players[at.index()]
    }

    pub fn labels(&self, at: PlayerIdx) -> String {
        group::labels_as_text(&self.details[at.index()].labels)
    }

    pub fn game(&self, game: &IndexedGame) -> ExportedGame<'_> {
        ExportedGame {
            date: game.played,
            white: self.player(game.players.white),
            black: self.player(game.players.black),
            result: game.outcome,
            clock: game.clock,
            event: game.event.map(|event| self.events[event.index()].as_str()),
            round: game.round,
            white_rating: None,
            black_rating: None,
            colors_unknown: game.colors_unknown,
            not_rated: game.unrated,
        }
    }

    /// In order, with the byes.
    pub fn games(&self, selection: Selection) -> Vec<ExportedGame<'_>> {
        let club = selection.club;
        let mut initial_ratings = FxHashMap::<_, Vec<_>>::default();
        for given in roster::initial_ratings(selection) {
            let covers =
                |&pool: &Pool| given.pool.is_none_or(|own| own == pool || own == Pool::All);
            for pool in Pool::BY_CLOCK.into_iter().filter(covers) {
                initial_ratings
                    .entry((given.player, pool))
                    .or_default()
                    .push(given);
            }
        }
        let game = |(game, verdict): (&ClubGame, &Result<Pool, LeftOut>)| {
            let ratings = game.players.map(|player| {
                let own = initial_ratings.remove(&(player, roster::pool_of(game)))?;
                let earlier = own.iter().filter(|given| given.day <= game.played);
                Some(earlier.max_by_key(|given| given.day)?.rating.get())
            });
            ExportedGame {
                white_rating: ratings.white,
                black_rating: ratings.black,
                // The file has no place for these reasons, so it gives only their effect.
                not_rated: game.unrated
                    || matches!(
                        verdict,
                        Err(LeftOut::Expelled
                            | LeftOut::UnequalClocks
                            | LeftOut::UnratedMatch
                            | LeftOut::InTypedList
                            | LeftOut::EarlierSeason)
                    ),
                ..self.game(game)
            }
        };
        let mut games: Vec<ExportedGame> = selection.games().map(game).collect();
        let byes = club.byes.iter().map(|(_, bye)| bye);
        for bye in byes.filter(|bye| selection.has(bye.day, bye.event)) {
            let alone = ByColor::new(bye.player, bye.player);
            let game = Game {
                event: bye.event,
                round: bye.round,
                ..Game::new(bye.day, alone, Outcome::Played(bye.kind.score()), None)
            };
            games.push(ExportedGame {
                black: BYE,
                ..self.game(&game)
            });
        }
        games.sort_by_key(|game| (game.date, game.round));
        games
    }
}

impl ExportedGame<'_> {
    pub fn header(catalog: &Catalog) -> Vec<String> {
        catalog.texts(&[
            msg!("date"),
            msg!("white"),
            msg!("black"),
            msg!("result"),
            msg!("sheet-clock"),
            msg!("event"),
            msg!("round"),
        ])
    }

    /// With an en dash, which no spreadsheet takes for part of a date.
    pub fn cells(&self) -> Vec<ExportCell> {
        let result = if self.result.is_played() {
            self.result.sign().replace('-', "–")
        } else {
            self.result.code().into()
        };
        let clock = self.clock.map(String::from).map(|clock| {
            if clock.parse::<f64>().is_ok() {
                clock + "+0"
            } else {
                clock
            }
        });
        vec![
            self.date.into(),
            self.white.into(),
            self.black.into(),
            result.into(),
            clock.into(),
            self.event.into(),
            self.round.into(),
        ]
    }
}

pub fn table(games: &[ExportedGame], catalog: &Catalog) -> ExportTable {
    let mut table = ExportTable {
        header: ExportedGame::header(catalog),
        rows: games.iter().map(ExportedGame::cells).collect(),
    };
    let mut add_column = |title: Message, cell: fn(&ExportedGame) -> ExportCell| {
        table.header.push(catalog.text(&title));
        for (row, game) in table.rows.iter_mut().zip(games) {
            row.push(cell(game));
        }
    };
    add_column(msg!("white-rating"), |game| game.white_rating.into());
    add_column(msg!("black-rating"), |game| game.black_rating.into());
    if games.iter().any(|game| game.colors_unknown) {
        add_column(msg!("colors-unknown"), |game| {
            game.colors_unknown.then_some("x").into()
        });
    }
    if games.iter().any(|game| game.not_rated) {
        add_column(msg!("column-unrated"), |game| {
            game.not_rated.then_some("x").into()
        });
    }
    table
}

/// What the club's site shows besides its games, by the game file's keys. `None` for a default.
fn site_fields(club: &Club, names: &Names) -> [(&'static str, Option<Value>); 10] {
    // A label that only players shown by their initials have is not named either.
    let mut groups = club.listing.published_labels.clone();
    groups.retain(|label| {
        let mut shown = names.details.iter().flat_map(|player| &player.labels);
        shown.any(|own| crate::club::names::key(own) == crate::club::names::key(label))
    });
    let text = |text: &str| (!text.is_empty()).then(|| text.into());
    let months = |of: fn(&Listing) -> u8| {
        let own = of(&club.listing);
        (own != of(&Listing::default())).then(|| own.into())
    };
    let color = club.identity.accent.map(|color| color.to_string().into());
    let crest = club.identity.crest.as_ref();
    [
        ("color", color),
        ("meets", text(&club.identity.meets)),
        ("rating_name", text(&club.identity.rating_name)),
        ("club_email", text(&club.identity.contact.email)),
        ("club_phone", text(&club.identity.contact.phone)),
        ("terms", text(&club.site.terms)),
        ("hide_after_months", months(|of| of.hides_after_months)),
        ("change_months", months(|of| of.change_months)),
        (
            "published_groups",
            (!groups.is_empty()).then(|| groups.into()),
        ),
        ("crest", crest.map(|crest| crest.address().into())),
    ]
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game file has only text keys")
}

/// With a game on each line, for those who go on writing it by hand.
pub fn game_file(selection: Selection, names: &Names) -> Vec<u8> {
    let club = selection.club;
    let rules: &RuleSet = &club.rules.first;
    let preset = rules.method.preset();
    let rules = if *rules == preset.rules() {
        json(&preset.code())
    } else {
        json(rules)
    };
    let site: String = site_fields(club, names)
        .into_iter()
        .filter_map(|(key, value)| Some(format!("\"{key}\": {},\n", value?)))
        .collect();
    let players: Vec<String> = names.roster(selection).iter().map(json).collect();
    let games: Vec<String> = names.games(selection).iter().map(json).collect();
    let players = players.join(",\n");
    let games = games.join(",\n");
    format!(
        "{{\"name\": {}, \"rules\": {rules},\n{site}\"players\": [\n{players}\n],\n\"games\": [\n{games}\n]}}\n",
        json(&club.name)
    )
    .into_bytes()
}
