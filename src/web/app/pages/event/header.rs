//! The head of an event's page: its name, and the actions that every tab shares.

use super::rounds::layout_href;
use super::start_list::StartList;
use super::{EventPage, event_name};
use crate::query::event::EventSummary;
use crate::web::app::pages::PrintButton;
use crate::web::app::parts;
use crate::web::app::prelude::*;

pub fn view(event_page: EventPage, listing: EventSummary) -> AnyView {
    let title = event_name(&listing.event.name);
    let is_laid_out = Memo::new(|_| !route::param(link::LAYOUT).is_empty());
    let layout = move || {
        match is_laid_out.get() {
        true => view! { <ButtonLink icon=icons::LuRows3 href=layout_href("") label=t!("layout-boards") /> }
            .into_any(),
                    false if route::param(link::SHOW) != "rounds" => ().into_any(),
            false => block(
            "wide",
            view! { <ButtonLink icon=icons::LuMonitor href=layout_href("large") label=t!("layout-large") /> },
        ),
    }
    };
    view! {
        <PageHeader title subtitle=language::joined(&listing.details) is_name=true>
            {live(layout)}
            <PrintButton source=event_page.source />
            {menu(None, move || menu_items(event_page))}
        </PageHeader>
    }
    .into_any()
}

fn menu_items(event_page: EventPage) -> Vec<MenuItem> {
    let panel = event_page.panel;
    let controls = event_page.controls();
    let mut items = controls.map_or(Vec::new(), |controls| (controls.round_tools)(event_page));
    if route::param(link::SHOW) == "rounds" {
        items.extend([
            MenuItem::link(
                icons::LuArrowDownAZ,
                t!("layout-names"),
                layout_href("names"),
            ),
            MenuItem::link(icons::LuMonitor, t!("layout-large"), layout_href("large")),
            MenuItem::link(icons::LuFile, t!("layout-blank"), layout_href("blank")),
        ]);
    }
    let start_list = move || view! { <StartList event_page can_withdraw=true /> }.into_any();
    let downloads = move || parts::ORGANISER.draw(move |part| (part.event.downloads)(event_page));
    items.extend([
        panel.item(icons::LuUsers, t!("start-list"), start_list),
        MenuItem::link(
            icons::LuMedal,
            t!("prizes-title"),
            event_page.link_to_tab("prizes"),
        ),
        panel.item(icons::LuDownload, t!("export-title"), downloads),
    ]);
    if let Some(controls) = controls {
        items.extend((controls.event_tools)(event_page));
    }
    items
}
