//! Two copies of one sheet: which rows of the later one correct rows of the earlier.

use rustc_hash::FxHashMap;

use crate::chess::{Outcome, PlayerIdx};
use crate::club::Id;
use crate::club::fact::IndexedGame;
use crate::i18n::Message;

/// How many earlier rows are compared with each later one.
pub const MOST_COMPARED: usize = 50;

pub struct SheetRow {
    pub id: Id,
    pub game: IndexedGame,
    /// Whether the sheet itself gave the date.
    pub is_dated: bool,
    /// For a row that both copies have: an id that is the same in both.
    pub in_both: Option<Id>,
}

/// An earlier and a later row, by their places, that differ in one thing.
pub struct Difference {
    pub old: usize,
    pub new: usize,
    /// Otherwise the two may as well be different games.
    pub is_sure: bool,
}

/// Whether a sheet that repeats so many of another's rows is a copy of it.
pub fn is_copy(repeated: usize, of: usize) -> bool {
    repeated > 0 && 3 * repeated >= of
}

pub fn agree<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.is_none() || other.is_none() || one == other
}

/// For two games between the same players: whether nothing that both state differs.
pub fn is_same(new: &IndexedGame, old: &IndexedGame) -> bool {
    let same_result = match new.players == old.players {
        true => new.outcome == old.outcome,
        false => {
            (new.colors_unknown || old.colors_unknown) && new.outcome == old.outcome.reversed()
        }
    };
    let pool = |game: &IndexedGame| game.clock.map(|clock| clock.pool());
    same_result && agree(pool(new), pool(old)) && agree(new.round, old.round)
}

impl SheetRow {
    fn is_same_day(&self, other: &SheetRow) -> bool {
        !self.is_dated || !other.is_dated || self.game.played == other.game.played
    }

    /// Whether this is a pairing, and the other row its result.
    pub fn awaits(&self, other: &SheetRow) -> bool {
        self.game.outcome == Outcome::Unfinished
            && !self.game.void
            && self.game.players == other.game.players
    }
}

/// One thing that a correction can change.
struct Change {
    /// What the two rows then still share.
    key: fn(&IndexedGame) -> (PlayerIdx, PlayerIdx, &'static str),
    keeps_day: bool,
    /// Different games often differ in only this, so the row must also stand where the other stood.
    needs_place: bool,
    /// Whether the earlier row must be one with no result.
    is_of_pairing: bool,
}

/// The likeliest first: the result, the colours, the date, and one or the other player.
const CHANGES: [Change; 6] = [
    Change {
        key: |game| (game.players.white, game.players.black, ""),
        keeps_day: true,
        needs_place: false,
        is_of_pairing: false,
    },
    Change {
        key: |game| (game.players.unordered().0, game.players.unordered().1, ""),
        keeps_day: true,
        needs_place: false,
        is_of_pairing: false,
    },
    Change {
        key: |game| (game.players.white, game.players.black, game.outcome.code()),
        keeps_day: false,
        needs_place: true,
        is_of_pairing: false,
    },
    Change {
        key: |game| (game.players.white, game.players.white, game.outcome.code()),
        keeps_day: true,
        needs_place: true,
        is_of_pairing: false,
    },
    Change {
        key: |game| (game.players.black, game.players.black, game.outcome.code()),
        keeps_day: true,
        needs_place: true,
        is_of_pairing: false,
    },
    // A pairing that was played on another day.
    Change {
        key: |game| (game.players.white, game.players.black, ""),
        keeps_day: false,
        needs_place: true,
        is_of_pairing: true,
    },
];

/// For each row: the nearest rows above and below it that both copies have.
fn neighbours(rows: &[SheetRow]) -> Vec<(Option<Id>, Option<Id>)> {
    let nearest = |last: &mut Option<Id>, row: &SheetRow| {
        *last = row.in_both.or(*last);
        Some(*last)
    };
    let below: Vec<Option<Id>> = rows.iter().rev().scan(None, nearest).collect();
    rows.iter()
        .scan(None, nearest)
        .zip(below.into_iter().rev())
        .collect()
}

/// Each row is in at most one.
pub fn differences(old: &[SheetRow], new: &[SheetRow]) -> Vec<Difference> {
    let alone = |rows: &[SheetRow]| -> Vec<usize> {
        (0..rows.len())
            .filter(|&at| rows[at].in_both.is_none())
            .collect()
    };
    let (mut gone, mut added) = (alone(old), alone(new));
    let (old_places, new_places) = (neighbours(old), neighbours(new));
    let is_in_place = |before: usize, after: usize| {
        old_places[before].0 == new_places[after].0 || old_places[before].1 == new_places[after].1
    };
    let mut found = Vec::new();
    for is_sure in [true, false] {
        // An export of the latest games loses many rows at one end, and those are no corrections.
        if gone.is_empty() || (!is_sure && 5 * gone.len() > old.len().max(15)) {
            break;
        }
        for change in &CHANGES {
            let mut candidates = FxHashMap::<_, Vec<usize>>::default();
            for &at in gone.iter().rev() {
                candidates
                    .entry((change.key)(&old[at].game))
                    .or_default()
                    .push(at);
            }
            added.retain(|&after| {
                let fits = |&before: &usize| {
                    (!change.keeps_day || old[before].is_same_day(&new[after]))
                        && (!change.needs_place || !is_sure || is_in_place(before, after))
                        && (!change.is_of_pairing || old[before].awaits(&new[after]))
                };
                let Some(olds) = candidates.get_mut(&(change.key)(&new[after].game)) else {
                    return true;
                };
                let Some(back) = olds.iter().rev().take(MOST_COMPARED).position(fits) else {
                    return true;
                };
                found.push(Difference {
                    old: olds.remove(olds.len() - 1 - back),
                    new: after,
                    is_sure,
                });
                false
            });
            gone = candidates.into_values().flatten().collect();
            gone.sort_unstable();
        }
    }
    found.sort_by_key(|difference| difference.new);
    found
}

/// With all that a correction can change.
pub fn in_words(game: &IndexedGame, name: impl Fn(PlayerIdx) -> String) -> Message {
    let names = game.players.map(name);
    let said = msg!(
        "game-in-words",
        white = names.white,
        black = names.black,
        result = game.outcome.sign(),
        day = game.played
    );
    let round = game
        .round
        .map(|round| msg!("labelled", label = msg!("round"), text = round.to_string()));
    let clock = game.clock.map(|clock| Message::verbatim(clock.to_string()));
    round.into_iter().chain(clock).fold(said, |said, more| {
        msg!("with-detail", text = said, detail = more)
    })
}
