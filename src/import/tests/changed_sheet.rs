//! Next month's sheet, changed throughout: other names, more columns, another order of day and
//! month, fewer old rows, another order of rows.

use super::same_sheet::{add, import, join, stored};
use crate::chess::{Day, Pool};
use crate::club::{Club, Preset};
use crate::command::Command;
use crate::command::tests::Organiser;
use crate::format::changed_sheet::{DIFFERENT, NEW_NAME, OLD_NAME, ONE_BY_ONE, SAME};
use crate::format::review::{Answers, DateOrder, Question};
use crate::import::Draft;
use crate::testing::{case, english, open_with};

fn club_with(file: impl AsRef<[u8]>) -> Organiser {
    let mut club = Organiser::new(Preset::Utuado, &[]);
    import(&mut club, file);
    club
}

fn member_names(club: &Organiser) -> Vec<String> {
    let members = club.club().members;
    members
        .into_iter()
        .map(|member| member.player.name)
        .collect()
}

/// Answers each question in turn with the first of the `codes` that it offers.
fn answering(codes: &[&str], mut answers: Answers, read: impl Fn(&Answers) -> Draft) -> Answers {
    while let Some(Question::Check(asked)) = read(&answers).questions.first() {
        let is_offered = |code: &&&str| asked.choices.iter().any(|(_, own)| own == **code);
        let code = codes
            .iter()
            .find(is_offered)
            .unwrap_or_else(|| panic!("an unexpected question: {asked:?}"));
        answers.checks.push((asked.topic.clone(), code.to_string()));
    }
    answers
}

fn add_answering(club: &mut Organiser, file: &[u8], codes: &[&str]) {
    let answers = answering(codes, Answers::default(), |answers| {
        join(club, file, answers).draft
    });
    add(club, file, &answers);
}

#[test]
fn renamed_players_are_asked_about_once_and_take_the_name_that_is_chosen() {
    let renamed = case("next-month_2-renamed.csv");
    let new = ["Pepe Soto", "Quique Lara", "Ana", "Caro"];
    let old = ["Pepe", "Quique", "Ana", "Caro"];
    for (codes, names) in [
        (&[NEW_NAME][..], new),
        (&[OLD_NAME], old),
        (&[ONE_BY_ONE, NEW_NAME], new),
    ] {
        let mut club = club_with(case("next-month_1.csv"));
        let asked = join(&club, &renamed, &Answers::default());
        let [Question::Check(check)] = &asked.draft.questions[..] else {
            panic!("not one question")
        };
        assert!(asked.has_open_question());
        assert!(english(&check.text).contains("Pepe → Pepe Soto; Quique → Quique Lara"));
        add_answering(&mut club, &renamed, codes);
        assert_eq!(stored(&club).len(), 10);
        assert_eq!(member_names(&club), names);
        let import = club.last_batch();
        for file in [&renamed, &case("next-month_1.csv")] {
            let again = join(&club, file, &Answers::default());
            assert!(!again.has_open_question() && again.edit().is_empty());
        }
        club.act(Command::Undo(import));
        assert_eq!(stored(&club).len(), 9);
        assert_eq!(member_names(&club), old);
    }
}

#[test]
fn names_that_are_said_to_be_other_people_are_added() {
    let mut club = club_with(case("next-month_1.csv"));
    let renamed = case("next-month_2-renamed.csv");
    let answers = answering(&[DIFFERENT], Answers::default(), |answers| {
        join(&club, &renamed, answers).draft
    });
    let newcomers: Vec<String> = join(&club, &renamed, &answers).draft.newcomers().collect();
    assert_eq!(newcomers, ["Pepe Soto", "Quique Lara"]);
    add_answering(&mut club, &renamed, &[DIFFERENT]);
    assert_eq!(member_names(&club).len(), 6);
}

#[test]
fn an_added_column_of_clocks_corrects_the_old_games() {
    let mut club = club_with(case("next-month_1.csv"));
    let added = import(&mut club, case("next-month_2-clocks.csv"));
    assert_eq!(added.draft.corrections.len(), 9);
    let games = club.club().games;
    let pools: Vec<_> = games.iter().map(|game| game.clock?.pool()).collect();
    assert_eq!(pools, [Some(Pool::Rapid); 10]);
    for name in ["next-month_2-clocks.csv", "next-month_1.csv"] {
        assert!(
            join(&club, &case(name), &Answers::default())
                .edit()
                .is_empty()
        );
    }
}

