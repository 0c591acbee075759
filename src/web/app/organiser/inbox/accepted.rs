//! The reports that only wait for the club's word, and whom each should have come from.

use crate::query::organiser::inbox::ReportFile;
use crate::web::app::organiser::games;
use crate::web::app::organiser::prelude::*;

/// Anyone can write a link, so only the sender's own number or address shows who answered.
fn sender_words(file: &ReportFile) -> Vec<Message> {
    let report = &file.report;
    if !report.handed_over || file.state.is_decided() {
        return Vec::new();
    }
    let name = &file.names[report.reporter.other()];
    let sender = match file.contact.line() {
        Some(contact) => msg!("sender-expected", name = name, contact = contact),
        None => msg!("sender-no-contact", name = name),
    };
    let reporter = &file.names[report.reporter];
    let doubt = msg!("sender-did-not-lose", name = name, reporter = reporter);
    [sender]
        .into_iter()
        .chain(report.may_favour_its_sender().then_some(doubt))
        .collect()
}

pub fn sender_check(file: &ReportFile) -> AnyView {
    view! {
        <div class="address" data-testid="sender">
            {notices(Tone::Warning, &sender_words(file))}
        </div>
    }
    .into_any()
}

/// Nothing unless there are several.
pub fn card(club: Id) -> AnyView {
    let files = client::fetch(move || GetConfirmable { club });
    live(move || {
        let files = files.answer().filter(|files| files.len() > 1)?;
        Some(untrack(|| choices(club, files)))
    })
}

fn choices(club: Id, files: Vec<ReportFile>) -> AnyView {
    // One that calls for a second look is not ticked.
    let is_plain =
        |file: &&ReportFile| file.lookalikes.is_empty() && !file.report.may_favour_its_sender();
    let ticked: Vec<Id> = files.iter().filter(is_plain).map(|file| file.id).collect();
    let ticked = RwSignal::new(ticked);
    let line = |file: &ReportFile| {
        let id = file.id;
        let tick = move |is_ticked: bool| {
            ticked.update(|ticked| {
                ticked.retain(|&other| other != id);
                ticked.extend(is_ticked.then_some(id));
            });
        };
        let value = Binding::tick(move || ticked.get().contains(&id), tick);
        let game = file.report.game;
        let label = language::dotted([
            format!("{} {}", games::pairing(&file.names), game.outcome.sign()),
            language::day(game.played),
        ]);
        let remarks = [
            vec![file.state.label()],
            sender_words(file),
            file.lookalikes.clone(),
        ];
        view! {
            <li class="address">
                <Checkbox label value />
                {hints(&remarks.concat())}
            </li>
        }
    };
    let lines = each(&files, line);
    let command_form = CommandForm::new(club, Params::default());
    let confirm =
        move || command_form.send(Command::ConfirmAll(ticked.get_untracked()), Then::Stay);
    let count = Memo::new(move |_| Some(ticked.with(Vec::len)).filter(|&count| count > 0));
    view! {
        <Card title=t!("accepted-title") test_id="accepted">
            <ul class="items candidates">{lines}</ul>
            {when_some(
                count,
                move |count| {
                    command_form.button(Look::Main, t!("accepted-confirm", count = count), confirm)
                },
            )}
        </Card>
    }
    .into_any()
}
