//! Running an event.

mod arbiter;
pub mod cup;
mod entrants;
mod kept_apart;
mod pairings;
pub mod sections;
mod settings;
mod start;

use serde::{Deserialize, Serialize};

use super::{Checked, Context, Who, ensure};
use crate::chess::{ByColor, ByeKind, Day, Outcome};
use crate::club::{Action, Edit, Id};
use crate::tournament::RoundPairing;
use arbiter::Arbiter;
pub use settings::EventSetting;
pub use start::{NewEvent, Seeding};
pub(super) use start::{checked_entrants, start_event};

/// What the arbiter can do. A number is a round.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Ruling {
    /// A board's result, and the day that it was played.
    Score(Id, Outcome, Day),
    /// All the boards of the next round, and its bye.
    PairRound(u16, RoundPairing<Id>),
    /// The same players of a paired round, on other boards or with other colours.
    Rearrange(u16, RoundPairing<Id>),
    /// Removes the last round's pairing, if it has no results.
    TakeBack(u16),
    /// Adds one board by hand.
    Pair(u16, ByColor<Id>),
    GiveBye(u16, Id, ByeKind),
    /// Everyone with neither a board nor a bye in the round is absent from it.
    MarkRestAbsent(u16),
    /// Removes one board or bye.
    Unpair(Id),
    /// Adds a player who takes part from this round on.
    EnterLate(Who, u16),
    Withdraw(Id),
    Reinstate(Id),
    /// Moves a player who has not played to this other section.
    MoveTo(Id, Id),
    /// The ruling, although it removes the games of a cup that followed from what it changes.
    UndoingLaterTies(Box<Ruling>),
    /// Whether these players take the levelling that they may have.
    Level(Vec<Id>, bool),
    Change(Vec<EventSetting>),
    Close,
    Reopen,
    Delete,
}

/// A ruling that finds the event already as it would leave it gives an empty edit.
pub(super) fn apply_ruling(context: Context, id: Id, ruling: &Ruling) -> Checked {
    if *ruling == Ruling::Delete && arbiter::was_removed(context, id) {
        return Ok(Edit::new(Action::Event));
    }
    let (ruling, may_undo_ties) = match ruling {
        Ruling::UndoingLaterTies(confirmed) => (&**confirmed, true),
        ruling => (ruling, false),
    };
    let mut arbiter = Arbiter::of(context, id)?;
    match ruling {
        &Ruling::MoveTo(player, section) => arbiter.move_player(player, section)?,
        Ruling::UndoingLaterTies(_) => return apply_ruling(context, id, ruling),
        &Ruling::Score(board, outcome, day) => arbiter.enter_result(board, outcome, day)?,
        Ruling::PairRound(round, pairing) => arbiter.pair_round(*round, pairing)?,
        Ruling::Rearrange(round, pairing) => arbiter.rearrange(*round, pairing)?,
        &Ruling::TakeBack(round) => arbiter.take_back(round)?,
        &Ruling::Pair(round, players) => arbiter.pair_by_hand(round, players)?,
        &Ruling::GiveBye(round, player, kind) => arbiter.give_bye(round, player, kind)?,
        &Ruling::MarkRestAbsent(round) => arbiter.mark_rest_absent(round)?,
        &Ruling::Unpair(record) => arbiter.unpair(record)?,
        Ruling::EnterLate(who, round) => arbiter.enter_late(who, *round)?,
        &Ruling::Withdraw(player) => arbiter.withdraw(player)?,
        &Ruling::Reinstate(player) => arbiter.reinstate(player)?,
        Ruling::Level(players, applies) => {
            players
                .iter()
                .try_for_each(|&player| arbiter.level(player, *applies))?;
        }
        Ruling::Change(settings) => settings.iter().try_for_each(|new| arbiter.change(new))?,
        Ruling::Close => arbiter.close()?,
        Ruling::Reopen => arbiter.changed.open = true,
        Ruling::Delete => arbiter.delete(),
    }
    let changes_only_names = |settings: &[EventSetting]| {
        let mut settings = settings.iter();
        settings.all(|setting| setting.is_only_a_name() || arbiter.is_set(setting))
    };
    let is_allowed = match ruling {
        Ruling::Reopen | Ruling::Delete => true,
        Ruling::Change(settings) if changes_only_names(settings) => true,
        _ => arbiter.event.event.open,
    };
    if is_allowed && *ruling != Ruling::Delete {
        arbiter.undo_later_ties(may_undo_ties)?;
    }
    let edit = arbiter.into_edit();
    ensure(is_allowed || edit.is_empty(), msg!("event-is-closed"))?;
    Ok(edit)
}

/// A ruling in each of several events, as one change. One refusal refuses them all.
pub(super) fn apply_rulings(context: Context, rulings: &[(Id, Ruling)]) -> Checked {
    let mut edit = Edit::new(Action::Event);
    for (event, ruling) in rulings {
        let in_event = |why| match context.club.event_with(*event) {
            Some(event) => msg!("labelled", label = &event.event.name, text = why),
            None => why,
        };
        edit.append(apply_ruling(context, *event, ruling).map_err(in_event)?);
    }
    Ok(edit)
}
