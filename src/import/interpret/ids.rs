//! Games between `p1` and `p2`, beside a list of players of whom none has a game.

use crate::chess::PlayerIdx;
use crate::format::review::Check;
use crate::import::draft::Draft;

pub fn check(draft: &Draft) -> Option<Check> {
    let listed = draft.people.iter().find(|person| person.enrolled)?;
    let could_be_id = |at: PlayerIdx| {
        let person = &draft.people[at.index()];
        let name = &person.player.name;
        // Our own game file has no ids, so there only a plain number is in doubt.
        let is_like_id = match draft.sheets.is_empty() {
            true => name.parse::<u32>().is_ok(),
            false => name.contains(char::is_numeric),
        };
        !person.enrolled && is_like_id
    };
    let mut players = draft.games.iter().flat_map(|game| game.players.both());
    let first = draft.name_of(players.clone().next()?);
    let text = msg!("check-ids", id = first, name = &listed.player.name);
    let check = Check::new("ids", text, [(msg!("ids-are-names"), "names")]);
    players.all(could_be_id).then(|| check.for_this_import())
}
