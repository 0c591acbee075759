//! One button that pairs every section that is ready, as one change.

use super::Section;
use crate::command::events::{EventSetting, Ruling};
use crate::query::event::NextStep;
use crate::query::event::pairing::PairingAnswer;
use crate::web::app::organiser::event::{in_each, swiss};
use crate::web::app::organiser::prelude::*;

/// A section that has no pairing for its round, and the changes after which it would.
#[derive(Clone)]
struct Unpaired {
    section: Section,
    round: u16,
    remedies: Vec<Message>,
}

/// Gives those that could not be paired.
async fn pair(club: Id, ready: Vec<(Section, u16)>) -> Result<Vec<Unpaired>, Message> {
    let mut rulings = Vec::new();
    let mut unpaired = Vec::new();
    for (section, round) in ready {
        let event = section.page.event;
        match client::ask(GetPairing { club, event, round }).await? {
            PairingAnswer::Paired(pairing) => {
                rulings.push((event, Ruling::PairRound(round, pairing)))
            }
            PairingAnswer::Impossible(remedies) => unpaired.push(Unpaired {
                section,
                round,
                remedies,
            }),
        }
    }
    if !rulings.is_empty() {
        saved::act(club, Command::RunEvents(rulings), None)
            .await?
            .leave();
    }
    Ok(unpaired)
}

pub fn button(club: Id, sections: Vec<Section>) -> AnyView {
    let sections = StoredValue::new(sections);
    let task = Task::new();
    let unpaired = RwSignal::new(Vec::<Unpaired>::new());
    let ready = move || {
        let with_round =
            |section: Section| match section.page.file.with(|file| file.as_ref()?.next_step)? {
                NextStep::Pair(round) => Some((section, round)),
                _ => None,
            };
        sections
            .get_value()
            .into_iter()
            .filter_map(with_round)
            .collect::<Vec<_>>()
    };
    let pair_all = move || {
        let ready = untrack(ready);
        task.run(async move {
            unpaired.try_set(pair(club, ready).await?);
            Ok(())
        });
    };
    let label = Memo::new(move |_| {
        let ready = ready();
        let &(_, round) = ready.first()?;
        let is_everywhere = ready.len() == sections.with_value(Vec::len)
            && ready.iter().all(|(_, own)| *own == round);
        Some(match is_everywhere {
            true => t!("sections-pair-all", round = i32::from(round)),
            false => t!("sections-pair-some", count = ready.len()),
        })
    });
    let has_swiss = Memo::new(move |_| {
        sections
            .get_value()
            .iter()
            .any(|own| own.page.takes_pairings())
    });
    let offer = move || match label.get() {
        Some(label) => view! { <Button look=Look::Main label on_press=pair_all /> }.into_any(),
        None => hint(t!("sections-none-ready")),
    };
    let notice = move |Unpaired {
                           section,
                           round,
                           remedies,
                       }| {
        let page = section.page;
        let name = section.name.clone();
        let relax = Callback::new(move |()| {
            let ready = vec![(section.clone(), round)];
            let relaxing = Ruling::Change(vec![EventSetting::RelaxIn(round)]);
            task.run(async move {
                saved::act(club, in_each(&[page.event], relaxing), None)
                    .await?
                    .leave();
                pair(club, ready).await.map(drop)
            });
        });
        let is_waiting = page.part(move |file| file.next_step == Some(NextStep::Pair(round)));
        when(is_waiting, move || {
            view! {
                <div class="notice warning" role="alert">
                    <b translate="no">{name.clone()}</b>
                    {swiss::why_impossible(&remedies, relax)}
                    {onward_link(page.link_to_round(round), t!("sections-open"))}
                </div>
            }
        })
    };
    view! {
        {when(has_swiss, move || block("pair-ready", live(offer)))}
        {task.fault()}
        {live(move || each(unpaired.get(), notice))}
    }
    .into_any()
}
