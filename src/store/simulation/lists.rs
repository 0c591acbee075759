//! Typing a wall list, and entering games that were played before it.

use super::games::real;
use super::model::Intent;
use super::promises::Promise;
use super::shown::Shown;
use super::world::{TabAt, World};
use super::{Verified, expect, expect_unless};
use crate::chess::{ByColor, Day, GameIdx, GivenRating, Rating};
use crate::club::fact::{EarlierGames, InitialRatingSource};
use crate::club::gate::violations::list_question;
use crate::club::invariants::Violation;
use crate::club::merge_issues::MergeIssue;
use crate::club::{Fact, Replay};
use crate::command::{Command, MergeAnswer, NewGame, Who};

/// Neither is any preset's number for a newcomer.
const LISTED: [i32; 2] = [1825, 1640];

impl World {
    pub fn add_wall_list(&mut self, at: TabAt) -> Verified {
        let has_ratings = !self.one_in(4);
        let rows = LISTED.map(|rating| {
            let rating = has_ratings.then(|| GivenRating::new(rating).unwrap());
            (format!("Listed {}", self.random.u32(..)), rating)
        });
        let id = self.new_id();
        let sent = self.send(
            at,
            Command::AddPlayers {
                id,
                rows: rows.into(),
            },
        )?;
        if !has_ratings || !sent.is_changed() {
            return Ok(());
        }
        let (game, _) = self.new_game(&sent.after);
        // A game from before the ratings began again has nothing to do with the list.
        let played = self.today.plus_days(-self.random.i32(1..40));
        let played = played.max(sent.after.club.rated_from(self.today));
        if played == self.today {
            return Ok(());
        }
        let game = NewGame {
            played,
            players: ByColor::new(0, 1).map(|row| Who::Member(id.nth(row))),
            ..game
        };
        self.enter_game_before_list(at, game)
    }

    /// The game is between the two players of a list that was typed today.
    fn enter_game_before_list(&mut self, at: TabAt, game: NewGame) -> Verified {
        let clock = game.clock;
        let real = real(clock);
        let enter = Command::Enter(game);
        let first_try = self.send_meaning(at, enter.clone(), &Intent::score(real))?;
        let is_asked = first_try.answer == Err(list_question(self.today));
        // Another list of today may be waiting for the answer already.
        expect_unless(
            first_try.before.is_asked_about_list(self.today),
            is_asked,
            Promise::AGameBeforeATypedListIsAskedAbout,
            || format!("{:?}", first_try.answer),
        )?;
        if !is_asked {
            return Ok(());
        }
        let answer = self.pick(EarlierGames::BOTH).unwrap();
        let decide = Command::Decide(MergeAnswer::TypedList(self.today, answer));
        self.send(at, decide)?;
        let sent = self.send_meaning(at, enter, &Intent::score(real))?;
        expect(sent.is_changed(), Promise::AListIsAskedAboutOnce, || {
            format!("{:?}", sent.answer)
        })?;

        let club = &sent.after.club;
        let replay = Replay::run(club, self.today);
        let place = club
            .games
            .iter()
            .position(|game| game.clock == clock)
            .unwrap();
        let game = &club.games[place];
        let figures = match (answer, replay.verdicts[place]) {
            (EarlierGames::NotIncluded, Ok(_)) => replay.ratings_in(GameIdx::new(place)),
            // The rules leave this game out, so it moves nobody.
            (EarlierGames::NotIncluded, Err(_)) | (EarlierGames::Included, _) => {
                let pool = club.rules.first.pool(game.clock);
                game.players
                    .map(|player| replay.standing(pool, player)?.shown())
            }
        };
        expect(
            figures.both() == LISTED.map(|rating| Some(Rating(rating))),
            Promise::ATypedListIsWherePlayersStartOrWhereTheyAreIfItIncludesTheGame,
            || format!("{answer:?} {figures:?}"),
        )
    }
}

impl Shown {
    fn is_asked_about_list(&self, day: Day) -> bool {
        self.questions
            .contains(&MergeIssue::Broken(Violation::UnansweredList(day)))
    }
}

/// No game is rated from a newcomer's number while its player has a typed rating that nobody was
/// asked about.
pub fn check_lists(shown: &Shown, replay: &Replay) -> Verified {
    let club = &shown.club;
    for (game, verdict) in club.games.iter().zip(&replay.verdicts) {
        if verdict.is_err() {
            continue;
        }
        for player in game.players.both() {
            let mut ratings = club.initial_ratings.iter();
            let Some((record, first)) = ratings.find(|(_, given)| given.player == player) else {
                continue;
            };
            let Some(Fact::InitialRating(typed)) = shown.ledger.get(*record) else {
                continue;
            };
            let is_unasked = typed.source == InitialRatingSource::ClubList
                && typed.earlier_games.is_none()
                && club.rules.on(typed.day).takes_initial_ratings;
            expect_unless(
                !is_unasked || shown.is_asked_about_list(typed.day),
                first.day <= game.played,
                Promise::NoGameIsRatedBeforeATypedRatingUnasked,
                || format!("{game:?} {typed:?}"),
            )?;
        }
    }
    Ok(())
}
