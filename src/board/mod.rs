//! Events as plain text, in the reader's language.

mod coach;
pub mod games;
mod locale;
mod page;
