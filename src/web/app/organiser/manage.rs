//! Club: its rules, its files and its backup.

use super::{backup, demo};
use crate::web::app::organiser::prelude::*;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let status = client::fetch(move || GetStatus { club });
    let rules = status.narrowed(|status| status.rules.method.preset());
    let keeping = status.part(|status| status.keeping);
    let to = move |route, icon, label| ListLink::plain(href(route, club), label).with_icon(icon);
    let settings = move |rules: Preset| {
        let items = vec![
            ListLink {
                detail: language::label(&rules),
                ..to(Route::SETTINGS, icons::LuScale, t!("settings-title"))
            },
            to(Route::IDENTITY, icons::LuShield, t!("identity-title")),
            to(Route::OWN_TEXT, icons::LuBookOpen, t!("about-title")),
            to(Route::NEW_SEASON, icons::LuMedal, t!("season-new")),
            to(Route::OPEN, icons::LuUpload, t!("import-title")),
            to(Route::EXPORT, icons::LuDownload, t!("export-title")),
            to(Route::ACTIVITY, icons::LuUndo2, t!("activity-title")),
        ];
        view! { <LinkList items /> }
    };
    let elsewhere = vec![
        ListLink::plain(Route::CHANGE.href(), t!("nav-calculator")).with_icon(icons::LuCalculator),
        ListLink::plain(Route::CLUBS.href(), t!("clubs-others")).with_icon(icons::LuUsers),
    ];
    let backup = match club {
        Id::DEMO => demo::notice(),
        _ => when_some(
            keeping,
            move |keeping| view! { <backup::BackupCard club keeping /> },
        ),
    };
    view! {
        <PageHeader title=t!("place-club") />
        <Columns>
            <div>
                <Card>{loaded(rules, settings)}</Card>
            </div>
            <div>
                {backup} <Card>
                    <LinkList items=elsewhere />
                </Card>
            </div>
        </Columns>
    }
}
