//! Which of several sheets each `--columns` is meant for.

use crate::club::Id;
use crate::format::review::Column::{self, Birth, Black, Loser, Name, Rating, Second};
use crate::format::review::{Answers, Mapping};
use crate::i18n::Message;
use crate::import::SheetState;

type Columns = Vec<Option<Column>>;

/// One `--columns`.
#[derive(Clone, PartialEq)]
pub struct GivenColumns(pub Columns);

fn has_any(columns: &Columns, wanted: &[Column]) -> bool {
    columns.iter().flatten().any(|own| wanted.contains(own))
}

fn are_of_games(columns: &Columns) -> bool {
    has_any(columns, &[Black, Second, Loser])
}

impl GivenColumns {
    /// Whether the sheet is plainly of games and these are of players, or the reverse.
    fn is_of_other_kind(&self, Mapping { columns, .. }: &Mapping) -> bool {
        match (are_of_games(columns), are_of_games(&self.0)) {
            (true, false) => has_any(columns, &[Column::Result]),
            (false, true) => has_any(columns, &[Name]) && has_any(columns, &[Rating, Birth]),
            _ => false,
        }
    }

    /// To answer a sheet's question, they must say what its column of birth dates holds.
    fn can_answer(&self, sheet: &Mapping) -> bool {
        let mut left_out = sheet.columns.iter().skip(self.0.len());
        !self.is_of_other_kind(sheet) && left_out.all(|&column| column != Some(Birth))
    }

    /// Birth dates are never dropped or taken by an answer that was for another sheet.
    fn can_extend_to(&self, sheet: &Mapping) -> bool {
        !self.is_of_other_kind(sheet)
            && sheet.columns.len() >= self.0.len()
            && !has_any(&sheet.columns, &[Birth])
            && !has_any(&self.0, &[Birth])
    }

    /// How like they are to the columns that were proposed for a sheet. More is better.
    fn likeness(&self, Mapping { columns, .. }: &Mapping) -> impl Ord {
        let pairs = columns.iter().zip(&self.0);
        let agreed = pairs.filter(|(own, given)| own == given).count();
        let is_same_kind = are_of_games(columns) == are_of_games(&self.0);
        (is_same_kind, columns.len() == self.0.len(), agreed)
    }
}

/// Each option answers the question of the sheet that it is most like, the first of equals. It
/// then holds too for the sheets that have no reading of their own, or no titles. One that answers
/// no question is for all sheets. `sheets` are as they are read with no columns given.
pub fn assign(
    options: &[GivenColumns],
    sheets: &[(Mapping, SheetState)],
    answers: &mut Answers,
) -> Result<(), Message> {
    let chosen = &mut answers.lasting.columns;
    let is_open =
        |chosen: &[(Id, Columns)], sheet: &Mapping| chosen.iter().all(|(key, _)| *key != sheet.key);
    for (at, given) in options.iter().enumerate() {
        let asked = sheets.iter().filter(|(sheet, state)| {
            *state == SheetState::InQuestion && is_open(chosen, sheet) && given.can_answer(sheet)
        });
        let meant = asked.rev().max_by_key(|(sheet, _)| given.likeness(sheet));
        match meant.filter(|_| sheets.len() > 1) {
            Some((sheet, _)) => chosen.push((sheet.key, given.0.clone())),
            None if options[..at].contains(given) => {}
            None if answers.all_columns.is_none() => answers.all_columns = Some(given.0.clone()),
            None => return Err(msg!("cli-columns-too-many")),
        }
    }
    for (sheet, state) in sheets.iter().filter(|_| sheets.len() > 1) {
        let has_titles = sheet.titles.iter().any(|title| !title.is_empty());
        let possible = options.iter().filter(|given| given.can_extend_to(sheet));
        let best = possible.rev().max_by_key(|given| given.likeness(sheet));
        if let Some(given) = best.filter(|_| *state != SheetState::Read || !has_titles)
            && answers.all_columns.as_ref() != Some(&given.0)
            && is_open(chosen, sheet)
        {
            chosen.push((sheet.key, given.0.clone()));
        }
    }
    Ok(())
}
