//! What kind of sheet some rows are, whether they come from text, a workbook, a page or JSON.

use csv::StringRecord;

use super::cross_table::CrossTable;
use super::lines::{self, Lines};
use super::row_use::RowUse;
use super::table::checks::ColumnReading;
use super::table::layout::Layout;
use super::table::sample::Sample;
use super::table::{Table, possible_births};
use super::wall_chart::WallChart;
use super::wall_list::WallList;
use crate::chess::Day;
use crate::club::Id;
use crate::format::review::{Column, Mapping, SheetKind};
use crate::i18n::Message;
use crate::import::cell;
use crate::import::file::ReadOptions;
use crate::import::rows::{PossibleBirths, Rows};

/// How many rows are looked at to find the shape.
pub const SAMPLE: usize = 100;
/// How many of them the user is shown.
const SHOWN: usize = 4;

/// How sure a shape is, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColumnEvidence {
    Header,
    Content,
    PairedLines,
    /// Names and decimals have commas too.
    ContentByCommas,
    Lines,
    /// It has columns, and the user can say what they hold.
    Columns,
    None,
}

enum Reader {
    Table(Table),
    Cross(CrossTable),
    Chart(WallChart),
    Lines(Lines),
    List(WallList),
    /// The sheet as a whole is named, with this cause.
    Unread(Message),
}

pub struct Shape {
    reader: Reader,
    pub kind: SheetKind,
    pub evidence: ColumnEvidence,
    mapping: Option<Mapping>,
    remarks: Vec<Message>,
    /// Of use only if the sheet is not read.
    possible_births: Option<PossibleBirths>,
}

impl Shape {
    pub fn of(rows: &[Vec<String>], reading: ReadOptions, is_one_of_several: bool) -> Shape {
        let sample = Sample::of(rows);
        let mut key = Layout::key(sample.first_row());
        // `Name;Date` may be over births on one sheet and over payments on another, so an answer
        // about possible births is only for a sheet that begins with the same row too.
        if possible_births::proposal(&sample, &Layout::of_titles(&sample), reading.today).is_some()
            && let Some(first) = sample.rows.first().filter(|_| sample.has_header())
        {
            key = cell::filled(first).fold(key, Id::derive);
        }
        let mut remembered = reading.answers.lasting.columns.iter();
        let mut shape = match remembered.find(|own| own.0 == key) {
            Some((_, columns)) => Shape::chosen(&sample, columns),
            None => Shape::unanswered(rows, &sample, reading, is_one_of_several),
        };
        shape.mapping.iter_mut().for_each(|own| own.key = key);
        shape
    }

    /// Columns that the user gave for all sheets leave alone one of several, or of several files,
    /// that is plainly of another kind, or is a list of players whose birth dates they would lose.
    fn unanswered(
        rows: &[Vec<String>],
        sample: &Sample,
        reading: ReadOptions,
        is_one_of_several: bool,
    ) -> Shape {
        let ReadOptions { answers, today, .. } = reading;
        let mut own = Shape::unaided(rows, sample, today, is_one_of_several);
        if is_one_of_several && own.kind != SheetKind::Games {
            own.possible_births = possible_births::in_sheet(rows, sample, today);
        }
        let chosen = match &answers.all_columns {
            Some(columns) if sample.has_columns() => Shape::chosen(sample, columns),
            _ => return own,
        };
        let is_read = !matches!(own.reader, Reader::Unread(_));
        let has_others = is_one_of_several || reading.has_other_files;
        let [own_births, given_births] = [&own, &chosen].map(Shape::column_of_births);
        let loses_births = own_births.is_some() && own_births != given_births;
        let keeps_own = has_others && ((is_read && chosen.kind != own.kind) || loses_births);
        if keeps_own { own } else { chosen }
    }

    /// Only for a list of players.
    fn column_of_births(&self) -> Option<usize> {
        let layout = Layout::new(self.mapping.as_ref()?.columns.clone());
        layout.find(Column::Birth).filter(|_| layout.is_roster())
    }

