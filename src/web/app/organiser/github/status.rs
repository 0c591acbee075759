//! What the club's pages show of its publishing and its backups.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::backing_up::back_up;
use super::connect::outside_link;
use super::connection::{self, Connection};
use super::publishing::{PublishActivity, publish};
use super::worker;
use crate::club::Id;
use crate::i18n::Message;
use crate::query::Source;
use crate::query::organiser::GetStatus;
use crate::query::publish::GetFeedSummary;
use crate::store::github::{Failure, Remedy};
use crate::web::app::components::*;
use crate::web::app::organiser::minors;
use crate::web::app::organiser::navigation::href;
use crate::web::app::organiser::publish::paper;
use crate::web::app::pages::messages::send::WaysToSend;
use crate::web::app::route::{self, Route};
use crate::web::app::{client, language};

fn part<T: PartialEq + Send + Sync + 'static>(
    club: Id,
    read: fn(&Connection) -> T,
) -> Memo<Option<T>> {
    Memo::new(move |_| connection::read(club, read))
}

fn notice(tone: Tone, words: &Message) -> AnyView {
    view! { <Notice tone text=language::text(words) /> }.into_any()
}

fn with_link_to_connect(club: Id, words: AnyView, label: String) -> AnyView {
    view! {
        {words}
        <div class="actions">
            <ButtonLink look=Look::Plain href=href(Route::GitHub, club) label />
        </div>
    }
    .into_any()
}

fn token_needed(club: Id) -> AnyView {
    with_link_to_connect(
        club,
        notice(Tone::Warning, &msg!("github-token-needed")),
        t!("github-enter-token"),
    )
}

/// `retry` says what happens by itself after a failure that may pass.
fn failed(club: Id, Failure { why, remedy }: Failure, retry: Message) -> AnyView {
    match remedy {
        Remedy::Wait => notice(Tone::Warning, &msg!("sentences", first = why, next = retry)),
        Remedy::ConnectAgain => {
            with_link_to_connect(club, notice(Tone::Error, &why), t!("github-settings"))
        }
        Remedy::AsTold => notice(Tone::Error, &why),
        Remedy::ReplaceSite => view! {
            {notice(Tone::Error, &why)}
            <Details summary=t!("github-replace-title")>
                <p>{t!("github-replace-warning")}</p>
                <Button
                    look=Look::Plain
                    label=t!("github-replace")
                    on_press=move || spawn_local(publish(club, true))
                />
            </Details>
        }
        .into_any(),
    }
}

#[component]
pub fn BackupStatus(club: Id) -> impl IntoView {
    let shown = part(club, |connection| {
        let activity = &connection.backup;
        let failure = activity.outcome.clone().and_then(Result::err);
        (
            connection.repositories.backup.clone(),
            connection.token.is_some(),
            activity.is_current(),
            failure,
        )
    });
    let state = move || {
        let Some((Some(repository), has_token, is_current, failure)) = shown.get() else {
            return view! {
                <p>
                    <Link href=href(Route::GitHub, club) label=t!("github-backup-offer") />
                </p>
            }
            .into_any();
        };
        let repository = repository.to_string();
        let words = match failure {
            _ if !has_token => return token_needed(club),
            Some(failure) => failed(club, failure, msg!("github-backup-retry")),
            None if is_current => notice(
                Tone::Info,
                &msg!("github-backup-current", repository = repository),
            ),
            None => notice(
                Tone::Info,
                &msg!("github-backup-soon", repository = repository),
            ),
        };
        view! {
            {words}
            <div class="actions">
                <Button
                    look=Look::Plain
                    label=t!("github-backup-now")
                    on_press=move || spawn_local(back_up(club))
                />
            </div>
        }
        .into_any()
    };
    view! {
        <div class="address" data-testid="github-backup">
            {live(state)}
        </div>
    }
}

