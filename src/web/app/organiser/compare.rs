//! Which rules suit us? Each system's predictions of the club's own games.

use super::form::{CommandForm, Then};
use super::settings::FROM;
use crate::club::backtest::Errors;
use crate::club::backtest::tuning::Tuning;
use crate::command::RulesChange;
use crate::query::compare::{Backtest, Comparison, TuningOffer};
use crate::web::app::prelude::*;

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let comparison = client::fetch(move || GetComparison { source });
    let tuning = client::fetch(move || GetTuning { source });
    view! {
        <p class="back">
            <Link
                href=Route::RANKING.link(&route::source_params(source))
                label=t!("back-to-ranking")
            />
        </p>
        <Title text=t!("suit-title") />
        <p class="lead">{t!("suit-lead")}</p>
        <div class="reading-width">
            {loaded(comparison, move |comparison| untrack(|| compared(source, comparison)))}
        </div>
        <Heading text=t!("tune-title") />
        {loaded(
            tuning,
            move |tuning| {
                tuning
                    .map_or_else(
                        || view! { <Hint text=t!("tune-too-few") /> }.into_any(),
                        |tuning| untrack(|| tuned(source, tuning)),
                    )
            },
        )}
    }
}

fn percent(share: f64) -> i32 {
    crate::chess::whole(100.0 * share)
}

struct ErrorsRow {
    name: String,
    errors: Errors,
    remark: String,
}

#[component]
fn ErrorsTable(rows: Vec<ErrorsRow>) -> impl IntoView {
    let line = |ErrorsRow {
                    name,
                    errors,
                    remark,
                }| {
        row([
            row_header(view! {
                {name}
                <small>{remark}</small>
            }),
            number_cell(language::fine(errors.log_loss)),
            number_cell(language::fine(errors.brier)),
        ])
    };
    let columns = vec![
        TableColumn::text(t!("rules")),
        TableColumn::number(t!("log-loss")),
        TableColumn::number("Brier".into()),
    ];
    view! { <Table label=t!("suit-errors") columns rows=rows.into_iter().map(line).collect() /> }
}

/// Nothing if the club has these rules already.
fn adoption(source: Source, best: &Backtest) -> Option<AnyView> {
    let preset = best.preset.filter(|_| !best.is_own)?;
    let Source::Club(club) = source else {
        return None;
    };
    let command_form = CommandForm::new(club, Params::default());
    let propose =
        move || command_form.propose(|_| Some(Command::ReplaceRules(Box::new(preset.rules()))));
    let offer = view! {
        <div class="actions">
            <Button
                look=Look::Plain
                label=t!("suit-adopt", rules = language::label(&preset))
                on_press=propose
            />
        </div>
        <Hint text=t!("suit-adopt-hint") />
        {command_form.proposal(Then::Stay, t!("rules-confirm"))}
    };
    Some(offer.into_any())
}

fn compared(
    source: Source,
    Comparison {
        systems,
        guessing,
        verdict,
        beats_guessing,
        top,
        islands,
    }: Comparison,
) -> AnyView {
    let scored = |backtest: &Backtest| {
        let gain =
            libm::round(1000.0 * (1.0 - backtest.errors.log_loss / guessing.log_loss)) / 10.0;
        let remark = if gain > 0.0 {
            t!("suit-gain", percent = gain)
        } else {
            t!("suit-no-gain")
        };
        ErrorsRow {
            name: match backtest.preset.filter(|_| backtest.is_own) {
                Some(_) => t!("suit-own", rules = language::text(&backtest.name)),
                None => language::text(&backtest.name),
            },
            errors: backtest.errors,
            remark,
        }
    };
    let scores = systems
        .iter()
        .map(scored)
        .chain([ErrorsRow {
            name: t!("suit-guessing"),
            errors: guessing,
            remark: String::new(),
        }])
        .collect();
    let names: Vec<String> = systems
        .iter()
        .map(|backtest| language::text(&backtest.name))
        .collect();
    let ranks = |(at, player): (usize, crate::query::Named)| {
        let ranks = systems
            .iter()
            .map(|backtest| number_cell(language::or_dash(backtest.ranks[at])));
        row([row_header(
            view! { <PlayerName text=player.name /> }.into_any(),
        )]
        .into_iter()
        .chain(ranks)
        .collect::<Vec<_>>())
    };
    let columns = [TableColumn::text(t!("name"))]
        .into_iter()
        .chain(names.iter().map(|name| TableColumn::number(name.clone())))
        .collect();
    let order = view! {
        <Table label=t!("suit-top") columns rows=top.into_iter().enumerate().map(ranks).collect() />
    }
    .into_any();
    let adoption = adoption(source, &systems[0]).filter(|_| beats_guessing);
    let shown = RwSignal::new("0".to_string());
    let details = (guessing.games > 0).then(|| {
        view! {
            <Heading text=t!("suit-errors") />
            <div data-testid="errors">
                <ErrorsTable rows=scores />
            </div>
            <Hint text=t!("suit-errors-hint", count = guessing.games) />
            <Heading text=t!("calibration-title") />
            <Select
                label=t!("rules")
                value=Binding::of(shown)
                options=names
                    .into_iter()
                    .enumerate()
                    .map(|(at, name)| (at.to_string(), name))
                    .collect()
            />
            {live(move || {
                shown.get().parse().ok().and_then(|at: usize| systems.get(at)).map(calibration)
            })}
            <Heading text=t!("suit-top") />
            {order}
        }
    });
    view! {
        <section class="answer">
            <p>
                <b data-testid="verdict">{language::text(&verdict)}</b>
            </p>
        </section>
        {adoption}
        {islands
            .iter()
            .map(|warning| {
                view! { <Notice tone=Tone::Warning text=language::text(warning) /> }.into_any()
            })
            .collect::<Vec<_>>()}
        {details}
    }
    .into_any()
}

