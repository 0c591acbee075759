//! The start list, and what is done to an event as a whole.

use leptos::prelude::*;

use super::{Hall, new};
use crate::command::events::Ruling;
use crate::format::link::Params;
use crate::query::event::Seat;
use crate::web::app::components::*;
use crate::web::app::language;
use crate::web::app::office::form::Sheet;

pub fn section(hall: Hall) -> AnyView {
    let field = hall.draw(move |file| {
        let entrant = |(seat, number): (&Seat, u32)| {
            let player = seat.player.id;
            let withdraw = match seat.withdrawn {
                true => view! { <span class="mark">{t!("withdrawn")}</span> {hall.takes_results().then(|| button(Look::Quiet, t!("reinstate"), move || hall.rule(Ruling::Reinstate(player))))} }.into_any(),
                false => hall.takes_results().then(|| button(Look::Quiet, t!("withdraw-player"), move || hall.rule(Ruling::Withdraw(player)))).into_any(),
            };
            view! { <li class="spread"><span>{name(format!("{number}. {}", seat.player.name))} " · " {language::rating(seat.rating)}</span> {withdraw}</li> }
        };
        view! { <ul class="items" data-testid="field">{file.field.iter().zip(1..).map(entrant).collect::<Vec<_>>()}</ul> {hall.takes_results().then(|| hint(t!("withdraw-hint")))} }.into_any()
    });
    let reopen = hall.draw(move |file| {
        (hall.club().is_some() && !file.is_open)
            .then(|| button(Look::Plain, t!("event-reopen"), move || hall.rule(Ruling::Reopen)))
            .into_any()
    });
    view! { {reopen} {details(t!("start-list"), false, field)} {hall.club().map(|club| details(t!("event-settings"), false, settings(hall, club)))} }.into_any()
}

fn settings(hall: Hall, club: crate::club::Id) -> AnyView {
    let (name, order) = hall.file.with_untracked(|file| {
        file.as_ref().map(|file| (file.listing.event.name.clone(), file.tie_breaks.clone())).unwrap_or_default()
    });
    let (sheet, order) =
        (Sheet::named(club, "event-name", Params::default().with("name", name)), Signal::stored(order));
    view! {
        <div class="actions">{sheet.field("name", t!("name"), Input::Text).view()} {button(Look::Plain, t!("club-rename"), move || hall.rule(Ruling::Rename(untrack(|| sheet.get("name")))))}</div>
        {new::tie_break_fields(sheet, order)}
        {button(Look::Plain, t!("tie-breaks-save"), move || hall.rule(Ruling::SetTieBreaks(new::tie_breaks(&sheet.values.get_untracked(), &order.get_untracked()))))}
        <div class="actions">{button(Look::Quiet, t!("event-delete"), move || hall.rule(Ruling::Delete))}</div>
    }
    .into_any()
}
