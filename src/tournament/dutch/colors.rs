//! Colour preferences, and who has White (C.04.3, articles 1.7 and 5.2).

use super::player::Player;
use crate::chess::Color;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Strength {
    Mild,
    Strong,
    Absolute,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Preference {
    pub color: Color,
    pub strength: Strength,
}

/// The colours of a player's played games, in order.
#[derive(Clone, Debug)]
pub struct ColorHistory {
    pub played: Vec<Color>,
    /// Games with White less games with Black.
    difference: i32,
    /// `None` before a first game.
    pub preference: Option<Preference>,
}

fn sign(color: Color) -> i32 {
    match color {
        Color::White => 1,
        Color::Black => -1,
    }
}

impl ColorHistory {
    pub fn new(played: Vec<Color>) -> ColorHistory {
        let difference: i32 = played.iter().copied().map(sign).sum();
        let rarer = match difference > 0 {
            true => Color::Black,
            false => Color::White,
        };
        let preference = played.last().map(|&last| {
            let (color, strength) = match difference.abs() {
                2.. => (rarer, Strength::Absolute),
                _ if played.ends_with(&[last, last]) => (last.other(), Strength::Absolute),
                1 => (rarer, Strength::Strong),
                _ => (last.other(), Strength::Mild),
            };
            Preference { color, strength }
        });
        ColorHistory {
            played,
            difference,
            preference,
        }
    }

    pub fn would_differ_by_over_two(&self, next: Color) -> bool {
        (self.difference + sign(next)).abs() > 2
    }

    pub fn would_be_third_running(&self, next: Color) -> bool {
        self.played.ends_with(&[next, next])
    }

    /// The weaker of two preferences for the same colour. `None` if both can be granted.
    pub fn clash(&self, other: &ColorHistory) -> Option<Strength> {
        let one = self.preference?;
        let other = other.preference?;
        (one.color == other.color).then(|| one.strength.min(other.strength))
    }
}

/// The rule that gave a board its colours, in the order that they are tried.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ColorRule {
    /// 5.2.1: nobody is denied a preference.
    BothPreferences,
    /// 5.2.2: the stronger preference or, of two absolute ones, the wider difference.
    StrongerPreference,
    /// 5.2.3: the reverse of the last time that their colours differed.
    Alternation,
    /// 5.2.4: the preference of the higher-ranked player.
    HigherPlayer,
    /// 5.2.5: the colour that was drawn for the event.
    Lot,
}

/// The colour of the higher-ranked player.
pub fn allocate(higher: &Player, lower: &Player, first_color: Color) -> (Color, ColorRule) {
    let own = &higher.colors;
    let other = &lower.colors;
    let (wanted, rival) = match (own.preference, other.preference) {
        (None, None) if higher.has_odd_number => return (first_color, ColorRule::Lot),
        (None, None) => return (first_color.other(), ColorRule::Lot),
        (None, Some(rival)) => return (rival.color.other(), ColorRule::BothPreferences),
        (Some(wanted), Some(rival)) if wanted.color == rival.color => (wanted, rival),
        (Some(wanted), _) => return (wanted.color, ColorRule::BothPreferences),
    };
    let claim = |preference: Preference, history: &ColorHistory| {
        let is_absolute = preference.strength == Strength::Absolute;
        let width = is_absolute.then_some(history.difference.abs());
        (preference.strength, width)
    };
    let mut backwards = own.played.iter().rev().zip(other.played.iter().rev());
    if claim(wanted, own) > claim(rival, other) {
        (wanted.color, ColorRule::StrongerPreference)
    } else if claim(wanted, own) < claim(rival, other) {
        (wanted.color.other(), ColorRule::StrongerPreference)
    } else if let Some((last, _)) = backwards.find(|(own, other)| own != other) {
        (last.other(), ColorRule::Alternation)
    } else {
        (wanted.color, ColorRule::HigherPlayer)
    }
}
