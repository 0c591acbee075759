//! A TRF's dates. Programs write them in every order, so the event's days and the rounds' settle
//! each other.

use std::collections::BTreeMap;

use super::records::Records;
use super::{FIRST_ROUND, ROUND_WIDTH};
use crate::chess::Day;
use crate::format::review::{DateOrder, Question};
use crate::import::cell::{self, date};
use crate::import::file::ReadOptions;
use crate::import::rows::Rows;

/// A reading that makes the event longer than this gives way to any that does not.
const LONG_EVENT: i32 = 300;

/// Where the year, the month and the day stand.
type Order = [usize; 3];
const YEAR_FIRST: Order = [0, 1, 2];
const YEAR_DAY_MONTH: Order = [0, 2, 1];
const DAY_FIRST: Order = [2, 1, 0];
const MONTH_FIRST: Order = [2, 0, 1];

pub struct Calendar {
    pub first: Option<Day>,
    pub last: Option<Day>,
    /// The dates that fall within the event, by round, counted from zero.
    pub rounds: BTreeMap<usize, Day>,
}

fn day(text: &str, order: Order, today: Day) -> Option<Day> {
    let numbers: Vec<&str> = cell::numbers(text).take(4).collect();
    match date::read(text, today) {
        Ok(date::WrittenDate::Day(day)) if numbers.len() != 3 => Some(day),
        _ if numbers.len() == 3 && numbers[order[0]].len() > 1 && numbers[order[2]].len() <= 2 => {
            let [year, month, day] = order.map(|at| numbers[at]);
            let year = date::year(year, today).ok()?;
            Day::new(year, month.parse().ok()?, day.parse().ok()?).ok()
        }
        _ => None,
    }
}

/// Each date of record 132 with its round, which goes by its column unless the record ignores the
/// columns.
fn round_dates(record: &str) -> Vec<(usize, &str)> {
    let by_column = |date: &str| {
        let column = date.as_ptr().addr() - record.as_ptr().addr() + 4;
        Some((column + ROUND_WIDTH / 2).checked_sub(FIRST_ROUND)? / ROUND_WIDTH)
    };
    let dates = record.split_whitespace().take(1000);
    let in_columns = dates.clone().map(|date| Some((by_column(date)?, date)));
    let in_columns: Option<Vec<_>> = in_columns.collect();
    in_columns.unwrap_or_else(|| dates.enumerate().collect())
}

pub fn read(records: &Records, reading: ReadOptions, rows: &mut Rows) -> Calendar {
    let today = reading.today;
    let stated = [records.text("042"), records.text("052")];
    let rounds = round_dates(records.text("132").1);
    let reading_in = |order: Order| {
        let [first, last] = stated.map(|(_, text)| {
            let is_year_first = text.trim().bytes().take_while(u8::is_ascii_digit).count() == 4;
            day(text, order, today).or(day(text, YEAR_FIRST, today).filter(|_| is_year_first))
        });
        let latest = last.or(first.map(|first| first.plus_days(LONG_EVENT)));
        let span = first.unwrap_or(Day::FIRST)..=latest.unwrap_or(Day::LAST);
        let within = |order: Order| -> BTreeMap<usize, Day> {
            let dated = |&(round, text)| Some((round, day(text, order, today)?));
            let days = rounds.iter().filter_map(dated);
            days.filter(|(_, day)| span.contains(day)).collect()
        };
        let by_standard = within(YEAR_FIRST).len();
        let ways = [MONTH_FIRST, DAY_FIRST, YEAR_DAY_MONTH, YEAR_FIRST].map(within);
        let rounds = ways
            .into_iter()
            .max_by_key(BTreeMap::len)
            .unwrap_or_default();
        let length = first
            .zip(last)
            .map_or(0, |(first, last)| last.days_since(first));
        let merit = (
            first.iter().chain(&last).count(),
            length >= 0,
            by_standard,
            rounds.len(),
            first.is_some() && rounds.get(&0) == first.as_ref(),
            length < LONG_EVENT,
        );
        let calendar = Calendar {
            first,
            last: last.or(first.filter(|_| rounds.is_empty())),
            rounds,
        };
        (merit, order, calendar)
    };
    let mut readings = Vec::from([YEAR_FIRST, DAY_FIRST, MONTH_FIRST].map(reading_in));
    let best = readings.iter().map(|reading| reading.0).max();
    readings.retain(|reading| Some(reading.0) == best);
    let answered = reading.answers.lasting.date_order.map(|order| match order {
        DateOrder::DayFirst => DAY_FIRST,
        DateOrder::MonthFirst => MONTH_FIRST,
    });
    if let Some(at) = readings.iter().position(|one| Some(one.1) == answered) {
        return readings.remove(at).2;
    }
    let (_, order, calendar) = readings.remove(0);
    let pairs = readings.iter().flat_map(|(.., other)| {
        let first = (calendar.first, other.first, stated[0]);
        [first, (calendar.last, other.last, stated[1])]
    });
    let mut dated = pairs.filter_map(|(own, other, record)| Some((own?, other?, record)));
    if let Some((day_first, month_first, (line, text))) = dated.find(|days| days.0 != days.1) {
        let text = cell::quoted(text);
        if order == YEAR_FIRST {
            let warning = msg!("warn-year-first", text = text, day = day_first);
            rows.warnings.push(warning);
        } else {
            rows.question = Some(Question::DateOrder {
                line,
                text,
                day_first,
                month_first,
                odd_date: None,
            });
        }
    }
    calendar
}
