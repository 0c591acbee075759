//! The records that a fact refers to.

use super::{Fact, Game, Reply};
use crate::club::Id;

impl Fact {
    /// Visits them in an order that depends only on the fact's shape.
    pub fn visit_ids(&mut self, visit: &mut impl FnMut(&mut Id)) {
        match self {
            Fact::Game(game) => game.visit_ids(visit),
            Fact::Bye(bye) => {
                visit(&mut bye.player);
                if let Some(event) = &mut bye.event {
                    visit(event);
                }
            }
            Fact::Night(night) => {
                if let Some(season) = &mut night.season {
                    visit(season);
                }
            }
            Fact::Event(event) => event.visit_players(visit),
            Fact::InitialRating(initial_rating) => visit(&mut initial_rating.player),
            Fact::Adjustment(adjustment) => visit(&mut adjustment.player),
            Fact::SamePerson {
                duplicate: one,
                kept: other,
            }
            | Fact::Distinct { one, other } => {
                visit(one);
                visit(other);
            }
            Fact::Erased(tombstone) => visit(&mut tombstone.player),
            Fact::Note(note) => {
                for person in &mut note.people {
                    visit(person);
                }
            }
            Fact::Report(report) => {
                report.game.visit_ids(visit);
                if let Some((_, Reply::Dispute(Some(version)))) = &mut report.answer {
                    version.visit_ids(visit);
                }
            }
            Fact::Charge(charge) => visit(&mut charge.report),
            Fact::Name(_)
            | Fact::Rules(_)
            | Fact::Setting(_)
            | Fact::Player(_)
            | Fact::Site(_)
            | Fact::Import(_)
            | Fact::Identity(_)
            | Fact::MinorsShown(_)
            | Fact::About(_)
            | Fact::Season(_)
            | Fact::Listing(_) => {}
        }
    }

    pub fn refers_to(&self, is_wanted: impl Fn(Id) -> bool) -> bool {
        let mut found = false;
        self.clone().visit_ids(&mut |id| found |= is_wanted(*id));
        found
    }
}

impl Game {
    fn visit_ids(&mut self, visit: &mut impl FnMut(&mut Id)) {
        visit(&mut self.players.white);
        visit(&mut self.players.black);
        if let Some(event) = &mut self.event {
            visit(event);
        }
    }
}
