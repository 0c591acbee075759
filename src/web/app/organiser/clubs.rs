//! The clubs kept in this browser, and the ways to get one.

use strum::IntoEnumIterator;

use super::{github, open};
use crate::web::app::organiser::navigation::enter;
use crate::web::app::organiser::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    let item = |club: Named| ListLink::plain(href(Route::CLUB, club.id), name_of(club));
    let clubs = client::fetch(|| GetClubs {});
    let kept = move |clubs: Vec<Named>| {
        if clubs.is_empty() {
            return browser::is_on_apple_home_screen()
                .then(|| info(t!("clubs-home-screen")))
                .into_any();
        }
        let items = clubs.into_iter().map(item).collect();
        view! {
            <Card title=t!("clubs-kept")>
                <LinkList items />
            </Card>
        }
        .into_any()
    };
    let other_ways = vec![
        ListLink::plain(Route::OPEN.href(), t!("club-from-games")).with_icon(icons::LuUpload),
        ListLink::plain(Route::CLUB.of(Source::DEMO), t!("demo-open")).with_icon(icons::LuSwords),
        ListLink::plain(Route::HOSTING.href(), t!("hosting-title")).with_icon(icons::LuGlobe),
    ];
    let aside = view! {
        <Card>
            <LinkList items=other_ways />
        </Card>
        <Card title=t!(
            "clubs-elsewhere"
        )>
            {actions(open::chooser("chooser button", t!("club-open-file").into_any()))}
            <github::Restore />
        </Card>
    };
    view! {
        <PageHeader title=t!("nav-club") />
        <WithAside aside=aside.into_any()>{loaded(clubs, kept)} <NewClubForm /></WithAside>
    }
}

/// A club that cannot be read has no name.
pub fn name_of(club: Named) -> String {
    if club.name.is_empty() {
        t!("club-unreadable")
    } else {
        club.name
    }
}

pub fn presets() -> Vec<(String, String)> {
    let option = |preset: Preset| {
        let label = t!(
            "with-detail",
            text = preset.summary(),
            detail = preset.label()
        );
        (preset.code().into(), label)
    };
    Preset::iter().map(option).collect()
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
        // Puerto Real's rules go on from a list.
        let has_list = untrack(|| !ratings.get().is_empty() || preset() == Preset::PuertoReal);
        let next = if has_list { Route::ROSTER } else { Route::CLUB };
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
        <Card title=t!(
            "club-start"
        )>
            {TextInput::new(t!("club-name"), Input::Text, name).view()} <fieldset class="bare">
                <legend>{t!("start-has-ratings")}</legend>
                {answers.map(answer)}
            </fieldset> <Select label=t!("rules") value=code options=presets() />
            {live(move || hint(about()))}
            <ButtonRow look=Look::Main label=t!("club-create") on_press=create /> {task.fault()}
        </Card>
    }
}
