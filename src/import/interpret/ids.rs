//! Games between `p1` and `p2`, beside a list of players of whom none has a game.

use crate::chess::PlayerIdx;
use crate::club::ClubGame;
use crate::format::review::Check;
use crate::import::people::Person;

/// Our own game file has no ids, so unless the games are from sheets only a plain number is in doubt.
pub fn check(people: &[Person], games: &[ClubGame], are_from_sheets: bool) -> Option<Check> {
    let listed = people.iter().find(|person| person.enrolled)?;
    let could_be_id = |at: PlayerIdx| {
        let Person {
            player, enrolled, ..
        } = &people[at.index()];
        let has_digit = are_from_sheets && player.name.contains(char::is_numeric);
        !enrolled && (has_digit || player.name.parse::<u32>().is_ok())
    };
    let mut players = games.iter().flat_map(|game| game.players.both());
    let first = &people[players.clone().next()?.index()].player.name;
    let text = msg!("check-ids", id = first, name = &listed.player.name);
    let check = Check::new("ids", text, [(msg!("ids-are-names"), "names")]);
    players.all(could_be_id).then(|| check.for_this_import())
}
