use super::trf::SWISS;
use crate::club::{Id, Preset};
use crate::command::tests::{Organiser, id, utuado};
use crate::command::{Command, MergeAnswer};
use crate::format::review::Answers;
use crate::import::Joining;
use crate::testing::{answered, draft, open_with};

fn joining(club: &Organiser, file: &str, people: Vec<(Id, Option<Id>)>) -> Joining {
    let answers = Answers {
        people,
        ..Answers::default()
    };
    Joining::new(
        open_with(&[file.as_bytes()], &answers).unwrap(),
        &club.ledger,
        &club.club(),
        &answers,
        Some(101 + club.club().members.len() as u32),
    )
    .unwrap()
}

fn add(club: &mut Organiser, file: &str, people: Vec<(Id, Option<Id>)>) -> Id {
    let edit = joining(club, file, people).edit();
    club.on("2026-12-25")
        .pass_gate(|_| Ok(edit))
        .unwrap()
        .unwrap()
}

fn import(club: &mut Organiser, rows: &[&str]) {
    add(club, &sheet(rows), Vec::new());
}

fn sheet(rows: &[&str]) -> String {
    rows.iter()
        .fold("date;white;black;result;clock\n".into(), |sheet, row| {
            format!("{sheet}2026-09-01;{row};10+5\n")
        })
}

#[test]
fn the_same_file_again_adds_nothing_and_the_whole_import_can_be_undone() {
    for file in [
        SWISS,
        &sheet(&["Ana;Dani;1-0", "Ana;Dani;1-0", "Beto;BYE;1-0"]),
    ] {
        let mut club = utuado();
        let import = add(&mut club, file, Vec::new());
        let again = joining(&club, file, Vec::new());
        assert!(again.edit().is_empty() && again.draft.name_questions.is_empty());
        assert_eq!(
            (again.known_games as usize, club.issues()),
            (draft(file).games.len(), Vec::new())
        );
        club.act(Command::Undo(import));
        let state = club.club();
        assert_eq!(
            (
                state.members.len(),
                state.games.len(),
                state.events.len(),
                state.byes.len()
            ),
            (3, 0, 0, 0)
        );
    }
}

#[test]
fn a_game_typed_by_hand_is_not_doubled_and_a_second_real_one_is_added() {
    let mut club = utuado();
    club.beats("2026-09-01", "Ana", "Beto");
    import(&mut club, &["ANA;Beto;1-0", "Ana;Beto;1-0", "Dani;Ana;0-1"]);
    let state = club.club();
    assert_eq!(
        (
            state.games.len(),
            state.members.len(),
            state.members[3].player.number
        ),
        (3, 4, Some(104))
    );
}

#[test]
fn a_result_fills_the_pairing_that_waited_for_it() {
    let mut club = utuado();
    for result in ["*", "1-0"] {
        import(&mut club, &[&format!("Ana;Beto;{result}")]);
    }
    assert_eq!(
        (club.club().games.len(), club.list()[0].as_str()),
        (1, "Ana 1162")
    );
}

#[test]
fn a_lookalike_is_offered_never_merged_unasked_and_the_answer_is_kept_as_an_alias() {
    let mut club = Organiser::new(Preset::Elo, &["José Díaz"]);
    let file = sheet(&["Diaz, Jose;Ana;1-0"]);
    let unasked = joining(&club, &file, Vec::new());
    assert_eq!(
        (
            unasked.draft.name_questions[0].candidates[0].1.as_str(),
            unasked.draft.in_club.len()
        ),
        ("José Díaz", 0)
    );
    add(
        &mut club,
        &file,
        vec![(
            unasked.draft.name_questions[0].person,
            Some(id("José Díaz")),
        )],
    );
    assert_eq!(club.list(), ["José Díaz 1516", "Ana 1484"]);
    assert_eq!(club.player("José Díaz").aliases, ["Diaz, Jose"]);
    assert_eq!(
        joining(&club, &sheet(&["Ana;Diaz, Jose;1-0"]), Vec::new())
            .draft
            .name_questions,
        []
    );
}

