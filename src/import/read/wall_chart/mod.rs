//! A Swiss wall chart: a row for each player, and a column for each round. It says what a TRF's
//! player lines do.

mod notation;
mod numbering;

use std::collections::{BTreeMap, BTreeSet};

use super::row_use::RowUse;
use super::table::layout::Layout;
use super::table::own_games::letter_b;
use super::table::sample::Content;
use super::trf::add_rows;
use super::trf::card::{Card, readable};
use crate::chess::Color;
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::cell::{self, NameParts, text_at, title};
use crate::import::rows::{RosterRow, Rows, WholeEvent};
use notation::Notation;

pub struct WallChart {
    header: Vec<String>,
    name: usize,
    /// An online event may have only a handle for some.
    handle: Option<usize>,
    rating: Option<usize>,
    points: Option<usize>,
    rounds: Vec<usize>,
    /// For each time that the header was passed: how many players stood above it.
    headers: Vec<usize>,
    players: Vec<ChartRow>,
}

struct ChartRow {
    player: RosterRow,
    /// What may be the start number: each cell before the name, and the number in the name's own.
    numbers: Vec<Option<u16>>,
    rounds: Vec<String>,
    /// US Chess gives the colours on a second row.
    colors: Vec<Option<Color>>,
}

fn names_an_opponent(text: &str) -> bool {
    let mut readings = Notation::ALL
        .iter()
        .filter_map(|notation| notation.read(text)?);
    readings.any(|round| round.opponent > 0)
}

/// A column of clubs repeats itself.
fn could_be_names(rows: &[Vec<String>], at: usize) -> bool {
    let cells = rows.iter().map(|row| text_at(row, at));
    let words: Vec<&str> = cells
        .filter(|text| Content::of(text) == Content::Text)
        .collect();
    2 * words.iter().collect::<BTreeSet<_>>().len() > words.len()
}

impl WallChart {
    pub fn find(sample: &[Vec<String>]) -> Option<WallChart> {
        // Under the header of a ranking, a row with a 1 in it could pass for the header of a chart.
        let table_header = sample
            .iter()
            .position(|row| Layout::of_header(row, title::column).is_some());
        let is_rating = |cell: &String| cell.trim().parse().is_ok_and(|number: u16| number >= 100);
        let tops = (0..sample.len().min(20))
            .filter(|&top| table_header.is_none_or(|header| top <= header));
        tops.filter(|&top| !sample[top].iter().any(is_rating))
            .find_map(|top| WallChart::under(&sample[top], &sample[top + 1..]))
    }

    fn under(header: &[String], below: &[Vec<String>]) -> Option<WallChart> {
        let titled = |column| {
            let by = |meaning: fn(&str) -> Option<Column>| {
                header
                    .iter()
                    .position(|title| meaning(title) == Some(column))
            };
            by(title::column).or_else(|| by(title::likely_column))
        };
        let is_titled = |at: usize| {
            title::round_title(&header[at]).is_some()
                || title::column(&header[at]) == Some(Column::Round)
        };
        let has_opponents = |at: usize| {
            let cells = below.iter().map(|row| text_at(row, at));
            let with_numbers = cells.filter(|cell| {
                cell.chars().count() > 1 && cell.contains(|c: char| c.is_ascii_digit())
            });
            let (named, other): (Vec<_>, Vec<_>) =
                with_numbers.partition(|cell| names_an_opponent(cell));
            named.len() > other.len()
        };
        let first = (1..header.len()).find(|&at| is_titled(at) && has_opponents(at))?;
        // In a language that we do not know, the names are the column with most letters.
        let letters = |&at: &usize| {
            below
                .iter()
                .map(|row| cell::letter_count(text_at(row, at)))
                .sum::<usize>()
        };
        let is_numbered = title::round_title(&header[first]) == Some(1);
        let name = titled(Column::Name).or((0..first)
            .filter(|&at| is_numbered && could_be_names(below, at))
            .max_by_key(letters))?;
        // A round that is not paired yet has no opponents, but a title like the others'.
        let is_round = |&at: &usize| {
            is_titled(at) && (has_opponents(at) || title::round_title(&header[at]).is_some())
        };
        let rounds: Vec<usize> = (name + 1..header.len()).filter(is_round).collect();
        let lists_games = titled(Column::White).is_some() || titled(Column::Second).is_some();
        (name < first && !lists_games).then(|| WallChart {
            header: header.iter().map(|title| title.trim().into()).collect(),
            name,
            handle: (0..first)
                .find(|&at| at != name && title::likely_column(&header[at]) == Some(Column::Name)),
            rating: titled(Column::Rating),
            points: titled(Column::Points).or(titled(Column::Result)),
            rounds,
            headers: Vec::new(),
            players: Vec::new(),
        })
    }

