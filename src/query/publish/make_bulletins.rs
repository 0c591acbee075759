//! A ranking or a round with its public names, to send as a picture or a link.

use super::{Subject, make_feed};
use crate::club::public::Audience;
use crate::club::{Group, Id};
use crate::format::bulletin::{BoardLine, Bulletin, Content, RankingLine};
use crate::format::feed::{self, FeedLine, FeedList};
use crate::i18n::Message;
use crate::query::organiser::OrganiserView;
use crate::query::organiser::night::{self, NightFile, Presence, WhichNight};
use crate::query::{Named, event};

pub fn bulletins(view: OrganiserView, subject: &Subject) -> Result<Vec<Bulletin>, Message> {
    let mut day = view.rated.today;
    let contents = match *subject {
        Subject::Ranking(ref group) => lists(view, group.as_ref()),
        Subject::Round { event, round } => vec![event_round(view, event, round)?],
        Subject::Night(key) => {
            let file = night::night(view, WhichNight::Chosen(key))?;
            day = file.day;
            vec![night_round(view, &file)]
        }
    };
    let bulletin = |content| Bulletin {
        club: view.club.name.clone(),
        day,
        content,
    };
    Ok(contents.into_iter().map(bulletin).collect())
}

/// They are taken from the feed, so they have nobody whom it leaves out.
fn lists(view: OrganiserView, group: Option<&Group>) -> Vec<Content> {
    let mut summary = make_feed::feed(view.rated, &[], "").summary();
    if let Some(group) = group {
        make_feed::narrow(&mut summary, view.rated, group);
    }
    let line = |line: &FeedLine| RankingLine {
        rank: line.rank,
        name: line.name.clone(),
        rating: line.rating,
    };
    let list = |list: &FeedList| Content::Ranking {
        pool: list.pool,
        lines: list.players.iter().map(line).collect(),
    };
    feed::played(&summary.lists).into_iter().map(list).collect()
}

/// Gives the public name of a player whom an organiser's page lists.
fn public_namer(view: OrganiserView) -> impl Fn(&Named) -> String {
    let players = view.rated.public_players(Audience::Public);
    move |player| match view.club.find(player.id) {
        Some(at) => players[at.index()].label(),
        None => String::new(),
    }
}

fn event_round(view: OrganiserView, event: Id, round: u16) -> Result<Content, Message> {
    let file = event::event_file(view.rated, event)?;
    let public_name = public_namer(view);
    let name = |seat: usize| public_name(&file.field[seat].player);
    let boards = file.boards_of(round).iter();
    let byes = file.byes.iter().filter(|bye| bye.round == round);
    Ok(Content::Round {
        event: Some((file.listing.event.name.clone(), round)),
        boards: boards
            .map(|board| BoardLine {
                number: board.number,
                players: board.players.map(name),
                outcome: board.outcome,
            })
            .collect(),
        without_board: byes.map(|bye| name(bye.seat)).collect(),
    })
}

fn night_round(view: OrganiserView, file: &NightFile) -> Content {
    let public_name = public_namer(view);
    let boards = file.boards.iter().map(|board| BoardLine {
        number: board.number,
        players: board.players.clone().map(|player| public_name(&player)),
        outcome: board.outcome,
    });
    let waiting = file
        .members
        .iter()
        .filter(|member| matches!(member.presence, Presence::Waiting(_)));
    Content::Round {
        event: file.round.clone(),
        boards: boards.collect(),
        without_board: waiting.map(|member| public_name(&member.player)).collect(),
    }
}
