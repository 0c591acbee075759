//! What a ruling in an event did, as the log says it. The ledger has only the records that changed.

use super::{OrganiserView, describe};
use crate::chess::Outcome;
use crate::club::fact::{Entrant, Event, Game};
use crate::club::{Action, Batch, Fact};
use crate::i18n::{Label, Message};

pub struct RulingInWords {
    pub action: Message,
    /// `None` when the batch's last record says it.
    pub subject: Option<Message>,
}

pub fn in_words(view: OrganiserView, batch: &Batch) -> Option<RulingInWords> {
    // An action's own record is written last.
    let is_ruling = batch.action == Action::Event;
    let change = batch.changes.last().filter(|_| is_ruling)?;
    let action = match (view.ledger.before(batch)(change), &change.fact) {
        (None, Some(Fact::Event(_))) => msg!("action-event-started"),
        (Some(Fact::Event(_)), None) => msg!("action-event-deleted"),
        (Some(Fact::Event(old)), Some(Fact::Event(new))) => return entrant_change(view, old, new),
        _ if batch.changes.len() > 1 => return round_change(view, batch),
        (_, Some(Fact::Game(game))) if game.outcome == Outcome::Unfinished => {
            msg!("action-pairing")
        }
        (_, Some(Fact::Game(_))) => Action::Game.label(),
        _ => return None,
    };
    Some(RulingInWords {
        action,
        subject: None,
    })
}

fn entrant_change(view: OrganiserView, old: &Event, new: &Event) -> Option<RulingInWords> {
    let is_changed = |entrant: &&Entrant| !old.entrants.contains(entrant);
    let entrant = new.entrants.iter().find(is_changed)?;
    let is_same = |earlier: &Entrant| earlier.player == entrant.player;
    let action = if entrant.withdrawn {
        msg!("action-withdrawal")
    } else if old.entrants.iter().any(is_same) {
        msg!("action-return")
    } else {
        msg!("action-late-entry")
    };
    let name = describe::name_ever(view, entrant.player);
    Some(RulingInWords {
        action,
        subject: Some(msg!("labelled", label = &new.name, text = name)),
    })
}

fn round_change(view: OrganiserView, batch: &Batch) -> Option<RulingInWords> {
    let game = |fact: &Fact| fact.game().copied();
    let mut before = view.ledger.before(batch);
    let mut removals = batch.changes.iter().filter(|change| change.fact.is_none());
    let removed: Option<Game> = removals.find_map(|change| game(before(change)?));
    let added: Option<Game> = batch.facts().find_map(game);
    let board = added.or(removed)?;
    let round = i32::from(board.round?);
    let action = match (added, removed) {
        (Some(_), Some(_)) => msg!("action-round-swapped", round = round),
        (Some(_), None) => msg!("action-round-paired", round = round),
        (None, _) => msg!("action-round-taken-back", round = round),
    };
    let subject = match view.ledger.last_known(board.event?)? {
        Fact::Event(event) => Some(Message::verbatim(&event.name)),
        _ => None,
    };
    Some(RulingInWords { action, subject })
}
