//! The append-only journal. A commit adds one row, whatever the number of
//! games that it touches, with a line for each thing that happened at a table:
//!
//! ```text
//! T 7 {"id":7,...}    the table was opened or changed
//! S 7 {...}           a step
//! O 7 {"id":7,...}    the game is over
//! D 7                 the table was dropped
//! ```

use std::fmt::Write;

use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result, params};
use rustc_hash::FxHashMap;

use super::backlog::Backlog;
use super::sql::{Statements, json};
use super::{Batch, Checkpoint, Record};
use crate::ids::{Counters, GameId};

/// Writes a batch's row, and notes its contents in the backlog.
pub fn append(db: &Connection, backlog: &mut Backlog, batch: &Batch) -> Result<()> {
    backlog.begin_row(backlog.last_seq() + 1);
    let mut entries = String::with_capacity(batch.records.len() * 128);
    let mut add = |tag: &str, game: GameId, text: &str| {
        debug_assert!(!text.contains('\n'));
        entries.push_str(tag);
        let _ = write!(entries, "{game} ");
        entries.push_str(text);
        entries.push('\n');
    };
    for record in &batch.records {
        match record {
            Record::Table(row) => {
                add("T ", row.id, &json(row)?);
                backlog.set_table(row.clone());
            }
            Record::Step { game, step } => {
                add("S ", *game, step);
                backlog.add_step(*game, step);
            }
            Record::GameOver(row) => {
                add("O ", row.id, &json(row)?);
                backlog.end(row.id, Some(row.clone()));
            }
            Record::TableDropped(game) => {
                add("D ", *game, "");
                backlog.end(*game, None);
            }
            _ => {}
        }
    }
    backlog.end_row(entries.len());

    let Counters { conn, person, game, class } = batch.checkpoint.counters;
    let [conn, person, game, class, millis] =
        [conn, person, game, class, batch.checkpoint.play_millis].map(u64::cast_signed);
    db.run(
        "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![backlog.last_seq(), conn, person, game, class, millis, entries],
    )?;
    Ok(())
}

pub fn checkpoint(db: &Connection) -> Result<Checkpoint> {
    let last = db.first(
        "SELECT last_conn, last_person, last_game, last_class, play_millis
         FROM journal ORDER BY seq DESC LIMIT 1",
        [],
        |row| {
            let number = |column: usize| row.get(column).map(i64::cast_unsigned);
            Ok(Checkpoint {
                counters: Counters {
                    conn: number(0)?,
                    person: number(1)?,
                    game: number(2)?,
                    class: number(3)?,
                },
                play_millis: number(4)?,
            })
        },
    )?;
    Ok(last.unwrap_or_default())
}

/// Reads back all in the journal that has not been folded.
pub fn replay(db: &Connection) -> Result<Backlog> {
    let endings_folded: i64 = db.value("SELECT endings_folded FROM totals", [])?;
    let folded = db.all("SELECT id, folded FROM tables", [], |row| row.try_into())?;
    let folded: FxHashMap<GameId, i64> = folded.into_iter().collect();

    let mut backlog = Backlog::default();
    db.all("SELECT seq, entries FROM journal ORDER BY seq", [], |row| {
        let (seq, entries) = (row.get(0)?, row.get_ref(1)?.as_str()?);
        backlog.begin_row(seq);
        for line in entries.split_terminator('\n') {
            let mut replay_line = || {
                let (tag, rest) = line.split_once(' ')?;
                let (game, text) = rest.split_once(' ')?;
                let game = GameId(game.parse().ok()?);
                match tag {
                    "O" | "D" if seq <= endings_folded => backlog.discard(game),
                    "O" => backlog.end(game, Some(serde_json::from_str(text).ok()?)),
                    "D" => backlog.end(game, None),
                    _ if folded.get(&game).is_some_and(|&folded| seq <= folded) => {}
                    "T" => backlog.set_table(serde_json::from_str(text).ok()?),
                    "S" => backlog.add_step(game, text),
                    _ => return None,
                }
                Some(())
            };
            replay_line().ok_or_else(|| {
                let cause = format!("row {seq} of the journal is unreadable");
                Error::FromSqlConversionFailure(1, Type::Text, cause.into())
            })?;
        }
        backlog.end_row(entries.len());
        Ok(())
    })?;
    Ok(backlog)
}

/// Deletes what has been folded. The last row stays, since it holds the checkpoint.
pub fn trim(db: &Connection, backlog: &mut Backlog) -> Result<()> {
    let (needed, last) = (backlog.release_folded_rows(), backlog.last_seq());
    db.run("DELETE FROM journal WHERE seq < ?", [needed.min(last)])?;
    if needed > last {
        db.run("UPDATE journal SET entries = '' WHERE seq = ?", [last])?;
    }
    Ok(())
}
