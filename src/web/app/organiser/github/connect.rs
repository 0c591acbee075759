//! The page that connects a club to GitHub, and disconnects it.

use super::token_form::{CheckedToken, TokenForm};
use super::{connection, worker};
use crate::store::github::connecting::{self, BACKUP_NAME, SITE_NAME};
use crate::store::github::{FoundRepository, Repositories, RepositoryName};
use crate::web::app::organiser::prelude::*;

pub fn outside_link(address: String, label: String) -> AnyView {
    view! {
        <a href=address target="_blank" rel="noopener noreferrer">
            {label}
        </a>
    }
    .into_any()
}

fn step(what: String, how: String, path: &str) -> AnyView {
    let link = outside_link(format!("https://github.com/{path}"), what);
    view! { <li>{link} <p>{how}</p></li> }.into_any()
}

pub fn token_step() -> AnyView {
    let fields = "name=Escalafon&expires_in=366&contents=write&pages=write";
    let path = format!("settings/personal-access-tokens/new?{fields}");
    step(t!("github-step-token"), t!("github-step-token-how"), &path)
}

fn steps() -> AnyView {
    let site = format!("new?name={SITE_NAME}&visibility=public");
    let backup = format!("new?name={BACKUP_NAME}&visibility=private");
    view! {
        <ol class="bullets">
            {step(t!("github-step-account"), t!("github-step-account-how"), "signup")}
            {step(t!("github-step-site"), t!("github-step-site-how"), &site)}
            {step(t!("github-step-backup"), t!("github-step-backup-how"), &backup)} {token_step()}
        </ol>
    }
    .into_any()
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let body = match club {
        Id::DEMO => hint(t!("demo-no-github")),
        _ => connecting(club),
    };
    view! {
        <PageHeader title=t!("github-title") />
        <FormCard>{body}</FormCard>
    }
}

fn connecting(club: Id) -> AnyView {
    let form = TokenForm::new();
    let chosen = connection::repositories(club);
    let is_connected = Memo::new(move |_| chosen.get() != Repositories::default());
    let status = client::fetch(move || GetStatus { club });
    let address = status.part(|status| status.site.address);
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
    let choice = move |checked: CheckedToken| {
        let address = address.get().unwrap_or_default();
        let likely = connecting::likely(club, &address, &chosen.get(), &checked.repositories);
        repository_choice(club, form, checked, likely)
    };
    view! {
        {live(introduction)}
        {form.view()}
        {when_some(form.checked, choice)}
    }
    .into_any()
}

fn summary(club: Id) -> AnyView {
    let facts = move || {
        connection::read(club, |connection| {
            let line = |label: Message, name: &Option<RepositoryName>| {
                let name = name.as_ref().map_or(t!("github-none"), ToString::to_string);
                msg!("labelled", label = label, text = name)
            };
            let token = match (&connection.token, connection.keeps_token) {
                (None, _) => msg!("github-token-needed"),
                (Some(_), true) => msg!("github-token-kept"),
                (Some(_), false) => msg!("github-token-not-kept"),
            };
            bullets(&[
                line(msg!("github-site"), &connection.repositories.site),
                line(msg!("github-backup"), &connection.repositories.backup),
                token,
            ])
        })
    };
    let disconnect = move || {
        connection::disconnect(club);
        saved::say(Route::CLUB, msg!("github-disconnected"));
        route::go(&href(Route::CLUB, club));
    };
    view! {
        <section class="card address" data-testid="connection">
            {live(facts)}
            <ButtonRow label=t!("github-disconnect") on_press=disconnect />
        </section>
    }
    .into_any()
}

fn repository_choice(
    club: Id,
    form: TokenForm,
    checked: CheckedToken,
    likely: Repositories,
) -> AnyView {
    let field =
        |name: Option<RepositoryName>| RwSignal::new(name.map(String::from).unwrap_or_default());
    let site = field(likely.site);
    let backup = field(likely.backup);
    let task = Task::new();
    let options = |test: fn(&&FoundRepository) -> bool| {
        let suitable = checked.repositories.iter().filter(test);
        let names = suitable.map(|found| found.name.to_string());
        with_blank(t!("github-none"), names.map(|name| (name.clone(), name)))
    };
    let sites = options(|found| found.clubs.is_empty());
    let backups = options(|found| found.is_private);
    let warn_without = |is_private: bool, text: String| {
        let mut found = checked.repositories.iter();
        let is_missing = found.all(|one| one.is_private != is_private);
        is_missing.then(|| warning(text))
    };
    let missing = [
        warn_without(false, t!("github-no-public")),
        warn_without(true, t!("github-no-private")),
    ];
    let connect = move || {
        let token = checked.token.clone();
        let keeps_token = form.keeps_token();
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
                Route::PUBLISH
            } else {
                Route::CLUB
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
            <ButtonRow look=Look::Main label=t!("github-connect") on_press=connect />
            {task.waiting()}
            {task.fault()}
        </section>
    }
    .into_any()
}
