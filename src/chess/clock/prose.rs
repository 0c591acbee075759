//! Clocks as people type them: `10' + 5"`, `90/40+30+30`, `90 minutes for 40 moves, then 30 min`.

use super::Stage;
use super::terms::{self, Term, Unit};

/// Outside these, a bare time for a number of moves may be in hours or in seconds.
const LIKELY_MINUTES: std::ops::RangeInclusive<u64> = 3..=300;

/// Gives their units to the numbers on both sides of each slash: one is the moves, and the other
/// their time.
fn read_slashes(terms: &mut [Term]) -> Option<()> {
    // All stages are in the order of the first.
    let mut time_first = None;
    for right in 1..terms.len() {
        let left = right - 1;
        if !terms[right].follows('/') {
            continue;
        }
        match (terms[left].unit, terms[right].unit) {
            (_, None) if terms[left].follows('/') => return None,
            (Some(Unit::Moves), None) => terms[right].unit = Some(Unit::Minutes),
            (Some(_), None) => terms[right].unit = Some(Unit::Moves),
            (None, Some(unit)) if unit != Unit::Moves && terms[right].before.trim() == "/" => {
                terms[left].unit = Some(Unit::Moves)
            }
            // In `90+30/40` and `1h30/40` the first time has two parts.
            (None, None) if left == 1 => terms[right].unit = Some(Unit::Moves),
            (None, None) => {
                let whole = |at: usize| terms[at].thousandths / 1000;
                let is_time_first =
                    *time_first.get_or_insert(terms::is_time_first(whole(left), whole(right)));
                let time = if is_time_first { left } else { right };
                let moves = if is_time_first { right } else { left };
                if !LIKELY_MINUTES.contains(&whole(time)) {
                    return None;
                }
                terms[time].unit = Some(Unit::Minutes);
                terms[moves].unit = Some(Unit::Moves);
            }
            _ => {}
        }
    }
    Some(())
}

/// After a stage with a number of moves, `+30` is the next stage's minutes if nothing but the
/// increment follows it. If another time does follow, it is the increment.
fn is_last_stage(following: &[Term], has_increment: bool) -> bool {
    match following {
        [] => !has_increment,
        [only] => only.unit == Some(Unit::Seconds) || (only.unit.is_none() && only.follows('+')),
        _ => false,
    }
}

pub(super) fn stages(text: &str) -> Option<Vec<Stage>> {
    let text = text.to_lowercase();
    let mut terms = terms::read(&text)?;
    read_slashes(&mut terms)?;
    let mut times = Vec::<u32>::new();
    let mut moves = Vec::<u16>::new();
    let mut increment = None;
    let mut previous = None;
    for (at, term) in terms.iter().enumerate() {
        let follows_hours = previous == Some(Unit::Hours) && !term.before.ends_with(['+', ',']);
        let awaits_stage = moves.len() >= times.len();
        let unit = match term.unit {
            Some(unit) => unit,
            None if term.follows('-') => return None,
            None if times.is_empty() || follows_hours => Unit::Minutes,
            None if term.follows('+') => {
                if awaits_stage && is_last_stage(&terms[at + 1..], increment.is_some()) {
                    Unit::Minutes
                } else {
                    Unit::Seconds
                }
            }
            None if awaits_stage && term.before.ends_with([',', ';']) => Unit::Minutes,
            None => return None,
        };
        let times_unit = |seconds: u64| u32::try_from(term.thousandths * seconds / 1000).ok();
        match unit {
            Unit::Moves => moves.push(times_unit(1)?.try_into().ok()?),
            Unit::Minutes if follows_hours => {
                *times.last_mut()? = times.last()?.checked_add(times_unit(60)?)?
            }
            Unit::Minutes => times.push(times_unit(60)?),
            Unit::Hours => times.push(times_unit(3600)?),
            Unit::ClockFace => times.push(times_unit(1)?),
            Unit::Seconds if times.is_empty() => times.push(times_unit(1)?),
            // `90+30+30` has a second stage, but does not say at which move it begins.
            Unit::Seconds if previous == Some(unit) && increment.is_some() && term.follows('+') => {
                return None;
            }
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
