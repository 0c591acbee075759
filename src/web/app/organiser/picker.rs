//! Choosing a player by a number or a few letters, or adding a guest on the spot.

use crate::command::Who;
use crate::query::organiser::players::{Closeness, Found};
use crate::web::app::organiser::prelude::*;

const GUEST: &str = "guest";
const SUGGESTIONS: u32 = 5;

/// A field that holds what is typed or shown, with a second one for the choice. Its name is also
/// its input's id.
#[derive(Clone, Copy)]
pub struct PlayerField(pub &'static str);

pub const WHITE: PlayerField = PlayerField("white");
pub const BLACK: PlayerField = PlayerField("black");

impl FieldName for PlayerField {
    fn key(self) -> String {
        self.0.into()
    }
}

impl PlayerField {
    pub fn choice(self) -> String {
        format!("{}_id", self.0)
    }

    pub fn preset(self, values: Params, id: Id, label: &str) -> Params {
        values.with(self.0, label).with(&self.choice(), id)
    }

    pub fn is_guest(self, command_form: CommandForm) -> bool {
        command_form.get(&self.choice()) == GUEST
    }

    pub fn who(self, form: &mut Form) -> Option<Who> {
        let who = match form.params.get(&self.choice()) {
            GUEST => Some(Who::Guest(form.params.get(self).into())),
            id => id.parse().ok().map(Who::Member),
        };
        form.check(self, who.ok_or(msg!("picker-required")))
    }

    pub fn member(self, form: &mut Form) -> Option<Id> {
        match self.who(form)? {
            Who::Member(id) => Some(id),
            Who::Guest(_) => form.check(self, Err(msg!("picker-required"))),
        }
    }

    /// A picker that adds to a list. It hands over each choice with its label, and is emptied.
    pub fn adding(
        self,
        command_form: CommandForm,
        label: String,
        take: impl Fn(Who, String) + 'static,
    ) -> AnyView {
        Effect::new(move || {
            let values = command_form.values.get();
            let Some(who) = self.who(&mut Form::new(&values)) else {
                return;
            };
            command_form.edit(|values| {
                values.remove(self);
                values.remove(&self.choice());
            });
            untrack(|| take(who, values.get(self).into()));
        });
        self.picker(command_form, true, self.0).view(label)
    }

    /// `next` is the id of what takes the focus after a choice.
    pub fn picker(self, command_form: CommandForm, guests: bool, next: &'static str) -> Picker {
        Picker {
            command_form,
            name: self,
            guests,
            next,
        }
    }
}

/// The member who already has the name that was searched for.
fn namesake(found: client::Fetched<Page<Found>>) -> Option<String> {
    let rows = found.answer()?.rows;
    rows.into_iter()
        .find(|found| found.closeness == Closeness::Name)
        .map(|found| found.player.name)
}

#[derive(Clone, Copy)]
pub struct Picker {
    command_form: CommandForm,
    name: PlayerField,
    guests: bool,
    next: &'static str,
}

impl Picker {
    fn choose(self, choice: String, label: String) {
        self.command_form.edit(|values| {
            values.set(self.name, label);
            values.set(&self.name.choice(), choice);
        });
        browser::focus(self.next);
    }

    fn search(self) -> FindPlayers {
        FindPlayers {
            club: self.command_form.club,
            search: self.command_form.get(self.name),
            page: 0,
            size: SUGGESTIONS,
        }
    }

    pub fn view(self, label: String) -> AnyView {
        let command_form = self.command_form;
        let field = self.name;
        let is_newcomer = Memo::new(move |_| field.is_guest(command_form));
        let is_chosen = Memo::new(move |_| command_form.has(&field.choice()));
        let typing =
            Memo::new(move |_| !is_chosen.get() && !command_form.get(field).trim().is_empty());
        let retype = move |text| {
            command_form.edit(|values| {
                values.set(field, text);
                values.remove(&field.choice());
            });
        };
        // Enter takes the best match for what is typed now, which the list on show may not have
        // caught up with.
        let key = move |event: web_sys::KeyboardEvent| {
            if event.key() != "Enter" || event_target::<web_sys::Element>(&event).id() != field.0 {
                return;
            }
            if !typing.get_untracked() {
                return if is_chosen.get_untracked() {
                    browser::focus(self.next)
                };
            }
            spawn_local(async move {
                let best = client::ask(untrack(|| self.search()))
                    .await
                    .ok()
                    .and_then(|found| found.rows.into_iter().next());
                match best.filter(|best| best.closeness < Closeness::Within) {
                    _ if command_form.values.is_disposed() => {}
                    Some(best) => self.choose(best.player.id.to_string(), best.player.name),
                    None => browser::focus(format!("{}-add", field.0)),
                }
            });
        };
        let value = Binding::new(move || command_form.get(field), retype);
        let input = TextInput::new(label, Input::Text, value)
            .id(field.0)
            .placeholder(|| t!("picker-placeholder"));
        view! {
            <div class="picker" class:chosen=is_chosen on:keydown=key>
                {input.fault(command_form.fault_of(field.key())).view()}
                {when(is_newcomer, move || self.guest_notice())}
                {when(typing, move || self.suggestions())}
            </div>
        }
        .into_any()
    }

    fn guest_notice(self) -> AnyView {
        let found = client::fetch(move || self.search());
        let same_name =
            move || namesake(found).map(|name| warning(t!("picker-namesake", name = name)));
        (hint(t!("picker-will-add")), live(same_name)).into_any()
    }

    fn suggestions(self) -> AnyView {
        let found = client::fetch(move || self.search());
        let typed = move || self.command_form.get(self.name).trim().to_string();
        let suggestion = move |found: Found| {
            let label = found.player.name.clone();
            let details = super::groups::details(&found);
            let choose =
                move |_| self.choose(found.player.id.to_string(), found.player.name.clone());
            view! {
                <button type="button" on:click=choose>
                    <PlayerName text=label />
                    <small>{details}</small>
                </button>
            }
        };
        let add = move || match namesake(found) {
            Some(_) => t!("picker-add-another", name = typed()),
            None => t!("picker-add", name = typed()),
        };
        // Until the members are found, it would stand where the finger expects the first of them.
        let is_searching = move || found.with(Option::is_none);
        let guest = move || {
            view! {
                <button
                    type="button"
                    id=format!("{}-add", self.name.0)
                    class:unseen=is_searching
                    on:click=move |_| self.choose(GUEST.into(), untrack(typed))
                >
                    {add}
                </button>
            }
        };
        let could_be_name = move || self.guests && typed().contains(char::is_alphabetic);
        let list = move |found: Page<Found>| match found.rows.is_empty() && !could_be_name() {
            true => hint(t!("search-nobody")),
            false => each(found.rows, suggestion).into_any(),
        };
        let offers_guest = Memo::new(move |_| could_be_name());
        view! {
            {live(move || found.answer().map(list))}
            {live(move || offers_guest.get().then(guest))}
        }
        .into_any()
    }
}
