//! What needs a decision after a merge, and everything done, with its undo.

use super::form::{CommandButton, CommandForm, Then};
use crate::command::fields::NAME;
use crate::query::Page;
use crate::query::organiser::activity::LogEntry;
use crate::query::organiser::questions::{Choice, MergeQuestion};
use crate::web::app::organiser::navigation::PageHeader;
use crate::web::app::prelude::*;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let page = RwSignal::new(0);
    let questions = client::fetch(move || GetQuestions { club });
    let log = client::fetch(move || GetLog {
        club,
        page: page.get(),
    });
    let status = client::fetch(move || GetStatus { club });
    let device = Memo::new(move |_| {
        status
            .get()?
            .ok()
            .map(|status| (status.keeping.device, status.device_name))
    });
    let asked = move |questions: Vec<MergeQuestion>| {
        questions
            .into_iter()
            .map(|asked| question(club, asked))
            .collect::<Vec<_>>()
    };
    let entries = move |log: Page<LogEntry>| {
        let entries: Vec<_> = log
            .rows
            .into_iter()
            .map(|logged| entry(club, logged))
            .collect();
        view! {
            <ul class="items" data-testid="log">
                {entries}
            </ul>
            <Pager place=log.place page />
        }
        .into_any()
    };
    view! {
        <PageHeader club back=Route::CLUB heading=t!("activity-title") />
        {live(move || questions.get().and_then(Result::ok).map(asked))}
        {loaded(log, entries)}
        <Details summary=t!(
            "device-title"
        )>
            {live(move || {
                device.get().map(|(device, name)| untrack(|| device_form(club, device, name)))
            })}
        </Details>
    }
}

fn device_form(club: Id, device: Option<Id>, name: String) -> AnyView {
    let command_form = CommandForm::named(club, "device", Params::default().with(NAME, name));
    let device = device.unwrap_or_else(browser::random_id);
    let save = move || {
        command_form.submit(Then::Stay, |form| {
            Some(Command::NameDevice {
                device,
                name: form.required(NAME)?,
            })
        })
    };
    view! {
        {command_form.input(NAME, t!("device-name")).hint(t!("device-hint")).view()}
        <Button look=Look::Plain label=t!("save") on_press=save />
        {command_form.refusal()}
    }
    .into_any()
}

/// The question about a typed list, above any other page of a club that has one.
pub fn list_questions() -> AnyView {
    let club = Memo::new(|_| match route::source() {
        Some(Source::Club(club)) if route::current().route != Route::ACTIVITY => Some(club),
        _ => None,
    });
    let of_club = |club| {
        let questions = client::fetch(move || GetListQuestions { club });
        live(move || {
            let questions = questions.get().and_then(Result::ok).into_iter().flatten();
            let cards: Vec<_> = questions.map(|asked| question(club, asked)).collect();
            (!cards.is_empty()).then(|| view! { <div class="screen">{cards}</div> })
        })
    };
    view! { <Keyed each=move || club.get() key=|club| *club children=of_club /> }.into_any()
}

fn question(club: Id, question: MergeQuestion) -> AnyView {
    let choice = move |choice: Choice| {
        let answer = view! {
            <CommandButton
                club
                look=Look::Plain
                label=language::text(&choice.label)
                command=Command::Decide(choice.answer)
            />
        }
        .into_any();
        view! { <div class="way">{bullets(&choice.details)} {answer}</div> }
    };
    view! {
        <fieldset class="card">
            <legend>{language::text(&question.text)}</legend>
            <div class="actions">
                {question.choices.into_iter().map(choice).collect::<Vec<_>>()}
            </div>
        </fieldset>
    }
    .into_any()
}

/// "Undone" takes the place of the button, and "Do it again" goes below, so a second tap on Undo
/// lands on no button.
fn entry(club: Id, entry: LogEntry) -> AnyView {
    let undo = match entry.undone_on {
        Some(_) => view! { <span class="undone-mark">{t!("undone")}</span> }.into_any(),
        None => entry
            .can_be_undone
            .then(|| {
                view! {
                    <CommandButton
                        club
                        look=Look::Quiet
                        label=t!("undo")
                        command=Command::Undo(entry.batch)
                    />
                }
                .into_any()
            })
            .into_any(),
    };
    let erasures: Vec<_> = entry
        .withdrawn_players
        .into_iter()
        .map(|player| erasing(club, player))
        .collect();
    let redo = entry.undone_on.map(|day| {
        let redo = entry.can_be_undone.then(|| {
            view! {
                <CommandButton
                    club
                    look=Look::Quiet
                    label=t!("redo")
                    command=Command::Redo(entry.batch)
                />
            }
            .into_any()
        });
        view! {
            <small>{t!("undone-on", day = day)}</small>
            {redo}
        }
    });
    view! {
        <li class="log-entry" class:undone=entry.undone_on.is_some()>
            <div class="spread">
                <b>{language::text(&entry.action)}</b>
                {undo}
            </div>
            {entry.subject.map(|subject| view! { <p>{language::text(&subject)}</p> })}
            <small>
                {t!("done-on", day = entry.day)}
                {(!entry.device.is_empty())
                    .then(|| {
                        view! {
                            " · "
                            <span translate="no">{entry.device}</span>
                        }
                    })}
            </small>
            {redo}
            {erasures}
        </li>
    }
    .into_any()
}

fn erasing(club: Id, player: Named) -> AnyView {
    view! {
        <Details summary=t!(
            "erase-undone", name = player.name
        )>{super::member::erasure_form(club, player.id, Then::Stay)}</Details>
    }
    .into_any()
}
