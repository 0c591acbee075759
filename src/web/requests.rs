//! Everything that a page can ask, each with the type of its answer.
//!
//! Those that only read are defined in `query`, beside the function that answers them.

use std::any::Any;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::github_requests::*;
use super::open_files::{AddFile, GetReview, KeepFile, OpenFiles};
use crate::chess::Day;
use crate::club::{Id, Preset};
use crate::command::Command;
use crate::i18n::Message;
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
use crate::query::publish::{GetBulletins, GetFeedSummary, GetSite, GetStanding, OpenFeed};
use crate::query::ranking::{GetLeftOut, GetList, GetRules, GetSummary};
use crate::query::restated::GetRestated;
use crate::query::season::{self, GetSeason};
use crate::query::what_if::GetWhatIf;
use crate::query::{
    GetClubs, Named, Page, Source, compare, event, organiser, player, ranking, restated, what_if,
};
use crate::store::github::{Failure, FoundRepository, Published, SiteSeen};
use crate::store::{ClubFileOpened, Receipt, StorageCommand, Synced};
use crate::workflow::review::{OpenedFiles, Review};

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

/// Makes the feed of a site's files of games, which are sent with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetFeedOfFiles;

/// A zip of the files that are sent with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetZip;

pub trait Request: Into<AnyRequest> + 'static {
    type Answer: Serialize + DeserializeOwned + Clone + PartialEq + Send + Sync + 'static;
}

/// A request's `Answer`, in code that is the same for every request.
pub type AnyAnswer = Arc<dyn Any + Send + Sync>;

/// Reads the bytes with which the worker has answered a request.
pub type Decoder = fn(&[u8]) -> Result<AnyAnswer, Message>;

pub fn decode<Q: Request>(bytes: &[u8]) -> Result<Q::Answer, Message> {
    postcard::from_bytes(bytes).unwrap_or(Err(msg!("worker-other-build")))
}

/// Members ask only the first three groups.
#[derive(Debug, Serialize, Deserialize)]
pub enum AnyRequest {
    Ratings(RatingsRequest),
    Events(EventsRequest),
    Pairings(PairingsRequest),
    Organiser(OrganiserRequest),
    GitHub(GitHubRequest),
}

impl AnyRequest {
    /// What a member's request is about.
    pub fn source(&self) -> Option<Source> {
        match self {
            AnyRequest::Ratings(request) => request.source(),
            AnyRequest::Events(request) => request.source(),
            AnyRequest::Pairings(request) => request.source(),
            AnyRequest::Organiser(request) => request.source(),
            AnyRequest::GitHub(request) => request.source(),
        }
    }

    pub fn decoder(&self) -> Decoder {
        match self {
            AnyRequest::Ratings(request) => request.decoder(),
            AnyRequest::Events(request) => request.decoder(),
            AnyRequest::Pairings(request) => request.decoder(),
            AnyRequest::Organiser(request) => request.decoder(),
            AnyRequest::GitHub(request) => request.decoder(),
        }
    }
}

/// Each line is a request and its answer. One that members ask has the field that names its source.
macro_rules! requests {
    ($group:ident($all:ident): $($name:ident $(($($field:ident).+))? => $answer:ty,)*) => {
        #[derive(Debug, Serialize, Deserialize)]
        #[allow(clippy::enum_variant_names, reason = "each has the name of its type")]
        pub enum $all {
            $($name($name),)*
        }

        impl $all {
            fn source(&self) -> Option<Source> {
                match self {
                    $($all::$name(_request) => None$(.or(Some(_request.$($field).+)))?,)*
                }
            }

            fn decoder(&self) -> Decoder {
                match self {
                    $($all::$name(_) => |bytes| Ok(Arc::new(decode::<$name>(bytes)?)),)*
                }
            }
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
    Ratings(RatingsRequest):
    GetIdentity(source) => front::ClubIdentity,
    GetAnswers(view.source) => Vec<answers::Answer>,
    GetVersus(view.source) => member_games::Versus,
    GetSummary(view.source) => ranking::Summary,
    GetList(view.source) => Page<ranking::RankingRow>,
    GetLeftOut(view.source) => Page<ranking::LeftOutRow>,
    GetPlayer(view.source) => player::Profile,
    GetHistory(of.view.source) => Page<player::HistoryEntry>,
    GetRules(source) => ranking::Rules,
    GetWhatIf(of.view.source) => what_if::WhatIf,
    GetRestated(of.view.source) => restated::Restated,
}

requests! {
    Events(EventsRequest):
    GetFrontPage(source) => crate::format::feed::front::FrontPage,
    GetEvents(view.source) => Page<event::EventSummary>,
    GetEvent(view.source) => event::EventFile,
    GetStandings(view.source) => Page<event::Finish>,
    GetPrizes(view.source) => Vec<season::Award>,
    GetSeason(view.source) => season::Season,
}

requests! {
    Pairings(PairingsRequest):
    GetWhy(view.source) => Vec<Message>,
}

requests! {
    Organiser(OrganiserRequest):
    OpenFeed => (),
    GetFeedOfFiles => crate::query::publish::game_file::GameFileFeed<String>,
    GetZip => Vec<u8>,
    GetClubs => Vec<Named>,
    GetComparison => compare::Comparison,
    GetTuning => Option<compare::TuningOffer>,
    GetNight => organiser::night::NightFile,
    GetAgenda => organiser::agenda::Agenda,
    GetPairing => event::pairing::PairingAnswer,
    CheckPairing => event::pairing::CheckedPairing,
    FindBoard => Option<WaitingBoard>,
    GetTrfLosses => Vec<Message>,
    OpenFiles => OpenedFiles,
    GetReview => Option<Review>,
    KeepFile => Id,
    AddFile => Receipt,
    GetExport => Exported,
    GetFeedSummary => crate::format::feed::FeedSummary,
    GetSite => crate::query::publish::SiteZip,
    GetStanding => Option<crate::format::feed::Standing>,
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
    LookAtSite => Result<Option<SiteSeen>, Failure>,
}
