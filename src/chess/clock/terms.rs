//! The numbers in a clock as people type it, each with the unit that its own words give it.

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Hours,
    Minutes,
    Seconds,
    Moves,
    /// A time such as `1:30`, counted in seconds.
    ClockFace,
}

/// The unit that the text after a number begins with.
fn unit(after: &str) -> Option<Unit> {
    let after = after.trim_start();
    let word = after
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default();
    let begins = |starts: &[&str]| starts.iter().any(|start| after.starts_with(start));
    if begins(&["\"", "”", "″", "''", "’’", "sec", "seg", "giây", "giay"]) || word == "s" {
        Some(Unit::Seconds)
    } else if begins(&["'", "’", "′", "´", "min", "phút", "phut"]) || ["m", "p"].contains(&word)
    {
        Some(Unit::Minutes)
    } else if begins(&["hour", "hora", "hr", "giờ"]) || word == "h" {
        Some(Unit::Hours)
    } else if begins(&["mov", "jug", "nước", "mm", "mv"]) {
        Some(Unit::Moves)
    } else {
        None
    }
}

pub struct Term<'a> {
    /// The text between the number before and this one.
    pub before: &'a str,
    pub thousandths: u64,
    /// `None` for a bare number, whose unit depends on its place.
    pub unit: Option<Unit>,
}

impl Term<'_> {
    pub fn follows(&self, mark: char) -> bool {
        self.before.ends_with(mark)
    }
}

/// The unit given by a label in front: `SD/30` and `G/30` are minutes for the rest of the game, and
/// `inc30` and `d5` seconds for each move.
fn labelled_unit(before: &str) -> Option<Unit> {
    let label = before
        .trim_end_matches(['/', ' '])
        .rsplit(|c: char| !c.is_alphabetic())
        .next()?;
    match label {
        "sd" | "g" => Some(Unit::Minutes),
        "inc" | "d" => Some(Unit::Seconds),
        _ => None,
    }
}

/// Both `40/90` and `90/40` mean 40 moves in 90 minutes. The moves come first, unless there would
/// be more of them than any stage has, or the second number is the usual 40.
pub fn is_time_first(left: u64, right: u64) -> bool {
    (left > 60 && (10..=60).contains(&right)) || (left > 40 && right == 40)
}

/// `1:30` is an hour and a half and `5:00` five minutes; `1:00` could be either, so it is refused.
fn colon_time(left: &str, right: &str) -> Option<u32> {
    match (
        left.parse::<u16>().ok()?.into(),
        right.parse::<u8>().ok()?.into(),
    ) {
        (0..=2, 0) | (_, 60..) => None,
        (hours @ 0..=2, minutes) => Some(hours * 3600 + minutes * 60),
        (minutes, seconds) => Some(minutes * 60 + seconds),
    }
}

/// Reads a number as thousandths, so that `2,5` needs no float.
fn thousandths(number: &str) -> Option<u64> {
    let (units, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
    Some(
        u64::from(units.parse::<u32>().ok()?) * 1000
            + format!("{decimals:0<3}").get(..3)?.parse::<u64>().ok()?,
    )
}

/// The digits that `text` begins with, and any marks inside them.
fn leading_number(text: &str, has_stages: bool) -> &str {
    let end = text.find(|c: char| !c.is_ascii_digit() && !".,:".contains(c));
    let number = text[..end.unwrap_or(text.len())].trim_end_matches(['.', ',', ':']);
    match number.split_once(',') {
        // In `40/90,30` the comma ends a stage; in `40/2,5h` it does not.
        Some((first, next)) if has_stages && next.len() > 1 => first,
        _ => number,
    }
}

/// `text` is in lower case.
pub fn read(text: &str) -> Option<Vec<Term<'_>>> {
    let has_stages = text.contains('/');
    let mut terms = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let before = rest[..start].trim_end();
        let number = leading_number(&rest[start..], has_stages);
        rest = &rest[start + number.len()..];
        let names_a_move = ["move", "jugada", "movimiento", "nước", "thứ"]
            .iter()
            .any(|word| before.ends_with(word));
        if names_a_move && unit(rest).is_none() {
            continue;
        }
        terms.push(match number.split_once(':') {
            Some((left, right)) => Term {
                before,
                thousandths: u64::from(colon_time(left, right)?) * 1000,
                unit: Some(Unit::ClockFace),
            },
            None => Term {
                before,
                thousandths: thousandths(number)?,
                unit: unit(rest).or(labelled_unit(before)),
            },
        });
    }
    Some(terms)
}
