//! The names in a file that the club does not know, and saying that one of them is a member.

use super::MOST_OPEN;
use crate::form::Input;
use crate::query::organiser::players::Found;
use crate::web::app::organiser::open::answering::Answering;
use crate::web::app::organiser::prelude::*;
use crate::workflow::review::{JoinedClub, NameInFile};

const SEARCH_ID: &str = "this-is";
const SUGGESTIONS: u32 = 8;

/// `lines` has each newcomer in words, and then how many more there are. Members are looked up for
/// one name at a time, so neither a long list nor a large club makes the page slow.
pub fn list(lines: &[Message], joined: &JoinedClub, answering: Answering) -> AnyView {
    if lines.is_empty() {
        return ().into_any();
    }
    let club = joined.id;
    let choosing = RwSignal::new(None::<Id>);
    let row = |(line, newcomer): (&Message, &NameInFile)| {
        let person = newcomer.person;
        let name = newcomer.name.clone();
        let is_open = Memo::new(move |_| choosing.get() == Some(person));
        let toggle = move |_| choosing.set((!is_open.get_untracked()).then_some(person));
        view! {
            <li>
                <span translate="no">{language::text(line)}</span>
                <button
                    type="button"
                    class="button"
                    aria-expanded=move || is_open.get().to_string()
                    on:click=toggle
                >
                    {t!("this-is")}
                </button>
            </li>
            {when(is_open, move || chooser(club, person, &name, answering))}
        }
    };
    let rows = each(lines.iter().zip(&joined.newcomers), row);
    let more = hints(&lines[joined.newcomers.len()..]);
    let is_open = lines.len() <= MOST_OPEN || !joined.matched.is_empty();
    view! {
        <Details summary=t!("review-new-players") open=is_open>
            <ul class="readings" data-testid="newcomers">
                {rows}
            </ul>
            {more}
        </Details>
    }
    .into_any()
}

fn chooser(club: Id, person: Id, name: &str, answering: Answering) -> AnyView {
    let search = RwSignal::new(String::new());
    let found = client::fetch(move || FindPlayers {
        club,
        search: search.get(),
        page: 0,
        size: SUGGESTIONS,
    });
    let member = move |found: Found| {
        let id = found.player.id;
        let choose = move |_| answering.change(|answers| answers.people.push((person, Some(id))));
        view! {
            <button type="button" on:click=choose>
                <PlayerName text=found.player.name />
                <small>{language::joined(&found.details)}</small>
            </button>
        }
    };
    let members = move |found: Page<Found>| match found.rows.is_empty() {
        true => hint(t!("search-nobody")),
        false => each(found.rows, member).into_any(),
    };
    let label = t!("this-is-which", name = name);
    let field = TextInput::new(label, Input::Search, Binding::of(search))
        .id(SEARCH_ID)
        .placeholder(|| t!("picker-placeholder"));
    browser::focus(SEARCH_ID);
    view! {
        <li>
            <div class="picker">{field.view()} {live(move || found.answer().map(members))}</div>
        </li>
    }
    .into_any()
}

/// The names that were said to be members, each with a way to take that back.
pub fn matched(joined: &JoinedClub, answering: Answering) -> AnyView {
    let row = |(own, member): &(NameInFile, String)| {
        let person = own.person;
        let take_back = answering.button(t!("reading-change"), move |answers| {
            answers.people.retain(|&(id, _)| id != person)
        });
        view! {
            <li>
                <span>{t!("this-is-chosen", name = &own.name, member = member)}</span>
                {take_back}
            </li>
        }
    };
    let rows = each(&joined.matched, row);
    (!rows.is_empty())
        .then(|| {
            view! {
                <ul class="readings" data-testid="matched">
                    {rows}
                </ul>
                <Hint text=t!("this-is-remembered") />
            }
        })
        .into_any()
}
