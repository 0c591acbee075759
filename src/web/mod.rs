//! The two programs that run in a browser: the page, and the worker that holds the clubs and files.

mod answers;
#[cfg(feature = "app")]
mod app;
mod github_requests;
mod open_files;
mod random_id;
mod requests;
mod wire;
#[cfg(feature = "worker")]
mod worker;

#[cfg(feature = "worker")]
pub use worker::start_worker;
