//! A club night, or tonight's round of a Keizer season: who came, and the boards.

mod attendance;
mod boards;
mod other_nights;

use super::bulletin;
use super::print::PrintButton;
use crate::club::night::NightKey;
use crate::command::NightRuling;
use crate::query::organiser::night::{NightFile, Presence};
use crate::query::publish::Subject;
use crate::web::app::organiser::prelude::*;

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
        spawn_local(async move {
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

fn has_open_boards(file: &NightFile) -> bool {
    let mut boards = file.boards.iter();
    boards.any(|board| board.outcome == Outcome::Unfinished)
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
    let file = Memo::new(move |_| fetched.answer());
    let top = fetched.narrowed(|file| (heading(&file), file.club, file.day, file.key));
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
    };
    loaded(top, show)
}

fn body(page: NightPage) -> AnyView {
    let is_large = Memo::new(|_| route::param(link::LAYOUT) == "large");
    let has_open_boards = page.part(has_open_boards);
    let has_boards = page.part(|file| !file.boards.is_empty());
    let sharing = move || {
        let (layout, label) = if is_large.get() {
            ("", t!("night-usual-size"))
        } else {
            ("large", t!("night-large"))
        };
        let href = Route::NIGHT.link(&route::params().with(link::LAYOUT, layout));
        view! {
            {actions(button_link(Look::Plain, href, label))}
            <bulletin::FoldedMessage club=page.club subject=Subject::Night(page.key) />
            <bulletin::FoldedOffer club=page.club subject=Subject::Night(page.key) />
        }
    };
    let standings = page
        .key
        .season()
        .map(|season| link_line(href_of(Route::EVENT, page.club, season), t!("standings")));
    let seasons = page.part(move |file| match page.key.season() {
        Some(_) => Vec::new(),
        None => file.seasons.clone(),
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
        {live(move || each(seasons.get(), season_link))}
        <div class="screen" hidden=is_large>
            {other_nights::notices(page)}
        </div>
        <div class:projector=is_large>{boards::tonight(page, is_large)}</div>
        <div class="screen">
            <div class="refusal">{when_some(page.refusal, refusal)}</div>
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
