//! Sending a ranking or a round with no site, as pictures or as a link.

mod boards;
mod picture;

use super::minors;
use crate::format::bulletin::Bulletin;
use crate::query::publish::Subject;
use crate::web::app::pages::messages::sheet::Sheet;
use crate::web::app::pages::messages::{self, send};
use crate::web::app::prelude::*;

#[component]
pub fn Offer(club: Id, subject: Subject) -> impl IntoView {
    let group = match &subject {
        Subject::Ranking(group) => group.as_ref().map(language::label),
        _ => None,
    };
    let bulletins = client::fetch(move || GetBulletins {
        club,
        subject: subject.clone(),
    });
    let offer = move |bulletin: &Bulletin| {
        let mut sheet = Sheet::of(bulletin);
        // A label or an age group can be private, and a link is passed on.
        let link = match &group {
            Some(group) => {
                sheet.subject = format!("{} · {group}", sheet.subject);
                Err(msg!("bulletin-no-groups"))
            }
            None => whole_link(bulletin),
        };
        let words = send::as_plain_text(&format!("{} · {}", sheet.club, sheet.subject));
        let link = match link {
            Ok(link) => view! { <send::WaysToSend words link=Some(link) /> }.into_any(),
            Err(why) => warning(language::text(&why)),
        };
        view! {
            <section class="bulletin">
                <Heading text=sheet.subject.clone() />
                {picture::offer(sheet)}
                <h3>{t!("bulletin-link")}</h3>
                {link}
            </section>
        }
    };
    loaded(bulletins, move |bulletins| each(&bulletins, &offer))
}

/// The offer, once the club has said how its minors are named.
pub fn pictures(club: Id, subject: Subject) -> AnyView {
    minors::once_answered(club, move || {
        view! { <Offer club subject=subject.clone() /> }.into_any()
    })
}

/// A round's boards as a message.
pub fn message(club: Id, subject: Subject) -> AnyView {
    minors::once_answered(club, move || boards::offer(club, subject.clone()))
}

fn whole_link(bulletin: &Bulletin) -> Result<String, Message> {
    let app = messages::app_at("").ok_or(msg!("link-local"))?;
    Ok(app + &Route::SHARED.link(&bulletin.link()?))
}
