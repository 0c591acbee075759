//! White and Black.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Hash, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Color {
    White,
    Black,
}

impl Color {
    pub const BOTH: [Color; 2] = [Color::White, Color::Black];

    /// As a TRF and US Chess write it.
    pub fn letter(self) -> &'static str {
        match self {
            Color::White => "W",
            Color::Black => "B",
        }
    }

    pub fn other(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ByColor<T> {
    pub white: T,
    pub black: T,
}

impl<T> ByColor<T> {
    pub const fn new(white: T, black: T) -> Self {
        ByColor { white, black }
    }

    pub fn from_fn(mut of: impl FnMut(Color) -> T) -> Self {
        ByColor::new(of(Color::White), of(Color::Black))
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> ByColor<U> {
        ByColor::new(convert(self.white), convert(self.black))
    }

    pub fn both(self) -> [T; 2] {
        [self.white, self.black]
    }
}

impl<T: Ord + Copy> ByColor<T> {
    pub fn color_of(self, wanted: T) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self[color] == wanted)
    }

    /// The two, whoever had White.
    pub fn unordered(self) -> (T, T) {
        (self.white.min(self.black), self.white.max(self.black))
    }
}

impl<T> ByColor<Option<T>> {
    pub fn transpose(self) -> Option<ByColor<T>> {
        Some(ByColor::new(self.white?, self.black?))
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        match color {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::White => &mut self.white,
            Color::Black => &mut self.black,
        }
    }
}
