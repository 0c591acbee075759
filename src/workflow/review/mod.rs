//! The review of an import: from opening files, through the answers, to keeping or adding them.
//!
//! ```text
//! no file --open--> asking <--answer--> ranked --keep--> no file
//!                      ^                   | the answers name a club
//!                      +----answer----> adding --add---> no file
//! ```

mod cards;
mod summary;
#[cfg(test)]
mod tests;

pub use cards::{Card, Choice};
pub use summary::{JoinedClub, NameInFile, Review, Stage, UnusedRatings};

use serde::{Deserialize, Serialize};

use crate::club::{Id, Preset, Stamp, limits, names};
use crate::command::{Context, next_number};
use crate::format::review::Answers;
use crate::i18n::Message;
use crate::import::{self, Draft, File, FileRows, Joining, Opened, Parsed, Progress};
use crate::query::LoadedSource;
use crate::store::{ClubFileOpened, ClubRepository, Receipt, Storage};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum OpenedFiles {
    Games(Box<Review>),
    /// A club file needs no review, and is restored or merged at once.
    Club(ClubFileOpened),
}

/// Nothing is stored before [`FileReview::keep`] or [`FileReview::add`]. If either is refused, the
/// files stay open.
#[derive(Default)]
pub struct FileReview {
    open: Option<OpenFile>,
}

struct OpenFile {
    /// Kept for an answer that changes how they are cut into rows.
    files: Vec<File>,
    /// Kept for any other answer. A feed has none.
    rows: Option<Box<FileRows>>,
    answers: Answers,
    draft: Box<Draft>,
    /// `None` while there is nothing to rank, and for a file that joins a club.
    ranked: Option<LoadedSource>,
}

impl OpenFile {
    fn rank(&mut self, stamp: Stamp) {
        let draft = &self.draft;
        let is_ranked = draft.is_usable() && self.answers.club.is_none();
        self.ranked = is_ranked.then(|| LoadedSource::of_draft(draft, draft.likely_rules(), stamp));
    }

    /// What the file adds to the club as it is now.
    fn joining(&self, context: Context) -> Result<Joining, Message> {
        let draft = (*self.draft).clone();
        let Context { ledger, club, .. } = context;
        Joining::new(draft, ledger, club, &self.answers, next_number(context, 0))
    }
}

impl FileReview {
    /// Reads the files or, with none, the open ones again under new answers.
    pub async fn open<S: Storage<Error: Into<Message>>>(
        &mut self,
        clubs: &mut ClubRepository<S>,
        files: Vec<File>,
        mut answers: Answers,
        stamp: Stamp,
        progress: Progress<'_>,
    ) -> Result<OpenedFiles, Message> {
        if !files.is_empty() {
            self.open = None;
        }
        let earlier_club = self.open.as_ref().and_then(|open| open.answers.club);
        // The club's answers are recalled only once, so that the user can take one back.
        if let Some(club) = answers.club.filter(|&club| earlier_club != Some(club)) {
            let view = clubs.loaded_source(club).await?.organiser_view(stamp.today);
            let remembered = import::remembered(view.ledger, view.club);
            answers.lasting = answers.lasting.or(&remembered);
            // "Someone else" was said before the club's members were offered.
            let apart = answers
                .people
                .extract_if(.., |(_, chosen)| chosen.is_none());
            answers
                .apart_in_file
                .extend(apart.map(|(person, _)| person));
        }
        if let Some(earlier) = &mut self.open {
            // The replay is the largest thing in memory, and can be made again.
            earlier.ranked = None;
        }
        let mut rows = self.open.as_mut().and_then(|open| open.rows.take());
        rows.take_if(|rows| !rows.holds_under(&answers));
        let read = self.open.as_ref().map_or(&files, |open| &open.files);
        let first = read.first().ok_or(msg!("file-gone"))?.name.clone();
        // Reading is about half of the work; the ledger and its replay are the rest.
        let parsed = match rows.take() {
            Some(rows) => Ok(Parsed::Rows(rows)),
            None => import::parse(read, &answers, stamp.today, &|done| progress(done / 2.0)),
        };
        let opened = parsed.and_then(|parsed| match parsed {
            Parsed::Whole(opened) => Ok(opened),
            Parsed::Rows(own) => rows
                .insert(own)
                .clone()
                .draft(&answers, stamp.today)
                .map(Opened::Draft),
        });
        let mut draft = match opened {
            Ok(Opened::Draft(draft)) => draft,
            Ok(Opened::Club(file)) => {
                return Ok(OpenedFiles::Club(clubs.open_file(file, stamp.today).await?));
            }
            // An answer under which the files cannot be read leaves them open as they were.
            Err(why) => {
                if let Some(earlier) = &mut self.open {
                    earlier.rank(stamp);
                }
                return Err(why);
            }
        };
        if draft.name.is_empty() {
            let stem = first
                .rsplit_once('.')
                .map_or(first.as_str(), |(stem, _)| stem);
            draft.name = names::tidy(stem).chars().take(limits::NAME_CHARS).collect();
        }
        progress(0.7);
        let open = OpenFile {
            files: self.open.take().map_or(files, |earlier| earlier.files),
            rows,
            answers,
            draft,
            ranked: None,
        };
        self.open.insert(open).rank(stamp);
        let review = self.review(clubs, stamp).await?;
        Ok(OpenedFiles::Games(Box::new(review)))
    }

