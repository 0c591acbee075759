//! What each sheet and each of its columns was taken for. The user's corrections are remembered.

use super::answering::Answering;
use crate::format::review::{Column, LastingAnswers, Mapping, Question, SheetKind, SheetUse};
use crate::web::app::prelude::*;
use crate::workflow::review::Review;

/// On this device, for files that are opened outside a club.
pub fn remembered() -> Vec<(Id, Vec<Option<Column>>)> {
    Key::Columns.read().unwrap_or_default()
}

fn meanings() -> Vec<(Option<Column>, String)> {
    let fide_id = |color: Message| t!("labelled", label = color, text = msg!("fide-id"));
    let named = [
        (Column::Date, t!("date")),
        (Column::White, t!("white")),
        (Column::Black, t!("black")),
        (Column::Result, t!("result")),
        (Column::SecondScore, t!("column-second-score")),
        (Column::Clock, t!("clock")),
        (Column::Event, t!("event")),
        (Column::Round, t!("round")),
        (Column::WhiteRating, t!("white-rating")),
        (Column::BlackRating, t!("black-rating")),
        (Column::WhiteId, fide_id(msg!("white"))),
        (Column::BlackId, fide_id(msg!("black"))),
        (Column::First, t!("event-calc-player", number = 1)),
        (Column::Second, t!("event-calc-player", number = 2)),
        (Column::Winner, t!("column-winner")),
        (Column::Loser, t!("column-loser")),
        (Column::Drawn, t!("draw")),
        (Column::NoColors, t!("colors-unknown")),
        (Column::Unrated, t!("column-unrated")),
        (Column::Rated, t!("column-rated")),
        (Column::Forfeit, t!("column-forfeit")),
        (Column::Name, t!("name")),
        (Column::Surname, t!("column-surname")),
        (Column::Rating, t!("opening-rating")),
        (Column::Pool, t!("sheet-list")),
        (Column::From, t!("column-from")),
        (Column::Adjustment, t!("column-adjustment")),
        (Column::JuniorUntil, t!("column-junior-until")),
        (Column::Group, t!("group")),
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

pub fn review(review: &Review, answering: Answering) -> AnyView {
    let is_asked = review
        .questions
        .iter()
        .any(|question| matches!(question, Question::Columns { .. }));
    let is_in_doubt = is_asked || (!review.usable && review.questions.is_empty());
    let has_several = review.sheets.len() > 1;
    let mut uses = Vec::new();
    let mut read = Vec::new();
    for sheet in &review.sheets {
        if has_several || sheet.kind == SheetKind::LeftOut {
            uses.push(sheet_use(sheet, answering));
        }
        if sheet.kind != SheetKind::LeftOut {
            read.push(details(sheet, answering));
        }
    }
    let summary = t!("columns-title");
    view! {
        {(!uses.is_empty())
            .then(|| {
                view! {
                    <ul class="readings" data-testid="sheets">
                        {uses}
                    </ul>
                }
            })}
        {(!read.is_empty())
            .then(|| {
                view! {
                    <Details summary open=is_in_doubt>
                        {read}
                    </Details>
                }
            })}
    }
    .into_any()
}

fn kind_of(sheet: &SheetUse) -> String {
    let name = if sheet.name.is_empty() {
        &sheet.file
    } else {
        &sheet.name
    };
    t!("sheet-named", name = name, kind = sheet.kind.label())
}

fn sheet_use(sheet: &SheetUse, answering: Answering) -> AnyView {
    let key = SheetUse::key(&sheet.name);
    let switch = match sheet.kind {
        SheetKind::LeftOut => Some(answering.button(t!("sheet-take-in"), move |answers| {
            answers.lasting.skipped_sheets.retain(|own| *own != key)
        })),
        _ if sheet.name.is_empty() => None,
        _ => Some(answering.button(t!("sheet-leave-out"), move |answers| {
            answers.lasting.skipped_sheets.insert(0, key)
        })),
    };
    view! {
        <li>
            <span>{kind_of(sheet)}</span>
            {switch}
        </li>
    }
    .into_any()
}

fn details(sheet: &SheetUse, answering: Answering) -> AnyView {
    let more = if sheet.heading_count as usize > sheet.headings.len() {
        " · …"
    } else {
        ""
    };
    let headings = (sheet.heading_count > 0)
        .then(|| t!("sheet-headings", lines = sheet.headings.join(" · ") + more));
    view! {
        <p>
            <b>{kind_of(sheet)}</b>
        </p>
        {headings.map(hint)}
        {sheet.mapping.as_ref().map(|mapping| columns(mapping, answering))}
    }
    .into_any()
}

fn columns(mapping: &Mapping, answering: Answering) -> AnyView {
    let key = mapping.key;
    let as_read: Vec<_> = mapping.columns.iter().map(|column| column.1).collect();
    let chosen = RwSignal::new(as_read);
    let (columns, labels): (Vec<_>, Vec<_>) = meanings().into_iter().unzip();
    let columns = StoredValue::new(columns);
    let field = |(at, (example, _)): (usize, &(String, _))| {
        let read = move || {
            let is_chosen = |&column: &Option<Column>| column == chosen.get()[at];
            let code = columns.with_value(|all| all.iter().position(is_chosen));
            code.unwrap_or(0).to_string()
        };
        let write = move |code: String| {
            let column = code
                .parse()
                .ok()
                .and_then(|code: usize| columns.with_value(|all| *all.get(code)?));
            chosen.update(|chosen| {
                for other in chosen.iter_mut() {
                    other.take_if(|other| Some(*other) == column && !other.may_repeat());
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
        let with_choice = |others: Vec<(Id, _)>| -> Vec<_> {
            let others = others.into_iter().filter(|other| other.0 != key);
            [(key, chosen.get_untracked())]
                .into_iter()
                .chain(others)
                .take(LastingAnswers::MOST)
                .collect()
        };
        Key::Columns.write(&with_choice(remembered()));
        answering.change(|answers| {
            answers.lasting.columns = with_choice(answers.lasting.columns.clone())
        });
    };
    view! {
        <div class="fields">
            {mapping.columns.iter().enumerate().map(field).collect::<Vec<_>>()}
        </div>
        <Button label=t!("columns-use") on_press=apply />
    }
    .into_any()
}
