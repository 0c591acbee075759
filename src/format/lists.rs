//! Ranking lists as other programs read them.

use serde::{Deserialize, Serialize};

use super::export::sheet::{ExportCell, ExportTable};
use crate::chess::{Pool, Rating, RatingDifference};
use crate::club::Club;
use crate::club::replay::Listed;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ExportedList {
    pub pool: Pool,
    pub players: Vec<ExportedPlayer>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ExportedPlayer {
    pub rank: Option<u32>,
    pub name: String,
    /// The whole number shown. `None` when unrated.
    pub rating: Option<Rating>,
    pub change: Option<RatingDifference>,
    pub games: u32,
    pub points: f64,
    pub provisional: bool,
    pub inactive: bool,
}

impl ExportedList {
    pub fn new(club: &Club, pool: Pool, listed: &[Listed]) -> ExportedList {
        let entry = |row: &Listed| ExportedPlayer {
            rank: row.rank,
            name: club.member(row.player).player.name.clone(),
            rating: row.rating,
            change: row.last_change,
            games: row.games,
            points: row.points.value(),
            provisional: row.provisional,
            inactive: row.inactive,
        };
        ExportedList {
            pool,
            players: listed.iter().map(entry).collect(),
        }
    }
}

/// The column names are the JSON keys, in every language, so that scripts can rely on them.
pub fn table(lists: &[ExportedList]) -> ExportTable {
    let header = [
        "pool",
        "rank",
        "name",
        "rating",
        "change",
        "games",
        "points",
        "provisional",
        "inactive",
    ];
    let row = |pool: Pool, entry: &ExportedPlayer| -> Vec<ExportCell> {
        vec![
            pool.code().into(),
            entry.rank.into(),
            entry.name.clone().into(),
            entry.rating.into(),
            entry.change.into(),
            entry.games.into(),
            entry.points.into(),
            entry.provisional.to_string().into(),
            entry.inactive.to_string().into(),
        ]
    };
    let rows = lists
        .iter()
        .flat_map(|list| list.players.iter().map(|entry| row(list.pool, entry)));
    ExportTable {
        header: header.map(String::from).into(),
        rows: rows.collect(),
    }
}
