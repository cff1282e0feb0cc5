//! Why a whole file, or one entry of it, cannot be used.

use serde::Serialize;

use super::{Column, MAX_FILE_BYTES};

/// Why a file cannot be read at all. `Display` is for the command line and the log, and a teacher
/// is shown the message `unreadable-{cause}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "cause", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FileError {
    #[error("it is larger than {} MiB; split it into several files", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error(
        "it is a document (such as .docx, .rtf or .pdf); open it and use Save As to make a plain \
         text file"
    )]
    Document,
    #[error("it is not plain text; save it as CSV or as plain text, in UTF-8")]
    Binary,
    #[error(
        "it is not clear which columns hold the words and their clues; make the first line a \
         header such as: {header}"
    )]
    UnclearColumns {
        header: String,
        #[serde(skip)]
        columns: Vec<Column>,
    },
}

impl FileError {
    /// The table's columns, if giving them other roles might make it readable.
    pub fn columns(&self) -> &[Column] {
        match self {
            FileError::UnclearColumns { columns, .. } => columns,
            _ => &[],
        }
    }
}
