//! How far the worker has come with something long, and the way to stop it.

use crate::web::app::prelude::*;

pub fn card(class: &'static str, label: String, cancel: fn()) -> AnyView {
    let percent = || (client::progress().get() * 100.0) as u8;
    view! {
        <div class=class>
            <label for="progress">{label}</label>
            <progress id="progress" max="100" value=percent></progress>
            <Button label=t!("cancel") on_press=cancel />
        </div>
    }
    .into_any()
}
