//! Sections, schools kept apart, team standings, prizes and diplomas.
//!
//! A player's name is their school's letter and a number. Those up to 2 are under 10, and the rest
//! under 12.

use super::events::{DRAW, names_at, start, trf};
use super::swiss::change;
use super::*;
use crate::club::Group;
use crate::club::fact::{Birth, Prizes, Teams};
use crate::command::events::sections::{Admission, NewSection};
use crate::command::events::{EventSetting, NewEvent, Seeding};
use crate::format::feed::teams::TeamLine;
use crate::i18n::Label;
use crate::query::event::pairing::PairingAnswer;
use crate::query::event::{self, prizes};
use crate::query::organiser::{diplomas, groups, players};
use crate::query::requests::{FindPlayers, GetDiplomas};
use crate::query::{Source, View};
use crate::tournament::{KeptApart, MOST_ROUNDS};

fn school(name: &str) -> String {
    format!("School {}", &name[..1])
}

fn roster(names: &[&str]) -> Organiser {
    let mut club = Organiser::new(Preset::Utuado, &[]);
    for &name in names {
        let section = if &name[1..] <= "2" {
            "Sub-10"
        } else {
            "Sub-12"
        };
        club.add_player(name, |player| {
            player.labels = vec![school(name), section.into()]
        });
    }
    club
}

/// A Swiss of three rounds, with the schools as teams of two, kept apart.
fn swiss_of(names: &[&str]) -> Box<NewEvent> {
    let Command::StartEvent(mut new) = start(Schedule::Free, names, Seeding::Hand) else {
        unreachable!()
    };
    let labels = crate::sorting::distinct(names.iter().map(|name| school(name)));
    let apart = |label: &String| KeptApart::by_label(label.clone(), 1..=MOST_ROUNDS);
    new.event.regulations.rounds = Some(3);
    new.event.regulations.first_color = Some(Color::White);
    new.event.regulations.kept_apart = labels.iter().map(apart).collect();
    new.event.teams = Some(Teams { labels, best: 2 });
    new
}

fn in_sections(names: &[&str]) -> Command {
    let section = |name: &str| NewSection {
        name: name.into(),
        takes: Admission::Group(Group::Label(name.into())),
    };
    let others = NewSection {
        name: "Others".into(),
        takes: Admission::Everyone,
    };
    Command::StartSections {
        event: swiss_of(names),
        sections: vec![section("Sub-10"), section("Sub-12"), others],
    }
}

const TEN: [&str; 10] = ["A1", "B1", "A2", "B2", "A3", "B3", "C3", "A4", "B4", "C4"];

fn sections(club: &Organiser) -> Vec<(Id, String)> {
    let in_words = |section: &&crate::club::ClubEvent| {
        let file = club
            .ask(|rated| event::event_file(rated, section.id))
            .unwrap();
        let names: Vec<&str> = file
            .field
            .iter()
            .map(|own| own.player.name.as_str())
            .collect();
        (
            section.id,
            format!("{}: {}", section.event.name, names.join(" ")),
        )
    };
    club.club()
        .sections_of(id("event"))
        .iter()
        .map(in_words)
        .collect()
}

fn table(lines: &[TeamLine]) -> Vec<String> {
    let line = |team: &TeamLine| {
        let players: Vec<&str> = team.players.iter().map(|own| own.name.as_str()).collect();
        let name = team.name.as_deref().unwrap_or("?");
        format!(
            "{} {name} {}: {}",
            team.place,
            team.total.value(),
            players.join(" ")
        )
    };
    lines.iter().map(line).collect()
}

#[test]
fn the_chips_part_the_schools_from_the_sections_and_a_search_finds_a_group() {
    let mut club = roster(&TEN);
    club.add_player("Eva", |player| player.birth = Some(Birth::Year(2017)));
    let rows = club.ask(|rated| groups::families(rated, 2026));
    let names = |row: &groups::Family| {
        row.iter()
            .map(|own| english(&own.group.label()))
            .collect::<Vec<_>>()
    };
    let rows: Vec<String> = rows.iter().map(|row| names(row).join(", ")).collect();
    assert_eq!(
        rows,
        ["School A, School B, School C", "Sub-10, Sub-12", "Under 10"]
    );
    for (search, expected) in [("school c", "C3 C4"), ("U12", "Eva"), ("under 8", "")] {
        let query = FindPlayers {
            club: Id::ROOT,
            search: search.into(),
            page: 0,
            size: 9,
        };
        let found = club
            .organiser_view(|view| players::find_players(view, &query))
            .rows;
        let found: Vec<String> = found.into_iter().map(|found| found.player.name).collect();
        assert_eq!(found.join(" "), expected, "{search}");
    }
}