    pub fn ranked(&mut self) -> Option<&mut LoadedSource> {
        self.open.as_mut()?.ranked.as_mut()
    }

    /// Against the club that the files are to join, if there is one.
    pub async fn review<S: Storage<Error: Into<Message>>>(
        &self,
        clubs: &mut ClubRepository<S>,
        stamp: Stamp,
    ) -> Result<Review, Message> {
        let open = self.open.as_ref().ok_or(msg!("file-gone"))?;
        let Some(club) = open.answers.club.filter(|_| open.draft.is_usable()) else {
            return Ok(Review::of_file(&open.draft, &open.answers));
        };
        let view = clubs.loaded_source(club).await?.organiser_view(stamp.today);
        let joining = open.joining(view.context(stamp))?;
        let review = Review::of_addition(&open.draft, &joining, &open.answers, view.club);
        Ok(review)
    }

    /// Stores the files as a new club, under the `rules` that the user is looking at.
    pub async fn keep<S: Storage<Error: Into<Message>>>(
        &mut self,
        clubs: &mut ClubRepository<S>,
        rules: Option<Preset>,
        stamp: Stamp,
    ) -> Result<Id, Message> {
        let open = self.open.as_mut().ok_or(msg!("file-gone"))?;
        if !open.draft.name_questions.is_empty() {
            return Err(msg!("import-answer-first"));
        }
        // The ranking goes before the club is made, since each can be large.
        open.ranked.take().ok_or(msg!("nothing-ranked"))?;
        let rules = rules.map_or_else(|| open.draft.likely_rules(), Preset::rules);
        let people = &open.draft.people;
        let has_numbers = people.iter().any(|person| person.player.number.is_some());
        if let Some(numbers) = rules.player_numbers.as_ref().filter(|_| !has_numbers) {
            open.draft.give_numbers(numbers.first);
        }
        let made = open.draft.new_club(rules, stamp);
        let ledger = made.inspect_err(|_| open.rank(stamp))?;
        self.open = None;
        Ok(clubs.add(ledger).await)
    }

    /// Adds the files to the club that the answers name.
    pub async fn add<S: Storage<Error: Into<Message>>>(
        &mut self,
        clubs: &mut ClubRepository<S>,
        stamp: Stamp,
    ) -> Result<Receipt, Message> {
        let open = self.open.as_ref().ok_or(msg!("file-gone"))?;
        let club = open.answers.club.ok_or(msg!("file-gone"))?;
        let addition = |context: Context| {
            let joining = open.joining(context)?;
            if !open.draft.is_usable() || joining.has_open_question() {
                return Err(msg!("import-answer-first"));
            }
            let edit = joining.edit();
            if edit.is_empty() {
                return Err(msg!("merged-nothing"));
            }
            Ok(edit)
        };
        let receipt = clubs.carry_out(club, stamp, addition).await?;
        self.open = None;
        Ok(receipt)
    }
}
