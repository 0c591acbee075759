//! The ways to publish that need no site, and what any of them makes public.

use crate::format::feed::FeedSummary;
use crate::web::app::organiser::minors;
use crate::web::app::organiser::prelude::*;

/// Paper, messages, and the games that players report.
pub fn view(club: Id) -> AnyView {
    let paper = |show: &str, icon, label| {
        let fields = route::source_params(Source::Club(club)).with(link::SHOW, show);
        ListLink::plain(Route::PAPER.link(&fields), label).with_icon(icon)
    };
    let items = vec![
        ListLink::plain(href(Route::WALL_LIST, club), t!("wall-print")).with_icon(icons::LuPrinter),
        paper("", icons::LuListOrdered, t!("paper-list")),
        paper("poster", icons::LuQrCode, t!("poster")),
        paper("message", icons::LuMessageCircle, "WhatsApp".into()),
        paper("picture", icons::LuImage, t!("bulletin-tab")),
    ];
    let inbox = client::fetch(move || GetStatus { club }).part(|status| status.inbox);
    let reports = move || {
        let pending = t!("inbox-pending", count = inbox.get()??);
        let link = ListLink::new(href(Route::INBOX, club), t!("inbox-title"), pending);
        Some(view! {
            <Card>
                <LinkList items=vec![link.with_icon(icons::LuInbox)] />
            </Card>
        })
    };
    let summary = client::fetch(move || GetFeedSummary { club, group: None });
    view! {
        <div>
            <Card title=t!("paper-title")>
                <LinkList items />
            </Card>
            {live(reports)}
            {minors::when_answered(club, move || public_card(club, summary))}
        </div>
    }
    .into_any()
}

fn public_card(club: Id, summary: client::Fetched<FeedSummary>) -> AnyView {
    view! {
        <Card title=t!("public-title") test_id="public">
            {loaded(summary, preview)}
            <minors::Summary club />
        </Card>
    }
    .into_any()
}

fn preview(feed_summary: FeedSummary) -> AnyView {
    let mut names = Vec::new();
    let mut juniors = Vec::new();
    for player in &feed_summary.players {
        if !player.name.is_empty() {
            names.push(player.name.as_str());
            juniors.extend(player.junior_k_in.is_some().then_some(player.name.as_str()));
        }
    }
    let names_line = names.join(" · ");
    let juniors = (!juniors.is_empty()).then(|| {
        let words = t!("publish-juniors", count = juniors.len());
        warning(format!("{words} ({})", juniors.join(" · ")))
    });
    let mut counts = vec![
        msg!("players-count", count = names.len()),
        msg!("games-count", count = feed_summary.club.counted_games),
    ];
    if feed_summary.club.events > 0 {
        counts.push(msg!("events-count", count = feed_summary.club.events));
    }
    view! {
        <p>{language::joined(&counts)}</p>
        {bullets(&[msg!("public-yes"), msg!("public-never"), msg!("public-for-ever")])}
        {juniors}
        <Details summary=t!("public-names")>
            <p translate="no">{names_line}</p>
            <Hint text=t!("public-initials") />
        </Details>
    }
    .into_any()
}
