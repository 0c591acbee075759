//! The fields that divide a new tournament into sections, and who would be in each.

use crate::chess::Rating;
use crate::club::Group;
use crate::command::events::NewEvent;
use crate::command::events::sections::{Admission, NewSection};
use crate::form::Coded;
use crate::query::organiser::groups::{Family, GroupMembers};
use crate::web::app::organiser::event::entrants::set_ticks;
use crate::web::app::organiser::event::prizes::BANDS;
use crate::web::app::organiser::form::written;
use crate::web::app::organiser::groups::Chips;
use crate::web::app::organiser::prelude::*;

pub const SPLIT: Field<Split> = Field::coded("split");
const GROUPS: Field<Vec<Group>> = Field::json("sections");

#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    ByGroup,
    ByRating,
}

impl Coded for Split {
    const CODES: &[(Split, &str)] = &[(Split::ByGroup, "group"), (Split::ByRating, "rating")];
}

pub fn is_a_section(command_form: CommandForm, group: &Group) -> bool {
    command_form.value(SPLIT) == Some(Split::ByGroup)
        && command_form
            .value(GROUPS)
            .is_some_and(|groups| groups.contains(group))
}

/// The last takes whoever is left.
pub fn read(form: &mut Form) -> Vec<NewSection> {
    match form.optional(SPLIT) {
        Some(Split::ByGroup) => by_group(form.get(GROUPS)),
        Some(Split::ByRating) => by_rating(&form.get(BANDS)),
        None => Vec::new(),
    }
}

/// A band of age has the narrower ones in it, so those take their players first.
fn by_group(mut groups: Vec<Group>) -> Vec<NewSection> {
    groups.sort_by_key(|group| match *group {
        Group::Label(_) => 0,
        Group::Under(age) => age,
        Group::Senior(age) => u8::MAX - age,
    });
    let section = |group: Group| NewSection {
        name: language::label(&group),
        takes: Admission::Group(group),
    };
    let others = NewSection {
        name: t!("sections-others"),
        takes: Admission::Everyone,
    };
    groups.into_iter().map(section).chain([others]).collect()
}

/// `limits` begin with the highest.
fn by_rating(limits: &[Rating]) -> Vec<NewSection> {
    let mut sections = Vec::new();
    for (at, &least) in limits.iter().enumerate() {
        let name = match limits[..at].last() {
            Some(above) => format!("{least}–{}", above.0 - 1),
            None => format!("{least}+"),
        };
        let takes = Admission::RatedFrom(least);
        sections.push(NewSection { name, takes });
    }
    sections.extend(limits.last().map(|&lowest| NewSection {
        name: t!("prize-under-rating", rating = lowest),
        takes: Admission::Everyone,
    }));
    sections
}

/// `field_of` reads the form's players, and what their ratings and ages go by.
pub fn fields(
    command_form: CommandForm,
    families: Memo<Vec<Family>>,
    field_of: fn(&Params) -> NewEvent,
) -> AnyView {
    let split = Memo::new(move |_| command_form.value(SPLIT));
    let splits = [
        (Split::ByGroup, t!("sections-by-group")),
        (Split::ByRating, t!("sections-by-rating")),
    ];
    let options = with_blank(t!("sections-none"), written(SPLIT, splits));
    let details = move |split| {
        let choice = match split {
            Split::ByGroup => group_chips(command_form, families),
            Split::ByRating => command_form
                .input(BANDS, t!("sections-limits"))
                .placeholder(|| "1800 1500".into())
                .view(),
        };
        (choice, preview(command_form, field_of))
    };
    view! {
        <Select label=t!("sections-title") value=command_form.bind(SPLIT) options />
        {when_some(split, details)}
    }
    .into_any()
}

/// Choosing a section ticks its players, and dropping it unticks those who are in no other.
fn group_chips(command_form: CommandForm, families: Memo<Vec<Family>>) -> AnyView {
    let set = move |chosen: &[GroupMembers], is_on: bool| {
        let mut groups = untrack(|| command_form.value(GROUPS)).unwrap_or_default();
        groups.retain(|group| chosen.iter().all(|own| own.group != *group));
        let all = families.get_untracked().concat();
        let others: Vec<&GroupMembers> = all
            .iter()
            .filter(|own| groups.contains(&own.group))
            .collect();
        for own in chosen {
            let mut members = own.members.clone();
            members.retain(|member| others.iter().all(|other| !other.members.contains(member)));
            set_ticks(command_form, &members, is_on);
            groups.extend(is_on.then(|| own.group.clone()));
        }
        command_form.put(GROUPS, groups);
    };
    let chips = Chips::new(move |own| is_a_section(command_form, &own.group), set);
    let has_none = Memo::new(move |_| families.with(Vec::is_empty));
    (
        chips.with_whole_rows().view(t!("sections-which"), families),
        when(has_none, || hint(t!("sections-no-groups"))),
    )
        .into_any()
}

fn preview(command_form: CommandForm, field_of: fn(&Params) -> NewEvent) -> AnyView {
    let plan = Memo::new(move |_| {
        command_form
            .values
            .with(|values| (field_of(values), read(&mut Form::new(values))))
    });
    let players = client::fetch(move || {
        let (event, sections) = plan.get();
        GetSectionPlayers {
            club: command_form.club,
            event: Box::new(event),
            sections,
        }
    });
    let lines = move || {
        let sections = plan.get().1;
        let filled = sections
            .iter()
            .zip(players.answer()?)
            .filter(|(_, names)| !names.is_empty());
        let lines = each(filled, |(section, names)| {
            let count = t!("players-count", count = names.len());
            view! {
                <li>
                    <b>{t!("labelled", label = &section.name, text = count)}</b>
                    <small class="screen" translate="no">
                        {names.join(", ")}
                    </small>
                </li>
            }
        });
        (sections.len() > 1 && !lines.is_empty()).then(|| {
            view! {
                <ul class="items" data-testid="sections">
                    {lines}
                </ul>
                {hint(t!("sections-named"))}
            }
        })
    };
    live(lines)
}