#[test]
fn a_clock_that_was_given_for_one_copy_gives_way_to_the_column_of_the_other() {
    let mut answers = Answers::default();
    answers.lasting.clock = "90+30".parse().ok();
    let first = case("next-month_1.csv");
    let second = case("next-month_2-clocks.csv");
    for files in [[&first[..], &second], [&second, &first]] {
        let games = open_with(&files, &answers).unwrap().games;
        let clocks: Vec<_> = games.iter().map(|game| game.clock).collect();
        assert_eq!(clocks, ["15+10".parse().ok(); 10]);
    }
    // In a club they may be the same players' quick games of the same evenings, so it asks.
    let mut club = Organiser::new(Preset::Utuado, &[]);
    add(&mut club, &first, &answers);
    let asked = join(&club, &second, &Answers::default());
    assert_eq!(asked.draft.corrections.len(), 9);
    assert_eq!(asked.known_games, 0);
    assert!(asked.has_open_question());
}

#[test]
fn a_bye_of_a_renamed_player_is_one_bye() {
    let with_bye = |name: &str, player: &str| {
        [
            case(name),
            format!("\n2026-10-29,{player},BYE,1-0\n").into_bytes(),
        ]
        .concat()
    };
    let first = with_bye("next-month_1.csv", "Pepe");
    let second = with_bye("next-month_2-renamed.csv", "Pepe Soto");
    let read = |answers: &Answers| open_with(&[&first, &second], answers).unwrap();
    let both = read(&answering(&[NEW_NAME], Answers::default(), read));
    assert_eq!(
        [both.games.len(), both.byes.len(), both.people.len()],
        [10, 1, 4]
    );
}

#[derive(Clone)]
struct Row {
    evening: u32,
    players: [usize; 2],
    result: &'static str,
}

/// The first copy has six evenings, whose dates can be read both ways. The second has two more.
const FIRST_EVENINGS: u32 = 6;

/// The day and the month.
fn date(evening: u32) -> [u32; 2] {
    match evening {
        1..=FIRST_EVENINGS => [evening + 6, evening],
        _ => [evening + 13, 7],
    }
}

fn season(players: usize, random: &mut fastrand::Rng) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut seats: Vec<usize> = (0..players).collect();
    for evening in 1..=FIRST_EVENINGS + 2 {
        random.shuffle(&mut seats);
        for pair in seats.chunks(2) {
            rows.push(Row {
                evening,
                players: [pair[0], pair[1]],
                result: ["1-0", "0-1", "1/2-1/2"][random.usize(..3)],
            });
        }
    }
    rows
}

const NAMES: [&str; 10] = [
    "Ana", "Beto", "Caro", "Dani", "Eva", "Félix", "Gema", "Hugo", "Inés", "Juan",
];
const NICKNAMES: [&str; 10] = [
    "Torre",
    "Alfil",
    "Gambito",
    "Enroque",
    "Jaque",
    "Zugzwang",
    "Fianchetto",
    "Clavada",
    "Celada",
    "Molino",
];

#[derive(Default, Debug)]
struct Layout {
    names: Vec<String>,
    has_clocks: bool,
    has_rounds: bool,
    has_events: bool,
    /// Then its dates have one reading, whatever was answered about the other copy.
    has_year_first: bool,
}

impl Layout {
    fn plain(names: &[&str]) -> Layout {
        Layout {
            names: names.iter().map(|&name| name.into()).collect(),
            ..Layout::default()
        }
    }

    /// The clock, round and event of a row, each empty if the sheet lacks the column.
    fn details(&self, row: &Row) -> [String; 3] {
        [
            self.has_clocks.then(|| "15+10".into()),
            self.has_rounds.then(|| row.evening.to_string()),
            self.has_events.then(|| format!("Noche {}", row.evening)),
        ]
        .map(Option::unwrap_or_default)
    }

