//! What the parts of an event's page share.

use super::Controls;
use crate::command::events::Ruling;
use crate::form::TOUCHED;
use crate::query::event::{BoardView, EventFile};
use crate::web::app::pages::source;
use crate::web::app::parts::ORGANISER;
use crate::web::app::prelude::*;

#[derive(Clone, Copy)]
pub struct EventPage {
    pub source: Source,
    pub event: Id,
    pub file: Memo<Option<EventFile>>,
    pub refusal: RwSignal<Option<Message>>,
    /// Where the tools of the page's menu open.
    pub panel: Panel,
    /// The one round whose boards are on show, if there is one.
    pub round: RwSignal<Option<u16>>,
    /// The event's usual day, as it was when the page opened.
    usual_day: Memo<Option<Day>>,
    /// What the user has put in "Played on".
    chosen_day: RwSignal<Option<String>>,
}

impl EventPage {
    pub fn new(source: Source, event: Id, file: Memo<Option<EventFile>>) -> EventPage {
        let usual_day = Memo::new(move |earlier: Option<&Option<Day>>| {
            let first = || file.with(|file| Some(file.as_ref()?.usual_day));
            earlier.copied().flatten().or_else(first)
        });
        // A date is remembered until the end of the day, and not carried over to next week's round.
        let is_from_today = |kept: &Params| kept.value(TOUCHED) == Some(browser::today());
        let kept = Key::PlayedOn(event).params().filter(is_from_today);
        let date = |params: Params| params.given(DATE).map(String::from);
        EventPage {
            source,
            event,
            file,
            refusal: RwSignal::new(None),
            panel: Panel::new(),
            round: RwSignal::new(None),
            usual_day,
            chosen_day: RwSignal::new(kept.and_then(date).or(date(untrack(route::params)))),
        }
    }

    pub fn club(self) -> Option<Id> {
        match self.source {
            Source::Club(club) => Some(club),
            _ => None,
        }
    }

    /// `None` for a member.
    pub fn controls(self) -> Option<&'static Controls> {
        let organiser = untrack(|| ORGANISER.get()).filter(|_| source::is_private(self.source))?;
        Some(&organiser.event)
    }

    pub fn next_step(self) -> Option<AnyView> {
        self.controls().map(|controls| (controls.next_step)(self))
    }

    pub fn takes_results(self) -> bool {
        self.club().is_some() && self.holds(|file| file.is_open)
    }

    /// Whether the user can pair its rounds.
    pub fn takes_pairings(self) -> bool {
        self.takes_results() && self.holds(|file| file.is_paired_freely)
    }

    /// False until the event is loaded.
    pub fn holds(self, test: impl FnOnce(&EventFile) -> bool) -> bool {
        self.file.with(|file| file.as_ref().is_some_and(test))
    }

    /// A part of the event, which changes only when that part does.
    pub fn part<T>(self, read: impl Fn(&EventFile) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            self.file
                .with(|file| file.as_ref().map_or_else(T::default, &read))
        })
    }

    pub fn draw<V: IntoAny>(self, draw: impl Fn(&EventFile) -> V + Send + 'static) -> AnyView {
        live(move || self.file.with(|file| Some(draw(file.as_ref()?).into_any())))
    }

    pub async fn carry_out(self, ruling: Ruling) -> Result<(), Message> {
        let controls = self.controls().ok_or(msg!("record-gone"))?;
        (controls.carry_out)(self, ruling).await
    }

    /// Rulings queue up in the worker, so that none is lost to quick typing.
    pub fn rule(self, ruling: Ruling) {
        spawn_local(async move {
            self.refusal.try_set(self.carry_out(ruling).await.err());
        });
    }

    /// A corrected result keeps its day, unless the user has chosen one.
    pub fn score(self, board: BoardView, outcome: Outcome) {
        let unchosen = || board.played.or(self.usual_day.get_untracked());
        let day = match self.chosen_day.get_untracked() {
            Some(typed) => typed.parse().ok(),
            None => unchosen(),
        };
        match day {
            Some(day) => self.rule(Ruling::Score(board.id, outcome, day)),
            None => self.refusal.set(Some(msg!("date-unreadable"))),
        }
    }

    pub fn date_field(self) -> AnyView {
        let shown = move || {
            let usual = || self.usual_day.get().map(String::from);
            self.chosen_day.get().or_else(usual).unwrap_or_default()
        };
        let choose = move |typed: String| {
            let mut kept = Params::default();
            kept.set(DATE, typed.clone());
            Key::PlayedOn(self.event).set(&kept.with(TOUCHED, browser::today()).to_string());
            self.chosen_day.set(Some(typed));
        };
        let field =
            move || TextInput::new(t!("played-on"), Input::Date, Binding::new(shown, choose));
        let is_shown = Memo::new(move |_| self.takes_results());
        when(is_shown, move || field().view())
    }

    pub fn link_to_tab(self, tab: &str) -> String {
        let params = route::viewing(self.source).with(link::ID, self.event);
        Route::EVENT.link(&params.with(link::SHOW, tab))
    }

    pub fn link_to_round(self, round: u16) -> String {
        let params = route::viewing(self.source).with(link::ID, self.event);
        Route::EVENT.link(&params.with(link::SHOW, "rounds").with(link::ROUND, round))
    }
}
