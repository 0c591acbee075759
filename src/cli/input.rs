//! The files and options that the commands share.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::Datelike;
use clap::Args;

use super::answers::AnswerArguments;
use super::{Console, review};
use crate::chess::Day;
use crate::club::fact::{Crest, MinorsShown};
use crate::club::{Club, Id, Ledger, LeftOut, Preset, Replay, RuleSet, limits, typed_list};
use crate::format::review::{Answers, EventInDoubt};
use crate::format::{rules_file, wording};
use crate::i18n::{Label, Message};
use crate::import::{self, FeedExtras, File, Opened};
use crate::query::publish::PublishedLists;
use crate::query::{Lists, RatedClub, ranking};
use crate::workflow::review::Review;

fn rules_help() -> String {
    let presets = Preset::codes();
    format!("{presets}, or a rules file [default: the file's own, or by its ratings]")
}

#[derive(Args)]
pub struct InputArguments {
    /// Game files (JSON), PGN, TRF, sheets (CSV, xlsx, xls, ods), or one club file or feed
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "PRESET|FILE", help = rules_help())]
    rules: Option<String>,
    /// Rank the games played by this day [default: today]
    #[arg(long, value_name = "DATE")]
    pub as_of: Option<Day>,
    #[command(flatten)]
    pub answers: AnswerArguments,
    /// Set by `publish`, which reads a file as a site does.
    #[arg(skip)]
    pub is_for_site: bool,
    #[arg(skip)]
    pub minors: Option<MinorsShown>,
}

pub struct LoadedInput {
    pub club: Club,
    /// Only a club file has a ledger, which knows when each game was confirmed.
    pub ledger: Option<Ledger>,
    /// What a feed adds to its games. It is kept only while the feed's own rules apply.
    pub published: Option<Box<FeedExtras>>,
    /// Whether a feed's own lists stand where the replay gives others.
    pub keeps_published_lists: bool,
    pub events_in_doubt: Vec<EventInDoubt>,
    pub today: Day,
    pub as_of: Day,
    /// Whether every row could be read.
    pub whole: bool,
    /// Given when the input is the file of one tournament.
    pub whole_event: Option<Id>,
}

pub fn today() -> Result<Day, Message> {
    let now = chrono::Local::now();
    Day::new(now.year(), now.month(), now.day()).map_err(|error| error.label())
}

pub fn load(path: &Path) -> Result<File, Message> {
    let name = path.display().to_string();
    let in_file = |cause: Message| wording::in_file(&name, cause);
    let unreadable =
        |error: std::io::Error| in_file(msg!("file-cannot-read", detail = error.to_string()));
    let file = fs::File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    import::check_size(size).map_err(in_file)?;
    // A pipe has no size to check first.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limits::FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    Ok(File { name, bytes })
}

impl InputArguments {
    fn rules(&self) -> Result<Option<RuleSet>, Message> {
        let read = |given: &String| match rules_file::preset(given) {
            Err(_) if Path::new(given).is_file() => {
                rules_file::read(&import::text(&load(Path::new(given))?, None).0)
            }
            preset => preset,
        };
        self.rules.as_ref().map(read).transpose()
    }

    /// The picture that a game file names, if a feed can hold it as it is.
    fn crest(&self, name: &str, console: &Console) -> Option<Crest> {
        let mut beside = self.files.iter().map(|file| file.with_file_name(name));
        let picture = beside.find_map(|path| load(&path).ok());
        let crest = picture.and_then(|file| BASE64_STANDARD.encode(file.bytes).try_into().ok());
        if crest.is_none() {
            console.warn(msg!("warn-crest-file", file = name));
        }
        crest
    }

    pub fn load(&self) -> Result<Vec<File>, Message> {
        self.files.iter().map(|path| load(path)).collect()
    }

    pub(super) fn read(&self, console: &Console) -> Result<LoadedInput, Message> {
        self.read_loaded(self.load()?, console)
    }

