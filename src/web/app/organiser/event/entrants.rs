//! Choosing the players of a new event: members by a tick, and guests by name.

use rustc_hash::FxHashSet;

use crate::command::Who;
use crate::query::organiser::groups::Family;
use crate::query::organiser::players::Found;
use crate::tournament::MOST_PLAYERS;
use crate::web::app::organiser::groups::{self, Chips};
use crate::web::app::organiser::picker::PlayerField;
use crate::web::app::organiser::prelude::*;

/// The rest of a larger club are found by searching.
const MOST_LISTED: usize = 300;

/// Each with their label, in the order that they were chosen.
pub const CHOSEN: Field<Vec<(Who, String)>> = Field::json("players");
const ENTRANT: PlayerField = PlayerField("entrant");

fn edit_chosen(command_form: CommandForm, change: impl FnOnce(&mut Vec<(Who, String)>)) {
    let mut all = untrack(|| command_form.value(CHOSEN)).unwrap_or_default();
    change(&mut all);
    command_form.put(CHOSEN, all);
}

pub fn set_ticks(command_form: CommandForm, members: &[Named], is_ticked: bool) {
    let ids: FxHashSet<Id> = members.iter().map(|member| member.id).collect();
    edit_chosen(command_form, |all| {
        all.retain(|(who, _)| !matches!(who, Who::Member(id) if ids.contains(id)));
        let ticked = members.iter().filter(|_| is_ticked);
        all.extend(ticked.map(|member| (Who::Member(member.id), member.name.clone())));
    });
}

#[component]
pub fn Entrants(
    command_form: CommandForm,
    families: Memo<Vec<Family>>,
    is_ordered_by_hand: Signal<bool>,
) -> impl IntoView {
    let all = Memo::new(move |_| command_form.value(CHOSEN).unwrap_or_default());
    let twice = RwSignal::new(None);
    let picker = ENTRANT.adding(command_form, t!("add-player"), move |who, label| {
        let is_in = all.get().iter().any(|(other, _)| *other == who);
        twice.set(is_in.then(|| t!("entered-twice", name = &label)));
        edit_chosen(command_form, |all| {
            all.extend((!is_in).then_some((who, label)))
        });
    });
    let line = move |(at, (who, label)): (usize, (Who, String))| {
        let by_hand = is_ordered_by_hand.get();
        let raise = move || edit_chosen(command_form, |all| all.swap(at - 1, at));
        let remove = move || edit_chosen(command_form, |all| _ = all.remove(at));
        let text = match by_hand {
            true => format!("{}. {label}", at + 1),
            false => label.clone(),
        };
        let raise = (by_hand && at > 0)
            .then(|| icon_button(icons::LuArrowUp, t!("move-up", name = &label), raise));
        let remove = icon_button(icons::LuX, t!("remove-named", name = &label), remove);
        // A member's tick says enough, unless the order matters.
        (by_hand || matches!(who, Who::Guest(_))).then(|| {
            view! {
                <li class="spread">
                    <PlayerName text />
                    <div>{raise} {remove}</div>
                </li>
            }
        })
    };
    view! {
        <Members command_form families all />
        {picker}
        {live(move || twice.get().map(|text| notice(Tone::Error, text)))}
        <ul class="rows">
            {live(move || all.get().into_iter().enumerate().map(line).collect_view())}
        </ul>
        <p role="status">
            <b>{move || t!("entrants-chosen", count = all.with(Vec::len))}</b>
        </p>
    }
}

#[component]
fn Members(
    command_form: CommandForm,
    families: Memo<Vec<Family>>,
    all: Memo<Vec<(Who, String)>>,
) -> impl IntoView {
    let search = RwSignal::new(String::new());
    let found = client::fetch(move || FindPlayers {
        club: command_form.club,
        search: search.get(),
        page: 0,
        // One too many, so that "All" in a larger club is refused and not cut short.
        size: MOST_PLAYERS as u32 + 1,
    });
    let members = Memo::new(move |_| {
        let found = found.answer().into_iter().flat_map(|page| page.rows);
        found.collect::<Vec<Found>>()
    });
    let tick_box = move |found: Found| {
        let member = found.player;
        let who = Who::Member(member.id);
        let label = member.name.clone();
        let is_ticked = move || all.with(|all| all.iter().any(|(other, _)| *other == who));
        let tick =
            move |is_ticked| set_ticks(command_form, std::slice::from_ref(&member), is_ticked);
        groups::tick(label, &found.groups, Binding::tick(is_ticked, tick))
    };
    let tick_all = move |is_ticked| {
        move || {
            let found: Vec<Named> = members
                .get_untracked()
                .into_iter()
                .map(|found| found.player)
                .collect();
            set_ticks(command_form, &found, is_ticked);
        }
    };
    let ticked = Memo::new(move |_| {
        let members = all.get().into_iter().filter_map(|(who, _)| match who {
            Who::Member(id) => Some(id),
            Who::Guest(_) => None,
        });
        members.collect::<FxHashSet<Id>>()
    });
    let chips = Chips::new(
        move |group| {
            ticked.with(|ticked| {
                group
                    .members
                    .iter()
                    .all(|member| ticked.contains(&member.id))
            })
        },
        move |chosen, is_ticked| {
            for group in chosen {
                set_ticks(command_form, &group.members, is_ticked);
            }
        },
    );
    let has_members = Memo::new(move |_| !members.with(Vec::is_empty) || !search.get().is_empty());
    let list = move || {
        let unlisted = members.with(Vec::len).saturating_sub(MOST_LISTED);
        let boxes = each(members.get().into_iter().take(MOST_LISTED), tick_box);
        (boxes, (unlisted > 0).then(|| hint(t!("entrants-more"))))
    };
    let section = move || {
        view! {
            {TextInput::new(t!("entrants-search"), Input::Search, Binding::of(search)).view()}
            <div class="actions">
                <Button label=t!("entrants-all") on_press=tick_all(true) />
                <Button look=Look::Quiet label=t!("entrants-none") on_press=tick_all(false) />
            </div>
            {chips.clone().view(t!("chips-tick"), families)}
            <div class="ticks" role="group" aria-label=t!("players") translate="no">
                {live(list)}
            </div>
        }
    };
    when(has_members, section)
}
