//! What the rounds so far say about one player.

use super::colors::ColorHistory;
use crate::chess::{ByeKind, Points};
use crate::tournament::{Encounter, Tournament};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Float {
    Down,
    Up,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub seat: usize,
    /// With any virtual points.
    pub score: Points,
    pub colors: ColorHistory,
    /// The seats of those whom they have played. A forfeited pairing is no meeting.
    pub met: Vec<usize>,
    /// In the last round, and in the one before it.
    pub floats: [Option<Float>; 2],
    pub unplayed_rounds: usize,
    pub may_get_bye: bool,
    pub is_topscorer: bool,
    /// Whether their number is odd among those who have been in a pairing, this one included.
    pub has_odd_number: bool,
}

impl Player {
    /// The player as the round begins.
    pub fn new(tournament: &Tournament, seat: usize, round: u16, has_odd_number: bool) -> Player {
        let regulations = &tournament.regulations;
        let win = regulations.scoring.win;
        let card = &tournament.cards[seat];
        let past = || (1..round).filter_map(|round| card.in_round(round));
        let met: Vec<usize> = past().filter_map(Encounter::opponent_met).collect();
        let had_a_free_win = |encounter: Encounter| {
            encounter == Encounter::Bye(ByeKind::Pairing)
                || (encounter.opponent_met().is_none()
                    && tournament.points_for(encounter) >= Some(win))
        };
        let score = tournament.pairing_score(seat, round);
        let rounds_played = round - 1;
        let has_over_half = 2 * score.halves() > u32::from(rounds_played) * win.halves();
        Player {
            seat,
            score,
            colors: ColorHistory::new(past().filter_map(Encounter::color_played).collect()),
            floats: [1, 2].map(|ago| float(tournament, seat, round.checked_sub(ago)?)),
            unplayed_rounds: usize::from(rounds_played) - met.len(),
            met,
            may_get_bye: !past().any(had_a_free_win),
            is_topscorer: has_over_half && regulations.rounds.is_some_and(|last| round >= last),
            has_odd_number,
        }
    }
}

/// Article 1.4: of two unequal scores the higher floats down and the lower up. Scoring more than a
/// loss without playing is a downfloat too.
fn float(tournament: &Tournament, seat: usize, round: u16) -> Option<Float> {
    let encounter = tournament.cards[seat].in_round(round)?;
    let Some(opponent) = encounter.opponent_met() else {
        let scored = tournament.points_for(encounter)?;
        return (scored > tournament.regulations.scoring.loss).then_some(Float::Down);
    };
    let score = |seat| tournament.pairing_score(seat, round);
    match score(seat).cmp(&score(opponent)) {
        std::cmp::Ordering::Greater => Some(Float::Down),
        std::cmp::Ordering::Less => Some(Float::Up),
        std::cmp::Ordering::Equal => None,
    }
}