#[test]
fn two_spellings_in_one_file_join_when_the_user_says_so_unless_they_played() {
    let file = sheet(&["Díaz;Ana;1-0", "Diaz;Ana;1-0", "Peña;Pena;1-0"]);
    let [question] = &draft(&file).name_questions[..] else {
        panic!("not one question")
    };
    let people = vec![(question.person, Some(question.candidates[0].0))];
    let joined = answered(&file, |answers| answers.people = people);
    let diaz = "2026-09-01 Díaz Ana 1-0";
    let expected = [diaz, diaz, "2026-09-01 Peña Pena 1-0"];
    assert_eq!(super::games(&joined), expected);
}

#[test]
fn namesakes_in_the_club_need_an_answer_and_an_erased_person_stays_erased() {
    let mut club = utuado();
    club.act(club.edit_player("Beto", |beto| beto.name = "Ana".into()));
    assert!(joining(&club, &sheet(&["Ana;Caro;1-0"]), Vec::new()).has_open_question());
    let file = sheet(&["Secreto;Caro;1-0"]);
    add(&mut club, &file, Vec::new());
    club.act(Command::Erase(club.club().members[3].id));
    let again = joining(&club, &file, Vec::new());
    assert!(again.edit().is_empty() && again.has_open_question());
    let someone_else = joining(
        &club,
        &file,
        vec![(again.draft.name_questions[0].person, None)],
    );
    assert_eq!(someone_else.draft.games.len(), 1);
}

#[test]
fn another_clubs_feed_is_added_although_its_player_numbers_are_taken() {
    let mut theirs = Organiser::new(Preset::Utuado, &["Dani", "Eva"]);
    theirs.beats("2026-09-01", "Dani", "Eva");
    let feed = crate::query::LoadedSource::new(theirs.ledger)
        .feed("", theirs.today)
        .bytes();
    let mut club = utuado();
    club.add_player("Dani", |_| {});
    club.act(club.edit_player("Dani", |dani| dani.number = None));
    add(&mut club, &String::from_utf8(feed).unwrap(), Vec::new());
    assert_eq!(
        (club.club().games.len(), club.player("Dani").number),
        (1, None)
    );
}

#[test]
fn a_sheet_that_two_devices_imported_apart_adds_no_game_when_it_comes_again() {
    let file = sheet(&["Díaz;Ana;1-0"]);
    let [mut one, mut other] = ["one", "other"].map(|name| utuado().other_device(name));
    // The two copies of the game differ in their white player, as only one device has a Diaz.
    one.add_player("Diaz", |_| ());
    let person = joining(&one, &file, Vec::new()).draft.name_questions[0].person;
    let imports = [
        add(&mut one, &file, vec![(person, Some(id("Diaz")))]),
        add(&mut other, &file, Vec::new()),
    ];
    one.take_file_of(&other);

    let record = one.club().games[0].id;
    for batch in imports {
        let mut settled = one.clone();
        settled.act(Command::Decide(MergeAnswer::Prefer { record, batch }));
        settled.answer("two people");
        for member in [person, id("Diaz")] {
            let again = joining(&settled, &file, vec![(person, Some(member))]);
            assert_eq!((again.known_games, again.draft.games.len()), (1, 0));
        }
    }
}

#[test]
fn a_members_name_with_another_year_of_birth_is_asked_about_once() {
    let mut club = utuado();
    let [adult, child] = [1980, 2015].map(|year| format!("name;born\nEva Gil;{year}\n"));
    add(&mut club, &adult, Vec::new());
    let asked = joining(&club, &child, Vec::new()).draft.name_questions;
    assert_eq!(asked.len(), 1);
    add(&mut club, &child, vec![(asked[0].person, None)]);
    let members = club.club().members;
    let births = members.iter().filter_map(|member| member.player.birth);
    let mut years = Vec::from_iter(births.map(|birth| birth.year()));
    years.sort_unstable();
    assert_eq!(years, [1980, 2015]);
    for file in [adult, child] {
        let again = joining(&club, &file, Vec::new());
        assert!(again.edit().is_empty() && again.draft.name_questions.is_empty());
    }
}
