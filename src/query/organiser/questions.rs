//! What is waiting for a decision after a merge, as questions with their answers.

use serde::{Deserialize, Serialize};

use super::{OrganiserView, describe};
use crate::club::fact::{Charge, EarlierGames, Game, Topic};
use crate::club::gate::violations;
use crate::club::identity::{self, Evidence};
use crate::club::invariants::Violation;
use crate::club::merge_issues::{self, MergeIssue};
use crate::club::typed_list::awaiting_answer;
use crate::club::{Action, Batch, Fact, Id, Ledger};
use crate::command::{MergeAnswer, combined};
use crate::i18n::{Label, Message};

/// Settling these brings the next.
const MOST_QUESTIONS: usize = 20;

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

impl MergeAnswer {
    /// The answer as a button with this label.
    fn called(self, label: Message) -> Choice {
        Choice {
            details: Vec::new(),
            label,
            answer: self,
        }
    }
}

pub fn questions(view: OrganiserView) -> Vec<MergeQuestion> {
    let doubts = identity::people::in_doubt(view.ledger, view.club);
    let is_sent_by_player = |pair: (Id, Id)| {
        let doubt = doubts
            .iter()
            .find(|doubt| (doubt.first, doubt.second) == pair);
        doubt.is_some_and(|doubt| doubt.evidence == Evidence::SentByPlayer)
    };
    let question = |issue| match issue {
        MergeIssue::Conflict(record) => conflict_question(view, record),
        MergeIssue::SameGame(first, second) => same_game(view, first, second),
        MergeIssue::SameAdjustment(first, second) => same_adjustment(view, first, second),
        MergeIssue::SamePlayer(first, second) if is_sent_by_player((first, second)) => {
            same_as_sent(view, first, second)
        }
        MergeIssue::SamePlayer(first, second) => same_player(view, first, second),
        MergeIssue::JoinedAndDistinct(answer) => same_player_again(view, answer),
        MergeIssue::Broken(violation) => violation_question(view, violation),
    };
    merge_issues::of(view.ledger, view.club)
        .into_iter()
        .take(MOST_QUESTIONS)
        .map(question)
        .collect()
}

pub fn list_questions(view: OrganiserView) -> Vec<MergeQuestion> {
    awaiting_answer(view.ledger, view.club)
        .into_iter()
        .take(MOST_QUESTIONS)
        .map(|day| violation_question(view, Violation::UnansweredList(day)))
        .collect()
}

/// What the record holds, also when another volunteer's removal of it stands for now.
fn content_of(ledger: &Ledger, record: Id) -> Option<&Fact> {
    ledger
        .versions(record)
        .into_iter()
        .find_map(|(_, fact)| fact)
        .or_else(|| ledger.last_known(record))
}

fn game_in(view: OrganiserView<'_>, record: Id) -> Option<&Game> {
    content_of(view.ledger, record)?.game()
}

fn summary_of(view: OrganiserView, record: Id) -> Message {
    content_of(view.ledger, record)
        .and_then(|fact| describe::describe(view, fact).into_iter().next())
        .unwrap_or(msg!("record-gone"))
}

/// One choice for each of two records or, if they read the same, a single one.
fn keep_one(view: OrganiserView, first: Id, second: Id) -> Vec<Choice> {
    let details = |record| {
        content_of(view.ledger, record).map_or(Vec::new(), |fact| describe::describe(view, fact))
    };
    let is_in_event = |record| game_in(view, record).is_some_and(|game| game.event.is_some());
    if details(first) == details(second) {
        let (kept, dropped) = if is_in_event(second) && !is_in_event(first) {
            (second, first)
        } else {
            (first, second)
        };
        return vec![MergeAnswer::KeepOne { kept, dropped }.called(msg!("question-one-game"))];
    }
    let has_clock = |record| game_in(view, record).is_some_and(|game| game.clock.is_some());
    let only = |kept, dropped| Choice {
        details: details(kept)
            .into_iter()
            .skip(1)
            .filter(|detail| !details(dropped).contains(detail))
            .chain((has_clock(dropped) && !has_clock(kept)).then_some(msg!("question-no-clock")))
            .collect(),
        label: msg!("question-only-game", game = summary_of(view, kept)),
        answer: MergeAnswer::KeepOne { kept, dropped },
    };
    vec![only(first, second), only(second, first)]
}

fn same_game(view: OrganiserView, first: Id, second: Id) -> MergeQuestion {
    let mut choices = keep_one(view, first, second);
    let round = |record| game_in(view, record).and_then(|game| game.event.zip(game.round));
    // Only a file can give a player two games in one round.
    let is_imported = |record| view.ledger.began_with(record, Action::Import);
    let share_a_round = round(first).is_some() && round(first) == round(second);
    if !share_a_round || (is_imported(first) && is_imported(second)) {
        choices.push(MergeAnswer::Distinct(first, second).called(msg!("question-two-games")));
    }
    let text = match view.ledger.is_in_conflict(first) || view.ledger.is_in_conflict(second) {
        true => msg!("question-same-game-again", game = summary_of(view, first)),
        false => msg!("question-same-game", game = summary_of(view, first)),
    };
    MergeQuestion { text, choices }
}

