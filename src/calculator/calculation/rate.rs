//! A sheet's answer, by the same arithmetic as the replay.

use super::RatingCalculation;
use crate::calculator::outlook::{EventSoFar, Outlook};
use crate::calculator::rows::{CalculatedGame, TypedResult};
use crate::chess::{ByColor, Score, whole};
use crate::club::replay::GameWorking;
use crate::club::{LeftOut, Method};
use crate::i18n::{Label, Message};
use crate::rating::category::{self, CategoryName};
use crate::rating::fide::{self, Edition, FideRules, Hundredths, Tally};
use crate::rating::glicko::{self, Estimate, Evidence};
use crate::rating::house;

/// What one row shows.
#[derive(Clone, PartialEq, Debug)]
pub enum CalculationLine {
    Empty,
    LeftOut(Message),
    Counted(GameWorking),
    /// What a win, a draw and a loss would give.
    Open([EventSoFar; 3]),
}

#[derive(Clone, PartialEq, Debug)]
pub struct CalculationResult {
    /// By event, then row.
    pub lines: Vec<Vec<CalculationLine>>,
    pub tally: Tally,
    pub expected: f64,
    pub change: f64,
    pub new_rating: i32,
    /// Under Glicko, the range before and after.
    pub ranges: Option<[(i32, i32); 2]>,
    pub category: Option<CategoryName>,
    pub notes: Vec<Message>,
    pub outlook: Outlook,
}

#[derive(Clone, Copy)]
struct Counted {
    event: usize,
    opponent: i32,
    deviation: Option<f64>,
    score: Score,
}

struct Rated {
    workings: Vec<GameWorking>,
    change: f64,
    new_rating: i32,
    estimates: Option<[Estimate; 2]>,
}

impl RatingCalculation {
    /// A game's opponent, or why it does not count.
    fn opponent(&self, event: usize, game: CalculatedGame) -> Result<i32, Message> {
        if matches!(game.entry, TypedResult::Forfeit(_)) {
            return Err(LeftOut::Forfeit.label());
        }
        let opponent = game.opponent.ok_or(msg!("calc-unrated"))?;
        let (event, is_fide) = (
            &self.events[event],
            matches!(self.rules.method, Method::Fide(_)),
        );
        let ratings = ByColor::new(event.rating.unwrap_or(self.rating), opponent);
        let unratable = is_fide
            && fide::unratable(
                self.pool,
                event.date.unwrap_or(self.date),
                None,
                Some(ratings),
            )
            .is_some();
        if unratable {
            Err(LeftOut::RatingGap.label())
        } else {
            Ok(opponent)
        }
    }

    /// The games that count, with the open ones given these results.
    fn counted(&self, open: &[Option<Score>]) -> Vec<Counted> {
        let mut open = open.iter().copied();
        let games = self
            .events
            .iter()
            .enumerate()
            .flat_map(|(at, event)| event.games.iter().flatten().map(move |&game| (at, game)));
        let counted = |(event, game): (usize, CalculatedGame)| {
            let opponent = self.opponent(event, game).ok()?;
            Some(Counted {
                event,
                opponent,
                deviation: game.deviation,
                score: game.entry.played().or_else(|| open.next()?)?,
            })
        };
        games.filter_map(counted).collect()
    }

    fn k(&self) -> u32 {
        self.k.or(self.usual_k().map(|(k, _)| k)).unwrap_or(0)
    }

