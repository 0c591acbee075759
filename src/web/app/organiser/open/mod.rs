//! Opening files: by the button, or by dropping them anywhere on the page.

mod addition;
mod answering;
mod columns;
mod pasted;
mod questions;
mod reading;
mod readings;
pub mod report;

use wasm_bindgen::JsCast;
use web_sys::File;

use self::answering::Answering;
use self::reading::{OpenStage, first_link, read, stage};
use super::navigation::PageHeader;
use crate::format::review::{Answers, LastingAnswers};
use crate::web::app::pages::source;
use crate::web::app::prelude::*;
use crate::workflow::review::{Review, Stage};

/// The club that files are being added to.
fn target() -> Option<Id> {
    if let (Route::OPEN, Some(Source::Club(club))) = (route::current().route, route::source()) {
        Some(club)
    } else {
        None
    }
}

fn read_chosen(files: Vec<File>) {
    if !files.is_empty() {
        read(
            files,
            Answers {
                lasting: LastingAnswers {
                    columns: columns::remembered(),
                    ..LastingAnswers::default()
                },
                club: untrack(target),
                ..Answers::default()
            },
        );
    }
}

/// `boot.js` catches a drop, since it may come before this part is fetched, and leaves the files on
/// the window.
pub fn accept_drops() {
    let take = || {
        let name = "escalafonDropped".into();
        read_chosen(browser::files(
            js_sys::Reflect::get(&window(), &name)
                .ok()
                .and_then(|files| files.dyn_into().ok()),
        ));
        _ = js_sys::Reflect::delete_property(&window(), &name);
    };
    take();
    let listener = window_event_listener_untyped("escalafon-drop", move |_| take());
    on_cleanup(move || listener.remove());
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
        Some(club) => view! {
            <PageHeader club back=Route::CLUB heading=t!("import-title") />
            <p class="lead">{t!("import-lead")}</p>
        }
        .into_any(),
        None => view! {
            <Title text=t!("open-title") />
            <p class="lead">{t!("open-lead")}</p>
        }
        .into_any(),
    };
    view! {
        {live(top)}
        {live(progress)}
        {chooser(
            "chooser drop",
            view! {
                <span class="button main">{t!("open-choose")}</span>
                <span>{t!("open-drop")}</span>
            }
                .into_any(),
        )}
        {pasted::section()}
        <Details summary=t!("open-help")>{help()}</Details>
        {live(move || {
            club.get()
                .is_none()
                .then(|| {
                    view! {
                        <Heading text=t!("open-no-file") />
                        <div class="actions">
                            <source::DemoLink />
                        </div>
                        <a class="onward" href=Route::HOSTING.href()>
                            {t!("hosting-title")}
                        </a>
                    }
                })
        })}
    }
}

fn reading() -> AnyView {
    view! {
        <div class="card">
            <label for="progress">{t!("open-reading")}</label>
            <progress
                id="progress"
                max="100"
                value=move || (client::progress().get() * 100.0) as u8
            ></progress>
            <Button
                look=Look::Plain
                label=t!("cancel")
                on_press=|| client::stop(msg!("open-cancelled"))
            />
        </div>
    }
    .into_any()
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
                .then(|| {
                    view! {
                        <ButtonLink
                            look=Look::Plain
                            href=first_link(review)
                            label=t!("open-without-those")
                        />
                    }
                })}
        }
        .into_any(),
    };
    view! {
        <section id="review" tabindex="-1">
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
