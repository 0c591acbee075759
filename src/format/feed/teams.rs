//! Team standings, as a page shows them.

use serde::{Deserialize, Serialize};

use crate::chess::{Day, PlayerIdx, Points};
use crate::club::event::teams;
use crate::club::group::is_among;
use crate::club::{Club, ClubEvent};
use crate::tournament::teams::{Scorer, TeamPlace};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TeamTables {
    /// How many of a team's scores count.
    pub best: u8,
    pub own: Vec<TeamLine>,
    /// Over all the sections of the event's tournament. Empty for an event that has none.
    pub overall: Vec<TeamLine>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TeamLine {
    pub place: u32,
    /// Null for a team whose label is not published, or whose total is one such player's score.
    pub name: Option<String>,
    pub total: Points,
    /// The scores that count, the best first. Empty if any is of a player whose team may not be
    /// said, since the standings would show whose it is.
    pub scores: Vec<Points>,
    /// The sum of those players' Buchholz, or in a league Sonneborn-Berger. Given only for a team
    /// that is level with another.
    pub tie_break: Option<f64>,
    /// Those of its players whose team may be said, the best first. Empty if the scores are.
    pub players: Vec<TeamPlayer>,
    /// Whether the scores may go on a wall. The organiser's own page has them in any case.
    pub are_scores_public: bool,
    /// Whether the name may go on a wall.
    pub is_name_public: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TeamPlayer {
    pub name: String,
    pub points: Points,
    pub tie_break: f64,
    pub counts: bool,
}

/// What a reader may be told.
pub struct Disclosure<'a> {
    /// The team with this label.
    pub names_team: &'a dyn Fn(&str) -> bool,
    /// A player's name, if they may be said to have this label.
    pub name_in_team: &'a dyn Fn(PlayerIdx, &str) -> Option<String>,
    /// Whether the public knows the player only by their initials.
    pub has_initials: &'a dyn Fn(PlayerIdx) -> bool,
}

impl TeamTables {
    /// `None` for an event with no teams, or none that may be named.
    pub fn of(club: &Club, event: &ClubEvent, day: Day, told: &Disclosure) -> Option<TeamTables> {
        // A feed has its tables whole, and a file of games has no teams.
        let rules = event
            .event
            .teams
            .as_ref()
            .filter(|_| !crate::READS_ONLY_FEEDS)?;
        rules.labels.iter().find(|label| (told.names_team)(label))?;
        let table = |events: &[&ClubEvent]| {
            let places = teams::standings(club, events, rules, day);
            let line = |team| told.line(club, team, &places, rules.best.into());
            places.iter().map(line).collect()
        };
        let sections = club.sections_with(event);
        Some(TeamTables {
            best: rules.best,
            own: table(&[event]),
            overall: if sections.len() > 1 {
                table(&sections)
            } else {
                Vec::new()
            },
        })
    }
}

impl Disclosure<'_> {
    fn line(
        &self,
        club: &Club,
        team: &TeamPlace<PlayerIdx>,
        all: &[TeamPlace<PlayerIdx>],
        best: usize,
    ) -> TeamLine {
        let from_hundredths = |value: u32| f64::from(value) / 100.0;
        let player = |(at, scorer): (usize, &Scorer<PlayerIdx>)| {
            Some(TeamPlayer {
                name: (self.name_in_team)(scorer.player, &team.name)?,
                points: scorer.points,
                tie_break: from_hundredths(scorer.tie_break),
                counts: at < best,
            })
        };
        let is_level = all.iter().filter(|other| other.total == team.total).count() > 1;
        let counted = &team.scorers[..best.min(team.scorers.len())];
        let is_told =
            |scorer: &Scorer<PlayerIdx>| (self.name_in_team)(scorer.player, &team.name).is_some();
        let has_working = counted.iter().all(is_told);
        let is_named = (self.names_team)(&team.name) && (has_working || counted.len() > 1);
        let working = if has_working { &team.scorers[..] } else { &[] };
        let are_scores_public = !counted
            .iter()
            .any(|scorer| (self.has_initials)(scorer.player));
        let is_published = is_among(&team.name, &club.listing.published_labels);
        TeamLine {
            place: team.place,
            name: is_named.then(|| team.name.clone()),
            total: team.total,
            scores: working
                .iter()
                .take(best)
                .map(|scorer| scorer.points)
                .collect(),
            tie_break: is_level.then(|| from_hundredths(team.tie_break)),
            players: working.iter().enumerate().filter_map(player).collect(),
            are_scores_public,
            is_name_public: is_named && is_published && (are_scores_public || counted.len() > 1),
        }
    }
}
