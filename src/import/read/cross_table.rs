//! A crosstable: a row and a column for each player, and each result from the side of the row's
//! player.

use std::iter::{once, zip};

use rustc_hash::FxHashSet;

use super::birth_column::BirthColumn;
use super::rating_column::RatingColumn;
use super::row_use::RowUse;
use super::table::sample::Sample;
use crate::chess::{Color, Outcome, Score};
use crate::club::names;
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::cell::result::WrittenResult::{Dash, Known, Letter, Number};
use crate::import::cell::scale::{LetterUse, Scale};
use crate::import::cell::{self, letter_count, result, text_at, title};
use crate::import::rows::{ImportedRow, NAMES, RATINGS, RosterRow, Rows};

pub struct CrossTable {
    header: Vec<String>,
    pub rating: RatingColumn,
    /// The columns of the names, the points, and the first opponent.
    name: usize,
    points: Option<usize>,
    start: usize,
    pub birth: BirthColumn,
    /// Each row's own column, from `start`.
    seats: Vec<usize>,
    scale: Scale,
    /// Whether each cell begins with the colour, as in `bw` for a win with Black.
    has_colors: bool,
    /// `None` until the header has gone by.
    players: Option<Vec<Vec<String>>>,
}

/// A row's place among the players, and its cells.
type PlayerRow<'a> = (usize, &'a Vec<String>);

/// The games in one cell: two in a double round robin. `None` if it is not made of results.
fn outcomes(text: &str, scale: &Scale) -> Option<Vec<Outcome>> {
    let one = |text: &str| match result::read(text) {
        Number(_) if text.starts_with("00") || text.starts_with("01") => None,
        Number(halves @ 0..=2) => Some(Outcome::Played(Score::taking(halves as usize))),
        Dash => Some(Outcome::Forfeit(Score::Loss)),
        Known(outcome) => Some(outcome),
        Letter(_) => scale.outcome(text),
        _ => None,
    };
    let signs = text.chars().filter(|c| !" ,/".contains(*c));
    let each = || signs.map(|sign| one(&sign.to_string())).collect();
    if text.chars().count() > 1 && text.chars().all(|c| "01½= ".contains(c)) {
        each()
    } else {
        one(text).map(|outcome| vec![outcome]).or_else(each)
    }
}

fn after_color(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(['w', 'b', 'W', 'B'])?.trim_start();
    (!rest.is_empty()).then_some(rest)
}

fn result_in(text: &str, has_colors: bool) -> &str {
    after_color(text).filter(|_| has_colors).unwrap_or(text)
}

/// Each row's own column. No player has a score against themselves, so that cell is blank.
fn seats(players: &[Vec<String>], name: usize, start: usize) -> Option<Vec<usize>> {
    let is_blank = |text: &str| !text.contains(|c: char| c.is_ascii_digit() || "½=".contains(c));
    let has_diagonal = |seats: &Vec<usize>| {
        (0..players.len()).all(|seat| seats.contains(&seat))
            && zip(players, seats).all(|(row, seat)| is_blank(text_at(row, start + seat)))
    };
    // A table sorted by place keeps each player's number in a column before the name.
    let numbered = |at: usize| {
        let seat = |row: &Vec<String>| text_at(row, at).parse::<usize>().ok()?.checked_sub(1);
        players.iter().map(seat).collect()
    };
    let in_order = once((0..players.len()).collect());
    (in_order.chain((0..name).filter_map(numbered))).find(has_diagonal)
}

impl CrossTable {
    pub fn find(sample: &[Vec<String>]) -> Option<CrossTable> {
        let under = |top: usize, start| CrossTable::under(&sample[top], &sample[top + 1..], start);
        (0..sample.len().min(10)).find_map(|top| (1..8).find_map(|start| under(top, start)))
    }

