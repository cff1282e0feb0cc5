//! Drops what is too old or too much, a bounded step at a time.

use rusqlite::{Connection, Result};
use rustc_hash::FxHashSet;

use super::backlog::Backlog;
use super::sql::{Count, Statements};
use super::{classes, history, lists, people, verdicts};
use crate::config::Config;
use crate::ids::{ClassId, PersonId};

/// How much the store keeps. 0 is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Retention {
    pub guest_days: u32,
    pub class_days: u32,
    pub guests: usize,
    pub proposed_words: usize,
    pub history_bytes: usize,
}

impl From<&Config> for Retention {
    fn from(config: &Config) -> Self {
        Retention {
            guest_days: config.guest_days,
            class_days: config.class_days,
            guests: config.limits.guests,
            proposed_words: config.limits.proposed_words,
            history_bytes: config.limits.history_megabytes.saturating_mul(1 << 20),
        }
    }
}

/// How far a sweep has come. Those still in use are passed over, so a walk by
/// age remembers the last time and id that it looked at.
#[derive(Clone, Copy)]
pub enum Stage {
    Classes { after: (i64, ClassId) },
    Guests { after: (i64, PersonId) },
    History,
    Lists,
    Proposals,
}

impl Stage {
    pub const FIRST: Stage = Stage::Classes { after: (i64::MIN, ClassId(0)) };
    const FIRST_GUEST: Stage = Stage::Guests { after: (i64::MIN, PersonId(0)) };
}

pub struct Sweep<'a> {
    pub db: &'a Connection,
    pub backlog: &'a Backlog,
    pub retention: Retention,
    pub now: i64,
    /// About how many rows one step may change.
    pub rows: usize,
}

impl Sweep<'_> {
    /// Does one step, and returns the next unless the sweep is over.
    pub fn step(&self, stage: Stage) -> Result<Option<Stage>> {
        let Retention { history_bytes, proposed_words, .. } = self.retention;
        Ok(match stage {
            Stage::Classes { after } => Some(self.drop_class(after)?),
            Stage::Guests { after } => Some(self.drop_guests(after)?),
            Stage::History => {
                let done = history::shrink(self.db, or_unlimited(history_bytes), self.rows)?;
                Some(if done { Stage::Lists } else { stage })
            }
            Stage::Lists => {
                let done =
                    lists::expire(self.db, self.days_ago(self.retention.class_days), self.rows)?;
                Some(if done { Stage::Proposals } else { stage })
            }
            Stage::Proposals => {
                let limit = or_unlimited(proposed_words);
                (!verdicts::shrink_proposals(self.db, limit, self.rows)?).then_some(stage)
            }
        })
    }

    fn drop_class(&self, after: (i64, ClassId)) -> Result<Stage> {
        let expired = self.db.first(
            "SELECT used, id FROM classes WHERE in_round = 0 AND (used, id) > (?, ?) AND used < ?
             ORDER BY used, id LIMIT 1",
            (after.0, after.1, self.days_ago(self.retention.class_days)),
            |row| row.try_into(),
        )?;
        let Some((used, class)) = expired else {
            return Ok(Stage::FIRST_GUEST);
        };
        if !self.class_in_use(class)? {
            classes::end(self.db, class)?;
        }
        Ok(Stage::Classes { after: (used, class) })
    }

    fn class_in_use(&self, class: ClassId) -> Result<bool> {
        let newly_seated = self.newly_seated();
        for member in self.db.column("SELECT id FROM people WHERE class = ?", [class])? {
            if newly_seated.contains(&member) || self.seated_or_linked(member)? {
                return Ok(true);
            }
        }
        let mut tables = self.backlog.playing().filter_map(|game| game.1.table.as_ref());
        let folded = "SELECT EXISTS (SELECT 1 FROM tables WHERE class = ?)";
        Ok(tables.any(|table| table.class == Some(class)) || self.db.value(folded, [class])?)
    }

    fn drop_guests(&self, mut after: (i64, PersonId)) -> Result<Stage> {
        let guests = self.db.count("SELECT guests FROM totals", [])?;
        let mut excess = guests.saturating_sub(or_unlimited(self.retention.guests));
        let cutoff = self.days_ago(self.retention.guest_days);
        let before = if excess > 0 { i64::MAX } else { cutoff };
        let oldest: Vec<(i64, PersonId)> = self.db.all(
            "SELECT seen, id FROM people INDEXED BY guests_by_seen
             WHERE NOT kept AND class IS NULL AND (seen, id) > (?, ?) AND seen < ?
             ORDER BY seen, id LIMIT ?",
            (after.0, after.1, before, Count(self.rows)),
            |row| row.try_into(),
        )?;
        if oldest.is_empty() {
            return Ok(Stage::History);
        }
        let newly_seated = self.newly_seated();
        let mut games_left = self.rows;
        for (seen, guest) in oldest {
            if excess == 0 && seen >= cutoff {
                return Ok(Stage::History);
            }
            if !newly_seated.contains(&guest)
                && !self.seated_or_linked(guest)?
                && !self.teaches(guest)?
            {
                games_left -= people::forget(self.db, guest, games_left)?;
                if games_left == 0 {
                    break;
                }
                excess = excess.saturating_sub(1);
            }
            after = (seen, guest);
        }
        Ok(Stage::Guests { after })
    }

    /// Those at tables that are only in the journal so far.
    fn newly_seated(&self) -> FxHashSet<PersonId> {
        let tables = self.backlog.playing().filter_map(|game| game.1.table.as_ref());
        tables.flat_map(|table| &table.people).copied().collect()
    }

    fn seated_or_linked(&self, person: PersonId) -> Result<bool> {
        self.db.value(
            "SELECT EXISTS (SELECT 1 FROM links WHERE person = ?1)
                 OR EXISTS (SELECT 1 FROM seated WHERE person = ?1)",
            [person],
        )
    }

    /// A teacher who has no class open still has their other classes to come back to.
    fn teaches(&self, person: PersonId) -> Result<bool> {
        self.db
            .value("SELECT EXISTS (SELECT 1 FROM members WHERE person = ? AND teaches)", [person])
    }

    fn days_ago(&self, days: u32) -> i64 {
        match days {
            0 => i64::MIN,
            days => self.now.saturating_sub(i64::from(days) * 86_400),
        }
    }
}

fn or_unlimited(limit: usize) -> usize {
    if limit == 0 { usize::MAX } else { limit }
}
