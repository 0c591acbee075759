//! A player's initial ratings and adjustments.

use leptos::prelude::*;

use crate::calculator::fields::{self, Form};
use crate::chess::{GivenRating, Pool};
use crate::club::fact::{Adjustment, InitialRating, InitialRatingSource};
use crate::club::{Id, RuleSet};
use crate::command::Command;
use crate::format::link::Params;
use crate::i18n::Message;
use crate::i18n::typed::Span;
use crate::web::app::components::*;
use crate::web::app::organiser::form::{CommandButton, CommandForm, Then};
use crate::web::app::{browser, language};

const SOURCES: [InitialRatingSource; 3] = [
    InitialRatingSource::ClubList,
    InitialRatingSource::Federation,
    InitialRatingSource::Estimate,
];
const KEPT: Then = Then::Clear(&["day", "pool", "source"]);

pub fn section(
    club: Id,
    player: Id,
    rules: &RuleSet,
    entries: Signal<Vec<(Option<Id>, Message)>>,
) -> AnyView {
    let entry = move |(record, text): (Option<Id>, Message)| {
        view! {
            <li>
                {language::text(&text)}
                {record
                    .map(|record| {
                        view! {
                            <CommandButton
                                club
                                look=Look::Quiet
                                label=t!("withdraw")
                                command=Command::Withdraw(record)
                            />
                        }
                    })}
            </li>
        }
    };
    let pools: Vec<(String, String)> = rules
        .pools()
        .iter()
        .map(|pool| (pool.code().into(), language::label(pool)))
        .collect();
    let initial_rating_form = if rules.takes_initial_ratings {
        initial_rating(club, player, &pools)
    } else {
        view! { <Hint text=t!("openings-refused") /> }.into_any()
    };
    view! {
        <Heading text=t!("ratings-title") />
        <ul class="items">
            {live(move || entries.get().into_iter().map(entry).collect::<Vec<_>>())}
        </ul>
        <Details summary=t!("opening-title")>{initial_rating_form}</Details>
        <Details summary=t!("adjust-title")>{adjustment(club, player, pools)}</Details>
    }
    .into_any()
}

fn initial_rating(club: Id, player: Id, pools: &[(String, String)]) -> AnyView {
    let command_form = CommandForm::named(
        club,
        "opening",
        Params::default()
            .with("day", browser::today().month().first_day())
            .with("source", 0),
    );
    let read = move |form: &mut Form, id| {
        let (rating, day) = (
            form.required("rating", fields::given_rating),
            form.required("day", fields::day),
        );
        let (pool, source) = (
            Pool::from_code(form.params.get("pool")),
            *SOURCES.get(form.params.get("source").parse::<usize>().ok()?)?,
        );
        Some(Command::SetInitialRating {
            id,
            initial_rating: InitialRating::new(player, day?, pool, rating?, source),
            source: form.params.get("note").into(),
        })
    };
    let sources = SOURCES
        .iter()
        .enumerate()
        .map(|(at, source)| (at.to_string(), language::label(source)))
        .collect();
    view! {
        <div class="fields">
            {command_form.field("rating", t!("opening-rating"), Input::Whole).view()}
            {command_form.field("day", t!("opening-day"), Input::Date).view()}
        </div>
        {(pools.len() > 1)
            .then(|| {
                view! {
                    <Select
                        label=t!("opening-pool")
                        value=command_form.bind("pool")
                        options=[&[(String::new(), t!("pool-all"))], pools].concat()
                    />
                }
            })}
        <Select label=t!("opening-source") value=command_form.bind("source") options=sources />
        {command_form.field("note", t!("opening-note"), Input::Text).view()}
        <Button
            look=Look::Plain
            label=t!("opening-save")
            on_press=move || command_form.create(KEPT, read)
        />
        {command_form.refusal()}
    }
    .into_any()
}

fn adjustment(club: Id, player: Id, pools: Vec<(String, String)>) -> AnyView {
    let command_form = CommandForm::named(
        club,
        "adjustment",
        Params::default()
            .with("day", browser::today())
            .with("pool", &pools[pools.len() / 2].0),
    );
    let read = move |form: &mut Form, id| {
        let most = f64::from(GivenRating::MAX);
        let (points, day) = (
            form.required("points", |text| {
                fields::whole_within(text, Span::new(-most, most))
            }),
            form.required("day", fields::day),
        );
        let (reason, pool) = (
            form.required("reason", |text| Ok(text.to_string())),
            Pool::from_code(form.params.get("pool"))?,
        );
        Some(Command::Adjust {
            id,
            adjustment: Adjustment {
                player,
                day: day?,
                pool,
                points: points? as i16,
                for_fault: false,
            },
            reason: reason?,
        })
    };
    view! {
        // A numeric keypad has no minus sign.
        {command_form.field("points", t!("adjust-points"), Input::Text).view()}
        {command_form.field("day", t!("adjust-day"), Input::Date).view()}
        {(pools.len() > 1)
            .then(|| {
                view! { <Select label=t!("pools") value=command_form.bind("pool") options=pools /> }
            })}
        {command_form.field("reason", t!("adjust-reason"), Input::Text).view()}
        <Button
            look=Look::Plain
            label=t!("adjust-save")
            on_press=move || command_form.create(KEPT, read)
        />
        {command_form.refusal()}
    }
    .into_any()
}
