//! Games that players reported.

mod charge;
mod for_file;
pub mod new;
mod notice;
pub mod receive;
pub mod report;
mod step_form;

use super::games;
use super::navigation::{PageHeader, href, href_of};
use crate::query::Page;
use crate::query::organiser::inbox::ReportFile;
use crate::web::app::prelude::*;

#[component]
pub fn List(club: Id) -> impl IntoView {
    let page = RwSignal::new(0);
    let reports = client::fetch(move || GetInbox {
        club,
        page: page.get(),
    });
    let status = client::fetch(move || GetStatus { club });
    let show = move |reports: Page<ReportFile>| {
        let item = |file: ReportFile| {
            let charge = file
                .charge
                .map(|file| format!(" · {}", language::label(&file.charge)))
                .unwrap_or_default();
            let game = file.standing.map_or(file.report.game, |(game, _)| game);
            let detail = format!(
                "{} · {}{charge}",
                language::day(game.played),
                language::label(&file.state)
            );
            let href = href_of(Route::REPORT, club, file.id);
            view! { <games::GameItem href names=file.standing_names outcome=game.outcome detail /> }
        };
        view! {
            {reports.rows.is_empty().then(|| view! { <Hint text=t!("inbox-empty") /> })}
            <ul class="menu">{reports.rows.into_iter().map(item).collect_view()}</ul>
            <Pager place=reports.place page />
        }
        .into_any()
    };
    view! {
        <PageHeader club back=Route::CLUB heading=t!("inbox-title") />
        <div class="actions">
            <ButtonLink look=Look::Main href=href(Route::NEW_REPORT, club) label=t!("report-new") />
        </div>
        <receive::PasteMessage />
        {live(move || {
            status
                .get()
                .and_then(Result::ok)
                .map(|status| {
                    view! {
                        <Menu items=status
                            .sign_ups
                            .into_iter()
                            .map(|player| MenuItem {
                                href: href_of(Route::MEMBER, club, player.id),
                                label: player.name,
                                detail: t!("sign-up-received"),
                            })
                            .collect() />
                    }
                })
        })}
        {loaded(reports, show)}
    }
}
