//! What a ledger can hold. These types are the club file's format: a change to them needs a migration.

use serde::{Deserialize, Serialize};

use super::{Id, RuleSet};
use crate::rating::{ByColor, Clock, Color, Day, Pool, Rating};
use crate::tournament::duel::Stage;
use crate::tournament::{ByeKind, Outcome, System, TieBreak};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Name(String),
    Rules(Box<DatedRules>),
    /// Personal: destroyed when the player is erased.
    Player(Box<Player>),
    Game(Game),
    Bye(Bye),
    Event(Box<Event>),
    Opening(Opening),
    Adjustment(Adjustment),
    /// Two records are one person. Nothing is copied, so that withdrawing this parts them again.
    SamePerson {
        duplicate: Id,
        kept: Id,
    },
    Erased(Box<Tombstone>),
    /// Personal: destroyed with anyone that it is about or names.
    Note(Box<Note>),
    Report(Box<Report>),
    Charge(Charge),
    Site(Box<Site>),
}

impl Fact {
    /// The record of the club's name.
    pub fn name_record() -> Id {
        Id::ROOT.derive("name")
    }

    pub fn site_record() -> Id {
        Id::ROOT.derive("site")
    }

    /// One record for each day that rules take effect, so that two changes for one day are a conflict.
    pub fn rules(from: Option<Day>, rules: RuleSet) -> (Id, Fact) {
        (Fact::rules_record(from), Fact::Rules(Box::new(DatedRules { from, rules })))
    }

    pub fn rules_record(from: Option<Day>) -> Id {
        Id::ROOT.derive("rules").derive(from.map(String::from).unwrap_or_default())
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DatedRules {
    /// `None` for the rules that the club began with.
    pub from: Option<Day>,
    pub rules: RuleSet,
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
    /// For seeding events. It is not an opening rating.
    pub federation_rating: Option<Rating>,
    /// How many others of this name the club had then. Two with one count were added on two devices.
    pub twin: u16,
    /// For a player published under initials: their public id, since their own may be a hash of the name.
    pub veil: Option<Id>,
    /// They signed up by a link, and the club has not answered yet.
    pub awaits_answer: bool,
    /// These two stand in for what a feed leaves out: an erasure or expulsion, and a birth date.
    pub unlisted: bool,
    pub junior_until: Option<Day>,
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
    pub fn year(self) -> i32 {
        match self {
            Birth::Day(day) => day.year(),
            Birth::Year(year) => year.into(),
        }
    }
}

/// `P` names a player or an event: by id in the ledger, by index in a [`Club`](super::Club) or a draft.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Game<P = Id> {
    pub played: Day,
    pub players: ByColor<P>,
    pub outcome: Outcome,
    /// `None` when it is not known.
    pub clock: Option<Clock>,
    pub event: Option<P>,
    pub round: Option<u16>,
    /// The source named a winner and a loser, or the like, so "white" is only the first named.
    pub colors_unknown: bool,
    pub void: bool,
    /// From a feed: it is in its event's standings, and the club does not rate it.
    pub unrated: bool,
    /// How many games of these two the club had that day. Two with one count were typed on two devices.
    pub twin: u16,
}

impl<P> Game<P> {
    pub fn new(played: Day, players: ByColor<P>, outcome: Outcome, clock: Option<Clock>) -> Self {
        Game {
            played,
            players,
            outcome,
            clock,
            event: None,
            round: None,
            colors_unknown: false,
            void: false,
            unrated: false,
            twin: 0,
        }
    }

