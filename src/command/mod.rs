//! What an organiser can do. A command gives an edit or the reason why not, and the [`gate`] writes the edit.

mod claim;
mod decisions;
pub mod events;
mod games;
pub mod gate;
pub mod player_messages;
mod players;
mod ratings;
mod reports;
mod rules;
#[cfg(test)]
pub mod tests;
mod three_way_merge;
mod undo;
pub mod violations;

use serde::{Deserialize, Serialize};

pub use decisions::MergeAnswer;
pub use games::{NewGame, Who};
pub use reports::{NewReport, Step};
pub use rules::RulesChange;
pub use undo::can_be_undone;

use crate::chess::Day;
use crate::club::fact::{Adjustment, Game, InitialRating, Note, Player, Site, Topic};
use crate::club::{Action, Club, Edit, Fact, Id, Ledger, Member, RuleSet, Stamp, limits, names};
use crate::i18n::Message;

/// A form brings the id of the record that it creates, so that sending it twice creates one.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Command {
    Rename(String),
    /// From a day on or, with `None`, for the club's whole history.
    SetRules(Option<Day>, RulesChange),
    /// Other rules altogether, for the club's whole history.
    ReplaceRules(Box<RuleSet>),
    DropRules(Day),
    AddPlayer(Id, Box<Player>),
    SavePlayer(Id, Box<Player>),
    /// The club has answered this player's sign-up.
    Welcome(Id),
    MergePlayers {
        duplicate: Id,
        kept: Id,
    },
    Unmerge(Id),
    Erase(Id),
    /// With its source in words, or the reason.
    Open(Id, InitialRating, String),
    Adjust(Id, Adjustment, String),
    /// An initial rating or an adjustment.
    Withdraw(Id),
    Enter(NewGame),
    Correct(Id, Game),
    StartEvent(Box<events::NewEvent>),
    Rule(Id, events::Ruling),
    Report(NewReport),
    /// And whether it counts from the day that it says it was sent.
    Receive(Box<player_messages::PlayerMessage>, bool),
    SetSite(Site),
    /// A step of a report, and the day that it happened.
    Advance(Id, Day, Step),
    Decide(MergeAnswer),
    Undo(Id),
    Redo(Id),
}

/// What a command is checked against.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub ledger: &'a Ledger,
    pub club: &'a Club,
    pub stamp: Stamp,
}

/// What became of a command that was not refused.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum CommandEffect {
    Changed,
    /// What it asks for was so before it, and nothing was written.
    AlreadySo,
}

pub type Checked = Result<Edit, Message>;

pub fn new_club(name: &str, rules: RuleSet, stamp: Stamp) -> Result<Ledger, Message> {
    let (record, rules) = Fact::rules(None, rules);
    let mut ledger = Ledger::new(stamp.id.derive("club"), Vec::new());
    ledger.write(
        Edit::new(Action::Create)
            .with(Fact::name_record(), Fact::Name(checked_name(name)?))
            .with(record, rules),
        stamp,
    );
    Ok(ledger)
}

pub fn checked_name(name: &str) -> Result<String, Message> {
    match names::tidy(name) {
        name if name.is_empty() => Err(msg!("name-required")),
        name if name.chars().count() > limits::NAME_CHARS => {
            Err(msg!("limit-name", most = limits::NAME_CHARS))
        }
        name => Ok(name),
    }
}

fn ensure(holds: bool, otherwise: Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn check_prose(text: &str) -> Result<(), Message> {
    ensure(
        text.chars().count() <= limits::PROSE_CHARS,
        msg!("limit-note", most = limits::PROSE_CHARS),
    )
}

impl<'a> Context<'a> {
    pub fn check(self, command: &Command) -> Checked {
        match command {
            Command::Rename(name) => Ok(Edit::new(Action::Settings)
                .with(Fact::name_record(), Fact::Name(checked_name(name)?))),
            Command::SetRules(Some(from), change) => self.change_rules_from(*from, change),
            Command::SetRules(None, change) => self.change_rules_throughout(change),
            Command::ReplaceRules(rules) => self.replace_rules(rules),
            Command::DropRules(from) => self.drop_rules(*from),
            Command::AddPlayer(id, player) => self.add_player(*id, player),
            Command::SavePlayer(id, player) => self.save_player(*id, player),
            Command::Welcome(player) => self.welcome(*player),
            Command::MergePlayers { duplicate, kept } => self.merge_players(*duplicate, *kept),
            Command::Unmerge(duplicate) => self
                .member(*duplicate)
                .map(|_| players::parting(self.ledger, *duplicate)),
            Command::Erase(player) => self.erase(*player),
            Command::Open(id, initial_rating, source) => self.open(*id, *initial_rating, source),
            Command::Adjust(id, adjustment, reason) => self.adjust(*id, *adjustment, reason),
            Command::Withdraw(record) => match self.ledger.last_known(*record) {
                Some(Fact::InitialRating(_) | Fact::Adjustment(_)) => {
                    Ok(Edit::new(Action::Rating).without(*record))
                }
                _ => Err(msg!("record-gone")),
            },
            Command::Enter(game) => self.enter(game),
            Command::Correct(id, game) => self.correct(*id, *game),
            Command::StartEvent(event) => self.start_event(event),
            Command::Rule(event, ruling) => self.rule(*event, ruling),
            Command::Report(report) => self.report(report),
            Command::Receive(message, as_sent) => self.receive(message, *as_sent),
            Command::SetSite(site) => {
                check_prose(&site.terms)?;
                Ok(Edit::new(Action::Settings)
                    .with(Fact::site_record(), Fact::Site(Box::new(site.clone()))))
            }
            Command::Advance(report, day, step) => self.advance(*report, *day, step),
            Command::Decide(answer) => self.decide(*answer),
            Command::Redo(batch) => self.redo(*batch),
            Command::Undo(batch) => self.undo(*batch),
        }
    }

    fn rules(self) -> &'a RuleSet {
        self.club.rules.on(self.stamp.today)
    }

    fn member(self, id: Id) -> Result<&'a Member, Message> {
        self.club
            .member_with(id)
            .filter(|member| !member.erased)
            .ok_or(msg!("player-not-found"))
    }

    fn note_text(self, topic: Topic, about: Id) -> &'a str {
        if let Some(Fact::Note(note)) = self.ledger.get(topic.record(about)) {
            &note.text
        } else {
            ""
        }
    }

    /// Empty text writes nothing. The note is destroyed with any of `people` who is erased later.
    fn note(self, edit: &mut Edit, topic: Topic, about: Id, people: &[Id], text: &str) {
        let people = people
            .iter()
            .copied()
            .filter(|&person| self.member(person).is_ok())
            .collect();
        if !text.trim().is_empty() {
            edit.put(
                topic.record(about),
                Fact::Note(Box::new(Note {
                    people,
                    text: text.trim().into(),
                })),
            );
        }
    }

    fn not_in_future(self, day: Day) -> Result<(), Message> {
        ensure(day <= self.stamp.today, msg!("date-future", day = day))
    }
}
