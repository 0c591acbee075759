//! The team standings of an event, or of all the sections of a tournament.

use super::Rounds;
use crate::chess::{Day, PlayerIdx};
use crate::club::fact::Teams;
use crate::club::{Club, ClubEvent};
use crate::tournament::teams::{self, Scorer, TeamPlace};
use crate::tournament::{Crosstable, Measure, System, TieBreak};

/// The tie-break that is added up over the players who count.
pub fn tie_break(system: System) -> TieBreak {
    TieBreak::of(match system {
        System::Swiss => Measure::Buchholz,
        _ => Measure::SonnebornBerger,
    })
}

/// With the results up to `day`.
pub fn standings(
    club: &Club,
    events: &[&ClubEvent],
    rules: &Teams,
    day: Day,
) -> Vec<TeamPlace<PlayerIdx>> {
    let mut teams: Vec<_> = rules
        .labels
        .iter()
        .map(|label| (label.clone(), Vec::new()))
        .collect();
    for event in events {
        let rounds = Rounds::of(club, event, day);
        let table = Crosstable::of(&rounds.unrated_tournament(club, event));
        let scorer = |seat: usize| {
            let value = table.value(tie_break(event.event.system), seat);
            Scorer {
                player: rounds.field[seat],
                points: table.points[seat],
                tie_break: value.map_or(0, |value| (value.get() * 100.0) as u32),
            }
        };
        for (label, scorers) in &mut teams {
            let seats = rounds.seats_with(club, event, label).into_iter();
            scorers.extend(seats.filter(|&seat| !table.is_left_out[seat]).map(scorer));
        }
    }
    teams::standings(teams, rules.best.into())
}
