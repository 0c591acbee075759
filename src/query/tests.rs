//! Every row that a user sees adds up, or says what else moved the player.

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::event::{self, RatingChange};
use super::player::{self, HistoryEntry};
use super::publish::make_feed;
use super::what_if::what_if;
use super::{Lists, RatedClub, Source, View, front, ranking};
use crate::chess::{
    ByColor, Day, GivenRating, Outcome, PlayerIdx, Pool, Rating, RatingDifference, Score, whole,
};
use crate::club::fact::{Adjustment, InitialRating, InitialRatingSource, Listing};
use crate::club::{Action, Club, ClubEvent, Edit, Fact, Id, Ledger, Preset, Replay, Stamp};
use crate::command::{self, Command, NewGame, Who};
use crate::query::LoadedSource;
use crate::query::requests::{GetHistory, GetPlayer, GetStandings, GetWhatIf};
use crate::rating::{Cause, HistoryLine};
use crate::store::carry_out;
use crate::testing::*;

/// With newcomers, and with ratings at FIDE's floor, at Puerto Real's and where K changes.
const RATINGS: [&str; 6] = ["", "1005", "1405", "1790", "1990", "2449"];

/// The games span FIDE's rise of March 2024.
const FIRST_DAY: Day = Day::known(2024, 1, 10);
const LAST_DAY: Day = Day::known(2024, 5, 20);

/// What happened at a club, under any rules.
#[derive(Clone, Debug)]
struct Season {
    sheet: String,
    corrections: Vec<Correction>,
    change_months: u8,
    today: Day,
}

/// An adjustment or a new rating, typed by the organiser.
#[derive(Clone, Copy, Debug)]
struct Correction {
    player: usize,
    day: Day,
    points: i16,
    is_new_rating: bool,
}

fn any_day() -> impl Strategy<Value = Day> {
    (0..LAST_DAY.days_since(FIRST_DAY)).prop_map(|days| FIRST_DAY.plus_days(days))
}

/// A game outside any event, or in one of a long league, two short events that overlap, and one
/// that crosses the end of February.
fn game_row() -> impl Strategy<Value = String> {
    let events = [
        ("", 0, 130),
        ("Liga", 5, 110),
        ("Copa", 70, 9),
        ("Open", 74, 9),
        ("Fin", 44, 14),
    ];
    let results = ["1-0", "1-0", "0-1", "0-1", "1/2-1/2", "+/-"];
    let clocks = ["90+30", "90+30", "90+30", "15+10"];
    (
        prop::sample::select(events.to_vec()),
        0..130,
        0..RATINGS.len(),
        1..RATINGS.len(),
        prop::sample::select(results.to_vec()),
        prop::sample::select(clocks.to_vec()),
    )
        .prop_map(
            |((event, begins, lasts), days, white, step, result, clock)| {
                let day = FIRST_DAY.plus_days(begins + days % lasts);
                let black = (white + step) % RATINGS.len();
                // With no rapid rating, FIDE's rules use the standard one.
                let elo = |at: usize| if clock == "90+30" { RATINGS[at] } else { "" };
                format!(
                    "{day},P{white},{},P{black},{},{result},{clock},{event}\n",
                    elo(white),
                    elo(black)
                )
            },
        )
}

fn season() -> impl Strategy<Value = Season> {
    let correction = (0..RATINGS.len(), any_day(), -60..60_i16, any::<bool>()).prop_map(
        |(player, day, points, is_new_rating)| Correction {
            player,
            day,
            points,
            is_new_rating,
        },
    );
    (
        prop::collection::vec(game_row(), 4..70),
        prop::collection::vec(correction, 0..4),
        prop::sample::select(vec![1, 3, 12]),
        prop_oneof![Just(LAST_DAY), any_day()],
    )
        .prop_map(|(rows, corrections, change_months, today)| Season {
            sheet: "date,white,white elo,black,black elo,result,clock,event\n".to_string()
                + &rows.concat(),
            corrections,
            change_months,
            today,
        })
}

impl Season {
    fn ledger(&self, preset: Preset) -> Ledger {
        let mut ledger = ledger(preset, &self.sheet);
        let club = Club::of(&ledger);
        let mut edit = Edit::new(Action::Rating);
        for (correction, at) in self.corrections.iter().zip(0..) {
            let player = club.members[correction.player % club.members.len()].id;
            let pool = club.rules.first.pool(None);
            let fact = if correction.is_new_rating {
                let rating = GivenRating::new(1500 + 3 * i32::from(correction.points)).unwrap();
                let source = InitialRatingSource::Federation;
                let given = InitialRating::new(player, correction.day, Some(pool), rating, source);
                Fact::InitialRating(given)
            } else {
                Fact::Adjustment(Adjustment {
                    player,
                    day: correction.day,
                    pool,
                    points: correction.points,
                    for_fault: false,
                })
            };
            edit.put(Id::ROOT.derive("correction").nth(at), fact);
        }
        ledger.write(edit, self.stamp("corrections"));
        ledger
    }

