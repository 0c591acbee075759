//! A club's front page, as HTML and as a message.
//!
//! The published `index.html` and the app show the same text, so nothing moves when the app starts.

mod whole;

use super::feed::front::*;
use super::html::{day_in_words, escaped, or_dash};
use crate::chess::{Outcome, Pool, Rating};
use crate::club::fact::Identity;
use crate::form::Params;
use crate::format::link;
use crate::format::wording::{self, listed};
use crate::i18n::{Label, Message};

/// How many of each list a message names.
const MESSAGE_TOP: usize = 3;
/// The front page has only the latest events, and the first boards of each.
const EVENTS: usize = 2;
const BOARDS: usize = 6;

pub struct FrontWriter<'a> {
    /// Gives a message in the reader's language.
    pub text: &'a dyn Fn(&Message) -> String,
    /// The fields that every link begins with.
    pub source: &'a Params,
}

fn name(named: &Named) -> Message {
    Message::player_name(&named.name)
}

fn event_name(event: &RunningEvent) -> Message {
    match event.event.name.is_empty() {
        true => msg!("event"),
        false => Message::verbatim(&event.event.name),
    }
}

fn list_title(pool: Pool) -> Message {
    if pool == Pool::All {
        msg!("nav-ranking")
    } else {
        pool.label()
    }
}

/// The title of a list, in a club that may have a name for its rating.
pub fn named_list(rating_name: &str, pool: Pool) -> Message {
    let name = Message::verbatim(rating_name);
    match pool {
        _ if rating_name.is_empty() => list_title(pool),
        Pool::All => name,
        _ => msg!("listed", first = name, next = pool.label()),
    }
}

fn leaders(event: &RunningEvent) -> Option<Message> {
    let names = listed(event.leaders.iter().map(name))?;
    Some(msg!("front-leaders", names = names))
}

fn round_in_play(event: &RunningEvent) -> Option<&FrontRound> {
    let current = event.current_round.as_ref();
    current.filter(|round| !round.is_finished)
}

fn round_title(round: &FrontRound) -> Message {
    msg!("front-round", round = i32::from(round.number))
}

fn next_round(event: &RunningEvent) -> Option<Message> {
    match event.round_to_pair {
        Some(round) => Some(msg!("front-round-unpaired", round = i32::from(round))),
        None => round_in_play(event).map(round_title),
    }
}

fn round_fields(event: &RunningEvent, round: &FrontRound) -> Params {
    let fields = Params::default().with(link::ID, event.event.id);
    fields
        .with(link::SHOW, "rounds")
        .with(link::ROUND, round.number)
}

fn night_title(night: &FrontNight) -> Message {
    msg!("front-night", day = day_in_words(night.day))
}

fn upset(upset: &Upset) -> Message {
    msg!(
        "front-upset",
        winner = name(&upset.winner),
        loser = name(&upset.loser),
        gap = upset.gap.0
    )
}

fn week_line(week: &Week) -> Message {
    let day = day_in_words(week.last_day);
    msg!("front-week", count = week.results.total, day = day)
}

