//! A player's page.

mod chart;
pub mod history;
mod next_game;
mod records;
mod restated;

use super::answers::Answers;
use super::ranking::{self, list};
use super::view_notice::ViewNotice;
use crate::form::Fills;
use crate::query::player::Profile;
use crate::web::app::prelude::*;

/// The player that the link names.
pub fn asked(source: Source) -> GetPlayer {
    GetPlayer {
        view: route::view(source),
        player: route::value(link::ID).unwrap_or(Id::ROOT),
        pool: route::value(link::POOL),
    }
}

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let profile = client::fetch(move || asked(source));
    let player = Memo::new(|_| route::param(link::ID));
    on_change(move || player.get(), browser::scroll_to_top);
    let known = move || profile.answer();
    let found = move || known().filter(|profile| profile.row.is_some());
    let with_history = Memo::new(move |_| found().map(|profile| profile.player.id));
    let is_listed = Memo::new(move |_| known().is_some_and(|profile| !profile.is_unlisted));
    let next = Memo::new(move |_| {
        let profile = known().filter(|profile| !profile.is_unlisted)?;
        Some((profile.player.id, profile.next_game?))
    });
    let listed = move || known().filter(|profile| !profile.is_unlisted);
    let latest = move |profile: Profile| {
        let title = t!("front-results");
        records::game_list(source, profile.player.id, title, profile.latest)
    };
    let over_time = |profile: Profile| view! { <Card>{chart::chart(&profile.chart)} {figures(&profile)}</Card> };
    let history = move |_| view! { <Card>{history::section(source)}</Card> };
    let answers = move |player: Id| {
        let download = move || Route::DOWNLOAD.link(&route::viewing(source).with(link::ID, player));
        view! {
            <Card title=t!("answers-title")>
                <Answers source player=Some(player) />
                {live(move || onward_link(download(), t!("export-title")))}
            </Card>
        }
    };
    view! {
        {live(move || back_link(Route::RANKING.viewing(source), t!("back-to-ranking")))}
        {loaded(profile, heading)}
        <ViewNotice source route=Route::PLAYER />
        <Columns>
            <div>
                {when_some(next, move |(player, game)| next_game::card(source, player, game))}
                {live(move || known().map(rating))}
                {live(move || listed().map(|profile| actions(source, profile)))}
                {live(move || found().map(latest))}
            </div>
            <div>
                {live(move || found().map(over_time))}
                {live(move || found().map(|profile| records::best_wins(source, profile)))}
                {live(move || found().map(|profile| records::records(source, profile)))}
            </div>
        </Columns>
        <WithAside aside=when_some(
            with_history,
            answers,
        )>
            {when_some(with_history, history)}
            {when(is_listed, move || view! { <restated::Section source /> })}
        </WithAside>
    }
}

fn heading(profile: Profile) -> AnyView {
    view! {
        <PageHeader title=profile.player.name is_name=true />
        {profile.differs.then(|| warning(t!("feed-differs")))}
        {ranking::pool_tabs(Route::PLAYER, &profile.pools, profile.pool)}
    }
    .into_any()
}

fn rating(profile: Profile) -> AnyView {
    let Some(row) = profile.row.filter(|_| !profile.is_unlisted) else {
        let why = if profile.is_unlisted {
            t!("player-unlisted")
        } else {
            t!("player-no-games")
        };
        return info(why);
    };
    let period = row
        .last_change
        .and(profile.change_period)
        .map(ranking::change_period);
    view! {
        <section class="answer">
            {row.rank.map(|rank| view! { <p class="label">{t!("player-place", rank = rank)}</p> })}
            <p class="figure">
                <strong data-testid="rating" translate="no">
                    {row.rating.map_or(t!("unrated"), |rating| rating.to_string())}
                </strong>
                {row.last_change.map(change)}
                <small>
                    {row.category.map(|category| language::label(&category))} " "
                    <list::PlayerMarks marks=row.marks />
                </small>
            </p> {profile.gap.map(|gap| view! { <p data-testid="gap">{language::text(&gap)}</p> })}
            {period.map(hint)}
        </section>
    }
    .into_any()
}

fn figures(profile: &Profile) -> AnyView {
    let mut facts = Vec::new();
    if let Some(row) = &profile.row {
        facts.push((
            t!("calc-score"),
            language::points_of(profile.points, row.games),
        ));
    }
    if let Some(peak) = profile.peak {
        let label = t!("player-peak", month = peak.day.month());
        facts.push((label, peak.rating.to_string()));
    }
    let rules = t!(
        "labelled",
        label = t!("rules"),
        text = language::label(&profile.rules)
    );
    let details = profile.numbers.iter().map(language::text).chain([rules]);
    view! {
        {profile
            .range
            .map(|range| view! { <p>{t!("player-range", low = range.low, high = range.high)}</p> })}
        <Facts facts />
        <Hint text=language::dotted(details) />
    }
    .into_any()
}

fn actions(source: Source, profile: Profile) -> AnyView {
    let id = profile.player.id;
    let what_if = route::viewing(source)
        .only(&[link::SOURCE.name, link::RULES.name])
        .with(link::ID, id)
        .with(link::POOL, profile.pool);
    let edit = matches!(source, Source::Club(_)).then(|| {
        let fields = route::source_params(source).with(link::ID, id);
        button_link(Look::Quiet, Route::MEMBER.link(&fields), t!("member-edit"))
    });
    let words = format!("{} · {}", profile.player.name, profile.club);
    view! {
        <Card>
            <div class="actions screen">
                <ButtonLink href=Route::WHAT_IF.link(&what_if) label=t!("what-if-open") />
                <ShareButton source look=Look::Plain words />
                {edit}
            </div>
            {this_is_me(source, id)}
        </Card>
    }
    .into_any()
}

fn this_is_me(source: Source, player: Id) -> Option<AnyView> {
    let feed = site::feed().filter(|_| source == Source::Feed)?;
    let key = Key::Me(feed.feed_summary.club.id);
    let tick = move |is_me: bool| {
        key.set(&is_me.then_some(player).text(link::ID));
        route::edit(|_| ());
    };
    let value = Binding::tick(move || key.get() == Some(player.to_string()), tick);
    Some(view! { <Checkbox label=t!("this-is-me") value /> }.into_any())
}
