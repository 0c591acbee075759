//! A player's message to a club whose games are kept in a file, and in no app.

use crate::club::fact::Birth;
use crate::command::Who;
use crate::command::player_messages::{Body, Objection, PlayerMessage};
use crate::web::app::prelude::*;

fn birth_in_words(birth: Birth) -> String {
    match birth {
        Birth::Day(day) => language::day(day),
        Birth::Year(year) => year.to_string(),
    }
}

/// What the message says, for its reader to type. `None` unless it is for this site's club, and no
/// app made that club's feed.
pub fn contents(message: &PlayerMessage) -> Option<AnyView> {
    let site = site::feed()?;
    let feed = &site.whole;
    if feed.club.id != message.club || !feed.club.organiser_address.is_empty() {
        return None;
    }
    let name = |who: &Who| match who {
        Who::Guest(name) => name.clone(),
        Who::Member(id) => {
            let player = feed.players.iter().find(|player| player.id == *id);
            language::or_dash(player.map(|player| &player.name))
        }
    };
    let mut facts = match &message.body {
        Body::Report(report) | Body::Both(report, _) => vec![
            (t!("date"), language::day(report.game.played)),
            (t!("white"), name(&report.game.players.white)),
            (t!("black"), name(&report.game.players.black)),
            (t!("result"), report.game.outcome.sign()),
            (t!("clock"), language::or_dash(report.game.clock)),
            (t!("email"), report.email.clone()),
            (t!("phone"), report.phone.clone()),
        ],
        Body::SignUp(player) => vec![
            (t!("name"), player.name.clone()),
            (
                t!("birth-date"),
                language::or_dash(player.birth.map(birth_in_words)),
            ),
            (t!("email"), player.email.clone()),
            (t!("phone"), player.phone.clone()),
        ],
        Body::Reply(..) => return None,
    };
    if let Body::Both(_, objection) = &message.body {
        facts.push((t!("opponent"), answer_in_words(objection.as_ref())));
    }
    facts.retain(|(_, value)| !value.is_empty());
    let page = view! {
        <Notice tone=Tone::Info text=t!("letter-for-file") />
        <div class="card">
            <Facts facts />
        </div>
    };
    Some(page.into_any())
}

fn answer_in_words(objection: Option<&Objection>) -> String {
    let Some(Objection { version, words }) = objection else {
        return t!("answer-accepts");
    };
    let account = match version {
        Some(theirs) => {
            let swapped = theirs.swapped.then(|| t!("dispute-swapped"));
            let game = [
                theirs.outcome.sign(),
                language::day(theirs.played),
                theirs.clock.to_string(),
            ];
            language::dotted(game.into_iter().chain(swapped))
        }
        None => t!("dispute-never-played"),
    };
    format!("{}: {account}. {words}", t!("notice-dispute"))
}
