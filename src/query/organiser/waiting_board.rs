//! The board, still with no result, that a game which is being entered may be.

use serde::{Deserialize, Serialize};

use crate::chess::{Day, Outcome, Score};
use crate::club::event::Rounds;
use crate::club::fact::Game;
use crate::club::identity::{Evidence, Verdict, games};
use crate::club::night::{NightKey, Nights};
use crate::club::{Club, Id, Ledger};
use crate::command::events::Ruling;
use crate::command::{Command, NewGame, NightRuling};
use crate::query::Named;
use crate::query::requests::FindBoard;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct WaitingBoard {
    pub paired_in: PairedIn,
    pub board: Id,
    /// Whether the board gives the two the other colours.
    pub is_reversed: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum PairedIn {
    Round {
        event: Named,
        round: u16,
    },
    /// The club night that began on this day.
    Night(Day),
}

impl WaitingBoard {
    /// Gives the board the result of this game.
    pub fn scoring(&self, game: &NewGame) -> Command {
        let outcome = if self.is_reversed {
            game.outcome.reversed()
        } else {
            game.outcome
        };
        match &self.paired_in {
            PairedIn::Round { event, .. } => Command::RunEvent {
                event: event.id,
                ruling: Ruling::Score(self.board, outcome, game.played),
            },
            &PairedIn::Night(day) => Command::RunNight {
                night: NightKey::Plain(day),
                ruling: NightRuling::Score(self.board, outcome),
            },
        }
    }
}

/// A board with the same colours comes first, and then an event's before a night's. A game at
/// another kind of clock is not the board's.
pub fn find_board(ledger: &Ledger, club: &Club, query: &FindBoard) -> Option<WaitingBoard> {
    let members = query.players.map(|id| club.find(id)).transpose()?;
    // The result is not typed yet, and any will do.
    let any_result = Outcome::Played(Score::Draw);
    let typed = Game::new(query.played, members, any_result, query.clock);
    let may_be_it = |players, outcome, clock| {
        let verdict = games::compare(&Game::new(query.played, players, outcome, clock), &typed);
        matches!(
            verdict,
            Verdict::Same(Evidence::ResultOfPairing) | Verdict::Maybe(Evidence::ResultOfPairing)
        )
    };
    let mut found = Vec::new();
    for event in club.events.iter().filter(|event| event.event.open) {
        if event.event.first_day > Some(query.played) {
            continue;
        }
        let rounds = Rounds::of(club, event, Day::LAST);
        for board in &rounds.boards {
            let players = board.players.map(|seat| rounds.field[seat]);
            if may_be_it(players, board.outcome, board.clock) {
                let event = Named::of_event(event);
                let round = board.round;
                found.push(WaitingBoard {
                    paired_in: PairedIn::Round { event, round },
                    board: board.id,
                    is_reversed: players != members,
                });
            }
        }
    }
    let nights = Nights::plain(ledger, club);
    for board in nights.boards().rev() {
        if board.played <= query.played
            && may_be_it(board.players, board.outcome, board.clock)
            && let NightKey::Plain(day) = nights.key_of(board)
        {
            found.push(WaitingBoard {
                paired_in: PairedIn::Night(day),
                board: board.id,
                is_reversed: board.players != members,
            });
        }
    }
    found.into_iter().min_by_key(|board| board.is_reversed)
}
