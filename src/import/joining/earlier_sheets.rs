//! The sheets that a club has imported before, of which a file may be a later copy.

use rustc_hash::{FxHashMap, FxHashSet};

use super::games::{Fate, Matching, TESTS, take_first};
use crate::chess::{Day, PlayerIdx};
use crate::club::{Action, Batch, ClubGame, Fact, Id};
use crate::format::review::SameSheetQuestion;
use crate::import::same_sheet::{self, SheetRow};

/// What all the imports of one sheet gave.
pub(super) struct EarlierSheet<'a> {
    /// The batch that first imported it.
    pub id: Id,
    pub last_imported: Day,
    /// In the order of the sheet, each with whether the sheet gave its date.
    games: Vec<(&'a ClubGame, bool)>,
    /// The other records that its imports wrote.
    pub others: Vec<Id>,
    pub refused_corrections: FxHashSet<Id>,
}

/// Rows of a file, by their places, that are games of an earlier sheet but for a date.
pub(super) struct UndatedMatch {
    pub sheet: usize,
    pub question: SameSheetQuestion,
    pub rows: Vec<(usize, Id, Fate)>,
}

pub(super) fn all<'a>(matching: &Matching<'a>) -> Vec<EarlierSheet<'a>> {
    let (mut sheets, mut places) = (Vec::new(), FxHashMap::default());
    let (undone, mut seen) = (matching.ledger.undone(), FxHashSet::default());
    let is_standing_import =
        |batch: &&Batch| batch.action == Action::Import && !undone.contains_key(&batch.id);
    for batch in matching.ledger.batches().iter().filter(is_standing_import) {
        let record = batch.facts().rev().find_map(|fact| match fact {
            Fact::Import(record) => Some(record),
            _ => None,
        });
        let id = record
            .and_then(|record| record.continues)
            .unwrap_or(batch.id);
        let place = *places.entry(id).or_insert_with(|| {
            sheets.push(EarlierSheet {
                id,
                last_imported: batch.day,
                games: Vec::new(),
                others: Vec::new(),
                refused_corrections: FxHashSet::default(),
            });
            sheets.len() - 1
        });
        let sheet = &mut sheets[place];
        sheet.last_imported = batch.day;
        sheet
            .refused_corrections
            .extend(record.iter().flat_map(|record| &record.refused_corrections));
        for change in &batch.changes {
            match matching.by_id.get(&change.record) {
                Some(game) if seen.insert(game.id) => {
                    let is_dated =
                        record.is_none_or(|record| record.given_date != Some(game.played));
                    sheet.games.push((*game, is_dated));
                }
                Some(_) => {}
                None => sheet.others.push(change.record),
            }
        }
    }
    sheets
}

impl EarlierSheet<'_> {
    pub fn repeated(&self, matching: &Matching) -> usize {
        self.games
            .iter()
            .filter(|(game, _)| matching.claimed.contains(&game.id))
            .count()
    }

    pub fn is_copied(&self, matching: &Matching) -> bool {
        same_sheet::is_copy(self.repeated(matching), self.games.len())
    }

    pub fn rows(&self, matching: &Matching) -> impl Iterator<Item = SheetRow> {
        self.games.iter().map(|&(game, is_dated)| SheetRow {
            id: game.id,
            game: game.game,
            is_dated,
            in_both: matching.claimed.get(&game.id).copied(),
        })
    }

    /// `open` has the places of the rows that are still unmatched, by their two players.
    fn undated_rows(
        &self,
        matching: &Matching,
        open: &FxHashMap<(PlayerIdx, PlayerIdx), Vec<usize>>,
    ) -> Vec<(usize, Id, Fate)> {
        let mut olds = FxHashMap::<(PlayerIdx, PlayerIdx), Vec<&ClubGame>>::default();
        let mut undated = FxHashSet::default();
        for &(game, is_dated) in self
            .games
            .iter()
            .rev()
            .filter(|(game, _)| !matching.claimed.contains(&game.id))
        {
            olds.entry(game.players.unordered()).or_default().push(game);
            undated.extend((!is_dated).then_some(game.id));
        }
        let mut found = Vec::new();
        for (players, mut olds) in olds {
            let mut news = open.get(&players).cloned().unwrap_or_default();
            for (test, fate) in TESTS {
                news.retain(|&at| {
                    let new = &matching.rows[at];
                    let old = take_first(&mut olds, |old| {
                        (!new.is_dated || undated.contains(&old.id)) && test(&new.game, old)
                    });
                    found.extend(old.map(|old| (at, old.id, fate)));
                    old.is_none()
                });
            }
        }
        found
    }
}

/// The sheet that most rows are of when dates that were not stated are ignored, if the file has at
/// least half of that sheet. Games agree by chance too, so it takes the user's word.
pub(super) fn undated_match(
    sheets: &[EarlierSheet],
    matching: &Matching,
    places: Vec<usize>,
) -> Option<UndatedMatch> {
    let has_undated = places.iter().any(|&at| !matching.rows[at].is_dated);
    let mut open = FxHashMap::<(PlayerIdx, PlayerIdx), Vec<usize>>::default();
    for at in places {
        open.entry(matching.rows[at].game.players.unordered())
            .or_default()
            .push(at);
    }
    let attempt = |(place, sheet): (usize, &EarlierSheet)| {
        if !has_undated && sheet.games.iter().all(|&(_, is_dated)| is_dated) {
            return None;
        }
        let rows = sheet.undated_rows(matching, &open);
        let question = SameSheetQuestion {
            games: rows.len() as u32,
            added: sheet.last_imported,
        };
        (!rows.is_empty() && 2 * (rows.len() + sheet.repeated(matching)) >= sheet.games.len())
            .then_some(UndatedMatch {
                sheet: place,
                question,
                rows,
            })
    };
    sheets
        .iter()
        .enumerate()
        .filter_map(attempt)
        .max_by_key(|found| found.rows.len())
}
