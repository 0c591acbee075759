//! The requests that only the whole app makes: files, events and the organiser's work.

use super::open_file::{self, FileContents, OpenFile};
use super::state::{WorkerState, reply};
use crate::chess::Day;
use crate::club::{Action, Id, Ledger, Stamp};
use crate::command;
use crate::format::{club_file, export};
use crate::i18n::Message;
use crate::query::organiser::{Backup, BatchSet, Download, OrganiserView, UnsavedClub};
use crate::query::publish::GetSite;
use crate::query::{Named, OpenedFiles, OrganiserQuery, Review, View};

impl WorkerState {
    async fn organiser_view(&mut self, club: Id, today: Day) -> Result<OrganiserView<'_>, Message> {
        Ok(self.clubs.loaded_source(club).await?.organiser_view(today))
    }

    async fn review(&mut self, stamp: Stamp) -> Result<Review, Message> {
        let file = self.file.as_ref().ok_or(msg!("file-gone"))?;
        match file.club() {
            Some(club) => file.review(Some(
                self.clubs
                    .loaded_source(club)
                    .await?
                    .organiser_view(stamp.today)
                    .context(stamp),
            )),
            None => file.review(None),
        }
    }

    async fn site(
        &mut self,
        query: &GetSite,
        app: Vec<web_sys::File>,
        today: Day,
    ) -> Result<Download, Message> {
        let feed = self
            .clubs
            .loaded_source(query.club)
            .await?
            .feed(&query.organiser_address, today);
        let kind = query.language.catalog().text(&if app.is_empty() {
            msg!("site-zip-update")
        } else {
            msg!("site-zip-whole")
        });
        let mut files: Vec<(String, Vec<u8>)> = export::plain::data_files(&feed, query.language)
            .into_iter()
            .map(|(name, bytes)| (name.into(), bytes))
            .collect();
        for file in app {
            files.push(
                open_file::bytes(file)
                    .await
                    .map(|file| (file.name, file.bytes))?,
            );
        }
        let bytes = export::zip(
            files
                .iter()
                .map(|(name, bytes)| (name.as_str(), bytes.as_slice())),
        )
        .map_err(|_| msg!("download-failed"))?;
        Ok(Download {
            name: export::file_name(&format!("{} {kind} {today}", feed.club.name), "zip"),
            bytes,
        })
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
        };
        Some(self.clubs.unsaved().map(copy).collect())
    }

    async fn recover(&mut self, files: Vec<web_sys::File>) -> Result<(), Message> {
        for file in files {
            let bytes = open_file::bytes(file).await?.bytes;
            self.clubs
                .recover(
                    club_file::read(club_file::VERSION, &String::from_utf8_lossy(&bytes))?.ledger,
                )
                .await;
        }
        self.unsaved_sent = None;
        Ok(())
    }

    pub async fn serve_organiser(
        &mut self,
        request: OrganiserQuery,
        files: Vec<web_sys::File>,
        stamp: Stamp,
    ) -> Result<Vec<u8>, Message> {
        let today = stamp.today;
        Ok(match request {
            OrganiserQuery::GetComparison(query) => reply(
                &query,
                self.rated_club(View::of(query.0), today)
                    .await?
                    .comparison(),
            ),
            OrganiserQuery::GetTuning(query) => reply(
                &query,
                self.rated_club(View::of(query.0), today).await?.tuning(),
            ),
            OrganiserQuery::GetEvents(query) => reply(
                &query,
                self.rated_club(query.0, today).await?.events(query.1),
            ),
            OrganiserQuery::GetEvent(query) => reply(
                &query,
                self.rated_club(query.0, today).await?.event(query.1)?,
            ),
            OrganiserQuery::GetStandings(query) => reply(
                &query,
                self.rated_club(query.view, today)
                    .await?
                    .standings(&query)?,
            ),
            OrganiserQuery::OpenFiles(query) => {
                let earlier = self.file.take().filter(|_| files.is_empty());
                let opened = match OpenFile::read(files, earlier, query.0.clone(), stamp).await? {
                    FileContents::Games(file) => {
                        self.file = Some(*file);
                        OpenedFiles::Games(Box::new(self.review(stamp).await?))
                    }
                    FileContents::Club(file) => {
                        OpenedFiles::Club(self.clubs.open_file(file, today).await?)
                    }
                };
                reply(&query, opened)
            }
            OrganiserQuery::GetReview(query) => reply(&query, self.review(stamp).await.ok()),
            OrganiserQuery::KeepFile(query) => {
                let ledger = self
                    .file
                    .take()
                    .ok_or(msg!("file-gone"))?
                    .into_club(&query, stamp)?;
                reply(&query, self.clubs.add(ledger).await)
            }
            OrganiserQuery::AddFile(query) => {
                let (file, club) = self
                    .file
                    .as_ref()
                    .and_then(|file| Some((file, file.club()?)))
                    .ok_or(msg!("file-gone"))?;
                let done = self
                    .clubs
                    .carry_out(club, stamp, |context| file.addition(context))
                    .await?;
                self.file = None;
                reply(&query, done)
            }
            OrganiserQuery::GetExport(query) => reply(
                &query,
                self.rated_club(query.view, today).await?.export(&query)?,
            ),
            OrganiserQuery::GetFeedSummary(query) => reply(
                &query,
                self.clubs
                    .loaded_source(query.0)
                    .await?
                    .feed("", today)
                    .into_summary(),
            ),
            OrganiserQuery::GetSite(query) => reply(&query, self.site(&query, files, today).await?),
            OrganiserQuery::CreateClub(query) => reply(
                &query,
                self.clubs
                    .add(command::new_club(&query.0, query.1.rules(), stamp)?)
                    .await,
            ),
            OrganiserQuery::Do(query) => reply(
                &query,
                self.clubs
                    .carry_out(query.0, stamp, |context| context.check(&query.1))
                    .await?,
            ),
            OrganiserQuery::GetPreview(query) => reply(
                &query,
                self.organiser_view(query.0, today)
                    .await?
                    .preview(&query.1, stamp)?,
            ),
            OrganiserQuery::GetStatus(query) => {
                let keeping = self.clubs.keeping(query.0).await?;
                reply(
                    &query,
                    self.organiser_view(query.0, today).await?.status(keeping),
                )
            }
            OrganiserQuery::CountErasures(query) => {
                let batches = self.clubs.loaded_source(query.0).await?.ledger().batches();
                reply(
                    &query,
                    batches
                        .iter()
                        .filter(|batch| batch.action == Action::Erase)
                        .count() as u32,
                )
            }
            OrganiserQuery::Keep(query) => self
                .clubs
                .keep(query, today)
                .await
                .map(|()| reply(&query, ()))?,
            OrganiserQuery::GetBackup(query) => {
                reply(&query, self.clubs.backup(query.0, today).await?)
            }
            OrganiserQuery::RecoverUnsaved(query) => {
                self.recover(files).await.map(|()| reply(&query, ()))?
            }
            OrganiserQuery::FindPlayers(query) => reply(
                &query,
                self.organiser_view(query.club, today)
                    .await?
                    .find_players(&query),
            ),
            OrganiserQuery::GetPlayerFile(query) => reply(
                &query,
                self.organiser_view(query.0, today)
                    .await?
                    .player_file(query.1)?,
            ),
            OrganiserQuery::GetGames(query) => reply(
                &query,
                self.organiser_view(query.club, today).await?.games(&query),
            ),
            OrganiserQuery::GetGame(query) => reply(
                &query,
                self.organiser_view(query.0, today).await?.game(query.1)?,
            ),
            OrganiserQuery::GetInbox(query) => reply(
                &query,
                self.organiser_view(query.0, today).await?.inbox(query.1),
            ),
            OrganiserQuery::GetReport(query) => reply(
                &query,
                self.organiser_view(query.0, today).await?.report(query.1)?,
            ),
            OrganiserQuery::GetLog(query) => reply(
                &query,
                self.organiser_view(query.0, today).await?.log(query.1),
            ),
            OrganiserQuery::GetQuestions(query) => reply(
                &query,
                self.organiser_view(query.0, today).await?.questions(),
            ),
        })
    }
}
