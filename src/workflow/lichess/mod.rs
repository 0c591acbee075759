//! Fetching tournaments from Lichess: from a pasted link to files for the importer.
//!
//! The page sends [`Fetching::request`], reports its answer piece by piece, and goes on until there
//! is no request. So one is out at a time. Any trouble drops all that was fetched.

mod games;
mod link;
#[cfg(test)]
mod tests;
mod tournament;
mod trouble;

use std::cmp::Reverse;

pub use self::games::{Fetched, GamesFile};
pub use self::link::Request;
use self::link::{Kind, Link, MOST_LISTED, TournamentId};
use self::tournament::Tournament;
pub use self::trouble::Trouble;
use crate::i18n::Message;

#[derive(Default)]
pub struct Fetching {
    /// It outlasts a trouble, so that the same ticks can be tried again.
    team: Team,
    stage: Stage,
}

#[derive(Default)]
struct Team {
    /// Newest first.
    offers: Vec<Offer>,
    may_have_older: bool,
}

struct Offer {
    tournament: Tournament,
    is_ticked: bool,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Asking {
        step: Step,
        answer: String,
        line_count: usize,
    },
    Failed(Message),
    Ready(Fetched),
}

enum Step {
    List {
        team_id: String,
        kind: Kind,
        listed: Team,
    },
    /// Even a listed tournament is asked about, since only that gives the count of its games.
    Details(TournamentId, Queue),
    Games(Tournament, Queue),
}

/// The other tournaments of one tap.
struct Queue {
    /// The next is at the end.
    waiting: Vec<TournamentId>,
    total: usize,
    fetched: Fetched,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Progress {
    pub label: Message,
    /// `None` while the size of the answer is not known.
    pub percent: Option<usize>,
}

impl Fetching {
    /// A tournament's link fetches its games, and a team's lists its tournaments.
    pub fn follow(&mut self, pasted: &str) {
        self.team = Team::default();
        self.stage = match Link::find(pasted) {
            Some(Link::Tournament(id)) => Queue::of(vec![id]).advance(),
            Some(Link::Team(team_id)) => Stage::asking(Step::List {
                team_id,
                kind: Kind::Arena,
                listed: Team::default(),
            }),
            None => Stage::Failed(msg!("lichess-not-a-link")),
        };
    }

    pub fn offers(&self) -> Vec<Message> {
        let offers = self.team.offers.iter();
        offers.map(|offer| offer.tournament.description()).collect()
    }

    pub fn may_have_older(&self) -> bool {
        self.team.may_have_older
    }

    pub fn is_ticked(&self, at: usize) -> bool {
        self.team
            .offers
            .get(at)
            .is_some_and(|offer| offer.is_ticked)
    }

    pub fn tick(&mut self, at: usize, is_ticked: bool) {
        if let Some(offer) = self.team.offers.get_mut(at) {
            offer.is_ticked = is_ticked;
        }
    }

    /// The oldest is fetched first.
    pub fn fetch_ticked(&mut self) {
        let ticked = self.team.offers.iter().filter(|offer| offer.is_ticked);
        let ids: Vec<_> = ticked.map(|offer| offer.tournament.id.clone()).collect();
        self.stage = if ids.is_empty() {
            Stage::Failed(msg!("lichess-none-ticked"))
        } else {
            Queue::of(ids).advance()
        };
    }

    /// The one to send now.
    pub fn request(&self) -> Option<Request> {
        let Stage::Asking { step, .. } = &self.stage else {
            return None;
        };
        Some(match step {
            Step::List { team_id, kind, .. } => Request::tournaments_of(team_id, *kind),
            Step::Details(id, _) => Request::details(id),
            Step::Games(tournament, _) => Request::games(&tournament.id),
        })
    }

    /// A piece of the answer, which may begin and end anywhere in a line.
    pub fn receive(&mut self, piece: &str) {
        if let Stage::Asking {
            answer, line_count, ..
        } = &mut self.stage
        {
            answer.push_str(piece);
            *line_count += piece.matches('\n').count();
        }
    }

