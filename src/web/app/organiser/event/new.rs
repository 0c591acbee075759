//! Starting a league, a Swiss, a cup, a match or a Keizer season.

use super::entrants::{CHOSEN, Entrants};
use super::regulations::{self, BAKU, HALF_GAMES_RULE, ROUNDS, StandingsFields};
use super::sections::dividing;
use super::stages::StagesOf;
use super::{keizer, teams};
use crate::club::fact::{Event, Schedule};
use crate::command::events::{NewEvent, Seeding};
use crate::command::fields::NAME;
use crate::form::Coded;
use crate::tournament::cup::Cup;
use crate::tournament::keizer::Keizer;
use crate::tournament::{Scoring, System};
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::{groups, results};
use crate::web::app::pages::game_fields::DateAndClockFields;

const USUAL_ROUNDS: u16 = 5;

const KIND: Field<Kind> = Field::coded("kind");
const SEEDING: Field<Seeding> = Field::coded("seeding");
const THIRD_PLACE: Field<bool> = Field::tick("third");

#[derive(Clone, Copy, PartialEq, Default)]
enum Kind {
    #[default]
    League,
    DoubleLeague,
    Swiss,
    Cup,
    Keizer,
    Match,
}

impl Coded for Kind {
    const CODES: &[(Kind, &str)] = &[
        (Kind::League, ""),
        (Kind::DoubleLeague, "double"),
        (Kind::Swiss, "swiss"),
        (Kind::Cup, "cup"),
        (Kind::Keizer, "keizer"),
        (Kind::Match, "match"),
    ];
}

impl Coded for Seeding {
    const CODES: &[(Seeding, &str)] = &[
        (Seeding::ClubRating, ""),
        (Seeding::FederationRating, "1"),
        (Seeding::Lot, "2"),
        (Seeding::Hand, "3"),
    ];
}

impl Kind {
    fn system(self) -> System {
        match self {
            Kind::League | Kind::DoubleLeague => System::League,
            Kind::Swiss | Kind::Keizer => System::Swiss,
            Kind::Cup => System::Cup,
            Kind::Match => System::Match,
        }
    }

    fn can_have_sections(self) -> bool {
        !matches!(self, Kind::Keizer | Kind::Match)
    }

    fn can_have_teams(self) -> bool {
        matches!(self, Kind::League | Kind::DoubleLeague | Kind::Swiss)
    }
}

/// The event as far as the sharing out of its players depends on it. Nothing here can be at fault.
fn field_of(values: &Params) -> NewEvent {
    let kind = values.value(KIND).unwrap_or_default();
    let chosen = values.value(CHOSEN).filter(|_| kind != Kind::Keizer);
    NewEvent {
        id: Id::ROOT,
        event: Event {
            first_day: values.value(DATE),
            clock: values.value(CLOCK),
            ..Event::new(String::new(), kind.system())
        },
        players: chosen.into_iter().flatten().map(|(who, _)| who).collect(),
        seeding: values.value(SEEDING).unwrap_or(Seeding::ClubRating),
    }
}

fn read(form: &mut Form, id: Id) -> Option<Command> {
    let kind = form.get(KIND);
    let name = form.required(NAME);
    let mut new = NewEvent {
        id,
        ..field_of(form.params)
    };
    let event = &mut new.event;
    event.first_day = form.required(DATE);
    event.clock = form.optional(CLOCK);
    event.schedule = match kind {
        Kind::League => Schedule::Berger { double: false },
        Kind::DoubleLeague => Schedule::Berger { double: true },
        Kind::Swiss | Kind::Keizer => Schedule::Free,
        Kind::Cup => Schedule::Cup(Cup {
            stages: StagesOf::Cup.read(form, event.clock)?,
            third_place: form.get(THIRD_PLACE),
            withdrawals: Vec::new(),
        }),
        Kind::Match => Schedule::Match(StagesOf::Match.read(form, event.clock)?),
    };
    event.name = name?;
    let system = event.system;
    if kind == Kind::Keizer {
        event.regulations.keizer = Some(keizer::read(form, Keizer::default()));
        event.tie_breaks.clear();
    } else if kind.can_have_teams() {
        event.tie_breaks = regulations::read_tie_breaks(form.params, &event.tie_breaks);
        event.tie_breaks.retain(|tie_break| tie_break.suits(system));
        event.regulations.scoring = regulations::read_scoring(form.params, Scoring::USUAL, system);
        event.regulations.half_games_rule = system == System::League && form.get(HALF_GAMES_RULE);
        event.teams = teams::read(form.params);
    }
    if kind == Kind::Swiss {
        event.regulations.rounds = Some(form.required(ROUNDS)?);
        event.regulations.baku = form.get(BAKU);
        event.regulations.kept_apart = teams::read_kept_apart(form.params);
    }
    let event = Box::new(new);
    Some(match has_sections(form.params) {
        true => Command::StartSections {
            event,
            sections: dividing::read(form),
        },
        false => Command::StartEvent(event),
    })
}

