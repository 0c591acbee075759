//! Running a club night, or a round of a Keizer season.

mod pairing;

use serde::{Deserialize, Serialize};

use super::{Checked, Context, Who, ensure, games};
use crate::chess::{ByeKind, Clock, Outcome};
use crate::club::fact::{Bye, Game};
use crate::club::night::Night;
use crate::club::{Action, ClubGame, Edit, Fact, Id};
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum NightRuling {
    /// Pairs those of the players who are free. The new records take their ids from `id`.
    Pair {
        id: Id,
        players: Vec<Who>,
        clock: Option<Clock>,
    },
    Score(Id, Outcome),
    /// Each takes the other's seat. A seat is the record that it is in, and who has it now.
    Swap([(Id, Id); 2]),
    /// Removes a board with no result, or a bye.
    Remove(Id),
    /// In a season: this player has said that they cannot come.
    Excuse(Id),
}

pub(super) fn apply(context: Context, season: Option<Id>, ruling: &NightRuling) -> Checked {
    let place = |id: Id| {
        let mut events = context.club.events.iter();
        let at =
            events.position(|event| event.id == id && event.event.regulations.keizer.is_some());
        at.map(|at| at as u32).ok_or(msg!("record-gone"))
    };
    let night = Night {
        club: context.club,
        day: context.stamp.today,
        season: season.map(place).transpose()?,
    };
    match ruling {
        NightRuling::Pair { id, players, clock } => {
            pairing::pair(context, night, *id, players, *clock)
        }
        &NightRuling::Score(board, outcome) => {
            find_board(night, board)?;
            let game = Game {
                outcome,
                ..*games::find_game(context.ledger, board)?
            };
            Ok(Edit::new(Action::Game).with(board, Fact::Game(game)))
        }
        &NightRuling::Swap(seats) => swap(context, night, seats),
        &NightRuling::Remove(record) => remove(context, night, record),
        &NightRuling::Excuse(player) => pairing::excuse(context, night, player),
    }
}

fn find_board<'a>(night: Night<'a>, id: Id) -> Result<&'a ClubGame, Message> {
    night
        .all_boards()
        .rfind(|game| game.id == id)
        .ok_or(msg!("record-gone"))
}

fn remove(context: Context, night: Night, record: Id) -> Checked {
    match context.ledger.last_known(record) {
        Some(Fact::Game(_)) if context.ledger.get(record).is_some() => {
            ensure(
                find_board(night, record)?.outcome == Outcome::Unfinished,
                msg!("night-has-result"),
            )?;
        }
        Some(Fact::Game(_) | Fact::Bye(_)) => {}
        _ => return Err(msg!("record-gone")),
    }
    Ok(Edit::new(Action::Night).without(record))
}

/// The seats say who has them now, so that the same request, sent twice, does not swap them back.
fn swap(context: Context, night: Night, seats: [(Id, Id); 2]) -> Checked {
    let [one, other] = [
        context.member(seats[0].1)?.id,
        context.member(seats[1].1)?.id,
    ];
    let is = |wanted: Id| move |player: Id| context.club.find(player) == context.club.find(wanted);
    let swapped = |player: Id| match player {
        _ if is(one)(player) => other,
        _ if is(other)(player) => one,
        _ => player,
    };
    let has = |(record, player): (Id, Id)| {
        context
            .ledger
            .get(record)
            .is_some_and(|fact| fact.refers_to(is(player)))
    };
    let is_one_board = seats[0].0 == seats[1].0;
    // On one board it is the colours that change, and the first seat is White's.
    let is_done = match context.ledger.get(seats[0].0) {
        Some(Fact::Game(game)) if is_one_board => is(other)(game.players.white),
        _ => has((seats[0].0, other)) && has((seats[1].0, one)),
    };
    let mut edit = Edit::new(Action::Night);
    if is_done {
        return Ok(edit);
    }
    ensure(seats.into_iter().all(has), msg!("pairing-outdated"))?;
    for (record, _) in &seats[..if is_one_board { 1 } else { 2 }] {
        let fact = match context.ledger.get(*record) {
            Some(&Fact::Bye(bye)) if bye.kind == ByeKind::Pairing => Fact::Bye(Bye {
                player: swapped(bye.player),
                ..bye
            }),
            Some(&Fact::Game(game)) => {
                ensure(
                    find_board(night, *record)?.outcome == Outcome::Unfinished,
                    msg!("swap-has-result"),
                )?;
                let game = Game {
                    players: game.players.map(swapped),
                    ..game
                };
                Fact::Game(Game {
                    occurrence: games::next_occurrence(context.club, &game, Some(*record)),
                    ..game
                })
            }
            _ => return Err(msg!("record-gone")),
        };
        edit.put(*record, fact);
    }
    Ok(edit)
}
