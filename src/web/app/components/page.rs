//! What a page is laid out with: its header, its cards and its columns.

use leptos::prelude::*;

use super::Icon;
use crate::web::app::masthead::ShownClub;

/// The page's heading, which is the browser tab's too. The children are the page's actions.
#[component]
pub fn PageHeader(
    title: String,
    #[prop(optional)] subtitle: String,
    /// A name is kept from the browser's own translation.
    #[prop(optional)]
    is_name: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let page = title.clone();
    let club = use_context::<ShownClub>();
    Effect::new(move || {
        let name = club
            .and_then(ShownClub::name)
            .filter(|name| !name.is_empty());
        let site = name.unwrap_or("Escalafón".into());
        document().set_title(&if site == page {
            site
        } else {
            format!("{page} · {site}")
        });
    });
    view! {
        <header class="page-header">
            <div>
                <h1 translate=is_name.then_some("no")>{title}</h1>
                {(!subtitle.is_empty()).then(|| block("lead", subtitle))}
            </div>
            {children.map(|actions| block("page-actions screen", actions()))}
        </header>
    }
}

/// A plain element with these classes. Its code is in the bundle once.
pub fn block(class: &'static str, content: impl IntoAny) -> AnyView {
    fn boxed(class: &'static str, content: AnyView) -> AnyView {
        view! { <div class=class>{content}</div> }.into_any()
    }
    boxed(class, content.into_any())
}

/// `action` stands beside the title.
#[component]
pub fn Card(
    #[prop(optional)] title: Option<String>,
    #[prop(optional)] action: Option<AnyView>,
    #[prop(optional)] test_id: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let head = |title| {
        block(
            "card-head",
            view! {
                <h2>{title}</h2>
                {action}
            },
        )
    };
    view! {
        <section class="card" data-testid=test_id>
            {title.map(head)}
            {children()}
        </section>
    }
}

/// The one card of a page that is a form or a text, no wider than is easy to read.
#[component]
pub fn FormCard(children: Children) -> impl IntoView {
    block("card narrow-page", children())
}

/// Its children stand side by side where there is room, and otherwise one under the other.
#[component]
pub fn Columns(children: Children) -> impl IntoView {
    block("columns", children())
}

/// `aside` holds what is needed next: beside the content on a desktop, and under it on a phone.
#[component]
pub fn WithAside(aside: AnyView, children: Children) -> impl IntoView {
    block(
        "with-aside",
        (block("content", children()), block("aside screen", aside)),
    )
}

/// Stands where there is nothing yet, and says what to do next.
#[component]
pub fn EmptyState(
    icon: Icon,
    text: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let next = children.map(|actions| super::actions(actions()));
    block(
        "empty",
        view! {
            {super::icon(icon)}
            <p>{text}</p>
            {next}
        },
    )
}
