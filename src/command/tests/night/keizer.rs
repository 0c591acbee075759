//! A season's excuses, and the files that it leaves in.

use super::*;
use crate::chess::ByeKind;
use crate::club::event::Rounds;
use crate::club::fact::Night;
use crate::club::night::NightKey;
use crate::club::public::Audience;
use crate::format::club_file;
use crate::format::export::games::Names;
use crate::format::export::trf::TrfWriter;
use crate::testing::{club, draft};
use crate::tournament::keizer::Twelfths;
use crate::tournament::{Crosstable, Encounter};

/// The totals of the club's season, the best first.
fn totals(club: &Club) -> Vec<(String, Twelfths)> {
    let season = club.events.iter().find(|event| event.is_keizer()).unwrap();
    let rounds = Rounds::of(club, season, Day::LAST);
    let tournament = Replay::run(club, Day::LAST).tournament(club, season, &rounds);
    let totals = Crosstable::of(&tournament)
        .keizer_totals
        .unwrap()
        .into_iter();
    totals
        .map(|total| (club.member(rounds.field[total.player]).label(), total.total))
        .collect()
}

fn twelfths(club: &Club) -> Vec<Twelfths> {
    totals(club).into_iter().map(|(_, total)| total).collect()
}

impl Evening {
    /// Round 1 of the case that is worked by hand in `tournament::keizer`.
    fn after_round_one() -> Evening {
        let mut evening = Evening::of_keizer_season();
        evening.pair(&NAMES);
        evening.score("Beto", Score::Win);
        evening.score("Caro", Score::Draw);
        evening
    }

    /// Each excuse that the standings count, as a name and a round.
    fn paid(&self) -> Vec<String> {
        let club = self.club.club();
        let rounds = Rounds::of(&club, &club.events[0], Day::LAST);
        let tournament = rounds.unrated_tournament(&club, &club.events[0]);
        let mut paid = Vec::new();
        for (card, &member) in tournament.cards.iter().zip(&rounds.field) {
            for line in &card.lines {
                if line.encounter == Encounter::Bye(ByeKind::Half) {
                    paid.push(format!("{} {}", club.member(member).label(), line.round));
                }
            }
        }
        paid
    }
}

#[test]
fn excuses_given_ahead_count_once_in_the_next_round_and_not_for_whoever_comes() {
    let mut evening = Evening::after_round_one();
    let before = totals(&evening.club.club());
    evening.club.on("2026-09-08");
    evening.excuse("Dani");
    evening.club.on("2026-09-09");
    evening.excuse("Eva");
    let again = evening.command(NightRuling::Excuse(evening.member("Dani").unwrap()));
    evening.club.is_already_so(again);
    assert_eq!(totals(&evening.club.club()), before);

    evening.club.on("2026-09-10");
    assert!(matches!(evening.presence("Eva"), Presence::Excused(_)));
    evening.pair(&["Ana", "Beto", "Caro", "Eva"]);
    assert_eq!(evening.file().key.round(), Some(2));
    assert_eq!(evening.paid(), ["Dani 2"]);
    evening.score("Caro", Score::Win);
    evening.score("Eva", Score::Win);
    // The same case's second round: 12 1/2, 8 2/3, 7, 7 and 2.
    assert_eq!(twelfths(&evening.club.club()), [150, 104, 84, 84, 24]);

    evening.club.on("2026-09-17");
    assert_eq!(evening.presence("Dani"), Presence::NotSeen);
}

#[test]
fn next_weeks_excuse_can_be_noted_tonight() {
    let mut evening = Evening::after_round_one();
    let night = NightKey::Round {
        season: evening.season.unwrap(),
        round: evening.file().next_round.unwrap(),
    };
    let ruling = NightRuling::Excuse(evening.member("Ana").unwrap());
    evening.club.act(Command::RunNight { night, ruling });
    assert_eq!(evening.file().key.round(), Some(1));
    evening.club.on("2026-09-10");
    evening.pair(&["Beto", "Caro"]);
    assert_eq!(evening.paid(), ["Ana 2"]);
}

