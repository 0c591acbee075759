//! `pair` and `check`: the Dutch system on a TRF.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Console, exit_code, input, print};
use crate::chess::Day;
use crate::format::review::Problem;
use crate::format::wording::{in_file, in_round};
use crate::i18n::{Label, Message};
use crate::import::{self, File, TrfReport};
use crate::tournament::dutch;
use crate::tournament::{RoundPairing, System};

/// How many unreadable lines are named.
const MOST_PROBLEMS: usize = 20;

/// `None` for a file of another format. A report that is not read whole is refused.
pub fn read_report(
    file: &File,
    encoding: Option<&str>,
    today: Day,
    console: &Console,
) -> Result<Option<TrfReport>, Message> {
    import::check_size(file.bytes.len() as u64).map_err(|why| in_file(&file.name, why))?;
    let (text, decoding) = import::text(file, encoding);
    let report = import::trf_report(&text, today).map_err(|why| in_file(&file.name, why))?;
    let Some(report) = report else {
        return Ok(None);
    };
    if let Some(decoding) = decoding {
        console.warn(decoding.message());
    }
    for (line, cause) in report.problems.iter().take(MOST_PROBLEMS).cloned() {
        let file = file.name.clone();
        console.say(&Problem { file, line, cause }.message());
    }
    let damaged = (!report.problems.is_empty()).then(|| msg!("cli-trf-not-whole"));
    match damaged.or(report.bars_standings.clone()) {
        Some(cause) => Err(in_file(&file.name, cause)),
        None => Ok(Some(report)),
    }
}

/// The file's name, and a Swiss that the Dutch system can pair.
fn read_swiss(path: &Path, console: &Console) -> Result<(String, TrfReport), Message> {
    let file = input::load(path)?;
    let refusal = |cause| Err(in_file(&file.name, cause));
    let Some(mut report) = read_report(&file, None, input::today()?, console)? else {
        return refusal(msg!("cli-not-trf"));
    };
    if report.states_system && report.tournament.system != System::Swiss {
        return refusal(msg!("cli-not-swiss"));
    }
    if let Some(cause) = report.bars_pairing.take() {
        return refusal(cause);
    }
    let tournament = &report.tournament;
    if let Err(limit) = dutch::check_limits(tournament, tournament.last_paired_round()) {
        return refusal(limit.label());
    }
    if tournament.regulations.rounds.is_none() {
        console.warn(in_file(&file.name, msg!("cli-no-rounds")));
    }
    Ok((file.name, report))
}

/// Each board and the bye, as JaVaFo writes them: start numbers, with 0 for nobody.
fn lines(report: &TrfReport, pairing: &RoundPairing, between: &str) -> Vec<String> {
    let numbers = pairing.map(|seat| report.players[seat].number);
    let boards = numbers.boards.iter().map(|board| board.both());
    let pairs = boards.chain(numbers.bye.map(|number| [number, 0]));
    pairs
        .map(|[white, black]| format!("{white}{between}{black}"))
        .collect()
}

pub fn pair(path: &Path, console: &Console) -> Result<ExitCode, Message> {
    let (name, report) = read_swiss(path, console)?;
    let tournament = &report.tournament;
    let regulations = &report.tournament.regulations;
    let round = tournament.last_whole_round() + 1;
    if let Some(count) = regulations.rounds.filter(|&count| round > count) {
        let cause = msg!("cli-all-paired", count = u32::from(count));
        return Err(in_file(&name, cause));
    }
    if round == 1 && regulations.first_color.is_none() {
        console.warn(in_file(&name, msg!("cli-no-first-color")));
    }
    let seats = tournament.unpaired_in(round);
    let refusal = |cause| Err(in_file(&name, in_round(round, cause)));
    if seats.is_empty() {
        return refusal(msg!("cli-nobody-to-pair"));
    }
    if seats.len() % 2 == 1 && tournament.pairing_of(round).bye.is_some() {
        return refusal(msg!("cli-second-bye"));
    }
    let pairing = dutch::pair(tournament, round, &seats, &|_| {});
    let pairing = pairing.map_err(|why| in_file(&name, why.label()))?;
    let lines = lines(&report, &pairing, " ");
    print(|out| {
        writeln!(out, "{}", lines.len())?;
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    })?;
    Ok(ExitCode::SUCCESS)
}

pub fn check(paths: &[PathBuf], console: &Console) -> Result<ExitCode, Message> {
    let mut rounds = 0_u32;
    let mut differing = 0_u32;
    let mut is_whole = true;
    for path in paths {
        let (name, report) = match read_swiss(path, console) {
            Ok(read) => read,
            Err(cause) => {
                console.say(&cause);
                is_whole = false;
                continue;
            }
        };
        for round in 1..=report.tournament.last_whole_round() {
            rounds += 1;
            let Some(cause) = difference(&report, round) else {
                continue;
            };
            differing += 1;
            let line = in_file(&name, in_round(round, cause));
            print(|out| writeln!(out, "{}", console.0.text(&line)))?;
        }
    }
    console.say(&msg!("cli-checked", rounds = rounds, differing = differing));
    Ok(exit_code(is_whole && differing == 0))
}

/// `None` if the round is paired as the rules say.
fn difference(report: &TrfReport, round: u16) -> Option<Message> {
    match dutch::check(&report.tournament, round) {
        Ok(difference) => difference.map(|difference| {
            let stored = lines(report, &difference.stored, "-").join(" ");
            let right = lines(report, &difference.by_the_rules, "-").join(" ");
            msg!("cli-round-differs", stored = stored, right = right)
        }),
        Err(why) => Some(why.label()),
    }
}
