//! What kind of sheet some rows are, whether they come from text or from a workbook.

use csv::StringRecord;

use super::cards::Cards;
use super::cross_table::CrossTable;
use super::layout::Layout;
use super::lines::Lines;
use super::table::Table;
use super::trf::chart::WallChart;
use crate::format::import::cell::{self, header, result};
use crate::format::import::rows::Rows;
use crate::format::review::{Answers, Column, Mapping};
use crate::i18n::Message;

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
    Unread(Message),
}

pub struct Shape<'a> {
    walk: ShapeReader<'a>,
    pub evidence: ColumnEvidence,
    mapping: Option<Mapping>,
    warnings: Vec<Message>,
}

impl<'a> Shape<'a> {
    pub fn of(sample: &[Vec<String>], answers: &'a Answers) -> Shape<'a> {
        let unmapped = |walk, evidence| Shape {
            walk,
            evidence,
            mapping: None,
            warnings: Vec::new(),
        };
        let by_player = || {
            WallChart::find(sample)
                .map(ShapeReader::Chart)
                .or_else(|| Cards::find(sample).map(ShapeReader::Cards))
        };
        if let Some(walk) = CrossTable::find(sample)
            .map(ShapeReader::Cross)
            .or_else(by_player)
        {
            return unmapped(walk, ColumnEvidence::Header);
        }
        let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.trim().is_empty()).count();
        let width = sample.iter().map(filled).max().unwrap_or(0);
        let headed = sample
            .iter()
            .enumerate()
            .find_map(|(at, row)| Some((at, Layout::of_header(row)?)));
        let top = headed
            .as_ref()
            .map(|(at, _)| *at)
            .or(sample.iter().position(|row| filled(row) >= width.min(3)))
            .unwrap_or(0);
        let chosen = sample.get(top).and_then(|row| Layout::chosen(row, answers));
        let is_chosen = chosen.is_some();
        let (layout, evidence, has_header) = match (chosen, headed) {
            (Some(layout), headed) => {
                let has_header = headed.is_some() || !layout.fits(&sample[top]);
                (layout, ColumnEvidence::Header, has_header)
            }
            (None, Some((_, layout))) => (layout, ColumnEvidence::Header, true),
            (None, None) => {
                if let Some(layout) = Layout::of_content(sample) {
                    (layout, ColumnEvidence::Content, false)
                } else if let Some(paired) = Lines::recognise(sample) {
                    let evidence = if paired {
                        ColumnEvidence::PairedLines
                    } else {
                        ColumnEvidence::Lines
                    };
                    return unmapped(ShapeReader::Lines(Lines::default()), evidence);
                } else if width > 1 && sample.iter().filter(|row| filled(row) == width).count() > 1
                {
                    (
                        Layout {
                            columns: Vec::new(),
                        },
                        ColumnEvidence::Columns,
                        false,
                    )
                } else {
                    return unmapped(
                        ShapeReader::Unread(msg!("file-unknown")),
                        ColumnEvidence::None,
                    );
                }
            }
        };
        let example = |at: usize| {
            let cells = sample[top..]
                .iter()
                .filter_map(|row| row.get(at))
                .filter(|cell| !cell.trim().is_empty());
            (
                cells
                    .take(2)
                    .map(|text| cell::quoted(text))
                    .collect::<Vec<_>>()
                    .join(" · "),
                layout.columns.get(at).copied().flatten(),
            )
        };
        let columns: Vec<(String, _)> = (0..sample[top..]
            .iter()
            .map(Vec::len)
            .max()
            .unwrap_or(0)
            .min(Layout::MOST_COLUMNS))
            .map(example)
            .collect();
        // An unused column of words with no title of its own may be half a name, or a second set of
        // games.
        let is_doubtful = |&at: &usize| {
            let title = sample[top]
                .get(at)
                .filter(|_| has_header)
                .map_or("", |title| title.trim());
            let has_words = sample[top + usize::from(has_header)..]
                .iter()
                .filter_map(|row| row.get(at))
                .any(|cell| {
                    cell.chars().filter(|c| c.is_alphabetic()).count() > 2
                        && !result::says_draw(cell)
                });
            columns[at].1.is_none()
                && has_words
                && (title.is_empty()
                    || header::column(title).is_some_and(|column| column != Column::Pool))
        };
        let warnings = (0..columns.len())
            .filter(|_| !is_chosen && evidence != ColumnEvidence::Columns)
            .filter(is_doubtful)
            .map(|at| msg!("warn-column-unused", cells = &columns[at].0))
            .collect();
        let mapping = Some(Mapping {
            key: Layout::key(&sample[top]),
            sheet: String::new(),
            columns,
        });
        let walk = match layout.players() {
            Some(_) if !layout.has_results() => ShapeReader::Unread(msg!("sheet-no-result-column")),
            None if !layout.is_roster() => ShapeReader::Unread(msg!("file-unknown")),
            _ => ShapeReader::Table(Table::new(layout, has_header, answers)),
        };
        Shape {
            walk,
            evidence,
            mapping,
            warnings,
        }
    }

    pub fn finish(self, rows: &mut Rows) -> Result<(), Message> {
        match self.walk {
            ShapeReader::Chart(chart) => chart.finish(rows),
            ShapeReader::Cards(cards) => cards.finish(rows),
            _ => Ok(()),
        }
    }

    pub fn is_by_player(&self) -> bool {
        matches!(
            self.walk,
            ShapeReader::Cross(_) | ShapeReader::Chart(_) | ShapeReader::Cards(_)
        )
    }

    pub fn is_table(&self) -> bool {
        self.table().is_some()
    }

    pub fn table(&self) -> Option<&Table<'a>> {
        if let ShapeReader::Table(table) = &self.walk {
            Some(table)
        } else {
            None
        }
    }

    /// Notes the columns for the user to review, and why the sheet cannot be read if it cannot.
    pub fn begin(&mut self, rows: &mut Rows, line: u32) {
        let sheet = rows.place(line).0.to_string();
        match &mut self.walk {
            ShapeReader::Unread(cause) => rows.unread.push((line, cause.clone())),
            ShapeReader::Table(table) => table.round = header::round_heading(&sheet),
            _ => {}
        }
        rows.warnings.append(&mut self.warnings);
        let mapping = self
            .mapping
            .take()
            .filter(|new| rows.mappings.iter().all(|known| known.key != new.key));
        rows.mappings
            .extend(mapping.map(|mapping| Mapping { sheet, ..mapping }));
    }

    pub fn row(
        &mut self,
        rows: &mut Rows,
        line: u32,
        record: &StringRecord,
    ) -> Result<(), Message> {
        match &mut self.walk {
            ShapeReader::Table(table) => table.row(rows, line, record),
            ShapeReader::Cross(table) => {
                table.row(rows, line, record.iter().map(String::from).collect())
            }
            ShapeReader::Chart(chart) => {
                chart.row(rows, line, record.iter().map(String::from).collect())
            }
            ShapeReader::Cards(cards) => {
                cards.row(rows, line, record.iter().map(String::from).collect())
            }
            ShapeReader::Lines(lines) => {
                lines.row(rows, line, &record.iter().collect::<Vec<_>>().join(" "))
            }
            ShapeReader::Unread(_) => Ok(()),
        }
    }
}
