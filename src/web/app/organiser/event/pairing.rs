//! Pairing a round by hand, with each player's score and colours in sight.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::state::EventPage;
use crate::chess::{ByColor, ByeKind, Color};
use crate::command::events::Ruling;
use crate::format::link::Params;
use crate::query::event::EventFile;
use crate::web::app::components::*;
use crate::web::app::language;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::organiser::picker::{self, Picker};

/// Best score first.
fn unpaired(file: &EventFile, round: u16) -> Vec<usize> {
    let boards = file
        .boards
        .iter()
        .filter(|board| board.round == round)
        .flat_map(|board| board.players.both());
    let mut is_free: Vec<bool> = file.field.iter().map(|seat| !seat.withdrawn).collect();
    for seat in boards.chain(
        file.byes
            .iter()
            .filter(|bye| bye.round == round)
            .map(|bye| bye.seat),
    ) {
        is_free[seat] = false;
    }
    let mut seats: Vec<usize> = (0..file.field.len())
        .filter(|&seat| is_free[seat])
        .collect();
    seats.sort_by_key(|&seat| std::cmp::Reverse(file.field[seat].points));
    seats
}

fn card(file: &EventFile, seat: usize) -> String {
    let played = file
        .boards
        .iter()
        .filter(|board| board.outcome.is_played())
        .filter_map(|board| board.players.color_of(seat));
    let colors: String = played
        .filter_map(|color| language::label(&color).chars().next())
        .collect();
    format!(
        "{} · {} {colors}",
        file.field[seat].player.name,
        language::points(file.field[seat].points)
    )
    .trim_end()
    .into()
}

#[component]
pub fn Section(event_page: EventPage, round: u16) -> impl IntoView {
    let chosen = ByColor::from_fn(|_| RwSignal::new(String::new()));
    let pairing = event_page.draw(move |file| {
        let free = unpaired(file, round);
        if free.is_empty() {
            return view! { <Hint text=t!("round-all-paired") /> }.into_any();
        }
        let options: Vec<_> = [(String::new(), t!("choose"))]
            .into_iter()
            .chain(
                free.iter()
                    .map(|&seat| (seat.to_string(), card(file, seat))),
            )
            .collect();
        let pick = |color: Color| {
            view! {
                <Select
                    label=language::label(&color)
                    value=Binding::of(chosen[color])
                    options=options.clone()
                />
            }
            .into_any()
        };
        let seats = Memo::new(move |_| {
            chosen.map(|chosen| {
                chosen
                    .get()
                    .parse::<usize>()
                    .ok()
                    .filter(|seat| free.contains(seat))
            })
        });
        let id = move |seat: Option<usize>| {
            event_page
                .file
                .with_untracked(|file| Some(file.as_ref()?.field.get(seat?)?.player.id))
        };
        let repeat = move || {
            let pair = seats.get().transpose()?.unordered();
            let earlier = event_page.file.with(|file| {
                file.as_ref()?
                    .boards
                    .iter()
                    .find(|board| board.players.unordered() == pair)
                    .map(|board| board.round)
            })?;
            Some(view! {
                <div role="alert">
                    <Notice
                        tone=Tone::Warning
                        text=t!("pairing-repeat", round = i32::from(earlier))
                    />
                </div>
            })
        };
        let rule = move |ruling: Option<Ruling>| {
            ruling.map_or_else(
                || event_page.refusal.set(Some(msg!("picker-required"))),
                |ruling| event_page.rule(ruling),
            )
        };
        let pair = move || {
            rule(
                seats
                    .get_untracked()
                    .map(id)
                    .transpose()
                    .map(|players| Ruling::Pair(round, players)),
            )
        };
        let bye = |kind: ByeKind| {
            view! {
                <Button
                    look=Look::Plain
                    label=language::label(&kind)
                    on_press=move || rule(
                        id(seats.get_untracked().white)
                            .map(|player| Ruling::GiveBye(round, player, kind)),
                    )
                />
            }
            .into_any()
        };
        view! {
            {pick(Color::White)}
            {pick(Color::Black)}
            {live(repeat)}
            <div class="actions">
                <Button look=Look::Main label=t!("pairing-add") on_press=pair />
            </div>
            <Hint text=t!("pairing-bye-hint") />
            <div class="actions">{ByeKind::iter().map(bye).collect_view()}</div>
        }
        .into_any()
    });
    view! {
        <section class="card">
            <Heading text=t!("pairing-title") />
            {pairing}
        </section>
        <Details summary=t!("late-entry")>{late_entry(event_page, round)}</Details>
    }
    .into_any()
}

fn late_entry(event_page: EventPage, round: u16) -> AnyView {
    let Some(command_form) = event_page
        .club()
        .map(|club| CommandForm::named(club, "late-entry", Params::default()))
    else {
        return ().into_any();
    };
    picker::on_choice(command_form, "late", move |who, _| {
        event_page.rule(Ruling::EnterLate(who, round))
    });
    (
        Picker {
            command_form,
            name: "late",
            guests: true,
            next: "late",
        }
        .view(t!("add-player")),
        view! { <Hint text=t!("late-entry-hint") /> }.into_any(),
    )
        .into_any()
}
