//! Who is who across the rows of an import.

use rustc_hash::FxHashSet;

use crate::chess::PlayerIdx;
use crate::club::fact::Player;
use crate::club::identity::{Directory, Evidence, Mention, Verdict};
use crate::club::{Id, limits, names};
use crate::format::review::NameQuestion;
use crate::i18n::{Label, Message};

const MOST_ALIASES: usize = 20;

#[derive(Clone, Debug)]
pub struct Person {
    /// Derived from the name, and from how many namesakes came before.
    pub id: Id,
    pub player: Player,
    /// They are on a roster, and so are kept even with no game.
    pub enrolled: bool,
    /// As in a [`Mention`].
    pub id_is_doubtful: bool,
}

impl Person {
    pub fn mention(&self) -> Mention<'_> {
        Mention {
            id_is_doubtful: self.id_is_doubtful,
            ..Mention::of(&self.player)
        }
    }

    /// Asks which of these they are, if there are any.
    pub(super) fn question(&self, candidates: Vec<(Id, String)>) -> Option<NameQuestion> {
        (!candidates.is_empty()).then(|| NameQuestion {
            person: self.id,
            name: self.player.name.clone(),
            candidates,
        })
    }
}

#[derive(Default)]
pub struct People {
    pub all: Vec<Person>,
    /// Theirs again, side by side, since every game reads two.
    pub ids: Vec<Id>,
    pub directory: Directory,
}

/// `Ana Peña` is a better spelling to show than `ANA PEÑA` or `ana peña`.
fn is_well_cased(name: &str) -> bool {
    name.contains(char::is_lowercase) && name.contains(char::is_uppercase)
}

impl People {
    /// Of namesakes, a row that does not say which has the first.
    fn known(&self, who: Mention, eligible: &dyn Fn(PlayerIdx) -> bool) -> Option<PlayerIdx> {
        let found = self.directory.look_up(who, eligible);
        let has_namesakes = found.verdict == Verdict::Maybe(Evidence::Namesakes);
        found.certain().or(has_namesakes.then(|| found.people[0]))
    }

    pub fn named(&self, name: &str) -> Option<PlayerIdx> {
        self.known(Mention::named(name), &|_| true)
    }

    /// The person of a row, who gains its spelling and its id.
    pub fn find(&mut self, name: &str, fide_id: &str) -> PlayerIdx {
        let who = Mention {
            fide_id,
            ..Mention::named(name)
        };
        let Some(at) = self.known(who, &|_| true) else {
            return self.add(who);
        };
        let player = &mut self.all[at.index()].player;
        if is_well_cased(name)
            && !is_well_cased(&player.name)
            && names::key(name) == names::key(&player.name)
        {
            player.name = name.into();
        }
        if player.aliases.len() < MOST_ALIASES {
            player.absorb(player_of(who));
            self.directory.also_know(at, who);
        }
        at
    }

    /// A player of a file that numbers them: one from an earlier file, and never one of those
    /// `seated` in this one.
    pub fn seat(&mut self, name: &str, fide_id: &str, seated: &FxHashSet<PlayerIdx>) -> PlayerIdx {
        let who = Mention {
            name,
            fide_id,
            id_is_doubtful: true,
        };
        let known = self.known(who, &|at| !seated.contains(&at));
        known.unwrap_or_else(|| self.add(who))
    }

    pub fn check_room(&self) -> Result<(), Message> {
        limits::check_counts(0, self.all.len()).map_err(|over| over.label())
    }

    /// A new person, whoever else has the name.
    fn add(&mut self, who: Mention) -> PlayerIdx {
        let namesakes = self.directory.count_named(who.name) as u64;
        let of_name = Id::ROOT.derive("player").derive(names::key(who.name));
        let id = of_name.nth(namesakes);
        self.ids.push(id);
        self.all.push(Person {
            id,
            player: player_of(who),
            enrolled: false,
            id_is_doubtful: who.id_is_doubtful,
        });
        self.directory.add(who)
    }
}

fn player_of(who: Mention) -> Player {
    Player {
        name: who.name.into(),
        fide_id: who.fide_id.into(),
        ..Player::default()
    }
}
