use super::*;
use crate::club::report::{Hold, Version};
use crate::query::organiser::inbox;

#[test]
fn a_player_may_report_on_day_60_and_not_on_day_61_and_the_organiser_is_exempt() {
    let mut club = utuado();
    let report = club
        .on("2026-10-31")
        .new_report("2026-09-01", "Ana", "Beto");
    club.act(Command::Report(report));
    let report = club
        .on("2026-11-01")
        .new_report("2026-09-01", "Ana", "Beto");
    club.refuses(Command::Report(report), "61 days");
    club.beats("2026-09-01", "Ana", "Beto");
    assert_eq!(club.list_on(day("2026-09-30")), ANA_WON);
}

#[test]
fn a_report_needs_a_clock_and_both_contacts_of_an_unlisted_opponent() {
    let mut club = utuado();
    let report = club.new_report("2026-09-01", "Ana", "Dani");
    let with = |email: &str, phone: &str| NewReport {
        email: email.into(),
        phone: phone.into(),
        ..report.clone()
    };
    club.refuses(
        Command::Report(with("d@example.org", "")),
        "e-mail and phone",
    );
    club.refuses(
        Command::Report(with("", "787 555 0100")),
        "e-mail and phone",
    );
    let whole = with("d@example.org", "787 555 0100");
    club.refuses(
        Command::Report(NewReport {
            game: NewGame {
                clock: None,
                ..report.game.clone()
            },
            ..whole.clone()
        }),
        "clock",
    );
    club.act(Command::Report(whole.clone()));
    club.is_already_so(Command::Report(whole));
    let state = club.club();
    let dani = &state.members[3].player;
    assert_eq!(state.reports.len(), 1);
    assert_eq!(dani.number, Some(104));
    assert!(dani.unvalidated);
}

#[test]
fn an_accepted_game_counts_only_once_the_club_has_reviewed_it() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    club.refuses_step(report, Step::Confirm, "cannot be taken");
    club.step(report, Step::Accept);
    assert_eq!(club.state(report), State::Accepted);
    assert_eq!(club.list().len(), 0);
    club.on("2026-10-05").step(report, Step::Confirm);
    assert_eq!(club.state(report), State::Confirmed);
    assert_eq!(club.list_on(day("2026-09-01")), ANA_WON);
}

#[test]
fn silence_accepts_after_the_seventh_day() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    assert_eq!(
        club.on("2026-09-08").state(report),
        State::Notified(day("2026-09-08"))
    );
    assert_eq!(
        club.on("2026-09-09").state(report),
        State::AcceptedBySilence
    );
    assert!(club.list().is_empty());
    club.act(Command::Advance {
        report,
        day: day("2026-09-08"),
        step: Step::Dispute(None, String::new()),
    });
    assert_eq!(club.state(report), State::Disputed);
}

#[test]
fn silence_waits_for_the_club_when_the_notice_did_not_arrive_or_the_terms_were_never_accepted() {
    let mut club = utuado();
    club.act(club.edit_player("Caro", |caro| caro.terms = None));
    let lost = club.notified("Ana", "Beto");
    let no_terms = club.notified("Ana", "Caro");
    club.step(lost, Step::Undelivered);
    club.on("2026-09-20");
    assert_eq!(
        [club.state(lost), club.state(no_terms)],
        [Hold::Undelivered, Hold::NoTerms].map(State::WaitingForClub)
    );
    club.step(lost, Step::Notify);
    assert_eq!(club.state(lost), State::Notified(day("2026-09-27")));
}

#[test]
fn the_club_decides_a_dispute_for_either_version_or_for_neither() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    let theirs = Game::new(club.today, ByColor::new(id("Ana"), id("Beto")), LOSS, RAPID);
    club.refuses_step(
        report,
        Step::Dispute(
            Some(Game {
                outcome: WIN,
                ..theirs
            }),
            String::new(),
        ),
        "same as the report",
    );
    club.step(report, Step::Dispute(Some(theirs), "I won".into()));
    assert_eq!(club.on("2027-01-01").state(report), State::Disputed);
    let after = |step| {
        let mut club = club.clone();
        club.step(report, step);
        (club.state(report), club.list().join(", "))
    };
    // Losing a dispute costs nothing.
    assert_eq!(
        after(Step::Confirm),
        (State::Confirmed, "Ana 1162, Beto 838".into())
    );
    assert_eq!(
        after(Step::ConfirmOpponents),
        (State::Confirmed, "Beto 1162, Ana 838".into())
    );
    assert_eq!(after(Step::Reject), (State::Rejected, String::new()));
}

#[test]
fn the_deadlines_are_settings_and_only_utuado_takes_reports() {
    let mut club = utuado();
    club.change_rules(None, "report_days=1&answer_days=2");
    let report = club.notified("Ana", "Beto");
    assert_eq!(
        club.on("2026-09-04").state(report),
        State::AcceptedBySilence
    );
    let late = club.new_report("2026-09-02", "Ana", "Beto");
    club.refuses(Command::Report(late), "the limit is 1");
    let mut club = Organiser::new(Preset::Elo, &["Ana", "Beto"]);
    let report = club.new_report("2026-09-01", "Ana", "Beto");
    club.refuses(Command::Report(report), "do not take");
}

#[test]
fn a_dispute_on_the_eighth_day_is_taken_down_as_late_for_the_club_to_decide() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    club.on("2026-09-09")
        .step(report, Step::Dispute(None, "I was away".into()));
    let file = club.report_file(report);
    assert_eq!(file.state, State::Disputed);
    assert_eq!(file.answer_was_due, Some(day("2026-09-08")));
    assert_eq!(file.dispute.as_str(), "I was away");
}

#[test]
fn a_second_dispute_adds_its_words_and_one_after_the_decision_reopens_it() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    club.step(report, Step::Dispute(None, "Never played".into()));
    club.step(report, Step::Confirm);
    club.step(report, Step::Dispute(None, "Ask Caro".into()));
    club.is_already_so(club.advancing(report, Step::Dispute(None, "Never played".into())));
    let file = club.report_file(report);
    assert_eq!(file.state, State::Disputed);
    assert_eq!(file.dispute.as_str(), "Never played\n\nAsk Caro");
    assert_eq!(club.list(), ANA_WON, "the decision stands meanwhile");
    club.step(report, Step::Reject);
    assert_eq!(club.state(report), State::Rejected);
    assert_eq!(club.list().len(), 0);
}

#[test]
fn a_decided_dispute_says_whose_version_stood() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    let theirs = Game::new(club.today, ByColor::new(id("Ana"), id("Beto")), LOSS, RAPID);
    club.step(report, Step::Dispute(Some(theirs), String::new()));
    club.step(report, Step::ConfirmOpponents);
    let (game, version) = club.organiser_view(|view| inbox::inbox(view, 0)).rows[0]
        .standing
        .unwrap();
    assert_eq!((game.outcome, version), (LOSS, Version::Opponents));
}
