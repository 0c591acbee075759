//! Everyone's rating before and after an event, in a club and in the calculator.

use crate::chess::{Rating, RatingDifference};
use crate::rating::{Steps, WorkingStep};
use crate::web::app::prelude::*;

pub struct NewRating {
    pub place: Option<u32>,
    pub name: String,
    /// What stands under the name.
    pub remarks: AnyView,
    pub points: Points,
    pub before: Option<Rating>,
    pub after: Option<Rating>,
    pub change: Option<RatingDifference>,
    /// Under a system that rates in steps.
    pub steps: Option<Steps>,
}

/// A player's steps open on a tap.
pub fn table(ratings: Vec<NewRating>) -> AnyView {
    let has_steps = ratings.iter().any(|rating| rating.steps.is_some());
    let line = |rating: NewRating| {
        let name = (view! { <PlayerName text=rating.name /> }, rating.remarks).into_any();
        let place = rank_cell(rating.place);
        let cells = vec![
            wide_cell(language::points(rating.points)),
            number_cell(view! { <small>{language::or_dash(rating.before)}</small> }),
            number_cell(view! { <b>{language::or_dash(rating.after)}</b> }),
            number_cell(rating.change.map(change)),
        ];
        match rating.steps {
            Some(steps) => {
                row_with_working(Some(place), name, cells, Box::new(move || working(&steps)))
            }
            None => row([place, row_header(name)]
                .into_iter()
                .chain(cells)
                .collect::<Vec<_>>()),
        }
    };
    let columns = vec![
        TableColumn::rank(),
        TableColumn::text(t!("name")),
        TableColumn::wide(t!("points")),
        TableColumn::number(t!("rating-before")),
        TableColumn::number(t!("rating-new")),
        TableColumn::number("±".into()),
    ];
    view! {
        <div data-testid="finishes">
            <Table label=t!("event-calc-new") columns rows=each(ratings, line) />
        </div>
        {has_steps.then(|| block("hint screen", t!("steps-tap")))}
    }
    .into_any()
}

fn working(steps: &Steps) -> AnyView {
    let fact = |step: &WorkingStep| {
        let rating = step.rating?;
        let text = match (&step.note, step.is_ticked) {
            (_, Some(false)) => return None,
            (Some(note), _) => t!("with-detail", text = rating, detail = note.clone()),
            (None, _) => rating.to_string(),
        };
        Some((language::text(&step.name), text))
    };
    let mut facts = vec![(t!("step-start"), steps.start.to_string())];
    facts.extend(steps.each.iter().filter_map(fact));
    view! { <Facts facts /> }.into_any()
}

/// A tick for the step that a player may be denied, with its jump and its reason. `None` if the
/// player has no such step.
pub fn optional_step(
    name: &str,
    steps: &Steps,
    is_taken: impl FnOnce() -> Binding,
) -> Option<AnyView> {
    let (step, from) = steps.optional()?;
    let to = step.rating?;
    let label = t!(
        "levelling-jump",
        name = Message::player_name(name),
        from = from,
        to = to,
        jump = (to - from).signed()
    );
    let item = view! {
        <li>
            <Checkbox label value=is_taken() />
            {step.note.as_ref().map(|why| hint(language::text(why)))}
        </li>
    };
    Some(item.into_any())
}

/// Nothing if nobody may be levelled.
pub fn levelling(
    ticks: Vec<AnyView>,
    tick_all: impl Fn(bool) + Copy + Send + 'static,
) -> Option<AnyView> {
    (!ticks.is_empty()).then(|| {
        let card = view! {
            <Card title=t!("step-levelling") test_id="levelling">
                <Hint text=t!("levelling-hint") />
                <div class="actions">
                    <Button label=t!("levelling-all") on_press=move || tick_all(true) />
                    <Button label=t!("levelling-none") on_press=move || tick_all(false) />
                </div>
                <ul class="items candidates">{ticks}</ul>
            </Card>
        };
        block("screen", card)
    })
}
