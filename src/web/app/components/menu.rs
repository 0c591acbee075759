//! A list of links, each with a line under it.

use leptos::prelude::*;

use super::{PlayerName, each};

#[derive(Clone, PartialEq)]
pub struct MenuItem {
    pub href: String,
    pub label: String,
    /// A line under the label.
    pub detail: String,
}

impl MenuItem {
    pub fn new(href: String, label: String, detail: String) -> MenuItem {
        MenuItem {
            href,
            label,
            detail,
        }
    }

    pub fn plain(href: String, label: String) -> MenuItem {
        MenuItem::new(href, label, String::new())
    }
}

#[component]
pub fn Menu(items: Vec<MenuItem>) -> impl IntoView {
    let item = |item: MenuItem| {
        view! {
            <li>
                <a href=item.href>
                    <PlayerName text=item.label />
                    <small>{item.detail}</small>
                </a>
            </li>
        }
    };
    view! { <ul class="menu">{each(items, item)}</ul> }
}
