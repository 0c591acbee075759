//! Starting a league, a match, a Swiss or a Keizer season.

use super::entrants::{CHOSEN, Entrants};
use super::keizer;
use super::regulations::{self, HALF_GAMES_RULE, ROUNDS, StandingsFields};
use crate::club::fact::{Event, Schedule};
use crate::command::events::{NewEvent, Seeding};
use crate::command::fields::NAME;
use crate::form::{self, Coded, Span};
use crate::tournament::keizer::Keizer;
use crate::tournament::match_play::MatchStage;
use crate::tournament::{Regulations, Scoring, System};
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::results;
use crate::web::app::pages::game_fields::DateAndClockFields;

const USUAL_ROUNDS: u16 = 5;
const USUAL_GAMES: u16 = 12;
const MOST_GAMES: f64 = 100.0;

const KIND: Field<Kind> = Field::coded("kind");
const SEEDING: Field<Seeding> = Field::coded("seeding");
const GAMES: Field<u16> = Field::whole("games", |text| {
    form::whole_within(text, Span::new(1.0, MOST_GAMES))
});
/// For each further stage of a match: its length, and its clock.
const STAGES: [(Field<u16>, Field<Clock>); 3] = [
    (Field::whole("rapid", length), Field::clock("rapid_clock")),
    (Field::whole("pairs", length), Field::clock("pairs_clock")),
    (Field::whole("last", length), Field::clock("last_clock")),
];

#[derive(Clone, Copy, PartialEq, Default)]
enum Kind {
    #[default]
    League,
    DoubleLeague,
    Swiss,
    Keizer,
    Match,
}

impl Coded for Kind {
    const CODES: &[(Kind, &str)] = &[
        (Kind::League, ""),
        (Kind::DoubleLeague, "double"),
        (Kind::Swiss, "swiss"),
        (Kind::Keizer, "keizer"),
        (Kind::Match, "match"),
    ];
}

impl Coded for Seeding {
    const CODES: &[(Seeding, &str)] = &[
        (Seeding::ClubRating, ""),
        (Seeding::FederationRating, "1"),
        (Seeding::Lot, "2"),
        (Seeding::Hand, "3"),
    ];
}

impl Kind {
    fn system(self) -> System {
        match self {
            Kind::League | Kind::DoubleLeague => System::League,
            Kind::Swiss | Kind::Keizer => System::Swiss,
            Kind::Match => System::Match,
        }
    }
}

fn length(text: &str) -> Result<u16, Message> {
    form::whole_within(text, Span::new(0.0, MOST_GAMES))
}

fn read_stages(form: &mut Form, clock: Option<Clock>) -> Option<Vec<MatchStage>> {
    let games = form.required(GAMES);
    let mut stages = Vec::new();
    for ((length, clock), mut stage) in STAGES.into_iter().zip(MatchStage::usual_tie_breaks()) {
        match form.get(length) {
            0 => continue,
            sets if stage.sets > 1 => stage.sets = sets,
            games => stage.games = games,
        }
        stage.clock = form.required(clock);
        stages.push(stage);
    }
    stages.insert(0, MatchStage::plain(games?, 1, clock));
    Some(stages)
}

