//! A message arrives, opened as a link or pasted.

use leptos::prelude::*;

use crate::command::Command;
use crate::command::player_messages::{Body, PlayerMessage};
use crate::format::link::Params;
use crate::format::sealed_link;
use crate::i18n::Message;
use crate::query::GetClubs;
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{href, href_of};
use crate::web::app::organiser::saved;
use crate::web::app::pages::messages::send;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language, typed};
use crate::web::requests::RunCommand;

#[component]
pub fn Page(link: Params) -> impl IntoView {
    let body = match PlayerMessage::of(link) {
        Ok(message) => {
            let clubs = client::fetch(|| GetClubs);
            let is_here = Memo::new(move |_| {
                clubs.get().map(|clubs| {
                    clubs.map(|clubs| clubs.iter().any(|club| club.id == message.club))
                })
            });
            loaded(is_here, move |is_here| {
                untrack(|| {
                    if is_here {
                        take(message.clone())
                    } else {
                        super::for_file::contents(&message).unwrap_or_else(elsewhere)
                    }
                })
            })
        }
        Err(why) => view! { <Notice tone=Tone::Error text=language::text(&why) /> }.into_any(),
    };
    (view! { <Title text=t!("letter-title") /> }.into_any(), body)
}

fn elsewhere() -> AnyView {
    view! {
        <Notice tone=Tone::Info text=t!("letter-elsewhere") />
        <div class="actions">
            <send::CopyButton text=route::address() />
        </div>
        <p class="quoted address hint">{route::address()}</p>
    }
    .into_any()
}

fn page_of(message: &PlayerMessage) -> Route {
    if matches!(message.body, Body::SignUp(_)) {
        Route::Member
    } else {
        Route::Report
    }
}

fn take(message: PlayerMessage) -> AnyView {
    let (club, sent, task, is_refused) = (
        message.club,
        message.sent,
        Task::new(),
        RwSignal::new(false),
    );
    let message = StoredValue::new(message);
    let receive = move |as_sent: bool| {
        let message = message.get_value();
        task.run(async move {
            let route = page_of(&message);
            let acted = saved::act(
                club,
                Command::Receive {
                    message: Box::new(message),
                    as_sent,
                },
                Some(route),
            )
            .await
            .inspect_err(|_| _ = is_refused.try_set(!as_sent))?;
            // In place of this page, so that neither Back nor the history keeps the message.
            acted.at_record().replace_page();
            Ok(())
        });
    };
    receive(false);
    let vouch = move || {
        (is_refused.get() && sent < browser::today()).then(|| {
            (
                view! { <Hint text=t!("letter-earlier", day = sent) /> }.into_any(),
                view! {
                    <Button
                        look=Look::Plain
                        label=t!("letter-vouch", day = sent)
                        on_press=move || { receive(true) }
                    />
                }
                .into_any(),
            )
        })
    };
    view! {
        {task.fault()}
        {live(vouch)}
        <p>
            <Link href=href(Route::Inbox, club) label=t!("inbox-title") />
        </p>
    }
    .into_any()
}

/// What became of one of several pasted messages, and the page that shows it or tries it again.
#[derive(Clone)]
struct Received {
    outcome: Message,
    link: Option<String>,
}

async fn receive_pasted(fields: Result<Params, Message>) -> Received {
    let (message, fields) =
        match fields.and_then(|fields| Ok((PlayerMessage::of(fields.clone())?, fields))) {
            Ok(read) => read,
            Err(why) => {
                return Received {
                    outcome: why,
                    link: None,
                };
            }
        };
    let (club, route, command) = (
        message.club,
        page_of(&message),
        Command::Receive {
            message: Box::new(message),
            as_sent: false,
        },
    );
    match client::ask(RunCommand::new(club, command.clone())).await {
        Ok(receipt) => Received {
            outcome: saved::headline(&receipt, Some(&command)),
            link: receipt.record.map(|record| href_of(route, club, record)),
        },
        Err(why) => Received {
            outcome: why,
            link: Some(Route::Receive.link(&fields)),
        },
    }
}

/// An app on an iPhone's Home Screen never gets links, so they can be pasted, several at a time.
#[component]
pub fn PasteMessage() -> impl IntoView {
    let (text, task, results) = (
        typed::field("pasted-messages", ""),
        Task::new(),
        RwSignal::new(Vec::new()),
    );
    let open = move || async move {
        results.set(Vec::new());
        let player_messages = sealed_link::find_all(&untrack(|| text.get()));
        match &player_messages[..] {
            [] => return Err(msg!("link-damaged")),
            [only] => route::go(&Route::Receive.link(only.as_ref().map_err(Message::clone)?)),
            _ => {
                for fields in player_messages {
                    let received = receive_pasted(fields).await;
                    results.try_update(|results| results.push(received));
                }
                client::changed();
            }
        }
        Ok(())
    };
    let line = |(
        Received {
            outcome,
            link: href,
        },
        number,
    ): (Received, u32)| {
        let words = t!("letter-number", number = number, outcome = outcome);
        view! {
            <li>
                {href
                    .map_or(
                        words.clone().into_any(),
                        |href| view! { <Link href label=words /> }.into_any(),
                    )}
            </li>
        }
    };
    let content = view! {
        <TextArea label=t!("letter-paste-label") value=text />
        <Button look=Look::Plain label=t!("letter-open") on_press=move || task.run(open()) />
        {task.fault()}
        <ul class="items" data-testid="received">
            {live(move || results.get().into_iter().zip(1..).map(line).collect::<Vec<_>>())}
        </ul>
    };
    view! {
        <Details summary=t!("letter-paste") open=typed::get("pasted-messages").is_some()>
            {content}
        </Details>
    }
    .into_any()
}
