mod bad_input;
mod cases;
mod events_and_ratings;
mod every_row;
mod joining;
mod loose_wording;
mod ordinary_files;
mod other_shapes;
mod real_files;
mod same_sheet;
mod sheet_shapes;
mod trf;
mod workbooks;

use super::Draft;
use crate::chess::PlayerIdx;
use crate::testing::english;

/// Each game as `date white black result`.
fn games(draft: &Draft) -> Vec<String> {
    let name = |at: PlayerIdx| &draft.people[at.index()].player.name;
    draft
        .games
        .iter()
        .map(|(_, game)| {
            format!(
                "{} {} {} {}",
                game.played,
                name(game.players.white),
                name(game.players.black),
                game.outcome
            )
        })
        .collect()
}

fn problems(draft: &Draft) -> Vec<String> {
    draft
        .problems
        .iter()
        .map(|problem| english(&problem.message()))
        .collect()
}

fn pgn(tags: &[(&str, &str)], moves: &str) -> String {
    tags.iter()
        .map(|(name, value)| format!("[{name} \"{value}\"]\n"))
        .collect::<String>()
        + "\n"
        + moves
        + "\n\n"
}
