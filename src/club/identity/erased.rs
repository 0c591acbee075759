//! Which of a file's people may have been erased.
//!
//! Nothing is left of their names, and their games have other ids by now. So they are known by what
//! the games say. Games can agree by chance, so this is never more than a maybe.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::{Color, Day, PlayerIdx};
use crate::club::fact::IndexedGame;
use crate::club::{Action, Club, ClubGame, Fact, Id, Ledger};

#[derive(Default)]
pub struct Recognised {
    /// From people of the file to erased members.
    pub people: BTreeMap<PlayerIdx, PlayerIdx>,
    /// From games of the file, by their place, to the club's records of them.
    pub games: BTreeMap<usize, Id>,
}

/// As they were imported, before any correction.
fn imported_games_of_erased(ledger: &Ledger, club: &Club) -> FxHashMap<Day, Vec<ClubGame>> {
    let mut by_day = FxHashMap::<Day, Vec<ClubGame>>::default();
    let is_erased = |player: Id| club.member_with(player).is_some_and(|member| member.erased);
    let imports = ledger
        .batches()
        .iter()
        .filter(|batch| batch.action == Action::Import);
    for change in imports.flat_map(|batch| &batch.changes) {
        if let Some(Fact::Game(game)) = &change.fact
            && game.players.both().into_iter().any(is_erased)
            && ledger.get(change.record).is_some()
            && let Some(game) = club.indexed(game)
        {
            let id = change.record;
            by_day
                .entry(game.played)
                .or_default()
                .push(ClubGame { id, game });
        }
    }
    by_day
}

/// `may_be` says whether a person of the file may be a member, going by their name.
pub fn recognise(
    ledger: &Ledger,
    club: &Club,
    games: &[ClubGame],
    may_be: impl Fn(PlayerIdx, PlayerIdx) -> bool,
) -> Recognised {
    let mut found = Recognised::default();
    if club.members.iter().all(|member| !member.erased) {
        return found;
    }
    let by_day = imported_games_of_erased(ledger, club);
    // The people of `new` who would have to be erased members, if it is `old`.
    let strangers = |new: &IndexedGame, old: &IndexedGame, known: &BTreeMap<_, _>| {
        let mut strangers = Vec::new();
        for color in Color::BOTH {
            let person = new.players[color];
            let member = old.players[color];
            if known.get(&person) == Some(&member) || may_be(person, member) {
                continue;
            }
            // Also a person who is a member, since someone who was erased can have come back under
            // a new record.
            let is_free = !known.contains_key(&person) && known.values().all(|&at| at != member);
            if !is_free || !club.member(member).erased {
                return None;
            }
            strangers.push((person, member));
        }
        (new.round == old.round).then_some(strangers)
    };
    // A game against a known member says more than one between two strangers, so those are looked
    // at first. Last come the rows whose result may have been corrected since.
    let mut claimed = FxHashSet::default();
    for (most_strangers, is_result_alike) in [(1, true), (2, true), (1, false)] {
        for (at, new) in games.iter().enumerate() {
            if found.games.contains_key(&at) || ledger.get(new.id).is_some() {
                continue;
            }
            let best = (by_day.get(&new.played).into_iter().flatten())
                .filter(|old| {
                    !claimed.contains(&old.id) && (old.outcome == new.outcome) == is_result_alike
                })
                .filter_map(|old| Some((old.id, strangers(new, old, &found.people)?)))
                .filter(|(_, people)| people.len() <= most_strangers)
                .min_by_key(|(_, people)| people.len());
            if let Some((record, people)) = best {
                claimed.insert(record);
                // A row with another result is left to be reviewed as a correction.
                if is_result_alike {
                    found.games.insert(at, record);
                }
                found.people.extend(people);
            }
        }
    }
    found
}
