//! Which of a file's people may have been erased.
//!
//! Nothing is left of their names, and their games have other ids by now. So they are known by what
//! the games say.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::{Color, Day, PlayerIdx};
use crate::club::fact::IndexedGame;
use crate::club::{Action, Club, Fact, Id, Ledger, names};
use crate::import::Draft;

#[derive(Default)]
pub(super) struct Recognised {
    /// A map from people of the draft to erased members.
    pub people: BTreeMap<PlayerIdx, PlayerIdx>,
    /// From games of the draft, by their place, to the club's records of them.
    pub games: BTreeMap<usize, Id>,
}

/// A game of an erased player as it was imported, before any correction.
struct Imported {
    record: Id,
    game: IndexedGame,
}

fn imported_games_of_erased(ledger: &Ledger, club: &Club) -> FxHashMap<Day, Vec<Imported>> {
    let mut by_day = FxHashMap::<Day, Vec<Imported>>::default();
    let is_erased = |player: Id| club.member_with(player).is_some_and(|member| member.erased);
    for batch in ledger
        .batches()
        .iter()
        .filter(|batch| batch.action == Action::Import)
    {
        for change in batch
            .changes
            .iter()
            .filter(|change| ledger.get(change.record).is_some())
        {
            let Some(Fact::Game(game)) = &change.fact else {
                continue;
            };
            if let Some(game) = Some(game)
                .filter(|game| game.players.both().into_iter().any(is_erased))
                .and_then(|game| club.indexed(game))
            {
                by_day.entry(game.played).or_default().push(Imported {
                    record: change.record,
                    game,
                });
            }
        }
    }
    by_day
}

/// `members` has each person who is known to be in the club.
pub(super) fn recognise(
    draft: &Draft,
    ledger: &Ledger,
    club: &Club,
    members: &[Option<PlayerIdx>],
) -> Recognised {
    let (mut found, mut claimed) = (Recognised::default(), FxHashSet::default());
    if club.members.iter().all(|member| !member.erased) {
        return found;
    }
    let by_day = imported_games_of_erased(ledger, club);
    // The people of `new` who would have to be erased members, if it is `old`.
    let strangers = |new: &IndexedGame, old: &Imported, known: &BTreeMap<PlayerIdx, PlayerIdx>| {
        let mut strangers = Vec::new();
        for (person, player) in
            Color::BOTH.map(|color| (new.players[color], old.game.players[color]))
        {
            let (member, name) = (
                members[person.index()],
                &draft.people[person.index()].player.name,
            );
            let is_same = known.get(&person).copied().or(member) == Some(player)
                || names::likeness(&club.member(player).player.name) == names::likeness(name);
            // Also a person who is a member, since someone who was erased can have come back under
            // a new record.
            let is_free =
                !known.contains_key(&person) && known.values().all(|&taken| taken != player);
            if !is_same {
                (club.member(player).erased && is_free).then_some(())?;
                strangers.push((person, player));
            }
        }
        (new.round == old.game.round).then_some(strangers)
    };
    // A game against a known member says more than one between two strangers, so those are looked
    // at first. Last come the rows whose result may have been corrected since.
    for (most_strangers, is_result_alike) in [(1, true), (2, true), (1, false)] {
        for (at, (id, new)) in draft.games.iter().enumerate() {
            let is_open = !found.games.contains_key(&at) && ledger.get(*id).is_none();
            let candidates = by_day
                .get(&new.played)
                .filter(|_| is_open)
                .into_iter()
                .flatten();
            let fitting = candidates.filter(|old| {
                !claimed.contains(&old.record)
                    && (old.game.outcome == new.outcome) == is_result_alike
            });
            let fitting =
                fitting.filter_map(|old| Some((old.record, strangers(new, old, &found.people)?)));
            let best = fitting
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
