//! "Why this pairing?", in sentences.

use super::pairing::Seating;
use crate::chess::{ByColor, Color, Points};
use crate::i18n::{Label, Message};
use crate::query::RatedClub;
use crate::query::requests::GetWhy;
use crate::tournament::dutch::explain::{self, BoardReasons, FloatReason, OpponentReason};
use crate::tournament::dutch::{ColorHistory, ColorRule, Strength};

pub fn why(rated: RatedClub, query: &GetWhy) -> Result<Vec<Message>, Message> {
    let seating = Seating::of(rated, query.event)?;
    let rounds = &seating.rounds;
    let tournament = &seating.tournament;
    if let Some(bye) = rounds.byes.iter().find(|bye| bye.id == query.record) {
        let Some(reason) = explain::bye(tournament, bye.round, bye.player) else {
            return Ok(vec![msg!("why-not-by-rules")]);
        };
        let points = tournament.pairing_score(bye.player, bye.round).sign();
        let name = seating.name(bye.player);
        let general = msg!("why-bye", name = name, points = points);
        let mut sentences = vec![general];
        sentences.extend(acceleration(&seating, bye.player, bye.round));
        sentences.push(float(&seating, bye.player, reason));
        return Ok(sentences);
    }
    let board = rounds.boards.iter().find(|board| board.id == query.record);
    let board = board.ok_or(msg!("record-gone"))?;
    let reasons = explain::board(tournament, board.round, board.players);
    let reasons = reasons.ok_or(msg!("why-not-by-rules"))?;
    let mut sentences = sentences(&seating, board.players, &reasons);
    let accelerated = board
        .players
        .both()
        .map(|seat| acceleration(&seating, seat, board.round));
    sentences.splice(1..1, accelerated.into_iter().flatten());
    Ok(sentences)
}

fn acceleration(seating: &Seating, seat: usize, round: u16) -> Option<Message> {
    let points = seating.tournament.virtual_points(seat, round);
    let name = seating.name(seat);
    (points > Points::ZERO).then(|| msg!("why-accelerated", name = name, points = points.sign()))
}

fn sentences(seating: &Seating, seats: ByColor<usize>, reasons: &BoardReasons) -> Vec<Message> {
    let higher = seats
        .color_of(reasons.higher)
        .expect("they are on the board");
    let name = |color: Color| seating.name(seats[color]);
    let points = |color: Color| reasons.scores[color].sign();
    let mut sentences = vec![match reasons.scores.white == reasons.scores.black {
        true => msg!("why-same-score", points = points(higher)),
        false => msg!(
            "why-float",
            higher = name(higher),
            high = points(higher),
            lower = name(higher.other()),
            low = points(higher.other())
        ),
    }];
    let colors_due = Color::BOTH.map(|color| color_due(name(color), &reasons.colors[color]));
    let Some(decision) = &reasons.decision else {
        sentences.extend(colors_due);
        sentences.push(msg!("why-not-by-rules"));
        return sentences;
    };
    sentences.extend((decision.float).map(|reason| float(seating, reasons.higher, reason)));
    let one = name(higher);
    let other = name(higher.other());
    sentences.push(match decision.opponent {
        OpponentReason::FirstFree if decision.float.is_some() => {
            msg!("why-first-in-group", name = other)
        }
        OpponentReason::FirstFree => msg!("why-halves", higher = one, lower = other),
        OpponentReason::PassedOver { first, rule } => msg!(
            "why-passed-over",
            name = one,
            first = seating.name(first),
            rule = rule.label()
        ),
        OpponentReason::Exchange => msg!("why-exchange"),
    });
    sentences.extend(colors_due);
    sentences.push(match decision.color_rule {
        ColorRule::BothPreferences => msg!("why-colors-both"),
        ColorRule::StrongerPreference => msg!("why-colors-stronger"),
        ColorRule::Alternation => msg!("why-colors-alternate"),
        ColorRule::HigherPlayer => msg!("why-colors-higher", name = name(higher)),
        ColorRule::Lot => msg!("why-colors-lot"),
    });
    sentences
}

fn float(seating: &Seating, seat: usize, reason: FloatReason) -> Message {
    let name = seating.name(seat);
    match reason {
        FloatReason::Alone => msg!("why-alone", name = name),
        FloatReason::LastOfOddBracket => msg!("why-last-of-odd", name = name),
        FloatReason::InPlaceOf { last, rule } => msg!(
            "why-in-place-of",
            name = name,
            last = seating.name(last),
            rule = rule.label()
        ),
        FloatReason::NoOpponent(rule) => msg!("why-no-opponent", name = name, rule = rule.label()),
    }
}

fn color_due(name: Message, history: &ColorHistory) -> Message {
    let Some(preference) = history.preference else {
        return msg!("why-no-color-due", name = name);
    };
    let count = |color| history.played.iter().filter(|&&had| had == color).count();
    let color = match preference.color {
        Color::White => msg!("due-white"),
        Color::Black => msg!("due-black"),
    };
    let white = count(Color::White);
    let black = count(Color::Black);
    let had = msg!("colors-so-far", white = white, black = black);
    match preference.strength {
        Strength::Mild => msg!("why-due-mild", name = name, color = color),
        Strength::Absolute if white.abs_diff(black) < 2 => {
            msg!("why-due-running", name = name, color = color)
        }
        Strength::Absolute => msg!("why-due-absolute", name = name, color = color, so_far = had),
        _ => msg!("why-due-strong", name = name, color = color, so_far = had),
    }
}
