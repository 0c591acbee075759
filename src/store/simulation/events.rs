//! Starting events, and every ruling in them.

use super::model::{EVENT_CLOCK, Intent, Real};
use super::people::{self, LABELS};
use super::promises::Promise;
use super::shown::Shown;
use super::world::{TabAt, World};
use super::{Verified, expect_unless};
use crate::chess::{ByColor, ByeKind, Day};
use crate::club::event::Rounds;
use crate::club::fact::{Event, Schedule, Teams};
use crate::club::{Club, ClubEvent, Group, Id};
use crate::command::events::sections::{Admission, NewSection};
use crate::command::events::{EventSetting, NewEvent, Ruling, Seeding};
use crate::command::{Command, Who};
use crate::tournament::cup::Cup;
use crate::tournament::match_play::MatchStage;
use crate::tournament::{RoundPairing, System, dutch};

/// The next round's number, and its pairing if it has one.
fn next_pairing(
    club: &Club,
    event: &ClubEvent,
    rounds: &Rounds,
) -> Option<(u16, RoundPairing<Id>)> {
    let tournament = rounds.unrated_tournament(club, event);
    let round = tournament.last_paired_round() + 1;
    let pairing = dutch::pair(&tournament, round, &tournament.unpaired_in(round), &|_| {}).ok()?;
    Some((
        round,
        pairing.map(|seat| club.member(rounds.field[seat]).id),
    ))
}

impl World {
    pub fn start_event(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let (system, schedule) = match self.random.u8(..5) {
            0 | 1 => (System::League, Schedule::Berger { double: false }),
            2 | 3 => (System::Swiss, Schedule::Free),
            // The model knows a game by its round and its players, so a tie has only one.
            _ => (
                System::Cup,
                Schedule::Cup(Cup {
                    stages: vec![MatchStage::plain(1, 1, Some(EVENT_CLOCK))],
                    third_place: self.random.bool(),
                    withdrawals: Vec::new(),
                }),
            ),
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
        let has_sections = event.regulations.keizer.is_none() && self.one_in(3);
        if system == System::Swiss && event.regulations.keizer.is_none() && self.one_in(3) {
            event.regulations.rounds = Some(3);
            event.regulations.baku = true;
        }
        let first = self.any_person();
        let players = if has_sections || self.one_in(4) {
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
        let section = |name: &str, takes| NewSection {
            name: name.into(),
            takes,
        };
        let command = match has_sections {
            true => Command::StartSections {
                event: Box::new(new),
                sections: vec![
                    section("North", Admission::Group(Group::Label(LABELS[0].into()))),
                    section("Others", Admission::Everyone),
                ],
            },
            false => Command::StartEvent(Box::new(new)),
        };
        self.send(at, command).map(drop)
    }

    /// Pairs every section of a tournament that is ready, as one change.
    fn pair_sections(&mut self, at: TabAt, shown: &Shown, event: &ClubEvent) -> Verified {
        let pairing = |section: &ClubEvent| {
            let rounds = Rounds::of(&shown.club, section, Day::LAST);
            let (round, pairing) = next_pairing(&shown.club, section, &rounds)?;
            Some((section.id, Ruling::PairRound(round, pairing)))
        };
        let rulings = shown
            .club
            .sections_with(event)
            .into_iter()
            .filter_map(pairing);
        self.send(at, Command::RunEvents(rulings.collect()))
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
        let next = next_pairing(&shown.club, event, &rounds);
        let sections: Vec<Id> = shown
            .club
            .sections_with(event)
            .iter()
            .map(|own| own.id)
            .collect();
        let labels = || LABELS.map(String::from).into();
        let change = |setting| Ruling::Change(vec![setting]);
        let ruling = match (self.random.u8(..33), board) {
            (28 | 29, _) if sections.len() > 1 => {
                Ruling::MoveTo(one, sections[self.random.usize(..sections.len())])
            }
            (30, _) => return self.pair_sections(at, &shown, event),
            (31, _) if self.random.bool() => change(EventSetting::KeepLabelsApart(labels(), round)),
            (31, _) => change(EventSetting::RelaxIn(last + 1)),
            (32, _) if self.random.bool() => change(EventSetting::Teams(Some(Teams {
                labels: labels(),
                best: 2,
            }))),
            (32, _) => change(EventSetting::ChiefArbiter(format!("Arbiter {round}"))),
            (20..=22, _) if next.is_some() => Ruling::PairRound(last + 1, next.unwrap().1),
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
        let mut intent = match (&ruling, real) {
            (Ruling::Score(..), Some(real)) => Intent::score(real),
            (Ruling::Unpair(_), Some(real)) => Intent::remove(vec![real]),
            (Ruling::Delete, _) => Intent::remove(shown.games_of_event(event.id)),
            _ => Intent::default(),
        };
        let mut command = Command::RunEvent {
            event: event.id,
            ruling: ruling.clone(),
        };
        if event.event.system == System::Cup && self.random.bool() {
            command.undo_later_ties();
            let first_undone = chosen
                .filter(|_| matches!(ruling, Ruling::Score(..)))
                .map_or(0, |board| board.round + 1);
            let mut later = shown.games_of_event(event.id);
            later.retain(
                |game| matches!(*game, Real::InRound { round, .. } if round >= first_undone),
            );
            intent.allowed.removed.extend(later);
        }
        let sent = self.send_meaning(at, command, &intent)?;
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
