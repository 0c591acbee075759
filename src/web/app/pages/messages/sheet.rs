//! A bulletin in the reader's language, as both the picture and the page show it.

use crate::format::bulletin::{BoardLine, Bulletin, Content, RankingLine};
use crate::web::app::language::player_name;
use crate::web::app::pages::event::event_name;
use crate::web::app::prelude::*;

#[derive(Default)]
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
        let mut sheet = Sheet {
            club: bulletin.club.clone(),
            day: language::day(bulletin.day),
            ..Sheet::default()
        };
        let column = |title, share| SheetColumn { title, share };
        match &bulletin.content {
            Content::Ranking { pool, lines } => {
                sheet.subject = match pool {
                    Pool::All => t!("nav-ranking"),
                    pool => format!("{} · {}", t!("nav-ranking"), language::label(pool)),
                };
                sheet.columns = vec![
                    column(t!("rank-sign"), 9.0),
                    column(t!("name"), 76.0),
                    column(t!("rating"), 15.0),
                ];
                sheet.rows = lines.iter().map(ranking_row).collect();
                sheet.footnote = t!("not-official");
            }
            Content::Round {
                event,
                boards,
                without_board,
            } => {
                sheet.subject = match event {
                    Some((event, round)) => {
                        format!("{} · {} {round}", event_name(event), t!("round"))
                    }
                    None => t!("night-title"),
                };
                sheet.columns = vec![
                    column(t!("board"), 9.0),
                    column(t!("white"), 39.0),
                    column(t!("result"), 13.0),
                    column(t!("black"), 39.0),
                ];
                sheet.rows = boards.iter().map(board_row).collect();
                for player in without_board {
                    let words = t!("bulletin-no-board");
                    sheet
                        .rows
                        .push(vec!["–".into(), player_name(player), String::new(), words]);
                }
            }
        }
        sheet
    }
}
