//! What was read from the files, what was not, and which option settles each open point.

use super::Console;
use super::answers::UNUSED_COLUMN;
use crate::format::review::{
    Column, Correction, DateOrder, GivenAnswer, Mapping, NameQuestion, Problem, Question, Reading,
};
use crate::i18n::{Label, Message};
use crate::import;
use crate::workflow::review::Review;

/// How many remarks of one kind are printed.
pub const MOST_REMARKS: usize = 1000;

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
        Question::Check(check) => {
            let mut asked = check.text.clone();
            for (label, code) in &check.choices {
                let option = format!("{}={code}", check.topic).replace('\'', "'\\''");
                let choice = msg!("cli-choice", label = label.clone(), option = option);
                asked = msg!("cli-lines", first = asked, next = choice);
            }
            asked
        }
        Question::Columns { problem, mapping } => about_columns(problem, mapping),
    }
}

/// The sheet's first rows under what each column is taken for, their games in words, and the option.
fn about_columns(problem: &Problem, mapping: &Mapping) -> Message {
    let name = |column: &Option<Column>| column.map_or(UNUSED_COLUMN, <&str>::from).to_string();
    let names: Vec<String> = mapping.columns.iter().map(name).collect();
    let mut rows = vec![&names, &mapping.titles];
    rows.extend(&mapping.rows);
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    let width = |at: usize| {
        rows.iter()
            .map(|row| row[at].chars().count())
            .max()
            .unwrap_or(0)
    };
    let mut lines = Vec::new();
    for row in &rows {
        let cells = (0..row.len()).map(|at| format!("  {:1$}", row[at], width(at)));
        lines.push(Message::verbatim(cells.collect::<String>().trim_end()));
    }
    let mut games = import::preview(mapping);
    games.retain(|line| *line != problem.cause);
    lines.extend(games);
    let is_proposed = mapping.columns.iter().flatten().count() > 1;
    let columns = if is_proposed {
        names.join(",")
    } else {
        "date,white,black,result".into()
    };
    lines.push(msg!("cli-columns", columns = columns));
    let lines = lines.into_iter();
    lines.fold(problem.message(), |first, next| {
        msg!("cli-lines", first = first, next = next)
    })
}

/// An error when there is nothing to rank.
pub fn report(review: Review, console: &Console) -> Result<(), Message> {
    for decoding in &review.decodings {
        console.warn(msg!("cli-encoding", text = decoding.message()));
    }
    for sheet in &review.sheets {
        if review.sheets.len() > 1 && !sheet.name.is_empty() {
            let kind = sheet.kind.label();
            console.say(&msg!("cli-sheet", name = &sheet.name, kind = kind));
        }
    }
    // What an option said, and an order that the dates themselves prove, is no news.
    let orders = [DateOrder::DayFirst, DateOrder::MonthFirst].map(|order| order.label());
    let is_news = |reading: &&Reading| match &reading.answer {
        Some(GivenAnswer::Result(text)) => review.answers.result(text).is_none(),
        Some(_) => false,
        None => !orders.contains(&reading.text),
    };
    for reading in review.readings.iter().filter(is_news) {
        console.say(&reading.text);
    }
    let all_undated = review.questions.contains(&Question::Date {
        games: review.problem_count,
        some_are_dated: false,
    });
    let shown = if all_undated { 1 } else { MOST_REMARKS };
    for problem in review.problems.iter().take(shown) {
        console.say(&problem.message());
    }
    if review.problem_count as usize > shown {
        let count = review.problem_count as usize - shown;
        console.say(&msg!("problems-more", count = count));
    }
    for question in &review.questions {
        console.say(&asked(question));
    }
    if !review.usable {
        return Err(msg!("nothing-ranked"));
    }
    let alike = |asked: &NameQuestion| {
        let (_, likeliest) = &asked.candidates[0];
        msg!("warn-lookalikes", one = likeliest, other = &asked.name)
    };
    let warnings = (review.warnings.into_iter().chain(review.no_colors))
        .chain(review.doubts.iter().map(Problem::message))
        .chain(review.corrections.iter().map(Correction::message))
        .chain(review.names.iter().map(alike));
    for warning in warnings {
        console.warn(warning);
    }
    Ok(())
}
