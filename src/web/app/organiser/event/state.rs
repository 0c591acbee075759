//! What the parts of an event's page share.

use leptos::prelude::*;

use crate::chess::{Day, Outcome};
use crate::club::Id;
use crate::command::Command;
use crate::command::events::Ruling;
use crate::i18n::Message;
use crate::query::Source;
use crate::query::event::EventFile;
use crate::web::app::browser;
use crate::web::app::components::*;
use crate::web::app::organiser::saved;
use crate::web::app::route::{self, Route};

#[derive(Clone, Copy)]
pub struct EventPage {
    pub source: Source,
    pub event: Id,
    pub file: Memo<Option<EventFile>>,
    pub refusal: RwSignal<Option<Message>>,
    /// The event's usual day, as it was when the page opened.
    pub usual_day: Memo<Option<Day>>,
}

impl EventPage {
    pub fn club(self) -> Option<Id> {
        if let Source::Club(club) = self.source {
            Some(club)
        } else {
            None
        }
    }

    pub fn takes_results(self) -> bool {
        self.club().is_some()
            && self
                .file
                .with(|file| file.as_ref().is_some_and(|file| file.is_open))
    }

    pub fn draw(self, draw: impl Fn(&EventFile) -> AnyView + Send + 'static) -> AnyView {
        live(move || self.file.with(|file| file.as_ref().map(&draw)))
    }

    /// Rulings queue up in the worker, so that none is lost to quick typing.
    pub fn rule(self, ruling: Ruling) {
        let Some(club) = self.club() else { return };
        let next = (ruling == Ruling::Delete).then_some(Route::Events);
        leptos::task::spawn_local(async move {
            let acted = saved::act(
                club,
                Command::RunEvent {
                    event: self.event,
                    ruling,
                },
                next,
            )
            .await;
            self.refusal.try_set(acted.map(saved::Acted::leave).err());
        });
    }

    pub fn score(self, board: Id, outcome: Outcome) {
        match untrack(route::params).given("date").map_or(
            Ok(self
                .usual_day
                .get_untracked()
                .unwrap_or_else(browser::today)),
            str::parse::<Day>,
        ) {
            Ok(day) => self.rule(Ruling::Score(board, outcome, day)),
            Err(_) => self.refusal.set(Some(msg!("date-unreadable"))),
        }
    }

    pub fn date_field(self) -> AnyView {
        let field = move || {
            Field::new(
                t!("played-on"),
                Input::Date,
                Binding::param_or("date", move || {
                    self.usual_day.get().map(String::from).unwrap_or_default()
                }),
            )
            .hint(t!("played-on-hint"))
        };
        let shown = Memo::new(move |_| self.takes_results());
        view! { <div class="screen">{live(move || shown.get().then(|| field().view()))}</div> }
            .into_any()
    }
}
