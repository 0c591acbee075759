//! A cup's ties, as its bracket shows them.

use serde::{Deserialize, Serialize};

use crate::chess::Points;
use crate::club::ClubEvent;
use crate::club::event::Rounds;
use crate::club::fact::Schedule;
use crate::i18n::Message;
use crate::tournament::cup::{Line, Tie};
use crate::tournament::match_play::{MatchStage, MatchVerdict};
use crate::tournament::{Encounter, Tournament};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct TieView {
    pub round: u16,
    pub is_for_third_place: bool,
    pub lines: [LineView; 2],
    /// How it was decided, if the points do not show that.
    pub note: Option<Message>,
    /// The boards whose games are not like the rest of their round's, each with how.
    pub board_notes: Vec<(u16, Message)>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct LineView {
    pub line: Line,
    /// `None` until one of the tie's games has a result.
    pub points: Option<Points>,
    pub has_won: bool,
}

pub(super) fn ties(event: &ClubEvent, rounds: &Rounds, tournament: &Tournament) -> Vec<TieView> {
    let (Schedule::Cup(cup), Some(bracket)) = (&event.event.schedule, &rounds.bracket) else {
        return Vec::new();
    };
    let view = |tie: &Tie| {
        let lines = tie.lines.map(|line| LineView {
            line,
            points: points_in(tournament, line, tie.round),
            has_won: tie.verdict.is_some() && tie.winner == line,
        });
        let note = match tie.verdict {
            Some(MatchVerdict::WonByWithdrawal(_)) => Some(msg!("cup-withdrawal")),
            Some(MatchVerdict::Tied) => Some(msg!("cup-by-seed")),
            Some(MatchVerdict::Won(_)) if lines[0].points == lines[1].points => {
                Some(msg!("cup-by-black"))
            }
            _ => None,
        };
        TieView {
            round: tie.round,
            is_for_third_place: tie.is_for_third_place,
            lines,
            note,
            board_notes: board_notes(tie, &cup.stages),
        }
    };
    bracket.ties.iter().map(view).collect()
}

fn points_in(tournament: &Tournament, line: Line, round: u16) -> Option<Points> {
    let Line::Player(seat) = line else {
        return None;
    };
    let lines = tournament.cards[seat].lines.iter();
    let games = lines
        .filter(|line| line.round == round)
        .map(|line| line.encounter);
    let scored = games.filter_map(|game: Encounter| tournament.points_for(game));
    scored.reduce(|sum, points| sum + points)
}

fn board_notes(tie: &Tie, stages: &[MatchStage]) -> Vec<(u16, Message)> {
    let mut notes = Vec::new();
    for game in &tie.games {
        if tie.is_for_third_place {
            notes.push((game.board, msg!("cup-third-place")));
        }
        if stages[game.stage].tie_goes_to_black {
            notes.push((game.board, msg!("cup-last-game")));
        } else if game.stage > 0 {
            notes.push((game.board, msg!("cup-tie-break")));
        }
    }
    notes
}

/// Who has won the final.
pub(super) fn verdict(rounds: &Rounds, name: impl Fn(usize) -> String) -> Option<Message> {
    let ties = &rounds.bracket.as_ref()?.ties;
    match ties.iter().rfind(|tie| !tie.is_for_third_place)?.winner {
        Line::Player(seat) => Some(msg!("cup-won", name = name(seat))),
        Line::Awaited | Line::Nobody => None,
    }
}
