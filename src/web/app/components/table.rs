//! Tables, which scroll sideways by themselves when a phone is too narrow.

use leptos::prelude::*;

use super::{PlayerName, each, when};
use crate::format::html::or_dash;

#[derive(Clone)]
pub struct TableColumn {
    label: String,
    class: &'static str,
}

impl TableColumn {
    pub fn text(label: String) -> TableColumn {
        TableColumn { label, class: "" }
    }

    /// Its figures are set flush right.
    pub fn number(label: String) -> TableColumn {
        TableColumn {
            label,
            class: "number",
        }
    }

    /// Figures that a phone has no room for. Their cells are [`wide_cell`]s.
    pub fn wide(label: String) -> TableColumn {
        TableColumn {
            label,
            class: "number wide",
        }
    }

    pub fn rank() -> TableColumn {
        TableColumn {
            label: t!("rank-sign"),
            class: "rank",
        }
    }
}

#[component]
pub fn Table(label: String, columns: Vec<TableColumn>, rows: Vec<AnyView>) -> impl IntoView {
    let column = |TableColumn { label, class }| {
        view! {
            <th scope="col" class=class>
                {label}
            </th>
        }
    };
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=label>
            <table>
                <thead>
                    <tr>{each(columns, column)}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
}

pub fn row(cells: impl Into<Vec<AnyView>>) -> AnyView {
    view! { <tr>{cells.into()}</tr> }.into_any()
}

/// A row that begins with its header.
pub fn headed_row(header: AnyView, cells: impl IntoIterator<Item = AnyView>) -> AnyView {
    row([header].into_iter().chain(cells).collect::<Vec<_>>())
}

pub fn name_header(text: String) -> AnyView {
    row_header(view! { <PlayerName text /> })
}

pub fn row_header(content: impl IntoAny) -> AnyView {
    view! { <th scope="row">{content.into_any()}</th> }.into_any()
}

pub fn cell(content: impl IntoAny) -> AnyView {
    view! { <td>{content.into_any()}</td> }.into_any()
}

pub fn number_cell(content: impl IntoAny) -> AnyView {
    figure_cell("number", content.into_any())
}

pub fn wide_cell(content: impl IntoAny) -> AnyView {
    figure_cell("number wide", content.into_any())
}

pub fn rank_cell(rank: Option<u32>) -> AnyView {
    figure_cell("rank", or_dash(rank).into_any())
}

fn figure_cell(class: &'static str, content: AnyView) -> AnyView {
    view! {
        <td class=class translate="no">
            {content}
        </td>
    }
    .into_any()
}

/// A row whose header opens the working of its figures, in a row under it. `before` and `after`
/// are the cells on either side of that header.
pub fn row_with_working(
    before: Option<AnyView>,
    header: AnyView,
    after: Vec<AnyView>,
    working: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let is_open = RwSignal::new(false);
    let span = (usize::from(before.is_some()) + 1 + after.len()).to_string();
    let opened = move || {
        view! {
            <tr class="opened screen">
                <td colspan=span.clone()>{working()}</td>
            </tr>
        }
    };
    view! {
        <tr>
            {before} <th scope="row">
                <button
                    type="button"
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| is_open.update(|open| *open = !*open)
                >
                    {header}
                </button>
            </th> {after}
        </tr>
        {when(is_open, opened)}
    }
    .into_any()
}
