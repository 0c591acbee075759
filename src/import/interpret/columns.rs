//! What can be known only from a whole column of results, or of clocks.

use rustc_hash::FxHashMap;

use crate::chess::{Clock, Outcome};
use crate::format::review::{Answers, Column, GivenAnswer, Question};
use crate::i18n::Message;
use crate::import::cell;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::draft::Draft;
use crate::import::rows::{ImportedRow, Rows, Text};

/// More doubtful results than this are a wrong column, not something to ask about.
const MOST_QUESTIONS: usize = 8;

/// The meaning of each distinct text in one file's columns.
pub struct Columns {
    outcomes: FxHashMap<Text, Result<Outcome, Message>>,
    clocks: FxHashMap<Text, Option<Clock>>,
}

/// Each distinct text of a column, with the line where it first stands.
pub fn distinct(rows: &Rows, column: Column) -> Vec<(Text, u32)> {
    let mut seen = vec![false; rows.distinct()];
    let texts = rows.games.iter().map(|row| (row.get(column), row.line));
    texts
        .filter(|&(text, _)| !std::mem::replace(&mut seen[text as usize], true))
        .map(|(text, line)| (text, rows.place(line).1))
        .collect()
}

impl Columns {
    pub fn read(rows: &Rows, answers: &Answers, draft: &mut Draft) -> Columns {
        Columns {
            outcomes: outcomes(rows, answers, draft),
            clocks: clocks(rows, answers, &mut draft.warnings),
        }
    }

    pub fn outcome(&self, rows: &Rows, row: &ImportedRow) -> Result<Outcome, Message> {
        let text = row.get(Column::Result);
        let outcome = self.outcomes[&text].clone();
        outcome.map_err(|cause| match text {
            0 => cause,
            _ => cell::fault(rows.text(text), cause),
        })
    }

    pub fn clock(&self, row: &ImportedRow) -> Option<Clock> {
        self.clocks[&row.get(Column::Clock)]
    }
}

fn outcomes(
    rows: &Rows,
    answers: &Answers,
    draft: &mut Draft,
) -> FxHashMap<Text, Result<Outcome, Message>> {
    let texts = distinct(rows, Column::Result);
    let scale = rows.scale(texts.iter().map(|&(text, _)| text));
    let mut meaning = |text: &str| {
        let written = result::read(text);
        let reading = |outcome: Outcome| {
            let text = cell::quoted(text);
            msg!("reading-result", text = text, result = outcome.sign())
        };
        if let Some(outcome) = scale.outcome(text) {
            if matches!(written, WrittenResult::Letter(_)) {
                draft.tell(reading(outcome), None);
            }
            return Ok(outcome);
        }
        let mut answered = answers.lasting.results.iter();
        if let Some(&(_, outcome)) = answered.find(|(asked, _)| asked == text) {
            draft.tell(reading(outcome), Some(GivenAnswer::Result(text.into())));
            return Ok(outcome);
        }
        let question = Question::Result { text: text.into() };
        if written != WrittenResult::Unreadable
            && draft.questions.len() < MOST_QUESTIONS
            && !draft.questions.contains(&question)
        {
            draft.questions.push(question);
        }
        Err(match written {
            WrittenResult::Date => msg!("result-is-date"),
            WrittenResult::Number(_) => msg!("result-scale-unknown"),
            WrittenResult::Letter(_) => msg!("result-letter-unknown"),
            WrittenResult::OddScores => msg!("result-odd-scores"),
            WrittenResult::Known(_) | WrittenResult::Dash => msg!("result-no-winner"),
            WrittenResult::Phrase => msg!("result-in-words"),
            WrittenResult::Unreadable => msg!("result-unreadable"),
        })
    };
    texts
        .iter()
        .map(|&(text, _)| (text, meaning(rows.text(text))))
        .collect()
}

/// A clock that cannot be read is a clock not given: it warns, and holds nothing back.
fn clocks(
    rows: &Rows,
    answers: &Answers,
    warnings: &mut Vec<Message>,
) -> FxHashMap<Text, Option<Clock>> {
    let read = |text: &str| match rows.clocks_in_seconds {
        true => Clock::from_seconds(text).ok(),
        false => text.parse().ok(),
    };
    let texts = distinct(rows, Column::Clock);
    let clocks: FxHashMap<_, _> = texts
        .iter()
        .map(|&(text, _)| (text, read(rows.text(text))))
        .collect();
    let first = |test: &dyn Fn(Text) -> bool| {
        texts
            .iter()
            .find(|&&(text, _)| text != 0 && test(text))
            .map(|&(text, line)| (cell::quoted(rows.text(text)), line.to_string()))
    };
    if let Some((text, line)) =
        first(&|text| clocks[&text].is_none() && answers.lasting.clock.is_none())
    {
        warnings.push(msg!("warn-clock-unreadable", text = text, line = line));
    }
    let looks_like_seconds = |text: Text| {
        let time = rows.text(text).split('+').next().unwrap_or_default();
        time.trim().parse().is_ok_and(|time: u32| time >= 180)
    };
    if let Some((text, line)) = first(&looks_like_seconds).filter(|_| !rows.clocks_in_seconds) {
        warnings.push(msg!("warn-clock-minutes", text = text, line = line));
    }
    clocks
}
