//! Where a file gives its players' points, its games must add up to them.

use rustc_hash::FxHashMap;

use super::FileState;
use crate::chess::{ByColor, Color, Outcome, PlayerIdx, Points};
use crate::format::review::{Check, Column};
use crate::import::cell;
use crate::import::people::People;
use crate::import::rows::{IDS, NAMES, RosterRow, Rows};

/// The points for a loss, a draw and a win, in halves.
const SCORINGS: [[u32; 3]; 4] = [[0, 1, 2], [0, 2, 6], [0, 2, 4], [2, 4, 6]];

/// A listed player whose points the file gives.
pub type Total<'a> = (&'a RosterRow, PlayerIdx);

#[derive(Clone, Copy, Default)]
struct Tally {
    /// Losses, draws and wins.
    played: [u32; 3],
    rows: u32,
    last_round: u32,
}

impl Tally {
    fn halves(&self, scoring: [u32; 3]) -> u32 {
        (0..3).map(|at| self.played[at] * scoring[at]).sum()
    }

    /// A bye, a forfeit or a missed round may be worth anything up to a win.
    fn allows(&self, stated: u32, scoring: [u32; 3], rounds: u32) -> bool {
        let least = self.halves(scoring);
        let others = self.rows.max(rounds) - self.played.iter().sum::<u32>();
        (least..=least + others * scoring[2]).contains(&stated)
    }
}

/// Larger figures and finer fractions are not the points of games.
fn halves(row: &RosterRow) -> Option<u32> {
    let text = row.points.replace(',', ".").replace('½', ".5");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let whole: u32 = format!("0{}", whole.trim()).parse().ok()?;
    match (whole, fraction.trim_end_matches('0')) {
        (..=100, "") => Some(2 * whole),
        (..=100, "5") => Some(2 * whole + 1),
        _ => None,
    }
}

/// Each player's in each sheet, and under `None` in the whole file.
fn tallies(state: &FileState) -> Option<FxHashMap<(Option<usize>, PlayerIdx), Tally>> {
    let mut tallies = FxHashMap::<_, Tally>::default();
    for row in &state.rows.games {
        let outcome = state.columns.outcome(state.rows, row).ok()?;
        let round = cell::round(state.rows.cell(row, Column::Round));
        let players = ByColor::from_fn(|own| state.known(row.get(NAMES[own]), row.get(IDS[own])));
        let is_bye = players.transpose().is_none();
        for color in Color::BOTH {
            let Some(own) = players[color] else { continue };
            for sheet in [None, Some(Rows::sheet_of(row.line))] {
                let tally = tallies.entry((sheet, own)).or_default();
                tally.rows += 1;
                tally.last_round = tally.last_round.max(round.unwrap_or(0).into());
                if let (Outcome::Played(score), false) = (outcome.seen_by(color), is_bye) {
                    tally.played[score.points().halves() as usize] += 1;
                }
            }
        }
    }
    Some(tallies)
}

/// A crosstable's or a chart's totals are of its own games. A table of standings is of all the
/// file's, if there is only one.
pub(super) fn check(state: &FileState, people: &People) -> Option<Check> {
    state.totals.first()?;
    let tallies = tallies(state).filter(|tallies| !tallies.is_empty())?;
    let sheet_of = |(row, _): &Total| Rows::sheet_of(row.line);
    let own_sheet = |table: &[Total]| {
        let sheet = Some(sheet_of(&table[0]));
        let has_played = |&(_, player): &Total| tallies.contains_key(&(sheet, player));
        sheet.filter(|_| table.iter().any(has_played))
    };
    let tables = state.totals.chunk_by(|a, b| sheet_of(a) == sheet_of(b));
    let standings = tables.clone().filter(|table| own_sheet(table).is_none());
    let has_one_standings = standings.count() == 1;
    let mut tables = tables.filter(|table| has_one_standings || own_sheet(table).is_some());
    tables.find_map(|table| {
        let sheet = own_sheet(table);
        let tally = |player| tallies.get(&(sheet, player)).copied().unwrap_or_default();
        let (row, player) = first_wrong(table, tally)?;
        let name = &people.all[player.index()].player.name;
        let stated = cell::quoted(&row.points);
        let ours = Points::from_halves(tally(player).halves(SCORINGS[0])).sign();
        let text = msg!("check-totals", name = name, stated = stated, points = ours);
        let mut check = Check::new("totals", text, [(msg!("totals-use-games"), "games")]);
        check.is_lasting = false;
        Some(check)
    })
}

/// The first that the usual scoring does not give, when no scoring gives all of a table's totals.
fn first_wrong<'a>(table: &[Total<'a>], tally: impl Fn(PlayerIdx) -> Tally) -> Option<Total<'a>> {
    let tallies = Vec::from_iter(table.iter().map(|&(_, player)| tally(player)));
    let rounds = tallies.iter().map(|tally| tally.last_round).max()?;
    let stated: Vec<u32> = Option::from_iter(table.iter().map(|(row, _)| halves(row)))?;
    let is_right = |at: usize, scoring| tallies[at].allows(stated[at], scoring, rounds);
    let wrong = SCORINGS.map(|scoring| (0..table.len()).find(|&at| !is_right(at, scoring)));
    Some(table[wrong[0].filter(|_| !wrong.contains(&None))?])
}
