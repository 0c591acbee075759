//! Where a file gives its players' points, its games must add up to them.

use rustc_hash::FxHashMap;

use super::FileState;
use crate::chess::{ByColor, Color, Outcome, PlayerIdx, Points};
use crate::format::review::{Check, Column};
use crate::import::cell;
use crate::import::people::People;
use crate::import::rows::{IDS, NAMES, Rows};

/// The points for a loss, a draw and a win, in halves.
const SCORINGS: [[u32; 3]; 4] = [[0, 1, 2], [0, 2, 6], [0, 2, 4], [2, 4, 6]];

/// The points that the file gives a player.
pub struct Total<'a> {
    pub line: u32,
    pub player: PlayerIdx,
    pub points: &'a str,
}

/// Each player's in each sheet, and under `None` in the whole file.
type Tallies = FxHashMap<(Option<usize>, PlayerIdx), Tally>;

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

fn tallies(state: &FileState) -> Option<Tallies> {
    let mut tallies = Tallies::default();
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

pub(super) fn check(state: &FileState, people: &People) -> Option<Check> {
    let rows = state.rows;
    let total = |&(line, name, points)| {
        let player = people.named(rows.text(name))?;
        let points = rows.text(points);
        (!points.is_empty()).then_some(Total {
            line,
            player,
            points,
        })
    };
    let beside = Vec::from_iter(rows.totals_beside.iter().filter_map(total));
    state.totals.first().or(beside.first())?;
    let tallies = tallies(state).filter(|tallies| !tallies.is_empty())?;
    let wrong = wrong_in_own_table(&state.totals, &tallies);
    let (total, tally) = wrong.or_else(|| wrong_beside_games(&beside, &tallies))?;
    let name = &people.all[total.player.index()].player.name;
    let stated = cell::quoted(total.points);
    let ours = Points::from_halves(tally.halves(SCORINGS[0])).sign();
    let text = msg!("check-totals", name = name, stated = stated, points = ours);
    let mut check = Check::new("totals", text, [(msg!("totals-use-games"), "games")]);
    check.is_lasting = false;
    Some(check)
}

/// A total, and the games that do not give it.
type Wrong<'a> = (&'a Total<'a>, Tally);

fn tables<'a>(totals: &'a [Total]) -> impl Iterator<Item = (Option<usize>, &'a [Total<'a>])> {
    let tables =
        totals.chunk_by(|one, other| Rows::sheet_of(one.line) == Rows::sheet_of(other.line));
    tables.map(|table| (Some(Rows::sheet_of(table[0].line)), table))
}

/// A crosstable's or a chart's totals are of its own games. A table of standings is of all the
/// file's, if there is only one.
fn wrong_in_own_table<'a>(totals: &'a [Total], tallies: &Tallies) -> Option<Wrong<'a>> {
    let has_games = |&(sheet, table): &(_, &[Total])| {
        (table.iter()).any(|total| tallies.contains_key(&(sheet, total.player)))
    };
    let (mut checked, standings): (Vec<_>, Vec<_>) = tables(totals).partition(has_games);
    if let [(_, table)] = standings[..] {
        checked.push((None, table));
    }
    (checked.into_iter()).find_map(|(sheet, table)| first_wrong(table, sheet, tallies))
}

/// Each table is of its own sheet's games, or else they run on and the last is of all the file's.
fn wrong_beside_games<'a>(totals: &'a [Total], tallies: &Tallies) -> Option<Wrong<'a>> {
    first_wrong(tables(totals).last()?.1, None, tallies)?;
    tables(totals).find_map(|(sheet, table)| first_wrong(table, sheet, tallies))
}

/// The first that the usual scoring does not give, when no scoring gives all of a table's totals.
fn first_wrong<'a>(table: &'a [Total], sheet: Option<usize>, all: &Tallies) -> Option<Wrong<'a>> {
    let tally = |total: &Total| all.get(&(sheet, total.player)).copied().unwrap_or_default();
    let tallies = Vec::from_iter(table.iter().map(tally));
    let rounds = tallies.iter().map(|tally| tally.last_round).max()?;
    // Larger figures and finer fractions are not the points of games.
    let halves = |total: &Total| cell::halves(total.points).filter(|halves| halves / 2 <= 100);
    let stated: Vec<u32> = Option::from_iter(table.iter().map(halves))?;
    let is_right = |at: usize, scoring| tallies[at].allows(stated[at], scoring, rounds);
    let wrong = SCORINGS.map(|scoring| (0..table.len()).find(|&at| !is_right(at, scoring)));
    let at = wrong[0].filter(|_| !wrong.contains(&None))?;
    Some((&table[at], tallies[at]))
}
