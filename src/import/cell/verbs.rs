//! A result told with a verb: `Ana gana a Beto`.

use std::ops::Range;

use crate::chess::Score;

/// In lower case, since Thắng and Hòa are also names. The longer of two that begin alike is first.
const VERBS: [(Score, &str); 3] = [
    (
        Score::Win,
        "le gana a,le ganó a,le gano a,gana a,ganó a,gano a,vence a,venció a,derrota a,derrotó a,\
        won against,wins against,beats,beat,defeats,defeated,thắng",
    ),
    (
        Score::Draw,
        "hace tablas con,hizo tablas con,tablas con,empata con,empató con,empato con,\
        drew with,draws with,drew against,drew,draws,hòa với,hoà với,hòa,hoà",
    ),
    (
        Score::Loss,
        "pierde con,pierde contra,pierde ante,perdió con,perdió contra,perdió ante,lost to,loses to,lost against,thua",
    ),
];

/// The small words that a name may have.
const PARTICLES: [&str; 12] = [
    "de", "del", "la", "las", "los", "y", "da", "di", "dos", "van", "von", "der",
];

/// The verb's words, with something before and after them, and what it gives the first player.
fn find(words: &[&str]) -> Option<(Range<usize>, Score)> {
    let verbs = || {
        VERBS
            .iter()
            .flat_map(|(score, verbs)| verbs.split(',').map(move |verb| (verb, *score)))
    };
    (1..words.len()).find_map(|start| {
        verbs().find_map(|(verb, score)| {
            let span = start..start + verb.split(' ').count();
            let is_there =
                span.end < words.len() && verb.split(' ').eq(words[span.clone()].iter().copied());
            is_there.then_some((span, score))
        })
    })
}

pub fn has_result_verb(words: &[&str]) -> bool {
    find(words).is_some()
}

/// Only when all else on the line is two names, so that "Ana no ganó a Beto" is not a game.
pub fn read(words: &[&str]) -> Option<(Range<usize>, Score)> {
    let is_name = |words: &[&str]| {
        words
            .iter()
            .all(|word| word.starts_with(char::is_uppercase) || PARTICLES.contains(word))
    };
    find(words).filter(|(verb, _)| is_name(&words[..verb.start]) && is_name(&words[verb.end..]))
}
