//! A workbook often has its games twice: as a list, and again by player, as in a crosstable.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::{Color, Day, PlayerIdx};
use crate::club::Id;
use crate::club::fact::Game;
use crate::club::identity::game_lists::{GameLists, ListedGame};
use crate::format::review::Column;
use crate::format::review::SheetKind::{CrossTable, OwnGames, Repeat, WallChart};
use crate::import::cell;
use crate::import::people::People;
use crate::import::rows::{ImportedRow, NAMES, RATINGS, Rows, Text};

/// The played games, each after its place among the rows. A sheet by player may have neither dates
/// nor colours, so those are left out.
fn played_games(rows: &Rows) -> Vec<(usize, ListedGame)> {
    let seats = rows.roster.iter().filter(|row| row.seat != 0);
    let seated: FxHashMap<Text, &str> = seats.map(|row| (row.seat, row.name.as_str())).collect();
    let mut people = People::default();
    let mut known = FxHashMap::<Text, Option<PlayerIdx>>::default();
    let mut player = |text: Text| {
        *known.entry(text).or_insert_with(|| {
            let name = cell::name(seated.get(&text).unwrap_or(&rows.text(text))).ok()??;
            people.check_room().is_ok().then(|| people.find(&name, ""))
        })
    };
    let results = rows.games.iter().map(|row| row.get(Column::Result));
    let scale = rows.scale(FxHashSet::from_iter(results).into_iter());
    let played = |(at, row): (usize, &ImportedRow)| {
        let outcome = scale.outcome(rows.cell(row, Column::Result))?;
        let players = NAMES.map(|column| player(row.get(column))).transpose()?;
        let mut game = Game::new(Day::FIRST, players, outcome, None);
        game.colors_unknown = true;
        let listed = ListedGame {
            id: Id::ROOT,
            game,
            is_dated: false,
        };
        outcome.is_played().then_some((at, listed))
    };
    rows.games.iter().enumerate().filter_map(played).collect()
}

/// Leaves out each sheet by player whose played games are all in the lists, which have the dates
/// and colours. One that shares most of them may be a copy with a slip in it, so it gets a warning.
pub fn leave_out(rows: &mut Rows) {
    let kinds = [CrossTable, WallChart, OwnGames];
    let sheet_of = |row: &ImportedRow| Rows::sheet_of(row.line);
    let sheets: Vec<usize> = rows.games.iter().map(sheet_of).collect();
    let is_by_player = |&at: &usize| kinds.contains(&rows.sheets[at].kind);
    if sheets.iter().all(is_by_player) || !sheets.iter().any(is_by_player) {
        return;
    }
    let games = played_games(rows).into_iter();
    let (by_player, mut in_lists): (Vec<_>, _) =
        games.partition(|own| is_by_player(&sheets[own.0]));
    let listed_count = in_lists.len();
    for games in by_player.chunk_by(|one, other| sheets[one.0] == sheets[other.0]) {
        let list = |games: &[(usize, ListedGame)]| games.iter().map(|game| game.1).collect();
        let mut lists = GameLists::new(list(&in_lists), list(games));
        lists.match_by_day();
        let shared = lists.matches().count();
        let sheet = sheets[games[0].0];
        let name = rows.sheets[sheet].name.clone();
        if shared == games.len() {
            for found in lists.matches() {
                let (from, repeat) = games[found.new];
                let (to, listed) = in_lists[found.known];
                hand_over_ratings(rows, from, to, repeat.game.players != listed.game.players);
            }
            let unclaimed = lists.missing(0..in_lists.len()).into_iter();
            in_lists = unclaimed.map(|at| in_lists[at]).collect();
            rows.sheets[sheet].kind = Repeat;
            rows.warnings.push(msg!("warn-sheet-retold", name = name));
        } else if 2 * shared > games.len().min(listed_count) {
            rows.warnings
                .push(msg!("warn-sheet-overlaps", name = name, count = shared));
        }
    }
    if in_lists.len() < listed_count {
        let kinds = Vec::from_iter(rows.sheets.iter().map(|sheet| sheet.kind));
        let is_kept = |line: u32| kinds[Rows::sheet_of(line)] != Repeat;
        rows.games_mut().retain(|row| is_kept(row.line));
        // A wall chart also seats its players, and makes its file one event.
        rows.roster.retain(|row| is_kept(row.line));
        rows.event
            .take_if(|_| rows.roster.iter().all(|row| row.seat == 0));
    }
}

/// A crosstable often has the ratings that the list lacks.
fn hand_over_ratings(rows: &mut Rows, from: usize, to: usize, is_swapped: bool) {
    let from = rows.games[from];
    let to = &mut rows.games_mut()[to];
    for color in Color::BOTH {
        let theirs = if is_swapped { color.other() } else { color };
        if to.get(RATINGS[color]) == 0 {
            to.set(RATINGS[color], from.get(RATINGS[theirs]));
        }
    }
}
