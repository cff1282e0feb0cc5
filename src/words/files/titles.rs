//! The words by which a title or a comment is known.

use super::Cause;
use super::text::{is_among, word_count};

/// Words that a number follows in a title, as in "Week 3".
const BEFORE_NUMBER: &str = "week unit lesson year grade level term list set group part chapter \
    module stage test day class неделя урок тема раздел модуль список часть уровень класс";
/// Words that follow a number in a title, as in "3 класс".
const AFTER_NUMBER: &str = "grade класс класса четверть неделя урок";
const TITLE_WORDS: &str = "word words spelling spellings vocabulary vocab list wordlist glossary \
    homework level topic theme name date teacher quiz questions слово слова слов словарь словарные \
    словарный диктант список тема лексика загадки вопросы викторина";

/// No title has more words than this.
const LONGEST_TITLE: usize = 12;

/// Whether it says something like "Week 3" or "3 класс".
pub fn names_a_lesson(text: &str) -> bool {
    if !text.contains(|c: char| c.is_ascii_digit()) || word_count(text) > LONGEST_TITLE {
        return false;
    }
    let text = text.to_lowercase();
    let words = text.split(' ').map(|word| word.trim_start_matches(['(', '№', '#']));
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    words.clone().zip(words.skip(1)).any(|(word, next)| {
        (is_number(next) && is_among(word, BEFORE_NUMBER))
            || (is_number(word)
                && !word.ends_with(['.', ')', ','])
                && is_among(next.trim_end_matches([',', '.', ')']), AFTER_NUMBER))
    })
}

pub fn has_title_word(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    word_count(text) <= LONGEST_TITLE
        && words.any(|word| is_among(&word.to_lowercase(), TITLE_WORDS))
}

/// Whether it is a title even without a capital, as "silent k words" is.
pub fn ends_as_title(text: &str) -> bool {
    !text.contains([',', ';', '\t'])
        && [" words", " spellings", " слова"].iter().any(|end| text.ends_with(end))
}

/// Whether a line is a comment, a code fence or a rule. `#1` is a number, and `# of legs` a question.
pub fn is_comment(line: &str) -> bool {
    let is_remark = |rest: &str| {
        !rest.starts_with(|c: char| c.is_ascii_digit())
            && !rest.starts_with(" of ")
            && !rest.contains('?')
    };
    line.strip_prefix('#').is_some_and(is_remark)
        || line.starts_with("//")
        || line.starts_with("```")
        || line.chars().all(|c| "-=_*~|: \t".contains(c))
}

/// The cause to give for leaving this title out.
pub fn cause(title: &str) -> Cause {
    if title.contains([' ', '\t']) { Cause::SeveralWords } else { Cause::Title }
}
