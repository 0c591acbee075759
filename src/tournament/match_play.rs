//! A match: its games, and the further stages that a tie goes to.

use serde::{Deserialize, Serialize};

use crate::chess::{ByColor, Clock, Color, Outcome, Score};

/// One game of a match. Players are 0 and 1.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub players: ByColor<usize>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Stage"))]
pub struct MatchStage {
    pub games: u16,
    /// How many times those games are played while the match stays level.
    pub sets: u16,
    pub clock: Option<Clock>,
    /// Whether a tie gives the match to whoever had Black last.
    pub tie_goes_to_black: bool,
}

impl MatchStage {
    pub fn plain(games: u16, sets: u16, clock: Option<Clock>) -> MatchStage {
        MatchStage {
            games,
            sets,
            clock,
            tie_goes_to_black: false,
        }
    }

    pub fn usual_tie_breaks() -> [MatchStage; 3] {
        let stage = |games, sets, minutes, increment| {
            MatchStage::plain(games, sets, Some(Clock::minutes(minutes, increment)))
        };
        [
            stage(4, 1, 25, 10),
            stage(2, 5, 5, 3),
            MatchStage {
                tie_goes_to_black: true,
                ..stage(1, 1, 5, 0)
            },
        ]
    }
}

/// Players are 0 and 1.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum MatchVerdict {
    Won(usize),
    Tied,
    /// The match goes on, and its next game belongs to this stage.
    GoesOn(usize),
    /// The other player withdrew before it was decided.
    WonByWithdrawal(usize),
    /// Both withdrew before it was decided.
    Abandoned,
}

impl MatchVerdict {
    /// A withdrawal ends a match that would go on. `withdrawn` is by player.
    pub fn given(self, withdrawn: [bool; 2]) -> MatchVerdict {
        match (self, withdrawn) {
            (MatchVerdict::GoesOn(_), [true, true]) => MatchVerdict::Abandoned,
            (MatchVerdict::GoesOn(_), [false, true]) => MatchVerdict::WonByWithdrawal(0),
            (MatchVerdict::GoesOn(_), [true, false]) => MatchVerdict::WonByWithdrawal(1),
            _ => self,
        }
    }

    pub fn winner(self) -> Option<usize> {
        match self {
            MatchVerdict::Won(winner) | MatchVerdict::WonByWithdrawal(winner) => Some(winner),
            MatchVerdict::Tied | MatchVerdict::GoesOn(_) | MatchVerdict::Abandoned => None,
        }
    }
}

/// `games` are the finished games, in order. A set is decided on passing half.
pub fn verdict(stages: &[MatchStage], games: &[Pairing]) -> MatchVerdict {
    let mut games = games.iter();
    for (at, stage) in stages
        .iter()
        .enumerate()
        .flat_map(|(at, stage)| (0..stage.sets).map(move |_| (at, stage)))
    {
        let mut lead = 0;
        let mut black = 0;
        for left in (0..i32::from(stage.games)).rev() {
            let Some(game) = games.next() else {
                return MatchVerdict::GoesOn(at);
            };
            // A double forfeit has no score, and gives nothing to either player.
            let halves = |player| {
                game.players
                    .color_of(player)
                    .and_then(|color| game.outcome.score(color))
                    .unwrap_or(Score::Loss)
                    .points()
                    .halves() as i32
            };
            (lead, black) = (lead + halves(0) - halves(1), game.players[Color::Black]);
            if lead.abs() > 2 * left {
                return MatchVerdict::Won(usize::from(lead < 0));
            }
        }
        if stage.tie_goes_to_black {
            return MatchVerdict::Won(black);
        }
    }
    MatchVerdict::Tied
}

#[cfg(test)]
mod tests {
    use super::MatchVerdict::{GoesOn, Won};
    use super::*;

    /// The first player's results in a match of twelve games.
    fn after(results: &str) -> MatchVerdict {
        let game = |(at, result): (usize, char)| {
            let outcome = Outcome::Played(Score::BEST_FIRST["1=0".find(result).unwrap()]);
            Pairing {
                players: ByColor::new(at % 2, 1 - at % 2),
                outcome: if at % 2 == 0 {
                    outcome
                } else {
                    outcome.reversed()
                },
            }
        };
        let stages = [
            &[MatchStage::plain(12, 1, None)][..],
            &MatchStage::usual_tie_breaks(),
        ]
        .concat();
        verdict(
            &stages,
            &results.chars().enumerate().map(game).collect::<Vec<_>>(),
        )
    }

    #[test]
    fn six_and_a_half_of_twelve_decide() {
        let verdicts = ["111111", "111111=", "==========00"].map(after);
        assert_eq!(verdicts, [GoesOn(0), Won(0), Won(1)]);
    }

    #[test]
    fn a_tie_goes_through_rapid_and_blitz_to_a_game_that_black_need_only_draw() {
        for (level_games, then, expected) in [
            (12, "", GoesOn(1)),
            (12, "11", GoesOn(1)),
            (12, "11=", Won(0)),
            (16, "10", GoesOn(2)),
            (16, "10=0", Won(1)),
            (26, "", GoesOn(3)),
            (26, "=", Won(1)),
            (26, "1", Won(0)),
        ] {
            assert_eq!(after(&("=".repeat(level_games) + then)), expected);
        }
    }
}
