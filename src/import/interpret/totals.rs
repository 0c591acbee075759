//! Where a file gives its players' points, its games must add up to them. Points are in halves.

use rustc_hash::FxHashMap;

use super::FileState;
use crate::chess::{ByColor, Color, PlayerIdx, Points, Score};
use crate::format::review::{Check, Column};
use crate::import::cell;
use crate::import::people::People;
use crate::import::rows::{IDS, ImportedRow, NAMES, Rows};
use crate::sorting::Sorting;

/// The points for a loss, a draw and a win. The usual ones are first.
const SCORINGS: [[u32; 3]; 4] = [[0, 1, 2], [0, 2, 6], [0, 2, 4], [2, 4, 6]];

/// What a table gives a player: the line, the player, and the cell if it can be points.
pub type Total = (u32, PlayerIdx, Option<u8>);

/// A game or a bye, as one of its players had it.
struct Turn<'a> {
    row: &'a ImportedRow,
    player: PlayerIdx,
    round: Option<u16>,
    /// `None` unless a game was played.
    score: Option<Score>,
    /// The points that the row gives the player.
    stated: Option<u8>,
}

impl Turn<'_> {
    /// Whether the player can have gained no points between the two.
    fn is_next_to(&self, other: &Turn) -> bool {
        let is_adjacent = match self.round.zip(other.round) {
            Some((one, other)) => one.abs_diff(other) == 1,
            None => Rows::sheet_of(self.row.line) == Rows::sheet_of(other.row.line),
        };
        let is_same_event = self.row.get(Column::Event) == other.row.get(Column::Event);
        self.player == other.player && is_same_event && is_adjacent
    }
}

/// Each player's in each sheet, and under `None` in the whole file.
type Tallies = FxHashMap<(Option<usize>, PlayerIdx), Tally>;

#[derive(Clone, Copy, Default)]
struct Tally {
    /// The points that the player is said to have had before these games.
    earlier: u32,
    /// Losses, draws and wins.
    played: [u32; 3],
    rows: u32,
    last_round: u32,
}

impl Tally {
    fn with(mut self, turn: &Turn) -> Tally {
        self.rows += 1;
        if let Some(score) = turn.score {
            self.played[score.points().halves() as usize] += 1;
        }
        self
    }

    fn halves(&self, scoring: [u32; 3]) -> u32 {
        self.earlier + (0..3).map(|at| self.played[at] * scoring[at]).sum::<u32>()
    }

    /// A bye, a forfeit or a missed round may be worth anything up to a win.
    fn allows(&self, stated: u8, scoring: [u32; 3], rounds: u32) -> bool {
        let least = self.halves(scoring);
        let others = self.rows.max(rounds) - self.played.iter().sum::<u32>();
        (least..=least + others * scoring[2]).contains(&stated.into())
    }
}

/// A player, the points that the file gives them, and the games that should give those.
type Claim = (PlayerIdx, u8, Tally);

/// Those that the usual scoring does not give. Empty if any one scoring gives them all.
fn wrong(mut claims: Vec<Claim>) -> Vec<Claim> {
    let last_rounds = claims.iter().map(|(.., tally)| tally.last_round);
    let rounds = last_rounds.max().unwrap_or(0);
    let holds = |(_, stated, tally): &Claim, scoring| tally.allows(*stated, scoring, rounds);
    let gives_all = |scoring| claims.iter().all(|claim| holds(claim, scoring));
    let is_right = SCORINGS.into_iter().any(gives_all);
    claims.retain(|claim| !is_right && !holds(claim, SCORINGS[0]));
    claims
}

/// In the order of the rows.
fn turns<'a>(state: &FileState<'a>) -> Option<Vec<Turn<'a>>> {
    let mut turns = Vec::new();
    for row in state.rows.games.iter() {
        let outcome = state.outcomes[&row.get(Column::Result)].clone().ok()?;
        let players = ByColor::from_fn(|own| state.known(row.get(NAMES[own]), row.get(IDS[own])));
        let is_played = outcome.is_played() && players.transpose().is_some();
        for color in Color::BOTH {
            turns.extend(players[color].map(|player| Turn {
                row,
                player,
                round: cell::round(state.rows.cell(row, Column::Round)),
                score: outcome.score(color).filter(|_| is_played),
                stated: row.points[color],
            }));
        }
    }
    (!turns.is_empty()).then_some(turns)
}

fn tallies(turns: &[Turn]) -> Tallies {
    let mut tallies = Tallies::default();
    for turn in turns {
        for sheet in [None, Some(Rows::sheet_of(turn.row.line))] {
            let tally = tallies.entry((sheet, turn.player)).or_default();
            *tally = tally.with(turn);
            tally.last_round = tally.last_round.max(turn.round.unwrap_or(0).into());
        }
    }
    tallies
}

