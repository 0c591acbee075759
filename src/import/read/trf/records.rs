//! The lines of a TRF that are not a player's: TRF-2026's own, and JaVaFo's that begin with `XX`.

use std::collections::BTreeMap;

use crate::chess::{Color, Points};
use crate::club::names;
use crate::format::trf::Remark;
use crate::i18n::Message;
use crate::import::cell;
use crate::tournament::{
    KeptApart, MOST_PLAYERS, MOST_ROUNDS, Regulations, Scoring, System, TieBreak, VirtualPoints,
};

/// A bye that a record gives apart from the player's line.
pub struct ListedBye {
    pub line: u32,
    pub code: char,
    /// `None` for the round that is paired next.
    pub round: Option<u16>,
    pub player: u16,
}

/// Players are start numbers.
#[derive(Default)]
pub struct Records<'a> {
    /// Those that are free text, by code, each with its line.
    texts: BTreeMap<&'a str, (u32, &'a str)>,
    pub regulations: Regulations<u16>,
    pub states_scoring: bool,
    /// `None` if the file names none. An error is the code of one that we do not have.
    pub tie_breaks: Option<Vec<Result<TieBreak, String>>>,
    pub byes: Vec<ListedBye>,
    pub remarks: Vec<Remark>,
    /// Why our Dutch pairings would not be the event's.
    pub bars_pairing: Option<Message>,
    /// Why our standings would not be the event's.
    pub bars_standings: Option<Message>,
    has_swiss_settings: bool,
}

impl<'a> Records<'a> {
    /// `None` for a record of ours that cannot be read. Other records are skipped.
    pub fn read(&mut self, text: &'a str, line: u32) -> Option<()> {
        let (code, value) = text.split_at_checked(3).unwrap_or_default();
        let words: Vec<&str> = value.split_whitespace().collect();
        self.has_swiss_settings |= ["152", "XXC", "XXR"].contains(&code);
        match code {
            "012" | "022" | "032" | "042" | "052" | "092" | "122" | "132" | "192" | "222" => {
                self.texts.insert(code, (line, value));
                if code == "092" && value.to_lowercase().contains("keizer") {
                    self.bars_standings = Some(msg!("trf-keizer"));
                }
            }
            "###" => {
                let remark = Remark::read(text);
                // Our own file goes on to say what each result is worth.
                if let Some(Remark::Keizer(_)) = remark {
                    self.bars_standings
                        .take_if(|why| *why == msg!("trf-keizer"));
                }
                self.remarks.extend(remark);
            }
            _ if words.is_empty() => {}
            "013" | "310" => self.bars_standings = Some(msg!("trf-teams")),
            "299" => self.bars_standings = Some(msg!("trf-extra-points")),
            "250" => self.read_virtual_points(&words)?,
            "XXA" => self.read_points_by_round(text)?,
            "142" | "XXR" => {
                let rounds = words[0].parse().ok()?;
                self.regulations.rounds = (rounds > 0).then_some(rounds);
            }
            "152" | "XXC" => self.read_first_color(&words)?,
            "162" | "XXS" => self.read_scoring(value),
            "202" | "212" => {
                let codes = value.split([',', ' ']);
                // Record 212 is the whole order, which begins with the points.
                let codes = codes.filter(|&code| !code.is_empty() && code != "PTS");
                let read = |code: &str| code.parse().map_err(|_| cell::quoted(code));
                self.tie_breaks = Some(codes.take(TieBreak::MOST).map(read).collect());
            }
            "240" => {
                let kind = words[0].to_ascii_uppercase().parse().ok();
                let kind = kind.filter(|&kind| "FHZ".contains(kind))?;
                let round = words.get(1)?.parse().ok();
                let round = round.filter(|round| (1..1000).contains(round))?;
                self.add_byes(line, kind, Some(round), numbers(&words[2..])?);
            }
            "XXZ" => self.add_byes(line, 'Z', None, numbers(&words)?),
            "260" => match &numbers(&words)?[..] {
                [first, last, players @ ..] => self.keep_apart(*first, *last, players),
                _ => return None,
            },
            "XXP" => self.keep_apart(1, MOST_ROUNDS, &numbers(&words)?),
            _ => {}
        }
        Some(())
    }

    /// The record's line and what follows its code. Empty if the file has none.
    pub fn text(&self, code: &str) -> (u32, &'a str) {
        self.texts.get(code).copied().unwrap_or_default()
    }

    fn read_first_color(&mut self, words: &[&str]) -> Option<()> {
        for word in words {
            match word.to_ascii_lowercase().as_str() {
                "w" | "white1" => self.regulations.first_color = Some(Color::White),
                "b" | "black1" => self.regulations.first_color = Some(Color::Black),
                "rank" => self.bars_pairing = Some(msg!("trf-other-pairing", system = "XXC rank")),
                _ => return None,
            }
        }
        Some(())
    }

    fn read_scoring(&mut self, value: &str) {
        self.states_scoring = true;
        match scoring(value) {
            Some(scoring) => self.regulations.scoring = scoring,
            None => self.bars_standings = Some(cell::fault(value.trim(), msg!("trf-scoring"))),
        }
    }

