//! The options that answer what a file leaves open.

use clap::Args;
use strum::VariantNames;

use super::columns::GivenColumns;
use crate::chess::{Clock, Day, Outcome};
use crate::format::review::{Answers, Column, DateOrder, LastingAnswers, SheetUse};
use crate::import;

/// Stands in `--columns` for a column that is not used.
pub const UNUSED_COLUMN: &str = "-";

#[derive(Args)]
pub struct AnswerArguments {
    /// The clock of games that give none, in minutes plus seconds, such as 90+30
    #[arg(long)]
    clock: Option<Clock>,
    /// The date of games that give none, such as 2026-09-03
    #[arg(long)]
    date: Option<Day>,
    /// Give a row with no date that of the row above
    #[arg(long)]
    date_from_above: bool,
    /// How to read 4/3/2026 when no row settles it
    #[arg(long, value_name = "dmy|mdy", value_parser = date_order)]
    date_order: Option<DateOrder>,
    /// The year of the first date that has none
    #[arg(long, value_parser = clap::value_parser!(i32).range(1800..=2200))]
    year: Option<i32>,
    /// What a doubtful result stands for, such as T=1-0 or P=*. May be repeated
    #[arg(long, value_name = "TEXT=RESULT", value_parser = result)]
    result: Vec<(String, Outcome)>,
    /// The answer to a question about the file, as the question gives it. May be repeated
    #[arg(long, value_name = "TOPIC=CHOICE", value_parser = check, allow_hyphen_values = true)]
    read: Vec<(String, String)>,
    /// What each column of a sheet holds, such as date,-,white,black,result. May be repeated, for other sheets
    #[arg(long, value_name = "NAMES", value_parser = columns, allow_hyphen_values = true)]
    pub columns: Vec<GivenColumns>,
    /// Leave out this sheet of a workbook. May be repeated
    #[arg(long, value_name = "NAME")]
    skip_sheet: Vec<String>,
    /// The encoding of text that is not UTF-8, such as windows-1258 or macintosh [default: the likeliest]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<String>,
}

fn date_order(text: &str) -> Result<DateOrder, &'static str> {
    match text {
        "dmy" => Ok(DateOrder::DayFirst),
        "mdy" => Ok(DateOrder::MonthFirst),
        _ => Err("use dmy or mdy"),
    }
}

fn result(given: &str) -> Result<(String, Outcome), &'static str> {
    let read = |(text, result): (&str, &str)| Some((text.into(), result.parse().ok()?));
    let result = given.rsplit_once('=').and_then(read);
    result.ok_or("use TEXT=1-0, TEXT=0-1, TEXT=1/2-1/2, or TEXT=* for a game not played")
}

fn check(given: &str) -> Result<(String, String), &'static str> {
    let (topic, code) = given.rsplit_once('=').ok_or("use TOPIC=CHOICE")?;
    Ok((topic.into(), code.into()))
}

fn columns(names: &str) -> Result<GivenColumns, String> {
    let all: Result<_, _> = names.split(',').map(column).collect();
    all.map(GivenColumns)
}

fn column(name: &str) -> Result<Option<Column>, String> {
    let known = Column::VARIANTS.join(", ");
    match name.trim() {
        "" | UNUSED_COLUMN => Ok(None),
        name => match name.parse() {
            Ok(column) => Ok(Some(column)),
            Err(_) => Err(format!("use {UNUSED_COLUMN} or any of {known}")),
        },
    }
}

pub fn encoding(label: &str) -> Result<String, &'static str> {
    let known = import::encoding_named(label).map(|encoding| encoding.name().into());
    known.ok_or("use a label such as windows-1252, windows-1258, macintosh, utf-8 or utf-16le")
}

impl AnswerArguments {
    /// All but the columns, whose use depends on the files.
    pub fn answers(&self) -> Answers {
        let skipped = self.skip_sheet.iter().map(|name| SheetUse::key(name));
        Answers {
            lasting: LastingAnswers {
                date_order: self.date_order,
                date_from_above: self.date_from_above,
                clock: self.clock,
                results: self.result.clone(),
                encoding: self.encoding.clone(),
                skipped_sheets: skipped.collect(),
                ..LastingAnswers::default()
            },
            date: self.date,
            year: self.year,
            checks: self.read.clone(),
            ..Answers::default()
        }
    }
}
