mod bad_input;
mod cases;
mod changed_sheet;
mod checks;
mod events_and_ratings;
mod every_row;
mod joining;
mod loose_wording;
mod ordinary_files;
mod other_json;
mod other_shapes;
mod points_so_far;
mod real_files;
mod same_sheet;
mod sheet_shapes;
mod titles;
mod trf;
mod workbooks;
mod years_next_month;

use super::Draft;
use crate::chess::PlayerIdx;
use crate::club::fact::IndexedGame;
use crate::testing::english;

/// Each game as `date white black result`.
fn games(draft: &Draft) -> Vec<String> {
    let name = |at: PlayerIdx| &draft.people[at.index()].player.name;
    let games = draft.games.iter();
    games.map(|game| in_words(game, name)).collect()
}

fn in_words<'a>(game: &IndexedGame, name: impl Fn(PlayerIdx) -> &'a String) -> String {
    let [white, black] = game.players.map(name).both();
    format!("{} {white} {black} {}", game.played, game.outcome)
}

fn problems(draft: &Draft) -> Vec<String> {
    draft
        .problems
        .iter()
        .map(|problem| english(&problem.message()))
        .collect()
}

fn pgn(first_tags: &[(&str, &str)], white: &str, black: &str, result: &str, moves: &str) -> String {
    let tags = [("White", white), ("Black", black), ("Result", result)];
    first_tags
        .iter()
        .chain(&tags)
        .map(|(name, value)| format!("[{name} \"{value}\"]\n"))
        .collect::<String>()
        + "\n"
        + moves
        + "\n\n"
}

/// The games without their dates.
fn results(draft: &Draft) -> Vec<String> {
    games(draft).iter().map(|game| game[11..].into()).collect()
}

fn rounds(draft: &Draft) -> Vec<Option<u16>> {
    draft.games.iter().map(|game| game.round).collect()
}

fn problem_lines(draft: &Draft) -> Vec<u32> {
    draft.problems.iter().map(|problem| problem.line).collect()
}

fn warns(draft: &Draft, words: &str) -> bool {
    let mut warnings = draft.warnings.iter();
    warnings.any(|warning| english(warning).contains(words))
}

/// The sheet gives these games, parted by semicolons, and no problem.
#[track_caller]
fn assert_games(draft: &Draft, expected: &str, file: &str) {
    assert_eq!(games(draft).join("; "), expected, "{file}");
    assert_eq!(problems(draft), [""; 0], "{file}");
}
