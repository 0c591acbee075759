//! The sources, and the requests that only read them.

use wasm_bindgen_futures::JsFuture;

use super::indexed_db::IndexedDb;
use super::open_file::OpenFile;
use crate::chess::Day;
use crate::club::{Id, Stamp};
use crate::format::{feed, import};
use crate::i18n::Message;
use crate::query::organiser::BatchSet;
use crate::query::{LoadedSource, Page, Query, RatedClub, Source, View, VisitorQuery, demo};
use crate::store::ClubRepository;
use crate::web::wire;

pub struct WorkerState {
    pub(super) file: Option<OpenFile>,
    demo: Option<LoadedSource>,
    /// It is read when first asked about.
    feed_file: Option<web_sys::File>,
    feed: Option<LoadedSource>,
    pub(super) clubs: ClubRepository<IndexedDb>,
    /// The unsaved clubs as the page was last sent them. `None` when the page must be sent them in any case.
    pub(super) unsaved_sent: Option<Vec<BatchSet>>,
}

/// Taking the query ties the answer to the type that the page will decode.
pub(super) fn reply<Q: Query>(_: &Q, answer: Q::Answer) -> Vec<u8> {
    wire::encode(&Ok::<_, Message>(answer))
}

impl WorkerState {
    pub fn new(storage: IndexedDb) -> WorkerState {
        WorkerState {
            file: None,
            demo: None,
            feed_file: None,
            feed: None,
            clubs: ClubRepository::new(storage),
            unsaved_sent: Some(Vec::new()),
        }
    }

    async fn loaded_source(
        &mut self,
        source: Source,
        today: Day,
    ) -> Result<&mut LoadedSource, Message> {
        match source {
            Source::File => self
                .file
                .as_mut()
                .and_then(OpenFile::loaded_source)
                .ok_or(msg!("file-gone")),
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

    pub async fn serve_visitor(
        &mut self,
        request: VisitorQuery,
        mut files: Vec<web_sys::File>,
        today: Day,
    ) -> Result<Vec<u8>, Message> {
        Ok(match request {
            VisitorQuery::GetSummary(query) => {
                let loaded_source = self.loaded_source(query.0.source, today).await?;
                let own_rules = loaded_source.own_rules().first.method.preset();
                reply(
                    &query,
                    loaded_source.rated_club(query.0, today).summary(own_rules),
                )
            }
            VisitorQuery::GetList(query) => reply(
                &query,
                self.rated_club(query.view, today).await?.ranking(&query),
            ),
            VisitorQuery::GetLeftOut(query) => {
                let rated_club = self.rated_club(query.view, today).await?;
                reply(
                    &query,
                    Page::of(rated_club.omissions(), query.page, 50, |omission| {
                        rated_club.left_out(omission)
                    }),
                )
            }
            VisitorQuery::GetPlayer(query) => reply(
                &query,
                self.rated_club(query.view, today).await?.profile(&query)?,
            ),
            VisitorQuery::GetHistory(query) => reply(
                &query,
                self.rated_club(query.of.view, today)
                    .await?
                    .history(&query)?,
            ),
            VisitorQuery::GetRules(query) => reply(
                &query,
                self.rated_club(View::of(query.0), today)
                    .await?
                    .club_rules(),
            ),
            VisitorQuery::GetWhatIf(query) => reply(
                &query,
                self.rated_club(query.of.view, today)
                    .await?
                    .what_if(&query)?,
            ),
            VisitorQuery::GetRestated(query) => reply(
                &query,
                self.loaded_source(query.of.view.source, today)
                    .await?
                    .restated(&query, today)?,
            ),
            VisitorQuery::OpenFeed(query) => {
                (self.feed_file, self.feed) = (files.pop(), None);
                reply(&query, ())
            }
            VisitorQuery::GetClubs(query) => reply(&query, self.clubs.clubs().await?),
        })
    }
}

async fn read_feed(file: &web_sys::File, today: Day) -> Result<LoadedSource, Message> {
    let text = JsFuture::from(file.text())
        .await
        .ok()
        .and_then(|text| text.as_string());
    let draft = import::feed_draft(
        text.and_then(|text| feed::read(&text))
            .ok_or(msg!("feed-damaged"))??,
    )?;
    let rules = draft.rules.clone().ok_or(msg!("feed-damaged"))?;
    Ok(LoadedSource::of_draft(
        &draft,
        rules,
        Stamp {
            id: Id::ROOT,
            today,
        },
    ))
}
