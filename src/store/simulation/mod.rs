//! Whole clubs, simulated: devices and tabs do all that an organiser can, and a plain model checks
//! every step.
//!
//! `ESCALAFON_RUNS` sets how many seeds are run, and `ESCALAFON_SEED` the first. Alone, that runs
//! one seed and prints its steps.

mod adjustments;
mod answers;
mod checks;
mod devices;
mod events;
mod games;
mod github;
mod lists;
mod model;
mod nights;
mod people;
mod planted;
mod promises;
mod reports;
mod settings;
mod sheets;
mod shown;
mod undo;
mod world;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::catch_unwind;
use std::sync::Mutex;

use promises::{Broken, Tally, Verified, expect, expect_unless};
use world::{TabAt, World};

/// Small clubs spend much of their time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const RUNS_IN_CI: u64 = 300;
const STEPS: usize = 50;

type Activity = fn(&mut World, TabAt) -> Verified;

/// Each with its weight.
const ACTIVITIES: &[(u32, Activity)] = &[
    (8, World::enter_game),
    (4, World::enter_game_of_another_device),
    (3, World::enter_board_of_another_device),
    (1, World::enter_reals_in_two_tabs_at_once),
    (4, World::correct_game),
    (5, World::import_sheet),
    (1, World::import_and_correct_sheet),
    (6, World::undo_or_redo),
    (3, World::add_or_edit_player),
    (2, World::join_or_part_records),
    (2, World::erase_person),
    (1, World::set_or_withdraw_rating),
    (3, World::adjust_rating),
    (4, World::change_setting),
    (1, World::change_club),
    (5, World::receive_report),
    (8, World::advance_report),
    (3, World::receive_dispute),
    (1, World::start_event),
    (6, World::run_event),
    (8, World::run_night),
    (2, World::play_past_midnight),
    (2, World::excuse_ahead_of_time),
    (1, World::pair_ahead_of_time),
    (2, World::enter_postponed_result),
    (1, World::pair_again_and_undo_removal),
    (3, World::add_wall_list),
    (9, World::take_file),
    (6, World::sync_with_github),
    (1, World::open_links_as_two_volunteers),
    (1, World::undo_merge),
    (6, World::answer_question),
    (2, World::change_storage),
    (1, World::restart_tab),
    (5, World::wait),
];

fn run(world: &mut World) -> Verified {
    // Each run leaves out some activities, so that the others meet often enough.
    let mut activities: Vec<Activity> = Vec::new();
    for &(weight, activity) in ACTIVITIES {
        let weight = if world.one_in(3) { 0 } else { weight };
        activities.extend(std::iter::repeat_n(activity, weight as usize));
    }
    activities.push(World::take_file);
    for _ in 0..STEPS {
        let tab = world.any_tab();
        let activity = activities[world.random.usize(..activities.len())];
        if world.model.has_room() {
            activity(world, tab)?;
            world.check(tab)?;
        }
    }
    world.settle()
}

fn number_from(variable: &str) -> Option<u64> {
    std::env::var(variable)
        .ok()
        .map(|text| text.parse().expect("a number"))
}

/// What went wrong, if anything. It is printed at once, since a long run takes many minutes.
fn failure_of(seed: u64, prints_steps: bool) -> Option<String> {
    let (failure, particulars) = match catch_unwind(|| run(&mut World::new(seed, prints_steps))) {
        Ok(Ok(())) => return None,
        Ok(Err(Broken(promise, particulars))) => (format!("broke {promise:?}"), particulars),
        Err(_) => ("panicked".into(), String::new()),
    };
    println!("Seed {seed} {failure} {particulars}");
    Some(failure)
}

#[test]
fn simulated_clubs_keep_every_promise() {
    let only = number_from("ESCALAFON_SEED");
    let runs = number_from("ESCALAFON_RUNS").unwrap_or(only.map_or(RUNS_IN_CI, |_| 1));
    let first = only.unwrap_or(0);
    let seeds = Mutex::new(first..first + runs);
    let next_seed = || seeds.lock().unwrap().next();
    let failures = Mutex::new(BTreeMap::<String, BTreeSet<u64>>::new());
    let tally = Mutex::new(Tally::default());
    let run_share = || {
        while let Some(seed) = next_seed() {
            if let Some(failure) = failure_of(seed, runs == 1) {
                let mut failures = failures.lock().unwrap();
                failures.entry(failure).or_default().insert(seed);
            }
        }
        tally.lock().unwrap().add(&Tally::of_this_thread());
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(run_share);
        }
    });
    let tally = tally.into_inner().unwrap();
    if runs > 1 {
        println!("{runs} clubs from seed {first}\n{tally}");
    }
    let failures = failures.into_inner().unwrap();
    for (failure, seeds) in &failures {
        println!("{} {failure}: {seeds:?}", seeds.len());
    }
    assert!(failures.is_empty(), "some runs failed");
    if runs >= RUNS_IN_CI {
        assert_eq!(tally.never_checked(), [], "these were never checked");
    }
}
