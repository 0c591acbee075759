mod fide;
mod glicko;
mod house;
mod properties;
mod published;
mod resuming;
mod toy;

use super::{Club, LeftOut, Replay};
use crate::chess::Day;

fn left_out(club: &Club, as_of: Day) -> Vec<(usize, LeftOut)> {
    Replay::run(club, as_of)
        .verdicts
        .iter()
        .enumerate()
        .filter_map(|(at, verdict)| Some((at, verdict.err()?)))
        .collect()
}
