//! The questions that a list or a member's page raises, answered from the club's own rules.

use serde::{Deserialize, Serialize};

use super::{RatedClub, member_games, player};
use crate::chess::{PlayerIdx, Pool, RatingDifference, RecentForm, Score};
use crate::club::replay::Listed;
use crate::i18n::Message;
use crate::query::requests::{GetAnswers, GetPlayer};
use crate::rating::{Cause, Floor, HistoryLine, Periods};

/// A win that did not help is looked for in so many of the latest lines of a history.
const RECENT_LINES: usize = 3;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub question: Message,
    pub paragraphs: Vec<Message>,
}

fn answer(
    question: Message,
    paragraphs: impl IntoIterator<Item = Option<Message>>,
) -> Option<Answer> {
    let paragraphs = paragraphs.into_iter().flatten().collect();
    Some(Answer {
        question,
        paragraphs,
    })
}

pub fn answers(rated: RatedClub, query: &GetAnswers) -> Result<Vec<Answer>, Message> {
    let all = match query.player {
        Some(player) => {
            let asked = GetPlayer {
                view: query.view,
                player,
                pool: query.pool,
            };
            let (player, _, pool) = player::locate(rated, &asked)?;
            let own = rated.row(pool, player);
            own.map_or(Vec::new(), |own| of_player(rated, pool, own))
        }
        None => of_list(rated, rated.list(rated.pool(query.pool))),
    };
    Ok(all.into_iter().flatten().collect())
}

fn of_list(rated: RatedClub, list: &[Listed]) -> Vec<Option<Answer>> {
    let ties = list.chunk_by(|one, other| one.rating == other.rating);
    let largest_tie = ties
        .filter(|tie| tie[0].rating.is_some())
        .rev()
        .max_by_key(|tie| tie.len());
    vec![
        largest_tie.and_then(|tie| same_rating(rated, tie)),
        new_opponent(rated),
        answer(msg!("ask-win"), [Some(win_is_not_enough(rated))]),
        past_month(rated),
        idle(rated),
        outside_rating(rated),
    ]
}

fn of_player(rated: RatedClub, pool: Pool, own: &Listed) -> Vec<Option<Answer>> {
    let list = rated.list(pool);
    let mut ties = list.chunk_by(|one, other| one.rating == other.rating);
    let tie = ties.find(|tie| tie[0].rating == own.rating);
    let is_new = |opponent: PlayerIdx| {
        let row = rated.row(pool, opponent);
        row.is_some_and(|row| row.provisional || row.rating.is_none())
    };
    let latest = member_games::own_games(rated, own.player).filter(|game| game.pool == pool);
    let met_newcomer = latest
        .take(RecentForm::GAMES)
        .any(|game| is_new(game.opponent));
    vec![
        win_without_gain(rated, pool, own.player),
        tie.and_then(|tie| same_rating(rated, tie)),
        provisional(rated, own),
        new_opponent(rated).filter(|_| met_newcomer),
        idle(rated).filter(|_| own.inactive),
        outside_rating(rated).filter(|_| own.provisional),
        past_month(rated),
    ]
}

fn same_rating(rated: RatedClub, tie: &[Listed]) -> Option<Answer> {
    let [first, _, ..] = tie else { return None };
    let rating = first.rating?;
    let system = rated.rules().system();
    let has_same_score = |row: &Listed| (row.games, row.points) == (first.games, first.points);
    let why = if system.floor(rated.replay.as_of) == Some(Floor::RaisedTo(rating)) {
        msg!("calc-house-floor", floor = rating)
    } else if first.games > 0 && tie.iter().all(has_same_score) {
        let points = first.points.sign();
        msg!("answer-same-score", points = points, count = first.games)
    } else {
        msg!("answer-same-by-chance")
    };
    let question = msg!("ask-same-rating", count = tie.len(), rating = rating);
    answer(question, [Some(why), Some(msg!("answer-share-place"))])
}

/// Under the Elo systems that give everyone a rating, a new opponent counts like any other.
fn new_opponent(rated: RatedClub) -> Option<Answer> {
    let system = rated.rules().system();
    let why = match (system.uncertainty(), system.start_rating()) {
        (Some(uncertainty), _) => {
            let margin = uncertainty.start_deviation.0;
            msg!("answer-new-uncertain", margin = margin)
        }
        (None, None) => msg!("answer-new-unrated"),
        (None, Some(_)) => return None,
    };
    answer(msg!("ask-new-opponent"), [Some(why)])
}

