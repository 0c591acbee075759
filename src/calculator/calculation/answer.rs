//! A calculation's answer: what each row gives, the totals, and what the open games could give.

use super::RatingCalculation;
use super::rate::{self, CalculatedGame};
use crate::calculator::outlook::{EventSoFar, Outlook};
use crate::calculator::rows::TypedResult;
use crate::chess::{Rating, Score};
use crate::club::LeftOut;
use crate::i18n::{Label, Message};
use crate::rating::category::{self, CategoryName};
use crate::rating::fide::Tally;
use crate::rating::{Calculated, GameWorking, RangeChange, TypedValues};

/// What one row shows.
#[derive(Clone, PartialEq, Debug)]
pub enum CalculationLine {
    Empty,
    LeftOut(Message),
    Counted(GameWorking),
    /// What a win, a draw and a loss would give.
    Open([EventSoFar; 3]),
}

#[derive(Clone, PartialEq, Debug)]
pub struct CalculationResult {
    /// The working of each game, indexed by event and then by row.
    pub lines: Vec<Vec<CalculationLine>>,
    pub tally: Tally,
    pub expected: f64,
    pub change: f64,
    pub new_rating: Rating,
    pub ranges: Option<RangeChange>,
    pub category: Option<CategoryName>,
    pub notes: Vec<Message>,
    pub outlook: Outlook,
}

/// A row whose game counts, or will once it has a result.
#[derive(Clone, Copy)]
struct CountingRow {
    event: usize,
    row: usize,
    opponent: TypedValues,
    score: Option<Score>,
}

impl CountingRow {
    fn with(self, score: Score) -> CalculatedGame {
        CalculatedGame {
            event: self.event,
            opponent: self.opponent,
            score,
        }
    }
}

impl RatingCalculation {
    /// `None` while the player's own rating is missing.
    pub fn answer(&self) -> Option<CalculationResult> {
        let rating = self.player.rating?;
        let (rows, mut answer) = decided_games(self, rating);
        let open: Vec<&CountingRow> = rows.iter().filter(|row| row.score.is_none()).collect();
        answer.outlook = Outlook::new(open.len(), |scores| {
            let rated = rate::rate(self, rating, &games(&rows, scores));
            EventSoFar {
                rating: Some(rated.new_rating),
                change: rated.working.change,
            }
        });
        for (row, &three_ways) in open.into_iter().zip(&answer.outlook.each) {
            answer.lines[row.event][row.row] = CalculationLine::Open(three_ways);
        }
        Some(answer)
    }

    pub fn answer_without_outlook(&self) -> Option<CalculationResult> {
        Some(decided_games(self, self.player.rating?).1)
    }
}

/// The games that have a result, once the open rows are given those in `open`.
fn games(rows: &[CountingRow], open: &[Option<Score>]) -> Vec<CalculatedGame> {
    let mut open = open.iter().copied();
    rows.iter()
        .filter_map(|row| Some(row.with(row.score.or_else(|| open.next()?)?)))
        .collect()
}

/// The rows that count, and a line for every row, in which those that do not count say why.
fn sort_rows(calculation: &RatingCalculation) -> (Vec<CountingRow>, Vec<Vec<CalculationLine>>) {
    let mut rows = Vec::new();
    let mut lines = Vec::new();
    for (event, typed) in calculation.events.iter().enumerate() {
        lines.push(vec![CalculationLine::Empty; typed.games.len()]);
        for (row, game) in typed.games.iter().enumerate() {
            let Some(game) = game else { continue };
            let rating = game.opponent.or(calculation.rules.system().start_rating());
            if matches!(game.entry, TypedResult::Forfeit(_)) {
                lines[event][row] = CalculationLine::LeftOut(LeftOut::Forfeit.label());
            } else if rating.is_none() {
                lines[event][row] = CalculationLine::LeftOut(msg!("calc-unrated"));
            } else {
                let opponent = TypedValues {
                    rating,
                    deviation: game.deviation,
                    ..TypedValues::default()
                };
                rows.push(CountingRow {
                    event,
                    row,
                    opponent,
                    score: game.entry.played(),
                });
            }
        }
    }
    let all_drawn: Vec<CalculatedGame> = rows.iter().map(|row| row.with(Score::Draw)).collect();
    for refusal in rate::refusals(calculation, &all_drawn).into_iter().rev() {
        let refused = rows.remove(refusal.game.index());
        lines[refused.event][refused.row] =
            CalculationLine::LeftOut(LeftOut::from(refusal.reason).label());
    }
    (rows, lines)
}

/// The rows that count, and the answer for those of them that have a result.
fn decided_games(
    calculation: &RatingCalculation,
    rating: Rating,
) -> (Vec<CountingRow>, CalculationResult) {
    let (rows, mut lines) = sort_rows(calculation);
    let games = games(&rows, &[]);
    let rated = rate::rate(calculation, rating, &games);
    let mut expected = 0.0;
    let decided = rows.iter().filter(|row| row.score.is_some());
    for (row, working) in decided.zip(&rated.working.games) {
        lines[row.event][row.row] = CalculationLine::Counted(*working);
        if let Some(of_game) = working.expected {
            expected += of_game;
        }
    }

    let rules = &calculation.rules;
    let k_of = |game: &CalculatedGame| calculation.events[game.event].k.or(calculation.k());
    let mut notes = rules.system().calculator_notes(&Calculated {
        date: calculation.date,
        rating,
        deviation: calculation.player.deviation,
        opponents: games.iter().map(|game| game.opponent).collect(),
        highest_k: games.iter().filter_map(k_of).max(),
        change: rated.working.change,
        new_rating: rated.new_rating,
    });
    let events = calculation.events.iter();
    let typed = events.flat_map(|event| event.games.iter().flatten());
    let has_newcomer = typed
        .filter(|game| !matches!(game.entry, TypedResult::Forfeit(_)))
        .any(|game| game.opponent.is_none());
    if let Some(start) = rules.system().start_rating().filter(|_| has_newcomer) {
        notes.insert(0, msg!("calc-newcomer-opponent", start = start));
    }
    let ranges = || {
        let width = rules.system().uncertainty()?.range_width;
        Some(RangeChange {
            before: rated.estimate_before?.range(width),
            after: rated.estimate_after?.range(width),
        })
    };
    let categories = if rules.categories.is_empty() {
        &category::standard()
    } else {
        &rules.categories
    };
    let result = |game: &CalculatedGame| Some((game.opponent.rating?, game.score));
    let answer = CalculationResult {
        lines,
        tally: Tally::of(games.iter().filter_map(result)),
        expected,
        change: rated.working.change,
        new_rating: rated.new_rating,
        ranges: ranges(),
        category: category::of(categories, rated.new_rating).cloned(),
        notes,
        outlook: Outlook::default(),
    };
    (rows, answer)
}
