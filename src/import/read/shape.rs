//! What kind of sheet some rows are, whether they come from text, a workbook, a page or JSON.

use csv::StringRecord;

use super::cross_table::CrossTable;
use super::lines::Lines;
use super::row_use::RowUse;
use super::table::Table;
use super::table::checks::ColumnReading;
use super::table::layout::Layout;
use super::table::sample::Sample;
use super::wall_chart::WallChart;
use super::wall_list::WallList;
use crate::format::review::{Answers, Column, Mapping, SheetKind};
use crate::i18n::Message;
use crate::import::cell;
use crate::import::rows::Rows;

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

enum ShapeReader {
    Table(Table),
    Cross(CrossTable),
    Chart(WallChart),
    Lines(Lines),
    List(WallList),
    /// The sheet as a whole is named, with this cause.
    Unread(Message),
}

pub struct Shape {
    reader: ShapeReader,
    pub kind: SheetKind,
    pub evidence: ColumnEvidence,
    mapping: Option<Mapping>,
    remarks: Vec<Message>,
}

impl Shape {
    /// Columns that the user gave for all sheets leave alone one of several that is plainly of
    /// another kind.
    pub fn of(rows: &[Vec<String>], answers: &Answers, is_one_of_several: bool) -> Shape {
        let sample = Sample::of(rows);
        let key = Layout::key(sample.first_row());
        if let Some((_, columns)) = answers.lasting.columns.iter().find(|own| own.0 == key) {
            return Shape::chosen(&sample, columns);
        }
        let own = Shape::unaided(rows, &sample);
        let for_all = answers
            .all_columns
            .as_ref()
            .filter(|_| sample.has_columns());
        let is_in_doubt = matches!(own.reader, ShapeReader::Unread(_));
        (for_all.map(|columns| Shape::chosen(&sample, columns)))
            .filter(|chosen| !is_one_of_several || is_in_doubt || chosen.kind == own.kind)
            .unwrap_or(own)
    }

    fn chosen(sample: &Sample, columns: &[Option<Column>]) -> Shape {
        let mut layout = Layout {
            columns: columns.into(),
        };
        layout
            .columns
            .resize(columns.len().max(sample.columns().len()), None);
        let lack = layout.lack();
        let mut shape = Shape::of_table(sample, layout, lack, true);
        // Any separator fits a layout that the user gave, but only one fills it.
        if sample.first_row().len() < columns.len() {
            shape.evidence = ColumnEvidence::Columns;
        }
        shape
    }

    fn unaided(rows: &[Vec<String>], sample: &Sample) -> Shape {
        if let Some(table) = CrossTable::find(rows) {
            return Shape::new(
                ShapeReader::Cross(table),
                SheetKind::CrossTable,
                ColumnEvidence::Header,
            );
        }
        if let Some(chart) = WallChart::find(rows) {
            return Shape::new(
                ShapeReader::Chart(chart),
                SheetKind::WallChart,
                ColumnEvidence::Header,
            );
        }
        let titled = Layout::of_titles(sample);
        let mut layout = titled.clone();
        layout.complete(sample);
        let reading = ColumnReading {
            sample,
            titled: &titled,
            layout: &layout,
        };
        let doubt = reading.doubt();
        let remarks = reading.remarks();
        let has_numbers = layout.has_any(&[Column::Result, Column::Rating]);
        let evidence = match () {
            _ if titled.names_players() => ColumnEvidence::Header,
            _ if layout.lack().is_none()
                && has_numbers
                && sample.rows.len() * 2 >= rows.len().min(4) =>
            {
                ColumnEvidence::Content
            }
            _ if sample.has_columns() => ColumnEvidence::Columns,
            _ => ColumnEvidence::None,
        };
        let is_typed = evidence >= ColumnEvidence::Columns;
        match Lines::recognise(rows).filter(|_| is_typed) {
            Some(evidence) => Shape::new(
                ShapeReader::Lines(Lines::default()),
                SheetKind::Games,
                evidence,
            ),
            None if is_typed && WallList::recognises(rows) => Shape::new(
                ShapeReader::List(WallList::default()),
                SheetKind::Players,
                ColumnEvidence::Lines,
            ),
            None if evidence == ColumnEvidence::None => Shape::new(
                ShapeReader::Unread(msg!("file-unknown")),
                SheetKind::Unread,
                evidence,
            ),
            None => Shape {
                evidence,
                remarks,
                ..Shape::of_table(sample, layout, doubt, false)
            },
        }
    }

