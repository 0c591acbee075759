//! The same sheet, longer or corrected, adds only what is new.

use super::games;
use super::sheet_shapes::{NAMES, SHAPES, Shape, SheetGame, league};
use crate::chess::{Day, Outcome, PlayerIdx, Score};
use crate::club::fact::Game;
use crate::club::{Fact, Preset};
use crate::command::Command;
use crate::command::tests::Organiser;
use crate::format::review::{Answers, CorrectionChoice, Question};
use crate::import::{Joining, remembered};
use crate::testing::{case, day, draft, english, open_with};

pub(super) fn join(club: &Organiser, file: &[u8], answers: &Answers) -> Joining {
    let lasting = answers
        .lasting
        .clone()
        .or(&remembered(&club.ledger, &club.club()));
    let mut answers = Answers {
        lasting,
        ..answers.clone()
    };
    let mut read = open_with(&[file], &answers).unwrap();
    // The user lets a wrong year pass, and corrects it in a later copy.
    while let [Question::Check(check), ..] = &read.questions[..]
        && check.text.id() == "check-date-astray"
    {
        answers
            .checks
            .push((check.topic.clone(), check.choices[1].1.clone()));
        read = open_with(&[file], &answers).unwrap();
    }
    assert_eq!((&read.problems, &read.questions), (&vec![], &vec![]));
    Joining::new(read, &club.ledger, &club.club(), &answers, None).unwrap()
}

pub(super) fn add(club: &mut Organiser, file: &[u8], answers: &Answers) -> Joining {
    let joining = join(club, file, answers);
    assert!(
        !joining.has_open_question(),
        "{:?}",
        joining.draft.corrections
    );
    club.on("2026-12-25")
        .pass_gate(|_| Ok(joining.edit()))
        .unwrap();
    joining
}

/// With no answer given.
pub(super) fn import(club: &mut Organiser, file: impl AsRef<[u8]>) -> Joining {
    add(club, file.as_ref(), &Answers::default())
}

fn offer(club: &Organiser, name: &str) -> Joining {
    join(club, &case(name), &Answers::default())
}

fn on(date: &str, same_sheet: Option<bool>) -> Answers {
    Answers {
        date: Some(day(date)),
        same_sheet,
        ..Answers::default()
    }
}

pub(super) fn stored(club: &Organiser) -> Vec<String> {
    let club = club.club();
    let name = |at: PlayerIdx| &club.member(at).player.name;
    let games = club.games.iter();
    games.map(|game| super::in_words(game, name)).collect()
}

#[test]
fn the_date_of_the_row_above_is_offered_and_remembered() {
    let asked = draft(case("first-row-dated_1.csv"));
    assert_eq!(
        asked.questions,
        [Question::Date {
            games: 2,
            some_are_dated: true
        }]
    );
    let mut club = Organiser::new(Preset::Elo, &[]);
    let mut answers = Answers::default();
    answers.lasting.date_from_above = true;
    answers.lasting.clock = "5+3".parse().ok();
    add(&mut club, &case("first-row-dated_1.csv"), &answers);
    import(&mut club, case("first-row-dated_2.csv"));
    assert_eq!(
        (stored(&club).len(), stored(&club)[1].as_str()),
        (6, "2026-09-17 Caro Dani 0-1")
    );
    assert!(
        club.club()
            .games
            .iter()
            .all(|game| game.clock == "5+3".parse().ok())
    );
}

#[test]
fn undated_games_are_offered_as_those_already_there() {
    for (name, known, new) in [("undated", 4, 2), ("crosstable", 5, 1)] {
        let mut club = Organiser::new(Preset::Elo, &[]);
        add(
            &mut club,
            &case(&format!("{name}_1.csv")),
            &on("2026-10-01", None),
        );
        let longer = case(&format!("{name}_2.csv"));
        let asked = join(&club, &longer, &on("2026-11-01", None));
        assert_eq!(asked.same_sheet.unwrap().games, known);
        assert!(asked.has_open_question());
        assert_eq!(
            join(&club, &longer, &on("2026-11-01", Some(false)))
                .draft
                .games
                .len(),
            6
        );
        let added = add(&mut club, &longer, &on("2026-11-01", Some(true)));
        assert_eq!((added.draft.games.len(), stored(&club).len()), (new, 6));
        assert!(
            join(&club, &longer, &on("2026-12-01", Some(true)))
                .edit()
                .is_empty()
        );
    }
}

