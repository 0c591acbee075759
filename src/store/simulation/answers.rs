//! Answering questions truthfully, and what each answer is meant to do to the games.

use super::model::{Changes, Intent, Real};
use super::promises::Promise;
use super::shown::{Shown, counts};
use super::world::{TabAt, World};
use super::{Verified, expect};
use crate::club::merge_issues::MergeIssue;
use crate::club::{Fact, Id};
use crate::command::{Command, MergeAnswer};
use crate::query::organiser::questions;

impl Shown {
    /// The game or adjustment that this version of a record makes count.
    fn counted_in(&self, version: Option<&Fact>) -> Option<Real> {
        match version? {
            Fact::Game(game) if counts(game) => Some(self.real(game)),
            Fact::Report(report) if report.is_upheld() => Some(self.real(&report.game)),
            Fact::Adjustment(given) => Some(Real::Adjustment(given.points)),
            _ => None,
        }
    }

    /// The game that a record holds if it is kept, also while its removal by someone else stands.
    fn counted_if_kept(&self, record: Id) -> Option<Real> {
        let mut versions = self.ledger.versions(record).into_iter();
        self.counted_in(versions.find_map(|(_, fact)| fact))
    }

    /// The organiser knows which games, adjustments and people are really the same.
    fn are_two(&self, issue: MergeIssue) -> bool {
        match issue {
            MergeIssue::SameGame(one, other) | MergeIssue::SameAdjustment(one, other) => {
                self.reals_in(one)[0] != self.reals_in(other)[0]
            }
            MergeIssue::SamePlayer(one, other) => self.people[&one] != self.people[&other],
            _ => false,
        }
    }
}

/// The games that an answer is to leave standing, and those of which it may remove a copy.
fn kept_and_dropped(shown: &Shown, answer: MergeAnswer) -> (Vec<Real>, Vec<Real>) {
    match answer {
        MergeAnswer::KeepOne { kept, dropped } => (
            Vec::from_iter(shown.counted_if_kept(kept)),
            shown.reals_in(dropped),
        ),
        MergeAnswer::Distinct(one, other) => {
            let both = [one, other].map(|record| shown.counted_if_kept(record));
            (both.into_iter().flatten().collect(), Vec::new())
        }
        MergeAnswer::Prefer { record, batch } => {
            let chosen = shown
                .ledger
                .batch(batch)
                .unwrap()
                .change_to(record)
                .unwrap();
            let kept = Vec::from_iter(shown.counted_in(chosen.fact.as_ref()));
            let versions = shown.ledger.versions(record).into_iter();
            let mut dropped: Vec<Real> = versions
                .filter_map(|(_, fact)| shown.counted_in(fact))
                .collect();
            dropped.retain(|game| !kept.contains(game));
            (kept, dropped)
        }
        MergeAnswer::Discard(record) => (Vec::new(), shown.reals_in(record)),
        MergeAnswer::DiscardGamesOf(event) => (Vec::new(), shown.games_of_event(event)),
        _ => Default::default(),
    }
}

impl World {
    pub fn answer_question(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let questions = questions::questions(self.view(at));
        let Some((&issue, question)) = self.pick(shown.questions.iter().zip(questions)) else {
            return Ok(());
        };
        self.say(|| format!("{at:?} is asked {issue:?}"));
        let says_two = |answer: &MergeAnswer| matches!(answer, MergeAnswer::Distinct(..));
        let mut answers: Vec<_> = question
            .choices
            .iter()
            .map(|choice| choice.answer)
            .collect();
        let must_say_two = shown.are_two(issue) && answers.iter().any(says_two);
        answers.retain(|answer| says_two(answer) == must_say_two);
        expect(!answers.is_empty(), Promise::AQuestionHasAnAnswer, || {
            format!("{issue:?}")
        })?;
        let answer = self.pick(answers).unwrap();

        let (kept, dropped) = kept_and_dropped(&shown, answer);
        let intent = Intent::allowing(Changes {
            added: kept.clone(),
            rescored: kept.clone(),
            removed: dropped.clone(),
        });
        let sent = self.send_meaning(at, Command::Decide(answer), &intent)?;
        expect(
            sent.is_changed(),
            Promise::AnAnswerThatIsOfferedIsTaken,
            || format!("{answer:?} {:?}", sent.answer),
        )?;
        let act = self.last_act();
        // Dropping a copy is no reason for the game itself to be gone. Choosing a version without
        // the game is one, also if that version was standing already.
        act.given_up = dropped;
        act.given_up.retain(|game| !kept.contains(game));
        act.entered = kept;
        act.entered.retain(|&game| sent.after.has(game));
        match answer {
            MergeAnswer::Part(record) => act.said_to_be_two.push(shown.people[&record]),
            MergeAnswer::Prefer { record, .. } => self.note_chosen_setting(record, &sent),
            MergeAnswer::KeepOne { kept, .. } => expect(
                sent.after.ledger.get(kept).is_some(),
                Promise::WhatAnAnswerKeepsIsThere,
                || format!("{answer:?}"),
            )?,
            _ => {}
        }
        Ok(())
    }
}
