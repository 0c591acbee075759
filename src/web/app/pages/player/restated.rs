//! Past months whose numbers changed, and because of which game.

use crate::query::restated::{Restated, RestatedDay, RestatedMonth};
use crate::web::app::prelude::*;

/// Each day of late games costs a replay, so older ones are worked out on request.
const DAYS_AT_A_TIME: u32 = 30;

#[component]
pub fn Section(source: Source) -> impl IntoView {
    let days = RwSignal::new(DAYS_AT_A_TIME);
    let restated = client::fetch(move || GetRestated {
        of: super::asked(source),
        days: days.get(),
    });
    let show = move |restated: Restated| {
        let further = (!restated.complete).then(|| {
            view! {
                <Button
                    look=Look::Quiet
                    label=t!("restated-further")
                    on_press=move || { days.update(|days| *days += DAYS_AT_A_TIME) }
                />
            }
            .into_any()
        });
        view! {
            <Heading text=t!("restated-title") />
            <Hint text=t!("answer-past-month") />
            <ul class="items" data-testid="restated">
                {restated.days.into_iter().map(day).collect::<Vec<_>>()}
            </ul>
            {further}
        }
    };
    live(move || {
        restated
            .get()
            .and_then(Result::ok)
            .filter(|restated| !restated.days.is_empty() || !restated.complete)
            .map(show)
    })
}

fn day(day: RestatedDay) -> impl IntoView {
    let month = |&RestatedMonth { month, from, to }| {
        msg!(
            "restated-month",
            month = month,
            from = language::or_dash(from),
            to = language::or_dash(to)
        )
    };
    view! {
        <li>
            <b>
                {t!("restated-on", day = day.confirmed)}
                {day.other_pool.map(|pool| format!(" · {}", language::label(&pool)))}
            </b>
            {bullets(&day.months.iter().map(month).collect::<Vec<_>>())}
            {day
                .causes
                .iter()
                .map(|cause| view! { <small>{language::text(cause)}</small> })
                .collect::<Vec<_>>()}
        </li>
    }
}
