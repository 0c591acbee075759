//! Pairing a Swiss: the one button for each round, and the tools around it.

mod absences;
mod by_hand;
mod kept_apart;

use crate::chess::ByeKind;
use crate::command::events::{EventSetting, Ruling};
use crate::query::event::pairing::PairingAnswer;
use crate::query::event::{EventFile, NextStep};
use crate::web::app::organiser::progress;
use crate::web::app::pages::event::EventPage;
use crate::web::app::pages::event::folded::Folded;
use crate::web::app::prelude::*;

/// Holds `hand` in a link that asks to pair by hand.
const PAIR: Field<String> = Field::text("pair");

/// What the organiser does next: pair a round, finish pairing it, or close the event.
#[component]
pub fn NextStepButton(event_page: EventPage) -> impl IntoView {
    let step = event_page.part(move |file| {
        file.next_step.filter(|&step| {
            event_page.takes_pairings()
                || (matches!(step, NextStep::Night(_)) && event_page.takes_results())
        })
    });
    let show = move |step: NextStep| match step {
        NextStep::Pair(round) => view! { <PairButton event_page round /> }.into_any(),
        NextStep::FinishPairing(round) => view! { <Unpaired event_page round /> }.into_any(),
        NextStep::EnterResults(_) => ().into_any(),
        NextStep::Night(_) => {
            let href = Route::NIGHT
                .link(&route::source_params(event_page.source).with(link::ID, event_page.event));
            actions(button_link(Look::Main, href, t!("keizer-tonight")))
        }
        NextStep::Close | NextStep::SayIfOver => {
            let params = route::viewing(event_page.source).with(link::ID, event_page.event);
            let href = Route::EVENT.link(&params.with(link::SHOW, "ratings"));
            actions(button_link(Look::Main, href, t!("event-to-close")))
        }
    };
    when_some(step, show)
}

#[component]
fn PairButton(event_page: EventPage, round: u16) -> impl IntoView {
    let task = Task::new();
    let is_working = RwSignal::new(false);
    let remedies = RwSignal::new(None::<Vec<Message>>);
    // After any change, the round may be possible.
    on_change(move || event_page.file.track(), move || remedies.set(None));
    let pair = move || async move {
        let club = event_page.club().ok_or(msg!("record-gone"))?;
        let event = event_page.event;
        let link = event_page.link_to_round(round);
        client::progress().set(0.0);
        is_working.set(true);
        let answer = client::ask(GetPairing { club, event, round }).await;
        is_working.try_set(false);
        match answer? {
            PairingAnswer::Paired(pairing) => {
                event_page
                    .carry_out(Ruling::PairRound(round, pairing))
                    .await?;
                if !event_page.refusal.is_disposed() {
                    route::go(&link);
                    browser::scroll_to_top();
                }
            }
            PairingAnswer::Impossible(found) => _ = remedies.try_set(Some(found)),
        }
        Ok(())
    };
    let label = t!("pair-round", round = i32::from(round));
    view! {
        <ButtonRow look=Look::Main label on_press=move || task.run(pair()) />
        {when(is_working, working)}
        {task.fault()}
        {when_some(remedies, move |remedies| view! { <Impossible event_page round remedies /> })}
    }
}

/// Its style keeps it out of sight for a moment, since most pairings take less.
fn working() -> AnyView {
    let cancel = || {
        client::stop(msg!("pairing-cancelled"));
        client::changed();
    };
    progress::card("card pairing-progress", t!("pairing-working"), cancel)
}

#[component]
fn Impossible(event_page: EventPage, round: u16, remedies: Vec<Message>) -> impl IntoView {
    let last = round - 1;
    let end = move || event_page.rule(Ruling::Change(vec![EventSetting::Rounds(last)]));
    let by_hand = format!("{}&pair=hand", event_page.link_to_round(round));
    let end = button(
        Look::Plain,
        t!("end-after-round", round = i32::from(last)),
        end,
    );
    view! {
        <div class="notice warning" role="alert">
            <p>{t!("pairing-impossible")}</p>
            {bullets(&remedies)}
            <div class="actions">
                <ButtonLink href=by_hand label=t!("pairing-title") />
                {(last > 0).then_some(end)}
            </div>
        </div>
    }
}

