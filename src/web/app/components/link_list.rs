//! A list of links, each a whole row with a line of detail.

use leptos::prelude::*;

use super::{Icon, PlayerName, each, icon};

#[derive(Clone, PartialEq)]
pub struct ListLink {
    pub href: String,
    pub label: String,
    pub detail: String,
    pub icon: Option<Icon>,
}

impl ListLink {
    pub fn new(href: String, label: String, detail: String) -> ListLink {
        ListLink {
            href,
            label,
            detail,
            icon: None,
        }
    }

    pub fn plain(href: String, label: String) -> ListLink {
        ListLink::new(href, label, String::new())
    }

    pub fn with_icon(self, icon: Icon) -> ListLink {
        ListLink {
            icon: Some(icon),
            ..self
        }
    }
}

#[component]
pub fn LinkList(items: Vec<ListLink>) -> impl IntoView {
    let item = |item: ListLink| {
        view! {
            <li>
                <a href=item
                    .href>
                    {item.icon.map(icon)} <div>
                        <PlayerName text=item.label />
                        <small>{item.detail}</small>
                    </div>
                </a>
            </li>
        }
    };
    view! { <ul class="links">{each(items, item)}</ul> }
}
