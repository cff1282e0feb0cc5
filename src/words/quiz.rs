//! The questions that ship with the server.

use std::sync::{Arc, LazyLock};

use super::{Question, Word};

/// Each language's in the order of their numbers, English first.
pub fn built_in_questions() -> Arc<[Question]> {
    static ALL: LazyLock<Arc<[Question]>> = LazyLock::new(|| {
        let english = read(include_str!("../../dictionaries/en/questions.csv"));
        let russian = read(include_str!("../../dictionaries/ru/questions.csv"));
        english.into_iter().chain(russian).collect()
    });
    ALL.clone()
}

fn read(table: &str) -> Vec<Question> {
    let question = |row: csv::StringRecord| {
        let mut cells = row.iter();
        let text = cells.next()?.to_owned();
        let mut answers = cells.filter_map(|cell| Word::parse_any(cell).ok());
        Some(Question { text, answer: answers.next()?, also: answers.collect() })
    };
    csv::ReaderBuilder::new()
        .flexible(true)
        .from_reader(table.as_bytes())
        .into_records()
        .filter_map(|row| question(row.ok()?))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_a_question_and_its_answers() {
        let questions = read("question,answer,also\n\"Ash, or slate?\",grey,gray\nWho?,me\n");
        assert_eq!(questions.len(), 2);
        assert_eq!(questions[0].text, "Ash, or slate?");
        assert_eq!(questions[0].also[0].to_string(), "GRAY");
    }

    #[test]
    fn the_first_english_question_is_the_classic_one() {
        let first = &built_in_questions()[0];
        assert_eq!(first.answer.to_string(), "TIGER");
    }
}
