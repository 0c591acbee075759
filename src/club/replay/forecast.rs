//! What a replay expected of each game, from the values that its period opened with.

use super::Replay;
use crate::chess::{ByColor, whole};
use crate::club::{Club, Method};
use crate::rating::{elo, glicko, house};

impl Replay {
    /// White's expected score. `None` for a game that did not count. With an unrated player there is nothing to go by.
    pub fn forecast(&self, club: &Club, game: usize) -> Option<f64> {
        self.verdicts[game].ok()?;
        let ByColor { white, black } = self.seats[game];
        Some(match club.rules.first.method {
            _ if !white.rated || !black.rated => 0.5,
            Method::Fide(_) | Method::House(_) => {
                house::working(whole(white.rating), whole(black.rating))
                    .expected
                    .value()
            }
            Method::Elo(_) => elo::expected(white.rating, black.rating),
            // Glickman's prediction allows for the uncertainty about both players.
            Method::Glicko(_) | Method::Glicko2(_) => glicko::expected(
                white.rating,
                black.rating,
                glicko::weight(libm::hypot(white.deviation, black.deviation)),
            ),
        })
    }
}
