//! How each system works, and the open club's own rules.

use strum::IntoEnumIterator;

use super::{calc, source};
use crate::calculator::guide;
use crate::club::RuleSet;
use crate::query::ranking::Rules;
use crate::rating::category::{self, Category};
use crate::web::app::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    let club = move || {
        let rules = source::current().map(|source| client::fetch(move || GetRules { source }));
        move || rules.and_then(|rules| rules.answer()).map(club_rules)
    };
    let system = |preset: Preset| {
        let description = bullets(&guide::describe(&preset.rules()));
        view! { <Details summary=language::label(&preset)>{description}</Details> }
    };
    view! {
        <calc::CalculatorHeader current=Route::GUIDE heading=t!("guide-title") />
        <p class="lead">{t!("guide-lead")}</p>
        <div class="columns">
            <div>
                {live(club)} <Heading text=t!("guide-systems") /> <p>{t!("guide-k")}</p>
                {Preset::iter().map(system).collect_view()}
            </div>
            <div>
                <Heading text=t!("guide-clocks") />
                <ClockClassifier />
                <Heading text=t!("guide-categories") />
                {categories(&category::standard())}
                <Hint text=t!("guide-categories-note") />
            </div>
        </div>
    }
}

fn club_rules(rules: Rules) -> AnyView {
    let today = rules.today;
    let has_own_table =
        |rules: &RuleSet| !rules.categories.is_empty() && rules.categories != category::standard();
    view! {
        <section class="card" data-testid="club-rules">
            <Heading text=t!("guide-club", club = rules.club) />
            {bullets(&[guide::describe(&today), rules.changes].concat())}
            {has_own_table(&today).then(|| categories(&today.categories))}
        </section>
    }
    .into_any()
}

fn categories(categories: &[Category]) -> AnyView {
    let line = |category: &Category| {
        row([
            row_header(language::label(&category.name)),
            number_cell(category.from.0),
        ])
    };
    view! {
        <Table
            label=t!("guide-categories")
            columns=vec![TableColumn::text(t!("category")), TableColumn::number(t!("guide-from"))]
            rows=categories.iter().map(line).collect()
        />
    }
    .into_any()
}

#[component]
fn ClockClassifier() -> impl IntoView {
    let typed = Binding::param_or(CLOCK, || "10+5".into());
    let clock = Memo::new(move |_| typed.get().parse::<Clock>());
    let verdict = |clock: Clock| match clock.pool() {
        Some(pool) => {
            let minutes = f64::from(clock.thinking_seconds()) / 60.0;
            view! {
                <p class="figure small">
                    <strong>{language::label(&pool)}</strong>
                </p>
                <p>
                    {t!("guide-clock-minutes", minutes = minutes, name = guide::house_name(clock))}
                </p>
            }
            .into_any()
        }
        None => view! { <p>{t!("left-out-no-clock")}</p> }.into_any(),
    };
    view! {
        <p>{t!("guide-clock-rule")}</p>
        {TextInput::new(t!("clock"), Input::Text, typed)
            .hint(t!("clock-hint"))
            .fault(move || clock.get().err().map(|_| msg!("clock-unreadable")))
            .view()}
        <div role="status" data-testid="pace">
            {live(move || clock.get().ok().map(verdict))}
        </div>
    }
}
