//! A whole event's new ratings, from a crosstable and without a club.

mod link;

pub use link::{
    MOST_PLAYERS, Results, add_player, player_count, player_field, player_name, remove_player,
};

use crate::calculator::rows::TypedResult;
use crate::calculator::{fields, own_rules};
use crate::chess::{Day, GameIdx, Outcome, PlayerIdx, Points, Pool, Rating};
use crate::club::{Preset, RuleSet, limits, start_run};
use crate::form::{DATE, Faults, Form, LINK, Params};
use crate::i18n::Message;
use crate::rating::{
    Cause, Period, PeriodGame, Periods, Placing, Run, RunInput, Steps, TypedField, TypedValues,
};
use crate::tournament::{Crosstable, Place, System, Tournament};

#[derive(Clone, PartialEq, Debug)]
struct EventPlayer {
    name: Message,
    /// Its rating is `None` for a player who is unrated under these rules.
    values: TypedValues,
    takes_optional_step: bool,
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
    pub start: Option<Rating>,
    pub new_rating: Option<Rating>,
    pub steps: Option<Steps>,
}

impl EventCalculation {
    pub fn read(params: &Params, today: Day) -> (EventCalculation, Faults) {
        let mut form = Form::new(params);
        let rules = own_rules::or_preset(&mut form, Preset::PuertoReal);
        let mut date = today;
        if rules.system().typed_fields().contains(&TypedField::Date) {
            date = form.optional(DATE).unwrap_or(today);
        }
        let players = (0..player_count(params))
            .map(|player| read_player(&mut form, &rules, date, player))
            .collect();
        let pool = form
            .chosen(crate::format::link::POOL)
            .unwrap_or(Pool::Classical);
        let results = Results::read(params).ok_or(msg!("link-damaged"));
        let results = form.check(LINK, results).unwrap_or_default();
        let calculation = EventCalculation {
            rules,
            date,
            pool,
            players,
            results,
        };
        (calculation, form.faults)
    }

    pub fn asks_for(&self, field: TypedField) -> bool {
        self.rules.system().typed_fields().contains(&field)
    }

    pub fn usual_k(&self, player: usize) -> Option<u32> {
        let values = &self.players.get(player)?.values;
        Some(self.rules.system().usual_k(values, self.pool, self.date)?.k)
    }

    /// Each player's result, in the order of the standings.
    pub fn finishes(&self) -> Vec<EventResult> {
        let places = self.standings();
        let run = self.rate(&places);
        let name = |player: PlayerIdx| self.players[player.index()].name.clone();
        let finish = |place: &Place| {
            let player = PlayerIdx::new(place.player);
            let start = self.players[place.player].values.rating;
            let mut lines = run.histories().lines.iter();
            let steps = match lines
                .find(|line| line.player == player && matches!(line.cause, Cause::Games(_)))
            {
                Some(line) => run.working(line, &name).steps,
                None => start.and_then(|start| self.rules.system().steps_without_games(start)),
            };
            EventResult {
                player: place.player,
                place: place.place,
                points: place.points,
                start,
                new_rating: run.histories().of(self.pool, player).shown(),
                steps,
            }
        };
        places.iter().map(finish).collect()
    }

    fn standings(&self) -> Vec<Place> {
        let ratings = self.players.iter().map(|player| player.values.rating);
        let mut tournament = Tournament::new(System::League, ratings);
        for (players, result) in self.results.in_order() {
            let outcome = match result {
                TypedResult::Open => continue,
                TypedResult::Played(score) => Outcome::Played(score),
                TypedResult::Forfeit(score) => Outcome::Forfeit(score),
            };
            tournament.add_game(0, players, outcome);
        }
        Crosstable::of(&tournament).standings(&System::League.tie_breaks())
    }

    /// Gives the event to the rating system, as a history of one period.
    fn rate(&self, places: &[Place]) -> Box<dyn Run> {
        let mut period = Period::new(self.pool, self.date, self.date);
        for (players, result) in self.results.in_order() {
            if let Some(score) = result.played() {
                period.games.push(PeriodGame {
                    number: GameIdx::new(period.games.len()),
                    players: players.map(PlayerIdx::new),
                    score,
                    played: self.date,
                    seconds: None,
                    unequal_clocks: false,
                });
            }
        }
        if self.rules.system().periods() == Periods::Events {
            let placing = |place: &Place| Placing {
                player: PlayerIdx::new(place.player),
                place: place.place,
                takes_optional_step: self.players[place.player].takes_optional_step,
            };
            period.placings = Some(places.iter().map(placing).collect());
        }
        let input = RunInput {
            pools: &[self.pool, Pool::Classical],
            junior_until: vec![None; self.players.len()],
            games: period.games.len(),
        };
        let mut run = start_run(&self.rules.clone().into(), vec![period], input);
        for (number, player) in PlayerIdx::enumerate(&self.players) {
            run.assume(self.pool, number, &player.values);
        }
        run.open(0);
        run.close(&[0]);
        run
    }
}

fn read_player(form: &mut Form, rules: &RuleSet, date: Day, player: usize) -> EventPlayer {
    let system = rules.system();
    let name = player_field(fields::PLAYER, player);
    if form.get(name).chars().count() > limits::NAME_CHARS {
        form.faults
            .add(name, msg!("limit-name", most = limits::NAME_CHARS));
    }
    // People write 0 for a player who has no rating.
    let typed = form
        .optional(player_field(fields::PLAYER_RATING, player))
        .filter(|&rating| rating > Rating(0));
    let mut values = TypedValues {
        rating: typed
            .and_then(|rating| system.floored(rating, date))
            .or(system.start_rating()),
        ..TypedValues::default()
    };
    if system.typed_fields().contains(&TypedField::K) {
        values.k = form.optional(player_field(fields::K, player));
    }
    if system.typed_fields().contains(&TypedField::Deviation) {
        values.deviation = form.optional(player_field(fields::DEVIATION, player));
    }
    EventPlayer {
        name: player_name(form.params, player),
        values,
        takes_optional_step: !form.get(player_field(fields::NOT_LEVELLED, player)),
    }
}
