//! Players: their records and numbers, merging, erasing, opening ratings and adjustments.

use super::{Checked, Context, checked_name, ensure, note};
use crate::club::fact::{Adjustment, Birth, Opening, Player, Tombstone, Topic};
use crate::club::{Action, Edit, Fact, Id, Method, Replay, limits, names};
use crate::i18n::Message;
use crate::rating::fide::Edition;
use crate::rating::{Day, Month};

const ADULT_YEARS: u32 = 18;

pub(super) fn merge_record(duplicate: Id) -> Id {
    duplicate.derive("same person")
}

/// With only a year to go by, a player is an adult once that year's birthday must have passed.
pub(super) fn is_minor(birth: Birth, day: Day) -> bool {
    match birth {
        Birth::Day(born) => day < born.plus_months(12 * ADULT_YEARS),
        Birth::Year(year) => day.year() <= i32::from(year) + ADULT_YEARS as i32,
    }
}

impl Context<'_> {
    /// The next player number, after `skipped` that the same action issues. `None` in a club without numbers.
    pub fn next_number(self, skipped: u32) -> Option<u32> {
        let first = self.rules().player_numbers.as_ref()?.first;
        Some(self.ledger.last_number().map_or(first, |last| first.max(last.saturating_add(1))).saturating_add(skipped))
    }

    pub(super) fn next_namesake(self, name: &str) -> u16 {
        let key = names::key(name);
        let namesakes = self.club.members.iter().filter(|member| names::key(&member.player.name) == key);
        namesakes.map(|member| member.player.twin.saturating_add(1)).max().unwrap_or(0)
    }

    pub(super) fn newcomer(self, player: Player, earlier_in_action: u32) -> Result<Player, Message> {
        ensure(self.club.members.len() < limits::PLAYERS, msg!("limit-players", most = limits::PLAYERS))?;
        Ok(Player {
            number: player.number.or(self.next_number(earlier_in_action)),
            twin: self.next_namesake(&player.name),
            ..player
        })
    }

    pub(super) fn save_player(self, id: Id, typed: &Player) -> Checked {
        let mut player = Player { name: checked_name(&typed.name)?, ..typed.clone() };
        let guardian = player.terms.as_ref().map(|terms| &terms.guardian);
        for text in player
            .aliases
            .iter()
            .chain([&player.email, &player.phone, &player.fide_id, &player.member_number])
            .chain(guardian)
        {
            ensure(text.chars().count() <= limits::NAME_CHARS, msg!("limit-name", most = limits::NAME_CHARS))?;
        }
        if let Some(Birth::Day(born)) = player.birth {
            self.not_in_future(born)?;
        }
        if let Some(terms) = &player.terms {
            self.not_in_future(terms.accepted)?;
            ensure(
                !terms.guardian.is_empty() || !player.birth.is_some_and(|birth| is_minor(birth, terms.accepted)),
                msg!("guardian-required"),
            )?;
        }
        let old = self.club.member_with(id).map(|_| self.member(id)).transpose()?;
        let id = old.map_or(id, |member| member.id);
        self.check_numbers(id, &player, old.map(|member| &member.player))?;
        player = match old {
            Some(old) if names::key(&old.player.name) == names::key(&player.name) => {
                Player { twin: old.player.twin, ..player }
            }
            Some(_) => Player { twin: self.next_namesake(&player.name), ..player },
            None => self.newcomer(player, 0)?,
        };
        Ok(Edit::new(Action::Player).with(id, Fact::Player(Box::new(player))))
    }

    /// A clash that a merge of files brought does not stop other fields being edited.
    fn check_numbers(self, id: Id, player: &Player, old: Option<&Player>) -> Result<(), Message> {
        let numbers = |player: &Player| {
            [
                player.number.map(|number| number.to_string()).unwrap_or_default(),
                player.member_number.clone(),
                player.fide_id.clone(),
            ]
        };
        let (new, old) = (numbers(player), old.map(numbers).unwrap_or_default());
        for other in self.club.members.iter().filter(|other| other.id != id) {
            let taken = new
                .iter()
                .zip(&old)
                .zip(numbers(&other.player))
                .find(|((new, old), theirs)| !new.is_empty() && new != old && *new == theirs);
            taken.map_or(Ok(()), |(_, number)| Err(msg!("number-taken", number = number, name = other.label())))?;
        }
        Ok(())
    }

    pub(super) fn renumber(self, id: Id) -> Checked {
        let member = self.member(id)?;
        let own = if let Some(Fact::Player(player)) = self.ledger.get(member.id) { player } else { &member.player };
        Ok(Edit::new(Action::Decision)
            .with(member.id, Fact::Player(Box::new(Player { number: self.next_number(0), ..own.clone() }))))
    }

    pub(super) fn merge_players(self, duplicate: Id, kept: Id) -> Checked {
        let (duplicate, kept) = (self.member(duplicate)?, self.member(kept)?);
        ensure(duplicate.id != kept.id, msg!("merge-same"))?;
        let pair = [self.club.find(duplicate.id), self.club.find(kept.id)];
        let between = |players: [Option<u32>; 2]| players == pair || players == [pair[1], pair[0]];
        let games = self
            .club
            .games
            .iter()
            .filter(|game| !game.void && between(game.players.both().map(Some)))
            .map(|game| game.played);
        let reports = self.club.reports.iter().map(|(_, report)| report).filter(|report| report.decision.is_none());
        let reports = reports
            .filter(|report| between(report.game.players.both().map(|id| self.club.find(id))))
            .map(|report| report.game.played);
        if let Some(day) = games.chain(reports).next() {
            return Err(msg!("merge-played", one = duplicate.label(), other = kept.label(), day = day));
        }
        Ok(Edit::new(Action::MergePlayers)
            .with(merge_record(duplicate.id), Fact::SamePerson { duplicate: duplicate.id, kept: kept.id }))
    }

    pub(super) fn erase(self, id: Id) -> Checked {
        let member = self.member(id)?;
        let records: Vec<Id> = member.duplicates.iter().copied().chain([member.id]).collect();
        let mut traces: Vec<String> = Vec::new();
        for (_, fact) in self.ledger.ever().filter(|(record, _)| records.contains(record)) {
            let Fact::Player(player) = fact else { continue };
            traces.extend(
                player
                    .aliases
                    .iter()
                    .chain([&player.name, &player.email, &player.phone])
                    .filter(|text| !text.is_empty())
                    .map(|text| names::fold(text)),
            );
        }
        // Also a part of their name that no other member has, and their phone however it is spaced.
        let words = |text: &str| {
            names::likeness(text).split(' ').filter(|word| word.len() > 3).map(String::from).collect::<Vec<_>>()
        };
        let shared: Vec<String> = self
            .club
            .members
            .iter()
            .filter(|other| other.id != member.id)
            .flat_map(|other| words(&other.player.name))
            .collect();
        traces.extend(words(&member.player.name).into_iter().filter(|word| !shared.contains(word)));
        let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
        let phones: Vec<String> = traces
            .iter()
            .map(|trace| digits(trace))
            .filter_map(|phone| Some(phone[phone.len().checked_sub(7)?..].into()))
            .collect();
        let names_them = |fact: &Fact| {
            let Fact::Note(note) = fact else { return false };
            traces.iter().any(|trace| names::mentions(&names::fold(&note.text), trace))
                || phones.iter().any(|phone| digits(&note.text).contains(phone))
        };
        let notes: Vec<Id> =
            self.ledger.ever().filter(|(_, fact)| names_them(fact)).map(|(record, _)| record).collect();
        let junior_months = Replay::run(self.club, self.stamp.today).junior_months(self.club);
        let (junior_until, last_number) = (
            self.club.find(member.id).and_then(|at| junior_months[at as usize]).map(Month::last_day),
            self.ledger.last_number(),
        );
        let mut edit = Edit::new(Action::Erase);
        for player in records {
            edit.put(
                player.derive("erased"),
                Fact::Erased(Box::new(Tombstone { player, junior_until, last_number, notes: notes.clone() })),
            );
        }
        Ok(edit)
    }

    pub(super) fn open(self, opening: Opening, source: &str) -> Checked {
        let player = self.member(opening.player)?.id;
        let rules = self.club.rules.on(opening.day);
        self.not_in_future(opening.day)?;
        ensure(rules.opening_ratings, msg!("openings-refused"))?;
        let floor = Edition::on(opening.day).floor();
        ensure(
            !matches!(rules.method, Method::Fide(_)) || opening.rating.get() >= floor,
            msg!("calc-not-fide-ratings", floor = floor),
        )?;
        let mut edit = Edit::new(Action::Rating).with(self.stamp.id, Fact::Opening(opening));
        note(&mut edit, Topic::Reason, self.stamp.id, &[player], source)?;
        Ok(edit)
    }

    pub(super) fn adjust(self, adjustment: Adjustment, reason: &str) -> Checked {
        let player = self.member(adjustment.player)?.id;
        self.not_in_future(adjustment.day)?;
        ensure(!reason.trim().is_empty(), msg!("reason-required"))?;
        let is_rated = || {
            let replay = Replay::run(self.club, adjustment.day.month().last_day());
            self.club.find(player).and_then(|at| replay.standing(adjustment.pool, at)?.rating).is_some()
        };
        ensure(self.rules().method.start().is_some() || is_rated(), msg!("adjust-unrated"))?;
        let mut edit = Edit::new(Action::Rating).with(self.stamp.id, Fact::Adjustment(adjustment));
        note(&mut edit, Topic::Reason, self.stamp.id, &[player], reason)?;
        Ok(edit)
    }
}
