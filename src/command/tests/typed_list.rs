//! Under `elo`, 1600 expects 0.7597 against 1400, so a loss costs 32 × 0.7597 = 24.

use super::events::{DRAW, names_at, ruling, start};
use super::seasons::starting;
use super::*;
use crate::club::LeftOut;
use crate::club::fact::EarlierGames::{self, Included, NotIncluded};
use crate::club::fact::{InitialRating, InitialRatingSource};
use crate::command::events::{Ruling, Seeding};
use crate::testing::draft;

const QUESTION: &str = "already include them?";

/// The players have their names' ids, and their ratings are dated today.
fn with_list(preset: Preset, today: &str, list: &[(&str, u16)]) -> Organiser {
    let names: Vec<&str> = list.iter().map(|row| row.0).collect();
    let mut club = Organiser::new(preset, &names);
    club.on(today);
    for &(name, rating) in list {
        let command = club.typed_rating(name, rating);
        club.act(command);
    }
    club
}

/// The list after Beto's earlier win over Ana, for each answer.
const AFTER_BETOS_WIN: [(EarlierGames, [&str; 2]); 2] = [
    (NotIncluded, ["Ana 1576", "Beto 1424"]),
    (Included, ["Ana 1600", "Beto 1400"]),
];

fn ana_and_beto(today: &str) -> Organiser {
    with_list(Preset::Elo, today, &[("Ana", 1600), ("Beto", 1400)])
}

impl Organiser {
    fn typed_rating(&mut self, name: &str, rating: u16) -> Command {
        let rating = rating.to_string().parse().unwrap();
        let source = InitialRatingSource::ClubList;
        giving_rating(
            self.next_id(),
            InitialRating::new(id(name), self.today, None, rating, source),
        )
    }

    /// The command must raise the question about today's list. Gives the batch of the command.
    #[track_caller]
    fn act_answering(&mut self, mut command: Command, answer: EarlierGames) -> Id {
        self.refuses(command.clone(), QUESTION);
        if let Some(decision) = command.take_list_answer(self.today, answer) {
            self.act(decision);
        }
        self.act(command)
    }

    fn beto_wins(&mut self, played: &str) -> Command {
        Command::Enter(self.new_game(played, "Beto", "Ana", WIN))
    }

    #[track_caller]
    fn assert_feed_replays(&self) {
        let feed = self.feed();
        let stamp = self.root_stamp();
        let rules = self.club().rules.first;
        let ledger = draft(serde_json::to_vec(&feed).unwrap()).ledger(rules, stamp);
        let restored = self.holding(ledger);
        assert_eq!((restored.list(), restored.issues()), (self.list(), vec![]));
    }
}

#[test]
fn last_nights_game_is_rated_from_a_list_typed_on_new_years_day() {
    let mut club = Organiser::new(Preset::Elo, &[]);
    let list = club.on("2027-01-01").next_id();
    let rows = [("Ana", "1600"), ("Beto", "1400")];
    let rows = rows.map(|(name, rating)| (name.into(), rating.parse().ok()));
    club.act(Command::AddPlayers {
        id: list,
        rows: rows.into(),
    });
    let mut game = club.new_game("2026-12-31", "Beto", "Ana", WIN);
    game.players = ByColor::new(list.nth(1), list.nth(0)).map(Who::Member);
    club.act_answering(Command::Enter(game), NotIncluded);
    assert_eq!(club.list(), ["Ana 1576", "Beto 1424"]);
    club.assert_feed_replays();
}

#[test]
fn a_rating_that_was_typed_again_for_the_same_day_is_part_of_the_list() {
    for (answer, list) in AFTER_BETOS_WIN {
        let mut club = with_list(Preset::Elo, "2027-01-01", &[("Ana", 1060), ("Beto", 1400)]);
        let correction = club.typed_rating("Ana", 1600);
        club.act(correction);
        let game = club.beto_wins("2026-12-31");
        club.act_answering(game, answer);
        assert_eq!(club.list(), list);
        club.assert_feed_replays();
    }
}

