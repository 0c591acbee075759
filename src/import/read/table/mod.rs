//! A sheet with a game, or a player, on each row.

mod beside;
pub mod births;
mod by_cells;
mod by_titles;
pub mod checks;
pub mod layout;
pub mod own_games;
pub mod possible_births;
pub mod preview;
pub mod sample;

use csv::StringRecord;
use rustc_hash::{FxHashMap, FxHashSet};

use super::record;
use super::row_use::RowUse;
use crate::chess::{ByColor, Color, Day};
use crate::club::Id;
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::cell::{self, date, result, text_at, title};
use crate::import::rows::{ImportedRow, NAMES, RATINGS, RosterRow, Rows};
use layout::Layout;
use sample::{Content, Sample};

/// Notes that repeat are few. This keeps a column of ids from filling the memory.
const MOST_REMEMBERED: usize = 10_000;

/// Turns a sheet's rows into games or roster entries, and knows its titles, headings and repeated
/// headers.
#[derive(Default)]
pub struct Table {
    pub layout: Layout,
    /// The key of the header, which may stand again above each round.
    header: Option<Id>,
    /// Rows above the first header are titles.
    awaits_header: bool,
    /// Whether the user chose the columns, and so knows which are left unused.
    is_chosen: bool,
    /// What the last heading said: a round, a date, or whose games follow.
    round: String,
    date: String,
    owner: String,
    own_games: Vec<(ImportedRow, String)>,
    flags: Vec<beside::Flag>,
    /// The columns of the names and the points of any table of standings beside the games.
    standings: Option<[usize; 2]>,
    /// The columns of the points that each row gives its two players.
    points: Option<ByColor<usize>>,
    /// A roster's column for [`RosterRow::first_rating`].
    first_rating: Option<usize>,
    /// Whether a roster's birth dates are under a title that is not a usual one.
    has_likely_births: bool,
    /// See [`births::with_names`].
    births: Vec<[usize; 2]>,
    /// Where the last row had a title of births, if it was no known header.
    births_below: Option<usize>,
    /// Each name and birth date that those have given.
    known_births: FxHashSet<Id>,
    /// Whether each text of an unused column is a note, which is slow to work out.
    notes: FxHashMap<Id, bool>,
}

impl Table {
    pub fn new(sample: &Sample, layout: Layout, is_chosen: bool) -> Table {
        Table {
            flags: beside::flags(sample, &layout),
            standings: beside::standings(sample, &layout),
            points: beside::points(sample, &layout),
            first_rating: beside::first_rating(sample, &layout).filter(|_| !is_chosen),
            has_likely_births: (layout.find(Column::Birth))
                .is_some_and(|at| !is_chosen && title::column(sample.title(at)).is_none()),
            births: births::with_names(sample, &layout, is_chosen),
            layout,
            header: sample.has_header().then(|| Layout::key(sample.header)),
            awaits_header: sample.has_header(),
            is_chosen,
            ..Table::default()
        }
    }

    /// Whether a cell with line breaks is the work of a quotation mark that was never closed.
    pub fn has_swallowed_rows(&self, record: &StringRecord, raw: &str, separator: u8) -> bool {
        let holds_rows = |(cell, column): (&str, &Option<Column>)| {
            column.is_some() && cell.contains('\n') && cell.contains(char::from(separator))
        };
        raw.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
            || record.iter().zip(&self.layout.columns).any(holds_rows)
    }

