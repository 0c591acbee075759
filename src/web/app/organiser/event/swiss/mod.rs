//! Pairing a Swiss: the one button for each round, and the tools around it.

mod absences;
mod by_hand;
pub mod kept_apart;

use crate::chess::ByeKind;
use crate::command::events::{EventSetting, Ruling};
use crate::query::event::pairing::{self, PairingAnswer};
use crate::query::event::{BoardView, EventFile};
use crate::web::app::organiser::progress;
use crate::web::app::pages::event::EventPage;
use crate::web::app::prelude::*;

#[component]
pub fn PairButton(event_page: EventPage, round: u16) -> impl IntoView {
    let task = Task::new();
    let is_working = RwSignal::new(false);
    let remedies = RwSignal::new(None::<Vec<Message>>);
    // After any change, the round may be possible.
    on_change(move || event_page.file.track(), move || remedies.set(None));
    let pair = move |is_relaxed: bool| async move {
        if is_relaxed {
            event_page
                .carry_out(Ruling::Change(vec![EventSetting::RelaxIn(round)]))
                .await?;
        }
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
                    browser::focus("top");
                }
            }
            PairingAnswer::Impossible(found) => _ = remedies.try_set(Some(found)),
        }
        Ok(())
    };
    let relax = Callback::new(move |()| task.run(pair(true)));
    let label = t!("pair-round", round = i32::from(round));
    view! {
        <ButtonRow look=Look::Main label on_press=move || task.run(pair(false)) />
        {when(is_working, working)}
        {task.fault()}
        {when_some(
            remedies,
            move |remedies| view! { <Impossible event_page round remedies relax /> },
        )}
    }
}

/// Its style keeps it out of sight for a moment, since most pairings take less.
fn working() -> AnyView {
    let cancel = || {
        client::stop(msg!("pairing-cancelled"));
        client::changed();
    };
    progress::card("pairing-progress", t!("pairing-working"), cancel)
}

/// With the offer to let some of those who are kept apart meet, where that would do.
pub fn why_impossible(remedies: &[Message], relax: Callback<()>) -> AnyView {
    let can_relax = pairing::can_relax(remedies);
    let why = if can_relax {
        t!("pairing-impossible-apart")
    } else {
        t!("pairing-impossible")
    };
    let offer =
        can_relax.then(|| actions(button(Look::Main, t!("apart-relax"), move || relax.run(()))));
    view! {
        <p>{why}</p>
        {bullets(remedies)}
        {offer}
    }
    .into_any()
}

#[component]
fn Impossible(
    event_page: EventPage,
    round: u16,
    remedies: Vec<Message>,
    relax: Callback<()>,
) -> impl IntoView {
    let last = round - 1;
    let end = move || event_page.rule(Ruling::Change(vec![EventSetting::Rounds(last)]));
    let by_hand = move || pair_by_hand(event_page, round);
    let end = button(
        Look::Plain,
        t!("end-after-round", round = i32::from(last)),
        end,
    );
    view! {
        <div class="notice warning" role="alert">
            {why_impossible(&remedies, relax)}
            <div class="actions">
                <Button label=t!("pairing-title") on_press=by_hand />
                {(last > 0).then_some(end)}
            </div>
        </div>
    }
}

#[component]
pub fn Unpaired(event_page: EventPage, round: u16) -> impl IntoView {
    let text = event_page.draw(move |file| {
        let names: Vec<&str> = (file.unpaired(round).into_iter())
            .map(|seat| file.field[seat].player.name.as_str())
            .collect();
        let names = names.join(", ");
        let round = i32::from(round);
        view! { <p>{t!("round-unpaired", names = names, round = round)}</p> }.into_any()
    });
    let by_hand = move || pair_by_hand(event_page, round);
    let mark = move || event_page.rule(Ruling::MarkRestAbsent(round));
    view! {
        <div class="notice">
            {text} <div class="actions">
                <Button label=t!("pairing-title") on_press=by_hand />
                <Button label=t!("mark-absent") on_press=mark />
            </div>
        </div>
    }
}

fn pair_by_hand(event_page: EventPage, round: u16) {
    route::edit(|params| {
        params.put(link::SHOW, "rounds");
        params.put(link::ROUND, round);
    });
    event_page
        .panel
        .open(t!("pairing-title"), move || add_board(event_page));
}

/// Like the swap, it follows the round on show.
fn add_board(event_page: EventPage) -> AnyView {
    let round = Memo::new(move |_| event_page.round.get());
    when_some(
        round,
        move |round| view! { <by_hand::AddBoard event_page round /> },
    )
}

/// The items that a Swiss adds to the page's menu.
pub fn tools(event_page: EventPage) -> Vec<MenuItem> {
    let mut items = Vec::new();
    if !event_page.takes_pairings() {
        return items;
    }
    let panel = event_page.panel;
    if let Some(round @ 1..) = event_page.round.get() {
        let is_open = |board: &BoardView| board.outcome == Outcome::Unfinished;
        if event_page.holds(|file| file.boards_of(round).iter().any(is_open)) {
            items.push(
                panel.item(icons::LuArrowLeftRight, t!("swap-title"), move || {
                    let round = Memo::new(move |_| event_page.round.get());
                    when_some(
                        round,
                        move |round| view! { <by_hand::Swap event_page round /> },
                    )
                }),
            );
        }
        if event_page.holds(|file| !file.unpaired(round).is_empty()) {
            items.push(panel.item(icons::LuHand, t!("pairing-title"), move || {
                add_board(event_page)
            }));
        }
        if event_page
            .holds(|file| round == file.last_round && file.boards_of(round).iter().all(is_open))
        {
            let label = t!("take-back", round = i32::from(round));
            let take_back = move || event_page.rule(Ruling::TakeBack(round));
            items.push(MenuItem::new(icons::LuUndo2, label, take_back));
        }
    }
    items.extend([
        panel.item(icons::LuCalendarOff, t!("absences-title"), move || {
            view! { <absences::Absences event_page /> }.into_any()
        }),
        panel.item(icons::LuUserPlus, t!("late-entry"), move || {
            view! { <absences::LateEntry event_page /> }.into_any()
        }),
        panel.item(icons::LuBan, t!("kept-apart-title"), move || {
            view! { <kept_apart::KeptApartList event_page /> }.into_any()
        }),
    ]);
    items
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
