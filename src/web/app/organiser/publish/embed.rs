//! The code that shows the ranking in a website that the club already has.

use crate::format::html::escaped;
use crate::web::app::prelude::*;

const PLAYERS: u32 = 10;
/// The players' rows, the headings and the link under them.
const HEIGHT: u32 = 45 * PLAYERS + 120;

/// `address` is the site's folder.
fn code(address: &str, is_dark: bool) -> String {
    let theme = if is_dark { "dark" } else { "light" };
    let language = untrack(language::current).code();
    let table = format!("{address}embed.html?top={PLAYERS}&lang={language}&theme={theme}");
    let table = escaped(&table);
    let title = escaped(&t!("nav-ranking"));
    let look =
        format!(r#"width="100%" height="{HEIGHT}" style="border: 0; color-scheme: {theme}""#);
    format!(r#"<iframe src="{table}" title="{title}" {look}></iframe>"#)
}

#[component]
pub fn Section(address: String) -> impl IntoView {
    if address.is_empty() {
        return hint(t!("embed-needs-address"));
    }
    let is_dark = RwSignal::new(false);
    let code = Memo::new(move |_| code(&address, is_dark.get()));
    let outcome = RwSignal::new(None);
    let copy = move || copy_and_say(code.get_untracked(), t!("copied"), outcome);
    view! {
        <Hint text=t!("embed-hint") />
        <Checkbox label=t!("embed-dark") value=Binding::of_tick(is_dark) />
        <p class="quoted address hint" translate="no" data-testid="embed-code">
            {move || code.get()}
        </p>
        <div class="actions">
            <Button label=t!("embed-copy") on_press=copy />
            <span class="address" role="status">
                {move || outcome.get()}
            </span>
        </div>
    }
    .into_any()
}
