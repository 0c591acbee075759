//! One member's games: the latest, the best, and those against one opponent.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::player::ScoreRecord;
use super::{Named, Page, RatedClub, what_if};
use crate::chess::{Color, Day, GameIdx, PlayerIdx, Pool, Rating, RecentForm, Score};
use crate::i18n::Message;
use crate::query::requests::GetVersus;
use crate::sorting::Sorting;

const BEST_WINS: usize = 3;
const GAMES_A_PAGE: usize = 30;

/// A counted game, from the member's side.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct MemberGame {
    pub day: Day,
    pub pool: Pool,
    pub opponent: Named,
    /// The one that they brought to the game.
    pub opponent_rating: Option<Rating>,
    pub color: Option<Color>,
    pub score: Score,
    pub event: Option<String>,
    pub in_words: Message,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Versus {
    pub player: Named,
    /// `None` until one is chosen.
    pub other: Option<Named>,
    /// Those who can be chosen.
    pub others: Vec<Named>,
    /// The player's, in every pool together.
    pub record: ScoreRecord,
    /// The newest first.
    pub games: Page<MemberGame>,
}

/// The member's side of a counted game.
#[derive(Clone, Copy)]
pub(super) struct OwnGame {
    pub at: GameIdx,
    pub pool: Pool,
    pub color: Color,
    pub opponent: PlayerIdx,
    pub score: Score,
}

/// The newest first.
pub(super) fn own_games(
    rated: RatedClub<'_>,
    player: PlayerIdx,
) -> impl Iterator<Item = OwnGame> + Clone {
    GameIdx::all(&rated.club.games).rev().filter_map(move |at| {
        let game = rated.club.game(at);
        let color = game.players.color_of(player)?;
        Some(OwnGame {
            at,
            pool: rated.replay.verdicts[at.index()].ok()?,
            color,
            opponent: game.players[color.other()],
            score: game.outcome.score(color)?,
        })
    })
}

fn opponent_rating(rated: RatedClub, own: OwnGame) -> Option<Rating> {
    rated.replay.ratings_in(own.at)[own.color.other()]
}

fn shown(rated: RatedClub, own: OwnGame) -> MemberGame {
    let game = rated.club.game(own.at);
    let event = game.event.map(|at| rated.club.event(at).event.name.clone());
    MemberGame {
        day: game.played,
        pool: own.pool,
        opponent: rated.named(own.opponent),
        opponent_rating: opponent_rating(rated, own),
        color: (!game.colors_unknown).then_some(own.color),
        score: own.score,
        event: event.filter(|name| !name.is_empty()),
        in_words: rated.game_in_words(game),
    }
}

pub(super) fn latest(rated: RatedClub, games: &[OwnGame]) -> Vec<MemberGame> {
    let latest = games.iter().take(RecentForm::GAMES);
    latest.map(|&own| shown(rated, own)).collect()
}

/// Over the highest rated opponents, each of them once.
pub(super) fn best_wins(rated: RatedClub, games: &[OwnGame]) -> Vec<MemberGame> {
    let is_rated_win =
        |own: &OwnGame| own.score == Score::Win && opponent_rating(rated, *own).is_some();
    let mut wins: Vec<OwnGame> = games.iter().copied().filter(is_rated_win).collect();
    wins.order_by_key(|&own| Reverse(opponent_rating(rated, own)));
    let mut best: Vec<OwnGame> = Vec::new();
    for win in wins {
        if best.len() < BEST_WINS && best.iter().all(|other| other.opponent != win.opponent) {
            best.push(win);
        }
    }
    best.into_iter().map(|own| shown(rated, own)).collect()
}

pub fn versus(rated: RatedClub, query: &GetVersus) -> Result<Versus, Message> {
    let find = |id| rated.find_player(id);
    let player = find(query.player)?;
    let other = query.other.map(find).transpose()?;
    let games = own_games(rated, player).filter(|own| Some(own.opponent) == other);
    Ok(Versus {
        player: rated.named(player),
        other: other.map(|other| rated.named(other)),
        others: what_if::opponents(rated, player, rated.pool(None), other.as_slice()),
        record: games.clone().map(|own| own.score).collect(),
        games: Page::of(games, query.page, GAMES_A_PAGE, |own| shown(rated, own)),
    })
}
