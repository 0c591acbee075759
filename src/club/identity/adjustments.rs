//! The same adjustment?

use super::Doubt;
use super::history::EntryHistory;
use crate::club::invariants::pairs_with_one_key;
use crate::club::{Club, Id, Ledger};

/// The pairs of adjustments that may be one.
pub fn in_doubt(ledger: &Ledger, club: &Club) -> Vec<Doubt> {
    EntryHistory::copies_in_doubt(ledger, club, alike)
}

/// Two of one rating, by the same points or on the same day. The form proposes today, so two
/// volunteers can give one decision two dates. Those that agree in both come first.
fn alike(club: &Club) -> Vec<(Id, Id)> {
    let by_hand = club.adjustments.iter().enumerate();
    let by_hand = by_hand.filter(|(_, (_, adjustment))| !adjustment.for_fault);
    let keyed = by_hand.map(|(at, (_, adjustment))| ((adjustment.player, adjustment.pool), at));
    let mut exact = Vec::new();
    let mut near = Vec::new();
    for (one, other) in pairs_with_one_key(keyed.collect()) {
        let (one_id, one) = club.adjustments[one];
        let (other_id, other) = club.adjustments[other];
        match (one.points == other.points, one.day == other.day) {
            (true, true) => exact.push((one_id, other_id)),
            (false, false) => {}
            _ => near.push((one_id, other_id)),
        }
    }
    exact.extend(near);
    exact
}
