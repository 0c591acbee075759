//! A reported game's state, which follows from its steps and the date.

use serde::{Deserialize, Serialize};

use super::fact::{Game, Reply, Report};
use super::{Club, Id, Ledger};
use crate::chess::{Day, Score};
use crate::sorting::Sorting;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum State {
    /// The opponent has not been told yet.
    Received,
    /// The opponent may answer up to and including this day.
    Notified(Day),
    Accepted,
    AcceptedBySilence,
    WaitingForClub(Hold),
    Disputed,
    Confirmed,
    Rejected,
}

/// Why silence does not accept.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Hold {
    Undelivered,
    NoTerms,
    /// Our reading: someone who may not accept a game does not accept it by silence either.
    Barred,
}

impl State {
    pub fn is_decided(self) -> bool {
        matches!(self, State::Confirmed | State::Rejected)
    }

    /// The club reviews every game, but not before the opponent has had their say.
    pub fn can_be_confirmed(self) -> bool {
        matches!(
            self,
            State::Accepted | State::AcceptedBySilence | State::WaitingForClub(_) | State::Disputed
        )
    }

    pub fn can_be_answered(self) -> bool {
        matches!(
            self,
            State::Notified(_) | State::WaitingForClub(_) | State::AcceptedBySilence
        )
    }
}

/// Whose account of a confirmed report the club's game follows.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Version {
    Reporters,
    Opponents,
    /// The organiser has corrected the game since.
    Corrected,
}

impl Club {
    /// One volunteer can confirm a report while another rejects it or takes it back. The game
    /// follows the decision that stands.
    pub(super) fn void_unconfirmed(&mut self, ledger: &Ledger) {
        let unconfirmed = self
            .reports
            .iter()
            .filter(|(_, report)| !report.is_upheld());
        let mut games: Vec<Id> = unconfirmed
            .map(|&(id, _)| id)
            .chain(ledger.withdrawn())
            .map(Report::game_record)
            .collect();
        games.order();
        for game in self
            .games_mut()
            .iter_mut()
            .filter(|game| games.binary_search(&game.id).is_ok())
        {
            game.game.void = true;
        }
    }
}

impl Report {
    pub fn opponent(&self) -> Id {
        self.game.players[self.reporter.other()]
    }

    /// The record of the game that confirming enters.
    pub fn game_record(report: Id) -> Id {
        report.derive("game")
    }

    /// The last day on which the opponent's answer is in time.
    pub fn last_day(&self, club: &Club) -> Option<Day> {
        let notified = self.notified?;
        Some(notified.plus_days(club.rules.on(notified).report_rules().answer_days as i32))
    }

    /// Whether two volunteers took the same steps, though on their own days and with their own notices.
    pub fn agrees_with(&self, other: &Report) -> bool {
        let with_our_days = Report {
            reported: self.reported,
            notified: self.notified,
            token: self.token,
            ..*other
        };
        with_our_days == *self && self.notified.is_some() == other.notified.is_some()
    }

    /// An acceptance that was handed over shows nothing of the reporter, who may never have
    /// reported it. That matters unless the one who accepts has lost.
    pub fn may_favour_its_sender(&self) -> bool {
        let has_lost = self.game.outcome.score(self.reporter.other()) == Some(Score::Loss);
        self.handed_over && matches!(self.answer, Some((_, Reply::Accept))) && !has_lost
    }

    pub fn is_upheld(&self) -> bool {
        self.decision.is_some_and(|decision| decision.upheld)
    }

    pub fn opponents_version(&self) -> Option<Game> {
        if let Some((_, Reply::Dispute(version))) = self.answer {
            version
        } else {
            None
        }
    }

    /// `game` is the record that confirming the report entered.
    pub fn version_of(&self, game: &Game) -> Version {
        let agrees = |account: Game| {
            Game {
                occurrence: game.occurrence,
                ..account
            } == *game
        };
        match () {
            _ if agrees(self.game) => Version::Reporters,
            _ if self.opponents_version().is_some_and(agrees) => Version::Opponents,
            _ => Version::Corrected,
        }
    }

    pub fn state(&self, club: &Club, day: Day) -> State {
        let opponent = club.member_with(self.opponent());
        match (self.decision, self.answer, self.last_day(club)) {
            _ if self.reopened => State::Disputed,
            (Some(decision), ..) if decision.upheld => State::Confirmed,
            (Some(_), ..) => State::Rejected,
            (_, Some((_, Reply::Accept)), _) => State::Accepted,
            (_, Some((_, Reply::Dispute(_))), _) => State::Disputed,
            _ if self.undelivered => State::WaitingForClub(Hold::Undelivered),
            (.., None) => State::Received,
            (.., Some(last)) if day <= last => State::Notified(last),
            (.., Some(last))
                if opponent
                    .and_then(|member| member.player.terms.as_ref())
                    .is_none_or(|terms| terms.accepted > last) =>
            {
                State::WaitingForClub(Hold::NoTerms)
            }
            (.., Some(last)) if opponent.is_some_and(|member| member.conduct.is_barred(last)) => {
                State::WaitingForClub(Hold::Barred)
            }
            _ => State::AcceptedBySilence,
        }
    }
}
