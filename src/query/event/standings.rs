//! Standings, with the working of each tie-break and what the event does to each rating.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::chess::{Points, Pool, Rating};
use crate::club::event::Rounds;
use crate::club::{ClubEvent, Id};
use crate::i18n::Message;
use crate::query::{Named, Page, RatedClub, View};
use crate::rating::fide::Tally;
use crate::rating::{Cause, HistoryLine, Steps};
use crate::tournament::{Crosstable, Place, TieBreak};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetStandings {
    pub view: View,
    pub event: Id,
    pub page: u32,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Finish {
    pub player: Named,
    pub place: u32,
    pub points: Points,
    pub tie_breaks: Vec<TieBreakWorking>,
    pub performance: Option<Rating>,
    /// One for each pool that the player has counted games in.
    pub ratings: Vec<RatingChange>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct TieBreakWorking {
    pub tie_break: TieBreak,
    /// `None` when the tie-break does not apply to the player.
    pub value: Option<f64>,
    pub terms: Vec<Message>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RatingChange {
    pub pool: Pool,
    pub start: Option<Rating>,
    /// What this event's games give.
    pub change: Option<f64>,
    /// At the end of the period, which may hold other games too.
    pub new_rating: Option<Rating>,
    pub steps: Option<Steps>,
}

pub fn standings(rated: RatedClub, query: &GetStandings) -> Result<Page<Finish>, Message> {
    let event = rated.find_event(query.event)?;
    let rounds = Rounds::of(rated.club, event, rated.replay.as_of);
    let table = rated.replay.crosstable(rated.club, event, &rounds);
    let places = table.standings(&event.event.tie_breaks);
    let mut lines: FxHashMap<u32, Vec<&HistoryLine>> = rounds
        .field
        .iter()
        .map(|&player| (player, Vec::new()))
        .collect();
    let is_near = |line: &&HistoryLine| {
        event
            .days
            .is_some_and(|(first, last)| (first.month()..=last.month()).contains(&line.day.month()))
    };
    for line in rated
        .replay
        .lines()
        .iter()
        .filter(is_near)
        .filter(|line| matches!(line.cause, Cause::Games(_)))
    {
        lines.entry(line.player).and_modify(|own| own.push(line));
    }
    Ok(Page::of(places.iter(), query.page, 300, |place| {
        let player = rounds.field[place.player];
        let (ratings, tally) = rating_changes(rated, event, &lines[&player]);
        let tie_break = |(at, (&tie_break, &value))| {
            let tied = level_with(&places, place, at);
            TieBreakWorking {
                tie_break,
                value,
                terms: tie_break_terms(rated, &rounds, &table, tie_break, place, &tied),
            }
        };
        let tie_breaks = event
            .event
            .tie_breaks
            .iter()
            .zip(&place.tie_breaks)
            .enumerate()
            .map(tie_break)
            .collect();
        Finish {
            player: rated.named(player),
            place: place.place,
            points: place.points,
            tie_breaks,
            performance: tally.performance(),
            ratings,
        }
    }))
}

fn tie_break_terms(
    rated: RatedClub,
    rounds: &Rounds,
    table: &Crosstable,
    tie_break: TieBreak,
    place: &Place,
    tied: &[usize],
) -> Vec<Message> {
    let terms = table
        .terms(tie_break, place.player, tied)
        .into_iter()
        .map(|term| {
            let name = term.opponent.map_or(msg!("unplayed-round"), |seat| {
                Message::verbatim(rated.named(rounds.field[seat]).name)
            });
            if term.cut {
                msg!("term-cut", name = name, value = term.value)
            } else {
                msg!("labelled", label = name, text = term.value)
            }
        });
    terms.collect()
}

/// What the event did to one player's rating in each pool, and the sum of their games against
/// rated opponents. `lines` are those of the player's history that may hold the event's games.
fn rating_changes(
    rated: RatedClub,
    event: &ClubEvent,
    lines: &[&HistoryLine],
) -> (Vec<RatingChange>, Tally) {
    let add = |sum: f64, change: f64| sum + change;
    let mut changes: Vec<RatingChange> = Vec::new();
    let mut results = Vec::new();
    for line in lines {
        let mut working = rated.replay.working(rated.club, line);
        working
            .games
            .retain(|game| event.games.binary_search(&game.game).is_ok());
        let Some(first) = working.games.first() else {
            continue;
        };
        for working in &working.games {
            let game = rated.club.game(working.game);
            let score = game
                .players
                .color_of(line.player)
                .and_then(|color| game.outcome.score(color));
            results.extend(working.opponent.zip(score));
        }
        let change = match &working.steps {
            Some(steps) => Some(f64::from(steps.new_rating - steps.start)),
            None => working
                .games
                .iter()
                .filter_map(|game| game.change)
                .reduce(add),
        };
        let new = RatingChange {
            pool: line.pool,
            start: first.rating,
            change,
            new_rating: line.after,
            steps: working.steps,
        };
        // An event that runs over several months has a line in each.
        match changes.iter_mut().find(|earlier| earlier.pool == line.pool) {
            Some(earlier) => {
                let change = [earlier.change, change].into_iter().flatten().reduce(add);
                *earlier = RatingChange {
                    start: earlier.start,
                    change,
                    ..new
                };
            }
            None => changes.push(new),
        }
    }
    (changes, Tally::of(results))
}

/// The seats of those who are level with a player on points and on the first `count` tie-breaks.
fn level_with(places: &[Place], own: &Place, count: usize) -> Vec<usize> {
    let level = places.iter().filter(|other| {
        other.points == own.points && other.tie_breaks[..count] == own.tie_breaks[..count]
    });
    let mut seats: Vec<usize> = level.map(|other| other.player).collect();
    seats.sort_unstable();
    seats
}
