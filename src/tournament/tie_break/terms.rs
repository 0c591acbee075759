//! Each tie-break as the list of terms that it adds up or averages.

use super::{Cut, Measure, TieBreak, Value};
use crate::chess::{Color, Points, Rating, Score};
use crate::rating::fide::{self, Tally};
use crate::tournament::System;
use crate::tournament::crosstable::{Crosstable, RoundKind, RoundResult};

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Term {
    pub round: u16,
    /// `None` for a round that was not played.
    pub opponent: Option<usize>,
    pub value: Value,
    pub is_cut: bool,
    /// What a cut goes by before the value: for Sonneborn-Berger, the opponent's score.
    significance: Value,
    is_voluntary: bool,
}

impl Term {
    pub(super) fn new(result: &RoundResult, value: Value) -> Term {
        Term {
            round: result.round,
            opponent: result.opponent_counted(),
            value,
            is_cut: false,
            significance: value,
            is_voluntary: false,
        }
    }
}

impl Crosstable {
    /// `None` when the tie-break does not apply. Direct encounter has no value of this kind.
    pub fn value(&self, tie_break: TieBreak, player: usize) -> Option<Value> {
        let terms = self.terms(tie_break, player)?;
        let kept = || terms.iter().filter(|term| !term.is_cut);
        let sum = kept().map(|term| term.value.0).sum::<i64>();
        let count = kept().count() as i64;
        match tie_break.measure {
            Measure::AverageBuchholz => (count > 0).then(|| Value(sum / count)),
            Measure::AverageRating
            | Measure::AveragePerformance
            | Measure::AveragePerfectPerformance => {
                (count > 0).then(|| Value(sum / count).rounded(0))
            }
            Measure::Performance => {
                let performance = Tally::of(self.rated_games(player)).performance()?;
                Some(Value::whole(performance.0.into()))
            }
            Measure::PerfectPerformance => {
                let games: Vec<_> = self.rated_games(player).collect();
                Some(Value::whole(fide::perfect_performance(&games)?.0.into()))
            }
            Measure::OwnRating => Some(Value::whole(self.ratings[player]?.0.into())),
            _ => Some(Value(sum)),
        }
    }

    /// `None` when the tie-break does not apply to the event.
    pub fn terms(&self, tie_break: TieBreak, player: usize) -> Option<Vec<Term>> {
        let results = &self.results[player];
        let each = |value: &dyn Fn(&RoundResult) -> Option<Value>| {
            let term = |result| Some(Term::new(result, value(result)?));
            results.iter().filter_map(term).collect()
        };
        let count = |counts: &dyn Fn(&RoundResult) -> bool| {
            each(&|result| counts(result).then_some(Value::whole(1)))
        };
        let is_win = |result: &RoundResult| result.points == self.scoring.win;
        // For article 7 a forfeit is no game, not even in a league.
        let is_game = |result: &RoundResult| {
            matches!(result.kind, RoundKind::Game(_) | RoundKind::UnratedDraw)
        };
        let is_black = |result: &RoundResult| is_game(result) && result.color == Some(Color::Black);

        let of_opponents = |measure| {
            each(&|result| {
                self.rated_game(result)?;
                self.value(TieBreak::of(measure), result.opponent?)
            })
        };

        let mut terms: Vec<Term> = match tie_break.measure {
            Measure::DirectEncounter => return None,
            Measure::Wins => count(&is_win),
            Measure::GamesWon => count(&|result| is_game(result) && is_win(result)),
            Measure::GamesWithBlack => count(&is_black),
            Measure::WinsWithBlack => count(&|result| is_black(result) && is_win(result)),
            Measure::ProgressiveScore => running_scores(results),
            Measure::RoundsElectedToPlay => count(&|result| !result.is_voluntary()),
            _ if !tie_break.suits(self.system) => return None,
            Measure::Buchholz => self.by_opponents_score(player, |score, _| score.into()),
            Measure::ForeBuchholz => {
                let buchholz = TieBreak {
                    measure: Measure::Buchholz,
                    ..tie_break
                };
                return self.with_last_round_drawn().terms(buchholz, player);
            }
            Measure::AverageBuchholz => each(&|result| {
                self.value(TieBreak::of(Measure::Buchholz), result.opponent_counted()?)
            }),
            Measure::SonnebornBerger => self.by_opponents_score(player, |score, own| {
                Value(Value::from(score).0 * i64::from(own.halves()) / 2)
            }),
            // A forfeit counts here in a Swiss too.
            Measure::Koya => each(&|result| {
                let has_half = self.has_half_the_points(result.opponent?);
                has_half.then_some(result.points.into())
            }),
            // Article 10: the rest are dropped when anyone is unrated.
            _ if !self.is_all_rated => return None,
            Measure::OwnRating => Vec::new(),
            Measure::AveragePerformance => of_opponents(Measure::Performance),
            Measure::AveragePerfectPerformance => of_opponents(Measure::PerfectPerformance),
            Measure::AverageRating | Measure::Performance | Measure::PerfectPerformance => {
                each(&|result| {
                    let (rating, _) = self.rated_game(result)?;
                    Some(Value::whole(rating.0.into()))
                })
            }
        };
        if let Some(cut) = tie_break.cut {
            apply_cut(&mut terms, cut);
        }
        Some(terms)
    }

