//! What can be known only from a whole column of dates: the order of day and month, and the year
//! of dates that have none.

use rustc_hash::FxHashMap;

use super::odd_dates::{self, travel};
use crate::chess::Day;
use crate::format::review::DateOrder::{self, DayFirst, MonthFirst};
use crate::format::review::{Answers, Column, GivenAnswer, Question};
use crate::i18n::{Label, Message};
use crate::import::cell::date::WrittenDate::{self, Absent, Partial, Unordered};
use crate::import::cell::{self, date};
use crate::import::draft::Draft;
use crate::import::rows::{ImportedRow, Rows, Text};

#[derive(Default)]
pub struct Dates {
    /// For each text, its date or why its rows are left out.
    written: FxHashMap<Text, Result<WrittenDate, Message>>,
    order: Option<DateOrder>,
    /// Whether no game can be read until a question is answered.
    pub awaits_answer: bool,
    pub stray_day: Option<odd_dates::StrayDay>,
    /// The last day of each event, for its games that have no date.
    last_days: FxHashMap<Text, Day>,
}

/// A distinct text of the column that gives a day.
pub struct DateCell<'a> {
    key: Text,
    pub text: &'a str,
    pub line: u32,
    pub written: WrittenDate,
    lacks_year: bool,
}

fn days(column: &[DateCell], order: DateOrder) -> Vec<Day> {
    Vec::from_iter(column.iter().filter_map(|date| date.written.day(order)))
}

/// The text that names a row's event. It is zero in a file that is one event.
pub fn event_of(rows: &Rows, row: &ImportedRow) -> Option<Text> {
    match rows.event {
        Some(_) => Some(0),
        None => Some(row.get(Column::Event)).filter(|&event| event != 0),
    }
}

impl Dates {
    /// Writes into the rows the dates and the years that the user's answers give them.
    pub fn read(rows: &mut Rows, answers: &Answers, today: Day, draft: &mut Draft) -> Dates {
        if answers.lasting.date_from_above && fill_from_above(rows) {
            draft.tell(msg!("reading-date-above"), Some(GivenAnswer::DateFromAbove));
        }
        let own_question = rows.question.take();
        let mut dates = Dates::default();
        let mut column = dates.read_all(rows, answers.year, today);
        let order = date_order(&column, answers, today, draft);
        dates.order = order.clone().unwrap_or(None);
        let mut question = order.err();
        let order = dates.order.unwrap_or(DayFirst);

        let yearless = column.iter().filter(|date| date.lacks_year);
        let in_leap_year =
            |date: &DateCell| Some((date.key, date::read_without_year(date.text)?.day(order)?));
        let yearless: FxHashMap<Text, Day> = yearless.filter_map(in_leap_year).collect();
        // The year comes first, since the question about the order shows whole dates.
        if !yearless.is_empty() && (question.is_none() || answers.year.is_none()) {
            question = give_years(rows, &yearless, answers.year, today, draft);
            column = dates.read_all(rows, answers.year, today);
        }
        if answers.is_for_site && question.is_some() && dates.leave_out_doubts(&column, rows) {
            question = None;
        }
        dates.awaits_answer = question.is_some() || own_question.is_some();
        draft.questions.extend(own_question.or(question));

        if !dates.awaits_answer && rows.is_typed() {
            column.retain(|date| !date.lacks_year);
            let mut corrected = days(&column, order);
            dates.stray_day = odd_dates::correct(&column, &mut corrected, answers, draft);
            for (date, day) in column.iter().zip(corrected) {
                if date.written.day(order) != Some(day) {
                    dates.written.insert(date.key, Ok(WrittenDate::Day(day)));
                }
            }
        }
        // In a sheet a blank cell more often means "as above", so there it is asked about.
        if rows.sheets.is_empty() {
            dates.find_last_days(rows);
        }
        dates
    }

