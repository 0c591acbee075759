//! What each column of a sheet was taken for. The user's corrections are remembered.

use leptos::prelude::*;

use super::reading::read;
use crate::club::Id;
use crate::format::review::{Answers, Column, Mapping};
use crate::web::app::components::*;
use crate::web::app::prefs::Key;
use crate::web::open_files::Review;

const MOST_REMEMBERED: usize = 20;

pub fn remembered() -> Vec<(Id, Vec<Option<Column>>)> {
    Key::Columns
        .get()
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or_default()
}

fn meanings() -> Vec<(Option<Column>, String)> {
    let named = [
        (Column::Date, t!("date")),
        (Column::White, t!("white")),
        (Column::Black, t!("black")),
        (Column::Result, t!("result")),
        (Column::Clock, t!("clock")),
        (Column::Event, t!("event")),
        (Column::Round, t!("round")),
        (Column::WhiteRating, t!("white-rating")),
        (Column::BlackRating, t!("black-rating")),
        (
            Column::WhiteId,
            t!("labelled", label = msg!("white"), text = msg!("fide-id")),
        ),
        (
            Column::BlackId,
            t!("labelled", label = msg!("black"), text = msg!("fide-id")),
        ),
        (Column::First, t!("event-calc-player", number = 1)),
        (Column::Second, t!("event-calc-player", number = 2)),
        (Column::Winner, t!("column-winner")),
        (Column::Loser, t!("column-loser")),
        (Column::Drawn, t!("draw")),
        (Column::NoColors, t!("colors-unknown")),
        (Column::Name, t!("name")),
        (Column::Surname, t!("column-surname")),
        (Column::Rating, t!("opening-rating")),
        (Column::Pool, t!("sheet-list")),
        (Column::Birth, t!("birth-date")),
        (Column::Email, t!("email")),
        (Column::Phone, t!("phone")),
        (Column::FideId, t!("fide-id")),
        (Column::MemberNumber, t!("member-number")),
    ];
    [(None, t!("column-ignored"))]
        .into_iter()
        .chain(named.map(|(column, label)| (Some(column), label)))
        .collect()
}

pub fn review(review: &Review) -> AnyView {
    let sheets: Vec<_> = review
        .mappings
        .iter()
        .map(|mapping| sheet(mapping, review.answers.clone()))
        .collect();
    let is_in_doubt = !review.usable && review.questions.is_empty();
    (!sheets.is_empty())
        .then(|| {
            view! {
                <Details summary=t!("columns-title") open=is_in_doubt>
                    {sheets}
                </Details>
            }
            .into_any()
        })
        .into_any()
}

fn sheet(mapping: &Mapping, answers: Answers) -> AnyView {
    let (key, chosen) = (
        mapping.key,
        RwSignal::new(
            mapping
                .columns
                .iter()
                .map(|column| column.1)
                .collect::<Vec<_>>(),
        ),
    );
    let (columns, labels): (Vec<_>, Vec<_>) = meanings().into_iter().unzip();
    let columns = StoredValue::new(columns);
    let field = |(at, (example, _)): (usize, &(String, _))| {
        let read = move || {
            columns.with_value(|all| {
                all.iter()
                    .position(|&column| column == chosen.get()[at])
                    .unwrap_or(0)
                    .to_string()
            })
        };
        let write = move |code: String| {
            let column = code
                .parse()
                .ok()
                .and_then(|code: usize| columns.with_value(|all| *all.get(code)?));
            chosen.update(|chosen| {
                for other in chosen.iter_mut() {
                    other.take_if(|other| Some(*other) == column && *other != Column::Surname);
                }
                chosen[at] = column;
            });
        };
        let options = labels
            .iter()
            .enumerate()
            .map(|(code, label)| (code.to_string(), label.clone()))
            .collect();
        (!example.is_empty()).then(
            || view! { <Select label=example.clone() value=Binding::new(read, write) options /> },
        )
    };
    let apply = move || {
        let others = answers
            .columns
            .iter()
            .filter(|other| other.0 != key)
            .cloned();
        let columns: Vec<_> = [(key, chosen.get_untracked())]
            .into_iter()
            .chain(others)
            .take(MOST_REMEMBERED)
            .collect();
        Key::Columns.set(&serde_json::to_string(&columns).expect("a list is always JSON"));
        read(
            Vec::new(),
            Answers {
                columns,
                ..answers.clone()
            },
        );
    };
    view! {
        {(!mapping.sheet.is_empty()).then(|| view! { <Hint text=mapping.sheet.clone() /> })}
        <div class="fields">
            {mapping.columns.iter().enumerate().map(field).collect::<Vec<_>>()}
        </div>
        <Button look=Look::Plain label=t!("columns-use") on_press=apply />
    }
    .into_any()
}
