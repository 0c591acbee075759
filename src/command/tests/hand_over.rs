//! A report that comes with the opponent's answer, and answers that are opened late.

use super::player_messages::{message, receive};
use super::*;

/// Ana's report of her game with White against Beto, as this kind of message.
fn fields(kind: &str, own: u8, score: &str) -> String {
    let (ana, beto) = (id("Ana"), id("Beto"));
    format!(
        "kind={kind}&id={own}&me={ana}&opponent={beto}&color=white&score={score}&date=2026-09-01&clock=10%2B5"
    )
}

fn link(kind: &str) -> Command {
    receive(&fields(kind, 7, "win"))
}

fn contested() -> Command {
    let version = "result=0-1&own-date=2026-08-31&own-clock=5&words=Gan%C3%A9+yo";
    receive(&format!("{}&{version}", fields("contested", 7, "win")))
}

fn reports(club: &Organiser) -> Vec<Id> {
    club.club().reports.iter().map(|&(id, _)| id).collect()
}

#[test]
fn an_agreed_game_counts_only_once_it_is_confirmed_and_its_links_repeat_nothing() {
    let mut club = utuado();
    club.act(link("agreed"));
    let [report] = reports(&club)[..] else {
        panic!("one report")
    };
    assert_eq!(
        (club.state(report), club.club().games.len()),
        (State::Accepted, 0)
    );
    for is_confirmed in [false, true] {
        if is_confirmed {
            club.step(report, Step::Confirm);
        }
        club.is_already_so(link("agreed"));
        club.is_already_so(link("report"));
    }
    // Glickman's formulas, for two newcomers of 1000 with RD 350.
    assert_eq!(club.list(), ["Ana 1162", "Beto 838"]);
}

#[test]
fn it_answers_the_report_that_the_reporter_sent_first() {
    for is_notified in [false, true] {
        let mut club = utuado();
        club.act(link("report"));
        let report = reports(&club)[0];
        if is_notified {
            club.step(report, Step::Notify);
        }
        club.act(link("agreed"));
        assert_eq!(
            (reports(&club).len(), club.state(report)),
            (1, State::Accepted)
        );
        assert!(club.report_file(report).report.handed_over);
    }
}

#[test]
fn a_contested_game_has_both_accounts_and_no_later_link_accepts_it() {
    let mut club = utuado();
    club.act(contested());
    club.is_already_so(contested());
    club.refuses(link("agreed"), "another answer");
    let file = club.report_file(reports(&club)[0]);
    let theirs = file.report.opponents_version().unwrap();
    assert_eq!(
        (file.state, &file.dispute[..]),
        (State::Disputed, "Gané yo")
    );
    assert_eq!(
        (file.report.game.outcome, file.report.game.played),
        (WIN, day("2026-09-01"))
    );
    assert_eq!((theirs.outcome, theirs.played), (LOSS, day("2026-08-31")));
}

#[test]
fn an_acceptance_of_another_result_leaves_the_report_alone_and_is_doubted() {
    let mut club = utuado();
    club.act(link("report"));
    let real = reports(&club)[0];
    club.act(receive(&fields("agreed", 7, "loss")));
    assert_eq!(club.state(real), State::Received);
    let forged = club.organiser_view(inbox::confirmable).remove(0);
    assert!(forged.id != real && forged.report.may_favour_its_sender());
    assert_eq!(forged.lookalikes, [msg!("report-twice")]);
}

#[test]
fn an_answer_that_is_not_the_opponents_is_set_aside_and_the_notice_follows() {
    for forged in [link("agreed"), contested()] {
        let mut club = utuado();
        club.act(forged.clone());
        let report = reports(&club)[0];
        club.step(report, Step::Disown);
        assert_eq!(club.state(report), State::Received);
        club.refuses(forged, "set this answer aside");
        club.step(report, Step::Notify);
        assert_eq!(club.state(report), State::Notified(day("2026-09-08")));
        club.step(report, Step::Accept);
        club.refuses_step(report, Step::Disown, "cannot be taken");
    }
}

#[test]
fn a_guest_cannot_answer_with_the_report_and_an_old_game_is_refused() {
    let guest = "opponent=new&name=Zoe&email=z%40a.test&phone=7875550100";
    let of_guest =
        |kind| fields(kind, 7, "win").replace(&format!("opponent={}", id("Beto")), guest);
    assert!(message(&of_guest("report")).is_ok() && message(&of_guest("agreed")).is_err());
    utuado().on("2026-11-01").refuses(link("agreed"), "61 days");
}

#[test]
fn several_are_confirmed_as_one_change_or_not_at_all() {
    let mut club = utuado();
    for own in [7, 8] {
        club.act(receive(&fields("agreed", own, "win")));
    }
    let agreed = reports(&club);
    club.act(receive(&fields("report", 9, "win")));
    club.refuses(Command::ConfirmAll(reports(&club)), "cannot be taken");
    let batch = club.act(Command::ConfirmAll(agreed.clone()));
    club.is_already_so(Command::ConfirmAll(agreed));
    let games = club.club().games;
    let occurrences: Vec<u16> = games.iter().map(|game| game.occurrence).collect();
    assert_eq!((occurrences, club.issues()), (vec![0, 1], Vec::new()));
    club.act(Command::Undo(batch));
    assert_eq!(club.organiser_view(inbox::confirmable).len(), 2);
}

#[test]
fn both_players_word_confirms_a_report_at_once_unless_it_is_disputed() {
    let mut club = utuado();
    club.act(link("report"));
    let report = reports(&club)[0];
    let mut disputed = club.clone();
    club.step(report, Step::ConfirmAgreed);
    club.is_already_so(club.advancing(report, Step::ConfirmAgreed));
    assert_eq!(club.list(), ["Ana 1162", "Beto 838"]);
    disputed.act(contested());
    disputed.refuses_step(report, Step::ConfirmAgreed, "another answer");
}

#[test]
fn a_dispute_is_late_by_its_own_date_and_not_by_the_day_that_it_is_opened() {
    let last_day = Some(day("2026-09-08"));
    for (written, opened, shown, was_due) in [
        ("2026-09-08", "2026-09-09", Some("2026-09-08"), None),
        ("2026-09-09", "2026-09-10", Some("2026-09-09"), last_day),
        ("2026-09-09", "2026-09-09", None, last_day),
        // Before the notice, or after the opening, it cannot be right.
        ("2026-08-20", "2026-09-09", None, last_day),
        ("2026-09-20", "2026-09-08", None, None),
    ] {
        let mut club = utuado();
        let report = club.notified("Ana", "Beto");
        let token = club.club().reports[0].1.token.unwrap();
        let mut dispute =
            message(&format!("kind=dispute&id={report}&token={token}&never=1")).unwrap();
        dispute.sent = day(written);
        club.on(opened).act(Command::Receive {
            message: Box::new(dispute),
            as_sent: false,
        });
        let file = club.report_file(report);
        assert_eq!(
            (file.report.answer_written, file.answer_was_due),
            (shown.map(day), was_due),
            "{written}"
        );
    }
}

#[test]
fn a_link_that_anyone_can_write_replaces_no_dispute_and_no_checked_answer() {
    for real in [Step::Accept, Step::Dispute(None, String::new())] {
        let mut club = utuado();
        club.act(link("report"));
        let report = reports(&club)[0];
        club.step(report, Step::Notify);
        club.step(report, real);
        club.refuses(contested(), "another answer");
    }
    let mut club = utuado();
    club.act(receive(&format!(
        "{}&never=1",
        fields("contested", 7, "win")
    )));
    club.refuses(contested(), "another answer");
}
