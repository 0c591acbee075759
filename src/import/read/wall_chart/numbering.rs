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
    let nearest = columns.saturating_sub(MOST_COLUMNS)..columns;
    let mut numberings: Vec<Numbers> = nearest.map(by_column).collect();
    numberings.push(numbers(vec![None; players.len()]));

    let mut best = (None, Notation::ALL[0], 0);
    for notation in Notation::ALL {
        let opponent = |text: &String| Some(notation.read(text)?.map_or(0, |(number, ..)| number));
        let of_player = |player: &ChartRow| player.rounds.iter().map(opponent).collect();
        let opponents: Vec<Vec<Option<u16>>> = players.iter().map(of_player).collect();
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
    let by_row = |row| Some(row).filter(|row| !is_own(row));
    let number = |(written, row): (Option<u16>, u16)| written.filter(is_own).or(by_row(row));
    written.into_iter().zip(1..=u16::MAX).map(number).collect()
}

fn named_back(opponents: &[Vec<Option<u16>>], numbers: &Numbers) -> usize {
    let numbered = |(row, own): (usize, _)| Some((numbers[row]?, own));
    let by_number: FxHashMap<u16, _> = opponents.iter().enumerate().filter_map(numbered).collect();
    let mut count = 0;
    for (&number, own) in &by_number {
        for (round, opponent) in own.iter().enumerate() {
            let other = opponent.filter(|&other| other != number);
            let theirs = other.and_then(|other| by_number.get(&other));
            count += usize::from(theirs.is_some_and(|theirs| theirs[round] == Some(number)));
        }
    }
    count
}
