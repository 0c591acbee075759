//! A typed list, and the games that were played before its date.
//!
//! Only the club knows whether the list already includes those games. The gate takes no such game
//! until the club has said so. One that a merge brings, or that is already stored, is a question.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fact::{EarlierGames, InitialRating, InitialRatingSource};
use super::replay::{days_of_period, pool_under};
use super::{Action, Club, ClubGame, Id, Ledger};
use crate::chess::{Day, PlayerIdx};
use crate::sorting::Sorting;

/// A typed rating that is its player's first, or that corrects the first by having its date.
struct ListEntry<'a> {
    id: Id,
    is_first: bool,
    /// Its place among the club's initial ratings.
    at: usize,
    given: InitialRating<PlayerIdx>,
    /// The games in its pools that were played before its date, the earliest first.
    earlier: Vec<&'a ClubGame>,
}

fn entries(club: &Club, answer: Option<EarlierGames>) -> Vec<ListEntry<'_>> {
    let mut entries = Vec::new();
    let mut first_days = FxHashMap::default();
    for (at, &(id, given)) in club.initial_ratings.iter().enumerate() {
        let first_day = first_days
            .get(&(given.player, None))
            .or(first_days.get(&(given.player, given.pool)))
            .copied();
        first_days
            .entry((given.player, given.pool))
            .or_insert(given.day);
        let is_on_list = first_day.is_none_or(|day| day == given.day);
        let is_typed = match given.source {
            InitialRatingSource::File => false,
            InitialRatingSource::ClubList => true,
            // It was meant for a newcomer, and lapses if they prove to be someone with a past.
            InitialRatingSource::Federation | InitialRatingSource::Estimate => {
                !given.only_if_unrated
            }
        };
        let is_taken = club.rules.on(given.day).takes_initial_ratings;
        if is_on_list && is_typed && is_taken && given.earlier_games == answer {
            entries.push(ListEntry {
                id,
                is_first: first_day.is_none(),
                at,
                given,
                earlier: Vec::new(),
            });
        }
    }
    add_earlier_games(club, &mut entries);
    entries
}

fn add_earlier_games<'a>(club: &'a Club, entries: &mut [ListEntry<'a>]) {
    let Some(latest) = entries.iter().map(|entry| entry.given.day).max() else {
        return;
    };
    let mut by_player = FxHashMap::<PlayerIdx, Vec<usize>>::default();
    for (at, entry) in entries.iter().enumerate() {
        by_player.entry(entry.given.player).or_default().push(at);
    }
    let rules = &club.rules.first;
    let deciding_day = club.deciding_day();
    let before_latest = club.games.iter().take_while(|game| game.played < latest);
    for game in before_latest.filter(|game| game.was_played()) {
        for player in game.players.both() {
            for &at in by_player.get(&player).into_iter().flatten() {
                let InitialRating { day, pool, .. } = entries[at].given;
                let is_in_pool =
                    pool.is_none_or(|pool| pool_under(rules, pool) == rules.pool(game.clock));
                let is_of_season = deciding_day(game) >= club.rated_from(day);
                if game.played < day && is_of_season && is_in_pool {
                    entries[at].earlier.push(game);
                }
            }
        }
    }
}

fn was_entered_after(ledger: &Ledger, record: Id, other: Id) -> bool {
    let counter = |record| ledger.origin(record).map(|batch| batch.counter);
    counter(record) > counter(other)
}

/// A file that dates a rating after games which came with it, or before it, has already answered.
fn unanswered<'a>(ledger: &Ledger, club: &'a Club) -> Vec<ListEntry<'a>> {
    let mut entries = entries(club, None);
    entries.retain(|entry| {
        let came_later = |game: &&ClubGame| was_entered_after(ledger, game.id, entry.id);
        !ledger.began_with(entry.id, Action::Import) || entry.earlier.iter().all(came_later)
    });
    entries
}

/// The dates of the lists that have earlier games and no answer.
pub fn awaiting_answer(ledger: &Ledger, club: &Club) -> Vec<Day> {
    let mut days: Vec<Day> = unanswered(ledger, club)
        .iter()
        .filter(|entry| entry.is_first && !entry.earlier.is_empty())
        .map(|entry| entry.given.day)
        .collect();
    days.dedup();
    days
}

/// The records that one answer about the list of this day is for.
pub fn records_to_answer(ledger: &Ledger, club: &Club, day: Day) -> Vec<Id> {
    unanswered(ledger, club)
        .iter()
        .filter(|entry| entry.given.day == day)
        .map(|entry| entry.id)
        .collect()
}

/// Dates each answered rating from when it holds, and marks the games that a list includes.
/// The replay, the feed and the exports then need to know nothing of the answers.
pub(super) fn apply_answers(ledger: &Ledger, club: &mut Club) {
    let starting = entries(club, Some(EarlierGames::NotIncluded));
    let including = entries(club, Some(EarlierGames::Included));
    // After a join, the earlier games may be another record's. The answer then decides between
    // the typed rating and what those games earned.
    let decided: Vec<usize> = starting
        .iter()
        .chain(&including)
        .filter(|entry| entry.is_first && !entry.earlier.is_empty())
        .map(|entry| entry.at)
        .collect();
    let mut new_days: Vec<(usize, Day)> = starting
        .iter()
        .filter_map(|entry| Some((entry.at, entry.earlier.first()?.played)))
        .collect();

    let mut sides_typed_later = FxHashSet::<(Id, PlayerIdx)>::default();
    let mut games_included = FxHashSet::default();
    for entry in including {
        let from = first_day_of_running_period(club, &entry);
        new_days.push((entry.at, from));
        // A list that holds from a season's first day opens every game of that season, also those
        // of a tournament that began before.
        let opens_season = from <= club.rated_from(entry.given.day);
        for game in &entry.earlier {
            // An imported history is still rated, for its charts and its former members. The
            // list then takes the place of those ratings.
            if !ledger.began_with(game.id, Action::Import)
                && was_entered_after(ledger, game.id, entry.id)
            {
                sides_typed_later.insert((game.id, entry.given.player));
            }
            let is_typed_later =
                |&player: &PlayerIdx| sides_typed_later.contains(&(game.id, player));
            // A game is rated for both players or for neither, and one in the running period
            // would be added to the typed rating.
            let (_, closes) = period_of(club, game);
            if opens_season || closes >= from || game.players.both().iter().all(is_typed_later) {
                games_included.insert(game.id);
            }
        }
    }
    club.games_in_typed_list = games_included;

    for at in decided {
        club.initial_ratings[at].1.only_if_unrated = false;
    }
    for (at, day) in new_days {
        // A month or a tournament can open before the ratings began again, and a rating that was
        // dated then would belong to the season before.
        let rated_from = club.rated_from(club.initial_ratings[at].1.day);
        club.initial_ratings[at].1.day = day.max(rated_from);
    }
    club.initial_ratings.order_by_key(|(_, given)| given.day);
}

fn period_of(club: &Club, game: &ClubGame) -> (Day, Day) {
    let event_days = game.event.and_then(|at| club.event(at).days);
    days_of_period(club.rules.first.system().periods(), game.played, event_days)
}

/// A period is rated from the values that it opened with. So where one is running on the list's
/// date, the list holds from that period's first day.
fn first_day_of_running_period(club: &Club, entry: &ListEntry) -> Day {
    let periods = entry.earlier.iter().map(|game| period_of(club, game));
    periods
        .filter(|&(_, closes)| closes >= entry.given.day)
        .map(|(opens, _)| opens)
        .fold(entry.given.day, Day::min)
}
