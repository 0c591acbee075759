use proptest::prelude::*;

use super::*;
use crate::club::doubts::{self, Doubt};
use crate::format::club_file;
use crate::testing::seeded;

const NAMES: [&str; 5] = ["Ana", "Beto", "Caro", "Dani", "Eva"];

/// What is refused is simply not done.
fn do_something(club: &mut Organiser, (kind, one, other): (u8, usize, usize)) {
    let (state, a, b) = (club.club(), NAMES[one % 5], NAMES[other % 5]);
    let pick = |ids: Vec<Id>| ids.get(other % ids.len().max(1)).copied().unwrap_or(Id::ROOT);
    let (game, report) = (
        pick(state.games.iter().map(|game| game.id).collect()),
        pick(state.reports.iter().map(|report| report.0).collect()),
    );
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
        3 if game != Id::ROOT => Command::Correct(game, Game { outcome: Outcome::ALL[one], ..club.game(game) }),
        4 => Command::SavePlayer(id(a), Box::new(Player { name: format!("{a} {other}"), ..Player::default() })),
        5 => Command::MergePlayers { duplicate: id(a), kept: id(b) },
        6 if one == other => Command::Erase(id(a)),
        7 => Command::Undo(pick(club.ledger.batches().iter().rev().map(|batch| batch.id).collect())),
        8 => Command::Report(club.new_report("2026-09-01", a, b)),
        9 => Command::SetRules(None, Box::new(Preset::ALL[one % 5].rules())),
        _ => {
            return steps
                .into_iter()
                .take(one)
                .for_each(|step| _ = club.attempt(Command::Advance(report, club.today, step)));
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
    both.merge(other.batches().iter().cloned());
    both
}

/// The file, and all that is derived from it.
fn whole(ledger: &Ledger) -> impl PartialEq + std::fmt::Debug + use<> {
    let facts: Vec<(Id, Fact)> = ledger.facts().map(|(id, fact)| (id, fact.clone())).collect();
    (
        club_file::write(ledger),
        facts,
        doubts::of(ledger, &Club::of(ledger)),
        Organiser { ledger: ledger.clone(), ..utuado() }.list(),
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
    let mut one = utuado();
    let mut other = one.other_device("other");
    one.act(one.edit_player("Caro", |caro| caro.phone = "1".into()));
    let batch = other.act(other.edit_player("Caro", |caro| caro.phone = "2".into()));
    one.beats("2026-09-01", "Ana", "Beto");
    let copy = other.beats("2026-09-01", "Ana", "Beto");
    one.act(Command::SavePlayer(id("Dani"), Box::new(Player { name: "Dani".into(), ..Player::default() })));
    other.act(Command::SavePlayer(id("Eva"), Box::new(Player { name: "Eva".into(), ..Player::default() })));
    one.take_file_of(&other);
    let found = doubts::of(&one.ledger, &one.club());
    assert_eq!(found, [Doubt::Conflict(id("Caro")), Doubt::SameGame(0, 1), Doubt::SameNumber(3, 4)]);

    for decision in
        [Command::Prefer { record: id("Caro"), batch }, Command::DropCopy(copy), Command::Renumber(id("Eva"))]
    {
        one.act(decision);
    }
    other.take_file_of(&one);
    assert_eq!(doubts::of(&other.ledger, &other.club()), []);
    assert_eq!((other.player("Caro").phone.as_str(), other.player("Eva").number), ("2", Some(105)));
    assert_eq!(other.list(), ANA_WON);
}

#[test]
fn a_report_that_one_confirmed_and_the_other_rejected_counts_as_decided() {
    let mut one = utuado();
    let report = one.notified("Ana", "Beto");
    one.step(report, Step::Accept);
    let mut other = one.other_device("other");
    let decisions = [(&mut one, Step::Confirm), (&mut other, Step::Reject)]
        .map(|(club, step)| club.act(Command::Advance(report, club.today, step)));
    one.take_file_of(&other);
    for (batch, listed) in decisions.into_iter().zip([2, 0]) {
        let mut club = one.clone();
        club.act(Command::Prefer { record: report, batch });
        assert_eq!(club.list().len(), listed);
    }
}

#[test]
fn changes_to_different_fields_combine_and_a_game_typed_two_ways_is_asked_about() {
    let mut one = utuado();
    let mut other = one.other_device("other");
    one.act(one.edit_player("Ana", |ana| ana.phone = "1".into()));
    other.act(other.edit_player("Ana", |ana| ana.email = "a@example.org".into()));
    one.beats("2026-09-01", "Ana", "Beto");
    other.beats("2026-09-01", "Beto", "Ana");
    one.take_file_of(&other);
    one.act(Command::Combine(id("Ana")));
    assert_eq!((one.player("Ana").phone + &one.player("Ana").email).as_str(), "1a@example.org");
    assert_eq!(doubts::of(&one.ledger, &one.club()), [Doubt::SameGame(0, 1)]);
}
