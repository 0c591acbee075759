//! Whatever is done to the titles of a good sheet, it is read rightly or asked about.

use super::sheet_shapes::{NAMES, SheetGame, league};
use crate::chess::{ByColor, Outcome};
use crate::format::review::Answers;
use crate::import::Draft;
use crate::testing::{TODAY, open_with};

/// Each column's title in languages that are known, and then in ones that are not.
const TITLES: [&str; 9] = [
    "Date,Fecha,Ngày,Datum,Päivä,Tarih,Ημερομηνία",
    "White,Blancas,Trắng,Weiß,Valkea,Baltie,Λευκά",
    "Black,Negras,Đen,Schwarz,Musta,Melnie,Μαύρα",
    "Result,Resultado,Kết quả,Ergebnis,Tulos,Sonuç,Αποτέλεσμα",
    "Clock,Ritmo,Đồng hồ,Bedenkzeit,Miettimisaika,Süre,Χρόνος",
    "Event,Torneo,Giải,Turnier,Kilpailu,Turnuva,Τουρνουά",
    "Round,Ronda,Vòng,Runde,Kierros,Tur,Γύρος",
    "White Elo,Elo blancas,Hệ số trắng,DWZ Weiß,Valkean vahvuus,Baltie reitings,Έλο λευκών",
    "Black Elo,Elo negras,Hệ số đen,DWZ Schwarz,Mustan vahvuus,Melnie reitings,Έλο μαύρων",
];
const KNOWN_LANGUAGES: usize = 4;
const CLOCK: usize = 4;
const RATINGS: [usize; 2] = [7, 8];

fn rating(player: usize) -> i32 {
    1500 + 35 * player as i32
}

fn cell(game: &SheetGame, column: usize, has_bare_scores: bool) -> String {
    match column {
        0 => game.day.to_string(),
        1 => NAMES[game.white].into(),
        2 => NAMES[game.black].into(),
        3 if has_bare_scores => game.score.value().to_string(),
        3 => Outcome::Played(game.score).code().into(),
        CLOCK => "15+10".into(),
        5 => "Liga de otoño".into(),
        6 => (game.round + 1).to_string(),
        7 => rating(game.white).to_string(),
        _ => rating(game.black).to_string(),
    }
}

fn misspelt(title: &str, random: &mut fastrand::Rng) -> String {
    let mut letters: Vec<char> = title.chars().collect();
    for _ in 0..random.usize(1..=2).min(letters.len() / 2) {
        let at = random.usize(1..letters.len());
        match random.usize(..4) {
            0 => letters.swap(at - 1, at),
            1 => _ = letters.remove(at),
            2 => letters.insert(at, random.lowercase()),
            _ => letters[at] = random.lowercase(),
        }
    }
    letters.into_iter().collect()
}

fn is_right(read: &Draft, games: &[SheetGame], columns: &[usize]) -> bool {
    let name = |at: crate::chess::PlayerIdx| read.people[at.index()].player.name.as_str();
    let are_games_right = read.games.iter().zip(games).all(|(ours, game)| {
        ours.players.map(name) == ByColor::new(NAMES[game.white], NAMES[game.black])
            && (ours.played, ours.outcome) == (game.day, Outcome::Played(game.score))
            && ours.clock == "15+10".parse().ok().filter(|_| columns.contains(&CLOCK))
    });
    let are_ratings_right = read.initial_ratings.iter().all(|given| {
        let player = NAMES.iter().position(|own| *own == name(given.player));
        player.map(rating) == Some(given.rating.get().0)
    });
    let rated = if columns.contains(&RATINGS[0]) {
        NAMES.len()
    } else {
        0
    };
    are_games_right
        && are_ratings_right
        && (read.games.len(), read.initial_ratings.len()) == (games.len(), rated)
        && read
            .events
            .iter()
            .all(|(_, event)| event.name == "Liga de otoño")
}

#[test]
fn dropped_swapped_misspelt_or_translated_titles_give_the_right_games_or_a_question() {
    let mut random = fastrand::Rng::with_seed(1886);
    let mut asked = 0;
    let mut read_after_a_change = 0;
    for _ in 0..1500 {
        let games = &league(&mut random)[..[4, 8, 20][random.usize(..3)]];
        let mut columns = vec![0, 1, 2, 3];
        columns.extend([CLOCK, 5, 6].into_iter().filter(|_| random.bool()));
        if random.bool() {
            columns.extend(RATINGS);
        }
        random.shuffle(&mut columns);
        let title = |column: usize, language| TITLES[column].split(',').nth(language).unwrap();
        let language = random.usize(..KNOWN_LANGUAGES);
        let mut titles: Vec<String> = columns
            .iter()
            .map(|&own| title(own, language).into())
            .collect();
        let change = random.usize(..6);
        let at = random.usize(..columns.len());
        let other = random.usize(..columns.len());
        match change {
            0 => {}
            1 => [at, other].into_iter().for_each(|at| titles[at].clear()),
            2 => [at, other]
                .into_iter()
                .for_each(|at| titles[at] = misspelt(&titles[at], &mut random)),
            3 => titles[at] = title(columns[at], random.usize(..7)).into(),
            4 => {
                let language = random.usize(KNOWN_LANGUAGES..7);
                titles = columns
                    .iter()
                    .map(|&own| title(own, language).into())
                    .collect();
            }
            // With the two colours exchanged it is another good sheet, of other games.
            _ if [[1, 2], RATINGS].contains(&[
                columns[at].min(columns[other]),
                columns[at].max(columns[other]),
            ]) =>
            {
                continue;
            }
            _ => titles.swap(at, other),
        }
        let has_bare_scores = random.bool();
        let mut sheet = titles.join(";");
        for game in games {
            let cells = columns.iter().map(|&own| cell(game, own, has_bare_scores));
            sheet += &format!("\n{}", cells.collect::<Vec<_>>().join(";"));
        }
        sheet.push('\n');
        let answers = Answers {
            date: Some(TODAY),
            ..Answers::default()
        };
        let read = open_with(&[sheet.as_bytes()], &answers).expect(&sheet);
        if change > 0 && !read.is_usable() && !read.questions.is_empty() {
            asked += 1;
        } else {
            assert!(
                read.is_usable() && is_right(&read, games, &columns),
                "{sheet}"
            );
            read_after_a_change += usize::from(change > 0);
        }
    }
    // Neither asking always nor never asking would do.
    assert!(
        asked > 200 && read_after_a_change > 400,
        "{asked}, {read_after_a_change}"
    );
}
