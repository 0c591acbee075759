//! When a club and its private repository are brought together.

use super::{CATCH_UP, Seconds};
use crate::query::organiser::BatchSet;
use crate::store::github::Failure;

/// Changes made one after another go together.
const DELAY: Seconds = 3;
/// A backup is three writes, and GitHub allows 500 an hour.
const PAUSE: Seconds = 30;

#[derive(Clone, PartialEq, Debug, Default)]
pub struct BackingUp {
    pub(super) club_holds: Option<BatchSet>,
    /// The batches that the repository had after the last backup, unless that failed.
    outcome: Option<Result<BatchSet, Failure>>,
    /// When to make one even if nothing has changed here.
    catch_up_at: Seconds,
    /// When to send what has changed here.
    send_at: Option<Seconds>,
    paused_until: Seconds,
}

impl BackingUp {
    pub fn is_current(&self) -> bool {
        matches!(self.outcome, Some(Ok(holds)) if Some(holds) == self.club_holds)
    }

    pub fn failure(&self) -> Option<Failure> {
        self.outcome.clone()?.err()
    }

    pub fn ask(&mut self) {
        self.catch_up_at = 0;
    }

    pub(super) fn club_is(&mut self, batches: BatchSet, now: Seconds) {
        if self.club_holds.replace(batches) != Some(batches) && !self.is_current() {
            self.send_at
                .get_or_insert(self.paused_until.max(now + DELAY));
        }
    }

    pub(super) fn begin_if_due(&mut self, now: Seconds) -> bool {
        if self.send_at.is_some_and(|at| at <= now) {
            self.paused_until = now + PAUSE;
        } else if now < self.catch_up_at {
            return false;
        }
        self.send_at = None;
        self.catch_up_at = now + CATCH_UP;
        true
    }

    pub fn finish(&mut self, outcome: Result<BatchSet, Failure>) {
        self.outcome = Some(outcome);
        if self.is_current() {
            self.send_at = None;
        }
    }
}
