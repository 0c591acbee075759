//! The field that a token is pasted into, and what the token turns out to see.

use super::worker;
use crate::store::github::{FoundRepository, Token};
use crate::web::app::prelude::*;

#[derive(Clone, PartialEq)]
pub struct CheckedToken {
    pub token: Token,
    pub repositories: Vec<FoundRepository>,
}

#[derive(Clone, Copy)]
pub struct TokenForm {
    pub checked: RwSignal<Option<CheckedToken>>,
    keep: RwSignal<bool>,
}

impl TokenForm {
    pub fn new() -> TokenForm {
        TokenForm {
            checked: RwSignal::new(None),
            keep: RwSignal::default(),
        }
    }

    pub fn keeps_token(self) -> bool {
        self.keep.get_untracked()
    }

    /// It is a real form with a password field, so that a password manager offers to save and fill
    /// it. The field has no name, so that no browser could put it in an address.
    pub fn view(self) -> AnyView {
        let field = NodeRef::<leptos::html::Input>::new();
        let task = Task::new();
        let check = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            let pasted = field.get_untracked().map(|field| field.value());
            self.checked.set(None);
            task.run(async move {
                let token = Token::read(&pasted.unwrap_or_default())?;
                let request = FindRepositories {
                    token: token.clone(),
                };
                let found = worker::ask(request).await;
                let repositories = found.map_err(|failure| failure.why)?;
                self.checked.try_set(Some(CheckedToken {
                    token,
                    repositories,
                }));
                Ok(())
            });
        };
        let too_wide = move || {
            let is_wide = !self.checked.get()?.token.is_fine_grained();
            is_wide.then(|| warning(t!("github-token-wide")))
        };
        let origin = window().location().host().unwrap_or_else(|_| route::home());
        view! {
            <form on:submit=check>
                <input type="text" autocomplete="username" value="Escalafón GitHub" hidden />
                <div class="field">
                    <label for="token">{t!("github-token")}</label>
                    <input
                        id="token"
                        node_ref=field
                        type="password"
                        autocomplete="current-password"
                        on:input=move |_| self.checked.set(None)
                    />
                </div>
                <Checkbox label=t!("github-keep") value=Binding::of_tick(self.keep) />
                <Hint text=t!("github-keep-risk", origin = origin) />
                <div class="actions">
                    <button
                        type="submit"
                        class="button"
                        class:main=move || self.checked.with(Option::is_none)
                    >
                        {t!("github-check")}
                    </button>
                </div>
                {task.waiting()}
                {task.fault()}
                {live(too_wide)}
            </form>
        }
        .into_any()
    }
}
