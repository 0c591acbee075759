//! What erasures do to each fact.

use rustc_hash::FxHashSet;

use super::anonymous_ids;
use super::traces::{Mention, Traces};
use crate::club::ancestry::Ancestry;
use crate::club::{Batch, Change, Fact, Id, Ledger};

#[derive(PartialEq, Debug)]
pub enum Effect {
    None,
    /// Its text may name them, which only the organiser can tell.
    InDoubt,
    /// The fact stays, with this text.
    Blanked(String),
    Destroyed,
}

pub struct Erasure<'a> {
    erased: &'a FxHashSet<Id>,
    traces: Traces,
    /// The notes that version 1 listed.
    listed_notes: FxHashSet<Id>,
    /// The records whose texts were in doubt, and that the organiser chose to remove.
    chosen: FxHashSet<Id>,
    /// A name in the text of one of these batches is someone else's.
    written_since: FxHashSet<Id>,
}

impl<'a> Erasure<'a> {
    /// What the ledger's tombstones demand.
    pub fn recorded(ledger: &Ledger, erased: &'a FxHashSet<Id>) -> Erasure<'a> {
        let mut erasure = Erasure::proposed(ledger, erased);
        let mut chosen = FxHashSet::default();
        for fact in ledger.unreplaced_facts() {
            if let Fact::Erased(tombstone) = fact {
                erasure.listed_notes.extend(tombstone.notes.iter().copied());
                chosen.extend(tombstone.texts.iter().copied());
            }
        }
        if !erasure.traces.is_empty() {
            erasure.chosen = anonymous_ids::records_at(ledger.batches(), &chosen);
            erasure.written_since = written_since(ledger, &erasure.traces);
        }
        erasure
    }

    /// What erasing these records would do.
    pub fn proposed(ledger: &Ledger, erased: &'a FxHashSet<Id>) -> Erasure<'a> {
        Erasure {
            erased,
            traces: Traces::of(ledger, erased),
            listed_notes: FxHashSet::default(),
            chosen: FxHashSet::default(),
            written_since: FxHashSet::default(),
        }
    }

    /// Whether it altered the change.
    pub fn apply(&self, batch: Id, change: &mut Change) -> bool {
        let Some(fact) = &mut change.fact else {
            return false;
        };
        match self.effect(batch, change.record, fact) {
            Effect::None | Effect::InDoubt => return false,
            Effect::Destroyed => change.fact = None,
            Effect::Blanked(blanked) => {
                if let Some(text) = fact.free_text_mut() {
                    *text = blanked;
                }
            }
        }
        true
    }

    pub fn effect(&self, batch: Id, record: Id, fact: &Fact) -> Effect {
        if self.is_about_them(record, fact) {
            return Effect::Destroyed;
        }
        if self.traces.is_empty() || self.written_since.contains(&batch) {
            return Effect::None;
        }
        let Some(text) = fact.free_text() else {
            return Effect::None;
        };
        let is_note = matches!(fact, Fact::Note(_));
        // Notes speak of players. One word of a title is as likely a place or a saint.
        let least = if self.chosen.contains(&record) {
            Mention::Possible
        } else if is_note {
            Mention::OwnWord
        } else {
            Mention::Certain
        };
        match self.traces.mention(text) {
            None => Effect::None,
            Some(mention) if mention < least => Effect::InDoubt,
            Some(_) if is_note => Effect::Destroyed,
            // Once the text is known to name them, so does every part of their name in it.
            Some(_) => Effect::Blanked(self.traces.blanked(text)),
        }
    }

    fn is_about_them(&self, record: Id, fact: &Fact) -> bool {
        match fact {
            Fact::Player(_) => self.erased.contains(&record),
            Fact::Note(note) => {
                self.listed_notes.contains(&record)
                    || note.people.iter().any(|one| self.erased.contains(one))
            }
            // These are about no one person. One with a text that can name someone belongs in
            // `Fact::free_text`.
            Fact::Name(_)
            | Fact::Rules(_)
            | Fact::Setting(_)
            | Fact::Site(_)
            | Fact::Import(_)
            | Fact::Identity(_)
            | Fact::Listing(_)
            | Fact::MinorsShown(_)
            | Fact::About(_)
            | Fact::Season(_)
            | Fact::Event(_)
            | Fact::Game(_)
            | Fact::Bye(_)
            | Fact::Night(_)
            | Fact::InitialRating(_)
            | Fact::Adjustment(_)
            | Fact::SamePerson { .. }
            | Fact::Distinct { .. }
            | Fact::Erased(_)
            | Fact::Report(_)
            | Fact::Charge(_) => false,
        }
    }
}

/// Of the batches with a trace in a text, those that were written in knowledge of every erasure
/// whose person's name is at hand.
fn written_since(ledger: &Ledger, traces: &Traces) -> FxHashSet<Id> {
    let has_name = |fact: &Fact| match fact {
        Fact::Erased(tombstone) => ledger.last_known(tombstone.player).is_some(),
        _ => false,
    };
    let batches = || ledger.batches().iter();
    let erasures: Vec<&Batch> = batches()
        .filter(|batch| batch.facts().any(has_name))
        .collect();
    let ancestry = Ancestry::of(ledger);
    let follows = |batch: &Batch, erasure: &Batch| match &ancestry {
        Some(ancestry) => ancestry.precedes(erasure, batch),
        None => erasure.counter < batch.counter,
    };
    let has_trace = |batch: &&Batch| {
        let mut texts = batch.facts().filter_map(Fact::free_text);
        texts.any(|text| traces.mention(text).is_some())
    };
    let later = batches().filter(has_trace).filter(|batch| {
        !erasures.is_empty() && erasures.iter().all(|erasure| follows(batch, erasure))
    });
    later.map(|batch| batch.id).collect()
}
