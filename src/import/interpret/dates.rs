//! What can be known only from a whole column of dates: the order of day and month, and the year
//! of dates that have none.

use rustc_hash::FxHashMap;

use super::odd_dates::{self, ReadDate};
use crate::chess::Day;
use crate::chess::calendar::DayError;
use crate::format::review::{Answers, Column, DateOrder, GivenAnswer, Question};
use crate::i18n::{Label, Message};
use crate::import::cell::date::WrittenDate;
use crate::import::cell::{self, date};
use crate::import::draft::Draft;
use crate::import::rows::{ImportedRow, Rows, Text};

pub struct Dates {
    written: FxHashMap<Text, Result<WrittenDate, DayError>>,
    order: Option<DateOrder>,
    /// Whether no game can be read until a question is answered.
    pub awaits_answer: bool,
    /// The texts whose rows are left out, because nobody can be asked about them.
    in_doubt: FxHashMap<Text, Message>,
    /// The last day of each event, for its games that have no date.
    last_days: FxHashMap<Text, Day>,
}

/// A distinct text of the column, and its day under each order.
struct BothWays {
    text: Text,
    line: u32,
    day_first: Option<Day>,
    month_first: Option<Day>,
}

impl BothWays {
    fn only_order(&self) -> Option<DateOrder> {
        match (self.day_first, self.month_first) {
            (Some(_), None) => Some(DateOrder::DayFirst),
            (None, Some(_)) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    /// The other order serves where this one gives no day.
    fn day(&self, order: DateOrder) -> Option<Day> {
        match order {
            DateOrder::DayFirst => self.day_first.or(self.month_first),
            DateOrder::MonthFirst => self.month_first.or(self.day_first),
        }
    }
}

fn in_order_or_other(written: WrittenDate, order: Option<DateOrder>) -> Option<Day> {
    let read = |order| written.in_order(order)?.ok();
    let order = order.unwrap_or(DateOrder::DayFirst);
    read(order).or_else(|| read(order.other()))
}

fn event_of(rows: &Rows, row: &ImportedRow) -> Option<Text> {
    if rows.event.is_some() {
        Some(0)
    } else {
        Some(row.get(Column::Event)).filter(|&event| event != 0)
    }
}

impl Dates {
    /// Writes into the rows the dates and the years that the user's answers give them.
    pub fn read(rows: &mut Rows, answers: &Answers, today: Day, draft: &mut Draft) -> Dates {
        if answers.lasting.date_from_above && fill_from_above(rows) {
            draft.tell(msg!("reading-date-above"), Some(GivenAnswer::DateFromAbove));
        }
        let texts = rows.distinct_in(Column::Date);
        let yearless: FxHashMap<Text, WrittenDate> = (texts.iter())
            .filter_map(|&(text, _)| Some((text, date::read_without_year(rows.text(text))?)))
            .collect();
        let read = |text: Text| match yearless.get(&text) {
            Some(&WrittenDate::Unordered(leap, one, other)) => Ok(WrittenDate::Unordered(
                answers.year.unwrap_or(leap),
                one,
                other,
            )),
            Some(&written) => Ok(written),
            None => date::read(rows.text(text), today),
        };
        let both_ways = |&(text, line): &(Text, u32)| {
            let day = |order| read(text).ok()?.in_order(order)?.ok();
            let day_first = day(DateOrder::DayFirst);
            let month_first = day(DateOrder::MonthFirst);
            day_first.or(month_first).map(|_| BothWays {
                text,
                line,
                day_first,
                month_first,
            })
        };
        let column: Vec<BothWays> = texts.iter().filter_map(both_ways).collect();
        let (order, mut question) = match date_order(rows, &column, answers, today, draft) {
            Ok(order) => (order, None),
            Err(question) => (None, Some(question)),
        };
        // The year comes first, since the question about the order shows whole dates.
        if !yearless.is_empty() && (question.is_none() || answers.year.is_none()) {
            let days = yearless
                .iter()
                .filter_map(|(&text, &written)| Some((text, in_order_or_other(written, order)?)));
            question = give_years(rows, &days.collect(), answers.year, today, draft);
        }
        let mut in_doubt = FxHashMap::default();
        if answers.is_for_site && question.is_some() {
            let has_two_days = |date: &&BothWays| {
                order.is_none() && date.day(DateOrder::DayFirst) != date.day(DateOrder::MonthFirst)
            };
            for date in column.iter().filter(has_two_days) {
                in_doubt.insert(date.text, msg!("date-order-open"));
            }
            for &text in yearless.keys() {
                in_doubt.insert(text, msg!("date-no-year"));
            }
            // Without most of its games a ranking would mislead, so then the question stands.
            let dates = rows.games.iter().map(|row| row.get(Column::Date));
            if 2 * dates.filter(|date| in_doubt.contains_key(date)).count() < rows.games.len() {
                question = None;
            }
        }
        let own_question = rows.question.take();
        let awaits_answer = question.is_some() || own_question.is_some();
        draft.questions.extend(own_question.or(question));

        if !awaits_answer && rows.is_typed() {
            let read = |(text, line)| {
                let day = in_order_or_other(date::read(rows.text(text), today).ok()?, order)?;
                Some(ReadDate { text, line, day })
            };
            let dates = rows.distinct_in(Column::Date).into_iter().filter_map(read);
            odd_dates::check(dates.collect(), rows, answers, draft);
        }
        let written = rows
            .distinct_in(Column::Date)
            .into_iter()
            .map(|(text, _)| (text, date::read(rows.text(text), today)));
        let mut dates = Dates {
            written: written.collect(),
            order,
            awaits_answer,
            in_doubt,
            last_days: FxHashMap::default(),
        };
        // In a sheet a blank cell more often means "as above", so there it is asked about.
        if rows.sheets.is_empty() {
            dates.find_last_days(rows);
        }
        dates
    }

    fn find_last_days(&mut self, rows: &Rows) {
        for row in &rows.games {
            let day = self.written[&row.get(Column::Date)]
                .ok()
                .and_then(|written| self.settled(written));
            if let Some((event, day)) = event_of(rows, row).zip(day) {
                let last = self.last_days.entry(event).or_insert(day);
                *last = day.max(*last);
            }
        }
        let stated = rows.event.as_ref().and_then(|event| event.last_day);
        self.last_days.extend(stated.map(|day| (0, day)));
    }

    /// The day, when it is written in full and can be only one.
    pub fn settled(&self, written: WrittenDate) -> Option<Day> {
        let read = |order| written.in_order(order)?.ok();
        match [DateOrder::DayFirst, DateOrder::MonthFirst].map(read) {
            _ if matches!(written, WrittenDate::Partial(_)) => None,
            [Some(one), Some(other)] if one != other => read(self.order?),
            [one, other] => one.or(other),
        }
    }

    /// A row's day, if it can be known, and whether it was only approximated.
    pub fn day(&self, rows: &Rows, row: &ImportedRow) -> Result<(Option<Day>, bool), Message> {
        let text = row.get(Column::Date);
        if let Some(cause) = self.in_doubt.get(&text) {
            return Err(cell::fault(rows.text(text), cause.clone()));
        }
        let written =
            self.written[&text].map_err(|error| cell::fault(rows.text(text), error.label()))?;
        let own = in_order_or_other(written, self.order);
        if !matches!(written, WrittenDate::Absent | WrittenDate::Partial(_)) {
            return Ok((own, false));
        }
        let last = event_of(rows, row).and_then(|event| self.last_days.get(&event).copied());
        let day = last
            .filter(|last| own.is_none_or(|own| own.year() == last.year()))
            .or(own);
        Ok((day, day.is_some()))
    }
}

/// Whether any row took a date. No date passes from one sheet to the next.
fn fill_from_above(rows: &mut Rows) -> bool {
    let mut has_filled = false;
    let dittos =
        ["", "\"", "''", "”", "〃", "idem", "ídem", "id.", "ditto"].map(|text| rows.keep(text));
    let is_one_sheet = |one: &ImportedRow, other: &ImportedRow| {
        Rows::sheet_of(one.line) == Rows::sheet_of(other.line)
    };
    for sheet in rows.games.chunk_by_mut(is_one_sheet) {
        let mut above = 0;
        for row in sheet {
            match row.get(Column::Date) {
                own if above != 0 && dittos.contains(&own) => {
                    row.set(Column::Date, above);
                    has_filled = true;
                }
                own => above = own,
            }
        }
    }
    has_filled
}

/// Dates that fit only one order settle it, unless they may be slips. Otherwise it is the user's
/// word, or a question.
fn date_order(
    rows: &Rows,
    column: &[BothWays],
    answers: &Answers,
    today: Day,
    draft: &mut Draft,
) -> Result<Option<DateOrder>, Question> {
    let fitting = |order| {
        column
            .iter()
            .filter(move |date| date.only_order() == Some(order))
    };
    let likelier =
        match fitting(DateOrder::MonthFirst).count() > fitting(DateOrder::DayFirst).count() {
            true => DateOrder::MonthFirst,
            false => DateOrder::DayFirst,
        };
    let in_doubt = column.iter().find_map(|date| {
        let days = date.day_first.zip(date.month_first)?;
        (days.0 != days.1).then_some((date, days))
    });
    let witness = fitting(likelier).next();
    let odd = fitting(likelier.other())
        .next()
        .or(witness.filter(|_| may_be_slips(column, likelier, today)));
    let (order, answer) = match (in_doubt, answers.lasting.date_order) {
        (None, _) if witness.is_none() => return Ok(None),
        (None, _) => (likelier, None),
        _ if witness.is_some() && odd.is_none() => (likelier, None),
        (Some(_), Some(order)) => (order, Some(GivenAnswer::DateOrder)),
        (Some((date, (day_first, month_first))), None) => {
            return Err(Question::DateOrder {
                line: date.line,
                text: cell::quoted(rows.text(date.text)),
                day_first,
                month_first,
                odd_date: odd.map(|odd| (odd.line, cell::quoted(rows.text(odd.text)))),
            });
        }
    };
    draft.tell(order.label(), answer);
    for date in fitting(order.other()) {
        let text = cell::quoted(rows.text(date.text));
        let line = date.line.to_string();
        let warning = msg!("warn-date-reversed", text = text, line = line);
        draft.warnings.push(warning);
    }
    Ok(Some(order))
}

/// Whether the dates that fit only `order` are few, and the rest make better sense the other way
/// round: they lie much closer together, or are no longer in the future.
fn may_be_slips(column: &[BothWays], order: DateOrder, today: Day) -> bool {
    let is_witness = |date: &&BothWays| date.only_order() == Some(order);
    let witnesses = column.iter().filter(is_witness).count();
    let days = |order| column.iter().filter_map(move |date| date.day(order));
    let travel = |order| odd_dates::travel(days(order));
    let future = |order| days(order).filter(|&day| day > today).count();
    (witnesses <= 2 || 5 * witnesses < column.len())
        && (2 * travel(order.other()) < travel(order) || future(order.other()) < future(order))
}

/// Gives each row whose text is among `days` its year, counted from that of the first such row.
fn give_years(
    rows: &mut Rows,
    days: &FxHashMap<Text, Day>,
    first_year: Option<i32>,
    today: Day,
    draft: &mut Draft,
) -> Option<Question> {
    let own: Vec<(usize, Day)> = (rows.games.iter().enumerate())
        .filter_map(|(at, row)| Some((at, *days.get(&row.get(Column::Date))?)))
        .collect();
    let days: Vec<Day> = own.iter().map(|(_, day)| *day).collect();
    let years = years_from_first(&days);
    let written = |day: Day, year: i32| {
        let month = day.month().number();
        format!("{year}-{month:02}-{:02}", day.day_of_month())
    };
    let first = rows.games[own.first()?.0];
    let text = cell::quoted(rows.text(first.get(Column::Date)));
    let Some(first_year) = first_year else {
        let (&years_on, last) = years.iter().zip(days).max()?;
        let is_to_come = written(last, today.year()) > today.to_string();
        let likely = today.year() - years_on - i32::from(is_to_come);
        return Some(Question::Year {
            line: rows.place(first.line).1,
            text,
            likely,
        });
    };
    for ((at, day), years_on) in own.into_iter().zip(years) {
        let date = rows.keep(&written(day, first_year.saturating_add(years_on)));
        rows.games[at].set(Column::Date, date);
    }
    draft.tell(
        msg!("reading-year", text = text, year = first_year.to_string()),
        Some(GivenAnswer::Year),
    );
    None
}

/// How many years after the first each date is. A sheet may run forwards or backwards, and its year
/// turns where the months jump the other way.
fn years_from_first(days: &[Day]) -> Vec<i32> {
    let step = |pair: &[Day]| pair[1].month().number() as i32 - pair[0].month().number() as i32;
    let lean = |pair: &[Day]| match pair[1].days_since(pair[0]) {
        days if days.abs() < 183 => days.signum(),
        days => -days.signum(),
    };
    let leaning: i32 = days.windows(2).map(lean).sum();
    let direction = if leaning < 0 { -1 } else { 1 };
    let turns = days.windows(2).map(|pair| match direction * step(pair) {
        ..=-4 => direction,
        // A late entry from before the turn of the year.
        10.. => -direction,
        _ => 0,
    });
    let years = turns.scan(0, |year, turn| {
        *year += turn;
        Some(*year)
    });
    [0].into_iter().chain(years).collect()
}