#[test]
fn one_form_starts_each_section_once_and_one_undo_removes_them_all() {
    let mut club = roster(&TEN);
    club.refuses(in_sections(&TEN[..4]), "At least two sections");
    club.refuses(in_sections(&TEN[..5]), "Sub-12: Add at least two");
    let batch = club.act(in_sections(&TEN));
    club.is_already_so(in_sections(&TEN));
    let fields: Vec<String> = sections(&club)
        .into_iter()
        .map(|(_, field)| field)
        .collect();
    assert_eq!(
        fields,
        [
            "Otoño · Sub-10: A1 B1 A2 B2",
            "Otoño · Sub-12: A3 B3 C3 A4 B4 C4"
        ]
    );
    club.act(Command::Undo(batch));
    assert!(club.club().events.is_empty());
}

#[test]
fn a_band_of_rating_takes_those_from_its_limit() {
    let mut club = roster(&TEN[..4]);
    for (name, rating) in [("A1", "1499"), ("B1", "1500"), ("A2", "1800")] {
        club.act(club.edit_player(name, |player| {
            player.federation_rating = rating.parse().ok()
        }));
    }
    let mut event = swiss_of(&TEN[..4]);
    event.seeding = Seeding::FederationRating;
    let bands = [
        ("1500+", Admission::RatedFrom(crate::chess::Rating(1500))),
        ("Rest", Admission::Everyone),
    ];
    let bands = bands.map(|(name, takes)| NewSection {
        name: name.into(),
        takes,
    });
    club.act(Command::StartSections {
        event,
        sections: bands.into(),
    });
    let fields: Vec<String> = sections(&club)
        .into_iter()
        .map(|(_, field)| field)
        .collect();
    assert_eq!(fields, ["Otoño · 1500+: A2 B1", "Otoño · Rest: A1 B2"]);
}

#[test]
fn a_player_moves_until_they_have_played() {
    let mut club = roster(&TEN);
    club.act(in_sections(&TEN));
    let older = sections(&club)[1].0;
    club.pair_round(1);
    assert_eq!(club.boards(1), ["1 A1-B2", "2 A2-B1"]);
    club.score("A2", "B1", WIN);
    let moving = |name| Ruling::MoveTo(id(name), older).in_event(id("event"));
    club.refuses(moving("B1"), "already has a result");
    let late = Ruling::EnterLate(Who::Member(id("B1")), 1);
    club.refuses(late.in_event(older), "B1 is in Otoño · Sub-10");
    let batch = club.act(moving("A1"));
    club.is_already_so(moving("A1"));
    assert_eq!(sections(&club)[1].1, "Otoño · Sub-12: A1 A3 B3 C3 A4 B4 C4");
    assert_eq!(
        club.file().next_step,
        Some(event::NextStep::FinishPairing(1))
    );
    club.act(Command::Undo(batch));
    assert_eq!(club.boards(1), ["1 A1-B2", "2 A2-B1"]);
}

