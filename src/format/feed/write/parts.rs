//! Each part of a club as the feed has it.

use rustc_hash::FxHashMap;

use super::FeedWriter;
use crate::chess::{EventIdx, PlayerIdx};
use crate::club::fact::{self, IndexedGame};
use crate::club::public::PublicPlayer;
use crate::club::replay::Listed;
use crate::club::{names, restated};
use crate::format::feed::*;
use crate::format::feed::{FeedBye, FeedInitialRating};
use crate::rating::category;
use crate::sorting::Sorting;

/// An import can amend thousands of games on one day, and a page names three.
const MOST_AMENDMENTS: usize = 200;

impl FeedWriter<'_> {
    pub(super) fn place(&self, member: PlayerIdx) -> Option<u32> {
        self.places[member.index()]
    }

    pub(super) fn players(&self) -> Vec<FeedPlayer> {
        let juniors = self.replay.junior_months(self.club);
        let player = |(at, player): (PlayerIdx, &PublicPlayer)| FeedPlayer {
            id: player.id,
            name: player.name.clone(),
            number: player.number,
            member_number: player.member_number.clone(),
            unvalidated: player.unvalidated,
            unlisted: !player.is_ranked,
            listed_until: player.listed_until,
            left_ladder: self
                .club
                .listing
                .ladder
                .as_ref()
                .and(self.club.member(at).gone_on(self.replay.as_of)),
            junior_k_in: juniors[at.index()],
            labels: player.labels.clone(),
        };
        PlayerIdx::enumerate(&self.players)
            .filter(|&(at, _)| self.place(at).is_some())
            .map(player)
            .collect()
    }

    pub(super) fn lists(&self, lists: &[(Pool, &[Listed])]) -> Vec<FeedList> {
        let categories = &self.club.rules.on(self.replay.as_of).categories;
        let category_of = |rating| category::of(categories, rating).cloned();
        let line = |listed: &Listed| {
            let at = listed.player;
            self.place(at)?;
            let player = &self.players[at.index()];
            Some(FeedLine {
                id: player.id,
                rank: listed.rank,
                name: player.label(),
                rating: listed.rating,
                change: listed.last_change,
                movement: listed.movement,
                games: listed.games,
                points: listed.points.value(),
                form: listed.form,
                category: listed.rating.and_then(category_of),
                provisional: listed.provisional,
                unvalidated: player.unvalidated,
                inactive: listed.inactive,
                number: player.number.map(|number| self.club.with_prefix(number)),
            })
        };
        let list = |&(pool, listed): &(Pool, &[Listed])| {
            let mut players: Vec<FeedLine> = listed.iter().filter_map(line).collect();
            // By the public name, so that the order says nothing of a hidden one.
            players.order_by_cached_key(|line| {
                (std::cmp::Reverse(line.rating), names::fold(&line.name))
            });
            FeedList {
                pool,
                players,
                change_period: self.replay.change_period(self.club, pool),
            }
        };
        lists.iter().map(list).collect()
    }

    pub(super) fn game(&self, game: &IndexedGame) -> Option<FeedGame> {
        Some(FeedGame {
            date: game.played,
            white: self.place(game.players.white)?,
            black: self.place(game.players.black)?,
            result: game.outcome,
            clock: game.clock,
            unequal_clocks: game.unequal_clocks,
            event: game.event.map(|event| event.index() as u32),
            round: game.round,
            board: game.board,
            colors_unknown: game.colors_unknown,
            unrated: false,
        })
    }

    pub(super) fn bye(&self, bye: &fact::Bye<PlayerIdx, EventIdx>) -> Option<FeedBye> {
        Some(FeedBye {
            date: bye.day,
            player: self.place(bye.player)?,
            kind: bye.kind,
            event: bye.event.map(|event| event.index() as u32),
            round: bye.round,
        })
    }

    /// It needs no `earlier_games`, since the day is already the one that that answer gives.
    pub(super) fn initial_rating(
        &self,
        given: &fact::InitialRating<PlayerIdx>,
    ) -> Option<FeedInitialRating> {
        Some(FeedInitialRating {
            date: given.day,
            player: self.place(given.player)?,
            pool: given.pool,
            rating: given.rating,
            source: given.source,
            only_if_unrated: given.only_if_unrated,
        })
    }

    pub(super) fn adjustment(&self, given: &fact::Adjustment<PlayerIdx>) -> Option<FeedAdjustment> {
        Some(FeedAdjustment {
            date: given.day,
            player: self.place(given.player)?,
            pool: given.pool,
            points: given.points,
            for_fault: given.for_fault && self.club.site.names_faults,
        })
    }

    pub(super) fn restatement(&self, found: &restated::Restatement) -> FeedRestatement {
        let mut games = Vec::new();
        let mut restored = Vec::new();
        let mut places = FxHashMap::default();
        for (amendment, at) in found.amendments.iter().zip(0u32..) {
            let [before, after] = amendment.counted().map(|game| self.game(&game?));
            if before != after && games.len() < MOST_AMENDMENTS {
                places.insert(at, games.len() as u32);
                restored.extend(amendment.is_restored().then_some(games.len() as u32));
                games.push((before, after));
            }
        }
        let shift = |shift: &restated::Shift| {
            let causes = shift.causes.iter().filter_map(|cause| places.get(cause));
            Some(FeedShift {
                player: self.place(shift.player)?,
                pool: shift.pool,
                month: shift.month,
                from: shift.from,
                to: shift.to,
                causes: causes.copied().collect(),
            })
        };
        FeedRestatement {
            confirmed: found.confirmed,
            games,
            restored,
            shifts: found.shifts.iter().filter_map(shift).collect(),
        }
    }
}
