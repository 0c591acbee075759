//! Which notation a wall chart has, and which numbers its cells name the opponents by.
//!
//! The right pair is the one under which most players' opponents name them back.

use rustc_hash::FxHashMap;

use super::ChartRow;
use super::notation::Notation;

/// No chart has its start numbers further left of the names than this.
const MOST_COLUMNS: usize = 6;

/// For each player. `None` when their number is another's.
type Numbers = Vec<Option<u16>>;

pub fn best(players: &[ChartRow]) -> (Notation, Numbers) {
    let columns = players.first().map_or(0, |player| player.numbers.len());
    let by_column = |at: usize| numbers(players.iter().map(|player| player.numbers[at]).collect());
    let mut numberings: Vec<Numbers> = (columns.saturating_sub(MOST_COLUMNS)..columns)
        .map(by_column)
        .collect();
    numberings.push(numbers(vec![None; players.len()]));

    let mut best = (None, Notation::ALL[0], 0);
    for notation in Notation::ALL {
        let opponent = |text: &String| {
            notation
                .read(text)
                .map(|round| round.map_or(0, |round| round.opponent))
        };
        let opponents: Vec<Vec<Option<u16>>> = players
            .iter()
            .map(|player| player.rounds.iter().map(opponent).collect())
            .collect();
        let readable = opponents.iter().flatten().flatten().count();
        for (at, numbers) in numberings.iter().enumerate() {
            let merit = Some((named_back(&opponents, numbers), readable));
            if merit > best.0 {
                best = (merit, notation, at);
            }
        }
    }
    (best.1, numberings.swap_remove(best.2))
}

/// The written numbers or, where one is shared or missing, that of the row.
fn numbers(written: Numbers) -> Numbers {
    let mut uses = FxHashMap::<u16, u32>::default();
    for &number in written.iter().flatten() {
        *uses.entry(number).or_default() += 1;
    }
    let is_own = |number: &u16| uses.get(number) == Some(&1);
    let number = |(written, row): (Option<u16>, u16)| {
        written
            .filter(is_own)
            .or(Some(row).filter(|row| !is_own(row)))
    };
    written
        .iter()
        .copied()
        .zip(1..=u16::MAX)
        .map(number)
        .collect()
}

fn named_back(opponents: &[Vec<Option<u16>>], numbers: &Numbers) -> usize {
    let rows: FxHashMap<u16, usize> = (numbers.iter().enumerate())
        .filter_map(|(row, number)| Some(((*number)?, row)))
        .collect();
    let of_player = |(own, number): (&Vec<Option<u16>>, &Option<u16>)| {
        let names_back = |&(round, opponent): &(usize, &Option<u16>)| {
            let theirs = opponent
                .filter(|_| opponent != number)
                .and_then(|opponent| rows.get(&opponent));
            theirs.is_some_and(|&row| opponents[row][round] == *number)
        };
        own.iter().enumerate().filter(names_back).count()
    };
    opponents.iter().zip(numbers).map(of_player).sum()
}