fn calibration(backtest: &Backtest) -> AnyView {
    if backtest.calibration.is_empty() {
        return view! { <Hint text=t!("calibration-none") /> }.into_any();
    }
    let plots: Vec<Plot> = backtest
        .calibration
        .iter()
        .map(|bin| Plot {
            x: percent(bin.expected),
            rating: percent(bin.scored),
            band: Some((
                percent(bin.expected) - 5,
                (percent(bin.expected) + 5).min(100),
            )),
        })
        .collect();
    let x_labels = plots
        .iter()
        .step_by(2)
        .map(|plot| (plot.x, format!("{}%", plot.x)))
        .collect();
    let line = |(plot, bin): (&Plot, &crate::club::backtest::Bin)| {
        row([
            row_header(format!("{} %", plot.x)),
            number_cell(format!("{} %", plot.rating)),
            number_cell(language::number(bin.games)),
        ])
    };
    let columns = vec![
        TableColumn::text(t!("calibration-expected")),
        TableColumn::number(t!("calibration-scored")),
        TableColumn::number(t!("games")),
    ];
    let figures = view! {
        <Table
            label=t!("calibration-title")
            columns
            rows=plots.iter().zip(&backtest.calibration).map(line).collect()
        />
    }
    .into_any();
    (
        Chart {
            description: t!("calibration-hint"),
            plots,
            x_labels,
        }
        .view(),
        view! { <Hint text=t!("calibration-hint") /> }.into_any(),
        view! { <Details summary=t!("calibration-figures")>{figures}</Details> }.into_any(),
    )
        .into_any()
}

fn tuned(
    source: Source,
    TuningOffer {
        tuning,
        adopted_from,
    }: TuningOffer,
) -> AnyView {
    let Tuning {
        split,
        settings,
        rules,
        before,
        after,
        is_clear,
    } = tuning;
    let settings: Vec<_> = settings
        .into_iter()
        .map(|setting| msg!("tune-setting", label = setting.label, value = setting.value))
        .collect();
    let is_better = after.log_loss < before.log_loss;
    let verdict = match () {
        _ if settings.is_empty() => {
            return (
                view! { <Hint text=t!("tune-method", day = split) /> }.into_any(),
                view! { <Notice tone=Tone::Info text=t!("tune-keep") /> }.into_any(),
            )
                .into_any();
        }
        _ if is_clear => t!("tune-clear"),
        _ if is_better => t!("tune-unclear"),
        _ => t!("tune-worse"),
    };
    let offer = |club| {
        let command_form = CommandForm::named(
            club,
            "tuning",
            Params::default().with(FROM, browser::today().month().plus(1).first_day()),
        );
        let propose = move || {
            command_form.propose(|form| {
                Some(Command::SetRules {
                    from: Some(form.required(FROM)?),
                    change: RulesChange::Method(rules.method.clone()),
                })
            })
        };
        view! {
            <div class="actions">
                {command_form.field(FROM, t!("rules-from"))}
                <Button look=Look::Plain label=t!("preview") on_press=propose />
            </div>
            {command_form.proposal(Then::Go(Route::SETTINGS), t!("rules-confirm"))}
        }
    };
    view! {
        <Hint text=t!("tune-method", day = split) />
        {bullets(&settings)}
        <ErrorsTable rows=vec![
            ErrorsRow {
                name: t!("tune-today"),
                errors: before,
                remark: String::new(),
            },
            ErrorsRow {
                name: t!("tune-found"),
                errors: after,
                remark: String::new(),
            },
        ] />
        <Notice tone=Tone::Info text=verdict />
        {match (source, adopted_from) {
            (_, Some(day)) => {
                view! { <Notice tone=Tone::Info text=t!("tune-adopted", day = day) /> }.into_any()
            }
            (Source::Club(club), None) if is_better => offer(club).into_any(),
            _ => ().into_any(),
        }}
    }
    .into_any()
}
