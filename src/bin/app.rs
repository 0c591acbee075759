//! The page's Wasm. Its entry points are the library's `startApp` and `embeddedFeed`, which
//! `boot.js` and `embed.js` call.

use escalafon as _;

fn main() {}
