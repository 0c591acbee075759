//! The little that pages need from the browser itself.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

use crate::chess::Day;
use crate::i18n::Message;
pub use crate::web::random_id::random_id;

pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::new(
        now.get_full_year() as i32,
        now.get_month() + 1,
        now.get_date(),
    )
    .unwrap_or(Day::LAST)
}

pub fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}

/// It lasts as long as the component that calls it.
pub fn listen(event: &str, act: impl Fn() + 'static) {
    let listener = window_event_listener_untyped(event, move |_| act());
    on_cleanup(move || listener.remove());
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn focus(id: impl std::fmt::Display) {
    focus_first(&format!("[id='{id}']"));
}

/// Before the next key is handled.
pub fn focus_first(selector: &str) {
    once_drawn(selector, |element| _ = element.focus());
}

/// Scrolls no further than it must.
pub fn bring_into_view(selector: &str) {
    once_drawn(selector, |element| {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    });
}

/// Acts on the first such element, once the changes under way are on the page.
fn once_drawn(selector: &str, act: fn(&HtmlElement)) {
    let selector = selector.to_string();
    leptos::task::spawn_local(async move {
        for _ in 0..20 {
            leptos::task::tick().await;
        }
        if let Ok(Some(found)) = document().query_selector(&selector)
            && let Some(element) = found.dyn_ref::<HtmlElement>()
        {
            act(element);
        }
    });
}

/// Whether it worked: a page that is not served over HTTPS has no clipboard.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text))
            .await
            .is_ok()
}

pub fn files(list: Option<web_sys::FileList>) -> Vec<web_sys::File> {
    list.map(|list| (0..list.length()).filter_map(|at| list.get(at)).collect())
        .unwrap_or_default()
}

/// Asks the browser not to clear this site's storage when space runs short. It may well refuse.
pub fn ask_to_persist() {
    if window().is_secure_context() && !window().navigator().storage().is_undefined() {
        _ = window().navigator().storage().persist();
    }
}

/// An app that is opened from there has a storage of its own, apart from Safari's.
pub fn is_on_apple_home_screen() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"standalone".into()).is_ok_and(|is| is.is_truthy())
}

pub fn file(name: &str, bytes: &[u8]) -> Option<web_sys::File> {
    let options = web_sys::FilePropertyBag::new();
    options.set_type(match name.rsplit('.').next() {
        Some("txt") => "text/plain",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    });
    web_sys::File::new_with_u8_array_sequence_and_options(
        &js_sys::Array::of1(&js_sys::Uint8Array::from(bytes)),
        name,
        &options,
    )
    .ok()
}

pub fn download(name: &str, bytes: &[u8]) -> Result<(), Message> {
    start_download(name, bytes).ok_or(msg!("download-failed"))
}

fn start_download(name: &str, bytes: &[u8]) -> Option<()> {
    let link: web_sys::HtmlAnchorElement = document().create_element("a").ok()?.dyn_into().ok()?;
    let url = web_sys::Url::create_object_url_with_blob(&file(name, bytes)?.into()).ok()?;
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the address some time after the click.
    set_timeout(
        move || _ = web_sys::Url::revoke_object_url(&url),
        std::time::Duration::from_secs(60),
    );
    Some(())
}

fn sharing(file: &web_sys::File) -> web_sys::ShareData {
    let data = web_sys::ShareData::new();
    data.set_files(&js_sys::Array::of1(file));
    data
}

pub fn can_share_files() -> bool {
    let offered = js_sys::Reflect::has(&window().navigator(), &"canShare".into()).unwrap_or(false);
    offered
        && file("a.txt", b"a")
            .is_some_and(|file| window().navigator().can_share_with_data(&sharing(&file)))
}

pub enum Shared {
    Sent,
    /// The user closed the share sheet.
    Cancelled,
    Failed,
}

pub async fn share(name: &str, bytes: &[u8]) -> Shared {
    let Some(file) = file(name, bytes) else {
        return Shared::Failed;
    };
    match JsFuture::from(window().navigator().share_with_data(&sharing(&file))).await {
        Ok(_) => Shared::Sent,
        Err(error) if error.unchecked_ref::<js_sys::Error>().name() == "AbortError" => {
            Shared::Cancelled
        }
        Err(_) => Shared::Failed,
    }
}

pub fn print() {
    _ = window().print();
}

pub fn can_share_text() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn share_text(text: &str) {
    let data = web_sys::ShareData::new();
    data.set_text(text);
    // Closing the share sheet rejects the promise, and is no fault.
    leptos::task::spawn_local(async move {
        _ = JsFuture::from(window().navigator().share_with_data(&data)).await
    });
}
