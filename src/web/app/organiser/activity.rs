//! What needs a decision after a merge, and everything done, with its undo.

use crate::command::fields::NAME;
use crate::query::organiser::activity::LogEntry;
use crate::query::organiser::questions::{Choice, MergeQuestion};
use crate::web::app::organiser::prelude::*;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let page = RwSignal::new(0);
    let questions = client::fetch(move || GetQuestions { club });
    let log = client::fetch(move || GetLog {
        club,
        page: page.get(),
    });
    let status = client::fetch(move || GetStatus { club });
    let device = status.part(|status| (status.keeping.device, status.device_name));
    let asked = move |questions: Vec<MergeQuestion>| each(questions, |asked| question(club, asked));
    let entries = move |log: Page<LogEntry>| {
        let entries = each(log.rows, |logged| entry(club, logged));
        view! {
            <ul class="items" data-testid="log">
                {entries}
            </ul>
            <Pager place=log.place page />
        }
    };
    let naming = view! {
        <Card title=t!(
            "device-title"
        )>{when_some(device, move |(device, name)| device_form(club, device, name))}</Card>
    };
    view! {
        <PageHeader title=t!("activity-title") />
        {live(move || questions.answer().map(asked))}
        <WithAside aside=naming.into_any()>
            <Card>{loaded(log, entries)}</Card>
        </WithAside>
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
        {command_form.button(Look::Plain, t!("save"), save)}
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
            let cards = each(questions.answer()?, |asked| question(club, asked));
            (!cards.is_empty()).then(|| view! { <div class="screen">{cards}</div> })
        })
    };
    view! { <Keyed each=move || club.get() key=|club| *club children=of_club /> }.into_any()
}

fn question(club: Id, question: MergeQuestion) -> AnyView {
    let choice = move |choice: Choice| {
        let label = language::text(&choice.label);
        let answer = command_button(club, Look::Plain, label, Command::Decide(choice.answer));
        view! { <div class="way">{bullets(&choice.details)} {answer}</div> }
    };
    view! {
        <fieldset class="card">
            <legend>{language::text(&question.text)}</legend>
            <div class="actions">{each(question.choices, choice)}</div>
        </fieldset>
    }
    .into_any()
}

/// "Undone" takes the place of the button, and "Do it again" goes below, so a second tap on Undo
/// lands on no button.
fn entry(club: Id, entry: LogEntry) -> AnyView {
    let step = |label, command| {
        entry
            .can_be_undone
            .then(|| command_button(club, Look::Quiet, label, command))
    };
    let undo = match entry.undone_on {
        Some(_) => view! { <span class="mark">{t!("undone")}</span> }.into_any(),
        None => step(t!("undo"), Command::Undo(entry.batch)).into_any(),
    };
    let erasures = each(entry.withdrawn_players, |player| erasing(club, player));
    let redo = entry.undone_on.map(|day| {
        let redo = step(t!("redo"), Command::Redo(entry.batch));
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
            {entry.subject.map(|subject| view! { <p>{with_result_whole(&subject)}</p> })}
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

/// A browser would otherwise end a line in the middle of `0-1`.
fn with_result_whole(subject: &Message) -> AnyView {
    let text = language::text(subject);
    let signs = Score::BEST_FIRST.map(|score| Outcome::Played(score).sign());
    let split = |sign: String| {
        let (before, after) = text.split_once(&format!(" {sign}"))?;
        let result = view! { <span class="score-sign">{sign}</span> };
        Some((format!("{before} "), result, after.to_string()).into_any())
    };
    let with_result = signs.into_iter().find_map(split);
    with_result.unwrap_or_else(|| text.into_any())
}

fn erasing(club: Id, player: Named) -> AnyView {
    view! {
        <Details summary=t!(
            "erase-undone", name = player.name
        )>{super::member::erasure_form(club, player.id, Then::Stay)}</Details>
    }
    .into_any()
}
