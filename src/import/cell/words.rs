//! The words that cells are known by, in lower case and without accents. A phrase is written as one
//! word.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

pub struct Words(LazyLock<FxHashSet<&'static str>>);

fn set_of(list: &str) -> FxHashSet<&str> {
    list.split_whitespace().collect()
}

impl Words {
    /// In no order.
    pub fn all(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().copied()
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    /// Whether the whole text is one of them.
    pub fn is(&self, text: &str) -> bool {
        text.len() < 100 && self.has(&super::letters(text))
    }

    /// Whether one of them is among the words of a text.
    pub fn is_in(&self, words: &[String]) -> bool {
        const LONGEST_PHRASE: usize = 3;
        let mut phrases = (2..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
        words.iter().any(|word| self.has(word)) || phrases.any(|phrase| self.has(&phrase.concat()))
    }
}

macro_rules! words {
    ($($(#[$doc:meta])* $name:ident = $list:literal;)*) => {
        $($(#[$doc])* pub static $name: Words = Words(LazyLock::new(|| set_of($list)));)*
    };
}

words! {
    WHITE = "white blancas blancos blanco blanca trang weiß weiss blancs blanc blanches brancas
        bianco blanques wit biale bily vit hvit hvid beyaz vilagos light белые";
    BLACK = "black negras negros negro negra den schwarz noirs noir noires pretas nero negres
        zwart czarne cerny svart siyah sotet dark черные";
    FIRST = "home local heim 1 a one";
    SECOND = "away visitante gast opponent rival 2 b two";
    PLAYER = "player players name who id username user jugador jugadora jugadorde jugadorcon nombre
        quien con piezas ai nguoi ten quan ben camquan kythu spieler joueur jogador giocatore speler
        student alumno participant p j";
    HANDLE = "username userid user displayname nickname handle login";
    RATING = "elo rating srating ratingde elode rtg rtgi rtgn gradacion heso dwz twz nwz";
    SCORE = "score points pts puntos puntuacion diem result resultado punkte pontos punti";
    /// They make a longer title that of something else, such as a rating after the game.
    OTHER = "max min maximo minimo peak best mejor previous old anterior new nuevo after post change
        diff delta variacion cambio perf performance average avg medio birth born nacimiento sinh team
        equipo club colegio school event tournament torneo opening parent";
    BIRTH = "birth birthdate birthday born dob nacimiento fnac fechanac fechadenac anonac ngaysinh
        namsinh geburtsdatum geburtsjahr naissance nascimento";
    /// They may stand for a birth, or for something else.
    HINT_OF_BIRTH = "bday byear nac nacim nacido nacida nacio cumple cumpleanos fn ns sinhnam sinhngay
        sinhnhat";
    /// As a whole title, they do not say what the date is of.
    BARE_DATE = "date year fecha ano anio ngay nam datum jahr data annee";
    CHILD = "child children kid pupil student hijo hija nino nina menor alumno alumna estudiante
        hocsinh";
    /// With one of these, a title about a birth is not over the player's date.
    NOT_OWN_BIRTH = "parent parents guardian mother father coach tutor padre madre padres entrenador
        phuhuynh place city country certificate from before after lugar ciudad pais acta desde hasta";
    PRIVATE = "birth birthday born nacimiento sinh email mail correo phone telefono whatsapp contact
        contacto address direccion note notes nota notas comment comments comentario comentarios
        remarks observaciones ghi guardian tutor";
    ROUND = "round rounds rd rnd ronda rondas jornada vong vongdau van runde ronde rodada turno";

    CHESS_TITLE = "gm im fm cm nm mi mf wgm wim wfm wcm wnm";
    BYE = "bye descansa descanso libre exento notpaired unpaired sinemparejar noemparejado sinrival
        noopponent nobody nadie spielfrei freilos exempt miendau";
    OF_A_BYE = "half full zero point points requested pairing allocated medio punto 0 1 2 5";
    UNRATED = "na nr null none unr unrated new nuevo nueva sinelo se sc nc prov provisional";
    WITHOUT = "without no sin chua khong";
    TOTAL = "total totales totals suma promedio media mean average tongcong tongso";
    YES = "x 1 y yes true s si verdadero co";
    NO = "0 n no false falso khong chua";

    UNFINISHED = "bye descansa pendiente aplazada postponed pending hoan";
    DRAW = "draw drawn tie tied tablas empate empataron hoa remis remise stalemate ahogado";
    /// They say that a game was drawn only in a column of draws.
    KIND_OF_DRAW = "drew repetition repeticion agreed agreement acuerdo insufficient perpetual";
    DENIAL = "declined refused rechazadas rechazo no not";
    WON = "win won wins gana ganan gano ganaron ganador ganadora victoria thang iwon gane toithang";
    LOST = "loss lost loses resigned resigns pierde pierden perdio perdieron abandona abandonan
        abandono derrota thua ilost perdi toithua";
    /// How a game was won, which changes nothing.
    MANNER = "on by time por tiempo las mate checkmate jaque resignation rendicion timeout flag";
    FORFEIT = "forfeit byforfeit default walkover wo ff noshow incomparecencia porincomparecencia
        nosepresento bocuoc kampflos forfait";
    /// A note with one of these may undo the result beside it.
    DOUBT = "void voided annulled cancelled canceled aborted invalid unplayed notplayed postponed
        adjourned absent didnotshow didntshow notcount duplicate replay disputed anulada anulado
        anular nula nulo cancelada cancelado invalida aplazada suspendida nojugada nosejugo ausente
        novino nocuenta novale novalida repetida repetir duplicada impugnada dahuy bihuy huybo
        vangmat khongtinh annulee annulliert turnup notrated unrated sinjugar nollego presentado
        corrected corregido corregida scheduled pending crazyhouse bughouse chess960 atomic
        antichess";
    /// Some clubs rate such games, and others do not.
    FRIENDLY = "friendly amistosa amistoso casual giaohuu unofficial nooficial nopuntuable amicale";
    /// A "no" under a title with one of these may undo the result beside it.
    COUNTED = "played finished completed confirmed approved rated ranked official count counts valid
        jugada jugado sejugo disputada terminada finalizada confirmada valorada evaluada oficial
        puntuable puntua cuenta valida dadau tinh gespielt jouee";

    GAME_LIST = "games matches matchs boards pairings results rounds partidas rondas";
    PLAYER_LIST = "players members participants users entrants roster standings jugadores socios";
}
