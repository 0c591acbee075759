//! A club's connection to GitHub, and which job comes next: a backup, a publication, or a look at
//! the site.

mod backing_up;
mod publishing;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use backing_up::BackingUp;
use publishing::Publishing;
pub use publishing::Stage;

use crate::club::Id;
use crate::query::publish::milestones::Milestones;
use crate::store::github::{Failure, Published, Repositories, RepositoryName, SiteSeen, Token};

/// A moment, by a clock that never goes back.
pub type Seconds = u64;

/// How often the other volunteers' work is fetched, and what has failed is tried again.
const CATCH_UP: Seconds = 120;

/// What a device keeps of a connection when the page is closed, and shares between its tabs.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct StoredConnection {
    pub club: Id,
    repositories: Repositories,
    token: Option<Token>,
    keeps_token: bool,
    owes_publication: bool,
    followed_events: Vec<(Id, Option<Id>)>,
    sent: Option<Published>,
    /// Each player's link opens a new tab, and all of them share GitHub's limit.
    #[serde(default)]
    builds: Vec<Seconds>,
    #[serde(default)]
    held_until: Option<Seconds>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Connection {
    pub club: Id,
    pub repositories: Repositories,
    /// A token that is not kept is here only until the page is closed.
    pub token: Option<Token>,
    pub keeps_token: bool,
    pub backing_up: BackingUp,
    pub publishing: Publishing,
    is_busy: bool,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Job {
    BackUp,
    Publish {
        site: RepositoryName,
        replaces_newer: bool,
    },
    Look {
        site: RepositoryName,
        corrects_address: bool,
    },
}

pub enum Outcome {
    /// [`BackingUp::finish`] is told how it went, since a backup is also made before a link is opened.
    BackedUp,
    Sent(Result<Published, Failure>),
    Seen(Result<Option<SiteSeen>, Failure>),
}

impl Connection {
    /// What was to be published under an `earlier` connection still is, if the site is the same.
    pub fn new(
        club: Id,
        repositories: Repositories,
        token: Token,
        keeps_token: bool,
        earlier: Option<&Connection>,
    ) -> Connection {
        let mut connection = Connection::unused(club, repositories, Some(token), keeps_token);
        if let Some(earlier) = earlier {
            if earlier.repositories.site == connection.repositories.site {
                connection.publishing.take_over(&earlier.stored(), 0);
            }
            // The page says what the club holds only when that changes.
            connection.backing_up.club_holds = earlier.backing_up.club_holds;
            connection.publishing.club_holds = earlier.publishing.club_holds;
        }
        connection
    }

    fn unused(
        club: Id,
        repositories: Repositories,
        token: Option<Token>,
        keeps_token: bool,
    ) -> Connection {
        Connection {
            club,
            repositories,
            token,
            keeps_token,
            backing_up: BackingUp::default(),
            publishing: Publishing::default(),
            is_busy: false,
        }
    }

    pub fn stored(&self) -> StoredConnection {
        StoredConnection {
            club: self.club,
            repositories: self.repositories.clone(),
            token: self.token.clone().filter(|_| self.keeps_token),
            keeps_token: self.keeps_token,
            owes_publication: self.publishing.is_owed,
            followed_events: self.publishing.followed_events.clone(),
            sent: self.publishing.sent.clone(),
            builds: self.publishing.builds.clone(),
            held_until: self.publishing.held_until(),
        }
    }

    /// Reads what was stored before the page opened, or by another tab. `here` is what this tab had.
    pub fn read(stored: StoredConnection, here: Option<&Connection>, now: Seconds) -> Connection {
        let is_same = |here: &&Connection| {
            here.repositories == stored.repositories
                && (stored.token.is_none() || stored.token == here.token)
        };
        if let Some(here) = here.filter(is_same) {
            let mut connection = here.clone();
            connection.keeps_token = stored.keeps_token;
            // The tab that owes a publication is given time to make it.
            connection.publishing.take_over(&stored, now + CATCH_UP);
            return connection;
        }
        let repositories = stored.repositories.clone();
        let mut connection = Connection::unused(
            stored.club,
            repositories,
            stored.token.clone(),
            stored.keeps_token,
        );
        connection.publishing.take_over(&stored, now);
        connection
    }

    /// The club is now like this.
    pub fn club_is(&mut self, milestones: &Milestones, now: Seconds) {
        self.backing_up.club_is(milestones.batches, now);
        self.publishing.club_is(self.club, milestones, now);
    }

    /// The network is back, or the page has come into sight or is leaving it. A phone stops the
    /// timers of a page that is out of sight, and the organiser may have been mending something.
    pub fn catch_up(&mut self) {
        self.backing_up.ask();
        self.publishing.catch_up();
    }

    /// The caller carries the job out, and then calls [`Connection::finish`].
    pub fn next_job(&mut self, now: Seconds) -> Option<Job> {
        if self.is_busy || self.token.is_none() {
            return None;
        }
        // This brings the other volunteers' results. If it fails, a newer site is still not replaced.
        if self.publishing.begin_if_due(now) {
            self.backing_up.ask();
        }
        let job = if self.repositories.backup.is_some() && self.backing_up.begin_if_due(now) {
            Job::BackUp
        } else {
            let site = self.repositories.site.clone()?;
            self.publishing.next_job(site, now)?
        };
        self.is_busy = true;
        Some(job)
    }

    pub fn finish(&mut self, outcome: Outcome, now: Seconds) {
        self.is_busy = false;
        match outcome {
            Outcome::BackedUp => {}
            Outcome::Sent(sent) => {
                // The club may have learnt its address, which a new phone needs.
                if sent.is_ok() {
                    self.backing_up.ask();
                }
                self.publishing.finish_sending(sent, now);
            }
            Outcome::Seen(seen) => self.publishing.finish_looking(seen, now),
        }
    }
}
