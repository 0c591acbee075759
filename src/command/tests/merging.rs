use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::club::invariants::Violation;
use crate::format::club_file;

use crate::testing::seeded;

const NAMES: [&str; 5] = ["Ana", "Beto", "Caro", "Dani", "Eva"];

/// What is refused is simply not done.
fn do_something(club: &mut Organiser, (kind, one, other): (u8, usize, usize)) {
    let state = club.club();
    let a = NAMES[one % 5];
    let b = NAMES[other % 5];
    let pick = |ids: Vec<Id>| {
        ids.get(other % ids.len().max(1))
            .copied()
            .unwrap_or(Id::ROOT)
    };
    let game = pick(state.games.iter().map(|game| game.id).collect());
    let report = pick(state.reports.iter().map(|report| report.0).collect());
    let steps = [
        Step::Notify,
        Step::Dispute(None, a.into()),
        Step::Charge(b.into()),
        Step::Defend(a.into()),
        Step::Judge(true),
        Step::Confirm,
    ];
    let command = match kind {
        0..=2 => Command::Enter(club.new_game("2026-09-01", a, b, WIN)),
        3 if game != Id::ROOT => club.edit_game(game, |game| game.outcome = Outcome::ALL[one]),
        4 => Command::SavePlayer {
            id: id(a),
            player: Box::new(Player::named(format!("{a} {other}"))),
        },
        5 => joining(id(a), id(b)),
        6 if one == other => Command::Erase(id(a)),
        7 => Command::Undo(pick(
            club.ledger
                .batches()
                .iter()
                .rev()
                .map(|batch| batch.id)
                .collect(),
        )),
        8 => Command::Report(club.new_report("2026-09-01", a, b)),
        9 => Command::ReplaceRules(Box::new(Preset::iter().cycle().nth(one).unwrap().rules())),
        _ => {
            return steps
                .into_iter()
                .take(one)
                .for_each(|step| _ = club.attempt(club.advancing(report, step)));
        }
    };
    _ = club.attempt(command);
}

/// Three devices that work apart, and now and then take each other's file.
fn devices() -> impl Strategy<Value = [Ledger; 3]> {
    prop::collection::vec((0..3usize, 0..13u8, 0..8usize, 0..8usize), 0..50).prop_map(|actions| {
        let mut devices = ["a", "b", "c"].map(|name| utuado().other_device(name));
        for (at, kind, one, other) in actions {
            let theirs = devices[one % 3].clone();
            if kind == 12 {
                devices[at].take_file_of(&theirs)
            } else {
                do_something(&mut devices[at], (kind, one, other))
            }
        }
        devices.map(|device| device.ledger)
    })
}

fn merged(one: &Ledger, other: &Ledger) -> Ledger {
    let mut both = one.clone();
    both.merge(other);
    both
}

