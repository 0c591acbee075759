//! A club's front page: its latest week, its events under way, and the top of each list.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::event::round_to_pair;
use super::{Named, RatedClub};
use crate::chess::{ByColor, GameIdx, Outcome, PlayerIdx, Pool, RatingDifference};
use crate::club::event::{Board, NoBoard, Rounds};
use crate::club::fact::Identity;
use crate::club::night::OpenNight;
use crate::club::{ClubGame, names};
use crate::format::feed::front::*;
use crate::sorting::Sorting;
use crate::tournament::Crosstable;

/// These two keep the feed's summary and the published page small, however large the club.
const MOST_EVENTS: usize = 8;
const MOST_BOARDS: usize = 150;
const MOST_GAMES: usize = 6;
const MOST_LEADERS: usize = 3;
const MOST_MOVERS: usize = 3;
const TOP: usize = 5;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ClubIdentity {
    pub name: String,
    pub identity: Identity,
}

/// How members and events are called, by their indices. A feed's names are not the organiser's.
pub struct Naming<'a> {
    pub player: &'a dyn Fn(PlayerIdx) -> Named,
    pub event: &'a dyn Fn(usize) -> Named,
}

impl Naming<'_> {
    fn game(&self, board: Option<u16>, players: ByColor<PlayerIdx>, result: Outcome) -> FrontGame {
        let ByColor { white, black } = players.map(self.player);
        FrontGame {
            board,
            white,
            black,
            result,
        }
    }

    fn pairings(
        &self,
        colors_known: bool,
        boards: impl Iterator<Item = FrontGame>,
        without_board: impl IntoIterator<Item = (PlayerIdx, NoBoard)>,
    ) -> Pairings {
        let free = |(player, reason)| FreePlayer {
            player: (self.player)(player),
            reason,
        };
        let without_board = without_board.into_iter().take(MOST_BOARDS);
        Pairings {
            colors_known,
            boards: some_games(boards, MOST_BOARDS),
            without_board: without_board.map(free).collect(),
        }
    }
}

fn some_games(mut games: impl Iterator<Item = FrontGame>, most: usize) -> SomeGames {
    let shown: Vec<FrontGame> = games.by_ref().take(most).collect();
    let total = (shown.len() + games.count()) as u32;
    SomeGames { shown, total }
}

pub fn front_page(rated: RatedClub) -> FrontPage {
    let naming = Naming {
        player: &|player| rated.named(player),
        event: &|at| Named::of_event(&rated.club.events[at]),
    };
    named_front_page(rated, &naming)
}

pub fn named_front_page(rated: RatedClub, naming: &Naming) -> FrontPage {
    let events = &rated.club.events;
    let mut running: Vec<usize> = (0..events.len())
        .filter(|&at| events[at].event.open)
        .collect();
    running.order_by_key(|&at| Reverse(events[at].days.map(|(_, last)| last)));
    running.truncate(MOST_EVENTS);
    let games = |pool| rated.appearances(pool);
    let mut pools: Vec<Pool> = rated.pools().collect();
    pools.order_by_key(|&pool| Reverse((games(pool), pool as u8)));
    // A list that only initial ratings have put anyone in is shown only when there is no other.
    pools.truncate(pools.iter().filter(|&&pool| games(pool) > 0).count().max(1));
    let event = |at| running_event(rated, at, naming);
    FrontPage {
        date: rated.replay.as_of,
        night: night(rated, naming),
        events: running.into_iter().map(event).collect(),
        week: week(rated, naming),
        tops: pools.iter().map(|&pool| top(rated, pool, naming)).collect(),
    }
}

fn night(rated: RatedClub, naming: &Naming) -> Option<FrontNight> {
    let night = OpenNight::recent(rated.club, rated.replay.as_of)?;
    let mut boards: Vec<&ClubGame> = night.in_play().collect();
    boards.order_by_key(|game| game.board);
    let board = |game: &ClubGame| naming.game(game.board, game.players, game.outcome);
    let waiting = night.waiting().map(|player| (player, NoBoard::NoOpponent));
    Some(FrontNight {
        day: night.day,
        pairings: naming.pairings(
            boards.iter().all(|game| !game.colors_unknown),
            boards.iter().copied().map(board),
            waiting,
        ),
    })
}

