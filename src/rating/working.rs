//! Why a number moved, as data that pages translate.

use serde::{Deserialize, Serialize};

use super::{HistoryLine, Side};
use crate::chess::{EventIdx, GameIdx, PlayerIdx, Rating};
use crate::i18n::Message;

/// The games behind one line of a history.
pub struct LineGames<'a> {
    pub line: &'a HistoryLine,
    /// The player's side of each, by period and then in order of play. There is at least one.
    pub sides: Vec<Side<'a>>,
    /// Gives the name of any player.
    pub name: &'a dyn Fn(PlayerIdx) -> Message,
}

/// One game from one player's side.
/// A field is `None` where the system, or an unrated player, gives it no value.
#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct GameWorking {
    /// The number of the game.
    pub game: GameIdx,
    pub rating: Option<Rating>,
    pub opponent: Option<Rating>,
    /// Whether the gap was counted as 400.
    pub limited: bool,
    pub expected: Option<f64>,
    pub k: Option<u32>,
    /// This game's unrounded share of the change.
    pub change: Option<f64>,
}

impl GameWorking {
    /// A game between two rated players, from their unrounded ratings.
    pub fn new(side: Side, rating: f64, opponent: f64, expected: f64, change: f64) -> GameWorking {
        GameWorking {
            game: side.game.number,
            rating: Some(Rating::nearest(rating)),
            opponent: Some(Rating::nearest(opponent)),
            limited: false,
            expected: Some(expected),
            k: None,
            change: Some(change),
        }
    }
}

/// What went into one line of a history.
#[derive(Clone, Debug, Default)]
pub struct PeriodWorking {
    pub games: Vec<GameWorking>,
    /// What the games give together, unrounded.
    pub change: f64,
    /// The event that the line is named after.
    pub event: Option<EventIdx>,
    pub steps: Option<Steps>,
    /// Sentences that say which of the system's rules applied.
    pub why: Vec<Message>,
}

/// A player's way to their new rating, under a system that rates in several steps.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Steps {
    pub start: Rating,
    /// The same steps for every player, whether or not they apply.
    pub each: Vec<WorkingStep>,
    pub new_rating: Rating,
    /// A sentence to go under a table of everyone's steps.
    pub footnote: Option<Message>,
}

impl Steps {
    /// The step that the organiser may untick, and the rating that it starts from.
    pub fn optional(&self) -> Option<(&WorkingStep, Rating)> {
        let at = self.each.iter().position(|step| step.is_ticked.is_some())?;
        let before = self.each[..at].iter().rev().find_map(|step| step.rating);
        Some((&self.each[at], before.unwrap_or(self.start)))
    }

    /// `None` when no step that the organiser may untick applies to the player.
    pub fn optional_is_taken(&self) -> Option<bool> {
        self.optional()?.0.is_ticked
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct WorkingStep {
    pub name: Message,
    /// `None` when the step does not apply to the player.
    pub rating: Option<Rating>,
    pub note: Option<Message>,
    /// For a step that the organiser may untick, whether it is taken.
    pub is_ticked: Option<bool>,
}
