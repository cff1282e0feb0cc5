use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Made-up words, so that none is a column's name or a part of speech.
const WORD: &str = "[bdfgkz][aeiouéï][bdfgkz]{2}[aeiou]((-|'| )[bdfgkz][aeiou][bdfgkz]{2})?";
const RUSSIAN_WORD: &str = "[бвгжз][аёиоу][бвгжз]{2}[аёиоу]";
const MEANING: &str = "a [bdfgkz]{4},? [bdfgkz]{4} (\"[bdfgkz]{4}\" )?[bdfgkz]{4}";

/// Two to twelve entries, whose texts and clues all differ.
fn entries(clue: &'static str) -> impl Strategy<Value = Vec<Entry>> {
    let entry = |(text, clue)| Entry { text, clue: Some(clue), ..Entry::default() };
    (2..12usize)
        .prop_flat_map(move |count| {
            (prop::collection::btree_set(WORD, count), prop::collection::btree_set(clue, count))
        })
        .prop_map(move |(texts, clues)| Vec::from_iter(texts.into_iter().zip(clues).map(entry)))
        .prop_shuffle()
}

/// As a spreadsheet saves them, after the header if that is not empty.
fn table(header: &[&str], rows: impl Iterator<Item = Vec<String>>, separator: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    if !header.is_empty() {
        writer.write_record(header).unwrap();
    }
    rows.for_each(|row| writer.write_record(row).unwrap());
    writer.into_inner().unwrap()
}

fn read_back(bytes: impl AsRef<[u8]>, form: Form) -> Vec<Entry> {
    try_read(bytes, form).unwrap().list.entries().collect()
}

fn separators() -> impl Strategy<Value = u8> {
    prop::sample::select(&b",;\t"[..])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(4180),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn words_are_read_back(entries in entries(WORD), joint in "\n|\r\n|, |;|\n- |\n7\\. ") {
        let texts: Vec<_> = entries.into_iter().map(|entry| entry.text).collect();
        let bare = |text: &String| Entry { text: text.clone(), ..Entry::default() };
        prop_assert_eq!(read_back(texts.join(&joint), Form::List), Vec::from_iter(texts.iter().map(bare)));
    }

    #[test]
    fn a_list_with_clues_is_read_back(
        entries in prop_oneof![entries(MEANING), entries(RUSSIAN_WORD)],
        marker in "|1\\. |• |2\\)\t",
        sign in " - | – | — |: | = | \\| |\t",
    ) {
        let line = |entry: &Entry| format!("{marker}{}{sign}{}\n", entry.text, entry.clue.as_ref().unwrap());
        prop_assert_eq!(read_back(String::from_iter(entries.iter().map(line)), Form::PastedList), entries);
    }

    #[test]
    fn a_table_with_clues_is_read_back_in_any_order_of_columns(
        entries in entries(MEANING),
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        names in prop::sample::select(vec![&["No.", "Word", "POS", "Meaning"][..], &["№", "Ответ", "Часть речи", "Вопрос"], &[]]),
        separator in separators(),
    ) {
        let header: Vec<_> = order.iter().filter_map(|&column| names.get(column).copied()).collect();
        let rows = entries.iter().enumerate().map(|(index, entry)| {
            let cells = [index.to_string(), entry.text.clone(), "n.".to_owned(), entry.clue.clone().unwrap()];
            order.iter().map(|&column| cells[column].clone()).collect()
        });
        prop_assert_eq!(read_back(table(&header, rows, separator), Form::Table), entries);
    }

    #[test]
    fn a_sheet_of_choices_is_read_back_however_its_key_is_given(
        mut entries in entries(MEANING),
        places in prop::collection::vec(0..3usize, 12),
        naming in 0..3usize,
        separator in separators(),
    ) {
        let mut rows = Vec::new();
        for (entry, place) in entries.iter_mut().zip(places) {
            entry.choices = vec!["moth".to_owned(), "newt".to_owned()];
            entry.choices.insert(place, entry.text.clone());
            let key = [entry.text.as_str(), ["A", "B", "C"][place], ["1", "2", "3"][place]][naming];
            rows.push([entry.clue.as_slice(), &entry.choices, &[key.to_owned()]].concat());
        }
        let header = ["Question", "Option 1", "Option 2", "Option 3", "Correct"];
        prop_assert_eq!(read_back(table(&header, rows.into_iter(), separator), Form::Table), entries);
    }

    #[test]
    fn any_text_gives_only_safe_entries(
        text in "(cat|bad|кот|question|answer|option|word|sep=| - |1\\.|\\PC|[,;\t\"?:()/ \r\n\x1b\u{202e}\u{301}]{1,2}){0,40}",
    ) {
        invariants::check(text.as_bytes());
    }
}
