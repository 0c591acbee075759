//! A whole event's new ratings, from a crosstable and without a club.

use std::collections::BTreeMap;

use super::calculation::{self, RatingCalculation};
use super::fields::{self, Faults, Form};
use super::rows::{CalculatedGame, TypedResult};
use crate::chess::{ByColor, Day, Outcome, Points, Pool, whole};
use crate::club::rules::span;
use crate::club::{Method, Preset, RuleSet, limits};
use crate::format::link::Params;
use crate::rating::elo;
use crate::rating::fide::{self, Edition, Tally};
use crate::rating::house::{HouseEntrant, HouseSteps};
use crate::tournament::{Crosstable, Pairing, System};

pub const MOST_PLAYERS: usize = 30;
/// Each player's fields: name, rating, K, RD, and "do not level".
const PLAYER_FIELDS: [&str; 5] = ["p", "r", "k", "rd", "stay"];

pub fn player_field(name: &str, player: usize) -> String {
    format!("{name}{}", player + 1)
}

pub fn player_count(params: &Params) -> usize {
    (0..MOST_PLAYERS)
        .take_while(|&player| params.given(&player_field("p", player)).is_some())
        .count()
        .max(2)
}

/// Results by the two players, with the first one's score: `1-2:0.5`. The return game is `2-1`.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Results(BTreeMap<(usize, usize), TypedResult>);

impl Results {
    pub fn read(params: &Params) -> Option<Results> {
        let player = |text: &str| {
            text.parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&player| player < player_count(params))
        };
        let result = |text: &str| {
            let (pair, entry) = text.split_once(':')?;
            let (one, other) = pair
                .split_once('-')
                .filter(|(one, other)| player(one) != player(other))?;
            Some(((player(one)?, player(other)?), TypedResult::read(entry)?))
        };
        params
            .get("results")
            .split(',')
            .filter(|text| !text.is_empty())
            .map(result)
            .collect::<Option<_>>()
            .map(Results)
    }

    pub fn write(&self, params: &mut Params) {
        let decided = self
            .0
            .iter()
            .filter(|(_, entry)| **entry != TypedResult::Open);
        params.set(
            "results",
            decided
                .map(|((one, other), entry)| format!("{}-{}:{}", one + 1, other + 1, entry.code()))
                .collect::<Vec<_>>()
                .join(","),
        );
    }

    pub fn has_return_games(&self) -> bool {
        self.0.keys().any(|(one, other)| one > other)
    }

    /// `own`'s result against `rival`, in their first game or their second.
    pub fn get(&self, own: usize, rival: usize, second: bool) -> TypedResult {
        let stored = |pair| self.0.get(&pair).copied().unwrap_or_default();
        if (own < rival) != second {
            stored((own, rival))
        } else {
            stored((rival, own)).reversed()
        }
    }

    pub fn set(&mut self, own: usize, rival: usize, second: bool, entry: TypedResult) {
        let (pair, entry) = if (own < rival) != second {
            ((own, rival), entry)
        } else {
            ((rival, own), entry.reversed())
        };
        self.0.insert(pair, entry);
    }

    /// First games, then return games.
    fn in_order(&self) -> Vec<(ByColor<usize>, TypedResult)> {
        let mut games: Vec<_> = self
            .0
            .iter()
            .map(|(&(one, other), &entry)| (ByColor::new(one, other), entry))
            .collect();
        games.sort_by_key(|(players, _)| players.white > players.black);
        games
    }
}

pub fn remove_player(params: &mut Params, removed: usize) {
    let results = Results::read(params).unwrap_or_default();
    let renumbered =
        |player: usize| (player != removed).then(|| player - usize::from(player > removed));
    Results(
        results
            .0
            .into_iter()
            .filter_map(|((one, other), entry)| {
                Some(((renumbered(one)?, renumbered(other)?), entry))
            })
            .collect(),
    )
    .write(params);
    for (player, name) in
        (removed..player_count(params)).flat_map(|player| PLAYER_FIELDS.map(|name| (player, name)))
    {
        params.rename(&player_field(name, player + 1), &player_field(name, player));
    }
}

#[derive(Clone, PartialEq, Debug)]
struct EventPlayer {
    /// `None` for one who is unrated under FIDE's rules.
    rating: Option<i32>,
    k: Option<u32>,
    deviation: Option<f64>,
    may_level: bool,
}

#[derive(Clone, PartialEq, Debug)]
pub struct EventCalculation {
    pub rules: RuleSet,
    pub date: Day,
    pool: Pool,
    players: Vec<EventPlayer>,
    results: Results,
}

#[derive(Clone, PartialEq, Debug)]
pub struct EventResult {
    pub player: usize,
    pub place: u32,
    pub points: Points,
    pub start: Option<i32>,
    pub new_rating: Option<i32>,
    pub steps: Option<HouseSteps>,
}

