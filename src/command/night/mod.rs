//! Running a club night, or a round of a Keizer season.

mod excuses;
mod pairing;

use serde::{Deserialize, Serialize};

use super::{Checked, Context, Who, any_game, ensure};
use crate::chess::{ByeKind, Clock, Outcome};
use crate::club::fact::{Bye, Game, Night};
use crate::club::night::{ClubNight, NightKey, Nights};
use crate::club::{Action, ClubGame, Edit, Fact, Id};
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum NightRuling {
    /// Pairs these players, and begins the night if they are its first. The new records take their
    /// ids from `id`.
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
    /// Moves a night that was paired ahead of time, and so has no result, to today.
    PlayToday,
}

pub(super) fn apply(context: Context, key: NightKey, ruling: &NightRuling) -> Checked {
    let nights = Nights::of(context.ledger, context.club, key.season());
    let nights = nights.ok_or(msg!("record-gone"))?;
    let night = nights.get(key, context.stamp.today);
    match ruling {
        NightRuling::Pair { id, players, clock } => {
            pairing::pair(context, &night, *id, players, *clock)
        }
        &NightRuling::Score(board, outcome) => {
            find_board(nights, board)?;
            let game = Game {
                outcome,
                ..*any_game::find_game(context.ledger, board)?
            };
            Ok(Edit::new(Action::Game).with(board, Fact::Game(game)))
        }
        &NightRuling::Swap(seats) => swap(context, nights, seats),
        &NightRuling::Remove(record) => remove(context, &night, record),
        &NightRuling::Excuse(player) => excuses::excuse(context, &night, player),
        NightRuling::PlayToday => play_today(context, &night),
    }
}

/// It may be a board of an earlier night.
fn find_board<'a>(nights: Nights<'a>, id: Id) -> Result<&'a ClubGame, Message> {
    let board = nights.boards().rfind(|game| game.id == id);
    board.ok_or(msg!("record-gone"))
}

fn remove(context: Context, night: &ClubNight, record: Id) -> Checked {
    let mut edit = Edit::new(Action::Night);
    match context.ledger.last_known(record) {
        Some(Fact::Game(_)) if context.ledger.get(record).is_some() => {
            ensure(
                find_board(night.nights, record)?.outcome == Outcome::Unfinished,
                msg!("night-has-result"),
            )?;
        }
        Some(Fact::Game(_)) => {}
        // Two volunteers may each have noted the same thing.
        Some(Fact::Bye(removed)) => {
            let player = context.club.find(removed.player);
            for (twin, bye) in night.waiting.iter().copied().chain(night.excuses()) {
                if twin != record && Some(bye.player) == player && bye.kind == removed.kind {
                    edit.set(twin, None);
                }
            }
        }
        _ => return Err(msg!("record-gone")),
    }
    Ok(edit.without(record))
}

fn play_today(context: Context, night: &ClubNight) -> Checked {
    let today = context.stamp.today;
    let mut edit = Edit::new(Action::Night);
    if night.day == today {
        return Ok(edit);
    }
    ensure(!night.has_results(), msg!("night-has-begun"))?;
    let record = context.stamp.id.derive("night");
    edit.put(
        record,
        Fact::Night(Night {
            day: today,
            ..night.fact()
        }),
    );
    for &(id, _) in &night.waiting {
        if let Some(&Fact::Bye(bye)) = context.ledger.get(id) {
            edit.put(id, Fact::Bye(Bye { day: today, ..bye }));
        }
    }
    for board in &night.boards {
        let game = Game {
            played: today,
            night: Some(record),
            ..*any_game::find_game(context.ledger, board.id)?
        };
        edit.put(
            board.id,
            any_game::with_occurrence(context.club, board.id, game),
        );
    }
    Ok(edit)
}

/// The seats say who has them now, so that the same request, sent twice, does not swap them back.
fn swap(context: Context, nights: Nights, seats: [(Id, Id); 2]) -> Checked {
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
                    find_board(nights, *record)?.outcome == Outcome::Unfinished,
                    msg!("swap-has-result"),
                )?;
                let players = game.players.map(swapped);
                any_game::with_occurrence(context.club, *record, Game { players, ..game })
            }
            _ => return Err(msg!("record-gone")),
        };
        edit.put(*record, fact);
    }
    Ok(edit)
}