#[test]
fn the_log_says_what_was_answered_about_the_list() {
    let mut club = ana_and_beto("2026-12-15");
    let game = club.beto_wins("2026-11-20");
    club.act_answering(game, Included);
    let log = club.log();
    let subject = english(log[1].subject.as_ref().unwrap());
    assert!(
        subject.ends_with("include the earlier games? Yes, they are included"),
        "{subject}"
    );
}

#[test]
fn one_answer_holds_for_the_whole_list_and_for_still_earlier_games() {
    let list = [
        ("Ana", 1600),
        ("Beto", 1400),
        ("Caro", 1600),
        ("Dani", 1400),
    ];
    let mut club = with_list(Preset::Elo, "2026-12-15", &list);
    let game = club.beto_wins("2026-11-20");
    club.act_answering(game, NotIncluded);
    club.beats("2026-09-05", "Dani", "Caro");
    assert_eq!(
        club.list(),
        ["Ana 1576", "Caro 1576", "Beto 1424", "Dani 1424"]
    );
    assert_eq!(club.issues(), []);
}

#[test]
fn a_list_that_includes_the_earlier_games_stays_as_typed_until_a_later_game() {
    for earlier in ["2026-11-20", "2026-12-10"] {
        let mut club = ana_and_beto("2026-12-15");
        let game = club.beto_wins(earlier);
        club.act_answering(game, Included);
        assert_eq!(club.list(), ["Ana 1600", "Beto 1400"]);
        let verdicts = Replay::run(&club.club(), club.today).verdicts;
        assert_eq!(verdicts, [Err(LeftOut::InTypedList)]);
        club.beats("2026-12-15", "Beto", "Ana");
        assert_eq!(club.list(), ["Ana 1576", "Beto 1424"]);
        club.assert_feed_replays();
    }
}

#[test]
fn nobody_has_gained_a_place_since_a_list_that_is_typed_after_the_last_games() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto"]);
    for played in ["2026-04-10", "2026-05-10"] {
        club.on(played).beats(played, "Beto", "Ana");
    }
    club.on("2026-09-03");
    for (name, rating) in [("Ana", 1600), ("Beto", 1400)] {
        let command = club.typed_rating(name, rating);
        club.act_answering(command, Included);
    }
    let state = club.club();
    let list = Replay::run(&state, club.today).list(&state, Pool::All);
    let rows = list.iter().map(|row| (row.rating.unwrap().0, row.movement));
    assert_eq!(Vec::from_iter(rows), [(1600, Some(0)), (1400, Some(0))]);
}

#[test]
fn an_included_game_against_a_guest_is_not_added_to_the_list_again() {
    let mut club = ana_and_beto("2026-12-25");
    let game = club.new_game("2026-12-10", "Guest", "Ana", WIN);
    club.act_answering(Command::Enter(game), Included);
    assert_eq!(club.list(), ["Ana 1600", "Beto 1400"]);
    club.assert_feed_replays();
}

#[test]
fn an_imported_history_is_asked_about_too() {
    let sheet = "date,white,black,result\n2026-10-01,Beto,Ana,1-0\n";
    for (answer, list) in AFTER_BETOS_WIN {
        let mut club = ana_and_beto("2026-12-15");

        assert!(club.import(sheet).unwrap_err().contains(QUESTION));
        club.act(Command::Decide(MergeAnswer::TypedList(club.today, answer)));
        club.import(sheet).unwrap();
        assert_eq!(club.list(), list);
        assert!(Replay::run(&club.club(), club.today).verdicts[0].is_ok());
        club.assert_feed_replays();
    }
}

