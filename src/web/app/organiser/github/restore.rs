//! Getting a club back on a new device, from the token alone.

use super::connect::token_step;
use super::token_form::{CheckedToken, TokenForm};
use super::{connection, worker};
use crate::store::github::{Repositories, RepositoryName, connecting};
use crate::web::app::organiser::navigation::enter;
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::{clubs, form};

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
    saved::say_of_club_file(restored, opened.unreadable);
    enter(club, Route::CLUB);
    Ok(())
}

#[component]
pub fn Restore() -> impl IntoView {
    let form = TokenForm::new();
    let task = Task::new();
    let offer = move |club: Named, backup: RepositoryName| {
        let name = clubs::name_of(club.clone());
        let label = t!(
            "github-restore-club",
            club = name,
            repository = backup.to_string()
        );
        let on_press = move || {
            if let Some(checked) = form.checked.get_untracked() {
                let keeps_token = form.keeps_token();
                task.run(restore(club.id, backup.clone(), checked, keeps_token));
            }
        };
        button(Look::Main, label, on_press)
    };
    let found_clubs = move || {
        let mut buttons = Vec::new();
        for found in form.checked.get()?.repositories {
            buttons.extend(each(found.clubs, |club| offer(club, found.name.clone())));
        }
        Some(match buttons.is_empty() {
            true => warning(t!("github-restore-none")),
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
            <div aria-live="polite">{live(found_clubs)}</div>
            {task.waiting()}
            {task.fault()}
        </Details>
    }
}
