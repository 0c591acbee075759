//! A chart's column of years or dates whose title does not say that they are of birth.

use super::Interpreter;
use super::years::topic;
use crate::format::review::Check;
use crate::import::cell::{self, date};
use crate::import::rows::{RosterRow, Rows};

impl Interpreter<'_> {
    /// A crosstable or a wall chart has no chooser of columns, and so this is asked in words.
    pub(super) fn ask_about_chart_births(&mut self, rows: &mut Rows) {
        let unused = std::mem::take(&mut rows.remarks_unless_births);
        if self.chart_has_births(rows) {
            for row in rows.roster.iter_mut().filter(|row| row.birth.is_empty()) {
                row.birth = std::mem::take(&mut row.possible_birth);
            }
        } else {
            rows.remarks.extend(unused);
        }
    }

    fn chart_has_births(&mut self, rows: &Rows) -> bool {
        let filled = (rows.roster.iter()).filter(|row| !row.possible_birth.is_empty());
        let has_age =
            |row: &&RosterRow| date::players_age(&row.possible_birth, self.today).is_some();
        let minor = filled
            .clone()
            .find(|row| date::is_minors(&row.possible_birth, self.today));
        let most_have_ages = 4 * filled.clone().filter(has_age).count() >= 3 * filled.count();
        let Some(minor) = minor.filter(|_| most_have_ages) else {
            return false;
        };
        let (name, figure) = (&minor.name, &minor.possible_birth);
        let text = msg!(
            "check-chart-births",
            name = cell::quoted(name),
            figure = cell::quoted(figure)
        );
        let choices = [
            (msg!("column-has-births"), "births"),
            (msg!("column-has-other"), "other"),
        ];
        let check = Check::new(&topic(name, figure), text, choices);
        let answers = self.answers.asking_even_for_site();
        self.draft.ask(check, &answers).as_deref() == Some("births")
    }
}
