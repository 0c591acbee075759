mod keizer;
mod timing;
mod two_boards;

use super::*;
use crate::chess::{Clock, Outcome, Score};
use crate::club::fact::Event;
use crate::command::NightRuling;
use crate::command::events::{NewEvent, Ruling, Seeding};
use crate::query::event;
use crate::query::organiser::night::{NightFile, Presence, WhichNight, night};
use crate::tournament::System;
use crate::tournament::keizer::Keizer;

/// Five players, from 1900 down to 1500 in this order.
const NAMES: [&str; 5] = ["Ana", "Beto", "Caro", "Dani", "Eva"];

#[derive(Clone)]
struct Evening {
    club: Organiser,
    is_past_midnight: bool,
    season: Option<Id>,
}

impl Evening {
    fn new() -> Evening {
        let mut club = Organiser::new(Preset::Elo, &[]);
        let rating = |at: usize| (1900 - 100 * at).to_string().parse().ok();
        let rows = (0..NAMES.len())
            .map(|at| (NAMES[at].into(), rating(at)))
            .collect();
        let id = club.on("2026-09-03").next_id();
        club.act(Command::AddPlayers { id, rows });
        Evening {
            club,
            is_past_midnight: false,
            season: None,
        }
    }

    fn of_keizer_season() -> Evening {
        let mut evening = Evening::new();
        let mut event = Event {
            tie_breaks: Vec::new(),
            ..Event::new("Temporada".into(), System::Swiss)
        };
        event.regulations.keizer = Some(Keizer::default());
        let id = evening.club.next_id();
        evening.club.act(Command::StartEvent(Box::new(NewEvent {
            id,
            event,
            players: Vec::new(),
            seeding: Seeding::ClubRating,
        })));
        Evening {
            season: Some(id),
            ..evening
        }
    }

    fn command(&self, ruling: NightRuling) -> Command {
        Command::RunNight {
            night: self.file().key,
            ruling,
        }
    }

    #[track_caller]
    fn rule(&mut self, ruling: NightRuling) -> Id {
        self.club.act(self.command(ruling))
    }

    #[track_caller]
    fn refuses(&mut self, ruling: NightRuling, words: &str) {
        self.club.refuses(self.command(ruling), words);
    }

    #[track_caller]
    fn refuses_to_pair(&mut self, names: &[&str], words: &str) {
        let command = self.pairing(names);
        self.club.refuses(command, words);
    }

    fn file(&self) -> NightFile {
        let which = WhichNight::Current {
            season: self.season,
            evening: self.club.today.plus_days(-i32::from(self.is_past_midnight)),
        };
        self.club.organiser_view(|view| night(view, which).unwrap())
    }

    fn other_device(&self) -> Evening {
        Evening {
            club: self.club.other_device("second"),
            ..self.clone()
        }
    }

    fn excuse(&mut self, name: &str) -> Id {
        self.rule(NightRuling::Excuse(self.member(name).unwrap()))
    }

    fn presence(&self, name: &str) -> Presence {
        let members = self.file().members;
        members
            .iter()
            .find(|member| member.player.name == name)
            .unwrap()
            .presence
    }

    fn member(&self, name: &str) -> Option<Id> {
        self.club
            .club()
            .members
            .iter()
            .find(|member| member.player.name == name)
            .map(|member| member.id)
    }

    fn pairing(&mut self, names: &[&str]) -> Command {
        let who = |name: &&str| {
            self.member(name)
                .map_or(Who::Guest(name.to_string()), Who::Member)
        };
        let players = names.iter().map(who).collect();
        let id = self.club.next_id();
        self.command(NightRuling::Pair {
            id,
            players,
            clock: Some(Clock::minutes(15, 0)),
        })
    }

    fn pair(&mut self, names: &[&str]) -> Id {
        let command = self.pairing(names);
        self.club.act(command)
    }

    /// The record and the player, for someone at an open board or waiting.
    fn seat(&self, name: &str) -> (Id, Id) {
        let file = self.file();
        let player = self.member(name).unwrap();
        let mut boards = file.boards.iter();
        let board = boards
            .rfind(|board| [board.players.white.id, board.players.black.id].contains(&player));
        match self.presence(name) {
            Presence::Waiting(record) => (record, player),
            _ => (board.unwrap().id, player),
        }
    }

    fn score(&mut self, name: &str, score: Score) {
        let (record, player) = self.seat(name);
        let score = if self.club.game(record).players.white == player {
            score
        } else {
            score.opposite()
        };
        self.rule(NightRuling::Score(record, Outcome::Played(score)));
    }

    /// The boards with no result, with the names in order of the alphabet, and then who waits.
    fn seating(&self) -> Vec<String> {
        let file = self.file();
        let open = file
            .boards
            .iter()
            .filter(|board| board.outcome == Outcome::Unfinished);
        let boards = open.map(|board| {
            let mut names = board.players.clone().both().map(|side| side.name);
            names.sort();
            format!("{} {}", board.number, names.join("-"))
        });
        let waiting = file
            .members
            .iter()
            .filter(|member| matches!(member.presence, Presence::Waiting(_)));
        boards
            .chain(waiting.map(|member| member.player.name.clone()))
            .collect()
    }
}

