//! The club's players, and each one's private file.

mod details;
mod erasure;
mod ratings;
pub mod roster;
mod welcome;

use super::form::{CommandButton, CommandForm, Then};
use super::navigation::{PageHeader, asked, href, href_of};
use super::picker::PlayerField;
use crate::club::fact::Player;
use crate::query::Page;
use crate::query::organiser::players::Found;
use crate::web::app::pages::DownloadLink;
use crate::web::app::prelude::*;
pub use erasure::erasure_form;

const DUPLICATE: PlayerField = PlayerField("duplicate");

#[component]
pub fn List(club: Id) -> impl IntoView {
    let page = RwSignal::new(0);
    Effect::watch(route::params, move |_, _, _| page.set(0), false);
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
        let nobody = players.rows.is_empty().then(|| {
            view! {
                <Hint text=if route::param(link::SEARCH).is_empty() {
                    t!("players-none")
                } else {
                    t!("search-nobody")
                } />
            }
            .into_any()
        });
        view! {
            {nobody}
            <Menu items=players.rows.into_iter().map(item).collect() />
            <Pager place=players.place page />
        }
        .into_any()
    };
    view! {
        <PageHeader club back=Route::CLUB heading=t!("players") />
        <div class="actions">
            <ButtonLink look=Look::Main href=href(Route::MEMBER, club) label=t!("add-player") />
            <ButtonLink look=Look::Plain href=href(Route::ROSTER, club) label=t!("roster-title") />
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
    let file = Memo::new(move |_| fetched.get().and_then(Result::ok));
    // Apart, so that a change to one part does not wipe what is being typed in another.
    let own = Memo::new(move |_| {
        fetched
            .get()
            .map(|file| file.map(|file| (file.named, file.player)))
    });
    let rules = Memo::new(move |_| status.get().and_then(Result::ok).map(|status| status.rules));
    let exists = Memo::new(move |_| file.get().is_some());
    let conduct = move || {
        file.get().map(|file| {
            file.conduct
                .iter()
                .map(|line| {
                    view! { <Notice tone=Tone::Warning text=language::text(line) /> }.into_any()
                })
                .collect::<Vec<_>>()
        })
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
        Some(view! { <Notice tone=Tone::Info text /> })
    };
    let record = move |(named, player): (Named, Player)| {
        let form = untrack(|| details::form(club, Some(named.id), &player));
        view! {
            <PageHeader club back=Route::MEMBERS heading=named.name />
            {live(conduct)}
            {live(in_public)}
            {live(move || {
                file.get()
                    .filter(|file| file.player.awaits_answer)
                    .map(|file| welcome::answer(club, &file))
            })}
            <p>
                <Link href=href_of(Route::PLAYER, club, id) label=t!("member-ratings") />
            </p>
            {form}
        }
        .into_any()
    };
    let rest = move || {
        view! {
            {live(move || {
                rules
                    .get()
                    .map(|rules| untrack(|| ratings::section(
                        club,
                        id,
                        &rules,
                        Signal::derive(move || {
                            file.get().map(|file| file.entries).unwrap_or_default()
                        }),
                    )))
            })}
            <MergeForm
                club
                kept=id
                duplicates=Signal::derive(move || {
                    file.get().map(|file| file.duplicates).unwrap_or_default()
                })
            />
            <Details summary=t!(
                "erase-title"
            )>{erasure_form(club, id, Then::Go(Route::MEMBERS))}</Details>
            <DownloadLink source=crate::query::Source::Club(club) player=Some(id) />
        }
    };
    view! {
        {loaded(own, record)}
        {live(move || exists.get().then(|| untrack(rest)))}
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
        let part = view! {
            <CommandButton
                club
                look=Look::Quiet
                label=t!("merge-part", name = &duplicate.name)
                command=Command::Unmerge(duplicate.id)
            />
        }
        .into_any();
        view! {
            <section class="card" data-testid="joined">
                <Heading text=t!("merge-joined", name = duplicate.name) />
                {bullets(&details)}
                {part}
            </section>
        }
    };
    let content = view! {
        <Hint text=t!("merge-lead") />
        {DUPLICATE.picker(command_form, false, DUPLICATE.0).view(t!("merge-other"))}
        <Button look=Look::Plain label=t!("preview") on_press=merge />
        {command_form.proposal(Then::Clear(&[]), t!("merge-confirm"))}
    };
    (
        live(move || duplicates.get().into_iter().map(joined).collect::<Vec<_>>()),
        view! { <Details summary=t!("merge-title")>{content}</Details> }.into_any(),
    )
}
