//! Published figures. `tests/figures/README.md` says where each set comes from.

use super::Edition::{January2022, July2014, March2024, October2025};
use super::change::expectations;
use super::edition::{short_for_standard, unratable};
use super::k::Career;
use super::k::KReason::{EarlyFastChess, Established, Junior, Master, Newcomer};
use super::*;
use crate::chess::Pool::{self, Blitz, Classical, Rapid};
use crate::chess::Score::{self, Draw, Loss, Win};
use crate::chess::{ByColor, Day, GameIdx, PlayerIdx, Points, Rating, RatingDifference};
use crate::rating::Unratable::{Gap, TooFast};
use crate::rating::elo;
use crate::rating::fide::Hundredths;
use crate::testing::{FideSheet, score};

fn each_game(edition: Edition, pool: Pool, rating: i32, opponents: &[i32]) -> Vec<Expectation> {
    let opponents: Vec<Rating> = opponents.iter().copied().map(Rating).collect();
    expectations(edition, pool, Rating(rating), &opponents)
}

fn grandmaster(opponents: &[Option<Rating>], halves: u32) -> NormLevel {
    let level = Norm::TITLES[0].level_in(opponents, Points::from_halves(halves), Norm::GAMES);
    level.unwrap()
}

fn tally(average: i64, halves: u32, games: u32) -> Tally {
    Tally {
        games,
        points: Points::from_halves(halves),
        opponents: average * i64::from(games),
    }
}

#[test]
fn calculation_sheets() {
    for sheet in FideSheet::all() {
        let games_on_list = sheet
            .events
            .iter()
            .map(|event| event.games.len() as u32)
            .sum();
        let mut total = 0;
        for event in &sheet.events {
            let k = FideRules::default().k_on_list(sheet.last_k.unwrap_or(event.k), games_on_list);
            assert_eq!(k, event.k);
            let opponents: Vec<i32> = event.games.iter().map(|game| game.0).collect();
            let games = each_game(
                Edition::on(event.start),
                Classical,
                event.rating,
                &opponents,
            );
            let games = games.into_iter().zip(&event.games);
            let surplus = Vec::from_iter(games.map(|(own, game)| own.surplus(score(game.1))));
            let stated = event.games.iter().map(|game| Hundredths(game.2));
            assert_eq!(surplus, Vec::from_iter(stated));
            assert_eq!(
                surplus.into_iter().sum::<Hundredths>() * k,
                Hundredths(event.hundredths)
            );
            let average =
                Tally::of(event.games.iter().map(|game| (Rating(game.0), Draw))).average();
            assert_eq!(event.average.map(Rating).or(average), average);
            total += event.hundredths;
        }
        assert_eq!(total, sheet.hundredths);
        let change = Hundredths(total).rounded().0;
        assert_eq!(sheet.change.unwrap_or(change), change);
        assert_eq!(
            sheet.new_rating,
            sheet.last_rating.map(|last| last + change)
        );
    }
}

#[test]
fn single_games_in_2024_and_2025() {
    for (rating, opponent, score, k, in_2024, in_2025) in [
        (2000, 2000, Win, 10, 500, 500),
        (2003, 2000, Win, 10, 500, 500),
        (2004, 2000, Win, 10, 490, 490),
        (2010, 2000, Win, 10, 490, 490),
        (2011, 2000, Win, 10, 480, 480),
        (2206, 2000, Win, 10, 240, 240),
        (2207, 2000, Win, 10, 230, 230),
        (2391, 2000, Win, 10, 90, 90),
        (2392, 2000, Win, 10, 80, 80),
        (2000, 2003, Loss, 10, -500, -500),
        (2000, 2004, Loss, 10, -490, -490),
        (1656, 2000, Loss, 10, -120, -120),
        (1655, 2000, Loss, 10, -110, -110),
        (2600, 2100, Win, 10, 80, 80),
        (2649, 2149, Win, 10, 80, 80),
        (2650, 2150, Win, 10, 80, 40),
        (2700, 2200, Win, 10, 80, 40),
        (2200, 2700, Loss, 20, -160, -160),
        (2100, 2600, Loss, 20, -160, -160),
        (2700, 1964, Win, 10, 80, 0),
        (2700, 1900, Loss, 10, -920, -1000),
        (1500, 2000, Draw, 20, 840, 840),
        (2092, 2000, Win, 15, 555, 555),
        (2000, 2092, Draw, 30, 390, 390),
    ] {
        let change =
            |edition| each_game(edition, Classical, rating, &[opponent])[0].surplus(score) * k;
        assert_eq!(
            [March2024, October2025].map(change),
            [in_2024, in_2025].map(Hundredths)
        );
    }
}