    fn chosen(sample: &Sample, columns: &[Option<Column>]) -> Shape {
        let width = columns.len().max(sample.columns().len());
        let layout = Layout::new((0..width).map(|at| *columns.get(at)?));
        let mut shape = Shape::of_table(sample, layout.lack(), layout, true);
        // Any separator fits a layout that the user gave, but only one fills it.
        if sample.first_row().len() < columns.len() {
            shape.evidence = ColumnEvidence::Columns;
        }
        shape
    }

    fn unaided(
        rows: &[Vec<String>],
        sample: &Sample,
        today: Day,
        is_one_of_several: bool,
    ) -> Shape {
        let grid = CrossTable::find(rows).map(Reader::Cross);
        if let Some(reader) = grid.or_else(|| WallChart::find(rows).map(Reader::Chart)) {
            return Shape::new(reader, ColumnEvidence::Header);
        }
        let titled = Layout::of_titles(sample);
        // Another of several sheets may as well be a calendar, and is judged when the players are known.
        if (titled.names_players() || !is_one_of_several)
            && let Some(layout) = possible_births::proposal(sample, &titled, today)
        {
            let births = layout.find(Column::Birth);
            let doubt = births.map(|at| msg!("check-may-be-births", column = sample.called(at)));
            let mut shape = Shape::of_table(sample, doubt, layout, false);
            if !titled.has(Column::Name) {
                shape.evidence = ColumnEvidence::Content;
            }
            return shape;
        }
        let mut layout = titled.clone();
        layout.complete(sample);
        possible_births::prefer_child(sample, &mut layout);
        let has_numbers = layout.has_any(&[Column::Result, Column::Rating]);
        let has_rows = sample.rows.len() * 2 >= rows.len().min(4);
        let evidence = if titled.names_players() {
            ColumnEvidence::Header
        } else if layout.lack().is_none() && has_numbers && has_rows {
            ColumnEvidence::Content
        } else if let Some((lines, evidence)) = Lines::recognise(rows) {
            return Shape::new(Reader::Lines(lines), evidence);
        } else if WallList::recognises(rows) {
            return Shape::new(
                Reader::List(WallList::new(rows, today)),
                ColumnEvidence::Lines,
            );
        } else if sample.has_columns() {
            ColumnEvidence::Columns
        } else {
            return Shape::new(Reader::Unread(msg!("file-unknown")), ColumnEvidence::None);
        };
        let reading = ColumnReading {
            sample,
            titled,
            layout,
        };
        let remarks = reading.remarks();
        let mut shape = Shape::of_table(sample, reading.doubt(), reading.layout, false);
        shape.evidence = evidence;
        shape.remarks = remarks;
        shape
    }

    fn new(reader: Reader, evidence: ColumnEvidence) -> Shape {
        let kind = match &reader {
            Reader::Table(table) if table.layout.is_roster() => SheetKind::Players,
            Reader::Table(table) if table.layout.is_own_games() => SheetKind::OwnGames,
            Reader::Table(_) | Reader::Lines(_) => SheetKind::Games,
            Reader::Cross(_) => SheetKind::CrossTable,
            Reader::Chart(_) => SheetKind::WallChart,
            Reader::List(_) => SheetKind::Players,
            Reader::Unread(_) => SheetKind::Unread,
        };
        let remark = match &reader {
            Reader::Cross(table) => table.rating.remark.clone(),
            Reader::Chart(chart) => chart.rating.remark.clone(),
            Reader::List(list) => list.has_births.then(|| msg!("reading-years-of-birth")),
            _ => None,
        };
        Shape {
            reader,
            kind,
            evidence,
            mapping: None,
            remarks: Vec::from_iter(remark),
            possible_births: None,
        }
    }

