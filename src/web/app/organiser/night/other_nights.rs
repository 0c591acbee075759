//! Which night the page is of, and the ways to the one before it and the one after.

use super::NightPage;
use crate::club::night::NightKey;
use crate::command::NightRuling;
use crate::query::organiser::night::{PreviousNight, WhichNight};
use crate::web::app::prelude::*;

/// The night that the link names, or else the current one.
pub fn asked_for(season: Option<Id>) -> WhichNight {
    let chosen = match season {
        Some(season) => {
            let round = route::value(link::ROUND);
            round.map(|round| NightKey::Round { season, round })
        }
        None => route::value(DATE).map(NightKey::Plain),
    };
    match chosen {
        Some(key) => WhichNight::Chosen(key),
        None => WhichNight::Current {
            season,
            evening: today::evening(),
        },
    }
}

fn href(club: Id, key: NightKey) -> String {
    let params = route::source_params(Source::Club(club));
    Route::NIGHT.link(&match key {
        NightKey::Plain(day) => params.with(DATE, day),
        NightKey::Round { season, round } => params.with(link::ID, season).with(link::ROUND, round),
    })
}

fn href_of_current(page: NightPage) -> String {
    let params = route::source_params(Source::Club(page.club));
    Route::NIGHT.link(&match page.key.season() {
        Some(season) => params.with(link::ID, season),
        None => params,
    })
}

/// Says so when the page is of a night that is over, or the last one may be meant for today.
pub fn notices(page: NightPage) -> AnyView {
    let began = page.part(|file| file.has_begun.then_some(file.day));
    let is_over = move |day| {
        view! {
            <div class="notice warning">
                <p>{t!("night-is-over", day = day)}</p>
                <Link href=href_of_current(page) label=t!("night-go-to-today") />
            </div>
        }
    };
    let unplayed = page.part(|file| file.previous.filter(|previous| previous.is_unplayed));
    let offer = move |previous: PreviousNight| {
        let play = move || {
            page.send(Command::RunNight {
                night: previous.key,
                ruling: NightRuling::PlayToday,
            });
        };
        view! {
            <div class="notice">
                <p>{t!("night-unplayed", day = previous.day)}</p>
                <Button label=t!("night-play-today") on_press=play />
            </div>
        }
    };
    view! {
        {live(move || began.get().filter(|&day| day < today::evening()).map(is_over))}
        {live(move || unplayed.get().map(offer))}
    }
    .into_any()
}

/// The items of the page's menu that lead to the night before, and to a season's next round.
pub fn links(page: NightPage) -> Vec<MenuItem> {
    let Some(file) = page.file.get() else {
        return Vec::new();
    };
    let back = file.previous.map(|PreviousNight { key, day, .. }| {
        let label = match key.round() {
            Some(round) => t!("keizer-back", round = i32::from(round), day = day),
            None => t!("night-back", day = day),
        };
        MenuItem::link(icons::LuArrowLeft, label, href(page.club, key))
    });
    let ahead = file
        .key
        .season()
        .zip(file.next_round)
        .map(|(season, round)| {
            let label = t!("keizer-ahead", round = i32::from(round));
            MenuItem::link(
                icons::LuArrowRight,
                label,
                href(page.club, NightKey::Round { season, round }),
            )
        });
    back.into_iter().chain(ahead).collect()
}
