//! One entry of a file: its text made tidy, and the word that it spells.

use std::borrow::Cow;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::Cause;
use crate::displayable::is_displayable;
use crate::words::{Blocklist, Slip, Word};

const QUOTES: [char; 9] = ['"', '\'', '«', '»', '“', '”', '„', '‘', '’'];

/// The text on one line, with single spaces between words and nothing invisible.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.chars().all(|c| !c.is_whitespace() && is_displayable(c)) {
        return Cow::Borrowed(text);
    }
    let mut tidy = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let before = tidy.len();
        tidy.extend(without_colours(word).filter(|&c| is_displayable(c)));
        if tidy.len() > before {
            tidy.push(' ');
        }
    }
    tidy.pop();
    Cow::Owned(tidy)
}

/// Text copied from a terminal may bring codes such as `ESC [ 3 2 m`.
fn without_colours(text: &str) -> impl Iterator<Item = char> {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next();
    let after_code = pieces.map(|piece| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest)
    });
    first.into_iter().chain(after_code).flat_map(str::chars)
}

/// Reads tidy text as a word that may be played.
pub fn allowed_word(text: &str, blocked: &Blocklist) -> Result<Word, Cause> {
    let word = word(text)?;
    if blocked.contains(&word) {
        return Err(Cause::Blocked);
    }
    Ok(word)
}

/// Reads tidy text as a word, without its accents, its quotes or a full stop after it.
pub fn word(text: &str) -> Result<Word, Cause> {
    let text = text.trim_end_matches('.').trim_matches(QUOTES);
    let text = text.trim_end_matches('.').trim();
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Cause::BrokenCharacter);
    }
    if text.contains(' ') {
        return Err(Cause::SeveralWords);
    }
    if text.contains(char::is_numeric) {
        return Err(Cause::Digits);
    }
    let text = without_accents(text);
    if !text.chars().all(|c| c.is_alphabetic() || is_combining_mark(c)) {
        return Err(Cause::NotALetter);
    }
    Word::parse_any(&text).map_err(|slip| match slip {
        Slip::WordTooLong { .. } => Cause::WordTooLong,
        Slip::NoLetters => Cause::NotALetter,
        _ => Cause::WrongAlphabet,
    })
}

/// Latin letters lose every accent, as in the dictionary. Russian ones lose only stress marks, so
/// that Й stays a letter of its own.
fn without_accents(text: &str) -> Cow<'_, str> {
    if text.chars().all(|c| matches!(c, '\0'..='~' | 'А'..='я')) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut push = |c: char| match c {
        '\u{300}' | '\u{301}' => {}
        _ if is_combining_mark(c) && plain.ends_with(|base: char| base.is_ascii()) => {}
        'æ' | 'Æ' => plain.push_str("ae"),
        'œ' | 'Œ' => plain.push_str("oe"),
        'ß' => plain.push_str("ss"),
        'ø' | 'Ø' => plain.push('o'),
        _ => plain.push(c),
    };
    for c in text.chars() {
        if c.is_alphabetic() {
            decompose_compatible(c, &mut push);
        } else {
            push(c);
        }
    }
    Cow::Owned(plain)
}
