//! What an organiser can do. A command gives an edit or the reason why not, and the [`gate`] writes
//! the edit.

mod any_game;
mod claim;
mod context;
mod decisions;
pub mod events;
pub mod fields;
mod games;
mod night;
pub mod old_date;
pub mod player_messages;
mod players;
mod ratings;
mod reports;
pub mod roster;
mod rules;
mod seasons;
#[cfg(test)]
pub mod tests;
mod three_way_merge;
pub mod typed_list;
mod undo;

use serde::{Deserialize, Serialize};

use crate::chess::{Day, GivenRating};
use crate::club::fact::{
    Adjustment, Game, Identity, InitialRating, Listing, MinorsShown, Player, SeasonStart, Site,
    Topic,
};
use crate::club::night::NightKey;
use crate::club::{Action, Edit, Fact, Id, Ledger, RuleSet, Stamp, gate, limits, names};
use crate::i18n::Message;
pub use context::Context;
pub use decisions::{MergeAnswer, combined};
pub use games::{NewGame, Who};
pub use night::NightRuling;
pub use players::{next_number, records_to_erase};
pub use reports::{NewReport, Step};
pub use rules::RulesChange;
pub use undo::can_be_undone;

/// A form brings the id of the record that it creates, so that sending it twice creates one.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Command {
    Rename(String),
    SetRules {
        /// `None` for the club's whole history.
        from: Option<Day>,
        change: RulesChange,
    },
    /// Other rules altogether, for the club's whole history.
    ReplaceRules(Box<RuleSet>),
    /// The rules that are in force on this day hold from the club's beginning.
    BackdateRules(Day),
    /// Takes back the changes of the rules that are dated on this day.
    DropRules(Day),
    AddPlayer {
        id: Id,
        player: Box<Player>,
    },
    AddPlayers {
        id: Id,
        rows: Vec<(String, Option<GivenRating>)>,
    },
    SavePlayer {
        id: Id,
        player: Box<Player>,
    },
    /// The club has answered this player's sign-up.
    Welcome(Id),
    MergePlayers {
        duplicate: Id,
        kept: Id,
    },
    Unmerge(Id),
    Erase(Id),
    /// Erases the player, and removes the texts of these records, which may name them.
    EraseWithTexts {
        player: Id,
        records: Vec<Id>,
    },
    SetInitialRating {
        id: Id,
        initial_rating: InitialRating,
        /// Where the rating comes from, in the organiser's words.
        source: String,
    },
    Adjust {
        id: Id,
        adjustment: Adjustment,
        reason: String,
    },
    /// Takes back an initial rating or an adjustment.
    Withdraw(Id),
    Enter(NewGame),
    Correct {
        id: Id,
        game: Game,
    },
    StartEvent(Box<events::NewEvent>),
    RunEvent {
        event: Id,
        ruling: events::Ruling,
    },
    /// Starts an event for each section that has players.
    StartSections {
        event: Box<events::NewEvent>,
        sections: Vec<events::sections::NewSection>,
    },
    /// A ruling for each of these events, such as the sections of a tournament.
    RunEvents(Vec<(Id, events::Ruling)>),
    RunNight {
        night: NightKey,
        ruling: NightRuling,
    },
    Report(NewReport),
    Receive {
        message: Box<player_messages::PlayerMessage>,
        /// Whether it counts from the day that it says it was sent, and not from today.
        as_sent: bool,
    },
    SetSite(Site),
    SetListing(Listing),
    SetIdentity(Identity),
    /// The text of the club's own page. An empty one removes the page.
    SetAbout(String),
    StartSeason(SeasonStart),
    /// Takes back the season that begins on this day, which joins it to the one before.
    DropSeason(Day),
    ShowMinors(MinorsShown),
    /// The log gives this name with the device's changes from now on.
    NameDevice {
        device: Id,
        name: String,
    },
    /// Records a step of a report, which happened on `day`.
    Advance {
        report: Id,
        day: Day,
        step: Step,
    },
    /// Confirms all these reports today, or none.
    ConfirmAll(Vec<Id>),
    Decide(MergeAnswer),
    Undo(Id),
    Redo(Id),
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
    let settings = Edit::new(Action::Create)
        .with(Fact::name_record(), Fact::Name(checked_name(name)?))
        .with(record, rules);
    gate::new_club(stamp.id.derive("club"), vec![(settings, stamp)])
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

