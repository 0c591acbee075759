//! A Keizer season's own settings.

use crate::form::{Fills, Span, whole_within};
use crate::tournament::keizer::{Keizer, share_in_words};
use crate::web::app::organiser::form::written;
use crate::web::app::organiser::prelude::*;

/// None, a quarter, a third, a half, two thirds, three quarters and all.
const SHARES: [u8; 7] = [0, 3, 4, 6, 8, 9, 12];
const MOST: f64 = 9999.0;

const TOP_VALUE: Field<u16> = Field::whole("top", |text| whole_within(text, Span::new(1.0, MOST)));
const MOST_EXCUSED: Field<u16> = Field::whole("excuses", count);
const WITHOUT_REPEAT: Field<u16> = Field::whole("repeat", count);
const WIN: Field<u8> = Field::filled_in("keizer_win");
const DRAW: Field<u8> = Field::filled_in("keizer_draw");
const LOSS: Field<u8> = Field::filled_in("keizer_loss");
const EXCUSED: Field<u8> = Field::filled_in("keizer_excused");
const ODD_ONE_OUT: Field<u8> = Field::filled_in("keizer_odd");

fn count(text: &str) -> Result<u16, Message> {
    whole_within(text, Span::new(0.0, MOST))
}

/// A field that was not touched keeps its value in `old`.
pub fn read(form: &mut Form, old: Keizer) -> Keizer {
    let values = form.params;
    let mut whole = |field, old| match values.given(field) {
        Some(_) => form.optional(field),
        None => old,
    };
    Keizer {
        top_value: whole(TOP_VALUE, old.top_value),
        most_excused: whole(MOST_EXCUSED, Some(old.most_excused)).unwrap_or(0),
        rounds_without_repeat: whole(WITHOUT_REPEAT, Some(old.rounds_without_repeat)).unwrap_or(0),
        win: values.value(WIN).unwrap_or(old.win),
        draw: values.value(DRAW).unwrap_or(old.draw),
        loss: values.value(LOSS).unwrap_or(old.loss),
        excused: values.value(EXCUSED).unwrap_or(old.excused),
        odd_one_out: values.value(ODD_ONE_OUT).unwrap_or(old.odd_one_out),
    }
}

pub fn settings(command_form: CommandForm, old: Keizer) -> AnyView {
    let share = |field, label: String, old: u8| {
        let options = written(field, SHARES.map(|share| (share, share_in_words(share))));
        view! { <Select label value=command_form.bind_or(field, old.to_string()) options /> }
    };
    let whole = |field: Field<u16>, label, old: Option<u16>| {
        let input = command_form.input_or(field, label, old.text(field));
        input.wide().view()
    };
    view! {
        {whole(TOP_VALUE, t!("keizer-top"), old.top_value)}
        {share(WIN, t!("keizer-win"), old.win)}
        {share(DRAW, t!("keizer-draw"), old.draw)}
        {share(LOSS, t!("keizer-loss"), old.loss)}
        {share(ODD_ONE_OUT, t!("keizer-odd-share"), old.odd_one_out)}
        {share(EXCUSED, t!("keizer-excused-share"), old.excused)}
        {whole(MOST_EXCUSED, t!("keizer-most-excused"), Some(old.most_excused))}
        {whole(WITHOUT_REPEAT, t!("keizer-no-repeat"), Some(old.rounds_without_repeat))}
    }
    .into_any()
}
