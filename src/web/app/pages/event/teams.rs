//! Team standings, with the scores that make each total.

use super::state::EventPage;
use crate::club::event::teams;
use crate::format::feed::teams::{TeamLine, TeamPlayer};
use crate::web::app::prelude::*;

pub fn section(event_page: EventPage) -> AnyView {
    let settings = event_page
        .controls()
        .map(|controls| (controls.team_settings)(event_page));
    view! {
        <WithAside aside=(event_page.panel.view(), settings)
            .into_any()>{card(event_page, false)} {card(event_page, true)}</WithAside>
    }
    .into_any()
}

/// Nothing if the event has no such table.
pub fn card(event_page: EventPage, is_overall: bool) -> AnyView {
    let tables = event_page.part(|file| Some((file.teams.clone()?, file.system)));
    when_some(tables, move |(tables, system)| {
        let (title, lines) = match is_overall {
            true => (t!("teams-overall"), tables.overall),
            false => (t!("teams-title"), tables.own),
        };
        let tie_break = teams::tie_break(system);
        let mut columns = vec![
            TableColumn::rank(),
            TableColumn::text(t!("team")),
            TableColumn::number(t!("points-short")),
        ];
        let has_level_teams = lines.iter().any(|team| team.tie_break.is_some());
        if has_level_teams {
            columns.push(TableColumn::number(tie_break.to_string()));
        }
        let rows = each(lines, |team| {
            line(team, has_level_teams, tie_break.to_string())
        });
        let rule = t!(
            "teams-rule",
            count = u32::from(tables.best),
            tie_break = tie_break.label()
        );
        (!rows.is_empty()).then(|| {
            let label = title.clone();
            view! {
                <Card title test_id=if is_overall { "all-teams" } else { "teams" }>
                    <Table label columns rows />
                    {hint(rule)}
                </Card>
            }
        })
    })
}

fn line(team: TeamLine, has_level_teams: bool, tie_break_code: String) -> AnyView {
    let scores: Vec<String> = team.scores.iter().copied().map(language::points).collect();
    let on_paper =
        (!team.is_name_public).then(|| view! { <span class="paper">{t!("teams-unnamed")}</span> });
    let name = view! {
        <span class=if team.is_name_public { "" } else { "screen" }>
            <PlayerName text=team.name.unwrap_or_else(|| t!("teams-unnamed")) />
        </span>
        {on_paper}
        <small class=if team.are_scores_public { "" } else { "screen" }>{scores.join(" + ")}</small>
    };
    let mut cells = vec![number_cell(view! { <b>{language::points(team.total)}</b> })];
    if has_level_teams {
        cells.push(number_cell(team.tie_break.map(language::number)));
    }
    let has_hidden = scores.is_empty();
    let working = move || {
        let player = |player: &TeamPlayer| {
            let score = msg!(
                "teams-score",
                name = Message::player_name(&player.name),
                points = language::points(player.points),
                code = &tie_break_code,
                value = player.tie_break
            );
            match player.counts {
                true => score,
                false => msg!(
                    "with-detail",
                    text = score,
                    detail = msg!("teams-not-counted")
                ),
            }
        };
        let players: Vec<Message> = team.players.iter().map(player).collect();
        (
            bullets(&players),
            has_hidden.then(|| hint(t!("teams-hidden"))),
        )
            .into_any()
    };
    row_with_working(
        Some(rank_cell(Some(team.place))),
        name.into_any(),
        cells,
        Box::new(working),
    )
}
