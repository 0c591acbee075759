use super::*;
use crate::club::fact::{Birth, OpeningSource};
use crate::format::club_file;
use crate::rating::Rating;

pub fn opening(name: &str, rating: i32) -> Command {
    let (rating, source) = (Rating::new(rating).unwrap(), OpeningSource::Federation);
    Command::Open(Opening { player: id(name), day: day("2026-09-01"), pool: None, rating, source }, String::new())
}

#[test]
fn a_number_comes_with_the_first_sign_up_or_game_and_is_never_issued_again() {
    let mut club = utuado();
    club.act(Command::Erase(id("Caro")));
    club.beats("2026-09-01", "Dani", "Eva");
    let state = club.club();
    let numbers: Vec<_> = state.members.iter().filter_map(|member| state.player_number(member)).collect();
    assert_eq!(numbers, ["OTO-101", "OTO-102", "OTO-104", "OTO-105"]);
    club.refuses(club.edit_player("Beto", |beto| beto.number = Some(101)), "already Ana's");
}

#[test]
fn both_numbers_are_shown_with_their_labels() {
    let mut club = utuado();
    club.act(club.edit_player("Ana", |ana| ana.member_number = "0002".into()));
    let (state, spanish) = (club.club(), crate::i18n::Language::Spanish.catalog());
    let numbers = crate::query::Lists::new(&state, club.today).scene(&state, club.today).numbers(0);
    assert_eq!(
        numbers.iter().map(|number| spanish.text(number)).collect::<Vec<_>>(),
        ["Miembro 0002", "Jugador OTO-101"]
    );
}

#[test]
fn a_guardian_accepts_the_terms_for_a_minor() {
    let mut club = utuado();
    let born = |club: &Organiser, birth| club.edit_player("Ana", |ana| ana.birth = Some(Birth::Day(day(birth))));
    club.refuses(born(&club, "2008-09-02"), "guardian");
    club.act(born(&club, "2008-09-01"));
    club.act(club.edit_player("Ana", |ana| ana.terms.as_mut().unwrap().guardian = "Luz".into()));
    club.act(born(&club, "2015-01-01"));
}

#[test]
fn namesakes_are_told_apart_by_number_and_the_unvalidated_are_rated() {
    let mut club = utuado();
    club.act(club.edit_player("Beto", |beto| (beto.name, beto.unvalidated) = ("Ana".into(), true)));
    club.beats("2026-09-01", "Ana", "Beto");
    assert_eq!(club.list(), ["Ana (OTO-101) 1162", "Ana (OTO-102) 838"]);
}

#[test]
fn two_records_merge_and_part_again_unless_they_played_each_other() {
    let mut club = Organiser::new(Preset::Elo, &["José", "Pepe", "Ana", "Beto"]);
    club.beats("2026-09-01", "José", "Ana");
    club.beats("2026-09-01", "Pepe", "Beto");
    let apart = club.list();
    club.refuses(Command::MergePlayers { duplicate: id("Ana"), kept: id("José") }, "played each other");
    let merge = club.act(Command::MergePlayers { duplicate: id("Pepe"), kept: id("José") });
    // 1516 against 1500 expects 0.523: 32 x 0.477 = 15.3.
    assert_eq!(club.list(), ["José 1531", "Beto 1485", "Ana 1484"]);
    assert_eq!(club.player("José").aliases, ["Pepe"]);
    club.act(Command::Undo(merge));
    assert_eq!(club.list(), apart);
    let merge = club.act(Command::MergePlayers { duplicate: id("Pepe"), kept: id("José") });
    club.act(Command::Erase(id("José")));
    club.refuses(Command::Undo(merge), "changed after it");
}

#[test]
fn an_erased_person_is_gone_also_after_merging_an_older_file_and_opponents_keep_their_ratings() {
    let mut club = utuado();
    club.act(
        club.edit_player("Beto", |beto| (beto.email, beto.birth) = ("b@example.org".into(), Some(Birth::Year(1951)))),
    );
    let report = club.notified("Ana", "Beto");
    club.step(report, Step::Dispute(None, "a private matter".into()));
    club.step(report, Step::Confirm);
    let adjustment = Adjustment { player: id("Caro"), day: club.today, pool: Pool::Blitz, points: 5, for_fault: false };
    club.act(Command::Adjust(adjustment, "for helping BETO".into()));
    club.act(
        club.edit_player("Beto", |beto| (beto.name, beto.phone) = ("Beto García".into(), "+1 787-555-0101".into())),
    );
    ["ask Garcia", "call 7875550101"]
        .into_iter()
        .for_each(|reason| _ = club.act(Command::Adjust(adjustment, reason.into())));
    let mut older = club.other_device("older");
    older.act(older.edit_player("Beto", |beto| beto.phone = "555 0199".into()));

    let erasure = club.act(Command::Erase(id("Beto")));
    club.refuses(Command::Undo(erasure), "cannot be undone");
    club.take_file_of(&older);
    older.take_file_of(&club);
    for device in [club, older] {
        let file = String::from_utf8(club_file::write(&device.ledger)).unwrap().to_lowercase();
        assert_eq!(
            ["beto", "example.org", ":1951", "555 0199", "private matter", "garcia", "5550101"]
                .map(|trace| file.contains(trace)),
            [false; 7]
        );
        assert_eq!(device.list(), ["Ana 1162"]);
    }
}

#[test]
fn erasing_a_junior_leaves_the_k_that_opponents_ratings_rest_on() {
    let mut club = Organiser::new(Preset::Fide, &["Ana", "Beto", "Caro"]);
    ["Ana", "Beto", "Caro"].into_iter().for_each(|name| _ = club.act(opening(name, 1800)));
    club.act(club.edit_player("Beto", |beto| (beto.birth, beto.terms) = (Some(Birth::Year(2012)), None)));
    club.on("2026-10-01").beats("2026-09-01", "Beto", "Ana");
    club.beats("2026-10-01", "Caro", "Beto");
    club.act(Command::Erase(id("Beto")));
    // With K 40 he had 1820, against which 1800 expects 0.47: 20 x 0.53 = 10.6. With K 20 it would be 10.2.
    assert_eq!(club.list(), ["Caro 1811", "Ana 1790"]);
}

#[test]
fn a_federation_rating_opens_at_puerto_real_and_not_at_utuado() {
    utuado().refuses(opening("Ana", 1900), "starts level");
    let mut club = Organiser::new(Preset::PuertoReal, &["Ana"]);
    club.act(opening("Ana", 1900));
    let adjustment = Adjustment { player: id("Ana"), day: club.today, pool: Pool::All, points: -30, for_fault: false };
    club.refuses(Command::Adjust(adjustment, String::new()), "needs a reason");
    club.act(Command::Adjust(adjustment, "the wall list was wrong".into()));
    assert_eq!(club.list(), ["Ana 1870"]);
}

#[test]
fn a_name_typed_with_its_accents_finds_that_one_first() {
    let club = Organiser::new(Preset::Elo, &["Luis Pena", "Luis Peña"]);
    let first = |search: &str| {
        let query =
            crate::query::office::players::FindPlayers { club: Id::ROOT, search: search.into(), page: 0, size: 1 };
        crate::query::Book::new(club.ledger.clone()).office(club.today).find_players(&query).rows.remove(0).player.name
    };
    assert_eq!(["luis peña", "peñ", "Luis Pena"].map(first), ["Luis Peña", "Luis Peña", "Luis Pena"]);
}
