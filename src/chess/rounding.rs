//! The one way of rounding that all the rule books use.

/// Rounds halves away from zero, as all the rule books do.
pub fn divide_rounding(numerator: i64, denominator: i64) -> i32 {
    let magnitude = (2 * numerator.abs() + denominator) / (2 * denominator);
    (magnitude * numerator.signum()) as i32
}

/// The nearest whole number, with halves away from zero.
pub fn whole(number: f64) -> i32 {
    libm::round(number) as i32
}
