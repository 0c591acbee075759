//! Who will not be paired in a round to come, and who joins late.

use super::{PlayerChoice, by_name};
use crate::chess::ByeKind;
use crate::command::events::Ruling;
use crate::query::event::ByeView;
use crate::web::app::organiser::picker::PlayerField;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::EventPage;
use crate::web::app::pages::event::board::bye_in_words;

#[component]
pub fn Absences(event_page: EventPage) -> impl IntoView {
    let rounds = event_page.part(|file| {
        let last = file.settings.regulations.rounds.or(file.round_to_pair());
        (file.last_round.saturating_add(1)..=last.unwrap_or(0)).collect::<Vec<u16>>()
    });
    let typed_round = RwSignal::new(String::new());
    let round = Memo::new(move |_| {
        let rounds = rounds.get();
        let typed = typed_round.get().parse().ok();
        typed
            .filter(|typed| rounds.contains(typed))
            .or(rounds.first().copied())
    });
    let player = PlayerChoice::new(event_page, move |file| {
        let unpaired = round.get().map(|round| file.unpaired(round));
        by_name(file, unpaired.unwrap_or_default())
    });
    let bye = move |kind| player.bye_button(event_page, move || round.get(), kind);
    let form = move || {
        let option = |round: u16| (round.to_string(), format!("{} {round}", t!("round")));
        let options: Vec<_> = rounds.get().into_iter().map(option).collect();
        if options.is_empty() {
            return hint(t!("absences-no-rounds"));
        }
        view! {
            {player.view(t!("absences-who"))}
            <Select label=t!("absences-when") value=Binding::of(typed_round) options />
            <div class="actions">{[ByeKind::Zero, ByeKind::Half, ByeKind::Full].map(bye)}</div>
        }
        .into_any()
    };
    let ahead = event_page.draw(move |file| {
        let mut byes: Vec<ByeView> = file.byes.clone();
        byes.retain(|bye| bye.round > file.last_round);
        byes.sort_by_key(|bye| bye.round);
        let line = |bye: ByeView| {
            let when = t!(
                "in-round",
                round = i32::from(bye.round),
                cause = bye_in_words(bye)
            );
            let remove = move || event_page.rule(Ruling::Unpair(bye.id));
            view! {
                <li class="spread">
                    <span>
                        <PlayerName text=file.field[bye.seat].player.name.clone() />
                        <small>{when}</small>
                    </span>
                    <Button look=Look::Quiet label=t!("bye-remove") on_press=remove />
                </li>
            }
        };
        each(byes, line).into_any()
    });
    view! {
        {live(form)}
        <ul class="items" data-testid="absences">
            {ahead}
        </ul>
    }
}

#[component]
pub fn LateEntry(event_page: EventPage) -> impl IntoView {
    let command_form = CommandForm::named(event_page.club()?, "late-entry", Params::default());
    let round = event_page.part(|file| file.last_round.saturating_add(1));
    let picker = PlayerField("late").adding(command_form, t!("add-player"), move |who, _| {
        event_page.rule(Ruling::EnterLate(who, round.get()));
    });
    Some(view! {
        {picker}
        {live(move || hint(t!("late-entry-hint", round = i32::from(round.get()))))}
    })
}
