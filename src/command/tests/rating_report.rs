//! The TRF for a federation, and accelerated events as other programs get them.

use super::events::{ruling, trf};
use super::swiss::{change, swiss};
use super::*;
use crate::club::fact::{Birth, Venue};
use crate::command::events::{EventSetting, Seeding};
use crate::i18n::Language;
use crate::query::organiser::rating_report;

fn report(club: &Organiser) -> String {
    let file =
        club.organiser_view(|view| rating_report::download(view, id("event"), Language::English));
    String::from_utf8(file.unwrap().bytes).unwrap()
}

#[test]
fn a_report_lists_what_it_lacks_and_has_only_federation_ratings() {
    let mut club = swiss(&["Peña, Ana", "Beto"], 1);
    club.act(club.edit_player("Peña, Ana", |player| {
        player.fide_id = "3100123".into();
        player.birth = Some(Birth::Day(day("1985-03-04")));
        player.federation_rating = "1612".parse().ok();
    }));
    club.pair_round(1);
    let gaps = |club: &Organiser| {
        club.organiser_view(|view| rating_report::gaps(view, id("event")))
            .unwrap()
    };
    let lacking: Vec<String> = gaps(&club).of_event.iter().map(english).collect();
    assert_eq!(
        lacking,
        [
            "Chief arbiter",
            "Town",
            "Federation (PUR…)",
            "Results of games: 1"
        ]
    );
    club.finish_round(1, WIN);
    club.rule(Ruling::Close);
    let arbiter = change(EventSetting::ChiefArbiter("Rosa Vidal".into()));
    club.act(arbiter.clone());
    club.is_already_so(arbiter);
    club.act(change(EventSetting::Venue(Venue {
        city: "Utuado".into(),
        federation: "PUR".into(),
    })));
    let left = gaps(&club);
    assert_eq!(left.of_event, []);
    let players = left
        .of_players
        .iter()
        .map(|(player, lacks)| (player.name.as_str(), lacks.len()));
    assert_eq!(players.collect::<Vec<_>>(), [("Beto", 4)]);

    let text = report(&club);
    assert!(
        text.contains("\r\n072 1\r\n") && text.contains("\r\n102 Rosa Vidal\r\n"),
        "{text}"
    );
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| line.starts_with("001"))
        .collect();
    let columns =
        |line: &str| [14..47, 48..52, 57..68, 69..79].map(|at| line[at].trim().to_string());
    assert_eq!(
        columns(lines[0]),
        ["Pena, Ana", "1612", "3100123", "1985/03/04"]
    );
    assert_eq!(columns(lines[1]), ["Beto", "", "", ""]);
    for public in [club.export(trf()), club.feed().bytes()] {
        let public = String::from_utf8(public).unwrap();
        assert!(
            ["Rosa", "1985/03", "1985-03"]
                .iter()
                .all(|private| !public.contains(private))
        );
    }
}

#[test]
fn the_accelerated_group_is_fixed_by_round_one_and_takes_a_late_entrant_above_its_last() {
    let mut club = Organiser::new(
        Preset::Utuado,
        &["B", "C", "D", "E", "F", "G", "H", "I", "A", "Z"],
    );
    let Command::StartEvent(mut new) = super::events::start(
        Schedule::Free,
        &["B", "C", "D", "E", "F", "G", "H", "I"],
        Seeding::ClubRating,
    ) else {
        unreachable!()
    };
    new.event.regulations.rounds = Some(5);
    new.event.regulations.first_color = Some(Color::White);
    club.act(Command::StartEvent(new));
    club.act(change(EventSetting::Baku(true)));
    club.pair_round(1);
    assert_eq!(club.boards(1), ["1 B-D", "2 E-C", "3 F-H", "4 I-G"]);
    club.refuses(change(EventSetting::Baku(false)), "fixed");
    for name in ["A", "Z"] {
        club.act(ruling(Ruling::EnterLate(Who::Member(id(name)), 2)));
    }
    let text = String::from_utf8(club.export(trf())).unwrap();
    let records: Vec<&str> = text
        .lines()
        .filter(|line| line.starts_with("250"))
        .collect();
    assert_eq!(
        records,
        [
            "250       1.0   1   2    1    5",
            "250       0.5   3   3    1    5"
        ]
    );
    assert_eq!(club.feed().events[0].virtual_points[0].players.len(), 5);
    assert_eq!(club.points(), [0.0; 10]);

    // With round 1 to pair again, the group is half of ten, rounded up to an even number.
    club.rule(Ruling::TakeBack(1));
    assert!(
        String::from_utf8(club.export(trf()))
            .unwrap()
            .contains("250       1.0   1   2    1    6")
    );
}
