//! What the device keeps of a calculator: "My tournaments" and "Earlier calculations".

use super::undo::{self, UndoOffer};
use crate::calculator::fields::{self, NAME};
use crate::calculator::kept::{Keeping, Kept, Removed};
use crate::calculator::kind::Calculator;
use crate::calculator::undo::Undo;
use crate::web::app::kept;
use crate::web::app::prelude::*;

#[component]
pub fn KeptLists(calculator: Calculator) -> impl IntoView {
    let other_tab_wrote = RwSignal::new(false);
    browser::listen("storage", move || other_tab_wrote.set(true));
    // In this tab, every change of the storage comes with an edit or with an offer to undo it.
    let lists = Memo::new(move |_| {
        other_tab_wrote.track();
        route::params();
        undo::latest();
        kept::read(calculator)
    });
    view! {
        {(calculator == Calculator::Change).then(|| tournaments(lists))}
        <UndoOffer beside_lists=true />
        {earlier(calculator, lists)}
    }
}

fn offer_undo(words: Message, removed: Option<Removed>) {
    let shown = untrack(route::params);
    undo::offer(removed.map(|removed| Undo::of_removal(words, shown, removed)));
}

/// Keeps the calculation on the screen by `action`. `words` are said if another gave way to it.
fn store(
    action: fn(&mut Kept, &Params) -> Result<Option<Removed>, Message>,
    words: Message,
) -> Result<(), Message> {
    let shown = untrack(route::params);
    let removed = kept::change(Calculator::Change, |kept| action(kept, &shown))?;
    if kept::read(Calculator::Change).keeping(&shown) != Keeping::Kept {
        return Err(msg!("store-refused"));
    }
    // A new tournament's rows show their opponents' names. One that replaces another stays as it
    // is, so that Undo finds it.
    if removed.is_none() {
        route::edit(|params| params.set(fields::NAMES, "1".into()));
    }
    offer_undo(words, removed);
    Ok(())
}

fn tournaments(lists: Memo<Kept>) -> AnyView {
    let keeping = Memo::new(move |_| lists.get().keeping(&route::params()));
    let task = Task::new();
    let keep = move || task.run(async { store(Kept::keep, msg!("mine-replaced")) });
    let rename = move || task.run(async { store(Kept::rename, msg!("mine-renamed")) });
    let stop_keeping = || {
        let shown = untrack(route::params);
        let removed = kept::change(Calculator::Change, |kept| kept.stop_keeping(&shown));
        offer_undo(msg!("mine-forgotten"), Some(removed));
    };
    let state = move || match keeping.get() {
        Keeping::Kept => view! {
            <Hint text=format!("{} {}", t!("mine-kept"), t!("mine-another")) />
            <Button look=Look::Quiet label=t!("mine-forget") on_press=stop_keeping />
        }
        .into_any(),
        Keeping::NotKept => button(Look::Plain, t!("mine-keep"), keep),
        Keeping::NameTaken => view! {
            <Hint text=t!("mine-name-taken") />
            <Button label=t!("mine-replace") on_press=keep />
        }
        .into_any(),
        Keeping::KeptAs(name) => view! {
            <Hint text=t!("mine-kept-as", name = &name) />
            <div class="actions">
                <Button label=t!("mine-keep-another") on_press=keep />
                <Button look=Look::Quiet label=t!("mine-rename", name = &name) on_press=rename />
            </div>
        }
        .into_any(),
    };
    let tabs = move || {
        let tab = |kept: &Params| Tab {
            href: Route::CHANGE.link(kept),
            label: Some(kept.get(NAME).trim())
                .filter(|name| !name.is_empty())
                .map_or(t!("event"), String::from),
            is_current: *kept == route::params(),
        };
        let tabs: Vec<Tab> = lists.get().tournaments().iter().map(tab).collect();
        (!tabs.is_empty()).then(|| view! { <Tabs label=t!("mine-title") tabs /> })
    };
    view! {
        <Details summary=t!("mine-title") open=!lists.get_untracked().tournaments().is_empty()>
            {live(tabs)}
            {TextInput::new(t!("mine-name"), Input::Text, Binding::param(NAME)).view()}
            {live(state)}
            {task.fault()}
        </Details>
    }
    .into_any()
}

fn earlier(calculator: Calculator, lists: Memo<Kept>) -> AnyView {
    let forget = move || {
        let shown = untrack(route::params);
        let removed = kept::change(calculator, |kept| kept.forget_earlier(&shown));
        offer_undo(msg!("earlier-forgotten"), Some(removed));
    };
    let tab = move |fields: &Params| Tab {
        href: Route::of_calculator(calculator).link(fields),
        label: language::joined(&calculator.describe(fields)),
        is_current: false,
    };
    live(move || {
        let earlier = lists.get().earlier(&route::params());
        let tabs: Vec<Tab> = earlier.iter().map(tab).collect();
        (!tabs.is_empty()).then(|| {
            view! {
                <Details summary=t!("earlier-title") open=true>
                    <Tabs label=t!("earlier-title") tabs />
                    <Button look=Look::Quiet label=t!("earlier-forget") on_press=forget />
                </Details>
            }
        })
    })
}
