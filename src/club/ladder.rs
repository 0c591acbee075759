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
            rules: LadderRules { first_day, ..rules },
            ladder: Ladder::new(club.members.len(), rules.reach.map(usize::from)),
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
        let mut last_games = vec![None; club.members.len()];
        for &at in &games {
            for player in club.game(at).players.both() {
                last_games[player.index()] = Some(at);
            }
        }
        let is_listed = |player: PlayerIdx| replay.standing(pool, player).is_some();
        let given = club.initial_ratings.iter().zip(&replay.initial_ratings_due);
        let mut newcomers = given
            .filter(|&((_, given), &is_due)| {
                is_due && given.day > first_day && is_listed(given.player)
            })
            .map(|((_, given), _)| given)
            .peekable();
        let leavers: Vec<PlayerIdx> = PlayerIdx::all(&club.members)
            .filter(|&player| !club.member(player).is_ranked(replay.as_of))
            .collect();

        for player in first_order(club, pool, first_day) {
            let has_gone = !club
                .member(player)
                .is_ranked(first_day.month().last_day().min(replay.as_of));
            if !has_gone || last_games[player.index()].is_some() {
                self.ladder.join(player.index());
            }
        }
        self.note(first_day, MoveCause::Began);
        for at in games {
            let day = club.game(at).played;
            while let Some(given) = newcomers.next_if(|given| given.day <= day) {
                self.join(given.player, given.day);
            }
            // A feed says only the month in which someone left, and no day of an erasure.
            let month_end = day.month().last_day().min(replay.as_of);
            for &player in &leavers {
                if last_games[player.index()] < Some(at)
                    && !club.member(player).is_ranked(month_end)
                {
                    self.leave(player, day);
                }
            }
            self.take_game(club, at);
        }
        for given in newcomers {
            self.join(given.player, given.day);
        }
        for player in PlayerIdx::all(&club.members).filter(|&player| is_listed(player)) {
            self.join(player, replay.as_of);
        }
        for player in leavers {
            self.leave(player, replay.as_of);
        }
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
    let before = club.clone().with_games(earlier.copied().collect());
    let replay = Replay::run(&before, first_day);
    let mut rated: Vec<_> = PlayerIdx::all(&club.members)
        .filter_map(|player| Some((Reverse(replay.standing(pool, player)?.shown()), player)))
        .collect();
    rated.order();
    rated.into_iter().map(|(_, player)| player).collect()
}