pub(super) fn check(state: &FileState, people: &People) -> Option<Check> {
    let rows = state.rows;
    let total = |&(line, name, points)| Some((line, people.named(rows.text(name))?, points));
    let beside = Vec::from_iter(rows.totals_beside.iter().filter_map(total));
    let has_points = |row: &ImportedRow| row.points != ByColor::default();
    if state.totals.is_empty() && beside.is_empty() && !rows.games.iter().any(has_points) {
        return None;
    }
    let turns = turns(state)?;
    let tallies = tallies(&turns);
    let (player, stated, tally) = wrong_in_own_table(&state.totals, &tallies)
        .or_else(|| wrong_beside_games(&beside, &tallies))
        .or_else(|| wrong_in_rows(turns, &tallies))?;
    let name = &people.all[player.index()].player.name;
    let stated = Points::from_halves(stated.into()).sign();
    let ours = Points::from_halves(tally.halves(SCORINGS[0])).sign();
    let text = msg!("check-totals", name = name, stated = stated, points = ours);
    Some(Check::new("totals", text, [(msg!("totals-use-games"), "games")]).for_this_import())
}

fn tables(totals: &[Total]) -> impl Iterator<Item = (Option<usize>, &[Total])> {
    let sheet = |(line, ..): &Total| Rows::sheet_of(*line);
    let tables = totals.chunk_by(move |one, other| sheet(one) == sheet(other));
    tables.map(move |table| (Some(sheet(&table[0])), table))
}

/// A table with any figure that cannot be points is of something else.
fn first_wrong(table: &[Total], sheet: Option<usize>, tallies: &Tallies) -> Option<Claim> {
    let tally = |player| tallies.get(&(sheet, player)).copied().unwrap_or_default();
    let claim = |&(_, player, stated): &Total| Some((player, stated?, tally(player)));
    wrong(Option::from_iter(table.iter().map(claim))?)
        .first()
        .copied()
}

/// A crosstable's or a chart's totals are of its own games. A table of standings is of all the
/// file's, if there is only one.
fn wrong_in_own_table(totals: &[Total], tallies: &Tallies) -> Option<Claim> {
    let has_games = |&(sheet, table): &(_, &[Total])| {
        (table.iter()).any(|&(_, player, _)| tallies.contains_key(&(sheet, player)))
    };
    let (mut checked, standings): (Vec<_>, Vec<_>) = tables(totals).partition(has_games);
    if let [(_, table)] = standings[..] {
        checked.push((None, table));
    }
    (checked.into_iter()).find_map(|(sheet, table)| first_wrong(table, sheet, tallies))
}

/// Each table is of its own sheet's games, or else they run on and the last is of all the file's.
fn wrong_beside_games(totals: &[Total], tallies: &Tallies) -> Option<Claim> {
    first_wrong(tables(totals).last()?.1, None, tallies)?;
    tables(totals).find_map(|(sheet, table)| first_wrong(table, sheet, tallies))
}

/// The points in a game's row are those so far, those of that game, or those of the whole file. If
/// none of these fits, the nearest is asked about. Points so far are judged by how they change from
/// game to game, since a file may begin at any round.
fn wrong_in_rows(mut turns: Vec<Turn>, tallies: &Tallies) -> Option<Claim> {
    turns.order_by_key(|turn| turn.player);
    let claim = |turn: &Turn, tally| Some((turn.player, turn.stated?, tally));
    let mut readings: Vec<Vec<Claim>> = Vec::new();
    // The newest game may be last or first, and a row's points may or may not count its own game.
    for (older, newer) in [(0, 1), (1, 0)] {
        for counted in [older, newer] {
            let so_far = |pair: &[Turn]| {
                let mut tally = Tally::default().with(&pair[counted]);
                tally.earlier = pair[older].stated?.into();
                claim(&pair[newer], tally).filter(|_| pair[0].is_next_to(&pair[1]))
            };
            readings.push(wrong(turns.windows(2).filter_map(so_far).collect()));
        }
    }
    let of_game = |turn| claim(turn, Tally::default().with(turn));
    readings.push(wrong(turns.iter().filter_map(of_game).collect()));
    let of_file = |turn: &Turn| claim(turn, tallies[&(None, turn.player)]);
    readings.push(wrong(turns.iter().filter_map(of_file).collect()));
    readings
        .iter()
        .min_by_key(|wrong| wrong.len())?
        .first()
        .copied()
}