    /// Reads each distinct text, and gives the dates in the order of the rows.
    fn read_all<'a>(&mut self, rows: &'a Rows, year: Option<i32>, today: Day) -> Vec<DateCell<'a>> {
        let in_year = |written| match (written, year) {
            (Unordered(_, one, other), Some(year)) => Unordered(year, one, other),
            _ => written,
        };
        let mut column = Vec::new();
        for (key, line) in rows.distinct_in(Column::Date) {
            let text = rows.text(key);
            let whole = date::read(text, today).map_err(|error| error.label());
            let written = match whole {
                Ok(written) => Some(written),
                Err(_) => date::read_without_year(text).map(in_year),
            };
            let lacks_year = whole.is_err();
            if let Some(written) = written.filter(|&written| written != Absent) {
                column.push(DateCell {
                    key,
                    text,
                    line,
                    written,
                    lacks_year,
                });
            }
            self.written.insert(key, whole);
        }
        column
    }

    /// On a site nobody can be asked, so a date in doubt costs its rows. Gives whether that is
    /// enough: without most of its games a ranking would mislead.
    fn leave_out_doubts(&mut self, column: &[DateCell], rows: &Rows) -> bool {
        let mut in_doubt = FxHashMap::default();
        for date in column {
            if date.lacks_year {
                in_doubt.insert(date.key, Err(msg!("date-no-year")));
            } else if self.order.is_none() && date.written.has_two_days() {
                in_doubt.insert(date.key, Err(msg!("date-order-open")));
            }
        }
        let is_left_out = |row: &&ImportedRow| in_doubt.contains_key(&row.get(Column::Date));
        let left_out = rows.games.iter().filter(is_left_out).count();
        self.written.extend(in_doubt);
        2 * left_out < rows.games.len()
    }

    fn find_last_days(&mut self, rows: &Rows) {
        for row in rows.games.iter() {
            if let Some(event) = event_of(rows, row)
                && let Ok(written) = self.written[&row.get(Column::Date)]
                && let Some(day) = self.settled(written)
            {
                let last = self.last_days.entry(event).or_insert(day);
                *last = day.max(*last);
            }
        }
        let stated = rows.event.as_ref().and_then(|event| event.last_day);
        self.last_days.extend(stated.map(|day| (0, day)));
    }

    /// The day, when it is written in full and can be only one.
    pub fn settled(&self, written: WrittenDate) -> Option<Day> {
        match written {
            Partial(_) => None,
            _ if written.has_two_days() => written.day(self.order?),
            _ => written.day(DayFirst),
        }
    }

    /// A row's day, if it can be known, and whether it was only approximated.
    pub fn day(&self, rows: &Rows, row: &ImportedRow) -> Result<(Option<Day>, bool), Message> {
        let text = row.get(Column::Date);
        let fault = |cause| cell::fault(rows.text(text), cause);
        let written = self.written[&text].clone().map_err(fault)?;
        let own = written.day(self.order.unwrap_or(DayFirst));
        if !matches!(written, Absent | Partial(_)) {
            return Ok((own, false));
        }
        let last = event_of(rows, row).and_then(|event| self.last_days.get(&event).copied());
        let is_in_year = |last: &Day| own.is_none_or(|own| own.year() == last.year());
        let day = last.filter(is_in_year).or(own);
        Ok((day, day.is_some()))
    }
}

