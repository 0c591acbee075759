//! Reports and sign-ups that name someone whom the club may have.

use super::*;
use crate::command::player_messages::{Body, PlayerMessage};

fn link(club: &Organiser, record: Id, body: Body) -> Command {
    let message = PlayerMessage {
        club: club.ledger.club(),
        record,
        sent: club.today,
        body,
    };
    Command::Receive {
        message: Box::new(message),
        as_sent: false,
    }
}

fn report_against(club: &mut Organiser, reporter: &str, guest: &str, email: &str) -> Command {
    let mut report = club.new_report("2026-09-01", reporter, guest);
    report.game.players.black = Who::Guest(guest.into());
    report.email = email.into();
    report.phone = "787 555 0100".into();
    link(club, report.game.id, Body::Report(report))
}

fn sign_up(club: &mut Organiser, name: &str, email: &str) -> Command {
    let player = Player {
        name: name.into(),
        email: email.into(),
        terms: terms_accepted(club.today),
        unvalidated: true,
        awaits_answer: true,
        ..Player::default()
    };
    let record = club.next_id();
    link(club, record, Body::SignUp(player))
}

/// Ana, Beto and Caro are 101 to 103, and the guest is 104.
fn with_reported_guest() -> Organiser {
    let mut club = utuado();
    let report = report_against(&mut club, "Ana", "Dani Peña", "dani@example.org");
    club.act(report);
    club
}

fn numbers(club: &Organiser) -> Vec<Option<u32>> {
    let members = club.club().members.into_iter();
    members.skip(3).map(|member| member.player.number).collect()
}

#[test]
fn a_reported_guest_who_signs_up_keeps_their_number() {
    for (name, email, is_asked) in [
        ("Dani Pena", "Dani@example.org", false),
        ("Dani Pena", "", true),
        ("Daniel Peña Ruiz", "dani@example.org", true),
    ] {
        let mut club = with_reported_guest();
        let sent = sign_up(&mut club, name, email);
        club.act(sent.clone());
        if is_asked {
            club.answer("one person");
        }
        club.is_already_so(sent);
        assert_eq!((club.issues(), numbers(&club)), (vec![], vec![Some(104)]));
        assert_eq!(club.ledger.last_number(), Some(104));
        let dani = &club.club().members[3].player;
        assert!(dani.awaits_answer && dani.terms.is_some());
    }
}

#[test]
fn a_namesake_who_signs_up_gets_a_number_once_the_club_says_that_they_are_someone_else() {
    let mut club = with_reported_guest();
    let sent = sign_up(&mut club, "Dani Peña", "another@example.org");
    club.act(sent);
    assert_eq!(numbers(&club), [Some(104), None]);
    let welcome = Command::Welcome(club.club().members[4].id);
    club.refuses(welcome.clone(), ANSWER_FIRST);
    club.answer("two people");
    assert_eq!(club.issues(), []);
    assert_eq!(numbers(&club), vec![Some(104), Some(105)]);
    club.act(welcome);
}

#[test]
fn a_sign_up_changes_no_member_unasked() {
    let mut club = utuado();
    club.act(club.edit_player("Ana", |ana| ana.email = "ana@example.org".into()));
    let ana = club.player("Ana");
    let sent = sign_up(&mut club, "Ana", "ana@example.org");
    club.act(sent);
    assert_eq!(club.player("Ana"), ana);
    assert!(matches!(club.issues()[..], [MergeIssue::SamePlayer(..)]));
}

#[test]
fn a_guest_in_a_report_whom_the_club_has_is_recognised_or_asked_about() {
    let mut club = with_reported_guest();
    let again = report_against(&mut club, "Beto", "Pena, Dani", "dani@example.org");
    club.act(again.clone());
    club.is_already_so(again);
    assert_eq!((club.issues(), numbers(&club)), (vec![], vec![Some(104)]));

    let by_name_alone = report_against(&mut club, "Beto", "Caro", "caro@example.org");
    club.act(by_name_alone);
    club.answer("one person");
    assert_eq!(
        club.club().reports[2].1.opponent(),
        club.club().members[2].duplicates[0]
    );
    assert_eq!((club.issues(), numbers(&club)), (vec![], vec![Some(104)]));
}

#[test]
fn a_sign_up_that_looks_like_two_members_gets_no_number_for_being_only_one_of_them() {
    let mut club = utuado();
    club.add_player("Ana", |_| {});
    let sent = sign_up(&mut club, "Ana", "");
    club.act(sent);
    club.answer("two people");
    assert_eq!(numbers(&club), [Some(104), None]);
    club.answer("two people");
    assert_eq!(numbers(&club), [Some(104), Some(105)]);
}

#[test]
fn a_report_against_a_joined_records_name_lands_once() {
    let mut club = utuado();
    let pepe = club.add_player("Pepe", |pepe| pepe.email = "pepe@example.org".into());
    club.act(joining(pepe, id("Beto")));
    let report = report_against(&mut club, "Ana", "Pepe", "pepe@example.org");
    club.act(report.clone());
    club.is_already_so(report);
}
