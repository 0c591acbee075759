//! "My tournaments": naming the calculation on screen, keeping it, and opening another.

use leptos::prelude::*;

use crate::format::link::Params;
use crate::web::app::components::*;
use crate::web::app::kept_tournaments::{self, NAME};
use crate::web::app::route::{self, Route};

#[derive(Clone, Copy, PartialEq)]
enum Keeping {
    Kept,
    NotKept,
    /// Another calculation is kept under this name.
    NameTaken,
}

#[component]
pub fn Section() -> impl IntoView {
    // Every change of the store comes with an edit of the route.
    let all = Memo::new(|_| {
        route::params();
        kept_tournaments::all()
    });
    let keeping = Memo::new(move |_| {
        let (all, shown) = (all.get(), route::params());
        if all.contains(&shown) {
            Keeping::Kept
        } else if all
            .iter()
            .any(|kept| kept_tournaments::has_same_name(kept, &shown))
        {
            Keeping::NameTaken
        } else {
            Keeping::NotKept
        }
    });
    let task = Task::new();
    let keep = move || {
        task.run(async {
            if untrack(|| route::param(NAME)).trim().is_empty() {
                return Err(msg!("name-required"));
            }
            route::edit(|params| {
                params.set("names", "1".into());
                kept_tournaments::keep(params);
            });
            kept_tournaments::all()
                .contains(&untrack(route::params))
                .then_some(())
                .ok_or(msg!("store-refused"))
        });
    };
    let forget = || route::edit(|params| kept_tournaments::forget(params));
    let state = move || match keeping.get() {
        Keeping::Kept => view! {
            <Hint text=t!("mine-kept") />
            <Button look=Look::Quiet label=t!("mine-forget") on_press=forget />
        }
        .into_any(),
        Keeping::NotKept => {
            view! { <Button look=Look::Plain label=t!("mine-keep") on_press=keep /> }.into_any()
        }
        Keeping::NameTaken => view! {
            <Hint text=t!("mine-name-taken") />
            <Button look=Look::Plain label=t!("mine-replace") on_press=keep />
        }
        .into_any(),
    };
    let tabs = move || {
        let tab = |kept: &Params| Tab {
            href: Route::Change.link(kept),
            label: Some(kept.get(NAME).trim())
                .filter(|name| !name.is_empty())
                .map_or(t!("event"), String::from),
            is_current: *kept == route::params(),
        };
        let tabs: Vec<Tab> = all.get().iter().map(tab).collect();
        (!tabs.is_empty()).then(|| view! { <Tabs label=t!("mine-title") tabs /> })
    };
    view! {
        <Details summary=t!("mine-title") open=!kept_tournaments::all().is_empty()>
            {live(tabs)}
            {Field::new(t!("mine-name"), Input::Text, Binding::param(NAME)).view()}
            {live(state)}
            {task.fault()}
        </Details>
    }
}
