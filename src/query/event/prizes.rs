//! Who wins an event's prizes, and who won the past events.

use serde::{Deserialize, Serialize};

use crate::chess::{Day, PlayerIdx, Rating};
use crate::club::event::Rounds;
use crate::club::{ClubEvent, Id};
use crate::i18n::{Label, Message};
use crate::query::season::Award;
use crate::query::{Lists, Named, RatedClub};
use crate::sorting::Sorting;
use crate::tournament::Crosstable;

const MOST_CHAMPIONS: usize = 100;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Champion {
    pub event: Named,
    pub ended: Day,
    /// More than one when first place was shared.
    pub winners: Vec<Named>,
}

#[derive(Clone, Copy)]
struct Finisher {
    member: PlayerIdx,
    place: u32,
    /// The one that they began the event with.
    rating: Option<Rating>,
}

/// The best first.
fn finishers(rated: RatedClub, event: &ClubEvent) -> Vec<Finisher> {
    let rounds = Rounds::of(rated.club, event, rated.replay.as_of);
    let table = Crosstable::of(&rated.replay.tournament(rated.club, event, &rounds));
    let has_results = rounds.boards.iter().any(|board| board.outcome.is_played());
    let places = table.standings(&event.event.tie_breaks).into_iter();
    places
        .filter(|place| has_results && !table.is_left_out[place.player])
        .map(|place| Finisher {
            member: rounds.field[place.player],
            place: place.place,
            rating: table.ratings[place.player],
        })
        .collect()
}

/// Players whom no tie-break separates share a prize.
pub fn prizes(rated: RatedClub, event: Id) -> Result<Vec<Award>, Message> {
    let event = rated.find_event(event)?;
    let earlier = rated.lists_of_earlier(event);
    let rated = earlier
        .as_ref()
        .map_or(rated, |lists| lists.rated_club(rated.club, rated.today));
    let prizes = &event.event.prizes;
    let all = finishers(rated, event);
    let mut awards = Vec::new();
    let mut has_one = Vec::new();
    let mut award = |title: Message, is_eligible: &dyn Fn(&Finisher) -> bool| {
        let is_open = |finisher: &&Finisher| {
            is_eligible(finisher) && !(prizes.one_each && has_one.contains(&finisher.member))
        };
        let mut best: Vec<&Finisher> = all.iter().filter(is_open).collect();
        let Some(&&Finisher { place, .. }) = best.first() else {
            return;
        };
        best.retain(|finisher| finisher.place == place);
        has_one.extend(best.iter().map(|finisher| finisher.member));
        let is_for_place = title == msg!("prize-overall", place = place);
        let placed = (!is_for_place).then(|| msg!("prize-place", place = place));
        let winner = |finisher: &Finisher| (rated.named(finisher.member), placed.clone());
        let winners = best.into_iter().map(winner).collect();
        awards.push(Award { title, winners });
    };
    for place in 1..=u32::from(prizes.places) {
        award(msg!("prize-overall", place = place), &|finisher| {
            finisher.place == place
        });
    }
    for &limit in &prizes.under_ratings {
        award(msg!("prize-under-rating", rating = limit), &|finisher| {
            finisher.rating < Some(limit)
        });
    }
    for group in &prizes.groups {
        award(group.label(), &|finisher| {
            let player = &rated.club.member(finisher.member).player;
            group.has(player, event.year(rated.today))
        });
    }
    Ok(awards)
}

/// Of the events that are over, the latest first.
pub fn champions(rated: RatedClub) -> Vec<Champion> {
    let events = rated.club.events.iter();
    let over = events.filter(|event| event.is_over(rated.replay.as_of));
    let mut over: Vec<(Day, &ClubEvent)> = over
        .filter_map(|event| Some((event.days?.1, event)))
        .collect();
    over.order_by_key(|&(ended, _)| std::cmp::Reverse(ended));
    // A tie-break can use the ratings of the event's own season.
    let mut earlier: Option<Lists> = None;
    let champion = |(ended, event): (Day, &ClubEvent)| {
        let last_played = event.last_played(&rated.club.games)?;
        let as_of = rated.club.last_list_with(last_played, rated.replay.as_of);
        if earlier.as_ref().map(Lists::as_of) != Some(as_of) {
            earlier = rated.lists_of_earlier(event);
        }
        let rated = earlier
            .as_ref()
            .map_or(rated, |lists| lists.rated_club(rated.club, rated.today));
        let first = finishers(rated, event)
            .into_iter()
            .take_while(|finisher| finisher.place == 1);
        let winners: Vec<Named> = first.map(|finisher| rated.named(finisher.member)).collect();
        (!winners.is_empty()).then(|| Champion {
            event: Named::of_event(event),
            ended,
            winners,
        })
    };
    over.into_iter()
        .take(MOST_CHAMPIONS)
        .filter_map(champion)
        .collect()
}
