//! A list of players that is pasted into a form. The form shows the rows, so nothing here is final.

use crate::club::names;

fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;:|-–".contains(c)
}

/// The name, and the first number of three or four digits after it. A place before the name, and
/// anything after the rating, is dropped.
fn row(line: &str) -> Option<(String, String)> {
    let line =
        line.trim_start_matches(|c: char| c.is_ascii_digit() || ".)º°".contains(c) || is_filler(c));
    let mut numbers = line
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .map(|run| run.trim_matches('.'));
    let rating = numbers.find(|run| (3..=4).contains(&run.replace('.', "").len()));
    let name = rating
        .and_then(|rating| line.split_once(rating))
        .map_or(line, |(name, _)| name);
    let name = names::tidy(name.trim_end_matches(|c| is_filler(c) || c == '('));
    (!name.is_empty()).then(|| (name, rating.unwrap_or_default().into()))
}

pub fn rows(text: &str) -> Vec<(String, String)> {
    let is_header = |(name, rating): &(String, String)| {
        let words = format!(" {} ", names::fold(name).replace(is_filler, " "));
        rating.is_empty()
            && [" rating ", " elo ", " he so "]
                .iter()
                .any(|title| words.contains(title))
    };
    text.lines().filter_map(row).skip_while(is_header).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wall_list_or_cells_from_a_spreadsheet() {
        let text = "Name\tRating\nManuel Ruiz 1620 +12\n2. García, José\t1585\t\n\n3 - Pilar Sanz (1.410)\r\n\
        Emilio Vega (hijo)\nJuan 2";
        let expected = [
            ("Manuel Ruiz", "1620"),
            ("García, José", "1585"),
            ("Pilar Sanz", "1.410"),
            ("Emilio Vega (hijo)", ""),
            ("Juan 2", ""),
        ];
        assert_eq!(
            super::rows(text),
            expected.map(|(name, rating)| (name.into(), rating.into()))
        );
    }
}
