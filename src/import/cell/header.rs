//! Column names in Spanish, English and Vietnamese, and those of a French form.

use crate::club::names;
use crate::format::review::Column;

const WHITE: [&str; 6] = ["white", "blancas", "blancos", "blanco", "blanca", "trang"];
const BLACK: [&str; 6] = ["black", "negras", "negros", "negro", "negra", "den"];

/// Lower-case letters and digits, without accents or a remark in brackets.
fn letters(text: &str) -> String {
    let text = text
        .split('(')
        .next()
        .filter(|start| !start.trim().is_empty())
        .unwrap_or(text);
    names::fold(text).replace(|c: char| !c.is_alphanumeric(), "")
}

pub fn column(text: &str) -> Option<Column> {
    if text.len() > 100 {
        return None;
    }
    let word = letters(text);
    Some(match word.as_str() {
        "date" | "day" | "played" | "gamedate" | "dateplayed" | "fecha" | "dia"
        | "fechadejuego" | "fechadelapartida" | "ngay" | "ngaydau" | "ngaythidau" => Column::Date,
        "result" | "results" | "res" | "score" | "outcome" | "resultado" | "resultados"
        | "marcador" | "ketqua" | "kq" | "tyso" | "tiso" => Column::Result,
        "clock" | "timecontrol" | "tc" | "reloj" | "ritmo" | "ritmodejuego" | "tiempo"
        | "controldetiempo" | "cadencia" | "dongho" | "thoigian" => Column::Clock,
        "event" | "tournament" | "evento" | "torneo" | "competicion" | "campeonato" | "giai"
        | "giaidau" | "sukien" => Column::Event,
        "round" | "rd" | "rnd" | "ronda" | "jornada" | "vong" | "vongdau" | "van" => Column::Round,
        "player1" | "playera" | "home" | "homeplayer" | "jugador1" | "jugadora" | "local"
        | "kythu1" | "nguoichoi1" => Column::First,
        "player2" | "playerb" | "away" | "awayplayer" | "opponent" | "jugador2" | "jugadorb"
        | "visitante" | "rival" | "oponente" | "kythu2" | "nguoichoi2" | "doithu" => Column::Second,
        "winner" | "ganador" | "ganadora" | "vencedor" | "gana" | "thang" | "nguoithang"
        | "benthang" => Column::Winner,
        "loser" | "perdedor" | "perdedora" | "pierde" | "thua" | "nguoithua" | "benthua" => {
            Column::Loser
        }
        "draw" | "drawn" | "tie" | "tablas" | "empate" | "hoa" => Column::Drawn,
        "name" | "fullname" | "playername" | "player" | "nombre" | "nombrecompleto"
        | "nombreyapellidos" | "apellidosynombre" | "jugador" | "ten" | "hoten" | "hovaten"
        | "kythu" | "nom" => Column::Name,
        "rating" | "elo" | "rtg" | "rtng" | "openingrating" | "eloinicial" | "ratinginicial"
        | "gradacion" | "heso" | "hesoelo" => Column::Rating,
        "birthdate" | "birthday" | "birth" | "born" | "dateofbirth" | "birthyear" | "dob"
        | "nacimiento" | "fechadenacimiento" | "fechanacimiento" | "cumpleanos" | "ngaysinh"
        | "namsinh" => Column::Birth,
        "email" | "mail" | "emailaddress" | "adresseemail" | "correo" | "correoelectronico"
        | "thudientu" => Column::Email,
        "phone" | "telephone" | "mobile" | "tel" | "telefono" | "movil" | "celular"
        | "dienthoai" | "sodienthoai" | "sdt" => Column::Phone,
        "surname" | "lastname" | "familyname" | "apellido" | "apellidos" | "apellido1"
        | "apellido2" | "primerapellido" | "segundoapellido" | "ho" | "hodem" | "prenom" => {
            Column::Surname
        }
        "firstname" | "givenname" | "yourname" | "tunombre" | "tencuaban" => Column::Name,
        "pool" | "pace" | "list" | "lista" | "modalidad" | "theloai" => Column::Pool,
        "colorsunknown" | "coloursunknown" | "coloresdesconocidos" | "khongromauquan" => {
            Column::NoColors
        }
        "notrated" | "novalorada" | "khongtinhheso" => Column::Unrated,
        "rated" | "valorada" | "evaluada" | "tinhheso" => Column::Rated,
        "forfeit" | "walkover" | "wo" | "incomparecencia" => Column::Forfeit,
        "ratingfrom" | "ratingdesde" | "hesotungay" => Column::From,
        "adjustment" | "ajuste" | "dieuchinh" => Column::Adjustment,
        "junioruntil" | "juvenilhasta" | "kythutreden" => Column::JuniorUntil,
        "group" | "groups" | "label" | "labels" | "section" | "school" | "team" | "grupo"
        | "grupos" | "etiqueta" | "etiquetas" | "seccion" | "colegio" | "escuela" | "equipo"
        | "nhom" | "truong" | "doi" => Column::Group,
        "fideid" | "idfide" | "mafide" => Column::FideId,
        "member" | "membernumber" | "miembro" | "socio" | "nsocio" | "numerodesocio"
        | "numerodemiembro" | "sohoivien" => Column::MemberNumber,
        _ => return of_one_side(&word),
    })
}

