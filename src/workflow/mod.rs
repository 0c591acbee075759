//! What takes several steps, as plain state machines. They read no clock and do no I/O: a page
//! tells them what has happened, shows their state, and does what they ask for.

pub mod attendance;
pub mod github;
pub mod lichess;
pub mod review;
