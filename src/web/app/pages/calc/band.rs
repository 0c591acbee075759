//! What the first screen offers a club.

use crate::web::app::pages::source;
use crate::web::app::prelude::*;

/// Nothing on a club's own site, or for someone who keeps a club already.
pub fn for_clubs() -> Option<AnyView> {
    if site::feed().is_some() || source::last_club().is_some() {
        return None;
    }
    let uses = [
        (icons::LuSwords, t!("band-pair")),
        (icons::LuListOrdered, t!("band-ratings")),
        (icons::LuSend, t!("band-site")),
        (icons::LuCheck, t!("band-free")),
    ];
    let uses = each(
        uses,
        |(picture, words)| view! { <li>{icon(picture)} {words}</li> },
    );
    let ways = (
        view! { <source::DemoLink /> },
        button_link(Look::Main, Route::CLUBS.href(), t!("band-start")),
    );
    let about = view! {
        <div>
            <Heading text=t!("band-title") />
            <ul class="hint">{uses}</ul>
        </div>
    };
    Some(block(
        "card band spread screen",
        (about, actions(ways.into_any())),
    ))
}
