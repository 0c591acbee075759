//! The changes to boards, byes and entrants that a ruling is made of.

use rustc_hash::FxHashSet;

use super::{Arbiter, Ruling};
use crate::chess::{ByeKind, Color, Day, Outcome, Score};
use crate::club::event::Board;
use crate::club::fact::{Bye, Entrant, Event, Game, Schedule};
use crate::club::{Fact, Id};
use crate::command::{ensure, games};
use crate::i18n::Message;

impl Arbiter<'_> {
    /// Whether the event is already as the ruling would leave it.
    pub(super) fn has_ruled(&self, ruling: &Ruling) -> bool {
        let (event, rounds) = (&self.event.event, &self.rounds);
        let is_withdrawn = |player: Id| {
            event
                .entrants
                .iter()
                .any(|entrant| entrant.withdrawn && self.seat(entrant.player) == self.seat(player))
        };
        match *ruling {
            Ruling::Pair(round, players) => rounds.boards.iter().any(|board| {
                board.round == round
                    && Color::BOTH
                        .into_iter()
                        .all(|color| self.seat(players[color]) == Ok(board.players[color]))
            }),
            Ruling::GiveBye(round, player, kind) => rounds.byes.iter().any(|bye| {
                (bye.round, Ok(bye.player), bye.kind) == (round, self.seat(player), kind)
            }),
            Ruling::Unpair(record) => {
                self.context.ledger.origin(record).is_some()
                    && self.context.ledger.get(record).is_none()
            }
            Ruling::Withdraw(player) => is_withdrawn(player),
            Ruling::Reinstate(player) => self.seat(player).is_ok() && !is_withdrawn(player),
            Ruling::Level(player, applies) => {
                event
                    .not_levelled
                    .iter()
                    .all(|&other| self.seat(other) != self.seat(player))
                    == applies
            }
            Ruling::Close => !event.open,
            _ => false,
        }
    }

    /// The record that was entered, so that its games stay with it if it is joined to another and
    /// parted again.
    pub(super) fn id(&self, seat: usize) -> Id {
        let (club, member) = (self.context.club, self.rounds.field[seat]);
        let mut entered = self
            .event
            .event
            .entrants
            .iter()
            .map(|entrant| entrant.player);
        entered
            .find(|&player| club.find(player) == Some(member))
            .unwrap_or(club.member(member).id)
    }

    fn seat(&self, player: Id) -> Result<usize, Message> {
        self.context
            .club
            .find(player)
            .and_then(|at| self.rounds.seat(at))
            .ok_or(msg!("player-not-found"))
    }

    pub(super) fn clock(&self) -> Option<crate::chess::Clock> {
        self.event
            .event
            .clock
            .or(self.rounds.boards.first().and_then(|board| board.clock))
    }

    /// The entrants, and after them anyone whom a file named only in a game.
    pub(super) fn everyone(&self) -> Vec<Entrant> {
        let listed = &self.event.event.entrants;
        let seats: FxHashSet<usize> = listed
            .iter()
            .flat_map(|entrant| self.seat(entrant.player))
            .collect();
        let unlisted = (seats.len()..self.rounds.field.len()).map(|seat| Entrant {
            player: self.id(seat),
            rating: None,
            withdrawn: false,
        });
        listed.iter().copied().chain(unlisted).collect()
    }

    /// The seat of a player who has neither a game nor a bye in the round.
    pub(super) fn unpaired(&self, player: Id, round: u16) -> Result<usize, Message> {
        let seat = self.seat(player)?;
        let (name, number) = (
            self.context.club.member(self.rounds.field[seat]).label(),
            i32::from(round),
        );
        let plays = |board: &Board| board.round == round && board.players.color_of(seat).is_some();
        ensure(
            !self.rounds.boards.iter().any(plays),
            msg!("already-paired", name = &name, round = number),
        )?;
        ensure(
            self.rounds
                .byes
                .iter()
                .all(|bye| (bye.round, bye.player) != (round, seat)),
            msg!("already-has-bye", name = name, round = number),
        )?;
        Ok(seat)
    }

    pub(super) fn bye(&mut self, round: u16, player: Id, kind: ByeKind) {
        let bye = Bye {
            day: self.context.stamp.today,
            player,
            kind,
            event: Some(self.event.id),
            round: Some(round),
        };
        self.edit
            .put(self.event.id.and(player).nth(round.into()), Fact::Bye(bye));
    }

    pub(super) fn score(
        &mut self,
        board: Board,
        outcome: Outcome,
        day: Day,
    ) -> Result<(), Message> {
        let planned = Game {
            event: Some(self.event.id),
            round: Some(board.round),
            ..Game::new(
                day,
                board.players.map(|seat| self.id(seat)),
                outcome,
                board.clock,
            )
        };
        let stored = games::find_game(self.context.ledger, board.id)
            .ok()
            .filter(|_| board.game.is_some());
        let game = stored.map_or(planned, |&old| Game {
            outcome,
            played: if old.outcome.is_played() {
                old.played
            } else {
                day
            },
            ..old
        });
        games::check_game(self.context, &game)?;
        let occurrence = stored.filter(|old| old.played == game.played).map_or_else(
            || games::next_occurrence(self.context.club, &game, Some(board.id)),
            |old| old.occurrence,
        );
        if outcome != board.outcome {
            let is_kept =
                outcome != Outcome::Unfinished || self.event.event.schedule == Schedule::Free;
            self.edit.set(
                board.id,
                is_kept.then_some(Fact::Game(Game { occurrence, ..game })),
            );
        }
        Ok(())
    }

    /// The forfeits after their last played game are to be played again.
    pub(super) fn reinstate(&mut self, player: Id, event: &mut Event) -> Result<(), Message> {
        let seat = self.seat(player)?;
        for entrant in event
            .entrants
            .iter_mut()
            .filter(|entrant| self.seat(entrant.player) == Ok(seat))
        {
            entrant.withdrawn = false;
        }
        let own = self
            .rounds
            .boards
            .iter()
            .rev()
            .filter_map(|board| Some((*board, board.players.color_of(seat)?)));
        let lost: Vec<_> = own
            .take_while(|(board, _)| !board.outcome.is_played())
            .filter(|(board, color)| board.outcome.score(*color) == Some(Score::Loss))
            .collect();
        for (board, _) in lost {
            self.score(board, Outcome::Unfinished, self.context.stamp.today)?;
        }
        Ok(())
    }

    /// Their games still to play are lost by forfeit.
    pub(super) fn withdraw(&mut self, player: Id, event: &mut Event) -> Result<(), Message> {
        let seat = self.seat(player)?;
        event.entrants = self.everyone();
        for entrant in event
            .entrants
            .iter_mut()
            .filter(|entrant| self.seat(entrant.player) == Ok(seat))
        {
            entrant.withdrawn = true;
        }
        let withdrawn: Vec<usize> = event
            .entrants
            .iter()
            .filter(|entrant| entrant.withdrawn)
            .flat_map(|entrant| self.seat(entrant.player))
            .collect();
        for (board, color) in self
            .rounds
            .boards
            .clone()
            .into_iter()
            .filter_map(|board| Some((board, board.players.color_of(seat)?)))
        {
            let lost = Outcome::Forfeit(if color == Color::White {
                Score::Loss
            } else {
                Score::Win
            });
            let is_last = self.rounds.boards.iter().all(|later| {
                later.round < board.round
                    || later.players.color_of(seat).is_none()
                    || !later.outcome.is_played()
            });
            match board.outcome {
                Outcome::Unfinished => self.score(board, lost, self.context.stamp.today)?,
                // A point that was waiting for them from an earlier withdrawal.
                won if won == lost.reversed()
                    && is_last
                    && withdrawn.contains(&board.players[color.other()]) =>
                {
                    self.score(board, Outcome::DoubleForfeit, self.context.stamp.today)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
