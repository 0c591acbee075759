//! Which rules suit us? Each system's predictions of the club's own games.

use super::settings::FROM;
use crate::club::backtest::Errors;
use crate::command::RulesChange;
use crate::query::compare::{Backtest, Comparison, TuningOffer};
use crate::web::app::organiser::prelude::*;

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let comparison = client::fetch(move || GetComparison { source });
    let tuning = client::fetch(move || GetTuning { source });
    let show_tuning = move |tuning| match tuning {
        Some(tuning) => untrack(|| tuned(source, tuning)),
        None => hint(t!("tune-too-few")),
    };
    view! {
        {match source {
            Source::Club(club) => back_link(href(Route::SETTINGS, club), t!("settings-title")),
            _ => back_link(Route::RANKING.of(source), t!("back-to-ranking")),
        }}
        <PageHeader title=t!("suit-title") subtitle=t!("suit-lead") />
        <WithAside aside=view! { <Card title=t!("tune-title")>{loaded(tuning, show_tuning)}</Card> }
            .into_any()>
            <Card>
                {loaded(comparison, move |comparison| untrack(|| compared(source, comparison)))}
            </Card>
        </WithAside>
    }
}

fn percent(share: f64) -> i32 {
    crate::chess::whole(100.0 * share)
}

fn errors_row(name: String, errors: Errors, remark: String) -> AnyView {
    row([
        row_header(view! {
            {name}
            <small>{remark}</small>
        }),
        number_cell(language::fine(errors.log_loss)),
        number_cell(language::fine(errors.brier)),
    ])
}

#[component]
fn ErrorsTable(rows: Vec<AnyView>) -> impl IntoView {
    let columns = vec![
        TableColumn::text(t!("rules")),
        TableColumn::number(t!("log-loss")),
        TableColumn::number("Brier".into()),
    ];
    view! { <Table label=t!("suit-errors") columns rows /> }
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
        <ButtonRow label=t!("suit-adopt", rules = language::label(&preset)) on_press=propose />
        <Hint text=t!("suit-adopt-hint") />
        {command_form.proposal(Then::Stay, t!("rules-confirm"))}
    };
    Some(offer.into_any())
}

fn compared(source: Source, comparison: Comparison) -> AnyView {
    let systems = comparison.systems;
    let guessing = comparison.guessing;
    let scored = |backtest: &Backtest| {
        let gain =
            libm::round(1000.0 * (1.0 - backtest.errors.log_loss / guessing.log_loss)) / 10.0;
        let remark = if gain > 0.0 {
            t!("suit-gain", percent = gain)
        } else {
            t!("suit-no-gain")
        };
        let name = match backtest.preset.filter(|_| backtest.is_own) {
            Some(_) => t!("suit-own", rules = language::text(&backtest.name)),
            None => language::text(&backtest.name),
        };
        errors_row(name, backtest.errors, remark)
    };
    let mut scores = each(&systems, scored);
    scores.push(errors_row(t!("suit-guessing"), guessing, String::new()));
    let names: Vec<String> = systems
        .iter()
        .map(|backtest| language::text(&backtest.name))
        .collect();
    let ranks = |(at, player): (usize, Named)| {
        let rank = |backtest: &Backtest| number_cell(language::or_dash(backtest.ranks[at]));
        headed_row(name_header(player.name), systems.iter().map(rank))
    };
    let columns = [TableColumn::text(t!("name"))]
        .into_iter()
        .chain(names.iter().map(|name| TableColumn::number(name.clone())))
        .collect();
    let rows = each(comparison.top.into_iter().enumerate(), ranks);
    let order = view! { <Table label=t!("suit-top") columns rows /> };
    let numbered = names.into_iter().enumerate();
    let options = numbered.map(|(at, name)| (at.to_string(), name)).collect();
    let adoption = adoption(source, &systems[0]).filter(|_| comparison.beats_guessing);
    let shown = RwSignal::new("0".to_string());
    let details = (guessing.games > 0).then(|| {
        view! {
            <Heading text=t!("suit-errors") />
            <div data-testid="errors">
                <ErrorsTable rows=scores />
            </div>
            <Hint text=t!("suit-errors-hint", count = guessing.games) />
            <Heading text=t!("calibration-title") />
            <Select label=t!("rules") value=Binding::of(shown) options />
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
                <b data-testid="verdict">{language::text(&comparison.verdict)}</b>
            </p>
        </section>
        {adoption}
        {notices(Tone::Warning, &comparison.islands)}
        {details}
    }
    .into_any()
}

fn calibration(backtest: &Backtest) -> AnyView {
    if backtest.calibration.is_empty() {
        return hint(t!("calibration-none"));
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
    let rows = each(plots.iter().zip(&backtest.calibration), line);
    let chart = Chart {
        description: t!("calibration-hint"),
        plots,
        x_labels,
    };
    let figures = view! {
        <Details summary=t!("calibration-figures")>
            <Table label=t!("calibration-title") columns rows />
        </Details>
    };
    (chart.view(), hint(t!("calibration-hint")), figures).into_any()
}

fn tuned(source: Source, offered: TuningOffer) -> AnyView {
    let tuning = offered.tuning;
    let method = hint(t!("tune-method", day = tuning.split));
    let settings: Vec<_> = tuning
        .settings
        .into_iter()
        .map(|setting| msg!("tune-setting", label = setting.label, value = setting.value))
        .collect();
    if settings.is_empty() {
        return (method, info(t!("tune-keep"))).into_any();
    }
    let is_better = tuning.after.log_loss < tuning.before.log_loss;
    let verdict = match () {
        _ if tuning.is_clear => t!("tune-clear"),
        _ if is_better => t!("tune-unclear"),
        _ => t!("tune-worse"),
    };
    let rows = vec![
        errors_row(t!("tune-today"), tuning.before, String::new()),
        errors_row(t!("tune-found"), tuning.after, String::new()),
    ];
    let offer = |club| {
        let values = Params::default().with(FROM, browser::today().month().plus(1).first_day());
        let command_form = CommandForm::named(club, "tuning", values);
        let propose = move || {
            command_form.propose(|form| {
                Some(Command::SetRules {
                    from: Some(form.required(FROM)?),
                    change: RulesChange::Method(tuning.rules.method.clone()),
                })
            })
        };
        view! {
            <div class="actions">
                {command_form.field(FROM, t!("rules-from"))}
                <Button label=t!("preview") on_press=propose />
            </div>
            {command_form.proposal(Then::Go(Route::SETTINGS), t!("rules-confirm"))}
        }
    };
    view! {
        {method}
        {bullets(&settings)}
        <ErrorsTable rows />
        <Notice tone=Tone::Info text=verdict />
        {match (source, offered.adopted_from) {
            (_, Some(day)) => info(t!("tune-adopted", day = day)),
            (Source::Club(club), None) if is_better => offer(club).into_any(),
            _ => ().into_any(),
        }}
    }
    .into_any()
}
