//! "What if I play…": the club's own replay with the imagined games entered today.

use serde::{Deserialize, Serialize};

use super::next_game::{self, PendingBoard};
use super::player::{self, HistoryEntry};
use super::{Lists, Named, RatedClub};
use crate::calculator::outlook::{EventSoFar, Outlook};
use crate::chess::{ByColor, Day, Outcome, PlayerIdx, Pool, Rating, Score, whole};
use crate::club::fact::{Game, IndexedGame};
use crate::club::{Id, LeftOut, names};
use crate::i18n::Message;
use crate::query::requests::GetWhatIf;
use crate::rating::{Cause, GameWorking, HistoryLine, RangeChange};
use crate::sorting::Sorting;

/// Each open game costs several replays.
pub const MOST_GAMES: usize = 12;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct WhatIf {
    pub asked: Vec<(Id, Option<Score>)>,
    pub player: Named,
    pub pool: Pool,
    pub pools: Vec<Pool>,
    pub now: Option<Rating>,
    pub then: EventSoFar,
    pub ranges: Option<RangeChange>,
    /// The open period as it stands.
    pub played: Option<HistoryEntry>,
    pub opponents: Vec<Named>,
    /// For each game asked about: its working or why it would not count, or `None` while it has no
    /// result.
    pub games: Vec<Option<Result<GameWorking, LeftOut>>>,
    /// For each game asked about: the event that it would be a game of.
    pub events: Vec<Option<Message>>,
    /// How far the whole number on the ranking would move. Zero if a rating is gained or lost.
    pub change: i32,
    /// What the games' changes, each rounded, leave of that: rounding, or an effect on the
    /// period's other games.
    pub remainder: i32,
    pub outlook: Outlook,
}

/// A feed is a record of its own day, and the imagined games are played `today`.
pub fn what_if(rated: RatedClub, query: &GetWhatIf, today: Day) -> Result<WhatIf, Message> {
    let later = (today > rated.replay.as_of).then(|| Lists::new(rated.club, today));
    let rated = later
        .as_ref()
        .map_or(rated, |lists| lists.rated_club(rated.club, today));
    let (player, _, usual) = player::locate(rated, &query.of)?;
    let is_in_use = |pool: &Pool| rated.rules().pools().contains(pool);
    let pool = query.of.pool.filter(is_in_use).unwrap_or(usual);
    let mut games = Vec::new();
    for &(id, score) in query.games.iter().take(MOST_GAMES) {
        let other = rated.club.find(id).filter(|&other| other != player);
        games.push((other.ok_or(msg!("player-not-found"))?, score));
    }
    let exact = |rated: RatedClub| {
        let start = rated.rules().system().start_rating().map(f64::from);
        let standing = rated.replay.standing(pool, player);
        standing.and_then(|standing| standing.rating).or(start)
    };
    let boards = boards_of(rated, player, pool, &games);
    let game_id = |at: usize| boards[at].map_or(Id::ROOT.nth(at as u64), |pending| pending.id);
    let standing = |imagined: RatedClub| {
        let change = exact(imagined)
            .zip(exact(rated))
            .map_or(0.0, |(then, now)| then - now);
        EventSoFar {
            rating: exact(imagined).map(Rating::nearest),
            change,
        }
    };
    let imagine = |open: &[Option<Score>]| {
        let mut open = open.iter().copied();
        let decided = games
            .iter()
            .enumerate()
            .filter_map(|(at, &(other, score))| {
                let score = score.or_else(|| open.next()?)?;
                let game =
                    imagined_game(rated, ByColor::new(player, other), score, pool, boards[at]);
                Some((game_id(at), Some(game)))
            });
        let mut club = rated.club.clone();
        club.alter_games(decided);
        (Lists::new(&club, rated.replay.as_of), club)
    };
    let mut known: Vec<(Vec<Option<Score>>, EventSoFar)> = Vec::new();
    let open_games = games.iter().filter(|(_, score)| score.is_none()).count();
    let outlook = Outlook::new(open_games, |open| {
        if let Some(&(_, so_far)) = known.iter().find(|(asked, _)| asked == open) {
            return so_far;
        }
        let (lists, club) = imagine(open);
        let so_far = standing(lists.rated_club(&club, rated.today));
        known.push((open.to_vec(), so_far));
        so_far
    });

    let (lists, club) = imagine(&[]);
    let then = lists.rated_club(&club, rated.today);
    let is_open = |line: &&HistoryLine| {
        matches!(line.cause, Cause::Games(_)) && line.day == rated.replay.as_of
    };
    let open_line = rated.replay.history(pool, player).filter(is_open).last();
    let month_lines = then.replay.history(pool, player).filter(|line| {
        matches!(line.cause, Cause::Games(_)) && line.day.month() == then.replay.as_of.month()
    });
    let workings: Vec<_> = month_lines
        .flat_map(|line| then.replay.working(&club, line).games)
        .collect();
    let verdict = |at: usize| {
        games[at].1?;
        let game = club.games.iter().position(|game| game.id == game_id(at))?;
        let working = workings.iter().find(|own| own.game.index() == game);
        match then.replay.verdicts[game] {
            Ok(_) => working.copied().map(Ok),
            Err(reason) => Some(Err(reason)),
        }
    };
    let range = |of: RatedClub| of.replay.range(of.club, pool, player);
    let verdicts: Vec<_> = (0..games.len()).map(verdict).collect();
    let in_rows: i32 = verdicts
        .iter()
        .filter_map(|verdict| (*verdict)?.ok()?.change)
        .map(whole)
        .sum();
    // Under FIDE's rules, someone new to rapid or blitz plays with their standard rating.
    let brought = workings.iter().find_map(|working| working.rating);
    let moved = match (standing(rated).rating.or(brought), standing(then).rating) {
        (Some(before), Some(after)) => Some((after - before).0),
        _ => None,
    };
    let in_event = |pending: &Option<PendingBoard>| {
        let (event, round) = (*pending)?.round?;
        let name = &rated.club.event(event).event.name;
        let round = i32::from(round);
        Some(msg!("what-if-in-event", event = name, round = round))
    };
    let chosen: Vec<PlayerIdx> = games.iter().map(|&(other, _)| other).collect();
    Ok(WhatIf {
        change: moved.unwrap_or(0),
        remainder: moved.map_or(0, |change| change - in_rows),
        events: boards.iter().map(in_event).collect(),
        asked: query.games.clone(),
        player: rated.named(player),
        pool,
        pools: rated.rules().pools().into(),
        now: standing(rated).rating,
        then: standing(then),
        ranges: range(rated)
            .zip(range(then))
            .map(|(before, after)| RangeChange { before, after }),
        played: open_line.map(|line| player::history_entry(rated, line)),
        opponents: opponents(rated, player, pool, &chosen),
        games: verdicts,
        outlook,
    })
}

