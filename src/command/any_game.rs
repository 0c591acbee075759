//! What holds for a game, whether it is typed, reported, or a board of an event or a night.

use super::{Context, ensure};
use crate::chess::Clock;
use crate::club::fact::{Game, Schedule};
use crate::club::{Club, ClubEvent, Fact, Id, Ledger, RuleSet};
use crate::i18n::Message;

pub(super) fn find_game(ledger: &Ledger, id: Id) -> Result<&Game, Message> {
    ledger
        .get(id)
        .and_then(Fact::game)
        .ok_or(msg!("record-gone"))
}

/// One more than that of any game of these two that day, leaving out the record `except`.
pub(super) fn next_occurrence(club: &Club, game: &Game, except: Option<Id>) -> u16 {
    let meeting = club.indexed(game).map(|game| game.meeting());
    let equal = club.games.iter().filter(|other| {
        Some(other.meeting()) == meeting && Some(other.id) != except && !other.void
    });
    equal
        .map(|other| other.occurrence.saturating_add(1))
        .max()
        .unwrap_or(0)
}

/// The game as the record `id` is to hold it, counted after the others of its two players that day.
pub(super) fn with_occurrence(club: &Club, id: Id, game: Game) -> Fact {
    let occurrence = next_occurrence(club, &game, Some(id));
    Fact::Game(Game { occurrence, ..game })
}

pub(super) fn check_game(context: Context, game: &Game) -> Result<(), Message> {
    context.not_in_future(game.played)?;
    let members = game.players.map(|id| context.club.member_with(id));
    let same = members
        .transpose()
        .filter(|members| members.white.id == members.black.id);
    same.map_or(Ok(()), |members| {
        Err(msg!("row-same-player", name = members.white.label()))
    })
}

/// An unknown clock counts as classical, so emptying it would move a game without saying so.
pub(super) fn check_clock_is_kept(
    rules: &RuleSet,
    old: Option<Clock>,
    new: Option<Clock>,
) -> Result<(), Message> {
    let is_emptied = old.is_some() && new.is_none();
    let matters = rules.needs_clock || rules.pools_by_clock;
    ensure(!(is_emptied && matters), msg!("clock-required"))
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
