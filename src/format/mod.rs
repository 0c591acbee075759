//! Bytes in and out.

pub mod bulletin;
pub mod changed_sheet;
pub mod club_file;
pub mod club_text;
pub mod export;
pub mod feed;
pub mod front_page;
pub mod html;
pub mod link;
pub mod lists;
pub mod palette;
pub mod review;
pub mod rules_file;
pub mod sealed_link;
pub mod trf;
pub mod typed_roster;
pub mod wall_list;
pub mod wording;
