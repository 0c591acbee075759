//! Gives a calculation's games to its rating system, as a history of one period.
//!
//! The player is number 0, and each game has an opponent of its own.

use super::RatingCalculation;
use crate::chess::{ByColor, GameIdx, PlayerIdx, Pool, Rating, Score};
use crate::club::start_run;
use crate::i18n::Message;
use crate::rating::{
    Cause, Estimate, Period, PeriodGame, PeriodWorking, Periods, Refusal, Run, RunInput,
    TypedValues,
};

const PLAYER: PlayerIdx = PlayerIdx::new(0);

/// A played game against a rated opponent.
#[derive(Clone, Copy)]
pub struct CalculatedGame {
    pub event: usize,
    pub opponent: TypedValues,
    pub score: Score,
}

/// What some games do to the player.
pub struct Rated {
    pub working: PeriodWorking,
    pub new_rating: Rating,
    pub estimate_before: Option<Estimate>,
    pub estimate_after: Option<Estimate>,
}

/// Those of `games` that the system would not rate, whatever their results.
pub fn refusals(calculation: &RatingCalculation, games: &[CalculatedGame]) -> Vec<Refusal> {
    open(calculation, games).refusals().to_vec()
}

/// `games` are in order of event, and the system refuses none of them.
pub fn rate(calculation: &RatingCalculation, rating: Rating, games: &[CalculatedGame]) -> Rated {
    let &RatingCalculation { pool, date, .. } = calculation;
    let mut run = open(calculation, games);
    // Whatever rating an event began with, its change is added to the one on the last list.
    let listed = TypedValues {
        k: calculation.k(),
        ..calculation.player
    };
    run.assume(pool, PLAYER, &listed);
    let estimate_before = run.estimate(pool, PLAYER, date.month());
    if games.is_empty() {
        let floored = calculation.rules.system().floored(rating, date);
        return Rated {
            working: PeriodWorking::default(),
            new_rating: floored.unwrap_or(rating),
            estimate_before,
            estimate_after: estimate_before,
        };
    }
    let periods: Vec<u32> = (0..run.periods().len() as u32).collect();
    run.close(&periods);
    let mut lines = run.histories().lines.iter();
    let line = lines
        .find(|line| line.player == PLAYER && matches!(line.cause, Cause::Games(_)))
        .expect("a period gives each of its players a line");
    Rated {
        working: run.working(line, &|_| Message::verbatim("")),
        new_rating: line.after.expect("games leave a rated player rated"),
        estimate_before,
        estimate_after: line.estimate(),
    }
}

/// A run in which every period has been opened.
fn open(calculation: &RatingCalculation, games: &[CalculatedGame]) -> Box<dyn Run> {
    let &RatingCalculation {
        pool, date, player, ..
    } = calculation;
    let keeps_events_apart = matches!(
        calculation.rules.system().periods(),
        Periods::MonthlyLists { .. }
    );
    let mut periods = Vec::new();
    let mut start_values = Vec::new();
    let mut numbers = 0..;
    for together in games.chunk_by(|a, b| !keeps_events_apart || a.event == b.event) {
        let event = &calculation.events[together[0].event];
        let mut period = Period::new(pool, event.date.unwrap_or(date), date);
        for (game, number) in together.iter().zip(&mut numbers) {
            period.games.push(PeriodGame {
                number: GameIdx::new(number),
                players: ByColor::new(PLAYER, PlayerIdx::new(number + 1)),
                score: game.score,
                played: period.opens,
                seconds: None,
                unequal_clocks: false,
            });
        }
        periods.push(period);
        start_values.push(TypedValues {
            rating: event.rating.or(player.rating),
            k: event.k.or(calculation.k()),
            ..player
        });
    }

    let input = RunInput {
        pools: &[pool, Pool::Classical],
        junior_until: vec![None; games.len() + 1],
        games: games.len(),
    };
    let mut run = start_run(&calculation.rules.clone().into(), periods, input);
    for (game, opponent) in games.iter().zip(1..) {
        run.assume(pool, PlayerIdx::new(opponent), &game.opponent);
    }
    for (values, period) in start_values.iter().zip(0..) {
        run.assume(pool, PLAYER, values);
        run.open(period);
    }
    run
}
