//! A consistent copy of the database, taken while the server writes to it.

use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rusqlite::OpenFlags;

use super::{StoreError, open};

const SNAPSHOT: &str = "snapshot.tmp";

/// Copies the database in `directory` to a file that has no name, and so is
/// gone once closed. It blocks, but holds up no commit.
pub fn snapshot(directory: &Path) -> Result<File, StoreError> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);

    let path = directory.join(SNAPSHOT);
    remove_leftover(directory);
    let copy = || -> Result<File, Box<dyn std::error::Error>> {
        open::private_file(&path)?;
        let source = directory.join(open::DATABASE);
        let db = open::connect(&source, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        db.execute("VACUUM INTO CAST(? AS TEXT)", [path.as_os_str().as_bytes()])?;
        Ok(File::open(&path)?)
    };
    let copied = copy();
    remove_leftover(directory);
    copied.map_err(|cause| StoreError::Failed { path, cause: cause.to_string() })
}

/// A server that was killed in mid-copy leaves the file behind.
pub(super) fn remove_leftover(directory: &Path) {
    let _ = fs::remove_file(directory.join(SNAPSHOT));
    let _ = fs::remove_file(directory.join(format!("{SNAPSHOT}-journal")));
}
