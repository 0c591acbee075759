//! Replaying only what a change touches.
//!
//! A replay keeps a checkpoint at the start of each month that no event runs through. After a
//! change it goes back to the last one before that change, and gives the same bits as a whole one.

use super::{Progress, Replay};
use crate::chess::Day;
use crate::club::{Club, ClubEvent};
use crate::rating::{EarlierRatings, HistoryLine, Periods};

/// Each checkpoint copies every player. Only the latest are kept, up to this many players in all.
const MOST_PLAYERS_KEPT: usize = 100_000;

/// The replay as it was when `day` began.
pub(super) struct Checkpoint {
    day: Day,
    ratings: EarlierRatings,
    progress: Progress,
}

/// Tells on which days a club's history can be cut, so that nothing later changes what is earlier.
pub struct Boundaries {
    /// The first and last days of each event whose games are rated together.
    events: Vec<(Day, Day)>,
}

impl Boundaries {
    pub fn of(club: &Club) -> Boundaries {
        let grouping = club.rules.first.system().periods();
        let events_matter = matches!(grouping, Periods::MonthlyLists { .. } | Periods::Events)
            || club.seasons.iter().any(|season| season.ratings_begin_again);
        let events = club.events.iter().filter(|_| events_matter);
        Boundaries {
            events: events.filter_map(|event| span(club, event)).collect(),
        }
    }

    /// `day` is the first of a month, since periods outside events are months.
    pub fn has(&self, day: Day) -> bool {
        let runs_through = |&(first, last): &(Day, Day)| first < day && day <= last;
        !self.events.iter().any(runs_through)
    }
}

/// Unlike the event's own days, these count its forfeits and byes, which move its standings.
fn span(club: &Club, event: &ClubEvent) -> Option<(Day, Day)> {
    let games = [event.games.first(), event.games.last()]
        .into_iter()
        .flatten();
    let games = games.map(|&at| club.game(at).played);
    let byes = event.byes.iter().map(|&at| club.byes[at as usize].1.day);
    let own = event.days.into_iter().flat_map(<[Day; 2]>::from);
    let days = games.chain(byes).chain(own);
    days.clone().min().zip(days.max())
}

/// What follows the items with which both lists begin.
fn from_first_difference<'a, T>(
    one: &'a [T],
    other: &'a [T],
    is_same: impl Fn(&T, &T) -> bool,
) -> [&'a [T]; 2] {
    let pairs = one.iter().zip(other);
    let same = pairs.take_while(|(one, other)| is_same(one, other)).count();
    [&one[same..], &other[same..]]
}

impl Club {
    /// A day before which a replay finds nothing different in the two clubs.
    pub fn same_until(&self, other: &Club) -> Day {
        let is_same_throughout = self.rules == other.rules
            && self.seasons == other.seasons
            && self.members == other.members
            && self.initial_ratings == other.initial_ratings
            && self.adjustments == other.adjustments
            && self.games_in_typed_list == other.games_in_typed_list;
        if !is_same_throughout {
            return Day::FIRST;
        }
        let games = from_first_difference(&self.games, &other.games, PartialEq::eq);
        let mut days: Vec<Day> = games
            .iter()
            .filter_map(|rest| Some(rest.first()?.played))
            .collect();
        let byes = from_first_difference(&self.byes, &other.byes, PartialEq::eq);
        days.extend(byes.into_iter().flatten().map(|(_, bye)| bye.day));
        for (club, beside) in [(self, other), (other, self)] {
            for (at, event) in club.events.iter().enumerate() {
                let is_same = |same: &ClubEvent| same.id == event.id && same.event == event.event;
                if !beside.events.get(at).is_some_and(is_same) {
                    days.extend(span(club, event).map(|(first, _)| first));
                }
            }
        }
        days.into_iter().min().unwrap_or(Day::LAST)
    }
}

impl Replay {
    /// Makes this what [`Replay::run`] gives for `club`, which is the same as the club that was
    /// replayed until the day `changed`.
    pub fn resume(&mut self, club: &Club, as_of: Day, changed: Day) {
        let from = self.resumes_on(club, as_of, changed);
        self.checkpoints.retain(|checkpoint| checkpoint.day <= from);
        self.as_of = as_of;
        if let Some(checkpoint) = self.checkpoints.last() {
            let games = club.games.partition_point(|game| game.played < from);
            let periods = self
                .run
                .periods()
                .partition_point(|period| period.opens < from);
            self.run.go_back(&checkpoint.ratings, periods, games);
            self.progress.clone_from(&checkpoint.progress);
            self.verdicts.truncate(games);
            self.debuts.forget_from(from);
        } else {
            *self = Replay::start(club, club.rated_from(as_of), as_of);
        }

        let most = (MOST_PLAYERS_KEPT / club.members.len().max(1)).max(2);
        let last_game = club
            .games
            .last()
            .map_or(as_of, |game| game.played.min(as_of));
        let oldest = last_game.month().plus(-(most.min(1200) as i32)).first_day();
        let mut tried = from.max(oldest).max(self.rated_from);
        let boundaries = Boundaries::of(club);
        self.go_on(club, from, &mut |replay, day| {
            let day = day.month().first_day();
            if day > tried && boundaries.has(day) {
                replay.checkpoints.push(Checkpoint {
                    day,
                    ratings: replay.run.keep(),
                    progress: replay.progress.clone(),
                });
            }
            tried = tried.max(day);
        });
        self.checkpoints
            .drain(..self.checkpoints.len().saturating_sub(most));
    }

    /// The day from which [`Replay::resume`] would replay. Earlier lines stay as they are.
    pub fn resumes_on(&self, club: &Club, as_of: Day, changed: Day) -> Day {
        if club.rated_from(as_of) != self.rated_from {
            return Day::FIRST;
        }
        let latest = changed.min(as_of).min(self.as_of);
        let boundaries = Boundaries::of(club);
        let mut days = self.checkpoints.iter().map(|checkpoint| checkpoint.day);
        days.rfind(|&day| day <= latest && boundaries.has(day))
            .unwrap_or(Day::FIRST)
    }

    /// The lines from the day `first` on, and before the day `end`.
    pub fn lines_between(&self, first: Day, end: Day) -> &[HistoryLine] {
        let lines = self.lines();
        let place = |day| lines.partition_point(|line| line.day < day);
        &lines[place(first.min(end))..place(end)]
    }
}

#[cfg(test)]
impl Replay {
    /// All that can be read from it, with every float in full.
    pub fn in_full(&self, club: &Club) -> String {
        use crate::chess::{GameIdx, PlayerIdx};

        let pools = club.rules.first.pools().iter();
        let players: Vec<_> = pools
            .flat_map(|&pool| PlayerIdx::all(&club.members).map(move |player| (pool, player)))
            .map(|(pool, player)| (self.standing(pool, player), self.estimate(pool, player)))
            .collect();
        let games: Vec<_> = GameIdx::all(&club.games)
            .map(|game| (self.ratings_in(game), self.forecast(game.index())))
            .collect();
        let lines = self.lines().iter();
        let lines: Vec<_> = lines.map(|line| (line, self.working(club, line))).collect();
        let notes = (self.notices(), self.initial_ratings_due());
        format!("{:?}", (&self.verdicts, players, games, lines, notes))
    }
}
