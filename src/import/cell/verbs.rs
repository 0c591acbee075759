//! A result told with a verb: `Ana gana a Beto`.

use std::ops::Range;

use crate::chess::Score;

/// In lower case, since Thắng and Hòa are also names. The longer of two that begin alike is first.
const WINS: &str = "le gana a,le ganó a,le gano a,gana a,ganó a,gano a,vence a,venció a,derrota a,\
    derrotó a,won against,wins against,beats,beat,defeats,defeated,thắng";
const DRAWS: &str = "hace tablas con,hizo tablas con,tablas con,empata con,empató con,empato con,\
    drew with,draws with,drew against,drew,draws,hòa với,hoà với,hòa,hoà";
const LOSES: &str = "pierde con,pierde contra,pierde ante,perdió con,perdió contra,perdió ante,\
    lost to,loses to,lost against,thua";

/// The small words that a name may have.
const PARTICLES: &str = "de del la las los y da di dos van von der";

/// The verb's words, with something before and after them, and what it gives the first player.
pub fn find(words: &[&str]) -> Option<(Range<usize>, Score)> {
    for start in 1..words.len() {
        for (verbs, score) in [WINS, DRAWS, LOSES].into_iter().zip(Score::BEST_FIRST) {
            for verb in verbs.split(',') {
                let end = start + verb.split(' ').count();
                if end < words.len() && verb.split(' ').eq(words[start..end].iter().copied()) {
                    return Some((start..end, score));
                }
            }
        }
    }
    None
}

/// Only when all else on the line is two names, so that "Ana no ganó a Beto" is not a game.
pub fn read(words: &[&str]) -> Option<(Range<usize>, Score)> {
    let is_particle = |word: &str| PARTICLES.split(' ').any(|own| own == word);
    let is_of_name = |word: &&str| word.starts_with(char::is_uppercase) || is_particle(word);
    let is_name = |words: &[&str]| words.iter().all(is_of_name);
    find(words).filter(|(verb, _)| is_name(&words[..verb.start]) && is_name(&words[verb.end..]))
}
