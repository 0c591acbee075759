//! What a device keeps of a calculator: its recent calculations, and the named tournaments.
//!
//! Each is stored as the fields of its link, and is known by them alone. An edit changes only the
//! stored calculation that equals what was on the screen, so someone else's link, an old link or a
//! tab that is behind never writes over anything.

#[cfg(test)]
mod tests;
mod tournaments;

pub use tournaments::Keeping;

use super::kind::Calculator;
use crate::form::Params;

/// How many calculations are kept besides the last one and the named tournaments.
const MOST_EARLIER: usize = 10;

/// The texts in the browser's storage. A list has one calculation a line, the latest first.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Stored {
    pub last: String,
    pub earlier: String,
    pub tournaments: String,
}

/// The calculations stay as text, so that a line which cannot be read is written back unchanged.
#[derive(Clone, PartialEq, Debug)]
pub struct Kept {
    calculator: Calculator,
    /// The last calculation, and then the earlier ones.
    recent: Vec<String>,
    tournaments: Vec<String>,
}

/// What an action took out of the lists, for [`Kept::restore`].
#[derive(Clone, PartialEq, Debug)]
pub enum Removed {
    Tournament {
        old: String,
        replacement: Option<String>,
    },
    Earlier(Vec<String>),
}

fn lines(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

fn readable(lines: &[String]) -> Vec<Params> {
    lines
        .iter()
        .filter_map(|line| Params::read(line).ok())
        .collect()
}

fn remove(lines: &mut Vec<String>, line: &str) {
    lines.retain(|other| other != line);
}

/// `None` for fields that could not be read again, such as those that have outgrown a link.
fn line_of(fields: &Params) -> Option<String> {
    Some(fields.to_string()).filter(|line| !line.is_empty() && Params::read(line).is_ok())
}

impl Kept {
    pub fn read(calculator: Calculator, stored: &Stored) -> Kept {
        let mut recent = lines(&stored.last);
        recent.append(&mut lines(&stored.earlier));
        Kept {
            calculator,
            recent,
            tournaments: lines(&stored.tournaments),
        }
    }

    pub fn write(&self) -> Stored {
        let mut stored = Stored {
            tournaments: self.tournaments.join("\n"),
            ..Stored::default()
        };
        if let Some((last, earlier)) = self.recent.split_first() {
            stored.last.clone_from(last);
            stored.earlier = earlier.join("\n");
        }
        stored
    }

    /// What the calculator opens with when its link has no fields.
    pub fn last(&self) -> Params {
        match self.recent.first().map(|line| Params::read(line)) {
            Some(Ok(last)) => last,
            _ => self.calculator.example(),
        }
    }

    /// The recent calculations that are neither on the screen nor among the tournaments.
    pub fn earlier(&self, shown: &Params) -> Vec<Params> {
        let mut earlier = readable(&self.recent);
        earlier.retain(|other| {
            other != shown && !self.is_tournament(other) && !self.calculator.is_blank(other)
        });
        earlier
    }

    /// A link was followed. It becomes the last calculation only if it is one of this device's own,
    /// or if the device has none.
    pub fn open(&mut self, link: &Params) {
        let is_own = self.is_tournament(link) || self.recent.contains(&link.to_string());
        if is_own || self.calculator.is_blank(&self.last()) {
            self.make_last(link);
        }
    }

    /// Something was typed over `before`.
    pub fn edit(&mut self, before: &Params, after: &Params) {
        if let Some(line) = line_of(after) {
            self.edit_tournament(before, after, line);
            remove(&mut self.recent, &before.to_string());
            self.make_last(after);
        }
    }

    /// The calculation that was last becomes an earlier one, unless that would keep nothing more.
    pub fn make_last(&mut self, fields: &Params) {
        let Some(line) = line_of(fields) else { return };
        remove(&mut self.recent, &line);
        if let Some(Ok(previous)) = self.recent.first().map(|line| Params::read(line))
            && (self.is_tournament(&previous)
                || self.calculator.is_blank(&previous)
                || previous == self.calculator.started_again(fields))
        {
            self.recent.remove(0);
        }
        self.recent.insert(0, line);
        self.recent.truncate(1 + MOST_EARLIER);
    }

    pub fn forget_earlier(&mut self, shown: &Params) -> Removed {
        let forgotten: Vec<String> = self.earlier(shown).iter().map(Params::to_string).collect();
        for line in &forgotten {
            remove(&mut self.recent, line);
        }
        Removed::Earlier(forgotten)
    }

    /// Puts back only what was removed, so that what another tab has done since then stays.
    pub fn restore(&mut self, removed: &Removed) {
        match removed {
            Removed::Tournament { old, replacement } => {
                if let Some(replacement) = replacement {
                    remove(&mut self.tournaments, replacement);
                }
                remove(&mut self.tournaments, old);
                self.tournaments.insert(0, old.clone());
            }
            Removed::Earlier(forgotten) => {
                for line in forgotten {
                    remove(&mut self.recent, line);
                    self.recent.push(line.clone());
                }
            }
        }
    }
}
