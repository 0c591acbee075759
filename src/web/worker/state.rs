//! The sources that the worker holds.

use wasm_bindgen_futures::JsFuture;

use super::indexed_db::IndexedDb;
use crate::chess::Day;
use crate::club::Ledger;
use crate::format::feed;
use crate::i18n::Message;
use crate::import;
use crate::query::organiser::{Backup, BatchSet, UnsavedClub};
use crate::query::{LoadedSource, Named, Source};
use crate::store::ClubRepository;
use crate::store::github::GitCache;
use crate::workflow::review::FileReview;

pub struct WorkerState {
    pub file: FileReview,
    /// It is read when first asked about.
    feed_file: Option<web_sys::File>,
    feed: Option<LoadedSource>,
    pub clubs: ClubRepository<IndexedDb>,
    pub(super) git_cache: GitCache,
    /// The unsaved clubs as the page was last sent them. `None` when the page must be sent them in
    /// any case.
    pub(super) unsaved_sent: Option<Vec<BatchSet>>,
}

impl WorkerState {
    pub fn new(storage: IndexedDb) -> WorkerState {
        WorkerState {
            file: FileReview::default(),
            feed_file: None,
            feed: None,
            clubs: ClubRepository::new(storage),
            git_cache: GitCache::default(),
            unsaved_sent: Some(Vec::new()),
        }
    }

    pub(super) async fn loaded_source(
        &mut self,
        source: Source,
        today: Day,
    ) -> Result<&mut LoadedSource, Message> {
        match source {
            Source::File => self.file.ranked().ok_or(msg!("file-gone")),
            Source::Feed => {
                if let (Some(file), None) = (&self.feed_file, &self.feed) {
                    import::check_size(file.size() as u64)?;
                    self.feed = Some(read_feed(file, today).await?);
                }
                self.feed.as_mut().ok_or(msg!("feed-damaged"))
            }
            Source::Club(club) => self.clubs.loaded_source(club).await,
        }
    }

    /// What the page needs to keep the unsaved clubs, unless it has that already.
    pub fn unsaved_if_changed(&mut self, today: Day) -> Option<Vec<UnsavedClub>> {
        let now = Some(self.clubs.unsaved().map(BatchSet::of).collect());
        if now == self.unsaved_sent {
            return None;
        }
        self.unsaved_sent = now;
        let copy = |ledger: &Ledger| UnsavedClub {
            club: Named {
                id: ledger.club(),
                name: ledger.name().into(),
            },
            backup: Backup::of(ledger, Vec::new(), today),
            why: self.clubs.last_refusal().clone(),
        };
        Some(self.clubs.unsaved().map(copy).collect())
    }

    pub fn open_feed(&mut self, file: Option<web_sys::File>) {
        self.feed_file = file;
        self.feed = None;
    }
}

async fn read_feed(file: &web_sys::File, today: Day) -> Result<LoadedSource, Message> {
    let text = JsFuture::from(file.text()).await.ok();
    let text = text.and_then(|text| text.as_string());
    let feed = text.and_then(|text| feed::read(&text));
    LoadedSource::of_feed(feed.ok_or(msg!("feed-damaged"))??, today)
}
