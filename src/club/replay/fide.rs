//! FIDE: ratings and K from the list in force on an event's first day, rounded once a month.

use rustc_hash::FxHashMap;

use super::{Cause, Replay, Run, Seat, score};
use crate::chess::{Clock, Color, Day, Month, Pool, whole};
use crate::club::{LeftOut, Method};
use crate::rating::fide::{
    self, Career, Edition, FideRules, Hundredths, Tally, Unratable, Working,
};

/// Unrated players' events against rated opponents, oldest first.
#[derive(Default)]
pub(super) struct Unrated(FxHashMap<(Pool, u32), Vec<(Month, Tally)>>);

impl Unrated {
    pub fn forget(&mut self, pool: Pool, player: u32) {
        self.0.remove(&(pool, player));
    }
}

/// One player's side of one game.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub player: u32,
    pub period: u32,
    pub game: u32,
    pub color: Color,
}

impl Replay {
    fn seat(&self, side: Side) -> Seat {
        self.seats[side.game as usize][side.color]
    }

    /// `None` when the opponent was unrated.
    pub(super) fn opponent_rating(&self, side: Side) -> Option<i32> {
        let seat = self.seats[side.game as usize][side.color.other()];
        seat.rated.then(|| whole(seat.rating))
    }

    /// The working of each of one player's games in one period, leaving out those against unrated opponents.
    pub(super) fn fide_workings(
        &self,
        opens: Day,
        pool: Pool,
        sides: &[Side],
    ) -> impl Iterator<Item = (Side, Working)> {
        let rated = sides
            .iter()
            .filter_map(|&side| Some((side, self.opponent_rating(side)?)));
        let rating = whole(self.seat(sides[0]).rating);
        let workings = fide::workings(
            Edition::on(opens),
            pool,
            rating,
            rated.clone().map(|(_, opponent)| opponent),
        );
        rated.map(|(side, _)| side).zip(workings)
    }
}

