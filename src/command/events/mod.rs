//! Running an event.

mod arbiter;
mod start;

use serde::{Deserialize, Serialize};

pub(super) use start::start_event;
pub use start::{NewEvent, Seeding};

use super::{Checked, Context, Who, checked_name, ensure, games};
use crate::chess::{ByColor, ByeKind, Day, Outcome};
use crate::club::event::Rounds;
use crate::club::fact::{Game, Schedule};
use crate::club::{Action, Club, ClubEvent, Edit, Fact, Id};
use crate::i18n::Message;
use crate::tournament::{System, TieBreak};

/// What the arbiter can do.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Ruling {
    /// A board's result, and the day that it was played unless it already has one.
    Score(Id, Outcome, Day),
    Pair(u16, ByColor<Id>),
    GiveBye(u16, Id, ByeKind),
    /// A pairing or a bye that was made by hand.
    Unpair(Id),
    /// Adds a player who takes part from this round on.
    EnterLate(Who, u16),
    Withdraw(Id),
    Reinstate(Id),
    Level(Id, bool),
    Rename(String),
    SetTieBreaks(Vec<TieBreak>),
    Close,
    Reopen,
    Delete,
}

struct Arbiter<'a> {
    context: Context<'a>,
    event: &'a ClubEvent,
    rounds: Rounds,
    edit: Edit,
}

fn arbiter_of<'a>(context: Context<'a>, id: Id) -> Result<Arbiter<'a>, Message> {
    let event = context
        .club
        .events
        .iter()
        .find(|event| event.id == id)
        .ok_or(msg!("record-gone"))?;
    Ok(Arbiter {
        context,
        event,
        rounds: Rounds::of(context.club, event, Day::LAST),
        edit: Edit::new(Action::Event),
    })
}

pub(super) fn apply_ruling(context: Context, id: Id, ruling: &Ruling) -> Checked {
    if *ruling == Ruling::Delete
        && context.ledger.origin(id).is_some()
        && context.ledger.get(id).is_none()
    {
        return Ok(Edit::new(Action::Event));
    }
    let mut arbiter = arbiter_of(context, id)?;
    if arbiter.has_ruled(ruling) {
        return Ok(arbiter.edit);
    }
    let mut event = arbiter.event.event.clone();
    ensure(
        event.open || matches!(ruling, Ruling::Reopen | Ruling::Delete | Ruling::Rename(_)),
        msg!("event-is-closed"),
    )?;
    let (today, is_free) = (
        context.stamp.today,
        ensure(event.schedule == Schedule::Free, msg!("event-is-scheduled")),
    );
    match ruling {
        &Ruling::Score(board, outcome, day) => {
            ensure(
                arbiter.rounds.byes.iter().all(|bye| bye.id != board),
                msg!("bye-has-no-result"),
            )?;
            let board = *arbiter
                .rounds
                .boards
                .iter()
                .find(|known| known.id == board)
                .ok_or(msg!("record-gone"))?;
            let first = event
                .first_day
                .filter(|_| outcome.is_played() && !board.outcome.is_played())
                .unwrap_or(day);
            ensure(day >= first, msg!("step-too-early", day = first))?;
            arbiter.score(board, outcome, day)?;
        }
        &Ruling::Pair(round, players) => {
            is_free?;
            let seats = ByColor::new(
                arbiter.unpaired(players.white, round)?,
                arbiter.unpaired(players.black, round)?,
            );
            let game = Game {
                event: Some(id),
                round: Some(round),
                ..Game::new(
                    today,
                    seats.map(|seat| arbiter.id(seat)),
                    Outcome::Unfinished,
                    arbiter.clock(),
                )
            };
            games::check_game(context, &game)?;
            arbiter.edit.put(
                context.stamp.id,
                Fact::Game(Game {
                    occurrence: games::next_occurrence(context.club, &game, None),
                    ..game
                }),
            );
        }
        &Ruling::GiveBye(round, player, kind) => {
            let seat = is_free.and(arbiter.unpaired(player, round))?;
            arbiter.bye(round, arbiter.id(seat), kind);
        }
        &Ruling::Unpair(record) => {
            let is_own = arbiter.rounds.boards.iter().any(|board| board.id == record)
                || arbiter.rounds.byes.iter().any(|bye| bye.id == record);
            is_free.and(ensure(is_own, msg!("record-gone")))?;
            arbiter.edit.set(record, None);
        }
        Ruling::EnterLate(who, round) => {
            is_free?;
            let late = start::checked_entrants(
                context,
                std::slice::from_ref(who),
                &arbiter.rounds.field,
                arbiter.clock(),
                &mut arbiter.edit,
            )?;
            for missed in 1..*round {
                arbiter.bye(missed, late[0].player, ByeKind::Zero);
            }
            event.entrants = [arbiter.everyone(), late].concat();
        }
        &Ruling::Withdraw(player) => arbiter.withdraw(player, &mut event)?,
        &Ruling::Reinstate(player) => arbiter.reinstate(player, &mut event)?,
        &Ruling::Level(player, applies) => {
            event
                .not_levelled
                .retain(|&other| context.club.find(other) != context.club.find(player));
            event.not_levelled.extend((!applies).then_some(player));
        }
        Ruling::Rename(name) => event.name = checked_name(name)?,
        Ruling::SetTieBreaks(order) => {
            ensure(
                may_set_tie_breaks(context, arbiter.event),
                msg!("tie-breaks-fixed"),
            )?;
            event.tie_breaks.clone_from(order);
        }
        Ruling::Close => {
            let count = arbiter
                .rounds
                .boards
                .iter()
                .filter(|board| board.outcome == Outcome::Unfinished)
                .count();
            ensure(
                count == 0 || event.system == System::Match,
                msg!("event-unfinished", count = count),
            )?;
            event.open = false;
        }
        Ruling::Reopen => event.open = true,
        Ruling::Delete => {
            let games = arbiter
                .event
                .games
                .iter()
                .map(|&at| context.club.game(at).id);
            let byes = arbiter
                .event
                .byes
                .iter()
                .map(|&at| context.club.byes[at as usize].0);
            for record in games.chain(byes).chain([id]) {
                arbiter.edit.set(record, None);
            }
        }
    }
    Ok(if event == arbiter.event.event {
        arbiter.edit
    } else {
        arbiter.edit.with(id, Fact::Event(Box::new(event)))
    })
}

/// The order is fixed at the start. A file does not give one, so an imported event's can be set.
pub fn may_set_tie_breaks(context: Context, event: &ClubEvent) -> bool {
    let is_imported = context
        .ledger
        .origin(event.id)
        .is_some_and(|batch| batch.action == Action::Import);
    is_imported
        || event
            .games
            .iter()
            .all(|&at| context.club.game(at).outcome == Outcome::Unfinished)
}

/// A league's or a match's pairings follow from its start numbers, so a correction cannot change
/// who played.
pub(super) fn check_pairing_may_change(
    club: &Club,
    old: &Game,
    game: &Game,
) -> Result<(), Message> {
    let is_scheduled =
        |event: &ClubEvent| Some(event.id) == game.event && event.event.schedule != Schedule::Free;
    let is_same_pair = old.players.unordered() == game.players.unordered();
    ensure(
        game.void || is_same_pair || !club.events.iter().any(is_scheduled),
        msg!("event-is-scheduled"),
    )
}
