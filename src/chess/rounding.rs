//! The one way of rounding that all the rule books use.

/// Rounds halves away from zero, as all the rule books do.
pub fn divide_rounding(numerator: i64, denominator: i64) -> i32 {
    let magnitude = (2 * numerator.abs() + denominator) / (2 * denominator);
    (magnitude * numerator.signum()) as i32
}

/// The whole number shown for an unrounded rating.
pub fn whole(rating: f64) -> i32 {
    libm::round(rating) as i32
}
