//! What can be known only from a whole column: the order of day and month, and the scale of the
//! results.

use rustc_hash::FxHashMap;

use crate::chess::calendar::DayError;
use crate::chess::{Clock, Day, Outcome};
use crate::format::import::cell::result::{self, Scale};
use crate::format::import::cell::{self, date};
use crate::format::import::draft::Draft;
use crate::format::import::rows::{ImportedRow, Rows, Text};
use crate::format::review::{Answers, Column, DateOrder, Question};
use crate::i18n::{Label, Message};

/// More doubtful results than this are a wrong column, not something to ask about.
const MOST_QUESTIONS: usize = 8;

/// The meaning of each distinct text in one file's columns.
pub struct Columns {
    dates: FxHashMap<Text, Result<date::WrittenDate, DayError>>,
    order: Option<DateOrder>,
    pub order_is_open: bool,
    /// The last day of each event, for its rows that have no date.
    last_days: FxHashMap<Text, Day>,
    outcomes: FxHashMap<Text, Result<Outcome, Message>>,
    clocks: FxHashMap<Text, Option<Clock>>,
}

/// Each distinct text of a column, with the line where it first stands.
fn distinct(rows: &Rows, column: Column) -> Vec<(Text, u32)> {
    let mut seen = vec![false; rows.distinct()];
    let texts = rows.games.iter().map(|row| (row.get(column), row.line));
    texts
        .filter(|&(text, _)| !std::mem::replace(&mut seen[text as usize], true))
        .map(|(text, line)| (text, rows.place(line).1))
        .collect()
}

fn event_of(rows: &Rows, row: &ImportedRow) -> Option<Text> {
    if rows.event.is_some() {
        Some(0)
    } else {
        Some(row.get(Column::Event)).filter(|&event| event != 0)
    }
}

impl Columns {
    pub fn read(rows: &Rows, answers: &Answers, today: Day, draft: &mut Draft) -> Columns {
        let dates: Vec<_> = distinct(rows, Column::Date)
            .into_iter()
            .map(|(text, line)| (text, line, date::read(rows.text(text), today)))
            .collect();
        let (order, deviation_rules) = date_order(rows, &dates, answers);
        let deviation_rules = rows.question.clone().or(deviation_rules);
        let mut columns = Columns {
            dates: dates
                .into_iter()
                .map(|(text, _, written)| (text, written))
                .collect(),
            order,
            order_is_open: deviation_rules.is_some(),
            last_days: FxHashMap::default(),
            outcomes: outcomes(rows, answers, &mut draft.questions),
            clocks: clocks(rows, answers, &mut draft.warnings),
        };
        draft.questions.extend(deviation_rules);
        for (event, row) in rows
            .games
            .iter()
            .filter_map(|row| Some((event_of(rows, row)?, row)))
        {
            if let Some(day) = columns.dates[&row.get(Column::Date)]
                .ok()
                .and_then(|written| columns.settled(written))
            {
                columns
                    .last_days
                    .entry(event)
                    .and_modify(|last| *last = day.max(*last))
                    .or_insert(day);
            }
        }
        columns.last_days.extend(
            rows.event
                .as_ref()
                .and_then(|event| event.last_day)
                .map(|day| (0, day)),
        );
        columns
    }

    /// The day, when it is written in full and can be only one.
    pub fn settled(&self, written: date::WrittenDate) -> Option<Day> {
        let read = |order| written.in_order(order)?.ok();
        match (
            written,
            read(DateOrder::DayFirst),
            read(DateOrder::MonthFirst),
        ) {
            (date::WrittenDate::Partial(_), ..) => None,
            (_, Some(one), Some(other)) if one != other => read(self.order?),
            (_, one, other) => one.or(other),
        }
    }

    /// A row's day, if it can be known, and whether it was only approximated.
    pub fn day(&self, rows: &Rows, row: &ImportedRow) -> Result<(Option<Day>, bool), Message> {
        let text = row.get(Column::Date);
        let fault = |error: DayError| cell::fault(rows.text(text), error.label());
        let written = self.dates[&text].map_err(fault)?;
        let own = written
            .in_order(self.order.unwrap_or(DateOrder::DayFirst))
            .transpose()
            .map_err(fault)?;
        if !matches!(
            written,
            date::WrittenDate::Absent | date::WrittenDate::Partial(_)
        ) {
            return Ok((own, false));
        }
        let last = event_of(rows, row).and_then(|event| self.last_days.get(&event).copied());
        let day = last
            .filter(|last| own.is_none_or(|own| own.year() == last.year()))
            .or(own);
        Ok((day, day.is_some()))
    }

