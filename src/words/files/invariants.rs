//! What must hold for any file at all. The property tests and the fuzzer both check it.

use super::questions::{FURTHER_ANSWERS, QUESTION_CHARS};
use super::{EXCERPT_CHARS, Found, MOST_SKIPPED, decode, lines, read_questions, read_words};
use crate::displayable::is_displayable;
use crate::words::{Blocklist, Question};

/// Reads `bytes` as each kind of file, and panics if a reading breaks a promise.
pub fn check(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let blocked = Blocklist::new(false, &["bad".to_owned()]);

    let words = read_words(&text, &blocked);
    check_skipped(&words, &text);
    assert!(words.entries.iter().all(|word| !word.is_empty() && !blocked.contains(word)));
    let clean: String = words.entries.iter().map(|word| format!("{word}\n")).collect();
    assert_eq!(read_words(&clean, &blocked).entries, words.entries);

    let questions = read_questions(&text, &blocked);
    check_skipped(&questions, &text);
    for Question { text, answer, also, .. } in &questions.entries {
        assert!(is_one_safe_line(text) && text.trim() == text, "{text:?}");
        assert!((1..=QUESTION_CHARS).contains(&text.chars().count()));
        assert!(also.len() <= FURTHER_ANSWERS && !also.contains(answer));
        for word in also.iter().chain([answer]) {
            assert!(!word.is_empty() && !blocked.contains(word));
            assert_eq!(word.language(), answer.language());
        }
    }

    let for_windows = text.replace("\r\n", "\n").replace(['\r', '\n'], "\r\n");
    let again = read_questions(&for_windows, &blocked);
    assert_eq!(again.entries, questions.entries);
    assert_eq!(again.skipped, questions.skipped);
    assert_eq!(read_words(&for_windows, &blocked).skipped, words.skipped);
}

fn is_one_safe_line(text: &str) -> bool {
    text.chars().all(|c| c != '\t' && is_displayable(c))
}

fn check_skipped<T>(reading: &Found<T>, text: &str) {
    assert_eq!(reading.skipped.len(), reading.skipped_total.min(MOST_SKIPPED));
    assert!(reading.skipped.is_sorted_by_key(|skipped| skipped.line));
    let last_line = lines(text).count();
    for skipped in &reading.skipped {
        assert!((1..=last_line).contains(&skipped.line));
        assert!(is_one_safe_line(&skipped.text));
        assert!(skipped.text.chars().count() <= EXCERPT_CHARS + 3);
    }
}
