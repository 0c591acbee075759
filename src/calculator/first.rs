//! A first FIDE rating, and norm-level performance.

use super::fields::{self, Faults, Form};
use super::rows::{self, CalculatedGame, TypedResult, event_field};
use crate::chess::{Day, Points, Rating, RatingDifference};
use crate::format::link::Params;
use crate::i18n::Message;
use crate::rating::fide::{self, FirstRating, FirstRule, Norm, NormLevel, Tally};
use crate::rating::settings::span;

#[derive(Clone, PartialEq, Debug)]
pub struct Debut {
    /// By the new rule, then the old. `None` before the first half point.
    pub ratings: Option<[FirstRating; 2]>,
    /// Says of each event that was left out why it was.
    pub ignored: Vec<Message>,
}

/// One event as it was typed.
struct TypedEvent {
    index: usize,
    day: Option<Day>,
    tally: Tally,
}

fn tally(games: &[Option<CalculatedGame>]) -> Tally {
    Tally::of(
        games
            .iter()
            .flatten()
            .filter_map(|game| game.opponent.zip(game.entry.played())),
    )
}

impl Debut {
    /// With `by=games` it reads events of rows; otherwise an average, a number of games and the
    /// points.
    pub fn read(params: &Params, today: Day) -> (Debut, Faults) {
        let mut form = Form::new(params);
        let mut events = Vec::new();
        if params.get("by") == "games" {
            for index in 0..rows::event_count(params) {
                let day = form.optional(&event_field("date", index), fields::day);
                events.push(TypedEvent {
                    index,
                    day,
                    tally: tally(&form.games(index, false)),
                });
            }
        } else if let Some(tally) = read_totals(&mut form) {
            events.push(TypedEvent {
                index: 0,
                day: None,
                tally,
            });
        }
        events.retain(|event| event.tally.games > 0);
        if events.iter().all(|event| event.day.is_some()) {
            events.sort_by_key(|event| event.day);
        }

        let days = events.iter().map(|event| event.day.unwrap_or(today));
        let latest = days.max().unwrap_or(today).month();
        let is_recent = |event: &TypedEvent| {
            event
                .day
                .is_none_or(|day| latest.since(day.month()) < fide::POOLING_MONTHS)
        };
        let (recent, old): (Vec<_>, Vec<_>) = events.into_iter().partition(is_recent);
        let mut ignored = Vec::new();
        let mut ignore = |event: &TypedEvent, why: Message| {
            ignored.push(msg!("first-ignored", number = event.index + 1, why = why))
        };
        for event in &old {
            ignore(
                event,
                msg!("first-ignored-old", months = fide::POOLING_MONTHS),
            );
        }
        for event in recent
            .iter()
            .take_while(|event| event.tally.points == Points::ZERO)
        {
            ignore(event, msg!("first-ignored-zero"));
        }
        let by = |rule| fide::first_rating(rule, recent.iter().map(|event| event.tally));
        let ratings = by(FirstRule::New).zip(by(FirstRule::Old)).map(Into::into);
        (Debut { ratings, ignored }, form.faults)
    }
}

fn read_totals(form: &mut Form) -> Option<Tally> {
    // An average may have decimals, but `1.600` is a rating with a thousands mark.
    let average = form.required("average", |text| match fields::within(text, span::RATING) {
        Ok(average) if average >= 10.0 => Ok(average),
        _ => fields::rating(text).map(f64::from),
    });
    let games = form
        .required("count", |text| {
            fields::whole_within(text, span::AT_LEAST_ONE)
        })
        .map(|games| games as u32);
    let points = form.required("points", |text| {
        fields::points(text, games.unwrap_or(span::COUNT.most as u32))
    });
    Some(Tally {
        games: games?,
        points: points?,
        opponents: libm::round(average? * f64::from(games?)) as i64,
    })
}

/// What the rating typed for February 2024 gained on the list of March.
pub fn read_rise(text: &str) -> Result<Rise, Message> {
    let before = fields::rating(text)?;
    if before < FirstRule::Old.floor() {
        return Err(msg!("rise-floor"));
    }
    let gain = fide::rise_2024(before);
    Ok(Rise {
        gain,
        after: before + gain,
    })
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Rise {
    pub gain: RatingDifference,
    pub after: Rating,
}

/// What stands between a result and its publication.
pub fn missing(first: &FirstRating) -> Vec<Message> {
    let games = (first.games_missing() > 0)
        .then(|| msg!("first-needs-games", count = first.games_missing()));
    games
        .into_iter()
        .chain(
            (first.rating < first.rule.floor())
                .then(|| msg!("first-needs-floor", floor = first.rule.floor())),
        )
        .collect()
}

#[derive(Clone, PartialEq, Debug)]
pub struct Performance {
    /// Against rated opponents.
    pub tally: Tally,
    /// Over all the games, those still to play included, which score nothing yet.
    pub games: u32,
    pub points: Points,
    pub open: u32,
    pub levels: Vec<(Norm, NormLevel)>,
}

/// What the games still to play must give for a level.
pub enum StillNeeded {
    Points(Points),
    OutOfReach,
}

impl Performance {
    /// `None` when no game is open, or the score is already enough, or no score would be.
    pub fn still_needed(&self, level: NormLevel) -> Option<StillNeeded> {
        let needed = level
            .points_needed
            .filter(|&needed| self.open > 0 && needed > self.points)?;
        let halves = needed.halves() - self.points.halves();
        Some(if halves > 2 * self.open {
            StillNeeded::OutOfReach
        } else {
            StillNeeded::Points(Points::from_halves(halves))
        })
    }

    pub fn read(params: &Params) -> (Performance, Faults) {
        let mut form = Form::new(params);
        let rows: Vec<Option<CalculatedGame>> = (0..rows::event_count(params))
            .flat_map(|event| form.games(event, false))
            .collect();
        let games = || {
            rows.iter()
                .flatten()
                .filter(|game| !matches!(game.entry, TypedResult::Forfeit(_)))
        };
        let opponents: Vec<Option<Rating>> = games().map(|game| game.opponent).collect();
        let points = games()
            .filter_map(|game| game.entry.played())
            .map(|score| score.points())
            .sum();
        let levels = Norm::TITLES
            .into_iter()
            .filter_map(|norm| Some((norm, norm.level(&opponents, points)?)))
            .collect();
        let open = games()
            .filter(|game| game.entry == TypedResult::Open)
            .count() as u32;
        (
            Performance {
                tally: tally(&rows),
                games: opponents.len() as u32,
                points,
                open,
                levels,
            },
            form.faults,
        )
    }
}