#[test]
fn the_table_is_not_the_logistic_curve() {
    let curve = |gap: i32| crate::chess::whole(100.0 * elo::expected(gap.into(), 0.0));
    assert_eq!(
        (0..=400)
            .filter(|&gap| table::expected(RatingDifference(gap)).0 != curve(gap))
            .count(),
        134
    );
}

#[test]
fn editions_begin_on_their_day() {
    for (edition, before) in [
        (January2022, July2014),
        (March2024, January2022),
        (October2025, March2024),
    ] {
        assert_eq!(Edition::on(edition.since().plus_days(-1)), before);
        assert_eq!(Edition::on(edition.since()), edition);
    }
}

#[test]
fn who_gets_the_400_limit() {
    let field = [1500, 1400, 1400, 2600, 2700];
    for (edition, pool, rating, opponents, expected) in [
        (
            January2022,
            Classical,
            2000,
            &field[..],
            &[96, 92, 98, 8, 8][..],
        ),
        (October2025, Classical, 2650, &[2150], &[96]),
        (October2025, Rapid, 2650, &[2150], &[92]),
    ] {
        let games = each_game(edition, pool, rating, opponents).into_iter();
        assert_eq!(Vec::from_iter(games.map(|game| game.expected.0)), expected);
    }
}

#[test]
fn k_is_the_first_match() {
    let early = Day::known(2022, 9, 30);
    let later = Day::known(2022, 10, 1);
    let day = Day::known(2026, 12, 31);
    for (peak, games, born, pool, day, expected, reason) in [
        (2400, 5, 2010, Classical, day, 10, Master),
        (2299, 99, 2008, Classical, day, 40, Junior),
        (2299, 99, 2008, Classical, day.plus_days(1), 20, Established),
        (2300, 30, 2008, Classical, day, 20, Established),
        (2300, 29, 1950, Classical, day, 40, Newcomer),
        (2500, 99, 1950, Blitz, early, 20, EarlyFastChess),
        (2500, 99, 1950, Blitz, later, 10, Master),
    ] {
        let career = Career {
            peak: Rating(peak),
            games: Some(games),
            junior_until: Some(junior_until(born)),
        };
        assert_eq!(
            FideRules::default().k(career, pool, day),
            (expected, reason)
        );
    }
    assert_eq!(
        [17, 18, 35, 36].map(|games| FideRules::default().k_on_list(40, games)),
        [40, 38, 20, 19]
    );
}

#[test]
fn first_ratings_by_the_old_and_the_new_rule() {
    let both = |tally: Tally| {
        [FirstRule::Old, FirstRule::New]
            .map(|rule| first_rating(rule, [tally].into_iter()).unwrap().rating.0)
    };
    for (average, halves, games, old, new) in [
        (1600, 2, 6, 1327, 1457),
        (1600, 8, 6, 1640, 1745),
        (2000, 6, 5, 2020, 1993),
        (2000, 4, 5, 1928, 1893),
        (2000, 5, 5, 2000, 1943),
        (2100, 10, 5, 2200, 2200),
        (2400, 6, 5, 2420, 2200),
        (1600, 2, 5, 1360, 1499),
        (1657, 6, 5, 1677, 1748),
        (1800, 8, 7, 1820, 1843),
    ] {
        assert_eq!(both(tally(average, halves, games)), [old, new]);
    }
    let opponents = [1902, 1877, 1884, 2012, 1832].map(Rating).into_iter();
    let games = Tally::of(opponents.zip([Draw, Draw, Win, Loss, Win]));
    assert_eq!(both(games), [1921, 1922]);
}

#[test]
fn a_first_rating_needs_half_a_point_five_games_and_the_floor() {
    let first = |events: &[Tally]| first_rating(FirstRule::New, events.iter().copied());
    assert_eq!(first(&[tally(1600, 0, 9)]), None);
    let rating = |events: &[Tally]| first(events).unwrap().rating.0;
    let lost = tally(2000, 0, 5);
    assert_eq!(rating(&[lost, lost, tally(1600, 2, 6)]), 1457);
    assert_eq!(rating(&[tally(1600, 2, 2), tally(1600, 0, 4)]), 1457);
    assert!(!first(&[tally(1600, 4, 4)]).unwrap().is_published());
    assert!(!first(&[tally(1450, 1, 9)]).unwrap().is_published());
}

#[test]
fn the_rise_of_march_2024() {
    let after = [1000, 1500, 1502, 1820, 1900, 1999, 2000, 2100]
        .map(|rating| rating + rise_2024(Rating(rating)).0);
    assert_eq!(after, [1400, 1700, 1701, 1892, 1940, 1999, 2000, 2100]);
}

