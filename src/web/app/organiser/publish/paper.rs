//! Publishing with no site: a list for the notice board, a poster, a message, a picture and a
//! link. They use the public names.

use crate::club::names;
use crate::format::feed::{self, FeedLine, FeedList, FeedSummary};
use crate::format::front_page;
use crate::query::organiser::Status;
use crate::query::publish::Subject;
use crate::web::app::masthead;
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::{bulletin, minors};
use crate::web::app::pages::messages::{self, send};
use crate::web::app::pages::ranking;

const POSTER_LINES: usize = 10;
/// A group has no front page, so its message has the top of its lists.
const MESSAGE_LINES: usize = 10;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let feed_summary = client::fetch(move || GetFeedSummary {
        club,
        group: route::value(link::GROUP),
    });
    let status = client::fetch(move || GetStatus { club });
    let kinds = move || {
        let all = [
            ("", t!("by-rating")),
            ("name", t!("by-name")),
            ("poster", t!("poster")),
            ("message", "WhatsApp".into()),
            ("picture", t!("bulletin-tab")),
        ];
        let tab = |(code, label): (&str, String)| Tab {
            href: Route::PAPER.link(&route::params().with(link::SHOW, code)),
            label,
            is_current: route::param(link::SHOW) == code,
        };
        view! { <Tabs label=t!("paper-title") tabs=all.map(tab).into() /> }
    };
    let show = move |feed_summary: FeedSummary| {
        let address = status
            .answer()
            .map(|status| status.site.address)
            .unwrap_or_default();
        match route::param(link::SHOW).as_str() {
            "message" => view! {
                <send::WaysToSend
                    words=message(&feed_summary)
                    link=Some(address)
                        .filter(|address| !address.is_empty() && !feed::is_local_address(address))
                />
            }
            .into_any(),
            "picture" => {
                view! { <bulletin::Offer club subject=Subject::Ranking(route::value(link::GROUP)) /> }
                    .into_any()
            }
            kind => printable(feed_summary, kind, &address),
        }
    };
    view! {
        <div class="screen">
            <PageHeader title=t!("paper-title") />
        </div>
        {live(kinds)}
        {group_choice(status)}
        <FormCard>{minors::once_answered(club, move || loaded(feed_summary, show))}</FormCard>
    }
}

pub(super) fn group_choice(status: client::Fetched<Status>) -> AnyView {
    let groups = Memo::new(move |_| {
        status
            .answer()
            .map(|status| status.groups)
            .unwrap_or_default()
    });
    view! {
        <div class="screen narrow-page">
            {live(move || view! { <ranking::GroupChoice groups=groups.get() /> })}
        </div>
    }
    .into_any()
}

/// `what`, and the group that the lists are narrowed to.
pub(super) fn subject(what: String) -> String {
    let group = untrack(|| route::value(link::GROUP));
    language::dotted(
        [what]
            .into_iter()
            .chain(group.as_ref().map(language::label)),
    )
}

fn dateline(feed_summary: &FeedSummary) -> String {
    let club = &feed_summary.club;
    let calculated = t!(
        "ranking-calculated",
        day = club.date,
        count = club.counted_games
    );
    format!("{calculated} {}", t!("not-official"))
}

/// What the front page says, in a few lines.
pub fn message(feed_summary: &FeedSummary) -> String {
    let Some(front) = &feed_summary.front else {
        return group_message(feed_summary);
    };
    let line = |line: &Message| send::as_plain_text(&language::text(line)) + "\n";
    let lines: String = front_page::message_lines(front).iter().map(line).collect();
    let club = send::as_plain_text(&feed_summary.club.name);
    format!("*{club}*\n{}", lines.trim_end())
}

fn group_message(feed_summary: &FeedSummary) -> String {
    let line = |line: &FeedLine| {
        let name = send::as_plain_text(&line.name);
        let rank = language::or_dash(line.rank);
        format!("{rank}. {name} {}\n", language::or_dash(line.rating))
    };
    let list = |list: &FeedList| {
        let lines: String = list.players.iter().take(MESSAGE_LINES).map(line).collect();
        let rest = match list.players.len().saturating_sub(MESSAGE_LINES) {
            0 => String::new(),
            count => t!("and-more", count = count) + "\n",
        };
        format!("\n*{}*\n{lines}{rest}", language::label(&list.pool))
    };
    let played = feed::played(&feed_summary.lists);
    let lists: String = played.into_iter().map(list).collect();
    format!(
        "{}\n{lists}\n{}",
        subject(feed_summary.club.name.clone()),
        dateline(feed_summary)
    )
}

fn printable(feed_summary: FeedSummary, kind: &str, address: &str) -> AnyView {
    let list = |list: &FeedList| {
        let mut lines: Vec<&FeedLine> = list.players.iter().collect();
        if kind == "poster" {
            lines.truncate(POSTER_LINES);
        }
        if kind == "name" {
            lines.sort_by_cached_key(|line| names::fold(&line.name));
        }
        let line = |line: &FeedLine| {
            let who = view! {
                <PlayerName text=line.name.clone() />
                " "
                <ranking::list::PlayerMarks marks=line.marks() />
            };
            row([
                rank_cell(line.rank),
                row_header(who),
                number_cell(view! { <b>{language::or_dash(line.rating)}</b> }),
                number_cell(line.change.map(change)),
                wide_cell(line.games),
            ])
        };
        let label = language::label(&list.pool);
        let pool = (list.pool != Pool::All).then(|| label.clone());
        let columns = vec![
            TableColumn::rank(),
            // Only this row is repeated on a further sheet, so it says which list that is.
            TableColumn::text(language::dotted(
                [t!("name")].into_iter().chain(pool.clone()),
            )),
            TableColumn::number(t!("rating")),
            TableColumn::number(t!("change")),
            TableColumn::wide(t!("games")),
        ];
        view! {
            {pool.map(|text| view! { <Heading text /> })}
            {list.change_period.map(ranking::change_period).map(hint)}

            <Table label=label.clone() columns rows=each(lines, line) />
        }
    };
    let code = (kind == "poster").then(|| {
        let Some(target) = messages::app_at(address) else {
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
    let mut lists = feed::played(&feed_summary.lists);
    lists.truncate(if kind == "poster" { 1 } else { 3 });
    view! {
        <div class="spread">
            <h2>{subject(masthead::ranking_title())}</h2>
            {print_button(Look::Main, browser::print)}
        </div>
        <Hint text=dateline(&feed_summary) />
        {code}
        {each(lists, list)}
    }
    .into_any()
}
