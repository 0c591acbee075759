//! Groups, who is on the list, and what is awarded from it.

use super::*;
use crate::club::Group;
use crate::club::fact::{Listing, Prizes};
use crate::command::events::{EventSetting, Ruling};
use crate::query::event::prizes;
use crate::query::organiser::agenda::{Habit, agenda};
use crate::query::publish::make_feed;
use crate::query::requests::{GetList, GetSeason};
use crate::query::season::{self, Award};
use crate::query::{Source, View, ranking};
use crate::testing::open_with;

const PLAYERS: &str = "Nombre;Elo;Nacimiento;Colegio;Equipo\nAna;1800;1950;;Rojo\nBeto;1600;2014;San José;Rojo\n\
    Caro;1400;2015;San José;\nDani;1400;2013;;\nEva;1500;1980;;\n";

/// Eva last played in February. In October's league Caro beats everyone, Ana beats the other two,
/// and Beto draws with Dani.
const GAMES: &str = "Fecha;Blancas;Negras;Resultado;Torneo\n2026-02-05;Eva;Dani;1-0;\n\
    2026-10-01;Caro;Ana;1-0;Liga\n2026-10-01;Beto;Dani;½-½;Liga\n2026-10-08;Beto;Caro;0-1;Liga\n\
    2026-10-08;Ana;Dani;1-0;Liga\n2026-10-15;Dani;Caro;0-1;Liga\n2026-10-15;Ana;Beto;1-0;Liga\n";

fn school() -> Organiser {
    let mut club = Organiser::new(Preset::Elo, &[]);
    let edit = open_with(&[PLAYERS.as_bytes(), GAMES.as_bytes()], &Default::default())
        .unwrap()
        .edit(1);
    club.on("2026-12-25").pass_gate(|_| Ok(edit)).unwrap();
    club
}

/// Each as the rank, the name, and whether it shows a change.
fn rows(club: &Organiser, group: Option<Group>) -> Vec<(u32, String, bool)> {
    let query = GetList {
        view: View::of(Source::File),
        pool: None,
        search: String::new(),
        group,
        page: 0,
    };
    let rows = club.organiser_view(|view| ranking::ranking(view.rated, &query).rows);
    rows.into_iter()
        .map(|row| {
            (
                row.rank.unwrap(),
                row.player.name,
                row.last_change.is_some(),
            )
        })
        .collect()
}

fn names(club: &Organiser) -> Vec<String> {
    rows(club, None).into_iter().map(|row| row.1).collect()
}

fn first_winners(awards: &[Award]) -> Vec<String> {
    awards
        .iter()
        .map(|award| format!("{}: {}", english(&award.title), award.winners[0].0.name))
        .collect()
}

#[test]
fn groups_come_from_a_sheet_and_from_ages_and_have_their_own_places() {
    let club = school();
    let label = |text: &str| Group::Label(text.into());
    assert_eq!(
        club.organiser_view(|view| view.rated.groups()),
        [
            label("Rojo"),
            label("San José"),
            Group::Under(12),
            Group::Under(14),
            Group::Under(16),
            Group::Under(18),
            Group::Senior(50),
            Group::Senior(65)
        ]
    );
    for group in [label("san josé"), Group::Under(12)] {
        assert_eq!(
            rows(&club, Some(group)),
            [(1, "Beto".into(), true), (2, "Caro".into(), true)]
        );
    }
}

#[test]
fn only_the_chosen_labels_are_published() {
    let mut club = school();
    let feed = |club: &Organiser| {
        String::from_utf8(club.organiser_view(|view| make_feed::feed(view.rated, &[], "").bytes()))
            .unwrap()
    };
    assert!(!feed(&club).contains("Rojo"));
    club.act(Command::SetListing(Listing {
        published_labels: vec!["Rojo".into()],
        ..Listing::default()
    }));
    assert!(feed(&club).contains("Rojo") && !feed(&club).contains("San José"));
}