#[test]
fn fast_games_that_are_not_rated() {
    let unratable = |pool, day, seconds, ratings| {
        let game = crate::rating::PeriodGame {
            number: GameIdx::new(0),
            players: ByColor::new(0, 1).map(PlayerIdx::new),
            score: Score::Win,
            played: day,
            seconds,
            unequal_clocks: false,
        };
        unratable(&crate::rating::Period::new(pool, day, day), &game, ratings)
    };
    let day = Day::known(2024, 12, 1);
    let pair = |a, b| Some(ByColor::new(a, b).map(Rating));
    for (pool, day, seconds, ratings, expected) in [
        (Blitz, day, Some(180), None, Some(TooFast)),
        (Blitz, day, Some(181), pair(2001, 2601), Some(Gap)),
        (Blitz, day, None, pair(2002, 2601), None),
        (Blitz, day, None, pair(2600, 1500), None),
        (Rapid, day.plus_days(-1), None, pair(2001, 2601), None),
        (Classical, day, None, pair(2001, 2601), None),
    ] {
        assert_eq!(unratable(pool, day, seconds, ratings), expected);
    }
}

#[test]
fn strong_players_need_a_longer_standard_game() {
    let short = |edition| {
        move |(minutes, rating): (u32, i32)| {
            short_for_standard(edition, minutes * 60, Rating(rating))
        }
    };
    let games = [(119, 2400), (119, 2399), (89, 1800), (60, 1799)];
    assert_eq!(games.map(short(March2024)), [true, false, true, false]);
    let games = [(119, 2200), (89, 1600), (120, 2800)];
    assert_eq!(games.map(short(July2014)), [true, true, false]);
}

#[test]
fn performances() {
    let cases: [(&[i32], u32, i32, i32); 16] = [
        (&[1800, 1600, 2150, 1500, 2050], 7, 1820, 1969),
        (&[1750, 1900, 2200, 1450, 2100], 8, 1880, 2120),
        (&[1700, 1950, 1850, 2050, 2150], 7, 1940, 2089),
        (&[1650, 1600, 2100, 2200], 6, 1888, 2081),
        (&[1600, 1500, 1700, 1900, 1750], 5, 1690, 1690),
        (&[1550, 2100, 1750, 1850], 4, 1813, 1813),
        (&[1500, 2150, 1450, 2000, 1700], 3, 1760, 1611),
        (&[1450, 1550, 2100, 1600, 1950], 5, 1730, 1730),
        (&[2200, 1750], 0, 1975, 1175),
        (&[2150, 1800, 1500, 1950, 2000], 2, 1880, 1640),
        (&[2100, 1450, 2000, 1900], 3, 1863, 1776),
        (&[2050], 0, 2050, 1250),
        (&[2000, 2200, 2050, 1850, 1550], 3, 1930, 1781),
        (&[1950, 1850, 1600], 4, 1800, 1925),
        (&[1900, 2000, 1750, 2200, 1450], 4, 1860, 1788),
        (&[1850, 1700, 1900, 2150, 1500], 7, 1820, 1969),
    ];
    for (opponents, halves, average, performance) in cases {
        let mut games = Tally::of(opponents.iter().map(|&opponent| (Rating(opponent), Loss)));
        games.points = Points::from_halves(halves);
        assert_eq!(games.average(), Some(Rating(average)));
        assert_eq!(games.performance(), Some(Rating(performance)));
    }
}

/// The Handbook's table for nine games: 7 points from an average of 2380, 6.5 from 2434, 3.5 from
/// 2680.
#[test]
fn points_needed_for_a_grandmaster_level() {
    let needed = |average| {
        grandmaster(&[Some(Rating(average)); 9], 0)
            .points_needed
            .map(Points::value)
    };
    assert_eq!(
        [2379, 2380, 2433, 2434, 2680, 2800].map(needed),
        [None, Some(7.0), Some(7.0), Some(6.5), Some(3.5), Some(3.5)]
    );
}

#[test]
fn only_the_lowest_opponent_is_raised() {
    let mut opponents = vec![Some(Rating(2500)); 7];
    opponents.extend([None, Some(Rating(2000))]);
    let level = grandmaster(&opponents, 14);
    // (7 x 2500 + 2200 + 2000) / 9, and dp for 78 % is 220.
    assert_eq!(
        (level.average, level.performance, level.met),
        (Rating(2411), Rating(2631), true)
    );
    assert!(!grandmaster(&opponents[..8], 16).met);
}
