//! A letter arrives, opened as a link or pasted.

use leptos::prelude::*;

use super::send;
use crate::command::Command;
use crate::command::letters::{Body, Letter};
use crate::format::letter;
use crate::format::link::Params;
use crate::query::GetClubs;
use crate::web::app::components::*;
use crate::web::app::office::{href, href_of, saved};
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language};

pub fn page(link: Params) -> AnyView {
    let body = match Letter::of(link) {
        Ok(letter) => {
            let clubs = client::fetch(|| GetClubs);
            let is_here = Memo::new(move |_| {
                clubs.get().map(|clubs| clubs.map(|clubs| clubs.iter().any(|club| club.id == letter.club)))
            });
            loaded(is_here, move |is_here| untrack(|| if is_here { take(letter.clone()) } else { elsewhere() }))
        }
        Err(why) => notice(Tone::Error, language::text(&why)),
    };
    (title(t!("letter-title")), body).into_any()
}

fn elsewhere() -> AnyView {
    view! { {notice(Tone::Info, t!("letter-elsewhere"))} <div class="actions">{send::copy_button(route::address())}</div> <p class="quoted address hint">{route::address()}</p> }.into_any()
}

fn take(letter: Letter) -> AnyView {
    let (club, sent, task, is_refused) = (letter.club, letter.sent, Task::new(), RwSignal::new(false));
    let letter = StoredValue::new(letter);
    let receive = move |as_sent: bool| {
        let letter = letter.get_value();
        task.run(async move {
            let (route, record) =
                (if matches!(letter.body, Body::SignUp(_)) { Route::Member } else { Route::Report }, letter.record);
            let acted = saved::act(club, Command::Receive(Box::new(letter), as_sent), Some(route))
                .await
                .inspect_err(|_| _ = is_refused.try_set(!as_sent))?;
            // In place of this page, so that neither Back nor the history keeps the letter.
            acted.instead(&href_of(route, club, record));
            Ok(())
        });
    };
    receive(false);
    let vouch = move || {
        (is_refused.get() && sent < browser::today()).then(|| {
            (
                hint(t!("letter-earlier", day = sent)),
                button(Look::Plain, t!("letter-vouch", day = sent), move || receive(true)),
            )
        })
    };
    view! { {task.fault()} {live(vouch)} <p>{link(href(Route::Inbox, club), t!("inbox-title"))}</p> }.into_any()
}

/// An app on an iPhone's Home Screen never gets links, so they can be pasted.
pub fn pasting() -> AnyView {
    let (text, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = move || match letter::find(&text.get_untracked()) {
        Ok(letter) => route::go(&Route::Receive.link(&letter)),
        Err(why) => fault.set(Some(why)),
    };
    let content = (
        area(t!("letter-paste-label"), Binding::of(text)),
        button(Look::Plain, t!("letter-open"), open),
        live(move || fault.get().map(|why| notice(Tone::Error, language::text(&why)))),
    );
    details(t!("letter-paste"), false, content.into_any())
}
