//! The records that another program needs to pair the next round as we would.

use std::ops::RangeInclusive;

use super::{TrfWriter, grid};
use crate::tournament::{Encounter, System};

impl TrfWriter<'_> {
    /// Record 240. Those who withdrew are absent from every round to come.
    pub(super) fn byes_to_come(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.event.event.system != System::Swiss {
            return lines;
        }
        let next = self.grid.rounds() + 1;
        let mut last = self.round_count().max(self.rounds.last_round().into());
        if self.tournament.regulations.rounds.is_none() {
            last = last.max(next);
        }
        for round in (next..=last.min(grid::MOST_ROUNDS)).map(|round| round as u16) {
            for code in ['F', 'H', 'Z'] {
                let cards = self.tournament.cards.iter().zip(1..);
                let listed = cards.filter(|(card, _)| match card.in_round(round) {
                    _ if card.withdrawn => code == 'Z',
                    Some(Encounter::Bye(kind)) => grid::bye_code(kind) == code,
                    _ => false,
                });
                let numbers = start_numbers(listed.map(|(_, number)| number));
                if !numbers.is_empty() {
                    lines.push(format!("240 {code} {round:3}{numbers}"));
                }
            }
        }
        lines
    }

    /// Record 250, with no match points.
    pub(super) fn virtual_points(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for given in &self.tournament.regulations.virtual_points {
            let points = given.points.value();
            let rounds = format!("{:3} {:3}", given.first_round, given.last_round);
            let numbers = given.players.iter().map(|seat| *seat as u16 + 1);
            for run in runs(crate::sorting::distinct(numbers)) {
                lines.push(format!(
                    "250      {points:4.1} {rounds} {:4} {:4}",
                    run.start(),
                    run.end()
                ));
            }
        }
        lines
    }

    /// Record 260. A group has a line on each side of a round in which its players may meet.
    pub(super) fn kept_apart(&self) -> Vec<String> {
        let regulations = &self.tournament.regulations;
        let mut lines = Vec::new();
        for group in regulations
            .kept_apart
            .iter()
            .filter(|group| group.players.len() > 1)
        {
            let last = group
                .last_round
                .min(regulations.rounds.unwrap_or(grid::MOST_ROUNDS as u16));
            let rounds = (group.first_round..=last).filter(|&round| group.applies_in(round));
            let numbers = start_numbers(group.players.iter().map(|seat| seat + 1));
            for run in runs(rounds.collect()) {
                lines.push(format!("260 {:3} {:3}{numbers}", run.start(), run.end()));
            }
        }
        lines
    }
}

/// Rising numbers, cut wherever one is missing.
fn runs(numbers: Vec<u16>) -> Vec<RangeInclusive<u16>> {
    let runs = numbers.chunk_by(|one, next| one + 1 == *next);
    runs.map(|run| run[0]..=run[run.len() - 1]).collect()
}

fn start_numbers(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| format!(" {number:4}")).collect()
}
