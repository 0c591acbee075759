//! The readers. A file's format is known by its content, never by its name.

mod json;
mod layout;
mod pgn;
mod sheet;

use std::borrow::Cow;

use super::Progress;
use super::rows::Rows;
use crate::i18n::Message;

/// Readers report progress once in this many rows.
const PROGRESS_STEP: usize = 20_000;

pub fn rows(text: &str, progress: Progress) -> Result<Rows, Message> {
    let text =
        if text.contains('\r') { Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n")) } else { text.into() };
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let rows = if text.trim().is_empty() {
        return Err(msg!("file-empty"));
    } else if text.contains('\0') {
        return Err(msg!("file-unknown"));
    } else if json::recognises(text) {
        json::read(text, progress)?
    } else if pgn::recognises(text) {
        pgn::read(text, progress)?
    } else {
        sheet::read(text, progress)?
    };
    if rows.games.is_empty() && rows.roster.is_empty() && rows.problems.is_empty() {
        return Err(msg!("file-no-games"));
    }
    Ok(rows)
}

/// Turns byte offsets, asked for in ascending order, into line numbers.
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        LineCounter { text, offset: 0, line: 1 }
    }

    fn line_at(&mut self, offset: usize) -> u32 {
        self.line += self.text.as_bytes()[self.offset..offset].iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.offset = offset;
        self.line
    }
}
