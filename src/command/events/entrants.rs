//! Late entries, withdrawals, and whose rating is levelled.

use std::cmp::Reverse;

use super::arbiter::Arbiter;
use super::start;
use crate::chess::{ByeKind, Color, Outcome, Score};
use crate::club::Id;
use crate::club::fact::{Entrant, Schedule};
use crate::command::{Who, ensure};
use crate::i18n::Message;
use crate::tournament::MOST_PLAYERS;

impl Arbiter<'_> {
    /// The entrants, and after them anyone whom a file named only in a game.
    fn everyone(&self) -> Vec<Entrant> {
        let listed = &self.event.event.entrants;
        let seats = listed.iter().flat_map(|entrant| self.seat(entrant.player));
        let unlisted = &self.records[seats.max().map_or(0, |last| last + 1)..];
        let unlisted = unlisted.iter().map(|&player| Entrant {
            player,
            rating: None,
            withdrawn: false,
        });
        listed.iter().copied().chain(unlisted).collect()
    }

    pub fn enter_late(&mut self, who: &Who, round: u16) -> Result<(), Message> {
        self.check_is_paired_freely()?;
        let field = &self.rounds.field;
        ensure(
            field.len() < MOST_PLAYERS,
            msg!("limit-pairing-players", most = MOST_PLAYERS),
        )?;
        let who = std::slice::from_ref(who);
        let clock = self.rounds.usual_clock(self.event);
        let late = start::checked_entrants(self.context, who, field, clock, &mut self.edit)?[0];
        self.check_is_in_no_other_section(late.player)?;
        self.add_entrant(late, round);
        Ok(())
    }

    /// A start list that goes by rating takes the newcomer in their place. Any other takes them
    /// last.
    pub fn add_entrant(&mut self, late: Entrant, round: u16) {
        if self.is_paired_freely() {
            for missed in 1..round.min(self.tournament.last_paired_round().saturating_add(1)) {
                self.put_bye(missed, late.player, ByeKind::Zero);
            }
        }
        let mut entrants = self.everyone();
        let key = |entrant: &Entrant| start::swiss_order(self.context, &self.edit, entrant);
        let at = match entrants.is_sorted_by_key(|entrant| Reverse(entrant.rating)) {
            true => entrants.iter().rposition(|other| key(other) <= key(&late)),
            false => entrants.len().checked_sub(1),
        };
        let at = at.map_or(0, |before| before + 1);
        // C.04.7: the last player of an accelerated group stays its last.
        self.fix_acceleration();
        for given in &mut self.changed.regulations.virtual_points {
            let has = |entrant: &Entrant| given.players.contains(&entrant.player);
            if entrants.get(at).is_some_and(has) && entrants[..at].last().is_none_or(has) {
                given.players.push(late.player);
            }
        }
        entrants.insert(at, late);
        self.changed.entrants = entrants;
    }

    /// Tells whether that changed anything.
    fn set_withdrawn(&mut self, seat: usize, withdrawn: bool) -> bool {
        if self.rounds.withdrawn[seat] == withdrawn {
            return false;
        }
        let mut entrants = self.everyone();
        for (seed, entrant) in entrants.iter_mut().enumerate() {
            if self.seat(entrant.player) == Ok(seat) {
                entrant.withdrawn = withdrawn;
                if let Schedule::Cup(cup) = &mut self.changed.schedule {
                    cup.withdrawals.retain(|&other| other != seed);
                    cup.withdrawals.extend(withdrawn.then_some(seed));
                }
            }
        }
        self.changed.entrants = entrants;
        true
    }

    /// A board that they are already paired on is lost by forfeit. A league's or a match's
    /// schedule sees to that by itself.
    pub fn withdraw(&mut self, player: Id) -> Result<(), Message> {
        let seat = self.seat(player)?;
        if !self.set_withdrawn(seat, true) || !self.is_paired_freely() {
            return Ok(());
        }
        for board in self.rounds.boards.clone() {
            let lost = match (board.outcome, board.players.color_of(seat)) {
                (Outcome::Unfinished, Some(Color::White)) => Outcome::Forfeit(Score::Loss),
                (Outcome::Unfinished, Some(Color::Black)) => Outcome::Forfeit(Score::Win),
                _ => continue,
            };
            self.score(board, lost, self.context.stamp.today)?;
        }
        Ok(())
    }

    /// Every stored result stands. They were absent from the rounds that were paired without them.
    pub fn reinstate(&mut self, player: Id) -> Result<(), Message> {
        let seat = self.seat(player)?;
        if self.set_withdrawn(seat, false) && self.is_paired_freely() {
            for round in 1..=self.tournament.last_paired_round() {
                if self.tournament.cards[seat].in_round(round).is_none() {
                    self.put_bye(round, self.records[seat], ByeKind::Zero);
                }
            }
        }
        Ok(())
    }

    pub fn level(&mut self, player: Id, applies: bool) -> Result<(), Message> {
        let seat = self.seat(player)?;
        let mut unticked = self.changed.not_levelled.clone();
        let is_this_player = |other: &Id| self.seat(*other) == Ok(seat);
        if applies {
            unticked.retain(|other| !is_this_player(other));
        } else if !unticked.iter().any(is_this_player) {
            unticked.push(player);
        }
        self.changed.not_levelled = unticked;
        Ok(())
    }
}
