//! A list whose items are drawn once for each key.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use leptos::prelude::*;

/// An item's key as a hash, and what draws it.
type Item = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// Leptos's `For`, whose code is then in the bundle once and not for each list.
#[component]
pub fn Keyed<I, T, K, V>(
    each: impl Fn() -> I + Send + 'static,
    key: impl Fn(&T) -> K + Send + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    I: IntoIterator<Item = T>,
    T: Send + 'static,
    K: Hash,
    V: IntoAny,
{
    let children = Arc::new(children);
    list(Box::new(move || {
        let item = |item: T| -> Item {
            let mut hasher = DefaultHasher::new();
            key(&item).hash(&mut hasher);
            let draw = children.clone();
            (hasher.finish(), Box::new(move || draw(item).into_any()))
        };
        each().into_iter().map(item).collect()
    }))
}

fn list(items: Box<dyn Fn() -> Vec<Item> + Send>) -> AnyView {
    view! { <For each=items key=|item| item.0 children=|item| item.1() /> }.into_any()
}