/// Each is shown with its day and its reason, which may be all that they differ in.
fn same_adjustment(view: OrganiserView, first: Id, second: Id) -> MergeQuestion {
    let only = |kept, dropped| {
        let mut details = Vec::new();
        if let Some(Fact::Adjustment(adjustment)) = content_of(view.ledger, kept) {
            details.push(msg!(
                "labelled",
                label = msg!("date"),
                text = adjustment.day
            ));
        }
        let reason = view.note(Topic::Reason, kept);
        if !reason.is_empty() {
            details.push(Message::verbatim(reason));
        }
        Choice {
            details,
            label: msg!(
                "question-only-adjustment",
                adjustment = summary_of(view, kept)
            ),
            answer: MergeAnswer::KeepOne { kept, dropped },
        }
    };
    let mut choices = vec![only(first, second), only(second, first)];
    choices.dedup_by(|one, other| one.label == other.label && one.details == other.details);
    choices.push(MergeAnswer::Distinct(first, second).called(msg!("question-two-adjustments")));
    let text = msg!(
        "question-same-adjustment",
        adjustment = summary_of(view, first)
    );
    MergeQuestion { text, choices }
}

/// Anyone can write a link, so the record that the club had is the one that stays.
fn same_as_sent(view: OrganiserView, kept: Id, duplicate: Id) -> MergeQuestion {
    MergeQuestion {
        text: msg!(
            "question-same-as-sent",
            one = describe::name_ever(view, kept),
            other = describe::name_ever(view, duplicate)
        ),
        choices: vec![
            MergeAnswer::SamePerson { duplicate, kept }.called(msg!("question-one-person")),
            MergeAnswer::Distinct(kept, duplicate).called(msg!("question-two-people")),
        ],
    }
}

/// Asks whether two records are one player. The user chooses the spelling that stays.
fn same_player(view: OrganiserView, first: Id, second: Id) -> MergeQuestion {
    let join = |label, kept, duplicate| MergeAnswer::SamePerson { duplicate, kept }.called(label);
    let spelt = |kept, duplicate| {
        join(
            msg!("question-one-person-named", name = summary_of(view, kept)),
            kept,
            duplicate,
        )
    };
    let mut choices = match summary_of(view, first) == summary_of(view, second) {
        true => vec![join(msg!("question-one-person"), first, second)],
        false => vec![spelt(first, second), spelt(second, first)],
    };
    choices.push(MergeAnswer::Distinct(first, second).called(msg!("question-two-people")));
    MergeQuestion {
        text: msg!(
            "question-same-name",
            one = describe::name_ever(view, first),
            other = describe::name_ever(view, second)
        ),
        choices,
    }
}

fn same_player_again(view: OrganiserView, answer: Id) -> MergeQuestion {
    let Some(&Fact::Distinct { one, other }) = view.ledger.get(answer) else {
        unreachable!("the issue names an answer that stands");
    };
    let mut choices = vec![MergeAnswer::Discard(answer).called(msg!("question-one-person"))];
    choices.extend(partings(view, one));
    MergeQuestion {
        text: msg!(
            "question-same-name-again",
            one = summary_of(view, one),
            other = summary_of(view, other)
        ),
        choices,
    }
}

/// A choice for each record that is joined to the player's.
fn partings(view: OrganiserView, player: Id) -> impl Iterator<Item = Choice> {
    let duplicates = view
        .club
        .member_with(player)
        .into_iter()
        .flat_map(|member| &member.duplicates);
    duplicates.map(move |&record| {
        MergeAnswer::Part(record).called(msg!("merge-part", name = summary_of(view, record)))
    })
}

