//! Dates that can be read, and yet do not fit among the others.

use rustc_hash::FxHashMap;

use crate::chess::Day;
use crate::format::review::{Answers, Check, Column, Question};
use crate::import::cell;
use crate::import::draft::Draft;
use crate::import::rows::{Rows, Text};

/// Dates this many days apart can be those of two meetings in a row.
const NEAR: i32 = 45;

/// A distinct text of the column, in the order of the rows.
#[derive(Clone, Copy)]
pub struct ReadDate {
    pub text: Text,
    pub line: u32,
    pub day: Day,
}

/// The days from each date to the next, added up.
pub fn travel(days: impl Iterator<Item = Day> + Clone) -> u64 {
    let steps = days.clone().zip(days.skip(1));
    steps
        .map(|(from, to)| u64::from(to.days_since(from).unsigned_abs()))
        .sum()
}

fn swapped(day: Day) -> Option<Day> {
    Day::new(day.year(), day.day_of_month(), day.month().number()).ok()
}

/// A workbook's date cells are written so too.
fn is_year_first(date: &ReadDate, rows: &Rows) -> bool {
    rows.text(date.text).starts_with(&date.day.to_string())
}

/// Writes the user's corrections into the rows.
pub fn check(mut dates: Vec<ReadDate>, rows: &mut Rows, answers: &Answers, draft: &mut Draft) {
    let as_read: Vec<Day> = dates.iter().map(|date| date.day).collect();
    if check_date_cells(&mut dates, rows, answers, draft).is_some() {
        check_slips(&mut dates, rows, answers, draft);
    }
    let changed = dates
        .iter()
        .zip(as_read)
        .filter(|(date, as_read)| date.day != *as_read);
    let changed: FxHashMap<Text, Text> = changed
        .map(|(date, _)| (date.text, rows.keep(&date.day.to_string())))
        .collect();
    for row in rows.games.iter_mut().filter(|_| !changed.is_empty()) {
        if let Some(&text) = changed.get(&row.get(Column::Date)) {
            row.set(Column::Date, text);
        }
    }
}

/// A spreadsheet that expects the other order keeps `15/10` as text, and makes `1/10` a date with its
/// day and month swapped. `None` while that is in question.
fn check_date_cells(
    dates: &mut [ReadDate],
    rows: &Rows,
    answers: &Answers,
    draft: &mut Draft,
) -> Option<()> {
    let is_cell = |date: &ReadDate| is_year_first(date, rows);
    let swapped_back = |date: &ReadDate| match is_cell(date) {
        true => swapped(date.day),
        false => Some(date.day),
    };
    let has_text = dates
        .iter()
        .any(|date| !is_cell(date) && swapped(date.day).is_none());
    let days = dates.iter().map(swapped_back).collect::<Option<Vec<Day>>>();
    let is_closer =
        |days: &Vec<Day>| travel(days.iter().copied()) < travel(dates.iter().map(|date| date.day));
    let Some(days) = days.filter(|days| has_text && is_closer(days)) else {
        return Some(());
    };
    let (date, &other) = dates
        .iter()
        .zip(&days)
        .find(|(date, day)| date.day != **day)?;
    let text = msg!(
        "check-date-cells",
        line = date.line.to_string(),
        day = date.day,
        other = other
    );
    let choices = [
        (msg!("date-cells-swap"), "swap"),
        (msg!("date-cells-keep"), "keep"),
    ];
    if draft.ask(Check::new("date-cells", text, choices), answers)? == "swap" {
        dates
            .iter_mut()
            .zip(days)
            .for_each(|(date, day)| date.day = day);
    }
    Some(())
}

/// In a sheet that runs in order of date, one that lies far from its neighbours and would lie beside
/// them in another year, or with its day and month swapped.
fn check_slips(
    dates: &mut [ReadDate],
    rows: &Rows,
    answers: &Answers,
    draft: &mut Draft,
) -> Option<()> {
    let backwards = dates
        .windows(2)
        .filter(|pair| pair[1].day < pair[0].day)
        .count();
    let forwards = dates.len().saturating_sub(1 + backwards);
    // Where every date fits better the other way round, none of them is a slip of its own.
    let all_swapped: Option<Vec<Day>> = dates.iter().map(|date| swapped(date.day)).collect();
    let as_read = travel(dates.iter().map(|date| date.day));
    let is_misread = all_swapped.is_some_and(|days| 2 * travel(days.into_iter()) < as_read);
    if is_misread || dates.len() < 3 || backwards.min(forwards) > 1 + dates.len() / 10 {
        return None;
    }
    let is_near = |one: Day, other: Day| one.days_since(other).abs() <= NEAR;
    for at in 0..dates.len() {
        let ReadDate { text, line, day } = dates[at];
        let before = dates[if at == 0 { 1 } else { at - 1 }].day;
        let onwards = day.days_since(before)
            * if (at == 0) == (forwards < backwards) {
                1
            } else {
                -1
            };
        let is_astray = match dates.get(at + 1).filter(|_| at > 0) {
            // In January, last year's number is often typed for weeks.
            Some(next) if is_near(next.day, day) => (-365..NEAR - 365).contains(&onwards),
            Some(next) => is_near(next.day, before),
            None => !(0..2 * 365).contains(&onwards) && (at > 0 || is_near(before, dates[2].day)),
        };
        let in_year = |later: i32| {
            Day::new(
                before.year() + later,
                day.month().number(),
                day.day_of_month(),
            )
            .ok()
        };
        let mut others = [0, 1, -1]
            .map(in_year)
            .into_iter()
            .chain([swapped(day).filter(|_| !is_year_first(&dates[at], rows))])
            .flatten();
        let Some(likely) =
            others.find(|&other| is_astray && !is_near(day, before) && is_near(other, before))
        else {
            continue;
        };
        let text = cell::quoted(rows.text(text));
        let asked = msg!("check-date-astray", text = &text, line = line.to_string());
        let choices = [likely, day].map(|day| (msg!("ask-day", day = day), day.to_string()));
        dates[at].day = draft
            .ask(Check::new(&text, asked, choices), answers)?
            .parse()
            .ok()?;
    }
    Some(())
}

/// A later copy of the sheet may have corrected the date, and then nothing is left to ask.
pub fn forget_corrected(draft: &mut Draft) {
    let is_played_on = |day: &str| {
        draft
            .games
            .iter()
            .any(|(_, game)| Ok(game.played) == day.parse())
    };
    draft.questions.retain(|question| match question {
        Question::Check(check) if check.text.id() == "check-date-astray" => {
            is_played_on(&check.choices[1].1)
        }
        _ => true,
    });
}
