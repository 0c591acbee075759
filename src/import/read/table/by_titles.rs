//! What a table's titles say of its columns.

use super::layout::Layout;
use super::sample::{Content, Sample};
use crate::format::review::Column::{self, *};
use crate::import::cell::words::{NO, YES};
use crate::import::cell::{self, title};

impl Layout {
    /// `None` unless the row [names players](Layout::names_players).
    pub fn of_header(row: &[String], meaning: fn(&str) -> Option<Column>) -> Option<Layout> {
        // Looking a title up is slow, and most rows are data.
        let has_letters = |text: &&String| text.contains(char::is_alphabetic);
        row.iter().filter(has_letters).nth(1)?;
        let titles = row.iter().take(Layout::MOST_COLUMNS);
        let mut layout = Layout::new(titles.map(|text| meaning(Some(text).filter(has_letters)?)));
        layout.used().nth(1)?;
        layout.pair_up(&Sample::new(row, Vec::new()));
        layout.names_players().then_some(layout)
    }

    /// A usual title always holds. Any other holds where the cells agree with it.
    pub fn of_titles(sample: &Sample) -> Layout {
        let usual = Layout::new(sample.columns().map(|at| title::column(sample.title(at))));
        let mut layout = usual.clone();
        let mut others = usual.all(None);
        // A name is better than an id of the same player.
        others.sort_by_key(|&at| title::words(sample.title(at)).contains(&"id".into()));
        for at in others {
            let holds = |&column: &Column| match column {
                Surname => true,
                Rating => !usual.has(Rating) && sample.suits(at, Rating),
                _ if layout.has(column) => false,
                Clock => sample.has_only_clocks(at),
                Birth => sample.has_births(at),
                Round | Name => sample.suits(at, column),
                _ => true,
            };
            layout.columns[at] = title::likely_column(sample.title(at)).filter(holds);
        }
        if !layout.has(Birth) {
            let births = sample.births().filter(|&at| usual.columns[at].is_none());
            layout.set(births, &[Birth]);
        }
        // In a list of players, a title such as "Best result" or "Date joined" is not about a game.
        let has_sides = layout.has_any(&[White, Black, First, Second, Loser]);
        if !has_sides && layout.all(Some(Name)).len() == 1 {
            for at in usual.all(None) {
                layout.columns[at].take_if(|column| !matches!(column, Name | Rating | Birth));
            }
        }
        layout.pair_up(sample);
        layout
    }

    /// Gives titles that stand twice to the two players.
    fn pair_up(&mut self, sample: &Sample) {
        // A surname belongs to the name before it, or else to the one after it.
        for at in 1..self.columns.len() {
            let is_name = |at: usize| matches!(self.columns[at], Some(Name | White | Black));
            let follows_name = at > 1 && is_name(at - 2);
            if self.columns[at - 1] == Some(Surname) && is_name(at) && !follows_name {
                self.columns.swap(at - 1, at);
            }
        }
        let has_names = |&at: &usize| sample.mostly(at, |text| cell::numbers(text).count() == 0);
        if !self.has(Name) {
            self.set(self.find(MemberNumber).filter(has_names), &[Name]);
        }
        let names = self.all(Some(Name));
        let name_count = names.len();
        if name_count == 2 && self.players().is_none() && self.has_any(&[Result, Points, Winner]) {
            self.set(names, &[First, Second]);
        }
        let mut scores = self.all(Some(Result));
        let is_score = |&at: &usize| sample.content(at) != Content::Result;
        if let Some([first, second]) = self.players() {
            scores = self.without_totals(sample, scores);
            if first > second {
                scores.reverse();
            }
            let is_pair = scores.len() == 2 && scores.iter().all(is_score);
            if scores.len() == 1 || (is_pair && !self.has(SecondScore)) {
                self.set(scores, &[Result, SecondScore]);
            }
            // "Player Elo" goes with "Player", wherever it stands.
            let title_of = |at| cell::letters(sample.title(at));
            let is_firsts = |&at: &usize| title_of(at).starts_with(&title_of(first));
            if self.columns[first] == Some(Name) && !self.has(WhiteRating) {
                self.set(self.find(Rating).filter(is_firsts), &[WhiteRating]);
            }
            self.give_ratings(self.all(Some(Rating)), [first, second]);
        } else if name_count == 1 && scores.iter().all(is_score) {
            self.set(scores, &[Points]);
        }
        self.drop_spares(sample);
    }

    /// The columns that may say how a game ended, given those under a title of results. Two scores
    /// that seldom make one point are the players' totals so far, if anything else has the result.
    fn without_totals(&mut self, sample: &Sample, results: Vec<usize>) -> Vec<usize> {
        let points = self.all(Some(Points));
        let has_other_scores = || !sample.unused_scores(self).is_empty();
        match results[..] {
            [] if !self.has_results() && (sample.make_a_point(&points) || !has_other_scores()) => {
                points
            }
            [left, middle, right]
                if sample.title(left) == sample.title(right)
                    && sample.title(left) != sample.title(middle)
                    && !sample.make_a_point(&[left, right]) =>
            {
                (self.columns[left], self.columns[right]) = (None, None);
                vec![middle]
            }
            _ => results,
        }
    }

    /// Leaves each meaning the one column that suits it best.
    fn drop_spares(&mut self, sample: &Sample) {
        let has_colors = self.has(White) && self.has(Black);
        let players = self.players();
        let is_spelt_out = |at| sample.content(at) == Content::Result;
        let has_whole_results = self.all(Some(Result)).into_iter().any(is_spelt_out);
        for (at, column) in self.clone().used() {
            let is_score = |at| column == Result && !is_spelt_out(at);
            let flaws = |&at: &usize| (!sample.suits(at, column), is_score(at));
            let best = self.all(Some(column)).into_iter().min_by_key(flaws);
            let is_spare = match column {
                First | Second | Name if has_colors => true,
                Name if players.is_some_and(|[first, _]| self.columns[first] != Some(Name)) => true,
                Rating | Points | Pool if players.is_some() => true,
                SecondScore if has_whole_results => true,
                // "Played" may say whether, and not when.
                Date if sample.mostly(at, |text| YES.is(text) || NO.is(text)) => true,
                _ => !column.may_repeat() && best != Some(at),
            };
            self.columns[at].take_if(|_| is_spare);
        }
    }

    /// Two ratings are in the order of the players. One is that of the player beside it.
    pub fn give_ratings(&mut self, ratings: Vec<usize>, [first, second]: [usize; 2]) {
        let sides: &[Column] = match ratings[..] {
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
}
