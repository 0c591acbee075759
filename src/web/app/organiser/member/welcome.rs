//! The club answers a sign-up with the player's number.

use crate::format::feed;
use crate::query::organiser::players::PlayerFile;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::messages::newcomer::Newcomer;
use crate::web::app::pages::messages::send;

/// The answer to a sign-up. It is on the new player's page until the organiser has sent it.
pub fn answer(club: Id, file: &PlayerFile, site_address: &str) -> AnyView {
    if let Some(doubt) = file.doubt.clone() {
        return view! {
            <Card title=t!(
                "sign-up-received"
            )>
                {warning(language::text(&doubt))}
                {onward_link(href(Route::ACTIVITY, club), t!("activity-title"))}
            </Card>
        }
        .into_any();
    }
    let player = &file.player;
    let name = &file.player.name;
    let words = match &file.number {
        Some(number) => t!("letter-welcome-number", name = name, number = number),
        None => t!("letter-welcome", name = name),
    };
    let to = player.contact();
    let newcomer = Newcomer {
        id: file.public_id,
        name: name.clone(),
        number: file.number.clone().unwrap_or_default(),
    };
    let link = feed::is_web_address(site_address)
        .then(|| format!("{site_address}{}", newcomer.link(club)));
    let answered = Command::Welcome(file.named.id);
    view! {
        <Card title=t!("sign-up-received")>
            <Hint text=t!("sign-up-check") />
            <send::WaysToSend words link to scan=Some(t!("welcome-scan")) />
            {command_button(club, Look::Main, t!("sign-up-answered"), answered)}
        </Card>
    }
    .into_any()
}