    fn rate(&self, games: &[Counted]) -> Rated {
        let exact = |workings: &[GameWorking]| {
            workings
                .iter()
                .map(|working| Hundredths(whole(working.change.unwrap_or(0.0) * 100.0)))
                .sum::<Hundredths>()
        };
        match &self.rules.method {
            Method::Fide(rules) => {
                let workings = self.fide_workings(rules, games);
                let change = exact(&workings);
                Rated {
                    workings,
                    change: change.value(),
                    new_rating: self.rating + change.rounded(),
                    estimates: None,
                }
            }
            Method::House(rules) => {
                let start = self.rating.max(rules.start);
                let one = |game: &Counted| {
                    GameWorking::by_table(
                        start,
                        self.k(),
                        house::working(start, game.opponent.max(rules.start)),
                        game.score,
                    )
                };
                let workings: Vec<_> = games.iter().map(one).collect();
                let change = exact(&workings);
                Rated {
                    workings,
                    change: change.value(),
                    new_rating: rules.normal(start, change),
                    estimates: None,
                }
            }
            Method::Elo(_) => {
                let mut rating = f64::from(self.rating);
                let one = |game: &Counted| {
                    let working =
                        GameWorking::by_curve(rating, self.k(), game.opponent.into(), game.score);
                    rating += working.change.unwrap_or(0.0);
                    working
                };
                let workings = games.iter().map(one).collect();
                Rated {
                    workings,
                    change: rating - f64::from(self.rating),
                    new_rating: whole(rating),
                    estimates: None,
                }
            }
            method => self.rate_glicko(method, games),
        }
    }

    fn fide_workings(&self, rules: &FideRules, games: &[Counted]) -> Vec<GameWorking> {
        let mut all = Vec::new();
        for together in games.chunk_by(|a, b| a.event == b.event) {
            let event = &self.events[together[0].event];
            let (rating, k) = (
                event.rating.unwrap_or(self.rating),
                rules.k_on_list(event.k.unwrap_or(self.k()), games.len() as u32),
            );
            let workings = fide::workings(
                Edition::on(event.date.unwrap_or(self.date)),
                self.pool,
                rating,
                together.iter().map(|game| game.opponent),
            );
            all.extend(
                workings
                    .zip(together)
                    .map(|(working, game)| GameWorking::by_table(rating, k, working, game.score)),
            );
        }
        all
    }

    fn rate_glicko(&self, method: &Method, games: &[Counted]) -> Rated {
        let newcomer = method
            .start_deviation_and_width()
            .map_or(0.0, |(deviation, _)| deviation);
        let at_start = Estimate {
            rating: self.rating.into(),
            deviation: self.deviation.unwrap_or(newcomer),
        };
        let results = games.iter().map(|game| {
            (
                Estimate {
                    rating: game.opponent.into(),
                    deviation: game.deviation.unwrap_or(newcomer),
                },
                game.score,
            )
        });
        let evidence = Evidence::of(at_start.rating, results.clone());
        let closing = match method {
            _ if games.is_empty() => at_start,
            Method::Glicko2(rules) => {
                rules
                    .rate(
                        at_start,
                        self.volatility.unwrap_or(rules.start_volatility),
                        evidence,
                    )
                    .0
            }
            _ => glicko::rate(at_start, evidence),
        };
        let workings = results
            .map(|(opponent, score)| {
                GameWorking::by_glicko(at_start.rating, closing.deviation, opponent, score)
            })
            .collect();
        Rated {
            workings,
            change: closing.rating - at_start.rating,
            new_rating: whole(closing.rating),
            estimates: Some([at_start, closing]),
        }
    }

    /// The result of the games that have one.
    pub fn standing(&self) -> EventSoFar {
        self.standing_with(&[])
    }

    fn standing_with(&self, open: &[Option<Score>]) -> EventSoFar {
        let rated = self.rate(&self.counted(open));
        EventSoFar {
            rating: Some(rated.new_rating),
            change: rated.change,
        }
    }

    pub fn answer(&self) -> CalculationResult {
        let is_open = |event: usize, game: &CalculatedGame| {
            game.entry == TypedResult::Open && self.opponent(event, *game).is_ok()
        };
        let open = self
            .events
            .iter()
            .enumerate()
            .map(|(at, event)| {
                event
                    .games
                    .iter()
                    .flatten()
                    .filter(|game| is_open(at, game))
                    .count()
            })
            .sum();
        self.answer_with(Outlook::new(open, |scores| self.standing_with(scores)))
    }

    pub fn answer_without_outlook(&self) -> CalculationResult {
        self.answer_with(Outlook::default())
    }

