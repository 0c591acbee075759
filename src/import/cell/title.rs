//! What the title of a column, or a key in JSON, says that it holds.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::words::{
    BIRTH, BLACK, FIRST, HINT_OF_BIRTH, NOT_OWN_BIRTH, OTHER, PLAYER, PRIVATE, RATING, ROUND,
    SCORE, SECOND, WHITE,
};
use crate::format::review::Column::{self, Result as FirstScore, SecondScore};
use crate::format::review::Column::{Black, BlackId, BlackRating, White, WhiteId, WhiteRating};

/// Each column, and then its usual titles. Those of the two colours and of rounds are in `words`.
const USUAL: &str = "
    date: date day played gamedate dateplayed startdate fecha dia fechadejuego fechadelapartida
        ngay ngaydau ngaythidau datum data
    result: result results res score outcome resultado resultados marcador ketqua kq tyso tiso
        ergebnis resultat risultato uitslag wynik результат
    clock: clock timecontrol tc reloj ritmo ritmodejuego tiempo controldetiempo cadencia dongho
        thoigian bedenkzeit cadence
    event: event tournament eventname tournamentname evento torneo competicion campeonato giai
        giaidau sukien turnier tournoi torneio toernooi
    first: player1 playera home homeplayer jugador1 jugadora local kythu1 nguoichoi1 heim
        challenger retador
    second: player2 playerb away awayplayer opponent jugador2 jugadorb visitante rival
        oponente kythu2 nguoichoi2 doithu gast gegner adversaire adversario defender retado
    winner: winner ganador ganadora vencedor gana thang nguoithang benthang sieger gagnant
    loser: loser perdedor perdedora pierde thua nguoithua benthua verlierer perdant
    drawn: draw drawn isdraw tie tablas empate hoa remis stalemate
    color: color colour yourcolor yourcolour tucolor col piezas mau mauquan farbe couleur
    points: points pts total puntos puntuacion diem punkte pkt pontos punti
    name: name fullname playername player firstname givenname yourname nombre nombrecompleto
        nombreyapellidos apellidosynombre jugador tunombre ten hoten hovaten kythu tencuaban nom
        nome naam teilnehmer spieler joueur jogador giocatore speler
    surname: surname lastname familyname apellido apellidos apellido1 apellido2 primerapellido
        segundoapellido ho hodem prenom vorname cognome
    rating: rating elo rtg rtng openingrating eloinicial ratinginicial initialelo initialrating
        gradacion heso hesoelo dwz twz nwz
    birth: birthdate birthday birth born dateofbirth birthyear yearofbirth dob yob nacimiento
        fechadenacimiento fechanacimiento anodenacimiento cumpleanos ngaysinh namsinh
    email: email mail emailaddress adresseemail correo correoelectronico thudientu
    phone: phone telephone mobile tel telefono movil celular dienthoai sodienthoai sdt
    pool: pool pace list lista modalidad theloai
    no-colors: colorsunknown coloursunknown coloresdesconocidos khongromauquan
    unrated: notrated novalorada khongtinhheso void voided cancelled canceled deleted anulada
        anulado cancelada
    rated: rated valorada evaluada tinhheso counts valid valida cuenta
    forfeit: forfeit walkover wo incomparecencia
    from: ratingfrom ratingdesde hesotungay
    adjustment: adjustment ajuste dieuchinh
    junior-until: junioruntil juvenilhasta kythutreden
    group: group groups label labels section team grupo grupos etiqueta etiquetas seccion equipo
        category categoria grado curso nhom doi
    school: school colegio escuela truong
    fide-id: fideid idfide mafide
    member-number: member membernumber miembro socio nsocio numerodesocio numerodemiembro
        sohoivien";

/// The words that give a longer title its meaning. An earlier column outweighs a later one.
const KEY_WORDS: &str = "
    winner: winner ganador ganadora vencedor whowon quiengano aithang nguoithang
    loser: loser perdedor perdedora wholost quienperdio aithua nguoithua
    result: result resultado outcome ketqua
    date: date fecha when cuando ngay
    clock: clock reloj ritmo time
    rating: loc
    name: name nombre jugador jugadores player players username";

