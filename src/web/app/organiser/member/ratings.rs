//! A player's initial ratings and adjustments.

use crate::chess::GivenRating;
use crate::club::RuleSet;
use crate::club::fact::{Adjustment, InitialRating, InitialRatingSource};
use crate::form::{self, Coded, Span};
use crate::format::link::POOL;
use crate::web::app::organiser::form::written;
use crate::web::app::organiser::prelude::*;

impl Coded for InitialRatingSource {
    const CODES: &[(Self, &str)] = &[
        (Self::ClubList, "list"),
        (Self::Federation, "federation"),
        (Self::Estimate, "estimate"),
    ];
}

const RATING: Field<GivenRating> = Field::given_rating("rating");
const DAY: Field<Day> = Field::day("day");
const SOURCE: Field<InitialRatingSource> = Field::coded("source");
const NOTE: Field<String> = Field::text("note");
/// It is typed as text, since a numeric keypad has no minus sign.
const POINTS: Field<i16> = Field::new("points", |text| {
    let most = f64::from(GivenRating::MAX);
    form::whole_within(text, Span::new(-most, most))
});
const REASON: Field<String> = Field::text("reason");
const KEPT: Then = Then::Clear(&[DAY.name, POOL.name, SOURCE.name]);

pub fn card(club: Id, player: Id, entries: Signal<Vec<(Option<Id>, Message)>>) -> AnyView {
    let entry = move |(record, text): (Option<Id>, Message)| {
        let withdraw =
            |record| command_button(club, Look::Quiet, t!("withdraw"), Command::Withdraw(record));
        view! { <li>{language::text(&text)} {record.map(withdraw)}</li> }
    };
    view! {
        <Card title=t!("ratings-title")>
            <ul class="items">{live(move || each(entries.get(), entry))}</ul>
            {onward_link(href_of(Route::PLAYER, club, player), t!("member-ratings"))}
        </Card>
    }
    .into_any()
}

/// The items of the page's menu that set or move the player's rating.
pub fn tools(club: Id, player: Id, rules: RuleSet, panel: Panel) -> Vec<MenuItem> {
    let pools = rules.pools();
    let takes_initial_ratings = rules.takes_initial_ratings;
    let opening = move || match takes_initial_ratings {
        true => initial_rating(club, player, pools),
        false => hint(t!("openings-refused")),
    };
    vec![
        panel.item(icons::LuFlag, t!("opening-title"), opening),
        panel.item(icons::LuScale, t!("adjust-title"), move || {
            adjustment(club, player, pools)
        }),
    ]
}

fn labelled<T: Label>(value: T) -> (T, String) {
    let label = language::label(&value);
    (value, label)
}

fn initial_rating(club: Id, player: Id, pools: &[Pool]) -> AnyView {
    let values = Params::default()
        .with(DAY, browser::today().month().first_day())
        .with(SOURCE, InitialRatingSource::ClubList);
    let command_form = CommandForm::named(club, "opening", values);
    let read = move |form: &mut Form, id| {
        let rating = form.required(RATING);
        let day = form.required(DAY);
        let pool = form.chosen(POOL);
        let source = form.chosen(SOURCE)?;
        Some(Command::SetInitialRating {
            id,
            initial_rating: InitialRating::new(player, day?, pool, rating?, source),
            source: form.get(NOTE),
        })
    };
    let sources = InitialRatingSource::CODES
        .iter()
        .map(|&(source, _)| labelled(source));
    let pool = || {
        let pools = written(POOL, pools.iter().copied().map(labelled));
        let options = with_blank(t!("pool-all"), pools);
        view! { <Select label=t!("opening-pool") value=command_form.bind(POOL) options /> }
    };
    let save = move || command_form.create(KEPT, read);
    view! {
        <div class="fields">
            {command_form.field(RATING, t!("opening-rating"))}
            {command_form.field(DAY, t!("opening-day"))}
        </div>
        {(pools.len() > 1).then(pool)}
        {command_form.select(SOURCE, t!("opening-source"), sources)}
        {command_form.field(NOTE, t!("opening-note"))}
        {command_form.button(Look::Plain, t!("opening-save"), save)}
    }
    .into_any()
}

fn adjustment(club: Id, player: Id, pools: &[Pool]) -> AnyView {
    let values = Params::default()
        .with(DAY, browser::today())
        .with(POOL, pools[pools.len() / 2]);
    let command_form = CommandForm::named(club, "adjustment", values);
    let read = move |form: &mut Form, id| {
        let points = form.required(POINTS);
        let day = form.required(DAY);
        let reason = form.required(REASON)?;
        let adjustment = Adjustment {
            player,
            day: day?,
            pool: form.chosen(POOL)?,
            points: points?,
            for_fault: false,
        };
        Some(Command::Adjust {
            id,
            adjustment,
            reason,
        })
    };
    let options = pools.iter().copied().map(labelled);
    let save = move || command_form.create(KEPT, read);
    view! {
        {command_form.field(POINTS, t!("adjust-points"))}
        {command_form.field(DAY, t!("adjust-day"))}
        {(pools.len() > 1).then(|| command_form.select(POOL, t!("pools"), options))}
        {command_form.field(REASON, t!("adjust-reason"))}
        {command_form.button(Look::Plain, t!("adjust-save"), save)}
    }
    .into_any()
}