    pub fn row(
        &mut self,
        rows: &mut Rows,
        line: u32,
        record: &StringRecord,
    ) -> Result<RowUse, Message> {
        let cell = |at: usize| cell::trimmed(record.get(at).unwrap_or_default());
        let results = self.layout.find(Column::Result);
        let players = self.layout.players();
        if let Some([name, points]) = self.standings.map(|columns| columns.map(cell))
            && !name.is_empty()
            && !points.is_empty()
        {
            let total = (line, rows.keep(name), cell::points(points));
            rows.totals_beside.push(total);
        }
        if !self.births.is_empty() && !self.awaits_header {
            self.take_births(rows, line, record)?;
        }
        // A result with a digit is the quick sign of an ordinary game.
        let is_ordinary = !self.awaits_header
            && results.map_or("", cell).starts_with(['0', '1', '½'])
            && players.is_some_and(|players| players.iter().all(|&at| !cell(at).is_empty()));
        if let Some(at) = self.births_below.take()
            && (!is_ordinary || results == Some(at))
            && date::year_of(cell(at), Day::LAST).is_some()
        {
            let line = rows.place(line).1.to_string();
            return Err(msg!("births-without-names", line = line));
        }
        if !is_ordinary && let Some(heading) = self.heading(record) {
            return Ok(heading);
        }
        let joined = players.and_then(|_| self.with_surnames(record));
        let layout = &self.layout;
        let columns = layout.columns.iter().copied();
        let columns = columns.chain(std::iter::repeat(None));
        let cells = columns.zip(joined.as_ref().unwrap_or(record));
        if !is_ordinary && layout.is_roster() {
            let mut player = record::player(line, cells);
            player.first_rating = self.first_rating.map_or("", cell).into();
            if self.has_likely_births {
                player.birth = births::given(&player.birth).into();
            }
            if self.header.is_none() && !self.is_chosen {
                rows.note_untitled_rating(&player.name, &player.rating);
            }
            return Ok(RowUse::Player(Box::new(player)));
        }
        if results.is_some_and(|at| at >= record.len()) && !layout.has(Column::Winner) {
            return Ok(RowUse::Unread(msg!("row-too-short")));
        }
        if self.notes.len() > MOST_REMEMBERED {
            self.notes.clear();
        }
        let mut stray_result = None;
        let mut is_note = |text| {
            if !self.is_chosen && result::is_spelt_out(text) {
                stray_result.get_or_insert(text);
            }
            let known = self.notes.entry(Id::ROOT.derive(text));
            *known.or_insert_with(|| record::is_note(text))
        };
        let cells = cells.filter(|&(column, text)| column.is_some() || is_note(text.trim()));
        let mut row = record::game(rows, line, cells);
        if self.header.is_none() && !self.is_chosen {
            let sides = Color::BOTH.map(|own| [row.get(NAMES[own]), row.get(RATINGS[own])]);
            rows.untitled_ratings
                .extend(sides.into_iter().filter(|[_, rating]| *rating != 0));
        }
        if let Some(text) = stray_result {
            rows.refuse(line, cell::fault(text, msg!("result-in-unused-column")))?;
        }
        if let Some(flag) = self.flags.iter().find(|flag| flag.answer.is(cell(flag.at))) {
            row.mark = rows.keep(&format!("{}: {}", flag.title, cell(flag.at)));
        }
        if let Some(columns) = self.points {
            row.points = columns.map(|at| cell::points(cell(at)));
        }
        rows.fill_blank(&mut row, Column::Round, &self.round);
        rows.fill_blank(&mut row, Column::Date, &self.date);
        if !row.colors_unknown || !layout.is_own_games() {
            return Ok(RowUse::Game(row));
        }
        if self.owner.is_empty() && !layout.has_any(&[Column::Name, Column::First, Column::White]) {
            return Ok(RowUse::Unread(msg!("row-no-owner")));
        }
        rows.fill_blank(&mut row, Column::White, &self.owner);
        let color = layout.find(Column::Color).map_or("", cell);
        self.own_games.push((row, color.into()));
        rows.check_room(self.own_games.len() / 2)?;
        Ok(RowUse::Held)
    }

    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        own_games::enter(self.own_games, rows)
    }

    fn take_births(
        &mut self,
        rows: &mut Rows,
        line: u32,
        record: &StringRecord,
    ) -> Result<(), Message> {
        let joined = self.with_surnames(record);
        let record = joined.as_ref().unwrap_or(record);
        let cell = |at: usize| record.get(at).unwrap_or_default().trim();
        for [name, birth] in self.births.iter().map(|columns| columns.map(cell)) {
            let is_given = !name.is_empty() && date::is_given(birth);
            let key = Id::ROOT.derive(name).derive(birth);
            if is_given && self.known_births.insert(key) {
                let mut player = RosterRow::new(line, cell::unguarded(name), "");
                player.birth = cell::unguarded(birth).into();
                rows.enrol(player)?;
            }
        }
        Ok(())
    }

    /// `None` when no name is spread over several columns.
    fn with_surnames(&self, record: &StringRecord) -> Option<StringRecord> {
        self.layout.find(Column::Surname)?;
        let mut cells: Vec<String> = record.iter().map(String::from).collect();
        for at in self.layout.all(Some(Column::Surname)).into_iter().rev() {
            if (1..cells.len()).contains(&at) {
                cells[at - 1] = format!("{} {}", cells[at - 1], cells[at]);
            }
        }
        Some(cells.into())
    }

    /// `None` for a row of data. A header, or a heading with a round or a date, is taken note of.
    fn heading(&mut self, record: &StringRecord) -> Option<RowUse> {
        let cells: Vec<String> = record.iter().map(|text| text.trim().into()).collect();
        let key = Some(Layout::key(&cells));
        if self.header == key || (!self.awaits_header && self.take_header(&cells)) {
            self.header = key;
            self.awaits_header = false;
            return Some(RowUse::Header);
        }
        let filled: Vec<&str> = cell::filled(&cells).collect();
        if !self.awaits_header && filled.len() > 1 {
            self.births_below = possible_births::titled_in(&cells, &self.layout);
        }
        let is_heading = self.take_heading(&cells, &filled);
        match self.awaits_header {
            true => Some(RowUse::Title),
            false => (is_heading || self.is_aside(&cells, &filled)).then_some(RowUse::Aside),
        }
    }

    /// A further header may begin a table with other columns, as a roster under the games does.
    fn take_header(&mut self, cells: &[String]) -> bool {
        match Layout::of_header(cells, title::column) {
            Some(layout) if layout.is_roster() || layout.has_results() => self.layout = layout,
            _ => return false,
        }
        self.is_chosen = false;
        let titles = Sample::new(cells, Vec::new());
        self.has_likely_births = self.layout.is_roster() && !self.layout.has(Column::Birth);
        if self.has_likely_births {
            self.layout.set(titles.births(), &[Column::Birth]);
        }
        self.flags = beside::flags(&titles, &self.layout);
        self.first_rating = beside::first_rating(&titles, &self.layout);
        self.births = births::with_names(&titles, &self.layout, false);
        self.standings = None;
        self.points = None;
        true
    }

    fn take_heading(&mut self, cells: &[String], filled: &[&str]) -> bool {
        if let [first] | [first, _] = filled
            && let Some(round) = title::round_heading(first)
        {
            self.round = round.to_string();
            self.date = date::in_heading(&filled.join(" ")).unwrap_or_default();
            return true;
        }
        let &[text] = filled else {
            return false;
        };
        let has_dates = self.layout.has(Column::Date);
        let is_among_games = !self.awaits_header && !self.layout.is_roster();
        if is_among_games && text.len() > 6 && date::is_date(text) {
            // In a column of dates, it is only a row that was made ready for a game to come.
            if !has_dates {
                self.date = text.into();
            }
            // With no separator after it, it may be all that is left of a row that was cut short.
            return cells.len() > 1 || !has_dates;
        }
        let is_owner = self.layout.is_own_games() && !self.layout.has(Column::Name);
        if is_owner {
            self.owner = text.into();
        }
        is_owner
    }

    fn is_aside(&self, cells: &[String], filled: &[&str]) -> bool {
        let text_of = |column| self.layout.find(column).map_or("", |at| text_at(cells, at));
        let names = match self.layout.players() {
            Some(players) => players.map(|at| text_at(cells, at)),
            None => [text_of(Column::Name); 2],
        };
        let is_nobody = |name: &str| name.is_empty() || cell::is_total(name);
        let result = || Content::of(text_of(Column::Result));
        // No name, no result, and no date that a cut row would begin with.
        let has_no_data = names.into_iter().all(is_nobody)
            && !text_of(Column::Date).starts_with(|c: char| c.is_ascii_digit())
            && !matches!(result(), Content::Result | Content::Word);
        let is_sentence = matches!(filled, [text] if text.contains(char::is_alphabetic)
            && cell::name(text).is_ok()
            && (text.contains([':', '#']) || text.split(' ').count() > 4));
        has_no_data || (is_sentence && !self.layout.is_roster())
    }
}
