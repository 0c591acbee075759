//! Glicko-1 beside the skillratings crate, on the file given. Prints JSON for `run.mjs`.
//! With `--club-file` it prints instead a club that has entered those games one by one.

use std::any::Any;
use std::hint::black_box;
use std::io::Write;
use std::time::Instant;

use escalafon::bench::{self, History, SeededGame};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};

const RUNS: usize = 7;

/// Takes the jobs in turns. The results are kept, so that every run needs fresh memory, as a real
/// one does.
fn median_ms<const JOBS: usize>(jobs: [&dyn Fn() -> Box<dyn Any>; JOBS]) -> [f64; JOBS] {
    let mut results = Vec::new();
    let mut times = [[0.0; RUNS]; JOBS];
    for run in 0..RUNS {
        for (job, times) in jobs.iter().zip(&mut times) {
            let start = Instant::now();
            results.push(black_box(job()));
            times[run] = start.elapsed().as_secs_f64() * 1000.0;
        }
    }
    times.map(|mut times| *times.select_nth_unstable_by(RUNS / 2, f64::total_cmp).1)
}

/// The crate at its best: only those who played are rated, and their lists of results are reused.
fn peer(games: &[SeededGame], players: usize) -> Vec<f64> {
    let mut all = vec![
        (
            GlickoRating {
                rating: 1000.0,
                deviation: 350.0
            },
            0
        );
        players
    ];
    let mut results = vec![Vec::new(); players];
    let mut active = Vec::new();
    for games in games.chunk_by(|a, b| a[0] == b[0]) {
        for &[month, white, black, halves] in games {
            for player in [white, black]
                .map(|player| player as usize)
                .into_iter()
                .filter(|&player| results[player].is_empty())
            {
                let (rating, last) = &mut all[player];
                rating.deviation = (rating.deviation.powi(2)
                    + 34.6 * 34.6 * f64::from(month - *last))
                .sqrt()
                .min(350.0);
                *last = month;
                active.push(player);
            }
            let outcome =
                |halves: u32| [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][halves as usize];
            results[white as usize].push((all[black as usize].0, outcome(halves)));
            results[black as usize].push((all[white as usize].0, outcome(2 - halves)));
        }
        for player in active.drain(..) {
            all[player].0 =
                glicko_rating_period(&all[player].0, &results[player], &GlickoConfig { c: 0.0 });
            results[player].clear();
        }
    }
    all.into_iter().map(|(rating, _)| rating.rating).collect()
}

fn main() {
    let file = std::env::args().nth(1).expect("a file of games");
    let history =
        History::read(std::fs::read(file).expect("a readable file")).expect("a file of games");
    if std::env::args().any(|flag| flag == "--club-file") {
        let club_file = history.entered_one_by_one();
        return std::io::stdout()
            .write_all(&club_file)
            .expect("an open output");
    }
    let (games, players) = history.games();
    let gap = bench::glicko(&games, players)
        .iter()
        .zip(peer(&games, players))
        .map(|(ours, theirs)| (ours - theirs).abs())
        .fold(0.0, f64::max);
    assert!(
        gap < 1e-6,
        "the two differ by {gap}, so they are not doing the same job"
    );
    let [ours, peer, replay] = median_ms([
        &|| Box::new(bench::glicko(&games, players)),
        &|| Box::new(peer(&games, players)),
        &|| Box::new(history.replay()),
    ]);
    let figures = serde_json::json!({
        "ours": ours,
        "peer": peer,
        "replay": replay,
        "predictions": std::env::args().any(|flag| flag == "--predictions").then(|| history.predictions()),
    });
    println!("{figures}");
}
