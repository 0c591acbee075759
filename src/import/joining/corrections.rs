//! Rows that differ in one thing from a game that the club has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::earlier_sheets::EarlierSheet;
use super::games::{Fate, Matching};
use crate::chess::{Outcome, PlayerIdx};
use crate::club::fact::{Game, IndexedGame};
use crate::club::{Fact, Id};
use crate::format::review::{Answers, Correction, CorrectionChoice};
use crate::import::Draft;
use crate::import::same_sheet::{self, SheetRow, agree};

/// How many of the games that a sheet has lost are named.
const MOST_NAMED: usize = 10;

/// A row, by its place, and the record that it may correct.
pub(super) struct Candidate {
    pub row: usize,
    pub record: Id,
    pub is_sure: bool,
}

/// `copied` are the sheets that the file is a later copy of.
pub(super) fn candidates(
    matching: &Matching,
    sheets: &[EarlierSheet],
    copied: &[&EarlierSheet],
) -> Vec<Candidate> {
    let old: Vec<SheetRow> = copied
        .iter()
        .flat_map(|sheet| sheet.rows(matching))
        .collect();
    let differences = same_sheet::differences(&old, &matching.rows).into_iter();
    let mut found: Vec<Candidate> = differences
        .map(|found| Candidate {
            row: found.new,
            record: old[found.old].id,
            is_sure: found.is_sure,
        })
        .collect();

    // A sheet can be too short to be known again, so any imported game of the same day and colours
    // is asked about.
    let (rows, records): (FxHashSet<usize>, FxHashSet<Id>) =
        found.iter().map(|found| (found.row, found.record)).unzip();
    let others = sheets.iter().flat_map(|sheet| sheet.rows(matching));
    let mut others: FxHashMap<_, SheetRow> = others
        .filter(|old| old.in_both.is_none() && !records.contains(&old.id))
        .map(|old| ((old.game.played, old.game.players), old))
        .collect();
    for row in matching
        .unmatched()
        .into_iter()
        .filter(|row| !rows.contains(row))
    {
        let new = &matching.rows[row].game;
        let key = (new.played, new.players);
        let fits = others.get(&key).is_some_and(|old| {
            agree(new.round, old.game.round) && agree(new.clock, old.game.clock)
        });
        let old = if fits { others.remove(&key) } else { None };
        found.extend(old.map(|old| Candidate {
            row,
            record: old.id,
            is_sure: false,
        }));
    }
    found
}

/// What a refusal is remembered by. It has no name in it, so an erasure need not reach it.
fn key(old: &IndexedGame, new: &SheetRow) -> Id {
    let day = if new.is_dated {
        new.game.played
    } else {
        old.played
    };
    Id::ROOT.derive(format!(
        "{} {} {day} {}",
        old.played,
        old.outcome.code(),
        new.game.outcome.code()
    ))
}

fn name(matching: &Matching, draft: &Draft, player: PlayerIdx) -> String {
    match player.index().checked_sub(matching.club.members.len()) {
        Some(person) => draft.people[person].player.name.clone(),
        None => matching.club.member(player).label(),
    }
}

