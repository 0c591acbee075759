//! Starting events, and every ruling in them.

use super::model::{EVENT_CLOCK, RealGame};
use super::world::{About, TabAt, World};
use super::{Verified, expect, people};
use crate::chess::{ByColor, ByeKind, Day};
use crate::club::event::Rounds;
use crate::club::fact::{Event, Schedule};
use crate::command::Command;
use crate::command::events::{NewEvent, Ruling, Seeding};
use crate::tournament::System;

impl World {
    pub fn start_event(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let (system, schedule) = match self.random.bool() {
            true => (System::League, Schedule::Berger { double: false }),
            false => (System::Swiss, Schedule::Free),
        };
        let name = format!("Event {}", self.random.u32(..));
        let event = Event {
            schedule,
            clock: Some(EVENT_CLOCK),
            ..Event::new(name, system)
        };
        let first = self.any_person();
        let players = (first..first + 4)
            .map(|person| self.who(&shown, person % people::COUNT))
            .collect();
        let new = NewEvent {
            id: self.new_id(),
            event,
            players,
            seeding: Seeding::ClubRating,
        };
        self.send(at, Command::StartEvent(Box::new(new)), About::NoGame)
            .map(drop)
    }

    pub fn run_event(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let Some(event) = self.pick(&shown.club.events) else {
            return self.start_event(at);
        };
        let rounds = Rounds::of(&shown.club, event, Day::LAST);
        let mut field: Vec<_> = rounds
            .field
            .iter()
            .map(|&member| shown.club.member(member).id)
            .collect();
        self.random.shuffle(&mut field);
        let (&[one, other, ..], round) = (&field[..], self.random.u16(1..3)) else {
            return Ok(());
        };
        let (board, person) = (
            self.pick(&rounds.boards).map(|board| board.id),
            self.any_person(),
        );
        let ruling = match (self.random.u8(..20), board) {
            (0..=7, Some(board)) => Ruling::Score(board, self.any_result(), self.today),
            (8, Some(board)) => Ruling::Unpair(board),
            (9, _) => Ruling::GiveBye(round, one, ByeKind::Half),
            (10, _) => Ruling::EnterLate(self.who(&shown, person), round),
            (11, _) => Ruling::Withdraw(one),
            (12, _) => Ruling::Reinstate(one),
            (13, _) if event.event.open => Ruling::Close,
            (13 | 14, _) => Ruling::Reopen,
            (15, _) => Ruling::Delete,
            (16, _) => Ruling::Level(one, self.random.bool()),
            _ => Ruling::Pair(round, ByColor::new(one, other)),
        };
        let about = match ruling {
            Ruling::Score(board, ..) | Ruling::Unpair(board) => About::Game(RealGame::Board(board)),
            Ruling::Delete => About::AnyGame,
            _ => About::NoGame,
        };
        let sent = self.send(
            at,
            Command::RunEvent {
                event: event.id,
                ruling: ruling.clone(),
            },
            about,
        )?;
        let Ruling::Score(board, outcome, _) = ruling else {
            return Ok(());
        };
        let is_there = sent
            .after
            .copies(RealGame::Board(board))
            .any(|game| game.outcome == outcome);
        expect(
            sent.answer.is_err() || is_there,
            "a game that is not refused is there",
            || format!("{:?}", sent.answer),
        )
    }
}
