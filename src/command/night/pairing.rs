//! Pairing those who came, and excusing those who could not.

use crate::chess::{ByeKind, Clock, Day, Outcome};
use crate::club::event::Rounds;
use crate::club::fact::{Bye, Entrant, Game};
use crate::club::night::{Night, Past};
use crate::club::{Action, ClubEvent, Edit, Fact, Id};
use crate::command::events::checked_entrants;
use crate::command::{Checked, Context, Who, ensure, games};
use crate::i18n::Message;
use crate::tournament::club_night::{self, MOST_PLAYERS, Present};
use crate::tournament::{Card, MOST_ROUNDS, RoundPairing};

fn season_of<'a>(night: Night<'a>) -> Option<&'a ClubEvent> {
    night.season.map(|at| &night.club.events[at as usize])
}

fn check_is_open(night: Night) -> Result<(), Message> {
    let Some(season) = season_of(night) else {
        return Ok(());
    };
    ensure(season.event.open, msg!("event-is-closed"))?;
    if let Some(first) = season.event.first_day {
        ensure(night.day >= first, msg!("step-too-early", day = first))?;
    }
    ensure(
        night.round() <= Some(MOST_ROUNDS),
        msg!("limit-pairing-rounds", most = u32::from(MOST_ROUNDS)),
    )
}

fn bye(night: Night, player: Id, kind: ByeKind) -> Fact {
    let event = season_of(night).map(|season| season.id);
    Fact::Bye(Bye {
        day: night.day,
        player,
        kind,
        event,
        round: night.round(),
    })
}

/// A season's field grows as players come, each with the rating that they then have.
fn enter_newcomers(night: Night, players: &[Entrant], edit: &mut Edit) {
    let Some(season) = season_of(night) else {
        return;
    };
    let rounds = Rounds::of(night.club, season, Day::LAST);
    let is_new = |entrant: &&Entrant| {
        night
            .club
            .find(entrant.player)
            .and_then(|at| rounds.seat(at))
            .is_none()
    };
    let mut event = season.event.clone();
    event.entrants.extend(players.iter().filter(is_new));
    if event != season.event {
        edit.put(season.id, Fact::Event(Box::new(event)));
    }
}

pub(super) fn excuse(context: Context, night: Night, player: Id) -> Checked {
    let (member, mut edit) = (context.member(player)?, Edit::new(Action::Night));
    let (season, at) = season_of(night)
        .zip(context.club.find(player))
        .ok_or(msg!("record-gone"))?;
    if night.byes(ByeKind::Half).any(|(_, bye)| bye.player == at) {
        return Ok(edit);
    }
    check_is_open(night)?;
    ensure(
        !night.occupied().contains(&at),
        msg!("night-is-playing", name = member.label()),
    )?;
    let entrants = checked_entrants(
        context,
        &[Who::Member(player)],
        &[],
        season.event.clock,
        &mut edit,
    )?;
    enter_newcomers(night, &entrants, &mut edit);
    for (record, _) in night
        .byes(ByeKind::Pairing)
        .filter(|(_, bye)| bye.player == at)
    {
        edit.set(record, None);
    }
    Ok(edit.with(
        context.stamp.id.derive("excused"),
        bye(night, member.id, ByeKind::Half),
    ))
}

