//! Changed, already so or refused; and the invariants, which a local edit cannot break and a merge
//! makes a question of.

use super::events::ruling;
use super::*;
use crate::club::fact::{Event, Schedule};
use crate::club::invariants::Violation;
use crate::command::events::{NewEvent, Ruling, Seeding};
use crate::tournament::System;

#[test]
fn a_form_that_brings_a_taken_id_still_enters_its_own_game() {
    let mut club = utuado();
    let first = club.new_game("2026-09-01", "Ana", "Beto", WIN);
    let second = NewGame {
        id: first.id,
        ..club.new_game("2026-09-01", "Caro", "Dani", LOSS)
    };
    for game in [&first, &second] {
        club.act(Command::Enter(game.clone()));
    }
    for game in [first, second] {
        club.is_already_so(Command::Enter(game));
    }
    assert_eq!(club.club().games.len(), 2);
}

#[test]
fn a_form_that_brings_a_taken_id_never_writes_over_another_player_report_or_event() {
    let mut club = utuado();
    club.act(adding(id("Ana"), Player::named("Dani")));
    let report = club.new_report("2026-09-01", "Ana", "Beto");
    let other = club.new_report("2026-09-01", "Ana", "Caro");
    club.act(Command::Report(NewReport {
        game: NewGame {
            id: report.game.id,
            ..other.game
        },
        ..other
    }));
    club.act(Command::Report(report));
    start_event(&mut club, "Spring");
    start_event(&mut club, "Autumn");
    let state = club.club();
    assert_eq!(club.player("Ana").name.as_str(), "Ana");
    assert_eq!(state.members.len(), 4);
    assert_eq!(state.reports.len(), 2);
    assert_eq!(state.events.len(), 2);
}

#[test]
fn a_list_of_players_that_brings_a_taken_id_still_adds_its_own() {
    let mut club = utuado();
    let lists = ["Dani", "Eva"].map(|name| Command::AddPlayers {
        id: id("list"),
        rows: vec![(name.into(), None)],
    });
    for list in lists {
        club.act(list.clone());
        club.is_already_so(list);
    }
    assert_eq!(club.club().members.len(), 5);
}

#[test]
fn what_changes_nothing_writes_nothing() {
    let mut club = utuado();
    let game = club.beats("2026-09-01", "Ana", "Beto");
    let before = club.ledger.clone();
    club.is_already_so(Command::Rename("Club".into()));
    club.is_already_so(club.edit_player("Ana", |_| {}));
    club.is_already_so(Command::Correct {
        id: game,
        game: club.game(game),
    });
    club.is_already_so(Command::DropRules(club.today));
    club.is_already_so(Command::Unmerge(id("Ana")));
    club.refuses(
        club.edit_player("Ana", |ana| ana.number = Some(102)),
        "already Beto's",
    );
    club.refuses(
        club.edit_player("Ana", |ana| ana.email = "a".repeat(201)),
        "at most 200",
    );
    assert_eq!(club.ledger, before);
}

#[test]
fn a_correction_cannot_empty_the_clock() {
    let mut club = utuado();
    let game = club.beats("2026-09-01", "Ana", "Beto");
    club.refuses(club.edit_game(game, |game| game.clock = None), "clock");
}

fn start_event(club: &mut Organiser, name: &str) -> Id {
    start_with_schedule(club, name, Schedule::Free)
}

fn start_league(club: &mut Organiser) {
    start_with_schedule(club, "League", LEAGUE);
}

fn start_with_schedule(club: &mut Organiser, name: &str, schedule: Schedule) -> Id {
    let event = Event {
        schedule,
        clock: RAPID,
        ..Event::new(name.into(), System::Swiss)
    };
    let players = ["Ana", "Beto", "Caro"]
        .map(|name| Who::Member(id(name)))
        .into();
    club.act(Command::StartEvent(Box::new(NewEvent {
        id: id("event"),
        event,
        players,
        seeding: Seeding::Hand,
    })))
}

fn pair(white: &str, black: &str) -> Command {
    ruling(Ruling::Pair(1, ByColor::new(id(white), id(black))))
}

