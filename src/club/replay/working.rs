//! Why a number moved, worked out on request from the start values that the replay kept.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::fide::Side;
use super::{Cause, HistoryLine, Period, Replay, score};
use crate::chess::{Color, Score, whole};
use crate::club::event::Rounds;
use crate::club::{Club, ClubEvent, Method};
use crate::rating::elo;
use crate::rating::fide::{KReason, Working};
use crate::rating::glicko::{self, Estimate};
use crate::rating::house::{self, HouseSteps};
use crate::tournament::Crosstable;

/// One game from one player's side. A field is `None` where the method, or an unrated player, gives it no value.
#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct GameWorking {
    pub rating: Option<i32>,
    pub opponent: Option<i32>,
    /// Whether the gap was counted as 400.
    pub limited: bool,
    pub expected: Option<f64>,
    pub k: Option<u32>,
    pub k_reason: Option<KReason>,
    /// This game's unrounded share of the change.
    pub change: Option<f64>,
}

impl GameWorking {
    pub fn by_table(rating: i32, k: u32, working: Working, score: Score) -> GameWorking {
        GameWorking {
            rating: Some(rating),
            opponent: Some(rating - working.gap),
            limited: working.limited,
            expected: Some(working.expected.value()),
            k: Some(k),
            k_reason: None,
            change: Some((working.surplus(score) * k).value()),
        }
    }

    pub fn by_curve(rating: f64, k: u32, opponent: f64, score: Score) -> GameWorking {
        let (expected, change) = (
            elo::expected(rating, opponent),
            elo::change(k, rating, opponent, score),
        );
        GameWorking {
            k: Some(k),
            ..GameWorking::unrounded(rating, opponent, expected, change)
        }
    }

    pub fn by_glicko(
        rating: f64,
        closing_deviation: f64,
        opponent: Estimate,
        score: Score,
    ) -> GameWorking {
        let expected =
            glicko::expected(rating, opponent.rating, glicko::weight(opponent.deviation));
        GameWorking::unrounded(
            rating,
            opponent.rating,
            expected,
            glicko::contribution(rating, closing_deviation, opponent, score),
        )
    }

    fn unrounded(rating: f64, opponent: f64, expected: f64, change: f64) -> GameWorking {
        let (rating, opponent) = (Some(whole(rating)), Some(whole(opponent)));
        GameWorking {
            rating,
            opponent,
            expected: Some(expected),
            change: Some(change),
            ..GameWorking::default()
        }
    }
}

/// What went into one history line.
#[derive(Clone, Debug, Default)]
pub struct PeriodWorking {
    /// Each of the player's games, by index into the club's.
    pub games: Vec<(u32, GameWorking)>,
    /// Under house rules: the event, if any, and the steps. A levelling's rival is an index into the club's members.
    pub event: Option<u32>,
    pub house: Option<HouseSteps>,
}

impl Replay {
    /// With the ratings that the start numbers were given by or, failing that, those of each player's first game.
    pub fn crosstable(&self, club: &Club, event: &ClubEvent, rounds: &Rounds) -> Crosstable {
        let mut ratings = vec![None; rounds.field.len()];
        for (board, at) in rounds
            .boards
            .iter()
            .rev()
            .filter_map(|board| Some((board, board.game?)))
        {
            for color in Color::BOTH {
                let seat = self.seats[at as usize][color];
                ratings[board.players[color]] = (seat.rating > 0.0)
                    .then(|| whole(seat.rating))
                    .or(ratings[board.players[color]]);
            }
        }
        let stated: FxHashMap<u32, i32> = event
            .event
            .entrants
            .iter()
            .filter_map(|entrant| club.find(entrant.player).zip(entrant.rating))
            .collect();
        rounds.crosstable(
            event,
            rounds
                .field
                .iter()
                .zip(ratings)
                .map(|(player, first)| stated.get(player).copied().or(first))
                .collect(),
        )
    }

    pub fn working(&self, club: &Club, line: &HistoryLine) -> PeriodWorking {
        let Cause::Games(at) = line.cause else {
            return PeriodWorking::default();
        };
        let fide = matches!(club.rules.first.method, Method::Fide(_));
        let on_line = |&(period, index): &(&Period, u32)| {
            index == at || (fide && (period.pool, period.closes) == (line.pool, line.day))
        };
        let mut working = PeriodWorking::default();
        for (period, index) in self.periods.iter().zip(0..).filter(on_line) {
            let side = |&game: &u32| {
                let color = club
                    .game(game)
                    .players
                    .color_of(line.player)
                    .filter(|_| self.verdicts[game as usize].is_ok())?;
                Some(Side {
                    player: line.player,
                    period: index,
                    game,
                    color,
                })
            };
            let sides: Vec<Side> = period.games.iter().filter_map(side).collect();
            working.games.extend(
                sides
                    .iter()
                    .map(|side| side.game)
                    .zip(self.game_workings(club, period, line, &sides)),
            );
            if let Method::House(rules) = &club.rules.on(period.opens).method {
                let all = self.house_steps(club, period, rules);
                working.event = period.event;
                working.house =
                    all.iter()
                        .find(|(player, _)| *player == line.player)
                        .map(|&(_, mut steps)| {
                            if let Some(levelling) = &mut steps.levelling {
                                levelling.rival = all[levelling.rival].0 as usize;
                            }
                            steps
                        });
            }
        }
        working.games.sort_by_key(|(game, _)| *game);
        working
    }

    fn game_workings(
        &self,
        club: &Club,
        period: &Period,
        line: &HistoryLine,
        sides: &[Side],
    ) -> Vec<GameWorking> {
        if sides.is_empty() {
            return Vec::new();
        }
        let mut by_fide = self.fide_workings(period.opens, period.pool, sides);
        let one = |&side: &Side| {
            let seats = self.seats[side.game as usize];
            let (own, other) = (seats[side.color], seats[side.color.other()]);
            let (score, rating, k) = (
                score(club.game(side.game), side.color),
                whole(own.rating),
                own.k.unwrap_or(0).into(),
            );
            match club.rules.first.method {
                Method::Fide(_) => match (own.k, other.rated.then(|| by_fide.next()).flatten()) {
                    (Some(_), Some((_, working))) => GameWorking {
                        k_reason: own.k_reason,
                        ..GameWorking::by_table(rating, k, working, score)
                    },
                    _ => GameWorking {
                        rating: own.k.map(|_| rating),
                        opponent: self.opponent_rating(side),
                        ..GameWorking::default()
                    },
                },
                Method::House(_) => GameWorking::by_table(
                    rating,
                    k,
                    house::working(rating, whole(other.rating)),
                    score,
                ),
                Method::Elo(_) => GameWorking::by_curve(own.rating, k, other.rating, score),
                Method::Glicko(_) | Method::Glicko2(_) => {
                    let opponent = Estimate {
                        rating: other.rating,
                        deviation: other.deviation,
                    };
                    GameWorking::by_glicko(own.rating, line.estimate.deviation, opponent, score)
                }
            }
        };
        sides.iter().map(one).collect()
    }
}
