//! A workbook often has its games twice: as a list, and again by player, as in a crosstable.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::{ByColor, Color, Outcome};
use crate::club::{Id, names};
use crate::import::cell;

use crate::format::review::{Column, SheetKind};
use crate::import::rows::{ImportedRow, NAMES, RATINGS, Rows, Text};

/// A played game, whoever had White: the players in a fixed order, and the first one's result.
type UncoloredGame = (Id, Id, Outcome);

/// What each distinct text stands for.
struct Meanings {
    /// `None` for the opponent of a bye.
    players: Vec<Option<Id>>,
    outcomes: FxHashMap<Text, Option<Outcome>>,
}

impl Meanings {
    fn of(rows: &Rows) -> Meanings {
        let player = |text: &str| Some(Id::ROOT.derive(names::key(&cell::name(text).ok()??)));
        let mut players: Vec<_> = (0..rows.distinct() as Text)
            .map(|text| player(rows.text(text)))
            .collect();
        for seated in rows.roster.iter().filter(|row| row.seat != 0) {
            players[seated.seat as usize] = player(&seated.name);
        }
        let mut outcomes: FxHashMap<_, _> = rows
            .games
            .iter()
            .map(|row| (row.get(Column::Result), None))
            .collect();
        let scale = rows.scale(outcomes.keys().copied());
        for (&text, outcome) in outcomes.iter_mut() {
            *outcome = scale.outcome(rows.text(text));
        }
        Meanings { players, outcomes }
    }

    fn players(&self, row: &ImportedRow) -> ByColor<Option<Id>> {
        NAMES.map(|column| self.players[row.get(column) as usize])
    }

    fn meeting(&self, row: &ImportedRow) -> Option<UncoloredGame> {
        let outcome =
            self.outcomes[&row.get(Column::Result)].filter(|outcome| outcome.is_played())?;
        let ByColor { white, black } = self.players(row).transpose()?;
        Some(if white < black {
            (white, black, outcome)
        } else {
            (black, white, outcome.reversed())
        })
    }
}

/// The games of each sheet that has them by player.
fn sheets_by_player(rows: &Rows) -> Vec<Range<usize>> {
    let first_game = |sheet: u32| {
        rows.games
            .partition_point(|game| game.line / Rows::SHEET_LINES < sheet)
    };
    let sheets = rows.sheets.iter().zip(0..);
    let by_player = sheets.filter(|(sheet, _)| {
        matches!(
            sheet.kind,
            SheetKind::CrossTable | SheetKind::WallChart | SheetKind::OwnGames
        )
    });
    by_player
        .map(|(_, at)| first_game(at)..first_game(at + 1))
        .collect()
}

/// Leaves out each sheet by player whose played games are all in the lists, which have the dates
/// and colours.
/// One that shares most of them may be a copy with a slip in it, so it gets a warning.
pub fn leave_out(rows: &mut Rows) {
    let sheets = sheets_by_player(rows);
    let mut is_listed = vec![true; rows.games.len()];
    for sheet in sheets.iter() {
        is_listed[sheet.clone()].fill(false);
    }
    if sheets.is_empty() || !is_listed.contains(&true) {
        return;
    }
    let meanings = Meanings::of(rows);
    let played = |rows: &Rows, at: usize| Some((meanings.meeting(&rows.games[at])?, at));
    let mut listed = FxHashMap::<UncoloredGame, Vec<usize>>::default();
    for (meeting, at) in (0..rows.games.len())
        .filter(|&at| is_listed[at])
        .filter_map(|at| played(rows, at))
    {
        listed.entry(meeting).or_default().push(at);
    }
    let in_lists: usize = listed.values().map(Vec::len).sum();
    let mut passed_over = FxHashSet::default();
    for sheet in sheets {
        let games: Vec<_> = sheet.clone().filter_map(|at| played(rows, at)).collect();
        let occurrences: Vec<_> = games
            .iter()
            .filter_map(|&(meeting, at)| Some((meeting, at, listed.get_mut(&meeting)?.pop()?)))
            .collect();
        let Some(&(_, first, _)) = occurrences.first() else {
            continue;
        };
        let name = rows.place(rows.games[first].line).0.to_string();
        if occurrences.len() == games.len() {
            for &(_, at, occurrence) in occurrences.iter() {
                hand_over_ratings(rows, &meanings, at, occurrence);
            }
            let sheet = rows.games[first].line / Rows::SHEET_LINES;
            passed_over.insert(sheet);
            rows.sheets[sheet as usize].kind = SheetKind::Repeat;
            rows.warnings.push(msg!("warn-sheet-retold", name = name));
            continue;
        }
        if 2 * occurrences.len() > games.len().min(in_lists) {
            rows.warnings.push(msg!(
                "warn-sheet-overlaps",
                name = name,
                count = occurrences.len()
            ));
        }
        for (meeting, _, occurrence) in occurrences {
            listed.entry(meeting).or_default().push(occurrence);
        }
    }
    let is_kept = |line: u32| !passed_over.contains(&(line / Rows::SHEET_LINES));
    rows.games.retain(|row| is_kept(row.line));
    // A wall chart also seats its players, and makes its file one event.
    rows.roster.retain(|row| is_kept(row.line));
    rows.event
        .take_if(|_| !passed_over.is_empty() && rows.roster.iter().all(|row| row.seat == 0));
}

/// A crosstable often has the ratings that the list lacks.
fn hand_over_ratings(rows: &mut Rows, meanings: &Meanings, from: usize, to: usize) {
    let (from, to) = (rows.games[from], &mut rows.games[to]);
    let is_swapped = meanings.players(&from).white != meanings.players(to).white;
    for color in Color::BOTH {
        if to.get(RATINGS[color]) == 0 {
            to.set(
                RATINGS[color],
                from.get(RATINGS[if is_swapped { color.other() } else { color }]),
            );
        }
    }
}