/// Each word of such a table, with its column.
fn entries(table: &'static str) -> impl Iterator<Item = (&'static str, Column)> {
    let mut column = Column::Date;
    table.split_whitespace().filter_map(move |word| {
        let Some(name) = word.strip_suffix(':') else {
            return Some((word, column));
        };
        column = name.parse().expect("the table names columns");
        None
    })
}

static BY_TITLE: LazyLock<FxHashMap<&str, Column>> = LazyLock::new(|| {
    let mut all: FxHashMap<_, _> = entries(USUAL).collect();
    all.extend(WHITE.all().map(|word| (word, White)));
    all.extend(BLACK.all().map(|word| (word, Black)));
    all.extend(ROUND.all().map(|word| (word, Column::Round)));
    // A count of rounds is no game's round.
    all.retain(|word, _| !["rounds", "rondas"].contains(word));
    all
});

/// A player's column, and then those of their rating, FIDE id and score.
type Side = [Column; 4];
const WHITES: Side = [White, WhiteRating, WhiteId, FirstScore];
const BLACKS: Side = [Black, BlackRating, BlackId, SecondScore];
const FIRSTS: Side = [Column::First, WhiteRating, WhiteId, FirstScore];
const SECONDS: Side = [Column::Second, BlackRating, BlackId, SecondScore];

fn of_side([name, rating, id, score]: Side, words: &[String]) -> Option<Column> {
    let is_id = |word: &String| word == "fide" || BY_TITLE.get(&**word) == Some(&Column::FideId);
    match () {
        _ if RATING.is_in(words) => Some(rating),
        _ if SCORE.is_in(words) => Some(score),
        _ if words.iter().any(is_id) => Some(id),
        _ => PLAYER.is_in(words).then_some(name),
    }
}

/// For a usual title, such as `Fecha`, `Elo blancas` or `BlackFideId`, and any remark in brackets.
pub fn column(title: &str) -> Option<Column> {
    let start = title.split('(').find(|part| !part.trim().is_empty());
    let key = super::letters(start.filter(|start| start.len() <= 100)?);
    let of_color = |side: Side, color: &str| {
        let rest = key.strip_prefix(color).or(key.strip_suffix(color))?;
        of_side(side, &[rest.into()]).filter(|_| rest != "id")
    };
    (BY_TITLE.get(&*key).copied())
        .or_else(|| WHITE.all().find_map(|color| of_color(WHITES, color)))
        .or_else(|| BLACK.all().find_map(|color| of_color(BLACKS, color)))
}

/// The words of `homePlayer2`, `Elo_Actual` or `white.name`.
pub fn words(title: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for next in title.chars().take(100) {
        if (last.is_lowercase() && next.is_uppercase()) || last.is_numeric() != next.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(next);
        last = next;
    }
    super::words(&spaced)
}

/// The usual title that a word is one slip of the keys away from, if there is no doubt which.
fn mended(word: String) -> String {
    if BY_TITLE.contains_key(&*word) || word.len() < 4 || word.contains(char::is_numeric) {
        return word;
    }
    let mut near = BY_TITLE.iter().filter(|(known, _)| {
        // One slip leaves an end of a word as it was, which rules out most titles cheaply.
        let begins_so = known.len() >= 5 && known.chars().next() == word.chars().next();
        let ends_so = known.len() > 5 && known.chars().last() == word.chars().last();
        (begins_so || ends_so)
            && known.len().abs_diff(word.len()) <= 1
            && strsim::osa_distance(known, &word) == 1
    });
    match near.next() {
        Some((&known, column)) if near.all(|(_, other)| other == column) => known.into(),
        _ => word,
    }
}

