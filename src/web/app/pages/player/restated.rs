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
        let go_further = move || days.update(|days| *days += DAYS_AT_A_TIME);
        let further =
            (!restated.complete).then(|| button(Look::Quiet, t!("restated-further"), go_further));
        view! {
            <Card title=t!("restated-title")>
                <Hint text=t!("answer-past-month") />
                <ul class="items" data-testid="restated">
                    {each(restated.days, day)}
                </ul>
                {further}
            </Card>
        }
    };
    live(move || {
        restated
            .answer()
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
            {each(&day.causes, |cause| view! { <small>{language::text(cause)}</small> })}
        </li>
    }
}