/// Settles each candidate as the user has said or, where it is plain, as a correction.
pub(super) fn decide(
    matching: &mut Matching,
    candidates: Vec<Candidate>,
    sheets: &[EarlierSheet],
    answers: &Answers,
    draft: &mut Draft,
) {
    let answered: FxHashMap<Id, CorrectionChoice> = answers.corrections.iter().copied().collect();
    let refused: FxHashSet<Id> = sheets
        .iter()
        .flat_map(|sheet| sheet.refused_corrections.iter().copied())
        .collect();
    for Candidate {
        row,
        record,
        is_sure,
    } in candidates
    {
        let (old, new) = (matching.by_id[&record].game, &matching.rows[row]);
        if is_sure && old.players == new.game.players && !old.void {
            let fate = match (old.outcome, new.game.outcome) {
                (Outcome::Unfinished, Outcome::Unfinished) => None,
                (Outcome::Unfinished, _) => Some(Fate::Fills),
                (_, Outcome::Unfinished) => Some(Fate::Known),
                _ => None,
            };
            if let Some(fate) = fate {
                matching.settle(row, record, fate);
                continue;
            }
        }
        // A change made by hand, or by a later copy than this one, is not undone unasked.
        let is_plain = is_sure && matching.as_imported.contains_key(&record) && new.id != record;
        let choice = (answered.get(&record).copied())
            .or(refused
                .contains(&key(&old, new))
                .then_some(CorrectionChoice::KeepOld))
            .or(is_plain.then_some(CorrectionChoice::Correct));
        let after = Game {
            played: if new.is_dated {
                new.game.played
            } else {
                old.played
            },
            clock: new.game.clock.or(old.clock),
            ..new.game
        };
        let [before, after] =
            [old, after].map(|game| same_sheet::in_words(&game, |at| name(matching, draft, at)));
        draft.corrections.push(Correction {
            record,
            before,
            after,
            choice,
        });
        if choice == Some(CorrectionChoice::KeepOld) {
            draft.record.refused_corrections.push(key(&old, new));
        }
        let fate = match choice {
            Some(CorrectionChoice::Correct) => Fate::Corrects,
            Some(CorrectionChoice::AddBoth) => Fate::New,
            Some(CorrectionChoice::KeepOld) | None => Fate::Known,
        };
        matching.settle(row, record, fate);
    }
}

/// An import never takes a game away, so the user is told of those that the sheet no longer has.
pub(super) fn warn_of_missing(matching: &Matching, copied: &[&EarlierSheet], draft: &mut Draft) {
    let rows = copied.iter().flat_map(|sheet| sheet.rows(matching));
    let missing: Vec<SheetRow> = rows
        .filter(|old| old.in_both.is_none() && !old.game.void)
        .collect();
    if missing.len() > MOST_NAMED {
        return draft
            .warnings
            .push(msg!("warn-rows-missing", count = missing.len()));
    }
    for old in missing {
        let game = same_sheet::in_words(&old.game, |at| name(matching, draft, at));
        draft.warnings.push(msg!("warn-row-missing", game = game));
    }
}

/// A misspelt name made a player, who goes when the last of their games is corrected, unless the
/// club has made any other use of them. `members` are those whom the file names.
pub(super) fn withdraw_misspelt(
    matching: &Matching,
    members: &[Option<PlayerIdx>],
    draft: &mut Draft,
) {
    let (ledger, club) = (matching.ledger, matching.club);
    let rows = matching.rows.iter().zip(&matching.fates);
    let corrected: FxHashSet<Id> = rows
        .filter(|(_, fate)| **fate == Fate::Corrects)
        .filter_map(|(row, _)| row.in_both)
        .collect();
    let named: FxHashSet<PlayerIdx> = members.iter().flatten().copied().collect();
    let players = corrected
        .iter()
        .flat_map(|record| matching.by_id[record].players.both());
    let is_as_imported = |id: &Id| matching.as_imported.contains_key(id);
    let mut unused: FxHashSet<Id> = players
        .filter(|at| !named.contains(at))
        .map(|at| club.member(at).id)
        .filter(is_as_imported)
        .collect();
    if unused.is_empty() {
        return;
    }
    let mut ratings = Vec::new();
    for (record, fact) in ledger
        .facts()
        .filter(|(record, _)| !corrected.contains(record))
    {
        match fact {
            Fact::InitialRating(given) if is_as_imported(&record) => {
                ratings.push((record, given.player))
            }
            _ => fact.clone().visit_ids(&mut |id| _ = unused.remove(id)),
        }
    }
    let ratings = ratings
        .into_iter()
        .filter(|(_, player)| unused.contains(player));
    draft.withdrawn.extend(ratings.map(|(record, _)| record));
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