/// Also for a misspelt title, and by the words of a longer one, such as `Who played White?`. Only
/// a column whose cells agree is taken so.
pub fn likely_column(title: &str) -> Option<Column> {
    let usual = column(title);
    let words = words(title);
    if usual.is_none() && says_birth(title) {
        return Some(Column::Birth);
    }
    if usual.is_some() || OTHER.is_in(&words) {
        return usual;
    }
    let words: Vec<String> = words.into_iter().map(mended).collect();
    let has_word = |wanted: &str| words.iter().any(|word| word == wanted);
    let has = |any_of: &str| any_of.split(' ').any(has_word);
    if has("color colour") && !SECOND.is_in(&words) {
        return Some(Column::Color);
    }
    if has("surname lastname apellido apellidos") || (has("last") && has("name")) {
        return Some(Column::Surname);
    }
    // The winner's rating is not always the first player's.
    if RATING.is_in(&words) && has("winner loser ganador perdedor") {
        return None;
    }
    let by_key_word = || {
        let is_there = |key: &str| has_word(key) || words.windows(2).any(|two| two.concat() == key);
        let found = entries(KEY_WORDS).find(|(key, _)| is_there(key));
        (RATING.is_in(&words).then_some(Column::Rating)).or(found.map(|(_, column)| column))
    };
    let misspelt = || column(&mended(words.concat()));
    // A side comes first: `scoreB` is no slip for `score`.
    match [&WHITE, &BLACK, &FIRST, &SECOND].map(|side| side.is_in(&words)) {
        [true, false, ..] => return of_side(WHITES, &words).or_else(misspelt),
        [false, true, ..] => return of_side(BLACKS, &words).or_else(misspelt),
        [false, false, true, false] => of_side(FIRSTS, &words),
        [false, false, false, true] => of_side(SECONDS, &words),
        _ => None,
    }
    .or_else(misspelt)
    .or_else(by_key_word)
}

/// Whether a title is over the ratings from before the games, as `Elo inicial` or Sevilla's `SRtg`.
pub fn is_of_first_rating(title: &str) -> bool {
    let key = super::letters(title);
    let says_so = ["opening", "inicial", "initial"].map(|word| key.contains(word));
    key == "srtg" || (says_so.contains(&true) && column(title) == Some(Column::Rating))
}

/// Whether a title speaks of when a player was born.
pub fn says_birth(title: &str) -> bool {
    let words = words(title.split('(').next().unwrap_or_default());
    column(title) == Some(Column::Birth) || (BIRTH.is_in(&words) && !NOT_OWN_BIRTH.is_in(&words))
}

/// `Nac.` may as well be a nationality or a national rating.
pub fn hints_at_birth(title: &str) -> bool {
    let words = words(title);
    let is_misspelt = |word: &String| BIRTH.has(&mended(word.clone()));
    (HINT_OF_BIRTH.is_in(&words) || words.iter().any(is_misspelt))
        && !RATING.is_in(&words)
        && !NOT_OWN_BIRTH.is_in(&words)
}

/// Whether a title is over birth dates, contacts or notes.
pub fn is_private(title: &str) -> bool {
    let private = [Column::Birth, Column::Email, Column::Phone];
    let words = words(title);
    column(title).is_some_and(|own| private.contains(&own))
        || PRIVATE.is_in(&words)
        || BIRTH.is_in(&words)
}

/// The number in the title of a wall chart's round: `3`, `3.Rd`, `R3` or `Ronda 3`.
pub fn round_title(title: &str) -> Option<u16> {
    let word = super::letters(&title.replace(|c: char| c.is_ascii_digit(), ""));
    let is_round = ["", "r", "v", "j", "a", "ªronda"].contains(&word.as_str()) || ROUND.has(&word);
    super::round(title)
        .filter(|&round| is_round && round < 100 && super::numbers(title).count() == 1)
}

/// The round that a heading such as `Ronda 3` announces.
pub fn round_heading(text: &str) -> Option<u16> {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    super::round(text).filter(|_| words.any(|word| column(word) == Some(Column::Round)))
}
