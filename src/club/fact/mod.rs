//! What a ledger can hold. These types are the club file's format: a change to them needs a
//! migration.

mod event;
mod game;
mod identity;
mod ids;
mod import;
mod player;
mod report;
mod text;

use serde::{Deserialize, Serialize};

pub use event::{
    Entrant, Event, LabelHolders, Prizes, SECTION_SEPARATOR, Schedule, Section, Teams, Venue,
};
pub use game::{Bye, Game, IndexedBye, IndexedGame, Night};
pub use identity::{Contact, Crest, Identity, Rgb};
pub use import::{Column, DateOrder, ImportRecord, LastingAnswers};
pub use player::{
    Adjustment, Birth, EarlierGames, InitialRating, InitialRatingSource, MinorsShown, Player,
    Terms, Tombstone,
};
pub use report::{Charge, Decision, Note, Reply, Report, Topic};
pub use text::{TextKind, clean_all};

use super::{Id, RuleSet};
use crate::chess::Day;
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Name(String),
    /// The rules that the club began with. Version 1, and a club restored from its feed, also have
    /// them by date.
    Rules(Box<DatedRules>),
    Setting(Box<Setting>),
    /// Personal: destroyed when the player is erased.
    Player(Box<Player>),
    Game(Game),
    Bye(Bye),
    Night(Night),
    Event(Box<Event>),
    #[serde(rename = "opening")]
    InitialRating(InitialRating),
    Adjustment(Adjustment),
    /// Two records are one person. Nothing is copied, so that withdrawing this parts them again.
    SamePerson {
        duplicate: Id,
        kept: Id,
    },
    /// Two players, or two games, that look alike are two.
    Distinct {
        one: Id,
        other: Id,
    },
    Erased(Box<Tombstone>),
    /// Personal: destroyed with anyone that it is about or names.
    Note(Box<Note>),
    Report(Box<Report>),
    Charge(Charge),
    Site(Box<Site>),
    Import(Box<ImportRecord>),
    Listing(Box<Listing>),
    Identity(Box<Identity>),
    MinorsShown(MinorsShown),
    /// The club's own page, in Markdown. Public.
    About(String),
    Season(SeasonStart),
}

impl From<Player> for Fact {
    fn from(player: Player) -> Fact {
        Fact::Player(Box::new(player))
    }
}

impl From<Event> for Fact {
    fn from(event: Event) -> Fact {
        Fact::Event(Box::new(event))
    }
}

impl Fact {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Fact::Game(game) => Some(game),
            _ => None,
        }
    }

    /// The event that a game or a bye is in.
    pub fn event(&self) -> Option<Id> {
        match self {
            Fact::Game(game) => game.event,
            Fact::Bye(bye) => bye.event,
            _ => None,
        }
    }

    /// The record of the club's name.
    pub fn name_record() -> Id {
        Id::ROOT.derive("name")
    }

    pub fn listing_record() -> Id {
        Id::ROOT.derive("listing")
    }

    pub fn identity_record() -> Id {
        Id::ROOT.derive("identity")
    }

    pub fn about_record() -> Id {
        Id::ROOT.derive("about")
    }

    pub fn site_record() -> Id {
        Id::ROOT.derive("site")
    }

    pub fn rules(from: Option<Day>, rules: RuleSet) -> (Id, Fact) {
        (
            Fact::rules_record(from),
            Fact::Rules(Box::new(DatedRules { from, rules })),
        )
    }

    pub fn rules_record(from: Option<Day>) -> Id {
        Id::ROOT
            .derive("rules")
            .derive(from.map(String::from).unwrap_or_default())
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DatedRules {
    /// `None` for the rules that the club began with.
    pub from: Option<Day>,
    pub rules: RuleSet,
}

/// One setting of the rules, from a day on.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Setting {
    pub from: Day,
    /// A JSON pointer into the rules, such as `/method/elo/k`.
    pub name: String,
    pub value: serde_json::Value,
}

impl Setting {
    /// One record for each setting and day, so that two values for them are a conflict.
    pub fn record(from: Day, name: &str) -> Id {
        Fact::rules_record(Some(from)).derive(name)
    }
}

/// A new season begins, and the one before ends on the day before.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SeasonStart {
    pub first_day: Day,
    /// Nothing from before that day counts in the lists from then on.
    pub ratings_begin_again: bool,
}

impl SeasonStart {
    pub fn record(first_day: Day) -> Id {
        Id::ROOT.derive("season").derive(String::from(first_day))
    }
}

/// How the club publishes.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Site {
    /// Empty for a club with no site.
    pub address: String,
    /// What players accept when they sign up. Public.
    pub terms: String,
    /// Whether a penalty is published as one, or as a plain adjustment.
    pub names_faults: bool,
}

/// Who is on the club's lists, and what these show. It changes no rating.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Listing {
    /// Months without a game after which a player is hidden. Zero hides nobody.
    pub hides_after_months: u8,
    /// How many months the column of changes covers.
    pub change_months: u8,
    pub published_labels: Vec<String>,
    /// Given in a club whose lists are also shown as ladders.
    pub ladder: Option<LadderRules>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LadderRules {
    /// The order begins from the ratings of this day, before its games.
    pub first_day: Day,
    /// How many places up a challenge counts. `None` for any number.
    pub reach: Option<u8>,
    /// In order: each day on which the reach was changed, and what it was before that day.
    #[serde(default)]
    pub earlier_reaches: Vec<(Day, Option<u8>)>,
}

impl LadderRules {
    pub fn reach_on(&self, day: Day) -> Option<u8> {
        let earlier = self
            .earlier_reaches
            .iter()
            .find(|(changed, _)| day < *changed);
        earlier.map_or(self.reach, |&(_, reach)| reach)
    }

    /// Another reach holds from today, unless the ladder begins again on another day.
    pub fn keep_past_of(&mut self, old: &LadderRules, today: Day) {
        self.earlier_reaches.clear();
        if old.first_day == self.first_day {
            self.earlier_reaches.clone_from(&old.earlier_reaches);
            let since = old
                .earlier_reaches
                .last()
                .map_or(old.first_day, |&(day, _)| day);
            if old.reach != self.reach && since < today {
                self.earlier_reaches.push((today, old.reach));
            }
        }
    }

    pub fn in_words(&self) -> Message {
        let reach = match self.reach {
            Some(reach) => msg!("ladder-reach-some", count = u32::from(reach)),
            None => msg!("ladder-reach-any"),
        };
        msg!("ladder-rules", day = self.first_day, reach = reach)
    }
}

impl Listing {
    /// Tells the reader of a list that it may leave someone out.
    pub fn notice(&self) -> Option<Message> {
        let months = u32::from(self.hides_after_months);
        (months > 0).then(|| msg!("listing-hides", count = months))
    }
}

impl Default for Listing {
    fn default() -> Listing {
        Listing {
            hides_after_months: 0,
            change_months: 1,
            published_labels: Vec::new(),
            ladder: None,
        }
    }
}
