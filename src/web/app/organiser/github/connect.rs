//! The page that connects a club to GitHub, and disconnects it.

use leptos::prelude::*;

use super::token_form::{CheckedToken, TokenForm};
use super::{connection, worker};
use crate::club::Id;
use crate::i18n::Message;
use crate::query::organiser::GetStatus;
use crate::store::github::{FoundRepository, Repositories, RepositoryName};
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{PageHeader, href};
use crate::web::app::organiser::saved;
use crate::web::app::route::{self, Route};
use crate::web::app::{client, language};
use crate::web::github_requests::CheckRepositories;

const SITE_NAME: &str = "ranking";
const BACKUP_NAME: &str = "club-backup";

pub fn outside_link(address: String, label: String) -> AnyView {
    view! {
        <a href=address target="_blank" rel="noopener noreferrer">
            {label}
        </a>
    }
    .into_any()
}

fn steps() -> AnyView {
    let token_fields = "name=Escalafon&expires_in=366&contents=write&pages=write";
    let steps = [
        (
            msg!("github-step-account"),
            msg!("github-step-account-how"),
            "signup".into(),
        ),
        (
            msg!("github-step-site"),
            msg!("github-step-site-how"),
            format!("new?name={SITE_NAME}&visibility=public"),
        ),
        (
            msg!("github-step-backup"),
            msg!("github-step-backup-how"),
            format!("new?name={BACKUP_NAME}&visibility=private"),
        ),
        (
            msg!("github-step-token"),
            msg!("github-step-token-how"),
            format!("settings/personal-access-tokens/new?{token_fields}"),
        ),
    ];
    let step = |(what, how, path): (Message, Message, String)| {
        let link = outside_link(format!("https://github.com/{path}"), language::text(&what));
        view! { <li>{link} <p>{language::text(&how)}</p></li> }
    };
    view! { <ol class="bullets steps">{steps.map(step)}</ol> }.into_any()
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let (form, chosen) = (TokenForm::new(), connection::repositories(club));
    let is_connected = Memo::new(move |_| chosen.get() != Repositories::default());
    let status = client::fetch(move || GetStatus { club });
    let address = Memo::new(move |_| Some(status.get()?.ok()?.site.address));
    let introduction = move || match is_connected.get() {
        true => view! {
            {untrack(|| summary(club))}
            <Heading text=t!("github-enter-token") />
            <Details summary=t!("github-steps")>{steps()}</Details>
        }
        .into_any(),
        false => view! {
            <p class="lead">{t!("github-about")}</p>
            {steps()}
        }
        .into_any(),
    };
    let choice = move || {
        let checked = form.checked.get()?;
        Some(untrack(|| {
            let likely = likely_repositories(
                club,
                &address.get().unwrap_or_default(),
                chosen.get(),
                &checked.repositories,
            );
            repository_choice(club, form, checked, likely)
        }))
    };
    view! {
        <PageHeader club back=Route::Publish heading=t!("github-title") />
        {live(introduction)}
        {form.view()}
        {live(choice)}
    }
}

fn summary(club: Id) -> AnyView {
    let facts = move || {
        connection::read(club, |connection| {
            let name = |name: &Option<RepositoryName>| {
                name.as_ref().map_or(t!("github-none"), ToString::to_string)
            };
            let token = match (&connection.token, connection.keeps_token) {
                (None, _) => msg!("github-token-needed"),
                (Some(_), true) => msg!("github-token-kept"),
                (Some(_), false) => msg!("github-token-not-kept"),
            };
            bullets(&[
                msg!(
                    "labelled",
                    label = msg!("github-site"),
                    text = name(&connection.repositories.site)
                ),
                msg!(
                    "labelled",
                    label = msg!("github-backup"),
                    text = name(&connection.repositories.backup)
                ),
                token,
            ])
        })
    };
    let disconnect = move || {
        connection::disconnect(club);
        saved::say(Route::Club, msg!("github-disconnected"));
        route::go(&href(Route::Club, club));
    };
    view! {
        <section class="card address" data-testid="connection">
            {live(facts)}
            <div class="actions">
                <Button look=Look::Plain label=t!("github-disconnect") on_press=disconnect />
            </div>
        </section>
    }
    .into_any()
}

