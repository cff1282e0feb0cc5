//! Word lists.

use std::collections::HashSet;

use super::{Found, entry, lines};
use crate::words::{Blocklist, Word};

/// Word pastes its bullets as U+F0B7 and U+F0A7, from the Symbol and Wingdings fonts.
const BULLETS: &str = "-*+>–—•◦‣⁃·▪■□●○✓✔➢\u{f0b7}\u{f0a7}";

/// Reads words that stand one to a line or have commas, semicolons or tabs between them, with or
/// without numbers and bullets.
pub fn read_words(text: &str, blocked: &Blocklist) -> Found<Word> {
    let mut reading = Found::new();
    let mut seen = HashSet::new();
    for (number, line) in (1..).zip(lines(text)) {
        let pieces = line.split([',', ';', '\t']).map(entry::tidy);
        let mut pieces = pieces.filter(|piece| !piece.is_empty()).peekable();
        let mut first = true;
        while let Some(piece) = pieces.next() {
            let text = without_marker(&piece);
            // Word puts a tab after an item's marker, and a spreadsheet gives it a cell.
            let is_marker = std::mem::take(&mut first) && pieces.peek().is_some() && is_label(text);
            if is_marker || text.is_empty() || piece == "\"\"" {
                continue;
            }
            match entry::allowed_word(text, blocked) {
                Ok(word) if seen.insert(word) => reading.entries.push(word),
                Ok(_) => {}
                Err(cause) => reading.skip(number, &piece, cause),
            }
        }
    }
    reading
}

/// Takes off a bullet, or a label such as `1.`, `(2)`, `3 -`, `4` or `e)`.
fn without_marker(item: &str) -> &str {
    let is_bullet = |c| c == ' ' || BULLETS.contains(c);
    let item = item.trim_start_matches(is_bullet);
    let label = item.strip_prefix(['(', '[', '#', '№']).unwrap_or(item);
    let after_digits = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < label.len() {
        after_digits.strip_prefix(['.', ')', ']', ':', ' '])
    } else {
        label
            .strip_prefix(char::is_alphabetic)
            .and_then(|rest| rest.strip_prefix(')').or_else(|| rest.strip_prefix(". ")))
    };
    rest.map_or(item, |rest| rest.trim_start_matches(|c| c == ')' || is_bullet(c)))
}

/// Whether this is a bare number, or a letter and a full stop.
fn is_label(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
        || text.strip_prefix(char::is_alphabetic) == Some(".")
}
