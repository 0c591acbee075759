//! One pipeline for every file: bytes, then rows of raw text, then a draft, then an edit of a
//! ledger.

mod cell;
mod decoding;
mod draft;
mod edits;
mod ending;
mod events;
mod feed;
mod file;
mod interpret;
mod joining;
mod people;
mod read;
mod respelling;
mod rows;
mod rules;
mod site;
#[cfg(test)]
mod tests;

pub use cell::quoted;
pub use decoding::{encoding_named, text};
pub use draft::{Draft, FeedExtras};
pub use feed::draft as feed_draft;
pub use file::{File, Progress};
pub use joining::{Joining, remembered};
pub use read::{TrfReport, preview};

use crate::chess::Day;
use crate::club::limits;
use crate::format::club_file::{self, Heading};
use crate::format::review::{Answers, Decoding, Mapping, SheetKind};
use crate::format::wording;
use crate::i18n::Message;
use file::ReadOptions;
use rows::Rows;

pub enum Opened {
    Club(club_file::Contents),
    Draft(Box<Draft>),
}

/// An error is about a whole file. Rows that cannot be read are listed in the draft.
pub fn open(
    files: &[File],
    answers: &Answers,
    today: Day,
    progress: Progress,
) -> Result<Opened, Message> {
    parse(files, answers, today, progress)?.open(answers, today)
}

pub enum Parsed {
    Whole(Opened),
    Rows(Box<FileRows>),
}

