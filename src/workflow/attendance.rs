//! Who wants a game tonight. It is a draft on one device until they are paired.

use serde::{Deserialize, Serialize};

use crate::club::Id;
use crate::command::Who;
use crate::form::{Field, Params};
use crate::query::organiser::night::{NightMember, Presence};

pub const ATTENDANCE: Field<Attendance> = Field::json("attendance");

#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Attendance {
    ticked: Vec<Id>,
    unticked: Vec<Id>,
    /// Those who have no box of their own and were added by name, each with that name.
    pub added: Vec<(Who, String)>,
}

impl Attendance {
    pub fn of(draft: &Params) -> Attendance {
        let stored = draft.value(ATTENDANCE);
        stored.unwrap_or_else(|| Attendance::from_separate_fields(draft))
    }

    /// The drafts of version 2 have `yes` or `no` under each member's id, and a line for each person
    /// who was added, with their id, if they have one, and their name.
    fn from_separate_fields(draft: &Params) -> Attendance {
        let mut attendance = Attendance::default();
        for (name, text) in draft.pairs() {
            if let Ok(member) = name.parse() {
                attendance.set(member, text == "yes");
            }
        }
        let lines = draft.get("added").lines();
        for (id, name) in lines.filter_map(|line| line.split_once(' ')) {
            let who = id.parse().map_or(Who::Guest(name.into()), Who::Member);
            attendance.added.push((who, name.into()));
        }
        attendance
    }

    /// Someone who was left out still wants a game, unless they are unticked.
    pub fn has(&self, member: &NightMember) -> bool {
        match member.presence {
            Presence::AtBoard => false,
            Presence::Waiting(_) => !self.unticked.contains(&member.player.id),
            _ => self.ticked.contains(&member.player.id),
        }
    }

    pub fn set(&mut self, member: Id, is_ticked: bool) {
        self.ticked.retain(|&other| other != member);
        self.unticked.retain(|&other| other != member);
        match is_ticked {
            true => self.ticked.push(member),
            false => self.unticked.push(member),
        }
    }

    /// One of `members` is ticked, and anyone else is added once.
    pub fn add(&mut self, members: &[NightMember], who: Who, name: String) {
        match who {
            Who::Member(id) if members.iter().any(|member| member.player.id == id) => {
                self.set(id, true)
            }
            _ if self.added.iter().any(|(_, known)| *known == name) => {}
            _ => self.added.push((who, name)),
        }
    }

    pub fn players(&self, members: &[NightMember]) -> Vec<Who> {
        let ticked = members.iter().filter(|member| self.has(member));
        let added = self.added.iter().map(|(who, _)| who.clone());
        let ticked = ticked.map(|member| Who::Member(member.player.id));
        ticked.chain(added).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::query::Named;

    fn member(name: &str, presence: Presence) -> NightMember {
        let player = Named {
            id: Id::ROOT.derive(name),
            name: name.into(),
        };
        NightMember {
            groups: Vec::new(),
            player,
            presence,
            is_regular: false,
        }
    }

    #[test]
    fn a_draft_of_version_2_keeps_its_ticks_and_guests() {
        let members = [
            member("Ana", Presence::NotSeen),
            member("Beto", Presence::Waiting(Id::ROOT)),
            member("Cira", Presence::Waiting(Id::ROOT)),
            member("Dora", Presence::AtBoard),
            member("Eva", Presence::Finished),
        ];
        let [ana, beto, cira, dora, _] = members.each_ref().map(|member| member.player.id);
        let text = format!("{ana}=yes&{beto}=no&{dora}=yes&added=+Luz+Mar%0A");
        let draft = Params::read(&text).unwrap();
        let guest = Who::Guest("Luz Mar".into());
        let mut attendance = Attendance::of(&draft);
        assert_eq!(
            attendance.players(&members),
            [Who::Member(ana), Who::Member(cira), guest.clone()]
        );

        attendance.set(ana, false);
        attendance.add(&members, Who::Member(beto), "Beto".into());
        attendance.add(&members, guest.clone(), "Luz Mar".into());
        assert_eq!(
            Attendance::of(&draft.with(ATTENDANCE, attendance)).players(&members),
            [Who::Member(beto), Who::Member(cira), guest]
        );
    }
}