/// Whether any row took a date. No date passes from one sheet to the next.
fn fill_from_above(rows: &mut Rows) -> bool {
    let mut has_filled = false;
    let dittos =
        ["", "\"", "''", "”", "〃", "idem", "ídem", "id.", "ditto"].map(|text| rows.keep(text));
    let sheet_of = |row: &ImportedRow| Rows::sheet_of(row.line);
    let games = rows.games_mut();
    for sheet in games.chunk_by_mut(|a, b| sheet_of(a) == sheet_of(b)) {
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
    column: &[DateCell],
    answers: &Answers,
    today: Day,
    draft: &mut Draft,
) -> Result<Option<DateOrder>, Question> {
    let cells = || column.iter();
    let fitting = |order| cells().filter(move |date| date.written.fits_only(order));
    let is_month_first = fitting(MonthFirst).count() > fitting(DayFirst).count();
    let likelier = if is_month_first { MonthFirst } else { DayFirst };
    let witness = fitting(likelier).next();
    let slip = || witness.filter(|_| may_be_slips(column, likelier, today));
    let odd = fitting(likelier.other()).next().or_else(slip);
    let is_settled = witness.is_some() && odd.is_none();
    let mut order = likelier;
    if let Some(date) = cells().find(|date| date.written.has_two_days())
        && let Some(day_first) = date.written.day(DayFirst)
        && let Some(month_first) = date.written.day(MonthFirst)
        && !is_settled
    {
        order = answers.lasting.date_order.ok_or(Question::DateOrder {
            line: date.line,
            text: cell::quoted(date.text),
            day_first,
            month_first,
            odd_date: odd.map(|odd| (odd.line, cell::quoted(odd.text))),
        })?;
        draft.tell(order.label(), Some(GivenAnswer::DateOrder));
    } else if witness.is_some() {
        draft.tell(order.label(), None);
    } else {
        return Ok(None);
    }
    for date in fitting(order.other()) {
        let text = cell::quoted(date.text);
        let line = date.line.to_string();
        let warning = msg!("warn-date-reversed", text = text, line = line);
        draft.warnings.push(warning);
    }
    Ok(Some(order))
}

/// Whether the dates that fit only `order` are few, and the rest make better sense the other way
/// round: they lie much closer together, or are no longer in the future.
fn may_be_slips(column: &[DateCell], order: DateOrder, today: Day) -> bool {
    let witnesses = column.iter().filter(|date| date.written.fits_only(order));
    let witnesses = witnesses.count();
    let [as_read, reversed] = [order, order.other()].map(|order| days(column, order));
    let future = |days: &[Day]| days.iter().filter(|&&day| day > today).count();
    (witnesses <= 2 || 5 * witnesses < column.len())
        && (2 * travel(&reversed) < travel(&as_read) || future(&reversed) < future(&as_read))
}

/// Gives each row whose text is in `yearless` its year, counted from that of the first such row.
fn give_years(
    rows: &mut Rows,
    yearless: &FxHashMap<Text, Day>,
    first_year: Option<i32>,
    today: Day,
    draft: &mut Draft,
) -> Option<Question> {
    let day_of = |row: &ImportedRow| yearless.get(&row.get(Column::Date)).copied();
    let days: Vec<Day> = rows.games.iter().filter_map(day_of).collect();
    let years = years_from_first(&days);
    let written = |day: Day, year: i32| {
        let month = day.month().number();
        format!("{year:04}-{month:02}-{:02}", day.day_of_month())
    };
    let first = rows.games.iter().find(|row| day_of(row).is_some())?;
    let text = cell::quoted(rows.text(first.get(Column::Date)));
    let Some(first_year) = first_year else {
        let (&years_on, last) = years.iter().zip(days).max()?;
        let is_to_come = written(last, today.year()) > today.to_string();
        let likely = today.year() - years_on - i32::from(is_to_come);
        let (_, line) = rows.place(first.line);
        return Some(Question::Year { line, text, likely });
    };
    let mut years = years.into_iter();
    for at in 0..rows.games.len() {
        if let Some(day) = day_of(&rows.games[at]) {
            let date = rows.keep(&written(day, first_year.saturating_add(years.next()?)));
            rows.games_mut()[at].set(Column::Date, date);
        }
    }
    let reading = msg!("reading-year", text = text, year = first_year.to_string());
    draft.tell(reading, Some(GivenAnswer::Year));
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
    let mut years = vec![0];
    for (at, pair) in days.windows(2).enumerate() {
        years.push(match direction * step(pair) {
            ..=-4 => years[at] + direction,
            // A late entry from before the turn of the year.
            10.. => years[at] - direction,
            _ => years[at],
        });
    }
    years
}
