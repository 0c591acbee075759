//! A diploma for each winner, or for everyone who played, on a sheet of its own.

use crate::query::organiser::diplomas::{Diploma, Diplomas};
use crate::web::app::masthead::ShownClub;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::event_name;

/// The link's id is then a tournament's.
pub const OF_ALL_SECTIONS: Field<bool> = Field::tick("sections");
const FOR_EVERYONE: Field<bool> = Field::tick("everyone");

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let event = asked().unwrap_or(Id::ROOT);
    let of_all_sections = untrack(|| route::params().has(OF_ALL_SECTIONS));
    let diplomas = client::fetch(move || GetDiplomas {
        club,
        event,
        of_all_sections,
        for_everyone: route::params().has(FOR_EVERYONE),
    });
    let show = |all: Diplomas| {
        let count = all.diplomas.len();
        if count == 0 {
            return view! {
                <FormCard>
                    <EmptyState icon=icons::LuAward text=t!("prizes-nobody") />
                </FormCard>
            }
            .into_any();
        }
        let notes = (
            all.is_provisional.then(|| warning(t!("prizes-so-far"))),
            hint(t!("diplomas-count", count = count)),
            actions(print_button(Look::Main, browser::print)),
        );
        (
            block("screen", notes),
            block("diplomas", each(all.diplomas, sheet)),
        )
            .into_any()
    };
    let prizes = route::source_params(Source::Club(club))
        .with(link::ID, event)
        .with(link::SHOW, "prizes");
    let back = if of_all_sections {
        Route::SECTIONS
    } else {
        Route::EVENT
    };
    view! {
        {back_link(back.link(&prizes), t!("prizes-title"))}
        <div class="screen">
            <PageHeader title=t!("diplomas-title") />
            <Checkbox label=t!("diplomas-everyone") value=Binding::param(FOR_EVERYONE) />
        </div>
        {loaded(diplomas, show)}
    }
}

fn sheet(diploma: Diploma) -> AnyView {
    let brand = use_context::<ShownClub>().map(|club| club.brand(None));
    let merits = each(diploma.merits, |merit| {
        block("merit", language::text(&merit))
    });
    view! {
        <div class="diploma">
            {brand} <div class="diploma-word">{t!("diploma")}</div> <div>
                <p>{t!("diploma-to")}</p>
                <h2 translate="no">{diploma.name}</h2>
            </div> <div>{merits}</div> <div>
                <p>
                    <b translate="no">{event_name(&diploma.event)}</b>
                </p>
                <p>{diploma.day.map(language::day)}</p>
            </div> <p class="signature">{t!("diploma-signature")}</p>
        </div>
    }
    .into_any()
}
