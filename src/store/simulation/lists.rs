//! Typing a wall list.

use super::Verified;
use super::world::{About, TabAt, World};
use crate::command::Command;

impl World {
    pub fn add_wall_list(&mut self, at: TabAt) -> Verified {
        let row = |_| {
            (
                format!("Listed {}", self.random.u32(..)),
                self.random.bool().then(|| "1600".parse().unwrap()),
            )
        };
        let rows = (0..2).map(row).collect();
        let id = self.new_id();
        self.send(at, Command::AddPlayers { id, rows }, About::NoGame)
            .map(drop)
    }
}
