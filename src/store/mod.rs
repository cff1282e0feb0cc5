//! SQLite: records in, state back at start.

mod records;

pub use records::*;
