//! Whether a reading of a table's columns makes sense. What fails here is put to the user.

use super::layout::Layout;
use super::sample::{Content, Sample};
use super::{beside, births};
use crate::format::review::Column::*;
use crate::i18n::Message;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::{points, quoted, text_at, title};

/// A layout, with the part of it that the titles gave.
pub struct ColumnReading<'a> {
    pub sample: &'a Sample<'a>,
    pub titled: Layout,
    pub layout: Layout,
}

impl ColumnReading<'_> {
    /// The first check that fails.
    pub fn doubt(&self) -> Option<Message> {
        let of_kind = match self.layout.players() {
            Some(players) => (self.about_players(players))
                .or(self.about_guesses(players))
                .or_else(|| self.about_lone_births(players)),
            None => self.about_roster(),
        };
        let of_columns = self.against_title().or(self.layout.lack());
        of_columns.or(of_kind).or(self.about_unused())
    }

    fn is_guessed(&self, at: usize) -> bool {
        self.titled.columns[at].is_none()
    }

    /// Cells that are plainly something else, or two titles that would fit better exchanged.
    fn against_title(&self) -> Option<Message> {
        let Self { sample, layout, .. } = self;
        let (at, _) = layout.used().find(|&(at, column)| {
            let is_plainly_other = match sample.content(at) {
                Content::Blank => return false,
                // An event can be called "Blitz" or by its day, and a spreadsheet makes 1/2 a date.
                Content::Date => !matches!(column, Event | Result),
                Content::Clock => column != Event,
                // A stray address in a name is never published, and costs no question.
                Content::Address => sample.mostly(at, |text| Content::of(text) == Content::Address),
                content => content == Content::Result,
            };
            let fits_exchanged = |(there, other)| {
                let takes_anything = Content::Blank.suits(other);
                sample.suits(there, column) && sample.suits(at, other) && !takes_anything
            };
            let is_odd = !sample.suits(at, column) || (column == Round && self.has_scores(at));
            is_odd && (is_plainly_other || layout.used().any(fits_exchanged))
        })?;
        let column = sample.called(at);
        let cell = quoted(sample.cells(at).next()?);
        Some(msg!("check-column-content", column = column, cell = cell))
    }

    /// Rounds count from 1, so a 0 or a half belongs under the results, if those have none.
    fn has_scores(&self, rounds: usize) -> bool {
        let is_under_one = |text| matches!(result::read(text), WrittenResult::Number(0 | 1));
        let is_count = |text: &str| matches!(text.parse::<u16>(), Ok(1..));
        let counts = |at| self.sample.cells(at).all(is_count);
        self.sample.cells(rounds).any(is_under_one) && self.layout.find(Result).is_some_and(counts)
    }

    /// The two sides are one population. Where they share nobody, each plays about once.
    fn about_players(&self, [one, other]: [usize; 2]) -> Option<Message> {
        let Self { sample, layout, .. } = self;
        let games = sample.rows.len();
        let fewest = sample.distinct(one).len().min(sample.distinct(other).len());
        let is_guessed = self.is_guessed(one) || self.is_guessed(other);
        let holds_players = |at| {
            let is_side = [one, other]
                .iter()
                .any(|&side| sample.share_a_name(at, side));
            is_side || sample.distinct(at).len() == games
        };
        let is_in_doubt = is_guessed || layout.find(Event).is_some_and(holds_players);
        let repeats = 2 * fewest <= games && games > 3 && is_in_doubt;
        let is_text = |at| matches!(sample.content(at), Content::Text | Content::Word);
        let are_unlike = is_text(one) != is_text(other) && games > 2;
        let is_odd = (repeats || are_unlike) && !sample.share_a_name(one, other);
        let [one, other] = [one, other].map(|at| sample.called(at));
        is_odd.then(|| msg!("check-not-players", one = one, other = other))
    }

    /// With no header, White comes first. An unknown title may say otherwise, or that a score or a
    /// name is the other player's.
    fn about_guesses(&self, players: [usize; 2]) -> Option<Message> {
        let Self { sample, layout, .. } = self;
        let results = layout.find(Result);
        let is_bare_score = |at| self.is_guessed(at) && sample.content(at) != Content::Result;
        let names = [White, Black, First, Second, Name, Surname, Winner, Loser].map(Some);
        let is_astray = |&at: &usize| at == 0 || !names.contains(&layout.columns[at - 1]);
        if let Some(at) = layout.all(Some(Surname)).into_iter().find(is_astray) {
            Some(msg!("check-column-unused", column = sample.called(at)))
        } else if layout.has(White) != layout.has(Black) {
            Some(msg!("check-which-white"))
        } else if results.is_none() && !self.titled.has_results() {
            Some(msg!("sheet-columns-guessed"))
        } else if sample.has_header() && players.iter().all(|&at| self.is_guessed(at)) {
            Some(msg!("check-which-white"))
        } else {
            let is_in_doubt = sample.has_header() && results.is_some_and(is_bare_score);
            is_in_doubt.then(|| msg!("check-whose-score"))
        }
    }

    /// A game has two players, and one column of birth dates may be that of either.
    fn about_lone_births(&self, [first, _]: [usize; 2]) -> Option<Message> {
        let Self { sample, layout, .. } = self;
        let taken = || births::with_names(sample, layout, false).concat();
        let is_left = |at: &usize| !taken().contains(at) && sample.cells(*at).next().is_some();
        let column = sample.called(layout.find(Birth).filter(is_left)?);
        let players = sample.called(first);
        Some(msg!(
            "check-lone-births",
            column = column,
            players = players
        ))
    }

    fn about_roster(&self) -> Option<Message> {
        let Self { sample, layout, .. } = self;
        let titles = || sample.columns().map(|at| sample.title(at));
        let is_round = |at: usize| {
            title::round_title(sample.title(at)).is_some() && sample.content(at) != Content::Blank
        };
        let ratings = titles().filter(|text| title::likely_column(text) == Some(Rating));
        let is_rating_sure = titles().any(|text| title::column(text) == Some(Rating));
        let is_in_doubt = match layout.find(Rating) {
            Some(at) if self.is_guessed(at) => sample.has_header() || sample.columns().len() > 2,
            Some(_) => !is_rating_sure && ratings.count() > 1,
            None => !sample.free_with(layout, Content::Rating).is_empty(),
        };
        let are_names_guessed = layout.find(Name).is_some_and(|at| self.is_guessed(at));
        match () {
            _ if are_names_guessed && layout.has(Birth) => Some(msg!("sheet-whose-births")),
            _ if sample.columns().any(is_round) => Some(msg!("sheet-rounds-unread")),
            _ if is_in_doubt => Some(msg!("sheet-which-rating")),
            _ => (!layout.names_players()).then(|| msg!("file-unknown")),
        }
    }

    /// Results, a pair of ratings, or what may be half of each name or a second set of games.
    fn about_unused(&self) -> Option<Message> {
        let Self { sample, layout, .. } = self;
        let least = sample.rows.len().div_ceil(4).max(1);
        let has_results = |&at: &usize| sample.count(at, result::is_spelt_out) >= least;
        let results = layout.all(None).into_iter().find(has_results);
        let ratings = sample.free_with(layout, Content::Rating);
        let rating = match [WhiteRating, BlackRating].map(|side| layout.has(side)) {
            [true, true] => None,
            [false, false] => ratings.get(1),
            _ => ratings.first(),
        };
        let mut words = sample.free_with(layout, Content::Text);
        words.retain(|&at| sample.title(at).is_empty() && sample.mostly(at, |_| true));
        let of_games = rating.or(words.get(1)).filter(|_| !layout.is_roster());
        // Vietnamese lists put one title over the two columns of a name. With only half of the name,
        // a minor's birth date would not reach the player of the games.
        let after_name = layout
            .find(Name)
            .filter(|_| layout.has(Birth))
            .map(|at| at + 1);
        let at = results
            .or(after_name.filter(|at| words.contains(at)))
            .or(of_games.copied())
            .or_else(|| self.other_scores())?;
        Some(msg!("check-column-unused", column = sample.called(at)))
    }

    /// Two columns of points were taken as the result, and two others give another winner.
    fn other_scores(&self) -> Option<usize> {
        let Self { sample, layout, .. } = self;
        let taken = layout.find(SecondScore).and(layout.find(Result));
        let taken = taken.filter(|&at| title::column(sample.title(at)) == Some(Points))?;
        let gives_other_winner = |&other: &usize| {
            let scores = |row: &&[String]| [taken, other].map(|at| points(text_at(row, at)));
            let mut rows = sample.rows.iter().map(scores);
            rows.any(|both| matches!(both, [Some(0), Some(2)] | [Some(2), Some(0)]))
        };
        sample
            .unused_scores(layout)
            .into_iter()
            .find(gives_other_winner)
    }

    /// What passed the checks and is still worth a look.
    pub fn remarks(&self) -> Vec<Message> {
        let Self { sample, layout, .. } = self;
        let mut unchecked_points = beside::with_points(sample, layout);
        if beside::points(sample, layout).is_some() || beside::standings(sample, layout).is_some() {
            unchecked_points.clear();
        }
        let with_births = births::with_names(sample, layout, false).concat();
        let mut remarks = Vec::new();
        let mut unused = Vec::new();
        for at in sample.columns() {
            let column = sample.called(at);
            match (layout.columns[at], sample.content(at)) {
                _ if with_births.contains(&at) => {}
                (None, Content::Date) if layout.is_roster() => unused.push(column),
                // The interpreter says whether a roster's are used.
                _ if layout.is_roster() && beside::first_rating(sample, layout) == Some(at) => {}
                (None, Content::Text | Content::Rating | Content::Clock | Content::Result) => {
                    unused.push(column)
                }
                (_, Content::Score | Content::Number) if unchecked_points.contains(&at) => {
                    unused.push(column)
                }
                _ if !self.is_guessed(at) || !sample.has_header() => {}
                (Some(Date), _) => remarks.push(msg!("reading-column-dates", column = column)),
                (Some(Clock), _) => remarks.push(msg!("reading-column-clocks", column = column)),
                _ => {}
            }
        }
        if !unused.is_empty() {
            remarks.push(msg!("reading-columns-unused", columns = unused.join(" · ")));
        }
        remarks
    }
}