    /// From `start` on, the columns are headed 1, 2, 3… or by the rows' names or initials.
    fn under(header: &[String], below: &[Vec<String>], start: usize) -> Option<CrossTable> {
        let is_titled = |at, column| title::column(text_at(header, at)) == Some(column);
        let titled = |column| (0..start).find(|&at| is_titled(at, column));
        let letters = |&at: &usize| {
            let cells = below.iter().take(3).map(|row| text_at(row, at));
            cells.map(letter_count).min().unwrap_or(0)
        };
        let name = titled(Column::Name).or((0..start).max_by_key(letters));
        let name = name.filter(|at| letters(at) > 0)?;
        let heads = |(row, player): &(&Vec<String>, usize)| {
            let head = names::fold(text_at(header, start + player).trim_matches(['.', '#']));
            let name = names::fold(text_at(row, name));
            let initials = name.split(' ').filter_map(|word| word.chars().next());
            head == (player + 1).to_string()
                || (!head.is_empty() && (name.contains(&head) || initials.eq(head.chars())))
        };
        let size = below.iter().zip(0..).take_while(heads).count();
        let seats = seats(&below[..size], name, start).filter(|_| size > 2)?;
        let mut results = Vec::new();
        for (row, &own) in zip(below, &seats) {
            let others = (0..size).filter(|&seat| seat != own);
            results.extend(others.map(|seat| text_at(row, start + seat)));
        }
        results.retain(|text| !["", "-"].contains(text));
        let has_colors = results.iter().all(|text| after_color(text).is_some())
            && results.iter().any(|text| text.starts_with(['b', 'B']));
        let results = results.iter().map(|text| result_in(text, has_colors));
        let points = (start + size..header.len()).find(|&at| is_titled(at, Column::Points));
        let sample = Sample::under(header, &below[..size]);
        let birth = BirthColumn::find(&sample);
        Some(CrossTable {
            header: header.iter().map(|title| title.trim().into()).collect(),
            scale: Scale::of(results, LetterUse::OwnResult),
            has_colors,
            points: points.or(titled(Column::Points)),
            name,
            rating: RatingColumn::find(&sample, birth.possible),
            birth,
            start,
            seats,
            players: None,
        })
    }

    pub fn row(
        &mut self,
        rows: &mut Rows,
        line: u32,
        mut cells: Vec<String>,
    ) -> Result<RowUse, Message> {
        if cells == self.header {
            self.players = Some(Vec::new());
            return Ok(RowUse::Header);
        }
        let Some(players) = &self.players else {
            return Ok(RowUse::Title);
        };
        let name = text_at(&cells, self.name);
        if name.is_empty() || players.len() == self.seats.len() {
            let is_blank = |at| text_at(&cells, self.start + at).is_empty();
            return Ok(match (0..self.seats.len()).all(is_blank) {
                true => RowUse::Aside,
                false => RowUse::Unread(msg!("cross-table-extra")),
            });
        }
        // Each row is a player of its own, whatever its name.
        let key_of = |row: &Vec<String>| names::key(text_at(row, self.name));
        let taken: FxHashSet<String> = players.iter().map(key_of).collect();
        let is_taken = |name: &str| taken.contains(&names::key(name));
        if is_taken(name) {
            let other = names::numbered(name, |own| !is_taken(own));
            rows.remarks.push(msg!(
                "reading-namesake-row",
                name = cell::quoted(name),
                other = cell::quoted(&other)
            ));
            cells[self.name] = other;
        }
        let name = text_at(&cells, self.name);
        for (earlier, their_cells) in players.iter().enumerate() {
            let both = [(earlier, their_cells), (players.len(), &cells)];
            self.meeting(rows, both, line)?;
        }
        // The rating comes with their games, and so opens only the list that those count in.
        let mut player = RosterRow::new(line, name, "");
        player.points = self.points.map_or("", |at| text_at(&cells, at)).into();
        self.birth.fill(&mut player, &cells);
        self.players.get_or_insert_default().push(cells);
        Ok(RowUse::Player(Box::new(player)))
    }

    /// Either half of the table is enough. Where both are filled in, they must agree.
    fn meeting(&self, rows: &mut Rows, both: [PlayerRow; 2], line: u32) -> Result<(), Message> {
        let [(one, first), (other, second)] = both;
        let own = text_at(first, self.start + self.seats[other]);
        let theirs = text_at(second, self.start + self.seats[one]);
        let is_black =
            self.has_colors && (own.starts_with(['b', 'B']) || theirs.starts_with(['w', 'W']));
        let [own, theirs] = [own, theirs].map(|text| result_in(text, self.has_colors));
        let mirrored = outcomes(theirs, &self.scale)
            .map(|games| games.into_iter().map(Outcome::reversed).collect::<Vec<_>>());
        let games = match (own, theirs) {
            ("" | "-", "" | "-") => Some(Vec::new()),
            (_, "") => outcomes(own, &self.scale),
            ("", _) => mirrored,
            _ => outcomes(own, &self.scale).filter(|games| Some(games) == mirrored.as_ref()),
        };
        let Some(games) = games else {
            let [one, other] = [first, second].map(|row| text_at(row, self.name));
            return rows.refuse(line, msg!("sides-disagree", one = one, other = other));
        };
        games.into_iter().try_for_each(|outcome| {
            let mut row = ImportedRow::at(line);
            let side = if is_black { Color::Black } else { Color::White };
            row.colors_unknown = !self.has_colors;
            rows.fill(&mut row, Column::Result, outcome.seen_by(side).code());
            for (player, color) in [(first, side), (second, side.other())] {
                rows.fill(&mut row, NAMES[color], text_at(player, self.name));
                rows.fill(&mut row, RATINGS[color], self.rating.cell(player));
            }
            rows.push(row)
        })
    }
}
