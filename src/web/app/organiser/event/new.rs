//! Starting a league, a match, a Swiss or a Keizer season.

use leptos::prelude::*;

use super::entrants::{self, Entrants};
use super::keizer;
use super::regulations::{self, StandingsFields};
use crate::calculator::fields::{self, Form};
use crate::club::Id;
use crate::club::fact::{Event, Schedule};
use crate::command::events::{NewEvent, Seeding};
use crate::command::{self, Command};
use crate::format::link::Params;
use crate::i18n::typed::Span;
use crate::tournament::keizer::Keizer;
use crate::tournament::match_play::MatchStage;
use crate::tournament::{Regulations, Scoring, System};
use crate::web::app::components::*;
use crate::web::app::organiser::form::{CommandForm, DraftedForm, Then};
use crate::web::app::organiser::navigation::PageHeader;

use crate::web::app::browser;
use crate::web::app::organiser::results;
use crate::web::app::route::Route;

const KEIZER: &str = "keizer";
const USUAL_ROUNDS: u16 = 5;
const GAMES: Span = Span::new(0.0, 100.0);
/// For each further stage of a match: the field of its length, and that of its clock.
const STAGES: [[&str; 2]; 3] = [
    ["rapid", "rapid_clock"],
    ["pairs", "pairs_clock"],
    ["last", "last_clock"],
];

fn system(values: &Params) -> System {
    match values.get("kind") {
        "match" => System::Match,
        "swiss" | KEIZER => System::Swiss,
        _ => System::League,
    }
}

