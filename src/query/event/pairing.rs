//! Pairing a round, and what is wrong with a pairing that the organiser has in mind.

use serde::{Deserialize, Serialize};

use crate::chess::{ByColor, Day};
use crate::club::event::Rounds;
use crate::club::{Club, Id};
use crate::i18n::{Label, Message};
use crate::query::RatedClub;
use crate::query::requests::{CheckPairing, GetPairing};
use crate::tournament::dutch::explain::{self, Breach};
use crate::tournament::dutch::{self, PairingError};
use crate::tournament::{RoundPairing, Tournament};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum PairingAnswer {
    Paired(RoundPairing<Id>),
    /// No pairing keeps the rules. These are the changes after which one would.
    Impossible(Vec<Message>),
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum PairingChange {
    /// Each takes the other's seat. Two opponents change colours.
    Swap([Id; 2]),
    AddBoard(ByColor<Id>),
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct CheckedPairing {
    /// The whole round after a swap, or else the one board.
    pub pairing: RoundPairing<Id>,
    pub warnings: Vec<Message>,
}

/// An event as the Dutch system takes it, and the way back to the club's players.
pub(super) struct Seating<'a> {
    club: &'a Club,
    pub rounds: Rounds,
    pub tournament: Tournament,
}

impl<'a> Seating<'a> {
    pub fn of(rated: RatedClub<'a>, event: Id) -> Result<Seating<'a>, Message> {
        let event = rated.find_event(event)?;
        let rounds = Rounds::of(rated.club, event, Day::LAST);
        let tournament = rounds.unrated_tournament(rated.club, event);
        dutch::check_limits(&tournament, tournament.last_paired_round()).map_err(|e| e.label())?;
        Ok(Seating {
            club: rated.club,
            rounds,
            tournament,
        })
    }

    pub fn name(&self, seat: usize) -> Message {
        Message::player_name(&self.club.member(self.rounds.field[seat]).label())
    }

    fn seat(&self, player: Id) -> Result<usize, Message> {
        let member = self.club.find(player);
        (member.and_then(|at| self.rounds.seat(at))).ok_or(msg!("player-not-found"))
    }

    fn by_id(&self, pairing: &RoundPairing) -> RoundPairing<Id> {
        pairing.map(|seat| self.club.member(self.rounds.field[seat]).id)
    }

    fn warning(&self, breach: &Breach) -> Message {
        let rule = breach.rule.label();
        match breach.players[..] {
            [one, other] => {
                let pair = msg!("versus", one = self.name(one), other = self.name(other));
                msg!("breach-by", who = pair, rule = rule)
            }
            [alone] => msg!("breach-by", who = self.name(alone), rule = rule),
            _ if breach.rule == dutch::Rule::Order => msg!("breach-order"),
            _ => msg!("breach", rule = rule),
        }
    }
}

pub fn pairing(
    rated: RatedClub,
    query: &GetPairing,
    progress: &dyn Fn(f32),
) -> Result<PairingAnswer, Message> {
    let seating = Seating::of(rated, query.event)?;
    let tournament = &seating.tournament;
    let round = query.round;
    // Another tab may have paired it already.
    if round <= tournament.last_paired_round() {
        let stored = seating.rounds.pairing_of(round);
        return Ok(PairingAnswer::Paired(seating.by_id(&stored)));
    }
    let seats = tournament.unpaired_in(round);
    match dutch::pair(tournament, round, &seats, progress) {
        Ok(pairing) => Ok(PairingAnswer::Paired(seating.by_id(&pairing))),
        Err(PairingError::Impossible) => Ok(PairingAnswer::Impossible(remedies(&seating, round))),
        Err(other) => Err(other.label()),
    }
}

/// Whether one of the remedies is to let some of those who are kept apart meet.
pub fn can_relax(remedies: &[Message]) -> bool {
    remedies
        .iter()
        .any(|remedy| remedy.id() == "remedy-let-meet")
}

/// Each change is tried, so that the page offers only those that work.
fn remedies(seating: &Seating, round: u16) -> Vec<Message> {
    let tournament = &seating.tournament;
    let mut remedies = Vec::new();
    let present = tournament.unpaired_in(round);
    if let Some(relaxed) = dutch::groups_to_relax(tournament, round, &present) {
        let name = |seat: &usize| seating.club.member(seating.rounds.field[*seat]).label();
        let in_words = |at: usize| {
            let group = &tournament.regulations.kept_apart[at];
            let names = || {
                group
                    .players
                    .iter()
                    .map(name)
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            group.label.clone().unwrap_or_else(names)
        };
        let groups: Vec<String> = relaxed.into_iter().map(in_words).collect();
        remedies.push(msg!("remedy-let-meet", groups = groups.join("; ")));
    }
    let cards = &tournament.cards;
    let everyone: Vec<usize> = (0..cards.len())
        .filter(|&seat| !cards[seat].withdrawn)
        .collect();
    if dutch::can_pair(tournament, round, &everyone) {
        remedies.push(msg!("remedy-no-absences"));
    }
    let mut changed = tournament.clone();
    changed.regulations.rounds = Some(round);
    if dutch::can_pair(&changed, round, &present) {
        remedies.push(msg!("remedy-last-round"));
    }
    remedies
}

pub fn check_pairing(rated: RatedClub, query: &CheckPairing) -> Result<CheckedPairing, Message> {
    let seating = Seating::of(rated, query.event)?;
    let tournament = &seating.tournament;
    let round = query.round;
    dutch::check_limits(tournament, round).map_err(|limit| limit.label())?;
    let (pairing, breaches) = match query.change {
        PairingChange::Swap([one, other]) => {
            let one = seating.seat(one)?;
            let other = seating.seat(other)?;
            let swapped = seating.rounds.pairing_of(round).map(|seat| match seat {
                _ if seat == one => other,
                _ if seat == other => one,
                _ => seat,
            });
            let breaches = explain::breaches(tournament, round, &swapped);
            (swapped, breaches)
        }
        PairingChange::AddBoard(players) => {
            let seats = ByColor::new(seating.seat(players.white)?, seating.seat(players.black)?);
            let board = RoundPairing {
                boards: vec![seats],
                bye: None,
            };
            let breaches = explain::forbidden(tournament, round, &board);
            (board, breaches)
        }
    };
    let warnings = breaches.iter().map(|breach| seating.warning(breach));
    Ok(CheckedPairing {
        pairing: seating.by_id(&pairing),
        warnings: warnings.collect(),
    })
}
