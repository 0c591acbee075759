use super::*;
use crate::command::player_messages::PlayerMessage;
use crate::format::sealed_link::sealed;

pub fn message(fields: &str) -> Result<PlayerMessage, Message> {
    PlayerMessage::of(sealed(
        Params::read(&format!("club=1&sent=2026-09-01&{fields}")).unwrap(),
    ))
}

pub fn receive(fields: &str) -> Command {
    Command::Receive {
        message: Box::new(message(fields).unwrap()),
        as_sent: false,
    }
}

fn report() -> String {
    format!(
        "kind=report&id=7&me={}&opponent={}&color=black&score=win&date=2026-09-01&clock=10%2B5",
        id("Ana"),
        id("Beto")
    )
}

#[test]
fn a_report_lands_once_counts_for_nothing_and_its_own_date_needs_the_organisers_word() {
    let mut club = utuado();
    club.on("2026-11-01").refuses(receive(&report()), "61 days");
    club.act(Command::Receive {
        message: Box::new(message(&report()).unwrap()),
        as_sent: true,
    });
    club.is_already_so(receive(&report()));
    let state = club.club();
    assert_eq!((state.reports.len(), state.games.len()), (1, 0));
    assert_eq!(state.reports[0].1.game.players.black, id("Ana"));
    assert_eq!(state.reports[0].1.game.outcome, LOSS);
}

#[test]
fn a_reply_needs_the_notices_token() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    club.refuses(
        receive(&format!("kind=accept&id={report}&token=1")),
        "not the reply",
    );
    let token = club.club().reports[0].1.token.unwrap();
    let dispute = receive(&format!("kind=dispute&id={report}&token={token}&never=1"));
    club.act(dispute.clone());
    club.is_already_so(dispute);
    club.refuses(
        receive(&format!("kind=accept&id={report}&token={token}")),
        "another answer",
    );
    assert_eq!(club.state(report), State::Disputed);
}

#[test]
fn a_sign_up_needs_the_terms_and_for_a_minor_a_guardian_and_stays_erased() {
    let minor = "kind=sign-up&id=9&name=Dani&born=2015-01-01";
    assert!(
        ["terms=1", "guardian=Luz"]
            .iter()
            .all(|rest| message(&format!("{minor}&{rest}")).is_err())
    );
    let mut club = utuado();
    let sign_up = receive(&format!("{minor}&terms=1&guardian=Luz"));
    club.act(sign_up.clone());
    let dani = club.club().members[3].clone();
    assert_eq!(dani.player.number, Some(104));
    assert!(dani.player.unvalidated);
    club.act(Command::Erase(dani.id));
    club.refuses(sign_up, "erased");
    assert_eq!(club.club().members.len(), 3);
}

#[test]
fn a_report_or_a_sign_up_that_was_undone_comes_back_by_its_link() {
    for link in [
        report(),
        "kind=sign-up&id=9&name=Dani&born=1950-01-01&terms=1".into(),
    ] {
        let mut club = utuado();
        let count = |club: &Organiser| club.club().reports.len() + club.club().members.len();
        let first = club.act(receive(&link));
        club.act(Command::Undo(first));
        assert_eq!(count(&club), 3);
        club.on("2026-09-05").act(receive(&link));
        club.is_already_so(receive(&link));
        assert_eq!(count(&club), 4);
    }
}

#[test]
fn a_dispute_cannot_be_written_with_a_date_in_the_future() {
    let dispute = |date| {
        message(&format!(
            "kind=dispute&id=1&token=1&result=0-1&clock=10%2B5&date={date}"
        ))
    };
    assert!(dispute("2026-09-01").is_ok() && dispute("2026-09-02").is_err());
}

#[test]
fn when_two_volunteers_write_the_notice_the_reply_to_either_is_taken() {
    for second_day in ["2026-09-01", "2026-09-02"] {
        let [mut one, mut other] = two_devices();
        other.on(second_day);
        let mut tokens = Vec::new();
        for volunteer in [&mut one, &mut other] {
            volunteer.act(receive(&report()));
            volunteer.step(volunteer.club().reports[0].0, Step::Notify);
            tokens.extend(volunteer.club().reports[0].1.token);
        }
        one.on(second_day).take_file_of(&other);
        assert_eq!(one.issues(), []);
        let report = one.club().reports[0].0;
        for token in tokens {
            let mut club = one.clone();
            club.act(receive(&format!(
                "kind=dispute&id={report}&token={token}&never=1"
            )));
            assert_eq!(club.state(report), State::Disputed);
            assert_eq!(club.issues(), []);
        }
    }
}

#[test]
fn the_choices_between_two_versions_of_a_report_read_differently() {
    let mut one = utuado();
    let report = one.notified("Ana", "Beto");
    let token = one.club().reports[0].1.token.unwrap();
    let mut other = one.other_device("other");
    let dispute = format!("kind=dispute&id={report}&token={token}");
    one.act(receive(&format!("{dispute}&never=1")));
    other.act(receive(&format!(
        "{dispute}&result=0-1&date=2026-09-01&clock=10%2B5"
    )));
    one.take_file_of(&other);
    let choices = one.choices();
    assert_eq!(choices.len(), 2);
    assert_ne!(choices[0].details, choices[1].details);
}

#[test]
fn a_reply_to_a_report_that_only_another_volunteer_has_says_so() {
    let [mut one, mut other] = two_devices();
    let report = one.notified("Ana", "Beto");
    let token = one.club().reports[0].1.token.unwrap();
    let reply = receive(&format!("kind=accept&id={report}&token={token}"));
    other.refuses(reply.clone(), "not on this device");
    other.take_file_of(&one);
    other.act(reply);
}