#[test]
fn a_latecomer_and_those_who_have_finished_are_paired_beside_the_games_in_play() {
    let mut evening = Evening::new();
    let first = evening.pairing(&["Ana", "Beto", "Eva"]);
    evening.club.act(first.clone());
    evening.club.is_already_so(first);
    assert_eq!(evening.seating(), ["1 Ana-Beto", "Eva"]);
    evening.refuses_to_pair(&["Eva", "Fito", "Ana"], "Ana already has a board");
    evening.refuses_to_pair(&["Eva"], "needs two");

    let late = evening.pair(&["Eva", "Fito"]);
    assert_eq!(evening.seating(), ["1 Ana-Beto", "2 Eva-Fito"]);
    evening.club.act(Command::Undo(late));
    assert_eq!(
        (evening.seating(), evening.member("Fito")),
        (vec!["1 Ana-Beto".into(), "Eva".into()], None)
    );

    evening.score("Ana", Score::Win);
    // 32 × (1 − 0.64), for a gap of 100.
    assert!(evening.club.list()[0].contains("1912"));
    evening.pair(&["Ana", "Beto", "Eva"]);
    assert_eq!(evening.seating(), ["1 Beto-Eva"]);
}

#[test]
fn next_week_nobody_meets_or_sits_out_again_and_open_boards_are_kept() {
    let mut evening = Evening::new();
    evening.pair(&NAMES);
    let first_week = evening.seating();
    let players: Vec<&str> = NAMES
        .into_iter()
        .filter(|name| *name != first_week[2])
        .collect();
    evening.score(players[0], Score::Draw);
    evening.club.on("2026-09-10");
    assert_eq!(evening.seating().len(), 0);
    assert_eq!(evening.file().earlier_boards.len(), 1);
    evening.pair(&NAMES);
    let second_week = evening.seating();
    assert!(
        second_week[2] != first_week[2]
            && !second_week
                .iter()
                .any(|board| board[2..] == first_week[0][2..])
    );
}

#[test]
fn a_swap_is_made_once_however_often_it_is_sent() {
    let mut evening = Evening::new();
    evening.pair(&["Ana", "Beto", "Eva"]);
    let swap = evening.command(NightRuling::Swap([
        evening.seat("Beto"),
        evening.seat("Eva"),
    ]));
    evening.club.act(swap.clone());
    evening.club.is_already_so(swap);
    assert_eq!(evening.seating(), ["1 Ana-Eva", "Beto"]);

    let board = evening.seat("Ana").0;
    let players = evening.club.game(board).players;
    let colors = evening.command(NightRuling::Swap([
        (board, players.white),
        (board, players.black),
    ]));
    evening.club.act(colors.clone());
    evening.club.is_already_so(colors);
    assert_eq!(evening.club.game(board).players.white, players.black);

    evening.score("Ana", Score::Win);
    evening.refuses(
        NightRuling::Swap([evening.seat("Ana"), evening.seat("Beto")]),
        "result",
    );
    evening.refuses(NightRuling::Remove(board), "has a result");
}

/// The first round of the case that is worked by hand in `tournament::keizer`.
#[test]
fn a_keizer_season_takes_in_whoever_comes_and_shows_its_working() {
    let mut evening = Evening::of_keizer_season();
    evening.pair(&NAMES);
    assert_eq!(evening.seating(), ["1 Ana-Beto", "2 Caro-Dani", "Eva"]);
    evening.score("Beto", Score::Win);
    evening.score("Caro", Score::Draw);
    evening.refuses_to_pair(&["Ana", "Caro"], "Ana already has a board");

    let season = evening.season.unwrap();
    let query = super::events::standings(season, false);
    let finishes = evening
        .club
        .organiser_view(|view| event::standings(view.rated, &query).unwrap().rows);
    let totals: Vec<_> = finishes
        .iter()
        .map(|finish| {
            (
                finish.place.unwrap(),
                finish.player.name.as_str(),
                finish.keizer.as_ref().unwrap().total,
            )
        })
        .collect();
    assert_eq!(
        totals,
        [
            (1, "Beto", 11.0),
            (2, "Caro", 5.5),
            (3, "Ana", 5.0),
            (3, "Dani", 5.0),
            (5, "Eva", 10.0 / 3.0)
        ]
    );
    assert_eq!(
        english(&finishes[1].keizer.as_ref().unwrap().terms[1]),
        "Round 1, drew with Dani: 1/2 × 3 = 1.5"
    );

    evening.club.on("2026-09-10");
    let excuse = evening.command(NightRuling::Excuse(evening.member("Dani").unwrap()));
    evening.club.act(excuse.clone());
    evening.club.is_already_so(excuse);
    evening.pair(&["Ana", "Beto", "Caro", "Eva"]);
    assert_eq!(
        (evening.file().round.unwrap().1, evening.seating()),
        (2, vec!["1 Beto-Caro".into(), "2 Ana-Eva".into()])
    );
    let season_again = evening.season.take();
    evening.refuses_to_pair(&["Ana", "Beto"], "Ana already has a board");
    evening.season = season_again;
    evening.score("Caro", Score::Win);
    evening.score("Eva", Score::Win);
    evening.club.act(Ruling::Close.in_event(season));
    let champions = evening
        .club
        .organiser_view(|view| event::prizes::champions(view.rated));
    assert_eq!(champions[0].winners[0].name, "Caro");
    evening.refuses_to_pair(&["Dani", "Fito"], "closed");
}

#[test]
fn a_wall_list_is_added_once_and_undone_whole() {
    let mut evening = Evening::new();
    assert_eq!(evening.club.list().len(), 5);
    let added = evening.club.last_batch();
    let id = evening.club.next_id();
    evening.club.refuses(
        Command::AddPlayers {
            id,
            rows: vec![("ana".into(), None)],
        },
        "already has ana",
    );
    evening.club.act(Command::Undo(added));
    assert!(evening.club.club().members.is_empty());
    let mut utuado = utuado();
    utuado.refuses(
        Command::AddPlayers {
            id,
            rows: vec![("Fito".into(), "1500".parse().ok())],
        },
        "Fito",
    );
}