    fn add_byes(&mut self, line: u32, code: char, round: Option<u16>, players: Vec<u16>) {
        for player in players.into_iter().filter(|&player| player > 0) {
            self.byes.push(ListedBye {
                line,
                code,
                round,
                player,
            });
        }
    }

    fn keep_apart(&mut self, first_round: u16, last_round: u16, players: &[u16]) {
        let group = KeptApart::new(players.into(), first_round..=last_round);
        self.regulations.kept_apart.push(group);
    }

    /// Record 250 ends with the game points, two rounds and two start numbers. Before those it may have
    /// match points, which are for teams.
    fn read_virtual_points(&mut self, words: &[&str]) -> Option<()> {
        let (points, rest) = words[words.len().checked_sub(5)?..].split_first()?;
        let [first_round, last_round, first, last] = numbers(rest)?.try_into().ok()?;
        self.regulations.virtual_points.push(VirtualPoints {
            points: Points::from_halves(cell::halves(points)?),
            first_round,
            last_round,
            players: (first..=last.min(MOST_PLAYERS as u16)).collect(),
        });
        Some(())
    }

    /// JaVaFo's record has a start number, and from column 10 five columns for each round.
    fn read_points_by_round(&mut self, text: &str) -> Option<()> {
        let player = text.get(3..text.len().min(8))?.trim().parse().ok()?;
        let cells = text.as_bytes().get(8..).unwrap_or_default().chunks(5);
        for (cell, round) in cells.zip(1..=MOST_ROUNDS) {
            let points = match str::from_utf8(cell).ok()?.trim() {
                "" => continue,
                points => Points::from_halves(cell::halves(points)?),
            };
            let all = &mut self.regulations.virtual_points;
            let span = (points, round, round);
            match all
                .iter_mut()
                .find(|given| (given.points, given.first_round, given.last_round) == span)
            {
                Some(given) => given.players.push(player),
                None => all.push(VirtualPoints {
                    points,
                    first_round: round,
                    last_round: round,
                    players: vec![player],
                }),
            }
        }
        Some(())
    }

    /// The kind of event, if the file says it or has settings that only a Swiss has.
    pub fn system(&self) -> Option<System> {
        let named = |code: &str| {
            let text = names::fold(self.text(code).1).replace(['-', '_', ' '], "");
            let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
            if has(&["swiss", "suizo", "schweizer", "dutch", "dubov", "burstein"]) {
                Some(System::Swiss)
            } else if has(&["roundrobin", "berger"]) {
                Some(System::League)
            } else {
                has(&["individual:match"]).then_some(System::Match)
            }
        };
        let implied = self.has_swiss_settings.then_some(System::Swiss);
        named("192").or_else(|| named("092")).or(implied)
    }

    /// Takes in what record 192 says against our pairings or standings.
    pub fn check_coded_type(&mut self) {
        let coded = self.text("192").1.trim().to_ascii_uppercase();
        let is_dutch = coded.starts_with("FIDE_DUTCH") && !coded.contains("2017");
        if coded.contains("TEAM") {
            self.bars_standings = Some(msg!("trf-teams"));
        } else if is_dutch && coded.contains("BAKU") && self.regulations.virtual_points.is_empty() {
            self.regulations.baku = true;
            if self.regulations.rounds.is_none() {
                self.bars_pairing = Some(msg!("trf-acceleration"));
            }
        } else if !is_dutch && !["", "CUSTOM_SWISS"].contains(&coded.as_str()) {
            self.bars_pairing = Some(msg!("trf-other-pairing", system = cell::quoted(&coded)));
        }
    }
}

fn numbers(words: &[&str]) -> Option<Vec<u16>> {
    words.iter().map(|word| word.parse().ok()).collect()
}

/// Record 162 has `W 3.0    D 1.0`, and JaVaFo's `W=3 D=1`. `None` for a scoring that ours cannot
/// hold, such as one that goes by colour or by quarter points.
fn scoring(value: &str) -> Option<Scoring> {
    let words = value.to_ascii_uppercase().replace('=', " ");
    let words: Vec<&str> = words.split_whitespace().collect();
    let mut stated = BTreeMap::new();
    for pair in words.chunks(2) {
        let points = Points::from_halves(cell::halves(pair.get(1)?)?);
        let result = match pair[0] {
            "W" | "WW" | "BW" | "FW" | "FPB" => 'W',
            "D" | "WD" | "BD" | "HPB" => 'D',
            "L" | "WL" | "BL" => 'L',
            "A" | "Z" | "FL" | "ZPB" => 'A',
            "P" | "PAB" => 'P',
            // The worth of a game with no result, which we never score.
            "X" => continue,
            _ => return None,
        };
        if *stated.entry(result).or_insert(points) != points {
            return None;
        }
    }
    let worth = |result, usual| stated.get(&result).copied().unwrap_or(usual);
    let usual = Scoring::USUAL;
    let win = worth('W', usual.win);
    let scoring = Scoring {
        win,
        draw: worth('D', usual.draw),
        loss: worth('L', usual.loss),
        absence: worth('A', usual.absence),
        pairing_bye: worth('P', win),
    };
    scoring.is_valid().then_some(scoring)
}
