//! Which columns of a table hold the question and its answers.

use std::collections::BTreeMap;

use super::entry;
use super::table::Row;

const QUESTION: &str = "question questions q clue clues prompt вопрос вопросы вопроса задание";
const ANSWER: &str = "answer answers a solution word ответ ответы слово отгадка";
/// Words that may stand beside those, as in "Correct answer".
const FILLER: &str = "the text correct right main s текст правильный верный основной";
/// Beginnings of the names of columns that hold no answer.
const REMARKS: &str = "author categor class comment date difficult expla grade hint id level mark \
    note number point remark score source subject tag theme topic unit wrong incorrect \
    автор балл дата заметк источник категор класс коммент неверн неправильн номер очки подсказк \
    пояснен предмет примечан раздел сложност тема уровень";

pub struct Columns {
    question: usize,
    /// The first of the columns that hold answers.
    answer: usize,
    /// Columns after that one which hold something else.
    remarks: Vec<usize>,
}

impl Columns {
    /// The columns that `row` names, if it is a header.
    pub fn from_header(row: &Row) -> Option<Self> {
        let find = |names| row.cells.iter().find(|cell| is_named(&cell.text, names));
        let (question, answer) = (find(QUESTION)?.column, find(ANSWER)?.column);
        let remarks = row.cells.iter().filter(|cell| is_remark(&cell.text));
        Some(Self {
            question,
            answer,
            remarks: remarks.map(|cell| cell.column).collect(),
        })
    }

    /// Without a header, the questions are where most rows have theirs, and answers follow.
    pub fn guess(rows: &[Row]) -> Self {
        let mut votes = BTreeMap::new();
        for column in rows.iter().filter_map(likely_question) {
            *votes.entry(column).or_insert(0) += 1;
        }
        let winner = votes.into_iter().rev().max_by_key(|&(_, count)| count);
        let question = winner.map_or(0, |(column, _)| column);
        Self {
            question,
            answer: question + 1,
            remarks: Vec::new(),
        }
    }

    pub fn question<'a>(&self, row: &'a Row) -> Option<&'a str> {
        let cell = row.cells.iter().find(|cell| cell.column == self.question)?;
        Some(&cell.text)
    }

    pub fn answers<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        row.cells
            .iter()
            .filter(|cell| cell.column >= self.answer && cell.column != self.question)
            .filter(|cell| !self.remarks.contains(&cell.column))
            .map(|cell| &*cell.text)
    }
}

/// The first phrase that has a word after it. It may follow a number or a topic.
fn likely_question(row: &Row) -> Option<usize> {
    let mut pairs = row.cells.iter().zip(row.cells.iter().skip(1));
    let first = pairs.clone().next()?;
    let phrase = pairs
        .find(|(cell, next)| cell.text.contains([' ', '?']) && entry::word(&next.text).is_ok());
    Some(phrase.unwrap_or(first).0.column)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

fn is_named(text: &str, names: &str) -> bool {
    let is_in = |list: &str, word: &str| list.split(' ').any(|name| name == word);
    let mut words = words(text).filter(|word| !is_in(FILLER, word)).peekable();
    words.peek().is_some() && words.all(|word| is_in(names, &word))
}

fn is_remark(text: &str) -> bool {
    words(text).any(|word| REMARKS.split(' ').any(|start| word.starts_with(start)))
}
