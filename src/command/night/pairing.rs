//! Pairing those who came.

use super::excuses;
use crate::chess::{ByeKind, Clock, Day, Outcome, PlayerIdx};
use crate::club::event::Rounds;
use crate::club::fact::{Entrant, Game};
use crate::club::night::{ClubNight, Past};
use crate::club::{Action, ClubEvent, Edit, Fact, Id};
use crate::command::events::checked_entrants;
use crate::command::{Checked, Context, Who, any_game, ensure};
use crate::i18n::Message;
use crate::tournament::club_night::{self, MOST_PLAYERS, Present};
use crate::tournament::{Card, MOST_ROUNDS, RoundPairing};

/// A night that has not begun must be the next one: the page may have been open for days.
pub(super) fn check_is_open(context: Context, night: &ClubNight) -> Result<(), Message> {
    ensure(
        night.has_begun() || night.key == night.nights.next_key(context.stamp.today),
        msg!("pairing-outdated"),
    )?;
    let Some(season) = night.nights.season() else {
        return Ok(());
    };
    ensure(season.event.open, msg!("event-is-closed"))?;
    ensure(
        night.key.round() <= Some(MOST_ROUNDS),
        msg!("limit-pairing-rounds", most = u32::from(MOST_ROUNDS)),
    )
}

fn check_are_free(context: Context, night: &ClubNight, players: &[Who]) -> Result<(), Message> {
    let occupied = night.occupied();
    for who in players {
        if let Who::Member(id) = who
            && let Some(at) = context.club.find(*id)
            && occupied.contains_key(&at)
        {
            return Err(msg!(
                "night-is-playing",
                name = context.club.member(at).label()
            ));
        }
    }
    Ok(())
}

/// The night's record, which is added to the edit if no board names one yet.
fn record_of(context: Context, night: &ClubNight, edit: &mut Edit) -> Id {
    let fact = Fact::Night(night.fact());
    let mut named = night.boards.iter().filter_map(|game| game.night);
    if let Some(record) = named.find(|&record| context.ledger.get(record) == Some(&fact)) {
        return record;
    }
    let record = context.stamp.id.derive("night");
    edit.put(record, fact);
    record
}

/// A season's field grows as players come, each with the rating that they then have.
pub(super) fn enter_newcomers(night: &ClubNight, players: &[Entrant], edit: &mut Edit) {
    let Some(season) = night.nights.season() else {
        return;
    };
    let club = night.nights.club;
    let rounds = Rounds::of(club, season, Day::LAST);
    let seat = |player| rounds.seat(club.find(player)?);
    let is_new = |entrant: &&Entrant| seat(entrant.player).is_none();
    let mut event = season.event.clone();
    event.entrants.extend(players.iter().filter(is_new));
    if event != season.event {
        edit.put(season.id, event.into());
    }
}

