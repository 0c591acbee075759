//! The list of games, and correcting or voiding one.

use leptos::prelude::*;

use super::form::{CommandForm, Then};
use super::navigation::MenuItem;
use super::{picker, results};
use crate::calculator::fields::{self, Form};
use crate::chess::{ByColor, Outcome, Pool};
use crate::club::Id;
use crate::club::fact::Game;
use crate::command::Command;
use crate::format::link::Params;
use crate::query::Page;
use crate::query::organiser::games::{GameFile, GetGame, GetGames};
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{asked, href_of, menu, top};
use crate::web::app::route::{self, Route};
use crate::web::app::{client, language};

pub fn pairing(names: &ByColor<String>, outcome: Outcome) -> String {
    let shown = |name: &String| {
        if name.is_empty() {
            t!("nameless")
        } else {
            name.clone()
        }
    };
    format!(
        "{} – {}  {}",
        shown(&names.white),
        shown(&names.black),
        outcome.sign()
    )
}

pub fn list(club: Id) -> AnyView {
    let page = RwSignal::new(0);
    Effect::watch(route::params, move |_, _, _| page.set(0), false);
    let games = client::fetch(move || GetGames {
        club,
        search: route::param("search"),
        month: route::param("month").parse().ok(),
        pool: Pool::from_code(&route::param("show")),
        only_left_out: route::param("show") == "left-out",
        page: page.get(),
    });
    let months = client::fetch(move || crate::query::ranking::GetSummary {
        view: crate::query::View::of(crate::query::Source::Club(club)),
    });
    let months = Memo::new(move |_| {
        months
            .get()
            .and_then(Result::ok)
            .map(|summary| (summary.months, summary.pools))
    });
    let filters = |(months, pools): (_, Vec<Pool>)| {
        let pools = pools
            .into_iter()
            .filter(|&pool| pool != Pool::All)
            .map(|pool| (pool.code().into(), language::label(&pool)));
        let kinds = [(String::new(), t!("games-all"))]
            .into_iter()
            .chain(pools)
            .chain([("left-out".into(), t!("games-left-out"))]);
        (
            crate::web::app::pages::ranking::month_choice(
                t!("month"),
                t!("games-any-month"),
                months,
            ),
            choice(t!("games-show"), Binding::param("show"), kinds.collect()),
        )
    };
    let show = move |games: Page<GameFile>| {
        let item = |file: GameFile| {
            let details = [
                Some(language::day(file.game.played)),
                file.game.clock.map(String::from),
                file.event,
                file.left_out.map(|why| language::label(&why)),
            ];
            MenuItem {
                href: href_of(Route::Game, club, file.id),
                label: pairing(&file.names, file.game.outcome),
                detail: details
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" · "),
            }
        };
        let count = if games.place.total == 0 {
            t!("games-none")
        } else {
            t!("games-tap", count = games.place.total)
        };
        view! { {hint(count)} {menu(games.rows.into_iter().map(item).collect())} {pager(games.place, page)} }
            .into_any()
    };
    view! {
        {top(club, Route::Club, t!("games"))}
        <div class="filters">{Field::new(t!("search"), Input::Search, Binding::param("search")).view()} {live(move || months.get().map(filters))}</div>
        {loaded(games, show)}
    }
    .into_any()
}

/// A game's fields, as the entry form has them.
pub fn values(game: &Game, names: &ByColor<String>) -> Params {
    let values = Params::default()
        .with("date", game.played)
        .with("clock", game.clock.map(String::from).unwrap_or_default())
        .with("result", game.outcome)
        .with("colorless", if game.colors_unknown { "1" } else { "" });
    picker::preset(
        picker::preset(values, "white", game.players.white, &names.white),
        "black",
        game.players.black,
        &names.black,
    )
}

pub fn read(form: &mut Form, old: Game) -> Option<Game> {
    let (played, clock, outcome) = (
        form.required("date", fields::day),
        form.optional("clock", fields::clock),
        results::read_outcome(form),
    );
    let players =
        ByColor::new(picker::member(form, "white"), picker::member(form, "black")).transpose()?;
    Some(Game {
        played: played?,
        players,
        outcome: outcome?,
        clock,
        colors_unknown: !form.params.get("colorless").is_empty(),
        ..old
    })
}

pub fn swap_button(command_form: CommandForm) -> AnyView {
    let swap = move || {
        command_form.edit(|values| {
            let old = values.clone();
            for (one, other) in [("white", "black"), ("black", "white")] {
                values.set(one, old.get(other).into());
                values.set(
                    &picker::choice_field(one),
                    old.get(&picker::choice_field(other)).into(),
                );
            }
            values.set(
                "result",
                old.get("result")
                    .parse()
                    .map(|outcome: Outcome| outcome.reversed().to_string())
                    .unwrap_or_default(),
            );
        });
    };
    button(Look::Quiet, t!("swap-colors"), swap)
}

pub fn correction(club: Id) -> AnyView {
    let file = client::fetch(move || GetGame {
        club,
        game: asked().unwrap_or(Id::ROOT),
    });
    let show = move |GameFile {
                         id,
                         game,
                         names,
                         confirmed,
                         left_out,
                         ..
                     }: GameFile| {
        let command_form = CommandForm::named(club, "correction", values(&game, &names));
        let save = move || {
            command_form.submit(Then::Go(Route::Games), |form| {
                Some(Command::Correct {
                    id,
                    game: read(form, game)?,
                })
            })
        };
        let void = move || {
            command_form.send(
                Command::Correct {
                    id,
                    game: Game {
                        void: !game.void,
                        ..game
                    },
                },
                Then::Go(Route::Games),
            )
        };
        view! {
            {left_out.map(|why| notice(Tone::Warning, t!("game-not-counted", why = crate::i18n::Label::label(&why))))}
            {results::date_and_clock(command_form)}
            {results::players(command_form, false, "top")}
            {swap_button(command_form)}
            {game.colors_unknown.then(|| check(t!("colors-unknown"), command_form.bind("colorless")))}
            {results::outcome_choice(command_form, &Outcome::ALL)}
            <div class="actions">{button(Look::Main, t!("save"), save)} {button(Look::Plain, if game.void { t!("game-restore") } else { t!("game-void") }, void)}</div>
            {command_form.refusal()}
            {confirmed.map(|day| hint(t!("game-confirmed", day = day)))}
        }
        .into_any()
    };
    view! { {top(club, Route::Games, t!("game-correct"))} {loaded(file, move |file| untrack(|| show(file)))} }
        .into_any()
}
