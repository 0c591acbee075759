//! Performance, and whether it is of a norm's level.

use super::fields::{Faults, Form};
use super::first::tally;
use super::rows::{self, CalculatedGame, TypedResult};
use crate::chess::{Points, Score};
use crate::format::link::Params;
use crate::i18n::Message;
use crate::rating::fide::{Norm, NormGame, NormLevel, Tally};

#[derive(Clone, PartialEq, Debug)]
pub struct Performance {
    /// Against rated opponents.
    pub tally: Tally,
    /// Over all the games, those still to play included, which score nothing yet.
    pub games: u32,
    pub points: Points,
    pub open: u32,
    pub levels: Vec<(Norm, NormLevel)>,
    /// What was done with forfeits and unrated opponents.
    pub notes: Vec<Message>,
}

/// What the games still to play must give for a level.
pub enum StillNeeded {
    Points(Points),
    OutOfReach,
}

impl Performance {
    /// `None` when no game is open, or the score is already enough, or no score would be.
    pub fn still_needed(&self, level: NormLevel) -> Option<StillNeeded> {
        let needed = level
            .points_needed
            .filter(|&needed| !level.met && self.open > 0 && needed > self.points)?;
        let halves = needed.halves() - self.points.halves();
        Some(if halves > 2 * self.open {
            StillNeeded::OutOfReach
        } else {
            StillNeeded::Points(Points::from_halves(halves))
        })
    }

    pub fn read(params: &Params) -> (Performance, Faults) {
        let mut form = Form::new(params);
        let rows: Vec<Option<CalculatedGame>> = (0..rows::event_count(params))
            .flat_map(|event| form.games(event, false))
            .collect();
        let typed = || rows.iter().flatten();
        let is_forfeit = |game: &&CalculatedGame| matches!(game.entry, TypedResult::Forfeit(_));
        let games: Vec<NormGame> = typed()
            .filter(|game| !is_forfeit(game))
            .map(|game| NormGame {
                opponent: game.opponent,
                score: game.entry.played(),
            })
            .collect();
        let has_free_win = typed().any(|game| game.entry == TypedResult::Forfeit(Score::Win));
        let level = |norm: Norm| Some((norm, norm.best_level(&games, has_free_win)?));
        let (forfeits, unrated) = (
            typed().filter(is_forfeit).count(),
            games.iter().filter(|game| game.opponent.is_none()).count(),
        );
        let notes = [
            (forfeits > 0).then(|| msg!("norm-forfeits", count = forfeits)),
            (Norm::games_needed(games.len(), has_free_win) < Norm::GAMES)
                .then(|| msg!("norm-eight-games")),
            (unrated > 0).then(|| msg!("norm-unrated", count = unrated)),
        ];
        let performance = Performance {
            tally: tally(&rows),
            games: games.len() as u32,
            points: games
                .iter()
                .filter_map(|game| game.score)
                .map(Score::points)
                .sum(),
            open: games.iter().filter(|game| game.score.is_none()).count() as u32,
            levels: Norm::TITLES.into_iter().filter_map(level).collect(),
            notes: notes.into_iter().flatten().collect(),
        };
        (performance, form.faults)
    }
}
