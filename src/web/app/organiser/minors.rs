//! Asking, once, how players under 18 are named in public.

use crate::club::fact::MinorsShown;
use crate::query::publish::public_names::PublicNames;
use crate::web::app::client::Fetched;
use crate::web::app::organiser::prelude::*;

const MOST_NAMED: usize = 8;

pub fn fetch_names(source: Source) -> Fetched<PublicNames> {
    client::fetch(move || GetPublicNames {
        view: route::view(source),
    })
}

pub async fn must_ask(club: Id) -> Result<bool, Message> {
    let view = View::of(Source::Club(club));
    let names = client::ask(GetPublicNames { view }).await?;
    Ok(names.must_ask_about_minors())
}

/// Shows the question in place of a way to publish, until the club has answered it.
pub fn once_answered(club: Id, show: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let source = Source::Club(club);
    let names = fetch_names(source);
    (
        question_if_open(source, names),
        unless_in_question(names, show),
    )
        .into_any()
}

/// For a page that has the question in another place.
pub fn when_answered(club: Id, show: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    unless_in_question(fetch_names(Source::Club(club)), show)
}

fn unless_in_question(
    names: Fetched<PublicNames>,
    show: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let is_answered = names.narrowed(|names| !names.must_ask_about_minors());
    loaded(is_answered, move |is_answered| {
        is_answered.then(|| untrack(&show))
    })
}

/// Nothing for a file that is only open, which has nowhere to keep an answer.
pub fn question_if_open(source: Source, names: Fetched<PublicNames>) -> AnyView {
    let Source::Club(club) = source else {
        return ().into_any();
    };
    let open = Memo::new(move |_| {
        let names = names.answer()?;
        names.must_ask_about_minors().then_some(names.minors)
    });
    when_some(open, move |minors: Vec<String>| {
        question(club, &minors, MinorsShown::Initials, t!("minors-continue"))
    })
}

/// The club's answer, with a way to change it, and the names that are published only in part.
#[component]
pub fn Summary(club: Id) -> impl IntoView {
    let show = move |names: PublicNames| {
        let answer = names.minors_shown.map(|shown| {
            let form = question(club, &names.minors, shown, t!("save"));
            let summary = t!(
                "labelled",
                label = msg!("minors-title"),
                text = language::label(&shown)
            );
            view! { <Details summary>{form}</Details> }
        });
        let contacts = (!names.with_contacts.is_empty()).then(|| {
            let warning = t!("public-contacts", count = names.with_contacts.len());
            let text = format!("{warning} ({})", first_few(&names.with_contacts));
            view! {
                <div class="address">
                    <Notice tone=Tone::Warning text />
                </div>
            }
        });
        (contacts, answer).into_any()
    };
    loaded(fetch_names(Source::Club(club)), show)
}

fn first_few(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest)) if !rest.is_empty() => {
            let more = t!("and-more", count = rest.len());
            format!("{} {more}", first.join(" · "))
        }
        _ => names.join(" · "),
    }
}

fn question(club: Id, minors: &[String], preselected: MinorsShown, confirm: String) -> AnyView {
    let command_form = CommandForm::new(club, Params::default());
    let chosen = RwSignal::new(preselected);
    // A page can have the question twice, and each must be a group of its own.
    let group = browser::random_id();
    let option = move |shown: MinorsShown| {
        view! {
            <label class="check">
                <input
                    type="radio"
                    name=group.to_string()
                    prop:checked=move || chosen.get() == shown
                    on:change=move |_| chosen.set(shown)
                />
                <span>{language::label(&shown)}</span>
            </label>
        }
    };
    let save = move || command_form.send(Command::ShowMinors(chosen.get_untracked()), Then::Stay);
    let known = (!minors.is_empty()).then(|| t!("minors-known", names = first_few(minors)));
    view! {
        <fieldset class="card screen" data-testid="minors">
            <legend>{t!("minors-question")}</legend>
            {known.map(|text| view! { <p class="address">{text}</p> })}
            {[MinorsShown::Initials, MinorsShown::FullNames].map(option)}
            <Hint text=t!("minors-hint") />
            {command_form.button(Look::Main, confirm, save)}
        </fieldset>
    }
    .into_any()
}
