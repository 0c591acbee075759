//! What every command is checked against, and the look-ups that several of them share.

use super::ensure;
use crate::chess::{Clock, Day};
use crate::club::fact::{Note, Topic};
use crate::club::{Club, Edit, Fact, Id, Ledger, Member, RuleSet, Stamp};
use crate::i18n::Message;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub ledger: &'a Ledger,
    pub club: &'a Club,
    pub stamp: Stamp,
}

impl<'a> Context<'a> {
    pub(super) fn rules(self) -> &'a RuleSet {
        self.club.rules.on(self.stamp.today)
    }

    pub(super) fn member(self, id: Id) -> Result<&'a Member, Message> {
        self.club
            .member_with(id)
            .filter(|member| !member.erased)
            .ok_or(msg!("player-not-found"))
    }

    pub(super) fn note_text(self, topic: Topic, about: Id) -> &'a str {
        if let Some(Fact::Note(note)) = self.ledger.get(topic.record(about)) {
            &note.text
        } else {
            ""
        }
    }

    /// Empty text writes nothing. The note is destroyed with any of `people` who is erased later.
    pub(super) fn note(self, edit: &mut Edit, topic: Topic, about: Id, people: &[Id], text: &str) {
        let people = people
            .iter()
            .copied()
            .filter(|&person| self.member(person).is_ok())
            .collect();
        if !text.trim().is_empty() {
            let text = text.trim().into();
            let note = Note { people, text };
            edit.put(topic.record(about), Fact::Note(Box::new(note)));
        }
    }

    pub(super) fn not_in_future(self, day: Day) -> Result<(), Message> {
        ensure(day <= self.stamp.today, msg!("date-future", day = day))
    }

    /// For games that are still to be played, under today's rules.
    pub(super) fn check_clock(self, clock: Option<Clock>) -> Result<(), Message> {
        let is_missing = clock.is_none() && self.rules().needs_clock;
        ensure(!is_missing, msg!("clock-required"))
    }
}