#[test]
fn a_changed_name_year_or_result_is_a_correction_that_can_be_undone() {
    let mut club = Organiser::new(Preset::Elo, &[]);
    import(&mut club, case("corrected_1.csv"));
    let before = stored(&club);
    let added = import(&mut club, case("corrected_2.csv"));
    assert_eq!(added.draft.corrections.len(), 3);
    assert_eq!(stored(&club), games(&draft(case("corrected_2.csv"))));
    assert_eq!(club.club().members.len(), 4);
    assert!(offer(&club, "corrected_2.csv").edit().is_empty());

    let older = offer(&club, "corrected_1.csv");
    assert!(older.draft.games.is_empty() && older.has_open_question());
    club.act(Command::Undo(club.last_batch()));
    assert_eq!(stored(&club), before);
    import(&mut club, case("corrected_2.csv"));
    assert_eq!(stored(&club).len(), 7);
}

#[test]
fn two_copies_opened_together_are_one_sheet() {
    let first = case("corrected_1.csv");
    let second = case("corrected_2.csv");
    let sorted = |mut games: Vec<String>| {
        games.sort();
        games
    };
    for files in [[&first[..], &second], [&second, &first]] {
        let both = open_with(&files, &Answers::default()).unwrap();
        assert_eq!(sorted(games(&both)), sorted(games(&draft(&second))));
        assert_eq!((both.corrections.len(), both.people.len()), (3, 4));
    }
}

#[test]
fn a_correction_that_was_turned_down_stays_so_and_one_by_hand_is_not_overwritten() {
    let mut club = Organiser::new(Preset::Elo, &[]);
    import(&mut club, case("corrected_1.csv"));
    let record = offer(&club, "corrected_2.csv").draft.corrections[0].record;
    add(
        &mut club,
        &case("corrected_2.csv"),
        &Answers {
            corrections: vec![(record, CorrectionChoice::KeepOld)],
            ..Answers::default()
        },
    );
    assert!(offer(&club, "corrected_2.csv").edit().is_empty());

    let Some(&Fact::Game(game)) = club.ledger.get(record) else {
        panic!("the game is gone")
    };
    club.act(Command::Correct {
        id: record,
        game: Game {
            outcome: Outcome::Played(Score::Draw),
            ..game
        },
    });
    assert!(offer(&club, "corrected_2.csv").has_open_question());
}

#[test]
fn an_export_of_the_latest_games_corrects_none_of_those_that_it_has_dropped() {
    let mut random = fastrand::Rng::with_seed(1886);
    let next = |at: usize| SheetGame {
        round: 0,
        white: at % 2,
        black: 1 - at % 2,
        score: Score::BEST_FIRST[random.usize(..3)],
        day: day("2026-01-01").plus_days(at as i32),
    };
    let all: Vec<SheetGame> = (0..60).map(next).collect();
    let mut club = Organiser::new(Preset::Elo, &[]);
    import(&mut club, Shape::Dated.write(&all[..40]).join("\n"));
    let added = import(&mut club, Shape::Dated.write(&all[20..]).join("\n"));
    assert_eq!(
        (added.draft.corrections.len(), stored(&club).len()),
        (0, 60)
    );
    assert!(english(&added.draft.warnings[0]).contains("20 of its earlier games"));
}

/// Changes one thing in an old row, as someone who has found a slip does.
fn edit(game: &mut SheetGame, shape: Shape, random: &mut fastrand::Rng) {
    match random.usize(..if shape.has_a_game_on_each_row() { 4 } else { 1 }) {
        1 => std::mem::swap(&mut game.white, &mut game.black),
        2 => {
            game.black = (0..NAMES.len())
                .find(|&other| other != game.white && other != game.black)
                .unwrap()
        }
        3 if shape.has_dates() => game.day = game.day.plus_days(-365),
        _ => game.score = Score::BEST_FIRST[random.usize(..3)],
    }
}

/// The players in order, the first one's score, and the day where the sheet has days.
fn played(shape: Shape, names: [&str; 2], score: Option<Score>, day: Day) -> String {
    let day = shape.has_dates().then_some(day);
    let [one, other] = names;
    if shape == Shape::CrossTable && one > other {
        return format!("{other}, {one}, {:?}, {day:?}", score.map(Score::opposite));
    }
    format!("{one}, {other}, {score:?}, {day:?}")
}

