//! Rows that differ from a game that the club has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Addition;
use super::games::{Fate, corrected};
use crate::club::fact::IndexedGame;
use crate::club::identity::game_lists::{GameLists, Match};
use crate::club::identity::{Evidence, Verdict};
use crate::club::{Fact, Id};
use crate::format::review::{Correction, CorrectionChoice};
use crate::import::draft::game_in_words;

/// What a refusal is remembered by. It has no name in it, so an erasure need not reach it.
fn key(old: &IndexedGame, new: &IndexedGame) -> Id {
    let [before, after] = [old, new].map(|game| format!("{} {}", game.played, game.outcome.code()));
    Id::ROOT.derive(format!("{before} {after}"))
}

impl Addition<'_> {
    /// The fate of each row. One that differs from its game is settled as the user has said or,
    /// where it is plain, as a correction.
    pub(super) fn decide(&mut self, lists: &GameLists) -> Vec<Fate> {
        let answered: FxHashMap<Id, _> = self.answers.corrections.iter().copied().collect();
        let name = self.names();
        let mut fates = vec![Fate::New; lists.new.len()];
        for found in lists.matches() {
            let Match { known, new, .. } = found;
            let is_sure = found.verdict == Verdict::Same(Evidence::Correction);
            // A forfeit that follows from a withdrawal is no record, and so cannot be corrected.
            let is_correction = is_sure && known < self.club.games.len();
            fates[new] = match found.verdict {
                Verdict::Same(Evidence::ResultOfPairing) => Fate::Fills(known),
                _ => Fate::Known,
            };
            if !is_correction && matches!(found.verdict, Verdict::Same(_)) {
                continue;
            }
            let old = &lists.known[known];
            let row = &lists.new[new];
            let game = corrected(&old.game, row);
            let key = key(&old.game, &game);
            // A change made by hand, or by a later copy than this one, is not undone unasked.
            let is_plain = is_sure && self.earlier.is_unchanged(old.id) && row.id != old.id;
            let was_refused = self.earlier.refused_corrections.contains(&key);
            let choice = (answered.get(&old.id).copied())
                .or(was_refused.then_some(CorrectionChoice::KeepOld))
                .or(is_plain.then_some(CorrectionChoice::Correct));
            match choice {
                Some(CorrectionChoice::Correct) => fates[new] = Fate::Corrects(known),
                Some(CorrectionChoice::AddBoth) => fates[new] = Fate::New,
                Some(CorrectionChoice::KeepOld) => self.draft.record.refused_corrections.push(key),
                None => {}
            }
            let mut after = game_in_words(&game, &name);
            if let (None, Some(event)) = (old.game.event, self.draft.games[new].event) {
                let event = &self.draft.events[event.index()].1.name;
                after = msg!("with-event", text = after, event = event);
            }
            self.draft.corrections.push(Correction {
                record: old.id,
                before: game_in_words(&old.game, &name),
                after,
                choice,
            });
        }
        fates
    }

    /// An import never takes a game away, so the user is told of those that the sheet has lost.
    pub(super) fn warn_of_missing(&mut self, mut missing: Vec<usize>) {
        const MOST_NAMED: usize = 10;
        let club = self.club;
        let warnings = &mut self.draft.warnings;
        missing.retain(|&at| !club.games[at].void);
        if missing.len() > MOST_NAMED {
            warnings.push(msg!("warn-rows-missing", count = missing.len()));
            return;
        }
        for at in missing {
            let game = game_in_words(&club.games[at], |player| club.member(player).label());
            warnings.push(msg!("warn-row-missing", game = game));
        }
    }

    /// A misspelt name made a player, who goes when the last of their games is corrected, unless
    /// the club has made any other use of them.
    pub(super) fn withdraw_misspelt(&mut self, fates: &[Fate]) {
        let club = self.club;
        let mut corrected = FxHashSet::default();
        let mut unused = FxHashSet::default();
        for fate in fates {
            if let &Fate::Corrects(at) = fate {
                corrected.insert(club.games[at].id);
                unused.extend(club.games[at].players.both().map(|at| club.member(at).id));
            }
        }
        let named = self.named_members();
        unused.retain(|player| !named.contains(player) && self.earlier.is_unchanged(*player));
        if unused.is_empty() {
            return;
        }
        let mut ratings = Vec::new();
        for (record, fact) in self.ledger.facts() {
            match fact {
                _ if corrected.contains(&record) => {}
                Fact::InitialRating(given) if self.earlier.is_unchanged(record) => {
                    ratings.push((record, given.player))
                }
                _ => fact.clone().visit_ids(&mut |id| _ = unused.remove(id)),
            }
        }
        ratings.retain(|(_, player)| unused.contains(player));
        let withdrawn = &mut self.draft.withdrawn;
        withdrawn.extend(ratings.iter().map(|(record, _)| record));
        for member in club.members.iter().filter(|one| unused.contains(&one.id)) {
            withdrawn.push(member.id);
            let warning = msg!("warn-player-withdrawn", name = member.label());
            self.draft.warnings.push(warning);
        }
    }
}