#[test]
fn undo_and_redo_pass_the_same_invariants_as_a_form() {
    let mut club = utuado();
    let start = start_event(&mut club, "Spring");
    let pairing = club.act(pair("Ana", "Beto"));
    club.refuses(Command::Undo(start), "has games");
    club.act(Command::Undo(pairing));
    let board = club.act(pair("Ana", "Caro"));
    club.refuses(Command::Redo(pairing), "Ana would have two");
    let result = club.rule(Ruling::Score(board, WIN, club.today));
    club.rule(Ruling::Withdraw(id("Beto")));
    club.rule(Ruling::Close);
    club.refuses(Command::Undo(result), "closed");
    start_league(&mut club);
    club.refuses(joining(id("Beto"), id("Ana")), "twice");

    let renumbering = club.act(club.edit_player("Ana", |ana| ana.number = Some(200)));
    club.act(club.edit_player("Beto", |beto| beto.number = Some(101)));
    club.refuses(Command::Undo(renumbering), "already Beto's");
}

/// Two devices each do something, and the first takes the other's file. It must be left with just
/// this violation.
#[track_caller]
fn after_merge(
    mut club: Organiser,
    ours: impl FnOnce(&mut Organiser),
    theirs: impl FnOnce(&mut Organiser),
) -> (Organiser, Violation) {
    let mut other = club.other_device("other");
    ours(&mut club);
    theirs(&mut other);
    club.take_file_of(&other);
    let [MergeIssue::Broken(violation)] = club.issues()[..] else {
        panic!("{:?}", club.issues())
    };
    (club, violation)
}

#[track_caller]
fn assert_each_answer_settles(club: &Organiser, answers: &[&str]) {
    for answer in answers {
        let mut club = club.clone();
        club.answer(answer);
        assert_eq!(club.issues(), [], "{answer}");
    }
}

#[test]
fn a_merge_that_breaks_an_invariant_of_an_event_asks() {
    let mut club = utuado();
    start_event(&mut club, "Spring");
    let act = |command: Command| move |club: &mut Organiser| _ = club.act(command);

    let (merged, violation) = after_merge(
        club.clone(),
        act(pair("Ana", "Beto")),
        act(pair("Ana", "Caro")),
    );
    assert!(matches!(violation, Violation::DoubleBooked(..)));
    assert_each_answer_settles(&merged, &["Beto", "Caro"]);

    let (merged, violation) =
        after_merge(club, act(ruling(Ruling::Delete)), act(pair("Ana", "Caro")));
    assert_eq!(violation, Violation::MissingEvent(id("event")));
    assert_each_answer_settles(&merged, &["Bring", "Remove"]);
}

#[test]
fn a_merge_that_breaks_an_invariant_of_a_player_asks() {
    let join = |club: &mut Organiser| _ = club.act(joining(id("Beto"), id("Ana")));
    let (merged, violation) = after_merge(utuado(), join, |club| {
        _ = club.beats("2026-09-01", "Ana", "Beto")
    });
    assert!(matches!(violation, Violation::SelfPlay(_)));
    assert_each_answer_settles(&merged, &["Separate Beto", "Remove"]);

    let (merged, violation) = after_merge(utuado(), join, start_league);
    assert!(matches!(violation, Violation::EnteredTwice { .. }));
    assert_each_answer_settles(&merged, &["Separate Beto"]);

    let undo = |club: &mut Organiser| _ = club.act(Command::Undo(club.last_batch()));
    let (merged, violation) = after_merge(utuado(), undo, |club| {
        _ = club.beats("2026-09-01", "Ana", "Caro")
    });
    assert_eq!(violation, Violation::MissingPlayer(id("Caro")));
    assert_each_answer_settles(&merged, &["Keep"]);
}

