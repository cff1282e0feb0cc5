//! Alphabets, dictionaries, question sets and teachers' files. Nothing here
//! knows of games.

mod language;
mod question;
mod shelf;
mod word;

pub use language::{Language, Letter, LetterSet};
pub use question::Question;
pub use shelf::{Shelf, WordSet};
pub use word::{Slip, Word};