impl EventCalculation {
    pub fn read(params: &Params, today: Day) -> (EventCalculation, Faults) {
        let mut form = Form::new(params);
        let rules = form.rules(Preset::PuertoReal);
        let is_fide = matches!(rules.method, Method::Fide(_));
        let date = if is_fide {
            form.optional("date", fields::day)
        } else {
            None
        }
        .unwrap_or(today);
        let least = if let Method::House(house) = &rules.method {
            house.start
        } else {
            0
        };
        let player = |at: usize| {
            let field = |name| player_field(name, at);
            form.optional(&field("p"), |name| {
                (name.chars().count() <= limits::NAME_CHARS)
                    .then_some(())
                    .ok_or(msg!("limit-name", most = limits::NAME_CHARS))
            });
            let rating = form
                .optional(&field("r"), fields::rating)
                .filter(|&rating| rating > 0 && (!is_fide || rating >= Edition::on(date).floor()));
            let has_deviation = rules.method.start_deviation_and_width().is_some();
            EventPlayer {
                rating: rating
                    .or(rules.method.start())
                    .map(|rating| rating.max(least)),
                k: if has_deviation {
                    None
                } else {
                    form.optional(&field("k"), calculation::read_k)
                },
                deviation: if has_deviation {
                    form.optional(&field("rd"), |text| fields::within(text, span::DEVIATION))
                } else {
                    None
                },
                may_level: params.get(&field("stay")).is_empty(),
            }
        };
        let players = (0..player_count(params)).map(player).collect();
        let pool = form
            .chosen("pool", Pool::from_code)
            .unwrap_or(Pool::Classical);
        let results = form
            .chosen("results", |_| Results::read(params))
            .unwrap_or_default();
        (
            EventCalculation {
                rules,
                date,
                pool,
                players,
                results,
            },
            form.faults,
        )
    }

    fn calculation(&self, player: usize) -> RatingCalculation {
        let game = |(players, entry): (ByColor<usize>, TypedResult)| {
            let (rival, entry) = if players.white == player {
                (players.black, entry)
            } else {
                (players.white, entry.reversed())
            };
            players.color_of(player).map(|_| {
                Some(CalculatedGame {
                    opponent: self.players[rival].rating,
                    deviation: self.players[rival].deviation,
                    entry,
                })
            })
        };
        let EventPlayer {
            rating,
            k,
            deviation,
            ..
        } = self.players[player];
        let games = self
            .results
            .in_order()
            .into_iter()
            .filter_map(game)
            .collect();
        RatingCalculation {
            k,
            deviation,
            pool: self.pool,
            ..RatingCalculation::new(self.rules.clone(), self.date, rating.unwrap_or(0), games)
        }
    }

    pub fn usual_k(&self, player: usize) -> Option<u32> {
        self.players
            .get(player)
            .and_then(|_| self.calculation(player).usual_k())
            .map(|(k, _)| k)
    }

    fn k(&self, player: usize) -> u32 {
        self.players[player].k.or(self.usual_k(player)).unwrap_or(0)
    }

    /// In the order of the standings.
    pub fn finishes(&self) -> Vec<EventResult> {
        let games = self.results.in_order();
        let outcome = |entry: TypedResult| {
            entry
                .played()
                .map(Outcome::Played)
                .or(entry.score().map(Outcome::Forfeit))
        };
        let pairings: Vec<Pairing> = games
            .iter()
            .filter_map(|&(players, entry)| {
                Some(Pairing {
                    players,
                    outcome: outcome(entry)?,
                })
            })
            .collect();
        let starts: Vec<Option<i32>> = self.players.iter().map(|player| player.rating).collect();
        let places = Crosstable::new(System::League, starts.clone(), &pairings, &[])
            .standings(&System::League.tie_breaks());
        let played: Vec<_> = games
            .iter()
            .filter_map(|&(players, entry)| Some((players, entry.played()?)))
            .collect();
        let everyone = 0..self.players.len();
        let mut steps = Vec::new();
        let new_ratings: Vec<Option<i32>> = match &self.rules.method {
            Method::House(rules) => {
                let place = |at: usize| {
                    places
                        .iter()
                        .find(|place| place.player == at)
                        .map_or(0, |place| place.place)
                };
                let entrant = |at: usize| HouseEntrant {
                    rating: starts[at].unwrap_or(0),
                    k: self.k(at),
                    place: place(at),
                    may_level: self.players[at].may_level,
                };
                steps = rules.rate_event(&everyone.map(entrant).collect::<Vec<_>>(), &played);
                steps.iter().map(|steps| Some(steps.new_rating())).collect()
            }
            Method::Elo(_) => {
                let mut ratings: Vec<f64> = starts
                    .iter()
                    .map(|start| start.unwrap_or(0).into())
                    .collect();
                for (players, score) in played {
                    let surplus =
                        elo::change(1, ratings[players.white], ratings[players.black], score);
                    ratings[players.white] += f64::from(self.k(players.white)) * surplus;
                    ratings[players.black] -= f64::from(self.k(players.black)) * surplus;
                }
                ratings
                    .into_iter()
                    .map(|rating| Some(whole(rating)))
                    .collect()
            }
            Method::Fide(_) => everyone.map(|at| self.fide_rating(at)).collect(),
            _ => everyone
                .map(|at| self.calculation(at).standing().rating)
                .collect(),
        };
        let finish = |place: &crate::tournament::Place| {
            let player = place.player;
            EventResult {
                player,
                place: place.place,
                points: place.points,
                start: starts[player],
                new_rating: new_ratings[player],
                steps: steps.get(player).copied(),
            }
        };
        places.iter().map(finish).collect()
    }

    fn fide_rating(&self, player: usize) -> Option<i32> {
        let (calculation, edition) = (self.calculation(player), Edition::on(self.date));
        if self.players[player].rating.is_some() {
            return calculation
                .standing()
                .rating
                .filter(|&rating| rating >= edition.floor());
        }
        let tally = Tally::of(
            calculation.events[0]
                .games
                .iter()
                .flatten()
                .filter_map(|game| game.opponent.zip(game.entry.played())),
        );
        fide::first_rating(edition.first_rule(), [tally].into_iter())
            .filter(|first| first.is_published())
            .map(|first| first.rating)
    }
}
