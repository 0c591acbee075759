//! Today's date, for a page that stays open past midnight or for weeks.

use std::time::Duration;

use leptos::prelude::*;

use super::browser;
use crate::chess::Day;

const CHECK_EVERY: Duration = Duration::from_secs(30);

thread_local! {
    static TODAY: ArcRwSignal<Day> = ArcRwSignal::new(browser::today());
    static IS_SMALL_HOURS: ArcRwSignal<bool> = ArcRwSignal::new(is_small_hours());
}

fn is_small_hours() -> bool {
    js_sys::Date::new_0().get_hours() < crate::club::night::LAST_HOUR
}

pub fn start() {
    set_interval(check, CHECK_EVERY);
    // A timer does not run in a hidden tab or a sleeping phone. The listener lasts as long as the
    // page.
    _ = window_event_listener_untyped("visibilitychange", |_| check());
}

pub fn check() {
    let now = browser::today();
    TODAY.with(|today| today.maybe_update(|day| std::mem::replace(day, now) != now));
    IS_SMALL_HOURS.with(|known| {
        let now = is_small_hours();
        known.maybe_update(|was| std::mem::replace(was, now) != now);
    });
}

pub fn get() -> Day {
    TODAY.with(|today| today.get())
}

/// The day whose evening it is: today or, in the small hours, yesterday. Whatever reads it follows
/// the clock.
pub fn evening() -> Day {
    let is_small_hours = IS_SMALL_HOURS.with(|is| is.get());
    get().plus_days(-i32::from(is_small_hours))
}
