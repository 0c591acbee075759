//! Whole clubs, simulated: devices and tabs do all that an organiser can, and a plain model checks
//! every step.
//!
//! `ESCALAFON_RUNS` sets how many seeds are run. `ESCALAFON_SEED` runs one, and prints its steps.

mod checks;
mod devices;
mod events;
mod games;
mod github;
mod lists;
mod model;
mod nights;
mod people;
mod reports;
mod settings;
mod world;

use world::{TabAt, World};

const RUNS_IN_CI: u64 = 300;
const STEPS: usize = 50;

/// A promise that the club broke, and the particulars.
#[derive(Debug)]
struct Broken(&'static str, String);

type Verified<T = ()> = Result<T, Broken>;

fn expect(holds: bool, promise: &'static str, particulars: impl FnOnce() -> String) -> Verified {
    if holds {
        Ok(())
    } else {
        Err(Broken(promise, particulars()))
    }
}

type Activity = fn(&mut World, TabAt) -> Verified;

/// Each with its weight.
const ACTIVITIES: &[(u32, Activity)] = &[
    (8, World::enter_game),
    (4, World::enter_game_of_another_device),
    (1, World::enter_games_in_two_tabs_at_once),
    (4, World::correct_game),
    (2, World::import_sheet),
    (6, World::undo_or_redo),
    (3, World::add_or_edit_player),
    (2, World::join_or_part_records),
    (2, World::erase_person),
    (2, World::set_rating),
    (4, World::change_setting),
    (1, World::change_club),
    (3, World::receive_report),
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
        let (tab, activity) = (
            world.any_tab(),
            activities[world.random.usize(..activities.len())],
        );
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
        let verdict = run(&mut World::new(seed, only.is_some()));
        if let Err(Broken(promise, particulars)) = &verdict {
            println!("Seed {seed} broke \"{promise}\": {particulars}");
        }
        verdict.is_err()
    };
    let run_share = |thread: usize| {
        let share = seeds.clone().skip(thread).step_by(threads);
        share.filter(fails).count()
    };
    let failures: usize = std::thread::scope(|scope| {
        let shares: Vec<_> = (0..threads)
            .map(|thread| scope.spawn(move || run_share(thread)))
            .collect();
        shares.into_iter().map(|share| share.join().unwrap()).sum()
    });
    assert_eq!(failures, 0, "runs that broke a promise");
}
