//! What is refused at once. Ratings and years have their limits in their own types.

pub const FILE_BYTES: usize = 256 * 1024 * 1024;
pub const GAMES: usize = 2_000_000;
pub const PLAYERS: usize = 200_000;
pub const NAME_CHARS: usize = 200;
pub const LINK_BYTES: usize = 16 * 1024;
