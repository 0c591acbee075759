//! The browser tests hold the same calls against GitHub's own description of its API.

mod backup;
pub mod fake;
mod site;
