//! A replay that is resumed, or keeps no histories, gives the same bits as a whole one.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use strum::IntoEnumIterator;

use crate::chess::{Day, Outcome, Pool};
use crate::club::fact::{IndexedGame, SeasonStart};
use crate::club::{Club, Id, Preset, Replay};
use crate::testing::*;

/// FIDE's reform falls in the third month.
const FIRST_DAY: Day = Day::known(2024, 1, 10);
const DAYS: i32 = 400;
const RATINGS: [&str; 8] = ["", "", "1001", "1410", "1990", "2390", "2660", "4000"];

/// A third of the games are in events of up to 20 days, some of which run into the next month.
fn sheet() -> impl Strategy<Value = String> {
    let clock = prop::sample::select(&["3+0", "15+10", "90+30", "90+30", ""][..]);
    let outcome =
        prop::sample::select([&Outcome::ALL[..3], &Outcome::ALL[..3], &Outcome::ALL].concat());
    let row = (0..DAYS, 0..8usize, 1..8usize, outcome, clock).prop_map(
        |(days, white, step, outcome, clock)| {
            let black = (white + step) % 8;
            let day = FIRST_DAY.plus_days(days);
            let event = if days % 60 < 20 {
                format!("Open {}", days / 60)
            } else {
                String::new()
            };
            format!(
                "{day},P{white},{},P{black},{},{outcome},{clock},{event}\n",
                RATINGS[white], RATINGS[black]
            )
        },
    );
    prop::collection::vec(row, 40..120).prop_map(|rows| {
        format!(
            "date,white,white elo,black,black elo,result,clock,event\n{}",
            rows.concat()
        )
    })
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Remove,
    Correct(Outcome),
    Move(i32),
    AddLike(i32),
    ReopenEvent,
    AskAbout(i32),
}

fn change() -> impl Strategy<Value = (prop::sample::Index, Change)> {
    let change = prop_oneof![
        Just(Change::Remove),
        prop::sample::select(&Outcome::ALL[..]).prop_map(Change::Correct),
        (-70..70).prop_map(Change::Move),
        (-70..70).prop_map(Change::AddLike),
        Just(Change::ReopenEvent),
        (0..2 * DAYS).prop_map(Change::AskAbout),
    ];
    (any::<prop::sample::Index>(), change)
}

/// Gives the first day that it changed, if it changed games.
fn apply(
    club: &mut Club,
    as_of: &mut Day,
    new_id: Id,
    (game, change): (prop::sample::Index, Change),
) -> Option<Day> {
    let old = *game.get(&club.games);
    let moved = |days| IndexedGame {
        played: old.played.plus_days(days),
        ..old.game
    };
    let altered = match change {
        Change::Remove => (old.id, None),
        Change::Correct(outcome) => (
            old.id,
            Some(IndexedGame {
                outcome,
                ..old.game
            }),
        ),
        Change::Move(days) => (old.id, Some(moved(days))),
        Change::AddLike(days) => (new_id, Some(moved(days))),
        Change::ReopenEvent => {
            club.events[old.event?.index()].event.open ^= true;
            return None;
        }
        Change::AskAbout(days) => {
            *as_of = FIRST_DAY.plus_days(days);
            return None;
        }
    };
    Some(club.alter_games([altered].into_iter()))
}

#[test]
fn after_any_changes_under_every_preset() {
    let [all, from_a_checkpoint] = [Cell::new(0), Cell::new(0)];
    let season = prop::option::weighted(0.3, 0..DAYS);
    let cases = (sheet(), season, prop::collection::vec(change(), 8));
    let outcome = TestRunner::new(seeded(40)).run(&cases, |(sheet, season, changes)| {
        for preset in Preset::iter() {
            let mut club = club(preset, &sheet);
            club.seasons.extend(season.map(|days| SeasonStart {
                first_day: FIRST_DAY.plus_days(days),
                ratings_begin_again: true,
            }));
            let mut as_of = TODAY;
            let mut replay = Replay::run(&club, as_of);
            for (number, &change) in changes.iter().enumerate() {
                let before = club.clone();
                let altered = apply(
                    &mut club,
                    &mut as_of,
                    Id::ROOT.derive(number.to_string()),
                    change,
                );
                // A change of games has two ways to tell its day, and they take turns.
                let changed = altered
                    .filter(|_| number % 2 == 0)
                    .unwrap_or(club.same_until(&before));
                let saves_work = replay.resumes_on(&club, as_of, changed) > Day::FIRST;
                all.set(all.get() + 1);
                from_a_checkpoint.set(from_a_checkpoint.get() + u32::from(saves_work));
                replay.resume(&club, as_of, changed);
                let sorted_anew = club.clone().with_games(club.games.clone());
                let whole = Replay::run(&sorted_anew, as_of);
                prop_assert!(
                    replay.in_full(&club) == whole.in_full(&sorted_anew),
                    "{preset:?}, change {number}"
                );
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(
        from_a_checkpoint.get() > all.get() / 3,
        "only {from_a_checkpoint:?} of {all:?} were resumed"
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn lists_need_no_histories(sheet in sheet(), change_months in 1..5u8, days in 0..2 * DAYS) {
        for preset in Preset::iter() {
            let mut club = club(preset, &sheet);
            club.listing.change_months = change_months;
            let [whole, without] = [Replay::run, Replay::for_lists].map(|replay| {
                let replay = replay(&club, FIRST_DAY.plus_days(days));
                let lists: Vec<_> = Pool::iter().map(|pool| replay.list(&club, pool)).collect();
                format!("{:?}", (lists, replay.notices(), replay.verdicts))
            });
            prop_assert_eq!(whole, without, "{:?}", preset);
        }
    }
}