fn read(form: &mut Form, id: Id) -> Option<Command> {
    let values = form.params;
    let (name, first_day, clock) = (
        form.required("name", command::checked_name),
        form.required("date", fields::day),
        form.optional("clock", fields::clock),
    );
    let schedule = match system(values) {
        System::League => Schedule::Berger {
            double: values.get("kind") == "double",
        },
        System::Swiss => Schedule::Free,
        System::Match => {
            let games = form.required("games", |text| {
                fields::whole_within(text, Span::new(1.0, GAMES.most))
            });
            let stage = |([length, clock], usual): ([&str; 2], MatchStage)| {
                let length = form
                    .optional(length, |text| fields::whole_within(text, GAMES))
                    .filter(|&length| length > 0)? as u16;
                let stage = MatchStage {
                    clock: form.required(clock, fields::clock),
                    ..usual
                };
                Some(if usual.sets > 1 {
                    MatchStage {
                        sets: length,
                        ..stage
                    }
                } else {
                    MatchStage {
                        games: length,
                        ..stage
                    }
                })
            };
            let further: Vec<MatchStage> = STAGES
                .into_iter()
                .zip(MatchStage::usual_tie_breaks())
                .filter_map(stage)
                .collect();
            Schedule::Match([vec![MatchStage::plain(games? as u16, 1, clock)], further].concat())
        }
    };
    let event = Event::new(name?, system(values));
    let (mut tie_breaks, mut regulations) = (Vec::new(), Regulations::default());
    let is_keizer = values.get("kind") == KEIZER;
    if is_keizer {
        regulations.keizer = Some(keizer::read(form, Keizer::default()));
    } else if event.system != System::Match {
        tie_breaks = regulations::read_tie_breaks(values, &event.tie_breaks);
        tie_breaks.retain(|tie_break| tie_break.suits(event.system));
        regulations.scoring = regulations::read_scoring(values, Scoring::USUAL, event.system);
        regulations.half_games_rule =
            event.system == System::League && !values.get("half").is_empty();
    }
    if event.system == System::Swiss && !is_keizer {
        let rounds = regulations::read_rounds(form).ok_or(msg!("field-required"));
        regulations.rounds = Some(form.check("rounds", rounds)?);
    }
    let seeding = match values.get("seeding") {
        "1" => Seeding::FederationRating,
        "2" => Seeding::Lot,
        "3" => Seeding::Hand,
        _ => Seeding::ClubRating,
    };
    let players = entrants::chosen(values)
        .into_iter()
        .filter(|_| !is_keizer)
        .map(|(who, _)| who)
        .collect();
    Some(Command::StartEvent(Box::new(NewEvent {
        id,
        event: Event {
            first_day,
            clock,
            schedule,
            tie_breaks,
            regulations,
            ..event
        },
        players,
        seeding,
    })))
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let command_form = CommandForm::drafted(club, DraftedForm::Event);
    // A form that was only looked at does not keep that day's date.
    if untrack(|| command_form.get("name")).is_empty() {
        command_form.edit(|values| values.remove("date"));
    }
    let stages = STAGES.into_iter().zip(MatchStage::usual_tie_breaks());
    let stages = stages.flat_map(|([length, clock], stage)| {
        [
            (length, stage.games.max(stage.sets).to_string()),
            (clock, stage.clock.map(String::from).unwrap_or_default()),
        ]
    });
    let usual = [
        ("date", browser::today().to_string()),
        ("games", "12".into()),
        ("rounds", USUAL_ROUNDS.to_string()),
    ]
    .into_iter()
    .chain(stages);
    command_form.edit(|values| {
        for (field, text) in usual {
            if values.given(field).is_none() {
                values.set(field, text);
            }
        }
    });
    results::begin_with_usual_clock(command_form);
    let system = Memo::new(move |_| command_form.values.with(system));
    let field = move |name, label, input| command_form.field(name, label, input).view();
    let stage = move |[length, clock]: [&'static str; 2], label| {
        view! {
            <div class="fields">
                {field(length, label, Input::Whole)} {field(clock, t!("clock"), Input::Text)}
            </div>
        }
    };
    let is_keizer = Memo::new(move |_| command_form.get("kind") == KEIZER);
    let ties = move || match system.get() {
        _ if is_keizer.get() => view! {
            <Hint text=t!("keizer-about") />
            <Details summary=t!(
                "keizer-settings"
            )>{keizer::settings(command_form, Keizer::default())}</Details>
        }
        .into_any(),
        System::Match => {
            let further = (
                stage(STAGES[0], t!("stage-games")),
                stage(STAGES[1], t!("stage-pairs")),
                stage(STAGES[2], t!("stage-last")),
                view! { <Hint text=t!("stage-hint") /> }.into_any(),
            );
            (
                field("games", t!("match-games"), Input::Whole),
                view! { <Details summary=t!("match-if-tied")>{further}</Details> }.into_any(),
            )
                .into_any()
        }
        system => view! {
            {(system == System::Swiss).then(|| field("rounds", t!("rounds-count"), Input::Whole))}
            <Details summary=t!("scoring-and-tie-breaks")>
                <StandingsFields
                    command_form
                    system
                    scoring=Scoring::USUAL
                    tie_breaks=system.tie_breaks()
                />
            </Details>
        }
        .into_any(),
    };
    let is_ordered_by_hand = Signal::derive(move || command_form.get("seeding") == "3");
    let kinds = [
        ("", t!("system-league")),
        ("double", t!("system-double")),
        ("swiss", t!("system-swiss")),
        (KEIZER, t!("system-keizer")),
        ("match", t!("system-match")),
    ];
    let seedings = [
        ("", t!("seeding-club")),
        ("1", t!("federation-rating")),
        ("2", t!("seeding-lot")),
        ("3", t!("seeding-hand")),
    ];
    let options = |all: &[(&str, String)]| {
        all.iter()
            .map(|(code, label)| (code.to_string(), label.clone()))
            .collect()
    };
    let start = move || command_form.create(Then::Open(Route::Event), read);
    view! {
        <PageHeader club back=Route::Events heading=t!("event-new") />
        {field("name", t!("name"), Input::Text)}
        <Select label=t!("event-kind") value=command_form.bind("kind") options=options(&kinds) />
        <results::DateAndClockFields command_form />
        {live(ties)}
        <div hidden=is_keizer>
            <Heading text=t!("players") />
            <Entrants command_form is_ordered_by_hand />
            <Select
                label=t!("seeding")
                value=command_form.bind("seeding")
                options=options(&seedings)
            />
        </div>
        <div class="actions">
            <Button look=Look::Main label=t!("event-start") on_press=start />
        </div>
        {command_form.refusal()}
    }
}
