//! The one way of rounding that all the rule books use.

/// Rounds halves away from zero, as all the rule books do.
pub fn divide_rounding(numerator: i64, denominator: i64) -> i32 {
    let magnitude = (2 * numerator.abs() + denominator) / (2 * denominator);
    (magnitude * numerator.signum()) as i32
}

/// The nearest whole number, with halves away from zero.
pub fn whole(number: f64) -> i32 {
    // `round` is a library call in Wasm and on x86-64, and the replay rounds every rating. Adding a
    // full half would carry the number just under a half up to 1.
    (number + 0.5f64.next_down().copysign(number)) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_agrees_with_round_on_both_sides_of_every_half() {
        for half in (-5000..5000).map(|number| f64::from(number) + 0.5) {
            for number in [half.next_down(), half, half.next_up()] {
                assert_eq!(whole(number), number.round() as i32, "{number}");
            }
        }
    }
}
