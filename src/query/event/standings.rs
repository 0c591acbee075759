//! Standings, with the working of each tie-break and what the event does to each rating.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::chess::{Points, Pool, Score};
use crate::club::event::Rounds;
use crate::club::replay::{Cause, HistoryLine};
use crate::club::{ClubEvent, Id};
use crate::i18n::Message;
use crate::query::{Named, Page, RatedClub, View};
use crate::rating::fide::Tally;
use crate::rating::house::HouseSteps;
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
    /// Each with its value, if it applies, and its terms.
    pub tie_breaks: Vec<(TieBreak, Option<f64>, Vec<Message>)>,
    pub performance: Option<i32>,
    /// One for each pool that the player has counted games in.
    pub ratings: Vec<RatingChange>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RatingChange {
    pub pool: Pool,
    pub start: Option<i32>,
    /// What this event's games give.
    pub change: Option<f64>,
    /// At the end of the period, which may hold other games too.
    pub new_rating: Option<i32>,
    /// Under house rules, with the name of a levelling's rival.
    pub steps: Option<(HouseSteps, String)>,
}

impl RatedClub<'_> {
    pub fn standings(self, query: &GetStandings) -> Result<Page<Finish>, Message> {
        let event = self.find_event(query.event)?;
        let rounds = Rounds::of(self.club, event, self.replay.as_of);
        let table = self.replay.crosstable(self.club, event, &rounds);
        let places = table.standings(&event.event.tie_breaks);
        let mut lines: FxHashMap<u32, Vec<&HistoryLine>> = rounds
            .field
            .iter()
            .map(|&player| (player, Vec::new()))
            .collect();
        let is_near = |line: &&HistoryLine| {
            event.days.is_some_and(|(first, last)| {
                (first.month()..=last.month()).contains(&line.day.month())
            })
        };
        for line in self
            .replay
            .lines
            .iter()
            .filter(is_near)
            .filter(|line| matches!(line.cause, Cause::Games(_)))
        {
            lines.entry(line.player).and_modify(|own| own.push(line));
        }
        Ok(Page::of(places.iter(), query.page, 300, |place| {
            let player = rounds.field[place.player];
            let (ratings, performance) = self.rating_changes(event, &lines[&player]);
            let tie_break = |(at, (&tie_break, &value))| {
                (
                    tie_break,
                    value,
                    self.terms(
                        &rounds,
                        &table,
                        tie_break,
                        place,
                        &level_with(&places, place, at),
                    ),
                )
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
                player: self.named(player),
                place: place.place,
                points: place.points,
                tie_breaks,
                performance,
                ratings,
            }
        }))
    }

    fn terms(
        self,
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
                    Message::verbatim(self.named(rounds.field[seat]).name)
                });
                if term.cut {
                    msg!("term-cut", name = name, value = term.value)
                } else {
                    msg!("labelled", label = name, text = term.value)
                }
            });
        terms.collect()
    }

    /// And the performance.
    fn rating_changes(
        self,
        event: &ClubEvent,
        lines: &[&HistoryLine],
    ) -> (Vec<RatingChange>, Option<i32>) {
        let (mut changes, mut results): (Vec<RatingChange>, Vec<(i32, Score)>) = Default::default();
        for line in lines {
            let mut working = self.replay.working(self.club, line);
            working
                .games
                .retain(|(game, _)| event.games.binary_search(game).is_ok());
            let Some((_, first)) = working.games.first() else {
                continue;
            };
            for (game, working) in working
                .games
                .iter()
                .map(|&(game, working)| (self.club.game(game), working))
            {
                results.extend(
                    working.opponent.zip(
                        game.players
                            .color_of(line.player)
                            .and_then(|color| game.outcome.score(color)),
                    ),
                );
            }
            let by_games = working
                .games
                .iter()
                .filter_map(|(_, game)| game.change)
                .reduce(|sum, change| sum + change);
            let change = working
                .house
                .map(|steps| f64::from(steps.new_rating() - steps.start))
                .or(by_games);
            let rival = |steps: HouseSteps| {
                steps
                    .levelling
                    .map(|levelling| self.named(levelling.rival as u32).name)
                    .unwrap_or_default()
            };
            let new = RatingChange {
                pool: line.pool,
                start: first.rating,
                change,
                new_rating: line.after,
                steps: working.house.map(|steps| (steps, rival(steps))),
            };
            match changes.iter_mut().find(|earlier| earlier.pool == line.pool) {
                Some(earlier) => {
                    *earlier = RatingChange {
                        start: earlier.start,
                        change: earlier
                            .change
                            .into_iter()
                            .chain(change)
                            .reduce(|sum, change| sum + change),
                        ..new
                    }
                }
                None => changes.push(new),
            }
        }
        (changes, Tally::of(results).performance())
    }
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
