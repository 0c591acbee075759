//! Dates as people and spreadsheets write them. The order of day and month is never guessed here.

use crate::chess::Day;
use crate::chess::calendar::DayError;
use crate::club::names;
use crate::format::review::DateOrder::{self, DayFirst, MonthFirst};
use WrittenDate::{Absent, Day as Whole, Partial, Unordered};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum WrittenDate {
    Absent,
    Day(Day),
    /// PGN's `1928.??.??`, with the first day that it could be.
    Partial(Day),
    /// `4/3/2026`: the year and the two other numbers, in their order.
    Unordered(i32, u32, u32),
}

impl WrittenDate {
    fn strictly(self, order: DateOrder) -> Option<Day> {
        match (self, order) {
            (Absent, _) => None,
            (Whole(day) | Partial(day), _) => Some(day),
            (Unordered(year, day, month), DayFirst) => Day::new(year, month, day).ok(),
            (Unordered(year, month, day), MonthFirst) => Day::new(year, month, day).ok(),
        }
    }

    /// The other order serves where this one gives no day.
    pub fn day(self, order: DateOrder) -> Option<Day> {
        self.strictly(order).or(self.strictly(order.other()))
    }

    pub fn fits_only(self, order: DateOrder) -> bool {
        self.strictly(order).is_some() && self.strictly(order.other()).is_none()
    }

    pub fn has_two_days(self) -> bool {
        self.day(DayFirst) != self.day(MonthFirst)
    }
}

const MONTHS: &str = "january enero, february febrero, march marzo, april abril, may mayo, \
    june junio, july julio, august agosto, september septiembre setiembre, october octubre, \
    november noviembre, december diciembre";

/// In a folded text. The last name wins, since `mar` is also a Tuesday.
fn month_named(text: &str) -> Option<u32> {
    let words = text.rsplit(|c: char| !c.is_alphabetic());
    let at = words.filter(|word| word.len() >= 3).find_map(|word| {
        let names_it = |names: &str| names.split(' ').any(|name| name.starts_with(word));
        MONTHS.split(", ").position(names_it)
    })?;
    Some(at as u32 + 1)
}

/// Leaves out a time of day and whatever follows it.
fn without_time(text: &str) -> &str {
    text.split_once(':').map_or(text, |(before, _)| {
        before.trim_end_matches(|c: char| c.is_ascii_digit())
    })
}

/// In `mar 6/10` the numbers have the month, so the word is a Tuesday and not March.
fn without_weekday(text: &str) -> &str {
    match text.trim().split_once(' ') {
        Some((word, rest)) if super::numbers(word).count() == 0 && rest.contains('/') => rest,
        _ => text,
    }
}

/// A two-digit year is the latest that is not past next year.
pub fn year(digits: &str, today: Day) -> Result<i32, DayError> {
    let year = digits.parse::<i32>().map_err(|_| DayError::Year)?;
    let latest = today.year() + 1;
    Ok(match digits.len() {
        2 => latest - (latest - year).rem_euclid(100),
        _ => year,
    })
}

pub fn read(text: &str, today: Day) -> Result<WrittenDate, DayError> {
    let folded = names::fold(text);
    let text = without_weekday(without_time(&folded));
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let digits: Vec<&str> = super::numbers(text).take(5).collect();
    let number = |digits: &str| digits.parse::<u32>().map_err(|_| DayError::Unreadable);
    let year = |digits: &str| year(digits, today);
    let day = |y: &str, m: u32, d: &str| Day::new(year(y)?, m, number(d)?).map(Whole);
    let since = |start: Day, days: u32| Ok(Whole(start.plus_days(days as i32)));
    let vietnamese = words.any(|word| ["thang", "thg", "th"].contains(&word));
    let is_partial = |y: &str| y.len() == 4 && text.contains('?');
    match (month_named(text), digits.as_slice()) {
        (None, []) if !text.contains(char::is_alphanumeric) => Ok(Absent),
        (None, [y]) if is_partial(y) => Day::new(year(y)?, 1, 1).map(Partial),
        (None, [y, m]) if is_partial(y) => Day::new(year(y)?, number(m)?, 1).map(Partial),
        // An id such as `AB12345` is no count of days.
        (None, [_]) if text.contains(char::is_alphabetic) => Err(DayError::Unreadable),
        (None, [all]) if all.len() == 8 => day(&all[..4], number(&all[4..6])?, &all[6..]),
        (None, [all]) if all.len() == 6 => day(&all[..2], number(&all[2..4])?, &all[4..]),
        // Unix time, in seconds or milliseconds. The day is that in UTC.
        (None, [time] | [time, _]) if matches!(time.len(), 10 | 13) && time.starts_with('1') => {
            since(Day::known(1970, 1, 1), number(&time[..10])? / (24 * 3600))
        }
        // A spreadsheet's count of days, perhaps with a fraction for the hour.
        (None, [n] | [n, _]) if n.len() == 5 => since(Day::known(1899, 12, 30), number(n)?),
        (_, [y, m, d]) if y.len() >= 3 => day(y, number(m)?, d),
        (None, [.., d, m, y]) if vietnamese => day(y, number(m)?, d),
        (_, [a, b, y]) if y.len() >= 2 && number(a) == number(b) => day(y, number(a)?, b),
        (_, [a, b, y]) if y.len() >= 2 => {
            day(y, number(a)?, b).or(day(y, number(b)?, a))?;
            Ok(Unordered(year(y)?, number(a)?, number(b)?))
        }
        (Some(month), [y, d]) if y.len() == 4 => day(y, month, d),
        (Some(month), [d, y]) if y.len() >= 2 => day(y, month, d),
        _ => Err(DayError::Unreadable),
    }
}

