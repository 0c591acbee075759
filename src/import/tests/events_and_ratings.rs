//! How a file's events, ratings and people are taken.

use super::pgn;
use crate::chess::{Pool, Rating};
use crate::club::Preset;
use crate::format::review::Answers;
use crate::testing::*;

fn game(event: &str, date: &str, result: &str) -> String {
    let tags = [("Event", event), ("Date", date)];
    pgn(&tags, "Ana", "Beto", result, result)
}

fn events(file: &str) -> Vec<Option<u32>> {
    draft(file)
        .games
        .iter()
        .map(|game| game.event.map(|event| event.index() as u32))
        .collect()
}

#[test]
fn a_pgn_whose_finished_games_share_an_event_is_one_event() {
    let file = [
        game("Match", "2026.01.01", "1-0"),
        game("?", "2026.09.01", "1-0"),
        game("Other", "2026.09.02", "*"),
    ];
    assert_eq!(events(&file.concat()), [Some(0); 3]);
}

#[test]
fn equal_names_form_an_event_until_a_gap_of_over_90_days() {
    let file = [
        ("Liga", "01.01"),
        ("LIGA", "04.01"),
        ("Liga", "07.01"),
        ("Liga", "07.02"),
        ("Solo", "07.03"),
    ]
    .map(|(event, day)| game(event, &format!("2026.{day}"), "1-0"));
    assert_eq!(
        events(&file.concat()),
        [Some(0), Some(0), Some(1), Some(1), None]
    );
}

#[test]
fn a_round_without_a_date_takes_the_events_last_day() {
    let days = ["????.??.??", "2026.05.09", "2026.05.02"];
    let draft = draft(days.map(|day| game("M", day, "1-0")).concat());
    assert_eq!(
        (draft.games[0].played, draft.warnings.len()),
        (day("2026-05-09"), 1)
    );
}

#[test]
fn the_earliest_rating_opens_its_own_pool_and_later_ones_are_ignored() {
    let draft = draft(
        "date,white,white elo,black,result,clock\n2026-03-01,Ana,1900,Beto,1-0,5\n\
        2026-02-01,Ana,1800,Beto,1-0,5\n2026-01-01,Ana,-,Beto,1-0,5\n",
    );
    let [initial_rating] = draft.initial_ratings[..] else {
        panic!()
    };
    assert_eq!(
        (
            initial_rating.rating.get(),
            initial_rating.day,
            initial_rating.pool
        ),
        (Rating(1800), day("2026-01-01"), Some(Pool::Blitz))
    );
    assert!(english(&draft.warnings[0]).contains("more than one rating"));
}

#[test]
fn a_rosters_rating_opens_every_pool() {
    let club = club(Preset::Fide, "Nombre;Elo\nAna;1.850\n");
    assert_eq!(
        Pool::BY_CLOCK.map(|pool| rating(&club, TODAY, pool, "Ana")),
        [Some(1850); 3]
    );
}

#[test]
fn the_rules_follow_from_the_ratings() {
    let preset = |day: &str, rating: &str| {
        draft(format!(
            "date,white,white elo,black,result\n{day},Ana,{rating},Beto,1-0\n"
        ))
        .likely_preset()
        .0
    };
    let cases = [
        preset("2026-01-01", ""),
        preset("2026-01-01", "1400"),
        preset("2026-01-01", "1399"),
        preset("2023-01-01", "1399"),
    ];
    assert_eq!(
        cases,
        [Preset::Utuado, Preset::Fide, Preset::Elo, Preset::Fide]
    );
}

#[test]
fn a_fide_id_joins_spellings_and_parts_namesakes() {
    let draft = draft(
        "date,white,WhiteFideId,black,result\n2026-01-01,\"Díaz, Eva\",7,X,1-0\n2026-01-02,E. Diaz,7,X,1-0\n\
        2026-01-03,\"Díaz, Eva\",8,X,1-0\n2026-01-04,Eva Diaz,0,X,1-0\n",
    );
    assert_eq!(
        draft
            .games
            .iter()
            .map(|game| game.players.white.index())
            .collect::<Vec<_>>(),
        [0, 0, 2, 3]
    );
    let [asked] = &draft.name_questions[..] else {
        panic!("not one question")
    };
    let candidates: Vec<_> = asked.candidates.iter().map(|(id, _)| *id).collect();
    assert_eq!(asked.person, draft.people[3].id);
    assert_eq!(candidates, [draft.people[0].id, draft.people[2].id]);
}

#[test]
fn two_equal_rows_are_two_games_and_the_same_file_twice_is_one() {
    let file = b"date,white,black,result\n2026-01-01,Ana,Beto,1-0\n2026-01-01,Ana,Beto,1-0\n";
    let twice = open_with(&[file, file], &Answers::default()).unwrap();
    assert_eq!((twice.games.len(), &twice.games), (2, &draft(file).games));
}

#[test]
fn a_tournament_whose_ratings_mostly_reach_the_floor_is_fides() {
    let preset = |ratings: [&str; 4]| {
        let game = |white, black, [one, other]: [&str; 2]| {
            let tags = [
                ("Event", "Open"),
                ("Date", "2026.01.01"),
                ("WhiteElo", one),
                ("BlackElo", other),
            ];
            pgn(&tags, white, black, "1-0", "1-0")
        };
        let file = game("Ana", "Beto", [ratings[0], ratings[1]])
            + &game("Caro", "Dani", [ratings[2], ratings[3]]);
        draft(file).likely_preset().0
    };
    assert_eq!(preset(["1900", "1800", "1400", "1399"]), Preset::Fide);
    assert_eq!(preset(["1900", "1800", "1399", "1200"]), Preset::Elo);
}
