//! `standings`: one event's places, with its tie-breaks.

use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::input::{self, InputArguments};
use super::output::{self, Format};
use super::tournament::read_report;
use super::{Console, exit_code, print};
use crate::club::event::Rounds;
use crate::format::export::sheet::{self, ExportCell, ExportTable};
use crate::format::wording::in_file;
use crate::i18n::{Catalog, Label, Message};
use crate::import::TrfReport;
use crate::tournament::{Crosstable, Measure, Place, TieBreak, Tournament};

/// An event, whatever format it came in.
struct ReadEvent {
    tournament: Tournament,
    /// By seat, the start number and the name.
    players: Vec<(u32, String)>,
    tie_breaks: Vec<TieBreak>,
    is_whole: bool,
}

#[derive(Serialize)]
struct Standings {
    tie_breaks: Vec<String>,
    players: Vec<StandingsLine>,
}

#[derive(Serialize)]
struct StandingsLine {
    rank: u32,
    start: u32,
    name: String,
    points: f64,
    tie_breaks: Vec<Option<f64>>,
}

pub fn run(
    input: InputArguments,
    chosen: Option<Vec<TieBreak>>,
    format: Format,
    console: &Console,
) -> Result<ExitCode, Message> {
    if chosen.as_ref().map_or(0, Vec::len) > TieBreak::MOST {
        return Err(msg!("limit-tie-breaks", most = TieBreak::MOST));
    }
    let files = input.load()?;
    let report = match &files[..] {
        [file] if input.as_of.is_none() => {
            let encoding = input.answers.encoding.as_deref();
            read_report(file, encoding, input::today()?, console)?
        }
        _ => None,
    };
    let event = match report.filter(|report| !report.needs_import) {
        Some(report) => {
            from_report(report, chosen, console).map_err(|why| in_file(&files[0].name, why))?
        }
        None => from_games(input.read_loaded(files, console)?, chosen)?,
    };
    let table = Crosstable::of(&event.tournament);
    let mut places = table.standings(&event.tie_breaks);
    for place in &places {
        if table.is_left_out[place.player] {
            console.warn(msg!("cli-left-out", name = &event.players[place.player].1));
        }
    }
    places.retain(|place| !table.is_left_out[place.player]);
    let standings = Standings {
        tie_breaks: event.tie_breaks.iter().map(ToString::to_string).collect(),
        players: places.iter().map(|place| line(&event, place)).collect(),
    };
    print(|out| match format {
        Format::Json => output::json(out, &standings),
        Format::Csv => sheet::csv(out, &standings.sheet(), false),
        Format::Table => standings.write_table(out, &event.tournament, &console.0),
    })?;
    Ok(exit_code(event.is_whole))
}

fn from_report(
    report: TrfReport,
    chosen: Option<Vec<TieBreak>>,
    console: &Console,
) -> Result<ReadEvent, Message> {
    let system = report.tournament.system;
    if !report.states_system {
        console.warn(msg!("cli-system-guessed", system = system.label()));
    }
    let tie_breaks = match (chosen, report.tie_breaks) {
        (Some(order), _) | (None, Some(Ok(order))) => order,
        (None, Some(Err(code))) => return Err(msg!("cli-tie-break-unknown", code = code)),
        (None, None) => system.tie_breaks(),
    };
    let players = report.players.into_iter();
    Ok(ReadEvent {
        tournament: report.tournament,
        players: players
            .map(|player| (player.number.into(), player.name))
            .collect(),
        tie_breaks,
        is_whole: true,
    })
}

fn from_games(
    read: input::LoadedInput,
    chosen: Option<Vec<TieBreak>>,
) -> Result<ReadEvent, Message> {
    let [event] = &read.club.events[..] else {
        return Err(msg!("cli-one-event", count = read.club.events.len()));
    };
    let lists = read.lists();
    let rated = lists.rated_club(&read.club, read.today);
    let rounds = Rounds::of(&read.club, event, read.as_of);
    let names = rounds.field.iter().map(|&member| rated.named(member).name);
    Ok(ReadEvent {
        tournament: rated.replay.tournament(&read.club, event, &rounds),
        players: (1..).zip(names).collect(),
        tie_breaks: chosen.unwrap_or_else(|| event.event.tie_breaks.clone()),
        is_whole: read.whole,
    })
}

fn line(event: &ReadEvent, place: &Place) -> StandingsLine {
    let (start, name) = event.players[place.player].clone();
    let values = event.tie_breaks.iter().zip(&place.tie_breaks);
    StandingsLine {
        rank: place.place,
        start,
        name,
        points: place.points.value(),
        tie_breaks: values
            .map(|(tie_break, own)| match own.value {
                // FIDE's checker writes 0 where direct encounter separates nobody.
                None if tie_break.measure == Measure::DirectEncounter => Some(0.0),
                value => value.map(|value| value.get()),
            })
            .collect(),
    }
}

impl Standings {
    fn sheet(&self) -> ExportTable {
        let row = |line: &StandingsLine| {
            let name = line.name.as_str().into();
            let mut cells = vec![
                line.rank.into(),
                line.start.into(),
                name,
                line.points.into(),
            ];
            cells.extend(line.tie_breaks.iter().copied().map(ExportCell::from));
            cells
        };
        let header = ["rank", "start", "name", "points"].map(String::from);
        ExportTable {
            header: [&header, &self.tie_breaks[..]].concat(),
            rows: self.players.iter().map(row).collect(),
        }
    }

    fn write_table(
        &self,
        out: &mut dyn Write,
        tournament: &Tournament,
        catalog: &Catalog,
    ) -> io::Result<()> {
        let header = [
            msg!("rank-sign"),
            msg!("start-number"),
            msg!("name"),
            msg!("points"),
        ];
        let header = [catalog.texts(&header), self.tie_breaks.clone()].concat();
        writeln!(out, "{}\n", catalog.text(&tournament.system.label()))?;
        output::columns(out, header, &self.sheet().rows, &[2])
    }
}
