//! A message arrives, opened as a link or pasted.

use crate::command::player_messages::{Body, PlayerMessage};
use crate::format::sealed_link;
use crate::web::app::organiser::github;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::messages::send;

#[component]
pub fn Page(link: Params) -> impl IntoView {
    let open = |message: PlayerMessage| {
        let club = message.club;
        let clubs = client::fetch(|| GetClubs {});
        let has_club =
            move |clubs: Vec<Named>| club == Id::DEMO || clubs.iter().any(|kept| kept.id == club);
        let is_here = Memo::new(move |_| Some(clubs.get()?.map(has_club)));
        loaded(is_here, move |is_here| match is_here {
            true => untrack(|| fetch_and_take(message.clone())),
            false => untrack(|| super::for_file::contents(&message).unwrap_or_else(elsewhere)),
        })
    };
    let body = match PlayerMessage::of(link) {
        Ok(message) => open(message),
        Err(why) => refusal(why),
    };
    view! {
        <PageHeader title=t!("letter-title") />
        <Card>{body}</Card>
    }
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
        Route::MEMBER
    } else {
        Route::REPORT
    }
}

/// Another volunteer may have taken the report that this answers, or given out the next number.
async fn fetch_backup(club: Id) -> Result<(), Message> {
    let fetched = github::back_up(club).await;
    fetched.map_err(|why| msg!("letter-not-fetched", why = why))
}

fn fetch_and_take(message: PlayerMessage) -> AnyView {
    let club = message.club;
    let fetched = RwSignal::new(None);
    let fetch = move || {
        fetched.set(None);
        spawn_local(async move { _ = fetched.try_set(Some(fetch_backup(club).await)) });
    };
    let go_on = move || fetched.set(Some(Ok(())));
    fetch();
    live(move || match fetched.get() {
        None => hint(t!("loading")),
        Some(Ok(())) => untrack(|| take(message.clone())),
        Some(Err(why)) => view! {
            <Notice tone=Tone::Error text=language::text(&why) />
            <div class="actions">
                <Button look=Look::Main label=t!("save-again") on_press=fetch />
                <Button label=t!("letter-anyway") on_press=go_on />
            </div>
        }
        .into_any(),
    })
}

fn take(message: PlayerMessage) -> AnyView {
    let PlayerMessage { club, sent, .. } = message;
    let task = Task::new();
    let is_refused = RwSignal::new(false);
    let message = StoredValue::new(message);
    let receive = move |as_sent: bool| {
        let message = Box::new(message.get_value());
        task.run(async move {
            let route = page_of(&message);
            let acted = saved::act(club, Command::Receive { message, as_sent }, Some(route)).await;
            let acted = acted.inspect_err(|_| _ = is_refused.try_set(!as_sent))?;
            github::back_up_soon(club);
            // In place of this page, so that neither Back nor the history keeps the message.
            acted.at_record().replace_page();
            Ok(())
        });
    };
    receive(false);
    let vouch = move || {
        (is_refused.get() && sent < browser::today()).then(|| {
            let label = t!("letter-vouch", day = sent);
            view! {
                <Hint text=t!("letter-earlier", day = sent) />
                <Button label on_press=move || receive(true) />
            }
        })
    };
    view! {
        {task.fault()}
        {live(vouch)}
        {onward_link(href(Route::INBOX, club), t!("inbox-title"))}
    }
    .into_any()
}

/// What became of one of several pasted messages, and the page that shows it or tries it again.
#[derive(Clone)]
struct Received {
    outcome: Message,
    link: Option<String>,
}

/// `fetched` is the club whose backup was fetched for the message before.
async fn receive_pasted(
    fields: Result<Params, Message>,
    fetched: &mut Option<Id>,
) -> Result<Received, Message> {
    let fields = fields?;
    let message = PlayerMessage::of(fields.clone())?;
    let club = message.club;
    let route = page_of(&message);
    let command = Command::Receive {
        message: Box::new(message),
        as_sent: false,
    };
    let received = async {
        if *fetched != Some(club) {
            fetch_backup(club).await?;
            *fetched = Some(club);
        }
        client::ask(RunCommand::new(club, command.clone())).await
    };
    Ok(match received.await {
        Ok(receipt) => Received {
            outcome: saved::headline(&receipt, Some(&command)),
            link: receipt.record.map(|record| href_of(route, club, record)),
        },
        Err(why) => Received {
            outcome: why,
            link: Some(Route::RECEIVE.link(&fields)),
        },
    })
}

/// An app on an iPhone's Home Screen never gets links, so they can be pasted, several at a time.
#[component]
pub fn PasteMessage() -> impl IntoView {
    let text = typed::field("pasted-messages", "");
    let task = Task::new();
    let results = RwSignal::new(Vec::new());
    let open = move || async move {
        results.set(Vec::new());
        let player_messages = sealed_link::find_all(&untrack(|| text.get()));
        match &player_messages[..] {
            [] => return Err(msg!("link-damaged")),
            [only] => route::go(&Route::RECEIVE.link(only.as_ref().map_err(Message::clone)?)),
            _ => {
                let mut fetched = None;
                for fields in player_messages {
                    let received = receive_pasted(fields, &mut fetched).await;
                    let received = received.unwrap_or_else(|outcome| Received {
                        outcome,
                        link: None,
                    });
                    results.try_update(|results| results.push(received));
                }
                if let Some(club) = fetched {
                    github::back_up_soon(club);
                }
                client::changed();
            }
        }
        Ok(())
    };
    let line = |(received, number): (Received, u32)| {
        let words = t!("letter-number", number = number, outcome = received.outcome);
        let content = match received.link {
            Some(href) => view! { <Link href label=words /> }.into_any(),
            None => words.into_any(),
        };
        view! { <li>{content}</li> }
    };
    view! {
        <Details summary=t!("letter-paste") open=typed::get("pasted-messages").is_some()>
            <TextArea label=t!("letter-paste-label") value=text />
            <Button label=t!("letter-open") on_press=move || task.run(open()) />
            {task.waiting()}
            {task.fault()}
            <ul class="items" data-testid="received">
                {live(move || results.get().into_iter().zip(1..).map(line).collect::<Vec<_>>())}
            </ul>
        </Details>
    }
}