pub fn check(context: Context, command: &Command) -> Checked {
    let setting = |record, fact| Ok(Edit::new(Action::Settings).with(record, fact));
    match command {
        Command::Rename(name) => setting(Fact::name_record(), Fact::Name(checked_name(name)?)),
        Command::SetRules {
            from: Some(from),
            change,
        } => rules::change_rules_from(context, *from, change),
        Command::SetRules { from: None, change } => rules::change_rules_throughout(context, change),
        Command::ReplaceRules(rules) => rules::replace_rules(context, rules),
        Command::BackdateRules(day) => rules::backdate_rules(context, *day),
        Command::DropRules(from) => rules::drop_rules(context, *from),
        Command::AddPlayer { id, player } => players::add_player(context, *id, player),
        Command::AddPlayers { id, rows } => roster::add_players(context, *id, rows),
        Command::SavePlayer { id, player } => players::save_player(context, *id, player),
        Command::Welcome(player) => players::welcome(context, *player),
        Command::MergePlayers { duplicate, kept } => {
            players::merge_players(context, *duplicate, *kept)
        }
        Command::Unmerge(duplicate) => context
            .member(*duplicate)
            .map(|_| players::parting(context.ledger, *duplicate)),
        Command::Erase(player) => players::erase(context, *player, &[]),
        Command::EraseWithTexts { player, records } => players::erase(context, *player, records),
        Command::SetInitialRating {
            id,
            initial_rating,
            source,
        } => ratings::set_initial_rating(context, *id, *initial_rating, source),
        Command::Adjust {
            id,
            adjustment,
            reason,
        } => ratings::adjust(context, *id, *adjustment, reason),
        Command::Withdraw(record) => match context.ledger.last_known(*record) {
            Some(Fact::InitialRating(_) | Fact::Adjustment(_)) => {
                Ok(Edit::new(Action::Rating).without(*record))
            }
            _ => Err(msg!("record-gone")),
        },
        Command::Enter(game) => games::enter(context, game),
        Command::Correct { id, game } => games::correct(context, *id, *game),
        Command::StartEvent(event) => events::start_event(context, event),
        Command::RunEvent { event, ruling } => events::apply_ruling(context, *event, ruling),
        Command::StartSections { event, sections } => {
            events::sections::start(context, event, sections)
        }
        Command::RunEvents(rulings) => events::apply_rulings(context, rulings),
        Command::RunNight { night, ruling } => night::apply(context, *night, ruling),
        Command::Report(report) => reports::add_report(context, report),
        Command::Receive { message, as_sent } => {
            player_messages::receive(context, message, *as_sent)
        }
        // Writing a record that says nothing would conflict with another volunteer's first address.
        Command::SetSite(site) if *site == context.club.site => Ok(Edit::new(Action::Settings)),
        Command::SetSite(site) => {
            check_prose(&site.terms)?;
            setting(Fact::site_record(), Fact::Site(site.clone().into()))
        }
        Command::SetIdentity(identity) if *identity == context.club.identity => {
            Ok(Edit::new(Action::Settings))
        }
        Command::SetIdentity(identity) => setting(
            Fact::identity_record(),
            Fact::Identity(identity.clone().into()),
        ),
        Command::SetListing(listing) => {
            let mut listing = listing.clone();
            if let Some((new, old)) = listing
                .ladder
                .as_mut()
                .zip(context.club.listing.ladder.as_ref())
            {
                new.keep_past_of(old, context.stamp.today);
            }
            setting(Fact::listing_record(), Fact::Listing(listing.into()))
        }
        Command::SetAbout(text) => {
            let most = limits::STORED_PROSE_CHARS;
            ensure(
                text.chars().count() <= most,
                msg!("limit-note", most = most),
            )?;
            match text.trim() {
                text if text == context.club.about => Ok(Edit::new(Action::Settings)),
                "" => Ok(Edit::new(Action::Settings).without(Fact::about_record())),
                text => setting(Fact::about_record(), Fact::About(text.into())),
            }
        }
        Command::StartSeason(season) => seasons::start(context, *season),
        Command::DropSeason(first_day) => {
            Ok(Edit::new(Action::Settings).without(SeasonStart::record(*first_day)))
        }
        Command::ShowMinors(shown) => setting(MinorsShown::record(), Fact::MinorsShown(*shown)),
        Command::NameDevice { device, name } => {
            let mut edit = Edit::new(Action::Settings);
            let name = checked_name(name)?;
            context.note(&mut edit, Topic::DeviceName, *device, &[], &name);
            edit.device = Some(*device);
            Ok(edit)
        }
        Command::Advance { report, day, step } => reports::advance(context, *report, *day, step),
        Command::ConfirmAll(reports) => reports::confirm_all(context, reports),
        Command::Decide(answer) => decisions::decide(context, *answer),
        Command::Redo(batch) => undo::redo(context, *batch),
        Command::Undo(batch) => undo::undo(context, *batch),
    }
}