    pub fn row(&mut self, line: u32, cells: Vec<String>) -> Result<RowUse, Message> {
        let cell = |at: usize| text_at(&cells, at);
        if cells == self.header {
            self.headers.push(self.players.len());
            return Ok(RowUse::Header);
        }
        if self.headers.is_empty() {
            return Ok(RowUse::Title);
        }
        let rounds: Vec<String> = self.rounds.iter().map(|&at| cell(at).into()).collect();
        let numbers_the_rounds = rounds
            .iter()
            .zip(1..)
            .all(|(text, round)| text.parse() == Ok(round));
        if numbers_the_rounds && self.players.is_empty() {
            return Ok(RowUse::Header);
        }
        if self.take_second_row(cell(self.name), &rounds) {
            return Ok(RowUse::Held);
        }
        let has_rounds = rounds.iter().any(|text| !text.is_empty());
        let is_alone = cell::filled(&cells).count() == 1;
        let named = [Some(self.name), self.handle]
            .into_iter()
            .flatten()
            .map(cell)
            .find(|name| !name.is_empty());
        let name = named.unwrap_or_default();
        let number = NameParts::of(name).number;
        match () {
            _ if name.is_empty() && has_rounds => return Ok(RowUse::Unread(msg!("row-no-player"))),
            _ if name.is_empty() || (is_alone && number.is_none()) => return Ok(RowUse::Note),
            _ if self.players.len() == usize::from(u16::MAX) => return Err(msg!("trf-too-large")),
            _ => {}
        }
        let before_name = (0..self.name).map(|at| cell(at).trim_end_matches('.').parse().ok());
        self.players.push(ChartRow {
            player: RosterRow {
                points: self.points.map_or("", cell).into(),
                ..RosterRow::new(line, name, self.rating.map_or("", cell))
            },
            numbers: before_name.chain([number]).collect(),
            rounds,
            colors: Vec::new(),
        });
        Ok(RowUse::Held)
    }

    /// US Chess has `10000001 / R: 1794 ->1817` under the name, and the colours under the results.
    fn take_second_row(&mut self, under_name: &str, rounds: &[String]) -> bool {
        let has_only_colors = rounds
            .iter()
            .all(|text| ["", "W", "B"].contains(&text.as_str()));
        let has_details =
            under_name.starts_with(|c: char| c.is_ascii_digit()) && under_name.contains('/');
        let is_second = has_only_colors && (has_details || under_name.contains("->"));
        let Some(player) = self.players.last_mut().filter(|_| is_second) else {
            return false;
        };
        // A dual-rated event has a third row, with the quick rating.
        if player.colors.is_empty() {
            let color = |text: &String| Color::BOTH.into_iter().find(|own| own.letter() == text);
            player.colors = rounds.iter().map(color).collect();
            let before = under_name
                .split_once(':')
                .map_or("", |(_, rest)| rest.trim_start());
            player.player.rating = before.chars().take_while(char::is_ascii_digit).collect();
        }
        true
    }

    /// A header that stands again, with the numbers beginning again under it, begins another section.
    pub fn finish(mut self, rows: &mut Rows) -> Result<(), Message> {
        let first = self.players.first().map(|player| player.numbers.clone());
        let begins_again = |&at: &usize| {
            at > 0
                && self.players.get(at).is_some_and(|player| {
                    Some(&player.numbers) == first.as_ref()
                        && player.numbers.iter().any(Option::is_some)
                })
        };
        let mut starts: Vec<usize> = self.headers.iter().copied().filter(begins_again).collect();
        starts.dedup();
        let mut sections = Vec::new();
        for at in starts.into_iter().rev() {
            sections.push(self.players.split_off(at));
        }
        sections.push(self.players);
        sections
            .into_iter()
            .rev()
            .try_for_each(|players| WallChart::enter(players, rows))
    }

    fn enter(players: Vec<ChartRow>, rows: &mut Rows) -> Result<(), Message> {
        let (notation, numbers) = numbering::best(&players);
        let cells = players.iter().flat_map(|player| &player.rounds);
        let letters: Vec<String> = cells
            .filter_map(|text| Some(notation.read(text)??.color?.into()))
            .collect();
        let letter_b = letter_b(letters.iter().map(String::as_str)).unwrap_or(Color::Black);
        let mut cards = BTreeMap::new();
        for ((row, number), place) in players.into_iter().zip(numbers).zip(1..) {
            let ChartRow {
                mut player, colors, ..
            } = row;
            let Some(number) = number else {
                rows.refuse(player.line, msg!("trf-number-twice", number = place))?;
                continue;
            };
            let round = |(at, text): (usize, &String)| {
                let unreadable = || cell::fault(text, msg!("chart-cell-unreadable"));
                Ok(notation.read(text).ok_or_else(unreadable)?.map(|written| {
                    let mut round = written.with_colors(letter_b);
                    round.color = round.color.or(colors.get(at).copied().flatten());
                    round
                }))
            };
            let rounds = readable(row.rounds.iter().enumerate().map(round), player.line, rows)?;
            player.seat = rows.keep(&format!("#{}", player.line));
            let card = Card {
                player,
                points: String::new(),
                rounds,
            };
            cards.insert(number, card);
        }
        rows.event = Some(WholeEvent::default());
        add_rows(cards, &BTreeMap::new(), 0, rows)
    }
}
