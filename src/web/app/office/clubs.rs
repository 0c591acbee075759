//! The clubs kept in this browser.

use leptos::prelude::*;

use crate::query::{GetClubs, Named, Source};
use crate::web::app::client;
use crate::web::app::components::{loaded, name, title};
use crate::web::app::pages::source;
use crate::web::app::route::{self, Route};

pub fn page() -> AnyView {
    let club = |club: Named| {
        let href = Route::Ranking.link(&route::source_params(Source::Club(club.id)));
        view! { <li><a href=href on:click=move |_| source::use_club(club.id)>{name(club.name)}</a></li> }
    };
    let clubs = move |clubs: Vec<Named>| match clubs.is_empty() {
        true => view! { <p class="lead">{t!("clubs-none")}</p> }.into_any(),
        false => view! { <ul class="menu">{clubs.into_iter().map(club).collect::<Vec<_>>()}</ul> }.into_any(),
    };
    view! { {title(t!("nav-club"))} {loaded(client::fetch(|| GetClubs), clubs)} {source::ways_to_start()} }.into_any()
}
