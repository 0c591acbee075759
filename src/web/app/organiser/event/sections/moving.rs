//! Moving a player who has not played to another section.

use super::Section;
use crate::club::names;
use crate::command::events::Ruling;
use crate::query::event::EventFile;
use crate::web::app::organiser::event::in_each;
use crate::web::app::organiser::prelude::*;

const PLAYER: Field<Id> = Field::filled_in("player");
const TO: Field<Id> = Field::filled_in("to");

#[derive(Clone, PartialEq)]
struct Movable {
    player: Id,
    section: Id,
    label: String,
}

fn have_not_played(file: &EventFile) -> impl Iterator<Item = &Named> {
    let has_played = |seat: usize| {
        let mut own = file
            .boards
            .iter()
            .filter(|board| board.players.both().contains(&seat));
        own.any(|board| board.outcome != Outcome::Unfinished)
    };
    let seats = (0..file.field.len()).filter(move |&seat| !has_played(seat));
    seats.map(|seat| &file.field[seat].player)
}

pub fn form(club: Id, sections: Vec<Section>) -> AnyView {
    let command_form = CommandForm::new(club, Params::default());
    let targets: Vec<_> = sections
        .iter()
        .map(|own| (own.page.event, own.name.clone()))
        .collect();
    let movable = Memo::new(move |_| {
        let mut all = Vec::new();
        for Section { name, page } in &sections {
            let Some(file) = page.file.get() else {
                continue;
            };
            all.extend(have_not_played(&file).map(|player| Movable {
                player: player.id,
                section: page.event,
                label: t!("with-detail", text = &player.name, detail = name),
            }));
        }
        all.sort_by_cached_key(|own| names::fold(&own.label));
        all
    });
    let players = move || {
        let options = movable.get().into_iter().map(|own| (own.player, own.label));
        untrack(|| command_form.choice(PLAYER, t!("move-who"), options))
    };
    let send = move || {
        command_form.submit(Then::Clear(&[]), |form| {
            let player = form.chosen(PLAYER);
            let to = form.chosen(TO)?;
            let own = movable
                .get_untracked()
                .into_iter()
                .find(|own| Some(own.player) == player)?;
            Some(in_each(&[own.section], Ruling::MoveTo(own.player, to)))
        });
    };
    view! {
        {live(players)}
        {command_form.choice(TO, t!("move-to"), targets)}
        {hint(t!("move-hint"))}
        {command_form.button(Look::Main, t!("move-do"), send)}
    }
    .into_any()
}