    fn stamp(&self, name: &str) -> Stamp {
        Stamp {
            id: Id::ROOT.derive(name),
            today: self.today,
        }
    }

    fn under_each_preset(&self, check: impl Fn(RatedClub)) {
        for preset in Preset::iter() {
            let mut club = Club::of(&self.ledger(preset));
            club.listing = Listing {
                change_months: self.change_months,
                ..Listing::default()
            };
            println!("{preset:?}");
            check(Lists::new(&club, self.today).rated_club(&club, self.today));
        }
    }
}

fn event_rows(rated: RatedClub, event: &ClubEvent) -> Vec<event::Finish> {
    let query = GetStandings::first_page(View::of(Source::File), event.id, false);
    event::standings(rated, &query).unwrap().rows
}

fn asking_of(rated: RatedClub, player: PlayerIdx, pool: Pool) -> GetPlayer {
    GetPlayer {
        view: View::of(Source::File),
        player: rated.club.member(player).id,
        pool: Some(pool),
    }
}

/// Oldest first.
fn history(rated: RatedClub, player: PlayerIdx, pool: Pool) -> Vec<HistoryEntry> {
    let of = asking_of(rated, player, pool);
    let page = |page| {
        let of = of.clone();
        player::history(rated, &GetHistory { of, page }).unwrap()
    };
    let pages = 0..page(0).place.pages;
    let mut entries: Vec<_> = pages.flat_map(|number| page(number).rows).collect();
    entries.reverse();
    entries
}

fn listed_rating(rated: RatedClub, pool: Pool, player: PlayerIdx) -> Option<Rating> {
    let row = rated.list(pool).iter().find(|row| row.player == player);
    row.and_then(|row| row.rating)
}

fn check_event_row(rated: RatedClub, event: &ClubEvent, player: PlayerIdx, row: &RatingChange) {
    let others: Option<i32> = row.others.iter().map(|other| Some(other.change?.0)).sum();
    if let Some(others) = others {
        let change = row.change.map_or(0, |change| change.0);
        let sum = row.start.map(|start| Rating(start.0 + change + others));
        assert_eq!(sum, row.new_rating, "{row:?}");
    }

    // The row is the history's, and its change is what the event's own games gave there.
    let lines: Vec<&HistoryLine> = rated.replay.history(row.pool, player).collect();
    let mut shares = Vec::new();
    let mut last = None;
    for (at, line) in lines.iter().enumerate() {
        let mut working = rated.replay.working(rated.club, line);
        working
            .games
            .retain(|game| event.games.contains(&game.game));
        if !working.games.is_empty() {
            shares.push(match working.steps {
                Some(_) => f64::from(line.change().unwrap()),
                None => working.games.iter().filter_map(|game| game.change).sum(),
            });
            last = Some(at);
        }
    }
    let last = last.unwrap();
    let is_lost = lines.get(last + 1).is_some_and(|next| next.after.is_none());
    assert_eq!(
        row.new_rating,
        lines[last].after.filter(|_| !is_lost),
        "{row:?}"
    );
    let change = row.change.map_or(0.0, f64::from);
    // Each month can round by up to a point.
    assert_near(change, shares.iter().sum(), shares.len() as f64);
}

fn check_history_entry(entry: &HistoryEntry) {
    let Some((before, after)) = entry.before.zip(entry.after) else {
        return;
    };
    if entry.games.is_empty() {
        return assert!(!english(&entry.title).contains("games"), "{entry:?}");
    }
    let shares = entry.games.iter().filter_map(|game| game.working.change);
    let shown: i32 = shares.map(whole).sum();
    let why: String = entry.why.iter().map(|why| english(why) + " ").collect();
    let says = |words: &str| why.contains(words);
    let number_after = |words: &str| -> Option<f64> {
        let number = why.split_once(words)?.1.split(' ').next()?;
        Some(
            number
                .trim_end_matches(['.', ','])
                .replace(',', "")
                .parse()
                .unwrap(),
        )
    };
    // The reader follows the sentences from the games' sum to the new rating.
    let together = number_after("give exactly ").unwrap_or(shown.into());
    let change = number_after("number shown moves by ").unwrap_or(together);
    let Some(start) = number_after("Normal system: from ") else {
        return assert_near(f64::from(after - before), change, 0.5);
    };
    let normal = number_after(&format!("from {start} to ")).unwrap();
    if !says("nobody is rated under") {
        assert_near(normal - start, change, 0.5);
    }
    let own = number_after(", which gives ").unwrap_or(normal);
    let now = match says("Meanwhile") {
        true => f64::from(before),
        false => start,
    };
    let at_least = [
        number_after("is levelled to "),
        number_after("is rated under "),
    ];
    let reached = at_least
        .into_iter()
        .flatten()
        .fold(now + own - start, f64::max);
    assert_eq!(now, f64::from(before), "{why}");
    assert_eq!(reached, f64::from(after), "{why}");
}

