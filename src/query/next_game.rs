//! What a member plays next, in the events under way and at the club night.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Named, RatedClub};
use crate::chess::{ByColor, Clock, Color, Day, EventIdx, PlayerIdx, Pool, Rating};
use crate::club::Id;
use crate::club::event::{Board, NoBoard, Rounds};
use crate::club::night::OpenNight;
use crate::sorting::Sorting;

const MOST_POSTPONED: usize = 3;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NextGame {
    /// The rounds in play, and the club night, in which they have no board.
    pub byes: Vec<(Occasion, NoBoard)>,
    pub board: Option<NextBoard>,
    /// Their other games that are left over from earlier rounds.
    pub postponed: Vec<NextBoard>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Occasion {
    /// The round is zero when a file gave none.
    Round {
        event: Named,
        round: u16,
    },
    Night(Day),
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NextBoard {
    pub occasion: Occasion,
    pub number: u16,
    pub pool: Pool,
    pub color: Option<Color>,
    pub opponent: Named,
    pub opponent_rating: Option<Rating>,
}

/// A board that has no result yet.
#[derive(Clone, Copy)]
pub(super) struct PendingBoard {
    /// The game's record, whether or not it is stored yet.
    pub id: Id,
    /// An index into the club's events, and the round. `None` at a club night.
    pub round: Option<(EventIdx, u16)>,
    pub players: ByColor<PlayerIdx>,
    pub clock: Option<Clock>,
    pub pool: Pool,
    number: u16,
    colors_known: bool,
    is_postponed: bool,
    /// The night's day, or that of the event's latest game.
    day: Option<Day>,
}

/// Those of what was played most lately come first, by round. Postponed games come last.
pub(super) fn pending_boards(rated: RatedClub, player: PlayerIdx) -> Vec<PendingBoard> {
    let mut pending = Vec::new();
    if let Some(night) = OpenNight::recent(rated.club, rated.replay.as_of) {
        pending.extend(night.in_play().map(|game| PendingBoard {
            id: game.id,
            round: None,
            players: game.players,
            clock: game.clock,
            pool: rated.rules().pool(game.clock),
            number: game.board.unwrap_or_default(),
            colors_known: !game.colors_unknown,
            is_postponed: false,
            day: Some(night.day),
        }));
    }
    let events = EventIdx::enumerate(&rated.club.events);
    for (at, event) in events.filter(|(_, event)| event.event.open) {
        let rounds = Rounds::of(rated.club, event, rated.replay.as_of);
        let current = rounds.current_round(event);
        for board in rounds.boards.iter().filter(|board| board.is_unfinished()) {
            let clock = board.clock.or(rounds.usual_clock(event));
            pending.push(PendingBoard {
                id: board.id,
                round: Some((at, board.round)),
                players: board.players.map(|seat| rounds.field[seat]),
                clock,
                pool: rated.rules().pool(clock),
                number: rounds.shown_number(board),
                colors_known: board.colors_known,
                is_postponed: board.round < current,
                day: event.days.map(|(_, last)| last),
            });
        }
    }
    pending.retain(|board| board.players.color_of(player).is_some());
    pending.order_by_key(|board| (board.is_postponed, Reverse(board.day)));
    pending
}

fn round_of(rated: RatedClub, event: EventIdx, round: u16) -> Occasion {
    let event = Named::of_event(rated.club.event(event));
    Occasion::Round { event, round }
}

fn next_board(rated: RatedClub, player: PlayerIdx, board: &PendingBoard) -> Option<NextBoard> {
    let color = board.players.color_of(player)?;
    let opponent = board.players[color.other()];

    Some(NextBoard {
        occasion: match board.round {
            Some((event, round)) => round_of(rated, event, round),
            None => Occasion::Night(board.day?),
        },
        number: board.number,
        pool: board.pool,
        color: board.colors_known.then_some(color),
        opponent: rated.named(opponent),
        opponent_rating: rated.rating(board.pool, opponent),
    })
}

fn byes(rated: RatedClub, player: PlayerIdx) -> Vec<(Occasion, NoBoard)> {
    let mut byes = Vec::new();
    if let Some(night) = OpenNight::recent(rated.club, rated.replay.as_of)
        && night.waiting().any(|waiting| waiting == player)
    {
        byes.push((Occasion::Night(night.day), NoBoard::NoOpponent));
    }
    let events = EventIdx::enumerate(&rated.club.events);
    for (at, event) in events.filter(|(_, event)| event.event.open) {
        let rounds = Rounds::of(rated.club, event, rated.replay.as_of);
        let round = rounds.current_round(event);
        let is_in_play = rounds.boards_of(round).iter().any(Board::is_unfinished);
        let mut free = rounds.without_board(event, round).into_iter();
        if let Some((_, reason)) = free.find(|&(member, _)| member == player)
            && is_in_play
            && round > 0
        {
            byes.push((round_of(rated, at, round), reason));
        }
    }
    byes
}

/// `None` when there is nothing to tell them.
pub(super) fn next_game(rated: RatedClub, player: PlayerIdx) -> Option<NextGame> {
    let pending = pending_boards(rated, player);
    let shown = |board| next_board(rated, player, board);
    let postponed = pending.iter().skip(1).filter(|board| board.is_postponed);
    let next = NextGame {
        byes: byes(rated, player),
        board: pending.first().and_then(shown),
        postponed: postponed.take(MOST_POSTPONED).filter_map(shown).collect(),
    };
    (next.board.is_some() || !next.byes.is_empty()).then_some(next)
}
