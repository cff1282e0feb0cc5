//! Events as plain text, in the reader's language.

pub mod games;
mod locale;
mod page;
