//! Whose club a page is of, and the visitors' masthead with its navigation.

use strum::IntoEnumIterator;
use wasm_bindgen::JsCast;

use super::route::Section;
use super::{pages, parts};
use crate::format::palette;
use crate::i18n::Language;
use crate::query::front::ClubIdentity;
use crate::web::app::prelude::*;

/// The club whose name, crest and colour the page has, if any.
#[derive(Clone, Copy)]
pub struct ShownClub(Memo<Option<(Source, ClubIdentity)>>);

impl ShownClub {
    pub fn follow() -> ShownClub {
        let source = Memo::new(|_| club_source());
        let fetched = RwSignal::new(None);
        Effect::new(move || {
            client::track_changes();
            // A feed has its identity at hand, and a calculator needs no worker.
            if let Some(source) = source.get().filter(|&source| source != Source::Feed) {
                spawn_local(async move {
                    let club = match parts::CLUB.fetch().await {
                        Ok(part) => (part.identity)(source).await.ok(),
                        Err(_) => None,
                    };
                    fetched.try_set(club.map(|club| (source, club)));
                });
            }
        });
        let shown = Memo::new(move |_| match source.get()? {
            Source::Feed => Some((Source::Feed, site::feed()?.feed_summary.identity())),
            source => fetched.get().filter(|(known, _)| *known == source),
        });
        let accent = Memo::new(move |_| shown.get()?.1.identity.accent);
        Effect::new(move || {
            set_root_style(&accent.get().map(palette::declarations).unwrap_or_default())
        });
        ShownClub(shown)
    }

    fn get(self) -> Option<(Source, ClubIdentity)> {
        self.0.get()
    }

    /// The crest and the name. On paper they head every page of the club.
    pub fn brand(self, leads_to: Option<Route>) -> AnyView {
        live(move || brand(self.get(), leads_to))
    }

    pub fn name(self) -> Option<String> {
        Some(self.get()?.1.name)
    }

    /// Where and when the club meets, and how to reach it.
    pub fn whereabouts(self) -> Option<String> {
        let identity = self.get()?.1.identity;
        let contact = identity.contact.line();
        let meets = Some(identity.meets).filter(|meets| !meets.is_empty());
        Some(language::dotted(meets.into_iter().chain(contact))).filter(|line| !line.is_empty())
    }
}

/// What the club on show calls its ranking.
pub fn ranking_title() -> String {
    let club = use_context::<ShownClub>().and_then(ShownClub::get);
    let name = club.map(|(_, club)| club.identity.rating_name);
    name.filter(|name| !name.is_empty())
        .unwrap_or(t!("nav-ranking"))
}

pub async fn identity(source: Source) -> Result<ClubIdentity, Message> {
    client::ask(GetIdentity { source }).await
}

/// Through the object model, since the Content-Security-Policy forbids `style` attributes.
fn set_root_style(declarations: &str) {
    if let Some(root) = document().document_element() {
        web_sys::HtmlElement::style(root.unchecked_ref()).set_css_text(declarations);
    }
}

fn club_source() -> Option<Source> {
    let source = match route::current().route.section {
        _ if is_visiting() => Some(Source::Feed),
        Section::Front | Section::Ranking | Section::Events => pages::source::current(),
        _ => route::source(),
    };
    // A link's list says only what it claims, and must not seem to be this club's.
    source.filter(|&source| source != Source::File && route::current().route != Route::SHARED)
}

/// A published site hides the organiser's tools, until someone goes to them.
pub fn is_visiting() -> bool {
    site::feed().is_some()
        && !matches!(
            route::current().route.section,
            Section::Club | Section::Open
        )
        && matches!(route::source(), None | Some(Source::Feed))
}

/// The organiser's own club, if the page on show is one of its.
pub fn own_club() -> Option<Id> {
    match club_source()? {
        Source::Club(club) if route::current().route != Route::CLUBS => Some(club),
        _ => None,
    }
}

