//! A player's latest results.

use serde::{Deserialize, Serialize};

use super::Score;

/// The letters of a loss, a draw and a win.
const LETTERS: [char; 3] = ['L', 'D', 'W'];

/// Up to five results, the newest first, written as `WWDLW`.
#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(from = "String", into = "String")]
pub struct RecentForm([Option<Score>; RecentForm::GAMES]);

impl RecentForm {
    pub const GAMES: usize = 5;

    /// Whether there was room for it.
    pub fn add_earlier(&mut self, score: Score) -> bool {
        let free = self.0.iter_mut().find(|place| place.is_none());
        free.map(|free| *free = Some(score)).is_some()
    }

    pub fn newest_first(self) -> impl DoubleEndedIterator<Item = Score> {
        self.0.into_iter().flatten()
    }
}

impl From<String> for RecentForm {
    fn from(letters: String) -> RecentForm {
        let mut form = RecentForm::default();
        for letter in letters.chars() {
            let is_named = |score: &Score| LETTERS[*score as usize] == letter;
            if let Some(score) = Score::BEST_FIRST.into_iter().find(is_named) {
                form.add_earlier(score);
            }
        }
        form
    }
}

impl From<RecentForm> for String {
    fn from(form: RecentForm) -> String {
        form.newest_first()
            .map(|score| LETTERS[score as usize])
            .collect()
    }
}
