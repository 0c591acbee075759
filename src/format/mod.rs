//! Bytes in and out.

pub mod bulletin;
pub mod club_file;
#[cfg(feature = "files")]
pub mod export;
pub mod feed;
pub mod front_page;
pub mod html;
#[cfg(feature = "files")]
pub mod import;
pub mod link;
#[cfg(feature = "files")]
pub mod lists;
pub mod palette;
pub mod review;
#[cfg(feature = "files")]
pub mod rules_file;
pub mod sealed_link;
#[cfg(feature = "files")]
mod trf;
pub mod typed_roster;
