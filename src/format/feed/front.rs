//! What a club's front page says.

use serde::{Deserialize, Serialize};

use crate::chess::{Day, Outcome, Pool, Rating, RatingDifference};
use crate::club::Id;

/// A player or an event, as a page links to them.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Named {
    pub id: Id,
    pub name: String,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FrontPage {
    /// The day of the lists.
    pub date: Day,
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
    /// The first round that is not finished. Null if there is none.
    pub round: Option<u16>,
    /// That round's. There are none until it is paired.
    pub boards: SomeGames,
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
