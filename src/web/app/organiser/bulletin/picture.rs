//! A sheet as pictures, drawn on the device.

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::web::app::browser::Shared;
use crate::web::app::pages::messages::sheet::Sheet;
use crate::web::app::prelude::*;

/// Messaging apps shrink a picture to about 1,600 pixels on its longer side, so a longer list
/// becomes several.
const ROWS_A_PICTURE: usize = 25;
const WIDTH: f64 = 1080.0;
const MARGIN: f64 = 40.0;
const ROW_HEIGHT: f64 = 56.0;
const CELL_PADDING: f64 = 10.0;
/// Where the table begins, under the club's name and the subject.
const TABLE_TOP: f64 = 170.0;
const INK: &str = "#1c1b19";
const PAPER: &str = "#ffffff";
const STRIPE: &str = "#f0eee8";

struct Canvas(CanvasRenderingContext2d);

impl Canvas {
    fn band(&self, color: &str, top: f64, height: f64) {
        self.0.set_fill_style_str(color);
        self.0.fill_rect(0.0, top, WIDTH, height);
    }

    /// A text that is too long for `room` is drawn narrower, so that no name is cut.
    fn text(&self, text: &str, font: &str, (left, middle): (f64, f64), room: f64) {
        self.0.set_fill_style_str(INK);
        self.0.set_font(&format!("{font} system-ui, sans-serif"));
        self.0.set_text_baseline("middle");
        _ = self.0.fill_text_with_max_width(
            text,
            left + CELL_PADDING,
            middle,
            room - 2.0 * CELL_PADDING,
        );
    }

    fn row(&self, sheet: &Sheet, cells: &[String], font: &str, top: f64) {
        let mut left = MARGIN;
        for (text, column) in cells.iter().zip(&sheet.columns) {
            let room = (WIDTH - 2.0 * MARGIN) * column.share / 100.0;
            self.text(text, font, (left, top + ROW_HEIGHT / 2.0), room);
            left += room;
        }
    }
}

/// Gives a PNG as a `data:` address.
fn draw(sheet: &Sheet, part: &Page<&Vec<String>>) -> Option<String> {
    let top_of = |row: usize| TABLE_TOP + ROW_HEIGHT * row as f64;
    let bottom = top_of(part.rows.len() + 1);
    let element: HtmlCanvasElement = document().create_element("canvas").ok()?.dyn_into().ok()?;
    element.set_width(WIDTH as u32);
    element.set_height((bottom + 2.0 * MARGIN) as u32);
    let canvas = Canvas(element.get_context("2d").ok()??.dyn_into().ok()?);
    canvas.band(PAPER, 0.0, element.height().into());

    let room = WIDTH - 2.0 * MARGIN;
    let mut subtitle = format!("{} · {}", sheet.subject, sheet.day);
    if part.place.pages > 1 {
        subtitle += &format!(" · {}/{}", part.place.page + 1, part.place.pages);
    }
    canvas.text(&sheet.club, "bold 52px", (MARGIN, 65.0), room);
    canvas.text(&subtitle, "34px", (MARGIN, 125.0), room);
    let titles: Vec<String> = sheet
        .columns
        .iter()
        .map(|column| column.title.clone())
        .collect();
    canvas.row(sheet, &titles, "bold 28px", top_of(0));
    for (cells, row) in part.rows.iter().zip(1..) {
        let color = if row % 2 == 1 { STRIPE } else { PAPER };
        canvas.band(color, top_of(row), ROW_HEIGHT);
        canvas.row(sheet, cells, "34px", top_of(row));
    }
    canvas.text(&sheet.footnote, "24px", (MARGIN, bottom + MARGIN), room);
    element.to_data_url().ok()
}

fn bytes(data_address: &str) -> Result<Vec<u8>, Message> {
    let encoded = data_address.split_once(',').map(|(_, encoded)| encoded);
    encoded
        .and_then(|encoded| BASE64_STANDARD.decode(encoded).ok())
        .ok_or(msg!("download-failed"))
}

pub fn offer(sheet: Sheet) -> AnyView {
    let page = RwSignal::new(0);
    let task = Task::new();
    let show = move || {
        let part = Page::of(sheet.rows.iter(), page.get(), ROWS_A_PICTURE, |row| row);
        let picture = StoredValue::new(draw(&sheet, &part)?);
        let name = move || {
            let number = page.get_untracked() + 1;
            format!("escalafon-{}-{number}.png", browser::today())
        };
        let download =
            move || async move { browser::download(&name(), &bytes(&picture.get_value())?) };
        let share = move || async move {
            match browser::share(&name(), &bytes(&picture.get_value())?).await {
                Shared::Sent | Shared::Cancelled => Ok(()),
                Shared::Failed => Err(msg!("share-failed")),
            }
        };
        let share = browser::can_share_files()
            .then(|| button(Look::Main, t!("bulletin-share"), move || task.run(share())));
        Some(view! {
            <img src=picture.get_value() alt=t!("bulletin-picture", subject = &sheet.subject) />
            <Pager place=part.place page />
            <div class="actions">
                {share}
                <Button label=t!("bulletin-download") on_press=move || task.run(download()) />
            </div>
        })
    };
    (live(show), task.fault()).into_any()
}
