//! An event's players and results, as a link holds them.

use std::collections::BTreeMap;

use crate::calculator::fields::*;
use crate::calculator::rows::TypedResult;
use crate::chess::ByColor;
use crate::form::{Field, Params};
use crate::i18n::Message;
use crate::sorting::Sorting;

pub const MOST_PLAYERS: usize = 30;

pub fn player_field<T>(field: Field<T>, player: usize) -> Field<T> {
    field.numbered(player + 1)
}

pub fn player_count(params: &Params) -> usize {
    (0..MOST_PLAYERS)
        .take_while(|&player| params.given(player_field(PLAYER, player)).is_some())
        .count()
        .max(2)
}

/// Results by the two players, with the first one's score: `1-2:0.5`. The return game is `2-1`.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Results(BTreeMap<(usize, usize), TypedResult>);

impl Results {
    pub fn read(params: &Params) -> Option<Results> {
        let player = |text: &str| {
            let player = text.parse::<usize>().ok()?.checked_sub(1)?;
            (player < player_count(params)).then_some(player)
        };
        let result = |text: &str| {
            let (pair, entry) = text.split_once(':')?;
            let (one, other) = pair
                .split_once('-')
                .filter(|(one, other)| player(one) != player(other))?;
            Some(((player(one)?, player(other)?), TypedResult::read(entry)?))
        };
        let texts = params.get(RESULTS).split(',');
        let results = texts.filter(|text| !text.is_empty()).map(result);
        results.collect::<Option<_>>().map(Results)
    }

    pub fn write(&self, params: &mut Params) {
        let mut texts = Vec::new();
        for ((one, other), entry) in self.decided() {
            texts.push(format!("{}-{}:{}", one + 1, other + 1, entry.code()));
        }
        params.set(RESULTS, texts.join(","));
    }

    fn decided(&self) -> impl Iterator<Item = (&(usize, usize), &TypedResult)> {
        let all = self.0.iter();
        all.filter(|(_, entry)| **entry != TypedResult::Open)
    }

    pub fn has_return_games(&self) -> bool {
        self.0.keys().any(|(one, other)| one > other)
    }

    pub fn remove_return_games(&mut self) {
        self.0.retain(|(one, other), _| one < other);
    }

    /// How many games among so many players have no result.
    pub fn missing(&self, players: usize, is_double: bool) -> usize {
        let decided = self.decided().count();
        (players * (players - 1) / if is_double { 1 } else { 2 }).saturating_sub(decided)
    }

    /// `own`'s result against `rival`, in their first game or their second.
    pub fn get(&self, own: usize, rival: usize, second: bool) -> TypedResult {
        let stored = |pair| self.0.get(&pair).copied().unwrap_or_default();
        if (own < rival) != second {
            stored((own, rival))
        } else {
            stored((rival, own)).reversed()
        }
    }

    pub fn set(&mut self, own: usize, rival: usize, second: bool, entry: TypedResult) {
        let (pair, entry) = if (own < rival) != second {
            ((own, rival), entry)
        } else {
            ((rival, own), entry.reversed())
        };
        self.0.insert(pair, entry);
    }

    /// First games, then return games.
    pub(super) fn in_order(&self) -> Vec<(ByColor<usize>, TypedResult)> {
        let mut games: Vec<_> = self
            .0
            .iter()
            .map(|(&(one, other), &entry)| (ByColor::new(one, other), entry))
            .collect();
        games.order_by_key(|(players, _)| players.white > players.black);
        games
    }
}

pub fn add_player(params: &mut Params) {
    // A link may leave out the empty names of the first two.
    for player in 0..=player_count(params) {
        let field = player_field(PLAYER, player);
        params.set(field, params.get(field).into());
    }
}

/// The name that was typed, or else the player's number.
pub fn player_name(params: &Params, player: usize) -> Message {
    let name = params.get(player_field(PLAYER, player));
    if name.trim().is_empty() {
        msg!("event-calc-player", number = player + 1)
    } else {
        Message::verbatim(name)
    }
}

pub fn remove_player(params: &mut Params, removed: usize) {
    let results = Results::read(params).unwrap_or_default();
    let renumbered =
        |player: usize| (player != removed).then(|| player - usize::from(player > removed));
    let mut left = Results::default();
    for ((one, other), entry) in results.0 {
        if let Some(pair) = renumbered(one).zip(renumbered(other)) {
            left.0.insert(pair, entry);
        }
    }
    left.write(params);
    for player in removed..player_count(params) {
        let names = [
            PLAYER.name,
            PLAYER_RATING.name,
            K.name,
            DEVIATION.name,
            NOT_LEVELLED.name,
        ];
        for field in names.map(Field::text) {
            params.rename(player_field(field, player + 1), player_field(field, player));
        }
    }
}
