//! A list of links, each with a line under it.

use leptos::prelude::*;

use super::PlayerName;

#[derive(Clone, PartialEq)]
pub struct MenuItem {
    pub href: String,
    pub label: String,
    /// A line under the label.
    pub detail: String,
}

#[component]
pub fn Menu(items: Vec<MenuItem>) -> impl IntoView {
    let item = |MenuItem {
                    href,
                    label,
                    detail,
                }| {
        view! {
            <li>
                <a href=href>
                    <PlayerName text=label />
                    <small>{detail}</small>
                </a>
            </li>
        }
        .into_any()
    };
    view! { <ul class="menu">{items.into_iter().map(item).collect::<Vec<_>>()}</ul> }
}
