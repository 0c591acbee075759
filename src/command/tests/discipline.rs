use super::*;
use crate::club::LeftOut;
use crate::i18n::Label;

/// Beto disputes a loss, and gets the club's notice.
fn charged(club: &mut Organiser) -> Id {
    let report = club.notified("Ana", "Beto");
    club.step(report, Step::Dispute(None, String::new()));
    club.step(report, Step::Charge("Caro saw it".into()));
    report
}

pub fn fault(club: &mut Organiser, today: &str) {
    let report = charged(club.on(today));
    club.step(report, Step::Defend("I forgot".into()));
    club.step(report, Step::Judge(true));
}

fn faults(club: &Organiser, today: &str) -> u32 {
    club.club()
        .member_with(id("Beto"))
        .unwrap()
        .conduct
        .standing(day(today))
        .map_or(0, |fault| fault.level)
}

#[test]
fn the_club_gives_its_evidence_and_seven_days_before_it_decides() {
    let mut club = utuado();
    let undisputed = club.notified("Caro", "Beto");
    club.refuses_step(
        undisputed,
        Step::Charge("hearsay".into()),
        "cannot be taken",
    );
    club.step(undisputed, Step::Dispute(None, String::new()));
    club.refuses_step(undisputed, Step::Charge(" ".into()), "evidence");
    let report = charged(&mut club);
    club.on("2026-09-08")
        .refuses_step(report, Step::Judge(true), "2026-09-08");
    club.refuses_step(report, Step::Confirm, "bad faith first");
    club.on("2026-09-09").step(report, Step::Judge(false));
    assert_eq!(faults(&club, "2026-09-09"), 0);
    assert_eq!(club.state(report), State::Disputed);
}

#[test]
fn a_first_fault_restores_the_result_and_costs_25_points_after_the_months_games() {
    let mut club = utuado();
    fault(&mut club, "2026-09-03");
    assert_eq!(club.list(), ["Ana 1162", "Beto 813"]);
    let line = crate::i18n::Language::Spanish
        .catalog()
        .text(&club.club().adjustments[0].1.label());
    assert_eq!(line, "Ajuste por falta");
}

#[test]
fn a_second_fault_bars_casual_reports_for_six_months_and_costs_no_points() {
    let mut club = utuado();
    fault(&mut club, "2026-09-03");
    fault(&mut club, "2026-10-03");
    assert_eq!(club.club().adjustments.len(), 1);
    assert_eq!(club.club().games.len(), 2);
    let own = club
        .on("2027-04-02")
        .new_report("2027-04-02", "Beto", "Caro");
    club.refuses(Command::Report(own.clone()), "until 2027-04-03");
    let against = club.notified("Caro", "Beto");
    club.refuses_step(against, Step::Accept, "until");
    club.refuses_step(against, Step::Dispute(None, String::new()), "until");
    // What the organiser enters, as at a tournament, still counts.
    club.beats("2027-04-02", "Beto", "Caro");
    assert!(
        Replay::run(&club.club(), club.today)
            .verdicts
            .iter()
            .all(Result::is_ok)
    );
    club.on("2027-04-03").act(Command::Report(NewReport {
        reported: day("2027-04-03"),
        ..own
    }));
}

#[test]
fn a_third_fault_expels_from_that_day_on_or_from_the_start() {
    for (voids_past, counted) in [(false, 2), (true, 0)] {
        let mut club = utuado();
        if voids_past {
            club.change_rules(None, "expulsion_voids_past=1");
        }
        for today in ["2026-09-03", "2026-10-03", "2027-05-03"] {
            fault(&mut club, today);
        }
        club.on("2029-01-01").beats("2029-01-01", "Caro", "Beto");
        let verdicts = Replay::run(&club.club(), club.today).verdicts;
        assert_eq!(verdicts.iter().flatten().count(), counted);
        assert_eq!(verdicts[3], Err(LeftOut::Expelled));
        // The faults have been wiped by now, and the expulsion has not.
        assert_eq!(faults(&club, "2029-01-01"), 0);
        assert!(club.list().iter().all(|row| !row.starts_with("Beto")));
    }
}

#[test]
fn faults_are_wiped_twelve_months_after_the_latest_and_the_points_stay_off() {
    let mut club = utuado();
    fault(&mut club, "2026-09-03");
    assert_eq!(
        ["2027-09-02", "2027-09-03"].map(|today| faults(&club, today)),
        [1, 0]
    );
    assert_eq!(club.on("2027-09-03").list()[1], "Beto 813");
    let mut again = club.clone();
    fault(&mut again, "2027-09-03");
    assert_eq!(faults(&again, "2027-09-03"), 1);
    assert_eq!(again.club().adjustments.len(), 2);
    fault(&mut club, "2027-09-02");
    assert_eq!(
        ["2028-09-01", "2028-09-02"].map(|today| faults(&club, today)),
        [2, 0]
    );
}

#[test]
fn a_fault_replaces_the_liars_version_and_keeps_the_organisers_correction() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    let game = crate::club::fact::Report::game_record(report);
    let theirs = Game::new(club.today, ByColor::new(id("Ana"), id("Beto")), LOSS, RAPID);
    club.step(report, Step::Dispute(Some(theirs), String::new()));
    club.step(report, Step::ConfirmOpponents);
    let mut corrected = club.clone();
    let as_corrected = Game {
        outcome: WIN,
        clock: Some(Clock::minutes(3, 2)),
        ..club.game(game)
    };
    corrected.act(Command::Correct {
        id: game,
        game: as_corrected,
    });
    for club in [&mut club, &mut corrected] {
        for step in [
            Step::Charge("Caro saw it".into()),
            Step::Defend(String::new()),
            Step::Judge(true),
        ] {
            club.step(report, step);
        }
    }
    assert_eq!(club.game(game).outcome, WIN);
    assert_eq!(corrected.game(game), as_corrected);
}

#[test]
fn two_faults_on_one_day_each_show_their_own_cost_in_the_order_decided() {
    let mut club = utuado();
    let reports = [charged(&mut club), charged(&mut club)];
    for report in reports.into_iter().rev() {
        club.step(report, Step::Defend(String::new()));
        club.step(report, Step::Judge(true));
    }
    let cost = |report| english(&club.report_file(report).charge.unwrap().consequence);
    assert!(
        cost(reports[1]).contains("25 points") && cost(reports[0]).contains("6 months"),
        "{:?}",
        reports.map(cost)
    );
}
