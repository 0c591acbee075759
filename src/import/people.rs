//! Who is who across the rows of an import.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::PlayerIdx;
use crate::club::fact::Player;
use crate::club::{Id, limits, names};
use crate::i18n::Message;

/// How many people of one name are tried for a match.
const MOST_NAMESAKES: usize = 20;

#[derive(Clone, Debug)]
pub struct Person {
    /// Derived from the name, and from how many namesakes came before.
    pub id: Id,
    pub player: Player,
    /// They are on a roster, and so are kept even with no game.
    pub enrolled: bool,
    /// A TRF's id may be a national one, so an equal id proves little unless the names have a word
    /// in common.
    pub id_is_doubtful: bool,
}

impl Person {
    /// Whether an equal id makes this person the one with that name.
    pub fn id_fits(&self, name: &str) -> bool {
        !self.id_is_doubtful || names::share_a_word(&self.player.name, name)
    }
}

#[derive(Default)]
pub struct People {
    pub all: Vec<Person>,
    /// Theirs again, side by side, since every game reads two.
    pub ids: Vec<Id>,
    by_name: FxHashMap<String, Vec<PlayerIdx>>,
    by_fide_id: FxHashMap<String, PlayerIdx>,
}

/// `Ana Peña` is a better spelling to show than `ANA PEÑA` or `ana peña`.
fn is_well_cased(name: &str) -> bool {
    name.contains(char::is_lowercase) && name.contains(char::is_uppercase)
}

impl People {
    /// The same FIDE id is the same person, and so is the same name unless the ids differ.
    pub fn find(&mut self, name: &str, fide_id: &str) -> Result<PlayerIdx, Message> {
        let key = names::key(name);
        let fits =
            |&at: &PlayerIdx| fide_id.is_empty() || self.all[at.index()].player.fide_id.is_empty();
        let by_name = || self.by_name.get(&key)?.first().copied().filter(fits);
        let Some(at) = self.by_fide_id.get(fide_id).copied().or_else(by_name) else {
            return self.add(name, fide_id);
        };
        let player = &mut self.all[at.index()].player;
        if names::key(&player.name) != key {
            if player.aliases.len() < 20
                && !player.aliases.iter().any(|alias| names::key(alias) == key)
            {
                player.aliases.push(name.into());
                self.by_name.entry(key).or_default().push(at);
            }
        } else if is_well_cased(name) && !is_well_cased(&player.name) {
            player.name = name.into();
        }
        if player.fide_id.is_empty() && !fide_id.is_empty() {
            player.fide_id = fide_id.into();
            self.by_fide_id.insert(fide_id.into(), at);
        }
        Ok(at)
    }

    /// A player of a file that numbers them: one from an earlier file, and never one of those
    /// `seated` in this one.
    pub fn seat(
        &mut self,
        name: &str,
        id: &str,
        seated: &FxHashSet<PlayerIdx>,
    ) -> Result<PlayerIdx, Message> {
        let is_free = |at: &PlayerIdx| !seated.contains(at);
        let by_id = self.by_fide_id.get(id).copied().filter(|&at| {
            is_free(&at) && names::share_a_word(name, &self.all[at.index()].player.name)
        });
        let fits = |at: &PlayerIdx| {
            is_free(at) && (id.is_empty() || self.all[at.index()].player.fide_id.is_empty())
        };
        match by_id.or_else(|| {
            self.by_name
                .get(&names::key(name))?
                .iter()
                .copied()
                .take(MOST_NAMESAKES)
                .find(fits)
        }) {
            Some(at) => Ok(at),
            None => self
                .add(name, id)
                .inspect(|&at| self.all[at.index()].id_is_doubtful = true),
        }
    }

    /// A new person, whoever else has the name.
    fn add(&mut self, name: &str, fide_id: &str) -> Result<PlayerIdx, Message> {
        if self.all.len() == limits::PLAYERS {
            return Err(msg!("limit-players", most = limits::PLAYERS));
        }
        let at = PlayerIdx::new(self.all.len());
        let key = names::key(name);
        let id = Id::ROOT.derive("player").derive(&key);
        let namesakes = self.by_name.entry(key).or_default();
        let player = Player {
            name: name.into(),
            fide_id: fide_id.into(),
            ..Player::default()
        };
        let id = id.nth(namesakes.len() as u64);
        self.ids.push(id);
        self.all.push(Person {
            id,
            player,
            enrolled: false,
            id_is_doubtful: false,
        });
        namesakes.push(at);
        if !fide_id.is_empty() {
            self.by_fide_id.entry(fide_id.into()).or_insert(at);
        }
        Ok(at)
    }
}
