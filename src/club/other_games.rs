//! A club with other games than its ledger has, to see what would be or would have been.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fact::IndexedGame;
use super::{Club, ClubGame, Id, night};
use crate::chess::{Day, GameIdx};
use crate::sorting::Sorting;

impl Club {
    pub fn with_games(mut self, games: Rc<Vec<ClubGame>>) -> Club {
        self.games = games;
        self.put_games_in_order(0);
        self
    }

    pub fn games_mut(&mut self) -> &mut Vec<ClubGame> {
        Rc::make_mut(&mut self.games)
    }

    /// Replaces, adds last or, for `None`, removes games. Gives the first day that it changed.
    ///
    /// Its cost is that of the games from that day on.
    pub fn alter_games(&mut self, games: impl Iterator<Item = (Id, Option<IndexedGame>)>) -> Day {
        let asked: Vec<_> = games.collect();
        let mut pending: FxHashMap<Id, Option<IndexedGame>> = asked.iter().copied().collect();
        let latest_first = self.games.iter().rev();
        let old = latest_first
            .filter(|old| pending.contains_key(&old.id))
            .take(pending.len());
        let new = pending.values().flatten();
        let days = old.map(|old| old.played).chain(new.map(|new| new.played));
        let changed = days.min().unwrap_or(Day::LAST);

        let first = self.games.partition_point(|game| game.played < changed);
        for old in self.games_mut().split_off(first) {
            let game = pending.remove(&old.id).unwrap_or(Some(old.game));
            self.games_mut()
                .extend(game.map(|game| ClubGame { id: old.id, game }));
        }
        for (id, _) in asked {
            let game = pending.remove(&id).flatten();
            self.games_mut()
                .extend(game.map(|game| ClubGame { id, game }));
        }
        self.put_games_in_order(first);
        changed
    }

    pub fn drop_games_from(&mut self, day: Day) {
        let kept = self.games.partition_point(|game| game.played < day);
        if kept < self.games.len() {
            self.games_mut().truncate(kept);
            self.put_games_in_order(kept);
        }
    }

    /// Sorts the games from the one numbered `first` on, and tells the events where theirs are.
    pub(super) fn put_games_in_order(&mut self, first: usize) {
        let order = |game: &ClubGame| (game.played, game.round);
        if !self.games[first..].is_sorted_by_key(order) {
            self.games_mut()[first..].order_by_cached_key(order);
        }
        night::excuses::set_aside_idle(self);
        let mut has_changed = Vec::new();
        for event in &mut self.events {
            let kept = event.games.partition_point(|at| at.index() < first);
            has_changed.push(first == 0 || kept < event.games.len());
            event.games.truncate(kept);
            event.byes.clear();
        }
        for (at, game) in (first..).zip(&self.games[first..]) {
            if let Some(event) = game.event {
                self.events[event.index()].games.push(GameIdx::new(at));
                has_changed[event.index()] = true;
            }
        }
        for ((_, bye), at) in self.byes.iter().zip(0..) {
            if let Some(event) = bye.event {
                self.events[event.index()].byes.push(at);
            }
        }
        for (event, has_changed) in self.events.iter_mut().zip(has_changed) {
            if has_changed {
                event.find_days(&self.games);
            }
        }
    }
}
