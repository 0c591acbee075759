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
            Ok(link) => {
                view! { <send::WaysToSend words link=Some(link) contacts=Default::default() /> }
                    .into_any()
            }
            Err(why) => warning(language::text(&why)),
        };
        view! {
            <section class="card bulletin">
                <Heading text=sheet.subject.clone() />
                {picture::offer(sheet)}
                <h3>{t!("bulletin-link")}</h3>
                {link}
            </section>
        }
    };
    loaded(bulletins, move |bulletins| each(&bulletins, &offer))
}

#[component]
pub fn FoldedOffer(club: Id, subject: Subject) -> impl IntoView {
    let offer = move || view! { <Offer club subject=subject.clone() /> }.into_any();
    folded(club, t!("bulletin-title"), offer)
}

/// A round's boards as a message.
#[component]
pub fn FoldedMessage(club: Id, subject: Subject) -> impl IntoView {
    folded(club, t!("night-send"), move || {
        boards::offer(club, subject.clone())
    })
}

/// It is drawn only while it is open, since it follows every result.
fn folded(
    club: Id,
    summary: String,
    offer: impl Fn() -> AnyView + Clone + Send + 'static,
) -> AnyView {
    let is_open = RwSignal::new(false);
    let toggle =
        move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    let content = move || minors::once_answered(club, offer.clone());
    view! {
        <details on:toggle=toggle>
            <summary>{summary}</summary>
            {when(is_open, content)}
        </details>
    }
    .into_any()
}

fn whole_link(bulletin: &Bulletin) -> Result<String, Message> {
    let app = messages::app_at("").ok_or(msg!("link-local"))?;
    Ok(app + &Route::SHARED.link(&bulletin.link()?))
}