#[test]
fn a_rating_typed_after_its_players_games_brings_its_own_answer() {
    let mut club = with_list(Preset::Elo, "2026-09-01", &[("Beto", 1400)]);
    club.add_player("Ana", |_| {});
    club.on("2026-12-15").beats("2026-11-20", "Beto", "Ana");
    let rating = club.typed_rating("Ana", 1600);
    club.act_answering(rating, NotIncluded);
    assert_eq!(club.list(), ["Ana 1576", "Beto 1424"]);
    // A second rating replaces the first from its day, and no game starts from a newcomer's number.
    let rating = club.typed_rating("Ana", 1700);
    club.act(rating);
    assert_eq!(club.list(), ["Ana 1700", "Beto 1424"]);
}

#[test]
fn joining_a_listed_player_to_a_guest_with_earlier_games_asks_too() {
    let outcomes = [
        (NotIncluded, ["Ana 1576", "Beto 1424"]),
        (Included, ["Ana 1600", "Beto 1420"]),
    ];
    for (answer, list) in outcomes {
        let mut club = with_list(Preset::Elo, "2026-09-01", &[("Beto", 1400)]);
        // Against a newcomer's 1500, Beto expects 0.36, and so gains 20.
        let game = club.on("2026-12-15").beats("2026-11-20", "Beto", "Anita");
        club.add_player("Ana", |_| {});
        let rating = club.typed_rating("Ana", 1600);
        club.act(rating);
        let join = joining(club.game(game).players.black, id("Ana"));
        club.act_answering(join, answer);
        assert_eq!(club.list(), list);
        club.assert_feed_replays();
    }
}

#[test]
fn a_merge_or_an_undo_leaves_the_question_open_until_it_is_answered() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto"]);
    let mut other = club.on("2026-12-15").other_device("other");
    for (name, rating) in [("Ana", 1600), ("Beto", 1400)] {
        let command = club.typed_rating(name, rating);
        club.act(command);
    }
    other.beats("2026-11-20", "Beto", "Ana");
    club.swap_files(&mut other);
    let answer = club.answer("count those games");
    assert_eq!(club.list(), ["Ana 1576", "Beto 1424"]);
    club.act(Command::Undo(answer));
    club.answer("included");
    assert_eq!(club.list(), ["Ana 1600", "Beto 1400"]);
    assert_eq!(club.issues(), []);
}

#[test]
fn opposite_answers_on_two_devices_are_settled_once_for_the_whole_list() {
    let mut club = ana_and_beto("2026-12-15");
    let mut other = club.other_device("other");
    let game = club.beto_wins("2026-11-20");
    club.act_answering(game, NotIncluded);
    other.act(Command::Decide(MergeAnswer::TypedList(
        club.today, Included,
    )));
    club.swap_files(&mut other);
    let choices = club.choices();
    let mut lists = Vec::new();
    for choice in choices {
        let mut club = club.clone();
        club.act(Command::Decide(choice.answer));
        assert_eq!(club.issues(), []);
        lists.push(club.list());
    }
    lists.sort();
    assert_eq!(
        lists,
        [["Ana 1576", "Beto 1424"], ["Ana 1600", "Beto 1400"]]
    );
}

/// The worked example of docs/rules.md, dated 1 September and typed on the 22nd.
#[test]
fn a_league_dated_before_the_wall_list_is_rated_from_it() {
    let list = [("A", 1400), ("B", 1200), ("C", 1000), ("D", 1000)];
    let mut club = with_list(Preset::PuertoReal, "2026-09-22", &list);
    let league = LEAGUE;
    club.act(start(league, &["A", "B", "C", "D"], Seeding::Hand));
    let file = club.file();
    for (at, board) in file.boards.iter().enumerate() {
        let outcome = match names_at(&file, board) {
            ["B", "D"] | ["D", "B"] => DRAW,
            ["B", _] | ["A", "C" | "D"] | ["C", "D"] => WIN,
            _ => LOSS,
        };
        let result = ruling(Ruling::Score(board.id, outcome, day("2026-09-01")));
        if at == 0 {
            club.act_answering(result, NotIncluded);
        } else {
            club.act(result);
        }
    }
    club.rule(Ruling::Close);
    assert_eq!(club.list(), ["A 1405", "B 1405", "C 1007", "D 1000"]);
    club.assert_feed_replays();
}

