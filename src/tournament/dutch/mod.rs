//! FIDE's Dutch system, as in force from 1 February 2026 (Handbook C.04.3).
//!
//! `field` ranks the players and applies the absolute criteria. `bracket` then pairs each score
//! group from the top: `criteria` keeps its best pairings, and `order` takes the first of those.

mod bracket;
mod colors;
mod criteria;
pub mod explain;
mod field;
mod order;
mod player;
#[cfg(test)]
mod tests;

use crate::sorting::Sorting;
use std::cmp::Reverse;

pub use colors::{ColorHistory, ColorRule, Strength};
pub use field::first_color;

use super::{Encounter, MOST_PLAYERS, MOST_ROUNDS, RoundPairing, Tournament};
use field::Field;

/// What can decide a pairing, in order of priority.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Rule {
    /// The organiser's own list of those who must not meet.
    KeptApart,
    /// C1
    NoRepeat,
    /// C2
    NoSecondBye,
    /// C3
    AbsoluteColors,
    /// C4
    EveryonePaired,
    /// C5
    ByeToLowestScore,
    /// C6
    FewestDownfloaters,
    /// C7
    LowestDownfloaters,
    /// C8
    NextBracket,
    /// C9
    ByeToMostActive,
    /// C10
    TopscorerColorDifference,
    /// C11
    TopscorerColorRun,
    /// C12
    Preferences,
    /// C13
    StrongPreferences,
    /// C14
    RepeatedDownfloat,
    /// C15
    RepeatedUpfloat,
    /// C16
    EarlierDownfloat,
    /// C17
    EarlierUpfloat,
    /// C18
    RepeatedDownfloatGap,
    /// C19
    RepeatedUpfloatGap,
    /// C20
    EarlierDownfloatGap,
    /// C21
    EarlierUpfloatGap,
    /// Article 4: of equally good pairings, the first that is generated.
    Order,
    /// Article 5: who has White.
    ColorAllocation,
}

/// Why a round was not paired.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum PairingError {
    TooManyPlayers,
    TooManyRounds,
    /// This earlier round has a game with no result.
    Unfinished(u16),
    /// No pairing meets the absolute criteria, so the arbiter must decide.
    Impossible,
}

/// Pairs these seats for the round, from the rounds before it. `progress` is told the share of the
/// players who are done.
pub fn pair(
    tournament: &Tournament,
    round: u16,
    seats: &[usize],
    progress: &dyn Fn(f32),
) -> Result<RoundPairing, PairingError> {
    check_limits(tournament, round)?;
    if let Some(earlier) = tournament.unfinished_before(round) {
        return Err(PairingError::Unfinished(earlier));
    }
    let mut field = Field::new(tournament, round, seats);
    field.settle_bye_score().ok_or(PairingError::Impossible)?;
    let mut pairs = Vec::new();
    let mut left_over = Vec::new();
    for paired in bracket::pair_all(&field) {
        progress(paired.bracket.residents.end as f32 / seats.len() as f32);
        pairs.extend(paired.pairs);
        left_over = paired.downfloaters;
    }
    // C.04.2, article 3.6: by the higher player's score, the sum of the scores, and then the higher
    // player's start number.
    let player = |rank: usize| &field.players[rank];
    pairs.order_by_key(|&[a, b]| (Reverse((player(a).score, player(b).score)), a));
    Ok(RoundPairing {
        boards: pairs.iter().map(|&[a, b]| field.colors(a, b).0).collect(),
        bye: left_over.first().map(|&rank| player(rank).seat),
    })
}

/// Whether any pairing of these seats meets the absolute criteria.
pub fn can_pair(tournament: &Tournament, round: u16, seats: &[usize]) -> bool {
    let mut field = Field::new(tournament, round, seats);
    field.settle_bye_score().is_some()
}

/// The places, among those who are kept apart, of the groups that must be let meet for the round to
/// have a pairing. `None` if it has none even then.
///
/// Every group is lifted, and then put back if a pairing is still left: named players first, and
/// then the labels from the smallest.
pub fn groups_to_relax(tournament: &Tournament, round: u16, seats: &[usize]) -> Option<Vec<usize>> {
    let groups = &tournament.regulations.kept_apart;
    let mut trial = tournament.clone();
    trial.regulations.kept_apart.clear();
    can_pair(&trial, round, seats).then_some(())?;
    let mut in_force: Vec<usize> = (0..groups.len())
        .filter(|&at| groups[at].applies_in(round))
        .collect();
    in_force.order_by_key(|&at| (groups[at].label.is_some(), groups[at].players.len()));
    let mut relaxed = Vec::new();
    for at in in_force {
        trial.regulations.kept_apart.push(groups[at].clone());
        if !can_pair(&trial, round, seats) {
            trial.regulations.kept_apart.pop();
            relaxed.push(at);
        }
    }
    Some(relaxed)
}

pub fn check_limits(tournament: &Tournament, round: u16) -> Result<(), PairingError> {
    if tournament.cards.len() > MOST_PLAYERS {
        Err(PairingError::TooManyPlayers)
    } else if round > MOST_ROUNDS {
        Err(PairingError::TooManyRounds)
    } else {
        Ok(())
    }
}

/// The boards and the bye that only one of two pairings of a round has.
#[derive(PartialEq, Debug)]
pub struct Difference {
    pub stored: RoundPairing,
    pub by_the_rules: RoundPairing,
}

/// Pairs a round again, for those who were in its pairing. `None` if it comes out the same.
pub fn check(tournament: &Tournament, round: u16) -> Result<Option<Difference>, PairingError> {
    let encounter = |seat: usize| tournament.cards[seat].in_round(round);
    let seats: Vec<usize> = (0..tournament.cards.len())
        .filter(|&seat| encounter(seat).is_some_and(Encounter::was_in_pairing))
        .collect();
    let mut by_the_rules = pair(tournament, round, &seats, &|_| {})?;
    let mut stored = tournament.pairing_of(round);
    let mut agrees = vec![false; tournament.cards.len()];
    for board in &by_the_rules.boards {
        // A file often gives no colours for a forfeit.
        let is_stored = matches!(
            encounter(board.white),
            Some(Encounter::Paired { opponent, color, .. })
                if opponent == board.black && color != Some(crate::chess::Color::Black)
        );
        (agrees[board.white], agrees[board.black]) = (is_stored, is_stored);
    }
    for pairing in [&mut stored, &mut by_the_rules] {
        pairing.boards.retain(|board| !agrees[board.white]);
    }
    if stored.bye == by_the_rules.bye {
        (stored.bye, by_the_rules.bye) = (None, None);
    }
    let difference = Difference {
        stored,
        by_the_rules,
    };
    Ok((difference.stored != difference.by_the_rules).then_some(difference))
}
