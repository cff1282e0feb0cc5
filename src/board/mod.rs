//! Events as plain text, in the reader's language.

mod locale;
mod page;
