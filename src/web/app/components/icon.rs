//! Lucide's icons. Each stands beside a word, so a screen reader is not told of it.

use leptos::prelude::*;

pub use icondata_core::Icon;
pub use icondata_lu as icons;

pub fn icon(icon: Icon) -> AnyView {
    let picture = ["<svg viewBox=\"0 0 24 24\">", icon.data, "</svg>"].concat();
    view! { <span class="icon" aria-hidden="true" inner_html=picture></span> }.into_any()
}
