//! The list of games.

use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{ByColor, Day, Month, Pool};
use crate::club::fact::Game;
use crate::club::{Fact, Id, LeftOut, names};
use crate::i18n::Message;
use crate::query::Page;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetGames {
    pub club: Id,
    /// Each word must be in one of the two names.
    pub search: String,
    pub month: Option<Month>,
    pub pool: Option<Pool>,
    pub only_left_out: bool,
    pub page: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetGame(pub Id, pub Id);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct GameFile {
    pub id: Id,
    pub game: Game,
    pub names: ByColor<String>,
    pub event: Option<String>,
    pub confirmed: Option<Day>,
    pub left_out: Option<LeftOut>,
}

impl OrganiserView<'_> {
    /// Newest first.
    pub fn games(self, query: &GetGames) -> Page<GameFile> {
        let search = names::fold(&query.search);
        let folded: Vec<String> = self
            .club
            .members
            .iter()
            .map(|member| names::fold(&member.label()))
            .collect();
        let wanted = |&at: &usize| {
            let game = &self.club.games[at];
            query.month.is_none_or(|month| game.played.month() == month)
                && query
                    .pool
                    .is_none_or(|pool| self.rated_club.rules().pool(game.clock) == pool)
                && (!query.only_left_out || self.rated_club.replay.verdicts[at].is_err())
                && search.split_whitespace().all(|word| {
                    game.players
                        .both()
                        .iter()
                        .any(|&player| folded[player as usize].contains(word))
                })
        };
        Page::of(
            (0..self.club.games.len()).rev().filter(wanted),
            query.page,
            30,
            |at| self.game_at(at),
        )
    }

    pub fn game(self, id: Id) -> Result<GameFile, Message> {
        self.club
            .games
            .iter()
            .position(|game| game.id == id)
            .map(|at| self.game_at(at))
            .ok_or(msg!("record-gone"))
    }

    fn game_at(self, at: usize) -> GameFile {
        let game = &self.club.games[at];
        let event = game.event.map(|event| &self.club.events[event as usize]);
        GameFile {
            id: game.id,
            // As the ledger has it, so that a correction leaves a merged player's game with the record that played it.
            game: match self.ledger.get(game.id) {
                Some(Fact::Game(stored)) => *stored,
                _ => game.with(
                    game.players.map(|player| self.club.member(player).id),
                    event.map(|event| event.id),
                ),
            },
            names: game.players.map(|player| self.club.member(player).label()),
            event: event.map(|event| event.event.name.clone()),
            confirmed: self.ledger.origin(game.id).map(|batch| batch.day),
            left_out: self.rated_club.replay.verdicts[at].err(),
        }
    }
}
