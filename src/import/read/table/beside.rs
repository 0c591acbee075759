//! Columns that are no part of a game, and still say something of the games beside them.

use super::layout::Layout;
use super::sample::{Content, Sample};
use crate::format::review::Column::{Points, Result};
use crate::import::cell::words::{COUNTED, DOUBT, FRIENDLY, NO, Words, YES};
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