#[test]
fn a_club_has_the_games_of_a_sheet_that_grows_and_is_edited() {
    for (shape, seed) in SHAPES.into_iter().cycle().zip(0..360) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sheet = league(&mut random);
        let mut club = Organiser::new(Preset::Elo, &[]);
        let mut length = 0;
        for month in 9..=12 {
            if length > 0 && random.bool() {
                edit(&mut sheet[random.usize(..length)], shape, &mut random);
            }
            length = (length + random.usize(0..9)).clamp(8, sheet.len());
            let text = shape.write(&sheet[..length]).join("\n") + "\n";
            let mut answers = on(&format!("2026-{month:02}-20"), Some(true));
            answers.lasting.date_from_above = true;
            // The user knows that they corrected a row, where the import cannot be sure.
            let asked = join(&club, text.as_bytes(), &answers).draft.corrections;
            answers.corrections = asked
                .iter()
                .filter(|asked| asked.choice.is_none())
                .map(|asked| (asked.record, CorrectionChoice::Correct))
                .collect();
            add(&mut club, text.as_bytes(), &answers);

            let state = club.club();
            let in_club = state.games.iter().map(|game| {
                let names = game
                    .players
                    .both()
                    .map(|at| state.member(at).player.name.as_str());
                let score = game.outcome.score(crate::chess::Color::White);
                played(shape, names, score, game.played)
            });
            let in_sheet = sheet[..length].iter().map(|game| {
                let names = [NAMES[game.white], NAMES[game.black]];
                played(shape, names, Some(game.score), game.day)
            });
            let [mut in_club, mut in_sheet]: [Vec<String>; 2] =
                [in_club.collect(), in_sheet.collect()];
            in_club.sort();
            in_sheet.sort();
            assert_eq!(
                in_club, in_sheet,
                "{shape:?}, seed {seed}, month {month}:\n{text}"
            );
            assert!(state.events.len() <= 1, "{shape:?}, seed {seed}");
        }
    }
}

const THREE_GAMES: &str = "date,white,black,result
2026-08-01,Ana,Beto,1-0
2026-08-02,Caro,Dani,1-0
2026-08-03,Ana,Caro,1-0
";

fn with_first_result_corrected() -> Vec<u8> {
    THREE_GAMES.replacen("1-0", "0-1", 1).into_bytes()
}

#[test]
fn undoing_a_correction_does_not_bring_back_a_game_that_was_voided_since() {
    let mut club = Organiser::new(Preset::Utuado, &[]);
    import(&mut club, THREE_GAMES);
    import(&mut club, with_first_result_corrected());
    let correction = club.last_batch();
    let id = club.club().games[0].id;
    let game = Game {
        void: true,
        ..club.game(id)
    };
    club.act(Command::Correct { id, game });
    club.act(Command::Undo(correction));
    assert!(club.game(id).void);
}

#[test]
fn an_erased_player_is_known_by_a_game_whose_result_was_corrected() {
    let mut club = Organiser::new(Preset::Utuado, &[]);
    import(&mut club, THREE_GAMES);
    let beto = crate::testing::index(&club.club(), "Beto");
    club.act(Command::Erase(club.club().member(beto).id));
    let corrected = with_first_result_corrected();
    let asked = join(&club, &corrected, &Answers::default())
        .draft
        .name_questions
        .remove(0);
    assert_eq!(asked.name, "Beto");
    let answers = Answers {
        people: vec![(asked.person, Some(asked.candidates[0].0))],
        ..Answers::default()
    };
    add(&mut club, &corrected, &answers);
    let games = club.club().games;
    assert_eq!(
        (games.len(), games[0].outcome),
        (3, Outcome::Played(Score::Loss))
    );
}

#[test]
fn a_corrected_game_is_not_taken_for_the_same_pairs_new_game_at_another_clock() {
    let first = "date,white,black,result,clock\n2026-08-01,Ana,Beto,1-0,90+0\n2026-08-02,Caro,Dani,1-0,90+0\n";
    let later = first.replacen("1-0", "0-1", 1) + "2026-08-01,Ana,Beto,1-0,120+0\n";
    let mut club = Organiser::new(Preset::Utuado, &[]);
    import(&mut club, first);
    import(&mut club, later);
    let games = club.club().games;
    let said = games.iter().map(|game| {
        (
            game.outcome.code(),
            game.clock.unwrap().thinking_seconds() / 60,
        )
    });
    assert_eq!(
        said.collect::<Vec<_>>(),
        [("0-1", 90), ("1-0", 120), ("1-0", 90)]
    );
}
