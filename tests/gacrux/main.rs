//! `escalafon pair` and `standings` beside gacrux, FIDE's own checker, on random events.
//!
//! `ESCALAFON_RUNS` is the number of events, and `ESCALAFON_SEED` the seed of the first.

mod event;
mod oracle;
#[path = "../support/mod.rs"]
mod support;

use event::{Cell, Event};
use fastrand::Rng;
use oracle::Gacrux;
use serde_json::Value;

const ANY_EVENT: &str = "DE DE DE WIN WON BPG BWG PS PS/C1 PS/C2 REP SB SB/C1 SB/C2 SB/M1 KS ARO ARO/C1 ARO/M1 ARO/M2 TPR PTP APRO APPO RTNG";
const SWISS_ONLY: &str = "BH BH/C1 BH/C2 BH/M1 BH/M2 AOB FB FB/C1 FB/M1";

fn escalafon(arguments: &[&str]) -> Result<String, String> {
    let run = support::escalafon(arguments);
    if run.status == 0 {
        Ok(run.out)
    } else {
        Err(run.errors)
    }
}

/// gacrux orders boards of equal scores by their lower start number, where the rules and
/// bbpPairings go by that of the higher-ranked player.
fn sorted<'a>(lines: impl Iterator<Item = &'a str>) -> std::collections::BTreeSet<&'a str> {
    lines.collect()
}

/// Plays a Swiss by our pairings, each compared with gacrux's. Gives the number of rounds.
fn play_swiss(
    event: &mut Event,
    path: &str,
    gacrux: &mut Gacrux,
    random: &mut Rng,
) -> Result<usize, String> {
    for round in 0..event.rounds {
        event.choose_absences(random);
        let present = event
            .cards
            .iter()
            .filter(|card| card.len() == round)
            .count();
        std::fs::write(path, event.trf()).unwrap();
        let number = (round + 1).to_string();
        let theirs = gacrux.run("pairingchecker", &["-i", path, "-p", "-n", &number, "-dT"]);
        let theirs: Vec<String> = theirs.iter().map(|line| line.replace('\t', " ")).collect();
        let is_whole = theirs.first() == Some(&present.div_ceil(2).to_string());
        match escalafon(&["pair", path]) {
            Ok(ours)
                if present >= 2
                    && sorted(ours.lines()) == sorted(theirs.iter().map(String::as_str)) => {}
            _ if present < 2 => return Ok(stop_before(event, round)),
            Err(why) if why.contains("No pairing") && !is_whole => {
                return Ok(stop_before(event, round));
            }
            ours => return Err(format!("round {number}: {ours:?}, and gacrux {theirs:?}")),
        }
        for line in &theirs[1..] {
            let (white, black) = line.split_once(' ').unwrap();
            match [white, black].map(|number| number.parse().unwrap()) {
                [player, 0] => event.cards[player - 1].push(Cell::bye('U')),
                [white, black] => event.play(white, black, random),
            }
        }
    }
    Ok(event.rounds)
}

fn stop_before(event: &mut Event, round: usize) -> usize {
    for card in &mut event.cards {
        card.truncate(round);
    }
    round
}

/// After round 1 of an odd league, gacrux counts even those with no points as having half. After
/// as many rounds as there are players, it allows for a free round, which an even league lacks.
fn misjudges_koya(league: &Event) -> bool {
    let players = league.cards.len();
    let rounds = league.cards[0].len();
    rounds == if players % 2 == 1 { 1 } else { players }
}

/// Once gacrux has worked out Fore Buchholz, it keeps some of that for the other tie-breaks that go
/// by opponents' scores, and gives them other values than when they are asked for first.
fn put_fore_buchholz_after_its_kin(codes: &mut [&str]) {
    let is_kin = |code: &&str| ["BH", "SB", "AOB"].iter().any(|kin| code.starts_with(kin));
    if let Some(last) = codes.iter().rposition(is_kin) {
        codes[..=last].sort_by_key(|code| code.starts_with("FB"));
    }
}

