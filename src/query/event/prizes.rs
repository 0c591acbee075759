//! Who wins an event's prizes, and who won the past events.

use serde::{Deserialize, Serialize};

use crate::chess::{Day, PlayerIdx, Rating};
use crate::club::event::Rounds;
use crate::club::fact::Prizes;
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
pub struct Finisher {
    pub member: PlayerIdx,
    pub place: u32,
    /// The one that they began the event with.
    rating: Option<Rating>,
}

/// The best first.
pub fn finishers(rated: RatedClub, event: &ClubEvent) -> Vec<Finisher> {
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
    let mut giving = PrizeGiving {
        rated,
        prizes,
        awards: Vec::new(),
        winners: Vec::new(),
    };
    for sharing in all.chunk_by(|one, other| one.place == other.place) {
        let place = sharing[0].place;
        if place <= prizes.places.into() {
            giving.give(msg!("prize-overall", place = place), sharing, None);
        }
    }
    for &limit in &prizes.under_ratings {
        let is_under = |finisher: &&Finisher| finisher.rating < Some(limit);
        let title = msg!("prize-under-rating", rating = limit);
        giving.give_in_group(title, all.iter().filter(is_under).copied().collect());
    }
    for group in &prizes.groups {
        let is_in = |finisher: &&Finisher| {
            event.is_in_group(rated.club, finisher.member, group, rated.today)
        };
        giving.give_in_group(group.label(), all.iter().filter(is_in).copied().collect());
    }
    Ok(giving.awards)
}

struct PrizeGiving<'a> {
    rated: RatedClub<'a>,
    prizes: &'a Prizes,
    awards: Vec<Award>,
    winners: Vec<PlayerIdx>,
}

impl PrizeGiving<'_> {
    fn give(&mut self, title: Message, sharing: &[Finisher], detail: Option<Message>) {
        self.winners
            .extend(sharing.iter().map(|finisher| finisher.member));
        let winner = |finisher: &Finisher| (self.rated.named(finisher.member), detail.clone());
        let winners = sharing.iter().map(winner).collect();
        self.awards.push(Award { title, winners });
    }

    /// `eligible` are in the order of the standings.
    fn give_in_group(&mut self, group: Message, mut eligible: Vec<Finisher>) {
        if self.prizes.one_each {
            eligible.retain(|finisher| !self.winners.contains(&finisher.member));
        }
        let mut place = 1;
        for sharing in eligible.chunk_by(|one, other| one.place == other.place) {
            let in_words = msg!("prize-overall", place = place);
            let title = match usize::from(self.prizes.per_group) {
                most if place > most => return,
                1 => group.clone(),
                _ => msg!("prize-in-group", group = group.clone(), place = in_words),
            };
            self.give(
                title,
                sharing,
                Some(msg!("prize-place", place = sharing[0].place)),
            );
            place += sharing.len();
        }
    }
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
