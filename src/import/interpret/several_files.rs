//! Files that are opened together: a game in two of them is one, and so is a game that a longer
//! copy of its sheet corrects.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Interpreter;
use crate::club::Id;
use crate::club::fact::{Game, IndexedGame};
use crate::format::review::{Correction, CorrectionChoice};
use crate::import::draft::Draft;
use crate::import::same_sheet::{self, SheetRow};

#[derive(Default)]
pub struct EarlierFiles {
    /// For each game and bye: the number of the file that gave it.
    files: FxHashMap<Id, usize>,
    count: usize,
    /// The ids of the rows of the file that is being read, in order, unless it is the first.
    rows: Vec<Id>,
}

impl EarlierFiles {
    pub fn begin_file(&mut self, draft: &Draft) {
        let (games, byes) = (
            draft.games.iter().map(|game| game.0),
            draft.byes.iter().map(|bye| bye.0),
        );
        for id in games.chain(byes) {
            self.files.entry(id).or_insert(self.count);
        }
        self.count += 1;
        self.rows.clear();
    }

    /// Asked once of each row.
    pub fn has(&mut self, id: Id) -> bool {
        if !self.files.is_empty() {
            self.rows.push(id);
        }
        self.files.contains_key(&id)
    }

    /// The files that the one being read is a copy of.
    fn copied(&self) -> FxHashSet<usize> {
        let mut repeated = vec![0; self.count];
        for &file in self.rows.iter().filter_map(|id| self.files.get(id)) {
            repeated[file] += 1;
        }
        let mut sizes = vec![0; self.count];
        for &file in self.files.values() {
            sizes[file] += 1;
        }
        (0..self.count)
            .filter(|&file| same_sheet::is_copy(repeated[file], self.rows.len().min(sizes[file])))
            .collect()
    }
}

impl Interpreter<'_> {
    /// A sheet that has gained a column gives its old rows new ids. Where that makes it a copy, each
    /// such row takes the place of the earlier game, under that game's id.
    fn match_rows_that_say_more(&mut self) {
        let (earlier, games) = (&mut self.earlier_files, &mut self.draft.games);
        if earlier.rows.is_empty() {
            return;
        }
        let repeated: FxHashSet<Id> = earlier.rows.iter().copied().collect();
        let mut unclaimed = FxHashMap::<_, Vec<usize>>::default();
        for (at, (_, game)) in games
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, (id, _))| !repeated.contains(id))
        {
            unclaimed.entry(game.meeting()).or_default().push(at);
        }
        let event = |game: &IndexedGame| {
            game.event
                .map(|label| &self.labels[label.index()].stated.name)
        };
        let mut matches = Vec::new();
        for (at, (_, new)) in games
            .iter()
            .enumerate()
            .filter(|(_, (id, _))| !earlier.files.contains_key(id))
        {
            let Some(olds) = unclaimed.get_mut(&new.meeting()) else {
                continue;
            };
            let is_it = |&old: &usize| {
                same_sheet::is_same(new, &games[old].1)
                    && same_sheet::agree(event(new), event(&games[old].1))
            };
            if let Some(back) = olds
                .iter()
                .rev()
                .take(same_sheet::MOST_COMPARED)
                .position(is_it)
            {
                matches.push((olds.remove(olds.len() - 1 - back), at));
            }
        }
        let old_ids: FxHashMap<Id, Id> = matches
            .iter()
            .map(|&(old, new)| (games[new].0, games[old].0))
            .collect();
        let rows = earlier
            .rows
            .iter()
            .map(|id| *old_ids.get(id).unwrap_or(id))
            .collect();
        let unmatched_rows = std::mem::replace(&mut earlier.rows, rows);
        if earlier.copied().is_empty() {
            earlier.rows = unmatched_rows;
            return;
        }
        for (old, new) in matches {
            let (before, after) = (games[old].1, games[new].1);
            games[old].1 = Game {
                clock: after.clock.or(before.clock),
                round: after.round.or(before.round),
                event: after.event.or(before.event),
                ..after
            };
        }
        games.retain(|(id, _)| !old_ids.contains_key(id));
    }

    pub(super) fn correct_earlier_files(&mut self) {
        self.match_rows_that_say_more();
        let (earlier, draft) = (&self.earlier_files, &mut self.draft);
        let copied = earlier.copied();
        if copied.is_empty() {
            return;
        }
        let in_this_file: FxHashSet<Id> = earlier.rows.iter().copied().collect();
        let row = |&(id, game)| SheetRow {
            id,
            game,
            is_dated: !draft.undated.contains(&id),
            in_both: (in_this_file.contains(&id) && earlier.files.contains_key(&id)).then_some(id),
        };
        let is_old = |(id, _): &&(Id, _)| {
            earlier
                .files
                .get(id)
                .is_some_and(|file| copied.contains(file))
        };
        let old: Vec<SheetRow> = draft.games.iter().filter(is_old).map(row).collect();
        let by_id: FxHashMap<Id, _> = draft.games.iter().map(|game| (game.0, game)).collect();
        let new: Vec<SheetRow> = earlier
            .rows
            .iter()
            .filter_map(|id| by_id.get(id).copied())
            .map(row)
            .collect();

        let mut dropped = FxHashSet::default();
        for difference in same_sheet::differences(&old, &new) {
            let (mut before, mut after) = (&old[difference.old], &new[difference.new]);
            if new.len() < old.len() {
                std::mem::swap(&mut before, &mut after);
            }
            if before.awaits(after) || after.awaits(before) {
                dropped.insert(if before.awaits(after) {
                    before.id
                } else {
                    after.id
                });
                continue;
            }
            let likely = if difference.is_sure {
                CorrectionChoice::Correct
            } else {
                CorrectionChoice::AddBoth
            };
            let choice = self.answers.correction(before.id).unwrap_or(likely);
            dropped.extend(match choice {
                CorrectionChoice::Correct => Some(before.id),
                CorrectionChoice::KeepOld => Some(after.id),
                CorrectionChoice::AddBoth => None,
            });
            let in_words = |row: &SheetRow| {
                same_sheet::in_words(&row.game, |at| {
                    self.people.all[at.index()].player.name.clone()
                })
            };
            draft.corrections.push(Correction {
                record: before.id,
                before: in_words(before),
                after: in_words(after),
                choice: Some(choice),
            });
        }
        draft.games.retain(|(id, _)| !dropped.contains(id));
    }
}
