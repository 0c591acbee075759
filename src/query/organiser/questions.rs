//! What is waiting for a decision after a merge, as questions with their answers.

use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::club::fact::Charge;
use crate::club::invariants::Violation;
use crate::club::merge_issues::{self, MergeIssue};
use crate::club::{Batch, Fact, Id, Stamp};
use crate::command::{MergeAnswer, violations};
use crate::i18n::Message;

/// Settling these brings the next.
const MOST_QUESTIONS: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetQuestions(pub Id);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct MergeQuestion {
    pub text: Message,
    pub choices: Vec<Choice>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Choice {
    pub details: Vec<Message>,
    pub label: Message,
    pub answer: MergeAnswer,
}

fn choice(label: Message, answer: MergeAnswer) -> Choice {
    Choice {
        details: Vec::new(),
        label,
        answer,
    }
}

impl<'a> OrganiserView<'a> {
    pub fn questions(self) -> Vec<MergeQuestion> {
        let question = |issue| match issue {
            MergeIssue::Conflict(record) => self.conflict(record),
            MergeIssue::SameGame(first, second) => self.same_game(first, second),
            MergeIssue::SamePlayer(first, second) => self.same_player(first, second),
            MergeIssue::Broken(violation) => self.violation(violation),
        };
        merge_issues::of(self.ledger, self.club)
            .into_iter()
            .take(MOST_QUESTIONS)
            .map(question)
            .collect()
    }

    /// What the record holds, also when another volunteer's removal of it stands for now.
    fn content(self, record: Id) -> Option<&'a Fact> {
        self.ledger
            .versions(record)
            .into_iter()
            .find_map(|(_, fact)| fact)
            .or_else(|| self.ledger.last_known(record))
    }

    fn summary(self, record: Id) -> Message {
        self.content(record)
            .and_then(|fact| self.describe(fact).into_iter().next())
            .unwrap_or(msg!("record-gone"))
    }

    /// One choice for each of two records or, if they read the same, a single one.
    fn keep_one(self, first: Id, second: Id) -> Vec<Choice> {
        let details = |record| {
            self.content(record)
                .map_or(Vec::new(), |fact| self.describe(fact))
        };
        let is_in_event =
            |record| matches!(self.content(record), Some(Fact::Game(game)) if game.event.is_some());
        if details(first) == details(second) {
            let (kept, dropped) = if is_in_event(second) && !is_in_event(first) {
                (second, first)
            } else {
                (first, second)
            };
            return vec![choice(
                msg!("question-one-game"),
                MergeAnswer::KeepOne { kept, dropped },
            )];
        }
        let only = |kept, dropped| Choice {
            details: details(kept)
                .into_iter()
                .skip(1)
                .filter(|detail| !details(dropped).contains(detail))
                .collect(),
            label: msg!("question-only-game", game = self.summary(kept)),
            answer: MergeAnswer::KeepOne { kept, dropped },
        };
        vec![only(first, second), only(second, first)]
    }

    fn same_game(self, first: Id, second: Id) -> MergeQuestion {
        let mut choices = self.keep_one(first, second);
        let round = |record| {
            if let Some(Fact::Game(game)) = self.content(record) {
                game.event.zip(game.round)
            } else {
                None
            }
        };
        if round(first).is_none() || round(first) != round(second) {
            choices.push(choice(
                msg!("question-two-games"),
                MergeAnswer::Distinct(first, second),
            ));
        }
        let text = match self.ledger.is_in_conflict(first) || self.ledger.is_in_conflict(second) {
            true => msg!("question-same-game-again", game = self.summary(first)),
            false => msg!("question-same-game", game = self.summary(first)),
        };
        MergeQuestion { text, choices }
    }

    /// Of two spellings, the user chooses the one that stays.
    fn same_player(self, first: Id, second: Id) -> MergeQuestion {
        let join =
            |label, kept, duplicate| choice(label, MergeAnswer::SamePerson { duplicate, kept });
        let spelt = |kept, duplicate| {
            join(
                msg!("question-one-person-named", name = self.summary(kept)),
                kept,
                duplicate,
            )
        };
        let mut choices = match self.summary(first) == self.summary(second) {
            true => vec![join(msg!("question-one-person"), first, second)],
            false => vec![spelt(first, second), spelt(second, first)],
        };
        choices.push(choice(
            msg!("question-two-people"),
            MergeAnswer::Distinct(first, second),
        ));
        MergeQuestion {
            text: msg!(
                "question-same-name",
                one = self.name_ever(first),
                other = self.name_ever(second)
            ),
            choices,
        }
    }

    /// A choice for each record that is joined to the player's.
    fn partings(self, player: Id) -> impl Iterator<Item = Choice> {
        let duplicates = self
            .club
            .member_with(player)
            .into_iter()
            .flat_map(|member| &member.duplicates);
        duplicates.map(move |&record| {
            choice(
                msg!("merge-part", name = self.summary(record)),
                MergeAnswer::Part(record),
            )
        })
    }

    fn violation(self, violation: Violation) -> MergeQuestion {
        let (text, choices) = match violation {
            Violation::MissingPlayer(record) => (
                msg!("question-missing-player", name = self.name_ever(record)),
                vec![choice(
                    msg!("question-keep-player"),
                    MergeAnswer::Restore(record),
                )],
            ),
            Violation::MissingEvent(event) => {
                let restore = self
                    .content(event)
                    .map(|_| choice(msg!("question-restore-event"), MergeAnswer::Restore(event)));
                let discard = choice(
                    msg!("question-discard-games"),
                    MergeAnswer::DiscardGamesOf(event),
                );
                (
                    msg!("question-missing-event", event = self.summary(event)),
                    restore.into_iter().chain([discard]).collect(),
                )
            }
            Violation::SelfPlay(record) => {
                let player = if let Some(Fact::Game(game)) = self.ledger.get(record) {
                    Some(game.players.white)
                } else {
                    None
                };
                let discard = choice(msg!("question-discard-game"), MergeAnswer::Discard(record));
                let partings = player.into_iter().flat_map(|player| self.partings(player));
                (
                    msg!("question-self-play", game = self.summary(record)),
                    partings.chain([discard]).collect(),
                )
            }
            Violation::SameNumber(one, other) => {
                let (first, second) = self.ledger.in_entry_order(one, other);
                let renumber = |record| {
                    choice(
                        msg!("question-renumber", name = self.summary(record)),
                        MergeAnswer::Renumber(record),
                    )
                };
                let number = self
                    .ledger
                    .player(one)
                    .and_then(|player| player.number)
                    .map(|number| self.club.with_prefix(number));
                let (one, other) = (self.summary(first), self.summary(second));
                let text = msg!(
                    "question-same-number",
                    number = number.unwrap_or_default(),
                    one = one,
                    other = other
                );
                (text, vec![renumber(second), renumber(first)])
            }
            Violation::DoubleBooked(one, other) => {
                let (first, second) = self.ledger.in_entry_order(one, other);
                let text = match violations::double_booking(self.ledger, self.club, [one, other]) {
                    Some((name, round)) => {
                        msg!("question-double-booked", name = name, round = round)
                    }
                    None => self.summary(first),
                };
                (text, self.keep_one(first, second))
            }
            Violation::EnteredTwice {
                event,
                entrants: [player, _],
            } => (
                msg!(
                    "question-entered-twice",
                    name = self.name_ever(player),
                    event = self.summary(event)
                ),
                self.partings(player).collect(),
            ),
            Violation::StrandedSetting(record) => (
                msg!("question-stranded-setting", change = self.summary(record)),
                vec![choice(msg!("rules-drop"), MergeAnswer::Discard(record))],
            ),
            Violation::ChargeWithoutDispute(report) => (
                msg!("question-charge-alone", game = self.summary(report)),
                vec![choice(
                    msg!("question-discard-charge"),
                    MergeAnswer::Discard(Charge::record(report)),
                )],
            ),
        };
        MergeQuestion { text, choices }
    }

    /// Each version shows only what the others do not say.
    fn conflict(self, record: Id) -> MergeQuestion {
        let versions = self.ledger.versions(record);
        let said: Vec<Vec<Message>> = versions
            .iter()
            .map(|(_, fact)| {
                fact.map_or(vec![msg!("question-removed")], |fact| self.describe(fact))
            })
            .collect();
        let prefer = |((batch, _), details): (&(&Batch, _), &Vec<Message>)| {
            let differing = details
                .iter()
                .filter(|detail| !said.iter().all(|other| other.contains(detail)))
                .cloned();
            let details = [msg!("question-version-of", day = batch.day)]
                .into_iter()
                .chain(differing)
                .collect();
            Choice {
                details,
                label: msg!("question-keep-this"),
                answer: MergeAnswer::Prefer {
                    record,
                    batch: batch.id,
                },
            }
        };
        let both = self
            .context(Stamp {
                id: record,
                today: self.rated_club.today,
            })
            .combined(record);
        let both = both.map(|_| choice(msg!("question-keep-both"), MergeAnswer::Combine(record)));
        MergeQuestion {
            text: msg!("question-conflict", subject = self.summary(record)),
            choices: both
                .into_iter()
                .chain(versions.iter().zip(&said).map(prefer))
                .collect(),
        }
    }
}
