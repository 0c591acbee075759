//! Which of several sheets each `--columns` is meant for.

use crate::format::review::Column::{self, Birth, Black, Loser, Second};
use crate::format::review::{Answers, Mapping};
use crate::i18n::Message;

/// One `--columns`.
#[derive(Clone)]
pub struct GivenColumns(pub Vec<Option<Column>>);

fn are_of_games(columns: &[Option<Column>]) -> bool {
    let is_opponent = |column: &Column| matches!(column, Black | Second | Loser);
    columns.iter().flatten().any(is_opponent)
}

fn are_of_births(columns: &[Option<Column>]) -> bool {
    columns.contains(&Some(Birth)) && !are_of_games(columns)
}

impl GivenColumns {
    /// Of the sheets in question, the one whose proposed columns are most like these. Columns of
    /// games are never meant for a list of birth dates, nor the reverse.
    fn likeliest<'a>(&self, asked: &[&'a Mapping]) -> Option<&'a Mapping> {
        let given = &self.0;
        let is_possible = |sheet: &&Mapping| {
            let has_results = sheet.columns.contains(&Some(Column::Result));
            let is_other_kind = (are_of_births(&sheet.columns) && are_of_games(given))
                || (are_of_births(given) && has_results);
            !is_other_kind
        };
        let likeness = |Mapping { columns, .. }: &&Mapping| {
            let agreed = columns
                .iter()
                .zip(given)
                .filter(|(own, given)| own == given);
            let is_same_kind = are_of_games(columns) == are_of_games(given);
            (is_same_kind, columns.len() == given.len(), agreed.count())
        };
        // Of equals, the first in the files.
        let possible = asked.iter().rev().copied().filter(is_possible);
        possible.max_by_key(likeness)
    }
}

/// Each answers the question about a sheet, and holds for the sheets of that shape that are in
/// question or have no titles. One that answers no question is for all sheets.
///
/// `sheets` are as they are read with no columns given, each with whether it is in question.
pub fn assign(
    all_given: &[GivenColumns],
    sheets: &[(Mapping, bool)],
    answers: &mut Answers,
) -> Result<(), Message> {
    for given in all_given {
        let chosen = &mut answers.lasting.columns;
        let mut open = Vec::from_iter(sheets);
        open.retain(|(sheet, _)| chosen.iter().all(|(key, _)| *key != sheet.key));
        let asked = open.iter().filter(|(_, is_asked)| *is_asked);
        let asked = Vec::from_iter(asked.map(|(sheet, _)| sheet));
        let Some(meant) = given.likeliest(&asked).filter(|_| sheets.len() > 1) else {
            if answers.all_columns.replace(given.0.clone()).is_some() {
                return Err(msg!("columns-fit-nothing"));
            }
            continue;
        };
        let shape = &meant.columns[..given.0.len().min(meant.columns.len())];
        for (sheet, is_asked) in open {
            let has_titles = sheet.titles.iter().any(|title| !title.is_empty());
            if sheet.columns.starts_with(shape) && (*is_asked || !has_titles) {
                chosen.push((sheet.key, given.0.clone()));
            }
        }
    }
    Ok(())
}
