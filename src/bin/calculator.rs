//! The page with only its first two calculators, in one file, for a first visit. `boot.js` calls the
//! library's `startApp`.

use escalafon as _;

fn main() {}
