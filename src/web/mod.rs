//! The two programs that run in a browser: the page, and the worker that holds the clubs and files.

#[cfg(feature = "app")]
mod app;
mod random_id;
mod requests;
mod wire;
#[cfg(feature = "worker")]
mod worker;

#[cfg(feature = "worker")]
pub use worker::start_worker;
