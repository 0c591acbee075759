//! The log of what has been done, to undo it and to do it again.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::{OrganiserView, describe, rulings};
use crate::chess::Day;
use crate::club::fact::{InitialRating, Topic};
use crate::club::{Action, Batch, Change, Club, Fact, Id, Ledger};
use crate::command;
use crate::format::wording::{labelled, listed};
use crate::i18n::{Label, Message};
use crate::query::{Named, Page};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct LogEntry {
    pub batch: Id,
    pub day: Day,
    pub action: Message,
    pub subject: Option<Message>,
    /// The name of the device that did it. Empty if that has none.
    pub device: String,
    pub can_be_undone: bool,
    pub undone_on: Option<Day>,
    /// The players who went with the undo. They are in no list, so they are erased from here.
    pub withdrawn_players: Vec<Named>,
}

/// An import can add thousands of players.
const MOST_WITHDRAWN: usize = 30;

/// Newest first. An undo marks its action and has no entry of its own, so that no entry moves under
/// a finger.
pub fn log(view: OrganiserView, page: u32) -> Page<LogEntry> {
    let undone = view.ledger.undone();
    let repeats = repeats(view.ledger);
    let batches = view.ledger.batches().iter().rev();
    let actions =
        batches.filter(|batch| !matches!(batch.action, Action::Undo(_) | Action::Redo(_)));
    let actions =
        actions.filter(|batch| !repeats.contains(&batch.id) || undone.contains_key(&batch.id));
    Page::of(actions, page, 20, |batch| LogEntry {
        batch: batch.id,
        day: batch.day,
        action: action_in_words(view, batch),
        subject: subject_of(view, batch),
        device: view.device_name(batch.device),
        can_be_undone: command::can_be_undone(batch),
        undone_on: undone.get(&batch.id).map(|undo| undo.day),
        withdrawn_players: withdrawn_players(view.club, batch),
    })
}

/// The batches that did exactly what an earlier one did on another device. The two are one change,
/// and one entry.
fn repeats(ledger: &Ledger) -> FxHashSet<Id> {
    let mut firsts = FxHashMap::default();
    let mut repeats = FxHashSet::default();
    for batch in ledger.batches() {
        let Some(change) = batch.changes.first() else {
            continue;
        };
        let first: &Batch = firsts
            .entry((change.record, &change.replaces))
            .or_insert(batch);
        if first.id != batch.id && (first.action, &first.changes) == (batch.action, &batch.changes)
        {
            repeats.insert(batch.id);
        }
    }
    repeats
}

fn withdrawn_players(club: &Club, batch: &Batch) -> Vec<Named> {
    let mut withdrawn = Vec::new();
    for change in &batch.changes {
        if withdrawn.len() < MOST_WITHDRAWN
            && let Some(Fact::Player(player)) = &change.fact
            && change.replaces.is_empty()
            && club.find(change.record).is_none()
        {
            withdrawn.push(Named {
                id: change.record,
                name: player.name.clone(),
            });
        }
    }
    withdrawn
}

fn action_in_words(view: OrganiserView, batch: &Batch) -> Message {
    let Some(change) = batch.changes.first() else {
        return batch.action.label();
    };
    let names_device = |device| change.record == Topic::DeviceName.record(device);
    match (batch.action, &change.fact) {
        (Action::Correction, Some(Fact::Game(game))) => match view.ledger.before(batch)(change) {
            Some(Fact::Game(old)) if game.void && !old.void => msg!("action-void"),
            Some(Fact::Game(old)) if old.void && !game.void => msg!("action-restore"),
            _ => batch.action.label(),
        },
        (Action::Event, _) => {
            rulings::in_words(view, batch).map_or(batch.action.label(), |ruling| ruling.action)
        }
        (Action::Settings, _) if batch.device.is_some_and(names_device) => {
            msg!("action-device-named")
        }
        (Action::Decision, _) => decision_in_words(view, batch),
        (Action::MergePlayers, None) => msg!("action-part-players"),
        (Action::Rating, None) => msg!("action-rating-withdrawn"),
        _ => batch.action.label(),
    }
}

