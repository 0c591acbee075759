//! Dates that can be read, and yet do not fit among the others. `days` has the day of each of
//! `column`, which is in the order of the rows.

use super::dates::DateCell;
use crate::chess::Day;
use crate::format::review::{Answers, Check, Question};
use crate::i18n::Arg;
use crate::import::cell::{self, date::WrittenDate};
use crate::import::draft::Draft;

/// Dates this many days apart can be those of two meetings in a row.
const NEAR: i32 = 45;

fn is_near(one: Day, other: Day) -> bool {
    one.days_since(other).abs() <= NEAR
}

/// The days from each date to the next, added up.
pub fn travel(days: &[Day]) -> i64 {
    let step = |pair: &[Day]| i64::from(pair[1].days_since(pair[0]).abs());
    days.windows(2).map(step).sum()
}

/// A workbook's date cells are written so too.
fn is_year_first(date: &DateCell) -> bool {
    matches!(date.written, WrittenDate::Day(day) if date.text.starts_with(&day.to_string()))
}

/// A day that is asked about, and the topic of its question.
pub type StrayDay = (Day, String);

/// Corrects the days as the user says. One question is asked at a time.
pub fn correct(
    column: &[DateCell],
    days: &mut Vec<Day>,
    answers: &Answers,
    draft: &mut Draft,
) -> Option<StrayDay> {
    if let Some((swapped_back, check)) = swapped_cells(column, days, answers)
        && draft.ask(check, answers)? == "swap"
    {
        *days = swapped_back;
    }
    let direction = direction(days)?;
    for (at, date) in column.iter().enumerate() {
        let Some(likely) = likelier_day(date, days, at, direction) else {
            continue;
        };
        let text = cell::quoted(date.text);
        let line = date.line.to_string();
        let asked = msg!("check-date-astray", text = &text, line = line);
        let choices = [likely, days[at]].map(|day| (msg!("ask-day", day = day), day.to_string()));
        match draft.ask(Check::new(&text, asked, choices), answers) {
            Some(chosen) => days[at] = chosen.parse().unwrap_or(days[at]),
            None => return Some((days[at], text)),
        }
    }
    None
}

/// A spreadsheet that expects the other order keeps `15/10` as text, and makes `1/10` a date with
/// its day and month swapped. Gives the days swapped back, and the question.
fn swapped_cells(
    column: &[DateCell],
    days: &[Day],
    answers: &Answers,
) -> Option<(Vec<Day>, Check)> {
    let mut has_text = false;
    let mut back = days.to_vec();
    for (date, day) in column.iter().zip(&mut back) {
        match is_year_first(date) {
            true => *day = day.with_day_and_month_swapped()?,
            false => has_text |= day.with_day_and_month_swapped().is_none(),
        }
    }
    let is_likely = has_text && travel(&back) < travel(days);
    let at = (0..days.len()).find(|&at| is_likely && days[at] != back[at])?;
    // A site shows no cell, since one that has slipped out of its column may be a birth date.
    let [day, other] = [days[at], back[at]].map(|day| match answers.is_for_site {
        true => Arg::Text("…".into()),
        false => Arg::Day(day),
    });
    let line = column[at].line.to_string();
    let text = msg!("check-date-cells", line = line, day = day, other = other);
    let swap = (msg!("date-cells-swap"), "swap");
    let keep = (msg!("date-cells-keep"), "keep");
    Some((back, Check::new("date-cells", text, [swap, keep])))
}

/// 1 for a sheet that runs forwards, and -1 for backwards. Only in such a sheet can a slip be seen.
fn direction(days: &[Day]) -> Option<i32> {
    let backwards = days.windows(2).filter(|pair| pair[1] < pair[0]).count();
    let forwards = days.len().saturating_sub(1 + backwards);
    let is_in_order = days.len() >= 3 && backwards.min(forwards) <= 1 + days.len() / 10;
    is_in_order.then_some(if forwards < backwards { -1 } else { 1 })
}

/// For a date that lies far from its neighbours, and would lie beside them in another year or with
/// its day and month swapped.
fn likelier_day(date: &DateCell, days: &[Day], at: usize, direction: i32) -> Option<Day> {
    let day = days[at];
    let beside = days[if at == 0 { 1 } else { at - 1 }];
    let onwards = day.days_since(beside) * if at == 0 { -direction } else { direction };
    let is_astray = match days.get(at + 1).filter(|_| at > 0) {
        // In January, last year's number is often typed for weeks.
        Some(&next) if is_near(next, day) => (-365..NEAR - 365).contains(&onwards),
        Some(&next) => is_near(next, beside),
        None => !(0..2 * 365).contains(&onwards) && (at > 0 || is_near(beside, days[2])),
    };
    if !is_astray || is_near(day, beside) {
        return None;
    }
    let in_year = |year| Day::new(year, day.month().number(), day.day_of_month()).ok();
    let in_other_years = [0, 1, -1].map(|later| in_year(beside.year() + later));
    let reversed = day
        .with_day_and_month_swapped()
        .filter(|_| !is_year_first(date));
    let others = in_other_years.into_iter().chain([reversed]);
    others.flatten().find(|&other| is_near(other, beside))
}

/// A later copy of the sheet may have corrected the date, and then nothing is left to ask.
pub fn forget_corrected(draft: &mut Draft, stray_days: &[StrayDay]) {
    for (day, topic) in stray_days {
        if draft.games.iter().all(|game| game.played != *day) {
            let is_of_day =
                |own: &Question| matches!(own, Question::Check(own) if own.topic == *topic);
            draft.questions.retain(|question| !is_of_day(question));
        }
    }
}
