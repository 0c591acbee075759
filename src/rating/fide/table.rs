//! The two tables of FIDE Handbook B.02, 8.1. The logistic curve is no substitute for them.

use crate::chess::{Points, RatingDifference, divide_rounding};
use crate::rating::fide::Hundredths;

/// 8.1.2: the largest gap of each band, and the favourite's expected score. Past the last it is
/// 100.
#[rustfmt::skip]
const BANDS: [(usize, u8); 50] = [
    (  3, 50), ( 10, 51), ( 17, 52), ( 25, 53), ( 32, 54), ( 39, 55), ( 46, 56), ( 53, 57), ( 61, 58), ( 68, 59),
    ( 76, 60), ( 83, 61), ( 91, 62), ( 98, 63), (106, 64), (113, 65), (121, 66), (129, 67), (137, 68), (145, 69),
    (153, 70), (162, 71), (170, 72), (179, 73), (188, 74), (197, 75), (206, 76), (215, 77), (225, 78), (235, 79),
    (245, 80), (256, 81), (267, 82), (278, 83), (290, 84), (302, 85), (315, 86), (328, 87), (344, 88), (357, 89),
    (374, 90), (391, 91), (411, 92), (432, 93), (456, 94), (484, 95), (517, 96), (559, 97), (619, 98), (735, 99),
];

/// 8.1.1: dp for each percentage from 50. Under 50 it is the mirror image.
#[rustfmt::skip]
const DIFFERENCES: [i16; 51] = [
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65, // from 50 %
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141, // from 60 %
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230, // from 70 %
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351, // from 80 %
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677, // from 90 %
    800, // from 100 %
];

const EXPECTED_BY_GAP: [u8; 737] = {
    let mut by_gap = [100; 737];
    let mut gap = 0;
    let mut band = 0;
    while band < BANDS.len() {
        by_gap[gap] = BANDS[band].1;
        band += (gap == BANDS[band].0) as usize;
        gap += 1;
    }
    by_gap
};

/// `gap` is one's own rating less the opponent's.
pub fn expected(RatingDifference(gap): RatingDifference) -> Hundredths {
    let favourite =
        i32::from(EXPECTED_BY_GAP[(gap.unsigned_abs() as usize).min(EXPECTED_BY_GAP.len() - 1)]);
    Hundredths(if gap >= 0 { favourite } else { 100 - favourite })
}

/// The Handbook's p, in whole percent. `games` must not be zero.
pub fn percent(points: Points, games: u32) -> i32 {
    divide_rounding(i64::from(points.halves()) * 50, games.into()).min(100)
}

/// The Handbook's dp.
pub fn difference(percent: i32) -> RatingDifference {
    let points = i32::from(DIFFERENCES[percent.abs_diff(50) as usize]);
    RatingDifference(points * (percent - 50).signum())
}