/// The file, and all that is derived from it.
fn whole(ledger: &Ledger) -> impl PartialEq + std::fmt::Debug + use<> {
    let facts: Vec<(Id, Fact)> = ledger
        .facts()
        .map(|(id, fact)| (id, fact.clone()))
        .collect();
    (
        club_file::write(ledger),
        facts,
        merge_issues::of(ledger, &Club::of(ledger)),
        utuado().holding(ledger.clone()).list(),
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn merging_is_commutative_associative_and_idempotent([a, b, c] in devices()) {
        prop_assert_eq!(whole(&merged(&a, &b)), whole(&merged(&b, &a)));
        prop_assert_eq!(whole(&merged(&merged(&a, &b), &c)), whole(&merged(&a, &merged(&b, &c))));
        prop_assert_eq!(whole(&merged(&a, &a)), whole(&a));
    }

    #[test]
    fn the_club_file_round_trips([a, b, _] in devices()) {
        let club = merged(&a, &b);
        let read = club_file::read(club_file::VERSION, std::str::from_utf8(&club_file::write(&club)).unwrap()).unwrap();
        prop_assert_eq!(whole(&read.ledger), whole(&club));
    }
}

#[test]
fn what_two_volunteers_did_apart_is_shown_until_someone_decides() {
    let [mut one, mut other] = two_devices();
    one.act(one.edit_player("Caro", |caro| caro.phone = "1".into()));
    let batch = other.act(other.edit_player("Caro", |caro| caro.phone = "2".into()));
    let game = one.beats("2026-09-01", "Ana", "Beto");
    let copy = other.beats("2026-09-01", "Ana", "Beto");
    one.add_player("Dani", |_| {});
    other.add_player("Eva", |_| {});
    one.take_file_of(&other);
    let found = one.issues();
    assert!(matches!(
        found[..],
        [
            MergeIssue::Conflict(_),
            MergeIssue::SameGame(..),
            MergeIssue::Broken(Violation::SameNumber(..))
        ]
    ));

    let answers = [
        MergeAnswer::Prefer {
            record: id("Caro"),
            batch,
        },
        MergeAnswer::KeepOne {
            kept: game,
            dropped: copy,
        },
        MergeAnswer::Renumber(id("Eva")),
    ];
    for answer in answers {
        one.act(Command::Decide(answer));
        one.is_already_so(Command::Decide(answer));
    }
    other.take_file_of(&one);
    assert_eq!(other.issues(), []);
    assert_eq!(other.player("Caro").phone.as_str(), "2");
    assert_eq!(other.player("Eva").number, Some(105));
    assert_eq!(other.list(), ANA_WON);
}

#[test]
fn a_report_that_one_confirmed_and_the_other_rejected_counts_as_decided() {
    let mut one = utuado();
    let report = one.notified("Ana", "Beto");
    one.step(report, Step::Accept);
    let mut other = one.other_device("other");
    let decisions = [(&mut one, Step::Confirm), (&mut other, Step::Reject)]
        .map(|(club, step)| club.act(club.advancing(report, step)));
    one.take_file_of(&other);
    for (batch, listed) in decisions.into_iter().zip([2, 0]) {
        let mut club = one.clone();
        club.act(prefer(report, batch));
        assert_eq!(club.list().len(), listed);
    }
}

#[test]
fn a_report_that_one_confirmed_and_the_other_took_back_counts_as_decided() {
    let mut one = utuado();
    let new = one.new_report("2026-09-01", "Ana", "Beto");
    let report = new.game.id;
    let received = one.act(Command::Report(new));
    let mut other = one.other_device("other");
    let confirmed = other.act(other.advancing(report, Step::ConfirmAgreed));
    let taken_back = one.act(Command::Undo(received));
    one.take_file_of(&other);
    for (batch, listed) in [(confirmed, 2), (taken_back, 0)] {
        let mut club = one.clone();
        club.act(prefer(report, batch));
        assert_eq!(club.list().len(), listed);
    }
}

#[test]
fn a_typed_copy_of_a_reported_game_is_asked_about_once_the_report_is_decided() {
    let mut confirmations_standing = 0;
    // Which version stands meanwhile goes by the ids, and so by the device.
    for device in ["b", "c", "d", "e", "f", "g"] {
        let mut one = utuado();
        let new = one.new_report("2026-09-01", "Ana", "Beto");
        let report = new.game.id;
        let received = one.act(Command::Report(new));
        let mut other = one.other_device(device);
        let confirmed = other.act(other.advancing(report, Step::ConfirmAgreed));
        let taken_back = one.act(Command::Undo(received));
        one.beats("2026-09-01", "Ana", "Beto");
        one.take_file_of(&other);
        confirmations_standing += one.club().reports.len();
        assert_eq!(one.issues(), [MergeIssue::Conflict(report)]);

        let mut club = one.clone();
        club.act(prefer(report, confirmed));
        assert!(matches!(club.issues()[..], [MergeIssue::SameGame(..)]));
        one.act(prefer(report, taken_back));
        assert_eq!(one.issues(), []);
        assert_eq!(one.list(), ANA_WON);
    }
    assert!(confirmations_standing > 0);
}

#[test]
fn changes_to_different_fields_combine_and_a_game_typed_two_ways_is_asked_about() {
    let [mut one, mut other] = two_devices();
    one.act(one.edit_player("Ana", |ana| ana.phone = "1".into()));
    other.act(other.edit_player("Ana", |ana| ana.email = "a@example.org".into()));
    one.beats("2026-09-01", "Ana", "Beto");
    other.beats("2026-09-01", "Beto", "Ana");
    one.take_file_of(&other);
    one.act(Command::Decide(MergeAnswer::Combine(id("Ana"))));
    assert_eq!(
        (one.player("Ana").phone + &one.player("Ana").email).as_str(),
        "1a@example.org"
    );
    assert!(matches!(one.issues()[..], [MergeIssue::SameGame(..)]));
}

#[test]
fn volunteers_who_each_keep_their_own_result_are_asked_again() {
    let [mut one, mut other] = two_devices();
    one.beats("2026-09-01", "Ana", "Beto");
    let theirs = other.new_game("2026-09-01", "Ana", "Beto", LOSS);
    other.act(Command::Enter(theirs));
    one.swap_files(&mut other);
    one.answer("1-0");
    other.answer("0-1");
    one.swap_files(&mut other);
    assert!(matches!(one.issues()[..], [MergeIssue::SameGame(..)]));
    one.answer("1-0");
    other.take_file_of(&one);
    assert_eq!(
        (other.issues(), other.list()),
        (vec![], ANA_WON.map(String::from).into())
    );
}

#[test]
fn a_newcomer_spelt_two_ways_is_asked_about_and_then_their_game() {
    let [mut one, mut other] = two_devices();
    one.beats("2026-09-01", "José Peña", "Ana");
    other.beats("2026-09-01", "Jose Pena", "Ana");
    one.take_file_of(&other);
    assert!(matches!(one.issues()[..], [MergeIssue::SamePlayer(..)]));
    one.answer("one person");
    one.answer("one game");
    assert_eq!(one.issues(), []);
    assert_eq!(one.club().members.len(), 4);
    assert_eq!(one.club().games.len(), 1);
}

#[test]
fn joining_two_records_on_one_device_asks_nothing_also_in_a_club_that_has_merged() {
    let [mut club, mut other] = two_devices();
    other.act(Command::Rename("Ours".into()));
    club.beats("2026-09-01", "Ana", "Beto");
    club.beats("2026-09-01", "Caro", "Beto");
    club.take_file_of(&other);
    club.act(joining(id("Caro"), id("Ana")));
    assert_eq!((club.issues(), club.club().games.len()), (vec![], 2));
}

#[test]
fn two_games_of_one_pair_typed_on_both_devices_take_two_answers() {
    let [mut one, mut other] = two_devices();
    for club in [&mut one, &mut other] {
        club.beats("2026-09-01", "Ana", "Beto");
        club.beats("2026-09-01", "Beto", "Ana");
    }
    one.take_file_of(&other);
    one.answer("one game");
    one.answer("one game");
    assert_eq!((one.issues(), one.club().games.len()), (vec![], 2));
}

#[test]
fn batches_of_version_1_are_still_told_apart_by_their_count_of_alike_games() {
    let [mut one, mut other] = two_devices();
    one.beats("2026-09-01", "Ana", "Beto");
    one.beats("2026-09-01", "Ana", "Beto");
    other.beats("2026-09-01", "Ana", "Beto");
    one.take_file_of(&other);
    let as_version_1 = one.ledger.batches().iter().map(|batch| crate::club::Batch {
        after: None,
        ..batch.clone()
    });
    one.ledger = Ledger::of_stored(one.ledger.club(), as_version_1.collect());
    one.answer("twice");
    assert_eq!(one.issues(), []);
}

#[test]
fn a_player_added_anew_while_their_first_record_was_undone_is_asked_about_when_that_comes_back() {
    let [mut one, mut other] = two_devices();
    one.act(Command::Undo(one.last_batch()));
    one.add_player("Caro", |_| {});
    other.beats("2026-09-01", "Ana", "Caro");
    one.take_file_of(&other);
    let mut game = one.new_game("2026-09-01", "Ana", "Beto", WIN);
    let members = one.club().members;
    let mut caros = members.iter().filter(|member| member.player.name == "Caro");
    game.players = game.players.map(|_| Who::Member(caros.next().unwrap().id));
    one.refuses(Command::Enter(game), "may be one person");
    one.answer("Keep them");
    assert!(matches!(one.issues()[..], [MergeIssue::SamePlayer(..)]));
}

#[test]
fn keeping_both_changes_keeps_every_edit_of_each_side_and_is_not_offered_between_two_decisions() {
    for name in ["a", "b", "c", "d"] {
        let mut one = utuado();
        let mut other = one.other_device(name);
        one.act(one.edit_player("Ana", |ana| ana.phone = "1".into()));
        let ours = one.act(one.edit_player("Ana", |ana| ana.fide_id = "2".into()));
        let theirs = other.act(other.edit_player("Ana", |ana| ana.email = "3".into()));
        one.swap_files(&mut other);
        let mut both = one.clone();
        both.answer("both");
        let ana = both.player("Ana");
        assert_eq!([ana.phone, ana.fide_id, ana.email], ["1", "2", "3"]);

        one.act(prefer(id("Ana"), ours));
        other.act(prefer(id("Ana"), theirs));
        one.take_file_of(&other);
        assert_eq!(one.choices().len(), 2);
    }
}

#[test]
fn a_version_in_conflict_names_its_device_if_that_has_a_name() {
    let [mut one, mut other] = two_devices();
    let device = id("phone");
    one.act(Command::NameDevice {
        device,
        name: "Pilar's phone".into(),
    });
    let command = one.edit_player("Ana", |ana| ana.fide_id = "1".into());
    let on_named_device = |context: Context| {
        let mut edit = crate::command::check(context, &command)?;
        edit.device = Some(device);
        Ok(edit)
    };
    let named = one.pass_gate(on_named_device).unwrap().unwrap();
    let unnamed = other.act(other.edit_player("Ana", |ana| ana.fide_id = "2".into()));
    one.take_file_of(&other);

    let choices = one.choices();
    let heading = |batch| {
        let record = id("Ana");
        let answer = MergeAnswer::Prefer { record, batch };
        let choice = choices.iter().find(|choice| choice.answer == answer);
        english(&choice.unwrap().details[0])
    };
    assert!(heading(named).ends_with("made on “Pilar's phone”"));
    assert!(!heading(unnamed).contains("made on"));
}