    fn new(reader: ShapeReader, kind: SheetKind, evidence: ColumnEvidence) -> Shape {
        Shape {
            reader,
            kind,
            evidence,
            mapping: None,
            remarks: Vec::new(),
        }
    }

    /// With a doubt, the columns are shown for the user to confirm, and nothing is read.
    fn of_table(sample: &Sample, layout: Layout, doubt: Option<Message>, is_chosen: bool) -> Shape {
        let shown = |row: &[String]| {
            let cells = (0..layout.columns.len()).map(|at| cell::quoted(cell::text_at(row, at)));
            cells.collect()
        };
        let mapping = Mapping {
            key: Layout::key(sample.first_row()),
            titles: shown(sample.header),
            rows: sample
                .rows
                .iter()
                .take(SHOWN)
                .map(|row| shown(row))
                .collect(),
            columns: layout.columns.clone(),
            is_chosen,
        };
        let has_games =
            layout.players().is_some() && layout.has_any(&[Column::Result, Column::Winner]);
        let kind = match &doubt {
            Some(cause) if has_games && *cause != msg!("sheet-columns-guessed") => {
                SheetKind::InDoubt
            }
            Some(_) => SheetKind::Unread,
            None if layout.is_roster() => SheetKind::Players,
            None if layout.is_own_games() => SheetKind::OwnGames,
            None => SheetKind::Games,
        };
        let table = || ShapeReader::Table(Table::new(sample.header, layout, is_chosen));
        Shape {
            mapping: Some(mapping),
            ..Shape::new(
                doubt.map_or_else(table, ShapeReader::Unread),
                kind,
                ColumnEvidence::Header,
            )
        }
    }

    /// The sheet is not read, unless its columns are the user's word.
    pub fn pass_over(&mut self) {
        if self
            .mapping
            .as_ref()
            .is_some_and(|mapping| mapping.is_chosen)
        {
            return;
        }
        self.reader = ShapeReader::Unread(msg!("file-unknown"));
        self.kind = SheetKind::Unread;
    }

    pub fn table(&self) -> Option<&Table> {
        match &self.reader {
            ShapeReader::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Notes how the sheet is taken, for the user to review. It says whether there are rows to read.
    pub fn begin(&mut self, rows: &mut Rows, line: u32) -> bool {
        rows.sheet().kind = self.kind;
        rows.sheet().mapping = self.mapping.take();
        if let ShapeReader::Unread(cause) = &self.reader {
            rows.unread.push((line, cause.clone()));
            return false;
        }
        rows.remarks.append(&mut self.remarks);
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
        let is_rule = || {
            record.as_slice().len() > 2 && record.as_slice().chars().all(|c| "-:=_+ ".contains(c))
        };
        let row_use = match &mut self.reader {
            ShapeReader::Unread(_) => return Ok(()),
            _ if is_rule() => RowUse::Header,
            ShapeReader::Table(table) => table.row(rows, line, record)?,
            ShapeReader::Cross(table) => table.row(rows, line, cells())?,
            ShapeReader::Chart(chart) => chart.row(line, cells())?,
            ShapeReader::Lines(lines) => lines.row(rows, line, &cells().join(" ")),
            ShapeReader::List(list) => list.row(line, &cells().join(" ")),
        };
        row_use.enter(rows, line, record)
    }

    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        match self.reader {
            ShapeReader::Chart(chart) => chart.finish(rows)?,
            ShapeReader::Table(table) => table.finish(rows)?,
            ShapeReader::Lines(lines) => lines.finish(rows),
            _ => {}
        }
        rows.take_names_apart();
        Ok(())
    }
}