    fn write(&self, rows: &[Row]) -> Vec<u8> {
        let mut text = String::from("date,white,black,result");
        for (has, heading) in [
            (self.has_clocks, ",clock"),
            (self.has_rounds, ",round"),
            (self.has_events, ",event"),
        ] {
            text.extend(has.then_some(heading));
        }
        for row in rows {
            let [day, month] = date(row.evening);
            let [white, black] = row.players.map(|at| &self.names[at]);
            let date = match self.has_year_first {
                true => Day::known(2026, month, day).to_string(),
                false => format!("{day}/{month}/2026"),
            };
            text += &format!("\n{date},{white},{black},{}", row.result);
            for detail in self.details(row).iter().filter(|cell| !cell.is_empty()) {
                text += &format!(",{detail}");
            }
        }
        text.into_bytes()
    }
}

/// Each game with all its details, in alphabetical order.
fn contents(club: &Club) -> Vec<String> {
    let mut all = Vec::new();
    for game in club.games.iter() {
        let names = game.players.both().map(|at| &club.member(at).player.name);
        let details = [
            game.clock.map(|clock| clock.to_string()),
            game.round.map(|round| round.to_string()),
            game.event.map(|at| club.event(at).event.name.clone()),
        ];
        let details = details.map(Option::unwrap_or_default);
        all.push(format!(
            "{} {names:?} {} {details:?}",
            game.played,
            game.outcome.code()
        ));
    }
    all.sort();
    all
}

#[test]
fn any_mix_of_changes_to_a_sheet_leaves_each_game_and_player_once() {
    for seed in 0..64 {
        check_changes(seed);
    }
}

fn check_changes(seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let players = 2 * random.usize(3..=5);
    let mut rows = season(players, &mut random);
    let old_rows = players / 2 * FIRST_EVENINGS as usize;
    let first = Layout::plain(&NAMES).write(&rows[..old_rows]);

    let renamed_in_four = random.u8(..=4);
    let name = |at: usize| match random.u8(..4) < renamed_in_four {
        true if random.bool() => format!("{} Soto", NAMES[at]),
        true => NICKNAMES[at].into(),
        false => NAMES[at].into(),
    };
    let layout = Layout {
        names: (0..players).map(name).collect(),
        has_clocks: random.bool(),
        has_rounds: random.bool(),
        has_events: random.bool(),
        has_year_first: true,
    };
    let is_swapped = random.bool();
    let dropped = random.u32(..=3);
    let is_corrected = dropped == 0 && random.bool();
    if is_corrected {
        let row = &mut rows[random.usize(..old_rows)];
        row.result = if row.result == "1-0" { "0-1" } else { "1-0" };
    }
    let mut kept = rows.clone();
    kept.retain(|row| row.evening > dropped);
    if random.bool() {
        random.shuffle(&mut kept);
    }
    let second = layout.write(&kept);

    // A row that was dropped stays as the first copy was read.
    let mut expected = Vec::new();
    for row in &rows {
        let [mut day, mut month] = date(row.evening);
        let mut details = layout.details(row);
        if row.evening <= dropped {
            details = Default::default();
            if is_swapped {
                std::mem::swap(&mut day, &mut month);
            }
        }
        let names = row.players.map(|at| &layout.names[at]);
        let day = Day::known(2026, month, day);
        expected.push(format!("{day} {names:?} {} {details:?}", row.result));
    }
    expected.sort();
    let context = format!("seed {seed}, {layout:?}, swapped {is_swapped}, dropped {dropped}");

    let mut order = Answers::default();
    order.lasting.date_order = Some(match is_swapped {
        true => DateOrder::MonthFirst,
        false => DateOrder::DayFirst,
    });
    let mut club = Organiser::new(Preset::Elo, &[]);
    add(&mut club, &first, &order);
    let offered = join(&club, &second, &Answers::default());
    let is_renamed = layout.names != NAMES[..players];
    assert_eq!(
        offered.draft.questions.len(),
        usize::from(is_renamed) + usize::from(is_swapped),
        "{context}"
    );
    if !is_swapped && layout.details(&rows[0]).concat().is_empty() {
        assert_eq!(
            offered.draft.corrections.len(),
            usize::from(is_corrected),
            "{context}"
        );
    }
    add_answering(&mut club, &second, &[NEW_NAME, SAME]);
    assert_eq!(contents(&club.club()), expected, "{context}");
    assert_eq!(club.club().members.len(), players, "{context}");
    let again = join(&club, &second, &Answers::default());
    assert!(
        !again.has_open_question() && again.edit().is_empty(),
        "{context}"
    );

    for files in [[&first[..], &second], [&second, &first]] {
        let read = |answers: &Answers| open_with(&files, answers).unwrap();
        assert_eq!(
            read(&order).is_usable(),
            !is_renamed && !is_swapped,
            "{context}"
        );
        let both = read(&answering(&[NEW_NAME, SAME], order.clone(), read));
        let ledger = both.ledger(Preset::Elo.rules(), crate::testing::stamp_named("both"));
        assert_eq!(
            contents(&Club::of(&ledger)),
            expected,
            "{context}, opened together"
        );
        assert_eq!(both.people.len(), players, "{context}");
    }
}

