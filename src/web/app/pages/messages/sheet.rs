//! A bulletin in the reader's language, as both the picture and the page show it.

use crate::chess::{Outcome, Pool};
use crate::format::bulletin::{BoardLine, Bulletin, Content, RankingLine};
use crate::web::app::language::player_name;
use crate::web::app::pages::event::event_name;
use crate::web::app::prelude::*;

pub struct Sheet {
    pub club: String,
    pub subject: String,
    pub day: String,
    pub columns: Vec<SheetColumn>,
    pub rows: Vec<Vec<String>>,
    pub footnote: String,
}

pub struct SheetColumn {
    pub title: String,
    /// Its part of a picture's width, in hundredths.
    pub share: f64,
}

fn ranking_row(line: &RankingLine) -> Vec<String> {
    vec![
        language::or_dash(line.rank),
        player_name(&line.name),
        language::or_dash(line.rating),
    ]
}

fn board_row(board: &BoardLine) -> Vec<String> {
    let result = match board.outcome {
        Outcome::Unfinished => String::new(),
        outcome => outcome.code().replace("1/2", "½"),
    };
    vec![
        board.number.to_string(),
        player_name(&board.players.white),
        result,
        player_name(&board.players.black),
    ]
}

impl Sheet {
    pub fn of(bulletin: &Bulletin) -> Sheet {
        let (subject, columns, rows, footnote) = match &bulletin.content {
            Content::Ranking { pool, lines } => (
                match pool {
                    Pool::All => t!("nav-ranking"),
                    pool => format!("{} · {}", t!("nav-ranking"), language::label(pool)),
                },
                vec![
                    (t!("rank-sign"), 9.0),
                    (t!("name"), 76.0),
                    (t!("rating"), 15.0),
                ],
                lines.iter().map(ranking_row).collect(),
                t!("not-official"),
            ),
            Content::Round {
                event,
                boards,
                without_board,
            } => {
                let free = |player: &String| {
                    vec![
                        "–".into(),
                        player_name(player),
                        String::new(),
                        t!("bulletin-no-board"),
                    ]
                };
                (
                    match event {
                        Some((event, round)) => {
                            format!("{} · {} {round}", event_name(event), t!("round"))
                        }
                        None => t!("night-title"),
                    },
                    vec![
                        (t!("board"), 9.0),
                        (t!("white"), 39.0),
                        (t!("result"), 13.0),
                        (t!("black"), 39.0),
                    ],
                    boards
                        .iter()
                        .map(board_row)
                        .chain(without_board.iter().map(free))
                        .collect(),
                    String::new(),
                )
            }
        };
        Sheet {
            club: bulletin.club.clone(),
            subject,
            day: language::day(bulletin.day),
            columns: columns
                .into_iter()
                .map(|(title, share)| SheetColumn { title, share })
                .collect(),
            rows,
            footnote,
        }
    }
}
