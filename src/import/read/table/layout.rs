//! Which column of a table holds what: first by the titles, and then by the cells.

use super::sample::{Content, Sample};
use crate::club::Id;
use crate::format::review::Column;
use crate::format::review::Column::*;
use crate::i18n::Message;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::{self, date, text_at, title};

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Layout {
    pub columns: Vec<Option<Column>>,
}

/// Whether such cells are what this column usually has.
pub fn is_usual(column: Column, content: Content) -> bool {
    use Content::{Code, Number, Score, Text, Word};
    match column {
        White | Black | First | Second | Name | Loser | Event => {
            matches!(content, Text | Code | Word)
        }
        Winner => matches!(content, Text | Code | Word | Score | Content::Result),
        Result | SecondScore => matches!(content, Score | Word | Content::Result),
        Date => matches!(content, Content::Date | Number),
        Clock => matches!(content, Content::Clock | Number | Score),
        Round | Points => matches!(content, Number | Score),
        Rating | WhiteRating | BlackRating => matches!(content, Content::Rating | Number | Score),
        _ => true,
    }
}

fn is_date(text: &str) -> bool {
    let is_decimal = text.replace(',', ".").parse::<f32>().is_ok();
    let is_yearless = || !is_decimal && date::read_without_year(text).is_some();
    date::is_date(text) || (Content::of(text) != Content::Score && is_yearless())
}

impl Layout {
    pub const MOST_COLUMNS: usize = 100;

    /// What a choice of columns is remembered by. A hash, since a first row can hold names.
    pub fn key(cells: &[impl AsRef<str>]) -> Id {
        cell::filled(cells).fold(Id::ROOT, Id::derive)
    }

    pub fn all(&self, column: Option<Column>) -> Vec<usize> {
        let all = 0..self.columns.len();
        all.filter(|&at| self.columns[at] == column).collect()
    }

