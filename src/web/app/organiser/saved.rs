//! "Saved", said only once it is true, and the alarm when it is not.

use super::{activity, asking, unsaved};
use crate::command::CommandEffect;
use crate::query::organiser::preview::Move;
use crate::store::Receipt;
use crate::web::app::masthead;
use crate::web::app::organiser::prelude::*;

#[derive(Clone, PartialEq)]
struct Banner {
    /// It is shown on this page only.
    route: Route,
    headline: Message,
    receipt: Option<Receipt>,
    /// The command that reverses it: an undo or, after one, a redo.
    reverse: Option<(Id, Command)>,
}

thread_local! {
    static BANNER: ArcRwSignal<Option<Banner>> = ArcRwSignal::new(None);
}

fn banner() -> ArcRwSignal<Option<Banner>> {
    BANNER.with(Clone::clone)
}

pub fn say(route: Route, headline: Message) {
    banner().set(Some(Banner {
        route,
        headline,
        receipt: None,
        reverse: None,
    }));
}

/// What became of a club file, and how many of its changes could not be read.
pub fn say_of_club_file(outcome: Message, unreadable: u32) {
    let damage = msg!("club-file-unreadable", count = unreadable);
    match unreadable {
        0 => say(Route::CLUB, outcome),
        _ => say(
            Route::CLUB,
            msg!("sentences", first = outcome, next = damage),
        ),
    }
}

pub fn dismiss() {
    banner().set(None);
}

/// A command that has been carried out, whose form may now tidy up before the page moves on.
#[must_use]
pub struct Acted {
    club: Id,
    next: Option<Route>,
    record: Option<Id>,
    link: Option<String>,
}

impl Acted {
    /// Leads to the page of the record that the command created.
    pub fn at_record(self) -> Acted {
        let link = self
            .next
            .zip(self.record)
            .map(|(route, record)| href_of(route, self.club, record));
        Acted {
            link: link.or(self.link),
            ..self
        }
    }

    /// The next page takes the place of this one in the browser's history.
    pub fn replace_page(self) {
        if let Some(link) = &self.link {
            _ = window().location().replace(link);
        }
        client::changed();
    }

    pub fn leave(self) {
        if let Some(link) = &self.link {
            route::go(link);
        }
        client::changed();
    }
}

pub async fn act(club: Id, mut command: Command, next: Option<Route>) -> Result<Acted, Message> {
    banner().set(None);
    let receipt = asking::send(club, &mut command, |run| run).await?;
    Ok(acted(club, receipt, Some(&command), next))
}

/// Only a change that is stored is called saved.
pub fn headline(receipt: &Receipt, command: Option<&Command>) -> Message {
    match (receipt.stored, receipt.effect, command) {
        (false, ..) => msg!("not-saved"),
        (_, CommandEffect::AlreadySo, Some(Command::Receive { .. })) => msg!("already-received"),
        (_, CommandEffect::AlreadySo, _) => msg!("already-so"),
        (_, CommandEffect::Changed, Some(Command::Undo(_))) => msg!("undone"),
        (_, CommandEffect::Changed, Some(Command::Redo(_))) => msg!("redone"),
        (_, CommandEffect::Changed, _) => msg!("saved"),
    }
}

pub fn acted(club: Id, receipt: Receipt, command: Option<&Command>, next: Option<Route>) -> Acted {
    let reverse = match command {
        Some(&Command::Undo(batch)) => Some(Command::Redo(batch)),
        Some(&Command::Redo(batch)) => Some(Command::Undo(batch)),
        _ => receipt.undo.map(Command::Undo),
    };
    let record = receipt.record;
    banner().set(Some(Banner {
        route: next.unwrap_or(untrack(route::current).route),
        headline: headline(&receipt, command),
        reverse: reverse
            .filter(|_| receipt.effect == CommandEffect::Changed)
            .map(|command| (club, command)),
        receipt: Some(receipt),
    }));
    Acted {
        club,
        next,
        record,
        link: next.map(|route| href(route, club)),
    }
}

pub fn notices() -> AnyView {
    let here = Memo::new(|_| route::current().route);
    let tab = Memo::new(move |_| (here.get(), route::param(link::SHOW)));
    Effect::watch(
        move || tab.get(),
        |(here, _), before, _| {
            let is_other_tab = before.is_some_and(|(route, _)| route == here);
            banner().update(|banner| {
                _ = banner.take_if(|banner| is_other_tab || banner.route != *here)
            });
        },
        false,
    );
    let has_places = Memo::new(|_| masthead::own_club().is_some());
    view! {
        {unsaved::alarms()}
        {asking::dialog()}
        {activity::list_questions()}
        {live(move || (!has_places.get()).then(receipt))}
    }
    .into_any()
}

fn current() -> Option<Banner> {
    banner()
        .get()
        .filter(|banner| banner.route == route::current().route)
}

pub fn is_shown() -> Memo<bool> {
    Memo::new(|_| current().is_some())
}

/// A club's pages keep room for it in their header.
pub fn receipt() -> AnyView {
    let banner = Memo::new(|_| current());
    view! { <div role="status">{when_some(banner, shown)}</div> }.into_any()
}

fn moved(moved: Move) -> impl IntoView {
    let difference = moved.from.zip(moved.to).map(|(from, to)| change(to - from));
    let place = moved.rank.map(|rank| {
        view! {
            " "
            <small>{t!("now-ranked", rank = rank)}</small>
        }
    });
    view! {
        <p class="spread">
            <span>
                <PlayerName text=moved.player.name />
                {place}
            </span>
            <span>
                <b>{language::or_dash(moved.to)}</b>
                " "
                {difference}
            </span>
        </p>
    }
}

fn shown(banner: Banner) -> AnyView {
    let undo = banner.reverse.map(|(club, command)| {
        let label = if matches!(command, Command::Redo(_)) {
            t!("redo")
        } else {
            t!("undo")
        };
        let reverse = move || {
            let command = command.clone();
            spawn_local(async move {
                match act(club, command, None).await {
                    Ok(acted) => {
                        acted.leave();
                        browser::focus_first(".saved button");
                    }
                    Err(why) => say(untrack(route::current).route, why),
                }
            });
        };
        button(Look::Quiet, label, reverse)
    });
    let (moves, remark) = banner
        .receipt
        .map(|receipt| (receipt.moves, receipt.remark))
        .unwrap_or_default();
    view! {
        <div class="saved" data-testid="saved">
            <div class="headline">
                <strong>{language::text(&banner.headline)}</strong>
                {undo}
                {close_button(dismiss)}
            </div>
            {each(moves, moved)}
            {remark.map(|remark| hint(language::text(&remark)))}
        </div>
    }
    .into_any()
}
