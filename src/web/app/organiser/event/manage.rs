//! The start list, and what is done to an event as a whole.

use leptos::prelude::*;

use super::new;
use super::state::EventPage;
use crate::command::events::Ruling;
use crate::format::link::Params;
use crate::query::event::EntrantView;
use crate::web::app::components::*;
use crate::web::app::language;
use crate::web::app::organiser::form::CommandForm;

pub fn section(event_page: EventPage) -> AnyView {
    let field = event_page.draw(move |file| {
        let entrant = |(seat, number): (&EntrantView, u32)| {
            let player = seat.player.id;
            let withdraw = match seat.withdrawn {
                true => view! { <span class="mark">{t!("withdrawn")}</span> {event_page.takes_results().then(|| button(Look::Quiet, t!("reinstate"), move || event_page.rule(Ruling::Reinstate(player))))} }.into_any(),
                false => event_page.takes_results().then(|| button(Look::Quiet, t!("withdraw-player"), move || event_page.rule(Ruling::Withdraw(player)))).into_any(),
            };
            view! { <li class="spread"><span>{name(format!("{number}. {}", seat.player.name))} " · " {language::or_dash(seat.rating)}</span> {withdraw}</li> }
        };
        view! { <ul class="items" data-testid="field">{file.field.iter().zip(1..).map(entrant).collect::<Vec<_>>()}</ul> {event_page.takes_results().then(|| hint(t!("withdraw-hint")))} }.into_any()
    });
    let reopen = event_page.draw(move |file| {
        (event_page.club().is_some() && !file.is_open)
            .then(|| {
                button(Look::Plain, t!("event-reopen"), move || {
                    event_page.rule(Ruling::Reopen)
                })
            })
            .into_any()
    });
    view! { {reopen} {details(t!("start-list"), false, field)} {event_page.club().map(|club| details(t!("event-settings"), false, settings(event_page, club)))} }.into_any()
}

fn settings(event_page: EventPage, club: crate::club::Id) -> AnyView {
    let (name, order) = event_page.file.with_untracked(|file| {
        file.as_ref()
            .map(|file| (file.listing.event.name.clone(), file.tie_breaks.clone()))
            .unwrap_or_default()
    });
    let (command_form, order) = (
        CommandForm::named(club, "event-name", Params::default().with("name", name)),
        Signal::stored(order),
    );
    view! {
        <div class="actions">{command_form.field("name", t!("name"), Input::Text).view()} {button(Look::Plain, t!("club-rename"), move || event_page.rule(Ruling::Rename(untrack(|| command_form.get("name")))))}</div>
        {new::tie_break_fields(command_form, order)}
        {button(Look::Plain, t!("tie-breaks-save"), move || event_page.rule(Ruling::SetTieBreaks(new::tie_breaks(&command_form.values.get_untracked(), &order.get_untracked()))))}
        <div class="actions">{button(Look::Quiet, t!("event-delete"), move || event_page.rule(Ruling::Delete))}</div>
    }
    .into_any()
}
