//! Dates as people and spreadsheets write them. The order of day and month is never guessed here.

use crate::chess::Day;
use crate::chess::calendar::DayError;
use crate::club::names;
use crate::format::review::DateOrder;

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
    pub fn in_order(self, order: DateOrder) -> Option<Result<Day, DayError>> {
        match (self, order) {
            (WrittenDate::Absent, _) => None,
            (WrittenDate::Day(day) | WrittenDate::Partial(day), _) => Some(Ok(day)),
            (WrittenDate::Unordered(year, day, month), DateOrder::DayFirst) => {
                Some(Day::new(year, month, day))
            }
            (WrittenDate::Unordered(year, month, day), DateOrder::MonthFirst) => {
                Some(Day::new(year, month, day))
            }
        }
    }
}

const MONTHS: &str = "january enero, february febrero, march marzo, april abril, may mayo, \
    june junio, july julio, august agosto, september septiembre setiembre, october octubre, \
    november noviembre, december diciembre";

fn month_named(word: &str) -> Option<u32> {
    let names_it =
        |names: &str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    MONTHS
        .split(", ")
        .position(names_it)
        .map(|at| at as u32 + 1)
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
    Ok(if digits.len() == 2 {
        today.year() + 1 - (today.year() + 1 - year).rem_euclid(100)
    } else {
        year
    })
}

pub fn read(text: &str, today: Day) -> Result<WrittenDate, DayError> {
    let folded = names::fold(text);
    let text = without_weekday(without_time(&folded));
    let words = || text.split(|c: char| !c.is_alphabetic());
    let digits: Vec<&str> = super::numbers(text).take(5).collect();
    let number = |digits: &str| digits.parse::<u32>().map_err(|_| DayError::Unreadable);
    let year = |digits: &str| year(digits, today);
    let day = |y: &str, m: u32, d: &str| Day::new(year(y)?, m, number(d)?).map(WrittenDate::Day);
    // The last name wins, since `mar` is also a Tuesday.
    let named = words().filter_map(month_named).next_back();
    let vietnamese = words().any(|word| ["thang", "thg", "th"].contains(&word));
    match (named, digits.as_slice()) {
        (None, []) if !text.contains(char::is_alphanumeric) => Ok(WrittenDate::Absent),
        (None, [y]) if y.len() == 4 && text.contains('?') => {
            Day::new(year(y)?, 1, 1).map(WrittenDate::Partial)
        }
        (None, [y, m]) if y.len() == 4 && text.contains('?') => {
            Day::new(year(y)?, number(m)?, 1).map(WrittenDate::Partial)
        }
        // An id such as `AB12345` is no count of days.
        (None, [_]) if text.contains(char::is_alphabetic) => Err(DayError::Unreadable),
        (None, [all]) if all.len() == 8 => day(&all[..4], number(&all[4..6])?, &all[6..]),
        (None, [all]) if all.len() == 6 => day(&all[..2], number(&all[2..4])?, &all[4..]),
        // Unix time, in seconds or milliseconds. The day is that in UTC.
        (None, [time] | [time, _]) if matches!(time.len(), 10 | 13) && time.starts_with('1') => {
            let days = number(&time[..10])? / (24 * 3600);
            Ok(WrittenDate::Day(
                Day::known(1970, 1, 1).plus_days(days as i32),
            ))
        }
        // A spreadsheet's count of days, perhaps with a fraction for the hour.
        (None, [days] | [days, _]) if days.len() == 5 => Ok(WrittenDate::Day(
            Day::known(1899, 12, 30).plus_days(number(days)? as i32),
        )),
        (_, [y, m, d]) if y.len() >= 3 => day(y, number(m)?, d),
        (None, [.., d, m, y]) if vietnamese => day(y, number(m)?, d),
        (_, [a, b, y]) if y.len() >= 2 => {
            let year = year(y)?;
            let a = number(a)?;
            let b = number(b)?;
            let either = Day::new(year, a, b).or(Day::new(year, b, a))?;
            Ok(if a == b {
                WrittenDate::Day(either)
            } else {
                WrittenDate::Unordered(year, a, b)
            })
        }
        (Some(month), [y, d]) if y.len() == 4 => day(y, month, d),
        (Some(month), [d, y]) if y.len() >= 2 => day(y, month, d),
        _ => Err(DayError::Unreadable),
    }
}

/// A day and a month alone, such as `3-sep` or `3/9`. They are given in a leap year, which has every day.
pub fn read_without_year(text: &str) -> Option<WrittenDate> {
    const LEAP_YEAR: i32 = 2000;
    let text = without_time(text);
    let is_short = |digits: &str| digits.len() <= 2;
    let has_no_year = super::numbers(text).all(is_short) && read(text, Day::LAST).is_err();
    has_no_year.then(|| read(&format!("{text} {LEAP_YEAR}"), Day::LAST).ok())?
}

pub fn names_a_month(text: &str) -> bool {
    let folded = names::fold(text);
    let mut words = folded.split(|c: char| !c.is_alphabetic());
    words.any(|word| month_named(word).is_some())
}

pub fn is_date(text: &str) -> bool {
    read(text, Day::LAST).is_ok_and(|written| written != WrittenDate::Absent)
}

/// The date in a heading such as `Ronda 3, 8 oct 2026`. It may lack its year.
pub fn in_heading(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split([' ', '_']).take(20).collect();
    // The number of a round is no part of the date.
    let skipped = if super::title::round_heading(&words[..words.len().min(2)].join(" ")).is_some() {
        2
    } else {
        0
    };
    let rest = words.get(skipped..)?.join(" ");
    let has_day_and_month =
        read_without_year(&rest).is_some() && (names_a_month(&rest) || rest.contains('/'));
    let has_year = !matches!(
        read(&rest, Day::LAST),
        Ok(WrittenDate::Absent) | Err(DayError::Unreadable)
    );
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
