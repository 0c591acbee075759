//! One of a club's lists as a ladder. It is replayed from the games that count in that list, and
//! goes only by what a feed has too.

use std::cmp::Reverse;

use super::fact::LadderRules;
use super::{Club, Replay};
use crate::chess::{Color, Day, GameIdx, PlayerIdx, Pool, Score};
use crate::sorting::Sorting;
use crate::tournament::ladder::Ladder;

/// Places count from zero.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Move {
    pub day: Day,
    pub cause: MoveCause,
    pub place: usize,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum MoveCause {
    Began,
    Joined,
    Beat(PlayerIdx),
    LostTo(PlayerIdx),
    /// This player beat someone higher up.
    PassedBy(PlayerIdx),
    SomeoneLeft,
}

pub struct ClubLadder {
    /// Its first day is later than the club's own if the ratings have begun again since.
    pub rules: LadderRules,
    pub ladder: Ladder,
    /// Those of the player who was asked about, in order.
    pub moves: Vec<Move>,
    watched: Option<PlayerIdx>,
}

impl ClubLadder {
    /// It is empty before its first day.
    pub fn replay(
        club: &Club,
        replay: &Replay,
        pool: Pool,
        rules: LadderRules,
        watched: Option<PlayerIdx>,
    ) -> ClubLadder {
        let first_day = rules.first_day.max(replay.rated_from);
        let mut climbed = ClubLadder {
            ladder: Ladder::new(club.members.len(), rules.reach.map(usize::from)),
            rules: LadderRules { first_day, ..rules },
            moves: Vec::new(),
            watched,
        };
        if first_day <= replay.as_of {
            climbed.play(club, replay, pool);
        }
        climbed
    }

    fn play(&mut self, club: &Club, replay: &Replay, pool: Pool) {
        let first_day = self.rules.first_day;
        let counts = |&at: &GameIdx| {
            replay.verdicts[at.index()] == Ok(pool) && club.game(at).played >= first_day
        };
        let games: Vec<GameIdx> = GameIdx::all(&club.games).filter(counts).collect();
        let is_listed = |player: PlayerIdx| replay.standing(pool, player).is_some();
        let given = club
            .initial_ratings
            .iter()
            .zip(replay.initial_ratings_due());
        let mut newcomers = given
            .filter(|&((_, given), &is_due)| {
                is_due && given.day > first_day && is_listed(given.player)
            })
            .map(|((_, given), _)| given)
            .peekable();
        let gone = |player: PlayerIdx| Some((club.member(player).gone_on(replay.as_of)?, player));
        // A leaver's place is free for that day's challenges, unless they still play on it.
        let with_first_free_day = |(day, player): (Day, PlayerIdx)| {
            let last_played = replay
                .standing(pool, player)
                .and_then(|own| own.last_played);
            (
                day.plus_days((last_played >= Some(day)).into()),
                day,
                player,
            )
        };
        let leavers = PlayerIdx::all(&club.members).filter_map(gone);
        let mut leavers: Vec<_> = leavers.map(with_first_free_day).collect();
        leavers.order();
        let mut leavers = leavers.into_iter().peekable();
        let is_there =
            |player: PlayerIdx, day: Day| gone(player).is_none_or(|(left, _)| day <= left);

        for player in first_order(club, pool, first_day) {
            if is_there(player, first_day) {
                self.ladder.join(player.index());
            }
        }
        self.note(first_day, MoveCause::Began);
        for at in games {
            let game = club.game(at);
            while let Some(given) = newcomers.next_if(|given| given.day <= game.played) {
                if is_there(given.player, game.played) {
                    self.join(given.player, given.day);
                }
            }
            while let Some((_, day, player)) = leavers.next_if(|&(free, ..)| free <= game.played) {
                self.leave(player, day);
            }
            if game
                .players
                .both()
                .into_iter()
                .all(|player| is_there(player, game.played))
            {
                self.take_game(club, at);
            }
        }
        for (_, day, player) in leavers {
            self.leave(player, day);
        }
        let later = newcomers.map(|given| (given.player, given.day));
        let others = PlayerIdx::all(&club.members).map(|player| (player, replay.as_of));
        for (player, day) in later.chain(others) {
            if is_listed(player) && gone(player).is_none() {
                self.join(player, day);
            }
        }
        self.set_reach_on(replay.as_of);
    }

    fn set_reach_on(&mut self, day: Day) {
        self.ladder.reach = self.rules.reach_on(day).map(usize::from);
    }

    fn take_game(&mut self, club: &Club, at: GameIdx) {
        let game = club.game(at);
        for player in game.players.both() {
            self.join(player, game.played);
        }
        let has_won = |&color: &Color| game.outcome.score(color) == Some(Score::Win);
        let Some(color) = Color::BOTH.into_iter().find(has_won) else {
            return;
        };
        let winner = game.players[color];
        let loser = game.players[color.other()];
        self.set_reach_on(game.played);
        self.ladder.win(winner.index(), loser.index());
        let cause = match self.watched {
            Some(player) if player == winner => MoveCause::Beat(loser),
            Some(player) if player == loser => MoveCause::LostTo(winner),
            _ => MoveCause::PassedBy(winner),
        };
        self.note(game.played, cause);
    }

    fn join(&mut self, player: PlayerIdx, day: Day) {
        self.ladder.join(player.index());
        self.note(day, MoveCause::Joined);
    }

    fn leave(&mut self, player: PlayerIdx, day: Day) {
        self.ladder.leave(player.index());
        self.note(day, MoveCause::SomeoneLeft);
    }

    /// Adds a move if the watched player's place has changed.
    fn note(&mut self, day: Day, cause: MoveCause) {
        let place = self
            .watched
            .and_then(|player| self.ladder.place(player.index()));
        if let Some(place) = place
            && self.moves.last().is_none_or(|last| last.place != place)
        {
            self.moves.push(Move { day, cause, place });
        }
    }
}

/// By the ratings before that day's games, with the unrated last. Equal ratings go by who joined
/// the club first, since a feed can have other names.
fn first_order(club: &Club, pool: Pool, first_day: Day) -> Vec<PlayerIdx> {
    let earlier = club.games.iter().take_while(|game| game.played < first_day);
    let before = club
        .clone()
        .with_games(Vec::from_iter(earlier.copied()).into());
    let replay = Replay::run(&before, first_day);
    let mut rated: Vec<_> = PlayerIdx::all(&club.members)
        .filter_map(|player| Some((Reverse(replay.standing(pool, player)?.shown()), player)))
        .collect();
    rated.order();
    rated.into_iter().map(|(_, player)| player).collect()
}
