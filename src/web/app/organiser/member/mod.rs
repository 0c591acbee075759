//! The club's players, and each one's private file.

mod details;
mod erasure;
mod ratings;
pub mod roster;
mod welcome;

use super::picker::PlayerField;
use crate::club::fact::Player;
use crate::query::organiser::players::Found;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::DownloadLink;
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
        let item = |found: Found| MenuItem {
            href: href_of(Route::MEMBER, club, found.player.id),
            label: found.player.name,
            detail: language::joined(&found.details),
        };
        let nobody = players
            .rows
            .is_empty()
            .then(|| match route::param(link::SEARCH).is_empty() {
                true => hint(t!("players-none")),
                false => hint(t!("search-nobody")),
            });
        view! {
            {nobody}
            <Menu items=players.rows.into_iter().map(item).collect() />
            <Pager place=players.place page />
        }
    };
    view! {
        <PageHeader club back=Route::CLUB heading=t!("players") />
        <div class="actions">
            <ButtonLink look=Look::Main href=href(Route::MEMBER, club) label=t!("add-player") />
            <ButtonLink href=href(Route::ROSTER, club) label=t!("roster-title") />
        </div>
        {TextInput::new(t!("search"), Input::Search, Binding::param(link::SEARCH)).view()}
        {loaded(players, show)}
    }
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let Some(id) = asked() else {
        return view! {
            <PageHeader club back=Route::MEMBERS heading=t!("add-player") />
            {details::form(club, None, &Player::default())}
        }
        .into_any();
    };
    let fetched = client::fetch(move || GetPlayerFile { club, player: id });
    let status = client::fetch(move || GetStatus { club });
    let file = Memo::new(move |_| fetched.answer());
    // Apart, so that a change to one part does not wipe what is being typed in another.
    let own = fetched.narrowed(|file| (file.named, file.player));
    let rules = status.part(|status| status.rules);
    let exists = Memo::new(move |_| file.get().is_some());
    let conduct = move || Some(notices(Tone::Warning, &file.get()?.conduct));
    let welcome = move || {
        let file = file.get().filter(|file| file.player.awaits_answer)?;
        Some(welcome::answer(club, &file))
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
    let record = move |(named, player): (Named, Player)| {
        let form = untrack(|| details::form(club, Some(named.id), &player));
        view! {
            <PageHeader club back=Route::MEMBERS heading=named.name />
            {live(conduct)}
            {live(in_public)}
            {live(welcome)}
            {link_line(href_of(Route::PLAYER, club, id), t!("member-ratings"))}
            {form}
        }
    };
    let rest = move || {
        let entries =
            Signal::derive(move || file.get().map(|file| file.entries).unwrap_or_default());
        let duplicates =
            Signal::derive(move || file.get().map(|file| file.duplicates).unwrap_or_default());
        view! {
            {when_some(rules, move |rules| ratings::section(club, id, &rules, entries))}
            <MergeForm club kept=id duplicates />
            <Details summary=t!(
                "erase-title"
            )>{erasure_form(club, id, Then::Go(Route::MEMBERS))}</Details>
            <DownloadLink source=Source::Club(club) player=Some(id) />
        }
    };
    view! {
        {loaded(own, record)}
        {when(exists, rest)}
    }
    .into_any()
}

#[component]
fn MergeForm(club: Id, kept: Id, duplicates: Signal<Vec<(Named, Vec<Message>)>>) -> impl IntoView {
    let command_form = CommandForm::named(club, "merge", Params::default());
    let merge = move || {
        command_form.propose(|form| {
            Some(Command::MergePlayers {
                duplicate: DUPLICATE.member(form)?,
                kept,
            })
        })
    };
    let joined = move |(duplicate, details): (Named, Vec<Message>)| {
        let label = t!("merge-part", name = &duplicate.name);
        let part = command_button(club, Look::Quiet, label, Command::Unmerge(duplicate.id));
        view! {
            <section class="card" data-testid="joined">
                <Heading text=t!("merge-joined", name = duplicate.name) />
                {bullets(&details)}
                {part}
            </section>
        }
    };
    view! {
        {live(move || each(duplicates.get(), joined))}
        <Details summary=t!("merge-title")>
            <Hint text=t!("merge-lead") />
            {DUPLICATE.picker(command_form, false, DUPLICATE.0).view(t!("merge-other"))}
            <Button label=t!("preview") on_press=merge />
            {command_form.proposal(Then::Clear(&[]), t!("merge-confirm"))}
        </Details>
    }
}
