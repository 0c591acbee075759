//! A Swiss wall chart, with cells such as `12w1`, `+12` or `W12`. It says what a TRF's player lines
//! do.

use std::collections::BTreeMap;

use super::add_rows;
use super::card::{Card, TrfRound, readable};
use crate::chess::Color;
use crate::format::import::cell::{self, header};
use crate::format::import::read::cards::letter_b;
use crate::format::import::rows::{RosterRow, Rows, WholeEvent};
use crate::format::review::Column;
use crate::i18n::Message;

pub struct WallChart {
    header: Vec<String>,
    name: usize,
    rating: Option<usize>,
    rounds: Vec<usize>,
    /// Whether cells have colours, in which case `-1` is a bye and not a loss to number 1.
    has_colors: bool,
    letter_b: Color,
    /// Whether the header has been passed.
    has_begun: bool,
    /// Each with the number in its first column.
    cards: Vec<(Option<u16>, Card)>,
}

/// The opponent, the colour's letter and the result's code, as a TRF has it.
fn parts(text: &str) -> Option<(u16, char, char)> {
    let text = text
        .replace(' ', "")
        .replace("1/2", "=")
        .replace('½', "=")
        .to_ascii_lowercase();
    let (first, rest) = (
        text.chars().next()?,
        text.trim_start_matches(|c: char| c.is_ascii_digit()),
    );
    match rest.chars().collect::<Vec<_>>()[..] {
        [color @ ('w' | 'b' | 'n' | 's'), code] if "10=+-".contains(code) => {
            Some((text[..text.len() - 2].parse().ok()?, color, code))
        }
        _ => Some((
            text.get(1..)?.parse().ok()?,
            ' ',
            [("+w", '1'), ("=d", '='), ("-l", '0')]
                .into_iter()
                .find(|sign| sign.0.contains(first))?
                .1,
        )),
    }
}

impl WallChart {
    pub fn find(sample: &[Vec<String>]) -> Option<WallChart> {
        let titled = |row: &[String], column| {
            row.iter()
                .position(|cell| header::column(cell) == Some(column))
        };
        let (top, name) = sample
            .iter()
            .enumerate()
            .take(20)
            .find_map(|(at, row)| Some((at, titled(row, Column::Name)?)))?;
        let (header, below) = (&sample[top], &sample[top + 1..]);
        let cells = |at: usize| below.iter().filter_map(move |row| parts(row.get(at)?));
        let is_round = |&at: &usize| {
            header[at].contains(|c: char| c.is_ascii_digit()) && 2 * cells(at).count() > below.len()
        };
        let rounds: Vec<usize> = (name + 1..header.len()).filter(is_round).collect();
        let letters: Vec<String> = rounds
            .iter()
            .flat_map(|&at| cells(at))
            .filter(|cell| cell.1 != ' ')
            .map(|cell| cell.1.into())
            .collect();
        let (has_colors, letter_b) = (
            !letters.is_empty(),
            letter_b(letters.iter().map(String::as_str)).unwrap_or(Color::Black),
        );
        (!rounds.is_empty()).then(|| WallChart {
            header: header.clone(),
            name,
            rating: titled(header, Column::Rating),
            rounds,
            has_colors,
            letter_b,
            has_begun: false,
            cards: Vec::new(),
        })
    }

    fn entry(&self, text: &str) -> Result<Option<TrfRound>, Message> {
        let bye = |code| {
            Ok(Some(TrfRound {
                opponent: 0,
                color: None,
                code,
            }))
        };
        match (text.to_ascii_lowercase().as_str(), parts(text)) {
            ("" | "-" | "--", _) => Ok(None),
            ("-1", _) if self.has_colors => bye('U'),
            ("bye" | "+bye" | "+" | "1", _) => bye('U'),
            ("-½" | "½" | "=", _) => bye('H'),
            ("-0" | "0", _) => bye('Z'),
            (_, Some((opponent, letter, code))) => {
                let color = (letter != ' ').then_some(match letter {
                    'w' => Color::White,
                    'b' => self.letter_b,
                    _ => Color::Black,
                });
                Ok(Some(TrfRound {
                    opponent,
                    color,
                    code,
                }))
            }
            _ => Err(cell::fault(text, msg!("trf-round-unreadable"))),
        }
    }

    pub fn row(&mut self, rows: &mut Rows, line: u32, cells: Vec<String>) -> Result<(), Message> {
        let cell = |at: usize| cells.get(at).map_or("", |cell| cell.trim());
        self.has_begun |= cells == self.header;
        if !self.has_begun || cells == self.header || cell(self.name).is_empty() {
            return Ok(());
        }
        if self.cards.len() == usize::from(u16::MAX) {
            return Err(msg!("trf-too-large"));
        }
        let rounds = readable(
            self.rounds.iter().map(|&at| self.entry(cell(at))),
            line,
            rows,
        )?;
        let (name, rating) = (cell(self.name).into(), self.rating.map_or("", cell).into());
        let player = RosterRow {
            line,
            seat: rows.keep(&format!("#{line}")),
            name,
            rating,
            ..RosterRow::default()
        };
        self.cards.push((
            cell(0).trim_end_matches('.').parse().ok(),
            Card {
                player,
                points: String::new(),
                rounds,
            },
        ));
        Ok(())
    }

    /// Opponents are named by the number in the first column or, where that is shared or missing,
    /// by their row.
    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        let mut uses = BTreeMap::<u16, u32>::new();
        for number in self.cards.iter().filter_map(|card| card.0) {
            *uses.entry(number).or_default() += 1;
        }
        let mut cards = BTreeMap::new();
        for (row, (written, card)) in (1..=u16::MAX).zip(self.cards) {
            match written.filter(|number| uses[number] == 1) {
                None if uses.get(&row) == Some(&1) => rows.refuse(
                    card.player.line,
                    msg!("trf-number-twice", number = i32::from(row)),
                )?,
                own => _ = cards.insert(own.unwrap_or(row), card),
            }
        }
        rows.event = Some(WholeEvent::default());
        add_rows(cards, &BTreeMap::new(), 0, rows)
    }
}
