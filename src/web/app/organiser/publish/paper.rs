//! Publishing with no site: a list for the notice board, a poster, and a message. They use the
//! public names.

use leptos::prelude::*;

use crate::chess::Pool;
use crate::club::{Id, names};
use crate::format::feed::{self, FeedLine, FeedList, FeedSummary};
use crate::query::organiser::GetStatus;
use crate::query::publish::GetFeedSummary;
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::PageHeader;
use crate::web::app::organiser::player_messages::{self, send};
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language};

const POSTER_LINES: usize = 10;
const MESSAGE_LINES: usize = 100;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let (feed_summary, status) = (
        client::fetch(move || GetFeedSummary { club }),
        client::fetch(move || GetStatus { club }),
    );
    let kinds = move || {
        let all = [
            ("", t!("by-rating")),
            ("name", t!("by-name")),
            ("poster", t!("poster")),
            ("message", "WhatsApp".into()),
        ];
        view! {
            <Tabs
                label=t!("paper-title")
                tabs=all
                    .map(|(code, label)| Tab {
                        href: Route::Paper.link(&route::params().with("show", code)),
                        label,
                        is_current: route::param("show") == code,
                    })
                    .into()
            />
        }
        .into_any()
    };
    let show = move |feed_summary: FeedSummary| {
        let address = status
            .get()
            .and_then(Result::ok)
            .map(|status| status.site.address)
            .unwrap_or_default();
        match route::param("show").as_str() {
            "message" => view! {
                <send::WaysToSend
                    words=message(&feed_summary)
                    link=Some(address)
                        .filter(|address| !address.is_empty() && !feed::is_local_address(address))
                    contacts=Default::default()
                />
            }
            .into_any(),
            kind => printable(feed_summary, kind, &address),
        }
    };
    view! {
        <div class="screen">
            <PageHeader club back=Route::Publish heading=t!("paper-title") />
        </div>
        {live(kinds)}
        {loaded(feed_summary, show)}
    }
}

fn dateline(feed_summary: &FeedSummary) -> String {
    format!(
        "{} {}",
        t!(
            "ranking-calculated",
            day = feed_summary.club.date,
            count = feed_summary.club.counted_games
        ),
        t!("not-official")
    )
}

fn message(feed_summary: &FeedSummary) -> String {
    let line = |line: &FeedLine| {
        // WhatsApp would take these for bold, italics and the like.
        let name = line
            .name
            .replace('*', "∗")
            .replace('_', "ˍ")
            .replace('~', "∼")
            .replace('`', "ˋ");
        format!(
            "{}. {name} {}\n",
            language::or_dash(line.rank),
            language::or_dash(line.rating)
        )
    };
    let list = |list: &FeedList| {
        let lines: String = list.players.iter().take(MESSAGE_LINES).map(line).collect();
        let rest = match list.players.len().saturating_sub(MESSAGE_LINES) {
            0 => String::new(),
            count => t!("message-more", count = count) + "\n",
        };
        format!("\n*{}*\n{lines}{rest}", language::label(&list.pool))
    };
    format!(
        "{}\n{}\n{}",
        feed_summary.club.name,
        feed::played(&feed_summary.lists)
            .into_iter()
            .map(list)
            .collect::<String>(),
        dateline(feed_summary)
    )
}

fn printable(feed_summary: FeedSummary, kind: &str, address: &str) -> AnyView {
    let list = |list: &FeedList| {
        let mut lines: Vec<&FeedLine> = list
            .players
            .iter()
            .take(if kind == "poster" {
                POSTER_LINES
            } else {
                usize::MAX
            })
            .collect();
        if kind == "name" {
            lines.sort_by_cached_key(|line| names::fold(&line.name));
        }
        let line = |line: &FeedLine| {
            let who = view! {
                <PlayerName text=line.name.clone() />
                " "
                <crate::web::app::pages::ranking::list::PlayerMarks marks=line.marks() />
            };
            row([
                cell(line.rank),
                row_header(who),
                number_cell(view! { <b>{language::or_dash(line.rating)}</b> }),
                number_cell(line.change.map(change)),
                number_cell(line.games),
            ])
        };
        let columns = [
            TableColumn::text(t!("rank-sign")),
            TableColumn::text(t!("name")),
            TableColumn::number(t!("rating")),
            TableColumn::number(t!("last-change")),
            TableColumn::number(t!("games")),
        ];
        (
            (list.pool != Pool::All)
                .then(|| view! { <Heading text=language::label(&list.pool) /> }.into_any()),
            view! {
                <Table
                    label=language::label(&list.pool)
                    columns=columns.into()
                    rows=lines.into_iter().map(line).collect()
                />
            }
            .into_any(),
        )
    };
    let code = (kind == "poster").then(|| {
        let Some(target) = player_messages::app_at(address) else {
            return view! {
                <div class="screen">
                    <Notice tone=Tone::Warning text=t!("poster-no-code") />
                </div>
            }
            .into_any();
        };
        let words = if target == address {
            t!("poster-site")
        } else {
            t!("poster-calculator")
        };
        view! {
            <div class="poster">
                <p>{words}</p>
                {send::qr_code(&target)}
                <p class="address hint">{target}</p>
            </div>
        }
        .into_any()
    });
    view! {
        <div class="actions screen">
            <Button look=Look::Main label=t!("print") on_press=browser::print />
        </div>
        <h2 class="sheet-title" translate="no">
            {feed_summary.club.name.clone()}
        </h2>
        <Hint text=dateline(&feed_summary) />
        {code}
        {feed::played(&feed_summary.lists)
            .into_iter()
            .take(if kind == "poster" { 1 } else { 3 })
            .map(list)
            .collect::<Vec<_>>()}
    }
    .into_any()
}
