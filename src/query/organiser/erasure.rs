//! What erasing a person would do to the club's notes and other texts.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::club::erasure::{Effect, Erasure};
use crate::club::{Fact, Id};
use crate::command::{self, Context};
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct ErasurePreview {
    /// The notes that are destroyed, and the other texts that lose the name.
    pub removed: Vec<Message>,
    /// These stay unless the organiser chooses them.
    pub in_doubt: Vec<DoubtfulText>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct DoubtfulText {
    pub record: Id,
    pub words: Message,
}

/// Earlier versions are searched too, since the club file keeps them. The newest come first.
pub fn preview(context: Context, player: Id) -> ErasurePreview {
    let records = command::records_to_erase(context, player);
    let erased: FxHashSet<Id> = records.into_iter().collect();
    let erasure = Erasure::proposed(context.ledger, &erased);
    let mut preview = ErasurePreview::default();
    let mut removed = FxHashSet::default();
    let mut in_doubt = FxHashSet::default();
    for batch in context.ledger.batches().iter().rev() {
        for change in &batch.changes {
            let record = change.record;
            let Some(fact) = change.fact.as_ref().filter(|_| !erased.contains(&record)) else {
                continue;
            };
            let Some(text) = fact.free_text() else {
                continue;
            };
            let words = || msg!("labelled", label = place_of(context, fact), text = text);
            match erasure.effect(batch.id, record, fact) {
                Effect::InDoubt if in_doubt.insert(record) => {
                    let words = words();
                    preview.in_doubt.push(DoubtfulText { record, words });
                }
                Effect::Destroyed | Effect::Blanked(_) if removed.insert(record) => {
                    preview.removed.push(words());
                }
                _ => {}
            }
        }
    }
    preview
}

fn place_of(context: Context, fact: &Fact) -> Message {
    match fact {
        Fact::Note(note) => {
            let people = note.people.iter();
            let members = people.filter_map(|&id| context.club.member_with(id));
            let names: Vec<String> = members.map(|member| member.label()).collect();
            if names.is_empty() {
                msg!("erase-in-note")
            } else {
                msg!("erase-in-note-about", names = names.join(", "))
            }
        }
        Fact::Player(player) => msg!("erase-in-guardian", name = &player.name),
        Fact::Event(_) => msg!("event"),
        Fact::Site(_) => msg!("erase-in-terms"),
        Fact::Identity(_) => msg!("identity-meets"),
        _ => msg!("erase-in-club-name"),
    }
}
