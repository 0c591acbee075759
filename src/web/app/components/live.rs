//! Parts of a page that follow their signals.

use leptos::prelude::*;

use super::{refusal, waiting};
use crate::web::app::client::Fetched;

/// Whatever `draw` reads makes it run again. Boxed, so that the code that redraws it is in the
/// bundle once.
pub fn live<V: IntoAny>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    let boxed: Box<dyn Fn() -> AnyView + Send> = Box::new(move || draw().into_any());
    boxed.into_any()
}

/// On show while the signal is true. Only that signal draws it again, and nothing that `draw` reads.
pub fn when<V: IntoAny>(
    is_shown: impl Get<Value = bool> + Send + 'static,
    draw: impl Fn() -> V + Send + 'static,
) -> AnyView {
    live(move || is_shown.get().then(|| untrack(&draw).into_any()))
}

/// Like [`when`], while the signal has a value.
pub fn when_some<T, V: IntoAny>(
    value: impl Get<Value = Option<T>> + Send + 'static,
    draw: impl Fn(T) -> V + Send + 'static,
) -> AnyView {
    live(move || value.get().map(|value| untrack(|| draw(value)).into_any()))
}

/// An answer from the worker, or why there is none.
pub fn loaded<T: Clone + Send + Sync + 'static, V: IntoAny>(
    fetched: Fetched<T>,
    show: impl Fn(T) -> V + Send + 'static,
) -> AnyView {
    live(move || match fetched.get() {
        Some(Ok(answer)) => show(answer).into_any(),
        Some(Err(why)) => refusal(why),
        None => waiting(),
    })
}

/// Acts whenever something that `watched` reads has changed, and not at first.
pub fn on_change<T>(watched: impl Fn() -> T + 'static, act: impl Fn() + 'static) {
    fn boxed(watched: Box<dyn Fn()>, act: Box<dyn Fn()>) {
        Effect::watch(watched, move |(), _, _| act(), false);
    }
    boxed(Box::new(move || _ = watched()), Box::new(act));
}

/// Ways to read a [`Fetched`].
pub trait FetchedAnswer<T> {
    /// `None` until it has arrived, and if it failed.
    fn answer(self) -> Option<T>;

    /// A part of the answer, which changes only when that part does.
    fn part<P: PartialEq + Send + Sync + 'static>(self, read: fn(T) -> P) -> Memo<Option<P>>;

    /// Such a part, or why there is none.
    fn narrowed<P: PartialEq + Send + Sync + 'static>(self, read: fn(T) -> P) -> Fetched<P>;
}

impl<T: Clone + Send + Sync + 'static> FetchedAnswer<T> for Fetched<T> {
    fn answer(self) -> Option<T> {
        self.get()?.ok()
    }

    fn part<P: PartialEq + Send + Sync + 'static>(self, read: fn(T) -> P) -> Memo<Option<P>> {
        Memo::new(move |_| self.answer().map(read))
    }

    fn narrowed<P: PartialEq + Send + Sync + 'static>(self, read: fn(T) -> P) -> Fetched<P> {
        Memo::new(move |_| Some(self.get()?.map(read)))
    }
}
