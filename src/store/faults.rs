//! A store for tests: in memory, quick to fold, and able to fail on demand.

use rusqlite::Connection;

use super::upkeep::Pace;
use super::{Retention, Store, open};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// SQLite refuses every write.
    ReadOnly,
    /// SQLite aborts a batch or a fold after most of it has been written.
    Midway,
    /// The transaction is committed, and is then reported as failed.
    AfterCommit,
}

impl Fault {
    pub const ALL: [Fault; 3] = [Fault::ReadOnly, Fault::Midway, Fault::AfterCommit];
}

impl Store {
    /// Calling [`Store::load`] on it again is as good as a restart.
    pub fn in_memory(retention: Retention) -> Store {
        let mut db = Connection::open_in_memory().unwrap();
        open::prepare(&mut db, open::MIGRATIONS).unwrap();
        let mut store = Store::new(db, ":memory:".into(), None, retention);
        store.pace = Pace { journal_bytes: 4096, endings: 3, rows: 4 };
        store
    }

    /// Writes fail in this way until the fault is changed.
    pub fn set_fault(&mut self, fault: Option<Fault>) {
        self.fault = fault;
        let cure = "PRAGMA query_only = OFF;
            DROP TRIGGER IF EXISTS fail_commit;
            DROP TRIGGER IF EXISTS fail_fold;";
        let cause = match fault {
            Some(Fault::ReadOnly) => "PRAGMA query_only = ON",
            Some(Fault::Midway) => {
                "CREATE TEMP TRIGGER fail_commit AFTER INSERT ON journal
                     BEGIN SELECT RAISE(FAIL, 'planted fault'); END;
                 CREATE TEMP TRIGGER fail_fold AFTER UPDATE OF endings_folded ON totals
                     BEGIN SELECT RAISE(FAIL, 'planted fault'); END;"
            }
            Some(Fault::AfterCommit) | None => "",
        };
        self.db.execute_batch(&format!("{cure}{cause}")).unwrap();
    }
}
