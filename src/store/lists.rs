//! Teachers' saved lists.

use rusqlite::{Connection, Result};

use super::query::SavedLists;
use super::sql::{Count, Statements};
use crate::ids::PersonId;

pub fn save(db: &Connection, person: PersonId, name: &str, saved: i64, body: &str) -> Result<()> {
    db.run("REPLACE INTO lists VALUES (?, ?, ?, ?)", (person, name, saved, body)).map(drop)
}

/// The lists of these people. Where two have the name, the first person's is taken.
pub fn find(db: &Connection, people: &[PersonId], name: Option<&str>) -> Result<SavedLists> {
    let mut found = SavedLists { names: Vec::new(), body: None };
    for person in people {
        let sql = "SELECT name FROM lists WHERE person = ? ORDER BY name";
        found.names.extend(db.column(sql, [person])?);
        if found.body.is_none() {
            let sql = "SELECT body FROM lists WHERE person = ? AND name = ?";
            found.body =
                db.first(sql, (person, name), |row| row.get::<_, String>(0))?.map(Into::into);
        }
    }
    Ok(found)
}

/// Drops at most `most` lists that were saved before `before` by someone who has
/// no class any more. Returns whether it is done.
pub fn expire(db: &Connection, before: i64, most: usize) -> Result<bool> {
    let dropped = db.run(
        "DELETE FROM lists WHERE rowid IN (SELECT rowid FROM lists WHERE saved < ?
             AND NOT EXISTS (SELECT 1 FROM members WHERE person = lists.person AND teaches)
         LIMIT ?)",
        (before, Count(most)),
    )?;
    Ok(dropped < most)
}