/// What the lists open on. The organiser sees it, and confirms it.
fn likely_repositories(
    club: Id,
    address: &str,
    earlier: Repositories,
    found: &[FoundRepository],
) -> Repositories {
    let only = |test: &dyn Fn(&FoundRepository) -> bool| match found
        .iter()
        .filter(|found| test(found))
        .collect::<Vec<_>>()[..]
    {
        [one] => Some(one.name.clone()),
        _ => None,
    };
    Repositories {
        site: only(&|found| earlier.site.as_ref() == Some(&found.name))
            .or_else(|| only(&|found| found.name.usual_address() == address))
            .or_else(|| only(&|found| !found.is_private && found.name.name() == SITE_NAME))
            .or_else(|| only(&|found| !found.is_private)),
        backup: only(&|found| found.is_private && earlier.backup.as_ref() == Some(&found.name))
            .or_else(|| only(&|found| found.clubs.iter().any(|kept| kept.id == club)))
            .or_else(|| only(&|found| found.is_private && found.name.name() == BACKUP_NAME))
            .or_else(|| only(&|found| found.is_private)),
    }
}

fn repository_choice(
    club: Id,
    form: TokenForm,
    checked: CheckedToken,
    likely: Repositories,
) -> AnyView {
    let field =
        |name: Option<RepositoryName>| RwSignal::new(name.map(String::from).unwrap_or_default());
    let (site, backup, task) = (field(likely.site), field(likely.backup), Task::new());
    let options = |test: fn(&&FoundRepository) -> bool| {
        let names = checked
            .repositories
            .iter()
            .filter(test)
            .map(|found| found.name.to_string());
        let none = (String::new(), t!("github-none"));
        [none]
            .into_iter()
            .chain(names.map(|name| (name.clone(), name)))
            .collect::<Vec<_>>()
    };
    let (sites, backups) = (
        options(|found| found.clubs.is_empty()),
        options(|found| found.is_private),
    );
    let missing = [
        (
            checked.repositories.iter().all(|found| found.is_private),
            msg!("github-no-public"),
        ),
        (
            checked.repositories.iter().all(|found| !found.is_private),
            msg!("github-no-private"),
        ),
    ];
    let missing = missing.map(|(is_missing, why)| {
        is_missing.then(|| view! { <Notice tone=Tone::Warning text=language::text(&why) /> })
    });
    let connect = move || {
        let (token, keeps_token) = (checked.token.clone(), form.keeps_token());
        let chosen = Repositories {
            site: site.get_untracked().parse().ok(),
            backup: backup.get_untracked().parse().ok(),
        };
        task.run(async move {
            let request = CheckRepositories {
                token: token.clone(),
                chosen: chosen.clone(),
            };
            worker::ask(request).await.map_err(|failure| failure.why)?;
            let next = if chosen.site.is_some() {
                Route::Publish
            } else {
                Route::Club
            };
            connection::connect(club, chosen, token, keeps_token);
            saved::say(next, msg!("github-connected"));
            route::go(&href(next, club));
            Ok(())
        });
    };
    view! {
        <section class="card" aria-live="polite">
            <Heading text=t!("github-choose") />
            {missing}
            <Select label=t!("github-site") value=Binding::of(site) options=sites />
            <Select label=t!("github-backup") value=Binding::of(backup) options=backups />
            <Hint text=t!("github-backup-private") />
            <div class="actions">
                <Button look=Look::Main label=t!("github-connect") on_press=connect />
            </div>
            {task.waiting()}
            {task.fault()}
        </section>
    }
    .into_any()
}
