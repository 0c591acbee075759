//! The fields of an event's regulations, which starting it and changing it share.

use leptos::prelude::*;

use crate::calculator::fields::{self, Form};
use crate::chess::Points;
use crate::format::link::Params;
use crate::i18n::typed::Span;
use crate::tournament::{MOST_ROUNDS, Measure, Scoring, System, TieBreak};
use crate::web::app::components::*;
use crate::web::app::language;
use crate::web::app::organiser::form::CommandForm;

/// How many tie-breaks the form offers, unless the event has more.
const TIE_BREAKS: usize = 5;

pub fn read_rounds(form: &mut Form) -> Option<u16> {
    let span = Span::new(1.0, MOST_ROUNDS.into());
    let rounds = form.optional("rounds", |text| fields::whole_within(text, span));
    rounds.map(|rounds| rounds as u16)
}

/// The scorings on offer, `usual` first.
fn scorings(usual: Scoring, system: System) -> Vec<Scoring> {
    let mut all = vec![usual];
    for scoring in [Scoring::USUAL, Scoring::THREE_FOR_A_WIN] {
        let byes = [scoring.win, scoring.draw, Points::ZERO];
        for &pairing_bye in &byes[..if system == System::Swiss { 3 } else { 1 }] {
            let scoring = Scoring {
                pairing_bye,
                ..scoring
            };
            all.extend((scoring != usual).then_some(scoring));
        }
    }
    all
}

fn scoring_code(scoring: Scoring) -> String {
    let points = [scoring.win, scoring.draw, scoring.loss, scoring.pairing_bye];
    points.map(|points| points.halves().to_string()).join("-")
}

pub fn read_scoring(values: &Params, usual: Scoring, system: System) -> Scoring {
    let mut all = scorings(usual, system).into_iter();
    (all.find(|&scoring| scoring_code(scoring) == values.get("scoring"))).unwrap_or(usual)
}

pub fn read_tie_breaks(values: &Params, usual: &[TieBreak]) -> Vec<TieBreak> {
    let mut order = Vec::new();
    for at in 0..TIE_BREAKS.max(usual.len()) {
        let chosen = match values.given(&format!("tie{at}")) {
            Some(code) => code.parse().ok(),
            None => usual.get(at).copied(),
        };
        // Only direct encounter can separate anyone when it is used again.
        let is_of_use =
            |next: &TieBreak| !order.contains(next) || next.measure == Measure::DirectEncounter;
        let chosen = chosen.filter(is_of_use);
        order.extend(chosen);
    }
    order
}

#[component]
pub fn StandingsFields(
    command_form: CommandForm,
    system: System,
    scoring: Scoring,
    tie_breaks: Vec<TieBreak>,
    #[prop(optional)] are_fixed: bool,
) -> impl IntoView {
    let scoring_option = |scoring: Scoring| {
        let points = [scoring.win, scoring.draw, scoring.loss]
            .map(language::points)
            .join("-");
        let label = match system {
            System::Swiss => t!(
                "scoring-with-bye",
                points = points,
                bye = language::points(scoring.pairing_bye)
            ),
            System::League | System::Match => points,
        };
        (scoring_code(scoring), label)
    };
    let tie_break = |at: usize| {
        let usual = tie_breaks.get(at).copied();
        let offered = TieBreak::all().filter(|&other| other.suits(system) || Some(other) == usual);
        let options = offered.map(|other| {
            (
                other.to_string(),
                format!("{} ({other})", language::label(&other)),
            )
        });
        let options = [(String::new(), "–".into())]
            .into_iter()
            .chain(options)
            .collect();
        let unset = Signal::stored(usual.map_or(String::new(), |usual| usual.to_string()));
        let value = command_form.bind_or(&format!("tie{at}"), unset);
        view! { <Select label=t!("tie-break-number", number = at + 1) value options /> }
    };
    let options = scorings(scoring, system)
        .into_iter()
        .map(scoring_option)
        .collect();
    view! {
        {are_fixed.then(|| view! { <Hint text=t!("tie-breaks-fixed") /> })}
        <fieldset class="bare" disabled=are_fixed>
            <Select label=t!("scoring") value=command_form.bind("scoring") options />
            {(0..TIE_BREAKS.max(tie_breaks.len())).map(tie_break).collect_view()}
        </fieldset>
        {(system == System::League)
            .then(|| {
                view! { <Checkbox label=t!("half-games-rule") value=command_form.bind("half") /> }
            })}
    }
}
