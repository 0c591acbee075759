//! What a club's front page says.

use serde::{Deserialize, Serialize};

use crate::chess::{Day, Outcome, Pool, Rating, RatingDifference};
use crate::club::event::NoBoard;
use crate::club::{ClubEvent, Id};

/// A player or an event, as a page links to them.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Named {
    pub id: Id,
    pub name: String,
}

impl Named {
    pub fn of_event(event: &ClubEvent) -> Named {
        Named {
            id: event.id,
            name: event.event.name.clone(),
        }
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FrontPage {
    /// The day of the lists.
    pub date: Day,
    /// The latest club night, for a week, while one of its boards has no result.
    pub night: Option<FrontNight>,
    /// The events under way, the latest first.
    pub events: Vec<RunningEvent>,
    /// Null until a game has counted.
    pub week: Option<Week>,
    /// The busiest first.
    pub tops: Vec<TopOfList>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RunningEvent {
    pub event: Named,
    /// Empty before the first result, and while many share the lead.
    pub leaders: Vec<Named>,
    /// The round in play, or else the last that has boards.
    pub current_round: Option<FrontRound>,
    /// The round that comes next in a Swiss, once the current one is finished.
    pub round_to_pair: Option<u16>,
    /// The games of earlier rounds that are still to be played.
    #[serde(default)]
    pub postponed: SomeGames,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FrontRound {
    pub number: u16,
    pub is_finished: bool,
    pub pairings: Pairings,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FrontNight {
    pub day: Day,
    pub pairings: Pairings,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Pairings {
    /// False if a file did not say who has White on some board.
    pub colors_known: bool,
    pub boards: SomeGames,
    pub without_board: Vec<FreePlayer>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FreePlayer {
    pub player: Named,
    pub reason: NoBoard,
}

/// The seven days that end with the latest counted game.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Week {
    pub last_day: Day,
    /// The newest first.
    pub results: SomeGames,
    /// The largest gains from games.
    pub movers: Vec<Mover>,
    pub upset: Option<Upset>,
}

#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SomeGames {
    pub shown: Vec<FrontGame>,
    pub total: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FrontGame {
    /// Given in a round and at a club night.
    pub board: Option<u16>,
    pub white: Named,
    pub black: Named,
    pub result: Outcome,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Mover {
    pub player: Named,
    pub pool: Pool,
    pub gain: RatingDifference,
}

/// The win across the widest gap, by the ratings that the players brought to it.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Upset {
    pub winner: Named,
    pub loser: Named,
    pub gap: RatingDifference,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TopOfList {
    pub pool: Pool,
    pub lines: Vec<TopLine>,
    /// How many players the whole list has.
    pub total: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TopLine {
    pub rank: Option<u32>,
    pub player: Named,
    pub rating: Option<Rating>,
}