fn read(form: &mut Form, id: Id) -> Option<Command> {
    let kind = form.get(KIND);
    let name = form.required(NAME);
    let first_day = form.required(DATE);
    let clock = form.optional(CLOCK);
    let schedule = match kind {
        Kind::League => Schedule::Berger { double: false },
        Kind::DoubleLeague => Schedule::Berger { double: true },
        Kind::Swiss | Kind::Keizer => Schedule::Free,
        Kind::Match => Schedule::Match(read_stages(form, clock)?),
    };
    let event = Event::new(name?, kind.system());
    let mut tie_breaks = Vec::new();
    let mut regulations = Regulations::default();
    let mut players: Vec<_> = form.get(CHOSEN).into_iter().map(|(who, _)| who).collect();
    if kind == Kind::Keizer {
        regulations.keizer = Some(keizer::read(form, Keizer::default()));
        players.clear();
    } else if kind != Kind::Match {
        tie_breaks = regulations::read_tie_breaks(form.params, &event.tie_breaks);
        tie_breaks.retain(|tie_break| tie_break.suits(event.system));
        regulations.scoring = regulations::read_scoring(form.params, Scoring::USUAL, event.system);
        regulations.half_games_rule = event.system == System::League && form.get(HALF_GAMES_RULE);
    }
    if kind == Kind::Swiss {
        regulations.rounds = Some(form.required(ROUNDS)?);
    }
    let seeding = form.optional(SEEDING).unwrap_or(Seeding::ClubRating);
    Some(Command::StartEvent(Box::new(NewEvent {
        id,
        event: Event {
            first_day,
            clock,
            schedule,
            tie_breaks,
            regulations,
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
    if !untrack(|| command_form.has(NAME)) {
        command_form.edit(|values| values.remove(DATE));
    }
    command_form.prefill(DATE, browser::today());
    command_form.prefill(GAMES, USUAL_GAMES);
    command_form.prefill(ROUNDS, USUAL_ROUNDS);
    for ((length, clock), stage) in STAGES.into_iter().zip(MatchStage::usual_tie_breaks()) {
        command_form.prefill(length, stage.games.max(stage.sets));
        command_form.prefill(clock, stage.clock);
    }
    results::begin_with_usual_clock(command_form);
    let kind = Memo::new(move |_| command_form.value(KIND).unwrap_or_default());
    let system = Memo::new(move |_| kind.get().system());
    let stage = move |(length, clock), label| {
        view! {
            <div class="fields">
                {command_form.field(length, label)} {command_form.field(clock, t!("clock"))}
            </div>
        }
    };
    let is_keizer = Memo::new(move |_| kind.get() == Kind::Keizer);
    let ties = move || match system.get() {
        _ if is_keizer.get() => view! {
            <Hint text=t!("keizer-about") />
            <Details summary=t!(
                "keizer-settings"
            )>{keizer::settings(command_form, Keizer::default())}</Details>
        }
        .into_any(),
        System::Match => {
            let further = (
                stage(STAGES[0], t!("stage-games")),
                stage(STAGES[1], t!("stage-pairs")),
                stage(STAGES[2], t!("stage-last")),
                hint(t!("stage-hint")),
            );
            (
                command_form.field(GAMES, t!("match-games")),
                view! { <Details summary=t!("match-if-tied")>{further}</Details> }.into_any(),
            )
                .into_any()
        }
        system => view! {
            {(system == System::Swiss).then(|| command_form.field(ROUNDS, t!("rounds-count")))}
            <Details summary=t!("scoring-and-tie-breaks")>
                <StandingsFields
                    command_form
                    system
                    scoring=Scoring::USUAL
                    tie_breaks=system.tie_breaks()
                />
            </Details>
        }
        .into_any(),
    };
    let is_ordered_by_hand =
        Signal::derive(move || command_form.value(SEEDING) == Some(Seeding::Hand));
    let kinds = [
        (Kind::League, t!("system-league")),
        (Kind::DoubleLeague, t!("system-double")),
        (Kind::Swiss, t!("system-swiss")),
        (Kind::Keizer, t!("system-keizer")),
        (Kind::Match, t!("system-match")),
    ];
    let seedings = [
        (Seeding::ClubRating, t!("seeding-club")),
        (Seeding::FederationRating, t!("federation-rating")),
        (Seeding::Lot, t!("seeding-lot")),
        (Seeding::Hand, t!("seeding-hand")),
    ];
    let start = move || command_form.create(Then::Open(Route::EVENT), read);
    view! {
        <PageHeader title=t!("event-new") />
        <Columns>
            <Card>
                {command_form.field(NAME, t!("name"))}
                {command_form.select(KIND, t!("event-kind"), kinds)}
                <DateAndClockFields command_form /> {live(ties)}
            </Card>
            <div hidden=is_keizer>
                <Card title=t!("players")>
                    <Entrants command_form is_ordered_by_hand />
                    {command_form.select(SEEDING, t!("seeding"), seedings)}
                </Card>
            </div>
        </Columns>
        {command_form.button(Look::Main, t!("event-start"), start)}
    }
}
