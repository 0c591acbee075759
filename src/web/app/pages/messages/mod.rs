//! Reports and sign-up with no server: each form becomes a link, and its sender carries it.

pub mod agree;
mod answer;
pub mod newcomer;
pub mod notice;
mod outbox;
pub mod report;
pub mod send;
pub mod shared;
pub mod sheet;
pub mod sign_up;

use crate::format::feed::{self, FeedSummary};
use crate::web::app::prelude::*;

/// A page that begins again when another link is opened on it.
pub fn each_link(page: fn(Params) -> AnyView) -> AnyView {
    view! {
        <div class="narrow-page centred">
            <Keyed each=|| [route::params()] key=Params::to_string children=page />
        </div>
    }
    .into_any()
}

/// Where a link for someone else leads: to an address from a feed or a link, or else to this app.
/// `None` if both are on this computer.
pub fn app_at(address: &str) -> Option<String> {
    [address.to_string(), route::home()]
        .into_iter()
        .find(|address| feed::is_web_address(address) && !feed::is_local_address(address))
}

/// A visitor's form, on a site whose club takes reports.
fn with_feed_summary(
    current: Route,
    heading: String,
    form: fn(&FeedSummary) -> AnyView,
) -> AnyView {
    let feed = site::feed().filter(|feed| feed.feed_summary.club.report_days.is_some());
    let pages = [
        (Route::REPORT_GAME, t!("report-game")),
        (Route::SIGN_UP, t!("sign-up")),
    ];
    let body = match feed {
        Some(feed) => (info(t!("letter-not-sent")), form(&feed.feed_summary)).into_any(),
        None => info(t!("letters-off")),
    };
    view! {
        <div class="narrow-page centred">
            <PageHeader title=heading />
            {page_tabs(current, t!("nav-report"), &pages)}
            <Card>{body}</Card>
        </div>
    }
    .into_any()
}
