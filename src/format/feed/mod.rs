//! The public feed. Its types are an allow-list: what has no field here cannot be published.

mod edition;
mod event;
pub mod front;
mod made_from;
pub mod teams;
#[cfg(test)]
mod tests;
mod version_1;
mod write;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::front::FrontPage;
use super::club_file::Heading;
use super::club_text::Block;
use crate::chess::{
    ByeKind, Clock, Day, GivenRating, Month, Outcome, Pool, Rating, RatingDifference, RecentForm,
};
use crate::club::fact::{DatedRules, Identity, InitialRatingSource, Listing, SeasonStart};
use crate::club::{Id, Preset};
use crate::i18n::Message;
use crate::rating::category::CategoryName;
use crate::sorting::Sorting;
pub use edition::{Edition, Standing};
pub use event::{FeedEntrant, FeedEvent, FeedSystem};
pub use made_from::MadeFrom;

pub const FORMAT: &str = "escalafon-feed";
pub const VERSION: u32 = 2;

/// A club's public record. Players and events are named by their place, from zero, in `players` and
/// `events`.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Feed {
    /// Always `escalafon-feed`.
    pub format: String,
    pub version: u32,
    pub club: FeedHeader,
    pub lists: Vec<FeedList>,
    pub players: Vec<FeedPlayer>,
    pub rules: Vec<DatedRules>,
    pub events: Vec<FeedEvent>,
    pub games: Vec<FeedGame>,
    pub byes: Vec<FeedBye>,
    #[serde(rename = "openings")]
    pub initial_ratings: Vec<FeedInitialRating>,
    pub adjustments: Vec<FeedAdjustment>,
    /// Changes to past months, newest first.
    pub restatements: Vec<FeedRestatement>,
    /// The club's own page, in Markdown.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub about: String,
    /// It follows from `about`, and lets a visitor read that without a parser.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub about_page: Vec<Block>,
    /// Absent from a feed that the command made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made_from: Option<MadeFrom>,
    /// It follows from the rest, and lets a page be shown without a replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub front: Option<FrontPage>,
}

/// The part of a feed that shows a ranking without a replay.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct FeedSummary {
    pub club: FeedHeader,
    pub lists: Vec<FeedList>,
    pub players: Vec<FeedPlayer>,
    #[serde(default)]
    pub front: Option<FrontPage>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Masthead"))]
pub struct FeedHeader {
    pub id: Id,
    pub name: String,
    /// The day of the lists.
    pub date: Day,
    /// A hash of all but the date and the lists, so it changes only when the club does.
    pub revision: Id,
    pub preset: Preset,
    pub counted_games: u32,
    pub events: u32,
    /// The first and last months that have games.
    pub months: Option<(Month, Month)>,
    /// How many days a player has to report a game. Null in a club that takes no reports.
    pub report_days: Option<u32>,
    /// Whether a game played without a clock counts, and so can be reported.
    #[serde(default)]
    pub counts_unclocked: bool,
    /// What stands before a player number.
    pub number_prefix: String,
    pub terms: String,
    /// The address of the app that keeps the club, which reports are addressed to.
    #[serde(rename = "desk")]
    pub organiser_address: String,
    /// Its `published_labels` are empty: each player has their own.
    #[serde(default)]
    pub listing: Listing,
    #[serde(default)]
    pub identity: Identity,
    #[serde(default)]
    pub seasons: Vec<SeasonStart>,
    /// Whether the feed's `about` has any text.
    #[serde(default)]
    pub has_about: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "List"))]
