//! What kind of sheet some rows are, whether they come from text, a workbook or a page.

use csv::StringRecord;

use super::cards::Cards;
use super::cross_table::CrossTable;
use super::layout::Layout;
use super::lines::Lines;
use super::row_use::RowUse;
use super::table::{Table, TableSample};
use super::wall_chart::WallChart;
use super::wall_list::WallList;
use super::{proposal, wall_chart};
use crate::club::public::contacts;
use crate::format::review::{Answers, Mapping, Question, SheetKind};
use crate::i18n::Message;
use crate::import::cell::{self, header};
use crate::import::rows::Rows;

/// How many rows are looked at to find the shape.
pub const SAMPLE: usize = 100;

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

enum ShapeReader<'a> {
    Table(Table<'a>),
    Cross(CrossTable),
    Chart(WallChart),
    Cards(Cards),
    Lines(Lines),
    List(WallList),
    /// The sheet as a whole is named, with this cause.
    Unread(Message),
}

pub struct Shape<'a> {
    reader: ShapeReader<'a>,
    pub evidence: ColumnEvidence,
    mapping: Option<Mapping>,
    warnings: Vec<Message>,
}

/// Read as typed lines, such rows would have their e-mail addresses taken for part of a name.
fn is_form_with_emails(sample: &[Vec<String>]) -> bool {
    let has_email_cell = |row: &&Vec<String>| {
        let line = row.join("\t");
        line.split(['\t', ';', ',', '|']).count() > 2 && contacts::has_email(&line)
    };
    2 * sample.iter().filter(has_email_cell).count() > sample.len()
}

impl<'a> Shape<'a> {
    pub fn of(sample: &[Vec<String>], answers: &'a Answers) -> Shape<'a> {
        let by_player = || {
            (CrossTable::find(sample).map(ShapeReader::Cross))
                .or_else(|| WallChart::find(sample).map(ShapeReader::Chart))
                .or_else(|| Cards::find(sample).map(ShapeReader::Cards))
        };
        if let Some(reader) = by_player() {
            return Shape::without_columns(reader, ColumnEvidence::Header);
        }
        let table = TableSample::of(sample);
        let chosen = table
            .first_row()
            .and_then(|row| Layout::chosen(row, answers));
        let for_all = || {
            Some(Layout {
                columns: answers.all_columns.clone()?,
            })
            .filter(|_| table.has_columns())
        };
        if let Some(layout) = chosen.or_else(for_all) {
            // Any separator fits a layout that the user gave for all sheets, but only one fills it.
            let is_filled = table
                .first_row()
                .is_some_and(|row| row.len() >= layout.columns.len());
            let evidence = if is_filled {
                ColumnEvidence::Header
            } else {
                ColumnEvidence::Columns
            };
            return Shape::of_table(&table, layout, evidence, answers, true);
        }
        if let Some((layout, header)) = table.header.clone().zip(table.first_row()) {
            let doubt = match () {
                _ if layout.is_roster() && wall_chart::has_rounds(header, table.data()) => {
                    Some(msg!("sheet-rounds-unread"))
                }
                _ if layout.has_rival_ratings(header) => Some(msg!("sheet-which-rating")),
                _ => None,
            };
            return Shape::of_table(&table, layout, ColumnEvidence::Header, answers, false)
                .in_doubt(doubt);
        }
        if let Some(layout) = proposal::roster(sample).or_else(|| proposal::with_results(sample)) {
            return Shape::of_table(&table, layout, ColumnEvidence::Content, answers, false);
        }
        let is_typed = !is_form_with_emails(sample);
        if let Some(is_paired) = Lines::recognise(sample).filter(|_| is_typed) {
            let evidence = if is_paired {
                ColumnEvidence::PairedLines
            } else {
                ColumnEvidence::Lines
            };
            return Shape::without_columns(ShapeReader::Lines(Lines::default()), evidence);
        }
        if is_typed && WallList::recognises(sample) {
            let reader = ShapeReader::List(WallList::default());
            return Shape::without_columns(reader, ColumnEvidence::Lines);
        }
        if !table.has_columns() {
            let reader = ShapeReader::Unread(msg!("file-unknown"));
            return Shape::without_columns(reader, ColumnEvidence::None);
        }
        let (layout, cause) = match proposal::with_winners(sample) {
            Some(layout) => (layout, msg!("sheet-columns-guessed")),
            None => (Layout::default(), msg!("file-unknown")),
        };
        Shape::of_table(&table, layout, ColumnEvidence::Columns, answers, false)
            .in_doubt(Some(cause))
    }

    fn without_columns(reader: ShapeReader<'a>, evidence: ColumnEvidence) -> Shape<'a> {
        Shape {
            reader,
            evidence,
            mapping: None,
            warnings: Vec::new(),
        }
    }

    fn of_table(
        table: &TableSample,
        layout: Layout,
        evidence: ColumnEvidence,
        answers: &'a Answers,
        is_chosen: bool,
    ) -> Shape<'a> {
        let mapping = table.mapping(&layout);
        let warnings = if is_chosen {
            Vec::new()
        } else {
            table.warnings(&layout, &mapping)
        };
        let reader = match layout.players() {
            Some(_) if !layout.has_results() => ShapeReader::Unread(msg!("sheet-no-result-column")),
            None if !layout.is_roster() => ShapeReader::Unread(msg!("file-unknown")),
            _ => ShapeReader::Table(Table::new(table, layout, is_chosen, answers)),
        };
        Shape {
            reader,
            evidence,
            mapping: Some(mapping),
            warnings,
        }
    }

    /// With a doubt, the columns are shown for the user to confirm, and nothing is read.
    pub fn in_doubt(self, doubt: Option<Message>) -> Shape<'a> {
        match doubt {
            Some(cause) => Shape {
                reader: ShapeReader::Unread(cause),
                warnings: Vec::new(),
                ..self
            },
            None => self,
        }
    }

