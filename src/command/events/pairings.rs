//! The boards and byes of an event that is paired round by round.

use rustc_hash::FxHashSet;

use super::arbiter::{self, Arbiter};
use crate::chess::{ByColor, ByeKind, Outcome};
use crate::club::event::EventBye;
use crate::club::fact::{Bye, Game};
use crate::club::{Action, Batch, Fact, Id};
use crate::command::{any_game, ensure};
use crate::i18n::Message;
use crate::tournament::{Encounter, MOST_ROUNDS, RoundPairing};

impl Arbiter<'_> {
    pub fn check_is_paired_freely(&self) -> Result<(), Message> {
        ensure(self.is_paired_freely(), msg!("event-is-scheduled"))
    }

    fn check_round(&self, round: u16) -> Result<(), Message> {
        self.check_is_paired_freely()?;
        let most = self.event.event.regulations.rounds.unwrap_or(MOST_ROUNDS);
        let is_known = round <= self.rounds.last_round();
        ensure(
            round > 0 && (round <= most || is_known),
            msg!("no-such-round", count = u32::from(most)),
        )
    }

    fn seats(&self, pairing: &RoundPairing<Id>) -> Result<RoundPairing, Message> {
        let mut seats = RoundPairing::default();
        for board in &pairing.boards {
            let white = self.seat(board.white)?;
            let black = self.seat(board.black)?;
            seats.boards.push(ByColor::new(white, black));
        }
        seats.bye = pairing.bye.map(|player| self.seat(player)).transpose()?;
        Ok(seats)
    }

    /// The pairing must have been made for exactly these players.
    fn check_players(pairing: &RoundPairing, mut expected: Vec<usize>) -> Result<(), Message> {
        let mut given: Vec<usize> = pairing.players().collect();
        given.sort_unstable();
        expected.sort_unstable();
        ensure(given == expected, msg!("pairing-outdated"))
    }

    pub fn pair_round(&mut self, round: u16, pairing: &RoundPairing<Id>) -> Result<(), Message> {
        self.check_round(round)?;
        let pairing = self.seats(pairing)?;
        ensure(!pairing.boards.is_empty(), msg!("pairing-too-few"))?;
        if self.rounds.pairing_of(round) == pairing {
            return Ok(());
        }
        let last = self.tournament.last_paired_round();
        ensure(round - 1 == last, msg!("pairing-outdated"))?;
        self.check_all_paired(last)?;
        if let Some(earlier) = self.tournament.unfinished_before(round) {
            return Err(msg!("pairing-unfinished", round = i32::from(earlier)));
        }
        Self::check_players(&pairing, self.tournament.unpaired_in(round))?;
        self.settle_kept_apart();
        self.fix_acceleration();
        for (&seats, number) in pairing.boards.iter().zip(1..) {
            // Two volunteers who pair the same round apart then write the same records.
            let id = self.event.id.derive("board").nth(round.into());
            let id = id.nth(seats.white as u64).nth(seats.black as u64);
            self.put_board(id, round, number, seats);
        }
        if let Some(seat) = pairing.bye {
            self.put_bye(round, self.records[seat], ByeKind::Pairing);
        }
        Ok(())
    }

    /// The boards keep their numbers.
    pub fn rearrange(&mut self, round: u16, pairing: &RoundPairing<Id>) -> Result<(), Message> {
        self.check_round(round)?;
        let new = self.seats(pairing)?;
        let old = self.rounds.pairing_of(round);
        Self::check_players(&new, old.players().collect())?;
        let boards = self.rounds.boards_of(round).to_vec();
        for (board, seats) in boards.into_iter().zip(new.boards) {
            if board.players != seats {
                ensure(
                    board.outcome == Outcome::Unfinished,
                    msg!("swap-has-result"),
                )?;
                self.edit.set(board.id, None);
                let id = self.context.stamp.id.nth(board.number.into());
                self.put_board(id, round, board.number, seats);
            }
        }
        if let Some(seat) = new.bye.filter(|_| new.bye != old.bye) {
            self.remove_pairing_byes(round);
            self.put_bye(round, self.records[seat], ByeKind::Pairing);
        }
        Ok(())
    }

    /// The byes that were asked for stay. Whoever entered or came back too late for the round is
    /// now in time for it.
    pub fn take_back(&mut self, round: u16) -> Result<(), Message> {
        self.check_is_paired_freely()?;
        ensure(
            round >= self.tournament.last_paired_round(),
            msg!("take-back-not-last"),
        )?;
        for board in self.rounds.boards_of(round) {
            ensure(
                board.outcome == Outcome::Unfinished,
                msg!("take-back-has-results"),
            )?;
            self.edit.set(board.id, None);
        }
        self.remove_pairing_byes(round);
        for bye in &self.rounds.byes {
            if bye.round == round && self.is_for_coming_late(bye) {
                self.edit.set(bye.id, None);
            }
        }
        Ok(())
    }

    /// Only a late entry and a return write an absence together with the event's start list.
    fn is_for_coming_late(&self, bye: &EventBye) -> bool {
        let mut latest_first = self.context.ledger.batches().iter().rev();
        let gave_it = |batch: &&Batch| {
            batch.action == Action::Event
                && batch
                    .change_to(bye.id)
                    .is_some_and(|own| own.fact.is_some())
        };
        bye.kind == ByeKind::Zero
            && latest_first
                .find(gave_it)
                .is_some_and(|batch| batch.change_to(self.event.id).is_some())
    }

    pub fn pair_by_hand(&mut self, round: u16, players: ByColor<Id>) -> Result<(), Message> {
        self.check_round(round)?;
        let seats = ByColor::new(self.seat(players.white)?, self.seat(players.black)?);
        let boards = self.rounds.boards_of(round);
        if boards.iter().any(|board| board.players == seats) {
            return Ok(());
        }
        for seat in seats.both() {
            self.check_unpaired(seat, round)?;
        }
        ensure(
            seats.white != seats.black,
            msg!("row-same-player", name = self.name(seats.white)),
        )?;
        let taken: FxHashSet<u16> = boards.iter().map(|board| board.number).collect();
        let number = (1..u16::MAX)
            .find(|number| !taken.contains(number))
            .unwrap_or(u16::MAX);
        self.settle_kept_apart();
        self.fix_acceleration();
        self.put_board(self.context.stamp.id, round, number, seats);
        Ok(())
    }

    pub fn give_bye(&mut self, round: u16, player: Id, kind: ByeKind) -> Result<(), Message> {
        self.check_round(round)?;
        let seat = self.seat(player)?;
        if self.tournament.cards[seat].in_round(round) == Some(Encounter::Bye(kind)) {
            return Ok(());
        }
        self.check_unpaired(seat, round)?;
        if kind == ByeKind::Pairing {
            let last = self.tournament.last_paired_round();
            ensure(round - 1 <= last, msg!("pairing-bye-ahead"))?;
            let is_taken = self.rounds.pairing_of(round).bye.is_some();
            ensure(!is_taken, msg!("pairing-bye-taken"))?;
        }
        self.put_bye(round, self.records[seat], kind);
        Ok(())
    }

    pub fn mark_rest_absent(&mut self, round: u16) -> Result<(), Message> {
        self.check_round(round)?;
        for seat in self.tournament.unpaired_in(round) {
            self.put_bye(round, self.records[seat], ByeKind::Zero);
        }
        Ok(())
    }

    pub fn unpair(&mut self, record: Id) -> Result<(), Message> {
        if arbiter::was_removed(self.context, record) {
            return Ok(());
        }
        self.check_is_paired_freely()?;
        let is_own = self.rounds.boards.iter().any(|board| board.id == record)
            || self.rounds.byes.iter().any(|bye| bye.id == record);
        ensure(is_own, msg!("record-gone"))?;
        self.edit.set(record, None);
        Ok(())
    }

    fn check_unpaired(&self, seat: usize, round: u16) -> Result<(), Message> {
        let card = &self.tournament.cards[seat];
        let name = self.name(seat);
        let number = i32::from(round);
        match card.in_round(round) {
            Some(Encounter::Bye(_)) => Err(msg!("already-has-bye", name = name, round = number)),
            Some(_) => Err(msg!("already-paired", name = name, round = number)),
            None => ensure(!card.withdrawn, msg!("has-withdrawn", name = name)),
        }
    }

    fn put_board(&mut self, id: Id, round: u16, number: u16, seats: ByColor<usize>) {
        let players = seats.map(|s| self.records[s]);
        let today = self.context.stamp.today;
        let clock = self.rounds.usual_clock(self.event);
        let game = Game {
            event: Some(self.event.id),
            round: Some(round),
            board: Some(number),
            ..Game::new(today, players, Outcome::Unfinished, clock)
        };
        let fact = any_game::with_occurrence(self.context.club, id, game);
        self.edit.put(id, fact);
    }

    pub fn put_bye(&mut self, round: u16, player: Id, kind: ByeKind) {
        let bye = Bye {
            day: self.context.stamp.today,
            player,
            kind,
            event: Some(self.event.id),
            round: Some(round),
        };
        // An erasure can have given the record of this bye another id.
        let is_this =
            |fact: &Fact| matches!(fact, Fact::Bye(old) if *old == Bye { day: old.day, ..bye });
        let club = self.context.club;
        let mut idle = club.idle_byes.iter().map(|&(record, _)| record);
        let given = idle.find(|&record| self.context.ledger.get(record).is_some_and(is_this));
        let new = self.event.id.and(player).nth(round.into());
        self.edit.put(given.unwrap_or(new), Fact::Bye(bye));
    }

    fn remove_pairing_byes(&mut self, round: u16) {
        for bye in &self.rounds.byes {
            if (bye.round, bye.kind) == (round, ByeKind::Pairing) {
                self.edit.set(bye.id, None);
            }
        }
    }
}
