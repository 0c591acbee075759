//! Running an event.

mod start;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use start::{NewEvent, Seeding};

use super::{Checked, Context, Who, checked_name, ensure};
use crate::club::event::{Board, Rounds};
use crate::club::fact::{Bye, Entrant, Event, Game, Schedule};
use crate::club::{Action, ClubEvent, Edit, Fact, Id};
use crate::i18n::Message;
use crate::rating::{ByColor, Color, Day, Score};
use crate::tournament::{ByeKind, Outcome, System, TieBreak};

/// What the arbiter can do.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Ruling {
    /// A board's result, and the day that it was played unless it already has one.
    Score(Id, Outcome, Day),
    Pair(u16, ByColor<Id>),
    GiveBye(u16, Id, ByeKind),
    /// A pairing or a bye that was made by hand.
    Unpair(Id),
    /// From this round on.
    EnterLate(Who, u16),
    Withdraw(Id),
    Reinstate(Id),
    Level(Id, bool),
    Rename(String),
    SetTieBreaks(Vec<TieBreak>),
    Close,
    Reopen,
    Delete,
}

struct Arbiter<'a> {
    context: Context<'a>,
    event: &'a ClubEvent,
    rounds: Rounds,
    edit: Edit,
}

impl<'a> Context<'a> {
    fn arbiter(self, id: Id) -> Result<Arbiter<'a>, Message> {
        let event = self.club.events.iter().find(|event| event.id == id).ok_or(msg!("record-gone"))?;
        Ok(Arbiter {
            context: self,
            event,
            rounds: Rounds::of(self.club, event, Day::LAST),
            edit: Edit::new(Action::Event),
        })
    }

    pub(super) fn rule(self, id: Id, ruling: &Ruling) -> Checked {
        if *ruling == Ruling::Delete && self.ledger.origin(id).is_some() && self.ledger.get(id).is_none() {
            return Ok(Edit::new(Action::Event));
        }
        let mut arbiter = self.arbiter(id)?;
        if arbiter.has_ruled(ruling) {
            return Ok(arbiter.edit);
        }
        let mut event = arbiter.event.event.clone();
        ensure(
            event.open || matches!(ruling, Ruling::Reopen | Ruling::Delete | Ruling::Rename(_)),
            msg!("event-is-closed"),
        )?;
        let (today, is_free) = (self.stamp.today, ensure(event.schedule == Schedule::Free, msg!("event-is-scheduled")));
        match ruling {
            &Ruling::Score(board, outcome, day) => {
                ensure(arbiter.rounds.byes.iter().all(|bye| bye.id != board), msg!("bye-has-no-result"))?;
                let board = *arbiter.rounds.boards.iter().find(|known| known.id == board).ok_or(msg!("record-gone"))?;
                let first =
                    event.first_day.filter(|_| outcome.is_played() && !board.outcome.is_played()).unwrap_or(day);
                ensure(day >= first, msg!("step-too-early", day = first))?;
                arbiter.score(board, outcome, day)?;
            }
            &Ruling::Pair(round, players) => {
                is_free?;
                let seats =
                    ByColor::new(arbiter.unpaired(players.white, round)?, arbiter.unpaired(players.black, round)?);
                let game = Game {
                    event: Some(id),
                    round: Some(round),
                    ..Game::new(today, seats.map(|seat| arbiter.id(seat)), Outcome::Unfinished, arbiter.clock())
                };
                self.check_game(&game)?;
                arbiter
                    .edit
                    .put(self.stamp.id, Fact::Game(Game { occurrence: self.next_occurrence(&game, None), ..game }));
            }
            &Ruling::GiveBye(round, player, kind) => {
                let seat = is_free.and(arbiter.unpaired(player, round))?;
                arbiter.bye(round, arbiter.id(seat), kind);
            }
            &Ruling::Unpair(record) => {
                let is_own = arbiter.rounds.boards.iter().any(|board| board.id == record)
                    || arbiter.rounds.byes.iter().any(|bye| bye.id == record);
                is_free.and(ensure(is_own, msg!("record-gone")))?;
                arbiter.edit.set(record, None);
            }
            Ruling::EnterLate(who, round) => {
                is_free?;
                let late = self.entrants(
                    std::slice::from_ref(who),
                    &arbiter.rounds.field,
                    arbiter.clock(),
                    &mut arbiter.edit,
                )?;
                for missed in 1..*round {
                    arbiter.bye(missed, late[0].player, ByeKind::Zero);
                }
                event.entrants = [arbiter.everyone(), late].concat();
            }
            &Ruling::Withdraw(player) => arbiter.withdraw(player, &mut event)?,
            &Ruling::Reinstate(player) => arbiter.reinstate(player, &mut event)?,
            &Ruling::Level(player, applies) => {
                event.not_levelled.retain(|&other| self.club.find(other) != self.club.find(player));
                event.not_levelled.extend((!applies).then_some(player));
            }
            Ruling::Rename(name) => event.name = checked_name(name)?,
            Ruling::SetTieBreaks(order) => {
                ensure(self.may_set_tie_breaks(arbiter.event), msg!("tie-breaks-fixed"))?;
                event.tie_breaks.clone_from(order);
            }
            Ruling::Close => {
                let count = arbiter.rounds.boards.iter().filter(|board| board.outcome == Outcome::Unfinished).count();
                ensure(count == 0 || event.system == System::Match, msg!("event-unfinished", count = count))?;
                event.open = false;
            }
            Ruling::Reopen => event.open = true,
            Ruling::Delete => {
                let games = arbiter.event.games.iter().map(|&at| self.club.game(at).id);
                let byes = arbiter.event.byes.iter().map(|&at| self.club.byes[at as usize].0);
                for record in games.chain(byes).chain([id]) {
                    arbiter.edit.set(record, None);
                }
            }
        }
        Ok(if event == arbiter.event.event {
            arbiter.edit
        } else {
            arbiter.edit.with(id, Fact::Event(Box::new(event)))
        })
    }

    /// The order is fixed at the start. A file does not give one, so an imported event's can be set.
    pub fn may_set_tie_breaks(self, event: &ClubEvent) -> bool {
        let is_imported = self.ledger.origin(event.id).is_some_and(|batch| batch.action == Action::Import);
        is_imported || event.games.iter().all(|&at| self.club.game(at).outcome == Outcome::Unfinished)
    }

    /// A league's or a match's pairings follow from its start numbers, so a correction cannot change who played.
    pub(super) fn check_pairing_may_change(self, old: &Game, game: &Game) -> Result<(), Message> {
        let is_scheduled = |event: &ClubEvent| Some(event.id) == game.event && event.event.schedule != Schedule::Free;
        let is_same_pair = old.players.unordered() == game.players.unordered();
        ensure(game.void || is_same_pair || !self.club.events.iter().any(is_scheduled), msg!("event-is-scheduled"))
    }
}

