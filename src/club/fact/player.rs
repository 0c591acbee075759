//! Players, and what sets their ratings besides games.

use serde::{Deserialize, Serialize};

use super::Contact;
use crate::chess::{Day, GivenRating, Pool};
use crate::club::Id;
use crate::i18n::Message;

const ADULT_YEARS: u32 = 18;

/// Everything that says who a player is. Empty text is a field not given.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Player {
    pub name: String,
    pub aliases: Vec<String>,
    pub number: Option<u32>,
    pub member_number: String,
    /// Not yet seen at a club activity.
    pub unvalidated: bool,
    pub terms: Option<Terms>,
    pub birth: Option<Birth>,
    pub email: String,
    pub phone: String,
    pub fide_id: String,
    /// It orders the start numbers of an event, and is not an initial rating.
    pub federation_rating: Option<GivenRating>,
    /// How many others of this name the club had then. Only this tells apart records that version 1
    /// wrote.
    #[serde(rename = "twin")]
    pub occurrence: u16,
    /// For a player published under initials: their public id, since their own may be a hash of the
    /// name.
    #[serde(rename = "veil")]
    pub public_id: Option<Id>,
    /// They signed up by a link, and the club has not answered yet.
    pub awaits_answer: bool,
    /// These two stand in for what a feed leaves out: an erasure or expulsion, and a birth date.
    pub unlisted: bool,
    pub junior_until: Option<Day>,
    /// For an unlisted player from a feed: the last day that they were in the lists.
    pub listed_until: Option<Day>,
    /// Their section, school, team and the like.
    pub labels: Vec<String>,
    /// The day that they left the club, from which they are in no list.
    pub left: Option<Day>,
}

impl Player {
    pub fn contact(&self) -> Contact {
        Contact {
            email: self.email.clone(),
            phone: self.phone.clone(),
        }
    }

    /// Whether the club knows them to be under 18. With no date of birth, it goes by a guardian's
    /// having accepted the terms for them.
    pub fn is_minor(&self, day: Day) -> bool {
        match (self.birth, &self.terms) {
            (Some(birth), _) => birth.is_minor(day),
            (None, Some(terms)) => {
                !terms.guardian.is_empty() && Birth::Day(terms.accepted).is_minor(day)
            }
            (None, None) => false,
        }
    }
}

/// How a club names its players under 18 in public. The more private way comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum MinorsShown {
    Initials,
    FullNames,
}

impl MinorsShown {
    pub fn record() -> Id {
        Id::ROOT.derive("minors shown")
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Terms {
    pub accepted: Day,
    /// Who accepted for a minor.
    pub guardian: String,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Birth {
    Day(Day),
    Year(u16),
}

impl Birth {
    /// With only a year to go by, a player is an adult once that year's birthday must have passed.
    pub fn is_minor(self, day: Day) -> bool {
        match self {
            Birth::Day(born) => day < born.plus_months(12 * ADULT_YEARS),
            Birth::Year(year) => day.year() <= i32::from(year) + ADULT_YEARS as i32,
        }
    }

    pub fn year(self) -> i32 {
        match self {
            Birth::Day(day) => day.year(),
            Birth::Year(year) => year.into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Opening"))]
pub struct InitialRating<P = Id> {
    pub player: P,
    pub day: Day,
    /// `None` for every pool.
    pub pool: Option<Pool>,
    pub rating: GivenRating,
    pub source: InitialRatingSource,
    /// It began one of two records that were later joined, so it never replaces what the other
    /// record has earned.
    /// The club works this out from the join. Only a club restored from its feed stores it.
    #[serde(default)]
    pub only_if_unrated: bool,
    /// `None` until the club has been asked.
    #[serde(default)]
    pub earlier_games: Option<EarlierGames>,
}

/// Whether a typed rating already includes the games that were played before its date.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum EarlierGames {
    NotIncluded,
    Included,
}

impl EarlierGames {
    pub const BOTH: [EarlierGames; 2] = [EarlierGames::NotIncluded, EarlierGames::Included];

    pub fn consequence(self) -> Message {
        match self {
            EarlierGames::NotIncluded => msg!("list-not-included-means"),
            EarlierGames::Included => msg!("list-included-means"),
        }
    }
}

labels! {
    EarlierGames {
        NotIncluded => msg!("list-not-included"),
        Included => msg!("list-included"),
    }
}

impl<P> InitialRating<P> {
    pub fn new(
        player: P,
        day: Day,
        pool: Option<Pool>,
        rating: GivenRating,
        source: InitialRatingSource,
    ) -> Self {
        InitialRating {
            player,
            day,
            pool,
            rating,
            source,
            only_if_unrated: false,
            earlier_games: None,
        }
    }

    pub fn with<Q>(&self, player: Q) -> InitialRating<Q> {
        InitialRating {
            only_if_unrated: self.only_if_unrated,
            earlier_games: self.earlier_games,
            ..InitialRating::new(player, self.day, self.pool, self.rating, self.source)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, schemars(rename = "OpeningSource"))]
pub enum InitialRatingSource {
    /// Seen in a file. Unlike the others, it never replaces a rating that the player already has.
    File,
    ClubList,
    Federation,
    Estimate,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Adjustment<P = Id> {
    pub player: P,
    pub day: Day,
    pub pool: Pool,
    pub points: i16,
    /// The penalty for a first fault. It is derived from the charge, and never stored.
    #[serde(skip)]
    pub for_fault: bool,
}

impl<P> Adjustment<P> {
    pub fn with<Q>(&self, player: Q) -> Adjustment<Q> {
        Adjustment {
            player,
            day: self.day,
            pool: self.pool,
            points: self.points,
            for_fault: self.for_fault,
        }
    }
}

/// What is left of an erased player.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Tombstone {
    pub player: Id,
    /// The last month that they played with a junior's K, without which opponents' ratings would
    /// move.
    pub junior_until: Option<Day>,
    /// The club's highest player number then, so that theirs is not issued again.
    pub last_number: Option<u32>,
    /// The notes about others that named them, as version 1 listed them. The ledger now finds those
    /// itself.
    pub notes: Vec<Id>,
    /// The anonymous ids of the texts that might have named them, and that the organiser chose to
    /// remove.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub texts: Vec<Id>,
}
