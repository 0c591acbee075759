//! A ranking or a round that its link carries.

use super::sheet::Sheet;
use crate::format::bulletin::Bulletin;
use crate::web::app::prelude::*;

pub fn page(link: Params) -> AnyView {
    let bulletin = match Bulletin::read(link) {
        Ok(bulletin) => bulletin,
        Err(why) => {
            return view! {
                <PageHeader title=t!("link-title") />
                <Notice tone=Tone::Error text=language::text(&why) />
            }
            .into_any();
        }
    };
    let sheet = Sheet::of(&bulletin);
    let columns = sheet
        .columns
        .iter()
        .map(|column| TableColumn::text(column.title.clone()))
        .collect();
    let line = |cells: Vec<String>| row(each(cells, cell));
    view! {
        <PageHeader title=sheet.subject.clone() is_name=true />
        <div class="address">
            <Notice
                tone=Tone::Warning
                text=t!("bulletin-claim", club = bulletin.club, day = bulletin.day)
            />
        </div>
        <div class="card" translate="no">
            <Table label=sheet.subject columns rows=sheet.rows.into_iter().map(line).collect() />
        </div>
        <Hint text=sheet.footnote />
    }
    .into_any()
}
