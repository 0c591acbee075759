//! What the club's pages show of its publishing and its backups.

use super::connect::outside_link;
use super::jobs::{back_up_soon, tell};
use super::{connection, worker};
use crate::store::github::{Failure, Remedy};
use crate::web::app::organiser::minors;
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::publish::paper;
use crate::web::app::pages::messages::send::WaysToSend;
use crate::workflow::github::{Connection, Stage};

fn part<T: PartialEq + Send + Sync + 'static>(
    club: Id,
    read: fn(&Connection) -> T,
) -> Memo<Option<T>> {
    Memo::new(move |_| connection::read(club, read))
}

fn with_link_to_connect(club: Id, words: AnyView, label: String) -> AnyView {
    let link = button_link(Look::Plain, href(Route::GITHUB, club), label);
    (words, actions(link)).into_any()
}

fn token_needed(club: Id) -> AnyView {
    let words = warning(t!("github-token-needed"));
    with_link_to_connect(club, words, t!("github-enter-token"))
}

fn publish(club: Id, replaces_newer: bool) {
    tell(club, |connection| connection.publishing.ask(replaces_newer));
}

/// `retry` says what happens next by itself.
fn failed(club: Id, Failure { why, remedy }: Failure, retry: Message) -> AnyView {
    let words = msg!("sentences", first = why, next = retry);
    match remedy {
        Remedy::Wait => warning(language::text(&words)),
        Remedy::ConnectAgain => with_link_to_connect(club, refusal(words), t!("github-settings")),
        Remedy::AsTold => refusal(words),
        Remedy::ReplaceSite => view! {
            {refusal(words)}
            <Details summary=t!("github-replace-title")>
                <p>{t!("github-replace-warning")}</p>
                <Button label=t!("github-replace") on_press=move || publish(club, true) />
            </Details>
        }
        .into_any(),
    }
}

#[component]
pub fn BackupStatus(club: Id) -> impl IntoView {
    let shown = part(club, |connection| {
        (
            connection.repositories.backup.clone(),
            connection.token.is_some(),
            connection.backing_up.is_current(),
            connection.backing_up.failure(),
        )
    });
    let state = move || {
        let Some((Some(repository), has_token, is_current, failure)) = shown.get() else {
            return onward_link(href(Route::GITHUB, club), t!("github-backup-offer"));
        };
        let repository = repository.to_string();
        let words = match failure {
            _ if !has_token => return token_needed(club),
            Some(failure) => failed(club, failure, msg!("github-backup-retry")),
            None if is_current => info(t!("github-backup-current", repository = repository)),
            None => info(t!("github-backup-soon", repository = repository)),
        };
        let back_up = button(Look::Plain, t!("github-backup-now"), move || {
            back_up_soon(club)
        });
        (words, actions(back_up)).into_any()
    };
    view! {
        <div class="address" data-testid="github-backup">
            {live(state)}
        </div>
    }
}

/// The backup's status, only while it fails or waits for a token.
#[component]
pub fn BackupTrouble(club: Id) -> impl IntoView {
    let is_troubled = part(club, |connection| {
        let is_stopped = connection.token.is_none() || connection.backing_up.failure().is_some();
        connection.repositories.backup.is_some() && is_stopped
    });
    let is_troubled = Memo::new(move |_| is_troubled.get() == Some(true));
    when(is_troubled, move || view! { <BackupStatus club /> })
}

/// With an `event`, the message leads to its current round.
fn publishing_status(club: Id, event: Option<Id>) -> AnyView {
    let stage = part(club, |connection| connection.publishing.stage());
    let repositories = connection::repositories(club);
    let show = move || {
        Some(match stage.get()? {
            Stage::Idle => return None,
            Stage::Gathering => info(t!("github-gathering")),
            Stage::Held => warning(t!("github-held")),
            Stage::Sending => view! {
                <p>{t!("github-sending")}</p>
                <progress aria-label=t!("github-sending") value=|| worker::progress().get() />
            }
            .into_any(),
            Stage::NotSent(failure) => failed(club, failure, msg!("github-publish-retry")),
            Stage::Waiting => view! {
                <p>{t!("github-waiting")}</p>
                <progress aria-label=t!("github-waiting") />
            }
            .into_any(),
            Stage::PagesOff(branch) => {
                let setting = format!(
                    "https://github.com/{}/settings/pages",
                    repositories.get().site?
                );
                view! {
                    {warning(t!("github-pages-off", branch = branch))}
                    <p>{outside_link(setting, t!("github-pages-setting"))}</p>
                }
                .into_any()
            }
            Stage::NotLive(failure) => failed(club, failure, msg!("github-look-retry")),
            Stage::Live {
                is_new, address, ..
            } => {
                let words = match is_new {
                    true => t!("github-live"),
                    false => t!("github-live-already"),
                };
                view! {
                    {info(words)}
                    <WeeklyMessage club address event />
                }
                .into_any()
            }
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
            let fields = route::source_params(Source::Feed).with(link::ID, one.event.id);
            Route::EVENT.link(&fields.with(link::SHOW, "rounds"))
        });
        let link = format!("{address}{}", page.unwrap_or_default());
        view! {
            <p>{outside_link(link.clone(), t!("github-open-site"))}</p>
            <WaysToSend words=paper::message(&summary) link=Some(link) />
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
                route::go(&href(Route::PUBLISH, club));
            } else if before().await? {
                publish(club, false);
            }
            Ok(())
        };
        view! {
            <ButtonRow look label=t!("github-publish") on_press=move || task.run(start()) />
            {task.fault()}
            {publishing_status(club, None)}
        }
        .into_any()
    })
}

/// `subject` is an event, or the club for all its results.
fn is_followed(club: Id, subject: Id) -> Memo<bool> {
    let followed = part(club, |connection| connection.publishing.followed_events());
    Memo::new(move |_| followed.get().is_some_and(|all| all.contains(&subject)))
}

fn following(club: Id, subject: Id) -> Binding {
    let is_followed = is_followed(club, subject);
    let follow = move |is_ticked| tell(club, |one| one.publishing.follow(subject, is_ticked));
    Binding::tick(move || is_followed.get(), follow)
}

#[component]
pub fn PublishEachRound(club: Id, event: Id) -> impl IntoView {
    let choice = move || {
        view! {
            <Card>
                <Checkbox label=t!("github-each-round") value=following(club, event) />
                <Hint text=t!("github-each-round-hint") />
                {when(is_followed(club, event), move || publishing_status(club, Some(event)))}
            </Card>
        }
        .into_any()
    };
    for_site(club, move || minors::once_answered(club, choice))
}

#[component]
pub fn PublishResults(club: Id) -> impl IntoView {
    let has_site = connection::repositories(club);
    when(
        Memo::new(move |_| has_site.get().site.is_some()),
        move || {
            view! {
                <Checkbox label=t!("github-results") value=following(club, club) />
                <Hint text=t!("github-results-hint") />
            }
        },
    )
}

/// How the site stands, in a club that publishes its results by itself.
#[component]
pub fn ResultsStatus(club: Id) -> impl IntoView {
    when(is_followed(club, club), move || {
        for_site(club, move || publishing_status(club, None))
    })
}
