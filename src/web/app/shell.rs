//! What surrounds every page.

use super::masthead::{self, ShownClub};
use super::{parts, router};
use crate::web::app::prelude::*;

pub fn shell() -> impl IntoView {
    // A new key throws the old page away whole, where a plain redraw would patch it.
    view! {
        <Keyed
            each=|| [(language::current() as u8, today::get(), site::fetches())]
            key=Clone::clone
            children=|_| frame()
        />
    }
}

fn frame() -> impl IntoView {
    let shown = Memo::new(|_| (route::current().route, route::current().fault));
    let visiting = Memo::new(|_| masthead::is_visiting());
    let club = ShownClub::follow();
    provide_context(club);
    Effect::new(move |earlier: Option<()>| {
        shown.track();
        if earlier.is_some() {
            browser::scroll_to_top();
            browser::focus("top");
        }
    });
    let waits = Memo::new(|_| router::waits_for_own_rules());
    let has_organiser = Memo::new(|_| parts::ORGANISER.get().is_some());
    let page = |((route, fault), waits): ((Route, Option<_>), bool)| match fault {
        Some(fault) => damaged_link(route, &fault),
        None if waits => parts::CALCULATORS.draw(|_| ().into_any()),
        None => router::page(route),
    };
    let made_with = move || {
        club.name()?;
        let organisers = || view! { <Link href=Route::CLUB.href() label=t!("for-organisers") /> };
        Some(view! { <p>{t!("footer-made-with")} " " {visiting.get().then(organisers)}</p> })
    };
    let feed_origin = move || {
        let feed = site::feed().filter(|feed| visiting.get() && !feed.origin.is_empty())?;
        Some(view! { <p class="notice address">{t!("source-feed-from", host = &feed.origin)}</p> })
    };
    // Until its part is here, a club's page has no header, so that the masthead does not flash by.
    let own_club = Memo::new(|_| masthead::own_club().filter(|_| parts::HAS_PARTS));
    let header = move || match own_club.get() {
        Some(id) => when(has_organiser, move || {
            Some((parts::ORGANISER.get()?.places)(id, club))
        }),
        None => view! { <masthead::Masthead club /> }.into_any(),
    };
    let class = Memo::new(move |_| match own_club.get() {
        _ if route::param(link::LAYOUT) == "large" => "frame projector",
        // Each diploma has the crest, so the first needs no letterhead.
        Some(_) if shown.get().0 == Route::DIPLOMAS => "frame workspace no-letterhead",
        Some(_) => "frame workspace",
        None => "frame",
    });
    let guide = move || {
        let href = own_club
            .get()
            .map_or(Route::GUIDE.href(), |id| Route::GUIDE.of(Source::Club(id)));
        view! { <Link href label=t!("guide-title") /> }
    };
    let has_language = Memo::new(move |_| visiting.get() || own_club.get().is_some());
    view! {
        <div class=class>
            {live(header)} <main>
                <UpgradeOffer />
                {live(feed_origin)}
                {live(move || {
                    let is_shown = visiting.get() || site::feed().is_none();
                    is_shown.then(|| notices(Tone::Warning, &site::troubles()))
                })}
                {when(has_organiser, || Some((parts::ORGANISER.get()?.notices)()))}
                <Keyed
                    each=move || [(shown.get(), waits.get())]
                    key=|((route, fault), waits)| (route.path, fault.is_some(), *waits)
                    children=page
                />
            </main> <footer>
                <div>
                    {live(move || club.whereabouts().filter(|_| visiting.get()).map(hint))}
                    {live(move || {
                        let feed = site::feed().filter(|_| visiting.get())?;
                        Some(hints(&feed.remarks))
                    })} <p>{t!("footer-private")} " " {live(guide)}</p> {live(made_with)}
                </div>
                {when(has_language, masthead::language_choice)}
            </footer>
        </div>
    }
}

/// Offered, and never forced.
#[component]
fn UpgradeOffer() -> impl IntoView {
    let is_ready = RwSignal::new(site::has_upgrade());
    browser::listen("escalafon-upgrade", move || is_ready.set(true));
    when(is_ready, || {
        view! {
            <p class="notice spread screen">
                {t!("upgrade-ready")} <Button label=t!("upgrade-now") on_press=site::upgrade />
            </p>
        }
    })
}

fn damaged_link(route: Route, fault: &Message) -> AnyView {
    view! {
        <PageHeader title=t!("link-title") />
        <Notice tone=Tone::Error text=language::text(fault) />
        {onward_link(route.href(), t!("link-go-on"))}
    }
    .into_any()
}
