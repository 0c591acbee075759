//! What an organiser can do. A command is checked against the club, and gives an edit or the reason why not.

mod blend;
mod decisions;
pub mod events;
mod games;
pub mod letters;
mod players;
mod reports;
mod rules;
pub mod settings;
#[cfg(test)]
pub mod tests;
mod undo;

use serde::{Deserialize, Serialize};

pub use games::{NewGame, Who};
pub use reports::{NewReport, Step};
pub use undo::can_be_undone;

use crate::club::fact::{Adjustment, Game, Note, Opening, Player, Site, Topic};
use crate::club::{Action, Club, Edit, Fact, Id, Ledger, Member, RuleSet, Stamp, limits, names};
use crate::i18n::Message;
use crate::rating::Day;

const NOTE_CHARS: usize = 2000;

/// A form brings the id of the record that it creates, so that sending it twice creates one.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Command {
    Rename(String),
    /// Today's rules as edited, from a day on or, with `None`, for the club's whole history.
    SetRules(Option<Day>, Box<RuleSet>),
    DropRules(Day),
    SavePlayer(Id, Box<Player>),
    MergePlayers {
        duplicate: Id,
        kept: Id,
    },
    Unmerge(Id),
    Erase(Id),
    /// With its source in words, or the reason.
    Open(Opening, String),
    Adjust(Adjustment, String),
    /// An opening rating or an adjustment.
    Withdraw(Id),
    Enter(NewGame),
    Correct(Id, Game),
    StartEvent(Box<events::NewEvent>),
    Rule(Id, events::Ruling),
    Report(NewReport),
    /// And whether it counts from the day that it says it was sent.
    Receive(Box<letters::Letter>, bool),
    SetSite(Site),
    /// A step of a report, and the day that it happened.
    Advance(Id, Day, Step),
    /// Settles a conflict on a record for the version that a batch wrote.
    Prefer {
        record: Id,
        batch: Id,
    },
    Combine(Id),
    /// Two games, or two players, that look the same are two. The id is the later one's.
    Distinct(Id),
    DropCopy(Id),
    Renumber(Id),
    Undo(Id),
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
pub enum Effect {
    Changed,
    /// What it asks for was so before it, and nothing was written.
    AlreadySo,
}

pub type Checked = Result<Edit, Message>;

pub fn new_club(name: &str, rules: RuleSet, stamp: Stamp) -> Result<Ledger, Message> {
    let (record, rules) = Fact::rules(None, rules);
    let mut ledger = Ledger::new(stamp.id.derive("club"), Vec::new());
    ledger.write(
        Edit::new(Action::Create).with(Fact::name_record(), Fact::Name(checked_name(name)?)).with(record, rules),
        stamp,
    );
    Ok(ledger)
}

pub fn checked_name(name: &str) -> Result<String, Message> {
    match names::tidy(name) {
        name if name.is_empty() => Err(msg!("name-required")),
        name if name.chars().count() > limits::NAME_CHARS => Err(msg!("limit-name", most = limits::NAME_CHARS)),
        name => Ok(name),
    }
}

fn ensure(holds: bool, otherwise: Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Empty text writes nothing.
fn note(edit: &mut Edit, topic: Topic, about: Id, people: &[Id], text: &str) -> Result<(), Message> {
    ensure(text.chars().count() <= NOTE_CHARS, msg!("limit-note", most = NOTE_CHARS))?;
    if !text.trim().is_empty() {
        edit.put(topic.record(about), Fact::Note(Box::new(Note { people: people.into(), text: text.trim().into() })));
    }
    Ok(())
}

impl<'a> Context<'a> {
    pub fn check(self, command: &Command) -> Checked {
        match command {
            Command::Rename(name) => {
                Ok(Edit::new(Action::Settings).with(Fact::name_record(), Fact::Name(checked_name(name)?)))
            }
            Command::SetRules(from, rules) => self.set_rules(*from, rules),
            Command::DropRules(from) => Ok(withdrawal(Action::Settings, Fact::rules_record(Some(*from)))),
            Command::SavePlayer(id, player) => self.save_player(*id, player),
            Command::MergePlayers { duplicate, kept } => self.merge_players(*duplicate, *kept),
            Command::Unmerge(duplicate) => Ok(withdrawal(Action::MergePlayers, players::merge_record(*duplicate))),
            Command::Erase(player) => self.erase(*player),
            Command::Open(opening, source) => self.open(*opening, source),
            Command::Adjust(adjustment, reason) => self.adjust(*adjustment, reason),
            Command::Withdraw(record) => match self.ledger.get(*record) {
                Some(Fact::Opening(_) | Fact::Adjustment(_)) => Ok(withdrawal(Action::Rating, *record)),
                _ => Err(msg!("record-gone")),
            },
            Command::Enter(game) => self.enter(game),
            Command::Correct(id, game) => self.correct(*id, *game),
            Command::StartEvent(event) => self.start_event(event),
            Command::Rule(event, ruling) => self.rule(*event, ruling),
            Command::Report(report) => self.report(report),
            Command::Receive(letter, as_sent) => self.receive(letter, *as_sent),
            Command::SetSite(site) => {
                ensure(site.terms.chars().count() <= NOTE_CHARS, msg!("limit-note", most = NOTE_CHARS))?;
                Ok(Edit::new(Action::Settings).with(Fact::site_record(), Fact::Site(Box::new(site.clone()))))
            }
            Command::Advance(report, day, step) => self.advance(*report, *day, step),
            Command::Prefer { record, batch } => self.prefer(*record, *batch),
            Command::Combine(record) => self.combine(*record),
            Command::Distinct(record) => self.distinct(*record),
            Command::DropCopy(game) => self.game(*game).map(|_| withdrawal(Action::Decision, *game)),
            Command::Renumber(player) => self.renumber(*player),
            Command::Undo(batch) => self.undo(*batch),
        }
    }

    fn rules(self) -> &'a RuleSet {
        self.club.rules.on(self.stamp.today)
    }

    fn member(self, id: Id) -> Result<&'a Member, Message> {
        self.club.member_with(id).filter(|member| !member.erased).ok_or(msg!("player-not-found"))
    }

    fn not_in_future(self, day: Day) -> Result<(), Message> {
        ensure(day <= self.stamp.today, msg!("date-future", day = day))
    }
}

fn withdrawal(action: Action, record: Id) -> Edit {
    let mut edit = Edit::new(action);
    edit.set(record, None);
    edit
}
