use super::*;
use crate::command::letters::Letter;
use crate::format::letter::sealed;
use crate::format::link::Params;

fn letter(fields: &str) -> Result<Letter, Message> {
    Letter::of(sealed(Params::read(&format!("club=1&sent=2026-09-01&{fields}")).unwrap()))
}

fn receive(fields: &str) -> Command {
    Command::Receive(Box::new(letter(fields).unwrap()), false)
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
    club.act(Command::Receive(Box::new(letter(&report()).unwrap()), true));
    club.act(receive(&report()));
    let state = club.club();
    assert_eq!((state.reports.len(), state.games.len()), (1, 0));
    assert_eq!((state.reports[0].1.game.players.black, state.reports[0].1.game.outcome), (id("Ana"), LOSS));
}

#[test]
fn a_reply_needs_the_notices_token() {
    let mut club = utuado();
    let report = club.notified("Ana", "Beto");
    club.refuses(receive(&format!("kind=accept&id={report}&token=1")), "not the reply");
    let token = club.club().reports[0].1.token.unwrap();
    let dispute = receive(&format!("kind=dispute&id={report}&token={token}&never=1"));
    [dispute.clone(), dispute].into_iter().for_each(|reply| _ = club.act(reply));
    club.refuses(receive(&format!("kind=accept&id={report}&token={token}")), "another answer");
    assert_eq!(club.state(report), State::Disputed);
}

#[test]
fn a_sign_up_needs_the_terms_and_for_a_minor_a_guardian_and_stays_erased() {
    let minor = "kind=sign-up&id=9&name=Dani&born=2015-01-01";
    assert!(["terms=1", "guardian=Luz"].iter().all(|rest| letter(&format!("{minor}&{rest}")).is_err()));
    let (mut club, sign_up) = (utuado(), receive(&format!("{minor}&terms=1&guardian=Luz")));
    club.act(sign_up.clone());
    let dani = club.club().members[3].clone();
    assert_eq!((dani.player.number, dani.player.unvalidated), (Some(104), true));
    [Command::Erase(dani.id), sign_up].into_iter().for_each(|command| _ = club.act(command));
    assert_eq!(club.club().members.len(), 3);
}
