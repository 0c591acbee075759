//! Erasing a person, with the notes and texts that name them.

use crate::query::organiser::erasure::{DoubtfulText, ErasurePreview};
use crate::web::app::organiser::github;
use crate::web::app::organiser::prelude::*;

const SURE: Field<bool> = Field::tick("sure");

pub fn erasure_form(club: Id, player: Id, then: Then) -> AnyView {
    let command_form = CommandForm::new(club, Params::default());
    let repositories = github::repositories(club);
    let is_sure = Memo::new(move |_| command_form.has(SURE));
    // The whole record is searched, so that waits until the organiser means to erase.
    let last_step = move || {
        let preview = client::fetch(move || GetErasure { club, player });
        loaded(preview, move |preview| {
            confirmation(command_form, player, preview, then)
        })
    };
    view! {
        <Notice tone=Tone::Warning text=t!("erase-warning") />
        {live(move || {
            (repositories.get() != Default::default()).then(|| warning(t!("github-erasure")))
        })}
        {command_form.tick(SURE, t!("erase-sure"))}
        {when(is_sure, last_step)}
        {command_form.refusal()}
    }
    .into_any()
}

fn confirmation(
    command_form: CommandForm,
    player: Id,
    preview: ErasurePreview,
    then: Then,
) -> AnyView {
    let removed = (!preview.removed.is_empty()).then(|| {
        view! {
            <div class="address" data-testid="erased-texts">
                <p>{t!("erase-removed")}</p>
                {bullets(&preview.removed)}
            </div>
        }
    });
    let choice = move |text: &DoubtfulText| {
        command_form.tick(&text.record.to_string(), language::text(&text.words))
    };
    let choices: Vec<_> = preview.in_doubt.iter().map(choice).collect();
    let doubtful = (!choices.is_empty()).then(|| {
        view! {
            <fieldset class="card address" data-testid="doubtful-texts">
                <legend>{t!("erase-doubtful")}</legend>
                {choices}
                <Hint text=t!("erase-doubtful-hint") />
            </fieldset>
        }
    });
    let erase = move || {
        let is_ticked = |record: &Id| untrack(|| command_form.has(&record.to_string()));
        let records = preview.in_doubt.iter().map(|text| text.record);
        let records = records.filter(is_ticked).collect();
        command_form.send(Command::EraseWithTexts { player, records }, then);
    };
    view! {
        {removed}
        {doubtful}
        <Button look=Look::Main label=t!("erase-confirm") on_press=erase />
    }
    .into_any()
}
