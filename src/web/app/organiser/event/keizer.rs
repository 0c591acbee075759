//! A Keizer season's own settings.

use leptos::prelude::*;

use crate::calculator::fields::{self, Form};
use crate::i18n::typed::Span;
use crate::tournament::keizer::{Keizer, share_in_words};
use crate::web::app::components::*;
use crate::web::app::organiser::form::CommandForm;

/// None, a quarter, a third, a half, two thirds, three quarters and all.
const SHARES: [u8; 7] = [0, 3, 4, 6, 8, 9, 12];

/// A field that was not touched keeps its value in `old`.
pub fn read(form: &mut Form, old: Keizer) -> Keizer {
    let values = form.params;
    let share = |name, old: u8| values.get(name).parse().unwrap_or(old);
    let mut whole = |name: &str, least: f64, old: Option<u16>| match values.given(name) {
        Some(_) => form
            .optional(name, |text| {
                fields::whole_within(text, Span::new(least, 9999.0))
            })
            .map(|number| number as u16),
        None => old,
    };
    Keizer {
        top_value: whole("top", 1.0, old.top_value),
        most_excused: whole("excuses", 0.0, Some(old.most_excused)).unwrap_or(0),
        rounds_without_repeat: whole("repeat", 0.0, Some(old.rounds_without_repeat)).unwrap_or(0),
        win: share("keizer_win", old.win),
        draw: share("keizer_draw", old.draw),
        loss: share("keizer_loss", old.loss),
        excused: share("keizer_excused", old.excused),
        odd_one_out: share("keizer_odd", old.odd_one_out),
    }
}

pub fn settings(command_form: CommandForm, old: Keizer) -> AnyView {
    let share = |name: &str, label: String, old: u8| {
        let options = SHARES
            .map(|share| (share.to_string(), share_in_words(share)))
            .into();
        view! { <Select label value=command_form.bind_or(name, Signal::stored(old.to_string())) options /> }
    };
    let whole = |name: &'static str, label: String, old: Option<u16>| {
        let value = command_form.bind_or(
            name,
            Signal::stored(old.map(|old| old.to_string()).unwrap_or_default()),
        );
        Field::new(label, Input::Whole, value)
            .wide()
            .fault(move || command_form.fault_of(name))
            .view()
    };
    view! {
        {whole("top", t!("keizer-top"), old.top_value)}
        {share("keizer_win", t!("keizer-win"), old.win)}
        {share("keizer_draw", t!("keizer-draw"), old.draw)}
        {share("keizer_loss", t!("keizer-loss"), old.loss)}
        {share("keizer_odd", t!("keizer-odd-share"), old.odd_one_out)}
        {share("keizer_excused", t!("keizer-excused-share"), old.excused)}
        {whole("excuses", t!("keizer-most-excused"), Some(old.most_excused))}
        {whole("repeat", t!("keizer-no-repeat"), Some(old.rounds_without_repeat))}
    }
    .into_any()
}
