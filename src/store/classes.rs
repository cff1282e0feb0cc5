//! Classes and their parts.

use rusqlite::{Connection, Result};

use super::query::Counts;
use super::sql::Statements;
use super::{ClassRow, SavedClass, people};
use crate::ids::ClassId;

pub fn save(db: &Connection, class: &ClassRow) -> Result<()> {
    let columns = (class.id, class.code, class.in_round, class.used, &class.body);
    db.run("REPLACE INTO classes VALUES (?, ?, ?, ?, ?)", columns).map(drop)
}

pub fn save_part(db: &Connection, class: ClassId, key: &str, body: &str) -> Result<()> {
    db.run(
        "INSERT INTO class_parts VALUES (NULL, ?1, ?2, ?3) ON CONFLICT DO UPDATE SET body = ?3",
        (class, key, body),
    )?;
    Ok(())
}

/// Erases a class. Its members become guests, unless they keep their names.
pub fn end(db: &Connection, id: ClassId) -> Result<()> {
    db.run("UPDATE people SET class = NULL WHERE class = ?", [id])?;
    db.run("DELETE FROM class_parts WHERE class = ?", [id])?;
    db.run("DELETE FROM classes WHERE id = ?", [id]).map(drop)
}

pub fn by_id(db: &Connection, id: ClassId) -> Result<Option<SavedClass>> {
    db.first("SELECT * FROM classes WHERE id = ?", [id], |row| {
        let (id, code, in_round, used, body) = row.try_into()?;
        let parts = db.all(
            "SELECT key, body FROM class_parts WHERE class = ? ORDER BY serial",
            [id],
            |part| part.try_into(),
        )?;
        Ok(SavedClass {
            row: ClassRow { id, code, in_round, used, body },
            parts,
            members: people::in_class(db, id)?,
        })
    })
}

fn with_code(db: &Connection, code: u32) -> Result<Option<ClassId>> {
    db.value("SELECT max(id) FROM classes WHERE code = ?", [code])
}

pub fn by_code(db: &Connection, code: u32) -> Result<Option<SavedClass>> {
    with_code(db, code)?.map_or(Ok(None), |id| by_id(db, id))
}

pub fn in_round(db: &Connection) -> Result<Vec<ClassId>> {
    db.column("SELECT id FROM classes WHERE in_round = 1", [])
}

pub fn totals(db: &Connection, class_code: u32) -> Result<Counts> {
    Ok(Counts {
        kept_names: db.count("SELECT kept_names FROM totals", [])?,
        classes: db.count("SELECT count(*) FROM classes", [])?,
        code_taken: with_code(db, class_code)?.is_some(),
    })
}
