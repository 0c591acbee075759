//! A player who was found in FIDE's list.

use crate::chess::Pool;
use crate::i18n::{Label, Message};

/// As text, which goes into fields that check it. What is not known is empty.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct ListedPlayer {
    pub id: String,
    pub name: String,
    pub federation: String,
    pub year: String,
    pub title: String,
    pub standard: String,
    pub rapid: String,
    pub blitz: String,
}

impl ListedPlayer {
    fn listed_in(&self, pool: Pool) -> Option<&str> {
        let rating = match pool {
            Pool::Rapid => &self.rapid,
            Pool::Blitz => &self.blitz,
            Pool::Classical | Pool::All => &self.standard,
        };
        Some(rating.as_str()).filter(|rating| !["", "0"].contains(rating))
    }

    /// In rapid and blitz, a player who is not on that list plays with their standard rating.
    pub fn rating(&self, pool: Pool) -> Option<&str> {
        self.listed_in(pool).or(self.listed_in(Pool::Classical))
    }

    /// The rating, and the list that it is from.
    pub fn rating_in_words(&self, pool: Pool) -> Message {
        let text = match self.rating(pool) {
            None => msg!("unrated"),
            Some(rating) if self.listed_in(pool).is_some() => Message::verbatim(rating),
            Some(rating) => msg!("fide-standard-counts", rating = rating),
        };
        msg!("labelled", label = pool.label(), text = text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    #[test]
    fn the_standard_rating_stands_in_for_a_missing_rapid_or_blitz_one() {
        let player = ListedPlayer {
            standard: "2101".into(),
            blitz: "1999".into(),
            ..ListedPlayer::default()
        };
        assert_eq!(
            Pool::BY_CLOCK.map(|pool| player.rating(pool)),
            ["1999", "2101", "2101"].map(Some)
        );
        assert_eq!(
            english(&player.rating_in_words(Pool::Rapid)),
            "Rapid: 2101, the standard rating"
        );
        assert_eq!(english(&player.rating_in_words(Pool::Blitz)), "Blitz: 1999");
    }

    #[test]
    fn a_rapid_rating_stands_in_for_no_other() {
        let player = ListedPlayer {
            rapid: "1800".into(),
            ..ListedPlayer::default()
        };
        assert_eq!(
            Pool::BY_CLOCK.map(|pool| player.rating(pool)),
            [None, Some("1800"), None]
        );
    }
}
