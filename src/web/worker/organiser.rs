//! The requests that only the worker answers: files and the organiser's work.

use super::open_file;
use super::post;
use super::state::WorkerState;
use crate::chess::Day;
use crate::club::{Id, Ledger, Stamp};
use crate::command::{self, Context, old_date};
use crate::format::feed::Edition;
use crate::format::{club_file, export};
use crate::i18n::Message;
use crate::query::organiser::{
    self, Backup, BatchSet, Download, OrganiserView, UnsavedClub, activity, agenda, erasure, games,
    inbox, night, players, preview, questions, waiting_board,
};
use crate::query::publish::game_file;
use crate::query::publish::{
    GetSite, SiteZip, make_bulletins, make_feed, milestones, public_names,
};
use crate::query::{Named, View, compare, event};
use crate::web::answers::reply;
use crate::web::requests::OrganiserRequest;
use crate::web::wire::WorkerReply;

/// The largest file that GitHub's web page takes.
const MOST_UPLOAD_BYTES: usize = 25 * 1024 * 1024;

impl WorkerState {
    async fn organiser_view(&mut self, club: Id, today: Day) -> Result<OrganiserView<'_>, Message> {
        Ok(self.clubs.loaded_source(club).await?.organiser_view(today))
    }

    async fn site(
        &mut self,
        query: &GetSite,
        app: Vec<web_sys::File>,
        today: Day,
    ) -> Result<SiteZip, Message> {
        let source = self.clubs.loaded_source(query.club).await?;
        let feed = source.feed(&query.organiser_address, today);
        let kind = query.language.catalog().text(&if app.is_empty() {
            msg!("site-zip-update")
        } else {
            msg!("site-zip-whole")
        });
        let files = export::site::club_files(&feed, query.language, source.address());
        let mut files: Vec<(String, Vec<u8>)> = files
            .into_iter()
            .map(|(name, bytes)| (name.into(), bytes))
            .collect();
        let is_too_large_to_upload = files
            .iter()
            .any(|(_, bytes)| bytes.len() > MOST_UPLOAD_BYTES);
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
        let name = export::file_name(&format!("{} {kind} {today}", feed.club.name), "zip");
        Ok(SiteZip {
            file: Download { name, bytes },
            is_too_large_to_upload,
            edition: Edition::of(&feed),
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
            why: self.clubs.last_refusal().clone(),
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
        request: OrganiserRequest,
        files: Vec<web_sys::File>,
        stamp: Stamp,
    ) -> Result<Vec<u8>, Message> {
        let today = stamp.today;
        use OrganiserRequest::*;
        match request {
            RunCommand(request) => {
                let command = |context: Context| {
                    old_date::check(context, &request.command, request.confirmed_day)
                };
                reply(
                    &request,
                    self.clubs.carry_out(request.club, stamp, command).await?,
                )
            }
            StorageCommand(request) => reply(
                &request,
                self.clubs.run_storage_command(request, today).await?,
            ),
            CreateClub(request) => {
                let ledger = command::new_club(&request.name, request.preset.rules(), stamp)?;
                reply(&request, self.clubs.add(ledger).await)
            }
            OpenFeed(request) => {
                self.open_feed(files.into_iter().next());
                reply(&request, ())
            }
            GetFeedOfFiles(query) => {
                let files = open_file::all_bytes(files).await?;
                reply(&query, game_file::feed_of_files(&files, today)?)
            }
            GetZip(query) => reply(&query, open_file::zip(files).await?),
            GetClubs(query) => reply(&query, self.clubs.clubs().await?),
            RecoverUnsaved(request) => reply(&request, self.recover(files).await?),
            OpenFiles(request) => {
                let files = open_file::all_bytes(files).await?;
                let answers = request.answers.clone();
                let progress = |done| post(&WorkerReply::Progress(done));
                let opened = self
                    .file
                    .open(&mut self.clubs, files, answers, stamp, &progress);
                reply(&request, opened.await?)
            }
            GetReview(query) => reply(&query, self.file.review(&mut self.clubs, stamp).await.ok()),
            KeepFile(request) => {
                let kept = self.file.keep(&mut self.clubs, request.rules, stamp);
                reply(&request, kept.await?)
            }
            AddFile(request) => reply(&request, self.file.add(&mut self.clubs, stamp).await?),
            GetComparison(query) => {
                let rated = self.rated_club(View::of(query.source), today).await?;
                reply(&query, compare::comparison(rated))
            }
            GetTuning(query) => {
                let rated = self.rated_club(View::of(query.source), today).await?;
                reply(&query, compare::tuning(rated))
            }
            GetNight(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, night::night(view, query.which)?)
            }
            GetAgenda(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, agenda::agenda(view, query.evening))
            }
            GetPairing(query) => {
                let rated = self.organiser_view(query.club, today).await?.rated;
                let progress = |done| post(&WorkerReply::Progress(done));
                reply(&query, event::pairing::pairing(rated, &query, &progress)?)
            }
            CheckPairing(query) => {
                let rated = self.organiser_view(query.club, today).await?.rated;
                reply(&query, event::pairing::check_pairing(rated, &query)?)
            }
            FindBoard(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(
                    &query,
                    waiting_board::find_board(view.ledger, view.club, &query),
                )
            }
            GetTrfLosses(query) => {
                let rated = self.rated_club(query.view, today).await?;
                reply(
                    &query,
                    crate::query::export::trf_losses(rated, query.event)?,
                )
            }
            GetExport(query) => {
                let rated = self.rated_club(query.view, today).await?;
                reply(&query, crate::query::export::export(rated, &query)?)
            }
            GetFeedSummary(query) => {
                let source = self.clubs.loaded_source(query.club).await?;
                let mut summary = source.feed("", today).summary();
                if let Some(group) = &query.group {
                    make_feed::narrow(&mut summary, source.organiser_view(today).rated, group);
                }
                reply(&query, summary)
            }
            GetSite(query) => reply(&query, self.site(&query, files, today).await?),
            GetStanding(query) => {
                let source = self.clubs.loaded_source(query.club).await?;
                let standing = query.site.as_ref().map(|site| source.standing(site, today));
                reply(&query, standing)
            }
            GetBulletins(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, make_bulletins::bulletins(view, &query.subject)?)
            }
            GetPublicNames(query) => {
                let rated = self.rated_club(query.view, today).await?;
                reply(&query, public_names::public_names(rated))
            }
            GetErasure(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, erasure::preview(view.context(stamp), query.player))
            }
            GetMilestones(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, milestones::milestones(view, &query.events))
            }
            GetPreview(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, preview::preview(view, &query, stamp)?)
            }
            GetStatus(query) => {
                let keeping = self.clubs.keeping(query.club).await?;
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, organiser::status(view, keeping))
            }
            GetListQuestions(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, questions::list_questions(view))
            }
            CountErasures(query) => {
                let source = self.clubs.loaded_source(query.club).await?;
                reply(&query, organiser::count_erasures(source.ledger()))
            }
            GetBackup(query) => reply(&query, self.clubs.backup(query.club, today).await?),
            FindPlayers(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, players::find_players(view, &query))
            }
            GetPlayerFile(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, players::player_file(view, query.player)?)
            }
            GetGames(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, games::games(view, &query))
            }
            GetGame(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, games::find_game(view, query.game)?)
            }
            GetInbox(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, inbox::inbox(view, query.page))
            }
            GetReport(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, inbox::find_report(view, query.report)?)
            }
            GetLog(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, activity::log(view, query.page))
            }
            GetQuestions(query) => {
                let view = self.organiser_view(query.club, today).await?;
                reply(&query, questions::questions(view))
            }
        }
    }
}