impl Parsed {
    pub fn open(self, answers: &Answers, today: Day) -> Result<Opened, Message> {
        match self {
            Parsed::Whole(opened) => Ok(opened),
            Parsed::Rows(rows) => rows.draft(answers, today).map(Opened::Draft),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum SheetState {
    Read,
    InQuestion,
    PassedOver,
}

/// The files as rows of raw text, which most answers do not change.
#[derive(Clone)]
pub struct FileRows {
    files: Vec<(String, Rows)>,
    decodings: Vec<Decoding>,
    answers: Answers,
}

pub fn parse(
    files: &[File],
    answers: &Answers,
    today: Day,
    progress: Progress,
) -> Result<Parsed, Message> {
    let mut all = FileRows {
        files: Vec::new(),
        decodings: Vec::new(),
        answers: answers.clone(),
    };
    for (file, done) in files.iter().zip(0u16..) {
        let in_file = |cause| wording::in_file(&file.name, cause);
        check_size(file.bytes.len() as u64).map_err(in_file)?;
        let reading = ReadOptions {
            answers,
            today,
            progress: &|share| progress((f32::from(done) + share) / files.len() as f32),
            has_other_files: files.len() > 1,
        };
        let rows = if read::workbook::recognises(&file.bytes) {
            read::workbook::read(&file.bytes, reading)
        } else {
            let (text, decoding) = text(file, answers.lasting.encoding.as_deref());
            all.decodings.extend(decoding);
            let is_ours = |heading: &Heading| {
                [club_file::FORMAT, crate::format::feed::FORMAT].contains(&heading.format.as_str())
            };
            match Heading::of(&text).filter(is_ours) {
                Some(_) if files.len() > 1 => Err(msg!("club-file-alone")),
                Some(_) if answers.all_columns.is_some() => Err(msg!("columns-fit-nothing")),
                Some(heading) => return whole_club(&heading, &text).map_err(in_file),
                None => read::rows(&text, reading),
            }
        };
        let rows = rows.map_err(in_file)?;
        // A file with a sheet left out goes on to the review, where the sheet can be taken back in.
        let may_be_empty =
            rows.has_sheet_left_out() || (answers.is_for_site && rows.is_list_of_games());
        if rows.is_empty() && rows.unread.is_empty() && !may_be_empty {
            return Err(in_file(msg!("file-no-games")));
        }
        all.files.push((file.name.clone(), rows));
    }
    let sheets = all.files.iter().flat_map(|(_, rows)| &rows.sheets);
    let mut mappings = sheets.flat_map(|sheet| &sheet.mapping);
    let has_own = |key| answers.lasting.columns.iter().any(|own| own.0 == key);
    if answers.all_columns.is_some() && !mappings.any(|one| one.is_chosen && !has_own(one.key)) {
        return Err(msg!("columns-fit-nothing"));
    }
    Ok(Parsed::Rows(Box::new(all)))
}

impl FileRows {
    /// The columns of each sheet that has any.
    pub fn mappings(&self) -> Vec<(Mapping, SheetState)> {
        let mut all = Vec::new();
        for (_, rows) in &self.files {
            for (at, sheet) in rows.sheets.iter().enumerate() {
                let is_asked = rows.unread.iter().any(|own| Rows::sheet_of(own.0) == at);
                let state = match sheet.kind {
                    _ if is_asked => SheetState::InQuestion,
                    SheetKind::Unread => SheetState::PassedOver,
                    _ => SheetState::Read,
                };
                all.extend(sheet.mapping.clone().map(|mapping| (mapping, state)));
            }
        }
        all
    }

    /// Whether the files would give the same rows under these answers.
    pub fn holds_under(&self, answers: &Answers) -> bool {
        let old = &self.answers;
        // A TRF's reader settles its own dates.
        let has_event = self.files.iter().any(|(_, rows)| rows.event.is_some());
        old.lasting.columns == answers.lasting.columns
            && old.lasting.encoding == answers.lasting.encoding
            && old.lasting.skipped_sheets == answers.lasting.skipped_sheets
            && old.all_columns == answers.all_columns
            && old.is_for_site == answers.is_for_site
            && (!has_event || old == answers)
    }

    pub fn draft(self, answers: &Answers, today: Day) -> Result<Box<Draft>, Message> {
        let mut reader = interpret::Interpreter::new(answers, today);
        let has_games = self.files.iter().any(|(_, rows)| !rows.games.is_empty());
        let has_several = self.files.len() > 1;
        for (name, rows) in self.files {
            let taken = reader.take(&name, rows, has_games);
            taken.map_err(|cause| wording::in_file(&name, cause))?;
        }
        let mut draft = Box::new(reader.finish());
        // Each file has been checked, but the list of players may have come after the games.
        let check = interpret::ids::check(&draft.people, &draft.games, !draft.sheets.is_empty());
        if let Some(check) = check.filter(|_| has_several) {
            draft.ask(check, answers);
        }
        draft.decodings = self.decodings;
        Ok(draft)
    }
}

/// As [`open`], for our own game file alone. A page that calls only this links no other reader.
pub fn open_game_file(
    name: &str,
    text: &str,
    answers: &Answers,
    today: Day,
) -> Result<Draft, Message> {
    let reading = ReadOptions::silent(answers, today);
    let mut reader = interpret::Interpreter::new(answers, today);
    check_size(text.len() as u64)
        .and_then(|()| read::game_file_rows(text, reading))
        .and_then(|rows| reader.take_game_file(name, rows))
        .map_err(|cause| wording::in_file(name, cause))?;
    Ok(reader.finish())
}

/// A TRF as a tournament by itself. `None` for a file of another format.
pub fn trf_report(text: &str, today: Day) -> Result<Option<TrfReport>, Message> {
    read::trf_report(text, ReadOptions::silent(&Answers::default(), today))
}

/// A club file or a feed.
fn whole_club(heading: &Heading, text: &str) -> Result<Parsed, Message> {
    Ok(Parsed::Whole(if heading.format == club_file::FORMAT {
        Opened::Club(club_file::read(heading.version, text)?)
    } else {
        let feed = crate::format::feed::read_version(heading.version, text)?;
        Opened::Draft(Box::new(feed_draft(feed)?))
    }))
}

pub fn check_size(bytes: u64) -> Result<(), Message> {
    if bytes > limits::FILE_BYTES as u64 {
        return Err(msg!("limit-file"));
    }
    Ok(())
}