    /// One term for each round, made from the opponent's score and the player's own result.
    fn by_opponents_score(&self, player: usize, value: fn(Points, Points) -> Value) -> Vec<Term> {
        let term = |result: &RoundResult| {
            let score = self.opponents_score(player, result)?;
            Some(Term {
                significance: score.into(),
                is_voluntary: self.system == System::Swiss && result.is_voluntary(),
                ..Term::new(result, value(score, result.points))
            })
        };
        self.results[player].iter().filter_map(term).collect()
    }

    fn rated_game(&self, result: &RoundResult) -> Option<(Rating, Score)> {
        let RoundKind::Game(score) = result.kind else {
            return None;
        };
        Some((self.ratings[result.opponent?]?, score))
    }

    /// The opponent's rating and the player's score in each game against a rated opponent.
    pub fn rated_games(&self, player: usize) -> impl Iterator<Item = (Rating, Score)> {
        let results = self.results[player].iter();
        results.filter_map(|result| self.rated_game(result))
    }
}

fn running_scores(results: &[RoundResult]) -> Vec<Term> {
    let mut total = Points::ZERO;
    let after = |result: &RoundResult| {
        total += result.points;
        Term::new(result, total.into())
    };
    results.iter().map(after).collect()
}

/// Article 14 cuts the least significant term. Article 16.5 cuts the lowest voluntary round's in
/// its place, unless that one is lower.
fn apply_cut(terms: &mut [Term], cut: Cut) {
    let order = |term: &&mut Term| (term.significance, term.value);
    for _ in 0..cut.lowest() {
        let kept = terms.iter_mut().filter(|term| !term.is_cut);
        let (voluntary, others): (Vec<_>, Vec<_>) = kept.partition(|term| term.is_voluntary);
        let all = voluntary.iter().chain(&others);
        let Some((_, least)) = all.map(order).min() else {
            return;
        };
        let lowest_voluntary = voluntary
            .into_iter()
            .min_by_key(|term| (term.value, term.significance));
        let chosen = match lowest_voluntary.filter(|term| term.value >= least) {
            Some(term) => Some(term),
            None => terms.iter_mut().filter(|t| !t.is_cut).min_by_key(order),
        };
        if let Some(term) = chosen {
            term.is_cut = true;
        }
    }
    for _ in 0..cut.highest() {
        if let Some(term) = terms.iter_mut().filter(|t| !t.is_cut).max_by_key(order) {
            term.is_cut = true;
        }
    }
}
