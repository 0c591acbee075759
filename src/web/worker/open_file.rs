//! The files just opened, which are shown and not yet stored.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;

use super::{post, review};
use crate::club::{Edit, Id, Ledger, RuleSet, Stamp, limits, names};
use crate::command::{Context, next_number};
use crate::format::review::Answers;
use crate::i18n::Message;
use crate::import::{self, Draft, File, Joining, Opened};
use crate::store::LoadedSource;
use crate::web::open_files::{KeepFile, Review};
use crate::web::wire::WorkerReply;

pub struct OpenFile {
    /// Kept to be read again when the user answers a question.
    files: Vec<File>,
    answers: Answers,
    draft: Box<Draft>,
    loaded_source: Option<LoadedSource>,
}

pub enum FileContents {
    Games(Box<OpenFile>),
    Club(crate::format::club_file::Contents),
}

pub async fn bytes(file: web_sys::File) -> Result<File, Message> {
    let name = file.name();
    let in_file = |cause: Message| msg!("file-problem", file = &name, cause = cause);
    import::check_size(file.size() as u64).map_err(in_file)?;
    let unreadable = |error| {
        in_file(msg!(
            "file-cannot-read",
            detail = String::from(js_sys::Error::from(error).name())
        ))
    };
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(unreadable)?;
    Ok(File {
        bytes: Uint8Array::new(&buffer).to_vec(),
        name,
    })
}

impl OpenFile {
    pub async fn read(
        chosen: Vec<web_sys::File>,
        earlier: Option<OpenFile>,
        answers: Answers,
        stamp: Stamp,
    ) -> Result<FileContents, Message> {
        let mut files = earlier.map(|earlier| earlier.files).unwrap_or_default();
        for file in chosen {
            files.push(bytes(file).await?);
        }
        let first = files.first().ok_or(msg!("file-gone"))?;
        // Reading is about half of the work; the ledger and its replay are the rest.
        let mut draft = match import::open(&files, &answers, stamp.today, &|done| {
            post(&WorkerReply::Progress(done / 2.0))
        })? {
            Opened::Draft(draft) => draft,
            Opened::Club(file) => return Ok(FileContents::Club(file)),
        };
        if draft.name.is_empty() {
            let stem = first
                .name
                .rsplit_once('.')
                .map_or(first.name.as_str(), |(stem, _)| stem);
            draft.name = names::tidy(stem).chars().take(limits::NAME_CHARS).collect();
        }
        post(&WorkerReply::Progress(0.7));
        // A file that joins a club is never ranked alone.
        let loaded_source = (draft.is_usable() && answers.club.is_none())
            .then(|| LoadedSource::of_draft(&draft, rules(&draft), stamp));
        Ok(FileContents::Games(Box::new(OpenFile {
            files,
            answers,
            draft,
            loaded_source,
        })))
    }

    pub fn loaded_source(&mut self) -> Option<&mut LoadedSource> {
        self.loaded_source.as_mut()
    }

    pub fn club(&self) -> Option<Id> {
        self.answers.club
    }

    fn joining(&self, context: Context) -> Result<Joining, Message> {
        Joining::new(
            (*self.draft).clone(),
            context.ledger,
            context.club,
            &self.answers,
            next_number(context, 0),
        )
    }

    /// What the file adds to the club as it is now.
    pub fn addition(&self, context: Context) -> Result<Edit, Message> {
        let joining = self.joining(context)?;
        if self.draft.is_usable() && !joining.has_open_question(&self.answers) {
            Ok(joining.edit())
        } else {
            Err(msg!("import-answer-first"))
        }
    }

    /// Reviews the file, against the club that it is to join if there is one.
    pub fn review(&self, club: Option<Context>) -> Result<Review, Message> {
        match club.filter(|_| self.draft.is_usable()) {
            Some(context) => Ok(review::of_addition(
                &self.draft,
                &self.joining(context)?,
                &self.answers,
                context.club,
            )),
            None => Ok(review::of_file(&self.draft, &self.answers)),
        }
    }

    /// Under the rules that the user is looking at.
    pub fn into_club(mut self, query: &KeepFile, stamp: Stamp) -> Result<Ledger, Message> {
        self.loaded_source.take().ok_or(msg!("nothing-ranked"))?;
        let has_no_numbers = self
            .draft
            .people
            .iter()
            .all(|person| person.player.number.is_none());
        let rules = query
            .rules
            .map_or_else(|| rules(&self.draft), |preset| preset.rules());
        for numbers in rules.player_numbers.iter().filter(|_| has_no_numbers) {
            self.draft.give_numbers(numbers.first);
        }
        Ok(self.draft.ledger(rules, stamp))
    }
}

fn rules(draft: &Draft) -> RuleSet {
    draft
        .rules
        .clone()
        .unwrap_or_else(|| draft.likely_preset().0.rules())
}

pub async fn all_bytes(files: Vec<web_sys::File>) -> Result<Vec<import::File>, Message> {
    let mut read = Vec::new();
    for file in files {
        read.push(bytes(file).await?);
    }
    Ok(read)
}

pub async fn zip(files: Vec<web_sys::File>) -> Result<Vec<u8>, Message> {
    let read = all_bytes(files).await?;
    let entries = read
        .iter()
        .map(|file| (file.name.as_str(), &file.bytes[..]));
    crate::format::export::zip(entries).map_err(|_| msg!("download-failed"))
}