fn current_section() -> Section {
    match route::current().route.section {
        Section::Events if !is_visiting() => Section::Ranking,
        section => section,
    }
}

#[component]
pub fn Masthead(club: ShownClub) -> impl IntoView {
    let visiting = Memo::new(|_| is_visiting());
    let items = Memo::new(|_| navigation(is_visiting()));
    let current = Memo::new(|_| current_section());
    let item = move |item: NavItem| {
        let is_current = move || current.get() == item.section;
        view! {
            <a href=item.href aria-current=move || is_current().then_some("page")>
                {item.label}
            </a>
        }
    };
    view! {
        <header class="masthead" id="top" tabindex="-1">
            {club.brand(Some(Route::FRONT))}
            <nav aria-label=t!("nav-main")>{live(move || each(items.get(), item))}</nav>
            {live(move || (!visiting.get()).then(language_choice))}
        </header>
    }
}

fn brand(club: Option<(Source, ClubIdentity)>, leads_to: Option<Route>) -> impl IntoView {
    let is_demo = club
        .as_ref()
        .is_some_and(|(source, _)| *source == Source::DEMO);
    let (href, crest, name) = match club {
        Some((source, ClubIdentity { name, identity })) => (
            leads_to.map(|route| route.of(source)),
            identity.crest.map(|crest| crest.address()),
            language::text(&Message::club_name(&name)),
        ),
        None => (
            leads_to.map(|_| "#/".into()),
            Some("icon.svg".into()),
            "Escalafón".into(),
        ),
    };
    view! {
        <a class="brand" href=href translate="no">
            {crest.map(|crest| view! { <img src=crest alt="" width="40" height="40" /> })}
            <span>{name}</span>
            {is_demo.then(|| block("mark", t!("demo-mark")))}
        </a>
    }
}

#[derive(Clone, PartialEq)]
struct NavItem {
    section: Section,
    href: String,
    label: String,
}

fn navigation(visiting: bool) -> Vec<NavItem> {
    let item = |route: Route, label| NavItem {
        section: route.section,
        href: route.href(),
        label,
    };
    if let Some(feed) = site::feed().filter(|_| visiting) {
        let linked = |(path, label): (&str, Message)| {
            let mut found = item(Route::at(path)?, language::text(&label));
            if let (Section::Calculator, Some(me)) = (found.section, pages::source::me()) {
                found.href =
                    Route::WHAT_IF.link(&route::source_params(Source::Feed).with(link::ID, me.id));
            }
            Some(found)
        };
        let pages = feed.feed_summary.club.navigation();
        return pages.into_iter().filter_map(linked).collect();
    }
    let items = [
        Some(item(Route::CHANGE, t!("nav-calculator"))),
        pages::source::is_file_open().then(|| NavItem {
            href: Route::RANKING.of(Source::File),
            ..item(Route::RANKING, t!("nav-ranking"))
        }),
        Some(item(Route::OPEN, t!("nav-open"))),
        Some(item(Route::CLUB, t!("nav-club"))),
    ];
    items.into_iter().flatten().collect()
}

pub fn language_choice() -> impl IntoView {
    let choose = |event| {
        let Some(language) = Language::from_tag(&event_target_value(&event)) else {
            return;
        };
        let list: web_sys::HtmlSelectElement = event_target(&event);
        spawn_local(async move {
            match language::choose(language).await {
                Some(()) => browser::focus("language"),
                None => list.set_value(untrack(language::current).code()),
            }
        });
    };
    let option = |language: Language| {
        view! {
            <option
                value=language.code()
                lang=language.code()
                selected=language == untrack(language::current)
            >
                {language.own_name()}
            </option>
        }
    };
    view! {
        <select id="language" aria-label=t!("language") translate="no" on:change=choose>
            {Language::iter().map(option).collect_view()}
        </select>
    }
}
