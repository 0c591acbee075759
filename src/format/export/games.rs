//! A club's games as other programs, and our own import, read them. Nothing private is in them.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::sheet::{ExportCell, ExportTable};
use crate::chess::{ByColor, Clock, Day, Outcome, Pool, Rating};
use crate::club::fact::Game;
use crate::club::{Club, RuleSet};
use crate::format::import::LONGEST_GAP;
use crate::i18n::Catalog;

const BYE: &str = "BYE";

/// A game or a bye, by names. It is also a game of the game file.
#[derive(Serialize)]
pub struct ExportedGame<'a> {
    pub date: Day,
    pub white: &'a str,
    pub black: &'a str,
    pub result: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u16>,
    /// Initial ratings, on each player's first game in a pool.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white_rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black_rating: Option<Rating>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub colors_unknown: bool,
}

/// Names that keep every player, and every event, apart.
pub struct Names {
    pub players: Vec<String>,
    events: Vec<String>,
}

impl Names {
    pub fn of(club: &Club) -> Names {
        let player = |(member, number): (&crate::club::Member, u32)| {
            if member.player.name.is_empty() {
                format!("N.N. {number}")
            } else {
                member.label()
            }
        };
        let mut seen = FxHashMap::<String, (Option<Day>, u32)>::default();
        let event = |event: &crate::club::ClubEvent| {
            let name = if event.event.name.is_empty() {
                "#"
            } else {
                &event.event.name
            };
            let (last, count) = seen.entry(crate::club::names::key(name)).or_default();
            // Far enough apart, equal names are read as two events anyway.
            let is_near = last
                .zip(event.days)
                .is_some_and(|(last, (first, _))| first.days_since(last) <= LONGEST_GAP);
            (*last, *count) = (event.days.map(|days| days.1).max(*last), *count + 1);
            if is_near {
                format!("{name} ({count})")
            } else {
                name.into()
            }
        };
        Names {
            players: club.members.iter().zip(1..).map(player).collect(),
            events: club.events.iter().map(event).collect(),
        }
    }

    pub fn game(&self, game: &Game<u32>) -> ExportedGame<'_> {
        let ByColor { white, black } = game
            .players
            .map(|player| self.players[player as usize].as_str());
        let Game {
            played: date,
            outcome: result,
            clock,
            round,
            colors_unknown,
            ..
        } = *game;
        let event = game.event.map(|event| self.events[event as usize].as_str());
        ExportedGame {
            date,
            white,
            black,
            result,
            clock,
            event,
            round,
            white_rating: None,
            black_rating: None,
            colors_unknown,
        }
    }

    /// Those of one event, or all, in order. Voided games are left out.
    pub fn games(&self, club: &Club, event: Option<u32>) -> Vec<ExportedGame<'_>> {
        let mut initial_ratings = FxHashMap::default();
        for (_, initial_rating) in club.initial_ratings.iter().rev() {
            let pools = Pool::BY_CLOCK.into_iter().filter(|&pool| {
                initial_rating
                    .pool
                    .is_none_or(|own| own == pool || own == Pool::All)
            });
            initial_ratings.extend(
                pools.map(|pool| ((initial_rating.player, pool), initial_rating.rating.get())),
            );
        }
        let wanted = |own: Option<u32>| event.is_none() || own == event;
        let game = |game: &crate::club::ClubGame| {
            let pool = game.clock.and_then(Clock::pool).unwrap_or(Pool::Classical);
            let ByColor {
                white: white_rating,
                black: black_rating,
            } = game
                .players
                .map(|player| initial_ratings.remove(&(player, pool)));
            ExportedGame {
                white_rating,
                black_rating,
                ..self.game(game)
            }
        };
        let mut games: Vec<ExportedGame> = club
            .games
            .iter()
            .filter(|game| !game.void && wanted(game.event))
            .map(game)
            .collect();
        for (_, bye) in club.byes.iter().filter(|(_, bye)| wanted(bye.event)) {
            let alone = Game::new(
                bye.day,
                ByColor::new(bye.player, bye.player),
                Outcome::Played(bye.kind.score()),
                None,
            );
            games.push(ExportedGame {
                black: BYE,
                ..self.game(&Game {
                    event: bye.event,
                    round: bye.round,
                    ..alone
                })
            });
        }
        games.sort_by_key(|game| (game.date, game.round));
        games
    }
}

impl ExportedGame<'_> {
    pub fn header(catalog: &Catalog) -> Vec<String> {
        [
            msg!("date"),
            msg!("white"),
            msg!("black"),
            msg!("result"),
            msg!("sheet-clock"),
            msg!("event"),
            msg!("round"),
        ]
        .map(|label| catalog.text(&label))
        .into()
    }

    /// With an en dash, which no spreadsheet takes for part of a date.
    pub fn cells(&self) -> Vec<ExportCell> {
        let result = if self.result.is_played() {
            self.result.sign().replace('-', "–")
        } else {
            self.result.code().into()
        };
        let clock = self.clock.map(String::from).map(|clock| {
            if clock.parse::<f64>().is_ok() {
                clock + "+0"
            } else {
                clock
            }
        });
        vec![
            self.date.into(),
            self.white.into(),
            self.black.into(),
            result.into(),
            clock.into(),
            self.event.into(),
            self.round.into(),
        ]
    }
}

pub fn table(games: &[ExportedGame], catalog: &Catalog) -> ExportTable {
    let width = if games.iter().any(|game| game.colors_unknown) {
        3
    } else {
        2
    };
    let more = [
        msg!("white-rating"),
        msg!("black-rating"),
        msg!("colors-unknown"),
    ]
    .map(|label| catalog.text(&label));
    let row = |game: &ExportedGame| {
        let more = [
            game.white_rating.into(),
            game.black_rating.into(),
            game.colors_unknown.then_some("x").into(),
        ];
        [&game.cells(), &more[..width]].concat()
    };
    ExportTable {
        header: [&ExportedGame::header(catalog), &more[..width]].concat(),
        rows: games.iter().map(row).collect(),
    }
}

#[derive(Serialize)]
struct RosterEntry<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "str::is_empty")]
    fide_id: &'a str,
}

/// With a game on each line, for those who go on writing it by hand.
pub fn game_file(club: &Club) -> Vec<u8> {
    fn json(value: &impl Serialize) -> String {
        serde_json::to_string(value).expect("a game file has only text keys")
    }
    let (names, rules): (_, &RuleSet) = (Names::of(club), &club.rules.first);
    let preset = rules.method.preset();
    let rules = if *rules == preset.rules() {
        json(&preset.code())
    } else {
        json(rules)
    };
    let for_all = club
        .initial_ratings
        .iter()
        .rev()
        .filter(|(_, initial_rating)| initial_rating.pool.is_none());
    let ratings: FxHashMap<u32, Rating> = for_all
        .map(|(_, initial_rating)| (initial_rating.player, initial_rating.rating.get()))
        .collect();
    let listed = |(name, at): (&String, u32)| {
        json(&RosterEntry {
            name,
            rating: ratings.get(&at).copied(),
            fide_id: &club.member(at).player.fide_id,
        })
    };
    let players = names
        .players
        .iter()
        .zip(0..)
        .map(listed)
        .collect::<Vec<_>>()
        .join(",\n");
    let games = names
        .games(club, None)
        .iter()
        .map(json)
        .collect::<Vec<_>>()
        .join(",\n");
    format!(
        "{{\"name\": {}, \"rules\": {rules},\n\"players\": [\n{players}\n],\n\"games\": [\n{games}\n]}}\n",
        json(&club.name)
    )
    .into_bytes()
}