fn running_event(rated: RatedClub, at: usize, naming: &Naming) -> RunningEvent {
    let event = &rated.club.events[at];
    let rounds = Rounds::of(rated.club, event, rated.replay.as_of);
    let tournament = rated.replay.tournament(rated.club, event, &rounds);
    let table = Crosstable::of(&tournament);
    let places = table.standings(&event.event.tie_breaks);
    let leading = places
        .iter()
        .filter(|place| place.place == 1 && !table.is_left_out[place.player]);
    let mut leaders: Vec<usize> = leading.map(|place| place.player).collect();
    if leaders.len() > MOST_LEADERS || !rounds.boards.iter().any(|board| board.outcome.is_played())
    {
        leaders.clear();
    }
    let game = |number: Option<u16>, board: &Board| {
        let players = board.players.map(|seat| rounds.field[seat]);
        naming.game(number, players, board.outcome)
    };
    let number = rounds.current_round(event);
    let boards = rounds.boards_of(number);
    let is_finished = !boards.iter().any(Board::is_unfinished);
    let current_round = (number > 0).then(|| FrontRound {
        number,
        is_finished,
        pairings: naming.pairings(
            boards.iter().all(|board| board.colors_known),
            boards
                .iter()
                .map(|board| game(Some(rounds.shown_number(board)), board)),
            rounds.without_board(event, number),
        ),
    });
    let earlier = rounds.boards.iter().filter(|board| board.round < number);
    let postponed = earlier.filter(|board| board.is_unfinished());
    let leader = |seat: usize| (naming.player)(rounds.field[seat]);
    RunningEvent {
        event: (naming.event)(at),
        leaders: leaders.into_iter().map(leader).collect(),
        current_round,
        round_to_pair: round_to_pair(event, &rounds, &tournament).filter(|_| is_finished),
        postponed: some_games(postponed.map(|board| game(None, board)), MOST_GAMES),
    }
}

fn week(rated: RatedClub, naming: &Naming) -> Option<Week> {
    let club = rated.club;
    let replay = rated.replay;
    let counted = GameIdx::all(&club.games)
        .rev()
        .filter(|&at| replay.verdicts[at.index()].is_ok());
    let last_day = club.game(counted.clone().next()?).played;
    let day_before = last_day.plus_days(-7);
    let games: Vec<GameIdx> = counted
        .take_while(|&at| club.game(at).played > day_before)
        .collect();
    let is_ranked = |player: PlayerIdx| club.member(player).is_ranked(replay.as_of);

    let upset = |&at: &GameIdx| {
        let players = club.game(at).players;
        let (winner, gap) = replay.upset(club, at)?;
        let is_shown = players.both().into_iter().all(is_ranked);
        is_shown.then(|| (gap, players[winner], players[winner.other()]))
    };
    let upset = games.iter().filter_map(upset).max_by_key(|&(gap, ..)| gap);

    let before = replay.earlier(club, day_before);
    let mut movers = Vec::new();
    for pool in rated.pools() {
        let earlier = before.gains(pool);
        let later = replay.gains(pool);
        let gain = |player| later.get(&player).unwrap_or(&0) - earlier.get(&player).unwrap_or(&0);
        for row in rated.list(pool).iter().filter(|row| gain(row.player) > 0) {
            movers.push((gain(row.player), row.player, pool));
        }
    }
    movers.order_by_key(|&(gain, player, _)| (Reverse(gain), player));
    let mover = |&(gain, player, pool)| Mover {
        player: (naming.player)(player),
        pool,
        gain: RatingDifference(gain),
    };
    let result = |&at: &GameIdx| naming.game(None, club.game(at).players, club.game(at).outcome);
    Some(Week {
        last_day,
        results: SomeGames {
            shown: games.iter().take(MOST_GAMES).map(result).collect(),
            total: games.len() as u32,
        },
        movers: movers.iter().take(MOST_MOVERS).map(mover).collect(),
        upset: upset.map(|(gap, winner, loser)| Upset {
            winner: (naming.player)(winner),
            loser: (naming.player)(loser),
            gap,
        }),
    })
}

fn top(rated: RatedClub, pool: Pool, naming: &Naming) -> TopOfList {
    let list = rated.list(pool);
    let least = list.get(TOP - 1).and_then(|row| row.rating);
    let candidates = list.iter().take_while(|row| row.rating >= least);
    let mut lines: Vec<TopLine> = candidates
        .map(|row| TopLine {
            rank: row.rank,
            player: (naming.player)(row.player),
            rating: row.rating,
        })
        .collect();
    // By the name that is shown, so that the order says nothing of a hidden one.
    lines.order_by_cached_key(|line| (Reverse(line.rating), names::fold(&line.player.name)));
    lines.truncate(TOP);
    TopOfList {
        pool,
        lines,
        total: list.len() as u32,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Preset;
    use crate::query::Lists;
    use crate::testing::*;

    #[test]
    fn the_week_is_the_seven_days_up_to_the_latest_game() {
        let games = "date,white,white elo,black,black elo,result\n\
            2026-11-05,Caro,1100,Dani,1900,1-0\n\
            2026-11-06,Ana,1500,Beto,1700,1-0\n\
            2026-11-12,Eva,1500,Fito,1500,0-1\n";
        let club = club(Preset::Elo, games);
        let week = front_page(Lists::new(&club, TODAY).rated_club(&club, TODAY))
            .week
            .unwrap();
        let whites = week
            .results
            .shown
            .iter()
            .map(|game| game.white.name.as_str());
        assert_eq!(whites.collect::<Vec<_>>(), ["Eva", "Ana"]);
        // With K 32, a gap of 200 expects 0.24 and gives 24. Equals give 16.
        let movers = week
            .movers
            .iter()
            .map(|mover| (mover.player.name.as_str(), mover.gain.0));
        assert_eq!(movers.collect::<Vec<_>>(), [("Ana", 24), ("Fito", 16)]);
        let upset = week.upset.unwrap();
        assert_eq!((upset.winner.name.as_str(), upset.gap.0), ("Ana", 200));
    }
}
