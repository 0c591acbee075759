//! Writing what was asked for.

use std::cmp::Reverse;

use super::{Export, Exported, SheetFormat, reopening};
use crate::chess::{Day, PlayerIdx, Pool};
use crate::club::public::Audience;
use crate::club::replay::Listed;
use crate::club::{Id, names};
use crate::format::export::games::{self, ExportedGame, Names, Selection};
use crate::format::export::sheet::{self, ExportCell, ExportTable};
use crate::format::export::trf::TrfWriter;
use crate::format::export::{file_name, pgn, roster};
use crate::i18n::{Catalog, Label, Message};
use crate::import::File;
use crate::query::organiser::Download;
use crate::query::requests::GetExport;
use crate::query::{RatedClub, player, ranking};

pub fn export(rated: RatedClub, query: &GetExport) -> Result<Exported, Message> {
    let names = Names::of(rated.club, rated.replay.as_of, query.audience);
    let (subject, extension, bytes) = write(rated, query, &names)?;
    let catalog = query.language.catalog();
    let warning = match query.audience {
        Audience::Public => String::new(),
        Audience::Club => catalog.text(&msg!("export-private-name")),
    };
    let words = format!(
        "{} {} {} {warning}",
        rated.club.name,
        catalog.text(&subject),
        rated.replay.as_of
    );
    let file = File {
        name: file_name(&words, extension),
        bytes,
    };
    let notes = match query.export {
        Export::Games(_) | Export::Pgn | Export::GameFile => reopening::notes(rated, &file, &names),
        Export::Ranking(_) => vec![msg!("export-ranking-note")],
        Export::EventPgn(_) | Export::EventTrf { .. } | Export::History(..) => Vec::new(),
    };
    Ok(Exported {
        download: Download {
            name: file.name,
            bytes: file.bytes,
        },
        notes,
    })
}

/// What the file is of, its extension, and its bytes.
fn write(
    rated: RatedClub,
    query: &GetExport,
    names: &Names,
) -> Result<(Message, &'static str, Vec<u8>), Message> {
    let catalog = query.language.catalog();
    let as_of = rated.replay.as_of;
    let is_past = as_of < rated.today;
    let all = Selection {
        club: rated.club,
        replay: rated.replay,
        until: if is_past { as_of } else { Day::LAST },
        event: None,
    };
    let pgn = |selection| {
        let games = names.games(selection);
        pgn::write(&rated.club.name, &games, &names.roster(selection))
    };
    let (subject, tables, format) = match query.export {
        Export::Pgn => return Ok((msg!("games"), "pgn", pgn(all))),
        Export::EventPgn(id) => {
            let name = Message::verbatim(&rated.find_event(id)?.event.name);
            let event = rated.club.find_event(id);
            return Ok((name, "pgn", pgn(Selection { event, ..all })));
        }
        Export::EventTrf {
            event,
            without_accents,
        } => {
            let event = rated.find_event(event)?;
            let bytes =
                TrfWriter::new(rated.club, rated.replay, event, names)?.write(without_accents);
            return Ok((Message::verbatim(&event.event.name), "trf", bytes));
        }
        Export::GameFile => return Ok((msg!("games"), "json", games::game_file(all, names))),
        Export::Ranking(format) => {
            let table = ranking_table(rated, names, &catalog);
            (msg!("nav-ranking"), vec![table], format)
        }
        Export::Games(format) => {
            let games = games::table(&names.games(all), &catalog);
            let roster = roster::table(&names.roster(all), &catalog);
            let tables = [games].into_iter().chain(roster).collect();
            (msg!("games"), tables, format)
        }
        Export::History(id, format) => {
            let player = rated.find_player(id)?;
            let table = history_table(rated, player, names, &catalog);
            let name = Message::verbatim(names.player(player));
            (name, vec![table], format)
        }
    };
    if format == SheetFormat::Xlsx {
        let bytes = sheet::xlsx(&tables).map_err(|_| msg!("download-failed"))?;
        return Ok((subject, "xlsx", bytes));
    }
    // Without a byte-order mark, Excel does not take it for UTF-8.
    let mut bytes = Vec::from("\u{feff}");
    for (at, table) in tables.iter().enumerate() {
        bytes.extend((at > 0).then_some(b'\n'));
        sheet::csv(&mut bytes, table, query.decimal_comma).map_err(|_| msg!("download-failed"))?;
    }
    Ok((subject, "csv", bytes))
}

