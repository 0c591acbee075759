//! What the TRF reader and writer share.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::chess::Day;
use crate::club::fact::Schedule;
use crate::tournament::keizer::Keizer;

/// The width of a player's name.
pub const NAME_CHARS: usize = crate::club::names::TRF_NAME_CHARS;

const REMARK_START: &str = "### escalafon ";

/// What a TRF has no record for. We write it as a comment, which other programs skip.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    /// A start number, and the name that its line has only a short form of.
    Name(u16, String),
    /// The event's name, where record 012 has it without accents.
    Title(String),
    Withdrawn(u16),
    /// A start number, and the last day of their K as a junior. It stands in for a birth date.
    JuniorUntil(u16, Day),
    HalfGamesRule,
    /// The event is a Keizer season, whose totals decide the places.
    Keizer(Keizer),
    Schedule(Schedule),
    Open(bool),
}

impl Remark {
    /// `None` for any other line.
    pub fn read(line: &str) -> Option<Remark> {
        serde_json::from_str(line.strip_prefix(REMARK_START)?).ok()
    }

    /// The line is all ASCII, whatever the names are.
    pub fn line(&self) -> String {
        let json = serde_json::to_string(self).expect("a remark is always JSON");
        let escaped = json.encode_utf16().map(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        });
        REMARK_START.to_string() + &escaped.collect::<String>()
    }
}

/// ASCII, which every program reads alike. A letter with no Latin form becomes `?`.
pub fn without_accents(text: &str) -> String {
    let letters = text.nfd().filter(|&c| !is_combining_mark(c));
    letters
        .map(|c| match c {
            'đ' => 'd',
            'Đ' => 'D',
            'ł' => 'l',
            'Ł' => 'L',
            'ø' => 'o',
            'Ø' => 'O',
            'ı' => 'i',
            'ß' => 's',
            '’' => '\'',
            '·' | '–' | '—' => '-',
            c if c.is_ascii() => c,
            _ => '?',
        })
        .collect()
}