/// The change is from the list before its months, or from a rating given since, to their last list.
fn expected_change(rated: RatedClub, pool: Pool, player: PlayerIdx) -> Option<RatingDifference> {
    let (first, last) = rated.replay.change_period(rated.club, pool)?;
    let lines: Vec<&HistoryLine> = rated.replay.history(pool, player).collect();
    let is_given = |line: &HistoryLine| matches!(line.cause, Cause::InitialRating(_));
    let is_earlier =
        |line: &&HistoryLine| line.day.month() < first || is_given(line) || line.change().is_none();
    let from = lines.iter().rposition(is_earlier).map_or(0, |at| at + 1);
    let end = lines[from..]
        .iter()
        .rfind(|line| line.day.month() <= last)?;
    Some(end.after? - lines[from].before?)
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn an_events_new_ratings_add_up(season in season()) {
        season.under_each_preset(|rated| {
            for event in &rated.club.events {
                for finish in event_rows(rated, event) {
                    let player = rated.club.find(finish.player.id).unwrap();
                    for row in &finish.ratings {
                        check_event_row(rated, event, player, row);
                    }
                }
            }
        });
    }

    #[test]
    fn a_history_leads_line_by_line_to_the_ranking(season in season()) {
        season.under_each_preset(|rated| {
            for pool in rated.pools() {
                for listed in rated.list(pool) {
                    let entries = history(rated, listed.player, pool);
                    entries.iter().for_each(check_history_entry);
                    assert!(entries.windows(2).all(|pair| pair[0].after == pair[1].before));
                    assert_eq!(entries.last().and_then(|entry| entry.after), listed.rating);
                }
            }
        });
    }

    #[test]
    fn the_ranking_the_profile_and_the_feed_have_one_rating_and_one_change(season in season()) {
        season.under_each_preset(|rated| {
            let feed = make_feed::feed(rated, &[], "");
            for pool in rated.pools() {
                let published = feed.lists.iter().find(|list| list.pool == pool).unwrap();
                assert_eq!(published.players.len(), rated.list(pool).len());
                for (listed, line) in rated.list(pool).iter().zip(&published.players) {
                    let row = ranking::ranking_row(rated, pool, listed);
                    let change = row.rating.and(expected_change(rated, pool, listed.player));
                    assert_eq!(row.last_change, change);
                    assert_eq!((line.rating, line.change), (row.rating, change));
                    let profile = player::profile(rated, &asking_of(rated, listed.player, pool));
                    assert_eq!(profile.unwrap().row, Some(row));
                }
            }
        });
    }

    #[test]
    fn a_weeks_gain_is_the_rankings_less_what_no_game_gave(season in season()) {
        season.under_each_preset(|rated| {
            let Some(week) = front::front_page(rated).week else { return };
            let earlier = Replay::run(rated.club, week.last_day.plus_days(-7));
            for mover in week.movers {
                let player = rated.club.find(mover.player.id).unwrap();
                let earned = |replay: &Replay| -> i32 {
                    let lines = replay.history(mover.pool, player);
                    let games = lines.filter(|line| matches!(line.cause, Cause::Games(_)));
                    games.filter_map(|line| Some(line.after?.0 - line.before?.0)).sum()
                };
                assert_eq!(mover.gain.0, earned(rated.replay) - earned(&earlier));
            }
        });
    }

    #[test]
    fn a_what_if_adds_up(season in season(), halves in prop::collection::vec(0..3_u8, 1..4)) {
        season.under_each_preset(|rated| {
            let opponents = rated.club.members[1..].iter().cycle();
            let scores = halves.iter().map(|&halves| Some(score(f64::from(halves) / 2.0)));
            let games: Vec<_> = opponents.map(|member| member.id).zip(scores).collect();
            for &pool in rated.rules().pools() {
                let query = GetWhatIf { of: asking_of(rated, PlayerIdx::new(0), pool), games: games.clone() };
                let answer = what_if(rated, &query, rated.today).unwrap();
                let rows: Vec<_> = answer.games.iter().flatten().flatten().collect();
                let start = answer.now.or(rows.iter().find_map(|row| row.rating));
                let shown: i32 = rows.iter().filter_map(|row| row.change).map(whole).sum();
                match start.zip(answer.then.rating) {
                    Some((start, then)) => {
                        assert_eq!(start.0 + answer.change, then.0);
                        assert_eq!(shown + answer.remainder, answer.change);
                    }
                    None => assert_eq!((answer.change, answer.remainder), (0, 0)),
                }
            }
        });
    }

    #[test]
    fn a_receipt_goes_from_the_ranking_before_to_the_ranking_after(
        season in season(),
        played in any_day(),
    ) {
        for preset in Preset::iter() {
            let ledger = season.ledger(preset);
            let club = Club::of(&ledger);
            let game = NewGame {
                id: Id::ROOT.derive("game"),
                played: played.min(season.today),
                players: ByColor::new(0, 1).map(|at| Who::Member(club.members[at].id)),
                outcome: Outcome::Played(Score::Win),
                clock: Some(Pool::Classical.typical_clock()),
            };
            let mut source = LoadedSource::new(ledger);
            let ranked = |source: &mut LoadedSource| {
                let rated = source.organiser_view(season.today).rated;
                let start = rated.rules().system().start_rating();
                [0, 1].map(PlayerIdx::new).map(|at| listed_rating(rated, rated.rules().pool(None), at).or(start))
            };
            let before = ranked(&mut source);
            let enter = Command::Enter(game);
            let stamp = season.stamp("entry");
            let receipt = carry_out(&mut source, stamp, |context| command::check(context, &enter));
            let moves = receipt.unwrap().moves;
            prop_assert_eq!([moves[0].from, moves[1].from], before);
            prop_assert_eq!([moves[0].to, moves[1].to], ranked(&mut source));
        }
    }
}

