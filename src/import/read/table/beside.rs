//! Columns that are no part of a game, and still say something of the games beside them.

use super::layout::Layout;
use super::sample::{Content, Sample};
use crate::chess::ByColor;
use crate::format::review::Column::{Points, Result};
use crate::import::cell::words::{BLACK, COUNTED, DOUBT, FRIENDLY, NO, WHITE, Words, YES};
use crate::import::cell::{self, title};

/// A column of yes and no, of which one answer may keep a game from counting.
pub struct Flag {
    pub at: usize,
    pub title: String,
    pub answer: &'static Words,
}

pub fn flags(sample: &Sample, layout: &Layout) -> Vec<Flag> {
    let flag = |at: usize| {
        let words = title::words(sample.title(at));
        let has_counts = sample
            .cells(at)
            .any(|text| matches!(text.parse(), Ok(2u32..)));
        let answer = match FRIENDLY.is_in(&words) || DOUBT.is_in(&words) {
            true => &YES,
            false => COUNTED.is_in(&words).then_some(&NO)?,
        };
        let title = cell::quoted(sample.title(at));
        (!has_counts).then_some(Flag { at, title, answer })
    };
    layout.all(None).into_iter().filter_map(flag).collect()
}

/// The columns of the names and the points of a table of standings, which has each player once.
pub fn standings(sample: &Sample, layout: &Layout) -> Option<[usize; 2]> {
    let players = layout.players()?;
    let lists_players = |&at: &usize| {
        sample.content(at) == Content::Text
            && sample.distinct(at).len() == sample.cells(at).count().max(2)
            && players.iter().any(|&side| sample.share_a_name(at, side))
    };
    let has_points = |&at: &usize| matches!(title::column(sample.title(at)), Some(Points | Result));
    let unused = layout.all(None);
    let mut blocks = unused.chunk_by(|one, next| one + 1 == *next);
    blocks.find_map(|block| {
        let points = block.iter().position(has_points)?;
        Some([
            block[..points].iter().copied().find(lists_players)?,
            block[points],
        ])
    })
}

pub fn first_rating(sample: &Sample, layout: &Layout) -> Option<usize> {
    let mut unused = layout.all(None).into_iter();
    unused.find(|&at| title::is_of_first_rating(sample.title(at)))
}

/// The unused columns that have points, by their titles and by their cells.
pub fn with_points(sample: &Sample, layout: &Layout) -> Vec<usize> {
    let says_points = |word: &String| matches!(title::column(word), Some(Points | Result));
    let mut columns = layout.all(None);
    columns.retain(|&at| title::words(sample.title(at)).iter().any(says_points));
    columns.retain(|&at| sample.cells(at).all(|text| cell::points(text).is_some()));
    columns
}

/// Two columns of points are in the order of the players, unless a title gives the colour.
pub fn points(sample: &Sample, layout: &Layout) -> Option<ByColor<usize>> {
    let [first, second] = layout.players().filter(|_| !layout.is_own_games())?;
    let [left, right] = with_points(sample, layout).try_into().ok()?;
    let words = title::words(sample.title(left));
    let is_white_left = WHITE.is_in(&words) || (first < second && !BLACK.is_in(&words));
    let [white, black] = if is_white_left {
        [left, right]
    } else {
        [right, left]
    };
    standings(sample, layout)
        .is_none()
        .then_some(ByColor { white, black })
}
