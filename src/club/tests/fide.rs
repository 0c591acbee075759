//! FIDE's rules through the replay. Expected values are worked from the Handbook's tables in the
//! comments.

use super::left_out;
use crate::chess::Pool::{Blitz, Classical, Rapid};
use crate::chess::{PlayerIdx, Pool, Rating};
use crate::club::{Club, LeftOut, Preset, Replay};
use crate::rating::Cause;
use crate::testing::*;

/// Each row is `date,white,white's rating,black,black's rating,result[,event[,clock]]`.
fn fide(rows: &[&str]) -> Club {
    club(
        Preset::Fide,
        format!(
            "date,white,white elo,black,black elo,result,event,clock\n{}\n",
            rows.join("\n")
        ),
    )
}

fn standard(club: &Club, name: &str) -> Option<i32> {
    rating(club, TODAY, Classical, name)
}

fn history(club: &Club, pool: Pool, name: &str) -> Vec<String> {
    let replay = Replay::run(club, TODAY);
    let lines = replay.history(pool, index(club, name));
    lines
        .map(|line| match line.after {
            Some(rating) => format!("{} {}", line.day.month(), rating.0),
            None => format!("{} unrated", line.day.month()),
        })
        .collect()
}

#[test]
fn published_sheets_as_whole_months() {
    for sheet in FideSheet::all()
        .into_iter()
        .filter(|sheet| sheet.last_rating == Some(sheet.events[0].rating))
    {
        let mut rows = Vec::new();
        for event in &sheet.events {
            for (at, game) in event.games.iter().enumerate() {
                let day = if at == 0 {
                    event.start
                } else {
                    event.start.max(sheet.list.plus(-1).first_day())
                };
                rows.push(format!(
                    "{day},Me,{},Rival {},{},{},Open {}",
                    event.rating,
                    rows.len(),
                    game.0,
                    game.1,
                    event.start
                ));
            }
        }
        assert_eq!(
            standard(
                &fide(&rows.iter().map(String::as_str).collect::<Vec<_>>()),
                "Me"
            ),
            sheet.new_rating
        );
    }
}

#[test]
fn an_event_keeps_the_list_of_its_first_day_and_goes_on_the_list_after_its_last() {
    let club = fide(&[
        "2026-01-10,A,2000,C,2000,1-0",
        "2026-01-30,A,,B,2000,1-0,Open",
        "2026-02-02,A,,B,,1-0,Open",
    ]);
    // January's loose game gives 10. Both games of the event are 2000 against 2000, and land in
    // February.
    assert_eq!(
        history(&club, Classical, "A"),
        ["2026-01 2000", "2026-01 2010", "2026-02 2030"]
    );
    assert_eq!(rating(&club, day("2026-01-31"), Classical, "A"), Some(2020));
}

#[test]
fn an_event_over_30_days_goes_by_month() {
    let until = |last: &str| {
        standard(
            &fide(&[
                "2026-01-03,A,2000,B,2000,1-0,Liga",
                &format!("{last},A,,B,,1-0,Liga"),
            ]),
            "A",
        )
    };
    // On day 31 the second game is 2010 against 1990: 20 x 0.47.
    assert_eq!(until("2026-02-01"), Some(2020));
    assert_eq!(until("2026-02-02"), Some(2019));
}

#[test]
fn the_rise_comes_after_februarys_games_as_a_line_of_its_own() {
    // 1808 beats 1878: 20 x 0.60 = 12, then 0.4 x (2000 - 1820) = 72.
    let club = fide(&["2024-02-10,A,1808,B,1878,1-0", "2024-03-09,C,1500,D,1500,="]);
    assert_eq!(
        history(&club, Classical, "A"),
        ["2024-02 1808", "2024-02 1820", "2024-03 1892"]
    );
    let replay = Replay::run(&club, TODAY);
    let Cause::Rule(rule) = replay
        .history(Classical, PlayerIdx::new(0))
        .last()
        .unwrap()
        .cause
    else {
        panic!("the last line is not a rule's")
    };
    assert_eq!(*replay.rule(rule), msg!("line-rise"));
    assert_eq!(rating(&club, day("2024-02-29"), Classical, "A"), Some(1820));
    assert_eq!(standard(&club, "C"), Some(1500));
}

