//! Starting an event: its field, and the order of the start numbers.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::settings;
use crate::chess::{ByColor, Clock, Color, PlayerIdx};
use crate::club::event::MOST_IN_LEAGUE;
use crate::club::fact::{Entrant, Event, Player, Schedule};
use crate::club::identity::{Directory, Mention};
use crate::club::{Action, Edit, Fact, Id, Replay, names};
use crate::command::claim::{self, Claim};
use crate::command::{Checked, Context, Who, checked_name, ensure, players};
use crate::i18n::Message;
use crate::tournament::{MOST_PLAYERS, System, cup};

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Seeding {
    ClubRating,
    FederationRating,
    Lot,
    Hand,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NewEvent {
    pub id: Id,
    /// The event, whose list of entrants is still empty.
    pub event: Event,
    pub players: Vec<Who>,
    pub seeding: Seeding,
}

pub fn start_event(context: Context, new: &NewEvent) -> Checked {
    let mut edit = Edit::new(Action::Event);
    let is_same = |fact: &Fact| match fact {
        Fact::Event(event) => {
            event.name == names::tidy(&new.event.name)
                && event.schedule == new.event.schedule
                && event.clock == new.event.clock
                && event.entrants.len() == new.players.len()
        }
        _ => false,
    };
    let id = match claim::claim(context.ledger, new.id, is_same)? {
        Claim::AlreadyMade(id) => return Ok(edit.about(id)),
        Claim::Free(id) => id,
    };
    check_size(&new.event, new.players.len())?;
    settings::check_limits(&new.event)?;
    context.check_clock(new.event.clock)?;
    let entrants = seeded_entrants(context, new, &mut edit)?;
    let event = started(
        context,
        &new.event,
        checked_name(&new.event.name)?,
        entrants,
    );
    Ok(edit.with(id, event.into()).about(id))
}

pub(super) fn check_size(event: &Event, count: usize) -> Result<(), Message> {
    match &event.schedule {
        Schedule::Berger { .. } => ensure(
            (3..=MOST_IN_LEAGUE).contains(&count),
            msg!("league-size", most = MOST_IN_LEAGUE),
        ),
        Schedule::Match(stages) => ensure(count == 2 && !stages.is_empty(), msg!("match-size")),
        Schedule::Cup(rules) => ensure(
            (2..=cup::MOST_PLAYERS).contains(&count) && !rules.stages.is_empty(),
            msg!("cup-size", most = cup::MOST_PLAYERS),
        ),
        // A Keizer season takes in its players as they come.
        Schedule::Free => ensure(
            count >= 2 || event.regulations.keizer.is_some(),
            msg!("event-size"),
        ),
    }
}

/// In the order of their start numbers. Guests are added to `edit`.
pub(super) fn seeded_entrants(
    context: Context,
    new: &NewEvent,
    edit: &mut Edit,
) -> Result<Vec<Entrant>, Message> {
    ensure(
        new.players.len() <= MOST_PLAYERS,
        msg!("limit-pairing-players", most = MOST_PLAYERS),
    )?;
    let mut entrants = checked_entrants(context, &new.players, &[], new.event.clock, edit)?;
    if new.seeding == Seeding::FederationRating {
        for entrant in &mut entrants {
            let member = context.club.member_with(entrant.player);
            entrant.rating = member.and_then(|member| Some(member.player.federation_rating?.get()));
        }
    }
    match new.seeding {
        Seeding::ClubRating | Seeding::FederationRating if new.event.system == System::Swiss => {
            entrants.sort_by_cached_key(|entrant| swiss_order(context, edit, entrant))
        }
        Seeding::ClubRating | Seeding::FederationRating => {
            entrants.sort_by_key(|entrant| Reverse(entrant.rating))
        }
        Seeding::Lot => entrants.sort_by_key(|entrant| context.stamp.id.and(entrant.player)),
        Seeding::Hand => {}
    }
    Ok(entrants)
}

/// The event under way. A Swiss has its first colour drawn.
pub(super) fn started(
    context: Context,
    planned: &Event,
    name: String,
    entrants: Vec<Entrant>,
) -> Event {
    let mut event = Event {
        name,
        entrants,
        open: true,
        ..planned.clone()
    };
    if event.system == System::Swiss && event.regulations.first_color.is_none() {
        let lots = ByColor::from_fn(|color| context.stamp.id.nth(color as u64));
        event.regulations.first_color = Color::BOTH.into_iter().min_by_key(|&color| lots[color]);
    }
    event
}

/// `edit` has the guests who are being added.
pub(super) fn name_of<'a>(context: Context<'a>, edit: &'a Edit, player: Id) -> Option<&'a String> {
    let guest = || {
        let mut changes = edit.changes().iter();
        match &changes.find(|change| change.record == player)?.fact {
            Some(Fact::Player(guest)) => Some(&guest.name),
            _ => None,
        }
    };
    let member = context.club.member_with(player);
    member.map(|member| &member.player.name).or_else(guest)
}

/// FIDE orders a Swiss's start list by rating, title and name. A club keeps no titles.
pub(super) fn swiss_order(context: Context, edit: &Edit, entrant: &Entrant) -> impl Ord + use<> {
    let name = name_of(context, edit, entrant.player);
    (Reverse(entrant.rating), name.map(|name| names::fold(name)))
}

/// With today's club ratings. Guests are added to `edit`. `field` are those who are in already.
pub(in crate::command) fn checked_entrants(
    context: Context,
    players: &[Who],
    field: &[PlayerIdx],
    clock: Option<Clock>,
    edit: &mut Edit,
) -> Result<Vec<Entrant>, Message> {
    let replay = Replay::run(context.club, context.stamp.today);
    let start = context.rules().system().start_rating();
    let mut taken: Vec<Id> = field.iter().map(|&at| context.club.member(at).id).collect();
    let mut guests = 0;
    let mut entered = Directory::default();
    let chosen = players.iter().filter_map(|who| match who {
        Who::Member(id) => context.club.find(*id),
        Who::Guest(_) => None,
    });
    for member in field.iter().copied().chain(chosen) {
        entered.add(Mention::of(&context.club.member(member).player));
    }
    let entrant = |who: &Who| {
        let (player, name) = match who {
            Who::Member(id) => context
                .member(*id)
                .map(|member| (member.id, member.label()))?,
            Who::Guest(name) => {
                players::check_is_another(&mut entered, name, msg!("entered-twice", name = name))?;
                let id = context.stamp.id.derive("guest").nth(guests.into());
                let guest = Player::named(checked_name(name)?);
                edit.put(id, players::newcomer(context, guest, guests).into());
                guests += 1;
                (id, name.clone())
            }
        };
        ensure(!taken.contains(&player), msg!("entered-twice", name = name))?;
        taken.push(player);
        let standing = context
            .club
            .find(player)
            .and_then(|at| replay.standing(context.rules().pool(clock), at));
        Ok(Entrant {
            player,
            rating: standing.map_or(start, |standing| standing.shown()),
            withdrawn: false,
        })
    };
    players.iter().map(entrant).collect()
}
