//! Starting a league, a match or a Swiss.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use crate::calculator::fields::{self, Form};
use crate::club::Id;
use crate::club::fact::{Event, Schedule};
use crate::command::events::{NewEvent, Seeding};
use crate::command::{self, Command, Who};
use crate::format::link::Params;

use crate::i18n::typed::Span;
use crate::tournament::match_play::MatchStage;
use crate::tournament::{System, TieBreak};
use crate::web::app::components::*;
use crate::web::app::organiser::form::{CommandForm, DraftedForm, Then};
use crate::web::app::organiser::navigation::PageHeader;
use crate::web::app::organiser::picker::{self, Picker};
use crate::web::app::organiser::results;
use crate::web::app::route::Route;
use crate::web::app::{browser, language};

const TIE_BREAKS: usize = 5;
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
        "swiss" => System::Swiss,
        _ => System::League,
    }
}

fn players(values: &Params) -> Vec<(Who, String)> {
    serde_json::from_str(values.get("players")).unwrap_or_default()
}

fn edit_players(command_form: CommandForm, change: impl FnOnce(&mut Vec<(Who, String)>)) {
    command_form.edit(|values| {
        let mut all = players(values);
        change(&mut all);
        values.set(
            "players",
            serde_json::to_string(&all).expect("a list is always JSON"),
        );
    });
}

pub fn tie_breaks(values: &Params, usual: &[TieBreak]) -> Vec<TieBreak> {
    let chosen = |at: usize| {
        values
            .given(&format!("tie{at}"))
            .map_or(usual.get(at).copied(), |code| {
                TieBreak::iter().nth(code.parse().ok()?)
            })
    };
    (0..TIE_BREAKS)
        .filter_map(chosen)
        .fold(Vec::new(), |order, next| {
            if order.contains(&next) {
                order
            } else {
                [order, vec![next]].concat()
            }
        })
}

#[component]
pub fn TieBreakFields(command_form: CommandForm, usual: Signal<Vec<TieBreak>>) -> impl IntoView {
    let field = |at: usize| {
        let options = [(String::new(), "–".into())]
            .into_iter()
            .chain(TieBreak::iter().map(|tie_break| {
                (
                    (tie_break as usize).to_string(),
                    language::label(&tie_break),
                )
            }));
        let unset = Signal::derive(move || {
            usual
                .get()
                .get(at)
                .map(|&tie_break| (tie_break as usize).to_string())
                .unwrap_or_default()
        });
        view! {
            <Select
                label=t!("tie-break-number", number = at + 1)
                value=command_form.bind_or(&format!("tie{at}"), unset)
                options=options.collect()
            />
        }
        .into_any()
    };
    (0..TIE_BREAKS).map(field).collect::<Vec<_>>()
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
    let tie_breaks = if event.system == System::Match {
        Vec::new()
    } else {
        tie_breaks(values, &event.tie_breaks)
    };
    let seeding = match values.get("seeding") {
        "1" => Seeding::FederationRating,
        "2" => Seeding::Lot,
        "3" => Seeding::Hand,
        _ => Seeding::ClubRating,
    };
    let players = players(values).into_iter().map(|(who, _)| who).collect();
    Some(Command::StartEvent(Box::new(NewEvent {
        id,
        event: Event {
            first_day,
            clock,
            schedule,
            tie_breaks,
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
    let ties = move || match system.get() {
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
            <Details summary=t!("tie-breaks")>
                <TieBreakFields command_form usual=Signal::stored(system.tie_breaks()) />
            </Details>
        }
        .into_any(),
    };
    let kinds = [
        ("", t!("system-league")),
        ("double", t!("system-double")),
        ("swiss", t!("system-swiss")),
        ("match", t!("system-match")),
    ];
    let seedings = [
        ("", t!("seeding-club")),
        ("1", t!("federation-rating")),
        ("2", t!("seeding-lot")),
        ("3", t!("seeding-hand")),
    ];
    let options = |all: [(&str, String); 4]| all.map(|(code, label)| (code.into(), label)).into();
    let start = move || command_form.create(Then::Open(Route::Event), read);
    view! {
        <PageHeader club back=Route::Events heading=t!("event-new") />
        {field("name", t!("name"), Input::Text)}
        <Select label=t!("event-kind") value=command_form.bind("kind") options=options(kinds) />
        <results::DateAndClockFields command_form />
        {live(ties)}
        <Heading text=t!("players") />
        <EntrantsField command_form />
        <Select label=t!("seeding") value=command_form.bind("seeding") options=options(seedings) />
        <div class="actions">
            <Button look=Look::Main label=t!("event-start") on_press=start />
        </div>
        {command_form.refusal()}
    }
}

#[component]
fn EntrantsField(command_form: CommandForm) -> impl IntoView {
    let (all, twice) = (
        Memo::new(move |_| command_form.values.with(players)),
        RwSignal::new(None),
    );
    picker::on_choice(command_form, "entrant", move |who, label| {
        let is_in = all.get().iter().any(|(other, _)| *other == who);
        twice.set(is_in.then(|| t!("entered-twice", name = &label)));
        edit_players(command_form, |all| {
            all.extend((!is_in).then_some((who, label)))
        });
    });
    let entrant = move |(at, (_, label)): (usize, (Who, String))| {
        let raise = view! {
            <button
                type="button"
                class="remove"
                aria-label=t!("move-up", name = &label)
                on:click=move |_| edit_players(command_form, |all| all.swap(at - 1, at))
            >
                "↑"
            </button>
        };
        view! {
            <li class="spread entrant">
                <PlayerName text=format!("{}. {label}", at + 1) />
                {(at > 0 && command_form.get("seeding") == "3").then_some(raise)}
                <button
                    type="button"
                    class="remove"
                    aria-label=t!("remove-named", name = &label)
                    on:click=move |_| edit_players(command_form, |all| _ = all.remove(at))
                >
                    "×"
                </button>
            </li>
        }
    };
    view! {
        <ul class="rows">
            {live(move || all.get().into_iter().enumerate().map(entrant).collect::<Vec<_>>())}
        </ul>
        {Picker {
            command_form,
            name: "entrant",
            guests: true,
            next: "entrant",
        }
            .view(t!("add-player"))}
        {live(move || twice.get().map(|text| view! { <Notice tone=Tone::Error text /> }))}
    }
}
