//! What has been typed on this page and not saved.
//!
//! A page is drawn again when the language, the day or its record changes. Its forms then take
//! their text from here.
//! Going to another page forgets it all.

use std::cell::RefCell;

use leptos::prelude::*;
use rustc_hash::FxHashMap;

use super::components::Binding;
use crate::form::Params;

thread_local! {
    static FORMS: RefCell<FxHashMap<&'static str, Params>> = RefCell::default();
}

pub fn forget_all() {
    FORMS.take();
}

pub fn get(form: &str) -> Option<Params> {
    FORMS.with_borrow(|forms| forms.get(form).cloned())
}

pub fn keep(form: &'static str, fields: Params) {
    FORMS.with_borrow_mut(|forms| forms.insert(form, fields));
}

/// A field that belongs to no form.
pub fn field(name: &'static str, initial: &str) -> Binding {
    let text = RwSignal::new(get(name).map_or(initial.into(), |kept| kept.get("text").to_string()));
    let write = move |typed: String| {
        keep(name, Params::default().with("text", &typed));
        text.set(typed);
    };
    Binding::new(move || text.get(), write)
}
