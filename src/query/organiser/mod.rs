//! The organiser's questions. Their answers hold private fields, and are asked only of the user's
//! own clubs.

pub mod activity;
pub mod agenda;
mod describe;
pub mod diplomas;
pub mod erasure;
pub mod games;
pub mod groups;
pub mod inbox;
mod keeping;
pub mod night;
pub mod players;
pub mod preview;
pub mod questions;
pub mod rating_report;
mod rulings;
pub mod waiting_board;

use serde::{Deserialize, Serialize};

pub use keeping::{Backup, BatchSet, Damage, Keeping, UnsavedClub};

use super::{Named, RatedClub};
use crate::chess::{Day, PlayerIdx};
use crate::club::fact::{Listing, Site, Topic};
use crate::club::rules::RuleBook;
use crate::club::{Action, Club, Fact, Group, Id, Ledger, RuleSet, Stamp, merge_issues};
use crate::command::Context;
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Status {
    pub name: String,
    /// The rules in force today.
    pub rules: RuleSet,
    pub rule_book: RuleBook,
    pub site: Site,
    pub listing: Listing,
    pub groups: Vec<Group>,
    /// How many changes the club has had, undos among them.
    pub changes: u32,
    /// Empty until this device has been given one.
    pub device_name: String,
    /// The players whose sign-up awaits an answer.
    pub sign_ups: Vec<Named>,
    pub rule_changes: Vec<(Day, Message)>,
    pub players: u32,
    /// Those that were played, whether or not they count.
    pub games: u32,
    /// Reports that are not decided, or have a charge open. `None` in a club that has never taken
    /// one.
    pub inbox: Option<u32>,
    pub questions: u32,
    pub keeping: Keeping,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A club under its own rules, today, with its ledger at hand.
#[derive(Clone, Copy)]
pub struct OrganiserView<'a> {
    pub ledger: &'a Ledger,
    pub club: &'a Club,
    pub rated: RatedClub<'a>,
}

impl<'a> OrganiserView<'a> {
    pub fn context(self, stamp: Stamp) -> Context<'a> {
        Context {
            ledger: self.ledger,
            club: self.club,
            stamp,
        }
    }

    fn name(self, player: Id) -> String {
        self.club
            .member_with(player)
            .map(|member| member.label())
            .unwrap_or_default()
    }

    fn note(self, topic: Topic, about: Id) -> String {
        if let Some(Fact::Note(note)) = self.ledger.get(topic.record(about)) {
            note.text.clone()
        } else {
            String::new()
        }
    }

    /// Empty for a device that has not been given a name.
    fn device_name(self, device: Option<Id>) -> String {
        device
            .map(|device| self.note(Topic::DeviceName, device))
            .unwrap_or_default()
    }
}

pub fn status(view: OrganiserView, keeping: Keeping) -> Status {
    let rules = view.rated.rules();
    let reports = &view.club.reports;
    let awaiting =
        PlayerIdx::enumerate(&view.club.members).filter(|(_, member)| member.player.awaits_answer);
    let sign_ups: Vec<Named> = awaiting.map(|(at, _)| view.rated.named(at)).collect();
    let members = view.club.members.iter();
    let pending = reports
        .iter()
        .filter(|(id, report)| inbox::is_pending(view, *id, report));
    let has_inbox = rules.reports.is_some() || !reports.is_empty() || !sign_ups.is_empty();
    Status {
        name: view.club.name.clone(),
        site: view.club.site.clone(),
        listing: view.club.listing.clone(),
        groups: view.rated.groups(),
        changes: view.ledger.batches().len() as u32,
        device_name: view.device_name(keeping.device),
        rules: rules.clone(),
        rule_book: view.club.rules.clone(),
        rule_changes: crate::calculator::guide::changes(&view.club.rules),
        players: members.filter(|member| !member.erased).count() as u32,
        games: view
            .club
            .games
            .iter()
            .filter(|game| game.was_played())
            .count() as u32,
        inbox: has_inbox.then(|| (pending.count() + sign_ups.len()) as u32),
        sign_ups,
        questions: merge_issues::of(view.ledger, view.club).len() as u32,
        keeping,
    }
}

pub fn count_erasures(ledger: &Ledger) -> u32 {
    let actions = ledger.batches().iter().map(|batch| batch.action);
    actions.filter(|&action| action == Action::Erase).count() as u32
}
