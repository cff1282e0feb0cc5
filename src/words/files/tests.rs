use std::{fs, path::Path};

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::words::{Blocklist, Question};

fn blocked() -> Blocklist {
    Blocklist::new(false, &["darn".to_owned()])
}

fn words(text: &str) -> String {
    let entries = read_words(text, &blocked()).entries;
    let words: Vec<_> = entries.iter().map(ToString::to_string).collect();
    words.join(" ")
}

fn questions(text: &str) -> Vec<String> {
    let show = |q: &Question| format!("{} {} {:?}", q.text, q.answer, q.also);
    read_questions(text, &blocked()).entries.iter().map(show).collect()
}

fn causes<T>(reading: &Found<T>) -> Vec<(usize, Cause)> {
    reading.skipped.iter().map(|s| (s.line, s.cause)).collect()
}

/// Compares each sample in `folder` with the clean file there, which has `count` entries.
fn samples_read_as_clean<T: fmt::Debug + PartialEq>(
    folder: &str,
    clean: &str,
    count: usize,
    read: fn(&str, &Blocklist) -> Found<T>,
) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/files").join(folder);
    let read = |path: &Path| read(&decode(&fs::read(path).unwrap()).unwrap(), &blocked());
    let expected = read(&folder.join(clean)).entries;
    assert_eq!(expected.len(), count);
    let samples: Vec<_> = fs::read_dir(&folder).unwrap().map(|e| e.unwrap().path()).collect();
    assert!(samples.len() > 4);
    for path in samples {
        let reading = read(&path);
        assert_eq!(reading.entries, expected, "{path:?}");
        let warnings = usize::from(path.file_stem().unwrap() == "title-only");
        assert_eq!(reading.skipped_total, warnings, "{path:?}");
    }
}

#[test]
fn colours_copied_from_a_terminal_are_dropped() {
    assert_eq!(
        questions("Is it \x1b[1;32mgreen\x1b[0m?,\x1b[31myes\x1b[m"),
        ["Is it green? YES []"]
    );
    assert_eq!(words("\x1b[1mcat\x1b[0m\ndog"), "CAT DOG");
}

#[test]
fn every_saved_form_reads_as_the_clean_file() {
    samples_read_as_clean("words-en", "clean.txt", 4, read_words);
    samples_read_as_clean("words-ru", "clean.txt", 4, read_words);
    samples_read_as_clean("questions-en", "clean.csv", 3, read_questions);
    samples_read_as_clean("questions-ru", "clean.csv", 3, read_questions);
}

#[test]
fn files_that_are_not_text_are_refused_with_the_cause() {
    let too_large = vec![0; MAX_FILE_BYTES as usize + 1];
    assert_eq!(decode(&too_large), Err(FileError::TooLarge));
    assert_eq!(decode(b"PK\x03\x04\x14\0"), Err(FileError::Document));
    assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01"), Err(FileError::Binary));
    assert_eq!(decode(b"cat\r\n\x1a").unwrap(), "cat\r\n");
}

#[test]
fn one_word_is_enough_to_tell_the_windows_code_pages_apart() {
    for text in ["ёж", "КОТ\u{a0}", "«дом»", "cat\nяд"] {
        assert_eq!(decode(&encoding_rs::WINDOWS_1251.encode(text).0).unwrap(), text);
    }
    for text in ["café", "été", "créée", "5 × 3 ÷ 2", "\u{a0}cat"] {
        assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0).unwrap(), text);
    }
}

#[test]
fn older_russian_sets_are_recognised_in_a_longer_text() {
    use encoding_rs::{IBM866, KOI8_R, WINDOWS_1251};
    let text = "корова, ворона, сорока, страна, картина, ракета";
    for encoding in [IBM866, KOI8_R, WINDOWS_1251] {
        for text in [text.to_owned(), text.to_uppercase()] {
            assert_eq!(decode(&encoding.encode(&text).0).unwrap(), text);
        }
    }
}

#[test]
fn a_damaged_character_costs_only_its_entry() {
    let text = decode(&["кот\nд".as_bytes(), b"\xd0", "м\nсад".as_bytes()].concat()).unwrap();
    assert_eq!(words(&text), "КОТ САД");
    assert_eq!(causes(&read_words(&text, &blocked())), [(2, Cause::BrokenCharacter)]);
}

#[test]
fn accents_and_stress_marks_go_but_short_i_stays() {
    let text = "Café\nnai\u{308}ve\nﬁancée\nŒuvre\nза\u{301}мок\nчаи\u{306}\nёлка\nёрзай";
    assert_eq!(words(text), "CAFE NAIVE FIANCEE OEUVRE ЗАМОК ЧАЙ ЕЛКА ЕРЗАЙ");
}

