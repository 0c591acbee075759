//! Ticking who wants a game. The ticks are a draft on this device until they are paired.

use leptos::prelude::*;

use super::NightPage;
use crate::calculator::fields::{self, Form};
use crate::club::{Id, names};
use crate::command::{NightRuling, Who};
use crate::query::Named;
use crate::query::organiser::night::{NightMember, Presence};
use crate::web::app::components::*;
use crate::web::app::organiser::form::{CommandForm, DraftedForm, Then};
use crate::web::app::organiser::picker::{self, Picker};
use crate::web::app::organiser::saved;
use crate::web::app::{language, today};

/// The draft's field for those who were added by name, each on a line as an id and a name. A
/// newcomer has no id.
const ADDED: &str = "added";
const TICKED: &str = "yes";
const UNTICKED: &str = "no";

#[derive(Clone, Copy)]
struct Ticks {
    form: CommandForm,
    members: Memo<Vec<NightMember>>,
}

impl Ticks {
    /// Someone who was left out still wants a game, unless they are unticked.
    fn has(self, member: &NightMember) -> bool {
        match (
            member.presence,
            self.form.get(&member.player.id.to_string()).as_str(),
        ) {
            (Presence::AtBoard, _) => false,
            (Presence::Waiting(_), tick) => tick != UNTICKED,
            (_, tick) => tick == TICKED,
        }
    }

    fn set(self, player: Id, is_ticked: bool) {
        // "Saved" stands where the button that pairs does.
        saved::dismiss();
        self.form.edit(|values| {
            values.set(
                &player.to_string(),
                String::from(if is_ticked { TICKED } else { UNTICKED }),
            )
        });
    }

    fn added(self) -> Vec<(Who, String)> {
        let read = |line: &str| {
            let (id, name) = line.split_once(' ')?;
            Some((
                id.parse().map_or(Who::Guest(name.into()), Who::Member),
                name.into(),
            ))
        };
        self.form.get(ADDED).lines().filter_map(read).collect()
    }

    fn set_added(self, added: &[(Who, String)]) {
        saved::dismiss();
        let line = |(who, name): &(Who, String)| match who {
            Who::Member(id) => format!("{id} {name}\n"),
            Who::Guest(_) => format!(" {name}\n"),
        };
        self.form
            .edit(|values| values.set(ADDED, added.iter().map(line).collect::<String>()));
    }

    fn add(self, who: Who, name: String) {
        let (mut added, name) = (self.added(), names::tidy(&name));
        match who {
            Who::Member(id)
                if self
                    .members
                    .with(|all| all.iter().any(|member| member.player.id == id)) =>
            {
                self.set(id, true)
            }
            _ if added.iter().any(|(_, known)| *known == name) => {}
            _ => {
                added.push((who, name));
                self.set_added(&added);
            }
        }
    }

    fn all(self) -> Vec<Who> {
        let members = self
            .members
            .get()
            .into_iter()
            .filter(|member| self.has(member));
        let added = self.added().into_iter().map(|(who, _)| who);
        members
            .map(|member| Who::Member(member.player.id))
            .chain(added)
            .collect()
    }

    /// Nothing when nobody passes the test.
    fn list(self, title: String, test: fn(&NightMember) -> bool) -> AnyView {
        let listed = Memo::new(move |_| {
            self.members
                .get()
                .into_iter()
                .filter(test)
                .collect::<Vec<_>>()
        });
        let tick = move |member: NightMember| {
            let (id, label) = (member.player.id, member.player.name.clone());
            let read = move || {
                if self.has(&member) {
                    TICKED.into()
                } else {
                    String::new()
                }
            };
            view! { <Checkbox label value=Binding::new(read, move |tick| self.set(id, !tick.is_empty())) /> }
        };
        live(move || {
            let ticks: Vec<_> = listed
                .get()
                .into_iter()
                .map(|member| untrack(|| tick(member)))
                .collect();
            (!ticks.is_empty()).then(|| {
                view! {
                    <fieldset class="bare">
                        <legend>{title.clone()}</legend>
                        <div class="ticks" translate="no">
                            {ticks}
                        </div>
                    </fieldset>
                }
            })
        })
    }
}

