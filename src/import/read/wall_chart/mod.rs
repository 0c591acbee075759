//! A Swiss wall chart: a row for each player, and a column for each round. It says what a TRF's
//! player lines do.

mod notation;
mod numbering;

use std::collections::{BTreeMap, BTreeSet};

use super::birth_column::BirthColumn;
use super::rating_column::RatingColumn;
use super::row_use::RowUse;
use super::table::layout::Layout;
use super::table::own_games::letter_b;
use super::table::sample::{Content, Sample};
use super::trf::add_rows;
use super::trf::card::{Card, TrfRound, readable};
use crate::chess::Color;
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::cell::words::RATING;
use crate::import::cell::{self, NameParts, text_at, title};
use crate::import::rows::{RosterRow, Rows, StatedEvent};
use notation::Notation;

pub struct WallChart {
    header: Vec<String>,
    name: usize,
    /// An online event may have only a handle for some.
    handle: Option<usize>,
    pub rating: RatingColumn,
    points: Option<usize>,
    pub birth: BirthColumn,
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

fn names_an_opponent(text: &&str) -> bool {
    let mut readings = Notation::ALL.iter().filter_map(|own| own.read(text)?);
    readings.any(|(opponent, ..)| opponent > 0)
}

/// A column of clubs repeats itself.
fn could_be_names<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let words = Vec::from_iter(cells.filter(|text| Content::of(text) == Content::Text));
    2 * words.iter().collect::<BTreeSet<_>>().len() > words.len()
}

impl WallChart {
    pub fn find(sample: &[Vec<String>]) -> Option<WallChart> {
        let is_rating = |cell: &String| cell.trim().parse().is_ok_and(|number: u16| number >= 100);
        for (top, row) in sample.iter().enumerate().take(20) {
            let can_be_header = !row.iter().any(is_rating);
            if can_be_header && let Some(chart) = WallChart::under(row, &sample[top + 1..]) {
                return Some(chart);
            }
            // Under the header of a ranking, a row with a 1 in it could pass for that of a chart.
            if Layout::of_header(row, title::column).is_some() {
                break;
            }
        }
        None
    }

