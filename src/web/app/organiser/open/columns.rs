//! What each sheet and each of its columns was taken for. The user's corrections are remembered.

use super::answering::Answering;
use crate::format::review::{
    Column, LastingAnswers, Mapping, Problem, Question, SheetKind, SheetUse,
};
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
        (Column::Color, t!("column-color")),
        (Column::NoColors, t!("colors-unknown")),
        (Column::Unrated, t!("column-unrated")),
        (Column::Rated, t!("column-rated")),
        (Column::Forfeit, t!("column-forfeit")),
        (Column::Name, t!("name")),
        (Column::Surname, t!("column-surname")),
        (Column::Rating, t!("opening-rating")),
        (Column::Points, t!("column-points")),
        (Column::Pool, t!("sheet-list")),
        (Column::From, t!("column-from")),
        (Column::Adjustment, t!("column-adjustment")),
        (Column::JuniorUntil, t!("column-junior-until")),
        (Column::Group, t!("group")),
        (Column::School, t!("column-school")),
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
    let mut asked = Vec::new();
    for question in &review.questions {
        if let Question::Columns { problem, mapping } = question {
            asked.push((problem, &**mapping));
        }
    }
    let is_in_doubt = !review.usable && review.questions.is_empty();
    let has_several = review.sheets.len() > 1;
    let mut uses = Vec::new();
    let mut read = Vec::new();
    for sheet in &review.sheets {
        if has_several || sheet.kind == SheetKind::LeftOut {
            uses.push(sheet_use(sheet, answering));
        }
        let is_asked = asked
            .iter()
            .any(|&(_, mapping)| Some(mapping) == sheet.mapping.as_ref());
        if sheet.kind != SheetKind::LeftOut && !is_asked {
            read.push(details(sheet, answering));
        }
    }
    let summary = t!("columns-title");
    let question = |(problem, mapping): (&Problem, &Mapping)| {
        view! {
            <section class="card" data-testid="columns-question">
                <Heading text=t!("columns-ask") />
                <p role="alert">{language::text(&problem.message())}</p>
                {columns(mapping, Look::Main, answering)}
            </section>
        }
    };
    view! {
        {each(asked, question)}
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
        {sheet.mapping.as_ref().map(|mapping| columns(mapping, Look::Plain, answering))}
    }
    .into_any()
}

/// The sheet's first rows, with a chooser over each column, and beside them what they then give.
fn columns(mapping: &Mapping, look: Look, answering: Answering) -> AnyView {
    let key = mapping.key;
    let chosen = RwSignal::new(mapping.columns.clone());
    let shown = mapping.clone();
    let preview = client::fetch(move || GetFirstGames {
        mapping: Mapping {
            columns: chosen.get(),
            ..shown.clone()
        },
    });
    let (columns, labels): (Vec<_>, Vec<_>) = meanings().into_iter().unzip();
    let columns = StoredValue::new(columns);
    let column = |at: usize| {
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
                // Giving one player's colour to the other exchanges the two.
                let colors = [Some(Column::White), Some(Column::Black)];
                let given_up =
                    chosen[at].filter(|_| colors.contains(&chosen[at]) && colors.contains(&column));
                for other in chosen.iter_mut() {
                    if *other == column && column.is_some_and(|own| !own.may_repeat()) {
                        *other = given_up;
                    }
                }
                chosen[at] = column;
            });
        };
        let options = labels
            .iter()
            .enumerate()
            .map(|(code, label)| (code.to_string(), label.clone()))
            .collect();
        let title = &mapping.titles[at];
        let cells = || mapping.rows.iter().map(|row| row[at].clone());
        if title.is_empty() && cells().all(|cell| cell.is_empty()) {
            return None;
        }
        let label = match title.as_str() {
            "" => t!("column-number", number = at + 1),
            title => title.into(),
        };
        let cells = each(cells(), |cell| view! { <li>{cell}</li> });
        Some(view! {
            <div>
                <Select label value=Binding::new(read, write) options />
                <ul translate="no">{cells}</ul>
            </div>
        })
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
        <div class="columns">
            <div class="sheet-columns">{each(0..mapping.columns.len(), column)}</div>
            <div data-testid="preview" aria-live="polite">
                <b>{t!("first-games-title")}</b>
                {live(move || preview.answer().map(|lines| bullets(&lines)))}
                <Button look label=t!("columns-use") on_press=apply />
            </div>
        </div>
    }
    .into_any()
}
