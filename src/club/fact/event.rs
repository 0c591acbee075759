//! Events, with their entrants and settings.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::chess::{Clock, Day, Rating};
use crate::club::{Group, Id};
use crate::tournament::cup::Cup;
use crate::tournament::match_play::MatchStage;
use crate::tournament::{Regulations, System, TieBreak};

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
    /// Given when it is one of a tournament's sections.
    #[serde(default)]
    pub section: Option<Section>,
    #[serde(default)]
    pub teams: Option<Teams>,
    /// Who had each label that its settings name when it was closed, so that a child's next school
    /// changes no past prize. Empty while it is open.
    #[serde(default)]
    pub closing_labels: Vec<LabelHolders>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LabelHolders {
    pub label: String,
    pub players: Vec<Id>,
}

/// A section's name is the tournament's, then this, and then its own.
pub const SECTION_SEPARATOR: &str = " · ";

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Section {
    /// The same for all of a tournament's sections. It names no record.
    pub tournament: Id,
    /// Its place among them.
    pub number: u8,
}

/// The players with each of these labels are a team.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Teams {
    pub labels: Vec<String>,
    /// How many of a team's scores count.
    pub best: u8,
}

/// What an event gives prizes for. They are awarded in the order of these fields.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Prizes {
    /// How many of the first places.
    pub places: u8,
    /// For the best under each of these ratings.
    pub under_ratings: Vec<Rating>,
    /// For the best of each of these.
    pub groups: Vec<Group>,
    /// How many prizes each of those ratings and groups has.
    #[serde(default = "one")]
    pub per_group: u8,
    /// Whether someone who has a prize is passed over for the later ones.
    pub one_each: bool,
}

fn one() -> u8 {
    1
}

impl Default for Prizes {
    fn default() -> Prizes {
        Prizes {
            places: 3,
            under_ratings: Vec::new(),
            groups: Vec::new(),
            per_group: one(),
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
    Cup(Cup),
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
        let spans = self.regulations.virtual_points.iter_mut();
        let accelerated = spans.flat_map(|given| &mut given.players);
        for player in entrants
            .chain(&mut self.not_levelled)
            .chain(kept_apart)
            .chain(accelerated)
            .chain(
                self.closing_labels
                    .iter_mut()
                    .flat_map(|held| &mut held.players),
            )
        {
            visit(player);
        }
    }

    /// The labels that its teams, its prizes and its pairings go by.
    pub fn labels(&self) -> impl Iterator<Item = &String> {
        let teams = self.teams.iter().flat_map(|teams| &teams.labels);
        let prizes = self.prizes.groups.iter().filter_map(|group| match group {
            Group::Label(label) => Some(label),
            Group::Under(_) | Group::Senior(_) => None,
        });
        let kept_apart = self.regulations.kept_apart.iter();
        teams
            .chain(prizes)
            .chain(kept_apart.flat_map(|group| &group.label))
    }

    /// The tournament's name and the section's own. Both are the whole name once that is changed.
    pub fn section_names(&self) -> (&str, &str) {
        let parts = self.name.rsplit_once(SECTION_SEPARATOR);
        parts.unwrap_or((&self.name, &self.name))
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
            section: None,
            teams: None,
            closing_labels: Vec::new(),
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
