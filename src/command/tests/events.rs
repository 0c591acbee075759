use super::*;
use crate::chess::{ByeKind, Rating};
use crate::club::fact::{EarlierGames, Event, Schedule};
use crate::club::public::Audience;
use crate::command::events::{EventSetting, NewEvent, Ruling, Seeding};
use crate::query::event::{self, BoardView, EventFile};
use crate::query::export::{self, Export};
use crate::query::requests::{GetExport, GetStandings};
use crate::query::{Lists, RatedClub, Source, View};
use crate::tournament::match_play::MatchStage;
use crate::tournament::{Measure, System, TieBreak};

pub const DRAW: Outcome = Outcome::Played(Score::Draw);
pub const FIVE: [&str; 5] = ["A", "B", "C", "D", "E"];

pub fn start(schedule: Schedule, players: &[&str], seeding: Seeding) -> Command {
    let system = match schedule {
        Schedule::Free => System::Swiss,
        Schedule::Berger { .. } => System::League,
        Schedule::Match(_) => System::Match,
        Schedule::Cup(_) => System::Cup,
    };
    let event = Event {
        schedule,
        clock: RAPID,
        first_day: Some(day("2026-09-01")),
        ..Event::new("Otoño".into(), system)
    };
    Command::StartEvent(Box::new(NewEvent {
        id: id("event"),
        event,
        players: players.iter().map(|name| Who::Member(id(name))).collect(),
        seeding,
    }))
}

pub fn ruling(ruling: Ruling) -> Command {
    ruling.in_event(id("event"))
}

pub fn standings(event: Id, as_closed: bool) -> GetStandings {
    GetStandings {
        view: View::of(Source::File),
        event,
        page: 0,
        as_closed,
        group: None,
    }
}

pub fn trf() -> Export {
    Export::EventTrf {
        event: id("event"),
        without_accents: true,
    }
}

/// White's and Black's.
pub fn names_at<'a>(file: &'a EventFile, board: &BoardView) -> [&'a str; 2] {
    let seats = board.players.both();
    seats.map(|seat| file.field[seat].player.name.as_str())
}

impl Organiser {
    pub fn ask<T>(&self, question: impl FnOnce(RatedClub) -> T) -> T {
        let club = self.club();
        question(Lists::new(&club, self.today).rated_club(&club, self.today))
    }

    #[track_caller]
    pub fn rule(&mut self, given: Ruling) -> Id {
        self.act(ruling(given))
    }

    pub fn file(&self) -> EventFile {
        self.ask(|rated| event::event_file(rated, id("event")).unwrap())
    }

    /// The first game to play between these two, with the result from the first one's side.
    pub fn score(&mut self, one: &str, other: &str, outcome: Outcome) {
        let file = self.file();
        let names = |board: &&BoardView| names_at(&file, board);
        let board = file
            .boards
            .iter()
            .find(|board| {
                board.outcome == Outcome::Unfinished
                    && [[one, other], [other, one]].contains(&names(board))
            })
            .unwrap();
        let is_white = names(&board)[0] == one;
        let outcome = if is_white {
            outcome
        } else {
            outcome.reversed()
        };
        self.rule(Ruling::Score(board.id, outcome, self.today));
    }

    pub fn points(&self) -> Vec<f64> {
        self.file()
            .field
            .iter()
            .map(|seat| seat.points.value())
            .collect()
    }

    pub fn export(&self, export: Export) -> Vec<u8> {
        let query = GetExport {
            audience: Audience::Public,
            view: View::of(Source::File),
            export,
            language: crate::i18n::Language::English,
            decimal_comma: false,
        };
        self.ask(|rated| export::export(rated, &query).unwrap().download.bytes)
    }

    /// The points and the games of the event, once exported and read back.
    fn read_back(&self, export: Export) -> (Vec<f64>, usize) {
        let club = crate::testing::club(Preset::Elo, self.export(export));
        let mut file = event::event_file(
            Lists::new(&club, self.today).rated_club(&club, self.today),
            club.events[0].id,
        )
        .unwrap();
        file.field.sort_by_key(|seat| seat.player.name.clone());
        (
            file.field.iter().map(|seat| seat.points.value()).collect(),
            file.boards.len(),
        )
    }
}

#[test]
fn five_players_make_five_rounds_ten_games_and_ten_points() {
    let mut club = Organiser::new(Preset::Utuado, &FIVE);
    club.act(start(LEAGUE, &FIVE, Seeding::Lot));
    club.refuses(ruling(Ruling::Close), "10 games");
    for board in club.file().boards.iter() {
        club.rule(Ruling::Score(board.id, WIN, club.today));
    }
    assert_eq!(club.file().last_round, 5);
    assert_eq!(club.club().games.len(), 10);
    assert_eq!(club.points(), vec![2.0; 5]);
    club.refuses(
        ruling(Ruling::Change(vec![EventSetting::TieBreaks(vec![
            TieBreak::of(Measure::Koya),
        ])])),
        "fixed",
    );
    for export in [trf(), Export::EventPgn(id("event"))] {
        assert_eq!(club.read_back(export), (vec![2.0; 5], 10));
    }
}