    /// The answer has ended, with no error from the network.
    pub fn finish_answer(&mut self) {
        self.stage = match std::mem::take(&mut self.stage) {
            Stage::Asking { step, answer, .. } => {
                self.after(step, &answer).unwrap_or_else(Stage::Failed)
            }
            other => other,
        };
    }

    pub fn fail(&mut self, why: Message) {
        self.stage = Stage::Failed(why);
    }

    pub fn cancel(&mut self) {
        self.stage = Stage::Idle;
    }

    pub fn progress(&self) -> Option<Progress> {
        let Stage::Asking {
            step, line_count, ..
        } = &self.stage
        else {
            return None;
        };
        let Step::Games(tournament, queue) = step else {
            return Some(Progress {
                label: msg!("lichess-asking"),
                percent: None,
            });
        };
        let label = msg!(
            "lichess-progress",
            name = &tournament.name,
            number = queue.total - queue.waiting.len(),
            total = queue.total,
            games = msg!("games-count", count = *line_count),
        );
        let percent = tournament
            .game_count
            .and_then(|count| (100 * line_count).checked_div(count));
        Some(Progress { label, percent })
    }

    pub fn failure(&self) -> Option<&Message> {
        match &self.stage {
            Stage::Failed(why) => Some(why),
            _ => None,
        }
    }

    pub fn ready(&self) -> Option<&Fetched> {
        match &self.stage {
            Stage::Ready(fetched) => Some(fetched),
            _ => None,
        }
    }

    /// Hands over what is ready, and starts afresh.
    pub fn take_files(&mut self) -> Vec<GamesFile> {
        match std::mem::take(self).stage {
            Stage::Ready(fetched) => fetched.files,
            _ => Vec::new(),
        }
    }

    fn after(&mut self, step: Step, answer: &str) -> Result<Stage, Message> {
        match step {
            Step::List {
                team_id,
                kind,
                mut listed,
            } => {
                listed.add(kind, answer)?;
                if kind == Kind::Arena {
                    let kind = Kind::Swiss;
                    return Ok(Stage::asking(Step::List {
                        team_id,
                        kind,
                        listed,
                    }));
                }
                if listed.offers.is_empty() {
                    return Err(msg!("lichess-no-tournaments"));
                }
                self.team = listed;
                Ok(Stage::Idle)
            }
            Step::Details(id, queue) => {
                let tournament = Tournament::read(id.kind, answer)?;
                match tournament.obstacle() {
                    Some(obstacle) => Err(obstacle),
                    None => Ok(Stage::asking(Step::Games(tournament, queue))),
                }
            }
            Step::Games(tournament, mut queue) => {
                queue.fetched.add(&tournament, answer)?;
                Ok(queue.advance())
            }
        }
    }
}

impl Stage {
    fn asking(step: Step) -> Stage {
        Stage::Asking {
            step,
            answer: String::new(),
            line_count: 0,
        }
    }
}

impl Team {
    fn add(&mut self, kind: Kind, answer: &str) -> Result<(), Trouble> {
        self.may_have_older |= games::lines(answer).count() >= MOST_LISTED;
        for line in games::lines(answer) {
            let tournament = Tournament::read(kind, line)?;
            if tournament.obstacle().is_none() {
                self.offers.push(Offer {
                    tournament,
                    is_ticked: false,
                });
            }
        }
        self.offers
            .sort_by_key(|offer| Reverse(offer.tournament.start));
        Ok(())
    }
}

impl Queue {
    fn of(newest_first: Vec<TournamentId>) -> Queue {
        Queue {
            total: newest_first.len(),
            waiting: newest_first,
            fetched: Fetched::default(),
        }
    }

    fn advance(mut self) -> Stage {
        match self.waiting.pop() {
            Some(id) => Stage::asking(Step::Details(id, self)),
            None => Stage::Ready(self.fetched),
        }
    }
}
