//! A first FIDE rating, and norm-level performance.

use super::fields::{self, Faults, Form};
use super::rows::{self, CalculatedGame, TypedResult, event_field};
use crate::chess::{Day, Points, Rating};
use crate::format::link::Params;
use crate::i18n::Message;
use crate::rating::fide::{self, FirstRating, FirstRule, Norm, NormLevel, Tally};
use crate::rating::settings::span;

#[derive(Clone, PartialEq, Debug)]
pub struct Debut {
    /// By the new rule, then the old. `None` before the first half point.
    pub ratings: Option<[FirstRating; 2]>,
    /// The events that were left out, by index, and why.
    pub ignored: Vec<(usize, Message)>,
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
    /// With `by=games` it reads events of rows; otherwise an average, a number of games and the points.
    pub fn read(params: &Params, today: Day) -> (Debut, Faults) {
        let mut form = Form::new(params);
        let mut events: Vec<(usize, Option<Day>, Tally)> = if params.get("by") == "games" {
            (0..rows::event_count(params))
                .map(|at| {
                    (
                        at,
                        form.optional(&event_field("date", at), fields::day),
                        tally(&form.games(at, false)),
                    )
                })
                .collect()
        } else {
            let average = form.required("average", |text| {
                fields::within(text, span::RATING)
                    .ok()
                    .filter(|&average| average >= 10.0)
                    .map_or_else(|| fields::rating(text).map(f64::from), Ok)
            });
            let games = form
                .required("count", |text| {
                    fields::whole_within(text, span::AT_LEAST_ONE)
                })
                .map(|games| games as u32);
            let points = form.required("points", |text| {
                fields::points(text, games.unwrap_or(span::COUNT.most as u32))
            });
            let total = |((average, games), points): ((f64, u32), Points)| {
                (
                    0,
                    None,
                    Tally {
                        games,
                        points,
                        opponents: libm::round(average * f64::from(games)) as i64,
                    },
                )
            };
            average
                .zip(games)
                .zip(points)
                .map(total)
                .into_iter()
                .collect()
        };
        events.retain(|(.., tally)| tally.games > 0);
        if events.iter().all(|(_, day, _)| day.is_some()) {
            events.sort_by_key(|&(_, day, _)| day);
        }
        let latest = events
            .iter()
            .map(|(_, day, _)| day.unwrap_or(today))
            .max()
            .unwrap_or(today)
            .month();
        let (recent, stale): (Vec<_>, Vec<_>) = events.into_iter().partition(|(_, day, _)| {
            day.is_none_or(|day| latest.since(day.month()) < fide::POOLING_MONTHS)
        });
        let pointless = recent
            .iter()
            .take_while(|(.., tally)| tally.points == Points::ZERO)
            .map(|event| (event.0, msg!("first-ignored-zero")));
        let ignored = stale
            .iter()
            .map(|event| {
                (
                    event.0,
                    msg!("first-ignored-old", months = fide::POOLING_MONTHS),
                )
            })
            .chain(pointless)
            .collect();
        let by = |rule| fide::first_rating(rule, recent.iter().map(|event| event.2));
        (
            Debut {
                ratings: by(FirstRule::New).zip(by(FirstRule::Old)).map(Into::into),
                ignored,
            },
            form.faults,
        )
    }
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

impl Performance {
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