#[test]
fn a_merge_that_strands_a_setting_or_a_charge_asks() {
    let switch =
        |club: &mut Organiser| _ = club.act(Command::ReplaceRules(Box::new(Preset::Elo.rules())));
    let (merged, violation) = after_merge(utuado(), switch, |club| {
        _ = club.change_rules(Some("2026-10-01"), "c=20")
    });
    assert!(matches!(violation, Violation::StrandedSetting(_)));
    assert_each_answer_settles(&merged, &[""]);

    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    club.step(report, Step::Dispute(None, String::new()));
    let undo = |club: &mut Organiser| _ = club.act(Command::Undo(club.last_batch()));
    let (merged, violation) = after_merge(club, undo, |club| {
        club.step(report, Step::Charge("seen".into()))
    });
    assert_eq!(violation, Violation::ChargeWithoutDispute(report));
    assert_each_answer_settles(&merged, &["Withdraw"]);
}

#[test]
fn a_record_in_conflict_is_not_written_over_before_someone_decides() {
    let [mut club, mut other] = two_devices();
    club.act(club.edit_player("Ana", |ana| ana.phone = "1".into()));
    other.act(other.edit_player("Ana", |ana| ana.phone = "2".into()));
    club.take_file_of(&other);
    club.refuses(
        club.edit_player("Ana", |ana| ana.email = "a@example.org".into()),
        "Decide",
    );
    club.beats("2026-09-01", "Ana", "Beto");
}

#[test]
fn volunteers_who_disagree_about_a_deleted_events_games_are_asked_again() {
    let mut club = utuado();
    start_event(&mut club, "Spring");
    let mut other = club.other_device("other");
    let board = club.act(pair("Ana", "Beto"));
    other.rule(Ruling::Delete);
    club.swap_files(&mut other);
    club.answer("Bring");
    other.answer("Remove");
    club.take_file_of(&other);
    assert_eq!(club.issues(), [MergeIssue::Conflict(board)]);
}

#[test]
fn late_entries_on_two_devices_can_both_be_kept() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro"]);
    start_event(&mut club, "Spring");
    let mut other = club.other_device("other");
    let enter = |name: &str| ruling(Ruling::EnterLate(Who::Guest(name.into()), 1));
    club.act(enter("Eva"));
    club.rule(Ruling::Withdraw(id("Ana")));
    other.act(enter("Hugo"));
    club.take_file_of(&other);
    club.answer("both");
    let state = club.club();
    let entrants = state.events[0].event.entrants.iter();
    let mut entrants: Vec<_> = entrants
        .map(|entrant| {
            (
                state.member_with(entrant.player).unwrap().label(),
                entrant.withdrawn,
            )
        })
        .collect();
    entrants.sort();
    let expected = [
        ("Ana", true),
        ("Beto", false),
        ("Caro", false),
        ("Eva", false),
        ("Hugo", false),
    ];
    assert_eq!(
        entrants,
        expected.map(|(name, withdrawn)| (name.to_string(), withdrawn))
    );
}

#[test]
fn one_result_entered_alike_on_two_devices_is_one_entry_of_the_log() {
    let mut club = utuado();
    start_event(&mut club, "Spring");
    let board = club.act(pair("Ana", "Beto"));
    let mut other = club.other_device("other");
    for device in [&mut club, &mut other] {
        device.rule(Ruling::Score(board, WIN, device.today));
    }
    club.take_file_of(&other);
    let actions = club.last_actions(3);
    assert_eq!(actions, ["Result entered", "Pairing", "Tournament started"]);
}

#[test]
fn a_league_game_stays_on_its_board_when_its_player_is_joined_and_parted() {
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro", "Anita"]);
    start_league(&mut club);
    club.act(joining(id("Ana"), id("Anita")));
    let boards = |club: &Organiser| {
        let state = club.club();
        crate::club::event::Rounds::of(&state, &state.events[0], Day::LAST).boards
    };
    for board in boards(&club) {
        club.rule(Ruling::Score(board.id, WIN, club.today));
    }
    club.act(Command::Unmerge(id("Ana")));
    assert_eq!(
        boards(&club)
            .iter()
            .map(|board| board.outcome)
            .collect::<Vec<_>>(),
        [WIN; 3]
    );
    assert!(club.list().iter().all(|row| !row.starts_with("Anita")));
}
