//! Ticking who wants a game.

use super::NightPage;
use crate::club::names;
use crate::command::{NightRuling, Who};
use crate::query::organiser::groups::GroupMembers;
use crate::query::organiser::night::{NightMember, Presence};
use crate::web::app::organiser::groups;
use crate::web::app::organiser::picker::PlayerField;
use crate::web::app::organiser::prelude::*;
use crate::workflow::attendance::{ATTENDANCE, Attendance};

/// Says which night the draft is for.
const NIGHT: Field<String> = Field::text("night");
const NEWCOMER: PlayerField = PlayerField("newcomer");

#[derive(Clone, Copy)]
struct Ticks {
    form: CommandForm,
    attendance: Memo<Attendance>,
    members: Memo<Vec<NightMember>>,
}

impl Ticks {
    fn has(self, member: &NightMember) -> bool {
        self.attendance.with(|attendance| attendance.has(member))
    }

    fn edit(self, change: impl FnOnce(&mut Attendance)) {
        let mut attendance = self.attendance.get_untracked();
        change(&mut attendance);
        self.form.put(ATTENDANCE, attendance);
    }

    fn all(self) -> Vec<Who> {
        self.attendance.get().players(&self.members.get())
    }

    /// Nothing when nobody passes the test.
    fn list(self, title: String, test: fn(&NightMember) -> bool) -> AnyView {
        let listed = Memo::new(move |_| {
            let members = self.members.get().into_iter();
            members.filter(test).collect::<Vec<_>>()
        });
        let tick = move |member: NightMember| {
            let id = member.player.id;
            let label = member.player.name.clone();
            let write = move |is_ticked| self.edit(|attendance| attendance.set(id, is_ticked));
            let own_groups = member.groups.clone();
            groups::tick(
                label,
                &own_groups,
                Binding::tick(move || self.has(&member), write),
            )
        };
        live(move || {
            let ticks = each(listed.get(), |member| untrack(|| tick(member)));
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
    if untrack(|| form.get(NIGHT)) != night {
        form.edit(|values| *values = Params::default().with(NIGHT, night));
    }
    let ticks = Ticks {
        form,
        attendance: Memo::new(move |_| form.values.with(Attendance::of)),
        members: page.part(|file| file.members.clone()),
    };
    let passed_over = RwSignal::new(None);
    let newcomer = NEWCOMER.adding(form, t!("night-newcomer"), move |who, name| {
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
            let members = ticks.members.get_untracked();
            ticks.edit(|attendance| attendance.add(&members, who, names::tidy(&name)));
        }
    });
    let elsewhere = page.part(|file| file.elsewhere.clone());
    let usual_clock = page.part(|file| file.clock.map(String::from).unwrap_or_default());
    let has_boards = page.part(|file| !file.boards.is_empty());

    let pair = move || {
        form.prefill(CLOCK.name, usual_clock.get_untracked());
        let read = |form: &mut Form, id: Id| {
            let clock = form.optional(CLOCK);
            let needs_clock = page.key.season().is_none()
                && page
                    .file
                    .with_untracked(|file| file.as_ref().is_some_and(|file| file.needs_clock));
            if needs_clock && form.params.read_field(CLOCK).is_none() {
                form.faults.add(CLOCK, msg!("clock-required"));
            }
            Some(page.command(NightRuling::Pair {
                id,
                players: untrack(|| ticks.all()),
                clock,
            }))
        };
        form.create(Then::Clear(&[NIGHT.name, CLOCK.name]), read);
    };
    let count = Memo::new(move |_| ticks.all().len());
    let is_ready = move || count.get() > 1;
    let is_all_noted = Memo::new(move |_| {
        let is_noted = |member: &NightMember| ticks.has(member) && !is_away(member);
        count.get() == 0 || (count.get() == 1 && ticks.members.get().iter().any(is_noted))
    });
    let pair_button = move || match count.get() {
        _ if is_all_noted.get() => hint(t!("night-tick-two")),
        1 => button(Look::Plain, t!("night-note-waiting"), pair),
        count => button(Look::Main, t!("night-pair", count = count), pair),
    };
    let clock = form
        .input_or(CLOCK, t!("clock"), usual_clock)
        .placeholder(|| t!("clock-example"));
    let title = move || match has_boards.get() {
        true => t!("night-more"),
        false => t!("night-who-came"),
    };
    view! {
        {live(move || view! { <Heading text=title() /> })}
        {page.key.season().is_none().then(|| block("round-fields", clock.view()))}
        {live(move || notices(Tone::Info, &elsewhere.get()))}
        {ticks.list(t!("night-here"), is_here)}
        {tick_the_finished(ticks)}
        {by_group(page.club, ticks)}
        {ticks.list(t!("night-regulars"), |member| member.is_regular && is_away(member))}
        {ticks.list(t!("players"), |member| !member.is_regular && is_away(member))}
        {added(ticks)}
        {newcomer}
        {live(move || passed_over.get().map(|text| notice(Tone::Error, text)))}
        {page.key.round().map(|round| excuses(page, ticks, round))}
        <div class="pair-bar" class:is-ready=is_ready>
            {live(pair_button)}
            {form.refusal()}
        </div>
    }
    .into_any()
}

/// Those who are at a board are passed over.
fn by_group(club: Id, ticks: Ticks) -> AnyView {
    let free_in = move |group: &GroupMembers| {
        let mut members = ticks.members.get();
        members
            .retain(|own| own.presence != Presence::AtBoard && group.members.contains(&own.player));
        members
    };
    let is_on = move |group: &GroupMembers| {
        let free = free_in(group);
        !free.is_empty() && free.iter().all(|member| ticks.has(member))
    };
    let set = move |chosen: &[GroupMembers], is_ticked: bool| {
        ticks.edit(|attendance| {
            for member in untrack(|| chosen.iter().flat_map(free_in).collect::<Vec<_>>()) {
                attendance.set(member.player.id, is_ticked);
            }
        });
    };
    groups::Chips::new(is_on, set).view(t!("chips-tick"), groups::fetch(club, today::get))
}

fn is_here(member: &NightMember) -> bool {
    matches!(member.presence, Presence::Waiting(_) | Presence::Finished)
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
        ticks.edit(|attendance| {
            for player in unticked.get_untracked() {
                attendance.set(player, true);
            }
        })
    };
    live(move || {
        (unticked.get().len() > 1).then(|| button(Look::Quiet, t!("night-tick-finished"), tick))
    })
}

fn added(ticks: Ticks) -> AnyView {
    let added = Memo::new(move |_| ticks.attendance.get().added);
    let tick = move |(_, name): (Who, String)| {
        let label = name.clone();
        let remove =
            move |_| ticks.edit(|attendance| attendance.added.retain(|(_, other)| *other != name));
        view! { <Checkbox label value=Binding::tick(|| true, remove) /> }
    };
    view! {
        <div class="ticks" translate="no">
            {live(move || each(added.get(), tick))}
        </div>
    }
    .into_any()
}

/// These are stored at once, since they are often known before the night begins.
fn excuses(page: NightPage, ticks: Ticks, round: u16) -> AnyView {
    let tick = move |member: NightMember| {
        let (is_ticked, ruling) = match member.presence {
            Presence::Excused(record) => (true, NightRuling::Remove(record)),
            _ => (false, NightRuling::Excuse(member.player.id)),
        };
        let value = Binding::tick(move || is_ticked, move |_| page.rule(ruling.clone()));
        view! { <Checkbox label=member.player.name value /> }
    };
    let all = move || each(ticks.members.get().into_iter().filter(is_away), tick);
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
