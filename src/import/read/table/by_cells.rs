//! What a table's cells say of the columns that no title names.

use super::layout::Layout;
use super::sample::{Content, Sample};
use crate::format::review::Column::*;
use crate::import::cell::result::WrittenResult::{Known, Match, Number};
use crate::import::cell::{date, result};

fn has_dates(sample: &Sample, at: usize) -> bool {
    let is_date = |text: &str| {
        // Under a title, a plain number is more often an id than a date.
        let is_id = sample.has_header() && text.parse::<u32>().is_ok() && text.len() < 10;
        let is_decimal = text.replace(',', ".").parse::<f32>().is_ok();
        let may_lack_year = !is_decimal && sample.content_of(text) != Content::Score;
        let is_yearless = || may_lack_year && date::read_without_year(text).is_some();
        !is_id && (date::is_date(text) || is_yearless())
    };
    sample.content(at) != Content::Clock && sample.mostly(at, is_date)
}

fn could_be_names(sample: &Sample, at: usize) -> bool {
    sample.mostly(at, |text| sample.content_of(text).suits(Name))
}

impl Layout {
    pub fn complete(&mut self, sample: &Sample) {
        if self.is_roster() && self.names_players() {
            return;
        }
        if !self.has_results() {
            self.find_results(sample);
        }
        if !self.has(Date) {
            self.set(sample.free(self, |at| has_dates(sample, at)), &[Date]);
        }
        if !self.has(Clock) {
            let mut clocks = sample.free_with(self, Content::Clock);
            clocks.retain(|&at| !sample.has_header() || sample.has_only_clocks(at));
            self.set(clocks, &[Clock]);
        }
        if self.players().is_none() {
            self.find_players(sample);
        }
        let Some([one, other]) = self.players() else {
            return;
        };
        if one == other {
            let owners = sample.free(self, |at| sample.share_a_name(at, one));
            self.set(owners, &[Name]);
        }
        if sample.has_header() {
            return;
        }
        let ratings = sample.free_with(self, Content::Rating);
        let is_beside = |at: &usize| at.abs_diff(one) == 1 || at.abs_diff(other) == 1;
        if ratings.len() == 2 && ratings.iter().all(is_beside) {
            self.give_ratings(ratings, [one, other]);
        }
        // The game file's own order needs no header.
        let own_order = [Date, White, Black, Result, Clock, Event, Round];
        if self.columns.starts_with(&own_order.map(Some)[..5]) {
            self.set(sample.columns(), &own_order);
        }
    }

    fn find_results(&mut self, sample: &Sample) {
        let Some(first_name) = sample.columns().find(|&at| could_be_names(sample, at)) else {
            return;
        };
        let fits = |content: Content| content.suits(Result) || content == Content::Blank;
        let is_result = |text: &str| fits(sample.content_of(text));
        let is_spelt_out = |at| sample.content(at) == Content::Result;
        let candidates = sample.free(self, |at| {
            (first_name < at || is_spelt_out(at))
                && sample.cells(at).any(is_result)
                && sample.mostly(at, |text| is_result(text) || date::resembles(text))
        });
        if sample.make_a_point(&candidates) {
            return self.set(candidates, &[Result, SecondScore]);
        }
        let is_plain =
            |text: &str| matches!(result::read(text), Known(_) | Match(..) | Number(0 | 1));
        let merit = |&at: &usize| (is_spelt_out(at), sample.count(at, is_plain));
        self.set(candidates.into_iter().rev().max_by_key(merit), &[Result]);
    }

    fn find_players(&mut self, sample: &Sample) {
        let results = self.find(Result).unwrap_or(0);
        let mut names = sample.free(self, |at| could_be_names(sample, at));
        // An event's name repeats on every row, and a player's does not.
        let is_constant = |at: usize| sample.rows.len() > 1 && sample.distinct(at).len() == 1;
        names.sort_by_cached_key(|&at| (is_constant(at), at > results + 1, at.abs_diff(results)));
        let titled_sides = [White, Black, First, Loser];
        for (side, other) in titled_sides.into_iter().zip([Black, White, Second, Winner]) {
            if let Some(known) = self.find(side) {
                names.sort_by_cached_key(|&at| !sample.share_a_name(at, known));
                return self.set(names, &[other]);
            }
        }
        names.splice(..0, self.find(Name));
        let ratings = sample.free_with(self, Content::Rating);
        match names[..] {
            [name, ..] if !self.has_results() && self.has(Birth) => self.set([name], &[Name]),
            [name] if !self.has_results() && !ratings.is_empty() => {
                self.set([name, ratings[0]], &[Name, Rating])
            }
            [one, other, ..] if self.has_results() => {
                self.set([one.min(other), one.max(other)], &[White, Black])
            }
            // They may as well be pairings, so the checks make this a question.
            [one, other, ref others @ ..] if !self.has(Name) => {
                match others.iter().find(|&&at| sample.share_a_name(at, one)) {
                    Some(&winner) => self.set([one, other, winner], &[First, Second, Winner]),
                    None => self.set([one, other], &[Winner, Loser]),
                }
                let has_draws = |at| sample.cells(at).any(result::says_draw);
                self.set(sample.free(self, has_draws), &[Drawn]);
            }
            _ => {}
        }
    }
}