pub fn trf_losses(rated: RatedClub, event: Id) -> Result<Vec<Message>, Message> {
    let names = Names::of(rated.club, rated.replay.as_of, Audience::Public);
    Ok(TrfWriter::new(rated.club, rated.replay, rated.find_event(event)?, &names)?.losses())
}

fn ranking_table(rated: RatedClub, names: &Names, catalog: &Catalog) -> ExportTable {
    let header = [
        msg!("sheet-list"),
        msg!("rank-sign"),
        msg!("name"),
        msg!("rating"),
        msg!("change"),
        msg!("games"),
        msg!("points"),
        msg!("sheet-marks"),
    ];
    let name = |listed: &Listed| names.player(listed.player);
    let row = |pool: Pool, listed: &Listed| {
        let row = ranking::ranking_row(rated, pool, listed);
        let marks = row.marks.labels();
        let marks: Vec<String> = marks.iter().map(|mark| catalog.text(mark)).collect();
        let pool = catalog.text(&pool.label());
        vec![
            pool.into(),
            row.rank.into(),
            name(listed).into(),
            row.rating.into(),
            row.last_change.into(),
            row.games.into(),
            listed.points.value().into(),
            marks.join(", ").into(),
        ]
    };
    let mut rows = Vec::new();
    let mut labels = Vec::new();
    for pool in rated.pools() {
        let mut list: Vec<&Listed> = rated.list(pool).iter().collect();
        // By the name that is shown, so that the order says nothing of a hidden one.
        list.sort_by_cached_key(|listed| (Reverse(listed.rating), names::fold(name(listed))));
        for listed in list {
            rows.push(row(pool, listed));
            labels.push(names.labels(listed.player));
        }
    }
    let mut table = ExportTable {
        header: catalog.texts(&header),
        rows,
    };
    roster::add_groups(&mut table, labels, catalog);
    table
}

/// A row for each game, and then one for the line of the history that they make.
fn history_table(
    rated: RatedClub,
    player: PlayerIdx,
    names: &Names,
    catalog: &Catalog,
) -> ExportTable {
    let more = [
        msg!("sheet-list"),
        msg!("calc-expected"),
        msg!("change"),
        msg!("calc-new-rating"),
        msg!("sheet-line"),
    ];
    let mut header = ExportedGame::header(catalog);
    let game_columns = header.len();
    header.extend(catalog.texts(&more));
    let hundredths = |value: Option<f64>| {
        ExportCell::from(value.map(|value| libm::round(value * 100.0) / 100.0))
    };
    let mut rows = Vec::new();
    let pools = rated.rules().pools().iter();
    for line in pools.flat_map(|&pool| rated.replay.history(pool, player)) {
        let pool = ExportCell::from(catalog.text(&line.pool.label()));
        for working in rated.replay.working(rated.club, line).games {
            let mut row = names.game(rated.club.game(working.game)).cells();
            row.push(pool.clone());
            row.extend([working.expected, working.change].map(hundredths));
            row.resize(header.len(), ExportCell::Empty);
            rows.push(row);
        }
        let title = catalog.text(&player::history_entry(rated, line).title);
        let title = format!("{} · {title}", line.day.month());
        let mut total = vec![ExportCell::Empty; game_columns];
        total.extend([pool, ExportCell::Empty]);
        total.extend([line.change().into(), line.after.into(), title.into()]);
        rows.push(total);
    }
    ExportTable { header, rows }
}
