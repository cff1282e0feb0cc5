//! Teachers' word lists and question sets, as Notepad, Word and Excel save them.
//!
//! [`decode`] turns a file's bytes into text, and the two readers take from it all that a game can
//! use. Each runs in time linear in the file's size.

mod columns;
mod encoding;
mod entry;
mod error;
#[cfg(any(test, fuzzing))]
pub mod invariants;
mod layout;
mod list;
mod questions;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::{Blocklist, Entry, List, Word};
pub use encoding::{MAX_FILE_BYTES, decode};
pub use error::FileError;
pub use layout::{Column, Layout, Role, Roles, Shape};
pub use list::read_words;
pub use questions::read_questions;

/// How many skipped entries a [`Found`] describes. The rest are only counted.
const MOST_SKIPPED: usize = 100;
/// How much of a skipped entry is quoted.
const EXCERPT_CHARS: usize = 40;

/// How text is to be read. A workbook is always a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A `.txt` file.
    List,
    /// A list that was pasted, and so may be two columns from a spreadsheet.
    PastedList,
    Table,
}

impl Form {
    /// The form that a file's extension stands for, if such files are read.
    pub fn of_extension(extension: &str) -> Option<Form> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Form::List),
            "csv" | "tsv" | "xlsx" | "xls" | "ods" => Some(Form::Table),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Request {
    pub form: Form,
    /// What the teacher says the columns hold. With these, any text is read as a table.
    pub columns: Option<Roles>,
}

impl From<Form> for Request {
    fn from(form: Form) -> Request {
        Request { form, columns: None }
    }
}

/// What was understood of a file.
#[derive(Clone, Debug)]
pub struct Reading {
    /// In the file's order, without repeats. It may be empty.
    pub list: Arc<List>,
    pub layout: Layout,
    /// The first of the words that may be the teacher's slips.
    pub misspellings: Vec<Misspelling>,
    /// The first of the entries that were left out.
    pub skipped: Vec<Skipped>,
    pub skipped_total: usize,
}

/// A word that the dictionary lacks but nearly has. It is in the list all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Misspelling {
    pub line: usize,
    pub word: Word,
    pub meant: Word,
}

/// Reads a file, a paste or an upload, in time and memory in line with its size.
pub fn read(bytes: &[u8], request: &Request, blocked: &Blocklist) -> Result<Reading, FileError> {
    fn reading<T>(found: Found<T>, shape: Shape, entry: impl Fn(T) -> Entry) -> Reading {
        let Found { entries, skipped, skipped_total } = found;
        let list = Arc::new(entries.into_iter().map(entry).collect());
        let layout = Layout { shape, ..Layout::default() };
        Reading { list, layout, misspellings: Vec::new(), skipped, skipped_total }
    }
    let text = decode(bytes)?;
    Ok(if request.form == Form::Table || request.columns.is_some() {
        reading(read_questions(&text, blocked), Shape::Questions, |question| Entry {
            text: question.answer.to_string(),
            clue: Some(question.text),
            also: question.also.iter().map(ToString::to_string).collect(),
            choices: Vec::new(),
        })
    } else {
        let entry = |word: Word| Entry { text: word.to_string(), ..Entry::default() };
        reading(read_words(&text, blocked), Shape::Words, entry)
    })
}

/// The words or questions of a file.
#[derive(Clone, Debug)]
pub struct Found<T> {
    /// In the file's order, without duplicates.
    pub entries: Vec<T>,
    /// The first of the entries that were left out.
    pub skipped: Vec<Skipped>,
    pub skipped_total: usize,
}

/// An entry that no game can use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped {
    /// Counted from 1.
    pub line: usize,
    /// The start of the entry, safe to show. It is asterisks if the cause is [`Cause::Blocked`].
    pub text: String,
    pub cause: Cause,
}

/// Why an entry was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    #[error("it is more than one word")]
    SeveralWords,
    #[error("it has digits; write numbers in letters")]
    Digits,
    #[error("it has a sign that is not a letter, such as a hyphen or an apostrophe")]
    NotALetter,
    #[error("its letters are not all English or all Russian")]
    WrongAlphabet,
    #[error("it has more than {} letters", super::Word::MAX_LETTERS)]
    WordTooLong,
    #[error("it is a blocked word")]
    Blocked,
    #[error("it has a damaged character; type it again and save the file as UTF-8")]
    BrokenCharacter,
    #[error("the row has no question")]
    NoQuestion,
    #[error("the row has no answer; put one after a comma, a semicolon or a tab")]
    NoAnswer,
    #[error("the question has more than {} characters", questions::QUESTION_CHARS)]
    QuestionTooLong,
    #[error("the question is cut in two by a comma or semicolon; put it in double quotes")]
    SplitQuestion,
    #[error("this further answer is not in the language of the first")]
    OtherLanguage,
    #[error("a question takes at most {} further answers", questions::FURTHER_ANSWERS)]
    TooManyAnswers,
}

impl<T> Found<T> {
    fn new() -> Self {
        Self { entries: Vec::new(), skipped: Vec::new(), skipped_total: 0 }
    }

    fn skip(&mut self, line: usize, text: &str, cause: Cause) {
        self.skipped_total += 1;
        if self.skipped.len() < MOST_SKIPPED {
            let text = match cause {
                Cause::Blocked => "***".to_owned(),
                _ => excerpt(text),
            };
            self.skipped.push(Skipped { line, text, cause });
        }
    }
}

fn excerpt(text: &str) -> String {
    let mut text = entry::tidy(text).into_owned();
    if let Some((end, _)) = text.char_indices().nth(EXCERPT_CHARS) {
        text.replace_range(end.., "...");
    }
    text
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, text, cause } = self;
        write!(f, "line {line}: skipped \"{text}\": {cause}")
    }
}

/// The lines of `text`, each with its end: LF, CR LF or CR.
fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = match text.find(['\r', '\n']) {
            Some(at) if text[at..].starts_with("\r\n") => at + 2,
            Some(at) => at + 1,
            None => text.len(),
        };
        let line;
        (line, text) = text.split_at(end);
        (!line.is_empty()).then_some(line)
    })
}
