//! House Elo: each period from the ratings at its own start, added on its last day.

use rustc_hash::FxHashMap;

use super::{Cause, Period, Replay, Run, Seat, score};
use crate::chess::{ByColor, Color, whole};
use crate::club::Club;
use crate::club::event::Rounds;
use crate::rating::house::{HouseEntrant, HouseRules, HouseSteps};

impl Run<'_> {
    pub(super) fn open_house(&mut self, at: u32, rules: &HouseRules) {
        let (period, method) = (&self.periods[at as usize], self.method(at));
        for &game in &period.games {
            self.replay.seats[game as usize] = self.club.game(game).players.map(|player| {
                let standing = self.standing(period.pool, player).started(method);
                let rating = standing.shown().unwrap_or_default().max(rules.start);
                Seat {
                    rating: rating.into(),
                    k: Some(rules.k(rating, standing.peak) as u16),
                    rated: true,
                    ..Seat::default()
                }
            });
        }
    }

    pub(super) fn close_house(&mut self, at: u32, rules: &HouseRules) {
        let period = &self.periods[at as usize];
        for (player, steps) in self.replay.house_steps(self.club, period, rules) {
            let now = self
                .standing(period.pool, player)
                .shown()
                .unwrap_or_default()
                .max(rules.start);
            let rating = (now + steps.new_rating() - steps.start).max(rules.start);
            self.move_to(
                period.pool,
                player,
                period.closes,
                Cause::Games(at),
                Some(rating.into()),
            );
        }
    }
}

impl Replay {
    /// Each player of a period with their steps. A levelling's rival is an index into this list.
    pub(super) fn house_steps(
        &self,
        club: &Club,
        period: &Period,
        rules: &HouseRules,
    ) -> Vec<(u32, HouseSteps)> {
        let (mut players, mut entrants, mut slots) = (Vec::new(), Vec::new(), FxHashMap::default());
        let played = |&at: &u32| {
            let game = club.game(at);
            let slots = ByColor::from_fn(|color| {
                *slots.entry(game.players[color]).or_insert_with(|| {
                    let seat = self.seats[at as usize][color];
                    players.push(game.players[color]);
                    entrants.push(HouseEntrant {
                        rating: whole(seat.rating),
                        k: seat.k.unwrap_or(0).into(),
                        place: 0,
                        may_level: true,
                    });
                    players.len() - 1
                })
            });
            (slots, score(game, Color::White))
        };
        let games: Vec<_> = period.games.iter().map(played).collect();
        let Some(event) = period.event.map(|event| &club.events[event as usize]) else {
            return players
                .into_iter()
                .zip(rules.rate_normally(&entrants, &games))
                .collect();
        };
        let rounds = Rounds::of(club, event, self.as_of);
        let (field, table) = (&rounds.field, self.crosstable(club, event, &rounds));
        for place in table.standings(&event.event.tie_breaks) {
            if let Some(&slot) = slots.get(&field[place.player]) {
                entrants[slot].place = place.place;
            }
        }
        for &slot in event
            .event
            .not_levelled
            .iter()
            .filter_map(|&id| slots.get(&club.find(id)?))
        {
            entrants[slot].may_level = false;
        }
        players
            .into_iter()
            .zip(rules.rate_event(&entrants, &games))
            .collect()
    }
}
