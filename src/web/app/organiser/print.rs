//! Printing a page that names players in full on the screen. On paper they have their public names.

use wasm_bindgen::prelude::*;
use web_sys::Node;

use super::minors;
use crate::query::publish::public_names::PublicNames;
use crate::web::app::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type MediaQuery;
    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQuery;
    #[wasm_bindgen(method, getter)]
    fn matches(this: &MediaQuery) -> bool;
    #[wasm_bindgen(method, setter)]
    fn set_onchange(this: &MediaQuery, listener: &JsValue);
}

/// Where names differ in public, it first says so, and offers the full ones. While it is on the
/// page, the browser's own way to print gives the public names too.
#[component]
pub fn PrintButton(source: Source) -> impl IntoView {
    let fetched = minors::fetch_names(source);
    let names = Memo::new(move |_| fetched.answer().filter(|names| names.changed > 0));
    let own_use = RwSignal::new(false);
    rename_on_paper(move || names.get_untracked().filter(|_| !own_use.get_untracked()));
    let is_asking = RwSignal::new(false);
    // The full names are printed only while the warning about them is on show.
    let close = move || {
        is_asking.set(false);
        own_use.set(false);
    };
    let dialog = move || {
        let holds = move || match own_use.get() {
            true => warning(t!("print-private")),
            false => hint(t!("print-public")),
        };
        let can_print = Memo::new(move |_| {
            let must_ask = names
                .get()
                .is_some_and(|names| names.must_ask_about_minors());
            own_use.get() || source == Source::File || !must_ask
        });
        view! {
            <Dialog label=t!("print") on_close=Callback::new(move |()| close())>
                {minors::question_if_open(source, fetched)}
                <Checkbox label=t!("own-use") value=Binding::of_tick(own_use) />
                {live(holds)}
                {when(can_print, || button(Look::Main, t!("print"), browser::print))}
                <Button look=Look::Quiet label=t!("close") on_press=close />
            </Dialog>
        }
    };
    let print = move || match names.with_untracked(Option::is_some) {
        true => is_asking.set(true),
        false => browser::print(),
    };
    let is_ready = Memo::new(move |_| fetched.with(|names| matches!(names, Some(Ok(_)))));
    view! {
        {when(is_ready, move || print_button(Look::Plain, print))}
        {when(is_asking, dialog)}
    }
}

/// For a page with no button of its own, which the browser's menu can still print.
pub fn use_public_names(source: Source) {
    let fetched = minors::fetch_names(source);
    let names = Memo::new(move |_| fetched.answer().filter(|names| names.changed > 0));
    rename_on_paper(move || names.get_untracked());
}

/// A text of the page, as it is on the screen and on paper.
struct Renamed {
    node: Node,
    own: String,
    public: String,
}

/// Every text of the page is searched, so a name in a sentence or in the title is changed too.
fn rename_on_paper(names: impl Fn() -> Option<PublicNames> + Copy + 'static) {
    let renamed = StoredValue::new_local(Vec::<Renamed>::new());
    let to_screen = move || {
        renamed.update_value(|renamed| {
            for text in renamed.drain(..) {
                // The page may have been redrawn meanwhile.
                if text.node.node_value() == Some(text.public) {
                    text.node.set_node_value(Some(&text.own));
                }
            }
        });
    };
    let to_paper = move || {
        to_screen();
        if let Some(names) = names()
            && let Some(page) = document().document_element()
        {
            renamed.update_value(|renamed| rename_within(&page, &names, renamed));
        }
    };
    browser::listen("beforeprint", to_paper);
    browser::listen("afterprint", to_screen);
    // Some browsers tell of printing only by changing the medium.
    let paper = match_media("print");
    let watched = paper.clone();
    let on_change = Closure::<dyn Fn()>::new(move || match watched.matches() {
        true => to_paper(),
        false => to_screen(),
    });
    paper.set_onchange(&on_change.into_js_value());
    let paper = StoredValue::new_local(paper);
    on_cleanup(move || _ = paper.try_with_value(|paper| paper.set_onchange(&JsValue::NULL)));
}

fn rename_within(node: &Node, names: &PublicNames, renamed: &mut Vec<Renamed>) {
    if node.node_type() == Node::TEXT_NODE
        && let Some(own) = node.node_value()
    {
        let public = names.in_public(&own);
        if public != own {
            node.set_node_value(Some(&public));
            let node = node.clone();
            renamed.push(Renamed { node, own, public });
        }
    }
    for child in std::iter::successors(node.first_child(), Node::next_sibling) {
        rename_within(&child, names, renamed);
    }
}
