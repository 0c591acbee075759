//! A Swiss that is paired here, and the tools around its rounds.

use super::events::{DRAW, names_at, ruling, start, trf};
use super::*;
use crate::chess::ByeKind;
use crate::club::fact::Schedule;
use crate::command::events::{EventSetting, Ruling, Seeding};
use crate::query::event::pairing::{self, PairingAnswer, PairingChange};
use crate::query::event::{NextStep, why};
use crate::query::requests::{CheckPairing, GetPairing, GetWhy};
use crate::query::{Source, View};
use crate::tournament::{RoundPairing, Scoring};

const SEVEN: [&str; 7] = ["A", "B", "C", "D", "E", "F", "G"];

pub fn change(setting: EventSetting) -> Command {
    ruling(Ruling::Change(vec![setting]))
}

/// Start number 1 has White in round 1.
pub fn swiss(players: &[&str], rounds: u16) -> Organiser {
    let mut club = Organiser::new(Preset::Utuado, players);
    let Command::StartEvent(mut new) = start(Schedule::Free, players, Seeding::Hand) else {
        unreachable!()
    };
    new.event.regulations.rounds = Some(rounds);
    new.event.regulations.first_color = Some(Color::White);
    club.act(Command::StartEvent(new));
    club
}

impl Organiser {
    pub fn pairing(&self, round: u16) -> Result<PairingAnswer, String> {
        let query = GetPairing {
            club: Id::ROOT,
            event: id("event"),
            round,
        };
        self.ask(|rated| pairing::pairing(rated, &query, &|_| {}).map_err(|why| english(&why)))
    }

    fn proposal(&self, round: u16) -> RoundPairing<Id> {
        match self.pairing(round).unwrap() {
            PairingAnswer::Paired(pairing) => pairing,
            impossible => panic!("{impossible:?}"),
        }
    }

    pub fn pair_round(&mut self, round: u16) -> Id {
        self.rule(Ruling::PairRound(round, self.proposal(round)))
    }

    /// Each board as its number and its players.
    pub fn boards(&self, round: u16) -> Vec<String> {
        let file = self.file();
        let line = |board: &crate::query::event::BoardView| {
            let [white, black] = names_at(&file, board);
            format!("{} {white}-{black}", board.number)
        };
        file.boards_of(round).iter().map(line).collect()
    }

    pub fn finish_round(&mut self, round: u16, outcome: Outcome) {
        for board in self.file().boards_of(round) {
            if board.outcome == Outcome::Unfinished {
                self.rule(Ruling::Score(board.id, outcome, self.today));
            }
        }
    }

    fn swap(&self, round: u16, one: &str, other: &str) -> (RoundPairing<Id>, Vec<String>) {
        let change = PairingChange::Swap([id(one), id(other)]);
        let query = CheckPairing {
            club: Id::ROOT,
            event: id("event"),
            round,
            change,
        };
        let checked = self.ask(|rated| pairing::check_pairing(rated, &query).unwrap());
        (
            checked.pairing,
            checked.warnings.iter().map(english).collect(),
        )
    }