#[test]
fn a_sheet_that_is_read_in_the_other_order_next_month_is_asked_about() {
    let first = "date,white,black,result\n1/10/2026,Ana,Beto,1-0\n8/10/2026,Beto,Ana,0-1\n";
    let second = format!("{first}5/11/2026,Ana,Beto,0-1\n").into_bytes();
    let in_order = |order| {
        let mut answers = Answers::default();
        answers.lasting.date_order = Some(order);
        answers
    };
    let corrected = ["2026-10-01", "2026-10-08", "2026-11-05"];
    let doubled = [
        "2026-01-10",
        "2026-08-10",
        "2026-10-01",
        "2026-10-08",
        "2026-11-05",
    ];
    for (code, expected) in [(SAME, &corrected[..]), (DIFFERENT, &doubled)] {
        let mut club = Organiser::new(Preset::Elo, &[]);
        add(
            &mut club,
            first.as_bytes(),
            &in_order(DateOrder::MonthFirst),
        );
        let day_first = in_order(DateOrder::DayFirst);
        assert!(join(&club, &second, &day_first).has_open_question());
        let answers = answering(&[code], day_first, |answers| {
            join(&club, &second, answers).draft
        });
        add(&mut club, &second, &answers);
        let days: Vec<String> = stored(&club).iter().map(|game| game[..10].into()).collect();
        assert_eq!(days, expected);
    }
}

#[test]
fn another_section_that_plays_on_the_same_evenings_is_not_taken_for_renamed_players() {
    let mut answers = Answers::default();
    answers.lasting.date_order = Some(DateOrder::DayFirst);
    for seed in 0..150 {
        let mut random = fastrand::Rng::with_seed(seed);
        let players = 2 * random.usize(3..=5);
        let length = players / 2 * random.usize(1..=6);
        let [one, other] = [NAMES, NICKNAMES]
            .map(|names| Layout::plain(&names).write(&season(players, &mut random)[..length]));
        let both = open_with(&[&one, &other], &answers).unwrap();
        assert_eq!(both.questions, [], "seed {seed}");
        assert_eq!(both.games.len(), 2 * length, "seed {seed}");
    }
}

#[test]
fn a_game_that_was_dropped_is_not_corrected_by_the_same_result_next_month() {
    let mut club = club_with(case("next-month_1.csv"));
    // The two games of 1 October are gone, and both are played again with the same results.
    let later = "Date,White,Black,Result\n2026-11-05,Pepe,Quique,1-0\n2026-11-05,Ana,Caro,0-1\n\
        2026-10-29,Pepe,Quique,0-1\n2026-10-22,Caro,Pepe,0-1\n2026-10-22,Ana,Quique,1-0\n\
        2026-10-15,Quique,Caro,0-1\n2026-10-15,Pepe,Ana,1-0\n2026-10-08,Caro,Ana,1-0\n\
        2026-10-08,Quique,Pepe,1/2-1/2\n";
    assert_eq!(import(&mut club, later).draft.corrections, []);
    assert_eq!(stored(&club).len(), 11);
}