    pub fn find(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&own| own == Some(column))
    }

    pub fn has_any(&self, columns: &[Column]) -> bool {
        self.columns
            .iter()
            .flatten()
            .any(|own| columns.contains(own))
    }

    /// The columns of the two players. With only an opponent's, the other is in a heading.
    pub fn players(&self) -> Option<[usize; 2]> {
        let pairs = [
            (White, Black),
            (First, Second),
            (Name, Second),
            (Winner, Loser),
            (Second, Second),
        ];
        let mut pairs = pairs.into_iter();
        pairs.find_map(|(one, other)| Some([self.find(one)?, self.find(other)?]))
    }

    /// Whether each row is a game as one of its players lists it.
    pub fn is_own_games(&self) -> bool {
        self.has_any(&[Second]) && (self.has_any(&[Color]) || !self.has_any(&[First, White]))
    }

    pub fn has_results(&self) -> bool {
        self.has_any(&[Result, Winner, Loser, SecondScore])
    }

    pub fn is_roster(&self) -> bool {
        self.has_any(&[Name]) && !self.has_any(&[White, Black, Second]) && !self.has_results()
    }

    /// Those of a game, or those of a roster and something more.
    pub fn names_players(&self) -> bool {
        let has_more = self.columns.iter().flatten().any(|&own| own != Name);
        self.players().is_some() || (self.is_roster() && has_more)
    }

    /// Why no row can be read with it.
    pub fn lack(&self) -> Option<Message> {
        match self.players() {
            Some(_) => (!self.has_results()).then(|| msg!("sheet-no-result-column")),
            None => (!self.is_roster()).then(|| msg!("file-unknown")),
        }
    }

    pub fn gives_numbers(&self) -> bool {
        self.has_results() || self.has_any(&[Rating])
    }

    /// `None` unless the row [names players](Layout::names_players).
    pub fn of_header(row: &[String], meaning: fn(&str) -> Option<Column>) -> Option<Layout> {
        let columns = row.iter().map(|title| meaning(title)).collect();
        let mut layout = Layout { columns };
        let known = layout.columns.iter().flatten().count();
        if known < 2 {
            return None;
        }
        layout.pair_up(&Sample::new(row, Vec::new()));
        layout.names_players().then_some(layout)
    }

    /// A usual title always holds. Any other holds where the cells agree with it.
    pub fn of_titles(sample: &Sample) -> Layout {
        let usual = sample.columns().map(|at| title::column(sample.title(at)));
        let mut layout = Layout {
            columns: usual.collect(),
        };
        let usual = layout.clone();
        let mut others = layout.all(None);
        // A name is better than an id of the same player.
        others.sort_by_key(|&at| title::words(sample.title(at)).contains(&"id".into()));
        for at in others {
            let content = sample.content(at);
            layout.columns[at] = title::likely_column(sample.title(at)).filter(|&column| {
                let is_taken =
                    usual.has_any(&[column]) || (layout.has_any(&[column]) && column != Rating);
                let is_odd =
                    !is_usual(column, content) && matches!(column, Rating | Clock | Round | Name);
                (!is_taken || column == Surname)
                    && !is_odd
                    && (column != Clock || sample.has_only_clocks(at))
            });
        }
        // In a list of players, a title such as "Best result" or "Date joined" is not about a game.
        if !layout.has_any(&[White, Black, First, Second, Loser])
            && layout.all(Some(Name)).len() == 1
        {
            for (column, usual) in layout.columns.iter_mut().zip(usual.columns) {
                column.take_if(|column| usual.is_none() && !matches!(column, Name | Rating));
            }
        }
        layout.pair_up(sample);
        layout
    }

    fn set(&mut self, places: &[usize], columns: &[Column]) {
        for (&at, &column) in places.iter().zip(columns) {
            self.columns[at] = Some(column);
        }
    }

    /// Gives titles that stand twice to the two players, and leaves each meaning one column.
    fn pair_up(&mut self, sample: &Sample) {
        for at in 1..self.columns.len() {
            let follows_name = at > 1 && matches!(self.columns[at - 2], Some(Name | White | Black));
            if matches!(
                self.columns[at - 1..=at],
                [Some(Surname), Some(Name | White | Black)]
            ) && !follows_name
            {
                self.columns.swap(at - 1, at);
            }
        }
        let members = self
            .find(MemberNumber)
            .filter(|&at| sample.mostly(at, |text| cell::numbers(text).count() == 0));
        if let Some(at) = members.filter(|_| !self.has_any(&[Name])) {
            self.columns[at] = Some(Name);
        }
        let names = self.all(Some(Name));
        if names.len() == 2 && self.players().is_none() && self.has_any(&[Result, Points, Winner]) {
            self.set(&names, &[First, Second]);
        }
        let scores = self.all(Some(Result));
        let is_score = |&at: &usize| sample.content(at) != Content::Result;
        match self.players() {
            Some([first, second]) => {
                let in_order = |[one, other]: [Column; 2]| {
                    if first <= second {
                        [one, other]
                    } else {
                        [other, one]
                    }
                };
                // Beside a column of results, the points are the players' totals so far.
                let points = if self.has_results() {
                    scores
                } else {
                    self.all(Some(Points))
                };
                match points[..] {
                    [_, _] if points.iter().all(is_score) && !self.has_any(&[SecondScore]) => {
                        self.set(&points, &in_order([Result, SecondScore]))
                    }
                    [_] => self.set(&points, &[Result]),
                    _ => {}
                }
                self.give_ratings(&self.all(Some(Rating)), [first, second]);
            }
            None if names.len() == 1 && scores.iter().all(is_score) => self.set(&scores, &[Points]),
            None => {}
        }
        let has_colors = self.has_any(&[White]) && self.has_any(&[Black]);
        let is_games = self.players().is_some();
        for at in 0..self.columns.len() {
            let Some(column) = self.columns[at] else {
                continue;
            };
            let merit = |&at: &usize| {
                (
                    !is_usual(column, sample.content(at)),
                    is_score(&at) && column == Result,
                )
            };
            let best = self.all(Some(column)).into_iter().min_by_key(merit);
            let is_spare = match column {
                First | Second | Name if has_colors => true,
                Rating | Points | Pool if is_games => true,
                _ => !column.may_repeat() && best != Some(at),
            };
            self.columns[at].take_if(|_| is_spare);
        }
    }

    /// Two ratings are in the order of the players. One is that of the player beside it.
    fn give_ratings(&mut self, ratings: &[usize], [first, second]: [usize; 2]) {
        let sides: &[Column] = match *ratings {
            [_, _] if first < second => &[WhiteRating, BlackRating],
            [_, _] => &[BlackRating, WhiteRating],
            [at] if at == second + 1 => &[BlackRating],
            [at] if at.abs_diff(first) == 1 => &[WhiteRating],
            _ => &[],
        };
        if !self.has_any(sides) {
            self.set(ratings, sides);
        }
    }

    /// Gives what no title names a column by its cells.
    pub fn complete(&mut self, sample: &Sample) {
        if self.is_roster() && self.names_players() {
            return;
        }
        if !self.has_results() {
            self.find_results(sample);
        }
        // Under a title, a plain number is more often an id than a date.
        let holds_dates = |&at: &usize| {
            let is_id = |text: &str| {
                !sample.header.is_empty() && text.parse::<u32>().is_ok() && text.len() < 10
            };
            sample.content(at) != Content::Clock
                && sample.mostly(at, |text| is_date(text) && !is_id(text))
        };
        let dates = self.free(sample).into_iter().find(holds_dates);
        let holds_clocks = |&at: &usize| sample.header.is_empty() || sample.has_only_clocks(at);
        let clocks = self
            .free_with(sample, Content::Clock)
            .into_iter()
            .find(holds_clocks);
        for (column, at) in [(Date, dates), (Clock, clocks)] {
            if !self.has_any(&[column]) {
                self.set(at.as_slice(), &[column]);
            }
        }
        if self.players().is_none() {
            self.find_players(sample);
        }
        if let Some([one, other]) = self.players()
            && one == other
        {
            let owners = self
                .free(sample)
                .into_iter()
                .find(|&at| sample.share_a_name(at, one));
            self.set(owners.as_slice(), &[Name]);
        }
        let ratings = self.free_with(sample, Content::Rating);
        let is_beside = |players: &[usize; 2]| {
            ratings.len() == 2
                && ratings
                    .iter()
                    .all(|&at| players.iter().any(|player| player.abs_diff(at) == 1))
        };
        if let Some(players) = self
            .players()
            .filter(is_beside)
            .filter(|_| sample.header.is_empty())
        {
            self.give_ratings(&ratings, players);
        }
        // The game file's own order needs no header.
        let own_order = [Date, White, Black, Result, Clock, Event, Round].map(Some);
        if sample.header.is_empty() && self.columns.starts_with(&own_order[..5]) {
            for (column, own) in self.columns.iter_mut().zip(own_order) {
                *column = own;
            }
        }
    }

    /// The unused columns that no title keeps for something else.
    fn free(&self, sample: &Sample) -> Vec<usize> {
        let is_free = |at: usize| matches!(title::column(sample.title(at)), None | Some(Pool));
        let mut free = self.all(None);
        free.retain(|&at| is_free(at) && !title::is_private(sample.title(at)));
        free
    }

    pub fn free_with(&self, sample: &Sample, content: Content) -> Vec<usize> {
        let mut free = self.free(sample);
        free.retain(|&at| sample.content(at) == content);
        free
    }

    fn could_be_names(sample: &Sample, at: usize) -> bool {
        let is_name =
            |text: &str| Content::of(text).is_words() || Content::of(text) == Content::Word;
        sample.mostly(at, is_name)
    }

    fn find_results(&mut self, sample: &Sample) {
        let is_plain = |text: &&str| {
            use WrittenResult::{Known, Match, Number};
            matches!(result::read(text), Known(_) | Match(..) | Number(0 | 1))
        };
        let is_result =
            |text: &str| is_usual(Result, Content::of(text)) || Content::of(text) == Content::Blank;
        let first_name = sample
            .columns()
            .find(|&at| Layout::could_be_names(sample, at));
        let mut candidates = self.free(sample);
        candidates.retain(|&at| {
            first_name.is_some_and(|name| name < at || sample.content(at) == Content::Result)
                && sample.cells(at).any(is_result)
                && sample.mostly(at, |text| is_result(text) || date::resembles(text))
        });
        let make_a_point = |row: &&&[String]| {
            let scores = [0, 1].map(|at| result::read(text_at(row, candidates[at])));
            matches!(scores, [WrittenResult::Number(one), WrittenResult::Number(other)] if one + other == 2)
        };
        if candidates.len() == 2
            && 2 * sample.rows.iter().filter(make_a_point).count() > sample.rows.len()
        {
            return self.set(&candidates, &[Result, SecondScore]);
        }
        let merit = |&at: &usize| {
            (
                sample.content(at) == Content::Result,
                sample.cells(at).filter(is_plain).count(),
            )
        };
        self.set(
            candidates.into_iter().rev().max_by_key(merit).as_slice(),
            &[Result],
        );
    }

    fn find_players(&mut self, sample: &Sample) {
        let results = self.find(Result).unwrap_or(0);
        let mut names = self.free(sample);
        names.retain(|&at| Layout::could_be_names(sample, at));
        // An event's name repeats on every row, and a player's does not.
        let is_constant = |at: usize| sample.rows.len() > 1 && sample.distinct(at).len() == 1;
        names.sort_by_key(|&at| (is_constant(at), at > results + 1, at.abs_diff(results)));
        let sides = [
            (White, Black),
            (Black, White),
            (First, Second),
            (Loser, Winner),
        ];
        if let Some((known, other)) = sides
            .into_iter()
            .find_map(|(one, other)| Some((self.find(one)?, other)))
        {
            names.sort_by_key(|&at| !sample.share_a_name(at, known));
            return self.set(&names, &[other]);
        }
        names.splice(..0, self.find(Name));
        let ratings = self.free_with(sample, Content::Rating);
        match names[..] {
            [name] if !self.has_results() && ratings.len() == 1 => {
                self.set(&[name, ratings[0]], &[Name, Rating])
            }
            [one, other, ..] if self.has_results() => {
                self.set(&[one.min(other), one.max(other)], &[White, Black])
            }
            // They may as well be pairings, so the checks make this a question.
            [one, other, ref others @ ..] if !self.has_any(&[Name]) => {
                let is_a_player = |&&at: &&usize| {
                    sample
                        .distinct(at)
                        .intersection(&sample.distinct(one))
                        .count()
                        > 0
                };
                match others.iter().find(is_a_player) {
                    Some(&winner) => self.set(&[one, other, winner], &[First, Second, Winner]),
                    None => self.set(&[one, other], &[Winner, Loser]),
                }
                let draws = self
                    .free(sample)
                    .into_iter()
                    .find(|&at| sample.cells(at).any(result::says_draw));
                self.set(draws.as_slice(), &[Drawn]);
            }
            _ => {}
        }
    }
}
