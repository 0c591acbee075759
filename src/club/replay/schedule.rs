//! The periods of a replay, and the order in which things happen.

use super::Replay;
use crate::chess::{Clock, Color, Day, EventIdx, GameIdx, Month, Pool};
use crate::club::counting::Verdict;
use crate::club::fact::InitialRatingSource;
use crate::club::{Club, RuleSet};
use crate::rating::{Period, PeriodGame, Periods};
use crate::sorting::Sorting;
use crate::tournament::System;

/// On one day, and within one [`Turn`], steps run in the order of these variants.
#[derive(PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum ReplayStep {
    Reform,
    InitialRating(u32, Pool),
    Open(u32),
    /// One period, or all of a pool's that go on one monthly list.
    Close(Vec<u32>),
    Adjustment(u32),
}

/// Where something recorded for `pool` belongs under these rules.
pub fn pool_under(rules: &RuleSet, pool: Pool) -> Pool {
    match (rules.pools_by_clock, pool) {
        (false, _) => Pool::All,
        (true, Pool::All) => Pool::Classical,
        (true, pool) => pool,
    }
}

/// The first and last days of the period that a game opens.
pub fn days_of_period(
    grouping: Periods,
    played: Day,
    event_days: Option<(Day, Day)>,
) -> (Day, Day) {
    let whole_months = |first: Month, last: Month| (first.first_day(), last.last_day());
    match (grouping, event_days) {
        (Periods::Events, Some(days)) => days,
        (Periods::MonthlyLists { longest_event }, Some((first, last)))
            if last.days_since(first) < longest_event =>
        {
            whole_months(first.month(), last.month())
        }
        _ => whole_months(played.month(), played.month()),
    }
}

/// The periods of the games from the one numbered `first` on. `verdicts` are of all games.
pub(super) fn periods(club: &Club, verdicts: &[Verdict], first: usize, as_of: Day) -> Vec<Period> {
    let grouping = club.rules.first.system().periods();
    let by_event = matches!(grouping, Periods::MonthlyLists { .. } | Periods::Events);
    let mut periods: Vec<Period> = Vec::new();
    // The period being filled in each pool: first for games outside events, then for each event.
    let mut filling = vec![[None::<usize>; 4]; club.events.len() + 1];
    for (number, verdict) in (first..).map(GameIdx::new).zip(&verdicts[first..]) {
        let game = club.game(number);
        let (Ok(pool), Some(score)) = (*verdict, game.outcome.score(Color::White)) else {
            continue;
        };
        let event = game.event.filter(|_| by_event);
        let slot = &mut filling[event.map_or(0, |event| event.index() + 1)][pool as usize];
        let period = match *slot {
            Some(period) if game.played <= periods[period].closes => period,
            _ => {
                let event_days = event.and_then(|event| club.event(event).days);
                let (opens, closes) = days_of_period(grouping, game.played, event_days);
                // A period that is still running is rated as if it closed today.
                periods.push(Period {
                    event,
                    is_match: event.is_some_and(|at| club.event(at).event.system == System::Match),
                    ..Period::new(pool, opens, closes.min(as_of))
                });
                periods.len() - 1
            }
        };
        *slot = Some(period);
        periods[period].games.push(PeriodGame {
            number,
            players: game.players,
            score,
            played: game.played,
            seconds: game.clock.map(Clock::thinking_seconds),
            unequal_clocks: game.unequal_clocks,
        });
    }
    // The order must not depend on which game of a day was entered first. An event's name comes
    // before its id, since a feed may hide the id.
    let event = |period: &Period| {
        period
            .event
            .map(|at| club.event(at))
            .map(|of| (&of.event.name, of.id))
    };
    periods.order_by_key(|period| (period.opens, period.closes, event(period)));
    periods
}

