//! Who must not meet in a Swiss.

use super::arbiter::Arbiter;
use crate::club::Id;
use crate::club::group::is_same_label;
use crate::command::ensure;
use crate::i18n::Message;
use crate::tournament::{KeptApart, MOST_ROUNDS, dutch};

fn is_by_label(group: &KeptApart<Id>, label: &str) -> bool {
    let own = group.label.as_deref();
    !group.lifted && own.is_some_and(|own| is_same_label(own, label))
}

impl Arbiter<'_> {
    fn next_round(&self) -> u16 {
        self.tournament.last_paired_round().saturating_add(1)
    }

    pub fn are_kept_apart(&self, players: [Id; 2]) -> bool {
        self.event.event.regulations.kept_apart.iter().any(|group| {
            let is_in = |player| {
                group
                    .players
                    .iter()
                    .any(|&own| self.seat(own) == self.seat(player))
            };
            !group.lifted && group.last_round == MOST_ROUNDS && players.into_iter().all(is_in)
        })
    }

    pub fn is_kept_apart(&self, label: &str, last_round: u16) -> bool {
        let mut groups = self.event.event.regulations.kept_apart.iter();
        groups.any(|group| is_by_label(group, label) && group.last_round == last_round)
    }

    pub fn keep_apart(&mut self, [one, other]: [Id; 2]) -> Result<(), Message> {
        let seats = [self.seat(one)?, self.seat(other)?];
        ensure(
            seats[0] != seats[1],
            msg!("row-same-player", name = self.name(seats[0])),
        )?;
        let players = seats.map(|seat| self.records[seat]).into();
        let group = KeptApart::new(players, self.next_round()..=MOST_ROUNDS);
        self.changed.regulations.kept_apart.push(group);
        Ok(())
    }

    /// It takes the place of what was said of these labels before, in the rounds to come.
    pub fn keep_labels_apart(&mut self, labels: &[String], last_round: u16) -> Result<(), Message> {
        let next = self.next_round();
        ensure(
            last_round >= next,
            msg!("apart-round-paired", round = i32::from(last_round)),
        )?;
        for label in labels {
            if self.is_kept_apart(label, last_round) {
                continue;
            }
            let groups = &mut self.changed.regulations.kept_apart;
            for earlier in groups.iter_mut().filter(|group| is_by_label(group, label)) {
                earlier.lifted = true;
            }
            groups.push(KeptApart::by_label(label.clone(), next..=last_round));
        }
        self.settle_kept_apart();
        Ok(())
    }

    pub fn let_meet(&mut self, group: &KeptApart<Id>) {
        if let Some(at) = self.position_of(group) {
            self.changed.regulations.kept_apart[at].lifted = true;
            self.settle_kept_apart();
        }
    }

    pub fn groups_to_relax(&self, round: u16) -> Option<Vec<usize>> {
        let seats = self.tournament.unpaired_in(round);
        dutch::groups_to_relax(&self.tournament, round, &seats)
    }

    pub fn relax_in(&mut self, round: u16) -> Result<(), Message> {
        ensure(round == self.next_round(), msg!("pairing-outdated"))?;
        let relaxed = self
            .groups_to_relax(round)
            .ok_or(msg!("pairing-impossible"))?;
        self.settle_kept_apart();
        let mut groups = std::mem::take(&mut self.changed.regulations.kept_apart);
        for group in groups.iter_mut().filter(|group| group.applies_in(round)) {
            let seats = || group.players.iter().flat_map(|&player| self.seat(player));
            let is_relaxed = relaxed.iter().any(|&at| {
                let seated = &self.tournament.regulations.kept_apart[at];
                seated.label == group.label
                    && (group.label.is_some() || seats().eq(seated.players.iter().copied()))
            });
            if is_relaxed {
                group.relaxed_in.push(round);
            }
        }
        self.changed.regulations.kept_apart = groups;
        Ok(())
    }

    /// Records for which of the rounds so far each group held.
    pub fn settle_kept_apart(&mut self) {
        let last_paired = self.tournament.last_paired_round();
        self.changed.regulations.keep_apart_after(last_paired);
    }

    pub fn position_of(&self, group: &KeptApart<Id>) -> Option<usize> {
        let mut groups = self.changed.regulations.kept_apart.iter();
        groups.position(|known| known == group)
    }
}
