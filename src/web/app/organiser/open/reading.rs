//! Giving files to the worker, and going on to whatever they turn out to hold.

use web_sys::File;

use crate::format::review::Answers;
use crate::store::{Arrival, ClubFileOpened};
use crate::web::app::organiser::form;
use crate::web::app::organiser::navigation::enter;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::source;
use crate::workflow::review::{OpenedFiles, Review, Stage};

#[derive(Clone, PartialEq)]
pub enum OpenStage {
    Choosing,
    Reading,
    Failed(Message),
    Asking(Box<Review>),
}

thread_local! {
    static STAGE: ArcRwSignal<OpenStage> = ArcRwSignal::new(OpenStage::Choosing);
}

pub fn stage() -> ArcRwSignal<OpenStage> {
    STAGE.with(Clone::clone)
}

/// With no files, reads the open ones again under new answers.
pub fn read(files: Vec<File>, answers: Answers) {
    if stage().get_untracked() == OpenStage::Reading {
        return;
    }
    let shown = untrack(route::current).route;
    let again = files.is_empty()
        && answers.club.is_none()
        && [Route::RANKING, Route::EVENT].contains(&shown);
    stage().set(OpenStage::Reading);
    client::progress().set(0.0);
    source::set_file_open(false);
    if !again {
        let of_club = answers.club.map(|club| href(Route::OPEN, club));
        route::go(&of_club.unwrap_or(Route::OPEN.href()));
    }
    spawn_local(async move {
        let opened = client::ask_with(OpenFiles { answers }, files).await;
        source::set_file_open(
            matches!(&opened, Ok(OpenedFiles::Games(review)) if review.usable && review.joining.is_none()),
        );
        stage().set(OpenStage::Choosing);
        match opened {
            Ok(OpenedFiles::Games(review)) if review.stage() != Stage::Ranked => {
                stage().set(OpenStage::Asking(review))
            }
            Ok(OpenedFiles::Games(review)) => route::go(&match (again, shown, review.event) {
                (true, Route::RANKING, _) => Route::RANKING.link(&untrack(route::params)),
                (true, _, Some(event)) => {
                    Route::EVENT.link(&untrack(route::params).with(link::ID, event))
                }
                _ => first_link(&review),
            }),
            Ok(OpenedFiles::Club(opened)) => show_club(opened),
            Err(error) => stage().set(OpenStage::Failed(error)),
        }
        if again && stage().get_untracked() != OpenStage::Choosing {
            route::go(&Route::OPEN.href());
        }
        client::changed();
    });
}

/// Goes to the club that a club file held, and says what became of the file.
fn show_club(opened: ClubFileOpened) {
    let club = opened.club;
    let unreadable = opened.unreadable;
    let is_unsaved = client::unsaved()
        .with_untracked(|clubs| clubs.iter().any(|unsaved| unsaved.club.id == club.id));
    let outcome = match opened.arrival {
        Arrival::Restored { .. } if is_unsaved => msg!("not-saved"),
        Arrival::Restored {
            beside_others: true,
        } => msg!("restored-other", club = club.name),
        Arrival::Restored { .. } if unreadable == 0 => {
            return enter(club.id, Route::RANKING);
        }
        Arrival::Restored { .. } => msg!("restored", club = club.name),
        Arrival::Merged { changes: 0, .. } => msg!("merged-nothing"),
        Arrival::Merged { changes, erases } if !erases => msg!("merged", count = changes),
        Arrival::Merged { changes, .. } => {
            form::clear_drafts(club.id);
            msg!("merged-erasure", count = changes)
        }
    };
    saved::say_of_club_file(outcome, unreadable);
    enter(club.id, Route::CLUB);
}

/// A tournament opens on what it did to each player's rating, and any other file on its ranking.
pub fn first_link(review: &Review) -> String {
    let params = route::source_params(Source::File);
    match review.event {
        Some(event) => Route::EVENT.link(&params.with(link::ID, event).with(link::SHOW, "ratings")),
        None => Route::RANKING.link(&params),
    }
}

pub fn show_again(review: Box<Review>) {
    stage().set(OpenStage::Asking(review));
}
