//! The ranking as a table, as CSV and as JSON.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use super::event_changes::EventChanges;
use crate::chess::{Day, RatingDifference};
use crate::format::export::sheet::{self, ExportCell};
use crate::format::lists;
use crate::i18n::{Catalog, Label, Message};
use crate::query::ranking::LeftOutRow;
use crate::query::{RatedClub, ranking};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
}

#[derive(Serialize)]
struct Ranking {
    rules: &'static str,
    as_of: Day,
    lists: Vec<lists::ExportedList>,
    not_counted: Vec<LeftOutRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<EventChanges>,
}

pub fn json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

fn shown(cell: &ExportCell) -> String {
    match cell {
        ExportCell::Empty => "-".into(),
        cell => cell.to_string(),
    }
}

pub fn write(
    out: &mut dyn Write,
    rated: RatedClub,
    event: Option<EventChanges>,
    format: Format,
    catalog: &Catalog,
) -> io::Result<()> {
    let lists: Vec<lists::ExportedList> = rated
        .pools()
        .map(|pool| lists::ExportedList::new(rated.club, pool, rated.list(pool)))
        .collect();
    let not_counted =
        ranking::omissions(rated).map(|omission| ranking::left_out_row(rated, omission));
    let preset = rated.rules().method.preset();
    match format {
        Format::Json => {
            let ranking = Ranking {
                rules: preset.code(),
                as_of: rated.replay.as_of,
                lists,
                not_counted: not_counted.collect(),
                event,
            };
            json(out, &ranking)
        }
        Format::Csv => sheet::csv(out, &lists::table(&lists), false),
        Format::Table => {
            let day = rated.replay.as_of;
            let heading = msg!("cli-heading", rules = preset.label(), day = day);
            writeln!(out, "{}", catalog.text(&heading))?;
            // Beside the event's change, the list's own needs a name that tells them apart.
            let change = match event {
                Some(_) => msg!("last-change"),
                None => msg!("change"),
            };
            if let Some(event) = event {
                event.write_table(out, catalog)?;
            }
            lists
                .iter()
                .try_for_each(|list| table(out, list, change.clone(), catalog))?;
            for (row, at) in not_counted.zip(0..) {
                if at == 0 {
                    writeln!(out, "\n{}", catalog.text(&msg!("left-out-title")))?;
                }
                let against = row
                    .black
                    .map_or(String::new(), |black| format!(" - {black}"));
                let reason = catalog.text(&row.reason.label());
                writeln!(out, "{}  {}{against}: {reason}", row.date, row.white)?;
            }
            Ok(())
        }
    }
}

fn table(
    out: &mut dyn Write,
    list: &lists::ExportedList,
    change: Message,
    catalog: &Catalog,
) -> io::Result<()> {
    let header = [
        msg!("rank-sign"),
        msg!("name"),
        msg!("rating"),
        change,
        msg!("games"),
        msg!("points"),
    ];
    let provisional = catalog.text(&msg!("mark-provisional"));
    let cells = |player: &lists::ExportedPlayer| {
        let mark = if player.provisional { &provisional } else { "" };
        vec![
            player.rank.into(),
            player.name.as_str().into(),
            player.rating.into(),
            player.change.map(RatingDifference::signed).into(),
            player.games.into(),
            player.points.into(),
            mark.into(),
        ]
    };
    let rows: Vec<_> = list.players.iter().map(cells).collect();
    writeln!(out, "\n{}", catalog.text(&list.pool.label()))?;
    columns(out, catalog.texts(&header), &rows, &[1, 6])
}

/// Writes rows in aligned columns. Those of `texts` are set flush left, and the rest flush right.
pub fn columns(
    out: &mut dyn Write,
    header: Vec<String>,
    rows: &[Vec<ExportCell>],
    texts: &[usize],
) -> io::Result<()> {
    let mut lines = vec![header];
    lines.extend(rows.iter().map(|row| row.iter().map(shown).collect()));
    let mut widths = Vec::new();
    for row in &lines {
        widths.resize(widths.len().max(row.len()), 0);
        for (cell, width) in row.iter().zip(&mut widths) {
            *width = cell.chars().count().max(*width);
        }
    }
    for row in &lines {
        let cells = row.iter().zip(&widths).enumerate();
        let padded = cells.map(|(at, (cell, &width))| match texts.contains(&at) {
            true => format!("{cell:<width$}  "),
            false => format!("{cell:>width$}  "),
        });
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}