fn against_1600(results: &[(&str, &str)]) -> Club {
    let rows: Vec<String> = results
        .iter()
        .enumerate()
        .map(|(at, (day, result))| format!("{day},New,,Rival {at},1600,{result}"))
        .collect();
    fide(&rows.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn a_first_rating_pools_months_and_changes_no_opponent() {
    let club = against_1600(&[
        ("2025-12-01", "0"),
        ("2026-01-05", "1"),
        ("2026-01-06", "0"),
        ("2026-01-07", "0"),
        ("2026-01-08", "0"),
        ("2026-03-01", "0"),
        ("2026-03-02", "0"),
    ]);
    assert_eq!(
        history(&club, Classical, "New"),
        ["2025-12 unrated", "2026-01 unrated", "2026-03 1457"]
    );
    assert_eq!(standard(&club, "Rival 1"), Some(1600));
}

#[test]
fn results_older_than_26_months_leave_the_pool() {
    let with_last = |day| {
        standard(
            &against_1600(&[
                ("2024-04-01", "1"),
                ("2024-04-02", "1"),
                ("2024-04-03", "1"),
                ("2024-04-04", "1"),
                (day, "0"),
                (day, "0"),
            ]),
            "New",
        )
    };
    assert_eq!(with_last("2026-05-31"), Some(1745));
    assert_eq!(with_last("2026-06-01"), None);
}

#[test]
fn before_2024_the_old_rule_gives_the_first_rating() {
    let club = against_1600(&["1", "1", "1", "1", "0", "0"].map(|result| ("2023-05-01", result)));
    assert_eq!(
        history(&club, Classical, "New"),
        ["2023-05 1640", "2024-03 1784"]
    );
}

#[test]
fn a_new_player_has_k_40() {
    let mut results = ["1", "1", "1", "1", "0", "0"]
        .map(|result| ("2026-05-01", result))
        .to_vec();
    results.push(("2026-06-01", "1"));
    // 1745 against 1600 expects 0.69: 40 x 0.31.
    assert_eq!(standard(&against_1600(&results), "New"), Some(1757));
}

#[test]
fn a_junior_has_k_40_to_the_end_of_the_year_of_their_18th_birthday() {
    let gain = |day: &str| {
        let file = format!(
            r#"{{"players": [{{"name": "A", "rating": 1800, "birth_date": "2007-01-02"}},
            {{"name": "B", "rating": 1800}}],
            "games": [{{"date": "{day}", "white": "A", "black": "B", "result": "1-0"}}]}}"#
        );
        standard(&club(Preset::Fide, file), "A").unwrap() - 1800
    };
    assert_eq!((gain("2025-12-31"), gain("2026-01-01")), (20, 10));
}

#[test]
fn under_the_floor_a_player_is_unrated_and_starts_again() {
    let club = fide(&[
        "2026-01-10,A,1405,B,1405,0-1",
        "2026-02-10,A,,B,,1-0",
        "2026-02-11,C,1399,B,,1-0",
    ]);
    assert_eq!(
        history(&club, Classical, "A"),
        [
            "2026-01 1405",
            "2026-01 1395",
            "2026-01 unrated",
            "2026-02 unrated"
        ]
    );
    assert_eq!(standard(&club, "B"), Some(1415));
    assert_eq!(standard(&club, "C"), None);
    assert_eq!(Replay::run(&club, TODAY).unused().under_floor, 1);
}

#[test]
fn rapid_borrows_a_standard_rating() {
    let club = fide(&[
        "2026-01-10,A,2000,B,2000,1-0,,90+30",
        "2026-02-10,A,,B,,=,,15+10",
    ]);
    // 2010 against 1990 expects 0.53: 20 x -0.03.
    assert_eq!(history(&club, Rapid, "A"), ["2026-02 2010", "2026-02 2009"]);
    assert_eq!(standard(&club, "A"), Some(2010));
}

#[test]
fn what_fide_does_not_rate() {
    let club = fide(&[
        "2026-01-10,A,2700,B,2100,1-0,,3+2",
        "2026-01-11,A,,C,2500,1-0,,3",
        "2026-01-12,A,,C,,+/-,,3+2",
        "2026-01-13,A,,C,,*,,3+2",
    ]);
    assert_eq!(
        left_out(&club, TODAY),
        [
            (0, LeftOut::RatingGap),
            (1, LeftOut::TooFast),
            (2, LeftOut::Forfeit),
            (3, LeftOut::Unfinished)
        ]
    );
    assert_eq!(rating(&club, TODAY, Blitz, "A"), Some(2700));
}

#[test]
fn a_short_or_early_game_is_rated_with_a_remark() {
    let club = fide(&["2013-01-10,A,2400,B,2400,1-0,,90"]);
    assert_eq!(
        Replay::run(&club, TODAY).notices(),
        [
            msg!("notice-before-2014", count = 1u32),
            msg!("notice-short-standard", count = 1u32)
        ]
    );
    assert_eq!(standard(&club, "A"), Some(2405));
}

#[test]
fn a_year_without_games_marks_a_player_and_costs_nothing() {
    let club = fide(&["2025-03-10,A,2000,B,2000,1-0"]);
    let top = |as_of| {
        Replay::run(&club, day(as_of))
            .list(&club, Classical)
            .remove(0)
    };
    assert_eq!(
        [top("2026-03-09"), top("2026-03-10")].map(|row| (row.rating, row.inactive)),
        [(Some(Rating(2010)), false), (Some(Rating(2010)), true)]
    );
}