pub fn section(page: NightPage) -> AnyView {
    let form = CommandForm::drafted(page.club, DraftedForm::Night);
    // Last week's ticks, or those of another kind of night, are not tonight's.
    let night = format!(
        "{} {:?}",
        untrack(today::evening),
        page.key.season().zip(page.key.round())
    );
    if untrack(|| form.get("night")) != night {
        form.edit(|values| *values = values.only(&[]).with("night", night));
    }
    let ticks = Ticks {
        form,
        members: page.part(|file| file.members.clone()),
    };
    let passed_over = RwSignal::new(None);
    picker::on_choice(form, "newcomer", move |who, name| {
        let is_at_board = |member: &NightMember| {
            who == Who::Member(member.player.id) && member.presence == Presence::AtBoard
        };
        if ticks
            .members
            .with_untracked(|all| all.iter().any(is_at_board))
        {
            passed_over.set(Some(t!("night-is-playing", name = name)));
        } else {
            passed_over.set(None);
            ticks.add(who, name);
        }
    });
    let elsewhere = page.part(|file| file.elsewhere.clone());
    let usual_clock = page.part(|file| file.clock.map(String::from).unwrap_or_default());
    let has_boards = page.part(|file| !file.boards.is_empty());

    let pair = move || {
        if form
            .values
            .with_untracked(|values| values.given("clock").is_none())
        {
            form.edit(|values| values.set("clock", usual_clock.get_untracked()));
        }
        let read = |form: &mut Form, id: Id| {
            let clock = form.optional("clock", fields::clock);
            let needs_clock = page.key.season().is_none()
                && page
                    .file
                    .with_untracked(|file| file.as_ref().is_some_and(|file| file.needs_clock));
            if needs_clock && form.params.get("clock").trim().is_empty() {
                form.check::<()>("clock", Err(msg!("clock-required")));
            }
            Some(page.command(NightRuling::Pair {
                id,
                players: untrack(|| ticks.all()),
                clock,
            }))
        };
        form.create(Then::Clear(&["night", "clock"]), read);
    };
    // New boards appear at the top of the page, and the button is at its foot.
    Effect::watch(
        move || {
            page.file
                .with(|file| file.as_ref().map(|file| file.boards.len()))
        },
        |now, before, _| {
            if before.is_some_and(|before| *before == Some(0) && now > before) {
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        },
        false,
    );
    let count = Memo::new(move |_| ticks.all().len());
    let is_ready = move || count.get() > 1;
    let is_all_noted = Memo::new(move |_| {
        let is_noted = |member: &NightMember| ticks.has(member) && !is_away(member);
        count.get() == 0 || (count.get() == 1 && ticks.members.get().iter().any(is_noted))
    });
    let button = move || match count.get() {
        _ if is_all_noted.get() => view! { <Hint text=t!("night-tick-two") /> }.into_any(),
        1 => view! { <Button look=Look::Plain label=t!("night-note-waiting") on_press=pair /> }
            .into_any(),
        count => {
            view! { <Button look=Look::Main label=t!("night-pair", count = count) on_press=pair /> }
                .into_any()
        }
    };
    let clock = Field::new(
        t!("clock"),
        Input::Text,
        form.bind_or("clock", usual_clock.into()),
    )
    .placeholder(|| t!("clock-example"))
    .fault(move || form.fault_of("clock"));
    view! {
        {page.key.season().is_none().then(|| clock.view())}
        {live(move || {
            view! {
                <Heading text=if has_boards.get() {
                    t!("night-more")
                } else {
                    t!("night-who-came")
                } />
            }
        })}
        {live(move || {
            let notice = |why| view! { <Notice tone=Tone::Info text=language::text(&why) /> };
            elsewhere.get().into_iter().map(notice).collect::<Vec<_>>()
        })}
        {ticks
            .list(
                t!("night-here"),
                |member| matches!(member.presence, Presence::Waiting(_) | Presence::Finished),
            )}
        {tick_the_finished(ticks)}
        {ticks.list(t!("night-regulars"), |member| member.is_regular && is_away(member))}
        {ticks.list(t!("players"), |member| !member.is_regular && is_away(member))}
        {added(ticks)}
        {Picker {
            command_form: form,
            name: "newcomer",
            guests: true,
            next: "newcomer",
        }
            .view(t!("night-newcomer"))}
        {live(move || passed_over.get().map(|text| view! { <Notice tone=Tone::Error text /> }))}
        {page.key.round().map(|round| excuses(page, ticks, round))}
        <div class="pair-bar" class:is-ready=is_ready>
            {live(button)}
            {form.refusal()}
        </div>
    }
    .into_any()
}

fn is_away(member: &NightMember) -> bool {
    matches!(member.presence, Presence::NotSeen | Presence::Excused(_))
}

fn tick_the_finished(ticks: Ticks) -> AnyView {
    let unticked = Memo::new(move |_| {
        let members = ticks.members.get().into_iter();
        let finished =
            members.filter(|member| member.presence == Presence::Finished && !ticks.has(member));
        finished.map(|member| member.player.id).collect::<Vec<_>>()
    });
    let tick = move || {
        unticked
            .get_untracked()
            .into_iter()
            .for_each(|player| ticks.set(player, true))
    };
    live(move || {
        (unticked.get().len() > 1).then(
            || view! { <Button look=Look::Quiet label=t!("night-tick-finished") on_press=tick /> },
        )
    })
}

fn added(ticks: Ticks) -> AnyView {
    let added = Memo::new(move |_| ticks.added());
    let tick = move |(_, name): (Who, String)| {
        let label = name.clone();
        let remove = move |_| {
            let mut rest = added.get_untracked();
            rest.retain(|(_, other)| *other != name);
            ticks.set_added(&rest);
        };
        view! { <Checkbox label value=Binding::new(|| TICKED.into(), remove) /> }
    };
    view! {
        <div class="ticks" translate="no">
            {live(move || added.get().into_iter().map(tick).collect::<Vec<_>>())}
        </div>
    }
    .into_any()
}

/// These are stored at once, since they are often known before the night begins.
fn excuses(page: NightPage, ticks: Ticks, round: u16) -> AnyView {
    let tick = move |NightMember {
                         player: Named { id, name },
                         presence,
                         ..
                     }| {
        let (tick, ruling) = match presence {
            Presence::Excused(record) => (TICKED, NightRuling::Remove(record)),
            _ => ("", NightRuling::Excuse(id)),
        };
        view! {
            <Checkbox
                label=name
                value=Binding::new(move || tick.into(), move |_| page.rule(ruling.clone()))
            />
        }
    };
    let all = move || {
        ticks
            .members
            .get()
            .into_iter()
            .filter(is_away)
            .map(tick)
            .collect::<Vec<_>>()
    };
    view! {
        <Details summary=t!("keizer-excuses", round = i32::from(round))>
            <Hint text=t!("keizer-excuses-hint") />
            <div class="ticks" translate="no" data-testid="excuses">
                {live(all)}
            </div>
        </Details>
    }
    .into_any()
}
