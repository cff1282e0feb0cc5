//! Tables in progress: folds the journal into a row for each, and reads them
//! back at start.

use std::collections::BTreeMap;

use rusqlite::{Connection, Result, params};

use super::backlog::{Backlog, Changes};
use super::sql::{Json, Statements};
use super::{SavedTable, TableRow, history, journal};
use crate::ids::GameId;

/// Moves every ended game into the history, and the changes of about
/// `playing` others into their rows, oldest first. Then trims the journal.
pub fn fold(db: &Connection, backlog: &mut Backlog, playing: usize) -> Result<()> {
    let seq = backlog.last_seq();
    let mut added_bytes = 0;
    for ending in backlog.take_endings() {
        let steps = match remove(db, ending.game)? {
            Some(earlier) => earlier + &ending.steps,
            None => ending.steps,
        };
        if let Some(row) = ending.row {
            added_bytes += history::add(db, *row, &steps)?;
        }
    }
    db.run(
        "UPDATE totals SET endings_folded = ?, history_bytes = history_bytes + ?",
        [seq, added_bytes],
    )?;
    let mut folded = 0;
    while folded < playing
        && let games = backlog.take_oldest()
        && !games.is_empty()
    {
        folded += games.len();
        games.into_iter().try_for_each(|(game, changes)| update(db, game, changes, seq))?;
    }
    journal::trim(db, backlog)
}

fn update(db: &Connection, game: GameId, changes: Changes, seq: i64) -> Result<()> {
    let Some(table) = changes.table else {
        db.run(
            "UPDATE tables SET folded = ?, steps = steps || ? WHERE id = ?",
            params![seq, changes.steps, game],
        )?;
        return Ok(());
    };
    let people = Json(&table.people);
    db.run(
        "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
         SET folded = ?2, class = ?3, people = ?4, header = ?5, steps = steps || ?6",
        params![game, seq, table.class, people, table.header, changes.steps],
    )?;
    db.run("DELETE FROM seated WHERE game = ?", [game])?;
    for person in table.people {
        db.run("INSERT OR IGNORE INTO seated VALUES (?, ?)", (game, person))?;
    }
    Ok(())
}

/// Deletes a table's row, if it has one, and returns the steps that were in it.
fn remove(db: &Connection, game: GameId) -> Result<Option<String>> {
    let steps = db.first("SELECT steps FROM tables WHERE id = ?", [game], |row| row.get(0))?;
    if steps.is_some() {
        db.run("DELETE FROM tables WHERE id = ?", [game])?;
        db.run("DELETE FROM seated WHERE game = ?", [game])?;
    }
    Ok(steps)
}

/// Every table in progress, oldest first. It writes nothing, so that a database
/// which turns out to be damaged is left as it was.
pub fn load(db: &Connection, backlog: &Backlog) -> Result<Vec<SavedTable>> {
    let mut tables = BTreeMap::<GameId, (Option<TableRow>, String)>::new();
    db.all("SELECT id, class, people, header, steps FROM tables", [], |row| {
        let (id, class, Json(people), header, steps) = row.try_into()?;
        tables.insert(id, (Some(TableRow { id, people, class, header }), steps));
        Ok(())
    })?;
    for ending in backlog.endings() {
        tables.remove(&ending.game);
    }
    for (game, changes) in backlog.playing() {
        let (row, steps) = tables.entry(game).or_default();
        *row = changes.table.as_deref().cloned().or(row.take());
        steps.push_str(&changes.steps);
    }
    let saved = tables.into_values().filter_map(|(row, steps)| {
        let steps = history::split_steps(&steps);
        Some(SavedTable { row: row?, steps })
    });
    Ok(saved.collect())
}
