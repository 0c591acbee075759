//! The players who are not to be paired with each other.

use super::{PlayerChoice, by_name};
use crate::command::events::{EventSetting, Ruling};
use crate::query::event::EventFile;
use crate::web::app::pages::event::EventPage;
use crate::web::app::prelude::*;

#[component]
pub fn KeptApartList(event_page: EventPage) -> impl IntoView {
    let everyone = |file: &EventFile| by_name(file, 0..file.field.len());
    let [one, other] = [(); 2].map(|()| PlayerChoice::new(event_page, everyone));
    let change = move |setting| event_page.rule(Ruling::Change(vec![setting]));
    let add = move || match untrack(|| one.get().zip(other.get())) {
        Some(both) => change(EventSetting::KeepApart(<[Id; 2]>::from(both))),
        None => event_page.refusal.set(Some(msg!("picker-required"))),
    };
    let groups = event_page.draw(move |file| {
        let groups = file.settings.regulations.kept_apart.iter().cloned();
        let named = groups.zip(&file.kept_apart_names);
        let lines = named
            .filter(|(group, _)| !group.lifted)
            .map(|(group, names)| {
                let remove = move || change(EventSetting::LetMeet(group.clone()));
                view! {
                    <li class="spread">
                        <PlayerName text=names.join(" · ") />
                        <Button look=Look::Quiet label=t!("bye-remove") on_press=remove />
                    </li>
                }
            });
        lines.collect_view().into_any()
    });
    view! {
        <Hint text=t!("kept-apart-hint") />
        {one.view(t!("kept-apart-one"))}
        {other.view(t!("kept-apart-other"))}
        <ButtonRow label=t!("kept-apart-add") on_press=add />
        <ul class="items" data-testid="kept-apart">
            {groups}
        </ul>
    }
}
