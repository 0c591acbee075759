//! A ranking or a round with its public names, to send as a picture or a link.

use super::{Subject, make_feed};
use crate::chess::{ByColor, Outcome};
use crate::club::night::NightKey;
use crate::club::{Group, Id};
use crate::format::bulletin::{BoardLine, Bulletin, Content, RankingLine};
use crate::format::feed::{self, FeedLine, FeedList};
use crate::i18n::Message;
use crate::query::organiser::OrganiserView;
use crate::query::organiser::night::{self, Presence, WhichNight};
use crate::query::{Named, event};

pub fn bulletins(view: OrganiserView, subject: &Subject) -> Result<Vec<Bulletin>, Message> {
    let contents = match *subject {
        Subject::Ranking(ref group) => lists(view, group.as_ref()),
        Subject::Round { event, round } => vec![event_round(view, event, round)?],
        Subject::Night(night) => vec![tonight(view, night)?],
    };
    let bulletin = |content| Bulletin {
        club: view.club.name.clone(),
        day: view.rated.today,
        content,
    };
    Ok(contents.into_iter().map(bulletin).collect())
}

/// They are taken from the feed, so they have nobody whom it leaves out.
fn lists(view: OrganiserView, group: Option<&Group>) -> Vec<Content> {
    let mut summary = make_feed::feed(view.rated, &[], "").into_summary();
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

fn public_name(view: OrganiserView, player: &Named) -> String {
    let member = view.club.member_with(player.id);
    member
        .map(|member| member.public_name())
        .unwrap_or_default()
}

fn board_line(
    view: OrganiserView,
    number: u16,
    players: ByColor<&Named>,
    outcome: Outcome,
) -> BoardLine {
    BoardLine {
        number,
        players: players.map(|player| public_name(view, player)),
        outcome,
    }
}

fn event_round(view: OrganiserView, event: Id, round: u16) -> Result<Content, Message> {
    let file = event::event_file(view.rated, event)?;
    let player = |seat: usize| &file.field[seat].player;
    let boards = file.boards_of(round).iter();
    let byes = file.byes.iter().filter(|bye| bye.round == round);
    Ok(Content::Round {
        event: Some((file.listing.event.name.clone(), round)),
        boards: boards
            .map(|board| board_line(view, board.number, board.players.map(player), board.outcome))
            .collect(),
        without_board: byes
            .map(|bye| public_name(view, player(bye.seat)))
            .collect(),
    })
}

fn tonight(view: OrganiserView, key: NightKey) -> Result<Content, Message> {
    let file = night::night(view, WhichNight::Chosen(key))?;
    let boards = file.boards.iter().map(|board| {
        let players = ByColor {
            white: &board.players.white,
            black: &board.players.black,
        };
        board_line(view, board.number, players, board.outcome)
    });
    let waiting = file
        .members
        .iter()
        .filter(|member| matches!(member.presence, Presence::Waiting(_)));
    Ok(Content::Round {
        event: file.round.clone(),
        boards: boards.collect(),
        without_board: waiting
            .map(|member| public_name(view, &member.player))
            .collect(),
    })
}
