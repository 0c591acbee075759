//! What can wait for the next frame.

use leptos::prelude::*;

use super::live;

/// Drawn once the rest of the page is on show, so that a slow phone gets to the first screenful
/// sooner.
pub fn later(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let is_due = RwSignal::new(false);
        request_animation_frame(move || {
            set_timeout(move || _ = is_due.try_set(true), Default::default())
        });
        live(move || is_due.get().then(|| untrack(&draw)))
    }
    boxed(Box::new(draw))
}