fn has_sections(values: &Params) -> bool {
    values.value(KIND).unwrap_or_default().can_have_sections() && values.has(dividing::SPLIT)
}

/// The way to this page, for a Swiss in sections by group.
pub fn href_for_sections(club: Id) -> String {
    Route::NEW_EVENT.link(&route::source_params(Source::Club(club)).with(link::SHOW, "sections"))
}

fn fields_of_kind(command_form: CommandForm, kind: Kind) -> AnyView {
    let system = kind.system();
    match kind {
        Kind::Keizer => view! {
            <Hint text=t!("keizer-about") />
            <Details summary=t!(
                "keizer-settings"
            )>{keizer::settings(command_form, Keizer::default())}</Details>
        }
        .into_any(),
        Kind::Match => StagesOf::Match.view(command_form),
        Kind::Cup => (
            StagesOf::Cup.view(command_form),
            command_form.tick(THIRD_PLACE, t!("cup-with-third-place")),
        )
            .into_any(),
        Kind::League | Kind::DoubleLeague | Kind::Swiss => view! {
            {(kind == Kind::Swiss).then(|| command_form.field(ROUNDS, t!("rounds-count")))}
            <Details summary=t!("scoring-and-tie-breaks")>
                <StandingsFields
                    command_form
                    system
                    scoring=Scoring::USUAL
                    tie_breaks=system.tie_breaks()
                />
                {(kind == Kind::Swiss).then(|| regulations::baku_field(command_form))}
            </Details>
        }
        .into_any(),
    }
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let command_form = CommandForm::drafted(club, DraftedForm::Event);
    // A form that was only looked at does not keep that day's date.
    if !untrack(|| command_form.has(NAME)) {
        command_form.edit(|values| values.remove(DATE));
    }
    if untrack(|| route::param(link::SHOW) == "sections" && !command_form.values.with(has_sections))
    {
        command_form.put(KIND, Kind::Swiss);
        command_form.put(dividing::SPLIT, dividing::Split::ByGroup);
    }
    command_form.prefill(DATE, browser::today());
    command_form.prefill(ROUNDS, USUAL_ROUNDS);
    StagesOf::Match.prefill(command_form);
    StagesOf::Cup.prefill(command_form);
    results::begin_with_usual_clock(command_form);
    let kind = Memo::new(move |_| command_form.value(KIND).unwrap_or_default());
    let families = groups::fetch(club, move || {
        command_form.value(DATE).unwrap_or_else(today::get)
    });
    let of_kind = move || {
        let kind = kind.get();
        let not_sections = groups::labels(families, move |own| {
            !dividing::is_a_section(command_form, &own.group)
        });
        untrack(|| {
            (
                fields_of_kind(command_form, kind),
                kind.can_have_sections()
                    .then(|| dividing::fields(command_form, families, field_of)),
                kind.can_have_teams()
                    .then(|| teams::fields(command_form, not_sections, kind == Kind::Swiss)),
            )
        })
    };
    let is_ordered_by_hand =
        Signal::derive(move || command_form.value(SEEDING) == Some(Seeding::Hand));
    let kinds = [
        (Kind::League, t!("system-league")),
        (Kind::DoubleLeague, t!("system-double")),
        (Kind::Swiss, t!("system-swiss")),
        (Kind::Cup, t!("system-cup")),
        (Kind::Keizer, t!("system-keizer")),
        (Kind::Match, t!("system-match")),
    ];
    let seedings = [
        (Seeding::ClubRating, t!("seeding-club")),
        (Seeding::FederationRating, t!("federation-rating")),
        (Seeding::Lot, t!("seeding-lot")),
        (Seeding::Hand, t!("seeding-hand")),
    ];
    let start = move || {
        let page = match command_form.values.with_untracked(has_sections) {
            true => Route::SECTIONS,
            false => Route::EVENT,
        };
        command_form.create(Then::Open(page), read);
    };
    view! {
        <PageHeader title=t!("event-new") />
        <Columns>
            <Card>
                {command_form.field(NAME, t!("name"))}
                {command_form.select(KIND, t!("event-kind"), kinds)}
                <DateAndClockFields command_form /> {live(of_kind)}
            </Card>
            <div hidden=move || kind.get() == Kind::Keizer>
                <Card title=t!("players")>
                    <Entrants command_form families is_ordered_by_hand />
                    {command_form.select(SEEDING, t!("seeding"), seedings)}
                </Card>
            </div>
        </Columns>
        {command_form.button(Look::Main, t!("event-start"), start)}
    }
}
