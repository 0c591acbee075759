//! The club's crest, its colour, its rating's name, and where to find it.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use crate::club::fact::{Contact, Crest, Identity, Rgb};
use crate::command::fields::{EMAIL, PHONE};
use crate::web::app::organiser::prelude::*;

/// The accent of `style/tokens.css`.
const USUAL_ACCENT: &str = "#0d6359";
/// A phone's photograph is well under this.
const MOST_PICTURE_BYTES: f64 = 30e6;

const CREST: Field<Crest> = Field::written(
    "crest",
    |address| Crest::from_address(address).ok_or(msg!("identity-no-picture")),
    Crest::address,
);
const ACCENT: Field<Rgb> = Field::filled_in("accent");
const MEETS: Field<String> = Field::text("meets");
const RATING_NAME: Field<String> = Field::text("rating-name");

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let stored = client::fetch(move || GetIdentity {
        source: Source::Club(club),
    });
    view! {
        <PageHeader title=t!("identity-title") subtitle=t!("identity-lead") />
        <FormCard>
            {loaded(stored, move |stored| untrack(|| form(club, stored.identity)))}
            {onward_link(href(Route::FRONT, club), t!("identity-see"))}
        </FormCard>
    }
}

fn read(form: &mut Form) -> Option<Command> {
    Some(Command::SetIdentity(Identity {
        crest: form.optional(CREST),
        accent: form.optional(ACCENT),
        meets: form.get(MEETS),
        rating_name: form.get(RATING_NAME),
        contact: Contact {
            email: form.get(EMAIL),
            phone: form.get(PHONE),
        },
    }))
}

fn form(club: Id, identity: Identity) -> AnyView {
    let values = Params::default()
        .with(CREST, identity.crest)
        .with(ACCENT, identity.accent)
        .with(MEETS, identity.meets)
        .with(RATING_NAME, identity.rating_name)
        .with(EMAIL, identity.contact.email)
        .with(PHONE, identity.contact.phone);
    let command_form = CommandForm::named(club, "identity", values);
    let accent = command_form.bind(ACCENT);
    let shown_accent = move || {
        Some(accent.get())
            .filter(|color| !color.is_empty())
            .unwrap_or(USUAL_ACCENT.into())
    };
    let use_usual = move || accent.set(String::new());
    let usual = move || button(Look::Quiet, t!("identity-usual-accent"), use_usual);
    view! {
        {command_form.input(MEETS, t!("identity-meets")).hint(t!("identity-meets-hint")).view()}
        {command_form.input(PHONE, t!("identity-phone")).hint(t!("identity-phone-hint")).view()}
        {command_form.field(EMAIL, t!("identity-email"))}
        {command_form
            .input(RATING_NAME, t!("identity-rating-name"))
            .hint(t!("identity-rating-name-hint"))
            .view()}
        <CrestChoice crest=command_form.bind(CREST) />
        <div class="field">
            <label for="accent">{t!("identity-accent")}</label>
            <input
                id="accent"
                type="color"
                prop:value=shown_accent
                on:input=move |event| accent.set(event_target_value(&event))
            />
            <Hint text=t!("identity-accent-hint") />
            {live(move || (!accent.get().is_empty()).then(usual))}
        </div>
        {command_form.button(Look::Main, t!("save"), move || command_form.submit(Then::Stay, read))}
    }
    .into_any()
}

#[component]
fn CrestChoice(crest: Binding) -> impl IntoView {
    let task = Task::new();
    let choose = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        let Some(file) = browser::files(input.files()).pop() else {
            return;
        };
        input.set_value("");
        task.run(async move {
            if file.size() > MOST_PICTURE_BYTES {
                return Err(msg!("identity-picture-large"));
            }
            let redrawn = redrawn(&file).await.ok_or(msg!("identity-no-picture"))?;
            crest.set(redrawn.address());
            Ok(())
        });
    };
    let remove = move || crest.set(String::new());
    let chosen = move || {
        view! {
            <img width="64" height="64" src=crest.get() alt=t!("identity-crest") />
            <Button look=Look::Quiet label=t!("identity-remove-crest") on_press=remove />
        }
    };
    view! {
        <div class="actions">
            <label class="chooser button">
                <input type="file" accept="image/*" on:change=choose />
                {t!("identity-choose-crest")}
            </label>
            {live(move || (!crest.get().is_empty()).then(chosen))}
        </div>
        {task.fault()}
    }
}

/// Only the pixels are kept, so that no script in an SVG and no place in a photograph is published.
async fn redrawn(file: &File) -> Option<Crest> {
    let picture = HtmlImageElement::new().ok()?;
    let address = Url::create_object_url_with_blob(file).ok()?;
    picture.set_src(&address);
    let decoded = JsFuture::from(picture.decode()).await;
    _ = Url::revoke_object_url(&address);
    decoded.ok()?;

    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.dyn_into().ok()?;
    canvas.set_width(Crest::SIDE);
    canvas.set_height(Crest::SIDE);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
    let side = f64::from(Crest::SIDE);
    // On white, since a dark crest would vanish in the dark theme and an iPhone fills gaps in black.
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, side, side);
    _ = js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into());
    // An SVG may have no size of its own.
    let [width, height] =
        [picture.natural_width(), picture.natural_height()].map(|pixels| f64::from(pixels.max(1)));
    let scale = side / width.max(height);
    let width = width * scale;
    let height = height * scale;
    let left = (side - width) / 2.0;
    let top = (side - height) / 2.0;
    context
        .draw_image_with_html_image_element_and_dw_and_dh(&picture, left, top, width, height)
        .ok()?;
    Crest::from_address(&canvas.to_data_url().ok()?)
}
