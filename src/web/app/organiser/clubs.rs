//! The clubs kept in this browser, and the ways to get one.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::navigation::MenuItem;
use super::open;
use crate::club::Preset;
use crate::query::{GetClubs, Named};
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{enter, href, menu};
use crate::web::app::pages::source;
use crate::web::app::route::Route;
use crate::web::app::{client, language, typed};
use crate::web::requests::CreateClub;

pub fn page() -> AnyView {
    let clubs = |clubs: Vec<Named>| match clubs.is_empty() {
        true => view! { <p class="lead">{t!("clubs-none")}</p> }.into_any(),
        false => menu(
            clubs
                .into_iter()
                .map(|club| MenuItem {
                    href: href(Route::Club, club.id),
                    label: if club.name.is_empty() {
                        t!("club-unreadable")
                    } else {
                        club.name
                    },
                    detail: String::new(),
                })
                .collect(),
        ),
    };
    view! {
        <div class="narrow-page">
            {title(t!("nav-club"))}
            {loaded(client::fetch(|| GetClubs), clubs)}
            <div class="actions">{open::chooser("chooser button", t!("club-open-file").into_any())} {source::demo_link()}</div>
            {new_club()}
            <p>{link(Route::Open.href(), t!("club-from-games"))}</p>
        </div>
    }
    .into_any()
}

pub fn presets() -> Vec<(String, String)> {
    Preset::iter()
        .map(|preset| (preset.code().into(), language::label(&preset)))
        .collect()
}

fn new_club() -> AnyView {
    let (name, code, task) = (
        typed::field("club-name", ""),
        typed::field("club-rules", Preset::Utuado.code()),
        Task::new(),
    );
    let preset = move || Preset::from_code(&code.get()).unwrap_or(Preset::Utuado);
    let create = move || {
        task.run(async move {
            client::ask(untrack(|| CreateClub {
                name: name.get(),
                preset: preset(),
            }))
            .await
            .map(|club| enter(club, Route::Club))
        })
    };
    let about = move || language::text(&preset().about());
    view! {
        <section class="card">
            {heading(t!("club-start"))}
            {Field::new(t!("club-name"), Input::Text, name).view()}
            {choice(t!("rules"), code, presets())}
            {live(move || hint(about()))}
            <div class="actions">{button(Look::Main, t!("club-create"), create)}</div>
            {task.fault()}
        </section>
    }
    .into_any()
}
