//! What a tournament did to each of its players' ratings.

use std::io::{self, Write};

use serde::Serialize;

use super::output;
use crate::chess::{Pool, Rating};
use crate::club::Id;
use crate::i18n::{Catalog, Message};
use crate::query::requests::GetStandings;
use crate::query::{RatedClub, Source, View, event};

#[derive(Serialize)]
pub struct EventChanges {
    name: String,
    players: Vec<PlayerChange>,
}

#[derive(Serialize)]
struct PlayerChange {
    place: Option<u32>,
    name: String,
    points: f64,
    pool: Pool,
    start: Option<Rating>,
    /// To two decimals.
    change: Option<f64>,
}

pub fn of(rated: RatedClub, event: Id) -> Result<EventChanges, Message> {
    let query = GetStandings::first_page(View::of(Source::File), event, false);
    let mut players = Vec::new();
    for finish in event::finishes(rated, &query, usize::MAX)?.rows {
        for rating in finish.ratings {
            let to_hundredths = |change: f64| (change * 100.0).round() / 100.0 + 0.0;
            players.push(PlayerChange {
                place: finish.place,
                name: finish.player.name.clone(),
                points: finish.points.value(),
                pool: rating.pool,
                start: rating.start,
                change: rating.unrounded.map(to_hundredths),
            });
        }
    }
    Ok(EventChanges {
        name: rated.find_event(event)?.event.name.clone(),
        players,
    })
}

impl EventChanges {
    pub fn write_table(&self, out: &mut dyn Write, catalog: &Catalog) -> io::Result<()> {
        if self.players.is_empty() {
            return Ok(());
        }
        let header = [
            msg!("rank-sign"),
            msg!("name"),
            msg!("points"),
            msg!("rating"),
            msg!("change"),
        ];
        let cells = |player: &PlayerChange| {
            vec![
                player.place.into(),
                player.name.as_str().into(),
                player.points.into(),
                player.start.into(),
                player.change.map(|change| format!("{change:+}")).into(),
            ]
        };
        let rows: Vec<_> = self.players.iter().map(cells).collect();
        let title = catalog.text(&msg!("cli-event-changes", name = &self.name));
        writeln!(out, "\n{}", title.trim_end())?;
        output::columns(out, catalog.texts(&header), &rows, &[1])
    }
}
