//! Many players at once: rows of a name and a rating, typed or pasted.

use crate::chess::GivenRating;
use crate::command::fields::NAME;
use crate::command::roster::MOST_ROWS;
use crate::format::typed_roster;
use crate::web::app::organiser::prelude::*;

const FIRST_ROWS: usize = 4;
/// Each row has this and a name, numbered from zero.
const RATING: Field<GivenRating> = Field::given_rating("rating").typed_as(Input::Text);

/// There are always two empty rows after the last that has anything.
fn row_count(values: &Params) -> usize {
    let is_filled =
        |&row: &usize| values.has(NAME.numbered(row)) || values.has(RATING.numbered(row));
    let last = (0..MOST_ROWS).rfind(is_filled);
    last.map_or(0, |last| last + 3).clamp(FIRST_ROWS, MOST_ROWS)
}

fn read(form: &mut Form, id: Id, takes_ratings: bool) -> Option<Command> {
    let mut rows = Vec::new();
    for row in 0..row_count(form.params) {
        let name = NAME.numbered(row);
        let rating = takes_ratings
            .then(|| form.optional(RATING.numbered(row)))
            .flatten();
        if rating.is_some() || form.params.read_field(name).is_some() {
            rows.extend(form.required(name).map(|name| (name, rating)));
        }
    }
    Some(Command::AddPlayers { id, rows })
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let status = client::fetch(move || GetStatus { club });
    let takes_ratings = status.narrowed(|status| status.rules.takes_initial_ratings);
    view! {
        <PageHeader title=t!("roster-title") />
        <FormCard>
            {loaded(takes_ratings, move |takes_ratings| untrack(|| rows(club, takes_ratings)))}
            {onward_link(href(Route::OPEN, club), t!("roster-from-file"))}
        </FormCard>
    }
}

fn rows(club: Id, takes_ratings: bool) -> AnyView {
    let command_form = CommandForm::drafted(club, DraftedForm::Roster);
    let is_cut = RwSignal::new(false);
    let row = move |row: usize| {
        let name = NAME.numbered(row);
        let rating = RATING.numbered(row);
        let on_key = move |event: web_sys::KeyboardEvent| {
            let is_name = event_target::<web_sys::Element>(&event).id() == name.key();
            if event.key() == "Enter" {
                browser::focus(if is_name && takes_ratings {
                    rating.key()
                } else {
                    NAME.numbered(row + 1).key()
                });
            }
        };
        let on_paste = move |event: web_sys::ClipboardEvent| {
            let text = event
                .clipboard_data()
                .and_then(|data| data.get_data("text").ok());
            let pasted = typed_roster::rows(&text.unwrap_or_default());
            if pasted.len() > 1 || pasted.iter().any(|(_, rating)| !rating.is_empty()) {
                event.prevent_default();
                is_cut.set(row + pasted.len() > MOST_ROWS);
                command_form.edit(|values| {
                    for ((name, rating), row) in pasted.into_iter().zip(row..MOST_ROWS) {
                        values.set(NAME.numbered(row), name);
                        values.set(RATING.numbered(row), rating);
                    }
                });
            }
        };
        let name = command_form
            .input(name, t!("roster-name", number = row + 1))
            .id(name.key());
        let rating = command_form.input(rating, t!("rating")).id(rating.key());
        view! {
            <div class="row roster-row" on:keydown=on_key on:paste=on_paste>
                {name.view()}
                {takes_ratings.then(|| rating.view())}
            </div>
        }
    };
    Effect::new(|| browser::focus(NAME.numbered(0).key()));
    let save = move || {
        command_form.create(Then::Go(Route::CLUB), |form, id| {
            read(form, id, takes_ratings)
        })
    };
    view! {
        <p class="lead">
            {if takes_ratings { t!("roster-lead") } else { t!("roster-lead-names") }}
        </p>
        <Keyed each=move || 0..command_form.values.with(row_count) key=|row| *row children=row />
        {when(is_cut, || warning(t!("roster-too-long", most = MOST_ROWS)))}
        {command_form.button(Look::Main, t!("save"), save)}
    }
    .into_any()
}
