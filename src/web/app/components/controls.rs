//! Buttons, links and the other things to press.

use leptos::prelude::*;

use super::{Tone, notice};
use crate::i18n::Message;
use crate::query::Paging;
use crate::web::app::language;

#[derive(Clone, Copy)]
pub enum Look {
    Main,
    Plain,
    Quiet,
}

impl Look {
    fn class(self) -> &'static str {
        ["button main", "button", "button quiet"][self as usize]
    }
}

pub fn button(look: Look, label: String, press: impl Fn() + 'static) -> AnyView {
    fn boxed(look: Look, label: String, press: Box<dyn Fn()>) -> AnyView {
        // The second half of a double tap would land on whatever the first put there.
        view! { <button type="button" class=look.class() on:click=move |event| if event.detail() < 2 { press() }>{label}</button> }.into_any()
    }
    boxed(look, label, Box::new(press))
}

pub fn button_link(look: Look, href: String, label: String) -> AnyView {
    view! { <a class=look.class() href=href>{label}</a> }.into_any()
}

pub fn link(href: String, label: String) -> AnyView {
    view! { <a href=href>{label}</a> }.into_any()
}

pub struct Tab {
    pub href: String,
    pub label: String,
    pub is_current: bool,
}

pub fn tabs(label: String, tabs: Vec<Tab>) -> AnyView {
    let tab = |Tab {
                   href,
                   label,
                   is_current,
               }| view! { <a href=href aria-current=is_current.then_some("page")>{label}</a> };
    view! { <nav class="tabs" aria-label=label>{tabs.into_iter().map(tab).collect::<Vec<_>>()}</nav> }.into_any()
}

/// Depth that stays out of the way until it is asked for.
pub fn details(summary: String, open: bool, content: AnyView) -> AnyView {
    view! { <details open=open><summary>{summary}</summary><div class="folded">{content}</div></details> }.into_any()
}

pub fn pager(place: Paging, page: RwSignal<u32>) -> AnyView {
    let step = |label: String, to: Option<u32>| {
        view! { <button type="button" class="button" disabled=to.is_none() on:click=move |_| page.set(to.unwrap_or(0))>{label}</button> }
    };
    let shown = (place.pages > 1).then(|| {
        view! {
            <div class="pager">
                {step(t!("page-previous"), place.page.checked_sub(1))}
                <span role="status">{t!("page-of", page = place.page + 1, pages = place.pages)}</span>
                {step(t!("page-next"), Some(place.page + 1).filter(|&next| next < place.pages))}
            </div>
        }
    });
    shown.into_any()
}

/// Something that a press sets going. A second press while it runs does nothing.
#[derive(Clone, Copy)]
pub struct Task {
    busy: RwSignal<bool>,
    fault: RwSignal<Option<Message>>,
}

impl Task {
    pub fn new() -> Task {
        Task {
            busy: RwSignal::new(false),
            fault: RwSignal::new(None),
        }
    }

    pub fn run(self, work: impl Future<Output = Result<(), Message>> + 'static) {
        self.run_boxed(Box::pin(work));
    }

    fn run_boxed(self, work: std::pin::Pin<Box<dyn Future<Output = Result<(), Message>>>>) {
        if self.busy.get_untracked() {
            return;
        }
        self.busy.set(true);
        self.fault.set(None);
        leptos::task::spawn_local(async move {
            let fault = work.await.err();
            self.fault.try_set(fault);
            self.busy.try_set(false);
        });
    }

    pub fn fault(self) -> AnyView {
        super::live(move || {
            self.fault
                .get()
                .map(|fault| notice(Tone::Error, language::text(&fault)))
        })
    }
}
