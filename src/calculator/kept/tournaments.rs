//! The calculations that a player keeps for good, each under its tournament's name.

use super::{Kept, Removed, readable, remove};
use crate::calculator::fields::NAME;
use crate::form::Params;
use crate::i18n::Message;

/// How the calculation on the screen stands to the kept tournaments.
#[derive(Clone, PartialEq, Debug)]
pub enum Keeping {
    Kept,
    NotKept,
    /// Another calculation is kept under this name.
    NameTaken,
    /// The same games are kept under this other name.
    KeptAs(String),
}

fn name(fields: &Params) -> &str {
    fields.get(NAME).trim()
}

impl Kept {
    /// The latest first.
    pub fn tournaments(&self) -> Vec<Params> {
        readable(&self.tournaments)
    }

    pub(super) fn is_tournament(&self, fields: &Params) -> bool {
        self.tournaments.contains(&fields.to_string())
    }

    fn with_same_name(&self, shown: &Params) -> Option<Params> {
        let mut all = self.tournaments().into_iter();
        all.find(|kept| name(kept) == name(shown))
    }

    fn with_same_games(&self, shown: &Params) -> Option<Params> {
        let mut all = self.tournaments().into_iter();
        all.find(|kept| kept.clone().with(NAME, shown.get(NAME)) == *shown)
    }

    pub fn keeping(&self, shown: &Params) -> Keeping {
        if self.is_tournament(shown) {
            Keeping::Kept
        } else if self.with_same_name(shown).is_some() {
            Keeping::NameTaken
        } else if let Some(kept) = self.with_same_games(shown) {
            Keeping::KeptAs(name(&kept).into())
        } else {
            Keeping::NotKept
        }
    }

    /// A tournament follows every edit but that of its name, which may begin another tournament.
    pub(super) fn edit_tournament(&mut self, before: &Params, after: &Params, after_line: String) {
        let before_line = before.to_string();
        let mut all = self.tournaments.iter_mut();
        if let Some(kept) = all.find(|kept| **kept == before_line)
            && name(before) == name(after)
        {
            *kept = after_line;
        }
    }

    /// A tournament of the same name gives way, and becomes an earlier calculation.
    pub fn keep(&mut self, shown: &Params) -> Result<Option<Removed>, Message> {
        let old = self.with_same_name(shown).filter(|old| old != shown);
        let removed = self.put_in_place_of(old.as_ref(), shown)?;
        if let Some(old) = old {
            self.make_last(&old);
        }
        self.make_last(shown);
        Ok(removed)
    }

    /// Gives the name on the screen to the tournament that has the same games.
    pub fn rename(&mut self, shown: &Params) -> Result<Option<Removed>, Message> {
        let old = self.with_same_games(shown);
        self.put_in_place_of(old.as_ref(), shown)
    }

    fn put_in_place_of(
        &mut self,
        old: Option<&Params>,
        new: &Params,
    ) -> Result<Option<Removed>, Message> {
        if name(new).is_empty() {
            return Err(msg!("name-required"));
        }
        let line = new.to_string();
        // What could not be opened again is refused, with the reason.
        Params::read(&line)?;
        let old = old.map(Params::to_string);
        if let Some(old) = &old {
            remove(&mut self.tournaments, old);
        }
        remove(&mut self.tournaments, &line);
        self.tournaments.insert(0, line.clone());
        Ok(old.map(|old| Removed::Tournament {
            old,
            replacement: Some(line),
        }))
    }

    /// It stays on the screen, as the last calculation.
    pub fn stop_keeping(&mut self, shown: &Params) -> Removed {
        let old = shown.to_string();
        remove(&mut self.tournaments, &old);
        self.make_last(shown);
        Removed::Tournament {
            old,
            replacement: None,
        }
    }
}
