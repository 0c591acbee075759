//! Standings, with the working of each tie-break and what the event does to each rating.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::ratings::{PlayerRatings, RatingChange};
use crate::chess::{ByeKind, Color, PlayerIdx, Points, Rating, Score};
use crate::club::event::Rounds;
use crate::i18n::{Arg, Message};
use crate::query::requests::GetStandings;
use crate::query::{Lists, Named, Page, RatedClub};
use crate::rating::{HistoryLine, Periods};
use crate::tournament::{
    Crosstable, Encounter, Measure, Place, Term, TieBreak, TieBreakValue, keizer,
};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Finish {
    pub player: Named,
    /// `None` for someone who is left out of the standings.
    pub place: Option<u32>,
    pub withdrawn: bool,
    pub points: Points,
    pub tie_breaks: Vec<TieBreakWorking>,
    pub keizer: Option<KeizerWorking>,
    pub performance: Option<Rating>,
    /// One for each pool that the player has counted games in.
    pub ratings: Vec<RatingChange>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct KeizerWorking {
    pub total: f64,
    /// The player's own value, and then what each round scores.
    pub terms: Vec<Message>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct TieBreakWorking {
    pub tie_break: TieBreak,
    /// `None` when the tie-break does not apply to the player.
    pub value: Option<f64>,
    pub terms: Vec<Message>,
}

pub fn standings(rated: RatedClub, query: &GetStandings) -> Result<Page<Finish>, Message> {
    finishes(rated, query, 300)
}

pub fn finishes(
    rated: RatedClub,
    query: &GetStandings,
    page_size: usize,
) -> Result<Page<Finish>, Message> {
    let event = rated.find_event(query.event)?;
    if let Some(lists) = rated.lists_of_earlier(event).filter(|_| !event.event.open) {
        return finishes(lists.rated_club(rated.club, rated.today), query, page_size);
    }
    let waits_for_the_end = rated.club.rules.first.system().periods() == Periods::Events;
    if query.as_closed && event.event.open && waits_for_the_end {
        let mut club = rated.club.clone();
        if let Some(own) = club.events.iter_mut().find(|own| own.id == event.id) {
            own.close(&club.games, rated.replay.as_of);
        }
        let lists = Lists::new(&club, rated.replay.as_of);
        return finishes(lists.rated_club(&club, rated.today), query, page_size);
    }
    let rounds = Rounds::of(rated.club, event, rated.replay.as_of);
    let table = Crosstable::of(&rated.replay.tournament(rated.club, event, &rounds));
    let places = table.standings(&event.event.tie_breaks);
    let mut lines = FxHashMap::<PlayerIdx, Vec<&HistoryLine>>::default();
    lines.extend(rounds.field.iter().map(|&player| (player, Vec::new())));
    for line in rated.replay.lines() {
        lines.entry(line.player).and_modify(|own| own.push(line));
    }
    let is_shown = |place: &&Place| {
        let member = rounds.field[place.player];
        let group = query.group.as_ref();
        group.is_none_or(|group| event.is_in_group(rated.club, member, group, rated.today))
    };
    let shown = places.iter().filter(is_shown);
    Ok(Page::of(shown, query.page, page_size, |place| {
        let player = rounds.field[place.player];
        let ratings = PlayerRatings::of(rated, event, &lines[&player]);
        let working = |(&tie_break, own): (&TieBreak, &TieBreakValue)| {
            let terms = match tie_break.measure {
                Measure::DirectEncounter => {
                    let tied = places[own.tied.clone()].iter().map(|other| other.player);
                    Some(table.direct_terms(place.player, &tied.collect()))
                }
                _ => table.terms(tie_break, place.player),
            };
            let in_words = |term| term_in_words(rated, &rounds, tie_break.measure, term);
            TieBreakWorking {
                tie_break,
                value: own.value.map(|value| value.get()),
                terms: terms.into_iter().flatten().map(in_words).collect(),
            }
        };
        let tie_breaks = event.event.tie_breaks.iter().zip(&place.tie_breaks);
        let totals = table.keizer_totals.as_ref();
        Finish {
            player: rated.named(player),
            place: (!table.is_left_out[place.player]).then_some(place.place),
            withdrawn: rounds.withdrawn[place.player],
            points: place.points,
            tie_breaks: tie_breaks.map(working).collect(),
            keizer: totals.map(|totals| keizer_working(rated, &rounds, totals, place.player)),
            performance: ratings.performance,
            ratings: ratings.changes,
        }
    }))
}

fn keizer_working(
    rated: RatedClub,
    rounds: &Rounds,
    totals: &[keizer::Total],
    seat: usize,
) -> KeizerWorking {
    let Some(own) = totals.iter().find(|total| total.player == seat) else {
        return KeizerWorking {
            total: 0.0,
            terms: Vec::new(),
        };
    };
    let number = |twelfths: u32| f64::from(twelfths) / f64::from(keizer::WHOLE);
    let term = |score: &keizer::RoundScore| {
        let cause = match score.encounter {
            Encounter::Paired {
                opponent, outcome, ..
            } => {
                let name = rated.named(rounds.field[opponent]).name;
                match outcome.score(Color::White) {
                    Some(Score::Win) => msg!("keizer-beat", name = name),
                    Some(Score::Draw) => msg!("keizer-drew", name = name),
                    _ => msg!("keizer-lost", name = name),
                }
            }
            Encounter::Bye(ByeKind::Half) => msg!("keizer-excused"),
            Encounter::Bye(_) => msg!("keizer-odd"),
        };
        let share = keizer::share_in_words(score.share);
        let scored = number(u32::from(score.share) * score.of_value);
        msg!(
            "keizer-term",
            round = i32::from(score.round),
            cause = cause,
            share = share,
            value = score.of_value,
            scored = scored
        )
    };
    let mut terms = vec![msg!("keizer-own-value", value = own.value)];
    terms.extend(own.rounds.iter().map(term));
    let total = number(own.total);
    KeizerWorking { total, terms }
}

fn term_in_words(rated: RatedClub, rounds: &Rounds, measure: Measure, term: Term) -> Message {
    let round = i32::from(term.round);
    let name = match term.opponent {
        _ if measure == Measure::ProgressiveScore => msg!("after-round", round = round),
        Some(seat) => Message::verbatim(rated.named(rounds.field[seat]).name),
        None => msg!("unplayed-round", round = round),
    };
    // A rating takes no thousands mark.
    let value = match measure.is_a_rating() {
        true => Arg::from(term.value.get() as i32),
        false => Arg::from(term.value.get()),
    };
    match term.is_cut {
        true => msg!("term-cut", name = name, value = value),
        false => msg!("labelled", label = name, text = value),
    }
}
