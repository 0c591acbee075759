//! The list of games, and correcting or voiding one.

use super::picker::{BLACK, WHITE};
use super::results;
use crate::club::fact::Game;
use crate::command::fields::RESULT;
use crate::query::organiser::games::GameFile;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::game_fields::DateAndClockFields;
use crate::web::app::pages::ranking::MonthChoice;

const COLORS_UNKNOWN: Field<bool> = Field::tick("colorless");

/// "Ana – Beto".
pub fn pairing(names: &ByColor<String>) -> String {
    let [white, black] = [&names.white, &names.black].map(|name| language::player_name(name));
    format!("{white} – {black}")
}

/// An item of a `links` list. `detail` is a line under the names.
#[component]
pub fn GameItem(
    href: String,
    names: ByColor<String>,
    outcome: Outcome,
    detail: String,
) -> impl IntoView {
    view! {
        <li>
            <a href=href>
                <div>
                    <PlayerName text=pairing(&names) />
                    <small>{detail}</small>
                </div>
                {(outcome != Outcome::Unfinished)
                    .then(|| view! { <b class="sign">{outcome.sign()}</b> })}
            </a>
        </li>
    }
}

/// Each result leads to its correction.
fn latest_of(club: Id, results: Vec<GameFile>) -> AnyView {
    let line = |file: GameFile| {
        let label = format!("{} {}", pairing(&file.names), file.game.outcome.sign());
        view! {
            <li>
                <PlayerName text=file.names.white />
                <a href=href_of(Route::GAME, club, file.id) aria-label=label>
                    <b>{file.game.outcome.sign()}</b>
                </a>
                <PlayerName text=file.names.black />
            </li>
        }
    };
    let none = results
        .is_empty()
        .then(|| view! { <EmptyState icon=icons::LuSwords text=t!("results-none") /> });
    let lines = each(results, line);
    view! {
        <Card
            title=t!("front-results")
            action=onward_link(href(Route::GAMES, club), t!("games-every"))
        >
            {none}
            <ul class="results">{lines}</ul>
        </Card>
    }
    .into_any()
}

pub fn latest(club: Id) -> AnyView {
    let results = client::fetch(move || GetLatestResults { club });
    loaded(results, move |results| latest_of(club, results))
}

#[component]
pub fn List(club: Id) -> impl IntoView {
    let page = page_of_link();
    let games = client::fetch(move || GetGames {
        club,
        search: route::param(link::SEARCH),
        month: route::value(link::MONTH),
        pool: Pool::from_code(&route::param(link::SHOW)),
        only_left_out: route::param(link::SHOW) == "left-out",
        page: page.get(),
    });
    let months = client::fetch(move || GetSummary {
        view: View::of(Source::Club(club)),
    });
    let months = months.part(|summary| (summary.months, summary.pools));
    let filters = |(months, pools): (_, Vec<Pool>)| {
        let pools = pools
            .into_iter()
            .filter(|&pool| pool != Pool::All)
            .map(|pool| (pool.code().into(), language::label(&pool)));
        let mut options = with_blank(t!("games-all"), pools);
        options.push(("left-out".into(), t!("games-left-out")));
        let month = view! { <MonthChoice label=t!("month") unset=t!("games-any-month") months /> };
        let value = Binding::param(link::SHOW);
        (
            month,
            view! { <Select label=t!("games-show") value options /> },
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
            let detail = language::dotted(details.into_iter().flatten());
            let href = href_of(Route::GAME, club, file.id);
            view! { <GameItem href names=file.names outcome=file.game.outcome detail /> }
        };
        let count = if games.place.total == 0 {
            t!("games-none")
        } else {
            t!("games-tap", count = games.place.total)
        };
        view! {
            <Hint text=count />
            <ul class="links">{each(games.rows, item)}</ul>
            <Pager place=games.place page />
        }
    };
    view! {
        <PageHeader title=t!("games-title") />
        <Card>
            <div class="fields">
                {TextInput::new(t!("search"), Input::Search, Binding::param(link::SEARCH)).view()}
                {live(move || months.get().map(filters))}
            </div>
            {loaded(games, show)}
        </Card>
    }
}

/// A game's fields, as the entry form has them.
pub fn values(game: &Game, names: &ByColor<String>) -> Params {
    let values = Params::default()
        .with(DATE, game.played)
        .with(CLOCK, game.clock)
        .with(RESULT, game.outcome)
        .with(COLORS_UNKNOWN, game.colors_unknown);
    let values = WHITE.preset(values, game.players.white, &names.white);
    BLACK.preset(values, game.players.black, &names.black)
}

pub fn read(form: &mut Form, old: Game) -> Option<Game> {
    let played = form.required(DATE);
    let clock = form.optional(CLOCK);
    let outcome = form.required(RESULT);
    let players = ByColor::new(WHITE.member(form), BLACK.member(form)).transpose()?;
    Some(Game {
        played: played?,
        players,
        outcome: outcome?,
        clock,
        colors_unknown: form.get(COLORS_UNKNOWN),
        ..old
    })
}

#[component]
pub fn SwapButton(command_form: CommandForm) -> impl IntoView {
    let swap = move || {
        command_form.edit(|values| {
            let old = values.clone();
            for (one, other) in [(WHITE, BLACK), (BLACK, WHITE)] {
                values.set(one, old.get(other).into());
                values.set(&one.choice(), old.get(&other.choice()).into());
            }
            values.put(RESULT, old.value(RESULT).map(Outcome::reversed));
        });
    };
    button(Look::Quiet, t!("swap-colors"), swap)
}

#[component]
pub fn Correction(club: Id) -> impl IntoView {
    let file = client::fetch(move || GetGame {
        club,
        game: asked().unwrap_or(Id::ROOT),
    });
    let show = move |file: GameFile| {
        let GameFile { id, game, .. } = file;
        let command_form = CommandForm::named(club, "correction", values(&game, &file.names));
        let save = move || {
            command_form.submit(Then::Go(Route::GAMES), |form| {
                let game = read(form, game)?;
                Some(Command::Correct { id, game })
            })
        };
        let void = move || {
            let mut game = game;
            game.void = !game.void;
            command_form.send(Command::Correct { id, game }, Then::Go(Route::GAMES))
        };
        let void_label = match game.void {
            true => t!("game-restore"),
            false => t!("game-void"),
        };
        view! {
            {file.left_out.map(|why| warning(t!("game-not-counted", why = why.label())))}
            <DateAndClockFields command_form />
            <results::PlayerFields command_form guests=false next="top" />
            <SwapButton command_form />
            {game.colors_unknown.then(|| command_form.tick(COLORS_UNKNOWN, t!("colors-unknown")))}
            {results::outcome_choice(command_form, &Outcome::ALL)}
            <div class="actions">
                <Button look=Look::Main label=t!("save") on_press=save />
                <Button label=void_label on_press=void />
            </div>
            {command_form.refusal()}
            {file.confirmed.map(|day| hint(t!("game-entered", day = day)))}
        }
    };
    view! {
        {back_to(Route::GAMES, club)}
        <PageHeader title=t!("game-correct") />
        <FormCard>{loaded(file, move |file| untrack(|| show(file)))}</FormCard>
    }
}