    pub(super) fn read_loaded(
        &self,
        files: Vec<File>,
        console: &Console,
    ) -> Result<LoadedInput, Message> {
        let today = today()?;
        let rules = self.rules()?;
        let as_of = self.as_of.unwrap_or(today);
        let mut answers = Answers {
            as_of: Some(as_of),
            is_for_site: self.is_for_site,
            ..self.answers.answers()
        };
        let parse = |answers: &Answers| import::parse(&files, answers, as_of.min(today), &|_| {});
        if !self.answers.columns.is_empty() {
            let sheets = match parse(&answers) {
                Ok(import::Parsed::Rows(unaided)) => unaided.mappings(),
                _ => Vec::new(),
            };
            super::columns::assign(&self.answers.columns, &sheets, &mut answers)?;
        }
        let parsed = parse(&answers)?;
        // A large file's bytes would otherwise be in memory beside both its rows and its games.
        drop(files);
        let opened = parsed.open(&answers, as_of.min(today))?;
        let mut whole_event = None;
        let mut events_in_doubt = Vec::new();
        let (mut club, ledger, published, whole) = match opened {
            Opened::Club(file) => {
                if file.unreadable > 0 {
                    console.say(&msg!("club-file-unreadable", count = file.unreadable));
                }
                let club = Club::of(&file.ledger);
                for day in typed_list::awaiting_answer(&file.ledger, &club) {
                    console.warn(msg!("cli-list-unanswered", day = day));
                }
                (club, Some(file.ledger), None, file.unreadable == 0)
            }
            Opened::Draft(mut draft) => {
                let mut review = Review::of_reading(&draft, &answers, review::MOST_REMARKS);
                let choice = review.choice.take().filter(|_| rules.is_none());
                review::report(review, console)?;
                if let Some(why) = choice {
                    console.say(&msg!("cli-rules-chosen", why = why));
                }
                events_in_doubt = std::mem::take(&mut draft.events_in_doubt);
                let own = rules.clone().unwrap_or_else(|| draft.likely_rules());
                let whole = draft.problems.is_empty();
                let club = if self.is_for_site {
                    if let Some(name) = &draft.site.crest_file {
                        draft.site.identity.crest = self.crest(name, console);
                    }
                    draft.take_site(own, as_of, today, self.minors)
                } else {
                    draft.take_club(own, as_of)
                };
                whole_event = draft.whole_event();
                (club, None, draft.published.take(), whole)
            }
        };
        // A feed is a record of its own day.
        let feed_day = published.as_ref().map(|published| published.header.date);
        let as_of = self.as_of.or(feed_day).unwrap_or(today);
        let published = published.filter(|_| rules.is_none());
        if let Some(rules) = rules {
            club.rules = rules.into();
        }
        club.minors_shown = self.minors.or(club.minors_shown);
        Ok(LoadedInput {
            club,
            ledger,
            published,
            keeps_published_lists: true,
            events_in_doubt,
            today,
            as_of,
            whole,
            whole_event,
        })
    }
}

impl LoadedInput {
    pub fn lists(&self) -> Lists {
        self.lists_by(Replay::run)
    }

    /// What `rank` needs: histories only where it shows one event's changes.
    pub fn ranking(&self) -> Lists {
        match self.whole_event {
            Some(_) => self.lists(),
            None => self.lists_by(Replay::for_lists),
        }
    }

    fn lists_by(&self, replay: fn(&Club, Day) -> Replay) -> Lists {
        let published = self
            .published
            .as_deref()
            .map(PublishedLists::from)
            .filter(|published| self.keeps_published_lists && published.date == self.as_of);
        Lists::of(replay(&self.club, self.as_of)).or_published(&self.club, published.as_ref())
    }
}

pub(super) fn warn_of(rated: RatedClub, console: &Console) {
    let verdicts = rated.replay.verdicts.iter();
    let count = verdicts.filter(|&&own| own == Err(LeftOut::Later)).count();
    if count > 0 {
        let day = rated.replay.as_of;
        console.warn(msg!("cli-later-games", count = count, day = day));
    }
    let count = ranking::without_clock(rated);
    if count > 0 {
        let text = msg!("notice-no-clock", count = count);
        console.warn(msg!("cli-no-clock", text = text));
    }
    for notice in ranking::notices(rated) {
        console.warn(notice);
    }
}