/// Compares every player's place and values, under a random order of tie-breaks.
fn compare_standings(
    event: &Event,
    path: &str,
    gacrux: &mut Gacrux,
    random: &mut Rng,
) -> Result<(), String> {
    let swiss_only = SWISS_ONLY.split(' ').filter(|_| !event.is_league);
    let mut codes: Vec<&str> = ANY_EVENT.split(' ').chain(swiss_only).collect();
    if event.is_league && misjudges_koya(event) {
        codes.retain(|&code| code != "KS");
    }
    random.shuffle(&mut codes);
    codes.truncate(random.usize(1..=12));
    put_fore_buchholz_after_its_kin(&mut codes);
    let kind = if event.is_league { "-p" } else { "-s" };
    let rounds = event.cards[0].len().to_string();
    let arguments = ["-i", path, kind, "-n", &rounds, "-dT", "-t", "PTS"];
    let theirs = gacrux.run("tiebreakchecker", &[&arguments, &codes[..]].concat());
    let ours = escalafon(&[
        "standings",
        path,
        "--format",
        "json",
        "--tie-breaks",
        &codes.join(","),
    ])?;
    let ours: Value = serde_json::from_str(&ours).unwrap();
    let players = ours["players"].as_array().unwrap();
    assert_eq!(
        (players.len(), theirs.len()),
        (event.cards.len(), players.len() + 1),
        "{theirs:?}"
    );
    for player in players {
        let first = ["start", "rank", "points"].map(|key| &player[key]);
        let values = first
            .into_iter()
            .chain(player["tie_breaks"].as_array().unwrap());
        // gacrux writes 0, or nothing, for a value that does not apply.
        let own: Vec<f64> = values.map(|value| value.as_f64().unwrap_or(0.0)).collect();
        let line = &theirs[own[0] as usize];
        let other: Vec<f64> = line
            .split('\t')
            .map(|cell| cell.parse().unwrap_or(0.0))
            .collect();
        // The two round AOB to different numbers of decimals.
        let differs = |(own, other): (&f64, &f64)| (own - other).abs() > 0.0051;
        if own.len() != other.len() || own.iter().zip(&other).any(differs) {
            return Err(format!("{codes:?}: {own:?}, and gacrux {other:?}"));
        }
    }
    Ok(())
}

/// Gives the number of Swiss rounds that were paired.
fn compare(seed: u64, gacrux: &mut Gacrux) -> Result<usize, String> {
    let path = format!("{}/{seed}.trf", env!("CARGO_TARGET_TMPDIR"));
    let in_file = |why| format!("{path}: {why}");
    let mut random = Rng::with_seed(seed);
    let mut event = Event::new(&mut random);
    let mut rounds = 0;
    if event.is_league {
        event.play_league(&mut random);
    } else {
        rounds = play_swiss(&mut event, &path, gacrux, &mut random).map_err(in_file)?;
    }
    if !event.cards[0].is_empty() {
        // One event in three is also ranked before its end.
        let so_far = random
            .usize(1..=3 * event.cards[0].len())
            .min(event.cards[0].len());
        stop_before(&mut event, so_far);
        std::fs::write(&path, event.trf()).unwrap();
        compare_standings(&event, &path, gacrux, &mut random).map_err(in_file)?;
    }
    std::fs::remove_file(&path).unwrap();
    Ok(rounds)
}

#[test]
#[ignore = "needs gacrux, which `make test` installs"]
fn gacrux_agrees_on_random_events() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let first = setting("ESCALAFON_SEED", 1);
    let events = setting("ESCALAFON_RUNS", 60);
    let workers = std::thread::available_parallelism().unwrap().get();
    let work = |worker: usize| {
        let mut gacrux = Gacrux::start();
        let seeds = (first..first + events).skip(worker).step_by(workers);
        seeds
            .map(|seed| compare(seed, &mut gacrux))
            .collect::<Vec<_>>()
    };
    let results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|n| scope.spawn(move || work(n))).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    });
    let failures: Vec<String> = results.iter().filter_map(|r| r.clone().err()).collect();
    let rounds: usize = results.iter().flatten().sum();
    println!(
        "{events} events from seed {first}, with {rounds} Swiss rounds: {} differ",
        failures.len()
    );
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
