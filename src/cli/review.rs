//! What was read from the files, what was not, and which option settles each open point.

use super::Console;
use super::answers::UNUSED_COLUMN;
use crate::format::review::{Column, DateOrder, Question, Reading};
use crate::i18n::{Label, Message};
use crate::import::Draft;

/// How many unreadable rows are named before the rest are only counted.
const MOST_PROBLEMS: usize = 1000;

fn asked(question: &Question) -> Message {
    match question {
        Question::DateOrder {
            line,
            text,
            day_first,
            month_first,
            odd_date,
        } => {
            let doubt = msg!(
                "cli-date-order",
                line = line.to_string(),
                text = text,
                one = *day_first,
                other = *month_first
            );
            let cause = match odd_date {
                Some((line, text)) => msg!("ask-odd-date", line = line.to_string(), text = text),
                None => msg!("cli-no-order"),
            };
            msg!("cli-give-order", doubt = doubt, cause = cause)
        }
        Question::Year { line, text, likely } => msg!(
            "cli-year",
            line = line.to_string(),
            text = text,
            year = likely.to_string()
        ),
        Question::Date {
            games,
            some_are_dated: false,
        } => msg!("cli-date", count = *games),
        Question::Date { games, .. } => msg!(
            "sentences",
            first = msg!("cli-date", count = *games),
            next = msg!("cli-date-above")
        ),
        Question::Result { text } => msg!("cli-result", text = text),
        Question::Columns { proposal } => {
            let name = |column: &Option<Column>| column.map_or(UNUSED_COLUMN, <&str>::from);
            let names: Vec<&str> = proposal.iter().map(name).collect();
            let is_proposed = [Column::Result, Column::Winner, Column::Name]
                .iter()
                .any(|&needed| proposal.contains(&Some(needed)));
            msg!(
                "cli-columns",
                columns = if is_proposed {
                    names.join(",")
                } else {
                    "date,white,black,result".into()
                }
            )
        }
    }
}

/// An error when there is nothing to rank.
pub fn report(draft: &Draft, console: &Console) -> Result<(), Message> {
    for decoding in &draft.decodings {
        console.warn(msg!("cli-encoding", text = decoding.message()));
    }
    let named_sheets = draft.sheets.iter().filter(|sheet| !sheet.name.is_empty());
    for sheet in named_sheets.take(if draft.sheets.len() > 1 {
        MOST_PROBLEMS
    } else {
        0
    }) {
        console.say(&msg!(
            "cli-sheet",
            name = &sheet.name,
            kind = sheet.kind.label()
        ));
    }
    // What an option said, and an order that the dates themselves prove, is no news.
    let orders = [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| order.label());
    let is_news = |reading: &&Reading| reading.answer.is_none() && !orders.contains(&reading.text);
    for reading in draft.readings.iter().filter(is_news) {
        console.say(&reading.text);
    }
    let all_undated = draft.questions.contains(&Question::Date {
        games: draft.problems.len() as u32,
        some_are_dated: false,
    });
    let shown = if all_undated { 1 } else { MOST_PROBLEMS };
    for problem in draft.problems.iter().take(shown) {
        console.say(&problem.message());
    }
    if draft.problems.len() > shown {
        console.say(&msg!("problems-more", count = draft.problems.len() - shown));
    }
    for question in &draft.questions {
        console.say(&asked(question));
    }
    if !draft.is_usable() {
        return Err(msg!("nothing-ranked"));
    }
    for warning in draft.warnings.iter().cloned().chain(draft.colors_warning()) {
        console.warn(warning);
    }
    for doubt in draft.doubts.iter().take(MOST_PROBLEMS) {
        console.warn(doubt.message());
    }
    for correction in draft.corrections.iter().take(MOST_PROBLEMS) {
        console.warn(correction.message());
    }
    for question in draft.name_questions.iter().take(MOST_PROBLEMS) {
        console.warn(msg!(
            "warn-lookalikes",
            one = &question.candidates[0].1,
            other = &question.name
        ));
    }
    Ok(())
}
