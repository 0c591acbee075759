//! Performance, and whether it is of a norm's level.

use super::first::tally;
use super::rows::{self, CalculatedGame, TypedResult};
use crate::chess::{Points, Score};
use crate::form::{Faults, Form, Params};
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
    pub levels: Vec<TitleLevel>,
    /// What was done with forfeits and unrated opponents.
    pub notes: Vec<Message>,
}

/// How the games stand for one title.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct TitleLevel {
    pub norm: Norm,
    pub level: NormLevel,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verdict {
    Met,
    /// Winning the games still to play would meet it.
    InReach,
    TooFewGames,
    NotMet,
}

/// What the games still to play must give for a level.
#[derive(PartialEq, Debug)]
pub enum StillNeeded {
    Points(Points),
    /// All the games together cannot meet it, but a part that the rules allow can.
    GamesLeftOut,
    OutOfReach,
}

impl TitleLevel {
    fn of(norm: Norm, games: &[NormGame], has_free_win: bool) -> Option<TitleLevel> {
        let level = norm.best_level(games, has_free_win)?;
        let mut at_best = games.to_vec();
        for game in &mut at_best {
            game.score.get_or_insert(Score::Win);
        }
        let verdict = if level.met {
            Verdict::Met
        } else if level.games_missing > 0 {
            Verdict::TooFewGames
        } else if norm.best_level(&at_best, has_free_win)?.met {
            Verdict::InReach
        } else {
            Verdict::NotMet
        };
        Some(TitleLevel {
            norm,
            level,
            verdict,
        })
    }
}

impl Performance {
    /// `None` when no game is open, or the score is already enough, or no score would be.
    pub fn still_needed(&self, title: TitleLevel) -> Option<StillNeeded> {
        if title.verdict == Verdict::Met || self.open == 0 {
            return None;
        }
        let needed = title.level.points_needed;
        match needed.map(|needed| needed.halves().saturating_sub(self.points.halves())) {
            Some(0) => None,
            Some(halves) if halves <= 2 * self.open => {
                Some(StillNeeded::Points(Points::from_halves(halves)))
            }
            _ if title.verdict == Verdict::InReach => Some(StillNeeded::GamesLeftOut),
            Some(_) => Some(StillNeeded::OutOfReach),
            None => None,
        }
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
        let level = |norm: Norm| TitleLevel::of(norm, &games, has_free_win);
        let forfeits = typed().filter(is_forfeit).count();
        let unrated = games.iter().filter(|game| game.opponent.is_none()).count();
        let notes = [
            (forfeits > 0).then(|| msg!("norm-forfeits", count = forfeits)),
            (Norm::games_needed(games.len(), has_free_win) < Norm::GAMES)
                .then(|| msg!("norm-eight-games")),
            (unrated > 0).then(|| msg!("norm-unrated", count = unrated)),
        ];
        let scores = games.iter().filter_map(|game| game.score);
        let performance = Performance {
            tally: tally(&rows),
            games: games.len() as u32,
            points: scores.map(Score::points).sum(),
            open: games.iter().filter(|game| game.score.is_none()).count() as u32,
            levels: Norm::TITLES.into_iter().filter_map(level).collect(),
            notes: notes.into_iter().flatten().collect(),
        };
        (performance, form.faults)
    }
}
