//! "Saved", said only once it is true, and the alarm when it is not.

use leptos::prelude::*;

use crate::club::Id;
use crate::command::Command;
use crate::i18n::Message;
use crate::query::office::{Do, Done, Keep, Move, UnsavedClub};
use crate::web::app::components::*;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language};

#[derive(Clone, PartialEq)]
struct Receipt {
    /// It is shown on this page only.
    route: Route,
    headline: Message,
    done: Option<(Id, Done)>,
}

thread_local! {
    static RECEIPT: ArcRwSignal<Option<Receipt>> = ArcRwSignal::new(None);
}

fn receipt() -> ArcRwSignal<Option<Receipt>> {
    RECEIPT.with(Clone::clone)
}

pub fn say(route: Route, headline: Message) {
    receipt().set(Some(Receipt { route, headline, done: None }));
}

pub fn dismiss() {
    receipt().set(None);
}

/// A command that has been carried out, whose form may now tidy up before the page moves on.
#[must_use]
pub struct Acted(Option<String>);

impl Acted {
    pub fn instead(self, link: &str) {
        _ = window().location().replace(link);
        client::changed();
    }

    pub fn to(self, link: String) -> Acted {
        Acted(Some(link))
    }

    pub fn leave(self) {
        self.0.iter().for_each(|link| route::go(link));
        client::changed();
    }
}

pub async fn act(club: Id, command: Command, next: Option<Route>) -> Result<Acted, Message> {
    receipt().set(None);
    let undoing = matches!(command, Command::Undo(_));
    Ok(acted(club, client::ask(Do(club, command)).await?, undoing, next))
}

pub fn acted(club: Id, done: Done, undoing: bool, next: Option<Route>) -> Acted {
    let headline = if !done.stored {
        msg!("not-saved")
    } else if undoing {
        msg!("undone")
    } else {
        msg!("saved")
    };
    receipt().set(Some(Receipt {
        route: next.unwrap_or(untrack(route::place).route),
        headline,
        done: Some((club, done)),
    }));
    Acted(next.map(|route| super::href(route, club)))
}

pub fn notices() -> AnyView {
    let here = Memo::new(|_| route::place().route);
    Effect::watch(
        move || here.get(),
        |&here, _, _| receipt().update(|receipt| _ = receipt.take_if(|receipt| receipt.route != here)),
        false,
    );
    let guard = window_event_listener(leptos::ev::beforeunload, move |event| {
        if !client::unsaved().with_untracked(Vec::is_empty) {
            event.prevent_default();
        }
    });
    on_cleanup(move || guard.remove());
    view! {
        {live(move || client::unsaved().get().into_iter().map(alarm).collect::<Vec<_>>())}
        <div role="status">{live(move || receipt().get().filter(|receipt| receipt.route == here.get()).map(shown))}</div>
    }
    .into_any()
}

fn alarm(UnsavedClub { club, backup }: UnsavedClub) -> AnyView {
    let task = Task::new();
    let retry = move || {
        task.run(async move {
            client::ask(Keep::SaveAgain(club.id)).await?;
            say(untrack(route::place).route, msg!("saved"));
            client::changed();
            Ok(())
        });
    };
    // The page's own copy, since the worker may be what has failed.
    let download = move || {
        let started = browser::download(&backup.file.name, &backup.file.bytes);
        task.run(async move { started.ok_or(msg!("download-failed")) });
    };
    view! {
        <div class="notice error unsaved" role="alert">
            <strong>{t!("unsaved", club = club.name)}</strong>
            <div class="actions">{button(Look::Main, t!("backup-download"), download)} {button(Look::Plain, t!("save-again"), retry)}</div>
            {task.fault()}
        </div>
    }
    .into_any()
}

fn moved(moved: Move) -> impl IntoView {
    let difference = moved.from.zip(moved.to).map(|(from, to)| change(to - from));
    let place = moved.rank.map(|rank| view! { " " <small>{t!("now-ranked", rank = rank)}</small> });
    view! { <p class="spread"><span>{name(moved.player.name)} {place}</span> <span><b>{language::rating(moved.to)}</b> " " {difference}</span></p> }
}

fn shown(Receipt { headline, done, .. }: Receipt) -> AnyView {
    let undo = done.as_ref().and_then(|(club, done)| Some((*club, done.undo?))).map(|(club, batch)| {
        let undo = move || {
            leptos::task::spawn_local(async move {
                match act(club, Command::Undo(batch), None).await {
                    Ok(acted) => acted.leave(),
                    Err(why) => say(untrack(route::place).route, why),
                }
            });
        };
        button(Look::Quiet, t!("undo"), undo)
    });
    let (moves, remark) = done.map(|(_, done)| (done.moves, done.remark)).unwrap_or_default();
    view! {
        <div class="saved" data-testid="saved">
            <header>
                <strong>{language::text(&headline)}</strong>
                {undo}
                <button type="button" class="remove" aria-label=t!("close") on:click=|_| dismiss()>"×"</button>
            </header>
            {moves.into_iter().map(moved).collect::<Vec<_>>()}
            {remark.map(|remark| hint(language::text(&remark)))}
        </div>
    }
    .into_any()
}
