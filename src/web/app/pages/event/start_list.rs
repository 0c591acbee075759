//! An event's players in their order, and their withdrawals.

use super::EventPage;
use crate::command::events::Ruling;
use crate::query::event::EntrantView;
use crate::tournament::System;
use crate::web::app::prelude::*;

#[component]
pub fn StartList(event_page: EventPage, can_withdraw: bool) -> impl IntoView {
    let page = RwSignal::new(0);
    // Nobody need withdraw from a Keizer season: they stop coming.
    let takes_withdrawals = move || {
        can_withdraw && event_page.takes_results() && event_page.holds(|file| !file.is_keizer())
    };
    let line = move |(entrant, number): (&EntrantView, u32)| {
        let (label, ruling) = match entrant.withdrawn {
            true => (t!("reinstate"), Ruling::Reinstate(entrant.player.id)),
            false => (t!("withdraw-player"), Ruling::Withdraw(entrant.player.id)),
        };
        let on_press = move || event_page.rule(ruling.clone());
        view! {
            <li class="spread">
                <span>
                    <PlayerName text=format!("{number}. {}", entrant.player.name) />
                    " · "
                    {language::or_dash(entrant.rating)}
                </span>
                {entrant.withdrawn.then(|| view! { <span class="mark">{t!("withdrawn")}</span> })}
                {takes_withdrawals().then(|| button(Look::Quiet, label, on_press))}
            </li>
        }
    };
    event_page.draw(move |file| {
        let shown = Page::of(file.field.iter().zip(1..), page.get(), 200, line);
        let text = match file.system {
            System::Swiss => t!("withdraw-hint-swiss"),
            System::League => t!("withdraw-hint"),
            System::Match => t!("withdraw-hint-match"),
            System::Cup => t!("withdraw-hint-cup"),
        };
        view! {
            <ul class="items" data-testid="field">
                {shown.rows}
            </ul>
            <Pager place=shown.place page />
            {takes_withdrawals().then(|| hint(text))}
        }
    })
}
