//! What the operator rules on: proposed words and banned addresses.

use std::net::IpAddr;

use rusqlite::{Connection, Result};

use super::sql::{Count, Statements};
use crate::words::Word;

pub fn propose(db: &Connection, word: &Word) -> Result<()> {
    db.run(
        "INSERT INTO proposed_words
         SELECT NULL, ?1, 1 WHERE NOT EXISTS (SELECT 1 FROM accepted_words WHERE word = ?1)
         ON CONFLICT DO UPDATE SET votes = min(votes + 1, 4294967295)",
        [word],
    )?;
    Ok(())
}

pub fn judge(db: &Connection, word: &Word, accepted: bool) -> Result<()> {
    db.run("DELETE FROM proposed_words WHERE word = ?", [word])?;
    let sql = if accepted {
        "INSERT OR IGNORE INTO accepted_words VALUES (?)"
    } else {
        "DELETE FROM accepted_words WHERE word = ?"
    };
    db.run(sql, [word]).map(drop)
}

pub fn proposals(db: &Connection) -> Result<Vec<(Word, u32)>> {
    let sql = "SELECT word, votes FROM proposed_words ORDER BY votes DESC, word";
    db.all(sql, [], |row| row.try_into())
}

/// Drops at most `most` of the proposals past `limit`: those with the fewest
/// votes, and of those the oldest. Returns whether it is done.
pub fn shrink_proposals(db: &Connection, limit: usize, most: usize) -> Result<bool> {
    let count = db.count("SELECT count(*) FROM proposed_words", [])?;
    let excess = count.saturating_sub(limit);
    db.run(
        "DELETE FROM proposed_words WHERE serial IN
             (SELECT serial FROM proposed_words ORDER BY votes, serial LIMIT ?)",
        [Count(excess.min(most))],
    )?;
    Ok(excess <= most)
}

pub fn accepted_words(db: &Connection) -> Result<Vec<Word>> {
    db.column("SELECT word FROM accepted_words", [])
}

pub fn ban(db: &Connection, address: IpAddr, banned: bool) -> Result<()> {
    let sql = if banned {
        "INSERT OR IGNORE INTO bans VALUES (?)"
    } else {
        "DELETE FROM bans WHERE address = ?"
    };
    db.run(sql, [address.to_string()]).map(drop)
}

pub fn bans(db: &Connection) -> Result<Vec<IpAddr>> {
    let addresses: Vec<String> = db.column("SELECT address FROM bans", [])?;
    Ok(addresses.iter().filter_map(|a| a.parse().ok()).collect())
}
