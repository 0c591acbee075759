//! Games that players reported.

mod accepted;
mod charge;
mod for_file;
pub mod new;
mod notice;
pub mod receive;
pub mod report;
mod step_form;

use super::games;
use crate::query::organiser::inbox::ReportFile;
use crate::web::app::organiser::prelude::*;

#[component]
pub fn List(club: Id) -> impl IntoView {
    let page = RwSignal::new(0);
    let reports = client::fetch(move || GetInbox {
        club,
        page: page.get(),
    });
    let status = client::fetch(move || GetStatus { club });
    let identity = client::fetch(move || GetIdentity {
        source: Source::Club(club),
    });
    let lacks_contact = Memo::new(move |_| {
        identity
            .answer()
            .is_some_and(|club| club.identity.contact.line().is_none())
    });
    let show = move |reports: Page<ReportFile>| {
        let item = |file: ReportFile| {
            let game = file.standing.map_or(file.report.game, |(game, _)| game);
            let charge = file.charge.map(|file| language::label(&file.charge));
            let details = [language::day(game.played), language::label(&file.state)];
            let detail = language::dotted(details.into_iter().chain(charge));
            let href = href_of(Route::REPORT, club, file.id);
            view! { <games::GameItem href names=file.standing_names outcome=game.outcome detail /> }
        };
        view! {
            {reports
                .rows
                .is_empty()
                .then(|| view! { <EmptyState icon=icons::LuInbox text=t!("inbox-empty") /> })}
            <ul class="links">{each(reports.rows, item)}</ul>
            <Pager place=reports.place page />
        }
    };
    let sign_ups = move |players: Vec<Named>| {
        let item = |player: Named| {
            let href = href_of(Route::MEMBER, club, player.id);
            ListLink::new(href, player.name, t!("sign-up-received"))
        };
        view! { <LinkList items=players.into_iter().map(item).collect() /> }
    };
    view! {
        <PageHeader title=t!("inbox-title")>
            <ButtonLink look=Look::Main href=href(Route::NEW_REPORT, club) label=t!("report-new") />
        </PageHeader>
        <WithAside aside=view! {
            <Card>
                <receive::PasteMessage />
                {when(
                    lacks_contact,
                    move || onward_link(href(Route::IDENTITY, club), t!("inbox-give-contact")),
                )}
            </Card>
        }
            .into_any()>
            <super::github::ResultsStatus club />
            {accepted::card(club)}
            <Card>
                {live(move || status.answer().map(|status| sign_ups(status.sign_ups)))}
                {loaded(reports, show)}
            </Card>
        </WithAside>
    }
}
