//! Utuado's rules and Glicko-2 through the replay.

use proptest::prelude::*;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use super::left_out;
use crate::chess::Pool::{Blitz, Classical, Rapid};
use crate::chess::Rating;
use crate::club::{Club, LeftOut, Preset, Replay};
use crate::testing::*;

const EXAMPLE: &str = include_str!("../../../tests/files/utuado.csv");

#[test]
fn the_worked_example() {
    let club = club(Preset::Utuado, EXAMPLE);
    let replay = Replay::run(&club, TODAY);
    for (pool, name, rating, deviation) in [
        (Rapid, "Beto", 1052.42, 232.79),
        (Rapid, "Ana", 985.28, 209.31),
        (Rapid, "Caro", 949.32, 224.92),
        (Blitz, "Ana", 1162.21, 290.23),
        (Blitz, "Beto", 837.79, 290.23),
    ] {
        let last = replay
            .history(pool, index(&club, name))
            .last()
            .unwrap()
            .estimate()
            .unwrap();
        assert_near(last.rating, rating, 0.005);
        assert_near(last.deviation.0, deviation, 0.005);
    }
    assert_eq!(left_out(&club, TODAY), [(3, LeftOut::DailyLimit)]);
    assert!(replay.list(&club, Classical).is_empty());
}

#[test]
fn idle_months_widen_the_range_and_leave_the_number() {
    let club = club(Preset::Utuado, EXAMPLE);
    let beto = |as_of| {
        Replay::run(&club, day(as_of))
            .estimate(Rapid, index(&club, "Beto"))
            .unwrap()
    };
    assert_near(
        beto("2026-12-25").deviation.0,
        (232.79f64.powi(2) + 2.0 * 34.6 * 34.6).sqrt(),
        0.01,
    );
    assert_eq!(
        (beto("2040-01-01").deviation.0, beto("2040-01-01").rating),
        (350.0, beto("2026-10-31").rating)
    );
}

#[test]
fn only_games_that_would_count_use_up_the_daily_limit() {
    let rows = ["1-0,-", "+/-,5", "1-0,5", "1-0,20", "1-0,90", "1-0,5"]
        .map(|rest| format!("2026-09-03,Ana,Beto,{rest}\n"))
        .concat();
    let club = club(
        Preset::Utuado,
        format!(
            "date,white,black,result,clock\n{rows}2026-09-04,Ana,Beto,1-0,5\n2026-09-03,Ana,Caro,1-0,5\n"
        ),
    );
    assert_eq!(
        left_out(&club, TODAY),
        [
            (0, LeftOut::NoClock),
            (1, LeftOut::Forfeit),
            (5, LeftOut::DailyLimit)
        ]
    );
}

#[test]
fn everyone_starts_at_1000_and_is_provisional_until_ten_games() {
    let rows: String = (1..=10)
        .map(|day| format!("2026-09-{day:02},Ana,2200,Beto,=,10+5\n"))
        .collect();
    let club = club(
        Preset::Utuado,
        format!("date,white,white elo,black,result,clock\n{rows}"),
    );
    let top = |as_of| Replay::run(&club, day(as_of)).list(&club, Rapid).remove(0);
    assert_eq!(
        [top("2026-09-09"), top("2026-09-10")].map(|row| (row.rating, row.provisional)),
        [(Some(Rating(1000)), true), (Some(Rating(1000)), false)]
    );
}

const PLAYERS: usize = 12;

/// For each month, its games as white, black and white's half points.
type MonthsOfGames = Vec<Vec<(usize, usize, usize)>>;

fn histories() -> impl Strategy<Value = MonthsOfGames> {
    let game = (0..PLAYERS, 1..PLAYERS, 0..3usize)
        .prop_map(|(white, step, halves)| (white, (white + step) % PLAYERS, halves));
    prop::collection::vec(prop::collection::vec(game, 1..12), 2..25)
}

fn replayed(preset: Preset, history: &MonthsOfGames) -> (Club, Replay) {
    let mut file = String::from("date,white,black,result\n");
    for (month, games) in history.iter().enumerate() {
        for (at, (white, black, halves)) in games.iter().enumerate() {
            file += &format!(
                "{}-{}-{},P{white},P{black},{}\n",
                2024 + month / 12,
                month % 12 + 1,
                at + 1,
                *halves as f64 / 2.0
            );
        }
    }
    let club = club(preset, file);
    let replay = Replay::run(&club, TODAY);
    (club, replay)
}

fn results<R: Copy>(
    player: usize,
    games: &[(usize, usize, usize)],
    ratings: &[R],
) -> Vec<(R, Outcomes)> {
    let outcomes = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN];
    let sides = games
        .iter()
        .flat_map(|&(white, black, halves)| [(white, black, halves), (black, white, 2 - halves)]);
    sides
        .filter(|side| side.0 == player)
        .map(|(_, opponent, halves)| (ratings[opponent], outcomes[halves]))
        .collect()
}

fn assert_agrees(club: &Club, replay: &Replay, theirs: &[Option<(f64, f64)>], tolerance: f64) {
    for (player, (rating, deviation)) in theirs
        .iter()
        .enumerate()
        .filter_map(|(player, last)| Some((player, (*last)?)))
    {
        let ours = replay
            .history(Classical, index(club, &format!("P{player}")))
            .last()
            .unwrap()
            .estimate()
            .unwrap();
        assert_near(ours.rating, rating, tolerance);
        assert_near(ours.deviation.0, deviation, tolerance);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    /// The crate is given c = 0, and the RD is widened here, a month at a time.
    #[test]
    fn glicko_agrees_with_skillratings(history in histories()) {
        let mut ratings = [GlickoRating { rating: 1000.0, deviation: 350.0 }; PLAYERS];
        let mut last = [None; PLAYERS];
        for games in &history {
            let initial_rating = ratings.map(|r| GlickoRating { deviation: r.deviation.hypot(34.6).min(350.0), ..r });
            ratings = initial_rating;
            for player in (0..PLAYERS).filter(|&player| !results(player, games, &initial_rating).is_empty()) {
                let own = results(player, games, &initial_rating);
                ratings[player] = glicko_rating_period(&initial_rating[player], &own, &GlickoConfig { c: 0.0 });
                last[player] = Some((ratings[player].rating, ratings[player].deviation));
            }
        }
        let (club, replay) = replayed(Preset::Utuado, &history);
        assert_agrees(&club, &replay, &last, 1e-8);
    }

    #[test]
    fn glicko2_agrees_with_skillratings(history in histories()) {
        let mut ratings = [Glicko2Rating::new(); PLAYERS];
        let mut last = [None; PLAYERS];
        for games in &history {
            let initial_rating = ratings;
            for player in 0..PLAYERS {
                let results = results(player, games, &initial_rating);
                if results.is_empty() {
                    ratings[player] = decay_deviation(&initial_rating[player]);
                } else {
                    ratings[player] = glicko2_rating_period(&initial_rating[player], &results, &Glicko2Config::new());
                    last[player] = Some((ratings[player].rating, ratings[player].deviation));
                }
            }
        }
        let (club, replay) = replayed(Preset::Glicko2, &history);
        assert_agrees(&club, &replay, &last, 1e-3);
    }
}
