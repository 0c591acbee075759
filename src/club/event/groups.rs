//! Who is in which group, for an event's teams, prizes and pairings.

use super::Rounds;
use crate::chess::{Day, PlayerIdx};
use crate::club::group::is_same_label;
use crate::club::{Club, ClubEvent, Group};

impl ClubEvent {
    /// As it was when the event was closed, or else as it is today.
    pub fn has_label(&self, club: &Club, member: PlayerIdx, label: &str) -> bool {
        let mut closing = self.event.closing_labels.iter();
        match closing.find(|held| is_same_label(&held.label, label)) {
            Some(held) => held.players.iter().any(|&id| club.find(id) == Some(member)),
            None => club.member(member).player.has_label(label),
        }
    }

    pub fn is_in_group(&self, club: &Club, member: PlayerIdx, group: &Group, today: Day) -> bool {
        match group {
            Group::Label(label) => self.has_label(club, member, label),
            band => band.has(&club.member(member).player, self.year(today)),
        }
    }
}

impl Rounds {
    pub fn seats_with(&self, club: &Club, event: &ClubEvent, label: &str) -> Vec<usize> {
        let has_label = |&seat: &usize| event.has_label(club, self.field[seat], label);
        (0..self.field.len()).filter(has_label).collect()
    }
}
