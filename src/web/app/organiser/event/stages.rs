//! The fields of a match's games, or of each tie of a cup.

use crate::form::{self, Span};
use crate::tournament::match_play::MatchStage;
use crate::web::app::organiser::prelude::*;

const MOST_GAMES: f64 = 100.0;

const GAMES: Field<u16> = Field::whole("games", |text| {
    form::whole_within(text, Span::new(1.0, MOST_GAMES))
});
/// For each further stage: its length, and its clock.
const FURTHER: [(Field<u16>, Field<Clock>); 3] = [
    (Field::whole("rapid", length), Field::clock("rapid_clock")),
    (Field::whole("pairs", length), Field::clock("pairs_clock")),
    (Field::whole("last", length), Field::clock("last_clock")),
];

fn length(text: &str) -> Result<u16, Message> {
    form::whole_within(text, Span::new(0.0, MOST_GAMES))
}

/// A draft keeps a match's fields apart from a cup's.
#[derive(Clone, Copy, PartialEq)]
pub enum StagesOf {
    Match,
    Cup,
}

impl StagesOf {
    fn field<T>(self, field: Field<T>) -> Field<T> {
        match self {
            StagesOf::Match => field,
            StagesOf::Cup => field.numbered(1),
        }
    }

    pub fn prefill(self, command_form: CommandForm) {
        let (games, lengths) = match self {
            StagesOf::Match => (12, [4, 5, 1]),
            StagesOf::Cup => (1, [0, 1, 1]),
        };
        command_form.prefill(self.field(GAMES), games);
        let usual = MatchStage::usual_tie_breaks().into_iter().zip(lengths);
        for ((length, clock), (stage, usual_length)) in FURTHER.into_iter().zip(usual) {
            command_form.prefill(self.field(length), usual_length);
            command_form.prefill(self.field(clock), stage.clock);
        }
    }

    /// `clock` is that of the first stage.
    pub fn read(self, form: &mut Form, clock: Option<Clock>) -> Option<Vec<MatchStage>> {
        let games = form.required(self.field(GAMES));
        let mut stages = Vec::new();
        for ((length, clock), mut stage) in FURTHER.into_iter().zip(MatchStage::usual_tie_breaks())
        {
            match form.get(self.field(length)) {
                0 => continue,
                sets if stage.sets > 1 => stage.sets = sets,
                games => stage.games = games,
            }
            stage.clock = form.required(self.field(clock));
            stages.push(stage);
        }
        stages.insert(0, MatchStage::plain(games?, 1, clock));
        Some(stages)
    }

    pub fn view(self, command_form: CommandForm) -> AnyView {
        let labels = [t!("stage-games"), t!("stage-pairs"), t!("stage-last")];
        let further = each(
            FURTHER.into_iter().zip(labels),
            |((length, clock), label)| {
                let length = command_form.field(self.field(length), label);
                block(
                    "fields",
                    (length, command_form.field(self.field(clock), t!("clock"))),
                )
            },
        );
        let (games, summary) = match self {
            StagesOf::Match => (t!("match-games"), t!("match-if-tied")),
            StagesOf::Cup => (t!("cup-games"), t!("cup-if-tied")),
        };
        view! {
            {command_form.input(self.field(GAMES), games).wide().view()}
            <Details summary>
                {further} {hint(t!("stage-hint"))}
                {(self == StagesOf::Cup).then(|| hint(t!("cup-still-level")))}
            </Details>
        }
        .into_any()
    }
}