pub(super) fn pair(
    context: Context,
    night: Night,
    id: Id,
    players: &[Who],
    clock: Option<Clock>,
) -> Checked {
    let (club, mut edit) = (context.club, Edit::new(Action::Night));
    if [id.nth(0), id.derive("bye")]
        .iter()
        .any(|&record| context.ledger.get(record).is_some())
    {
        return Ok(edit);
    }
    check_is_open(night)?;
    ensure(
        players.len() <= MOST_PLAYERS,
        msg!("limit-pairing-players", most = MOST_PLAYERS),
    )?;
    let clock = season_of(night).map_or(clock, |season| season.event.clock);
    ensure(
        clock.is_some() || !context.rules().needs_clock,
        msg!("clock-required"),
    )?;
    let occupied = night.occupied();
    let is_free = |who: &&Who| match who {
        Who::Member(id) => club.find(*id).is_none_or(|at| !occupied.contains(&at)),
        Who::Guest(_) => true,
    };
    let free: Vec<Who> = players.iter().filter(is_free).cloned().collect();
    ensure(!free.is_empty(), msg!("night-nobody-free"))?;
    let entrants = checked_entrants(context, &free, &[], clock, &mut edit)?;
    let (members, past): (Vec<Option<u32>>, _) = (
        entrants
            .iter()
            .map(|entrant| club.find(entrant.player))
            .collect(),
        night.past(),
    );
    let pairing = match season_of(night) {
        Some(season) => by_places(night, season, &entrants, &members, &past),
        None => by_ratings(&entrants, &members, &past),
    };
    enter_newcomers(night, &entrants, &mut edit);

    // Someone who waited, or had been excused, and now has a board, was not left out after all.
    let left_out = pairing.bye.and_then(|at| members[at]);
    let was_waiting = night
        .byes(ByeKind::Pairing)
        .any(|(_, bye)| Some(bye.player) == left_out);
    for (record, bye) in night
        .byes(ByeKind::Pairing)
        .chain(night.byes(ByeKind::Half))
    {
        let still_waits = bye.kind == ByeKind::Pairing && Some(bye.player) == left_out;
        if members.contains(&Some(bye.player)) && !still_waits {
            edit.set(record, None);
        }
    }
    let has_played = night
        .boards()
        .any(|game| left_out.is_some_and(|member| game.players.color_of(member).is_some()));
    if let Some(at) = pairing.bye.filter(|_| !was_waiting && !has_played) {
        edit.put(
            id.derive("bye"),
            bye(night, entrants[at].player, ByeKind::Pairing),
        );
    }
    let in_use: Vec<u16> = night
        .boards()
        .filter(|game| night.season.is_some() || game.outcome == Outcome::Unfinished)
        .filter_map(|game| game.board)
        .collect();
    let numbers = (1..=u16::MAX).filter(|number| !in_use.contains(number));
    for ((board, number), order) in pairing.boards.iter().zip(numbers).zip(0..) {
        let game = Game {
            event: season_of(night).map(|season| season.id),
            round: night.round(),
            board: Some(number),
            ..Game::new(
                night.day,
                board.map(|at| entrants[at].player),
                Outcome::Unfinished,
                clock,
            )
        };
        let occurrence = games::next_occurrence(club, &game, None);
        edit.put(id.nth(order), Fact::Game(Game { occurrence, ..game }));
    }
    ensure(!edit.is_empty(), msg!("night-needs-two"))?;
    Ok(edit)
}

fn present(past: &Past, member: Option<u32>) -> Present {
    member
        .and_then(|at| past.players.get(&at).copied())
        .unwrap_or_default()
}

/// The players are places in `entrants`. Someone who is unrated counts as the weakest who is rated.
fn by_ratings(entrants: &[Entrant], members: &[Option<u32>], past: &Past) -> RoundPairing {
    let lowest = entrants.iter().filter_map(|entrant| entrant.rating).min();
    let player = |(entrant, &member): (&Entrant, &Option<u32>)| Present {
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
    night: Night,
    season: &ClubEvent,
    entrants: &[Entrant],
    members: &[Option<u32>],
    past: &Past,
) -> RoundPairing {
    let rounds = Rounds::of(night.club, season, Day::LAST);
    let mut tournament = rounds.unrated_tournament(night.club, season);
    for entrant in &season.event.entrants {
        if let Some(seat) = night
            .club
            .find(entrant.player)
            .and_then(|at| rounds.seat(at))
        {
            tournament.cards[seat].rating = entrant.rating;
        }
    }
    let seat = |(entrant, member): (&Entrant, &Option<u32>)| {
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
    let (rules, round) = (
        season.event.regulations.keizer.unwrap_or_default(),
        night.round().unwrap_or(1),
    );
    rules
        .pair(&tournament, round, &seats, |seat| {
            present(past, members[place(seat)])
        })
        .map(place)
}
