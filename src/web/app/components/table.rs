//! Tables, which scroll sideways by themselves when a phone is too narrow.

use leptos::prelude::*;

use super::{PlayerName, each};

#[derive(Clone)]
pub struct TableColumn {
    label: String,
    is_number: bool,
}

impl TableColumn {
    pub fn text(label: String) -> TableColumn {
        TableColumn {
            label,
            is_number: false,
        }
    }

    /// Its figures are set flush right.
    pub fn number(label: String) -> TableColumn {
        TableColumn {
            label,
            is_number: true,
        }
    }
}

#[component]
pub fn Table(label: String, columns: Vec<TableColumn>, rows: Vec<AnyView>) -> impl IntoView {
    let column = |TableColumn { label, is_number }| {
        view! {
            <th scope="col" class:number=is_number>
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
    view! {
        <td class="number" translate="no">
            {content.into_any()}
        </td>
    }
    .into_any()
}