pub struct FeedList {
    pub pool: Pool,
    pub players: Vec<FeedLine>,
    /// The first and last months that each line's `change` covers.
    #[serde(default)]
    pub change_period: Option<(Month, Month)>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Line"))]
pub struct FeedLine {
    pub id: Id,
    pub rank: Option<u32>,
    pub name: String,
    pub number: Option<String>,
    /// Null when unrated.
    pub rating: Option<Rating>,
    pub change: Option<RatingDifference>,
    /// Places gained over the period of the change.
    pub movement: Option<i32>,
    pub games: u32,
    pub points: f64,
    #[serde(default)]
    pub form: RecentForm,
    pub category: Option<CategoryName>,
    pub provisional: bool,
    pub unvalidated: bool,
    pub inactive: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Player"))]
pub struct FeedPlayer {
    pub id: Id,
    /// Empty for an erased player.
    pub name: String,
    pub number: Option<u32>,
    /// Empty for a player who is published by initials.
    pub member_number: String,
    pub unvalidated: bool,
    /// The player is in no list, though their games count for others.
    pub unlisted: bool,
    /// For an unlisted player: the last month whose lists they are in, if any.
    #[serde(default)]
    pub listed_until: Option<Month>,
    /// In a club with a ladder: the day on which an unlisted player gave up their place on it.
    #[serde(default)]
    pub left_ladder: Option<Day>,
    /// The last month so far that they were rated in with a junior's K.
    pub junior_k_in: Option<Month>,
    /// Only those that the club has chosen to publish.
    #[serde(default)]
    pub labels: Vec<String>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Game"))]
pub struct FeedGame {
    pub date: Day,
    pub white: u32,
    pub black: u32,
    pub result: Outcome,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unequal_clocks: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub colors_unknown: bool,
    /// Played in an event, and not rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unrated: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Bye"))]
pub struct FeedBye {
    pub date: Day,
    pub player: u32,
    pub kind: ByeKind,
    /// Null for someone who had no opponent at a club night.
    pub event: Option<u32>,
    pub round: Option<u16>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Opening"))]
pub struct FeedInitialRating {
    pub date: Day,
    pub player: u32,
    /// Null for every pool.
    pub pool: Option<Pool>,
    pub rating: GivenRating,
    pub source: InitialRatingSource,
    /// It does not replace a rating that the player already has.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_if_unrated: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Adjustment"))]
pub struct FeedAdjustment {
    pub date: Day,
    pub player: u32,
    pub pool: Pool,
    pub points: i16,
    /// Only in a club that chooses to say so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_fault: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Restatement"))]
pub struct FeedRestatement {
    pub confirmed: Day,
    /// Each game before and after. Null where it did not count.
    pub games: Vec<(Option<FeedGame>, Option<FeedGame>)>,
    /// The places in `games` of those that had been voided, and count again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub restored: Vec<u32>,
    pub shifts: Vec<FeedShift>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Shift"))]
pub struct FeedShift {
    pub player: u32,
    pub pool: Pool,
    pub month: Month,
    pub from: Option<Rating>,
    pub to: Option<Rating>,
    /// The places in `games` of those that moved this number, where that is known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<u32>,
}

/// A [`Feed`] or its [`FeedSummary`].
pub trait FeedPart: DeserializeOwned {
    /// Completes what was read from the `text` of a version 1 feed. `None` if that is damaged.
    fn migrated(self, text: &str) -> Option<Self>;
}

/// `None` when the text is no feed.
pub fn read<T: FeedPart>(text: &str) -> Option<Result<T, Message>> {
    Heading::of(text)
        .filter(|heading| heading.format == FORMAT)
        .map(|heading| read_version(heading.version, text))
}

pub fn read_version<T: FeedPart>(version: u32, text: &str) -> Result<T, Message> {
    if version > VERSION {
        return Err(msg!("feed-newer"));
    }
    let mut feed: Option<T> = serde_json::from_str(text).ok();
    if version < VERSION {
        feed = feed.and_then(|feed| feed.migrated(text));
    }
    feed.ok_or(msg!("feed-damaged"))
}

/// Only web addresses are ever put in a link.
pub fn is_web_address(text: &str) -> bool {
    let rest = text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://"));
    rest.is_some_and(|rest| {
        !rest.is_empty()
            && rest.len() < 500
            && !rest.contains(|c: char| c.is_whitespace() || c == '#')
    })
}

/// Whether the address means "this computer", and so leads nowhere on anyone else's phone.
pub fn is_local_address(address: &str) -> bool {
    let authority = address
        .split("://")
        .nth(1)
        .and_then(|rest| rest.split('/').next())
        .unwrap_or_default();
    let host = authority
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .strip_suffix(':')
        .unwrap_or(authority);
    let ip = host.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
    host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    pub provisional: bool,
    pub unvalidated: bool,
    pub inactive: bool,
}

impl Marks {
    pub fn labels(self) -> Vec<Message> {
        let all = [
            (self.provisional, msg!("mark-provisional")),
            (self.unvalidated, msg!("mark-unvalidated")),
            (self.inactive, msg!("mark-inactive")),
        ];
        all.into_iter()
            .filter_map(|(has, mark)| has.then_some(mark))
            .collect()
    }
}

pub fn change_period_in_words(
    (first, last): (Month, Month),
    in_words: impl Fn(Month) -> Message,
) -> Message {
    match first == last {
        true => msg!("change-in-month", month = in_words(last)),
        false => msg!(
            "change-in-months",
            first = in_words(first),
            last = in_words(last)
        ),
    }
}

impl FeedHeader {
    /// The main navigation of the club's site: each item's route and its label.
    pub fn navigation(&self) -> Vec<(&'static str, Message)> {
        let items = [
            Some(("ranking", msg!("nav-ranking"))),
            (self.events > 0).then(|| ("events", msg!("events-title"))),
            Some(("calc", msg!("nav-calculator"))),
            self.report_days.map(|_| ("report", msg!("nav-report"))),
            self.has_about.then(|| ("about", msg!("nav-about"))),
        ];
        items.into_iter().flatten().collect()
    }
}

impl FeedList {
    /// Two for each game.
    pub fn appearances(&self) -> u64 {
        self.players.iter().map(|line| u64::from(line.games)).sum()
    }
}

impl FeedLine {
    pub fn marks(&self) -> Marks {
        Marks {
            provisional: self.provisional,
            unvalidated: self.unvalidated,
            inactive: self.inactive,
        }
    }
}

/// The busiest first, and without those that only initial ratings put anyone in, unless there are
/// no games at all.
pub fn played(lists: &[FeedList]) -> Vec<&FeedList> {
    let mut lists: Vec<&FeedList> = lists.iter().rev().collect();
    lists.order_by_key(|list| std::cmp::Reverse(list.appearances()));
    let with_games = lists.iter().filter(|list| list.appearances() > 0).count();
    lists.truncate(with_games.max(1));
    lists
}
