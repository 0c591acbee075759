//! What is left to check of a file's sheets once their rows have been taken.

use rustc_hash::FxHashSet;

use super::{FileState, Interpreter, totals};
use crate::format::review::Question;
use crate::i18n::Message;
use crate::import::cell;
use crate::import::people::People;
use crate::import::rows::Rows;

/// More words than this are not tried as one name.
const MOST_NAME_WORDS: usize = 5;

/// Adds to the file's `problems`, each after its line.
pub fn check(interpreter: &mut Interpreter, state: &FileState, problems: &mut Vec<(u32, Message)>) {
    let Interpreter { draft, people, .. } = interpreter;
    let FileState { file, rows, .. } = *state;
    problems.extend(with_two_players(&rows.asides, people));
    let is_complete = !state.dates.awaits_answer && problems.is_empty();
    if is_complete && let Some(check) = totals::check(state, people) {
        draft.ask(check, interpreter.answers);
    }
    for mut sheet in rows.sheets.iter().cloned() {
        sheet.file = file.into();
        draft.sheets.push(sheet);
    }
    for (line, cause) in &rows.unread {
        let problem = rows.problem(file, *line, cause.clone());
        match rows.sheets[Rows::sheet_of(*line)]
            .mapping
            .clone()
            .map(Box::new)
        {
            Some(mapping) => draft.put(Question::Columns { problem, mapping }),
            None => draft.problems.push(problem),
        }
    }
}

/// A line that was passed over as an aside may be a game after all, if it names two of the players.
fn with_two_players(asides: &[(u32, String)], people: &People) -> Vec<(u32, Message)> {
    if asides.is_empty() {
        return Vec::new();
    }
    let people = people.all.iter();
    let names: FxHashSet<_> = people.map(|one| cell::words(&one.player.name)).collect();
    let names_two = |(_, text): &&(u32, String)| {
        let words = cell::words(text);
        let mut rest = &words[..];
        let mut count = 0;
        while !rest.is_empty() {
            let length = (1..=MOST_NAME_WORDS.min(rest.len()))
                .rfind(|&length| names.contains(&rest[..length]));
            count += usize::from(length.is_some());
            rest = &rest[length.unwrap_or(1)..];
        }
        count >= 2
    };
    let fault =
        |(line, text): &(u32, String)| (*line, cell::fault(text, msg!("row-names-players")));
    asides.iter().filter(names_two).map(fault).collect()
}