#[test]
fn a_club_stored_in_that_state_keeps_its_numbers_and_is_asked() {
    let file = include_str!("../../../tests/files/version-2/list-typed-late.json");
    let mut club = utuado()
        .on("2026-12-30")
        .holding(crate::format::club_file::read(2, file).unwrap().ledger);
    let as_typed = ["Curro 1825", "Antonio 1400", "Begoña 1200", "Dolores 1000"];
    assert_eq!(club.list(), as_typed);
    club.answer("count those games");
    // Antonio won every game and finished above Curro, who has K 10 and scored 1½ of an expected
    // 3 × 0.92. So Curro loses 12.6, and Antonio is levelled with him.
    assert_eq!(club.list()[..2], ["Antonio 1812", "Curro 1812"]);
}

#[test]
fn a_list_holds_when_the_ratings_began_again_earlier_in_its_month() {
    for (answer, list) in AFTER_BETOS_WIN {
        let mut club = ana_and_beto("2026-12-15");
        club.beats("2026-12-01", "Caro", "Dani");
        club.act(starting("2026-12-05", true));
        let game = club.beto_wins("2026-12-10");
        club.act_answering(game, answer);
        assert_eq!(club.list(), list);
        assert_eq!(club.list_on(day("2026-12-04")), ["Caro 1516", "Dani 1484"]);
        club.assert_feed_replays();
    }
}

#[test]
fn a_list_holds_in_a_tournament_that_ran_into_the_new_season() {
    // With K 40, a win between equals is worth 20.
    let outcomes = [
        (NotIncluded, ["A 1240", "B 1200", "C 1160"]),
        (Included, ["B 1220", "A 1200", "C 1180"]),
    ];
    for (answer, list) in outcomes {
        let names = ["A", "B", "C"];
        let mut club = Organiser::new(Preset::PuertoReal, &names);
        club.beats("2026-09-01", "C", "B");
        club.act(starting("2026-09-15", true));
        club.on("2026-09-10")
            .act(start(LEAGUE, &names, Seeding::ClubRating));
        club.score("A", "B", WIN);
        club.score("A", "C", WIN);
        club.on("2026-09-20").score("B", "C", WIN);
        for name in names {
            let rating = club.typed_rating(name, 1200);
            club.act_answering(rating, answer);
        }
        assert_eq!(club.list(), list);
        club.assert_feed_replays();
    }
}

#[test]
fn a_game_that_is_redone_after_the_list_was_typed_waits_for_the_answer() {
    for (answer, list) in AFTER_BETOS_WIN {
        let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto"]);
        let game = club.on("2026-12-15").beto_wins("2026-11-20");
        let entered = club.act(game);
        club.act(Command::Undo(entered));
        for (name, rating) in [("Ana", 1600), ("Beto", 1400)] {
            let command = club.typed_rating(name, rating);
            club.act(command);
        }
        club.act_answering(Command::Redo(entered), answer);
        assert_eq!(club.list(), list);
        assert_eq!(club.issues(), []);
    }
}

#[test]
fn a_list_that_includes_a_tournament_from_the_season_before_stays_as_typed() {
    for first_day in ["2026-10-01", "2026-10-05"] {
        let list = [("Ana", 1600), ("Caro", 1500), ("Beto", 1400)];
        let names = list.map(|row| row.0);
        let mut club = Organiser::new(Preset::Elo, &names);
        club.beats("2026-09-01", "Dani", "Eva");
        club.act(starting(first_day, true));
        club.on("2026-09-20")
            .act(start(LEAGUE, &names, Seeding::ClubRating));
        club.score("Beto", "Ana", WIN);
        club.on("2026-10-08").score("Caro", "Beto", WIN);
        for (name, rating) in list {
            let rating = club.on("2026-10-15").typed_rating(name, rating);
            club.act_answering(rating, Included);
        }
        assert_eq!(club.list(), ["Ana 1600", "Caro 1500", "Beto 1400"]);
        club.assert_feed_replays();
    }
}
