//! Question sets.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::columns::Columns;
use super::table::{Row, Rows};
use super::{Cause, Found, entry};
use crate::words::{Blocklist, Question};

pub const QUESTION_CHARS: usize = 300;
pub const FURTHER_ANSWERS: usize = 16;

/// How many rows decide the separator and the columns.
const SAMPLE_ROWS: usize = 100;
/// How many rows may stand above a header as its title.
const TITLE_ROWS: usize = 10;

/// Reads a table of question, answer and further accepted answers.
///
/// A further answer that cannot be used is skipped alone, and its question stays.
pub fn read_questions(text: &str, blocked: &Blocklist) -> Found<Question> {
    let rows = Rows::declared(text).unwrap_or_else(|| Rows::new(text, separator(text)));
    let sample: Vec<Row> = rows.clone().take(SAMPLE_ROWS).collect();
    let mut columns = Columns::guess(&sample);
    let mut reading = Found::new();
    let mut seen = HashSet::new();
    for row in rows.skip(title_rows(&sample)) {
        // Tables pasted one under another each bring their header.
        if let Some(named) = Columns::from_header(&row) {
            columns = named;
            continue;
        }
        match question(&row, &columns, blocked) {
            Ok(mut question) if seen.insert((question.text.to_lowercase(), question.answer)) => {
                let further = columns.answers(&row).skip(1);
                for text in further.flat_map(|cell| cell.split([',', ';', '/', '|'])) {
                    if let Err(cause) = accept(&mut question, text.trim(), blocked) {
                        reading.skip(row.line, text, cause);
                    }
                }
                reading.entries.push(question);
            }
            Ok(_) => {}
            Err((text, cause)) => reading.skip(row.line, text, cause),
        }
    }
    reading
}

/// The separator under which most rows have a word for a cell after their first. Of equals it is
/// the one less likely to be punctuation.
fn separator(text: &str) -> char {
    let fit = |&separator: &char| {
        let (mut answered, mut split) = (0, 0);
        for row in Rows::new(text, separator).take(SAMPLE_ROWS) {
            let mut later = row.cells.iter().skip(1);
            split += usize::from(later.len() > 0);
            answered += usize::from(later.any(|cell| entry::word(&cell.text).is_ok()));
        }
        (answered, split)
    };
    ['|', ',', ';', '\t'].into_iter().max_by_key(fit).unwrap_or(',')
}

/// How many rows come before a header near the top, unless one of them asks a question.
fn title_rows(sample: &[Row]) -> usize {
    let asks = |row: &Row| row.cells.iter().rev().skip(1).any(|c| c.text.ends_with('?'));
    let top = sample.iter().take(TITLE_ROWS + 1);
    top.take_while(|row| !asks(row))
        .position(|row| Columns::from_header(row).is_some())
        .unwrap_or(0)
}

/// The row's question and first answer, or the cell at fault.
fn question<'a>(
    row: &'a Row,
    columns: &Columns,
    blocked: &Blocklist,
) -> Result<Question, (&'a str, Cause)> {
    let Some(text) = columns.question(row) else {
        let first = row.cells.first().map_or("", |cell| &cell.text);
        return Err((first, Cause::NoQuestion));
    };
    let answers: Vec<&str> = columns.answers(row).collect();
    let (Some(first), Some((_, before_last))) = (answers.first(), answers.split_last()) else {
        return Err((text, Cause::NoAnswer));
    };
    if !text.ends_with('?') && before_last.iter().any(|cell| cell.ends_with('?')) {
        return Err((text, Cause::SplitQuestion));
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err((text, Cause::BrokenCharacter));
    }
    let composed: String = text.nfc().take(QUESTION_CHARS + 1).collect();
    if composed.chars().count() > QUESTION_CHARS {
        return Err((text, Cause::QuestionTooLong));
    }
    Ok(Question {
        text: composed,
        answer: entry::allowed_word(first, blocked).map_err(|cause| (*first, cause))?,
        also: Vec::new(),
        choices: Vec::new(),
    })
}

/// Adds a further answer, unless it is blank or known already.
fn accept(question: &mut Question, text: &str, blocked: &Blocklist) -> Result<(), Cause> {
    if matches!(text, "" | "-" | "–" | "—") {
        return Ok(());
    }
    let word = entry::allowed_word(text, blocked)?;
    if word.language() != question.answer.language() {
        return Err(Cause::OtherLanguage);
    }
    if word != question.answer && !question.also.contains(&word) {
        if question.also.len() == FURTHER_ANSWERS {
            return Err(Cause::TooManyAnswers);
        }
        question.also.push(word);
    }
    Ok(())
}