pub(super) fn pair(
    context: Context,
    night: &ClubNight,
    id: Id,
    players: &[Who],
    clock: Option<Clock>,
) -> Checked {
    let club = context.club;
    let mut edit = Edit::new(Action::Night);
    if [id.nth(0), id.derive("bye")]
        .iter()
        .any(|&record| context.ledger.get(record).is_some())
    {
        return Ok(edit);
    }
    check_is_open(context, night)?;
    let season = night.nights.season();
    if let Some(first) = season.and_then(|season| season.event.first_day) {
        ensure(night.day >= first, msg!("step-too-early", day = first))?;
    }
    ensure(
        players.len() <= MOST_PLAYERS,
        msg!("limit-pairing-players", most = MOST_PLAYERS),
    )?;
    let clock = season.map_or(clock, |season| season.event.clock);
    context.check_clock(clock)?;
    ensure(!players.is_empty(), msg!("night-nobody-free"))?;
    check_are_free(context, night, players)?;
    let entrants = checked_entrants(context, players, &[], clock, &mut edit)?;
    let members = entrants.iter().map(|entrant| club.find(entrant.player));
    let members: Vec<Option<PlayerIdx>> = members.collect();
    let past = night.past();
    let pairing = match season {
        Some(season) => by_places(night, season, &entrants, &members, &past),
        None => by_ratings(&entrants, &members, &past),
    };
    enter_newcomers(night, &entrants, &mut edit);

    // Someone who waited, and now has a board, was not left out after all.
    let left_out = pairing.bye.and_then(|at| members[at]);
    let was_waiting = night
        .waiting
        .iter()
        .any(|(_, bye)| Some(bye.player) == left_out);
    for &(record, bye) in &night.waiting {
        if members.contains(&Some(bye.player)) && Some(bye.player) != left_out {
            edit.set(record, None);
        }
    }
    let has_played = night
        .boards
        .iter()
        .any(|game| left_out.is_some_and(|member| game.players.color_of(member).is_some()));
    let newly_waiting = pairing.bye.filter(|_| !was_waiting && !has_played);
    ensure(
        newly_waiting.is_some() || !pairing.boards.is_empty(),
        msg!("night-needs-two"),
    )?;

    excuses::take_waiting(context, night, &mut edit);
    let record = record_of(context, night, &mut edit);
    if let Some(at) = newly_waiting {
        let bye = night.fact().bye(entrants[at].player, ByeKind::Pairing);
        edit.put(id.derive("bye"), Fact::Bye(bye));
    }
    let in_use: Vec<u16> = night
        .boards
        .iter()
        .filter(|game| game.event.is_some() || game.outcome == Outcome::Unfinished)
        .filter_map(|game| game.board)
        .collect();
    let numbers = (1..=u16::MAX).filter(|number| !in_use.contains(number));
    for ((board, number), order) in pairing.boards.iter().zip(numbers).zip(0..) {
        let game = Game {
            event: night.key.season(),
            round: night.key.round(),
            board: Some(number),
            night: Some(record),
            ..Game::new(
                night.day,
                board.map(|at| entrants[at].player),
                Outcome::Unfinished,
                clock,
            )
        };
        let occurrence = any_game::next_occurrence(club, &game, None);
        edit.put(id.nth(order), Fact::Game(Game { occurrence, ..game }));
    }
    Ok(edit)
}

fn present(past: &Past, member: Option<PlayerIdx>) -> Present {
    member
        .and_then(|at| past.players.get(&at).copied())
        .unwrap_or_default()
}

/// The players are places in `entrants`. Someone who is unrated counts as the weakest who is rated.
fn by_ratings(entrants: &[Entrant], members: &[Option<PlayerIdx>], past: &Past) -> RoundPairing {
    let lowest = entrants.iter().filter_map(|entrant| entrant.rating).min();
    let player = |(entrant, &member): (&Entrant, &Option<PlayerIdx>)| Present {
        rating: entrant.rating.or(lowest).map_or(0, |rating| rating.0),
        ..present(past, member)
    };
    let players: Vec<Present> = entrants.iter().zip(members).map(player).collect();
    club_night::pair(&players, |one, other| {
        let (one, other) = members[one].zip(members[other])?;
        past.meetings
            .get(&(one.min(other), one.max(other)))
            .copied()
    })
}

fn by_places(
    night: &ClubNight,
    season: &ClubEvent,
    entrants: &[Entrant],
    members: &[Option<PlayerIdx>],
    past: &Past,
) -> RoundPairing {
    let club = night.nights.club;
    let rounds = Rounds::of(club, season, Day::LAST);
    let mut tournament = rounds.unrated_tournament(club, season);
    for entrant in &season.event.entrants {
        if let Some(seat) = club.find(entrant.player).and_then(|at| rounds.seat(at)) {
            tournament.cards[seat].rating = entrant.rating;
        }
    }
    let seat = |(entrant, member): (&Entrant, &Option<PlayerIdx>)| {
        member.and_then(|at| rounds.seat(at)).unwrap_or_else(|| {
            tournament.cards.push(Card {
                rating: entrant.rating,
                ..Card::default()
            });
            tournament.cards.len() - 1
        })
    };
    let seats: Vec<usize> = entrants.iter().zip(members).map(seat).collect();
    let place = |seat: usize| {
        seats
            .iter()
            .position(|&own| own == seat)
            .expect("only these seats are paired")
    };
    let rules = season.event.regulations.keizer.unwrap_or_default();
    let round = night.key.round().unwrap_or(1);
    rules
        .pair(&tournament, round, &seats, |seat| {
            present(past, members[place(seat)])
        })
        .map(place)
}
