//! The fields of an event's regulations, which starting it and changing it share.

use crate::form::{self, Fills, Span};
use crate::tournament::{MOST_ROUNDS, Measure, Scoring, System, TieBreak};
use crate::web::app::organiser::form::written;
use crate::web::app::organiser::prelude::*;

/// How many tie-breaks the form offers, unless the event has more.
const TIE_BREAKS: usize = 5;

pub const ROUNDS: Field<u16> = Field::whole("rounds", |text| {
    form::whole_within(text, Span::new(1.0, MOST_ROUNDS.into()))
});
pub const HALF_GAMES_RULE: Field<bool> = Field::tick("half");
pub const BAKU: Field<bool> = Field::tick("baku");
/// It is numbered for each place in the order, from zero.
const TIE_BREAK: Field<TieBreak> = Field::filled_in("tie");
/// Holds the [`scoring_code`] of one of those on offer.
const SCORING: Field<String> = Field::text("scoring");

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
    (all.find(|&scoring| scoring_code(scoring) == values.get(SCORING))).unwrap_or(usual)
}

pub fn read_tie_breaks(values: &Params, usual: &[TieBreak]) -> Vec<TieBreak> {
    let mut order = Vec::new();
    for at in 0..TIE_BREAKS.max(usual.len()) {
        let chosen = match values.given(TIE_BREAK.numbered(at)) {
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
            System::League | System::Match | System::Cup => points,
        };
        (scoring_code(scoring), label)
    };
    let tie_break = |at: usize| {
        let usual = tie_breaks.get(at).copied();
        let offered = TieBreak::all().filter(|&other| other.suits(system) || Some(other) == usual);
        let option = |other| (other, format!("{} ({other})", language::label(&other)));
        let options = with_blank("–".into(), written(TIE_BREAK, offered.map(option)));
        let value = command_form.bind_or(TIE_BREAK.numbered(at), usual.text(TIE_BREAK));
        view! { <Select label=t!("tie-break-number", number = at + 1) value options /> }
    };
    let options = scorings(scoring, system)
        .into_iter()
        .map(scoring_option)
        .collect();
    view! {
        {are_fixed.then(|| hint(t!("tie-breaks-fixed")))}
        <fieldset class="bare" disabled=are_fixed>
            <Select label=t!("scoring") value=command_form.bind(SCORING) options />
            {(0..TIE_BREAKS.max(tie_breaks.len())).map(tie_break).collect_view()}
        </fieldset>
        {(system == System::League)
            .then(|| command_form.tick(HALF_GAMES_RULE, t!("half-games-rule")))}
    }
}

pub fn baku_field(command_form: CommandForm) -> AnyView {
    (command_form.tick(BAKU, t!("baku")), hint(t!("baku-hint"))).into_any()
}
