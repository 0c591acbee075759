//! Days and months, within the years that the product accepts.

use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Datelike, Months, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

pub const YEARS: RangeInclusive<i32> = 1800..=2200;

/// A calendar day, with no time or zone. Written as `2026-09-03`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(NaiveDate);

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum DayError {
    #[error("not a date like 2026-09-03")]
    Unreadable,
    #[error("no such day")]
    Impossible,
    #[error("the year is outside 1800 to 2200")]
    Year,
}

impl Day {
    pub const FIRST: Day = Day::known(1800, 1, 1);
    pub const LAST: Day = Day::known(2200, 12, 31);

    /// A date that is written in the source, and so known to exist.
    pub const fn known(year: i32, month: u32, day: u32) -> Day {
        Day(NaiveDate::from_ymd_opt(year, month, day).expect("a real date"))
    }

    pub fn new(year: i32, month: u32, day: u32) -> Result<Day, DayError> {
        if !YEARS.contains(&year) {
            return Err(DayError::Year);
        }
        NaiveDate::from_ymd_opt(year, month, day)
            .map(Day)
            .ok_or(DayError::Impossible)
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    pub fn month(self) -> Month {
        Month(self.0.year() * 12 + self.0.month0() as i32)
    }

    pub fn day_of_month(self) -> u32 {
        self.0.day()
    }

    /// 3 April for 4 March. `None` after the 12th, where the day cannot be a month.
    pub fn with_day_and_month_swapped(self) -> Option<Day> {
        Day::new(self.year(), self.day_of_month(), self.month().number()).ok()
    }

    pub fn days_since(self, earlier: Day) -> i32 {
        self.0.num_days_from_ce() - earlier.0.num_days_from_ce()
    }

    pub fn plus_days(self, days: i32) -> Day {
        Day::clamped(self.0.checked_add_signed(TimeDelta::days(days.into())))
    }

    /// The same day of a later month, or that month's last day when it is shorter.
    pub fn plus_months(self, months: u32) -> Day {
        Day::clamped(self.0.checked_add_months(Months::new(months)))
    }

    fn clamped(date: Option<NaiveDate>) -> Day {
        date.map_or(Day::LAST, |date| Day(date).clamp(Day::FIRST, Day::LAST))
    }
}

impl std::str::FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Day, DayError> {
        let mut parts = text
            .splitn(3, '-')
            .map(|part| part.parse::<u32>().map_err(|_| DayError::Unreadable));
        let mut next = || parts.next().unwrap_or(Err(DayError::Unreadable));
        let year = next()?;
        let month = next()?;
        let day = next()?;
        Day::new(i32::try_from(year).map_err(|_| DayError::Year)?, month, day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}", self.month(), self.day_of_month())
    }
}

crate::as_text!(Day, DayError);

/// A calendar month, counted from the year 0. Written as `2026-09`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Month(i32);

impl Month {
    pub fn year(self) -> i32 {
        self.0 / 12
    }

    /// January is 1.
    pub fn number(self) -> u32 {
        (self.0 % 12) as u32 + 1
    }

    pub fn plus(self, months: i32) -> Month {
        Month(self.0 + months)
    }

    pub fn since(self, earlier: Month) -> i32 {
        self.0 - earlier.0
    }

    pub fn first_day(self) -> Day {
        Day::clamped(NaiveDate::from_ymd_opt(self.year(), self.number(), 1))
    }

    pub fn last_day(self) -> Day {
        let next = self.plus(1);
        Day::clamped(
            NaiveDate::from_ymd_opt(next.year(), next.number(), 1)
                .and_then(|first| first.pred_opt()),
        )
    }
}

impl std::str::FromStr for Month {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Month, DayError> {
        format!("{text}-01").parse().map(Day::month)
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year(), self.number())
    }
}

crate::as_text!(Month, DayError);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_days_within_the_limits_are_read() {
        assert_eq!("2024-02-29".parse(), Ok(Day::known(2024, 2, 29)));
        assert_eq!("2025-02-29".parse::<Day>(), Err(DayError::Impossible));
        assert_eq!("1799-12-31".parse::<Day>(), Err(DayError::Year));
        assert_eq!("2201-01-01".parse::<Day>(), Err(DayError::Year));
        assert_eq!("2024-02".parse::<Day>(), Err(DayError::Unreadable));
    }

    #[test]
    fn months_know_their_ends() {
        assert_eq!(
            Day::known(2024, 2, 10).month().last_day().to_string(),
            "2024-02-29"
        );
        assert_eq!(Day::LAST.month().last_day(), Day::LAST);
        assert_eq!(
            Day::known(2026, 8, 31).plus_months(6),
            Day::known(2027, 2, 28)
        );
    }
}
