//! How far a club has come, by which the page knows when to back it up and when to publish it.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use serde::{Deserialize, Serialize};

use crate::chess::{ByColor, Clock, Outcome};
use crate::club::{Club, Id};
use crate::query::event::{self, EventFile, NextStep};
use crate::query::organiser::{BatchSet, OrganiserView};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Milestones {
    pub batches: BatchSet,
    /// Each event with a hash of its rounds. One that is gone, or half paired, is left out.
    /// The club's own id, if it is asked for, has a hash of all its results.
    pub rounds: Vec<(Id, Id)>,
}

pub fn milestones(view: OrganiserView, events: &[Id]) -> Milestones {
    let rounds = events.iter().filter_map(|&id| {
        if id == view.club.id {
            return Some((id, hash_of_results(view.club)));
        }
        let file = event::event_file(view.rated, id).ok()?;
        let is_half_paired = matches!(file.next_step, Some(NextStep::FinishPairing(_)));
        (!is_half_paired).then(|| (id, hash_of_rounds(&file)))
    });
    Milestones {
        batches: BatchSet::of(view.ledger),
        rounds: rounds.collect(),
    }
}

/// It covers every pairing, and the results of each round that has all of them. So it stays the
/// same while a round's results come in.
fn hash_of_rounds(file: &EventFile) -> Id {
    let mut hash = file.listing.event.id.nth(file.is_open.into());
    for round in file.boards.chunk_by(|one, next| one.round == next.round) {
        let is_complete = round
            .iter()
            .all(|board| board.outcome != Outcome::Unfinished);
        for board in round {
            let ByColor { white, black } = board.players.map(|seat| file.field[seat].player.id);
            let result = match is_complete {
                true => board.outcome.code(),
                false => "",
            };
            hash = hash.derive(format!("{} {white} {black} {result}", board.number));
        }
    }
    hash
}

/// It covers each result, which tournaments are closed, and who has been given a number. Pairing a
/// round leaves it the same.
fn hash_of_results(club: &Club) -> Id {
    let mut hasher = FxHasher::default();
    let games = club.games.iter();
    for game in games.filter(|game| !game.void && game.outcome != Outcome::Unfinished) {
        let players = game.players.both().map(|player| club.member(player).id);
        let seconds = game.clock.map(Clock::thinking_seconds);
        (
            game.played,
            players,
            game.outcome.code(),
            seconds,
            game.unrated,
        )
            .hash(&mut hasher);
    }
    for event in club.events.iter().filter(|event| !event.event.open) {
        event.id.hash(&mut hasher);
    }
    for member in club
        .members
        .iter()
        .filter(|member| !member.player.awaits_answer)
    {
        member
            .player
            .number
            .inspect(|number| number.hash(&mut hasher));
    }
    club.id.nth(hasher.finish())
}