    pub fn outcome(&self, rows: &Rows, row: &ImportedRow) -> Result<Outcome, Message> {
        let text = row.get(Column::Result);
        self.outcomes[&text]
            .clone()
            .map_err(|cause| cell::fault(rows.text(text), cause))
    }

    pub fn clock(&self, row: &ImportedRow) -> Option<Clock> {
        self.clocks[&row.get(Column::Clock)]
    }
}

/// A file whose dates fit only one order settles it. Otherwise it is the user's word, or a
/// question.
fn date_order(
    rows: &Rows,
    dates: &[(Text, u32, Result<date::WrittenDate, DayError>)],
    answers: &Answers,
) -> (Option<DateOrder>, Option<Question>) {
    let (mut only_day_first, mut only_month_first, mut deviation_rules) = (0, 0, None);
    for &(text, line, written) in dates {
        let Ok(written @ date::WrittenDate::Unordered(..)) = written else {
            continue;
        };
        match (
            written.in_order(DateOrder::DayFirst),
            written.in_order(DateOrder::MonthFirst),
        ) {
            (Some(Ok(day_first)), Some(Ok(month_first))) => {
                deviation_rules.get_or_insert(Question::DateOrder {
                    line,
                    text: cell::quoted(rows.text(text)),
                    day_first,
                    month_first,
                });
            }
            (Some(Ok(_)), _) => only_day_first += 1,
            _ => only_month_first += 1,
        }
    }
    let likelier = if only_month_first > only_day_first {
        DateOrder::MonthFirst
    } else {
        DateOrder::DayFirst
    };
    match answers.date_order {
        _ if (only_day_first > 0) != (only_month_first > 0) => (Some(likelier), None),
        Some(order) => (Some(order), None),
        // With both orders in one file and no date in doubt, the rows in the rarer order are
        // refused.
        None => (
            (only_day_first > 0 && deviation_rules.is_none()).then_some(likelier),
            deviation_rules,
        ),
    }
}

fn outcomes(
    rows: &Rows,
    answers: &Answers,
    questions: &mut Vec<Question>,
) -> FxHashMap<Text, Result<Outcome, Message>> {
    let texts = distinct(rows, Column::Result);
    let scale = Scale::of(texts.iter().map(|&(text, _)| rows.text(text)));
    let mut meaning = |text: &str| {
        let written = result::read(text);
        let answered = || {
            answers
                .results
                .iter()
                .find(|(asked, _)| asked == text)
                .map(|&(_, outcome)| outcome)
        };
        scale.outcome(written).or_else(answered).ok_or_else(|| {
            let question = Question::Result { text: text.into() };
            if written != result::WrittenResult::Unreadable
                && questions.len() < MOST_QUESTIONS
                && !questions.contains(&question)
            {
                questions.push(question);
            }
            match written {
                result::WrittenResult::Date => msg!("result-is-date"),
                result::WrittenResult::Number(_) => msg!("result-scale-unknown"),
                _ => msg!("result-unreadable"),
            }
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
    let read = |text: &str| {
        if rows.clocks_in_seconds {
            Clock::from_seconds(text)
        } else {
            text.parse()
        }
        .ok()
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
    if let Some((text, line)) = first(&|text| clocks[&text].is_none() && answers.clock.is_none()) {
        warnings.push(msg!("warn-clock-unreadable", text = text, line = line));
    }
    let looks_like_seconds = |text: Text| {
        rows.text(text)
            .split('+')
            .next()
            .and_then(|time| time.trim().parse::<u32>().ok())
            .is_some_and(|time| time >= 180)
    };
    if let Some((text, line)) = first(&looks_like_seconds).filter(|_| !rows.clocks_in_seconds) {
        warnings.push(msg!("warn-clock-minutes", text = text, line = line));
    }
    clocks
}
