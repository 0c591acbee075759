//! The players who are not to be paired with each other.

use super::{PlayerChoice, by_name};
use crate::command::events::{EventSetting, Ruling};
use crate::query::event::EventFile;
use crate::query::organiser::groups::GroupMembers;
use crate::tournament::{KeptApart, MOST_ROUNDS};
use crate::web::app::organiser::event::teams::{self, APART_UNTIL};
use crate::web::app::organiser::groups::{self, Chips};
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::EventPage;

#[component]
pub fn KeptApartList(event_page: EventPage) -> impl IntoView {
    let everyone = |file: &EventFile| by_name(file, 0..file.field.len());
    let [one, other] = [(); 2].map(|()| PlayerChoice::new(event_page, everyone));
    let change = move |setting| event_page.rule(Ruling::Change(vec![setting]));
    let add = move || match untrack(|| one.get().zip(other.get())) {
        Some(both) => change(EventSetting::KeepApart(<[Id; 2]>::from(both))),
        None => event_page.refusal.set(Some(msg!("picker-required"))),
    };
    let groups = event_page.draw(move |file| {
        let groups = file.settings.regulations.kept_apart.iter().cloned();
        let named = groups.zip(&file.kept_apart_names);
        let lines = named
            .filter(|(group, _)| !group.lifted)
            .map(|(group, names)| {
                let rounds = rounds_in_words(&group);
                let remove = move || change(EventSetting::LetMeet(group.clone()));
                view! {
                    <li class="spread">
                        <div>
                            <PlayerName text=names.join(" · ") />
                            <small>{rounds}</small>
                        </div>
                        <Button look=Look::Quiet label=t!("bye-remove") on_press=remove />
                    </li>
                }
            });
        lines.collect_view().into_any()
    });
    view! {
        <Hint text=t!("kept-apart-hint") />
        {by_label(vec![event_page])}
        {one.view(t!("kept-apart-one"))}
        {other.view(t!("kept-apart-other"))}
        <ButtonRow label=t!("kept-apart-add") on_press=add />
        <ul class="items" data-testid="kept-apart">
            {groups}
        </ul>
    }
}

fn rounds_in_words(group: &KeptApart<Id>) -> String {
    let until = (group.last_round < MOST_ROUNDS)
        .then(|| t!("apart-until", round = i32::from(group.last_round)));
    let relaxed = group
        .relaxed_in
        .iter()
        .map(|&round| t!("apart-relaxed", round = i32::from(round)));
    language::dotted(until.into_iter().chain(relaxed))
}

/// The groups that keep this label's players apart in the rounds to come.
fn in_force<'a>(file: &'a EventFile, label: &'a String) -> impl Iterator<Item = &'a KeptApart<Id>> {
    let groups = file.settings.regulations.kept_apart.iter();
    groups.filter(move |group| {
        !group.lifted && group.last_round > file.last_round && group.label.as_ref() == Some(label)
    })
}

/// A chip for each label, in one event or in every section of a tournament. Nothing if the players
/// have no labels.
pub fn by_label(pages: Vec<EventPage>) -> AnyView {
    let Some(club) = pages.first().and_then(|page| page.club()) else {
        return ().into_any();
    };
    let files = Memo::new(move |_| {
        let files = pages
            .iter()
            .filter_map(|page| Some((page.event, page.file.get()?)));
        files.filter(|(_, file)| file.is_open).collect::<Vec<_>>()
    });
    // A label that everyone has, as a section's own, would leave nobody to play.
    let labels = groups::labels(groups::fetch(club, today::get), move |own| {
        let count = |file: &EventFile| {
            file.field
                .iter()
                .filter(|entrant| own.members.contains(&entrant.player))
                .count()
        };
        files.with(|files| {
            files.iter().any(|(_, file)| count(file) > 1)
                && files.iter().all(|(_, file)| count(file) < file.field.len())
        })
    });
    let command_form = CommandForm::new(club, Params::default());
    let is_on = move |own: &GroupMembers| {
        let holds = |file| {
            groups::label_of(own).is_some_and(|label| in_force(file, label).next().is_some())
        };
        files.get().iter().all(|(_, file)| holds(file))
    };
    let set = move |chosen: &[GroupMembers], is_on: bool| {
        let labels: Vec<String> = chosen
            .iter()
            .filter_map(groups::label_of)
            .cloned()
            .collect();
        let last = untrack(|| command_form.value(APART_UNTIL)).unwrap_or(MOST_ROUNDS);
        let ruling = |(event, file): (Id, EventFile)| {
            let lifted = labels.iter().flat_map(|label| in_force(&file, label));
            let settings = match is_on {
                true => vec![EventSetting::KeepLabelsApart(labels.clone(), last)],
                false => lifted.cloned().map(EventSetting::LetMeet).collect(),
            };
            (event, Ruling::Change(settings))
        };
        let rulings = files.get_untracked().into_iter().map(ruling).collect();
        command_form.send(Command::RunEvents(rulings), Then::Stay);
    };
    let last_paired =
        files.with_untracked(|files| files.iter().map(|(_, file)| file.last_round).max());
    let options = teams::apart_options(last_paired.unwrap_or(0) + 1);
    let has_labels = Memo::new(move |_| !labels.with(Vec::is_empty));
    (
        when(has_labels, move || {
            command_form.select(APART_UNTIL, t!("apart-how-long"), options.clone())
        }),
        Chips::new(is_on, set)
            .with_whole_rows()
            .view(t!("apart-groups"), labels),
        command_form.refusal(),
    )
        .into_any()
}
