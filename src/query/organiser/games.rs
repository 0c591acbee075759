//! The list of games.

use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{ByColor, Day};
use crate::club::fact::Game;
use crate::club::{Fact, Id, LeftOut, names};
use crate::i18n::Message;
use crate::query::Page;
use crate::query::requests::GetGames;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct GameFile {
    pub id: Id,
    pub game: Game,
    pub names: ByColor<String>,
    pub event: Option<String>,
    pub confirmed: Option<Day>,
    pub left_out: Option<LeftOut>,
}

/// Newest first.
pub fn games(view: OrganiserView, query: &GetGames) -> Page<GameFile> {
    let search = names::fold(&query.search);
    let members = view.club.members.iter();
    let folded: Vec<String> = members.map(|member| names::fold(&member.label())).collect();
    let wanted = |&at: &usize| {
        let game = &view.club.games[at];
        let own_pool = || view.rated.rules().pool(game.clock);
        let names = game.players.map(|player| &folded[player.index()]);
        let is_in_a_name = |word| names.white.contains(word) || names.black.contains(word);
        query.month.is_none_or(|month| game.played.month() == month)
            && query.pool.is_none_or(|pool| pool == own_pool())
            && (!query.only_left_out || view.rated.replay.verdicts[at].is_err())
            && search.split_whitespace().all(is_in_a_name)
    };
    let found = (0..view.club.games.len()).rev().filter(wanted);
    Page::of(found, query.page, 30, |at| game_at(view, at))
}

/// Newest first.
pub fn latest_results(view: OrganiserView) -> Vec<GameFile> {
    const MOST: usize = 8;
    let all = view.club.games.iter().enumerate().rev();
    let played = all.filter(|(_, game)| game.outcome.is_played() && !game.void);
    played.take(MOST).map(|(at, _)| game_at(view, at)).collect()
}

pub fn find_game(view: OrganiserView, id: Id) -> Result<GameFile, Message> {
    let at = view.club.games.iter().position(|game| game.id == id);
    Ok(game_at(view, at.ok_or(msg!("record-gone"))?))
}

fn game_at(view: OrganiserView, at: usize) -> GameFile {
    let game = &view.club.games[at];
    let event = game.event.map(|event| view.club.event(event));
    GameFile {
        id: game.id,
        // As the ledger has it, so that a correction leaves a merged player's game with the record
        // that played it.
        game: match view.ledger.get(game.id) {
            Some(Fact::Game(stored)) => *stored,
            _ => game.with(
                game.players.map(|player| view.club.member(player).id),
                event.map(|event| event.id),
            ),
        },
        names: game.players.map(|player| view.club.member(player).label()),
        event: event.map(|event| event.event.name.clone()),
        confirmed: view.ledger.origin(game.id).map(|batch| batch.day),
        left_out: view.rated.replay.verdicts[at].err(),
    }
}
