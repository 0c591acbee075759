//! A ranking or a round that its link carries.

use super::sheet::Sheet;
use crate::format::bulletin::Bulletin;
use crate::web::app::prelude::*;

pub fn page(link: Params) -> AnyView {
    let bulletin = match Bulletin::read(link) {
        Ok(bulletin) => bulletin,
        Err(why) => {
            return view! {
                <Title text=t!("link-title") />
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
        <div class="address" translate="no">
            <Title text=sheet.subject.clone() />
        </div>
        <div class="address">
            <Notice
                tone=Tone::Warning
                text=t!("bulletin-claim", club = bulletin.club, day = bulletin.day)
            />
        </div>
        <div class="shared-list" translate="no">
            <Table label=sheet.subject columns rows=sheet.rows.into_iter().map(line).collect() />
        </div>
        <Hint text=sheet.footnote />
    }
    .into_any()
}
