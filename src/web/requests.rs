//! Everything that a page can ask of the worker, each with the type of its answer.
//!
//! Those that only read are defined in `query`, beside the function that answers them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::github_requests::*;
use super::open_files::{AddFile, GetReview, KeepFile, OpenFiles, OpenedFiles, Review};
use crate::chess::Day;
use crate::club::{Id, Preset};
use crate::command::Command;
use crate::query::answers::{self, GetAnswers};
use crate::query::compare::{GetComparison, GetTuning};
use crate::query::event::pairing::{CheckPairing, GetPairing};
use crate::query::event::prizes::GetPrizes;
use crate::query::event::why::GetWhy;
use crate::query::event::{GetEvent, GetEvents, GetStandings};
use crate::query::export::{Exported, GetExport, GetTrfLosses};
use crate::query::front::{self, GetFrontPage, GetIdentity};
use crate::query::member_games::{self, GetVersus};
use crate::query::organiser::activity::GetLog;
use crate::query::organiser::agenda::GetAgenda;
use crate::query::organiser::erasure::GetErasure;
use crate::query::organiser::games::{GetGame, GetGames};
use crate::query::organiser::inbox::{GetInbox, GetReport};
use crate::query::organiser::night::GetNight;
use crate::query::organiser::players::{FindPlayers, GetPlayerFile};
use crate::query::organiser::preview::GetPreview;
use crate::query::organiser::questions::{GetListQuestions, GetQuestions};
use crate::query::organiser::waiting_board::{FindBoard, WaitingBoard};
use crate::query::organiser::{CountErasures, GetBackup, GetStatus};
use crate::query::player::{GetHistory, GetPlayer};
use crate::query::publish::milestones::GetMilestones;
use crate::query::publish::public_names::GetPublicNames;
use crate::query::publish::{GetBulletins, GetFeedSummary, GetSite, OpenFeed};
use crate::query::ranking::{GetLeftOut, GetList, GetRules, GetSummary};
use crate::query::restated::GetRestated;
use crate::query::season::{self, GetSeason};
use crate::query::what_if::GetWhatIf;
use crate::query::{
    GetClubs, Named, Page, compare, event, organiser, player, ranking, restated, what_if,
};
use crate::store::github::{Failure, FoundRepository, PagesState, Published};
use crate::store::{ClubFileOpened, Receipt, StorageCommand, Synced};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CreateClub {
    pub name: String,
    pub preset: Preset,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunCommand {
    pub club: Id,
    pub command: Command,
    /// A date long ago that the user has said is right.
    pub confirmed_day: Option<Day>,
}

impl RunCommand {
    pub fn new(club: Id, command: Command) -> RunCommand {
        RunCommand {
            club,
            command,
            confirmed_day: None,
        }
    }
}

/// Gives a new worker the files of the unsaved clubs, which are sent with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecoverUnsaved;

pub trait Request: Into<AnyRequest> + 'static {
    type Answer: Serialize + DeserializeOwned + Clone + PartialEq + Send + Sync + 'static;
}

/// The first group is all that the small app asks, and all that its worker answers.
#[derive(Debug, Serialize, Deserialize)]
pub enum AnyRequest {
    Visitor(VisitorRequest),
    Organiser(OrganiserRequest),
    GitHub(GitHubRequest),
}

macro_rules! requests {
    ($group:ident($all:ident): $($name:ident => $answer:ty,)*) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum $all {
            $($name($name),)*
        }

        $(impl From<$name> for AnyRequest {
            fn from(request: $name) -> AnyRequest {
                AnyRequest::$group($all::$name(request))
            }
        }

        impl Request for $name {
            type Answer = $answer;
        })*
    };
}

requests! {
    Visitor(VisitorRequest):
    GetIdentity => front::ClubIdentity,
    GetFrontPage => crate::format::feed::front::FrontPage,
    GetAnswers => Vec<answers::Answer>,
    GetVersus => member_games::Versus,
    GetSummary => ranking::Summary,
    GetList => Page<ranking::RankingRow>,
    GetLeftOut => Page<ranking::LeftOutRow>,
    GetPlayer => player::Profile,
    GetHistory => Page<player::HistoryEntry>,
    GetRules => ranking::Rules,
    GetWhatIf => what_if::WhatIf,
    GetRestated => restated::Restated,
    OpenFeed => (),
    GetClubs => Vec<Named>,
}

requests! {
    Organiser(OrganiserRequest):
    GetComparison => compare::Comparison,
    GetTuning => Option<compare::TuningOffer>,
    GetEvents => Page<event::EventSummary>,
    GetEvent => event::EventFile,
    GetStandings => Page<event::Finish>,
    GetPrizes => Vec<season::Award>,
    GetSeason => season::Season,
    GetNight => organiser::night::NightFile,
    GetAgenda => organiser::agenda::Agenda,
    GetWhy => Vec<crate::i18n::Message>,
    GetPairing => event::pairing::PairingAnswer,
    CheckPairing => event::pairing::CheckedPairing,
    FindBoard => Option<WaitingBoard>,
    GetTrfLosses => Vec<crate::i18n::Message>,
    OpenFiles => OpenedFiles,
    GetReview => Option<Review>,
    KeepFile => Id,
    AddFile => Receipt,
    GetExport => Exported,
    GetFeedSummary => crate::format::feed::FeedSummary,
    GetSite => crate::query::publish::SiteZip,
    GetBulletins => Vec<crate::format::bulletin::Bulletin>,
    GetPublicNames => crate::query::publish::public_names::PublicNames,
    GetErasure => organiser::erasure::ErasurePreview,
    GetMilestones => crate::query::publish::milestones::Milestones,
    CreateClub => Id,
    RunCommand => Receipt,
    GetPreview => organiser::preview::Preview,
    GetStatus => organiser::Status,
    CountErasures => u32,
    StorageCommand => (),
    GetBackup => organiser::Backup,
    RecoverUnsaved => (),
    FindPlayers => Page<organiser::players::Found>,
    GetPlayerFile => organiser::players::PlayerFile,
    GetGames => Page<organiser::games::GameFile>,
    GetGame => organiser::games::GameFile,
    GetInbox => Page<organiser::inbox::ReportFile>,
    GetReport => organiser::inbox::ReportFile,
    GetLog => Page<organiser::activity::LogEntry>,
    GetListQuestions => Vec<organiser::questions::MergeQuestion>,
    GetQuestions => Vec<organiser::questions::MergeQuestion>,
}

requests! {
    GitHub(GitHubRequest):
    FindRepositories => Result<Vec<FoundRepository>, Failure>,
    CheckRepositories => Result<(), Failure>,
    SyncClub => Result<Synced, Failure>,
    RestoreClub => Result<ClubFileOpened, Failure>,
    PublishSite => Result<Published, Failure>,
    GetPagesState => Result<PagesState, Failure>,
}
