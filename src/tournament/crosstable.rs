//! Everyone's results as the standings count them, with FIDE's rules for rounds that were not
//! played (C.07, articles 15 and 16).

use std::cell::OnceCell;

use super::{Card, CardLine, Encounter, MOST_ROUNDS, Scoring, System, Tournament, keizer};
use crate::chess::{ByeKind, Color, Day, Outcome, Points, Rating, Score};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum RoundKind {
    Game(Score),
    /// A draw with no move made, which is a game for everything but ratings.
    UnratedDraw,
    ForfeitWin,
    ForfeitLoss,
    /// The pairing's bye, or a full-point one.
    AwardedBye,
    /// A half-point or zero-point bye, or any other absence.
    RequestedBye,
}

/// One finished round of one player.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoundResult {
    pub round: u16,
    pub kind: RoundKind,
    pub points: Points,
    /// Also the scheduled opponent of a forfeit.
    pub opponent: Option<usize>,
    pub color: Option<Color>,
    /// In a league a forfeit counts as a game (article 15.2).
    counts_as_game: bool,
}

impl RoundResult {
    /// The opponent, if the round counts as a game against them.
    pub fn opponent_counted(&self) -> Option<usize> {
        self.opponent.filter(|_| self.counts_as_game)
    }

    /// Article 16.1.2: a round that the player chose not to play.
    pub fn is_voluntary(&self) -> bool {
        matches!(self.kind, RoundKind::RequestedBye | RoundKind::ForfeitLoss)
    }
}

/// Every list here is by seat.
#[derive(Clone)]
pub struct Crosstable {
    pub(super) system: System,
    pub(super) scoring: Scoring,
    pub(super) results: Vec<Vec<RoundResult>>,
    pub points: Vec<Points>,
    /// Each player's score as their opponents' tie-breaks count it.
    adjusted: Vec<Points>,
    pub ratings: Vec<Option<Rating>>,
    pub(super) is_all_rated: bool,
    /// Those whom the half-of-the-games rule leaves out.
    pub is_left_out: Vec<bool>,

    rounds: u32,
    /// Whether a dummy opponent's score is capped, as it is from 1 March 2026.
    caps_dummies: bool,
    pub(super) winner: Option<usize>,
    pub(super) cup_ranks: Option<Vec<u32>>,
    /// What the last round of a Swiss would give, if all its games were drawn. Empty until that
    /// round counts, and `None` for someone who is not paired in it.
    last_round_draws: Vec<Option<RoundResult>>,
    last_round_drawn: OnceCell<Box<Crosstable>>,
    /// In a Keizer season: those who have taken part, the best first.
    pub keizer_totals: Option<Vec<keizer::Total>>,
}

impl Crosstable {
    pub fn of(tournament: &Tournament) -> Crosstable {
        let cards = &tournament.cards;
        let scoring = tournament.regulations.scoring;
        let uses_half_rule =
            tournament.system == System::League && tournament.regulations.half_games_rule;
        let is_left_out: Vec<bool> = (cards.iter())
            .map(|card| uses_half_rule && left_before_half(card))
            .collect();
        let last_round = numbered_rounds(tournament);
        let results_of = |(card, &is_out): (&Card, &bool)| {
            let lines = counted_lines(card, tournament.system, last_round).into_iter();
            lines
                .filter_map(|line| result(tournament, line))
                .filter(|result| !is_out && !result.opponent.is_some_and(|o| is_left_out[o]))
                .collect::<Vec<_>>()
        };
        let results: Vec<_> = cards.iter().zip(&is_left_out).map(results_of).collect();
        let cap_began = Day::known(2026, 3, 1);
        Crosstable {
            system: tournament.system,
            scoring,
            points: results.iter().map(|own| total(own)).collect(),
            adjusted: (results.iter())
                .map(|own| match tournament.system {
                    System::Swiss => adjusted_score(own, scoring),
                    System::League | System::Match | System::Cup => total(own),
                })
                .collect(),
            rounds: rounds_so_far(tournament.system, &results),
            results,
            ratings: cards.iter().map(|card| card.rating).collect(),
            is_all_rated: cards.iter().all(|card| card.rating.is_some()),
            is_left_out,
            caps_dummies: tournament.began.is_none_or(|day| day >= cap_began),
            winner: tournament.winner,
            cup_ranks: tournament.cup_ranks.clone(),
            last_round_draws: last_round
                .map_or(Vec::new(), |round| last_round_draws(tournament, round)),
            last_round_drawn: OnceCell::new(),
            keizer_totals: (tournament.regulations.keizer)
                .map(|rules| rules.standings(tournament, MOST_ROUNDS)),
        }
    }

    /// Article 8.3: the table that Fore Buchholz is taken from.
    pub(super) fn with_last_round_drawn(&self) -> &Crosstable {
        self.last_round_drawn.get_or_init(|| {
            let mut drawn = self.clone();
            for (player, draw) in self.last_round_draws.iter().enumerate() {
                if let Some(draw) = draw {
                    let own = &mut drawn.results[player];
                    own.retain(|result| result.round != draw.round);
                    own.push(*draw);
                    drawn.points[player] = total(own);
                    drawn.adjusted[player] = adjusted_score(own, self.scoring);
                }
            }
            drawn.rounds = rounds_so_far(self.system, &drawn.results);
            Box::new(drawn)
        })
    }

    /// The score that a round brings to Buchholz and Sonneborn-Berger. `None` for a league's free
    /// round.
    ///
    /// Article 16.4: a Swiss's unplayed round is a game against a dummy with the player's own
    /// score. That is capped at the scheduled opponent's, or with none at a draw in every round.
    pub(super) fn opponents_score(&self, player: usize, result: &RoundResult) -> Option<Points> {
        if result.counts_as_game || self.system != System::Swiss {
            return Some(self.adjusted[result.opponent?]);
        }
        let all_draws = Points::from_halves(self.rounds * self.scoring.draw.halves());
        let cap = result.opponent.map_or(all_draws, |o| self.adjusted[o]);
        let own = self.points[player];
        Some(if self.caps_dummies { own.min(cap) } else { own })
    }

