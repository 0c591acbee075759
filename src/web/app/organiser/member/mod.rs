//! The club's players, and each one's private file.

mod details;
mod erasure;
mod ratings;
pub mod roster;
mod welcome;

use super::picker::PlayerField;
use super::places;
use crate::club::fact::Player;
use crate::query::organiser::groups::GroupMembers;
use crate::query::organiser::players::Found;
use crate::web::app::organiser::groups;
use crate::web::app::organiser::prelude::*;
pub use erasure::erasure_form;

const DUPLICATE: PlayerField = PlayerField("duplicate");

#[component]
pub fn List(club: Id) -> impl IntoView {
    let page = page_of_link();
    let players = client::fetch(move || FindPlayers {
        club,
        search: route::param(link::SEARCH),
        page: page.get(),
        size: 100,
    });
    let show = move |players: Page<Found>| {
        let item = |found: Found| {
            let href = href_of(Route::MEMBER, club, found.player.id);
            let details = groups::details(&found);
            ListLink::new(href, found.player.name, details)
        };
        let nobody = players
            .rows
            .is_empty()
            .then(|| match route::param(link::SEARCH).is_empty() {
                true => {
                    view! { <EmptyState icon=icons::LuUsers text=t!("players-none") /> }.into_any()
                }
                false => hint(t!("search-nobody")),
            });
        view! {
            {nobody}
            <LinkList items=players.rows.into_iter().map(item).collect() />
            <Pager place=players.place page />
        }
    };
    let add = view! {
        <ButtonLink
            look=Look::Main
            icon=icons::LuUserPlus
            href=href(Route::MEMBER, club)
            label=t!("add-player")
        />
    };
    view! {
        {places::players_header(club, add.into_any())}
        <Card>
            {TextInput::new(t!("search"), Input::Search, Binding::param(link::SEARCH)).view()}
            {by_group(club)} {onward_link(href(Route::ROSTER, club), t!("roster-title"))}
            {block("in-columns", loaded(players, show))}
        </Card>
    }
}

/// A chip searches for its group.
fn by_group(club: Id) -> AnyView {
    let is_on = |own: &GroupMembers| route::param(link::SEARCH) == language::label(&own.group);
    let set = |chosen: &[GroupMembers], is_on: bool| {
        let search = chosen
            .first()
            .filter(|_| is_on)
            .map(|own| language::label(&own.group));
        route::edit(|params| params.put(link::SEARCH, search));
    };
    groups::Chips::new(is_on, set).view(t!("groups"), groups::fetch(club, today::get))
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let Some(id) = asked() else {
        return view! {
            {back_to(Route::MEMBERS, club)}
            <PageHeader title=t!("add-player") />
            <FormCard>{details::form(club, None, &Player::default())}</FormCard>
        }
        .into_any();
    };
    let fetched = client::fetch(move || GetPlayerFile { club, player: id });
    let status = client::fetch(move || GetStatus { club });
    let file = Memo::new(move |_| fetched.answer());
    // Apart, so that a change to one part does not wipe what is being typed in another.
    let own = fetched.part(|file| (file.named, file.player));
    let rules = status.part(|status| status.rules);
    let address = status.part(|status| status.site.address);
    let exists = Memo::new(move |_| file.get().is_some());
    let conduct = move || Some(notices(Tone::Warning, &file.get()?.conduct));
    let welcome = move || {
        let file = file.get().filter(|file| file.player.awaits_answer)?;
        Some(welcome::answer(club, &file, &address.get()?))
    };
    let in_public = move || {
        let file = file.get()?;
        let name = &file.public_name;
        let text = if file.has_initials_as_minor {
            t!("member-public-minor", name = name)
        } else if *name != file.player.name {
            t!("member-public-name", name = name)
        } else {
            return None;
        };
        Some(info(text))
    };
    let panel = Panel::new();
    let items = move || {
        let history = route::source_params(Source::Club(club)).with(link::ID, id);
        let mut items = rules
            .get()
            .map_or(Vec::new(), |rules| ratings::tools(club, id, rules, panel));
        items.extend([
            MenuItem::link(
                icons::LuDownload,
                t!("export-title"),
                Route::DOWNLOAD.link(&history),
            ),
            panel.item(icons::LuMerge, t!("merge-title"), move || {
                merge_form(club, id)
            }),
            panel.item(icons::LuTrash2, t!("erase-title"), move || {
                erasure_form(club, id, Then::Go(Route::MEMBERS))
            }),
        ]);
        items
    };
    let name = fetched.narrowed(|file| file.named.name);
    let header = move |title| {
        view! {
            <PageHeader title is_name=true>
                {menu(None, items)}
            </PageHeader>
        }
    };
    let form = move |(named, player): (Named, Player)| details::form(club, Some(named.id), &player);
    let body = move || {
        let entries =
            Signal::derive(move || file.get().map(|file| file.entries).unwrap_or_default());
        let aside = view! {
            {panel.view()}
            {ratings::card(club, id, entries)}
            {live(move || Some(each(file.get()?.duplicates, |duplicate| joined(club, duplicate))))}
        };
        view! {
            {live(conduct)}
            {live(in_public)}
            {live(welcome)}
            <WithAside aside=aside.into_any()>
                <Card>{when_some(own, form)}</Card>
            </WithAside>
        }
    };
    view! {
        {back_to(Route::MEMBERS, club)}
        {loaded(name, header)}
        {when(exists, body)}
    }
    .into_any()
}

/// A record that has been joined to this player's, and the way to part it again.
fn joined(club: Id, (duplicate, details): (Named, Vec<Message>)) -> AnyView {
    let label = t!("merge-part", name = &duplicate.name);
    view! {
        <Card title=t!("merge-joined", name = duplicate.name) test_id="joined">
            {bullets(&details)}
            {command_button(club, Look::Quiet, label, Command::Unmerge(duplicate.id))}
        </Card>
    }
    .into_any()
}

fn merge_form(club: Id, kept: Id) -> AnyView {
    let command_form = CommandForm::named(club, "merge", Params::default());
    let merge = move || {
        command_form.propose(|form| {
            Some(Command::MergePlayers {
                duplicate: DUPLICATE.member(form)?,
                kept,
            })
        })
    };
    view! {
        <Hint text=t!("merge-lead") />
        {DUPLICATE.picker(command_form, false, DUPLICATE.0).view(t!("merge-other"))}
        <ButtonRow label=t!("preview") on_press=merge />
        {command_form.proposal(Then::Clear(&[]), t!("merge-confirm"))}
    }
    .into_any()
}