    fn under(header: &[String], below: &[Vec<String>]) -> Option<WallChart> {
        let is_usual = |at: usize, column| title::column(&header[at]) == Some(column);
        let is_likely = |at: usize, column| title::likely_column(&header[at]) == Some(column);
        let titled = |column| {
            let usual = (0..header.len()).find(|&at| is_usual(at, column));
            usual.or_else(|| (0..header.len()).find(|&at| is_likely(at, column)))
        };
        let round = |at: usize| title::round_title(&header[at]);
        let cells = |at: usize| below.iter().map(move |row| text_at(row, at));
        let has_opponents = |at: usize| {
            let has_number = |text: &&str| text.len() > 1 && cell::numbers(text).next().is_some();
            let with_numbers = cells(at).filter(has_number);
            2 * with_numbers.clone().filter(names_an_opponent).count() > with_numbers.count()
        };
        let is_titled = |at: usize| round(at).is_some() || is_usual(at, Column::Round);
        let first = (1..header.len()).find(|&at| is_titled(at) && has_opponents(at))?;
        // In a language that we do not know, the names are the column with most letters.
        let letters = |&at: &usize| cells(at).map(cell::letter_count).sum::<usize>();
        let is_numbered = round(first) == Some(1);
        let untitled = (0..first).filter(|&at| is_numbered && could_be_names(cells(at)));
        let name = titled(Column::Name).or(untitled.max_by_key(letters))?;
        // A round that is not paired yet has no opponents, but a title like the others'.
        let is_round = |&at: &usize| round(at).is_some() || (is_titled(at) && has_opponents(at));
        let rounds: Vec<usize> = (name + 1..header.len()).filter(is_round).collect();
        let lists_games = titled(Column::White).is_some() || titled(Column::Second).is_some();
        // Titles that are lined up with spaces have not been cut into columns yet.
        let is_one_title =
            !(header[name].contains("  ") && RATING.is_in(&title::words(&header[name])));
        if name >= first || !is_one_title || lists_games {
            return None;
        }
        let sample = Sample::under(header, below);
        let birth = BirthColumn::find(&sample);
        Some(WallChart {
            header: header.iter().map(|title| title.trim().into()).collect(),
            name,
            handle: (0..first).find(|&at| at != name && is_likely(at, Column::Name)),
            rating: RatingColumn::find(&sample, birth.possible),
            points: titled(Column::Points).or(titled(Column::Result)),
            birth,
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
        let is_own_number = |(text, round): (&String, u32)| text.parse() == Ok(round);
        if self.players.is_empty() && rounds.iter().zip(1..).all(is_own_number) {
            return Ok(RowUse::Header);
        }
        if self.take_second_row(cell(self.name), &rounds) {
            return Ok(RowUse::Held);
        }
        let has_rounds = rounds.iter().any(|text| !text.is_empty());
        let is_alone = cell::filled(&cells).count() == 1;
        let name = match cell(self.name) {
            "" => self.handle.map_or("", cell),
            name => name,
        };
        let number = NameParts::of(name).number;
        match () {
            _ if name.is_empty() && has_rounds => return Ok(RowUse::Unread(msg!("row-no-player"))),
            _ if name.is_empty() || (is_alone && number.is_none()) => return Ok(RowUse::Aside),
            _ if self.players.len() == usize::from(u16::MAX) => return Err(msg!("trf-too-large")),
            _ => {}
        }
        let before_name = (0..self.name).map(|at| cell(at).trim_end_matches('.').parse().ok());
        let mut player = RosterRow::new(line, name, self.rating.cell(&cells));
        player.points = self.points.map_or("", cell).into();
        self.birth.fill(&mut player, &cells);
        self.players.push(ChartRow {
            player,
            numbers: before_name.chain([number]).collect(),
            rounds,
            colors: Vec::new(),
        });
        Ok(RowUse::Held)
    }

    /// US Chess has `10000001 / R: 1794 ->1817` under the name, and the colours under the results.
    fn take_second_row(&mut self, under_name: &str, rounds: &[String]) -> bool {
        let has_only_colors = rounds.iter().all(|text| matches!(&**text, "" | "W" | "B"));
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
            let (_, ratings) = under_name.split_once(':').unwrap_or_default();
            let before = ratings.trim_start();
            player.player.rating = before.chars().take_while(char::is_ascii_digit).collect();
        }
        true
    }

    /// A header that stands again, with the numbers beginning again under it, begins a new section.
    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        let first = self.players.first().map(|player| player.numbers.clone());
        let first = first.filter(|numbers| numbers.iter().any(Option::is_some));
        let mut section = Vec::new();
        for (at, player) in self.players.into_iter().enumerate() {
            let is_under_header = at > 0 && self.headers.binary_search(&at).is_ok();
            if is_under_header && first.as_ref() == Some(&player.numbers) {
                WallChart::enter(std::mem::take(&mut section), rows)?;
            }
            section.push(player);
        }
        WallChart::enter(section, rows)
    }

    fn enter(players: Vec<ChartRow>, rows: &mut Rows) -> Result<(), Message> {
        let (notation, numbers) = numbering::best(&players);
        let cells = players.iter().flat_map(|player| &player.rounds);
        let written = cells.filter_map(|text| notation.read(text)?);
        let letters = Vec::from_iter(written.filter_map(|(_, letter, _)| letter.map(String::from)));
        let letter_b = letter_b(letters.iter().map(String::as_str)).unwrap_or(Color::Black);
        let color_of = |letter| match letter {
            'w' => Color::White,
            'b' => letter_b,
            _ => Color::Black,
        };
        let mut cards = BTreeMap::new();
        for ((row, number), place) in players.into_iter().zip(numbers).zip(1..) {
            let mut player = row.player;
            let Some(number) = number else {
                rows.refuse(player.line, msg!("trf-number-twice", number = place))?;
                continue;
            };
            let round = |(at, text): (usize, &String)| {
                let unreadable = || cell::fault(text, msg!("chart-cell-unreadable"));
                let written = notation.read(text).ok_or_else(unreadable)?;
                let color_below = row.colors.get(at).copied().flatten();
                Ok(written.map(|(opponent, letter, code)| TrfRound {
                    opponent,
                    color: letter.map(color_of).or(color_below),
                    code,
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
        rows.event = Some(StatedEvent::default());
        add_rows(cards, &BTreeMap::new(), 0, rows)
    }
}
