//! A club night, or tonight's round of a Keizer season: who came, and the boards.

mod attendance;
mod boards;
mod other_nights;

use super::print::PrintButton;
use super::{board_controls, bulletin};
use crate::club::night::NightKey;
use crate::command::NightRuling;
use crate::query::organiser::night::{NightFile, Presence};
use crate::query::publish::Subject;
use crate::web::app::organiser::prelude::*;

/// What a link shows to put earlier nights' boards before tonight's.
pub const EARLIER: &str = "earlier";

#[derive(Clone, Copy)]
struct NightPage {
    club: Id,
    key: NightKey,
    file: Memo<Option<NightFile>>,
    refusal: RwSignal<Option<Message>>,
    panel: Panel,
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
    let top = fetched.narrowed(|file| (heading(&file), file.day, file.key));
    loaded(top, move |(title, day, key)| {
        let page = NightPage {
            club,
            key,
            file,
            refusal: RwSignal::new(None),
            panel: Panel::new(),
        };
        untrack(|| body(page, title, day))
    })
}

fn layout_href(layout: &str) -> String {
    Route::NIGHT.link(&route::params().with(link::LAYOUT, layout))
}

fn menu_items(page: NightPage) -> Vec<MenuItem> {
    let NightPage {
        club, key, panel, ..
    } = page;
    let mut items = Vec::new();
    if page.file.get().is_some_and(|file| has_open_boards(&file)) {
        items.extend([
            MenuItem::link(icons::LuMonitor, t!("layout-large"), layout_href("large")),
            panel.item(icons::LuMessageCircle, t!("night-send"), move || {
                bulletin::message(club, Subject::Night(key))
            }),
            panel.item(icons::LuImage, t!("bulletin-title"), move || {
                bulletin::pictures(club, Subject::Night(key))
            }),
        ]);
    }
    items.extend(other_nights::links(page));
    items.push(match key.season() {
        Some(season) => {
            let standings = route::source_params(Source::Club(club)).with(link::ID, season);
            let href = Route::EVENT.link(&standings.with(link::SHOW, "standings"));
            MenuItem::link(icons::LuListOrdered, t!("standings"), href)
        }
        None => MenuItem::link(
            icons::LuPencil,
            t!("results-title"),
            href(Route::RESULTS, club),
        ),
    });
    items
}

fn body(page: NightPage, title: String, day: Day) -> AnyView {
    let is_large = Memo::new(|_| route::param(link::LAYOUT) == "large");
    let has_boards = page.part(|file| !file.boards.is_empty() || !waiting(file).is_empty());
    let has_open_boards = page.part(has_open_boards);
    let seasons = page.part(move |file| match page.key.season() {
        Some(_) => Vec::new(),
        None => file.seasons.clone(),
    });
    let season_link = move |season: Named| {
        let href = href_of(Route::NIGHT, page.club, season.id);
        block(
            "notice",
            onward_link(href, t!("night-of-season", name = season.name)),
        )
    };
    let usual_size = || view! { <ButtonLink icon=icons::LuRows3 href=layout_href("") label=t!("layout-boards") /> };
    let earlier_come_first = untrack(|| route::param(link::SHOW) == EARLIER);
    let aside = view! {
        {page.panel.view()}
        <Card>{attendance::section(page)}</Card>
        {when(has_open_boards, board_controls::keyboard_offer)}
    };
    view! {
        <PageHeader title subtitle=language::day(day)>
            {when(is_large, usual_size)}
            {when(has_boards, move || view! { <PrintButton source=Source::Club(page.club) /> })}
            {menu(None, move || menu_items(page))}
        </PageHeader>
        <div class="screen" hidden=is_large>
            {live(move || each(seasons.get(), season_link))}
            {other_nights::notices(page)}
            {earlier_come_first.then(|| boards::earlier(page))}
        </div>
        <div class="with-aside">
            <div class="content" hidden=move || !has_boards.get()>
                <Card>{boards::tonight(page, is_large)}</Card>
            </div>
            {block("aside screen", aside)}
        </div>
        <div class="screen" hidden=is_large>
            {(!earlier_come_first).then(|| boards::earlier(page))}
        </div>
        {block("refusal screen", when_some(page.refusal, refusal))}
    }
    .into_any()
}
