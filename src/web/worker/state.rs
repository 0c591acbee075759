//! The sources that the worker holds.

use wasm_bindgen_futures::JsFuture;

use super::indexed_db::IndexedDb;
use crate::chess::Day;
use crate::format::feed;
use crate::i18n::Message;
use crate::import;
use crate::query::organiser::BatchSet;
use crate::query::{RatedClub, Source, View, demo};
use crate::store::{ClubRepository, LoadedSource};
use crate::workflow::review::FileReview;

pub struct WorkerState {
    pub(super) file: FileReview,
    demo: Option<LoadedSource>,
    /// It is read when first asked about.
    feed_file: Option<web_sys::File>,
    feed: Option<LoadedSource>,
    pub(super) clubs: ClubRepository<IndexedDb>,
    /// The unsaved clubs as the page was last sent them. `None` when the page must be sent them in
    /// any case.
    pub(super) unsaved_sent: Option<Vec<BatchSet>>,
}

impl WorkerState {
    pub fn new(storage: IndexedDb) -> WorkerState {
        WorkerState {
            file: FileReview::default(),
            demo: None,
            feed_file: None,
            feed: None,
            clubs: ClubRepository::new(storage),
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
            Source::Demo => Ok(self
                .demo
                .get_or_insert_with(|| LoadedSource::new(demo::ledger(today)))),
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

    pub(super) async fn rated_club(
        &mut self,
        view: View,
        today: Day,
    ) -> Result<RatedClub<'_>, Message> {
        Ok(self
            .loaded_source(view.source, today)
            .await?
            .rated_club(view, today))
    }

    pub(super) fn open_feed(&mut self, file: Option<web_sys::File>) {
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
