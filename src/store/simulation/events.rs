//! Starting events, and every ruling in them.

use super::model::{EVENT_CLOCK, Intent, Real};
use super::promises::Promise;
use super::world::{TabAt, World};
use super::{Verified, expect_unless, people};
use crate::chess::{ByColor, ByeKind, Day};
use crate::club::event::Rounds;
use crate::club::fact::{Event, Schedule};
use crate::command::events::{EventSetting, NewEvent, Ruling, Seeding};
use crate::command::{Command, Who};
use crate::tournament::{RoundPairing, System, dutch};

impl World {
    pub fn start_event(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let (system, schedule) = match self.random.bool() {
            true => (System::League, Schedule::Berger { double: false }),
            false => (System::Swiss, Schedule::Free),
        };
        let name = format!("Event {}", self.random.u32(..));
        let mut event = Event {
            schedule,
            clock: Some(EVENT_CLOCK),
            ..Event::new(name, system)
        };
        if system == System::Swiss && self.one_in(3) {
            event.regulations.keizer = Some(Default::default());
        }
        let first = self.any_person();
        let players = if self.one_in(4) {
            // "All" ticks every record on the list.
            shown
                .living()
                .map(|member| Who::Member(member.id))
                .collect()
        } else {
            let people = first..first + 4;
            people
                .map(|person| self.who(&shown, person % people::COUNT))
                .collect()
        };
        let new = NewEvent {
            id: self.new_id(),
            event,
            players,
            seeding: Seeding::ClubRating,
        };
        self.send(at, Command::StartEvent(Box::new(new))).map(drop)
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
        let chosen = self.pick(&rounds.boards);
        let board = chosen.map(|board| board.id);
        let real = chosen.map(|board| {
            let players = board
                .players
                .map(|seat| shown.club.member(rounds.field[seat]).id);
            Real::InRound {
                event: event.id,
                round: board.round,
                people: shown.two_people(players.both()),
            }
        });
        let person = self.any_person();
        let tournament = rounds.unrated_tournament(&shown.club, event);
        let last = tournament.last_paired_round();
        let by_id =
            |pairing: RoundPairing| pairing.map(|seat| shown.club.member(rounds.field[seat]).id);
        let next = dutch::pair(
            &tournament,
            last + 1,
            &tournament.unpaired_in(last + 1),
            &|_| {},
        );
        let change = |setting| Ruling::Change(vec![setting]);
        let ruling = match (self.random.u8(..28), board) {
            (20..=22, _) if next.is_ok() => Ruling::PairRound(last + 1, by_id(next.unwrap())),
            (23, _) => {
                let swap = |player| match player {
                    _ if player == one => other,
                    _ if player == other => one,
                    _ => player,
                };
                Ruling::Rearrange(last, by_id(rounds.pairing_of(last)).map(swap))
            }
            (24, _) => Ruling::TakeBack(last),
            (25, _) => Ruling::MarkRestAbsent(round),
            (26, _) => change(EventSetting::Rounds(round)),
            (27, _) if self.random.bool() => change(EventSetting::KeepApart([one, other])),
            (27, _) => change(EventSetting::HalfGamesRule(self.random.bool())),
            (0..=7, Some(board)) => Ruling::Score(board, self.any_result(), self.today),
            (8, Some(board)) => Ruling::Unpair(board),
            (9, _) => Ruling::GiveBye(round, one, ByeKind::Half),
            (10, _) => Ruling::EnterLate(self.who(&shown, person), round),
            (11, _) => Ruling::Withdraw(one),
            (12, _) => Ruling::Reinstate(one),
            (13, _) if event.event.open => Ruling::Close,
            (13 | 14, _) => Ruling::Reopen,
            (15, _) => Ruling::Delete,
            (16, _) => Ruling::Level(vec![one], self.random.bool()),
            _ => Ruling::Pair(round, ByColor::new(one, other)),
        };
        let intent = match (&ruling, real) {
            (Ruling::Score(..), Some(real)) => Intent::score(real),
            (Ruling::Unpair(_), Some(real)) => Intent::remove(vec![real]),
            (Ruling::Delete, _) => Intent::remove(shown.games_of_event(event.id)),
            _ => Intent::default(),
        };
        let sent = self.send_meaning(
            at,
            Command::RunEvent {
                event: event.id,
                ruling: ruling.clone(),
            },
            &intent,
        )?;
        let (Ruling::Score(_, outcome, _), Some(real)) = (ruling, real) else {
            return Ok(());
        };
        let is_there = sent.after.results(real).contains(&outcome);
        expect_unless(
            sent.answer.is_err(),
            is_there,
            Promise::AGameThatIsNotRefusedIsThere,
            || format!("{:?}", sent.answer),
        )
    }
}
