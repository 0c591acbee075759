//! Choosing by group: a chip for each of the club's labels and bands of age.

use std::sync::Arc;

use crate::club::Group;
use crate::club::group::labels_in_words;
use crate::query::organiser::groups::{Family, GroupMembers};
use crate::query::organiser::players::Found;
use crate::web::app::organiser::prelude::*;

/// Ages are counted in the year of `day`.
pub fn fetch(club: Id, day: impl Fn() -> Day + Send + Sync + 'static) -> Memo<Vec<Family>> {
    let year = Memo::new(move |_| day().year());
    let fetched = client::fetch(move || GetGroups {
        club,
        year: year.get(),
    });
    Memo::new(move |_| fetched.answer().unwrap_or_default())
}

pub fn label_of(own: &GroupMembers) -> Option<&String> {
    match &own.group {
        Group::Label(label) => Some(label),
        Group::Under(_) | Group::Senior(_) => None,
    }
}

/// Only the labels that pass the test.
pub fn labels(
    families: Memo<Vec<Family>>,
    is_offered: impl Fn(&GroupMembers) -> bool + Send + Sync + 'static,
) -> Memo<Vec<Family>> {
    Memo::new(move |_| {
        let mut families = families.get();
        for family in &mut families {
            family.retain(|own| label_of(own).is_some() && is_offered(own));
        }
        families.retain(|family| !family.is_empty());
        families
    })
}

/// A club's own label can read the same as a band of age, and is then said once.
pub fn in_words(groups: &[Group]) -> String {
    let mut words = Vec::new();
    for word in groups.iter().map(language::label) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    language::dotted(words)
}

/// What stands under a name that a search has found.
pub fn details(found: &Found) -> String {
    let parts = [language::joined(&found.details), in_words(&found.groups)];
    language::dotted(parts.into_iter().filter(|part| !part.is_empty()))
}

/// A tick box for a player, with their groups under it.
pub fn tick(label: String, groups: &[Group], value: Binding) -> AnyView {
    let words = in_words(groups);
    let groups = (!words.is_empty()).then(|| hint(words));
    block(
        "tick",
        (view! { <Checkbox label value /> }.into_any(), groups),
    )
}

/// Turns these groups' chips on or off.
type SetChips = dyn Fn(&[GroupMembers], bool) + Send + Sync;

#[derive(Clone)]
pub struct Chips {
    is_on: Arc<dyn Fn(&GroupMembers) -> bool + Send + Sync>,
    set: Arc<SetChips>,
    offers_rows: bool,
}

impl Chips {
    pub fn new(
        is_on: impl Fn(&GroupMembers) -> bool + Send + Sync + 'static,
        set: impl Fn(&[GroupMembers], bool) + Send + Sync + 'static,
    ) -> Chips {
        Chips {
            is_on: Arc::new(is_on),
            set: Arc::new(set),
            offers_rows: false,
        }
    }

    /// Each row then begins with a chip for all of it.
    pub fn with_whole_rows(self) -> Chips {
        Chips {
            offers_rows: true,
            ..self
        }
    }

    /// Nothing, for a club that has no groups.
    pub fn view(self, legend: String, families: Memo<Vec<Family>>) -> AnyView {
        live(move || {
            let rows = each(families.get(), |family| untrack(|| self.row(family)));
            fieldset(legend.clone(), rows, None)
        })
    }

    fn row(&self, family: Family) -> AnyView {
        let names: Vec<String> = family
            .iter()
            .map(|own| language::label(&own.group))
            .collect();
        let is_by_age = family.iter().all(|own| label_of(own).is_none());
        let caption = is_by_age.then(|| hint(t!("chips-by-age")));
        let whole = (self.offers_rows && family.len() > 1).then(|| {
            let name = t!(
                "labelled",
                label = msg!("chips-all"),
                text = labels_in_words(&names)
            );
            self.chip(t!("chips-all"), Some(name), family.clone())
        });
        let chips = each(family.into_iter().zip(names), |(own, name)| {
            self.chip(name, None, vec![own])
        });
        block("chips", (caption, whole, chips))
    }

    fn chip(&self, text: String, name: Option<String>, groups: Vec<GroupMembers>) -> AnyView {
        let Chips { is_on, set, .. } = self.clone();
        let own = groups.clone();
        let is_pressed = Memo::new(move |_| own.iter().all(|group| is_on(group)));
        // The second half of a double tap would take the choice back.
        let press = move |tap: web_sys::MouseEvent| {
            if tap.detail() < 2 {
                set(&groups, !is_pressed.get_untracked());
            }
        };
        view! {
            <button
                type="button"
                class="button"
                aria-label=name
                aria-pressed=move || is_pressed.get().to_string()
                on:click=press
            >
                {text}
            </button>
        }
        .into_any()
    }
}

/// Chips whose labels a form holds in `field`.
pub fn chips_of_labels(command_form: CommandForm, field: Field<Vec<String>>) -> Chips {
    let chosen = move || command_form.value(field).unwrap_or_default();
    let is_on =
        move |own: &GroupMembers| label_of(own).is_some_and(|label| chosen().contains(label));
    let set = move |groups: &[GroupMembers], is_on: bool| {
        let mut all = untrack(chosen);
        for label in groups.iter().filter_map(label_of) {
            all.retain(|other| other != label);
            all.extend(is_on.then(|| label.clone()));
        }
        command_form.put(field, all);
    };
    Chips::new(is_on, set).with_whole_rows()
}