/// The steps that fall on `from` or later, in order.
pub(super) fn steps(club: &Club, replay: &Replay, from: Day) -> Vec<(Day, ReplayStep)> {
    let Replay {
        rated_from, as_of, ..
    } = *replay;
    let periods = replay.run.periods();
    let system = club.rules.first.system();
    let monthly = system.periods() != Periods::Events;
    let closes_together = matches!(system.periods(), Periods::MonthlyLists { .. });
    let mut steps = initial_ratings(club, replay, monthly);
    let is_earlier = club.earlier_initial_ratings(rated_from);
    steps.retain(
        |(_, step)| !matches!(step, ReplayStep::InitialRating(at, _) if is_earlier[*at as usize]),
    );
    if let Some(day) = system.reform_day().filter(|&day| day <= as_of) {
        steps.push((day, ReplayStep::Reform));
    }
    let mut closing: Vec<(Day, Pool, u32)> = Vec::new();
    for period in &periods[periods.partition_point(|period| period.opens < from)..] {
        steps.push((period.opens, ReplayStep::Open(period.number)));
        closing.push((period.closes, period.pool, period.number));
    }
    closing.order();
    for together in closing.chunk_by(|a, b| closes_together && (a.0, a.1) == (b.0, b.1)) {
        steps.push((
            together[0].0,
            ReplayStep::Close(together.iter().map(|closing| closing.2).collect()),
        ));
    }
    for ((_, adjustment), at) in club
        .adjustments
        .iter()
        .zip(0..)
        .filter(|((_, adjustment), _)| (rated_from..=as_of).contains(&adjustment.day))
    {
        // Under a monthly system, an adjustment comes after its month's games.
        let day = if monthly {
            adjustment.day.month().last_day().min(as_of)
        } else {
            adjustment.day
        };
        steps.push((day, ReplayStep::Adjustment(at)));
    }
    steps.retain(|&(day, _)| day >= from);
    steps.order();
    if system.periods() == Periods::Events {
        steps.order_by_key(|(day, step)| (*day, turn(club, periods, step, as_of)));
    }
    steps
}

/// The parts of a day, when each event is a period. An event that begins on the day that another is
/// closed starts from that one's result.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    First,
    EarlierEventsClose,
    /// A closed event of one day, by its place among the club's events.
    OneDayEvent(EventIdx),
    Last,
}

fn turn(club: &Club, periods: &[Period], step: &ReplayStep, as_of: Day) -> Turn {
    let (period, opens) = match step {
        ReplayStep::Reform | ReplayStep::InitialRating(..) => return Turn::First,
        ReplayStep::Adjustment(_) => return Turn::Last,
        ReplayStep::Open(period) => (&periods[*period as usize], true),
        ReplayStep::Close(together) => (&periods[together[0] as usize], false),
    };
    let is_over = |event: EventIdx| club.event(event).is_over(as_of);
    match period.event {
        None if opens => Turn::First,
        Some(event) if is_over(event) && period.opens == period.closes => Turn::OneDayEvent(event),
        Some(event) if is_over(event) && !opens => Turn::EarlierEventsClose,
        _ => Turn::Last,
    }
}

/// By player and pool: the day of the first game, and the earliest that a period of theirs opens.
/// Only initial ratings go by them, so it is empty in a club that has none.
pub(super) struct Debuts(Vec<[(Day, Day); 4]>);

impl Debuts {
    const NONE: (Day, Day) = (Day::LAST, Day::LAST);

    pub fn new(club: &Club) -> Debuts {
        let players = if club.initial_ratings.is_empty() {
            0
        } else {
            club.members.len()
        };
        Debuts(vec![[Debuts::NONE; 4]; players])
    }

    pub fn add(&mut self, periods: &[Period]) {
        if self.0.is_empty() {
            return;
        }
        for side in periods.iter().flat_map(Period::sides) {
            let debut = &mut self.0[side.player().index()][side.period.pool as usize];
            *debut = (
                debut.0.min(side.game.played),
                debut.1.min(side.period.opens),
            );
        }
    }

    pub fn forget_from(&mut self, day: Day) {
        let debuts = self.0.as_flattened_mut().iter_mut();
        for debut in debuts.filter(|(first_game, _)| *first_game >= day) {
            *debut = Debuts::NONE;
        }
    }
}

/// An initial rating is a start value, so it moves back to where its month, or the player's first
/// period, opens.
fn initial_ratings(club: &Club, replay: &Replay, monthly: bool) -> Vec<(Day, ReplayStep)> {
    let Replay {
        rated_from,
        as_of,
        ref debuts,
        ..
    } = *replay;
    let rules = &club.rules.first;
    let mut steps = Vec::new();
    for ((_, initial_rating), at) in club.initial_ratings.iter().zip(0..) {
        for &pool in rules.pools().iter().filter(|&&pool| {
            initial_rating
                .pool
                .is_none_or(|given| pool_under(rules, given) == pool)
        }) {
            let (first_game, first_opens) = debuts.0[initial_rating.player.index()][pool as usize];
            let day = if monthly {
                initial_rating.day.month().first_day()
            } else {
                initial_rating.day
            };
            // A tournament that runs into a season counts in it whole, so the season's first day
            // comes before all its games. A roster has no date of its own, so its rating also opens
            // games that are entered later for earlier days.
            let is_first = initial_rating.day <= first_game.max(rated_from)
                || (initial_rating.source == InitialRatingSource::File
                    && initial_rating.pool.is_none());
            let is_due =
                initial_rating.day <= as_of || (is_first && first_game < initial_rating.day);
            steps.extend(is_due.then_some((
                if is_first { day.min(first_opens) } else { day },
                ReplayStep::InitialRating(at, pool),
            )));
        }
    }
    steps
}
