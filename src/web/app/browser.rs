//! The little that pages need from the browser itself.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, Response};

use crate::rating::Day;

pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::new(now.get_full_year() as i32, now.get_month() + 1, now.get_date()).unwrap_or(Day::LAST)
}

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

/// Once the changes under way are on the page, and before the next key is handled.
pub fn focus(id: impl Into<String>) {
    let id = id.into();
    leptos::task::spawn_local(async move {
        for _ in 0..20 {
            leptos::task::tick().await;
        }
        element(&id).into_iter().for_each(|element| _ = element.focus());
    });
}

pub async fn fetch_text(url: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(url)).await.ok()?.dyn_into().ok()?;
    JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()
}

/// Whether it worked: a page that is not served over HTTPS has no clipboard.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context() && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn files(list: Option<web_sys::FileList>) -> Vec<web_sys::File> {
    list.map(|list| (0..list.length()).filter_map(|at| list.get(at)).collect()).unwrap_or_default()
}

/// Asks the browser not to clear this site's storage when space runs short. It may well refuse.
pub fn ask_to_persist() {
    if window().is_secure_context() && !window().navigator().storage().is_undefined() {
        _ = window().navigator().storage().persist();
    }
}
