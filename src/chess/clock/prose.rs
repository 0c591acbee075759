//! Clocks in words or with unit marks: `10' + 5"`, `90 minutes for 40 moves, then 30 minutes`.

use super::Stage;

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Hours,
    Minutes,
    Seconds,
    Moves,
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

/// Each number, with the text before and after it.
fn numbers(text: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(|c: char| c.is_ascii_digit())?;
        let run = text[start..]
            .split(|c: char| !c.is_ascii_digit() && !".,:".contains(c))
            .next()?;
        let number = run.trim_end_matches(['.', ',', ':']);
        from = start + number.len();
        Some((text[..start].trim_end(), number, &text[from..]))
    })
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

pub(super) fn stages(text: &str) -> Option<Vec<Stage>> {
    let text = text.to_lowercase();
    let (mut times, mut moves, mut increment) = (Vec::<u32>::new(), Vec::<u16>::new(), None);
    let mut previous = None;
    for (before, number, after) in numbers(&text) {
        if ["move", "jugada", "movimiento", "nước", "thứ"]
            .iter()
            .any(|word| before.ends_with(word))
            && unit(after).is_none()
        {
            continue;
        }
        if let Some((left, right)) = number.split_once(':') {
            times.push(colon_time(left, right)?);
            continue;
        }
        let follows_hours = previous == Some(Unit::Hours) && !before.ends_with(['+', ',']);
        let unit = match unit(after) {
            Some(unit) => unit,
            None if before.ends_with('-') => return None,
            None if times.is_empty() || follows_hours => Unit::Minutes,
            None if before.ends_with('+') => Unit::Seconds,
            None if before.ends_with('/') => Unit::Moves,
            None => return None,
        };
        let amount = thousandths(number)?;
        let times_unit = |seconds: u64| u32::try_from(amount * seconds / 1000).ok();
        match unit {
            Unit::Moves => moves.push(times_unit(1)?.try_into().ok()?),
            Unit::Minutes if follows_hours => {
                *times.last_mut()? = times.last()?.checked_add(times_unit(60)?)?
            }
            Unit::Minutes => times.push(times_unit(60)?),
            Unit::Hours => times.push(times_unit(3600)?),
            Unit::Seconds if times.is_empty() => times.push(times_unit(1)?),
            Unit::Seconds => {
                let seconds = u16::try_from(times_unit(1)?).ok()?;
                if *increment.get_or_insert(seconds) != seconds {
                    return None;
                }
            }
        }
        previous = Some(unit);
    }
    // Every stage but the last must say how many moves it lasts.
    let stage = |(at, &seconds): (usize, &u32)| {
        let moves = moves
            .get(at)
            .copied()
            .or((at + 1 == times.len()).then_some(0))?;
        Some(Stage {
            moves,
            seconds,
            increment: increment.unwrap_or(0),
        })
    };
    times.iter().enumerate().map(stage).collect()
}
