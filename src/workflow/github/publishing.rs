//! Publishing, from the tap until the site is seen to have the ranking.

use super::{CATCH_UP, Job, Seconds, StoredConnection};
use crate::club::Id;
use crate::query::organiser::BatchSet;
use crate::query::publish::milestones::Milestones;
use crate::store::github::{Build, Failure, Published, Remedy, RepositoryName, SiteSeen};

/// A pairing that is being corrected is published once.
const ROUND_DELAY: Seconds = 3;
/// Pages builds a site ten times an hour. Rounds leave one of those to the organiser.
const MOST_BUILDS: usize = 9;
const HOUR: Seconds = 3600;
/// Results come all evening, so they are sent at a pace that never reaches that limit.
const BETWEEN_RESULTS: Seconds = HOUR / MOST_BUILDS as Seconds;
const BETWEEN_LOOKS: Seconds = 10;
/// GitHub's docs give a change ten minutes to show.
const MOST_WAIT: Seconds = 15 * 60;

/// What the page shows.
#[derive(Clone, PartialEq, Debug, Default)]
pub enum Stage {
    #[default]
    Idle,
    /// New results wait a few minutes for those that follow.
    Gathering,
    /// A round or a result waits, since the site has been built too often in the last hour.
    Held,
    Sending,
    /// GitHub does not have the files. They are sent again by themselves.
    NotSent(Failure),
    /// GitHub has the files, and the site does not show them yet.
    Waiting,
    /// Pages has to be turned on for this branch.
    PagesOff(String),
    /// GitHub has the files, and something keeps them from the site.
    NotLive(Failure),
    Live {
        is_new: bool,
        address: String,
        has_all_of: BatchSet,
    },
}

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Publishing {
    /// Publishing has been asked for, and has not reached GitHub yet.
    pub(super) is_owed: bool,
    /// The events that publish each round by themselves, each with the hash of its rounds as they
    /// were last published. The club's own id stands for all its results.
    pub(super) followed_events: Vec<(Id, Option<Id>)>,
    /// What GitHub has taken, until the site is seen to have it.
    pub(super) sent: Option<Published>,
    pub(super) club_holds: Option<BatchSet>,

    /// The organiser has asked since the last publication began.
    is_asked: bool,
    replaces_newer: bool,
    round_at: Option<Seconds>,
    /// When the results that are being gathered are sent.
    results_at: Option<Seconds>,
    is_held: bool,
    retry_at: Option<Seconds>,
    is_sending: bool,
    failure: Option<Failure>,
    /// When each of the last hour's commits was made.
    pub(super) builds: Vec<Seconds>,

    /// What the last look at the site found.
    site: Stage,
    look_at: Seconds,
    waits_until: Option<Seconds>,
}

impl Publishing {
    pub fn stage(&self) -> Stage {
        match (&self.failure, &self.site) {
            _ if self.is_asked || self.is_sending => Stage::Sending,
            (Some(failure), _) => Stage::NotSent(failure.clone()),
            _ if self.is_held => Stage::Held,
            _ if self.results_at.is_some() => Stage::Gathering,
            // After another change, "has everything" may no longer be true.
            (_, Stage::Live { has_all_of, .. }) if Some(*has_all_of) != self.club_holds => {
                Stage::Idle
            }
            (_, site) => site.clone(),
        }
    }

    /// If an upload is under way, another follows it.
    pub fn ask(&mut self, replaces_newer: bool) {
        self.is_owed = true;
        self.is_asked = true;
        self.replaces_newer |= replaces_newer;
    }

    pub fn followed_events(&self) -> Vec<Id> {
        let followed = self.followed_events.iter();
        followed.map(|&(event, _)| event).collect()
    }

    pub fn follow(&mut self, event: Id, is_followed: bool) {
        self.followed_events.retain(|&(other, _)| other != event);
        if is_followed {
            self.followed_events.push((event, None));
        }
    }

    /// A publication that is owed is tried at `retry_at`, unless this tab has its own plan for it.
    pub(super) fn take_over(&mut self, stored: &StoredConnection, retry_at: Seconds) {
        self.followed_events.clone_from(&stored.followed_events);
        if stored.builds.last() > self.builds.last() {
            self.builds.clone_from(&stored.builds);
        }
        if stored.owes_publication && !self.is_owed {
            self.is_held = stored.held_until.is_some();
            self.retry_at = Some(retry_at).max(stored.held_until);
        } else if !stored.owes_publication {
            self.failure = None;
            self.retry_at = None;
            self.is_held &= self.is_wanted();
        }
        self.is_owed = stored.owes_publication || self.is_sending || self.is_wanted();
        if let Some(sent) = &stored.sent
            && stored.sent != self.sent
        {
            self.wait_for(sent.clone());
        }
    }

    fn is_wanted(&self) -> bool {
        self.is_asked || self.round_at.is_some() || self.results_at.is_some()
    }

    pub(super) fn held_until(&self) -> Option<Seconds> {
        self.free_at().filter(|_| self.is_held)
    }

    /// When the oldest of the builds that fill the limit stops counting.
    fn free_at(&self) -> Option<Seconds> {
        Some(self.builds.iter().nth_back(MOST_BUILDS - 1)? + HOUR)
    }