impl Arbiter<'_> {
    /// Whether the event is already as the ruling would leave it.
    fn has_ruled(&self, ruling: &Ruling) -> bool {
        let (event, rounds) = (&self.event.event, &self.rounds);
        let is_withdrawn = |player: Id| {
            event.entrants.iter().any(|entrant| entrant.withdrawn && self.seat(entrant.player) == self.seat(player))
        };
        match *ruling {
            Ruling::Pair(round, players) => rounds.boards.iter().any(|board| {
                board.round == round
                    && Color::BOTH.into_iter().all(|color| self.seat(players[color]) == Ok(board.players[color]))
            }),
            Ruling::GiveBye(round, player, kind) => {
                rounds.byes.iter().any(|bye| (bye.round, Ok(bye.player), bye.kind) == (round, self.seat(player), kind))
            }
            Ruling::Unpair(record) => {
                self.context.ledger.origin(record).is_some() && self.context.ledger.get(record).is_none()
            }
            Ruling::Withdraw(player) => is_withdrawn(player),
            Ruling::Reinstate(player) => self.seat(player).is_ok() && !is_withdrawn(player),
            Ruling::Level(player, applies) => {
                event.not_levelled.iter().all(|&other| self.seat(other) != self.seat(player)) == applies
            }
            Ruling::Close => !event.open,
            _ => false,
        }
    }

    /// The record that was entered, so that its games stay with it if it is joined to another and parted again.
    fn id(&self, seat: usize) -> Id {
        let (club, member) = (self.context.club, self.rounds.field[seat]);
        let mut entered = self.event.event.entrants.iter().map(|entrant| entrant.player);
        entered.find(|&player| club.find(player) == Some(member)).unwrap_or(club.member(member).id)
    }

    fn seat(&self, player: Id) -> Result<usize, Message> {
        self.context.club.find(player).and_then(|at| self.rounds.seat(at)).ok_or(msg!("player-not-found"))
    }

    fn clock(&self) -> Option<crate::rating::Clock> {
        self.event.event.clock.or(self.rounds.boards.first().and_then(|board| board.clock))
    }

    /// The entrants, and after them anyone whom a file named only in a game.
    fn everyone(&self) -> Vec<Entrant> {
        let listed = &self.event.event.entrants;
        let seats: FxHashSet<usize> = listed.iter().flat_map(|entrant| self.seat(entrant.player)).collect();
        let unlisted = (seats.len()..self.rounds.field.len()).map(|seat| Entrant {
            player: self.id(seat),
            rating: None,
            withdrawn: false,
        });
        listed.iter().copied().chain(unlisted).collect()
    }

    /// The seat of a player who has neither a game nor a bye in the round.
    fn unpaired(&self, player: Id, round: u16) -> Result<usize, Message> {
        let seat = self.seat(player)?;
        let (name, number) = (self.context.club.member(self.rounds.field[seat]).label(), i32::from(round));
        let plays = |board: &Board| board.round == round && board.players.color_of(seat).is_some();
        ensure(!self.rounds.boards.iter().any(plays), msg!("already-paired", name = &name, round = number))?;
        ensure(
            self.rounds.byes.iter().all(|bye| (bye.round, bye.player) != (round, seat)),
            msg!("already-has-bye", name = name, round = number),
        )?;
        Ok(seat)
    }

    fn bye(&mut self, round: u16, player: Id, kind: ByeKind) {
        let bye = Bye { day: self.context.stamp.today, player, kind, event: Some(self.event.id), round: Some(round) };
        self.edit.put(self.event.id.and(player).nth(round.into()), Fact::Bye(bye));
    }

    fn score(&mut self, board: Board, outcome: Outcome, day: Day) -> Result<(), Message> {
        let planned = Game {
            event: Some(self.event.id),
            round: Some(board.round),
            ..Game::new(day, board.players.map(|seat| self.id(seat)), outcome, board.clock)
        };
        let stored = self.context.game(board.id).ok().filter(|_| board.game.is_some());
        let game = stored.map_or(planned, |&old| Game {
            outcome,
            played: if old.outcome.is_played() { old.played } else { day },
            ..old
        });
        self.context.check_game(&game)?;
        let occurrence = stored
            .filter(|old| old.played == game.played)
            .map_or_else(|| self.context.next_occurrence(&game, Some(board.id)), |old| old.occurrence);
        if outcome != board.outcome {
            let is_kept = outcome != Outcome::Unfinished || self.event.event.schedule == Schedule::Free;
            self.edit.set(board.id, is_kept.then_some(Fact::Game(Game { occurrence, ..game })));
        }
        Ok(())
    }

    /// The forfeits after their last played game are to be played again.
    fn reinstate(&mut self, player: Id, event: &mut Event) -> Result<(), Message> {
        let seat = self.seat(player)?;
        for entrant in event.entrants.iter_mut().filter(|entrant| self.seat(entrant.player) == Ok(seat)) {
            entrant.withdrawn = false;
        }
        let own = self.rounds.boards.iter().rev().filter_map(|board| Some((*board, board.players.color_of(seat)?)));
        let lost: Vec<_> = own
            .take_while(|(board, _)| !board.outcome.is_played())
            .filter(|(board, color)| board.outcome.score(*color) == Some(Score::Loss))
            .collect();
        lost.into_iter().try_for_each(|(board, _)| self.score(board, Outcome::Unfinished, self.context.stamp.today))
    }

    /// Their games still to play are lost by forfeit.
    fn withdraw(&mut self, player: Id, event: &mut Event) -> Result<(), Message> {
        let seat = self.seat(player)?;
        event.entrants = self.everyone();
        for entrant in event.entrants.iter_mut().filter(|entrant| self.seat(entrant.player) == Ok(seat)) {
            entrant.withdrawn = true;
        }
        let withdrawn: Vec<usize> = event
            .entrants
            .iter()
            .filter(|entrant| entrant.withdrawn)
            .flat_map(|entrant| self.seat(entrant.player))
            .collect();
        for (board, color) in
            self.rounds.boards.clone().into_iter().filter_map(|board| Some((board, board.players.color_of(seat)?)))
        {
            let lost = Outcome::Forfeit(if color == Color::White { Score::Loss } else { Score::Win });
            let is_last = self.rounds.boards.iter().all(|later| {
                later.round < board.round || later.players.color_of(seat).is_none() || !later.outcome.is_played()
            });
            match board.outcome {
                Outcome::Unfinished => self.score(board, lost, self.context.stamp.today)?,
                // A point that was waiting for them from an earlier withdrawal.
                won if won == lost.reversed() && is_last && withdrawn.contains(&board.players[color.other()]) => {
                    self.score(board, Outcome::DoubleForfeit, self.context.stamp.today)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
