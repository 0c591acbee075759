//! Which record a form creates.
//!
//! A form or a link brings an id, so that sending it twice creates one record. But a draft can
//! outlive its record, in a second tab or in one that was closed, so an id that is taken proves
//! nothing until the contents are compared.

use crate::club::{Fact, Id, Ledger};
use crate::i18n::Message;

pub(super) enum Claim {
    /// Write the record under this id. It may have been written before, and undone.
    Free(Id),
    /// This very request created this record, which may have been edited since.
    AlreadyMade(Id),
}

pub(super) fn claim(
    ledger: &Ledger,
    mut id: Id,
    is_same: impl Fn(&Fact) -> bool,
) -> Result<Claim, Message> {
    while ledger.origin(id).is_some() {
        let mut versions = ledger.ever().filter(|(record, _)| *record == id).peekable();
        // Only an erasure leaves a record with no version, and what was erased must not come back
        // by its link.
        versions.peek().ok_or(msg!("refused-erased"))?;
        if versions.any(|(_, fact)| is_same(fact)) {
            return Ok(if ledger.get(id).is_some() {
                Claim::AlreadyMade(id)
            } else {
                Claim::Free(id)
            });
        }
        id = id.derive("next");
    }
    Ok(Claim::Free(id))
}
