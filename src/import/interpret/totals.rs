//! Where a file gives its players' points, its games must add up to them.

use rustc_hash::FxHashMap;

use super::FileState;
use crate::chess::{Color, Outcome, PlayerIdx, Points};
use crate::format::review::{Check, Column};
use crate::import::cell;
use crate::import::people::People;
use crate::import::rows::{IDS, NAMES, RosterRow, Rows};

/// The points for a loss, a draw and a win, in halves.
const SCORINGS: [[u32; 3]; 4] = [[0, 1, 2], [0, 2, 6], [0, 2, 4], [2, 4, 6]];

#[derive(Clone, Copy, Default)]
struct Tally {
    /// Losses, draws and wins.
    played: [u32; 3],
    rows: u32,
    last_round: u32,
}

impl Tally {
    fn halves(&self, scoring: [u32; 3]) -> u32 {
        self.played
            .iter()
            .zip(scoring)
            .map(|(count, halves)| count * halves)
            .sum()
    }
}

/// Larger figures and finer fractions are not the points of games.
fn halves(row: &RosterRow) -> Option<u32> {
    let text = row.points.replace(',', ".").replace('½', ".5");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let whole: u32 = format!("0{}", whole.trim())
        .parse()
        .ok()
        .filter(|&whole| whole <= 100)?;
    let half = ["", "5"]
        .iter()
        .position(|&own| own == fraction.trim_end_matches('0'))?;
    Some(2 * whole + half as u32)
}

/// A crosstable's or a chart's totals are of its own games. A table of standings is of all the file's,
/// if there is only one.
pub(super) fn check(state: &FileState, people: &People) -> Option<Check> {
    let rows = state.rows;
    let sheet_of = |&(row, _): &(&RosterRow, PlayerIdx)| Rows::sheet_of(row.line);
    let mut tallies = FxHashMap::<(Option<usize>, PlayerIdx), Tally>::default();
    for row in rows.games.iter().filter(|_| !state.totals.is_empty()) {
        let outcome = state.columns.outcome(rows, row).ok()?;
        let players =
            Color::BOTH.map(|color| state.known(row.get(NAMES[color]), row.get(IDS[color])));
        for (color, player) in Color::BOTH
            .into_iter()
            .zip(players)
            .filter_map(|(color, player)| Some((color, player?)))
        {
            for sheet in [None, Some(Rows::sheet_of(row.line))] {
                let tally = tallies.entry((sheet, player)).or_default();
                tally.rows += 1;
                let round = cell::round(rows.cell(row, Column::Round));
                tally.last_round = tally.last_round.max(round.unwrap_or(0).into());
                if let (Outcome::Played(score), false) =
                    (outcome.seen_by(color), players.contains(&None))
                {
                    tally.played[score.points().halves() as usize] += 1;
                }
            }
        }
    }
    let tables: Vec<_> = state
        .totals
        .chunk_by(|one, other| sheet_of(one) == sheet_of(other))
        .collect();
    let own_sheet = |table: &[(&RosterRow, PlayerIdx)]| {
        let sheet = Some(sheet_of(&table[0]));
        sheet.filter(|_| {
            table
                .iter()
                .any(|&(_, player)| tallies.contains_key(&(sheet, player)))
        })
    };
    let standings = tables
        .iter()
        .filter(|table| own_sheet(table).is_none())
        .count();
    tables
        .iter()
        .filter(|_| !tallies.is_empty())
        .find_map(|table| {
            let sheet = own_sheet(table);
            sheet.or((standings == 1).then_some(0))?;
            let tally = |player| tallies.get(&(sheet, player)).copied().unwrap_or_default();
            let rounds = table
                .iter()
                .map(|&(_, player)| tally(player).last_round)
                .max()?;
            let stated = table
                .iter()
                .map(|&(row, _)| halves(row))
                .collect::<Option<Vec<_>>>()?;
            // A bye, a forfeit or a missed round may be worth anything up to a win.
            let first_wrong = |scoring: [u32; 3]| {
                table.iter().zip(&stated).find(|&(&(_, player), stated)| {
                    let tally = tally(player);
                    let others = tally.rows.max(rounds) - tally.played.iter().sum::<u32>();
                    !(tally.halves(scoring)..=tally.halves(scoring) + others * scoring[2])
                        .contains(stated)
                })
            };
            let [Some((&(row, player), _)), Some(_), Some(_), Some(_)] = SCORINGS.map(first_wrong)
            else {
                return None;
            };
            let ours = tally(player).halves(SCORINGS[0]);
            let text = msg!(
                "check-totals",
                name = &people.all[player.index()].player.name,
                stated = cell::quoted(&row.points),
                points = Points::from_halves(ours).sign()
            );
            let check = Check::new("totals", text, [(msg!("totals-use-games"), "games")]);
            Some(Check {
                is_lasting: false,
                ..check
            })
        })
}