#[test]
fn only_the_school_that_must_is_let_meet_and_only_in_that_round() {
    let names = ["A1", "A2", "A3", "A4", "B1", "B2"];
    let mut club = roster(&[&names[..], &["B3", "B4"]].concat());
    club.act(Command::StartEvent(swiss_of(&names)));
    let Ok(PairingAnswer::Impossible(remedies)) = club.pairing(1) else {
        panic!("four of six are from one school");
    };
    assert_eq!(
        english(&remedies[0]),
        "It can be paired if these may meet: School A."
    );
    club.act(change(EventSetting::RelaxIn(1)));
    club.is_already_so(change(EventSetting::RelaxIn(1)));
    club.pair_round(1);
    club.finish_round(1, DRAW);
    for name in ["B3", "B4"] {
        club.rule(Ruling::EnterLate(Who::Member(id(name)), 2));
    }
    club.pair_round(2);
    let file = club.file();
    let mates = |round| {
        let boards = file
            .boards_of(round)
            .iter()
            .map(|board| names_at(&file, board));
        boards
            .filter(|[one, other]| school(one) == school(other))
            .count()
    };
    assert_eq!([mates(1), mates(2)], [1, 0]);
    let text = String::from_utf8(club.export(trf())).unwrap();
    let records: Vec<&str> = text
        .lines()
        .filter(|line| line.starts_with("260"))
        .collect();
    assert_eq!(
        records,
        [
            "260   2   3    1    2    3    4",
            "260   1   3    5    6    7    8"
        ]
    );
    assert!(!club.feed().text().contains("School"));
}

#[test]
fn schools_can_be_kept_apart_for_the_first_rounds_alone() {
    let mut club = roster(&TEN[..4]);
    club.act(Command::StartEvent(swiss_of(&TEN[..4])));
    let schools = vec!["School A".to_string(), "School B".to_string()];
    let for_two_rounds = change(EventSetting::KeepLabelsApart(schools, 2));
    club.act(for_two_rounds.clone());
    club.is_already_so(for_two_rounds);
    for round in 1..=3 {
        club.pair_round(round);
        club.finish_round(round, DRAW);
    }
    let file = club.file();
    let last = file
        .boards_of(3)
        .iter()
        .map(|board| names_at(&file, board).map(school));
    assert!(last.into_iter().all(|[one, other]| one == other));
}

/// After one round. In the younger section A1 and A2 have won. In the older one, A3 has drawn with
/// B4, B3 has beaten A4, and C4 has the bye.
fn after_a_round() -> Organiser {
    let names = ["A1", "B1", "A2", "B2", "A3", "B3", "A4", "B4", "C4"];
    let mut club = roster(&names);
    club.act(in_sections(&names));
    let older = sections(&club)[1].0;
    let boards =
        [("A3", "B4"), ("B3", "A4")].map(|(white, black)| ByColor::new(id(white), id(black)));
    let pairing = crate::tournament::RoundPairing {
        boards: boards.into(),
        bye: Some(id("C4")),
    };
    club.act(Command::RunEvents(vec![(
        older,
        Ruling::PairRound(1, pairing),
    )]));
    let file = club.ask(|rated| event::event_file(rated, older)).unwrap();
    for (board, outcome) in file.boards.iter().zip([DRAW, WIN]) {
        club.act(Ruling::Score(board.id, outcome, club.today).in_event(older));
    }
    club.pair_round(1);
    club.finish_round(1, WIN);
    club
}

#[test]
fn teams_add_their_best_scores_in_a_section_and_over_all() {
    let mut club = after_a_round();
    let tables = club.file().teams.unwrap();
    assert_eq!(
        table(&tables.own),
        ["1 School A 2: A1 A2", "2 School B 0: B1 B2"]
    );
    let overall = [
        "1 School A 2: A1 A2 A3 A4",
        "2 School B 1.5: B3 B4 B1 B2",
        "3 School C 1: C4",
    ];
    assert_eq!(table(&tables.overall), overall);

    // With one score each, C4's bye is a game against a dummy with half a point. A1 and B3 beat
    // players with none, and School A has the better second score.
    let labels = ["School A", "School B", "School C"]
        .map(String::from)
        .into();
    club.act(change(EventSetting::Teams(Some(Teams { labels, best: 1 }))));
    let older = club
        .ask(|rated| event::event_file(rated, sections(&club)[1].0))
        .unwrap();
    let order = older
        .teams
        .unwrap()
        .overall
        .into_iter()
        .map(|team| (team.name.unwrap(), team.tie_break));
    let expected = [("School C", 0.5), ("School A", 0.0), ("School B", 0.0)];
    assert_eq!(
        order.collect::<Vec<_>>(),
        expected.map(|(name, value)| (name.into(), Some(value)))
    );
}

