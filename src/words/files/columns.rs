//! Which columns of a table hold the question and its answers.

use std::collections::BTreeMap;

use super::entry;
use super::table::{Cell, Row};

const QUESTION: &str = "question questions q clue clues prompt вопрос вопросы вопроса задание";
const ANSWER: &str = "answer answers a solution word ответ ответы слово отгадка";
/// Words that may stand beside those, as in "Correct answer".
const FILLER: &str = "the text correct right main s текст правильный верный основной";
/// Beginnings of the names of columns that hold no answer.
const REMARKS: &str = "author categor class comment date difficult expla grade hint id level mark \
    note number point remark score source subject tag theme topic unit wrong incorrect \
    автор балл дата заметк источник категор класс коммент неверн неправильн номер очки подсказк \
    пояснен предмет примечан раздел сложност тема уровень";
/// Beginnings of the names of columns that hold further answers.
const FURTHER: &str = "accept also alt answer other spelling variant вариант друг ещ ответ также";

pub struct Columns {
    question: usize,
    answer: usize,
    /// Further answers stand to the right of the first, and these columns are the exceptions: on
    /// the left they hold answers too, and on the right something else.
    exceptions: Vec<usize>,
}

impl Columns {
    /// The columns that `row` names, if it is a header.
    pub fn from_header(row: &Row) -> Option<Self> {
        let find = |names| row.cells.iter().find(|cell| is_named(&cell.text, names));
        let answer = find(ANSWER)?.column;
        let is_further =
            |cell: &Cell| mentions(&cell.text, FURTHER) && !is_named(&cell.text, ANSWER);
        let question = match (find(QUESTION), row.cells.as_slice()) {
            (Some(cell), _) => cell.column,
            // Only answers are named, and they must not pass for the questions.
            (None, [first, second, ..]) if first.column == answer && is_further(second) => {
                usize::MAX
            }
            (None, _) => return None,
        };
        let exceptions = row.cells.iter().filter(|cell| {
            let is_remark = mentions(&cell.text, REMARKS);
            if cell.column < answer {
                !is_remark && mentions(&cell.text, FURTHER)
            } else {
                is_remark
            }
        });
        Some(Self { question, answer, exceptions: exceptions.map(|cell| cell.column).collect() })
    }

    /// Without a header, the question and the answer are where most rows have theirs.
    pub fn guess(rows: &[Row]) -> Self {
        let mut votes = BTreeMap::new();
        for columns in rows.iter().filter_map(likely_columns) {
            *votes.entry(columns).or_insert(0) += 1;
        }
        let winner = votes.into_iter().rev().max_by_key(|&(_, count)| count);
        let (question, answer) = winner.map_or((0, 1), |(columns, _)| columns);
        Self { question, answer, exceptions: Vec::new() }
    }

    pub fn question<'a>(&self, row: &'a Row) -> Option<&'a str> {
        let cell = row.cells.iter().find(|cell| cell.column == self.question)?;
        Some(&cell.text)
    }

    /// The first answer, and then the further ones.
    pub fn answers<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        let first = row.cells.iter().filter(|cell| cell.column == self.answer);
        let further = row.cells.iter().filter(|&&Cell { column, .. }| {
            ![self.question, self.answer].contains(&column)
                && (column > self.answer) != self.exceptions.contains(&column)
        });
        first.chain(further).map(|cell| &*cell.text)
    }
}

/// The columns of the row's question and answer. The question is the first phrase with a word
/// after it, so it may follow a number or a topic. Crossword makers put the word before its clue.
fn likely_columns(row: &Row) -> Option<(usize, usize)> {
    let is_phrase = |cell: &Cell| cell.text.contains([' ', '?']);
    let is_clue = |cell: &Cell| cell.text.ends_with('?') || cell.text.matches(' ').count() > 1;
    let is_word = |cell: &Cell| entry::word(&cell.text).is_ok();
    let mut pairs = row.cells.iter().zip(row.cells.iter().skip(1));
    let (first, second) = pairs.clone().next()?;
    let question = match pairs.find(|(cell, next)| is_phrase(cell) && is_word(next)) {
        Some((phrase, _)) => phrase,
        None if is_word(first) && is_clue(second) => return Some((second.column, first.column)),
        None => first,
    };
    Some((question.column, question.column + 1))
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_named(text: &str, names: &str) -> bool {
    let is_in = |list: &str, word: &str| list.split(' ').any(|name| name == word);
    let mut words = words(text).filter(|word| !is_in(FILLER, word)).peekable();
    words.peek().is_some() && words.all(|word| is_in(names, &word))
}

fn mentions(text: &str, starts: &str) -> bool {
    words(text).any(|word| starts.split(' ').any(|start| word.starts_with(start)))
}