#[test]
fn puerto_reals_table_closes_with_a_tick_for_each_levelling_and_can_be_reopened() {
    let mut club = Organiser::new(Preset::PuertoReal, &FIVE[..4]);
    for (name, rating) in [("A", 1400), ("B", 1200)] {
        club.act(super::players::initial_rating(name, rating));
    }
    club.act(start(LEAGUE, &["D", "C", "B", "A"], Seeding::ClubRating));
    for (one, other, outcome) in [
        ("A", "B", LOSS),
        ("A", "C", WIN),
        ("A", "D", WIN),
        ("B", "C", WIN),
        ("B", "D", DRAW),
        ("C", "D", WIN),
    ] {
        club.score(one, other, outcome);
    }
    let finishes = club.ask(|rated| {
        event::standings(rated, &standings(id("event"), true))
            .unwrap()
            .rows
    });
    assert_eq!(
        finishes
            .iter()
            .map(|finish| finish.ratings[0].new_rating.unwrap())
            .collect::<Vec<_>>(),
        [Rating(1405), Rating(1405), Rating(1007), Rating(1000)]
    );
    // B beat A, who has 2 points, and C, who has 1, and drew with D, who has a half.
    assert_eq!(finishes[0].tie_breaks[1].value, Some(3.25));
    club.rule(Ruling::Close);
    club.refuses(ruling(Ruling::Level(vec![id("B")], false)), "closed");
    club.rule(Ruling::Reopen);
    club.rule(Ruling::Level(vec![id("B")], false));
    // Steps 2 and 3 wait for the end.
    assert_eq!(club.list(), ["A 1388", "B 1230", "C 1007", "D 1000"]);
    club.rule(Ruling::Close);
    assert_eq!(club.list(), ["A 1405", "B 1230", "C 1007", "D 1000"]);
    // The start numbers keep the ratings of the day.
    let answer = MergeAnswer::TypedList(club.today, EarlierGames::NotIncluded);
    club.act(Command::Decide(answer));
    club.beats("2026-08-01", "D", "A");
    assert_eq!(
        club.file()
            .field
            .iter()
            .map(|seat| (seat.player.name.as_str(), seat.rating.unwrap()))
            .collect::<Vec<_>>(),
        [
            ("A", Rating(1400)),
            ("B", Rating(1200)),
            ("D", Rating(1000)),
            ("C", Rating(1000))
        ]
    );
}

#[test]
fn withdrawals_count_in_the_standings_and_never_in_ratings() {
    let mut club = Organiser::new(Preset::Utuado, &FIVE[..4]);
    club.act(start(LEAGUE, &FIVE[..4], Seeding::Hand));
    club.score("A", "D", WIN);
    club.rule(Ruling::Withdraw(id("D")));
    club.rule(Ruling::Reinstate(id("D")));
    assert_eq!(club.points(), [1.0, 0.0, 0.0, 0.0]);
    for name in ["D", "C"] {
        club.rule(Ruling::Withdraw(id(name)));
    }
    assert_eq!(
        (club.points(), club.list()),
        (
            vec![2.0, 2.0, 0.0, 0.0],
            vec!["A 1162".into(), "D 838".into()]
        )
    );
}

#[test]
fn a_tied_match_goes_on_with_each_stages_clock_and_pool() {
    let mut club = Organiser::new(Preset::Utuado, &FIVE[..2]);
    let [_, blitz, last] = MatchStage::usual_tie_breaks();
    club.act(start(
        Schedule::Match(vec![
            MatchStage::plain(2, 1, RAPID),
            MatchStage { sets: 1, ..blitz },
            last,
        ]),
        &FIVE[..2],
        Seeding::Hand,
    ));
    for today in [
        "2026-09-01",
        "2026-09-01",
        "2026-09-02",
        "2026-09-02",
        "2026-09-02",
    ] {
        club.on(today).score("A", "B", DRAW);
    }
    let file = club.file();
    assert_eq!(
        file.boards
            .iter()
            .map(|board| (board.players.white, board.clock.unwrap().pool().unwrap()))
            .collect::<Vec<_>>(),
        [
            (0, Pool::Rapid),
            (1, Pool::Rapid),
            (0, Pool::Blitz),
            (1, Pool::Blitz),
            (0, Pool::Blitz)
        ]
    );
    assert_eq!(
        (
            english(&file.verdict.unwrap()).as_str(),
            file.field[1].place,
            file.field[0].place
        ),
        ("B wins the match.", Some(1), Some(2))
    );
}

#[test]
fn a_swiss_takes_byes_and_late_entries_and_refuses_what_cannot_be() {
    let mut club = Organiser::new(Preset::Utuado, &FIVE);
    let pair =
        |round, white, black| ruling(Ruling::Pair(round, ByColor::new(id(white), id(black))));
    club.refuses(
        start(Schedule::Free, &["A", "B", "A"], Seeding::Hand),
        "A is already",
    );
    club.act(start(Schedule::Free, &FIVE[..4], Seeding::Hand));
    club.act(pair(1, "A", "B"));
    club.rule(Ruling::GiveBye(1, id("C"), ByeKind::Half));
    let before = club.ledger.clone();
    club.refuses(pair(1, "D", "A"), "A already has a game in round 1");
    club.refuses(pair(1, "D", "C"), "C has a bye in round 1");
    club.refuses(pair(1, "D", "D"), "themselves");
    club.refuses(
        ruling(Ruling::Score(club.file().byes[0].id, WIN, club.today)),
        "no result",
    );
    club.refuses(
        ruling(Ruling::EnterLate(Who::Member(id("B")), 2)),
        "B is already",
    );
    let board = club.file().boards[0].id;
    club.refuses(
        club.edit_game(board, |game| game.players = ByColor::new(id("A"), id("C"))),
        "C would have two",
    );
    assert_eq!(club.ledger, before);

    club.rule(Ruling::GiveBye(1, id("D"), ByeKind::Full));
    club.rule(Ruling::EnterLate(Who::Member(id("E")), 2));
    club.act(pair(2, "E", "A"));
    club.score("A", "B", WIN);
    club.score("E", "A", Outcome::Forfeit(Score::Win));
    assert_eq!(club.points(), [1.0, 0.0, 0.5, 1.0, 1.0]);
    assert_eq!(club.read_back(trf()), (club.points(), 2));
}
