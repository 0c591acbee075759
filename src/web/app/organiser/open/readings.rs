//! How the things that a file does not spell out were read, each with a way to change it.

use super::answering::Answering;
use crate::format::review::{Decoding, Reading};
use crate::web::app::prelude::*;

/// Each by its name, and the languages or programs that use it.
fn encodings() -> [(&'static str, String); 8] {
    [
        ("windows-1252", t!("encoding-western")),
        ("macintosh", t!("encoding-mac")),
        ("windows-1258", t!("encoding-vietnamese")),
        ("windows-1250", t!("encoding-central")),
        ("windows-1251", t!("encoding-cyrillic")),
        ("windows-1254", t!("encoding-turkish")),
        ("UTF-8", "Unicode".into()),
        ("UTF-16LE", "Unicode".into()),
    ]
}

pub fn decodings(decodings: &[Decoding], answering: Answering) -> AnyView {
    let Some(used) = decodings.first().map(|decoding| decoding.encoding.clone()) else {
        return ().into_any();
    };
    let mut options: Vec<(String, String)> = encodings()
        .map(|(name, users)| (name.into(), format!("{users} ({name})")))
        .into();
    if options.iter().all(|(name, _)| *name != used) {
        options.insert(0, (used.clone(), used.clone()));
    }
    let choose =
        move |name: String| answering.change(|answers| answers.lasting.encoding = Some(name));
    let said = |decoding: &Decoding| view! { <p>{language::text(&decoding.message())}</p> };
    view! {
        <div class="notice warning" data-testid="encoding">
            {each(decodings, said)}
            <Select
                label=t!("encoding-choose")
                value=Binding::new(move || used.clone(), choose)
                options
            />
        </div>
    }
    .into_any()
}

pub fn all(readings: &[Reading], answering: Answering) -> AnyView {
    let one = |reading: &Reading| {
        let change = reading.answer.clone().map(|answer| {
            answering.button(t!("reading-change"), move |answers| {
                answer.remove_from(answers)
            })
        });
        view! {
            <li>
                <span>{language::text(&reading.text)}</span>
                {change}
            </li>
        }
    };
    let items: Vec<_> = readings.iter().map(one).collect();
    (!items.is_empty())
        .then(|| {
            view! {
                <ul class="readings" data-testid="readings">
                    {items}
                </ul>
            }
        })
        .into_any()
}
