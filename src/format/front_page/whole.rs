//! The whole rounds and lists that a published page keeps hidden. `public/early.js` shows the one
//! that a link asks for, long before the app can.

use super::{FrontWriter, event_name, named_list, round_fields, round_title};
use crate::form::Params;
use crate::format::feed::front::{FrontRound, Named, RunningEvent};
use crate::format::feed::{self, Feed, FeedLine, FeedList};
use crate::format::html::{day_in_words, escaped};
use crate::format::link;
use crate::i18n::Message;

/// In a longer list, the others come with the app.
const MOST_LINES: usize = 300;

impl FrontWriter<'_> {
    /// The busiest list is the first, since a link that names no list stands for that one.
    pub fn hidden_sections(&self, feed: &Feed) -> String {
        let events = feed.front.iter().flat_map(|front| &front.events);
        let rounds =
            events.filter_map(|event| Some(self.round(event, event.current_round.as_ref()?)));
        let date = msg!("front-date", day = day_in_words(feed.club.date));
        let lists = feed::played(&feed.lists).into_iter();
        rounds
            .chain(lists.map(|list| self.list(list, &feed.club.identity.rating_name, &date)))
            .collect()
    }

    fn hidden(&self, route: &str, fields: Params, title: &Message, content: &str) -> String {
        format!(
            "<section class=\"card whole\" data-for=\"{}\" hidden><h1>{}</h1>{content}</section>\n",
            escaped(&format!("{route}?{fields}")),
            self.words(title),
        )
    }

    fn round(&self, event: &RunningEvent, round: &FrontRound) -> String {
        let content = [
            format!("<h2>{}</h2>", self.words(&round_title(round))),
            self.all_pairings(&round.pairings),
            self.postponed(event),
            self.standings_link(event),
        ];
        let fields = round_fields(event, round);
        self.hidden("event", fields, &event_name(event), &content.concat())
    }

    fn list(&self, list: &FeedList, rating_name: &str, date: &Message) -> String {
        let line = |line: &FeedLine| {
            let player = Named {
                id: line.id,
                name: line.name.clone(),
            };
            self.line(list.pool, line.rank, &player, line.rating)
        };
        let lines: String = list.players.iter().take(MOST_LINES).map(line).collect();
        let content = format!(
            "{}<table class=\"ranking\" translate=\"no\"><tbody>{lines}</tbody></table>{}",
            self.hint(Some(date.clone())),
            self.and_more(MOST_LINES, list.players.len()),
        );
        let fields = Params::default().with(link::POOL, list.pool);
        self.hidden(
            "ranking",
            fields,
            &named_list(rating_name, list.pool),
            &content,
        )
    }
}
