//! Getting a club back on a new device, from the token alone.

use super::connect::token_step;
use super::token_form::{CheckedToken, TokenForm};
use super::{connection, worker};
use crate::store::github::{Repositories, RepositoryName, connecting};
use crate::web::app::organiser::navigation::enter;
use crate::web::app::organiser::{form, saved};
use crate::web::app::prelude::*;

async fn restore(
    club: Id,
    backup: RepositoryName,
    checked: CheckedToken,
    keeps_token: bool,
) -> Result<(), Message> {
    let request = RestoreClub {
        token: checked.token.clone(),
        club,
        backup: backup.clone(),
    };
    let opened = worker::ask(request).await.map_err(|failure| failure.why)?;
    // If the club was here already, the backup may have brought an erasure.
    form::clear_drafts(club);
    let address = client::ask(GetStatus { club }).await?.site.address;
    let earlier_site = connection::now(club).and_then(|earlier| earlier.repositories.site);
    let repositories = Repositories {
        site: connecting::site_of(club, &address, &checked.repositories).or(earlier_site),
        backup: Some(backup),
    };
    connection::connect(club, repositories, checked.token, keeps_token);
    let restored = msg!("restored", club = opened.club.name);
    let damage = msg!("club-file-unreadable", count = opened.unreadable);
    saved::say(
        Route::CLUB,
        match opened.unreadable {
            0 => restored,
            _ => msg!("sentences", first = restored, next = damage),
        },
    );
    enter(club, Route::CLUB);
    Ok(())
}

#[component]
pub fn Restore() -> impl IntoView {
    let form = TokenForm::new();
    let task = Task::new();
    let button = move |(club, backup): (Named, RepositoryName)| {
        let name = if club.name.is_empty() {
            t!("club-unreadable")
        } else {
            club.name
        };
        let label = t!(
            "github-restore-club",
            club = name,
            repository = backup.to_string()
        );
        let on_press = move || {
            if let Some(checked) = form.checked.get_untracked() {
                task.run(restore(
                    club.id,
                    backup.clone(),
                    checked,
                    form.keeps_token(),
                ));
            }
        };
        view! { <Button look=Look::Main label on_press /> }
    };
    let clubs = move || {
        let repositories = form.checked.get()?.repositories.into_iter();
        let clubs = repositories.flat_map(|found| {
            found
                .clubs
                .into_iter()
                .map(move |club| (club, found.name.clone()))
        });
        let buttons: Vec<_> = clubs.map(button).collect();
        Some(match buttons.is_empty() {
            true => {
                view! { <Notice tone=Tone::Warning text=t!("github-restore-none") /> }.into_any()
            }
            false => view! { <div class="actions address">{buttons}</div> }.into_any(),
        })
    };
    view! {
        <Details summary=t!("github-restore")>
            <p>{t!("github-restore-how")}</p>
            <Details summary=t!("github-steps")>
                <ul class="bullets">{token_step()}</ul>
            </Details>
            {form.view()}
            <div aria-live="polite">{live(clubs)}</div>
            {task.waiting()}
            {task.fault()}
        </Details>
    }
}