    /// With a doubt, the columns are shown for the user to confirm, and nothing is read.
    fn of_table(sample: &Sample, doubt: Option<Message>, layout: Layout, is_chosen: bool) -> Shape {
        let shown = |row: &&[String]| {
            let cells = (0..layout.columns.len()).map(|at| cell::quoted(cell::text_at(row, at)));
            cells.collect()
        };
        let mapping = Mapping {
            // `Shape::of` gives the key.
            key: Id::ROOT,
            titles: shown(&sample.header),
            rows: sample.rows.iter().take(SHOWN).map(shown).collect(),
            columns: layout.columns.clone(),
            is_chosen,
        };
        let is_in_doubt = doubt.is_some() && doubt != Some(msg!("sheet-columns-guessed"));
        let has_results = layout.has_any(&[Column::Result, Column::Winner]);
        let has_games = has_results && layout.players().is_some();
        // Without its birth dates, a minor's name would be published.
        let must_be_read = has_games || layout.has_players_births();
        let table = Reader::Table(Table::new(sample, layout, is_chosen));
        let mut shape = Shape::new(doubt.map_or(table, Reader::Unread), ColumnEvidence::Header);
        if is_in_doubt && must_be_read {
            shape.kind = SheetKind::InDoubt;
        }
        shape.mapping = Some(mapping);
        shape
    }

    /// The sheet is not read, unless its columns are the user's word, or one has birth dates.
    pub fn pass_over(&mut self) {
        let stays =
            |own: &Mapping| own.is_chosen || Layout::new(own.columns.clone()).has_players_births();
        if !self.mapping.as_ref().is_some_and(stays) {
            self.reader = Reader::Unread(msg!("file-unknown"));
            self.kind = SheetKind::Unread;
        }
    }

    pub fn table(&self) -> Option<&Table> {
        match &self.reader {
            Reader::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Notes how the sheet is taken, for the user to review. False if no row is to be read.
    pub fn begin(&mut self, rows: &mut Rows, line: u32) -> bool {
        rows.sheet().kind = self.kind;
        rows.sheet().mapping = self.mapping.take();
        if let Reader::Unread(cause) = &self.reader {
            rows.unread.push((line, cause.clone()));
            if self.kind == SheetKind::Unread {
                let births = self.possible_births.take();
                rows.possible_births.extend(births.map(|own| (line, own)));
            }
            return false;
        }
        rows.remarks.append(&mut self.remarks);
        rows.remarks_unless_births.extend(match &self.reader {
            Reader::Cross(table) => table.birth.remark_if_unused.clone(),
            Reader::Chart(chart) => chart.birth.remark_if_unused.clone(),
            _ => None,
        });
        true
    }

    /// Every row of every sheet passes through here.
    pub fn row(
        &mut self,
        rows: &mut Rows,
        line: u32,
        record: &StringRecord,
    ) -> Result<(), Message> {
        if record.iter().all(|text| cell::trimmed(text).is_empty()) {
            return Ok(());
        }
        let cells = || -> Vec<String> { record.iter().map(|cell| cell.trim().into()).collect() };
        // A line drawn across the table.
        let is_rule = |text: &str| text.len() > 2 && text.bytes().all(|c| b"-:=_+ ".contains(&c));
        let row_use = match &mut self.reader {
            Reader::Unread(_) => return Ok(()),
            _ if is_rule(record.as_slice()) => RowUse::Header,
            Reader::Table(table) => table.row(rows, line, record)?,
            Reader::Cross(table) => table.row(rows, line, cells())?,
            Reader::Chart(chart) => chart.row(line, cells())?,
            Reader::Lines(lines) => lines.row(rows, line, &cells().join(" ")),
            Reader::List(list) => list.row(rows, line, &cells().join(" ")),
        };
        row_use.enter(rows, line, record)
    }

    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        let is_typed = matches!(self.reader, Reader::Lines(_));
        match self.reader {
            Reader::Chart(chart) => chart.finish(rows)?,
            Reader::Table(table) => table.finish(rows)?,
            _ => {}
        }
        rows.take_marks_off_names();
        rows.take_names_apart();
        if is_typed {
            lines::warn_of_stray_words(rows);
        }
        Ok(())
    }
}
