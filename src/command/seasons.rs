//! Starting a new season.

use super::{Checked, Context, ensure};
use crate::club::fact::SeasonStart;
use crate::club::{Action, ClubEvent, Edit, Fact, limits};

const MOST_MONTHS_AHEAD: u32 = 12;

pub(super) fn start(context: Context, season: SeasonStart) -> Checked {
    let club = context.club;
    let first_day = season.first_day;
    let record = SeasonStart::record(first_day);
    let edit = Edit::new(Action::Settings).with(record, Fact::Season(season));
    if club.seasons.contains(&season) {
        return Ok(edit);
    }
    let latest = context.stamp.today.plus_months(MOST_MONTHS_AHEAD);
    ensure(first_day <= latest, msg!("season-too-far", day = latest))?;
    ensure(
        club.seasons.len() < limits::SEASONS,
        msg!("season-too-many", most = limits::SEASONS),
    )?;

    // A second tap on the next day would otherwise file a season of one day.
    let mut starts = club.seasons.iter().map(|other| other.first_day);
    let began = starts.rfind(|&day| day < first_day);
    let mut played = club.games.iter().filter(|game| game.was_played());
    let has_games = played.any(|game| game.played < first_day && Some(game.played) >= began);
    ensure(has_games, msg!("season-no-games", day = first_day))?;

    // The whole tournament would be missing from the final list, and be rated from the beginning.
    let is_cut = |event: &&ClubEvent| {
        let runs_on = |last| event.event.open || last >= first_day;
        event
            .days
            .is_some_and(|(first, last)| first < first_day && runs_on(last))
    };
    match club.events.iter().find(is_cut) {
        Some(event) if season.ratings_begin_again => Err(match event.event.open {
            true => msg!("season-cuts-open-event", event = &event.event.name),
            false => msg!("season-cuts-event", event = &event.event.name),
        }),
        _ => Ok(edit),
    }
}
