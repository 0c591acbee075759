//! Buttons, links and the other things to press.

use leptos::prelude::*;

use super::{Notice, Tone};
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
        match self {
            Look::Main => "button main",
            Look::Plain => "button",
            Look::Quiet => "button quiet",
        }
    }
}

#[component]
pub fn Button(look: Look, label: String, on_press: impl Fn() + 'static) -> impl IntoView {
    boxed_button(look, label, Box::new(on_press))
}

/// Not generic, so that its code is in the bundle once.
fn boxed_button(look: Look, label: String, on_press: Box<dyn Fn()>) -> AnyView {
    // The second half of a double tap would land on whatever the first put there.
    let on_click = move |event: leptos::ev::MouseEvent| {
        if event.detail() < 2 {
            on_press();
        }
    };
    view! {
        <button type="button" class=look.class() on:click=on_click>
            {label}
        </button>
    }
    .into_any()
}

#[component]
pub fn ButtonLink(look: Look, href: String, label: String) -> impl IntoView {
    view! {
        <a class=look.class() href=href>
            {label}
        </a>
    }
}

#[component]
pub fn Link(href: String, label: String) -> impl IntoView {
    view! { <a href=href>{label}</a> }
}

pub struct Tab {
    pub href: String,
    pub label: String,
    pub is_current: bool,
}

#[component]
pub fn Tabs(label: String, tabs: Vec<Tab>) -> impl IntoView {
    let tab = |Tab {
                   href,
                   label,
                   is_current,
               }| {
        view! {
            <a href=href aria-current=is_current.then_some("page")>
                {label}
            </a>
        }
    };
    view! {
        <nav class="tabs" aria-label=label>
            {tabs.into_iter().map(tab).collect::<Vec<_>>()}
        </nav>
    }
}

/// Depth that stays out of the way until it is asked for.
#[component]
pub fn Details(summary: String, #[prop(optional)] open: bool, children: Children) -> impl IntoView {
    view! {
        <details open=open>
            <summary>{summary}</summary>
            <div class="folded">{children()}</div>
        </details>
    }
}

#[component]
pub fn Pager(place: Paging, page: RwSignal<u32>) -> impl IntoView {
    let step = |label: String, to: Option<u32>| {
        view! {
            <button
                type="button"
                class="button"
                disabled=to.is_none()
                on:click=move |_| page.set(to.unwrap_or(0))
            >
                {label}
            </button>
        }
    };
    (place.pages > 1).then(|| {
        view! {
            <div class="pager">
                {step(t!("page-previous"), place.page.checked_sub(1))}
                <span role="status">
                    {t!("page-of", page = place.page + 1, pages = place.pages)}
                </span>
                {step(t!("page-next"), Some(place.page + 1).filter(|&next| next < place.pages))}
            </div>
        }
    })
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

    /// For work that can take long.
    pub fn waiting(self) -> AnyView {
        super::live(move || self.busy.get().then(super::text::waiting))
    }

    pub fn fault(self) -> AnyView {
        super::live(move || {
            self.fault
                .get()
                .map(|fault| view! { <Notice tone=Tone::Error text=language::text(&fault) /> })
        })
    }
}
