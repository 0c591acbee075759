//! What a reader is given.

use crate::chess::Day;
use crate::format::review::Answers;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Told the share of the work that is done, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(f32);

/// What a reader needs besides the file.
#[derive(Clone, Copy)]
pub struct ReadOptions<'a> {
    pub answers: &'a Answers,
    pub today: Day,
    pub progress: Progress<'a>,
    /// Whether it is opened with others, for which any given columns may be meant.
    pub has_other_files: bool,
}

impl<'a> ReadOptions<'a> {
    pub fn silent(answers: &'a Answers, today: Day) -> Self {
        ReadOptions {
            answers,
            today,
            progress: &|_| {},
            has_other_files: false,
        }
    }
}
