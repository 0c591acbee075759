//! A club's front page.

use super::source;
use crate::format::feed::front::FrontPage;
use crate::format::front_page::FrontWriter;
use crate::query::front::ClubIdentity;
use crate::web::app::prelude::*;

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let feed = site::feed().filter(|_| source == Source::Feed);
    let published = feed.and_then(|feed| {
        let summary = &feed.feed_summary;
        Some((summary.identity(), summary.front.clone()?))
    });
    let page = match published {
        // It is drawn at once, in the frame in which the published page goes.
        Some((club, front)) => shown(source, &club, &front),
        None => {
            let club = client::fetch(move || GetIdentity { source });
            let front = client::fetch(move || GetFrontPage { source });
            loaded(front, move |front| {
                club.answer().map(|club| shown(source, &club, &front))
            })
        }
    };
    let customise = matches!(source, Source::Club(_))
        .then(|| onward_link(Route::IDENTITY.of(source), t!("identity-title")));
    view! {
        {source::origin(source).map(hint)}
        {live(move || source::my_page(source))}
        {page}
        {customise}
    }
}

fn shown(source: Source, club: &ClubIdentity, front: &FrontPage) -> AnyView {
    document().set_title(&language::text(&Message::club_name(&club.name)));
    let writer = FrontWriter {
        text: &language::text,
        source: &route::source_params(source),
    };
    // The writer escapes every text.
    view! { <div inner_html=writer.html(&club.name, &club.identity, front)></div> }.into_any()
}