/// For each game, the board that it would be. The two may have none, or several.
fn boards_of(
    rated: RatedClub,
    player: PlayerIdx,
    pool: Pool,
    games: &[(PlayerIdx, Option<Score>)],
) -> Vec<Option<PendingBoard>> {
    let mut pending = next_game::pending_boards(rated, player);
    let take = |&(other, _): &(PlayerIdx, Option<Score>)| {
        let is_theirs =
            |found: &PendingBoard| found.pool == pool && found.players.color_of(other).is_some();
        Some(pending.remove(pending.iter().position(is_theirs)?))
    };
    games.iter().map(take).collect()
}

/// The first of `players` makes the `score`, and has White unless their board says otherwise.
fn imagined_game(
    rated: RatedClub,
    players: ByColor<PlayerIdx>,
    score: Score,
    pool: Pool,
    board: Option<PendingBoard>,
) -> IndexedGame {
    let today = rated.replay.as_of;
    let Some(pending) = board else {
        let clock = Some(pool.typical_clock());
        return Game::new(today, players, Outcome::Played(score), clock);
    };
    let outcome = match pending.players == players {
        true => Outcome::Played(score),
        false => Outcome::Played(score.opposite()),
    };
    Game {
        event: pending.round.map(|(event, _)| event),
        round: pending.round.map(|(_, round)| round),
        ..Game::new(today, pending.players, outcome, pending.clock)
    }
}

