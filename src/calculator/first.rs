//! A first FIDE rating, and the rise of March 2024.

use super::rows::{self, CalculatedGame, TypedResult, event_field};
use crate::calculator::fields;
use crate::chess::{Day, Points, Rating, RatingDifference};
use crate::form::{DATE, Faults, Form, Params};
use crate::i18n::Message;
use crate::rating::fide::{self, Edition, FirstRating, FirstRule, Tally};
use crate::rating::settings::span;
use crate::sorting::Sorting;

#[derive(Clone, PartialEq, Debug)]
pub struct Debut {
    /// By the new rule, then the old. `None` before the first half point.
    pub ratings: Option<[FirstRating; 2]>,
    /// Says of each event that was left out why it was.
    pub ignored: Vec<Message>,
    /// Why a row does not count, indexed by event and then by row.
    pub left_out: Vec<Vec<Option<Message>>>,
    /// An average under the lowest rating that FIDE lists today must include games that do not
    /// count, so it gives a rating by the old rule alone.
    pub has_low_average: bool,
}

/// One event as it was typed.
struct TypedEvent {
    index: usize,
    day: Option<Day>,
    tally: Tally,
}

pub(super) fn tally(games: &[Option<CalculatedGame>]) -> Tally {
    let games = games.iter().flatten();
    Tally::of(games.filter_map(|game| game.opponent.zip(game.entry.played())))
}

/// `floor` is the lowest rating that FIDE listed when the game was played.
fn why_left_out(game: CalculatedGame, floor: Rating) -> Option<Message> {
    match (game.entry, game.opponent) {
        (TypedResult::Open, _) => None,
        (TypedResult::Forfeit(_), _) => Some(msg!("left-out-forfeit")),
        (TypedResult::Played(_), None) => Some(msg!("calc-unrated")),
        (TypedResult::Played(_), Some(rating)) => {
            (rating < floor).then(|| msg!("first-low-opponent", floor = floor))
        }
    }
}

impl Debut {
    /// With `by=games` it reads events of rows; otherwise an average, a number of games and the
    /// points.
    pub fn read(params: &Params, today: Day) -> (Debut, Faults) {
        let mut form = Form::new(params);
        let mut events = Vec::new();
        let mut left_out = Vec::new();
        let mut has_low_average = false;
        if params.get(fields::BY) == fields::BY_GAMES {
            for index in 0..rows::event_count(params) {
                let day = form.optional(event_field(DATE, index));
                let floor = Edition::on(day.unwrap_or(today)).floor();
                let mut games = form.games(index, false);
                let mut reasons = Vec::new();
                for game in &mut games {
                    let reason = game.and_then(|game| why_left_out(game, floor));
                    if reason.is_some() {
                        *game = None;
                    }
                    reasons.push(reason);
                }
                left_out.push(reasons);
                events.push(TypedEvent {
                    index,
                    day,
                    tally: tally(&games),
                });
            }
        } else if let Some(tally) = read_totals(&mut form) {
            has_low_average = tally.average() < Some(FirstRule::New.floor());
            events.push(TypedEvent {
                index: 0,
                day: None,
                tally,
            });
        }
        events.retain(|event| event.tally.games > 0);
        if events.iter().all(|event| event.day.is_some()) {
            events.order_by_key(|event| event.day);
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
            let months = fide::POOLING_MONTHS;
            ignore(event, msg!("first-ignored-old", months = months));
        }
        let has_no_points = |event: &&TypedEvent| event.tally.points == Points::ZERO;
        for event in recent.iter().take_while(has_no_points) {
            ignore(event, msg!("first-ignored-zero"));
        }
        let by = |rule| fide::first_rating(rule, recent.iter().map(|event| event.tally));
        let ratings = by(FirstRule::New).zip(by(FirstRule::Old)).map(Into::into);
        let debut = Debut {
            ratings,
            ignored,
            left_out,
            has_low_average,
        };
        (debut, form.faults)
    }
}

fn read_totals(form: &mut Form) -> Option<Tally> {
    let average = form.required(fields::AVERAGE);
    let games = form.required(fields::COUNT);
    let typed = form.required(fields::POINTS)?;
    let most = games.unwrap_or(span::COUNT.most as u32);
    let points = form.check(fields::POINTS, fields::points(&typed, most));
    Some(Tally {
        games: games?,
        points: points?,
        opponents: libm::round(average? * f64::from(games?)) as i64,
    })
}

/// What the rating typed for February 2024 gained on the list of March.
pub fn rise(before: Rating) -> Result<Rise, Message> {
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
    let mut missing = Vec::new();
    if first.games_missing() > 0 {
        missing.push(msg!("first-needs-games", count = first.games_missing()));
    }
    if first.rating < first.rule.floor() {
        missing.push(msg!("first-needs-floor", floor = first.rule.floor()));
    }
    missing
}