/// The first event's row for one player: start, change, whatever else moved them, and new rating.
fn row_in_words(club: &Club, name: &str) -> String {
    let lists = Lists::new(club, TODAY);
    let rows = event_rows(lists.rated_club(club, TODAY), &club.events[0]);
    let finish = rows.iter().find(|row| row.player.name == name).unwrap();
    let row = &finish.ratings[0];
    let mut words = vec![row.start.unwrap().to_string(), row.change.unwrap().signed()];
    for other in &row.others {
        words.push(english(&other.cause));
        words.extend(other.change.map(RatingDifference::signed));
    }
    words.extend(row.new_rating.map(|rating| format!("= {rating}")));
    words.join(" ")
}

#[test]
#[ignore = "needs the real files that ESCALAFON_SAMPLES names"]
fn a_change_of_exactly_a_half_is_rounded_as_the_list_rounds_it() {
    // Her games give exactly -7.5, and FIDE rounds a half away from zero.
    let club = club(Preset::Fide, sample("womens_world_rapid_2024.pgn"));
    assert_eq!(row_in_words(&club, "Zhu, Jiner"), "2449 -8 = 2441");
}

#[test]
fn a_row_names_the_other_games_of_its_month() {
    let games = "date,white,white elo,black,black elo,result,event\n\
        2026-06-01,A,1500,B,1500,1-0,Copa\n2026-06-02,A,,B,,1-0,Copa\n2026-06-20,A,,C,1500,0-1,\n";
    // Each game is worth half of K 20.
    let fide = row_in_words(&club(Preset::Fide, games), "A");
    assert_eq!(fide, "1500 +20 Other games -10 = 1510");
    // Three games against newcomers leave RD 227.8, so each is worth
    // 0.005756 × 227.8² × 0.669 × ½ = 99.9.
    let glicko = row_in_words(&club(Preset::Utuado, games), "A");
    assert_eq!(glicko, "1000 +200 Other games -100 = 1100");
}

#[test]
fn a_row_says_when_the_event_cost_a_player_their_rating() {
    let games = "date,white,white elo,black,black elo,result,event\n\
        2026-06-01,A,1405,B,1405,0-1,Copa\n2026-06-02,A,,B,,0-1,Copa\n";
    assert_eq!(
        row_in_words(&club(Preset::Fide, games), "A"),
        "1405 -20 Under FIDE's floor: unrated again"
    );
}
