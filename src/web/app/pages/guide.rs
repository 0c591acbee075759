//! How each system works or, for a club, its own rules.

use strum::IntoEnumIterator;

use crate::calculator::guide;
use crate::query::ranking::Rules;
use crate::rating::category::{self, Category};
use crate::web::app::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    let source = Memo::new(|_| route::source().or(site::feed().map(|_| Source::Feed)));
    let body = move || match source.get() {
        Some(source) => loaded(client::fetch(move || GetRules { source }), club_rules),
        None => all_systems(),
    };
    view! {
        <PageHeader title=t!("guide-title") subtitle=t!("guide-lead") />
        {live(body)}
    }
}

fn all_systems() -> AnyView {
    let system = |preset: Preset| {
        let description = bullets(&guide::describe(&preset.rules()));
        view! { <Details summary=language::label(&preset)>{description}</Details> }
    };
    view! {
        <Columns>
            <div>
                <Card title=t!("guide-systems")>
                    <p>{t!("guide-k")}</p>
                    {each(Preset::iter(), system)}
                </Card>
                <ClockClassifier has_house_names=true />
            </div>
            {categories(&category::standard())}
        </Columns>
    }
    .into_any()
}

/// A club's guide has nothing of the rules that it does not use.
fn club_rules(rules: Rules) -> AnyView {
    let today = rules.today;
    let has_house_names = today.method.preset() == Preset::PuertoReal;
    let has_clocks = today.pools_by_clock || has_house_names;
    let has_categories = !today.categories.is_empty();
    let sentences = bullets(&[guide::describe(&today), rules.changes].concat());
    view! {
        <Card title=t!("guide-club", club = rules.club) test_id="club-rules">
            {block("in-columns", sentences)}
        </Card>
        <Columns>
            {has_clocks.then(|| view! { <ClockClassifier has_house_names /> })}
            {has_categories.then(|| categories(&today.categories))}
        </Columns>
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
    let columns = vec![
        TableColumn::text(t!("category")),
        TableColumn::number(t!("guide-from")),
    ];
    let rows = each(categories, line);
    view! {
        <Card title=t!("guide-categories")>
            <Table label=t!("guide-categories") columns rows />
            <Hint text=t!("guide-categories-note") />
        </Card>
    }
    .into_any()
}

#[component]
fn ClockClassifier(has_house_names: bool) -> impl IntoView {
    let typed = Binding::param_or(CLOCK, || "10+5".into());
    let clock = Memo::new(move |_| typed.get().parse::<Clock>());
    let verdict = move |clock: Clock| match clock.pool() {
        Some(pool) => {
            let minutes = f64::from(clock.thinking_seconds()) / 60.0;
            view! {
                <p class="figure small">
                    <strong>{language::label(&pool)}</strong>
                </p>
                <p>{t!("guide-clock-minutes", minutes = minutes)}</p>
                {has_house_names
                    .then(|| hint(t!("guide-clock-house", name = guide::house_name(clock))))}
            }
            .into_any()
        }
        None => view! { <p>{t!("left-out-no-clock")}</p> }.into_any(),
    };
    view! {
        <Card title=t!("guide-clocks")>
            <p>{t!("guide-clock-rule")}</p>
            {TextInput::new(t!("clock"), Input::Text, typed)
                .hint(t!("clock-hint"))
                .fault(move || clock.get().err().map(|_| msg!("clock-unreadable")))
                .view()}
            <div role="status" data-testid="pace">
                {live(move || clock.get().ok().map(verdict))}
            </div>
        </Card>
    }
}