    pub fn kind(&self) -> SheetKind {
        match &self.reader {
            ShapeReader::Table(table) if table.layout.is_roster() => SheetKind::Players,
            ShapeReader::Table(_) | ShapeReader::Lines(_) => SheetKind::Games,
            ShapeReader::Cross(_) => SheetKind::CrossTable,
            ShapeReader::Chart(_) => SheetKind::WallChart,
            ShapeReader::Cards(_) => SheetKind::OwnGames,
            ShapeReader::List(_) => SheetKind::Players,
            ShapeReader::Unread(_) => SheetKind::Unread,
        }
    }

    pub fn table(&self) -> Option<&Table<'a>> {
        match &self.reader {
            ShapeReader::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Notes how the sheet is taken, for the user to review, and why it cannot be read if it cannot.
    pub fn begin(&mut self, rows: &mut Rows, line: u32) {
        rows.sheet().kind = self.kind();
        match &mut self.reader {
            ShapeReader::Unread(cause) => {
                rows.unread.push((line, cause.clone()));
                if let Some(mapping) = &self.mapping {
                    let proposal = mapping.columns.iter().map(|&(_, column)| column).collect();
                    rows.question.get_or_insert(Question::Columns { proposal });
                }
            }
            ShapeReader::Table(table) => table.round = header::round_heading(&rows.sheet().name),
            _ => {}
        }
        rows.warnings.append(&mut self.warnings);
        rows.sheet().mapping = self.mapping.take();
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
            ShapeReader::Cards(cards) => cards.row(rows, line, cells())?,
            ShapeReader::Lines(lines) => lines.row(rows, line, &cells().join(" ")),
            ShapeReader::List(list) => list.row(line, &cells().join(" ")),
        };
        row_use.enter(rows, line, record)
    }

    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        match self.reader {
            ShapeReader::Chart(chart) => chart.finish(rows),
            ShapeReader::Cards(cards) => cards.finish(rows),
            ShapeReader::Lines(lines) => {
                lines.finish(rows);
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