/// What the answer to a question did. The ledger has only the records that changed.
fn decision_in_words(view: OrganiserView, batch: &Batch) -> Message {
    let mut before = view.ledger.before(batch);
    let in_words = |change: &Change| match (before(change), &change.fact) {
        _ if change.replaces.len() > 1 => Some(msg!("decided-version")),
        (_, Some(Fact::SamePerson { .. })) => Some(Action::MergePlayers.label()),
        (Some(Fact::SamePerson { .. }), None) => Some(msg!("action-part-players")),
        (_, Some(Fact::Distinct { .. })) => Some(msg!("decided-two")),
        (_, Some(Fact::InitialRating(_))) => Some(msg!("decided-list")),
        (Some(_), None) => Some(msg!("decided-removal")),
        (None, Some(_)) => Some(msg!("decided-return")),
        _ => None,
    };
    let last_first = batch.changes.iter().rev().find_map(in_words);
    last_first.unwrap_or(batch.action.label())
}

/// The two players that an answer told apart.
fn told_apart(view: OrganiserView, batch: &Batch) -> Option<Message> {
    batch.facts().find_map(|fact| match *fact {
        Fact::Distinct { one, other } if view.club.find(one).is_some() => listed(
            [one, other]
                .map(|player| describe::name_ever(view, player))
                .into_iter(),
        ),
        _ => None,
    })
}

fn subject_of(view: OrganiserView, batch: &Batch) -> Option<Message> {
    let count = |is_wanted: fn(&&Fact) -> bool| batch.facts().filter(is_wanted).count();
    let games = count(|fact| matches!(fact, Fact::Game(_)));
    let players = count(|fact| matches!(fact, Fact::Player(_)));
    if let Some(players) = told_apart(view, batch) {
        return Some(players);
    }
    match batch.action {
        Action::Import => return Some(msg!("games-count", count = games)),
        Action::Night if games > 1 => return Some(msg!("boards-count", count = games)),
        Action::Player if players > 1 => return Some(msg!("players-count", count = players)),
        _ => {}
    }
    if let Some(subject) = rulings::in_words(view, batch).and_then(|ruling| ruling.subject) {
        return Some(subject);
    }
    if batch.action == Action::Create {
        return describe::describe(view, batch.facts().next()?).pop();
    }
    // Replacing version 1's rule sets by single settings writes them all, and none of them is the
    // subject.
    let mut before = view.ledger.before(batch);
    let mut withdrawn = batch.changes.iter().filter(|change| change.fact.is_none());
    if batch.action == Action::Settings
        && withdrawn.any(|change| matches!(before(change), Some(Fact::Rules(_))))
    {
        return None;
    }
    // An action's own record is written last.
    let is_own = |fact: &&Fact| !matches!(fact, Fact::Note(_) | Fact::Distinct { .. });
    let removed = || view.ledger.before(batch)(batch.changes.last()?).filter(is_own);
    let Some(fact) = batch.facts().rfind(is_own) else {
        let subject = describe::describe(view, removed()?).into_iter().next()?;
        let is_named_by_action = matches!(batch.action, Action::MergePlayers | Action::Rating)
            || matches!(removed(), Some(Fact::Event(_)));
        return Some(if is_named_by_action {
            subject
        } else {
            labelled(msg!("question-removed"), subject)
        });
    };
    match fact {
        Fact::Event(event) => {
            let state = labelled(&event.name, describe::state_of(event));
            let withdrawn = event.entrants.iter().filter(|entrant| entrant.withdrawn);
            let withdrawn = withdrawn.map(|entrant| describe::entrant_in_words(view, entrant));
            listed([state].into_iter().chain(withdrawn))
        }
        Fact::Report(report) => {
            let state = report.state(view.club, batch.day).label();
            Some(labelled(describe::game_in_words(view, &report.game), state))
        }
        // One answer is written into every rating of the list.
        &Fact::InitialRating(InitialRating {
            day,
            earlier_games: Some(answer),
            ..
        }) if batch.action == Action::Decision => {
            Some(msg!("list-answered", day = day, answer = answer.label()))
        }
        Fact::Setting(_) => listed(describe::describe(view, fact).into_iter()),
        _ => describe::describe(view, fact).into_iter().next(),
    }
}
