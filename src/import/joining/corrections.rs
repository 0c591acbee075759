//! Rows that differ from a game that the club has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::games::{Fate, corrected, names};
use crate::chess::PlayerIdx;
use crate::club::fact::IndexedGame;
use crate::club::identity::earlier_imports::EarlierImports;
use crate::club::identity::game_lists::GameLists;
use crate::club::identity::{Evidence, Verdict};
use crate::club::{Club, Fact, Id, Ledger};
use crate::format::review::{Answers, Correction, CorrectionChoice};
use crate::import::draft::{Draft, game_in_words};

/// How many of the games that a sheet has lost are named.
const MOST_NAMED: usize = 10;

/// What a refusal is remembered by. It has no name in it, so an erasure need not reach it.
fn key(old: &IndexedGame, new: &IndexedGame) -> Id {
    let [before, after] = [old, new].map(|game| format!("{} {}", game.played, game.outcome.code()));
    Id::ROOT.derive(format!("{before} {after}"))
}

/// The fate of each row. One that differs from its game is settled as the user has said or, where
/// it is plain, as a correction.
pub fn decide(
    draft: &mut Draft,
    club: &Club,
    lists: &GameLists,
    earlier: &EarlierImports,
    answers: &Answers,
) -> Vec<Fate> {
    let answered: FxHashMap<Id, CorrectionChoice> = answers.corrections.iter().copied().collect();
    let name = names(draft, club);
    let mut fates = vec![Fate::New; lists.new.len()];
    for found in lists.matches() {
        let is_sure = found.verdict == Verdict::Same(Evidence::Correction);
        // A forfeit that follows from a withdrawal is no record, and so cannot be corrected.
        let is_stored = found.known < club.games.len();
        fates[found.new] = match found.verdict {
            Verdict::Same(Evidence::ResultOfPairing) => Fate::Fills(found.known),
            Verdict::Same(_) if !is_sure || !is_stored => Fate::Known(found.known),
            _ => {
                let old = &lists.known[found.known];
                let row = &lists.new[found.new];
                let new = corrected(&old.game, row);
                let key = key(&old.game, &new);
                // A change made by hand, or by a later copy than this one, is not undone unasked.
                let is_plain = is_sure && earlier.is_unchanged(old.id) && row.id != old.id;
                let was_refused = earlier.refused_corrections.contains(&key);
                let choice = (answered.get(&old.id).copied())
                    .or(was_refused.then_some(CorrectionChoice::KeepOld))
                    .or(is_plain.then_some(CorrectionChoice::Correct));
                let mut after = game_in_words(&new, &name);
                if let (None, Some(event)) = (old.game.event, draft.games[found.new].1.event) {
                    let event = &draft.events[event.index()].1.name;
                    after = msg!("with-event", text = after, event = event);
                }
                draft.corrections.push(Correction {
                    record: old.id,
                    before: game_in_words(&old.game, &name),
                    after,
                    choice,
                });
                if choice == Some(CorrectionChoice::KeepOld) {
                    draft.record.refused_corrections.push(key);
                }
                match choice {
                    Some(CorrectionChoice::Correct) => Fate::Corrects(found.known),
                    Some(CorrectionChoice::AddBoth) => Fate::New,
                    Some(CorrectionChoice::KeepOld) | None => Fate::Known(found.known),
                }
            }
        };
    }
    fates
}

/// An import never takes a game away, so the user is told of those that the sheet no longer has.
pub fn warn_of_missing(draft: &mut Draft, club: &Club, mut missing: Vec<usize>) {
    missing.retain(|&at| !club.games[at].void);
    if missing.len() > MOST_NAMED {
        draft
            .warnings
            .push(msg!("warn-rows-missing", count = missing.len()));
        return;
    }
    for at in missing {
        let game = game_in_words(&club.games[at], |player| club.member(player).label());
        draft.warnings.push(msg!("warn-row-missing", game = game));
    }
}

/// A misspelt name made a player, who goes when the last of their games is corrected, unless the
/// club has made any other use of them. `members` are those whom the file names.
pub fn withdraw_misspelt(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    members: &[Option<PlayerIdx>],
    fates: &[Fate],
    earlier: &EarlierImports,
) {
    let named: FxHashSet<PlayerIdx> = members.iter().flatten().copied().collect();
    let mut corrected = FxHashSet::default();
    let mut unused = FxHashSet::default();
    for fate in fates {
        if let &Fate::Corrects(at) = fate {
            corrected.insert(club.games[at].id);
            let players = club.games[at].players.both().into_iter();
            unused.extend(
                players
                    .filter(|at| !named.contains(at))
                    .map(|at| club.member(at).id),
            );
        }
    }
    unused.retain(|&player| earlier.is_unchanged(player));
    if unused.is_empty() {
        return;
    }
    let mut ratings = Vec::new();
    for (record, fact) in ledger.facts() {
        match fact {
            _ if corrected.contains(&record) => {}
            Fact::InitialRating(given) if earlier.is_unchanged(record) => {
                ratings.push((record, given.player))
            }
            _ => fact.clone().visit_ids(&mut |id| _ = unused.remove(id)),
        }
    }
    ratings.retain(|(_, player)| unused.contains(player));
    draft
        .withdrawn
        .extend(ratings.iter().map(|(record, _)| record));
    for member in club
        .members
        .iter()
        .filter(|member| unused.contains(&member.id))
    {
        draft.withdrawn.push(member.id);
        draft
            .warnings
            .push(msg!("warn-player-withdrawn", name = member.label()));
    }
}