/// With an `event`, the message leads to its current round.
fn publishing_status(club: Id, event: Option<Id>) -> AnyView {
    let activity = part(club, |connection| {
        (
            connection.publishing.clone(),
            connection.repositories.site.clone(),
        )
    });
    let status = client::fetch(move || GetStatus { club });
    let changes = Memo::new(move |_| Some(status.get()?.ok()?.changes));
    let show = move || {
        let (activity, site) = activity.get()?;
        Some(match activity {
            PublishActivity::Idle => return None,
            PublishActivity::Sending => view! {
                <p>{t!("github-sending")}</p>
                <progress aria-label=t!("github-sending") value=|| worker::progress().get() />
            }
            .into_any(),
            PublishActivity::Waiting {
                is_pages_off: false,
                ..
            } => view! {
                <p>{t!("github-waiting")}</p>
                <progress aria-label=t!("github-waiting") />
            }
            .into_any(),
            PublishActivity::Waiting { published, .. } => view! {
                {notice(Tone::Warning, &msg!("github-pages-off", branch = published.branch))}
                <p>
                    {outside_link(
                        format!("https://github.com/{}/settings/pages", site?),
                        t!("github-pages-setting"),
                    )}
                </p>
            }
            .into_any(),
            PublishActivity::Live { published, address } => {
                // After another change, "has everything" may no longer be true.
                changes
                    .get()
                    .filter(|&changes| changes <= published.changes)?;
                view! {
                    {notice(
                        Tone::Info,
                        &if published.is_new {
                            msg!("github-live")
                        } else {
                            msg!("github-live-already")
                        },
                    )}
                    <WeeklyMessage club address event />
                }
                .into_any()
            }
            PublishActivity::Failed(failure) => failed(club, failure, msg!("github-publish-retry")),
        })
    };
    view! {
        <div role="status" data-testid="publishing">
            {live(show)}
        </div>
    }
    .into_any()
}

#[component]
fn WeeklyMessage(club: Id, address: String, event: Option<Id>) -> impl IntoView {
    let summary = client::fetch(move || GetFeedSummary { club, group: None });
    loaded(summary, move |summary| {
        // The front page does for an event that is closed, or that has another id in public.
        let mut running = summary.front.iter().flat_map(|front| &front.events);
        let page = running.find(|one| Some(one.event.id) == event).map(|one| {
            let fields = route::source_params(Source::Feed).with("id", one.event.id);
            Route::Event.link(&fields.with("show", "rounds"))
        });
        let link = format!("{address}{}", page.unwrap_or_default());
        view! {
            <p>{outside_link(link.clone(), t!("github-open-site"))}</p>
            <WaysToSend
                words=paper::message(&summary)
                link=Some(link)
                contacts=Default::default()
            />
        }
        .into_any()
    })
}

/// Nothing for a club with no site's repository. `with_token` is drawn only while there is one.
fn for_site(club: Id, with_token: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let state = part(club, |connection| {
        (
            connection.repositories.site.is_some(),
            connection.token.is_some(),
        )
    });
    live(move || match state.get() {
        Some((true, true)) => untrack(&with_token),
        Some((true, false)) => token_needed(club),
        _ => ().into_any(),
    })
}

/// `before` runs first, and stops the publication by giving false.
#[component]
pub fn PublishButton(
    club: Id,
    look: Look,
    before: impl AsyncFn() -> Result<bool, Message> + Copy + Send + 'static,
) -> impl IntoView {
    for_site(club, move || {
        let task = Task::new();
        let start = move || async move {
            if minors::must_ask(club).await? {
                route::go(&href(Route::Publish, club));
            } else if before().await? {
                spawn_local(publish(club, false));
            }
            Ok(())
        };
        view! {
            <div class="actions">
                <Button look label=t!("github-publish") on_press=move || task.run(start()) />
            </div>
            {task.fault()}
            {publishing_status(club, None)}
        }
        .into_any()
    })
}

#[component]
pub fn PublishEachRound(club: Id, event: Id) -> impl IntoView {
    let choice = move || {
        let is_followed = Memo::new(move |_| {
            connection::read(club, |connection| {
                connection
                    .followed_events
                    .iter()
                    .any(|(id, _)| *id == event)
            }) == Some(true)
        });
        let follow = move |ticked: String| {
            connection::edit(club, |connection| {
                connection.followed_events.retain(|(id, _)| *id != event);
                connection
                    .followed_events
                    .extend((!ticked.is_empty()).then_some((event, None)));
            })
        };
        let ticked = move || {
            if is_followed.get() {
                "1".into()
            } else {
                String::new()
            }
        };
        view! {
            <Checkbox label=t!("github-each-round") value=Binding::new(ticked, follow) />
            <Hint text=t!("github-each-round-hint") />
            {live(move || {
                is_followed.get().then(|| untrack(|| publishing_status(club, Some(event))))
            })}
        }
        .into_any()
    };
    for_site(club, move || minors::once_answered(club, choice))
}
