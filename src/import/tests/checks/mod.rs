//! A reading that is not plausible is a question, and one that is stays none.

mod births;
mod columns;
mod dates;
mod names;
mod numbers_by_names;
mod results;
mod totals;

use super::workbooks::workbook;
use super::{games, results};
use crate::format::review::{Answers, Question};
use crate::import::{Draft, preview};
use crate::testing::{TODAY, answered, draft_on, english, open_with};

pub(super) fn read(file: impl AsRef<[u8]>) -> Draft {
    draft_on("2026-10-03", file)
}

/// What the first question says. Nothing may be ranked while it is open.
#[track_caller]
pub(super) fn asked(file: impl AsRef<[u8]>) -> String {
    let draft = read(file);
    assert!(!draft.is_usable(), "{:?}", games(&draft));
    match &draft.questions[0] {
        Question::Columns { problem, .. } => english(&problem.cause),
        Question::Check(check) => english(&check.text),
        Question::Result { text } => text.clone(),
        other => panic!("{other:?}"),
    }
}

fn with_answer(file: impl AsRef<[u8]>, topic: &str, code: &str) -> Draft {
    answered(file, |answers| {
        answers.date = Some(TODAY);
        answers.checks = vec![(topic.into(), code.into())];
    })
}
