//! The readers. A file's format is known by its content, never by its name.

mod aligned_text;
mod birth_column;
mod cross_table;
mod duplicate_sheets;
mod json;
mod lines;
mod marked_names;
mod numbered_names;
mod page;
mod pgn;
mod rating_column;
mod record;
mod row_use;
mod several_sheets;
mod shape;
mod sheet;
mod table;
mod trf;
mod wall_chart;
mod wall_list;
pub mod workbook;

use std::borrow::Cow;

pub use table::preview::preview;
pub use trf::report::TrfReport;

use super::file::ReadOptions;
use super::rows::Rows;
use crate::i18n::Message;

/// Readers report progress once in this many rows.
const PROGRESS_STEP: usize = 20_000;

/// With one kind of line end, and without the Ctrl-Z that DOS programs end a file with.
fn plain_lines(text: &str) -> Cow<'_, str> {
    let text = text.trim_end_matches('\u{1a}');
    if text.contains('\r') {
        Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"))
    } else {
        text.into()
    }
}

/// `None` for a file of another format.
pub fn trf_report(text: &str, reading: ReadOptions) -> Result<Option<TrfReport>, Message> {
    let text = plain_lines(text);
    let report = trf::recognises(&text).then(|| trf::report::read(&text, reading));
    report.transpose()
}

/// For a caller that must not link the other readers.
pub fn game_file_rows(text: &str, reading: ReadOptions) -> Result<Rows, Message> {
    if text.trim().is_empty() {
        return Err(msg!("file-empty"));
    }
    json::read(&plain_lines(text), reading)?.ok_or(msg!("json-no-games"))
}

pub fn rows(text: &str, reading: ReadOptions) -> Result<Rows, Message> {
    let text = &*plain_lines(text);
    if text.trim().is_empty() {
        Err(msg!("file-empty"))
    } else if let Some(at) = text.find('\0') {
        let line = LineCounter::new(text).line_at(at).to_string();
        Err(msg!("file-not-text", line = line))
    } else if page::is_archive(text) {
        Err(msg!("page-archive"))
    } else if page::recognises(text) {
        page::read(text, reading)
    } else if json::recognises(text) {
        let own = match reading.answers.all_columns {
            None => json::read(text, reading)?,
            Some(_) => None,
        };
        // As sheets, it has no birth date passed over.
        let own = own.filter(|rows| !rows.has_unread_births);
        match own {
            Some(mut rows) => {
                rows.is_game_file = true;
                Ok(rows)
            }
            None => json::tables::read(text, reading),
        }
    } else if pgn::recognises(text) {
        pgn::read(text, reading.progress)
    } else if trf::recognises(text) {
        trf::read(text, reading)
    } else {
        let mut rows = Rows::default();
        rows.begin_sheet("")?;
        sheet::read(&mut rows, text, reading)?;
        Ok(rows)
    }
}

/// Turns byte offsets, asked for in ascending order, into line numbers.
#[derive(Default)]
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        LineCounter {
            text,
            offset: 0,
            line: 1,
        }
    }

    /// Of a slice of the text.
    fn line_of(&mut self, part: &str) -> u32 {
        self.line_at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn line_at(&mut self, offset: usize) -> u32 {
        let passed = &self.text.as_bytes()[self.offset..offset];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.offset = offset;
        self.line
    }
}
