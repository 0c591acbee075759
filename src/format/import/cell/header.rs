//! Column names in Spanish, English and Vietnamese.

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
        "name" | "fullname" | "player" | "nombre" | "nombrecompleto" | "nombreyapellidos"
        | "apellidosynombre" | "jugador" | "ten" | "hoten" | "hovaten" | "kythu" => Column::Name,
        "rating" | "elo" | "rtg" | "openingrating" | "eloinicial" | "ratinginicial"
        | "gradacion" | "heso" | "hesoelo" => Column::Rating,
        "birthdate" | "birth" | "born" | "dateofbirth" | "birthyear" | "dob" | "nacimiento"
        | "fechadenacimiento" | "fechanacimiento" | "ngaysinh" | "namsinh" => Column::Birth,
        "email" | "mail" | "correo" | "correoelectronico" | "thudientu" => Column::Email,
        "phone" | "telephone" | "mobile" | "tel" | "telefono" | "movil" | "celular"
        | "dienthoai" | "sodienthoai" | "sdt" => Column::Phone,
        "surname" | "lastname" | "familyname" | "apellido" | "apellidos" | "apellido1"
        | "apellido2" | "primerapellido" | "segundoapellido" | "ho" | "hodem" => Column::Surname,
        "firstname" | "givenname" => Column::Name,
        "pool" | "pace" | "list" | "lista" | "modalidad" | "theloai" => Column::Pool,
        "colorsunknown" | "coloursunknown" | "coloresdesconocidos" | "khongromauquan" => {
            Column::NoColors
        }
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
        "score" | "points" | "result" | "puntos" | "resultado" | "diem" if white => {
            Some(Column::Result)
        }
        _ => None,
    }
}

/// The round that a heading such as `Ronda 3` announces.
pub fn round_heading(text: &str) -> Option<u16> {
    let named = text
        .split(|c: char| !c.is_alphabetic())
        .any(|word| column(word) == Some(Column::Round));
    super::round(text).filter(|_| named)
}
