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
    view! {
        <masthead::Masthead club />
        <main>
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
        </main>
        <footer>
            {live(move || club.meets().map(|meets| view! { <p>{meets}</p> }))}
            {live(move || {
                let feed = site::feed().filter(|_| visiting.get())?;
                let remark = |remark| view! { <p>{language::text(remark)}</p> };
                Some(each(&feed.remarks, remark))
            })}
            <p>
                {t!("footer-private")} " " <Link href=Route::GUIDE.href() label=t!("guide-title") />
            </p> {live(made_with)} {live(move || visiting.get().then(masthead::language_choice))}
        </footer>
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
        <Title text=t!("link-title") />
        <Notice tone=Tone::Error text=language::text(fault) />
        {link_line(route.href(), t!("link-go-on"))}
    }
    .into_any()
}
