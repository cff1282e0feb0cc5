//! Why a database cannot be used, in words for the operator.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Error, ErrorCode};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot use {path}: {cause}; choose another directory with --data")]
    Directory { path: PathBuf, cause: io::Error },
    #[error(
        "another server is using {path}{}; stop it with `wordhall admin --data {path:?} stop`, \
         or choose another directory with --data",
        .process.map(|id| format!(" (process {id})")).unwrap_or_default()
    )]
    Locked { path: PathBuf, process: Option<u32> },
    #[error(
        "{path} has been deleted, moved or replaced; put it back, or restart the server \
         on a backup"
    )]
    Gone { path: PathBuf },
    #[error(
        "{path} was written by a newer Wordhall (schema {found}, and this one knows up to \
         {known}); upgrade, or restore an older backup. The file is untouched"
    )]
    Newer { path: PathBuf, found: usize, known: usize },
    #[error("{path} is not a Wordhall database; move it away. The file is untouched")]
    Foreign { path: PathBuf },
    #[error("{path} is damaged ({cause}); restore a backup, or move it away to start afresh")]
    Damaged { path: PathBuf, cause: String },
    #[error("{path}: {cause}")]
    Failed { path: PathBuf, cause: String },
}

impl StoreError {
    /// Tells damage, which needs a backup, from trouble that may pass.
    pub(super) fn from_sqlite(path: &Path, error: Error) -> StoreError {
        let damaged = matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        ) || matches!(
            error,
            Error::FromSqlConversionFailure(..)
                | Error::InvalidColumnType(..)
                | Error::QueryReturnedNoRows
        );
        let (path, cause) = (path.to_owned(), error.to_string());
        if damaged {
            StoreError::Damaged { path, cause }
        } else {
            StoreError::Failed { path, cause }
        }
    }
}
