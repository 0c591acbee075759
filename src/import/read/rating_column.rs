//! Which column of a crosstable or a wall chart has the players' ratings.

use super::table::sample::{Content, Sample};
use crate::format::review::Column::Rating;
use crate::i18n::Message;
use crate::import::cell::{pool, rating, text_at, title};

pub struct RatingColumn {
    at: Option<usize>,
    /// One that says it is from before the games. Where it is filled in, it outweighs the other.
    first: Option<usize>,
    /// Unless a usual title settles it: which column was taken, or which were not.
    pub remark: Option<Message>,
}

impl RatingColumn {
    /// A column that is filled in comes first: an unrated event has only its local ratings.
    /// `births` is a column that may have those, and has its own remark.
    pub fn find(sample: &Sample, births: Option<usize>) -> RatingColumn {
        let is_usual = |&at: &usize| title::column(sample.title(at)) == Some(Rating);
        let is_rating = |text: &str| sample.content_of(text) == Content::Rating;
        let filled =
            Vec::from_iter((sample.columns()).filter(|&at| sample.cells(at).any(is_rating)));
        let is_first = |&at: &usize| title::is_of_first_rating(sample.title(at));
        let first = filled.iter().copied().find(is_first);
        if let Some(at) = filled.iter().copied().find(is_usual).or(first) {
            return RatingColumn {
                at: Some(at),
                first,
                remark: None,
            };
        }
        let is_of_pool = |&&at: &&usize| pool(sample.title(at)).is_some();
        let has_one_pool = filled.iter().filter(is_of_pool).count() == 1;
        let is_likely = |at: &&usize| {
            let words = title::words(sample.title(**at));
            let says_rating = title::likely_column(sample.title(**at)) == Some(Rating);
            (says_rating && !words.contains(&"final".into()))
                || (has_one_pool && is_of_pool(at) && words.len() == 1)
        };
        let likely = filled.iter().find(is_likely).copied();
        let unused = filled.iter().filter(|&&at| {
            sample.mostly(at, is_rating) && !sample.has_births(at) && Some(at) != births
        });
        let unused = Vec::from_iter(unused.map(|&at| sample.called(at))).join(" · ");
        RatingColumn {
            at: likely.or(sample.columns().find(is_usual)),
            first,
            remark: match likely {
                Some(at) => Some(msg!("reading-column-ratings", column = sample.called(at))),
                None if unused.is_empty() => None,
                None => Some(msg!("reading-columns-unused", columns = unused)),
            },
        }
    }

    pub fn cell<'a>(&self, row: &'a [String]) -> &'a str {
        let [first, other] = [self.first, self.at].map(|at| at.map_or("", |at| text_at(row, at)));
        if matches!(rating(first), Ok(Some(_))) {
            first
        } else {
            other
        }
    }
}
