//! What the pages that are written as text have in common.

use crate::chess::{Day, Month};
use crate::i18n::Message;

/// Safe between tags, and in an attribute that is in double quotes.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// These two need no `Intl`, so the command writes them as the browser does.
pub fn month_in_words(month: Month) -> Message {
    msg!(
        "month-in-words",
        month = format!("m{}", month.number()),
        year = month.year()
    )
}

pub fn day_in_words(day: Day) -> Message {
    msg!(
        "day-in-words",
        day = day.day_of_month(),
        month = month_in_words(day.month())
    )
}

/// A dash stands for a rating, a rank or a K that there is none of.
pub fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("–".into(), |value| value.to_string())
}
