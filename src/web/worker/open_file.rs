//! The files just opened, which are shown and not yet stored.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;

use super::post;
use crate::club::{Action, Edit, Fact, Ledger, RuleSet, Stamp, names};
use crate::format::import::{self, Draft, File, Opened};
use crate::format::review::Answers;
use crate::i18n::Message;
use crate::query::{Book, KeepFile, Review};
use crate::web::wire::Reply;

/// How many unreadable rows, and how many warnings, the page is sent.
const MOST_LISTED: usize = 200;

pub struct OpenFile {
    /// Kept to be read again when the user answers a question.
    files: Vec<File>,
    answers: Answers,
    draft: Box<Draft>,
    book: Option<Book>,
}

pub enum Contents {
    Games(Box<OpenFile>),
    Club(Ledger),
}

async fn bytes(file: web_sys::File) -> Result<File, Message> {
    let name = file.name();
    let in_file = |cause: Message| msg!("file-problem", file = &name, cause = cause);
    import::check_size(file.size() as u64).map_err(in_file)?;
    let unreadable =
        |error| in_file(msg!("file-cannot-read", detail = String::from(js_sys::Error::from(error).name())));
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(unreadable)?;
    Ok(File { bytes: Uint8Array::new(&buffer).to_vec(), name })
}

impl OpenFile {
    pub async fn read(
        chosen: Vec<web_sys::File>,
        earlier: Option<OpenFile>,
        answers: Answers,
        stamp: Stamp,
    ) -> Result<Contents, Message> {
        let mut files = earlier.map(|earlier| earlier.files).unwrap_or_default();
        for file in chosen {
            files.push(bytes(file).await?);
        }
        let first = files.first().ok_or(msg!("file-gone"))?;
        // Reading is about half of the work; the ledger and its replay are the rest.
        let mut draft = match import::open(&files, &answers, stamp.today, &|done| post(&Reply::Progress(done / 2.0)))? {
            Opened::Draft(draft) => draft,
            Opened::Club(ledger) => return Ok(Contents::Club(ledger)),
        };
        if draft.name.is_empty() {
            draft.name = names::tidy(first.name.rsplit_once('.').map_or(&first.name, |(stem, _)| stem));
        }
        post(&Reply::Progress(0.7));
        let book = draft.is_usable().then(|| Book::new(draft.ledger(rules(&draft), stamp)));
        Ok(Contents::Games(Box::new(OpenFile { files, answers, draft, book })))
    }

    pub fn book(&mut self) -> Option<&mut Book> {
        self.book.as_mut()
    }

    pub fn review(&self) -> Review {
        let draft = &self.draft;
        let name = |at: u32| &draft.people[at as usize].player.name;
        let lookalikes = draft
            .lookalikes()
            .into_iter()
            .map(|(one, other)| msg!("warn-lookalikes", one = name(other), other = name(one)));
        Review {
            answers: self.answers.clone(),
            usable: self.book.is_some(),
            games: draft.games.len() as u32,
            players: draft.people.len() as u32,
            problems: draft.problems.iter().take(MOST_LISTED).cloned().collect(),
            problem_count: draft.problems.len() as u32,
            warnings: draft.warnings.iter().cloned().chain(lookalikes).take(MOST_LISTED).collect(),
            questions: draft.questions.clone(),
            choice: (draft.rules.is_none() && draft.is_usable()).then(|| draft.likely_preset().1),
        }
    }

    /// Under the rules that the user is looking at.
    pub fn ledger_to_keep(&self, query: &KeepFile, stamp: Stamp) -> Result<Ledger, Message> {
        let mut ledger = self.book.as_ref().ok_or(msg!("nothing-ranked"))?.ledger().clone();
        if let Some((record, rules)) = query.rules.map(|preset| Fact::rules(None, preset.rules())) {
            ledger.write(Edit::new(Action::Settings).with(record, rules), stamp);
        }
        Ok(ledger)
    }
}

fn rules(draft: &Draft) -> RuleSet {
    draft.rules.clone().unwrap_or_else(|| draft.likely_preset().0.rules())
}
