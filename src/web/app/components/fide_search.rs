//! Finding a player in FIDE's list by name. `public/fide-players.js` asks Lichess.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{Button, Hint, Task, each, live};
use crate::calculator::fide_player::ListedPlayer;
use crate::chess::Pool;
use crate::i18n::Message;
use crate::web::app::{language, site};

/// As text, which goes into fields that check it. What is not known is empty.
#[derive(Clone)]
pub struct FidePlayer {
    pub id: String,
    pub name: String,
    /// The one that counts in the list that was asked for.
    pub rating: String,
}

/// The answer to a search, which is on show only while the name is still the one asked for.
#[derive(Clone)]
struct Found {
    asked: String,
    players: Vec<ListedPlayer>,
}

fn read_player(fields: JsValue) -> ListedPlayer {
    let fields = Array::from(&fields);
    let [id, name, federation, year, title, standard, rapid, blitz] =
        std::array::from_fn(|at| fields.get(at as u32).as_string().unwrap_or_default());
    ListedPlayer {
        id,
        name,
        federation,
        year,
        title,
        standard,
        rapid,
        blitz,
    }
}

fn details(player: &ListedPlayer, pool: Pool) -> String {
    let rating = language::text(&player.rating_in_words(pool));
    let mut parts = vec![&*player.title, &player.federation, &player.year, &rating];
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

async fn search(name: &str) -> Result<Vec<ListedPlayer>, Message> {
    if name.is_empty() {
        return Err(msg!("name-required"));
    }
    let answer = JsFuture::from(site::fide_players(name))
        .await
        .map_err(|_| msg!("fide-failed"))?;
    match answer.as_string().as_deref() {
        Some("busy") => Err(msg!("fide-busy")),
        Some(_) => Err(msg!("fide-paused")),
        None => Ok(Array::from(&answer).iter().map(read_player).collect()),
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
    let found = RwSignal::new(None::<Found>);
    let task = Task::new();
    let look_up = move || {
        task.run(async move {
            found.set(None);
            let asked = name.get_untracked();
            let players = search(asked.trim()).await?;
            found.try_set(Some(Found { asked, players }));
            Ok(())
        });
    };
    let on_keydown = move |event: web_sys::KeyboardEvent| {
        let is_in_field = event_target::<web_sys::Element>(&event).tag_name() == "INPUT";
        if event.key() == "Enter" && is_in_field {
            look_up();
        }
    };
    let option = move |player: ListedPlayer| {
        let name = player.name.clone();
        let details = details(&player, pool.get());
        let chosen = FidePlayer {
            rating: player.rating(pool.get()).unwrap_or_default().into(),
            id: player.id,
            name: player.name,
        };
        let pick = move |_| {
            choose.run(chosen.clone());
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
        let players = found
            .get()
            .filter(|found| found.asked == name.get())?
            .players;
        let words = if players.is_empty() {
            t!("fide-nobody")
        } else {
            t!("fide-today")
        };
        Some(view! {
            <div class="picker" role="status">
                <Hint text=words />
                {each(players, option)}
            </div>
        })
    };
    view! {
        <div class="actions look-up" on:keydown=on_keydown>
            {field}
            <Button label=t!("fide-search") on_press=look_up />
        </div>
        {task.waiting()}
        {task.fault()}
        {live(list)}
    }
}
