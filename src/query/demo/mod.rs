//! A club of invented players for visitors to try: two years of games, a Swiss under way, and a
//! report that waits.

mod season;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::event::pairing::{self, PairingAnswer};
use super::event::{self, BoardView};
use super::requests::GetPairing;
use super::{LoadedSource, RatedClub};
use crate::chess::{ByColor, Clock, Color, Day, Outcome, Score};
use crate::club::fact::{Crest, Event, Identity};
use crate::club::{Id, Ledger, Stamp, gate};
use crate::command::events::{NewEvent, Ruling, Seeding};
use crate::command::{self, Command, NewGame, NewReport, RulesChange, Who};
use crate::form::Params;
use crate::i18n::Message;
use crate::tournament::System;

const CLOCK: Clock = Clock::minutes(15, 10);
const ROUNDS: u16 = 5;
/// Each round that is paired: how many days ago it began, and how many of its results are in.
const PAIRED_ROUNDS: [(i32, usize); 3] = [(14, 10), (7, 10), (0, 4)];
/// The scores of the higher rated players, board after board and over again.
const SCORES: [Score; 7] = [
    Score::Win,
    Score::Win,
    Score::Draw,
    Score::Win,
    Score::Win,
    Score::Loss,
    Score::Win,
];

/// The demo while it is being made. It takes the same commands as any club.
struct Demo {
    source: LoadedSource,
    stamp: Stamp,
}

impl Demo {
    fn rated(&mut self) -> RatedClub<'_> {
        self.source.organiser_view(self.stamp.today).rated
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Message> {
        self.stamp.id = self.stamp.id.nth(0);
        let view = self.source.organiser_view(self.stamp.today);
        let edit = command::check(view.context(self.stamp), &command)?;
        self.source.write(edit, self.stamp).map(drop)
    }

    fn add_identity(&mut self) -> Result<(), Message> {
        let crest = BASE64_STANDARD.encode(include_bytes!("crest.png"));
        self.carry_out(Command::SetIdentity(Identity {
            crest: Crest::try_from(crest).ok(),
            meets: "Jueves, 19:00 · Biblioteca de Río Claro".into(),
            ..Identity::default()
        }))
    }

    /// A visitor's first result is then not refused for want of a clock.
    fn add_usual_clock(&mut self) -> Result<(), Message> {
        let typed = Params::default().with("usual_clock", CLOCK.to_string());
        self.carry_out(Command::SetRules {
            from: None,
            change: RulesChange::Typed(typed),
        })
    }

    fn add_swiss(&mut self) -> Result<(), Message> {
        let id = Id::DEMO.derive("swiss");
        let mut event = Event::new("Abierto del Puente".into(), System::Swiss);
        event.first_day = Some(self.stamp.today.plus_days(-PAIRED_ROUNDS[0].0));
        event.clock = Some(CLOCK);
        event.regulations.rounds = Some(ROUNDS);
        let everyone = (0..season::PLAYERS.len()).map(season::player);
        self.carry_out(Command::StartEvent(Box::new(NewEvent {
            id,
            event,
            players: everyone.map(Who::Member).collect(),
            seeding: Seeding::ClubRating,
        })))?;
        let mut scores = SCORES.into_iter().cycle();
        for ((days_ago, finished), round) in PAIRED_ROUNDS.into_iter().zip(1..) {
            let day = self.stamp.today.plus_days(-days_ago);
            for (board, score) in self.pair(id, round)?[..finished].iter().zip(&mut scores) {
                // The seats are in the order of the ratings.
                let outcome = match board.players.white < board.players.black {
                    true => Outcome::Played(score),
                    false => Outcome::Played(score).reversed(),
                };
                let ruling = Ruling::Score(board.id, outcome, day);
                self.carry_out(Command::RunEvent { event: id, ruling })?;
            }
        }
        Ok(())
    }

    fn pair(&mut self, event: Id, round: u16) -> Result<Vec<BoardView>, Message> {
        let query = GetPairing {
            club: Id::DEMO,
            event,
            round,
        };
        let PairingAnswer::Paired(pairing) = pairing::pairing(self.rated(), &query, &|_| {})?
        else {
            return Err(msg!("pairing-impossible"));
        };
        let ruling = Ruling::PairRound(round, pairing);
        self.carry_out(Command::RunEvent { event, ruling })?;
        Ok(event::event_file(self.rated(), event)?
            .boards_of(round)
            .to_vec())
    }

    fn add_report(&mut self) -> Result<(), Message> {
        let today = self.stamp.today;
        self.carry_out(Command::Report(NewReport {
            game: NewGame {
                id: Id::DEMO.derive("report"),
                played: today.plus_days(-1),
                players: ByColor::new(9, 3).map(season::player).map(Who::Member),
                outcome: Outcome::Played(Score::Win),
                clock: Some(Clock::minutes(25, 10)),
            },
            reporter: Color::White,
            reported: today,
            email: String::new(),
            phone: String::new(),
        }))
    }
}

/// The same on every device on one day, so that two tabs that make it at once agree.
pub fn ledger(today: Day) -> Result<Ledger, Message> {
    let stamp = Stamp::root(today);
    let past = gate::new_club(Id::DEMO, vec![(season::past(today), stamp)])?;
    let mut demo = Demo {
        source: LoadedSource::new(past),
        stamp,
    };
    demo.add_identity()?;
    demo.add_usual_clock()?;
    demo.add_swiss()?;
    demo.add_report()?;
    Ok(demo.source.ledger().clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::query::event::NextStep;
    use crate::query::organiser::agenda::{self, Habit};
    use crate::query::organiser::{self, Keeping};

    #[test]
    fn on_any_day_it_has_a_crest_a_round_to_finish_a_report_and_no_question() {
        // Each day of a week, and the turn of a year.
        for today in (0..9).map(|days| Day::known(2026, 12, 25).plus_days(days)) {
            let mut source = LoadedSource::new(ledger(today).unwrap());
            assert!(source.identity().identity.crest.is_some());
            let view = source.organiser_view(today);
            let status = organiser::status(view, Keeping::default());
            assert_eq!(
                (status.players, status.inbox, status.questions),
                (20, Some(1), 0)
            );
            let agenda = agenda::agenda(view, today);
            assert_eq!((agenda.habit, agenda.boards_tonight), (Habit::Nights, 0));
            let swiss = &agenda.events[0];
            assert_eq!(
                (swiss.step, swiss.results, swiss.boards),
                (NextStep::EnterResults(3), 4, 10)
            );
        }
    }
}
