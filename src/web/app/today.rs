//! Today's date, for a page that stays open past midnight or for weeks.

use std::time::Duration;

use leptos::prelude::*;

use super::browser;
use crate::chess::Day;

const CHECK_EVERY: Duration = Duration::from_secs(30);

thread_local! {
    static TODAY: ArcRwSignal<Day> = ArcRwSignal::new(browser::today());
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
}

pub fn get() -> Day {
    TODAY.with(|today| today.get())
}
