//! What each of a tournament's diplomas says. They are handed to their owners, so names are whole.

use serde::{Deserialize, Serialize};

use crate::chess::Day;
use crate::club::ClubEvent;
use crate::format::feed::teams::TeamLine;
use crate::i18n::Message;
use crate::query::RatedClub;
use crate::query::event::{self, prizes};
use crate::query::requests::GetDiplomas;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Diploma {
    /// A player's, or a team's.
    pub name: String,
    pub event: String,
    pub day: Option<Day>,
    /// Each prize, or else their having taken part.
    pub merits: Vec<Message>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Diplomas {
    /// Whether any game is still to be played, or any round to be paired.
    pub is_provisional: bool,
    pub diplomas: Vec<Diploma>,
}

/// Section by section in the order of the standings, and then the teams.
pub fn diplomas(rated: RatedClub, query: &GetDiplomas) -> Result<Diplomas, Message> {
    let events = match query.of_all_sections {
        true => rated.club.sections_of(query.event),
        false => vec![rated.find_event(query.event)?],
    };
    let mut diplomas = Vec::new();
    let mut is_provisional = false;
    for event in &events {
        diplomas.extend(of_players(rated, event, query.for_everyone)?);
        let step = event::event_file(rated, event.id)?.next_step;
        is_provisional |= step.is_some_and(|step| step != event::NextStep::Close);
    }
    let first = events.first().ok_or(msg!("record-gone"))?;
    if let Some(tables) = event::teams(rated, first).filter(|_| !diplomas.is_empty()) {
        let (lines, name) = match events.len() > 1 {
            true => (tables.overall, first.event.section_names().0),
            false => (tables.own, first.event.name.as_str()),
        };
        let has_prize = |team: &TeamLine| team.place <= first.event.prizes.places.into();
        diplomas.extend(lines.into_iter().filter(has_prize).filter_map(|team| {
            let place = msg!("prize-overall", place = team.place);
            Some(Diploma {
                name: team.name?,
                event: name.into(),
                day: events.iter().filter_map(|event| last_day(event)).max(),
                merits: vec![msg!("diploma-team", place = place)],
            })
        }));
    }
    Ok(Diplomas {
        is_provisional,
        diplomas,
    })
}

fn last_day(event: &ClubEvent) -> Option<Day> {
    event.days.map(|(_, last)| last)
}

fn of_players(
    rated: RatedClub,
    event: &ClubEvent,
    for_everyone: bool,
) -> Result<Vec<Diploma>, Message> {
    let awards = prizes::prizes(rated, event.id)?;
    let mut diplomas = Vec::new();
    for finisher in prizes::finishers(rated, event) {
        let member = rated.club.member(finisher.member);
        let won = awards.iter().filter(|award| {
            award
                .winners
                .iter()
                .any(|(winner, _)| winner.id == member.id)
        });
        let mut merits: Vec<Message> = won.map(|award| award.title.clone()).collect();
        let mut games = event.games.iter().map(|&at| rated.club.game(at));
        let took_part =
            games.any(|game| game.was_played() && game.players.both().contains(&finisher.member));
        if merits.is_empty() && for_everyone && took_part {
            merits.push(msg!("diploma-took-part"));
        }
        if !merits.is_empty() && !member.erased {
            diplomas.push(Diploma {
                name: member.player.name.clone(),
                event: event.event.name.clone(),
                day: last_day(event),
                merits,
            });
        }
    }
    Ok(diplomas)
}
