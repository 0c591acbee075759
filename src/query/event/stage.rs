//! How far an event has come, and what its organiser does next.

use serde::{Deserialize, Serialize};

use crate::chess::Outcome;
use crate::club::event::{Board, QUIET_DAYS, Rounds};
use crate::club::fact::Schedule;
use crate::club::{Action, ClubEvent};
use crate::i18n::Message;
use crate::query::organiser::OrganiserView;
use crate::tournament::match_play::MatchVerdict;
use crate::tournament::{MOST_ROUNDS, System, Tournament};

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum NextStep {
    Pair(u16),
    /// This round has someone with neither a board nor a bye.
    FinishPairing(u16),
    /// This round has games with no result.
    EnterResults(u16),
    Close,
    /// It may have ended, and only the organiser knows.
    SayIfOver,
    /// A Keizer season goes on, night after night, until it is closed. So many of its boards have no
    /// result.
    Night(u32),
}

/// `None` for an event that is closed.
pub fn next_step(event: &ClubEvent, rounds: &Rounds, tournament: &Tournament) -> Option<NextStep> {
    if !event.event.open {
        return None;
    }
    if event.is_keizer() {
        let boards = rounds.boards.iter();
        let open = boards.filter(|board| board.outcome == Outcome::Unfinished);
        return Some(NextStep::Night(open.count() as u32));
    }
    let last = tournament.last_paired_round();
    // A postponed game comes after those of the round in play.
    let current = rounds.boards_of(rounds.current_round(event)).iter();
    let unfinished = current.chain(&rounds.boards).find(|b| b.is_unfinished());
    Some(
        if is_swiss(event, rounds) && last > 0 && !tournament.unpaired_in(last).is_empty() {
            NextStep::FinishPairing(last)
        } else if let Some(board) = unfinished {
            NextStep::EnterResults(board.round)
        } else {
            round_to_pair(event, rounds, tournament).map_or(NextStep::Close, NextStep::Pair)
        },
    )
}

/// Games with no round numbers give nothing to pair from.
fn is_swiss(event: &ClubEvent, rounds: &Rounds) -> bool {
    event.event.system == System::Swiss
        && event.event.schedule == Schedule::Free
        && !event.is_keizer()
        && rounds.boards_of(0).is_empty()
}

/// The round of a Swiss after the last that is paired, if it has one.
pub fn round_to_pair(event: &ClubEvent, rounds: &Rounds, tournament: &Tournament) -> Option<u16> {
    let last = tournament.last_paired_round();
    let most = event.event.regulations.rounds.unwrap_or(MOST_ROUNDS);
    (is_swiss(event, rounds) && last < most).then(|| last + 1)
}

/// Whether an open event may have ended with nobody closing it: it has had no game for long, or it
/// is as a file left it, and the file did not say how many rounds it has.
pub fn may_be_over(view: OrganiserView, event: &ClubEvent, step: NextStep) -> bool {
    let author = view.ledger.latest_author(event.id);
    let is_as_imported = author.is_some_and(|batch| batch.action == Action::Import);
    let is_quiet = event
        .last_played(&view.club.games)
        .is_some_and(|day| view.rated.today.days_since(day) >= QUIET_DAYS);
    matches!(
        step,
        NextStep::Pair(_) | NextStep::FinishPairing(_) | NextStep::Close
    ) && event.event.schedule == Schedule::Free
        && event.event.regulations.rounds.is_none()
        && (is_as_imported || is_quiet)
}

/// What the standings are of.
pub fn standings_title(event: &ClubEvent, rounds: &Rounds, is_over: bool) -> Message {
    let is_finished = |board: &&Board| board.game.is_some() && board.outcome != Outcome::Unfinished;
    let finished = rounds.boards.iter().filter(is_finished);
    let last = finished.map(|board| board.round).max();
    // A Keizer's totals have a round's byes before any of its results.
    let last_bye = rounds.byes.iter().map(|bye| bye.round).max();
    if let Some(round) = last_bye.filter(|_| last_bye > last && event.is_keizer() && !is_over) {
        return msg!("standings-during", round = i32::from(round));
    }
    let Some(last @ 1..) =
        last.filter(|_| matches!(event.event.system, System::League | System::Swiss))
    else {
        return msg!("standings");
    };
    let mut so_far = rounds.boards.iter().filter(|board| board.round <= last);
    let round = i32::from(last);
    if so_far.any(|board| board.outcome == Outcome::Unfinished) {
        msg!("standings-during", round = round)
    } else if is_over {
        msg!("standings-final", round = round)
    } else {
        msg!("standings-after", round = round)
    }
}

/// Only a match has one: who won, or what the match has come to.
pub fn verdict(
    event: &ClubEvent,
    rounds: &Rounds,
    name: impl Fn(usize) -> String,
) -> Option<Message> {
    let Schedule::Match(stages) = &event.event.schedule else {
        return None;
    };
    Some(match rounds.verdict? {
        MatchVerdict::Won(seat) => msg!("match-won", name = name(seat)),
        MatchVerdict::WonByWithdrawal(seat) => {
            let other = name(1 - seat);
            msg!("match-won-withdrawal", name = name(seat), other = other)
        }
        MatchVerdict::Abandoned => msg!("match-abandoned"),
        MatchVerdict::Tied => msg!("match-tied"),
        MatchVerdict::GoesOn(0) => {
            let games = u32::from(stages[0].games);
            let points = f64::from(games + 1) / 2.0;
            msg!("match-needs", points = points, count = games)
        }
        MatchVerdict::GoesOn(stage) if stages[stage].tie_goes_to_black => msg!("match-last-game"),
        MatchVerdict::GoesOn(stage) => msg!("match-stage", count = u32::from(stages[stage].games)),
    })
}
