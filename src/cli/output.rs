//! The ranking as a table, as CSV and as JSON.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use super::event_changes::EventChanges;
use crate::chess::{Day, RatingDifference};
use crate::format::export::sheet;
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
        Format::Json => json(
            out,
            &Ranking {
                rules: preset.code(),
                as_of: rated.replay.as_of,
                lists,
                not_counted: not_counted.collect(),
                event,
            },
        ),
        Format::Csv => sheet::csv(out, &lists::table(&lists), false),
        Format::Table => {
            writeln!(
                out,
                "{}",
                catalog.text(&msg!(
                    "cli-heading",
                    rules = preset.label(),
                    day = rated.replay.as_of
                ))
            )?;
            // Beside the event's change, the list's own needs a name that tells them apart.
            let change = if event.is_some() {
                msg!("last-change")
            } else {
                msg!("change")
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
                    .map(|black| format!(" - {black}"))
                    .unwrap_or_default();
                writeln!(
                    out,
                    "{}  {}{against}: {}",
                    row.date,
                    row.white,
                    catalog.text(&row.reason.label())
                )?;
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
    let or_dash = |number: Option<String>| number.unwrap_or("-".into());
    let header = [
        msg!("rank-sign"),
        msg!("name"),
        msg!("rating"),
        change,
        msg!("games"),
        msg!("points"),
    ]
    .map(|label| catalog.text(&label));
    let provisional = catalog.text(&msg!("mark-provisional"));
    let cells = |player: &lists::ExportedPlayer| {
        let rank = player.rank.map(|rank| rank.to_string());
        let rating = player.rating.map(|rating| rating.to_string());
        let change = player.change.map(RatingDifference::signed);
        vec![
            or_dash(rank),
            player.name.clone(),
            or_dash(rating),
            or_dash(change),
            player.games.to_string(),
            player.points.to_string(),
            if player.provisional {
                provisional.clone()
            } else {
                String::new()
            },
        ]
    };
    let mut rows = vec![Vec::from(header)];
    rows.extend(list.players.iter().map(cells));
    writeln!(out, "\n{}", catalog.text(&list.pool.label()))?;
    columns(out, &rows, &[1, 6])
}

/// Writes rows in aligned columns. Those of `texts` are set flush left, and the rest flush right.
pub fn columns(out: &mut dyn Write, rows: &[Vec<String>], texts: &[usize]) -> io::Result<()> {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (cell, width) in row.iter().zip(&mut widths) {
            *width = cell.chars().count().max(*width);
        }
    }
    for row in rows {
        let cells = row.iter().zip(&widths).enumerate();
        let padded = cells.map(|(at, (cell, &width))| match texts.contains(&at) {
            true => format!("{cell:<width$}  "),
            false => format!("{cell:>width$}  "),
        });
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}
