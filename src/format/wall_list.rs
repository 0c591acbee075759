//! How a list fills the pages of a wall: in one size of type, the largest that fits.

use std::ops::Range;

/// In millimetres: what A4 and Letter both leave for the rows, under the crest and the headings.
const HEIGHT: f64 = 210.0;
const WIDTH: f64 = 180.0;
/// Type of this size, 24 points, has capitals of 6 mm, which can be read from two metres.
const SMALLEST_TYPE: f64 = 8.5;
const LARGEST_TYPE: f64 = 14.0;
const LINE_HEIGHT: f64 = 1.2;
/// `style/print.css` sets a note under a name so.
const NOTE_HEIGHT: f64 = 4.4;
/// The rule between two rows.
const RULE: f64 = 0.3;
/// The width of an average letter in a wide font, as a share of the type's size.
const LETTER_WIDTH: f64 = 0.56;
/// The room that a row's place, rating and change take, in letters.
const OTHER_LETTERS: usize = 13;

/// Sizes are in millimetres.
#[derive(PartialEq, Debug)]
pub struct WallLayout {
    pub type_size: f64,
    /// Above and below each row.
    pub padding: f64,
    /// The rows of each page.
    pub pages: Vec<Range<usize>>,
}

/// A name that is too long for its row wraps between its words.
fn lines(name: &str, type_size: f64) -> usize {
    let room = (WIDTH / (type_size * LETTER_WIDTH)) as usize - OTHER_LETTERS;
    let mut lines = 1;
    let mut used = 0;
    for letters in name.split(' ').map(|word| word.chars().count()) {
        if used > 0 && used + letters > room {
            lines += 1;
            used = 0;
        }
        lines += letters.saturating_sub(1) / room;
        used += letters + 1;
    }
    lines
}

fn heights(names: &[&str], type_size: f64, note_height: f64) -> Vec<f64> {
    let height =
        |name: &&str| lines(name, type_size) as f64 * type_size * LINE_HEIGHT + note_height + RULE;
    names.iter().map(height).collect()
}

/// Begins a page whenever the last has `most_rows`, or no room.
fn pages(heights: &[f64], most_rows: usize) -> Vec<Range<usize>> {
    let mut pages: Vec<Range<usize>> = Vec::new();
    for row in 0..heights.len() {
        match pages.last_mut() {
            Some(page)
                if page.len() < most_rows
                    && heights[page.start..=row].iter().sum::<f64>() <= HEIGHT =>
            {
                page.end += 1;
            }
            _ => pages.push(row..row + 1),
        }
    }
    pages
}

pub fn layout(names: &[&str]) -> WallLayout {
    fitted(names, 0.0)
}

/// With a small line under each name.
pub fn layout_with_notes(names: &[&str]) -> WallLayout {
    fitted(names, NOTE_HEIGHT)
}

/// As few pages as the smallest type needs, with about as many rows on each.
fn fitted(names: &[&str], note_height: f64) -> WallLayout {
    let page_count = pages(&heights(names, SMALLEST_TYPE, note_height), usize::MAX).len();
    let even_share = names.len().div_ceil(page_count.max(1));
    let line_count = |size| names.iter().map(|name| lines(name, size)).sum::<usize>();
    // A larger size takes no more pages, and wraps no more names.
    let fits = |&size: &f64| {
        line_count(size) == line_count(SMALLEST_TYPE)
            && pages(&heights(names, size, note_height), even_share).len() == page_count
    };
    let steps = (2.0 * (LARGEST_TYPE - SMALLEST_TYPE)) as i32;
    let mut sizes = (0..=steps).map(|step| LARGEST_TYPE - f64::from(step) / 2.0);
    let (type_size, most_rows) = match sizes.find(fits) {
        Some(size) => (size, even_share),
        None => (SMALLEST_TYPE, usize::MAX),
    };
    let heights = heights(names, type_size, note_height);
    let pages = pages(&heights, most_rows);
    let spare = |page: &Range<usize>| {
        (HEIGHT - heights[page.clone()].iter().sum::<f64>()) / page.len() as f64
    };
    let least_spare = pages.iter().map(spare).fold(type_size, f64::min);
    WallLayout {
        type_size,
        padding: least_spare.max(0.0) / 2.0,
        pages,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twenty_rows_fill_a_page_and_one_more_makes_two_even_ones() {
        // A row of the smallest type is 8.5 × 1.2 + 0.3 = 10.5 mm, and 20 of them 210.
        assert_eq!(layout(&["Ana"; 20]).pages.len(), 1);
        let two = layout(&["Ana"; 21]);
        assert_eq!(
            (two.type_size, two.pages),
            (LARGEST_TYPE, vec![0..11, 11..21])
        );
    }

    #[test]
    fn a_long_name_takes_two_lines_and_leaves_fewer_rows_on_its_page() {
        // The smallest type has room for 180 / (8.5 × 0.56) = 37 letters, of which 24 are the name's.
        let long = "María del Carmen Rodríguez de la Fuente";
        assert_eq!(
            [lines("Bienvenido Arocho Vélez", 8.5), lines(long, 8.5)],
            [1, 2]
        );
        let mut names = ["Ana"; 20];
        names[3] = long;
        assert_eq!(layout(&names).pages, [0..10, 10..20]);
    }
}
