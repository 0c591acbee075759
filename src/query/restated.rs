//! A player's numbers that changed after their month had closed.

use serde::{Deserialize, Serialize};

use super::Scene;
use super::player::GetPlayer;
use crate::club::fact::Game;
use crate::club::restated::{Amendment, Restatement, Restatements};
use crate::i18n::Message;
use crate::rating::{Day, Month};

/// How many of a day's games are named as the cause.
const MOST_CAUSES: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetRestated {
    pub of: GetPlayer,
    /// How many of the club's days with late games to look at, newest first.
    pub days: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Restated {
    pub days: Vec<RestatedDay>,
    pub complete: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RestatedDay {
    pub confirmed: Day,
    pub months: Vec<(Month, Option<i32>, Option<i32>)>,
    pub causes: Vec<Message>,
}

impl Scene<'_> {
    pub fn game_in_words(self, game: &Game<u32>) -> Message {
        let name = |player| {
            Some(self.named(player).name).filter(|name| !name.is_empty()).map_or(msg!("nameless"), Message::verbatim)
        };
        msg!(
            "game-in-words",
            white = name(game.players.white),
            black = name(game.players.black),
            result = game.outcome.sign(),
            day = game.played
        )
    }

    pub fn restated(self, query: &GetRestated, all: &mut Restatements) -> Result<Restated, Message> {
        let (player, _, pool) = self.locate(&query.of)?;
        all.look_back(self.club, query.days as usize);
        let day = |restatement: &Restatement| {
            let shifts = restatement.shifts.iter().filter(|shift| {
                (shift.player, shift.pool) == (player, pool) && shift.month <= self.replay.as_of.month()
            });
            let months: Vec<_> = shifts.map(|shift| (shift.month, shift.from, shift.to)).collect();
            let last = months.last()?.0;
            let versions = |amendment: &Amendment| amendment.before.into_iter().chain(amendment.after);
            let mut causes: Vec<&Amendment> = restatement
                .amendments
                .iter()
                .filter(|amendment| versions(amendment).any(|game| game.played.month() <= last))
                .collect();
            // The player's own games first, then those of the same pool.
            causes.sort_by_key(|amendment| {
                versions(amendment)
                    .map(|game| (self.rules().pool(game.clock) != pool, game.players.color_of(player).is_none()))
                    .min()
            });
            let more = (causes.len() > MOST_CAUSES).then(|| msg!("restated-more", count = causes.len() - MOST_CAUSES));
            let causes = causes
                .into_iter()
                .take(MOST_CAUSES)
                .filter_map(|amendment| self.cause(amendment))
                .chain(more)
                .collect();
            Some(RestatedDay { confirmed: restatement.confirmed, months, causes })
        };
        Ok(Restated { days: all.found.iter().filter_map(day).collect(), complete: all.are_complete() })
    }

    fn cause(self, amendment: &Amendment) -> Option<Message> {
        let counted = |game: Option<Game<u32>>| {
            game.filter(|game| !game.void && game.outcome.is_played()).map(|game| self.game_in_words(&game))
        };
        Some(match (counted(amendment.before), counted(amendment.after)) {
            (Some(before), Some(after)) => msg!("restated-corrected", before = before, after = after),
            (Some(before), None) => msg!("restated-voided", game = before),
            (None, after) => msg!("restated-late", game = after?),
        })
    }
}
