//! A list of players that is pasted into a form. The form shows the rows, so nothing here is final.

use crate::club::names;

/// Each line's name, and its rating if it ends in one. A place before the name is dropped.
pub fn rows(text: &str) -> Vec<(String, String)> {
    let is_separator = |c: char| c.is_whitespace() || ",;:|-–".contains(c);
    let row = |line: &str| {
        let line = line.trim().trim_start_matches(|c: char| {
            c.is_ascii_digit() || ".)º°".contains(c) || is_separator(c)
        });
        let line = line.trim_end_matches(is_separator).trim_end_matches(')');
        let name = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        let (name, rating) = match &line[name.len()..] {
            rating if rating.len() >= 3 => (
                name.trim_end_matches(|c| is_separator(c) || c == '('),
                rating,
            ),
            _ => (line, ""),
        };
        let closes_bracket = if rating.is_empty() && name.contains('(') {
            ")"
        } else {
            ""
        };
        (!name.is_empty()).then(|| (names::tidy(name) + closes_bracket, rating.into()))
    };
    text.lines().filter_map(row).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wall_list_or_cells_from_a_spreadsheet() {
        let text = "Manuel Ruiz 1620\n2. García, José\t1585\t\n\n3 - Pilar Sanz (1.410)\r\nEmilio Vega (hijo)\nJuan 2";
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