    pub fn with<Q>(&self, players: ByColor<Q>, event: Option<Q>) -> Game<Q> {
        let &Game { played, outcome, clock, round, colors_unknown, void, unrated, twin, .. } = self;
        Game { played, players, outcome, clock, event, round, colors_unknown, void, unrated, twin }
    }
}

impl<P: Ord + Copy> Game<P> {
    /// Equal for the games between two players on one day.
    pub fn meeting(&self) -> (Day, (P, P)) {
        (self.played, self.players.unordered())
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Bye<P = Id> {
    pub day: Day,
    pub player: P,
    pub kind: ByeKind,
    pub event: Option<P>,
    pub round: Option<u16>,
}

impl<P> Bye<P> {
    pub fn with<Q>(&self, player: Q, event: Option<Q>) -> Bye<Q> {
        Bye { day: self.day, player, kind: self.kind, event, round: self.round }
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Event {
    pub name: String,
    pub system: System,
    /// When not stated, the first and last days are those of the played games.
    pub first_day: Option<Day>,
    pub last_day: Option<Day>,
    pub tie_breaks: Vec<TieBreak>,
    /// In the order of their start numbers. Anyone else with a game in the event follows.
    pub entrants: Vec<Entrant>,
    /// The players whose levelling the organiser unticked.
    pub not_levelled: Vec<Id>,
    /// That of its games, outside a match.
    pub clock: Option<Clock>,
    pub schedule: Schedule,
    /// Whether it takes results. Ratings follow the results either way.
    pub open: bool,
}

/// Pairings that follow from the start numbers are not stored until they have a result.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Schedule {
    /// Paired by hand, or imported.
    Free,
    Berger {
        double: bool,
    },
    Match(Vec<Stage>),
}

impl Event {
    pub fn new(name: String, system: System) -> Event {
        let tie_breaks = system.tie_breaks();
        Event {
            name,
            system,
            first_day: None,
            last_day: None,
            tie_breaks,
            entrants: Vec::new(),
            not_levelled: Vec::new(),
            clock: None,
            schedule: Schedule::Free,
            open: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Entrant {
    pub player: Id,
    /// The rating that the start number was given by. It is never recalculated.
    pub rating: Option<i32>,
    pub withdrawn: bool,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Opening<P = Id> {
    pub player: P,
    pub day: Day,
    /// `None` for every pool.
    pub pool: Option<Pool>,
    pub rating: Rating,
    pub source: OpeningSource,
}

impl<P> Opening<P> {
    pub fn with<Q>(&self, player: Q) -> Opening<Q> {
        Opening { player, day: self.day, pool: self.pool, rating: self.rating, source: self.source }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum OpeningSource {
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
        Adjustment { player, day: self.day, pool: self.pool, points: self.points, for_fault: self.for_fault }
    }
}

/// What is left of an erased player.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Tombstone {
    pub player: Id,
    /// The last month that they played with a junior's K, without which opponents' ratings would move.
    pub junior_until: Option<Day>,
    /// The club's highest player number then, so that theirs is not issued again.
    pub last_number: Option<u32>,
    /// The notes about others that named them.
    pub notes: Vec<Id>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Note {
    pub people: Vec<Id>,
    pub text: String,
}

/// What a note on a record says.
#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Reason,
    Dispute,
    Evidence,
    Defence,
}

impl Topic {
    pub fn record(self, about: Id) -> Id {
        about.derive(["reason", "dispute", "evidence", "defence"][self as usize])
    }
}

/// A game as a player reported it, and each step since. It counts only as the game that confirming it enters.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Report {
    pub game: Game,
    pub reporter: Color,
    pub reported: Day,
    pub notified: Option<Day>,
    /// What the notice carries, and a reply by link must bring back.
    pub token: Option<Id>,
    pub undelivered: bool,
    pub answer: Option<(Day, Reply)>,
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Accept,
    /// With the opponent's version, or `None` if they say that it was never played.
    Dispute(Option<Game>),
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Decision {
    pub day: Day,
    /// The report was confirmed, or the charge proved.
    pub upheld: bool,
}

/// The club's written notice that a dispute seems to be in bad faith.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Charge {
    pub report: Id,
    pub notified: Day,
    pub answered: Option<Day>,
    pub decision: Option<Decision>,
}