impl FrontWriter<'_> {
    fn words(&self, message: &Message) -> String {
        escaped(&(self.text)(message))
    }

    fn href(&self, route: &str, fields: Params) -> String {
        let fields = self.source.clone().overlaid(fields);
        escaped(&format!("#/{route}?{fields}"))
    }

    fn player_href(&self, player: &Named, pool: Pool) -> String {
        let fields = Params::default().with(link::POOL, pool);
        self.href("player", fields.with(link::ID, player.id))
    }

    fn versus_href(&self, one: &Named, other: &Named) -> String {
        let fields = Params::default().with(link::ID, one.id);
        self.href("versus", fields.with(link::OTHER, other.id))
    }

    fn hint(&self, message: Option<Message>) -> String {
        let paragraph = |message| format!("<p class=\"hint\">{}</p>", self.words(&message));
        message.map(paragraph).unwrap_or_default()
    }

    fn section(&self, title: &Message, content: &str) -> String {
        let title = self.words(title);
        format!("<section class=\"card\"><h2>{title}</h2>{content}</section>\n")
    }

    fn onward(&self, href: &str, label: &Message) -> String {
        let label = self.words(label);
        format!("<a class=\"onward\" href=\"{href}\">{label}</a>")
    }

    /// An erased player has no page to lead to.
    fn player(&self, player: &Named) -> String {
        let words = self.words(&name(player));
        if player.name.is_empty() {
            return format!("<span>{words}</span>");
        }
        let href = self.href("player", Params::default().with(link::ID, player.id));
        format!("<a href=\"{href}\">{words}</a>")
    }

    fn and_more(&self, shown: usize, total: usize) -> String {
        self.hint((total > shown).then(|| msg!("and-more", count = total - shown)))
    }

    fn game(&self, game: &FrontGame) -> String {
        let number = game.board.map(|number| format!("<small>{number}</small> "));
        let result = match game.result {
            Outcome::Unfinished => "<span><b>–</b></span>".into(),
            result => format!(
                "<a href=\"{}\"><b>{}</b></a>",
                self.versus_href(&game.white, &game.black),
                result.sign()
            ),
        };
        format!(
            "<li>{}{} {result} {}</li>",
            number.unwrap_or_default(),
            self.player(&game.white),
            self.player(&game.black),
        )
    }

    fn games(&self, games: &SomeGames, most: usize) -> String {
        let shown = &games.shown[..most.min(games.shown.len())];
        let items: String = shown.iter().map(|game| self.game(game)).collect();
        let more = self.and_more(shown.len(), games.total as usize);
        format!("<ul class=\"results\" translate=\"no\">{items}</ul>{more}")
    }

    fn pairings(&self, pairings: &Pairings, most: usize) -> String {
        let free = |free: &FreePlayer| {
            format!(
                "<p class=\"without-board\"><span translate=\"no\">{}</span> <small>{}</small></p>",
                self.player(&free.player),
                self.words(&free.reason.label()),
            )
        };
        let shown = pairings.without_board.iter().take(most);
        self.games(&pairings.boards, most)
            + &shown.map(free).collect::<String>()
            + &self.and_more(most, pairings.without_board.len())
    }

    fn all_pairings(&self, pairings: &Pairings) -> String {
        let colors = pairings.colors_known.then(|| msg!("night-white-first"));
        self.hint(colors) + &self.pairings(pairings, usize::MAX)
    }

    fn postponed(&self, event: &RunningEvent) -> String {
        if event.postponed.total == 0 {
            return String::new();
        }
        let title = self.words(&msg!("front-postponed"));
        format!("<h3>{title}</h3>{}", self.games(&event.postponed, BOARDS))
    }

    /// A night has no page of its own, so all its boards are here.
    fn night(&self, night: &FrontNight) -> String {
        self.section(&night_title(night), &self.all_pairings(&night.pairings))
    }

    fn event(&self, event: &RunningEvent) -> String {
        let mut content = self.hint(leaders(event)) + &self.hint(next_round(event));
        match round_in_play(event) {
            Some(round) => {
                let href = self.href("event", round_fields(event, round));
                content += &self.pairings(&round.pairings, BOARDS);
                content += &self.onward(&href, &msg!("front-event-round"));
            }
            None => content += &self.standings_link(event),
        }
        content += &self.postponed(event);
        self.section(&event_name(event), &content)
    }

    fn standings_link(&self, event: &RunningEvent) -> String {
        let href = self.href("event", Params::default().with(link::ID, event.event.id));
        self.onward(&href, &msg!("standings"))
    }

    fn line(
        &self,
        pool: Pool,
        rank: Option<u32>,
        player: &Named,
        rating: Option<Rating>,
    ) -> String {
        format!(
            "<tr><td class=\"rank\">{}</td><th scope=\"row\"><a href=\"{}\">{}</a></th>\
            <td class=\"number rating\">{}</td></tr>",
            or_dash(rank),
            self.player_href(player, pool),
            self.words(&name(player)),
            or_dash(rating),
        )
    }

    fn highlights(&self, week: &Week) -> String {
        let mover = |mover: &Mover| {
            let pool = Some(mover.pool).filter(|&pool| pool != Pool::All);
            format!(
                "<li><a href=\"{}\"><span><span translate=\"no\">{}</span> <small>{}</small></span> \
                <b class=\"gain\">{}</b></a></li>",
                self.player_href(&mover.player, mover.pool),
                self.words(&name(&mover.player)),
                pool.map(|pool| self.words(&pool.label()))
                    .unwrap_or_default(),
                mover.gain.signed(),
            )
        };
        let movers: String = week.movers.iter().map(mover).collect();
        let upset = week.upset.as_ref().map(|found| {
            format!(
                "<h3>{}</h3><a class=\"sentence\" href=\"{}\">{}</a>",
                self.words(&msg!("front-upset-title")),
                self.versus_href(&found.winner, &found.loser),
                self.words(&upset(found)),
            )
        });
        if movers.is_empty() && upset.is_none() {
            return String::new();
        }
        let upset = upset.unwrap_or_default();
        let content = format!("<ul class=\"movers\">{movers}</ul>{upset}");
        self.section(&msg!("front-movers"), &content)
    }

    fn top(&self, top: &TopOfList, rating_name: &str, is_busiest: bool) -> String {
        let line = |line: &TopLine| self.line(top.pool, line.rank, &line.player, line.rating);
        let content = format!(
            "<table class=\"ranking\" translate=\"no\"{}><tbody>{}</tbody></table>{}",
            if is_busiest {
                " data-testid=\"ranking\""
            } else {
                ""
            },
            top.lines.iter().map(line).collect::<String>(),
            self.onward(
                &self.href("ranking", Params::default().with(link::POOL, top.pool)),
                &msg!("front-whole-list", count = top.total)
            ),
        );
        self.section(&named_list(rating_name, top.pool), &content)
    }

    pub fn html(&self, club: &str, identity: &Identity, front: &FrontPage) -> String {
        let mut cards: String = front.night.iter().map(|night| self.night(night)).collect();
        for event in front.events.iter().take(EVENTS) {
            cards += &self.event(event);
        }
        let results = match &front.week {
            Some(week) => self.hint(Some(week_line(week))) + &self.games(&week.results, usize::MAX),
            None => self.hint(Some(msg!("front-no-results"))),
        };
        cards += &self.section(&msg!("front-results"), &results);
        cards.extend(front.week.iter().map(|week| self.highlights(week)));
        for (at, top) in front.tops.iter().enumerate() {
            cards += &self.top(top, &identity.rating_name, at == 0);
        }
        format!(
            "<h1 class=\"unseen screen\" translate=\"no\">{}</h1>\n\
            <p class=\"dateline\"><span>{}</span> <small>{}</small></p>\n\
            <div class=\"front\">{cards}</div>",
            escaped(club),
            escaped(&identity.meets),
            self.words(&msg!("front-date", day = day_in_words(front.date))),
        )
    }
}

