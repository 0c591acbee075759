//! A tournament in sections is no record of its own: it is the events that say they are in it.

use crate::club::{Club, ClubEvent, Id};
use crate::sorting::Sorting;

impl Club {
    /// In their order.
    pub fn sections_of(&self, tournament: Id) -> Vec<&ClubEvent> {
        let is_in = |event: &&ClubEvent| {
            let section = event.event.section;
            section.is_some_and(|section| section.tournament == tournament)
        };
        let mut sections: Vec<&ClubEvent> = self.events.iter().filter(is_in).collect();
        sections.order_by_key(|event| event.event.section.map(|section| section.number));
        sections
    }

    /// All the sections of the event's tournament, or else the event alone.
    pub fn sections_with<'a>(&'a self, event: &'a ClubEvent) -> Vec<&'a ClubEvent> {
        match event.event.section {
            Some(section) => self.sections_of(section.tournament),
            None => vec![event],
        }
    }
}