fn win_is_not_enough(rated: RatedClub) -> Message {
    match rated.rules().system().periods() {
        Periods::EachGame => msg!("answer-win-each-game"),
        Periods::Months | Periods::MonthlyLists { .. } => msg!("answer-win-month"),
        Periods::Events => msg!("answer-win-event"),
    }
}

fn win_without_gain(rated: RatedClub, pool: Pool, player: PlayerIdx) -> Option<Answer> {
    let lines = rated.replay.history(pool, player);
    let lines: Vec<&HistoryLine> = lines
        .filter(|line| matches!(line.cause, Cause::Games(_)))
        .collect();
    let recent = lines.into_iter().rev().take(RECENT_LINES);
    let entry = recent
        .filter(|line| {
            line.change()
                .is_some_and(|change| change <= RatingDifference::ZERO)
        })
        .map(|line| player::history_entry(rated, line))
        .find(|entry| entry.games.iter().any(|game| game.score == Score::Win))?;
    let question = msg!("ask-win-in-month", month = entry.month);
    let expectation = player::against_expectation(&entry.games);
    answer(question, [Some(win_is_not_enough(rated)), expectation])
}

fn provisional(rated: RatedClub, own: &Listed) -> Option<Answer> {
    let rating = own.rating.filter(|_| own.provisional)?;
    let needed = rated.rules().provisional_games;
    let why = msg!("answer-provisional", count = own.games, needed = needed);
    answer(msg!("ask-provisional", rating = rating), [Some(why)])
}

fn past_month(rated: RatedClub) -> Option<Answer> {
    let reports = rated.rules().reports;
    let late = reports.map(|reports| msg!("answer-past-reports", count = reports.report_days));
    let why = msg!("answer-past-month");
    answer(msg!("ask-past-month"), [Some(why), late])
}

fn idle(rated: RatedClub) -> Option<Answer> {
    let months = rated.rules().inactive_months;
    let uncertainty = rated.rules().system().uncertainty();
    let paragraphs = [
        Some(msg!("answer-idle")),
        uncertainty.map(|_| msg!("answer-idle-range")),
        (months > 0).then(|| msg!("rule-inactive", count = months)),
        rated.club.listing.notice(),
    ];
    answer(msg!("ask-idle"), paragraphs)
}

fn outside_rating(rated: RatedClub) -> Option<Answer> {
    let rules = Some(rated.rules()).filter(|rules| !rules.takes_initial_ratings)?;
    let question = msg!("ask-outside-rating", start = rules.system().start_rating()?);
    answer(question, [Some(msg!("answer-outside-rating"))])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Preset;
    use crate::query::View;
    use crate::query::{Lists, Source};
    use crate::testing::*;

    /// Each question with its answer, on the page of this player.
    fn asked(preset: Preset, games: &str, name: &str) -> String {
        let club = club(preset, format!("date,white,black,result,clock\n{games}"));
        let player = Some(club.member(index(&club, name)).id);
        let query = GetAnswers {
            view: View::of(Source::File),
            pool: None,
            player,
        };
        let all = answers(Lists::new(&club, TODAY).rated_club(&club, TODAY), &query).unwrap();
        let messages = all
            .iter()
            .flat_map(|one| [&one.question].into_iter().chain(&one.paragraphs));
        messages.map(english).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_answers_follow_the_clubs_rules() {
        let games = "2026-12-03,Ana,Beto,1-0,10+5\n2026-12-03,Caro,Dani,1-0,10+5\n2026-12-03,Eva,Fito,1-0,10+5\n";
        // One win over a newcomer is 1162 under Glicko from 1000, and 1516 under Elo with K 32.
        let glicko = asked(Preset::Utuado, games, "Ana");
        let elo = asked(Preset::Elo, games, "Ana");
        assert!(
            glicko.contains("Why do 3 players have 1162? Each has scored 1 in 1 game"),
            "{glicko}"
        );
        assert!(elo.contains("Why do 3 players have 1516?"), "{elo}");
        for words in ["new opponent", "start at 1000", "60 days"] {
            assert!(glicko.contains(words) && !elo.contains(words), "{words}");
        }
    }

    #[test]
    fn a_win_is_asked_about_only_when_it_did_not_help() {
        let games = "2026-11-05,Ana,Beto,1-0,10+5\n2026-11-12,Ana,Caro,0-1,10+5\n2026-11-19,Ana,Dani,0-1,10+5\n";
        let ana = asked(Preset::Utuado, games, "Ana");
        assert!(
            ana.contains("I won in 2026-11") && ana.contains("1, fewer than the 1.5"),
            "{ana}"
        );
        assert!(!asked(Preset::Utuado, games, "Caro").contains("I won"));
    }
}