    pub(super) fn has_half_the_points(&self, player: usize) -> bool {
        2 * self.points[player].halves() >= self.rounds * self.scoring.win.halves()
    }
}

/// `round` is the latest that counts. It is taken for the last if the event does not say.
fn last_round_draws(tournament: &Tournament, round: u16) -> Vec<Option<RoundResult>> {
    let draw = |card: &Card| {
        let mut encounter = card.in_round(round)?;
        let Encounter::Paired { outcome, .. } = &mut encounter else {
            return None;
        };
        *outcome = Outcome::Played(Score::Draw);
        result(tournament, CardLine { round, encounter })
    };
    match tournament.regulations.rounds {
        Some(rounds) if round < rounds => Vec::new(),
        _ => tournament.cards.iter().map(draw).collect(),
    }
}

/// A league's free rounds are left out once everyone has had as many.
fn rounds_so_far(system: System, results: &[Vec<RoundResult>]) -> u32 {
    let counted = || results.iter().filter(|own| !own.is_empty());
    let games = || counted().map(|own| own.iter().filter_map(|result| result.opponent).count());
    let most = match system != System::Swiss && games().min() == games().max() {
        true => games().max(),
        false => counted().map(Vec::len).max(),
    };
    most.unwrap_or(0) as u32
}

fn total(results: &[RoundResult]) -> Points {
    results.iter().map(|result| result.points).sum()
}

/// Article 16.3: requested byes that only voluntary unplayed rounds follow count as draws.
fn adjusted_score(results: &[RoundResult], scoring: Scoring) -> Points {
    let last_available = results.iter().rposition(|result| !result.is_voluntary());
    let (available, after) = results.split_at(last_available.map_or(0, |at| at + 1));
    let adjusted = after.iter().map(|result| match result.kind {
        RoundKind::RequestedBye => scoring.draw,
        _ => result.points,
    });
    total(available) + adjusted.sum()
}

/// FIDE's General Regulations (C.05, 6.6): they withdrew with under half of their games played.
fn left_before_half(card: &Card) -> bool {
    let encounters = || card.lines.iter().map(|line| line.encounter);
    let scheduled = encounters().filter(|e| e.is_paired());
    let played = encounters().filter_map(Encounter::opponent_met);
    card.withdrawn && 2 * played.count() < scheduled.count()
}

/// The rounds that count so far. `None` for a file whose round numbers are missing, or are not
/// those of a tournament: its games then simply follow each other.
fn numbered_rounds(tournament: &Tournament) -> Option<u16> {
    let has_one_line_a_round = |card: &Card| {
        let has_repeat = card.lines.windows(2).any(|w| w[0].round == w[1].round);
        !has_repeat && card.lines.first().is_none_or(|line| line.round > 0)
    };
    let last = tournament.last_counted_round();
    (last <= MOST_ROUNDS && tournament.cards.iter().all(has_one_line_a_round)).then_some(last)
}

/// A Swiss has a line for each round so far, and none for byes that were asked for ahead.
fn counted_lines(card: &Card, system: System, last_round: Option<u16>) -> Vec<CardLine> {
    let line = |round| CardLine {
        round,
        encounter: (card.in_round(round)).unwrap_or(Encounter::Bye(ByeKind::Zero)),
    };
    match last_round {
        Some(last) if system != System::Match => (1..=last).map(line).collect(),
        _ => card.lines.clone(),
    }
}

/// `None` for a game with no result yet.
fn result(tournament: &Tournament, line: CardLine) -> Option<RoundResult> {
    let is_swiss = tournament.system == System::Swiss;
    let points = match line.encounter {
        Encounter::Bye(kind) => tournament.bye_points(kind),
        paired => tournament.points_for(paired)?,
    };
    let (kind, opponent, color) = match line.encounter {
        Encounter::Paired {
            opponent,
            color,
            outcome,
        } => {
            let kind = match outcome {
                _ if outcome.had_moves() => RoundKind::Game(outcome.score(Color::White)?),
                Outcome::Forfeit(Score::Draw) => RoundKind::UnratedDraw,
                Outcome::Forfeit(Score::Win) => RoundKind::ForfeitWin,
                _ => RoundKind::ForfeitLoss,
            };
            (kind, Some(opponent), color)
        }
        Encounter::Bye(ByeKind::Pairing | ByeKind::Full) => (RoundKind::AwardedBye, None, None),
        Encounter::Bye(ByeKind::Half | ByeKind::Zero) => (RoundKind::RequestedBye, None, None),
    };
    Some(RoundResult {
        round: line.round,
        kind,
        points,
        opponent,
        color,
        counts_as_game: line.encounter.opponent_met().is_some() || !is_swiss,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::ByColor;
    use crate::tournament::testing::tournament;

    #[test]
    fn a_swiss_rounds_byes_count_from_its_first_result() {
        let points_with = |outcome| {
            let mut event = tournament(System::Swiss, "2w1 | 1b0 | U");
            event.add_game(2, ByColor::new(2, 0), outcome);
            event.add_bye(2, 1, ByeKind::Pairing);
            let points = Crosstable::of(&event).points.into_iter();
            points.map(|points| points.value()).collect::<Vec<_>>()
        };
        assert_eq!(points_with(Outcome::Unfinished), [1.0, 0.0, 1.0]);
        assert_eq!(points_with(Outcome::Played(Score::Draw)), [1.5, 1.0, 1.5]);
    }
}