#[test]
fn markers_of_every_style_are_dropped() {
    for marker in
        ["1. ", "12.", "3) ", "(4) ", "5 - ", "6\t", "7.\t", "b) ", "c. ", "d.\t", "- ", "•\t"]
    {
        let reading = read_words(&format!("{marker}cat"), &blocked());
        assert_eq!(format!("{:?}", reading.entries), "[CAT]", "{marker:?}");
        assert_eq!(reading.skipped_total, 0, "{marker:?}");
    }
}

#[test]
fn each_unusable_word_is_named_with_its_line() {
    let long = "a".repeat(33);
    let text = format!("cat, ice cream\r\rr2d2\n42\r\ndon't\nкoт\n{long}\nDarn\ndog");
    assert_eq!(words(&text), "CAT DOG");
    let reading = read_words(&text, &blocked());
    let expected = [
        (1, Cause::SeveralWords),
        (3, Cause::Digits),
        (4, Cause::Digits),
        (5, Cause::NotALetter),
        (6, Cause::WrongAlphabet),
        (7, Cause::WordTooLong),
        (8, Cause::Blocked),
    ];
    assert_eq!(causes(&reading), expected);
    let first = "line 1: skipped \"ice cream\": it is more than one word";
    assert_eq!(reading.skipped[0].to_string(), first);
    assert_eq!(reading.skipped[6].text, "***");
}

#[test]
fn warnings_are_counted_past_the_first_hundred() {
    let reading = read_words(&"two words\n".repeat(250), &blocked());
    assert_eq!((reading.skipped.len(), reading.skipped_total), (100, 250));
}

#[test]
fn each_unusable_row_is_named_with_its_line() {
    let long = "x".repeat(301);
    let text = format!(
        "\"Two\nlines?\",yes,да,a b\nNo answer?\n,lost,found\nSum?,4\n{long},x\n\
         Red, green, blue: what are they?,colours\nRude?,darn\n{},x",
        &long[1..]
    );
    let reading = read_questions(&text, &blocked());
    let expected = [
        (1, Cause::OtherLanguage),
        (1, Cause::SeveralWords),
        (3, Cause::NoAnswer),
        (4, Cause::NoQuestion),
        (5, Cause::Digits),
        (6, Cause::QuestionTooLong),
        (7, Cause::SplitQuestion),
        (8, Cause::Blocked),
    ];
    assert_eq!(causes(&reading), expected);
    assert_eq!(reading.entries.len(), 2);
    assert_eq!(reading.entries[0].text, "Two lines?");
}

#[test]
fn a_table_that_lost_its_questions_says_so() {
    let reading = read_questions("answer,also\ngrey,gray\n", &blocked());
    assert!(reading.entries.is_empty());
    assert_eq!(causes(&reading), [(2, Cause::NoQuestion)]);
}

#[test]
fn further_answers_are_bounded() {
    let answers: Vec<_> = (1..=18).map(|length| "a".repeat(length)).collect();
    let reading = read_questions(&format!("Which one?,{}", answers.join(",")), &blocked());
    assert_eq!(reading.entries[0].also.len(), 16);
    assert_eq!(causes(&reading), [(1, Cause::TooManyAnswers)]);
}

#[test]
fn a_stray_quote_swallows_nothing() {
    let text = "\"Who purrs?,cat\n\"Hamlet\" is a what?,play\n \"Big, grey?\" , \"elephant\"";
    let expected =
        ["\"Who purrs? CAT []", "\"Hamlet\" is a what? PLAY []", "Big, grey? ELEPHANT []"];
    assert_eq!(questions(text), expected);
}

#[test]
fn the_question_is_found_among_other_columns() {
    for text in [
        "No.,Correct answer,Topic,Question,Other spelling\n1,grey,colours,Of ash?,gray",
        "Also,Answer,Question\ngray,grey,Of ash?",
        "1,Colours,Of ash?,grey,gray",
        "Quiz,Colours\nQ,A,Also\nOf ash?,grey,\"gray, Grey\"",
    ] {
        assert_eq!(questions(text), ["Of ash? GREY [GRAY]"], "{text:?}");
    }
}

#[test]
fn a_word_may_come_before_its_clue_but_not_before_a_two_word_answer() {
    assert_eq!(questions("cat,A pet that purrs"), ["A pet that purrs CAT []"]);
    let reading = read_questions("Ethiopia,Addis Ababa", &blocked());
    assert_eq!(causes(&reading), [(1, Cause::SeveralWords)]);
}

#[test]
fn commas_in_a_question_do_not_decide_the_separator() {
    assert_eq!(questions("Red, white, blue;flag"), ["Red, white, blue FLAG []"]);
}

#[test]
fn questions_above_a_header_are_no_title() {
    assert_eq!(questions("Who purrs?,cat\nquestion,answer\nWho barks?,dog").len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4180),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_only_safe_entries(
        text in "(cat|bad|кот|question|answer|sep=|1\\.|\\PC|[,;\t\"? \r\n\x1b\u{202e}\u{301}]{1,2}){0,40}",
    ) {
        invariants::check(text.as_bytes());
    }
}
