//! What the rules promise of any history.

use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::chess::{Day, Outcome, Pool, Rating, Score};
use crate::club::{Club, Preset, Replay};
use crate::rating::glicko::update::{self, Evidence};
use crate::rating::glicko2::Glicko2Rules;
use crate::rating::glicko2::update::Played;
use crate::rating::{Cause, Deviation, Estimate, Periods, Volatility};
use crate::testing::*;

const RATINGS: [&str; 8] = ["", "", "1001", "1410", "1990", "2390", "2660", "4000"];

/// Rows of a sheet, over the months around March 2024, with events, forfeits and every pool.
fn rows() -> impl Strategy<Value = Vec<String>> {
    let clock = prop::sample::select(&["3+2", "15+10", "90+30", "90+30", "", "-"][..]);
    let outcome =
        prop::sample::select([&Outcome::ALL[..3], &Outcome::ALL[..3], &Outcome::ALL].concat());
    let row = (
        0..20,
        0..8usize,
        1..8usize,
        outcome,
        clock,
        prop::sample::select(&["", "X", "Y"][..]),
    )
        .prop_map(|(days, white, step, outcome, clock, event)| {
            let black = (white + step) % 8;
            let day = Day::known(2023, 12, 20).plus_days(days * 7);
            format!(
                "{day},P{white},{},P{black},{},{outcome},{clock},{event}\n",
                RATINGS[white], RATINGS[black]
            )
        });
    prop::collection::vec(row, 1..120)
}

fn sheet(preset: Preset, rows: &[String]) -> Club {
    club(
        preset,
        format!(
            "date,white,white elo,black,black elo,result,clock,event\n{}",
            rows.concat()
        ),
    )
}

fn lists(club: &Club) -> Vec<(String, Option<Rating>, u32)> {
    let replay = Replay::run(club, TODAY);
    let rows = Pool::iter().flat_map(|pool| replay.list(club, pool));
    rows.map(|row| {
        (
            club.member(row.player).player.name.clone(),
            row.rating,
            row.games,
        )
    })
    .collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_order_of_a_periods_counted_games_does_not_matter(
        (rows, shuffled) in rows().prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle()))
    ) {
        let has_periods = |preset: &Preset| preset.rules().system().periods() != Periods::EachGame;
        for preset in Preset::iter().filter(has_periods) {
            let [one, other] = [&rows, &shuffled].map(|rows| {
                let mut club = sheet(preset, rows);
                club.rules.first.daily_limit = None;
                lists(&club)
            });
            prop_assert_eq!(one, other, "{:?}", preset);
        }
    }

    #[test]
    fn nor_does_the_day_within_a_glicko_month(rows in rows()) {
        let mirror = |day: &str| 28 - day.parse::<u32>().unwrap() % 28;
        let mirrored = rows.iter().map(|row| format!("{}{:02}{}", &row[..8], mirror(&row[8..10]), &row[10..]));
        let mirrored: Vec<String> = mirrored.collect();
        prop_assert_eq!(lists(&sheet(Preset::Glicko2, &rows)), lists(&sheet(Preset::Glicko2, &mirrored)));
    }

    #[test]
    fn histories_add_up_to_the_list_and_hold_no_nan(rows in rows()) {
        for preset in Preset::iter() {
            let club = sheet(preset, &rows);
            let replay = Replay::run(&club, TODAY);
            prop_assert!(replay.lines().is_sorted_by_key(|line| line.day));
            let listed = |pool| replay.list(&club, pool).into_iter().map(move |row| (pool, row));
            for (pool, row) in Pool::iter().flat_map(listed) {
                let lines: Vec<_> = replay.history(pool, row.player).collect();
                prop_assert!(lines.windows(2).all(|pair| pair[0].after == pair[1].before));
                prop_assert!(lines.windows(2).all(|pair| pair[0].day <= pair[1].day));
                let mut estimates = lines.iter().filter_map(|line| line.estimate());
                prop_assert!(estimates.all(|estimate| estimate.rating.is_finite() && estimate.deviation.0.is_finite()));
                prop_assert_eq!(lines.last().and_then(|line| line.after), row.rating);
                let games: usize = lines.iter().map(|line| replay.working(&club, line).games.len()).sum();
                prop_assert_eq!(games as u32, row.games);
            }
        }
    }

    #[test]
    fn the_games_contributions_make_the_change(rows in rows()) {
        for preset in Preset::iter() {
            let club = sheet(preset, &rows);
            let replay = Replay::run(&club, TODAY);
            let of_games = replay.lines().iter().filter(|line| matches!(line.cause, Cause::Games(_)));
            for line in of_games.filter(|line| line.before.is_some()) {
                let working = replay.working(&club, line);
                let sum: f64 = working.games.iter().filter_map(|game| game.change).sum();
                prop_assert!((working.change - sum).abs() < 1e-6);
                let before = f64::from(line.before.unwrap());
                let after = f64::from(line.after.unwrap());
                let error = match (working.steps, line.estimate()) {
                    (Some(steps), _) =>
                        f64::from(steps.each[0].rating.unwrap()) - (f64::from(steps.start) + sum).max(1000.0),
                    (None, Some(estimate)) => estimate.rating - sum - before,
                    // Plain Elo rounds both ends of a line.
                    (None, None) if preset == Preset::Elo => (after - sum - before) / 2.0,
                    (None, None) => after - sum - before,
                };
                prop_assert!(error.abs() < 0.5001, "{:?}", preset);
            }
        }
    }

    #[test]
    fn a_win_that_is_the_months_only_game_never_lowers(
        own in 0.0..4000.0, opponent in 0.0..4000.0, deviations in [10.0..350.0, 10.0..350.0]
    ) {
        let at_start = Estimate { rating: own, deviation: Deviation(deviations[0]) };
        let opponent = Estimate { rating: opponent, deviation: Deviation(deviations[1]) };
        let evidence = Evidence::of(own, [(opponent, Score::Win)]);
        prop_assert!(update::rate(at_start, evidence).rating >= own);
        let played = Played { at_start, volatility: Volatility(0.06), evidence };
        prop_assert!(Glicko2Rules::default().rate(&[played])[0].estimate.rating >= own);
    }
}

#[test]
fn years_of_violent_upsets_stay_finite() {
    let month = |month: usize| {
        format!(
            "{}-{}-1,A,B,{}\n",
            2020 + month / 12,
            month % 12 + 1,
            month % 2
        )
        .repeat(200)
    };
    for preset in Preset::iter() {
        let club = club(
            preset,
            format!(
                "date,white,black,result\n{}",
                (0..60).map(month).collect::<String>()
            ),
        );
        assert!(
            Replay::run(&club, TODAY).lines().iter().all(|line| line
                .after
                .is_none_or(|rating| rating.0.abs() < 100_000_000)
                && line.estimate().is_none_or(
                    |estimate| estimate.rating.is_finite() && estimate.deviation.0.is_finite()
                )),
            "{preset:?}"
        );
    }
}
