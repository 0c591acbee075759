//! One row of a sheet that two volunteers imported apart, before and after its day or one of its
//! players was corrected.

use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::people;
use crate::chess::Color;
use crate::club::ancestry::{Ancestry, Apart};
use crate::club::fact::{Game, Player};
use crate::club::{Action, Batch, Club, Fact, Id, Ledger};

/// Two files with more pairs of rows to compare than this are not copies of one sheet.
const MOST_COMPARED: usize = 100_000;

struct Import<'a> {
    batch: &'a Batch,
    /// The first import of its sheet, if it is a later copy.
    continues: Option<Id>,
    games: Vec<(Id, &'a Game)>,
}

impl<'a> Import<'a> {
    fn of(batch: &'a Batch) -> Import<'a> {
        let mut import = Import {
            batch,
            continues: None,
            games: Vec::new(),
        };
        for change in &batch.changes {
            match &change.fact {
                Some(Fact::Game(game)) => import.games.push((change.record, game)),
                Some(Fact::Import(record)) => import.continues = record.continues,
                _ => {}
            }
        }
        import
    }
}

/// The pairs of games that differ in only that, where each import had one and not the other.
pub(super) fn alike(ledger: &Ledger, club: &Club) -> Vec<(Id, Id)> {
    let Some(ancestry) = Ancestry::of(ledger) else {
        return Vec::new();
    };
    let batches = ledger.batches().iter();
    let imports = batches.filter(|batch| batch.action == Action::Import);
    let imports: Vec<Import> = imports.map(Import::of).collect();
    let players = LazyCell::new(|| {
        let mut players = FxHashMap::default();
        for (record, fact) in ledger.ever() {
            if let Fact::Player(player) = fact {
                players.insert(record, &**player);
            }
        }
        players
    });
    let mut pairs = Vec::new();
    for (at, later) in imports.iter().enumerate() {
        for earlier in &imports[..at] {
            if ancestry.apart(earlier.batch, later.batch) != Apart::Yes {
                continue;
            }
            let [ours, theirs] = [[earlier, later], [later, earlier]].map(|[own, other]| {
                let seen = imports.iter().filter(|import| {
                    import.batch.id == other.batch.id
                        || ancestry.precedes(import.batch, other.batch)
                });
                let mut unseen: FxHashMap<Id, &Game> = own.games.iter().copied().collect();
                for (record, _) in seen.flat_map(|import| &import.games) {
                    unseen.remove(record);
                }
                unseen
            });
            if ours.len().saturating_mul(theirs.len()) > MOST_COMPARED {
                continue;
            }
            let mut is_one_sheet = ours.len() < earlier.games.len()
                || (later.continues.is_some() && later.continues == earlier.continues);
            let mut near = Vec::new();
            for (&one, our) in &ours {
                for (&other, their) in &theirs {
                    if let Some(count @ 0..=1) = differences(&players, club, our, their) {
                        // An erasure gives other ids to the rows that the two have in common.
                        is_one_sheet |= count == 0;
                        near.push((one, other));
                    }
                }
            }
            if is_one_sheet {
                pairs.extend(near);
            }
        }
    }
    if !pairs.is_empty() {
        let standing = club.games.iter().filter(|game| !game.void);
        let standing: FxHashSet<Id> = standing.map(|game| game.id).collect();
        pairs.retain(|(one, other)| standing.contains(one) && standing.contains(other));
        pairs.sort_unstable();
    }
    pairs
}

/// How many of the day and the two players differ, if all else is the same.
fn differences(
    players: &FxHashMap<Id, &Player>,
    club: &Club,
    one: &Game,
    other: &Game,
) -> Option<usize> {
    if (one.outcome, one.clock, one.round) != (other.outcome, other.clock, other.round) {
        return None;
    }
    let mut count = usize::from(one.played != other.played);
    for color in Color::BOTH {
        let [ours, theirs] = [one, other].map(|game| game.players[color]);
        // Each device may have its own record of a newcomer, and may have undone it since.
        let may_be_one = match (players.get(&ours), players.get(&theirs)) {
            (Some(our), Some(their)) => {
                club.find(ours)
                    .is_some_and(|member| club.find(theirs) == Some(member))
                    || people::may_be_named(our, &their.name)
            }
            // An erased player could be anyone.
            _ => true,
        };
        count += usize::from(!may_be_one);
    }
    Some(count)
}
