//! Classes and their parts.

use rusqlite::{Connection, Result, Row};

use super::query::Counts;
use super::sql::Statements;
use super::{ClassRow, CodeHash, SavedClass, people};
use crate::ids::{ClassId, PersonId};

/// How many of a person's classes are reached when they are forgotten.
const MEMBERSHIPS: i64 = 100;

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
    db.run("DELETE FROM members WHERE class = ?", [id])?;
    db.run("DELETE FROM screens WHERE class = ?", [id])?;
    db.run("DELETE FROM answers WHERE class = ?", [id])?;
    db.run("DELETE FROM class_parts WHERE class = ?", [id])?;
    db.run("DELETE FROM classes WHERE id = ?", [id]).map(drop)
}

pub fn by_id(db: &Connection, id: ClassId) -> Result<Option<SavedClass>> {
    db.first("SELECT * FROM classes WHERE id = ?", [id], |row| {
        let parts = db.all(
            "SELECT key, body FROM class_parts WHERE class = ? ORDER BY serial",
            [id],
            |part| part.try_into(),
        )?;
        Ok(SavedClass { row: read(row)?, parts, members: people::in_class(db, id)? })
    })
}

fn read(row: &Row) -> Result<ClassRow> {
    let (id, code, in_round, used, body) = row.try_into()?;
    Ok(ClassRow { id, code, in_round, used, body })
}

pub fn save_member(db: &Connection, class: ClassId, person: PersonId, teaches: bool) -> Result<()> {
    // Someone who has just been forgotten must not be linked again.
    let sql = "REPLACE INTO members SELECT id, ?, ? FROM people WHERE id = ?";
    db.run(sql, (class, teaches, person)).map(drop)
}

pub fn taught_by(db: &Connection, person: PersonId) -> Result<Vec<ClassRow>> {
    let sql = "SELECT classes.* FROM members CROSS JOIN classes ON id = class
               WHERE person = ? AND teaches ORDER BY class";
    db.all(sql, [person], read)
}

pub fn of_member(db: &Connection, person: PersonId) -> Result<Vec<ClassId>> {
    let sql =
        "SELECT class FROM members WHERE person = ? ORDER BY teaches DESC, class DESC LIMIT ?";
    db.column(sql, (person, MEMBERSHIPS))
}

pub fn save_screen_codes(db: &Connection, class: ClassId, codes: &[CodeHash]) -> Result<()> {
    db.run("DELETE FROM screens WHERE class = ?", [class])?;
    for code in codes {
        db.run("INSERT INTO screens VALUES (?, ?)", (class, code))?;
    }
    Ok(())
}

pub fn with_screen_code(db: &Connection, code: &CodeHash) -> Result<Option<ClassId>> {
    db.first("SELECT class FROM screens WHERE code = ?", [code], |row| row.get(0))
}

pub fn with_code(db: &Connection, code: u32) -> Result<Option<ClassId>> {
    db.value("SELECT max(id) FROM classes WHERE code = ?", [code])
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