/// `White`, `Elo blancas`, `BlackFideId`, `Quân trắng`.
fn of_one_side(word: &str) -> Option<Column> {
    let rest = |side: &[&str]| {
        side.iter()
            .find_map(|name| word.strip_prefix(name).or(word.strip_suffix(name)))
    };
    let (white, rest) = rest(&WHITE)
        .map(|rest| (true, rest))
        .or(rest(&BLACK).map(|rest| (false, rest)))?;
    let side = |of_white, of_black| Some(if white { of_white } else { of_black });
    match rest {
        "" | "player" | "name" | "jugador" | "jugadorde" | "jugadorcon" | "nombre" | "piezas"
        | "quan" | "ben" | "camquan" | "kythu" => side(Column::White, Column::Black),
        "elo" | "rating" | "srating" | "ratingde" | "elode" | "rtg" | "heso" => {
            side(Column::WhiteRating, Column::BlackRating)
        }
        "fideid" | "idfide" | "mafide" => side(Column::WhiteId, Column::BlackId),
        "score" | "points" | "result" | "puntos" | "resultado" | "diem" => {
            side(Column::Result, Column::SecondScore)
        }
        _ => None,
    }
}

const SCORE: &str = "score points pts puntos puntuacion diem result resultado";
const RATING: &str = "elo rating rtg rtgi rtgn gradacion";

fn has_any(words: &[String], wanted: &str) -> bool {
    wanted
        .split(' ')
        .any(|word| words.iter().any(|own| own == word))
}

/// Whether a title such as `Puntos` or `Score 2` is over one player's score.
pub fn is_score(text: &str) -> bool {
    let words = super::words(&text.replace(['1', '2'], " "));
    words.len() <= 3 && has_any(&words, SCORE)
}

/// What a longer title is likely to mean by its words, such as `Who played White?` or `Elo_Actual`.
pub fn likely_column(text: &str) -> Option<Column> {
    let words = super::words(Some(text).filter(|text| text.len() <= 100)?);
    let has = |wanted: &str| has_any(&words, wanted);
    let has_phrase = |phrase: &str| words.join(" ").contains(phrase);
    let is_rating = has(RATING) || has_phrase("he so");
    let is_other_rating = has(
        "max min maximo minimo peak best mejor previous old anterior \
        change diff variacion cambio perf performance average medio",
    );
    let [is_white, is_black] = [WHITE, BLACK].map(|side| has(&side.join(" ")));
    if is_white != is_black {
        let side = |of_white, of_black| Some(if is_white { of_white } else { of_black });
        return match () {
            _ if is_rating => {
                side(Column::WhiteRating, Column::BlackRating).filter(|_| !is_other_rating)
            }
            _ if has(SCORE) => side(Column::Result, Column::SecondScore),
            _ if has("fide") => side(Column::WhiteId, Column::BlackId),
            _ if has(
                "player name who id username user jugador jugadora nombre quien con ai nguoi ten quan",
            ) =>
            {
                side(Column::White, Column::Black)
            }
            _ => None,
        };
    }
    Some(match () {
        _ if has("birth born nacimiento sinh") => return None,
        _ if has("winner ganador ganadora vencedor")
            || (has("who quien ai nguoi") && has("won gano thang")) =>
        {
            Column::Winner
        }
        _ if has("loser perdedor perdedora")
            || (has("who quien ai nguoi") && has("lost perdio thua")) =>
        {
            Column::Loser
        }
        _ if has("result resultado outcome") || has_phrase("ket qua") => Column::Result,
        _ if has("date fecha when cuando ngay") => Column::Date,
        _ if has("clock reloj ritmo") || has_phrase("time control") => Column::Clock,
        _ if is_rating && !is_other_rating => Column::Rating,
        _ if has("name nombre jugador jugadores player players") => Column::Name,
        _ => return None,
    })
}

/// Whether a title is over birth dates, contacts or notes.
pub fn is_private(text: &str) -> bool {
    const WORDS: &str = "birth birthday born nacimiento sinh email mail correo phone telefono \
        whatsapp contact contacto address direccion note notes nota notas comment comments \
        comentario comentarios remarks observaciones ghi guardian tutor";
    matches!(
        column(text),
        Some(Column::Birth | Column::Email | Column::Phone)
    ) || (text.len() <= 100 && has_any(&super::words(text), WORDS))
}

/// A form's first column, which says when each answer was sent.
pub fn is_timestamp(text: &str) -> bool {
    [
        "timestamp",
        "marcatemporal",
        "dauthoigian",
        "starttime",
        "horadeinicio",
    ]
    .contains(&letters(text).as_str())
}

/// The number in the title of a wall chart's round: `3`, `3.Rd`, `R3` or `Ronda 3`.
pub fn round_title(text: &str) -> Option<u16> {
    let word = letters(&text.replace(|c: char| c.is_ascii_digit(), ""));
    let is_round = ["", "r", "v", "j", "runde", "ronde", "a", "ªronda"].contains(&word.as_str())
        || column(&word) == Some(Column::Round);
    let numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    super::round(text).filter(|&round| is_round && round < 100 && numbers.count() == 1)
}

/// The round that a heading such as `Ronda 3` announces.
pub fn round_heading(text: &str) -> Option<u16> {
    let named = text
        .split(|c: char| !c.is_alphabetic())
        .any(|word| column(word) == Some(Column::Round));
    super::round(text).filter(|_| named)
}