/// The front page in a few lines, without the club's name.
pub fn message_lines(front: &FrontPage) -> Vec<Message> {
    let labelled = |label, text: Option<Message>| Some(wording::labelled(label, text?));
    let with =
        |player: &Named, figure: String| msg!("sentences", first = name(player), next = figure);
    let mut lines = Vec::new();
    if let Some(week) = &front.week {
        let mover = |mover: &Mover| with(&mover.player, mover.gain.signed());
        let movers = week.movers.iter().map(mover);
        let upset = week.upset.as_ref().map(upset);
        lines.push(week_line(week));
        lines.extend(labelled(msg!("front-movers"), listed(movers)));
        lines.extend(labelled(msg!("front-upset-title"), upset));
    }
    if let Some(night) = &front.night {
        let boards = msg!("boards-count", count = night.pairings.boards.total);
        lines.extend(labelled(night_title(night), Some(boards)));
    }
    for event in front.events.iter().take(EVENTS) {
        let parts = [Some(event_name(event)), next_round(event), leaders(event)];
        lines.extend(listed(parts.into_iter().flatten()));
    }
    for top in &front.tops {
        let first = top.lines.iter().take(MESSAGE_TOP);
        let first = first.map(|line| with(&line.player, or_dash(line.rating)));
        lines.extend(labelled(list_title(top.pool), listed(first)));
    }
    lines
}
