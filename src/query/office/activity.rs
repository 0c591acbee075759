//! What has been done, to undo it, and what is waiting for a decision.

use serde::{Deserialize, Serialize};

use super::Office;
use crate::calculator::guide;
use crate::club::doubts::{self, Doubt};
use crate::club::fact::{Birth, Game, Player};
use crate::club::{Action, Batch, ClubGame, Fact, Id, Stamp};
use crate::command::{self, Command};
use crate::i18n::{Label, Message};
use crate::query::Page;
use crate::rating::Day;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetLog(pub Id, pub u32);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Logged {
    pub day: Day,
    pub action: Message,
    pub subject: Option<Message>,
    pub undo: Option<Id>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetDoubts(pub Id);

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Dilemma {
    pub question: Message,
    pub ways: Vec<Way>,
}

/// One way of settling a doubt.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Way {
    pub details: Vec<Message>,
    pub label: Message,
    pub command: Command,
}

impl Office<'_> {
    /// Newest first.
    pub fn log(self, page: u32) -> Page<Logged> {
        Page::of(self.ledger.batches().iter().rev(), page, 20, |batch| {
            let undone = |id| self.ledger.batches().iter().find(|batch| batch.id == id);
            let subject = if let Action::Undo(id) = batch.action {
                undone(id).and_then(|batch| self.subject(batch))
            } else {
                self.subject(batch)
            };
            Logged {
                day: batch.day,
                action: batch.action.label(),
                subject,
                undo: command::can_be_undone(self.ledger, batch).then_some(batch.id),
            }
        })
    }

    fn subject(self, batch: &Batch) -> Option<Message> {
        let mut facts = batch.changes.iter().filter_map(|change| change.fact.as_ref());
        if batch.action == Action::Import {
            return Some(msg!("games-count", count = facts.filter(|fact| matches!(fact, Fact::Game(_))).count()));
        }
        if let Some(Fact::Event(event)) = facts.clone().next_back() {
            let withdrawn = event
                .entrants
                .iter()
                .filter(|entrant| entrant.withdrawn)
                .map(|entrant| msg!("labelled", label = msg!("withdrawn"), text = self.name(entrant.player)));
            let state = msg!(
                "labelled",
                label = &event.name,
                text = if event.open { msg!("event-under-way") } else { msg!("event-closed") }
            );
            return Some(withdrawn.fold(state, |first, next| msg!("listed", first = first, next = next)));
        }
        if let Some(Fact::Report(report)) = facts.clone().next_back() {
            return Some(msg!(
                "labelled",
                label = self.game_in_words(&report.game),
                text = report.state(self.club, batch.day).label()
            ));
        }
        // An action's own record is written last.
        self.describe(facts.rfind(|fact| !matches!(fact, Fact::Note(_)))?).into_iter().next()
    }

    fn game_in_words(self, game: &Game) -> Message {
        self.club.indexed(game).map_or(msg!("record-gone"), |game| self.scene.game_in_words(&game))
    }

    /// What a fact is about, and then each thing that it says.
    fn describe(self, fact: &Fact) -> Vec<Message> {
        match fact {
            Fact::Name(name) => vec![Message::verbatim(name)],
            Fact::Rules(dated) => [
                vec![dated.from.map_or(msg!("rules-whole-history"), |day| msg!("rules-from-day", day = day))],
                guide::describe(&dated.rules),
            ]
            .concat(),
            Fact::Player(player) => player_in_words(player),
            Fact::Game(game) => {
                let clock = game.clock.map(|clock| msg!("labelled", label = msg!("clock"), text = clock.to_string()));
                [self.game_in_words(game)]
                    .into_iter()
                    .chain(clock)
                    .chain(game.void.then_some(msg!("left-out-void")))
                    .collect()
            }
            Fact::Bye(bye) => vec![Message::verbatim(self.name(bye.player)), msg!("left-out-bye")],
            Fact::Event(event) => {
                vec![Message::verbatim(&event.name), msg!("event-entrants", count = event.entrants.len())]
            }
            Fact::Opening(opening) => {
                vec![Message::verbatim(format!("{}: {}", self.name(opening.player), opening.rating.get()))]
            }
            Fact::Adjustment(adjustment) => {
                vec![Message::verbatim(format!("{}: {:+}", self.name(adjustment.player), adjustment.points))]
            }
            Fact::SamePerson { kept, .. } => vec![Message::verbatim(self.name(*kept))],
            Fact::Site(site) => {
                vec![msg!("publish-title"), Message::verbatim(&site.address), Message::verbatim(&site.terms)]
            }
            Fact::Erased(_) => Vec::new(),
            Fact::Note(note) => vec![Message::verbatim(&note.text)],
            Fact::Report(report) => {
                vec![self.game_in_words(&report.game), report.state(self.club, self.scene.today).label()]
            }
            Fact::Charge(charge) => vec![charge.label()],
        }
    }

    /// The first twenty; settling them brings the next.
    pub fn dilemmas(self) -> Vec<Dilemma> {
        let way = |label, command| Way { details: Vec::new(), label, command };
        let pair = |one, other| (self.club.member(one), self.club.member(other));
        let dilemma = |doubt| match doubt {
            Doubt::Conflict(record) => self.conflict(record),
            Doubt::SameGame(earlier, later) => {
                let (first, game) = (self.club.game(earlier), self.club.game(later));
                let only = |kept: &ClubGame, dropped: &ClubGame| {
                    way(msg!("doubt-only-game", game = self.scene.game_in_words(kept)), Command::DropCopy(dropped.id))
                };
                let mut ways = match (first.players, first.outcome) == (game.players, game.outcome) {
                    true => vec![way(msg!("doubt-one-game"), Command::DropCopy(game.id))],
                    false => vec![only(first, game), only(game, first)],
                };
                ways.push(way(msg!("doubt-two-games"), Command::Distinct(game.id)));
                Dilemma { question: msg!("doubt-same-game", game = self.scene.game_in_words(game)), ways }
            }
            Doubt::SameName(one, other) => {
                let (kept, later) = pair(one, other);
                let merge = Command::MergePlayers { duplicate: later.id, kept: kept.id };
                let ways = vec![
                    way(msg!("doubt-one-person"), merge),
                    way(msg!("doubt-two-people"), Command::Distinct(later.id)),
                ];
                Dilemma { question: msg!("doubt-same-name", name = &kept.player.name), ways }
            }
            Doubt::SameNumber(one, other) => {
                let (one, other) = pair(one, other);
                let ways = [other, one]
                    .map(|member| way(msg!("doubt-renumber", name = member.label()), Command::Renumber(member.id)))
                    .into();
                let number = self.club.player_number(one).unwrap_or_default();
                Dilemma {
                    question: msg!("doubt-same-number", number = number, one = one.label(), other = other.label()),
                    ways,
                }
            }
        };
        doubts::of(self.ledger, self.club).into_iter().take(20).map(dilemma).collect()
    }

    /// Each version shows only what the others do not say.
    fn conflict(self, record: Id) -> Dilemma {
        let versions = self.ledger.versions(record);
        let said: Vec<Vec<Message>> = versions
            .iter()
            .map(|(_, fact)| fact.map_or(vec![msg!("doubt-removed")], |fact| self.describe(fact)))
            .collect();
        let way = |((batch, _), details): (&(&Batch, _), &Vec<Message>)| {
            let differing = details.iter().filter(|detail| !said.iter().all(|other| other.contains(detail))).cloned();
            let details = [msg!("doubt-version-of", day = batch.day)].into_iter().chain(differing).collect();
            Way { details, label: msg!("doubt-keep-this"), command: Command::Prefer { record, batch: batch.id } }
        };
        let both = self.context(Stamp { id: record, today: self.scene.today }).combine(record).ok();
        let both = both.map(|_| Way {
            details: Vec::new(),
            label: msg!("doubt-keep-both"),
            command: Command::Combine(record),
        });
        let subject = versions
            .iter()
            .zip(&said)
            .find_map(|((_, fact), said)| fact.and(said.first().cloned()))
            .unwrap_or(Message::verbatim(""));
        Dilemma {
            question: msg!("doubt-conflict", subject = subject),
            ways: both.into_iter().chain(versions.iter().zip(&said).map(way)).collect(),
        }
    }
}

fn player_in_words(player: &Player) -> Vec<Message> {
    let birth =
        player.birth.map(|birth| if let Birth::Day(day) = birth { day.to_string() } else { birth.year().to_string() });
    let fields = [
        (msg!("aliases"), Some(player.aliases.join("; "))),
        (msg!("player-number"), player.number.map(|number| number.to_string())),
        (msg!("member-number"), Some(player.member_number.clone())),
        (msg!("birth-date"), birth),
        (msg!("email"), Some(player.email.clone())),
        (msg!("phone"), Some(player.phone.clone())),
        (msg!("fide-id"), Some(player.fide_id.clone())),
        (msg!("federation-rating"), player.federation_rating.map(|rating| rating.get().to_string())),
        (msg!("terms-day"), player.terms.as_ref().map(|terms| format!("{} {}", terms.accepted, terms.guardian))),
    ];
    let given = fields.into_iter().filter_map(|(label, text)| {
        Some(msg!("labelled", label = label, text = text.filter(|text| !text.is_empty())?))
    });
    [Message::verbatim(&player.name)]
        .into_iter()
        .chain(given)
        .chain(player.unvalidated.then_some(msg!("mark-unvalidated")))
        .collect()
}
