//! The ladder page's questions.

use serde::{Deserialize, Serialize};

use super::requests::{GetLadder, GetLadderMoves};
use super::{Named, Page, RatedClub};
use crate::chess::{PlayerIdx, Pool, Rating};
use crate::club::ladder::{ClubLadder, Move, MoveCause};
use crate::i18n::Message;
use crate::query::ranking::PAGE_ROWS;

/// Of a player's moves, and of those whom they may challenge.
const MOST_NAMED: usize = 30;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct LadderList {
    pub pools: Vec<Pool>,
    pub pool: Pool,
    pub rules: Message,
    pub rungs: Page<Rung>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Rung {
    pub place: u32,
    pub player: Named,
    pub rating: Option<Rating>,
    /// They may challenge from this place down to the one above their own.
    pub highest_in_reach: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct LadderMoves {
    /// The nearest first.
    pub may_challenge: Vec<String>,
    /// The latest first.
    pub moves: Vec<Message>,
}

fn replay(rated: RatedClub, pool: Pool, watched: Option<PlayerIdx>) -> Result<ClubLadder, Message> {
    let rules = rated
        .club
        .listing
        .ladder
        .clone()
        .ok_or(msg!("ladder-none"))?;
    Ok(ClubLadder::replay(
        rated.club,
        rated.replay,
        pool,
        rules,
        watched,
    ))
}

pub fn list(rated: RatedClub, query: &GetLadder) -> Result<LadderList, Message> {
    let pool = rated.pool(query.pool);
    let ClubLadder { rules, ladder, .. } = replay(rated, pool, None)?;
    let rung = |(place, &player): (usize, &usize)| Rung {
        place: place as u32 + 1,
        player: rated.named(PlayerIdx::new(player)),
        rating: rated.rating(pool, PlayerIdx::new(player)),
        highest_in_reach: ladder.highest_in_reach(place) as u32 + 1,
    };
    Ok(LadderList {
        pools: rated.pools().collect(),
        pool,
        rules: rules.in_words(),
        rungs: Page::of(
            ladder.order().iter().enumerate(),
            query.page,
            PAGE_ROWS,
            rung,
        ),
    })
}

pub fn moves(rated: RatedClub, query: &GetLadderMoves) -> Result<LadderMoves, Message> {
    let player = rated.find_player(query.player)?;
    let ClubLadder { ladder, moves, .. } = replay(rated, query.pool, Some(player))?;
    let place = ladder
        .place(player.index())
        .ok_or(msg!("player-not-found"))?;
    let above = ladder.order()[ladder.highest_in_reach(place)..place]
        .iter()
        .rev();
    let name = |player| Message::player_name(&rated.named(player).name);
    let in_words = |step: &Move| {
        let cause = match step.cause {
            MoveCause::Began => msg!("ladder-began"),
            MoveCause::Joined => msg!("ladder-joined"),
            MoveCause::Beat(other) => msg!("ladder-beat", name = name(other)),
            MoveCause::LostTo(other) => msg!("ladder-lost", name = name(other)),
            MoveCause::PassedBy(other) => msg!("ladder-passed", name = name(other)),
            MoveCause::SomeoneLeft => msg!("ladder-someone-left"),
        };
        msg!(
            "ladder-move",
            day = step.day,
            place = step.place + 1,
            cause = cause
        )
    };
    let own_name = |&other: &usize| rated.named(PlayerIdx::new(other)).name;
    Ok(LadderMoves {
        may_challenge: above.take(MOST_NAMED).map(own_name).collect(),
        moves: moves.iter().rev().take(MOST_NAMED).map(in_words).collect(),
    })
}
