//! Progress as a spreadsheet: a row for each pupil, day and entry.

use std::collections::BTreeMap;

use super::{Learning, Names, answers_of, misspelling};
use crate::records::{AnswerRow, Answers};
use crate::spreadsheet::{self, phrases, text};

const COLUMNS: [&str; 8] = ["pupil", "date", "list", "word", "tries", "right", "known", "wrote"];

pub fn csv(answers: &Answers, names: &Names, separator: u8) -> String {
    let rows = names.iter().flat_map(|(number, name)| rows_of(name, answers_of(answers, *number)));
    spreadsheet::csv(std::iter::once(COLUMNS.map(str::to_owned)).chain(rows), separator)
}

fn rows_of(name: &str, answers: &[AnswerRow]) -> Vec<[String; COLUMNS.len()]> {
    let mut learning = Learning::default();
    let mut rows = Vec::new();
    for day in answers.chunk_by(|one, next| one.day == next.day) {
        let mut by_word = BTreeMap::<&str, Vec<&AnswerRow>>::new();
        for answer in day {
            learning.add(answer);
            by_word.entry(&answer.word).or_default().push(answer);
        }
        for (word, tries) in by_word {
            let wrote: Vec<_> = tries.iter().filter_map(|answer| misspelling(answer)).collect();
            rows.push([
                name.to_owned(),
                tries[0].day.clone(),
                text(&tries[0].list),
                text(word),
                tries.len().to_string(),
                tries.iter().filter(|answer| answer.right).count().to_string(),
                if learning.knows(word) { "yes" } else { "no" }.to_owned(),
                phrases(&wrote),
            ]);
        }
    }
    rows
}