#[component]
fn Unpaired(event_page: EventPage, round: u16) -> impl IntoView {
    let text = event_page.draw(move |file| {
        let names: Vec<&str> = (file.unpaired(round).into_iter())
            .map(|seat| file.field[seat].player.name.as_str())
            .collect();
        let names = names.join(", ");
        let round = i32::from(round);
        view! { <p>{t!("round-unpaired", names = names, round = round)}</p> }.into_any()
    });
    let by_hand = format!("{}&pair=hand", event_page.link_to_round(round));
    let mark = move || event_page.rule(Ruling::MarkRestAbsent(round));
    view! {
        <div class="notice">
            {text} <div class="actions">
                <ButtonLink href=by_hand label=t!("pairing-title") />
                <Button label=t!("mark-absent") on_press=mark />
            </div>
        </div>
    }
}

#[component]
pub fn Tools(event_page: EventPage, round: u16) -> impl IntoView {
    let can_swap = event_page.part(move |file| {
        let mut boards = file.boards_of(round).iter();
        boards.any(|board| board.outcome == Outcome::Unfinished)
    });
    let can_take_back = event_page.part(move |file| {
        let mut boards = file.boards_of(round).iter();
        round == file.last_round && boards.all(|board| board.outcome == Outcome::Unfinished)
    });
    let has_unpaired = event_page.part(move |file| !file.unpaired(round).is_empty());
    let is_asked_for = Memo::new(|_| route::param(PAIR) == "hand");
    let swap = move || {
        view! {
            <Folded summary=t!("swap-title")>
                <by_hand::Swap event_page round />
            </Folded>
        }
    };
    let add = move |open| {
        view! {
            <Folded summary=t!("pairing-title") open>
                <by_hand::AddBoard event_page round />
            </Folded>
        }
    };
    let take_back = move || {
        let label = t!("take-back", round = i32::from(round));
        let take_back = move || event_page.rule(Ruling::TakeBack(round));
        actions(button(Look::Quiet, label, take_back))
    };
    view! {
        {live(move || can_take_back.get().then(take_back))}
        {when(can_swap, swap)}
        {live(move || {
            let open = is_asked_for.get();
            has_unpaired.get().then(|| untrack(|| add(open)))
        })}
        <Folded summary=t!("absences-title")>
            <absences::Absences event_page />
        </Folded>
        <Folded summary=t!("late-entry")>
            <absences::LateEntry event_page />
        </Folded>
        <Folded summary=t!("kept-apart-title")>
            <kept_apart::KeptApartList event_page />
        </Folded>
    }
}

/// A choice among some of the event's players.
#[derive(Clone, Copy)]
struct PlayerChoice {
    typed: RwSignal<String>,
    /// Each player who is on offer, with their label.
    offered: Memo<Vec<(Id, String)>>,
}

impl PlayerChoice {
    /// `offer` gives seats, each with its label.
    fn new(
        event_page: EventPage,
        offer: impl Fn(&EventFile) -> Vec<(usize, String)> + Send + Sync + 'static,
    ) -> PlayerChoice {
        let offered = event_page.part(move |file| {
            let by_id = |(seat, label): (usize, String)| (file.field[seat].player.id, label);
            offer(file).into_iter().map(by_id).collect()
        });
        PlayerChoice {
            typed: RwSignal::default(),
            offered,
        }
    }

    fn get(self) -> Option<Id> {
        let id = self.typed.get().parse().ok()?;
        self.offered
            .with(|all| all.iter().any(|(other, _)| *other == id).then_some(id))
    }

    /// Gives the chosen player a bye in `round`.
    fn bye_button(
        self,
        event_page: EventPage,
        round: impl Fn() -> Option<u16> + 'static,
        kind: ByeKind,
    ) -> AnyView {
        let give = move || match untrack(|| self.get().zip(round())) {
            Some((player, round)) => event_page.rule(Ruling::GiveBye(round, player, kind)),
            None => event_page.refusal.set(Some(msg!("picker-required"))),
        };
        button(Look::Plain, language::label(&kind), give)
    }

    fn clear(self) {
        self.typed.try_set(String::new());
    }

    fn view(self, label: String) -> AnyView {
        live(move || {
            let players = self.offered.get().into_iter();
            let options = with_blank(
                t!("choose"),
                players.map(|(id, label)| (id.to_string(), label)),
            );
            view! { <Select label=label.clone() value=Binding::of(self.typed) options /> }
        })
    }
}

/// These seats in alphabetical order, each with the player's name.
fn by_name(file: &EventFile, seats: impl IntoIterator<Item = usize>) -> Vec<(usize, String)> {
    let named = seats
        .into_iter()
        .map(|seat| (seat, file.field[seat].player.name.clone()));
    let mut named: Vec<_> = named.collect();
    named.sort_by_cached_key(|(_, name)| crate::club::names::fold(name));
    named
}
