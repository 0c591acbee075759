//! What an event did to a player's rating, read from the lines of their history.

use serde::{Deserialize, Serialize};

use crate::chess::{Pool, Rating, RatingDifference, whole};
use crate::club::ClubEvent;
use crate::i18n::Message;
use crate::query::{RatedClub, player};
use crate::rating::fide::Tally;
use crate::rating::{Cause, GameWorking, HistoryLine, PeriodWorking, Periods, Steps};

/// The start, the change and the others add up to the new rating.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RatingChange {
    pub pool: Pool,
    /// The rating that the player brought to their first game.
    pub start: Option<Rating>,
    /// What this event's games give. `None` if they only went towards a first rating.
    pub change: Option<RatingDifference>,
    /// The same before any rounding, as FIDE's reports have it. `None` if no game changed a rating.
    pub unrounded: Option<f64>,
    pub others: Vec<OtherChange>,
    /// At the end of the event's last period.
    pub new_rating: Option<Rating>,
    pub steps: Option<Steps>,
}

/// Something else that moved the player between the event's start and their new rating.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct OtherChange {
    pub cause: Message,
    /// `None` when they gained or lost their rating by it.
    pub change: Option<RatingDifference>,
}

pub(super) struct PlayerRatings {
    /// One for each pool that the player has counted games in.
    pub changes: Vec<RatingChange>,
    pub performance: Option<Rating>,
}

/// A line of a history that has some of the event's games.
struct EventLine {
    /// Its place in the history.
    at: usize,
    working: PeriodWorking,
}

fn has(event: &ClubEvent, game: &GameWorking) -> bool {
    event.games.binary_search(&game.game).is_ok()
}

impl PlayerRatings {
    /// `lines` are all of one player's, in every pool.
    pub fn of(rated: RatedClub, event: &ClubEvent, lines: &[&HistoryLine]) -> PlayerRatings {
        let mut changes = Vec::new();
        let mut results = Vec::new();
        for &pool in rated.rules().pools() {
            let mut history = lines.to_vec();
            history.retain(|line| line.pool == pool);
            let own = event_lines(rated, event, &history);
            for line in &own {
                for working in line.working.games.iter().filter(|game| has(event, game)) {
                    let game = rated.club.game(working.game);
                    let color = game.players.color_of(history[line.at].player);
                    let score = color.and_then(|color| game.outcome.score(color));
                    results.extend(working.opponent.zip(score));
                }
            }
            changes.extend(RatingChange::of(rated, event, &history, own));
        }
        PlayerRatings {
            changes,
            performance: Tally::of(results).performance(),
        }
    }
}

/// An event that runs over several months can have a line in each.
fn event_lines(rated: RatedClub, event: &ClubEvent, history: &[&HistoryLine]) -> Vec<EventLine> {
    let Some((first, last)) = event.days else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    for (at, line) in history.iter().enumerate() {
        if (first.month()..=last.month()).contains(&line.day.month()) {
            let working = rated.replay.working(rated.club, line);
            if working.games.iter().any(|game| has(event, game)) {
                lines.push(EventLine { at, working });
            }
        }
    }
    lines
}

impl RatingChange {
    /// `None` if the history has none of the event's games.
    fn of(
        rated: RatedClub,
        event: &ClubEvent,
        history: &[&HistoryLine],
        mut own: Vec<EventLine>,
    ) -> Option<RatingChange> {
        let first = own.first_mut()?;
        let games = &mut first.working.games;
        let first_game = games.iter().position(|game| has(event, game))?;
        let mut row = RatingChange {
            pool: history[first.at].pool,
            start: games[first_game].rating,
            change: None,
            unrounded: None,
            others: Vec::new(),
            new_rating: games[first_game].rating,
            steps: None,
        };
        if rated.rules().system().periods() == Periods::EachGame {
            // The month's earlier games are already in the start.
            games.drain(..first_game);
        } else {
            row.add_since_start(rated, &history[..first.at], history[first.at]);
        }
        let mut next = first.at;
        for line in own {
            for other in &history[next..line.at] {
                row.add_other_line(rated, other);
            }
            row.add_event_line(rated, event, history[line.at], line.working);
            next = line.at + 1;
        }
        // A rating that the event takes under FIDE's floor is lost in a line of its own.
        if let Some(line) = history.get(next)
            && matches!(line.cause, Cause::Rule(_))
            && line.after.is_none()
        {
            row.add_other_line(rated, line);
        }
        Some(row)
    }

    /// Adds what moved the rating after the event took its start, and before its `first` line.
    fn add_since_start(&mut self, rated: RatedClub, earlier: &[&HistoryLine], first: &HistoryLine) {
        let system = rated.rules().system();
        let floored = |rating| system.floored(rating, first.day).unwrap_or(rating);
        let before = first.before.map(floored);
        if before == self.start {
            return;
        }
        match earlier.iter().rposition(|line| line.before == self.start) {
            Some(from) => {
                for line in &earlier[from..] {
                    self.add_other_line(rated, line);
                }
            }
            None => self.move_to(before, msg!("event-other-changes")),
        }
    }

    fn add_other_line(&mut self, rated: RatedClub, line: &HistoryLine) {
        let title = player::title_without_games(rated, line);
        let cause = match (title, line.before, line.after) {
            (Some(title), ..) => title,
            (None, None, Some(rating)) => msg!("event-first-rating", rating = rating),
            (None, ..) => msg!("event-other-games"),
        };
        self.move_to(line.after, cause);
    }

    fn add_event_line(
        &mut self,
        rated: RatedClub,
        event: &ClubEvent,
        line: &HistoryLine,
        working: PeriodWorking,
    ) {
        let (Some(before), Some(after)) = (self.new_rating, line.after) else {
            return self.add_other_line(rated, line);
        };
        let is_rated = |game: &GameWorking| game.change.is_some();
        let games = || working.games.iter();
        let share = match working.steps {
            Some(_) => Some(f64::from(after - before)),
            None if games().any(|game| has(event, game) && is_rated(game)) => {
                rated.replay.share(line, event)
            }
            None => None,
        };
        // The history's own change stands unless other games have a part in it.
        let change = match games().any(|game| !has(event, game) && is_rated(game)) {
            true => RatingDifference(share.map_or(0, whole)),
            false => after - before,
        };
        self.change = Some(self.change.map_or(change, |earlier| earlier + change));
        if let Some(share) = share {
            self.unrounded = Some(self.unrounded.map_or(share, |earlier| earlier + share));
        }
        self.steps = working.steps;
        self.new_rating = Some(before + change);
        self.move_to(Some(after), msg!("event-other-games"));
    }

    /// Puts the way from the rating so far to `rating` down to something other than the event.
    fn move_to(&mut self, rating: Option<Rating>, cause: Message) {
        if rating == self.new_rating {
            return;
        }
        let change = rating.zip(self.new_rating).map(|(to, from)| to - from);
        self.new_rating = rating;
        let same = self.others.iter_mut().find(|other| other.cause == cause);
        match (same.and_then(|other| other.change.as_mut()), change) {
            (Some(sum), Some(change)) => *sum = *sum + change,
            _ => self.others.push(OtherChange { cause, change }),
        }
    }
}
