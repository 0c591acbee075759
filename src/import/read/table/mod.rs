//! A sheet with a game, or a player, on each row.

pub mod checks;
pub mod layout;
pub mod own_games;
pub mod preview;
pub mod sample;

use csv::StringRecord;

use super::record;
use super::row_use::RowUse;
use crate::club::Id;
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::cell::{self, date, result, text_at, title};
use crate::import::rows::{ImportedRow, Rows};
use layout::Layout;
use sample::Content;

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
    round: Option<u16>,
    date: String,
    owner: String,
    own_games: Vec<(ImportedRow, String)>,
}

impl Table {
    /// `header` is empty for a table that has none.
    pub fn new(header: &[String], layout: Layout, is_chosen: bool) -> Table {
        Table {
            layout,
            header: (!header.is_empty()).then(|| Layout::key(header)),
            awaits_header: !header.is_empty(),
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
        // A result with a digit is the quick sign of an ordinary game.
        let is_ordinary = !self.awaits_header
            && results.map_or("", cell).starts_with(['0', '1'])
            && (self.layout.players())
                .is_some_and(|players| players.iter().all(|&at| !cell(at).is_empty()));
        if !is_ordinary && let Some(heading) = self.heading(record) {
            return Ok(heading);
        }
        let layout = &self.layout;
        let joined = self.with_surnames(record);
        let columns = layout
            .columns
            .iter()
            .copied()
            .chain(std::iter::repeat(None));
        let cells = columns.zip(joined.as_ref().unwrap_or(record).iter());
        if !is_ordinary && layout.is_roster() {
            return Ok(RowUse::Player(Box::new(record::player(line, cells))));
        }
        if results.is_some_and(|at| at >= record.len()) && !layout.has_any(&[Column::Winner]) {
            return Ok(RowUse::Unread(msg!("row-too-short")));
        }
        let mut unused = cells
            .clone()
            .filter(|(column, _)| column.is_none() && !self.is_chosen);
        if let Some((_, text)) = unused.find(|(_, text)| result::is_spelt_out(text.trim())) {
            rows.refuse(line, cell::fault(text, msg!("result-in-unused-column")))?;
        }
        let mut row = record::game(rows, line, cells);
        if let Some(round) = self.round {
            rows.fill_blank(&mut row, Column::Round, &round.to_string());
        }
        rows.fill_blank(&mut row, Column::Date, &self.date);
        if !row.colors_unknown || !layout.is_own_games() {
            return Ok(RowUse::Game(row));
        }
        rows.fill_blank(&mut row, Column::White, &self.owner);
        let color = layout.find(Column::Color).map_or("", cell);
        self.own_games.push((row, color.into()));
        rows.check_room(self.own_games.len() / 2)
            .map(|()| RowUse::Held)
    }

    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        own_games::enter(self.own_games, rows)
    }

    /// `None` when no name is spread over several columns.
    fn with_surnames(&self, record: &StringRecord) -> Option<StringRecord> {
        self.layout
            .players()
            .filter(|_| self.layout.has_any(&[Column::Surname]))?;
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
        if self.take_header(&cells) {
            self.awaits_header = false;
            return Some(RowUse::Header);
        }
        let filled: Vec<&str> = cell::filled(&cells).collect();
        let is_heading = self.take_heading(&cells, &filled);
        match self.awaits_header {
            true => Some(RowUse::Title),
            false => (is_heading || self.is_note(&cells, &filled)).then_some(RowUse::Note),
        }
    }

    /// A further header may begin a table with other columns, as a roster under the games does.
    fn take_header(&mut self, cells: &[String]) -> bool {
        let is_repeat = self.header == Some(Layout::key(cells));
        if is_repeat || self.awaits_header {
            return is_repeat;
        }
        let layout = Layout::of_header(cells, title::column);
        let Some(layout) = layout.filter(|layout| layout.is_roster() || layout.has_results())
        else {
            return false;
        };
        self.layout = layout;
        self.header = Some(Layout::key(cells));
        self.is_chosen = false;
        true
    }

    fn take_heading(&mut self, cells: &[String], filled: &[&str]) -> bool {
        let round = title::round_heading(filled[0]).filter(|_| filled.len() <= 2);
        if round.is_some() {
            self.round = round;
            self.date = date::in_heading(&filled.join(" ")).unwrap_or_default();
            return true;
        }
        let &[text] = filled else {
            return false;
        };
        let has_dates = self.layout.has_any(&[Column::Date]);
        if text.len() > 6 && date::is_date(text) && !self.awaits_header && !self.layout.is_roster()
        {
            // In a column of dates, it is only a row that was made ready for a game to come.
            if !has_dates {
                self.date = text.into();
            }
            // With no separator after it, it may be all that is left of a row that was cut short.
            return cells.len() > 1 || !has_dates;
        }
        let is_owner = self.layout.is_own_games() && !self.layout.has_any(&[Column::Name]);
        if is_owner {
            self.owner = text.into();
        }
        is_owner
    }

    fn is_note(&self, cells: &[String], filled: &[&str]) -> bool {
        let text_of = |column| self.layout.find(column).map_or("", |at| text_at(cells, at));
        let names = match self.layout.players() {
            Some(players) => players.map(|at| text_at(cells, at)),
            None => [text_of(Column::Name); 2],
        };
        // No name, no result, and no date that a cut row would begin with.
        let has_no_data = names
            .iter()
            .all(|name| name.is_empty() || cell::is_total(name))
            && !text_of(Column::Date).starts_with(|c: char| c.is_ascii_digit())
            && !matches!(
                Content::of(text_of(Column::Result)),
                Content::Result | Content::Word
            );
        let is_sentence = matches!(filled, [text] if text.contains(char::is_alphabetic)
            && cell::name(text).is_ok()
            && (text.contains([':', '#']) || text.split(' ').count() > 4));
        has_no_data || (is_sentence && !self.layout.is_roster())
    }
}
