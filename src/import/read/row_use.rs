//! What becomes of a sheet's row. Every reader of a sheet must say, so no row can be lost unnoticed.

use csv::StringRecord;

use crate::club::public::contacts;
use crate::i18n::Message;
use crate::import::cell::{self, result, title, verbs};
use crate::import::rows::{Heading, ImportedRow, RosterRow, Rows};

#[must_use]
pub enum RowUse {
    Game(ImportedRow),
    Player(Box<RosterRow>),
    /// The reader has it until the sheet ends, since it is read together with other rows.
    Held,
    /// The titles of the columns.
    Header,
    /// Text above the table.
    Title,
    /// A round's heading, a total or a remark, among the rows of the table.
    Note,
    Unread(Message),
}

impl RowUse {
    pub fn enter(self, rows: &mut Rows, line: u32, record: &StringRecord) -> Result<(), Message> {
        let is_among_games = matches!(self, RowUse::Note);
        rows.note_private_cells(matches!(self, RowUse::Header), record);
        match self {
            RowUse::Game(game) => rows.push(game),
            RowUse::Player(player) => rows.enrol(*player),
            RowUse::Held => Ok(()),
            RowUse::Unread(cause) => rows.refuse(line, cause),
            RowUse::Header | RowUse::Title | RowUse::Note => {
                let text = joined(record);
                if !matches!(self, RowUse::Header) && tells_a_result(&text) {
                    return rows.refuse(line, cell::fault(&text, msg!("row-result-astray")));
                }
                rows.pass_over(Heading {
                    line,
                    text,
                    is_among_games,
                })
            }
        }
    }
}

impl Rows {
    fn note_private_cells(&mut self, is_header: bool, record: &StringRecord) {
        if is_header {
            let private = (0..record.len()).filter(|&at| title::is_private(&record[at]));
            self.private_columns = private.collect();
        } else if !self.has_private_fields {
            let is_filled =
                |&at: &usize| record.get(at).is_some_and(|cell| !cell.trim().is_empty());
            self.has_private_fields = self.private_columns.iter().any(is_filled)
                || (record.as_slice().contains('@') && record.iter().any(contacts::has_email));
        }
    }
}

/// The filled cells, as one line of text of a bounded length.
pub fn joined(record: &StringRecord) -> String {
    const MOST_CHARS: usize = 1000;
    let filled = record.iter().map(str::trim).filter(|cell| !cell.is_empty());
    let text = filled.collect::<Vec<_>>().join(" ");
    text.chars().take(MOST_CHARS).collect()
}

fn tells_a_result(text: &str) -> bool {
    let words: Vec<&str> = text
        .split_whitespace()
        .map(|word| word.trim_matches(['(', ')', ',', ';', '.', '!']))
        .collect();
    words.iter().any(|word| result::is_spelt_out(word))
        || words
            .windows(3)
            .any(|words| words[1].chars().count() == 1 && result::is_spelt_out(&words.concat()))
        || verbs::has_result_verb(&words)
}