impl Run<'_> {
    fn fide_seat(&mut self, rules: &FideRules, pool: Pool, player: u32, day: Day) -> Seat {
        let mut standing = *self.standing(pool, player);
        // A player with only a standard rating uses it. One who lost a rapid or blitz rating starts again.
        if pool.is_fast() && standing.rating.is_none() && standing.peak == 0 {
            standing.rating = self.standing(Pool::Classical, player).rating;
            standing.peak = standing.shown().unwrap_or(0);
        }
        let Some(rating) = standing.rating else {
            return Seat::default();
        };
        let career = Career {
            peak: standing.peak,
            games: standing.career,
            junior_until: self.club.member(player).junior_until,
        };
        let (k, reason) = rules.k(career, pool, day);
        Seat {
            rating,
            deviation: 0.0,
            k: Some(k as u16),
            k_reason: Some(reason),
            rated: true,
        }
    }

    pub(super) fn open_fide(&mut self, at: u32, rules: &FideRules) {
        let period = &self.periods[at as usize];
        for &game_at in &period.games {
            let game = self.club.game(game_at);
            let seats = game
                .players
                .map(|player| self.fide_seat(rules, period.pool, player, period.opens));
            let ratings = seats
                .map(|seat| seat.rated.then(|| whole(seat.rating)))
                .transpose();
            let seconds = game.clock.map(Clock::thinking_seconds);
            if let Some(reason) = fide::unratable(period.pool, period.opens, seconds, ratings) {
                let reason = if reason == Unratable::TooFast {
                    LeftOut::TooFast
                } else {
                    LeftOut::RatingGap
                };
                self.replay.verdicts[game_at as usize] = Err(reason);
                continue;
            }
            let higher = whole(seats.white.rating.max(seats.black.rating));
            let short = seconds.is_some_and(|seconds| {
                fide::short_for_standard(Edition::on(period.opens), seconds, higher)
            });
            let remarks = &mut self.replay.remarks;
            remarks.short_standard += u32::from(short && period.pool == Pool::Classical);
            remarks.before_2014 += u32::from(period.opens < fide::K_KNOWN_FROM);
            remarks.with_unrated += u32::from(ratings.is_none());
            self.replay.seats[game_at as usize] = seats;
        }
    }

    /// Publishes one pool's list.
    pub(super) fn close_fide(&mut self, together: &[u32]) {
        let mut sides: Vec<Side> = Vec::new();
        for &period in together {
            for &game in self.periods[period as usize]
                .games
                .iter()
                .filter(|&&game| self.replay.verdicts[game as usize].is_ok())
            {
                let players = self.club.game(game).players;
                sides.extend(Color::BOTH.map(|color| Side {
                    player: players[color],
                    period,
                    game,
                    color,
                }));
            }
        }
        sides.sort_unstable_by_key(|side| (side.player, side.period, side.game));
        for sides in sides.chunk_by(|a, b| a.player == b.player) {
            self.publish(together[0], sides);
        }
    }

    /// `sides` are all one player's games on the list that closes with the period `list`.
    fn publish(&mut self, list: u32, sides: &[Side]) {
        let (player, period) = (sides[0].player, &self.periods[list as usize]);
        let (pool, day) = (period.pool, period.closes);
        let Method::Fide(rules) = &self.club.rules.on(day.month().first_day()).method else {
            return;
        };
        let newcomer = self.standing(pool, player).peak == 0;
        if let Some(borrowed) = sides
            .iter()
            .map(|&side| self.replay.seat(side))
            .find(|seat| seat.rated && newcomer)
        {
            self.unrated.forget(pool, player);
            self.move_to(
                pool,
                player,
                day,
                Cause::FromStandard,
                Some(borrowed.rating),
            );
        }
        let Some(last) = self.standing(pool, player).shown() else {
            return self.seek_first_rating(list, sides);
        };

        // Someone first rated while an event ran is rated in it from that rating, though not for their opponents.
        let games = sides
            .iter()
            .filter(|&&side| self.replay.opponent_rating(side).is_some())
            .count() as u32;
        for side in sides {
            let start = match self.replay.seat(*side) {
                seat if seat.rated => seat,
                _ => Seat {
                    rated: false,
                    ..self.fide_seat(
                        rules,
                        pool,
                        player,
                        self.periods[side.period as usize].opens,
                    )
                },
            };
            self.replay.seats[side.game as usize][side.color] = Seat {
                k: start.k.map(|k| rules.k_on_list(k.into(), games) as u16),
                ..start
            };
        }
        let change: Hundredths = sides
            .chunk_by(|a, b| a.period == b.period)
            .flat_map(|event| {
                self.replay
                    .fide_workings(self.periods[event[0].period as usize].opens, pool, event)
            })
            .map(|(side, working)| {
                working.surplus(score(self.club.game(side.game), side.color))
                    * self.replay.seat(side).k.unwrap_or(0).into()
            })
            .sum();
        let standing = self.standing(pool, player);
        standing.career = standing.career.map(|career| career + games);
        self.move_to(
            pool,
            player,
            day,
            Cause::Games(list),
            Some((last + change.rounded()).into()),
        );
        self.apply_floor(pool, player, day);
    }

    fn seek_first_rating(&mut self, list: u32, sides: &[Side]) {
        let (player, period) = (sides[0].player, &self.periods[list as usize]);
        let (pool, day) = (period.pool, period.closes);
        for side in sides.iter() {
            self.replay.seats[side.game as usize][side.color].k = None;
        }
        let result = |&side: &Side| {
            Some((
                self.replay.opponent_rating(side)?,
                score(self.club.game(side.game), side.color),
            ))
        };
        let event = |sides: &[Side]| {
            (
                self.club.game(sides[0].game).played,
                Tally::of(sides.iter().filter_map(result)),
            )
        };
        let mut new: Vec<_> = sides
            .chunk_by(|a, b| a.period == b.period)
            .map(event)
            .filter(|(_, tally)| tally.games > 0)
            .collect();
        new.sort_by_key(|(first_game, tally)| (*first_game, tally.points));
        let latest_start = self.periods[sides[sides.len() - 1].period as usize].opens;
        let events = self.unrated.0.entry((pool, player)).or_default();
        events.extend(new.into_iter().map(|(_, tally)| (day.month(), tally)));
        events.retain(|(month, _)| day.month().since(*month) < fide::POOLING_MONTHS);
        let first = fide::first_rating(
            Edition::on(latest_start).first_rule(),
            events.iter().map(|event| event.1),
        )
        .filter(|first| first.is_published() && first.rating >= Edition::on(day).floor());
        if let Some(first) = first {
            self.unrated.forget(pool, player);
            self.standing(pool, player).career = Some(first.played.games);
        }
        self.move_to(
            pool,
            player,
            day,
            Cause::Games(list),
            first.map(|first| first.rating.into()),
        );
    }

    /// A rating under the floor is not clamped: the player becomes unrated and starts again.
    pub(super) fn apply_floor(&mut self, pool: Pool, player: u32, day: Day) {
        if self
            .standing(pool, player)
            .shown()
            .is_some_and(|rating| rating < Edition::on(day).floor())
        {
            self.move_to(pool, player, day, Cause::Floor, None);
        }
    }

    pub(super) fn rise(&mut self) {
        for &pool in self.club.rules.first.pools() {
            for player in 0..self.club.members.len() as u32 {
                if let Some(rating) = self
                    .standing(pool, player)
                    .shown()
                    .filter(|&rating| fide::rise_2024(rating) > 0)
                {
                    self.move_to(
                        pool,
                        player,
                        fide::RISE_DAY,
                        Cause::Rise,
                        Some((rating + fide::rise_2024(rating)).into()),
                    );
                }
            }
        }
    }
}
