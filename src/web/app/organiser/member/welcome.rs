//! The club answers a sign-up with the player's number.

use crate::query::organiser::players::PlayerFile;
use crate::web::app::organiser::form::CommandButton;
use crate::web::app::pages::messages::send;
use crate::web::app::prelude::*;

/// The answer to a sign-up. It is on the new player's page until the organiser has sent it.
pub fn answer(club: Id, file: &PlayerFile) -> AnyView {
    let player = &file.player;
    let name = &file.player.name;
    let words = file
        .number
        .as_ref()
        .map_or(t!("letter-welcome", name = name), |number| {
            t!("letter-welcome-number", name = name, number = number)
        });
    let answered = Command::Welcome(file.named.id);
    view! {
        <section class="card">
            <Heading text=t!("sign-up-received") />
            {(file.named.name != *name)
                .then(|| {
                    view! { <Notice tone=Tone::Warning text=t!("namesake-check", name = name) /> }
                })}
            <Hint text=t!("sign-up-check") />
            <send::WaysToSend
                words
                link=None
                contacts=[player.email.clone(), player.phone.clone()]
            />
            <CommandButton club look=Look::Main label=t!("sign-up-answered") command=answered />
        </section>
    }
    .into_any()
}
