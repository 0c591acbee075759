//! What the latest action did to a calculation, and what would take it back.

use super::kept::Removed;
use crate::form::Params;
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug)]
pub struct Undo {
    /// Sentences that say what was done.
    pub words: Vec<Message>,
    pub before: Params,
    pub after: Params,
    /// What the action took out of the kept lists.
    pub removed: Option<Removed>,
    /// Where pasted games were taken for ones already there: the fields with all of them added.
    pub with_all_added: Option<Params>,
}

impl Undo {
    pub fn of_edit(words: Message, before: Params, after: Params) -> Undo {
        Undo {
            words: vec![words],
            before,
            after,
            removed: None,
            with_all_added: None,
        }
    }

    pub fn of_removal(words: Message, shown: Params, removed: Removed) -> Undo {
        Undo {
            removed: Some(removed),
            ..Undo::of_edit(words, shown.clone(), shown)
        }
    }

    pub fn changed_anything(&self) -> bool {
        self.before != self.after || self.removed.is_some()
    }

    /// After any other edit it is no longer offered, since it would take that edit back too.
    pub fn applies_to(&self, shown: &Params) -> bool {
        self.after == *shown
    }
}
