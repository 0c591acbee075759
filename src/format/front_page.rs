//! A club's front page, as HTML and as a message.
//!
//! The published `index.html` and the app show the same text, so nothing moves when the app starts.

use super::feed::front::*;
use super::html::{day_in_words, escaped, or_dash};
use super::link::Params;
use crate::chess::{Outcome, Pool};
use crate::i18n::{Label, Message};

/// How many of each list a message names.
const MESSAGE_TOP: usize = 3;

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

fn listed(items: impl Iterator<Item = Message>) -> Option<Message> {
    items.reduce(|first, next| msg!("listed", first = first, next = next))
}

fn leaders(event: &RunningEvent) -> Option<Message> {
    Some(msg!(
        "front-leaders",
        names = listed(event.leaders.iter().map(name))?
    ))
}

fn next_round(event: &RunningEvent) -> Option<Message> {
    let round = i32::from(event.round?);
    Some(match event.boards.total {
        0 => msg!("front-round-unpaired", round = round),
        _ => msg!("front-round", round = round),
    })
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
    msg!(
        "front-week",
        count = week.results.total,
        day = day_in_words(week.last_day)
    )
}

impl FrontWriter<'_> {
    fn words(&self, message: &Message) -> String {
        escaped(&(self.text)(message))
    }

    fn href(&self, route: &str, fields: Params) -> String {
        escaped(&format!(
            "#/{route}?{}",
            self.source.clone().overlaid(fields)
        ))
    }

    fn player_href(&self, player: &Named, pool: Pool) -> String {
        self.href(
            "player",
            Params::default()
                .with("pool", pool.code())
                .with("id", player.id),
        )
    }

    fn versus_href(&self, one: &Named, other: &Named) -> String {
        self.href(
            "versus",
            Params::default().with("id", one.id).with("other", other.id),
        )
    }

    fn hint(&self, message: Option<Message>) -> String {
        let paragraph = |message| format!("<p class=\"hint\">{}</p>", self.words(&message));
        message.map(paragraph).unwrap_or_default()
    }

    fn section(&self, title: &Message, content: &str) -> String {
        format!(
            "<section class=\"card\"><h2>{}</h2>{content}</section>\n",
            self.words(title)
        )
    }

    fn onward(&self, href: &str, label: &Message) -> String {
        format!(
            "<a class=\"onward\" href=\"{href}\">{}</a>",
            self.words(label)
        )
    }

    fn games(&self, games: &SomeGames) -> String {
        let game = |FrontGame {
                        white,
                        black,
                        result,
                    }: &FrontGame| {
            let sign = if *result == Outcome::Unfinished {
                "–".into()
            } else {
                result.sign()
            };
            format!(
                "<li><a href=\"{}\"><span>{}</span> <b>{sign}</b> <span>{}</span></a></li>",
                self.versus_href(white, black),
                self.words(&name(white)),
                self.words(&name(black)),
            )
        };
        let items: String = games.shown.iter().map(game).collect();
        let more = games.total.saturating_sub(games.shown.len() as u32);
        let more = self.hint((more > 0).then(|| msg!("and-more", count = more)));
        format!("<ul class=\"results\" translate=\"no\">{items}</ul>{more}")
    }

    fn event(&self, event: &RunningEvent) -> String {
        let fields = Params::default().with("id", event.event.id);
        let (fields, label) = match event.round.filter(|_| event.boards.total > 0) {
            Some(round) => (
                fields.with("show", "rounds").with("round", round),
                msg!("front-event-round"),
            ),
            None => (fields, msg!("standings")),
        };
        let content = [
            self.hint(leaders(event)),
            self.hint(next_round(event)),
            self.games(&event.boards),
            self.onward(&self.href("event", fields), &label),
        ];
        self.section(&event_name(event), &content.concat())
    }

    fn highlights(&self, week: &Week) -> String {
        let mover = |mover: &Mover| {
            let pool = Some(mover.pool).filter(|&pool| pool != Pool::All);
            format!(
                "<li><a href=\"{}\"><span><span translate=\"no\">{}</span> <small>{}</small></span> <b class=\"gain\">{}</b></a></li>",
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
        let content = format!(
            "<ul class=\"movers\">{movers}</ul>{}",
            upset.unwrap_or_default()
        );
        self.section(&msg!("front-movers"), &content)
    }

    fn top(&self, top: &TopOfList, is_busiest: bool) -> String {
        let line = |line: &TopLine| {
            format!(
                "<tr><td class=\"rank\">{}</td><th scope=\"row\"><a href=\"{}\">{}</a></th><td class=\"number rating\">{}</td></tr>",
                or_dash(line.rank),
                self.player_href(&line.player, top.pool),
                self.words(&name(&line.player)),
                or_dash(line.rating),
            )
        };
        let content = format!(
            "<table class=\"ranking\" translate=\"no\"{}><tbody>{}</tbody></table>{}",
            if is_busiest {
                " data-testid=\"ranking\""
            } else {
                ""
            },
            top.lines.iter().map(line).collect::<String>(),
            self.onward(
                &self.href("ranking", Params::default().with("pool", top.pool.code())),
                &msg!("front-whole-list", count = top.total)
            ),
        );
        self.section(&list_title(top.pool), &content)
    }

    /// `meets` is the club's line on where and when it meets.
    pub fn html(&self, club: &str, meets: &str, front: &FrontPage) -> String {
        let mut news: String = front.events.iter().map(|event| self.event(event)).collect();
        let mut lists = String::new();
        match &front.week {
            Some(week) => {
                let content = self.hint(Some(week_line(week))) + &self.games(&week.results);
                news += &self.section(&msg!("front-results"), &content);
                lists += &self.highlights(week);
            }
            None => {
                news += &self.section(
                    &msg!("front-results"),
                    &self.hint(Some(msg!("front-no-results"))),
                )
            }
        }
        lists.extend(
            front
                .tops
                .iter()
                .enumerate()
                .map(|(at, top)| self.top(top, at == 0)),
        );
        format!(
            "<h1 class=\"unseen\" translate=\"no\">{}</h1>\n<p class=\"dateline\"><span>{}</span> <small>{}</small></p>\n\
            <div class=\"front\"><div>{news}</div><div>{lists}</div></div>",
            escaped(club),
            escaped(meets),
            self.words(&msg!("front-date", day = day_in_words(front.date))),
        )
    }
}

/// The front page in a few lines, without the club's name.
pub fn message_lines(front: &FrontPage) -> Vec<Message> {
    let labelled =
        |label, text: Option<Message>| Some(msg!("labelled", label = label, text = text?));
    let with =
        |player: &Named, figure: String| msg!("sentences", first = name(player), next = figure);
    let mut lines = Vec::new();
    if let Some(week) = &front.week {
        let movers = week
            .movers
            .iter()
            .map(|mover| with(&mover.player, mover.gain.signed()));
        lines.push(week_line(week));
        lines.extend(labelled(msg!("front-movers"), listed(movers)));
        lines.extend(labelled(
            msg!("front-upset-title"),
            week.upset.as_ref().map(upset),
        ));
    }
    for event in &front.events {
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
