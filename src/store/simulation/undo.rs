//! Undoing and redoing anything. The model knows what the action did, and so what is to go back.

use super::model::{Intent, SettingAct};
use super::promises::Promise;
use super::world::{TabAt, World};
use super::{Verified, expect_unless};
use crate::club::Action;
use crate::command::Command;
use crate::query::organiser::activity;

impl World {
    /// Presses a button in the first page of the log.
    pub fn undo_or_redo(&mut self, at: TabAt) -> Verified {
        let log = activity::log(self.view(at), 0);
        let depth = if self.random.bool() { 2 } else { 20 };
        let entries = log.rows.into_iter().filter(|entry| entry.can_be_undone);
        let Some(entry) = self.pick(entries.take(depth)) else {
            return Ok(());
        };
        let is_undo = entry.undone_on.is_none();
        let original = self.model.act_of(entry.batch);
        let (command, wanted) = if is_undo {
            (Command::Undo(entry.batch), original.effect.reversed())
        } else {
            (Command::Redo(entry.batch), original.effect.clone())
        };
        let intent = Intent::allowing(wanted.clone());
        let sent = self.send_meaning(at, command, &intent)?;
        if !sent.is_changed() {
            return Ok(());
        }

        let done = self.last_act().effect.clone();
        for game in wanted.all() {
            let family = [Action::Undo(entry.batch), Action::Redo(entry.batch)];
            let is_shared = self.model.within(sent.before.known).any(|(_, act)| {
                act.batch != entry.batch && !family.contains(&act.action) && act.is_about(game)
            });
            expect_unless(
                is_shared,
                done.touches(game),
                Promise::AnUndoOrARedoReachesEveryGameOfItsAction,
                || format!("{game:?}"),
            )?;
        }
        let act = self.last_act();
        for set in original.settings {
            let after = if is_undo { &set.before } else { &set.after };
            act.settings.push(SettingAct {
                after: after.clone(),
                ..set
            });
        }
        // Undoing a join says that they are two. Whatever else brings a record back must ask.
        if original.action == Action::MergePlayers {
            act.said_to_be_two.clone_from(&act.doubled);
        }
        Ok(())
    }
}
