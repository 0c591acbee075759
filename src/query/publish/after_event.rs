//! The club's lists as a tournament left them, for the wall.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::make_feed;
use crate::chess::{Day, EventIdx, Pool, Rating};
use crate::club::public::Audience;
use crate::club::{Club, Id};
use crate::format::feed::FeedLine;
use crate::i18n::Message;
use crate::query::event::finishes;
use crate::query::requests::GetStandings;
use crate::query::{Lists, RatedClub, Source, View};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ListsAfterEvent {
    pub event: String,
    /// The tournament's last day.
    pub day: Day,
    pub is_over: bool,
    /// Only those that its games count in.
    pub lists: Vec<(Pool, Vec<NewLine>)>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NewLine {
    pub line: FeedLine,
    /// The rating brought to the tournament. Someone who did not play in it has their new one here.
    pub before: Option<Rating>,
}

pub fn lists(rated: RatedClub, id: Id) -> Result<ListsAfterEvent, Message> {
    let club = rated.club;
    let at = club.find_event(id).ok_or(msg!("record-gone"))?;
    let event = club.event(at);
    let is_over = event.is_over(rated.today);
    let last_played = event.last_played(&club.games).unwrap_or(rated.today);
    let last_day = event
        .days
        .filter(|_| is_over)
        .map_or(rated.today, |(_, last)| last);
    let day = club.last_list_with(last_played, last_day);
    let club = &without_later_events(club, at, day);
    let lists = Lists::new(club, day);
    let then = lists.rated_club(club, rated.today);

    let query = GetStandings {
        view: View::of(Source::Club(club.id)),
        event: id,
        group: None,
        as_closed: false,
        page: 0,
    };
    let public = then.public_players(Audience::Public);
    let mut starts = FxHashMap::default();
    for finish in finishes(then, &query, club.members.len().max(1))?.rows {
        let player = public[then.find_player(finish.player.id)?.index()].id;
        starts.extend(
            finish
                .ratings
                .iter()
                .map(|rating| ((rating.pool, player), rating.start)),
        );
    }

    let feed = make_feed::feed(then, &[], "");
    let lists = feed.lists.into_iter();
    let played = lists.filter(|list| starts.keys().any(|&(pool, _)| pool == list.pool));
    let lists = played.map(|list| {
        let with_start = |line: FeedLine| NewLine {
            before: *starts.get(&(list.pool, line.id)).unwrap_or(&line.rating),
            line,
        };
        (
            list.pool,
            list.players.into_iter().map(with_start).collect(),
        )
    });
    Ok(ListsAfterEvent {
        event: feed.events[at.index()].name.clone(),
        day,
        is_over,
        lists: lists.collect(),
    })
}

/// A tournament that began on this one's last `day` starts from its result, so it comes after it.
/// Two of one single day go in the order that they were entered.
fn without_later_events(club: &Club, own: EventIdx, day: Day) -> Club {
    let order = |at: EventIdx| club.event(at).days.map(|days| (days, at));
    let is_later = |at: EventIdx| {
        let begins_then = club.event(at).days.is_some_and(|(first, _)| first >= day);
        begins_then && order(at) > order(own)
    };
    let later = club
        .games
        .iter()
        .filter(|game| game.event.is_some_and(is_later));
    let mut earlier = club.clone();
    earlier.alter_games(later.map(|game| (game.id, None)));
    earlier
}
