//! What needs a decision after a merge, and everything done, with its undo.

use leptos::prelude::*;

use super::form::command_button;
use super::top;
use crate::club::Id;
use crate::command::Command;
use crate::query::Page;
use crate::query::office::activity::{Dilemma, GetDoubts, GetLog, Logged, Way};
use crate::web::app::components::*;
use crate::web::app::route::Route;
use crate::web::app::{client, language};

pub fn page(club: Id) -> AnyView {
    let page = RwSignal::new(0);
    let (doubts, log) = (client::fetch(move || GetDoubts(club)), client::fetch(move || GetLog(club, page.get())));
    let way = move |way: Way| view! { <div class="way">{bullets(&way.details)} {command_button(club, Look::Plain, language::text(&way.label), way.command)}</div> };
    let dilemma = move |dilemma: Dilemma| {
        view! { <fieldset class="card"><legend>{language::text(&dilemma.question)}</legend><div class="actions">{dilemma.ways.into_iter().map(way).collect::<Vec<_>>()}</div></fieldset> }
    };
    let logged = move |logged: Logged| {
        view! {
            <li class="spread">
                <div><b>{language::text(&logged.action)}</b> <small>{logged.subject.map(|subject| language::text(&subject))}</small> <small>{language::day(logged.day)}</small></div>
                {logged.undo.map(|batch| command_button(club, Look::Quiet, t!("undo"), Command::Undo(batch)))}
            </li>
        }
    };
    view! {
        {top(club, Route::Club, t!("activity-title"))}
        {live(move || doubts.get().and_then(Result::ok).map(|doubts| doubts.into_iter().map(dilemma).collect::<Vec<_>>()))}
        {loaded(log, move |log: Page<Logged>| view! { <ul class="items" data-testid="log">{log.rows.into_iter().map(logged).collect::<Vec<_>>()}</ul> {pager(log.place, page)} }.into_any())}
    }
    .into_any()
}