fn violation_question(view: OrganiserView, violation: Violation) -> MergeQuestion {
    let (text, choices) = match violation {
        Violation::MissingPlayer(record) => (
            msg!(
                "question-missing-player",
                name = describe::name_ever(view, record)
            ),
            vec![MergeAnswer::Restore(record).called(msg!("question-keep-player"))],
        ),
        Violation::MissingEvent(event) => {
            let restore = content_of(view.ledger, event)
                .map(|_| MergeAnswer::Restore(event).called(msg!("question-restore-event")));
            let discard = MergeAnswer::DiscardGamesOf(event).called(msg!("question-discard-games"));
            (
                msg!("question-missing-event", event = summary_of(view, event)),
                restore.into_iter().chain([discard]).collect(),
            )
        }
        Violation::SelfPlay(record) => {
            let player = game_in(view, record).map(|game| game.players.white);
            let discard = MergeAnswer::Discard(record).called(msg!("question-discard-game"));
            let partings = player.into_iter().flat_map(|player| partings(view, player));
            (
                msg!("question-self-play", game = summary_of(view, record)),
                partings.chain([discard]).collect(),
            )
        }
        Violation::SameNumber(one, other) => {
            let (first, second) = view.ledger.in_entry_order(one, other);
            let renumber = |record| {
                MergeAnswer::Renumber(record)
                    .called(msg!("question-renumber", name = summary_of(view, record)))
            };
            let number = view
                .ledger
                .player(one)
                .and_then(|player| player.number)
                .map(|number| view.club.with_prefix(number));
            let one = summary_of(view, first);
            let other = summary_of(view, second);
            let text = msg!(
                "question-same-number",
                number = number.unwrap_or_default(),
                one = one,
                other = other
            );
            (text, vec![renumber(second), renumber(first)])
        }
        Violation::DoubleBooked(one, other) => {
            let (first, second) = view.ledger.in_entry_order(one, other);
            let text = match violations::double_booking(view.ledger, view.club, [one, other]) {
                Some((name, round)) => {
                    msg!("question-double-booked", name = name, round = round)
                }
                None => summary_of(view, first),
            };
            (text, keep_one(view, first, second))
        }
        Violation::AtTwoBoards(one, other) => {
            let (first, second) = view.ledger.in_entry_order(one, other);
            let text = match violations::shared_player(view.ledger, view.club, [one, other]) {
                Some(name) => msg!("question-two-boards", name = name),
                None => summary_of(view, first),
            };
            (text, keep_one(view, first, second))
        }
        Violation::EnteredTwice {
            event,
            entrants: [player, _],
        } => (
            msg!(
                "question-entered-twice",
                name = describe::name_ever(view, player),
                event = summary_of(view, event)
            ),
            [MergeAnswer::EnterOnce(event).called(msg!("question-enter-once"))]
                .into_iter()
                .chain(partings(view, player))
                .collect(),
        ),
        Violation::PastLastRound(event) => (
            msg!("question-past-last-round", event = summary_of(view, event)),
            vec![MergeAnswer::AddRounds(event).called(msg!("question-add-rounds"))],
        ),
        Violation::OutsideBracket(record) => (
            msg!("question-outside-bracket", game = summary_of(view, record)),
            vec![MergeAnswer::Discard(record).called(msg!("question-discard-game"))],
        ),
        Violation::UnansweredList(day) => {
            let choices = EarlierGames::BOTH.map(|answer| Choice {
                details: vec![answer.consequence()],
                ..MergeAnswer::TypedList(day, answer).called(answer.label())
            });
            (violations::list_question(day), choices.into())
        }
        Violation::StrandedSetting(record) => (
            msg!(
                "question-stranded-setting",
                change = summary_of(view, record)
            ),
            vec![MergeAnswer::Discard(record).called(msg!("rules-drop"))],
        ),
        Violation::ChargeWithoutDispute(report) => (
            msg!("question-charge-alone", game = summary_of(view, report)),
            vec![
                MergeAnswer::Discard(Charge::record(report))
                    .called(msg!("question-discard-charge")),
            ],
        ),
    };
    MergeQuestion { text, choices }
}

/// The day alone does not tell apart two changes of one evening.
fn version_heading(view: OrganiserView, batch: &Batch) -> Message {
    let device = view.device_name(batch.device);
    if device.is_empty() {
        msg!("question-version-of", day = batch.day)
    } else {
        msg!("question-version-from", day = batch.day, device = device)
    }
}

/// Each version shows only what the others do not say.
fn conflict_question(view: OrganiserView, record: Id) -> MergeQuestion {
    let versions = view.ledger.versions(record);
    let in_words = |fact: Option<&Fact>| match fact {
        Some(fact) => describe::describe(view, fact),
        None => vec![msg!("question-removed")],
    };
    let said: Vec<Vec<Message>> = versions.iter().map(|&(_, fact)| in_words(fact)).collect();
    let mut choices = Vec::new();
    if combined(view.ledger, record).is_some() {
        choices.push(MergeAnswer::Combine(record).called(msg!("question-keep-both")));
    }
    for ((batch, _), own) in versions.iter().zip(&said) {
        let mut details = own.clone();
        details.retain(|detail| !said.iter().all(|other| other.contains(detail)));
        details.insert(0, version_heading(view, batch));
        let batch = batch.id;
        let keep = MergeAnswer::Prefer { record, batch }.called(msg!("question-keep-this"));
        choices.push(Choice { details, ..keep });
    }
    let text = msg!("question-conflict", subject = summary_of(view, record));
    MergeQuestion { text, choices }
}
