//! Tonight: who may come, and the boards.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{ByColor, ByeKind, Clock, Day, Outcome};
use crate::club::night::Night;
use crate::club::{ClubGame, Id, names};
use crate::i18n::Message;
use crate::query::Named;

/// A regular is someone who came in this many days.
const REGULAR_DAYS: i32 = 90;
/// In a larger club the others are found by name.
const MOST_LISTED: usize = 300;
const MOST_EARLIER_BOARDS: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetNight {
    pub club: Id,
    pub season: Option<Id>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NightFile {
    pub club: String,
    pub day: Day,
    /// The Keizer season's name, and tonight's round of it.
    pub round: Option<(String, u16)>,
    /// The Keizer seasons under way, whose rounds are paired apart from a plain night.
    pub seasons: Vec<Named>,
    /// That of the last boards, or else the club's usual one.
    pub clock: Option<Clock>,
    pub needs_clock: bool,
    /// The regulars, and then the others. Each part is in order of name.
    pub members: Vec<NightMember>,
    pub boards: Vec<NightBoard>,
    /// Those of earlier nights that still have no result.
    pub earlier_boards: Vec<NightBoard>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NightMember {
    pub player: Named,
    pub is_regular: bool,
    pub presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Presence {
    NotSeen,
    /// These two have the record of the bye.
    Waiting(Id),
    Excused(Id),
    /// They cannot be paired now.
    AtBoard,
    Finished,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NightBoard {
    pub id: Id,
    pub day: Day,
    pub number: u16,
    pub players: ByColor<Named>,
    pub outcome: Outcome,
}

pub fn night(view: OrganiserView, season: Option<Id>) -> Result<NightFile, Message> {
    let (club, rated) = (view.club, view.rated);
    let event = season.map(|id| rated.find_event(id)).transpose()?;
    let place = club
        .events
        .iter()
        .position(|event| Some(event.id) == season);
    let night = Night {
        club,
        day: rated.today,
        season: place.map(|at| at as u32),
    };
    let board = |game: &ClubGame| NightBoard {
        id: game.id,
        day: game.played,
        number: game.board.unwrap_or_default(),
        players: game.players.map(|player| rated.named(player)),
        outcome: game.outcome,
    };
    let earlier = night
        .all_boards()
        .rev()
        .filter(|game| game.played < night.day && game.outcome == Outcome::Unfinished);
    let seasons = club
        .events
        .iter()
        .filter(|event| event.event.open && event.event.regulations.keizer.is_some());
    let last_game = night.all_boards().next_back().or(club.games.last());
    Ok(NightFile {
        club: club.name.clone(),
        day: night.day,
        round: event
            .map(|event| event.event.name.clone())
            .zip(night.round()),
        clock: last_game
            .and_then(|game| game.clock)
            .or(rated.rules().usual_clock),
        needs_clock: rated.rules().needs_clock,
        seasons: seasons
            .map(|event| Named {
                id: event.id,
                name: event.event.name.clone(),
            })
            .collect(),
        members: members(view, night),
        boards: night.boards().map(board).collect(),
        earlier_boards: earlier.take(MOST_EARLIER_BOARDS).map(board).collect(),
    })
}

fn members(view: OrganiserView, night: Night) -> Vec<NightMember> {
    let club = view.club;
    let players = night.boards().flat_map(|game| game.players.both());
    let mut presences: FxHashMap<u32, Presence> =
        players.map(|player| (player, Presence::Finished)).collect();
    presences.extend(
        night
            .byes(ByeKind::Pairing)
            .map(|(id, bye)| (bye.player, Presence::Waiting(id))),
    );
    presences.extend(
        night
            .byes(ByeKind::Half)
            .map(|(id, bye)| (bye.player, Presence::Excused(id))),
    );

    presences.extend(
        night
            .occupied()
            .into_iter()
            .map(|player| (player, Presence::AtBoard)),
    );

    // Tonight's games make nobody a regular, so that no name moves while the list is in use.
    let is_recent = |day: Day| (1..=REGULAR_DAYS).contains(&night.day.days_since(day));
    let players = club
        .games
        .iter()
        .filter(|game| is_recent(game.played))
        .flat_map(|game| game.players.both());
    let left_out = club
        .byes
        .iter()
        .filter(|(_, bye)| is_recent(bye.day))
        .map(|(_, bye)| bye.player);
    let regulars: FxHashSet<u32> = players.chain(left_out).collect();
    let mut members: Vec<u32> = (0..club.members.len() as u32)
        .filter(|at| club.member(*at).is_ranked(night.day) || presences.contains_key(at))
        .collect();
    members.sort_by_key(|at| Reverse((presences.contains_key(at), regulars.contains(at))));
    members.truncate(MOST_LISTED);
    members.sort_by_cached_key(|at| {
        (
            !regulars.contains(at),
            names::fold(&club.member(*at).player.name),
        )
    });
    let member = |at: u32| NightMember {
        player: view.rated.named(at),
        is_regular: regulars.contains(&at),
        presence: presences.get(&at).copied().unwrap_or(Presence::NotSeen),
    };
    members.into_iter().map(member).collect()
}
