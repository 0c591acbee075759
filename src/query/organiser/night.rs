//! Tonight: who may come, and the boards.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{ByColor, Clock, Day, EventIdx, Outcome, PlayerIdx};
use crate::club::night::{ClubNight, NightKey, Nights};
use crate::club::{ClubGame, Group, Id, names};
use crate::i18n::Message;
use crate::query::Named;

/// A regular is someone who came in this many days.
const REGULAR_DAYS: i32 = 90;
/// In a larger club the others are found by name.
const MOST_LISTED: usize = 300;
const MOST_EARLIER_BOARDS: usize = 30;

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum WhichNight {
    /// The one in progress, or else the next. In the small hours, `evening` is yesterday.
    Current {
        season: Option<Id>,
        evening: Day,
    },
    Chosen(NightKey),
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NightFile {
    pub key: NightKey,
    /// The day on which it began, or else today.
    pub day: Day,
    pub has_begun: bool,
    /// The last night, while this one has not begun.
    pub previous: Option<PreviousNight>,
    /// The round to come, if this is the last of a season.
    pub next_round: Option<u16>,
    /// Who has a board somewhere else, and what that means here.
    pub elsewhere: Vec<Message>,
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

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct PreviousNight {
    pub key: NightKey,
    pub day: Day,
    /// It has boards and no result, so it may have been paired ahead of time.
    pub is_unplayed: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NightMember {
    pub player: Named,
    pub groups: Vec<Group>,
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

pub fn night(view: OrganiserView, which: WhichNight) -> Result<NightFile, Message> {
    let OrganiserView { club, rated, .. } = view;
    let nights_of = |season| Nights::of(view.ledger, club, season).ok_or(msg!("record-gone"));
    let night = match which {
        WhichNight::Current { season, evening } => nights_of(season)?.current(evening, rated.today),
        WhichNight::Chosen(key) => nights_of(key.season())?.get(key, rated.today),
    };
    let nights = night.nights;
    let last = nights.last(rated.today);
    let is_last = last.as_ref().is_some_and(|last| last.key == night.key);
    let previous = last
        .filter(|_| !night.has_begun())
        .map(|last| PreviousNight {
            key: last.key,
            day: last.day,
            is_unplayed: last.day < rated.today && !last.boards.is_empty() && !last.has_results(),
        });
    let board = |game: &ClubGame| NightBoard {
        id: game.id,
        day: game.played,
        number: game.board.unwrap_or_default(),
        players: game.players.map(|player| rated.named(player)),
        outcome: game.outcome,
    };
    let earlier = nights.boards().rev().filter(|game| {
        game.outcome == Outcome::Unfinished
            && nights.key_of(game) != night.key
            && (game.played, game.round) < (night.day, night.key.round())
    });
    let events = club.events.iter();
    let seasons = events.filter(|event| event.event.open && event.is_keizer());
    let last_game = nights.boards().next_back().or(club.games.last());
    Ok(NightFile {
        key: night.key,
        day: night.day,
        has_begun: night.has_begun(),
        previous,
        next_round: nights.next_key(rated.today).round().filter(|_| is_last),
        elsewhere: elsewhere(view, &night),
        round: (nights.season().map(|season| season.event.name.clone())).zip(night.key.round()),
        clock: last_game
            .and_then(|game| game.clock)
            .or(rated.rules().usual_clock),
        needs_clock: rated.rules().needs_clock,
        seasons: seasons.map(Named::of_event).collect(),
        members: members(view, &night),
        boards: night.boards.iter().copied().map(board).collect(),
        earlier_boards: earlier.take(MOST_EARLIER_BOARDS).map(board).collect(),
    })
}

/// A sentence for each other night or tournament with boards that were paired on the night's day
/// and have no result.
fn elsewhere(view: OrganiserView, night: &ClubNight) -> Vec<Message> {
    let club = view.club;
    let occupied = night.occupied();
    let mut names_by_event = BTreeMap::<Option<EventIdx>, Vec<String>>::new();
    for game in club.games.iter() {
        let is_open = game.outcome == Outcome::Unfinished && !game.void && game.board.is_some();
        let event = game.event.map(|at| club.event(at));
        if !is_open || event.map(|event| event.id) == night.key.season() {
            continue;
        }
        let is_tournament = event.is_some_and(|event| !event.is_keizer());
        for player in game.players.both() {
            let is_meant = match occupied.get(&player) {
                Some(board) => board.id == game.id,
                None => is_tournament && game.played == night.day,
            };
            if is_meant {
                let names = names_by_event.entry(game.event).or_default();
                names.push(view.rated.named(player).name);
            }
        }
    }
    let sentence = |(event, names): (Option<EventIdx>, Vec<String>)| {
        let names = names.join(", ");
        let Some(event) = event.map(|at| club.event(at)) else {
            return msg!("night-busy-plain", names = names);
        };
        let name = &event.event.name;
        match event.is_keizer() {
            true => msg!("night-busy-season", names = names, event = name),
            false => msg!("night-also-paired", names = names, event = name),
        }
    };
    names_by_event.into_iter().map(sentence).collect()
}

fn members(view: OrganiserView, night: &ClubNight) -> Vec<NightMember> {
    let club = view.club;
    // Each of these overrides those before it.
    let mut presences = FxHashMap::<PlayerIdx, Presence>::default();
    for player in night.boards.iter().flat_map(|game| game.players.both()) {
        presences.insert(player, Presence::Finished);
    }
    for (record, bye) in night.excuses() {
        presences.insert(bye.player, Presence::Excused(record));
    }
    for &(record, bye) in &night.waiting {
        presences.insert(bye.player, Presence::Waiting(record));
    }
    for player in night.occupied().into_keys() {
        presences.insert(player, Presence::AtBoard);
    }

    // Tonight's games make nobody a regular, so that no name moves while the list is in use.
    let is_recent = |day: Day| (1..=REGULAR_DAYS).contains(&night.day.days_since(day));
    let mut regulars = FxHashSet::default();
    for game in club.games.iter().filter(|game| is_recent(game.played)) {
        regulars.extend(game.players.both());
    }
    for (_, bye) in club.byes.iter().filter(|(_, bye)| is_recent(bye.day)) {
        regulars.insert(bye.player);
    }
    let mut members: Vec<PlayerIdx> = PlayerIdx::all(&club.members)
        .filter(|at| club.member(*at).is_ranked(night.day) || presences.contains_key(at))
        .collect();
    members.sort_by_key(|at| Reverse((presences.contains_key(at), regulars.contains(at))));
    members.truncate(MOST_LISTED);
    let folded_name = |at| names::fold(&club.member(at).player.name);
    members.sort_by_cached_key(|&at| (!regulars.contains(&at), folded_name(at)));
    let member = |at: PlayerIdx| NightMember {
        player: view.rated.named(at),
        groups: super::groups::of_player(&club.member(at).player, night.day.year()),
        is_regular: regulars.contains(&at),
        presence: presences.get(&at).copied().unwrap_or(Presence::NotSeen),
    };
    members.into_iter().map(member).collect()
}