/// A day and a month alone, such as `3-sep` or `3/9`. They are given in a leap year, which has
/// every day.
pub fn read_without_year(text: &str) -> Option<WrittenDate> {
    let text = without_time(text);
    let is_short = super::numbers(text).all(|digits| digits.len() <= 2);
    if !is_short || read(text, Day::LAST) != Err(DayError::Unreadable) {
        return None;
    }
    let written = read(&format!("{text} 2000"), Day::LAST).ok();
    written.filter(|written| !matches!(written, Partial(_)))
}

/// The year of a date, or a year that stands alone.
pub fn year_of(text: &str, today: Day) -> Option<i32> {
    match read(text, today) {
        Ok(Whole(day) | Partial(day)) => Some(day.year()),
        Ok(Unordered(year, ..)) => Some(year),
        // A spreadsheet writes `2,015` or `2015.0`, as it does a rating.
        _ => {
            let year = super::rating(text).ok()??.get().0;
            Some(year).filter(|year| (1900..2100).contains(year))
        }
    }
}

/// The age that someone with this birth date or year reaches this year, if a player can have it.
pub fn players_age(text: &str, today: Day) -> Option<i32> {
    Some(today.year() - year_of(text, today)?).filter(|age| (4..=105).contains(age))
}

/// Of someone who reaches this age during the year.
pub fn may_be_minor(age: i32) -> bool {
    age <= 18
}

/// False for a cell such as `n/a`, `0` or `00.00.00`, which says only that the date is not known.
pub fn is_given(text: &str) -> bool {
    text.contains(|c: char| c.is_numeric() && c != '0')
}

/// Whether this birth date or year is that of a player who may be a minor.
pub fn is_minors(text: &str, today: Day) -> bool {
    players_age(text, today).is_some_and(may_be_minor)
}

pub fn names_a_month(text: &str) -> bool {
    month_named(&names::fold(text)).is_some()
}

pub fn is_date(text: &str) -> bool {
    read(text, Day::LAST).is_ok_and(|written| written != Absent)
}

/// The date in a heading such as `Ronda 3, 8 oct 2026`. It may lack its year.
pub fn in_heading(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split([' ', '_']).take(20).collect();
    // The number of a round is no part of the date.
    let round = super::title::round_heading(&words[..words.len().min(2)].join(" "));
    let rest = words.get(if round.is_some() { 2 } else { 0 }..)?.join(" ");
    let has_day_and_month =
        read_without_year(&rest).is_some() && (names_a_month(&rest) || rest.contains('/'));
    let has_year = ![Ok(Absent), Err(DayError::Unreadable)].contains(&read(&rest, Day::LAST));
    (has_year || has_day_and_month).then_some(rest)
}

/// Whether a cell that should hold a result has become a date or an hour, as `1-0`, `1/2` and `1:0`
/// do in a spreadsheet.
pub fn resembles(text: &str) -> bool {
    let is_hour =
        text.split(':').count() == 3 && text.split(':').all(|part| part.parse::<u8>().is_ok());
    is_hour || (names_a_month(text) && text.contains(|c: char| c.is_ascii_digit())) || is_date(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TODAY: Day = Day::known(2026, 12, 25);

    #[test]
    fn the_third_of_september() {
        for text in [
            "2026-09-03",
            "2026.09.03",
            "2026/9/3",
            "2026-09-03T19:30:00Z",
            "2026-09-03 7:30 PM",
            "20260903",
            "260903",
            "46268",
            "46268,8125",
            "3 de septiembre de 2026",
            "jueves, 3 de set. de 2026",
            "03-SEP-26",
            "Sep 3rd, 2026",
            "ngày 3 tháng 9 năm 2026",
            "3 thg 9, 2026",
        ] {
            assert_eq!(
                read(text, TODAY),
                Ok(WrittenDate::Day(Day::known(2026, 9, 3))),
                "{text}"
            );
        }
    }

    #[test]
    fn what_is_open_stays_open() {
        assert_eq!(
            read("3/9/26", TODAY),
            Ok(WrittenDate::Unordered(2026, 3, 9))
        );
        assert_eq!(
            read("02.04.50", TODAY),
            Ok(WrittenDate::Unordered(1950, 2, 4))
        );
        assert_eq!(read("????.??.??", TODAY), Ok(WrittenDate::Absent));
        assert_eq!(
            read("1928.??.??", TODAY),
            Ok(WrittenDate::Partial(Day::known(1928, 1, 1)))
        );
    }

    #[test]
    fn a_wrong_date_is_not_one_that_lacks_its_year() {
        assert_eq!(["ayer?", "30 feb 12"].map(read_without_year), [None; 2]);
    }

    #[test]
    fn each_fault_has_its_own_error() {
        assert_eq!(
            ["2026-02-30", "31/31/2026"].map(|text| read(text, TODAY)),
            [Err(DayError::Impossible); 2]
        );
        assert_eq!(
            ["1799-01-01", "1/2/2201", "20260-09-03"].map(|text| read(text, TODAY)),
            [Err(DayError::Year); 3]
        );
        assert_eq!(
            ["soon", "3 Sep", "2026-09", "Sep 2026"].map(|text| read(text, TODAY).is_err()),
            [true; 4]
        );
    }
}
