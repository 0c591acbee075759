//! What a club has imported before, of which a file may be a later copy.

use rustc_hash::{FxHashMap, FxHashSet};

use super::game_lists::{GameLists, Match};
use crate::chess::Day;
use crate::club::{Action, Club, Fact, Id, Ledger};

/// What all the imports of one sheet gave.
pub struct Sheet {
    /// The batch that first imported it.
    pub id: Id,
    pub last_imported: Day,
    /// Places among the club's games, in the order of the sheet.
    games: Vec<usize>,
    /// The other records that its imports wrote.
    others: Vec<Id>,
}

/// The sheets that a file is a copy of, together.
#[derive(Default)]
pub struct CopiedSheets {
    pub likeliest: Option<Id>,
    pub games: Vec<usize>,
    pub others: Vec<Id>,
}

#[derive(Default)]
pub struct EarlierImports {
    sheets: Vec<Sheet>,
    /// The games whose sheet gave no date.
    pub undated: FxHashSet<Id>,
    pub refused_corrections: FxHashSet<Id>,
    /// The records that stand as an import wrote them, each with whether that import created it.
    unchanged: FxHashMap<Id, bool>,
}

impl EarlierImports {
    pub fn of(ledger: &Ledger, club: &Club) -> EarlierImports {
        let mut all = EarlierImports::default();
        let undone = ledger.undone();
        let mut in_a_sheet = FxHashSet::default();
        let places: FxHashMap<Id, usize> = club.games.iter().map(|game| game.id).zip(0..).collect();
        for batch in ledger
            .batches()
            .iter()
            .filter(|batch| batch.action == Action::Import)
        {
            // Two devices that import one row apart each create its record, and neither corrects it.
            let mut before = ledger.before(batch);
            for change in &batch.changes {
                if ledger.get(change.record) == change.fact.as_ref() {
                    all.unchanged
                        .entry(change.record)
                        .or_insert(before(change).is_none());
                }
            }
            if undone.contains_key(&batch.id) {
                continue;
            }
            let record = batch.facts().rev().find_map(|fact| match fact {
                Fact::Import(record) => Some(record),
                _ => None,
            });
            all.refused_corrections
                .extend(record.iter().flat_map(|record| &record.refused_corrections));
            let id = record
                .and_then(|record| record.continues)
                .unwrap_or(batch.id);
            let at = all
                .sheets
                .iter()
                .position(|sheet| sheet.id == id)
                .unwrap_or_else(|| {
                    all.sheets.push(Sheet {
                        id,
                        last_imported: batch.day,
                        games: Vec::new(),
                        others: Vec::new(),
                    });
                    all.sheets.len() - 1
                });
            let sheet = &mut all.sheets[at];
            sheet.last_imported = batch.day;
            for change in &batch.changes {
                // A game is of the first sheet that had it, and of any that brought it unknowingly on
                // another device.
                let game = places.get(&change.record).copied();
                let game =
                    game.filter(|&game| in_a_sheet.insert(game) || change.replaces.is_empty());
                let Some(game) = game else {
                    sheet.others.push(change.record);
                    continue;
                };
                sheet.games.push(game);
                if record.is_some_and(|record| record.given_date == Some(club.games[game].played)) {
                    all.undated.insert(change.record);
                }
            }
        }
        for sheet in &mut all.sheets {
            let mut seen = FxHashSet::default();
            sheet.games.retain(|&game| seen.insert(game));
        }
        all
    }

    /// The games of each sheet.
    pub fn sheets(&self) -> impl Iterator<Item = &[usize]> {
        self.sheets.iter().map(|sheet| &sheet.games[..])
    }

    /// Whether the record stands as an import wrote it.
    pub fn is_unchanged(&self, record: Id) -> bool {
        self.unchanged.contains_key(&record)
    }

    /// After a correction by an import, a game's id no longer says which row it is.
    pub fn has_corrected(&self, record: Id) -> bool {
        self.unchanged.get(&record) == Some(&false)
    }

    pub fn copied_sheets(&self, lists: &GameLists) -> CopiedSheets {
        let mut copied = CopiedSheets::default();
        let mut most_repeated = 0;
        for sheet in &self.sheets {
            if let Some(repeated) = lists.copied_from(&sheet.games, sheet.games.len()) {
                copied.games.extend(&sheet.games);
                copied.others.extend(&sheet.others);
                if repeated >= most_repeated {
                    most_repeated = repeated;
                    copied.likeliest = Some(sheet.id);
                }
            }
        }
        let mut seen = FxHashSet::default();
        copied.games.retain(|&game| seen.insert(game));
        copied
    }

    /// The sheet that most rows are of when dates that were not stated are ignored, if the file has
    /// at least half of that sheet.
    pub fn undated_sheet(&self, lists: &GameLists) -> Option<(&Sheet, Vec<Match>)> {
        let lacks_dates = lists.new.iter().any(|listed| !listed.is_dated);
        let sheets = self.sheets.iter();
        sheets
            .filter(|sheet| lacks_dates || sheet.games.iter().any(|&at| !lists.known[at].is_dated))
            .map(|sheet| (sheet, lists.but_for_dates(&sheet.games)))
            .filter(|(sheet, matches)| {
                let shared = matches.len() + lists.repeated(&sheet.games);
                !matches.is_empty() && 2 * shared >= sheet.games.len()
            })
            .max_by_key(|(_, matches)| matches.len())
    }
}
