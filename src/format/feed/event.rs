//! An event as the feed has it.

use serde::{Deserialize, Serialize};

use super::teams::TeamTables;
use crate::chess::{Clock, Color, Day, Rating};
use crate::club::Id;
use crate::club::fact::{Prizes, Schedule, Section};
use crate::tournament::keizer::Keizer;
use crate::tournament::{Scoring, TieBreak, VirtualPoints};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Event"))]
pub struct FeedEvent {
    pub id: Id,
    pub name: String,
    pub system: FeedSystem,
    pub days: Option<(Day, Day)>,
    pub clock: Option<Clock>,
    pub schedule: Schedule,
    pub open: bool,
    pub tie_breaks: Vec<TieBreak>,
    pub entrants: Vec<FeedEntrant>,
    pub not_levelled: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u16>,
    /// Left out when it is 1, ½ and 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_color: Option<Color>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub half_games_rule: bool,
    /// Whether the Baku method gives the virtual points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub baku: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub virtual_points: Vec<VirtualPoints<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub section: Option<Section>,
    /// Left out when they are the first three places. It has only the groups whose winners a reader
    /// can work out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prizes: Option<Prizes>,
    /// They are given whole, since a reader may not be told every player's team.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub teams: Option<TeamTables>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "System"))]
#[serde(rename_all = "snake_case")]
pub enum FeedSystem {
    League,
    Match,
    /// A Swiss, or any other event whose rounds are paired freely.
    Swiss,
    Keizer(Keizer),
    Cup,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Entrant"))]
pub struct FeedEntrant {
    pub player: u32,
    pub rating: Option<Rating>,
    pub withdrawn: bool,
}
