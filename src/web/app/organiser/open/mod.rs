//! Opening files: by the button, or by dropping them anywhere on the page.

mod addition;
mod answering;
mod columns;
mod lichess;
mod pasted;
mod questions;
mod reading;
mod readings;
pub mod report;

use wasm_bindgen::JsCast;
use web_sys::File;

use self::answering::Answering;
use self::reading::{OpenStage, first_link, read, stage};
use crate::format::review::Answers;
use crate::web::app::organiser::prelude::*;
use crate::workflow::review::{Review, Stage};

/// The club that files are being added to.
fn target() -> Option<Id> {
    match route::source() {
        Some(Source::Club(club)) if route::current().route == Route::OPEN => Some(club),
        _ => None,
    }
}

fn read_chosen(files: Vec<File>) {
    if !files.is_empty() {
        let mut answers = Answers::default();
        answers.lasting.columns = columns::remembered();
        answers.club = untrack(target);
        read(files, answers);
    }
}

/// `boot.js` catches a drop, since it may come before this part is fetched, and leaves the files on
/// the window.
pub fn accept_drops() {
    let take = || {
        let name = "escalafonDropped".into();
        let dropped = js_sys::Reflect::get(&window(), &name).unwrap_or_default();
        read_chosen(browser::files(dropped.dyn_into().ok()));
        _ = js_sys::Reflect::delete_property(&window(), &name);
    };
    take();
    browser::listen("escalafon-drop", take);
}

/// A file input that looks like its `face`.
pub fn chooser(class: &'static str, face: AnyView) -> AnyView {
    let choose = |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        read_chosen(browser::files(input.files()));
        // So that the same file, once mended, can be chosen again.
        input.set_value("");
    };
    view! {
        <label class=class>
            <input type="file" multiple on:change=choose />
            {face}
        </label>
    }
    .into_any()
}

#[component]
pub fn Page() -> impl IntoView {
    let progress = move || match stage().get() {
        OpenStage::Choosing => ().into_any(),
        OpenStage::Reading => reading(),
        OpenStage::Failed(error) => view! {
            <Notice tone=Tone::Error text=language::text(&error) />
            {addition::way_to_question(&error, untrack(target))}
            <Hint text=t!("open-nothing-changed") />
        }
        .into_any(),
        OpenStage::Asking(review) => asking(&review),
    };
    // A review is of one club, or of none.
    let club = Memo::new(|_| target());
    Effect::new(move || {
        let club = club.get();
        if matches!(stage().get_untracked(), OpenStage::Asking(review) if review.answers.club != club)
        {
            stage().set(OpenStage::Choosing);
        }
    });
    let top = move || match club.get() {
        Some(_) => view! { <PageHeader title=t!("import-title") subtitle=t!("import-lead") /> },
        None => view! { <PageHeader title=t!("open-title") subtitle=t!("open-lead") /> },
    };
    let face = view! {
        {icon(icons::LuUpload)}
        <span class="button main">{t!("open-choose")}</span>
        <span>{t!("open-drop")}</span>
    };
    // What is being fetched for one club must not arrive in another.
    let from_lichess = move || {
        club.get();
        untrack(lichess::section)
    };
    let other_ways = || {
        let items = vec![
            ListLink::plain(Route::CLUB.of(Source::DEMO), t!("demo-open"))
                .with_icon(icons::LuSwords),
            ListLink::plain(Route::HOSTING.href(), t!("hosting-title")).with_icon(icons::LuGlobe),
        ];
        view! {
            <Card title=t!("open-no-file")>
                <LinkList items />
            </Card>
        }
    };
    let aside = view! {
        <Card>
            {pasted::section()} {live(from_lichess)}
            <Details summary=t!("open-help")>{help()}</Details>
        </Card>
    };
    view! {
        {live(top)}
        {live(progress)}
        <Columns>
            {chooser("chooser empty card", face.into_any())}
            <div>{aside} {live(move || club.get().is_none().then(other_ways))}</div>
        </Columns>
    }
}

fn reading() -> AnyView {
    let cancel = || client::stop(msg!("open-cancelled"));
    super::progress::card("card", t!("open-reading"), cancel)
}

fn asking(review: &Review) -> AnyView {
    browser::focus("review");
    let answering = Answering::new(&review.answers);
    let next = match review.stage() {
        Stage::Adding(joined) => addition::review(review, joined, answering),
        _ => view! {
            {readings::decodings(&review.decodings, answering)}
            {readings::all(&review.readings, answering)}
            {columns::review(review, answering)}
            {review
                .usable
                .then(|| button_link(Look::Plain, first_link(review), t!("open-without-those")))}
        }
        .into_any(),
    };
    view! {
        <section id="review" class="card" tabindex="-1">
            {questions::about_reading(review, answering)}
            {report::problems(review, true)}
            {next}
            <Hint text=t!("open-nothing-changed") />
        </section>
    }
    .into_any()
}

fn help() -> AnyView {
    view! {
        <p>{t!("open-help-sheet")}</p>
        <pre translate="no">
            {t!("open-help-header")}
            "\n2026-09-03,Ana,Beto,1-0,10+5\n2026-09-10,Caro,Ana,½-½,90+30"
        </pre>
        <p>{t!("open-help-others")}</p>
    }
    .into_any()
}
