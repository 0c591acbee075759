//! Finding a player in FIDE's list by name. `public/fide-players.js` asks Lichess.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{Button, Hint, Look, Task, live};
use crate::chess::Pool;
use crate::i18n::Message;
use crate::web::app::{language, site};

/// As text, which goes into fields that check it. What is not known is empty.
#[derive(Clone)]
pub struct FidePlayer {
    pub id: String,
    pub name: String,
    /// In the list that was asked for.
    pub rating: String,
    details: String,
}

fn read_player(fields: JsValue, pool: Pool) -> FidePlayer {
    let fields = Array::from(&fields);
    let [id, name, federation, year, title, classical, rapid, blitz] =
        std::array::from_fn(|at| fields.get(at as u32).as_string().unwrap_or_default());
    let rating = match pool {
        Pool::Rapid => rapid,
        Pool::Blitz => blitz,
        Pool::Classical | Pool::All => classical,
    };
    let shown = t!(
        "labelled",
        label = language::label(&pool),
        text = if rating.is_empty() {
            t!("unrated")
        } else {
            rating.clone()
        }
    );
    let details: Vec<String> = [title, federation, year, shown]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect();
    FidePlayer {
        id,
        name,
        rating,
        details: details.join(" · "),
    }
}

async fn search(name: &str, pool: Pool) -> Result<Vec<FidePlayer>, Message> {
    if name.is_empty() {
        return Err(msg!("name-required"));
    }
    let answer = JsFuture::from(site::fide_players(name))
        .await
        .map_err(|_| msg!("fide-failed"))?;
    match answer.as_string().as_deref() {
        Some("busy") => Err(msg!("fide-busy")),
        Some(_) => Err(msg!("fide-paused")),
        None => Ok(Array::from(&answer)
            .iter()
            .map(|fields| read_player(fields, pool))
            .collect()),
    }
}

/// `field` holds the name, and stands beside the button.
#[component]
pub fn FideSearch(
    field: AnyView,
    name: Signal<String>,
    pool: Signal<Pool>,
    choose: Callback<FidePlayer>,
) -> impl IntoView {
    let (found, task) = (RwSignal::new(None::<Vec<FidePlayer>>), Task::new());
    let look_up = move || {
        task.run(async move {
            found.set(None);
            let asked = name.get_untracked();
            let players = search(asked.trim(), pool.get_untracked()).await?;
            // The row may have been removed meanwhile, or given another name.
            found.try_set((name.try_get_untracked() == Some(asked)).then_some(players));
            Ok(())
        });
    };
    let option = move |player: FidePlayer| {
        let (name, details) = (player.name.clone(), player.details.clone());
        let pick = move |_| {
            choose.run(player.clone());
            found.try_set(None);
        };
        view! {
            <button type="button" translate="no" on:click=pick>
                {name}
                <small>{details}</small>
            </button>
        }
    };
    let list = move || {
        let players = found.get()?;
        let words = if players.is_empty() {
            t!("search-nobody")
        } else {
            t!("fide-today")
        };
        Some(view! {
            <div class="picker" role="status">
                <Hint text=words />
                {players.into_iter().map(option).collect::<Vec<_>>()}
            </div>
        })
    };
    view! {
        <div class="actions look-up">
            {field} <Button look=Look::Plain label=t!("fide-search") on_press=look_up />
        </div>
        {task.waiting()}
        {task.fault()}
        {live(list)}
    }
}
