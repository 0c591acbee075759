//! The sources, and the requests that only read them.

use wasm_bindgen_futures::JsFuture;

use super::indexed_db::IndexedDb;
use super::open_file::OpenFile;
use crate::chess::Day;
use crate::club::{Id, Stamp};
use crate::format::{feed, import};
use crate::i18n::Message;
use crate::query::organiser::BatchSet;
use crate::query::{
    RatedClub, Source, View, answers, demo, front, member_games, player, ranking, what_if,
};
use crate::store::{ClubRepository, LoadedSource};
use crate::web::requests::{Request, VisitorRequest};
use crate::web::wire;

pub struct WorkerState {
    pub(super) file: Option<OpenFile>,
    demo: Option<LoadedSource>,
    /// It is read when first asked about.
    feed_file: Option<web_sys::File>,
    feed: Option<LoadedSource>,
    pub(super) clubs: ClubRepository<IndexedDb>,
    /// The unsaved clubs as the page was last sent them. `None` when the page must be sent them in
    /// any case.
    pub(super) unsaved_sent: Option<Vec<BatchSet>>,
}

/// Taking the query ties the answer to the type that the page will decode.
pub(super) fn reply<Q: Request>(_: &Q, answer: Q::Answer) -> Result<Vec<u8>, Message> {
    Ok(wire::encode(&Ok::<_, Message>(answer)))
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
        request: VisitorRequest,
        mut files: Vec<web_sys::File>,
        today: Day,
    ) -> Result<Vec<u8>, Message> {
        use VisitorRequest::*;
        match request {
            GetIdentity(query) => reply(
                &query,
                self.loaded_source(query.source, today).await?.identity(),
            ),
            GetFrontPage(query) => {
                let rated = self.rated_club(View::of(query.source), today).await?;
                reply(&query, front::front_page(rated))
            }
            GetAnswers(query) => {
                let rated = self.rated_club(query.view, today).await?;
                reply(&query, answers::answers(rated, &query)?)
            }
            GetVersus(query) => {
                let rated = self.rated_club(query.view, today).await?;
                reply(&query, member_games::versus(rated, &query)?)
            }
            GetSummary(query) => {
                let source = self.loaded_source(query.view.source, today).await?;
                let own_rules = source.own_rules().first.method.preset();
                reply(
                    &query,
                    ranking::summary(source.rated_club(query.view, today), own_rules),
                )
            }
            GetList(query) => {
                let rated = self.rated_club(query.view, today).await?;
                reply(&query, ranking::ranking(rated, &query))
            }
            GetLeftOut(query) => {
                let rated = self.rated_club(query.view, today).await?;
                reply(&query, ranking::left_out(rated, query.page))
            }
            GetPlayer(query) => {
                let rated = self.rated_club(query.view, today).await?;
                reply(&query, player::profile(rated, &query)?)
            }
            GetHistory(query) => {
                let rated = self.rated_club(query.of.view, today).await?;
                reply(&query, player::history(rated, &query)?)
            }
            GetRules(query) => {
                let rated = self.rated_club(View::of(query.source), today).await?;
                reply(&query, ranking::club_rules(rated))
            }
            GetWhatIf(query) => {
                let rated = self.rated_club(query.of.view, today).await?;
                reply(&query, what_if::what_if(rated, &query, today)?)
            }
            GetRestated(query) => {
                let source = self.loaded_source(query.of.view.source, today).await?;
                reply(&query, source.restated(&query, today)?)
            }
            OpenFeed(query) => {
                (self.feed_file, self.feed) = (files.pop(), None);
                reply(&query, ())
            }
            GetClubs(query) => reply(&query, self.clubs.clubs().await?),
        }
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
