//! Whole clubs, simulated: devices and tabs do all that an organiser can, and a plain model checks
//! every step.
//!
//! `ESCALAFON_RUNS` sets how many seeds are run. `ESCALAFON_SEED` runs one, and prints its steps.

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

use std::panic::catch_unwind;

use promises::{Broken, Tally, Verified, expect, expect_unless};
use world::{TabAt, World};

const RUNS_IN_CI: u64 = 300;
const STEPS: usize = 50;

type Activity = fn(&mut World, TabAt) -> Verified;

/// Each with its weight.
const ACTIVITIES: &[(u32, Activity)] = &[
    (8, World::enter_game),
    (4, World::enter_game_of_another_device),
    (3, World::enter_board_of_another_device),
    (1, World::enter_games_in_two_tabs_at_once),
    (4, World::correct_game),
    (5, World::import_sheet),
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
    (7, World::sync_with_github),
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

#[test]
fn simulated_clubs_keep_every_promise() {
    let only = number_from("ESCALAFON_SEED");
    let seeds = only.map_or(
        0..number_from("ESCALAFON_RUNS").unwrap_or(RUNS_IN_CI),
        |seed| seed..seed + 1,
    );
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    // A failure is printed when it is found, as a long run takes most of an hour.
    let fails = |&seed: &u64| {
        match catch_unwind(|| run(&mut World::new(seed, only.is_some()))) {
            Ok(Ok(())) => return false,
            Ok(Err(Broken(promise, particulars))) => {
                println!("Seed {seed} broke {promise:?}: {particulars}")
            }
            Err(_) => println!("Seed {seed} panicked"),
        }
        true
    };
    let run_share = |thread: usize| {
        let share = seeds.clone().skip(thread).step_by(threads);
        (share.filter(fails).count(), Tally::of_this_thread())
    };
    let mut failures = 0;
    let mut tally = Tally::default();
    std::thread::scope(|scope| {
        let shares: Vec<_> = (0..threads)
            .map(|thread| scope.spawn(move || run_share(thread)))
            .collect();
        for share in shares {
            let (failed, checked) = share.join().unwrap();
            failures += failed;
            tally.add(&checked);
        }
    });
    if only.is_none() {
        println!("{tally}");
    }
    assert_eq!(failures, 0, "runs that broke a promise");
    if seeds.end - seeds.start >= RUNS_IN_CI {
        assert_eq!(
            tally.never_checked(),
            [],
            "promises that were never checked"
        );
    }
}