/// By name, each with their rating. In a very large source: those nearest in rating.
pub(super) fn opponents(
    rated: RatedClub,
    player: PlayerIdx,
    pool: Pool,
    chosen: &[PlayerIdx],
) -> Vec<Named> {
    let rating = |at| rated.rating(pool, at);
    let mut others: Vec<PlayerIdx> = PlayerIdx::all(&rated.club.members)
        .filter(|&other| other != player && rated.club.member(other).is_ranked(rated.today))
        .collect();
    // The unrated are taken as the weakest.
    let strength = |player: PlayerIdx| rating(player).map_or(0, |rating| rating.0);
    let distance = |other| strength(other).abs_diff(strength(player));
    others.order_by_key(|&other| (!chosen.contains(&other), distance(other)));
    others.truncate(500);
    others.order_by_cached_key(|&other| names::fold(&rated.club.member(other).player.name));
    let labelled = |other: PlayerIdx| {
        let Named { id, name } = rated.named(other);
        Named {
            id,
            name: rating(other).map_or(name.clone(), |rating| format!("{name} · {rating}")),
        }
    };
    others.into_iter().map(labelled).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use strum::IntoEnumIterator;

    use super::*;
    use crate::club::Preset;
    use crate::query::requests::GetPlayer;
    use crate::query::{Source, View};
    use crate::testing::*;

    fn row((day, white, step, halves): (&str, usize, usize, u8)) -> String {
        let black = (white + step) % 5;
        let rating = |at: usize| {
            if at == 0 { 0 } else { 1400 + 150 * at }
        };
        format!(
            "{day},P{white},{},P{black},{},{},15+10\n",
            rating(white),
            rating(black),
            f64::from(halves) / 2.0
        )
    }

    fn ask(club: &crate::club::Club, as_of: &str, today: &str, names: [&str; 2]) -> WhatIf {
        let [player, other] = names.map(|name| club.member(index(club, name)).id);
        let of = GetPlayer {
            view: View::of(Source::Feed),
            player,
            pool: None,
        };
        let lists = Lists::new(club, day(as_of));
        let query = GetWhatIf {
            of,
            games: vec![(other, Some(Score::Win))],
        };
        what_if(lists.rated_club(club, day(as_of)), &query, day(today)).unwrap()
    }

    #[test]
    fn a_game_imagined_in_january_is_not_rated_in_a_feeds_december() {
        let played = "date,white,black,result,clock\n2026-12-03,Ana,Beto,1-0,10+5\n";
        let answer = ask(
            &club(Preset::Utuado, played),
            "2026-12-26",
            "2027-01-07",
            ["Ana", "Beto"],
        );
        // Ana is 1162.2 and Beto 837.8, each with RD 292.3 by January. Then g is 0.733 and E 0.797,
        // Ana's RD falls to 261.9, and the win gives 0.005756 × 261.9² × 0.733 × 0.203 = 58.7.
        assert_eq!(answer.then.rating, Some(Rating(1221)));
        assert_near(answer.then.change, 58.7, 0.2);
        assert_eq!((answer.change, answer.remainder), (1221 - 1162, 0));
    }

    #[test]
    fn what_a_game_does_to_the_months_other_games_is_the_remainder() {
        let played = "date,white,black,result,clock\n2026-12-03,Ana,Beto,1-0,10+5\n";
        let answer = ask(
            &club(Preset::Utuado, played),
            "2026-12-26",
            "2026-12-26",
            ["Ana", "Beto"],
        );
        // One win over a newcomer gives 162.2, and each of two gives 123.6.
        assert_near(
            answer.games[0].unwrap().unwrap().change.unwrap(),
            123.6,
            0.1,
        );
        // The ranking goes from 1162 to 1247, and the row says 124.
        assert_eq!((answer.change, answer.remainder), (85, -39));
    }

    #[test]
    fn a_game_that_two_players_have_to_play_in_a_league_is_rated_in_that_league() {
        let games = "date,white,black,result,event,round\n\
            2026-12-03,Ana,Beto,1-0,Liga,1\n\
            2026-12-10,Caro,Ana,*,Liga,2\n";
        let mut club = club(Preset::PuertoReal, games);
        club.events[0].event.open = true;
        let answer = ask(&club, "2026-12-26", "2027-01-07", ["Ana", "Caro"]);
        // Both games are against the league's starting 1000, so each gives half of K 40.
        assert_eq!(answer.then.rating, Some(Rating(1040)));
        assert_eq!(answer.games[0].unwrap().unwrap().change, Some(20.0));
        assert!(english(answer.events[0].as_ref().unwrap()).contains("Liga, round 2"));
    }

    const DAYS: [&str; 4] = ["2026-10-08", "2026-11-05", "2026-12-03", "2026-12-25"];

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn the_answer_is_what_the_ranking_shows_once_the_games_are_entered(
            past in prop::collection::vec((prop::sample::select(&DAYS[..]), 0..5usize, 1..5usize, 0..3u8), 0..30),
            own in 0..5usize,
            next in prop::collection::vec((1..3usize, 0..3u8), 1..6),
        ) {
            let everyone = (0..5).map(|white| ("2026-09-03", white, 1, 1));
            let rows: String = everyone.chain(past).map(row).collect();
            let file = format!("date,white,white elo,black,black elo,result,clock\n{rows}");
            let entered = file.clone()
                + &next
                    .iter()
                    .map(|&(step, halves)| row(("2026-12-25", own, step, halves)))
                    .collect::<String>();
            for preset in Preset::iter() {
                let before = club(preset, &file);
                let after = club(preset, &entered);
                let id = |player: usize| {
                    before
                        .member(index(&before, &format!("P{}", player % 5)))
                        .id
                };
                let mut games: Vec<_> = next
                    .iter()
                    .map(|&(step, halves)| (id(own + step), Some(score(f64::from(halves) / 2.0))))
                    .collect();
                let ask = |games: Vec<_>| {
                    let of = GetPlayer {
                        view: View::of(Source::File),
                        player: id(own),
                        pool: None,
                    };
                    what_if(
                        Lists::new(&before, TODAY).rated_club(&before, TODAY),
                        &GetWhatIf { of, games },
                        TODAY,
                    )
                    .unwrap()
                };
                let answer = ask(games.clone());
                let ranked = rating(&after, TODAY, answer.pool, &format!("P{own}")).map(Rating);
                prop_assert_eq!(answer.then.rating, ranked, "{:?}", preset);
                let last = games.last_mut().unwrap().1.take().unwrap();
                prop_assert_eq!(ask(games).outlook.each[0][2 - last as usize].rating, ranked);
            }
        }
    }
}
