//! The games that other programs export, as the columns of a sheet.
//!
//! In a pattern, `{key}` stands for that field's text, and `{key=one|other}` for nothing. A pattern
//! holds only if every such field is there, with one of those texts.

use super::flat::{Cells, get};

pub struct Export {
    /// Holds for each of its games, and for nobody else's.
    mark: &'static str,
    /// Holds for a finished game of ordinary chess.
    counts: &'static str,
    /// On each line a title, and patterns of which the first that holds gives the cell.
    columns: &'static str,
}

/// An online rating is not the club's, so it is not taken. Clocks are in seconds.
const EXPORTS: [Export; 3] = [
    // Lichess: `GameJson` in lichess-org/api.
    Export {
        mark: "{createdAt}{status}{speed}",
        counts: "{variant=standard}{players.white}{players.black}\
            {status=mate|resign|stalemate|timeout|draw|outoftime|cheat|insufficientMaterialClaim}",
        columns: "date {createdAt}
            white {players.white}
            black {players.black}
            result {winner=white}1-0 {winner=black}0-1 1/2-1/2
            clock {clock.initial}+{clock.increment}
            event {event} {arenaTour}",
    },
    // Chess.com: the archives of its Published-Data API.
    Export {
        mark: "{end_time}{white.result}{black.result}",
        counts: "{rules=chess}",
        columns: "date {end_time}
            white {white}
            black {black}
            result {white.result=win}1-0 {black.result=win}0-1 \
                {white.result=agreed|repetition|stalemate|insufficient|50move|timevsinsufficient}\
                1/2-1/2
            clock {time_control}",
    },
    // Coronate: `Data_Match` in its source.
    Export {
        mark: "{whiteId}{blackId}{whiteOrigRating}",
        counts: "",
        columns: "date {date}
            whitePlayer {whiteId=________DUMMY________}bye {whiteId}
            blackPlayer {blackId=________DUMMY________}bye {blackId}
            result {result=notSet}* {result=aborted}-/- {result=whiteAborted}-/+ \
                {result=blackAborted}+/- {result}
            whiteRating {whiteOrigRating}
            blackRating {blackOrigRating}
            event {event}
            round {round}",
    },
];

fn filled_in(pattern: &str, cells: &Cells) -> Option<String> {
    let mut text = String::new();
    for (at, part) in pattern.split(['{', '}']).enumerate() {
        match part.split_once('=') {
            _ if at % 2 == 0 => text += part,
            Some((key, allowed)) if allowed.split('|').any(|own| get(cells, key) == Some(own)) => {}
            Some(_) => return None,
            None => text += get(cells, part)?,
        }
    }
    Some(text)
}

pub fn of(cells: &Cells) -> Option<&'static Export> {
    (EXPORTS.iter()).find(|export| filled_in(export.mark, cells).is_some())
}

impl Export {
    /// `None` for a game that does not count.
    pub fn game(&self, cells: &Cells) -> Option<Cells> {
        filled_in(self.counts, cells)?;
        let cell = |line: &str| {
            let mut words = line.split_whitespace();
            let title = words.next()?.into();
            let text = words.find_map(|pattern| filled_in(pattern, cells));
            Some((title, text.unwrap_or_default()))
        };
        self.columns.lines().map(cell).collect()
    }
}
