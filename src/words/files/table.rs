//! Rows and cells of delimited text.
//!
//! People edit these files by hand, which a strict CSV reader punishes: a space before a quote
//! splits the cell, and one unclosed quote swallows the rest of the file. Here a cell is quoted
//! only if its quotes enclose all of it, and any other quote is an ordinary character.

use std::borrow::Cow;

use super::{entry, lines};

/// Cells past this many in a row are not kept.
const MOST_CELLS: usize = 64;

/// A row with something in it.
pub struct Row<'a> {
    /// The line on which it starts.
    pub line: usize,
    /// The cells that are not empty, from left to right.
    pub cells: Vec<Cell<'a>>,
}

pub struct Cell<'a> {
    pub column: usize,
    pub text: Cow<'a, str>,
}

/// An iterator over the rows that are not empty.
#[derive(Clone)]
pub struct Rows<'a> {
    rest: &'a str,
    separator: char,
    line: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: char) -> Self {
        Self { rest: text, separator, line: 1 }
    }

    /// The rows after Excel's `sep=;` line, if the text starts with one.
    pub fn declared(text: &'a str) -> Option<Self> {
        let first = lines(text).next()?;
        let (key, value) = first.trim_start_matches(['\u{feff}', ' ', '"']).split_once('=')?;
        let separator = value.trim_start_matches(' ').chars().next()?;
        let is_sign = separator == '\t' || (separator.is_ascii_punctuation() && separator != '"');
        (key.eq_ignore_ascii_case("sep") && is_sign).then(|| Self {
            rest: &text[first.len()..],
            separator,
            line: 2,
        })
    }

    fn ends_cell(&self, c: char) -> bool {
        c == self.separator || c == '\r' || c == '\n'
    }

    fn skip_padding(&self, text: &'a str) -> &'a str {
        text.trim_start_matches(|c: char| {
            !self.ends_cell(c) && (c.is_whitespace() || c == '\u{feff}')
        })
    }

    /// Reads up to the separator or line end that follows the cell.
    fn cell(&mut self) -> Cow<'a, str> {
        if let Some((inside, rest)) = self.quoted() {
            self.rest = rest;
            self.line += lines(inside).filter(|l| l.ends_with(['\r', '\n'])).count();
            return entry::tidy(&inside.replace("\"\"", "\"")).into_owned().into();
        }
        let end = self.rest.find(|c| self.ends_cell(c));
        let text;
        (text, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        entry::tidy(text)
    }

    /// What is inside the next cell's quotes, and what follows the cell. A search that fails has
    /// passed no quote that could start another long one, so the whole stays linear.
    fn quoted(&self) -> Option<(&'a str, &'a str)> {
        let body = self.skip_padding(self.rest).strip_prefix('"')?;
        let mut end = body.find('"')?;
        while body[end..].starts_with("\"\"") {
            end += 2;
            end += body[end..].find('"')?;
        }
        let rest = self.skip_padding(&body[end + 1..]);
        let is_whole = rest.chars().next().is_none_or(|c| self.ends_cell(c));
        is_whole.then_some((&body[..end], rest))
    }

    fn row(&mut self) -> Row<'a> {
        let (line, mut cells) = (self.line, Vec::new());
        for column in 0.. {
            let text = self.cell();
            if !text.is_empty() && cells.len() < MOST_CELLS {
                cells.push(Cell { column, text });
            }
            match self.rest.strip_prefix(self.separator) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        self.rest = &self.rest[lines(self.rest).next().map_or(0, str::len)..];
        self.line += 1;
        Row { line, cells }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while !self.rest.is_empty() {
            let row = self.row();
            if !row.cells.is_empty() {
                return Some(row);
            }
        }
        None
    }
}
