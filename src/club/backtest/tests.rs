use super::tuning::{TunedSetting, tune};
use super::*;
use crate::chess::{PlayerIdx, Pool};
use crate::club::Preset;
use crate::testing::*;

fn sheet(rows: impl IntoIterator<Item = String>) -> String {
    rows.into_iter()
        .fold("date,white,black,result\n".into(), |sheet, row| {
            sheet + &row + "\n"
        })
}

#[test]
fn a_game_is_predicted_only_from_earlier_periods() {
    let file = sheet(
        [
            "2026-09-03,Ana,Beto,1-0",
            "2026-09-04,Ana,Beto,1/2-1/2",
            "2026-10-01,Ana,Beto,0-1",
        ]
        .map(String::from),
    );
    let expected = |preset| {
        run(&club(preset, &file), TODAY)
            .into_iter()
            .map(|game| game.unwrap().expected)
            .collect::<Vec<_>>()
    };
    assert_eq!(expected(Preset::Utuado)[..2], [0.5; 2]);
    assert_eq!(expected(Preset::Fide), [0.5; 3]);
    // 1020 against 1000, by FIDE's table; and 1516 against 1484, by the curve.
    assert_eq!(expected(Preset::PuertoReal), [0.5, 0.5, 0.53]);
    assert_near(expected(Preset::Elo)[1], 0.5459, 0.00005);
}

#[test]
fn errors_and_calibration() {
    let games =
        [(0.8, 1.0), (0.18, 0.5), (0.5, 0.0)].map(|(expected, score)| Forecast { expected, score });
    let errors = Errors::of(games.into_iter());
    // (0.22314 + 0.95662 + 0.69315) / 3, and (0.04 + 0.1024 + 0.25) / 3.
    assert_near(errors.log_loss, 0.62430, 0.00001);
    assert_near(errors.brier, 0.1308, 1e-9);
    let [
        Bin {
            games: 2,
            expected,
            scored: 0.75,
        },
    ] = calibration(games.into_iter())[..]
    else {
        panic!("not one bin of two")
    };
    assert_near(expected, 0.81, 1e-9);
}

/// Twenty games a month among ten players. `winner` says whether the lower number wins each.
fn season(months: i32, winner: impl Fn(i32) -> bool) -> Club {
    let game = |at: i32| {
        let one = at % 10;
        let other = (at + 1 + at / 10 % 9) % 10;
        format!(
            "{},P{},P{},{}",
            day("2024-01-01").plus_months(at as u32 / 20),
            one.min(other),
            one.max(other),
            u8::from(winner(at))
        )
    };
    club(Preset::Elo, sheet((0..20 * months).map(game)))
}

fn k(value: f64) -> TunedSetting {
    TunedSetting {
        label: msg!("set-k-usual"),
        value,
    }
}

#[test]
fn a_strict_pecking_order_wants_a_high_k_and_pure_luck_a_low_one() {
    let strict = tune(season(30, |_| true), TODAY).unwrap();
    assert_eq!(
        (
            strict.settings,
            strict.is_clear,
            strict.split,
            strict.after.games
        ),
        (vec![k(80.0)], true, day("2025-09-01"), 200)
    );
    let luck = tune(
        season(30, |at| {
            crate::club::Id::ROOT
                .nth(at as u64)
                .bits()
                .is_multiple_of(2)
        }),
        TODAY,
    )
    .unwrap();
    assert_eq!(luck.settings, [k(8.0)]);
}

#[test]
fn the_search_does_not_see_the_later_games() {
    let upended = tune(season(30, |at| at < 400), TODAY).unwrap();
    assert_eq!(upended.settings, [k(80.0)]);
}

#[test]
fn too_few_games_decide_nothing() {
    let short = season(4, |_| true);
    let guesses: Forecasts = vec![
        Some(Forecast {
            expected: 0.5,
            score: 1.0
        });
        80
    ];
    assert!(!is_clearly_better(&run(&short, TODAY), &guesses) && tune(short, TODAY).is_none());
}

#[test]
fn groups_that_never_met_are_found() {
    let club = club(
        Preset::Elo,
        sheet(
            ["A,B,1-0", "C,D,1-0", "E,D,1-0", "B,C,+/-"].map(|game| format!("2026-09-03,{game}")),
        ),
    );
    assert_eq!(
        islands::of(&club, &Replay::run(&club, TODAY), Pool::All),
        [(PlayerIdx::new(2), 3), (PlayerIdx::new(0), 2)]
    );
}