#[test]
fn the_site_names_only_published_teams_and_never_the_team_of_a_child_shown_by_initials() {
    let mut club = after_a_round();
    assert_eq!(club.feed().events[0].teams, None);
    club.act(club.edit_player("A1", |player| player.birth = Some(Birth::Year(2017))));
    club.act(Command::SetListing(Listing {
        published_labels: vec!["School A".into(), "School C".into()],
        ..Listing::default()
    }));
    let prizes = |groups: &[&str]| Prizes {
        groups: groups
            .iter()
            .map(|&label| Group::Label(label.into()))
            .collect(),
        ..Prizes::default()
    };
    club.act(change(EventSetting::Prizes(prizes(&[
        "School A", "School B", "School C",
    ]))));
    assert!(!club.feed().text().contains("School B"));
    let mut site = club.site();
    let shown = event::event_file(
        site.rated_club(View::of(Source::Feed), club.today),
        id("event"),
    )
    .unwrap();
    let overall = ["1 School A 2: ", "2 ? 1.5: ", "3 School C 1: C4"];
    let teams = shown.teams.unwrap().overall;
    assert_eq!(table(&teams), overall);
    assert!(teams[0].scores.is_empty());
    assert_eq!(shown.settings.prizes, prizes(&["School C"]));
    assert!(!club.file().teams.unwrap().own[0].are_scores_public);

    // The organiser's print names the same teams as the site.
    let on_paper = |club: &Organiser| {
        let teams = club.file().teams.unwrap().overall.into_iter();
        Vec::from_iter(
            teams
                .filter(|team| team.is_name_public)
                .flat_map(|team| team.name),
        )
    };
    assert_eq!(on_paper(&club), ["School A", "School C"]);
    club.act(club.edit_player("C4", |player| player.birth = Some(Birth::Year(2017))));
    assert_eq!(on_paper(&club), ["School A"]);
}

#[test]
fn each_group_has_its_first_few_prizes_and_each_winner_one_diploma() {
    let mut club = after_a_round();
    let older = sections(&club)[1].0;
    let prizes = Prizes {
        places: 1,
        groups: ["School A", "School B"]
            .map(|label| Group::Label(label.into()))
            .into(),
        per_group: 2,
        ..Prizes::default()
    };
    club.act(Ruling::Change(vec![EventSetting::Prizes(prizes)]).in_event(older));
    let awards = club.ask(|rated| prizes::prizes(rated, older)).unwrap();
    let award = |award: &crate::query::season::Award| {
        format!("{}, {}", english(&award.title), award.winners[0].0.name)
    };
    let expected = [
        "1st place, C4",
        "School A: 1st place, A3",
        "School A: 2nd place, A4",
        "School B: 1st place, B3",
        "School B: 2nd place, B4",
    ];
    assert_eq!(awards.iter().map(award).collect::<Vec<_>>(), expected);

    club.act(change(EventSetting::Prizes(Prizes {
        places: 1,
        ..Prizes::default()
    })));
    let names = |for_everyone| {
        let query = GetDiplomas {
            club: Id::ROOT,
            event: id("event"),
            of_all_sections: true,
            for_everyone,
        };
        let all = club.ask(|rated| diplomas::diplomas(rated, &query)).unwrap();
        assert!(all.is_provisional);
        all.diplomas
            .into_iter()
            .map(|diploma| diploma.name)
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(names(false), "A1, A2, C4, B3, A3, B4, A4, School A");
    assert_eq!(names(true), "A1, A2, B1, B2, C4, B3, A3, B4, A4, School A");
}

#[test]
fn a_closed_event_keeps_its_teams_when_a_child_changes_school() {
    let mut club = after_a_round();
    let own = |club: &Organiser| table(&club.file().teams.unwrap().own);
    club.rule(Ruling::Close);
    club.act(club.edit_player("A1", |player| player.labels = vec!["SCHÓOL B".into()]));
    assert_eq!(own(&club), ["1 School A 2: A1 A2", "2 School B 0: B1 B2"]);
    club.rule(Ruling::Reopen);
    assert_eq!(own(&club), ["1 School B 1: A1 B1 B2", "2 School A 1: A2"]);
}
