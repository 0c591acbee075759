//! Reading a feed of version 1.
//!
//! It gave four things as a stand-in that its first readers knew, with the true value in a field
//! beside it. Its front page had less than today's, so that is worked out again.

use serde::Deserialize;

use super::{Feed, FeedPart, FeedSummary, FeedSystem, VERSION};
use crate::chess::{ByeKind, Outcome};
use crate::tournament::TieBreak;
use crate::tournament::keizer::Keizer;

#[derive(Deserialize)]
struct Version1 {
    events: Vec<TrueValues>,
    games: Vec<TrueValues>,
    byes: Vec<TrueValues>,
}

/// One type serves for an event, a game and a bye, which keeps the members' download small.
#[derive(Deserialize)]
struct TrueValues {
    all_tie_breaks: Option<Vec<TieBreak>>,
    keizer: Option<Keizer>,
    irregular_result: Option<Outcome>,
    by_pairing: Option<bool>,
}

impl FeedPart for Feed {
    fn migrated(mut self, text: &str) -> Option<Feed> {
        let old: Version1 = serde_json::from_str(text).ok()?;
        for (event, old) in self.events.iter_mut().zip(old.events) {
            if let Some(tie_breaks) = old.all_tie_breaks {
                event.tie_breaks = tie_breaks;
            }
            if let Some(keizer) = old.keizer {
                event.system = FeedSystem::Keizer(keizer);
            }
        }
        for (game, old) in self.games.iter_mut().zip(old.games) {
            game.result = old.irregular_result.unwrap_or(game.result);
        }
        for (bye, old) in self.byes.iter_mut().zip(old.byes) {
            if old.by_pairing == Some(true) {
                bye.kind = ByeKind::Pairing;
            }
        }
        self.version = VERSION;
        self.front = None;
        Some(self)
    }
}

impl FeedPart for FeedSummary {
    fn migrated(mut self, _: &str) -> Option<FeedSummary> {
        self.front = None;
        Some(self)
    }
}
