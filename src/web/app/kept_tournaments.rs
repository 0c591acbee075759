//! The calculations that a player keeps on the device, each under its tournament's name.
//!
//! Each is stored as the fields of its link. The one on screen is kept if it equals a stored one, so
//! an old link, or a tab that is behind, never writes over later results.

use super::prefs::Key;
use crate::format::link::Params;

pub const NAME: &str = "name";

/// The latest first.
pub fn all() -> Vec<Params> {
    let text = Key::Tournaments.get().unwrap_or_default();
    text.lines()
        .filter_map(|line| Params::read(line).ok())
        .collect()
}

fn store(all: &[Params]) {
    let lines: Vec<String> = all.iter().map(Params::to_string).collect();
    Key::Tournaments.set(&lines.join("\n"));
}

pub fn has_same_name(one: &Params, other: &Params) -> bool {
    one.get(NAME).trim() == other.get(NAME).trim()
}

/// It takes the place of one with the same name.
pub fn keep(calculation: &Params) {
    let mut all = all();
    all.retain(|other| !has_same_name(other, calculation));
    all.insert(0, calculation.clone());
    store(&all);
}

pub fn forget(calculation: &Params) {
    let mut all = all();
    all.retain(|other| other != calculation);
    store(&all);
}

pub fn follow_edit(before: &Params, after: &Params) {
    let mut all = all();
    // One that has outgrown a link could not be read again.
    let is_readable = Params::read(&after.to_string()).is_ok();
    if let Some(kept) = all.iter_mut().find(|kept| *kept == before && is_readable) {
        kept.clone_from(after);
        store(&all);
    }
}
