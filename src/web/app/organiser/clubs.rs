//! The clubs kept in this browser, and the ways to get one.

use strum::IntoEnumIterator;

use super::{github, open};
use crate::club::Preset;
use crate::i18n::Label;
use crate::web::app::organiser::navigation::{enter, href};
use crate::web::app::pages::source;
use crate::web::app::prelude::*;
use crate::web::app::typed;

#[component]
pub fn Page() -> impl IntoView {
    let clubs = |clubs: Vec<Named>| match clubs.is_empty() {
        true => view! {
            <p class="lead">{t!("clubs-none")}</p>
            {browser::is_on_apple_home_screen()
                .then(|| view! { <Notice tone=Tone::Info text=t!("clubs-home-screen") /> })}
        }
        .into_any(),
        false => view! {
            <Menu items=clubs
                .into_iter()
                .map(|club| MenuItem {
                    href: href(Route::CLUB, club.id),
                    label: if club.name.is_empty() { t!("club-unreadable") } else { club.name },
                    detail: String::new(),
                })
                .collect() />
        }
        .into_any(),
    };
    view! {
        <div class="narrow-page">
            <Title text=t!("nav-club") />
            {loaded(client::fetch(|| GetClubs {}), clubs)}
            <div class="actions">
                {open::chooser("chooser button", t!("club-open-file").into_any())}
                <source::DemoLink />
            </div>
            <github::Restore />
            <NewClubForm />
            <p>
                <Link href=Route::OPEN.href() label=t!("club-from-games") />
            </p>
            <p>
                <Link href=Route::HOSTING.href() label=t!("hosting-title") />
            </p>
        </div>
    }
}

pub fn presets() -> Vec<(String, String)> {
    Preset::iter()
        .map(|preset| {
            (
                preset.code().into(),
                t!(
                    "with-detail",
                    text = preset.summary(),
                    detail = preset.label()
                ),
            )
        })
        .collect()
}

#[component]
fn NewClubForm() -> impl IntoView {
    let name = typed::field("club-name", "");
    let ratings = typed::field("club-ratings", "");
    let code = typed::field("club-rules", Preset::Utuado.code());
    let task = Task::new();
    let preset = move || Preset::from_code(&code.get()).unwrap_or(Preset::Utuado);
    let create = move || {
        // Someone who skips the question may mean to open a file, or to enter results at once.
        let next = if untrack(|| ratings.get()).is_empty() {
            Route::CLUB
        } else {
            Route::ROSTER
        };
        task.run(async move {
            let club = client::ask(untrack(|| CreateClub {
                name: name.get(),
                preset: preset(),
            }))
            .await?;
            enter(club, next);
            Ok(())
        })
    };
    // Each answer goes by the code of the rules that suit it.
    let answer = move |(label, suited): (String, Preset)| {
        let choose = move |_| {
            ratings.set(suited.code().into());
            code.set(suited.code().into());
        };
        view! {
            <label class="check">
                <input
                    type="radio"
                    name="ratings"
                    prop:checked=move || ratings.get() == suited.code()
                    on:change=choose
                />
                <span>{label}</span>
            </label>
        }
    };
    let answers = [
        (t!("start-own-ratings"), Preset::Elo),
        (t!("start-fide-ratings"), Preset::Fide),
        (t!("start-no-ratings"), Preset::Utuado),
    ];
    let about = move || match ratings.get() == code.get() {
        true => t!(
            "sentences",
            first = msg!("start-recommended"),
            next = preset().about()
        ),
        false => language::text(&preset().about()),
    };
    view! {
        <section class="card">
            <Heading text=t!("club-start") />
            {TextInput::new(t!("club-name"), Input::Text, name).view()}
            <fieldset class="bare">
                <legend>{t!("start-has-ratings")}</legend>
                {answers.map(answer)}
            </fieldset>
            <Select label=t!("rules") value=code options=presets() />
            {live(move || view! { <Hint text=about() /> }.into_any())}
            <div class="actions">
                <Button look=Look::Main label=t!("club-create") on_press=create />
            </div>
            {task.fault()}
        </section>
    }
}