    pub(super) fn club_is(&mut self, club: Id, milestones: &Milestones, now: Seconds) {
        let has_changed = self.club_holds.replace(milestones.batches) != Some(milestones.batches);
        // The change may be the merge that brings what the site has.
        if has_changed && self.has_failed_with(Remedy::ReplaceSite) {
            self.retry_at = Some(now + ROUND_DELAY);
        }
        let mut changed = Vec::new();
        for (event, published) in &mut self.followed_events {
            if let Some(&(_, hash)) = milestones.rounds.iter().find(|(id, _)| id == event)
                && published.replace(hash) != Some(hash)
            {
                changed.push(*event);
            }
        }
        if changed.is_empty() {
            return;
        }
        self.builds.retain(|&built| now < built + HOUR);
        let soonest = self.free_at().unwrap_or(now + ROUND_DELAY);
        self.is_owed = true;
        self.is_held = self.free_at().is_some();
        let paced = self.builds.last().map(|built| built + BETWEEN_RESULTS);
        match paced.filter(|&paced| changed == [club] && paced > soonest) {
            Some(paced) => self.results_at = Some(paced),
            None => self.round_at = Some(soonest),
        }
    }

    fn has_failed_with(&self, remedy: Remedy) -> bool {
        self.failure.as_ref().map(|failure| failure.remedy) == Some(remedy)
    }

    pub(super) fn catch_up(&mut self) {
        self.look_at = 0;
        if self.is_owed && !self.is_held {
            self.retry_at = Some(0);
        }
    }

    pub(super) fn begin_if_due(&mut self, now: Seconds) -> bool {
        let has_come = |at: Option<Seconds>| at.is_some_and(|at| at <= now);
        let planned = [self.round_at, self.results_at, self.retry_at];
        let is_due = self.is_asked || planned.into_iter().any(has_come);
        let begins = self.is_owed && is_due && !self.is_sending;
        self.is_sending |= begins;
        begins
    }

    pub(super) fn next_job(&mut self, site: RepositoryName, now: Seconds) -> Option<Job> {
        if self.is_sending {
            // The upload has all that was asked for until now.
            self.is_asked = false;
            self.is_held = false;
            self.round_at = None;
            self.results_at = None;
            self.retry_at = None;
            let replaces_newer = std::mem::take(&mut self.replaces_newer);
            return Some(Job::Publish {
                site,
                replaces_newer,
            });
        }
        if now < self.look_at {
            return None;
        }
        self.look_at = Seconds::MAX;
        Some(Job::Look {
            site,
            corrects_address: self.sent.is_some(),
        })
    }

    pub(super) fn finish_sending(&mut self, sent: Result<Published, Failure>, now: Seconds) {
        self.is_sending = false;
        self.failure = sent.as_ref().err().cloned();
        if self.has_failed_with(Remedy::Wait) {
            self.retry_at.get_or_insert(now + CATCH_UP);
        }
        let Ok(mut published) = sent else { return };
        self.is_owed = self.is_wanted();
        self.retry_at = None;
        if published.is_new {
            self.builds.retain(|&built| now < built + HOUR);
            self.builds.push(now);
        }
        // A second tap finds nothing to send, and the first one's files are still news.
        published.is_new |= self.sent.as_ref().is_some_and(|first| first.is_new);
        self.wait_for(published);
    }

    fn wait_for(&mut self, published: Published) {
        self.sent = Some(published);
        self.site = Stage::Waiting;
        self.look_at = 0;
        self.waits_until = None;
    }

    pub(super) fn finish_looking(&mut self, seen: Result<Option<SiteSeen>, Failure>, now: Seconds) {
        let is_in_time =
            self.sent.is_some() && now < *self.waits_until.get_or_insert(now + MOST_WAIT);
        match seen {
            Ok(Some(seen)) => self.site = self.judge(seen, is_in_time),
            // Someone has emptied the repository.
            Ok(None) if !is_in_time => {
                self.sent = None;
                self.site = Stage::Idle;
            }
            Err(failure) if is_in_time && failure.remedy == Remedy::Wait => {}
            Err(failure) if self.sent.is_some() => {
                self.site = Stage::NotLive(failure);
            }
            Ok(None) | Err(_) => {}
        }
        let is_awaited = is_in_time && self.sent.is_some();
        let pause = if is_awaited { BETWEEN_LOOKS } else { CATCH_UP };
        self.look_at = self.look_at.min(now + pause);
    }

    fn judge(&mut self, seen: SiteSeen, is_in_time: bool) -> Stage {
        let is_built = match seen.build {
            Build::PagesOff(branch) => {
                // The wait for the build begins once Pages is on.
                self.waits_until = None;
                return Stage::PagesOff(branch);
            }
            Build::Failed(reason) => {
                return Stage::NotLive(msg!("github-build-failed", detail = reason).into());
            }
            Build::Running => false,
            Build::Done => true,
        };
        let Some(sent) = &self.sent else {
            return match self.site {
                Stage::Live { .. } if seen.has_all_of.is_some() => self.site.clone(),
                _ => Stage::Idle,
            };
        };
        // A change of language leaves the feed as it was, so the build must have ended too.
        let has_feed = seen.edition.map(|edition| edition.club.revision) == Some(sent.revision);
        let is_shown = has_feed && (is_built || !is_in_time);
        let is_superseded = is_built && seen.commit != sent.commit;
        if !is_shown && !is_superseded {
            return match is_in_time {
                true => Stage::Waiting,
                false => Stage::NotLive(msg!("github-not-live").into()),
            };
        }
        let is_new = sent.is_new;
        self.sent = None;
        seen.has_all_of
            .map_or(Stage::Idle, |has_all_of| Stage::Live {
                is_new,
                address: seen.address,
                has_all_of,
            })
    }
}
