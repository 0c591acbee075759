//! Games, byes, nights and events.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::chess::{ByColor, ByeKind, Clock, Day, EventIdx, Outcome, PlayerIdx, Rating};
use crate::club::{Group, Id};
use crate::tournament::match_play::MatchStage;
use crate::tournament::{Regulations, System, TieBreak};

/// A game or a bye of a club or a draft, which name players and events by index.
pub type IndexedGame = Game<PlayerIdx, EventIdx>;
pub type IndexedBye = Bye<PlayerIdx, EventIdx>;

/// `P` names a player and `E` an event. The ledger names both by id.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Game<P = Id, E = Id> {
    pub played: Day,
    pub players: ByColor<P>,
    pub outcome: Outcome,
    /// `None` when it is not known.
    pub clock: Option<Clock>,
    /// Black had another time than `clock`, which is White's.
    #[serde(default)]
    pub unequal_clocks: bool,
    pub event: Option<E>,
    pub round: Option<u16>,
    /// Its number in a round, or on a club night, that was paired here.
    #[serde(default)]
    pub board: Option<u16>,
    /// The record of the club night or Keizer round in which it was paired.
    #[serde(default)]
    pub night: Option<Id>,
    /// The source named a winner and a loser, or the like, so "white" is only the first named.
    pub colors_unknown: bool,
    pub void: bool,
    /// From a feed: it is in its event's standings, and the club does not rate it.
    pub unrated: bool,
    /// How many games of these two the club had that day. Only this tells apart games that version
    /// 1 wrote.
    #[serde(rename = "twin")]
    pub occurrence: u16,
}

impl<P, E> Game<P, E> {
    /// It has a result from play, and is not void.
    pub fn was_played(&self) -> bool {
        self.outcome.is_played() && !self.void
    }

    pub fn new(played: Day, players: ByColor<P>, outcome: Outcome, clock: Option<Clock>) -> Self {
        Game {
            played,
            players,
            outcome,
            clock,
            unequal_clocks: false,
            event: None,
            round: None,
            board: None,
            night: None,
            colors_unknown: false,
            void: false,
            unrated: false,
            occurrence: 0,
        }
    }

    pub fn with<Q, F>(&self, players: ByColor<Q>, event: Option<F>) -> Game<Q, F> {
        let &Game {
            played,
            outcome,
            clock,
            unequal_clocks,
            round,
            board,
            night,
            colors_unknown,
            void,
            unrated,
            occurrence,
            ..
        } = self;
        Game {
            played,
            players,
            outcome,
            clock,
            unequal_clocks,
            event,
            round,
            board,
            night,
            colors_unknown,
            void,
            unrated,
            occurrence,
        }
    }
}

impl<P: Ord + Copy, E> Game<P, E> {
    /// Equal for the games between two players on one day.
    pub fn meeting(&self) -> (Day, (P, P)) {
        (self.played, self.players.unordered())
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Bye<P = Id, E = Id> {
    pub day: Day,
    pub player: P,
    pub kind: ByeKind,
    pub event: Option<E>,
    pub round: Option<u16>,
}

impl<P, E> Bye<P, E> {
    pub fn with<Q, F>(&self, player: Q, event: Option<F>) -> Bye<Q, F> {
        Bye {
            day: self.day,
            player,
            kind: self.kind,
            event,
            round: self.round,
        }
    }
}

/// A club night, or a round of a Keizer season. It is never changed, so it is never in conflict.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Night {
    /// The day on which it began.
    pub day: Day,
    /// A round has both of these, and a plain night neither.
    pub season: Option<Id>,
    pub round: Option<u16>,
}

impl Night {
    /// A bye belongs to a night by having its day, season and round.
    pub fn bye(self, player: Id, kind: ByeKind) -> Bye {
        Bye {
            day: self.day,
            player,
            kind,
            event: self.season,
            round: self.round,
        }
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
    /// Whether it is still under way, and takes results.
    pub open: bool,
    #[serde(default)]
    pub regulations: Regulations<Id>,
    #[serde(default)]
    pub venue: Venue,
    #[serde(default)]
    pub prizes: Prizes,
}

/// What an event gives prizes for. They are awarded in the order of these fields.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Prizes {
    /// How many of the first places.
    pub places: u8,
    /// One for the best under each of these ratings.
    pub under_ratings: Vec<Rating>,
    /// One for the best of each of these.
    pub groups: Vec<Group>,
    /// Whether someone who has a prize is passed over for the later ones.
    pub one_each: bool,
}

impl Default for Prizes {
    fn default() -> Prizes {
        Prizes {
            places: 3,
            under_ratings: Vec::new(),
            groups: Vec::new(),
            one_each: false,
        }
    }
}

/// Where an event is played, as a report to a federation gives it. Either may be empty.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Venue {
    pub city: String,
    /// FIDE's three letters, such as `PUR`.
    pub federation: String,
}

/// Pairings that follow from the start numbers are not stored until they have a result.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Schedule {
    /// Paired round by round, by the Dutch system or by hand, or else imported.
    Free,
    Berger {
        double: bool,
    },
    Match(Vec<MatchStage>),
}

impl Event {
    /// Those who were entered under two records, and whom the organiser has said to be one player.
    pub fn with_two_places(&self) -> Vec<Id> {
        let mut seen = FxHashSet::default();
        let players = self.entrants.iter().map(|entrant| entrant.player);
        players.filter(|&player| !seen.insert(player)).collect()
    }

    /// Visits every player that the event names, in an order that depends only on its shape.
    pub fn visit_players(&mut self, visit: &mut impl FnMut(&mut Id)) {
        let entrants = self.entrants.iter_mut().map(|entrant| &mut entrant.player);
        let groups = self.regulations.kept_apart.iter_mut();
        let kept_apart = groups.flat_map(|group| &mut group.players);
        for player in entrants.chain(&mut self.not_levelled).chain(kept_apart) {
            visit(player);
        }
    }

    /// An event that ends before its announced last day loses that day, and is over at once.
    pub fn close(&mut self, today: Day, last_game: Option<Day>) {
        self.open = false;
        if self.last_day > Some(today) && last_game <= Some(today) {
            self.last_day = None;
        }
    }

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
            regulations: Regulations::default(),
            venue: Venue::default(),
            prizes: Prizes::default(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Entrant {
    pub player: Id,
    /// The rating that the start number was given by. It is never recalculated.
    pub rating: Option<Rating>,
    pub withdrawn: bool,
}
