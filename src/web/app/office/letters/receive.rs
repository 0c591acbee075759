//! A letter arrives, opened as a link or pasted.

use leptos::prelude::*;

use super::send;
use crate::command::Command;
use crate::command::letters::{Body, Letter};
use crate::format::letter;
use crate::format::link::Params;
use crate::i18n::Message;
use crate::query::GetClubs;
use crate::query::office::Do;
use crate::web::app::components::*;
use crate::web::app::office::{href, href_of, saved};
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language, typed};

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

fn page_of(letter: &Letter) -> Route {
    if matches!(letter.body, Body::SignUp(_)) { Route::Member } else { Route::Report }
}

fn take(letter: Letter) -> AnyView {
    let (club, sent, task, is_refused) = (letter.club, letter.sent, Task::new(), RwSignal::new(false));
    let letter = StoredValue::new(letter);
    let receive = move |as_sent: bool| {
        let letter = letter.get_value();
        task.run(async move {
            let route = page_of(&letter);
            let acted = saved::act(club, Command::Receive(Box::new(letter), as_sent), Some(route))
                .await
                .inspect_err(|_| _ = is_refused.try_set(!as_sent))?;
            // In place of this page, so that neither Back nor the history keeps the letter.
            acted.at_record().replace_page();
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

/// What became of one of several pasted messages, and the page that shows it or tries it again.
#[derive(Clone)]
struct Received {
    outcome: Message,
    link: Option<String>,
}

async fn receive_pasted(fields: Result<Params, Message>) -> Received {
    let (letter, fields) = match fields.and_then(|fields| Ok((Letter::of(fields.clone())?, fields))) {
        Ok(read) => read,
        Err(why) => return Received { outcome: why, link: None },
    };
    let (club, route, command) = (letter.club, page_of(&letter), Command::Receive(Box::new(letter), false));
    match client::ask(Do(club, command.clone())).await {
        Ok(done) => Received {
            outcome: saved::headline(&done, Some(&command)),
            link: done.record.map(|record| href_of(route, club, record)),
        },
        Err(why) => Received { outcome: why, link: Some(Route::Receive.link(&fields)) },
    }
}

/// An app on an iPhone's Home Screen never gets links, so they can be pasted, several at a time.
pub fn pasting() -> AnyView {
    let (text, task, results) = (typed::field("pasted-messages", ""), Task::new(), RwSignal::new(Vec::new()));
    let open = move || async move {
        results.set(Vec::new());
        let letters = letter::find_all(&untrack(|| text.get()));
        match &letters[..] {
            [] => return Err(msg!("link-damaged")),
            [only] => route::go(&Route::Receive.link(only.as_ref().map_err(Message::clone)?)),
            _ => {
                for fields in letters {
                    let received = receive_pasted(fields).await;
                    results.try_update(|results| results.push(received));
                }
                client::changed();
            }
        }
        Ok(())
    };
    let line = |(Received { outcome, link: href }, number): (Received, u32)| {
        let words = t!("letter-number", number = number, outcome = outcome);
        view! { <li>{href.map_or(words.clone().into_any(), |href| link(href, words))}</li> }
    };
    let content = view! {
        {area(t!("letter-paste-label"), text)}
        {button(Look::Plain, t!("letter-open"), move || task.run(open()))}
        {task.fault()}
        <ul class="items" data-testid="received">{live(move || results.get().into_iter().zip(1..).map(line).collect::<Vec<_>>())}</ul>
    };
    details(t!("letter-paste"), typed::get("pasted-messages").is_some(), content.into_any())
}
