//! The notice that tells an opponent of a reported game.

use crate::command::fields::*;
use crate::format::link::ID;
use crate::format::sealed_link;
use crate::query::organiser::inbox::ReportFile;
use crate::web::app::pages::messages::{app_at, send};
use crate::web::app::prelude::*;

/// The link has all that the opponent sees, so it opens on any copy of the app.
pub fn write(club: Id, file: &ReportFile, last_day: Day) -> Option<AnyView> {
    let report = file.report;
    let name = &file.club_name;
    let site = &file.club_address;
    let fields = Params::default()
        .with(CLUB, club)
        .with(ID, file.id)
        .with(TOKEN, report.token?)
        .with(FROM, name);
    let fields = fields
        .with(WHITE, &file.public_names.white)
        .with(BLACK, &file.public_names.black)
        .with(RESULT, report.game.outcome);
    let fields = fields
        .with(DATE, report.game.played)
        .with(CLOCK, report.game.clock?)
        .with(UNTIL, last_day)
        .with(DESK, route::home())
        .with(CLUB_EMAIL, &file.club_contact.email)
        .with(CLUB_PHONE, &file.club_contact.phone);
    let names = &file.public_names;
    let game = msg!(
        "game-in-words",
        white = &names.white,
        black = &names.black,
        result = report.game.outcome.sign(),
        day = report.game.played
    );
    let words = t!(
        "letter-notice",
        club = name,
        name = &file.public_names[report.reporter],
        played = report.game.played,
        day = last_day
    );
    let link = app_at(site).map(|app| app + &Route::NOTICE.link(&sealed_link::sealed(fields)));
    // With no link to open, the message itself must say what was reported.
    let words = match link {
        Some(_) => words,
        None => t!(
            "letter-notice-plain",
            club = name,
            name = &file.public_names[report.reporter],
            game = game,
            day = last_day
        ),
    };
    let no_link = link.is_none().then(|| warning(t!("notice-no-link")));
    let card = view! {
        <section class="card">
            <Heading text=t!("notice-send", name = &file.names[report.reporter.other()]) />
            {no_link}
            <send::WaysToSend words link to=file.contact.clone() />
        </section>
    };
    Some(card.into_any())
}
