//! Whether a reading of a table's columns makes sense. What fails here is put to the user.

use super::layout::{Layout, is_usual};
use super::sample::{Content, Sample};
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::cell::{quoted, result, title};

/// A layout, with the part of it that the titles gave.
pub struct ColumnReading<'a> {
    pub sample: &'a Sample<'a>,
    pub titled: &'a Layout,
    pub layout: &'a Layout,
}

impl ColumnReading<'_> {
    /// The first check that fails.
    pub fn doubt(&self) -> Option<Message> {
        let of_kind = || match self.layout.players() {
            Some(players) => self
                .about_players(players)
                .or_else(|| self.about_guesses(players)),
            None => self.about_roster(),
        };
        (self.against_title().or(self.layout.lack()))
            .or_else(of_kind)
            .or_else(|| self.about_unused())
    }

    fn is_guessed(&self, at: usize) -> bool {
        self.titled.columns[at].is_none()
    }

    /// Cells that are plainly something else, or two titles that would fit better exchanged.
    fn against_title(&self) -> Option<Message> {
        let content = |at| self.sample.content(at);
        let used = || {
            self.layout
                .columns
                .iter()
                .zip(0..)
                .filter_map(|(column, at)| Some(((*column)?, at)))
        };
        let (_, at) = used().find(|&(column, at)| {
            let is_plainly_other = match content(at) {
                // An event can be called "Blitz" or by its day, and a spreadsheet makes 1/2 a date.
                Content::Date => !matches!(column, Column::Event | Column::Result),
                Content::Clock => column != Column::Event,
                Content::Result | Content::Address => true,
                _ => false,
            };
            let fits_exchanged = |(other, there)| {
                is_usual(column, content(there))
                    && is_usual(other, content(at))
                    && !is_usual(other, Content::Blank)
            };
            let is_odd = !is_usual(column, content(at))
                || (column == Column::Round && self.has_scores_as_rounds(at));
            content(at) != Content::Blank
                && is_odd
                && (is_plainly_other || used().any(fits_exchanged))
        })?;
        let cell = quoted(self.sample.cells(at).next()?);
        Some(msg!(
            "check-column-content",
            column = self.sample.called(at),
            cell = cell
        ))
    }

    /// Rounds count from 1, so a 0 or a half belongs under the results, if those have none.
    fn has_scores_as_rounds(&self, at: usize) -> bool {
        let is_under_one =
            |text| matches!(result::read(text), result::WrittenResult::Number(0 | 1));
        let counts = |at| {
            self.sample
                .cells(at)
                .all(|text| matches!(text.parse::<u16>(), Ok(1..)))
        };
        self.sample.cells(at).any(is_under_one)
            && self.layout.find(Column::Result).is_some_and(counts)
    }

    /// The two sides are one population. Where they share nobody, each plays about once.
    fn about_players(&self, [one, other]: [usize; 2]) -> Option<Message> {
        let sample = self.sample;
        let fewest = sample.distinct(one).len().min(sample.distinct(other).len());
        let is_guessed = self.is_guessed(one) || self.is_guessed(other);
        let events = self
            .layout
            .find(Column::Event)
            .map_or(0, |at| sample.distinct(at).len());
        let repeats = 2 * fewest <= sample.rows.len()
            && ((is_guessed && sample.rows.len() > 3) || events > fewest);
        let is_text = |at| matches!(sample.content(at), Content::Text | Content::Word);
        let are_unlike = is_text(one) != is_text(other);
        let is_odd =
            !sample.share_a_name(one, other) && (repeats || (are_unlike && sample.rows.len() > 2));
        is_odd.then(|| {
            msg!(
                "check-not-players",
                one = sample.called(one),
                other = sample.called(other)
            )
        })
    }

    /// With no header, White comes first. An unknown title may say otherwise, or that a score or a
    /// name is the other player's.
    fn about_guesses(&self, players: [usize; 2]) -> Option<Message> {
        let has_header = !self.sample.header.is_empty();
        let results = self.layout.find(Column::Result);
        let is_bare_score =
            |at: usize| self.is_guessed(at) && self.sample.content(at) != Content::Result;
        let columns = &self.layout.columns;
        let is_astray = |&at: &usize| {
            !matches!(
                columns[..at].last(),
                Some(Some(
                    Column::White
                        | Column::Black
                        | Column::First
                        | Column::Second
                        | Column::Name
                        | Column::Surname
                        | Column::Winner
                        | Column::Loser
                ))
            )
        };
        let surname = self
            .layout
            .all(Some(Column::Surname))
            .into_iter()
            .find(is_astray);
        match () {
            _ if surname.is_some() => {
                surname.map(|at| msg!("check-column-unused", column = self.sample.called(at)))
            }
            _ if self.layout.has_any(&[Column::White]) != self.layout.has_any(&[Column::Black]) => {
                Some(msg!("check-which-white"))
            }
            _ if results.is_none() && !self.titled.has_results() => {
                Some(msg!("sheet-columns-guessed"))
            }
            _ if has_header && players.iter().all(|&at| self.is_guessed(at)) => {
                Some(msg!("check-which-white"))
            }
            _ if has_header && results.is_some_and(is_bare_score) => {
                Some(msg!("check-whose-score"))
            }
            _ => None,
        }
    }

    fn about_roster(&self) -> Option<Message> {
        let sample = self.sample;
        let titles = || sample.columns().map(|at| sample.title(at));
        let is_round = |at: usize| {
            title::round_title(sample.title(at)).is_some() && sample.content(at) != Content::Blank
        };
        let ratings = titles().filter(|text| title::likely_column(text) == Some(Column::Rating));
        let is_rating_sure = titles().any(|text| title::column(text) == Some(Column::Rating));
        let is_in_doubt = match self.layout.find(Column::Rating) {
            Some(at) if self.is_guessed(at) => {
                !sample.header.is_empty() || sample.columns().len() > 2
            }
            Some(_) => ratings.count() > 1 && !is_rating_sure,
            None => !self.layout.free_with(sample, Content::Rating).is_empty(),
        };
        match () {
            _ if sample.columns().any(is_round) => Some(msg!("sheet-rounds-unread")),
            _ if is_in_doubt => Some(msg!("sheet-which-rating")),
            _ if !self.layout.names_players() => Some(msg!("file-unknown")),
            _ => None,
        }
    }

    /// Results, a pair of ratings, or what may be half of each name or a second set of games.
    fn about_unused(&self) -> Option<Message> {
        let sample = self.sample;
        let unused = self.layout.all(None);
        let has_results = |&&at: &&usize| {
            let count = sample
                .cells(at)
                .filter(|text| result::is_spelt_out(text))
                .count();
            count > 0 && 4 * count >= sample.rows.len()
        };
        let results = unused.iter().find(has_results);
        let ratings = self.layout.free_with(sample, Content::Rating);
        let rated_sides = [Column::WhiteRating, Column::BlackRating]
            .iter()
            .filter(|&&side| self.layout.has_any(&[side]))
            .count();
        let rating = 1usize
            .checked_sub(rated_sides)
            .and_then(|at| ratings.get(at));
        let mut words = self.layout.free_with(sample, Content::Text);
        words.retain(|&at| sample.title(at).is_empty() && sample.mostly(at, |_| true));
        let at = results.or(rating.or(words.get(1)).filter(|_| !self.layout.is_roster()))?;
        Some(msg!("check-column-unused", column = sample.called(*at)))
    }

    /// What passed the checks and is still worth a look.
    pub fn remarks(&self) -> Vec<Message> {
        let sample = self.sample;
        let mut remarks = Vec::new();
        let mut unused = Vec::new();
        for at in sample.columns() {
            match (self.layout.columns[at], sample.content(at)) {
                (Some(Column::Date), _) if self.is_guessed(at) && !sample.header.is_empty() => {
                    remarks.push(msg!("reading-column-dates", column = sample.called(at)))
                }
                (Some(Column::Clock), _) if self.is_guessed(at) && !sample.header.is_empty() => {
                    remarks.push(msg!("reading-column-clocks", column = sample.called(at)))
                }
                (None, Content::Text | Content::Rating | Content::Clock | Content::Result) => {
                    unused.push(sample.called(at))
                }
                _ => {}
            }
        }
        if !unused.is_empty() {
            remarks.push(msg!("reading-columns-unused", columns = unused.join(" · ")));
        }
        remarks
    }
}
