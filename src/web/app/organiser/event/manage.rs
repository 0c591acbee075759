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

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    let field =
        event_page.draw(move |file| {
            let entrant =
                |(seat, number): (&EntrantView, u32)| {
                    let player = seat.player.id;
                    let withdraw = match seat.withdrawn {
                true => view! {
                    <span class="mark">{t!("withdrawn")}</span>
                    {event_page
                        .takes_results()
                        .then(|| {
                            view! {
                                <Button
                                    look=Look::Quiet
                                    label=t!("reinstate")
                                    on_press=move || event_page.rule(Ruling::Reinstate(player))
                                />
                            }
                        })}
                }.into_any(),
                false => event_page.takes_results().then(|| view! {
                    <Button
                        look=Look::Quiet
                        label=t!("withdraw-player")
                        on_press=move || event_page.rule(Ruling::Withdraw(player))
                    />
                }.into_any()).into_any(),
            };
                    view! {
                        <li class="spread">
                            <span>
                                <PlayerName text=format!("{number}. {}", seat.player.name) />
                                " · "
                                {language::or_dash(seat.rating)}
                            </span>
                            {withdraw}
                        </li>
                    }
                };
            view! {
                <ul class="items" data-testid="field">
                    {file.field.iter().zip(1..).map(entrant).collect::<Vec<_>>()}
                </ul>
                {event_page.takes_results().then(|| view! { <Hint text=t!("withdraw-hint") /> })}
            }
            .into_any()
        });
    let reopen = event_page.draw(move |file| {
        (event_page.club().is_some() && !file.is_open)
            .then(|| {
                view! {
                    <Button
                        look=Look::Plain
                        label=t!("event-reopen")
                        on_press=move || { event_page.rule(Ruling::Reopen) }
                    />
                }
                .into_any()
            })
            .into_any()
    });
    view! {
        {reopen}
        <Details summary=t!("start-list")>{field}</Details>
        {event_page
            .club()
            .map(|club| {
                view! {
                    <Details summary=t!("event-settings")>{settings(event_page, club)}</Details>
                }
            })}
    }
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
        <div class="actions">
            {command_form.field("name", t!("name"), Input::Text).view()}
            <Button
                look=Look::Plain
                label=t!("club-rename")
                on_press=move || {
                    event_page.rule(Ruling::Rename(untrack(|| command_form.get("name"))))
                }
            />
        </div>
        <new::TieBreakFields command_form usual=order />
        <Button
            look=Look::Plain
            label=t!("tie-breaks-save")
            on_press=move || {
                event_page
                    .rule(
                        Ruling::SetTieBreaks(
                            new::tie_breaks(
                                &command_form.values.get_untracked(),
                                &order.get_untracked(),
                            ),
                        ),
                    )
            }
        />
        <div class="actions">
            <Button
                look=Look::Quiet
                label=t!("event-delete")
                on_press=move || event_page.rule(Ruling::Delete)
            />
        </div>
    }
    .into_any()
}