    fn why(&self, record: Id) -> String {
        let query = GetWhy {
            view: View::of(Source::File),
            event: id("event"),
            record,
        };
        let sentences = self.ask(|rated| why::why(rated, &query).unwrap());
        sentences.iter().map(english).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_round_is_paired_once_and_the_next_waits_for_its_results() {
    let mut club = swiss(&SEVEN, 2);
    let first = club.proposal(1);
    club.pair_round(1);
    // The top half meets the bottom half with alternating colours, and the last has the bye.
    assert_eq!(club.boards(1), ["1 A-D", "2 E-B", "3 C-F"]);
    assert_eq!(club.file().byes[0].kind, ByeKind::Pairing);
    assert_eq!(club.points()[6], 0.0, "the round has no result yet");
    club.is_already_so(ruling(Ruling::PairRound(1, first.clone())));
    assert!(club.pairing(2).unwrap_err().contains("no result"));
    club.refuses(ruling(Ruling::PairRound(2, first)), "no result");

    club.finish_round(1, WIN);
    assert_eq!(club.points()[6], 1.0);
    let outdated = club.proposal(2);
    club.rule(Ruling::GiveBye(2, id("B"), ByeKind::Half));
    club.refuses(ruling(Ruling::PairRound(2, outdated)), "changed");
    assert_eq!(
        club.points()[1],
        0.0,
        "a bye counts once its round has a result"
    );
    club.pair_round(2);
    club.finish_round(2, DRAW);
    assert_eq!(club.points()[1], 0.5);
    assert_eq!(club.file().next_step, Some(NextStep::Close));
    club.refuses(
        ruling(Ruling::GiveBye(3, id("A"), ByeKind::Half)),
        "2 rounds",
    );
    club.refuses(change(EventSetting::Rounds(1)), "after its last round");
}

#[test]
fn boards_keep_their_places_whenever_their_results_come() {
    let mut club = swiss(&SEVEN, 3);
    club.pair_round(1);
    club.on("2026-09-04").score("A", "D", WIN);
    club.rule(Ruling::Unpair(club.file().boards[1].id));
    assert_eq!(club.boards(1), ["1 A-D", "3 C-F"]);
    club.score("C", "F", WIN);
    club.refuses(
        ruling(Ruling::Close),
        "B has neither a game nor a bye in round 1",
    );
    club.rule(Ruling::MarkRestAbsent(1));
    club.rule(Ruling::Close);
}

#[test]
fn a_round_without_results_is_taken_back_and_keeps_the_byes_that_were_asked_for() {
    let mut club = swiss(&SEVEN[..6], 3);
    club.rule(Ruling::GiveBye(1, id("B"), ByeKind::Half));
    club.pair_round(1);
    let boards = club.boards(1);
    club.rule(Ruling::TakeBack(1));
    club.is_already_so(ruling(Ruling::TakeBack(1)));
    assert_eq!((club.file().boards.len(), club.file().byes.len()), (0, 1));
    club.pair_round(1);
    assert_eq!(club.boards(1), boards);
    club.finish_round(1, WIN);
    club.refuses(ruling(Ruling::TakeBack(1)), "has results");
}

#[test]
fn a_swap_names_the_rule_that_it_breaks_and_is_made_once() {
    let mut club = swiss(&SEVEN[..4], 3);
    club.pair_round(1);
    club.score("A", "C", WIN);
    club.score("B", "D", WIN);
    club.pair_round(2);
    assert_eq!(club.boards(2), ["1 B-A", "2 C-D"]);
    let warning = |one, other| club.swap(2, one, other).1.join(" ");
    assert!(warning("B", "C").contains("never meet twice (C1)"));
    assert!(warning("A", "C").contains("own points group (C6)"));
    assert!(warning("A", "B").contains("colours go the other way round"));

    let (swapped, _) = club.swap(2, "A", "C");
    club.rule(Ruling::Rearrange(2, swapped.clone()));
    club.is_already_so(ruling(Ruling::Rearrange(2, swapped)));
    assert_eq!(club.boards(2), ["1 B-C", "2 A-D"]);
    assert!(
        club.why(club.file().boards[2].id)
            .contains("do not give this")
    );
    let (back, warnings) = club.swap(2, "A", "C");
    assert_eq!(warnings, [""; 0]);
    club.score("B", "C", WIN);
    club.refuses(ruling(Ruling::Rearrange(2, back)), "has a result");
}

#[test]
fn the_reasons_for_a_board_give_scores_floats_and_colours() {
    let mut club = swiss(&SEVEN[..6], 3);
    club.pair_round(1);
    for (winner, loser) in [("A", "D"), ("B", "E"), ("C", "F")] {
        club.score(winner, loser, WIN);
    }
    club.pair_round(2);
    // C is left over among the winners. D and F are due White, as C is due Black.
    assert_eq!(club.boards(2), ["1 B-A", "2 D-C", "3 F-E"]);
    assert_eq!(
        club.why(club.file().boards[4].id),
        "Points before this round: C 1, D 0. So C floats down, and D up. \
         The group had an odd number of players, and C was its last. \
         D was the first player still free in the lower group. \
         D was strongly due White, after 0 with White and 1 with Black. \
         C was strongly due Black, after 1 with White and 0 with Black. \
         Nobody is denied the colour that they were due."
    );
}

#[test]
fn when_no_pairing_exists_the_changes_that_would_give_one_are_offered() {
    let mut club = swiss(&SEVEN[..4], 3);
    for other in ["B", "C", "D"] {
        club.act(change(EventSetting::KeepApart([id("A"), id(other)])));
    }
    club.is_already_so(change(EventSetting::KeepApart([id("D"), id("A")])));
    let remedy = vec![msg!("remedy-let-meet", groups = "A, D")];
    assert_eq!(club.pairing(1), Ok(PairingAnswer::Impossible(remedy)));
    let group = club.file().settings.regulations.kept_apart[2].clone();
    club.act(change(EventSetting::LetMeet(group)));
    club.pair_round(1);
    assert_eq!(club.boards(1), ["1 A-D", "2 C-B"]);
    let feed = club.feed();
    assert!(!serde_json::to_string(&feed).unwrap().contains("apart"));
}

#[test]
fn a_late_entrant_takes_their_place_by_rating_and_someone_who_returns_was_absent() {
    let mut club = Organiser::new(Preset::Utuado, &SEVEN[..5]);
    club.act(start(
        Schedule::Free,
        &["E", "D", "C", "A"],
        Seeding::ClubRating,
    ));
    club.pair_round(1);
    club.rule(Ruling::Withdraw(id("E")));
    club.finish_round(1, DRAW);
    club.rule(Ruling::EnterLate(Who::Member(id("B")), 2));
    let names: Vec<String> = club
        .file()
        .field
        .into_iter()
        .map(|e| e.player.name)
        .collect();
    assert_eq!(names, SEVEN[..5], "equal ratings go by name");
    club.pair_round(2);
    club.rule(Ruling::Reinstate(id("E")));
    club.finish_round(2, DRAW);
    // C keeps the forfeit against E.
    assert_eq!(club.points(), [1.0, 0.5, 1.5, 1.0, 0.0]);
    assert_eq!(club.file().next_step, Some(NextStep::Pair(3)));
}

#[test]
fn two_volunteers_who_pair_one_round_apart_have_it_once() {
    let mut club = swiss(&SEVEN, 3);
    let mut same = club.other_device("same");
    let mut shorter = club.other_device("shorter");
    club.pair_round(1);
    same.pair_round(1);
    club.take_file_of(&same);
    assert_eq!((club.boards(1).len(), club.issues()), (3, Vec::new()));

    club.finish_round(1, WIN);
    club.pair_round(2);
    shorter.act(change(EventSetting::Rounds(1)));
    club.take_file_of(&shorter);
    club.answer("Keep the rounds");
    assert_eq!(club.file().settings.regulations.rounds, Some(2));
}

#[test]
fn a_swiss_reopens_from_its_trf_and_its_feed_and_adds_nothing_to_its_own_club() {
    let long = "María de los Ángeles Rodríguez-Santiago";
    let mut club = swiss(&[long, "Peña", "C", "D", "E", "F", "G"], 5);
    let scoring = Scoring {
        pairing_bye: Scoring::THREE_FOR_A_WIN.draw,
        ..Scoring::THREE_FOR_A_WIN
    };
    let order = ["PS", "BH/M1", "DE"].map(|code| code.parse().unwrap());
    let settings = [
        EventSetting::Scoring(scoring),
        EventSetting::TieBreaks(order.into()),
        EventSetting::KeepApart([id("C"), id("D")]),
    ];
    club.rule(Ruling::Change(settings.into()));
    club.pair_round(1);
    club.finish_round(1, WIN);
    club.rule(Ruling::GiveBye(2, id("E"), ByeKind::Full));
    club.rule(Ruling::GiveBye(3, id("C"), ByeKind::Half));
    club.pair_round(2);
    club.rule(Ruling::Withdraw(id("F")));
    club.on("2026-09-08").finish_round(2, DRAW);

    let text = String::from_utf8(club.export(trf())).unwrap();
    let records = [
        "142 5",
        "152 W",
        "162  W 3.0    D 1.0    L 0.0    P 1.0",
        "192 FIDE_DUTCH",
        "202 PS,BH/M1,DE",
        "222 600+5",
        "240 H   3    3",
        "240 Z   3    6",
        "260   1   5    3    4",
    ];
    for record in records {
        assert!(
            text.lines().any(|line| line == record),
            "{record} in {text}"
        );
    }
    assert!(text.is_ascii() && text.contains("0000 - F") && text.contains("0000 - U"));
    club.assert_trf_round_trip();
    let feed = club.feed();
    club.assert_reopens_from(serde_json::to_vec(&feed).unwrap());
}

#[test]
fn the_log_names_each_round_and_entrant() {
    let mut club = swiss(&SEVEN, 3);
    club.pair_round(1);
    club.rule(Ruling::Rearrange(1, club.swap(1, "A", "G").0));
    club.rule(Ruling::TakeBack(1));
    club.rule(Ruling::Withdraw(id("B")));
    club.rule(Ruling::Reinstate(id("B")));
    let log = club.log();
    let lines = log.iter().take(5).rev().map(|entry| {
        format!(
            "{}, {}",
            english(&entry.action),
            english(entry.subject.as_ref().unwrap())
        )
    });
    assert_eq!(
        lines.collect::<Vec<_>>(),
        [
            "Round 1 paired, Otoño",
            "Players swapped in round 1, Otoño",
            "Round 1 taken back, Otoño",
            "Withdrawal, Otoño: B",
            "Back in the tournament, Otoño: B"
        ]
    );
}

#[test]
fn a_round_that_is_taken_back_takes_in_whoever_came_late_for_it() {
    let mut club = swiss(&SEVEN[..6], 3);
    club.add_player("G", |_| {});
    club.rule(Ruling::GiveBye(1, id("E"), ByeKind::Zero));
    club.rule(Ruling::Withdraw(id("F")));
    club.pair_round(1);
    club.rule(Ruling::EnterLate(Who::Member(id("G")), 2));
    club.rule(Ruling::Reinstate(id("F")));
    let taken_back = club.rule(Ruling::TakeBack(1));
    club.act(Command::Undo(taken_back));
    club.rule(Ruling::TakeBack(1));
    club.pair_round(1);
    // E asked to be absent, and still is.
    assert_eq!(club.boards(1), ["1 A-D", "2 F-B", "3 C-G"]);
}

#[test]
fn who_must_not_meet_is_changed_only_for_the_rounds_still_to_be_paired() {
    let explanations = |club: &Organiser| -> Vec<String> {
        let file = club.file();
        let boards = file.boards_of(1).iter();
        boards.map(|board| club.why(board.id)).collect()
    };
    let mut club = swiss(&SEVEN[..4], 3);
    club.pair_round(1);
    let as_paired = explanations(&club);
    club.act(change(EventSetting::KeepApart([id("A"), id("C")])));
    club.is_already_so(change(EventSetting::KeepApart([id("C"), id("A")])));
    assert_eq!(club.boards(1), ["1 A-C", "2 D-B"]);
    assert_eq!(explanations(&club), as_paired);

    club.rule(Ruling::TakeBack(1));
    club.pair_round(1);
    assert_eq!(club.boards(1), ["1 A-D", "2 C-B"]);
    let as_paired = explanations(&club);
    assert!(as_paired[0].contains("C"), "{as_paired:?}");
    let group = club.file().settings.regulations.kept_apart[0].clone();
    club.act(change(EventSetting::LetMeet(group.clone())));
    club.is_already_so(change(EventSetting::LetMeet(group)));
    assert_eq!(explanations(&club), as_paired);

    club.rule(Ruling::TakeBack(1));
    club.pair_round(1);
    assert_eq!(club.boards(1), ["1 A-C", "2 D-B"]);
    assert_eq!(club.file().settings.regulations.kept_apart, []);
}
