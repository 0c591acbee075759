//! A club night, or tonight's round of a Keizer season: who came, and the boards.

mod attendance;
mod boards;
mod other_nights;

use super::navigation::{PageHeader, asked, href_of};
use super::print::PrintButton;
use super::{bulletin, saved};
use crate::chess::Outcome;
use crate::club::night::NightKey;
use crate::command::NightRuling;
use crate::query::organiser::night::{NightFile, Presence};
use crate::query::publish::Subject;
use crate::web::app::prelude::*;

#[derive(Clone, Copy)]
struct NightPage {
    club: Id,
    key: NightKey,
    file: Memo<Option<NightFile>>,
    refusal: RwSignal<Option<Message>>,
}

impl NightPage {
    /// A part of the night, which changes only when that part does.
    fn part<T>(self, read: impl Fn(&NightFile) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            self.file
                .with(|file| file.as_ref().map_or_else(T::default, &read))
        })
    }

    fn command(self, ruling: NightRuling) -> Command {
        Command::RunNight {
            night: self.key,
            ruling,
        }
    }

    /// Rulings queue up in the worker, so that none is lost to quick tapping.
    fn rule(self, ruling: NightRuling) {
        self.send(self.command(ruling));
    }

    fn send(self, command: Command) {
        leptos::task::spawn_local(async move {
            let acted = saved::act(self.club, command, None).await;
            self.refusal.try_set(acted.map(saved::Acted::leave).err());
        });
    }
}

/// Those who were left out, each with the record that says so.
fn waiting(file: &NightFile) -> Vec<(Id, Named)> {
    let waiting = file
        .members
        .iter()
        .filter_map(|member| match member.presence {
            Presence::Waiting(record) => Some((record, member.player.clone())),
            _ => None,
        });
    waiting.collect()
}

fn heading(file: &NightFile) -> String {
    match &file.round {
        Some((season, round)) => format!("{season} · {} {round}", t!("round")),
        None => t!("night-title"),
    }
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let season = asked();
    let fetched = client::fetch(move || GetNight {
        club,
        which: other_nights::asked_for(season),
    });
    let file = Memo::new(move |_| fetched.get().and_then(Result::ok));
    let top = Memo::new(move |_| {
        fetched
            .get()
            .map(|file| file.map(|file| (heading(&file), file.club, file.day, file.key)))
    });
    let show = move |(heading, name, day, key)| {
        let page = NightPage {
            club,
            key,
            file,
            refusal: RwSignal::new(None),
        };
        view! {
            <PageHeader club back=Route::CLUB heading />
            <p class="lead">
                <span class="paper" translate="no">
                    {name}
                    " · "
                </span>
                {language::day(day)}
            </p>
            {untrack(|| body(page))}
        }
        .into_any()
    };
    loaded(top, show)
}

fn body(page: NightPage) -> AnyView {
    let is_large = Memo::new(|_| route::param(link::LAYOUT) == "large");
    let has_open_boards = page.part(|file| {
        file.boards
            .iter()
            .any(|board| board.outcome == Outcome::Unfinished)
    });
    let has_boards = page.part(|file| !file.boards.is_empty());
    let sharing = move || {
        let (layout, label) = if is_large.get() {
            ("", t!("night-usual-size"))
        } else {
            ("large", t!("night-large"))
        };
        view! {
            <div class="actions">
                <ButtonLink
                    look=Look::Plain
                    href=Route::NIGHT.link(&route::params().with(link::LAYOUT, layout))
                    label
                />
            </div>
            <bulletin::FoldedMessage club=page.club subject=Subject::Night(page.key) />
            <bulletin::FoldedOffer club=page.club subject=Subject::Night(page.key) />
        }
    };
    let standings = page.key.season().map(|season| {
        view! {
            <p>
                <Link href=href_of(Route::EVENT, page.club, season) label=t!("standings") />
            </p>
        }
    });
    let seasons = page.part(move |file| {
        if page.key.season().is_none() {
            file.seasons.clone()
        } else {
            Vec::new()
        }
    });
    let season_link = move |season: Named| {
        view! {
            <p class="notice screen" hidden=is_large>
                <Link
                    href=href_of(Route::NIGHT, page.club, season.id)
                    label=t!("night-of-season", name = season.name)
                />
            </p>
        }
    };
    view! {
        {live(move || seasons.get().into_iter().map(season_link).collect::<Vec<_>>())}
        <div class="screen" hidden=is_large>
            {other_nights::notices(page)}
        </div>
        <div class:projector=is_large>{boards::tonight(page, is_large)}</div>
        <div class="screen">
            <div class="refusal">
                {live(move || {
                    page.refusal
                        .get()
                        .map(|why| view! { <Notice tone=Tone::Error text=language::text(&why) /> })
                })}
            </div>
            {live(move || (has_open_boards.get() || is_large.get()).then(sharing))}
            <div hidden=move || !has_boards.get()>
                <PrintButton source=Source::Club(page.club) />
            </div>
            <div hidden=is_large>
                {attendance::section(page)} {boards::earlier(page)} {other_nights::links(page)}
                {standings}
            </div>
        </div>
    }
    .into_any()
}
