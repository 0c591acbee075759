//! Buttons, links and the other things to press.

use leptos::prelude::*;

use super::{Icon, block, each, icon, on_change, refusal, waiting, when, when_some};
use crate::i18n::Message;
use crate::query::Paging;
use crate::web::app::route::{self, Route};

#[derive(Clone, Copy, Default)]
pub enum Look {
    Main,
    #[default]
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
pub fn Button(
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<Icon>,
    label: String,
    on_press: impl Fn() + 'static,
) -> impl IntoView {
    boxed_button(look.class(), icon, Some(label), None, Box::new(on_press))
}

/// A button with a row to itself.
#[component]
pub fn ButtonRow(
    #[prop(optional)] look: Look,
    label: String,
    on_press: impl Fn() + 'static,
) -> impl IntoView {
    actions(button(look, label, on_press))
}

pub fn actions(buttons: AnyView) -> AnyView {
    block("actions", buttons)
}

pub fn button(look: Look, label: String, on_press: impl Fn() + 'static) -> AnyView {
    boxed_button(look.class(), None, Some(label), None, Box::new(on_press))
}

/// For the end of a row, where a word has no room.
pub fn icon_button(icon: Icon, name: String, on_press: impl Fn() + 'static) -> AnyView {
    boxed_button(
        "icon-button",
        Some(icon),
        None,
        Some(name),
        Box::new(on_press),
    )
}

/// Not generic, so that its code is in the bundle once.
fn boxed_button(
    class: &'static str,
    picture: Option<Icon>,
    label: Option<String>,
    name: Option<String>,
    on_press: Box<dyn Fn()>,
) -> AnyView {
    // The second half of a double tap would land on whatever the first put there.
    let on_click = move |event: leptos::ev::MouseEvent| {
        if event.detail() < 2 {
            on_press();
        }
    };
    view! {
        <button type="button" class=class aria-label=name on:click=on_click>
            {picture.map(icon)}
            {label}
        </button>
    }
    .into_any()
}

#[component]
pub fn ButtonLink(
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<Icon>,
    href: String,
    label: String,
) -> impl IntoView {
    icon_button_link(look, icon, href, label)
}

pub fn icon_button_link(look: Look, icon: Option<Icon>, href: String, label: String) -> AnyView {
    icon_link(look.class(), icon, href, label)
}

pub fn button_link(look: Look, href: String, label: String) -> AnyView {
    icon_link(look.class(), None, href, label)
}

/// A link that leads on from a section.
pub fn onward_link(href: String, label: String) -> AnyView {
    icon_link("onward screen", None, href, label)
}

fn icon_link(class: &'static str, picture: Option<Icon>, href: String, label: String) -> AnyView {
    view! {
        <a class=class href=href>
            {picture.map(icon)}
            {label}
        </a>
    }
    .into_any()
}

#[component]
pub fn Link(href: String, label: String) -> impl IntoView {
    view! { <a href=href>{label}</a> }
}

pub fn back_link(href: String, label: String) -> AnyView {
    icon_link("back screen", None, href, label)
}

pub struct Tab {
    pub href: String,
    pub label: String,
    pub is_current: bool,
}

#[component]
pub fn Tabs(label: String, tabs: Vec<Tab>) -> impl IntoView {
    let tab = |tab: Tab| {
        view! {
            <a href=tab.href aria-current=tab.is_current.then_some("page")>
                {tab.label}
            </a>
        }
    };
    view! {
        <nav class="tabs" aria-label=label>
            {each(tabs, tab)}
        </nav>
    }
}

/// Each tab leads to a page of its own.
pub fn page_tabs(current: Route, label: String, pages: &[(Route, String)]) -> AnyView {
    let tab = |(route, label): &(Route, String)| Tab {
        href: route.href(),
        label: label.clone(),
        is_current: *route == current,
    };
    view! { <Tabs label tabs=pages.iter().map(tab).collect() /> }.into_any()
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

/// The page that a [`Pager`] is on. It is the first again whenever the link's fields change.
pub fn page_of_link() -> RwSignal<u32> {
    let page = RwSignal::new(0);
    on_change(route::params, move || page.set(0));
    page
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
        when(self.busy, waiting)
    }

    pub fn fault(self) -> AnyView {
        when_some(self.fault, refusal)
    }

    /// The fault, and under it the way to go on.
    pub fn fault_with(self, next: impl Fn(&Message) -> AnyView + Send + Sync + 'static) -> AnyView {
        when_some(self.fault, move |why| (refusal(why.clone()), next(&why)))
    }
}