#[test]
fn the_change_is_over_one_period_and_the_idle_and_the_leavers_can_go() {
    let mut club = school();
    assert_eq!(rows(&club, None)[2], (3, "Eva".into(), false));
    club.act(Command::SetListing(Listing {
        change_months: 12,
        ..Listing::default()
    }));
    assert_eq!(rows(&club, None)[2], (3, "Eva".into(), true));
    club.act(Command::SetListing(Listing {
        hides_after_months: 6,
        ..Listing::default()
    }));
    assert_eq!(names(&club), ["Ana", "Beto", "Caro", "Dani"]);

    let ana = club.club().members[0].clone();
    club.act(Command::SavePlayer {
        id: ana.id,
        player: Box::new(Player {
            left: Some(day("2026-12-01")),
            ..ana.player
        }),
    });
    assert_eq!(names(&club).len(), 3);
    assert_eq!(club.list_on(day("2026-11-30")).len(), 4);
}

#[test]
fn a_seasons_awards_are_of_its_own_dates() {
    let awards = |first: &str, last: &str, least_games| {
        let query = GetSeason {
            view: View::of(Source::File),
            pool: None,
            first_day: day(first),
            last_day: day(last),
            least_games,
            group: None,
        };
        school().organiser_view(|view| season::season(view.rated, &query).unwrap())
    };
    // All four played three games, so nobody was the most active.
    let autumn = awards("2026-09-01", "2026-12-25", 3);
    assert_eq!(
        first_winners(&autumn.awards),
        [
            "Most improved: Caro",
            "Best score: Caro",
            "Biggest upset: Caro",
            "Longest streak: Caro"
        ]
    );
    assert_eq!(autumn.games, 6);
    let groups = autumn.by_group.iter().map(|(title, _)| english(title));
    assert_eq!(groups.collect::<Vec<_>>(), ["Rojo", "San José"]);
    assert_eq!(
        english(autumn.awards[2].winners[0].1.as_ref().unwrap()),
        "beat Ana, rated 400 higher, on 2026-10-01"
    );
    assert_eq!(first_winners(&autumn.by_group[0].1)[0], "Best score: Ana");
    // One win at a gap of 400 is worth 32 × 10/11.
    let one_night = awards("2026-10-01", "2026-10-01", 1);
    assert_eq!(
        english(one_night.awards[0].winners[0].1.as_ref().unwrap()),
        "+29 in 1 game"
    );
    // February's game makes Dani the most active of the year.
    let year = awards("2026-01-01", "2026-12-25", 9);
    assert_eq!(first_winners(&year.awards)[0], "Most active: Dani");
}

#[test]
fn the_ranking_is_searched_by_number_too() {
    let mut club = utuado();
    club.change_rules(None, "prefix=OTO-");
    club.beats("2026-09-01", "Ana", "Beto");
    for (search, found) in [
        ("102", vec!["Beto"]),
        ("oto-101", vec!["Ana"]),
        ("10", vec![]),
    ] {
        let query = GetList {
            view: View::of(Source::File),
            pool: None,
            search: search.into(),
            group: None,
            page: 0,
        };
        let rows = club.organiser_view(|view| ranking::ranking(view.rated, &query).rows);
        assert_eq!(
            rows.iter().map(|row| &row.player.name).collect::<Vec<_>>(),
            found
        );
    }
}

#[test]
fn the_habit_follows_the_games_or_else_the_rules() {
    let habit = |club: &Organiser| club.organiser_view(|view| agenda(view, club.today).habit);
    assert_eq!(
        habit(&Organiser::new(Preset::PuertoReal, &[])),
        Habit::Tournaments
    );
    assert_eq!(habit(&school()), Habit::Tournaments);
    let mut club = utuado();
    assert_eq!(habit(&club), Habit::Nights);
    club.beats("2026-09-01", "Ana", "Beto");
    assert_eq!(habit(&club), Habit::Results);
}

#[test]
fn a_prize_passes_down_when_each_gets_only_one() {
    let mut club = school();
    let event = club.club().events[0].id;
    let mut winners = |one_each| {
        let prizes = Prizes {
            per_group: 1,
            places: 1,
            under_ratings: vec![crate::chess::Rating(1500)],
            groups: vec![Group::Under(12)],
            one_each,
        };
        club.act(Ruling::Change(vec![EventSetting::Prizes(prizes)]).in_event(event));
        first_winners(&club.organiser_view(|view| prizes::prizes(view.rated, event).unwrap()))
    };
    assert_eq!(
        winners(false),
        [
            "1st place: Caro",
            "Rated under 1500: Caro",
            "Under 12: Caro"
        ]
    );
    assert_eq!(
        winners(true),
        [
            "1st place: Caro",
            "Rated under 1500: Dani",
            "Under 12: Beto"
        ]
    );
}
