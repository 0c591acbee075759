//! A cup's bracket: a column for each round, and on a phone one round under the other.

use super::board;
use super::state::EventPage;
use crate::query::event::EventFile;
use crate::query::event::bracket::{LineView, TieView};
use crate::tournament::cup::Line;
use crate::web::app::prelude::*;

pub fn section(event_page: EventPage) -> AnyView {
    let bracket = event_page.draw(move |file| {
        let group = |ties: &[TieView]| {
            let title = match ties[0].is_for_third_place {
                true => t!("cup-third-place"),
                false => language::text(&file.round_title(ties[0].round)),
            };
            let ties = each(ties, |own| tie(event_page, file, own));
            block(
                "stage",
                (
                    view! { <Heading text=title /> }.into_any(),
                    block("ties", ties),
                ),
            )
        };
        let (third, ties): (Vec<_>, Vec<_>) = file
            .ties
            .iter()
            .cloned()
            .partition(|tie| tie.is_for_third_place);
        let rounds = each(ties.chunk_by(|one, other| one.round == other.round), group);
        // On paper, the type is as large as lets the first round fit one sheet.
        let class = match rounds.len() {
            ..=4 => "bracket",
            5 => "bracket of-32",
            _ => "bracket of-64",
        };
        block(
            class,
            (
                block("stages", rounds),
                (!third.is_empty()).then(|| group(&third)),
            ),
        )
    });
    (
        event_page.panel.view(),
        block("card", bracket),
        block("screen narrow-page", event_page.next_step()),
    )
        .into_any()
}

fn tie(event_page: EventPage, file: &EventFile, tie: &TieView) -> AnyView {
    let line = |own: LineView| {
        let who = match own.line {
            Line::Player(seat) => board::name(event_page, file.field[seat].player.clone(), false),
            Line::Awaited => "\u{a0}".into_any(),
            Line::Nobody => t!("cup-bye").into_any(),
        };
        let class = match own.line {
            Line::Player(_) if own.has_won => "tie-line through",
            Line::Player(_) => "tie-line",
            Line::Awaited | Line::Nobody => "tie-line even",
        };
        block(
            class,
            (block("side", who), own.points.map(language::points)),
        )
    };
    let note = tie.note.as_ref().map(|note| hint(language::text(note)));
    // A phone lists the rounds, where a bye says nothing that the next round does not.
    let is_bye = tie.lines.iter().any(|own| own.line == Line::Nobody);
    block(
        if is_bye && tie.round == 1 {
            "tie unplayed"
        } else {
            "tie"
        },
        (each(tie.lines, line), note),
    )
}
