//! What the demo club has in place of a backup: starting it again, and starting one's own.

use super::form::clear_drafts;
use crate::store::StorageCommand;
use crate::web::app::organiser::prelude::*;

pub fn notice() -> AnyView {
    let task = Task::new();
    let is_asking = RwSignal::new(false);
    // The demo is made again as soon as a page asks for it.
    let reset = move || {
        is_asking.set(false);
        task.run(async {
            let command = StorageCommand::Remove(Id::DEMO);
            client::ask(RunStorageCommand { command }).await?;
            clear_drafts(Id::DEMO);
            Key::Published(Id::DEMO).set("");
            saved::say(untrack(route::current).route, msg!("demo-was-reset"));
            client::changed();
            Ok(())
        });
    };
    let cancel = move || is_asking.set(false);
    let question = move || {
        view! {
            <Dialog label=t!("demo-reset") on_close=Callback::new(move |()| cancel())>
                <p>{t!("demo-reset-warning")}</p>
                <Button look=Look::Main label=t!("demo-reset-confirm") on_press=reset />
                <Button look=Look::Quiet label=t!("cancel") on_press=cancel />
            </Dialog>
        }
    };
    view! {
        <section class="answer spread" data-testid="demo">
            <p>{t!("demo-about")}</p>
            <div class="actions">
                <Button
                    icon=icons::LuRotateCcw
                    label=t!("demo-reset")
                    on_press=move || is_asking.set(true)
                />
                <ButtonLink href=Route::CLUBS.href() label=t!("band-start") />
            </div>
            {task.fault()}
            {when(is_asking, question)}
        </section>
    }
    .into_any()
}