#[test]
fn excuses_that_two_devices_noted_apart_raise_no_question() {
    let mut one = Evening::after_round_one();
    let mut other = one.other_device();
    other.club.on("2026-09-08");
    other.excuse("Dani");
    other.excuse("Ana");
    one.club.on("2026-09-10");
    one.excuse("Dani");
    one.pair(&["Ana", "Caro"]);
    one.club.take_file_of(&other.club);
    assert_eq!(
        (one.club.issues(), one.paid()),
        (vec![], vec!["Dani 2".into()])
    );

    let Presence::Excused(record) = one.presence("Dani") else {
        panic!("not excused")
    };
    one.rule(NightRuling::Remove(record));
    assert!(one.paid().is_empty());
}

#[test]
fn an_excuse_for_a_round_that_never_comes_is_not_paid_or_published_and_goes_with_its_season() {
    let mut evening = Evening::after_round_one();
    evening.club.on("2026-09-08");
    evening.excuse("Dani");
    let feed = evening.club.feed();
    assert!(feed.byes.iter().all(|bye| bye.round == Some(1)));
    let event = evening.season.unwrap();
    evening.club.act(Ruling::Close.in_event(event));
    assert!(evening.paid().is_empty());
    evening.club.act(Ruling::Delete.in_event(event));
    assert_eq!(evening.club.issues(), []);
}

/// The club of release 2, in which an excuse on 13 October made round 3, and the 15th round 4.
fn stored_season() -> Evening {
    let file = include_str!("../../../../tests/files/version-2/club.json");
    let mut evening = Evening::new();
    evening.club.ledger = club_file::read(2, file).unwrap().ledger;
    evening.season = Some(evening.club.club().events[0].id);
    evening
}

#[test]
fn a_stored_season_keeps_its_rounds_and_goes_on() {
    let mut evening = stored_season();
    assert_eq!(evening.paid().len(), 2);
    evening.club.on("2026-10-15");
    assert_eq!(evening.file().key.round(), Some(4));
    assert_eq!(evening.file().boards.len(), 3);
    evening.club.on("2026-11-19");
    evening.pair(&["Ana", "Beto"]);
    assert_eq!(evening.file().key.round(), Some(5));

    evening.season = None;
    assert_eq!(evening.file().previous.unwrap().day, day("2026-09-17"));
    assert_eq!(evening.file().earlier_boards.len(), 1);
}

#[test]
fn stored_excuses_that_each_made_a_round_of_their_own_go_to_the_next() {
    let mut evening = Evening::after_round_one();
    for (name, round, given) in [
        ("Dani", 2, "2026-09-08"),
        ("Dani", 3, "2026-09-09"),
        ("Eva", 3, "2026-09-09"),
    ] {
        let night = Night {
            day: day(given),
            season: evening.season,
            round: Some(round),
        };
        let bye = night.bye(evening.member(name).unwrap(), ByeKind::Half);
        let edit = Edit::new(Action::Night).with(evening.club.next_id(), Fact::Bye(bye));
        evening.club.pass_gate(|_| Ok(edit)).unwrap();
    }
    evening.club.on("2026-09-10");
    evening.pair(&["Ana", "Beto"]);
    evening.club.on("2026-09-17");
    evening.pair(&["Ana", "Caro"]);
    assert_eq!(evening.paid(), ["Dani 2", "Eva 2"]);
}

#[test]
fn a_seasons_trf_opens_again_with_the_same_totals() {
    let mut evening = Evening::after_round_one();
    evening.club.on("2026-09-10");
    evening.excuse("Dani");
    evening.pair(&["Ana", "Beto", "Caro", "Fito"]);
    evening.score("Ana", Score::Win);
    evening.score("Beto", Score::Draw);
    for ours in [evening.club.club(), stored_season().club.club()] {
        let writer = TrfWriter::new(
            &ours,
            &Replay::run(&ours, Day::LAST),
            &ours.events[0],
            &Names::of(&ours, Day::LAST, Audience::Club),
        )
        .unwrap();
        assert!(english(&writer.losses()[0]).contains("another winner"));
        let file = String::from_utf8(writer.write(false)).unwrap();

        let reopened = club(Preset::Elo, &file);
        assert_eq!(twelfths(&reopened), twelfths(&ours));
        assert_eq!(totals(&reopened)[0], totals(&ours)[0]);

        let warns = |file: &str| {
            draft(file)
                .warnings
                .iter()
                .any(|why| english(why).contains("Keizer"))
        };
        let without_values: Vec<&str> = file
            .lines()
            .filter(|line| !line.contains("top_value"))
            .collect();
        assert!(!warns(&file));
        assert!(warns(&without_values.join("\n")));
    }
}