    fn answer_with(&self, outlook: Outlook) -> CalculationResult {
        let games = self.counted(&[]);
        let rated = self.rate(&games);
        let (mut workings, mut what_ifs) =
            (rated.workings.iter().copied(), outlook.each.iter().copied());
        let mut line = |event: usize, game: Option<CalculatedGame>| match game
            .map(|game| (self.opponent(event, game), game.entry))
        {
            None => None,
            Some((Err(why), _)) => Some(CalculationLine::LeftOut(why)),
            Some((Ok(_), TypedResult::Open)) => what_ifs.next().map(CalculationLine::Open),
            Some((Ok(_), _)) => workings.next().map(CalculationLine::Counted),
        };
        let lines = self
            .events
            .iter()
            .enumerate()
            .map(|(at, event)| {
                event
                    .games
                    .iter()
                    .map(|&game| line(at, game).unwrap_or(CalculationLine::Empty))
                    .collect()
            })
            .collect();
        let width = self
            .rules
            .method
            .start_deviation_and_width()
            .map(|(_, width)| width);
        let standard = category::standard();
        CalculationResult {
            lines,
            tally: Tally::of(games.iter().map(|game| (game.opponent, game.score))),
            expected: rated
                .workings
                .iter()
                .filter_map(|working| working.expected)
                .fold(0.0, |sum, expected| sum + expected),
            change: rated.change,
            new_rating: rated.new_rating,
            ranges: rated
                .estimates
                .zip(width)
                .map(|(estimates, width)| estimates.map(|estimate| estimate.range(width))),
            category: category::of(
                if self.rules.categories.is_empty() {
                    &standard
                } else {
                    &self.rules.categories
                },
                rated.new_rating,
            )
            .cloned(),
            notes: self.notes(&games, &rated),
            outlook,
        }
    }

    fn notes(&self, games: &[Counted], rated: &Rated) -> Vec<Message> {
        match &self.rules.method {
            Method::Fide(rules) => {
                let (edition, count) = (Edition::on(self.date), games.len() as u32);
                let cut = games
                    .iter()
                    .map(|game| self.events[game.event].k.unwrap_or(self.k()))
                    .max()
                    .filter(|&k| rules.k_on_list(k, count) < k);
                let all_on_list = games
                    .iter()
                    .map(|game| game.opponent)
                    .chain([self.rating])
                    .all(|rating| rating >= edition.floor());
                let rise = Some(fide::rise_2024(rated.new_rating)).filter(|&rise| {
                    rise > 0 && self.date.month().plus(1) == fide::RISE_DAY.month()
                });
                let notes = [
                    cut.map(|k| {
                        msg!(
                            "calc-700",
                            count = count,
                            k = rules.k_on_list(k, count),
                            most = rules.k_times_games
                        )
                    }),
                    (!all_on_list).then(|| msg!("calc-not-fide-ratings", floor = edition.floor())),
                    (all_on_list && rated.new_rating < edition.floor())
                        .then(|| msg!("calc-falls-under", floor = edition.floor())),
                    rise.map(|rise| msg!("calc-rise", rating = rated.new_rating + rise)),
                    (self.date < fide::K_KNOWN_FROM).then_some(msg!("calc-before-2014")),
                    Some(msg!("calc-estimate", day = edition.since())),
                ];
                notes.into_iter().flatten().collect()
            }
            Method::House(rules) => {
                let held = rated.new_rating != self.rating + whole(rated.change)
                    || games.iter().any(|game| game.opponent < rules.start);
                let floor = if rules.never_falls {
                    msg!("rule-never-falls")
                } else {
                    msg!("calc-house-floor", floor = rules.start)
                };
                held.then_some(floor)
                    .into_iter()
                    .chain([msg!("calc-house-normal")])
                    .collect()
            }
            Method::Elo(_) => Vec::new(),
            method => {
                let assumed =
                    self.deviation.is_none() || games.iter().any(|game| game.deviation.is_none());
                let assumed = method
                    .start_deviation_and_width()
                    .filter(|_| assumed)
                    .map(|(deviation, _)| msg!("calc-newcomers", margin = deviation));
                assumed
                    .into_iter()
                    .chain((games.len() > 1).then_some(msg!("why-month-as-whole")))
                    .collect()
            }
        }
    }
}
