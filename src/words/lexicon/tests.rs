use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::words::testing::{huge_list, word};

fn set(words: &str) -> Arc<WordSet> {
    Arc::new(words.split(' ').map(word).collect::<Vec<_>>().into())
}

fn list(language: Language, name: &str) -> Vec<Word> {
    let (root, code) = (env!("CARGO_MANIFEST_DIR"), language.code());
    let text = std::fs::read_to_string(format!("{root}/dictionaries/{code}/{name}.txt")).unwrap();
    text.lines().map(word).collect()
}

fn full(language: Language) -> &'static [Word] {
    static LISTS: LazyLock<[Vec<Word>; 2]> =
        LazyLock::new(|| Language::ALL.map(|language| list(language, "full")));
    &LISTS[language as usize]
}

fn all_words(lexicon: &Lexicon, prefix: &Word, wanted: impl Fn(Usage) -> bool) -> Vec<Word> {
    let mut words = Vec::new();
    lexicon.walk(prefix, |_| lexicon.language().letters(), |word, usage| words.push((word, usage)));
    words.into_iter().filter(|&(_, usage)| wanted(usage)).map(|(word, _)| word).collect()
}

fn anagrams(lexicon: &Lexicon, letters: &Word) -> Vec<(Word, bool)> {
    let mut found = Vec::new();
    lexicon.anagrams(letters, |word, common| found.push((word, common)));
    found.sort();
    found
}

fn can_spell(letters: &Word, word: &Word) -> bool {
    let count = |within: &Word, letter| within.iter().filter(|&l| l == letter).count();
    word.iter().all(|l| count(word, l) <= count(letters, l))
}

#[test]
fn the_compiled_dictionaries_equal_the_lists() {
    for language in Language::ALL {
        let open = Lexicon::new(language, Arc::new(Blocklist::new(false, &[])));
        let plain = Lexicon::plain(language);
        let common = all_words(&plain, &Word::EMPTY, |usage| usage == Usage::Common);
        let withheld = all_words(&open, &Word::EMPTY, |usage| usage == Usage::Withheld);
        assert!(all_words(&plain, &Word::EMPTY, |_| true) == full(language));
        assert!(common == list(language, "common"));
        let sensitive = all_words(&plain, &Word::EMPTY, |usage| usage == Usage::Sensitive);
        assert!(sensitive == list(language, "sensitive"));
        assert!(withheld == list(language, "withheld"));
        for blocked in list(language, "blocked") {
            assert!(plain.is_blocked(&blocked) && !plain.contains(&blocked));
            assert_eq!(open.contains(&blocked), withheld.contains(&blocked));
            assert!(!anagrams(&open, &blocked).iter().any(|a| a.0 == blocked));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_rack_search_agrees_with_a_scan(
        rack in "[a-z]{0,6}[aeiost]{4}|[а-я]{0,6}[аеиокт]{4}|[a-z]{11,14}|[а-я]{11,14}",
    ) {
        let rack = word(&rack);
        let lexicon = Lexicon::plain(rack.language());
        let scan: Vec<_> = full(rack.language())
            .iter()
            .filter(|word| rack.contains(&word[0]) && can_spell(&rack, word))
            .map(|word| (*word, lexicon.is_common(word)))
            .collect();
        prop_assert_eq!(anagrams(&lexicon, &rack), scan);
    }
}

#[test]
fn extra_words_are_common_and_found_once() {
    let lexicon =
        Lexicon::plain(Language::En).with(set("zqx zqxv zqxx cwm z кот")).with(set("zqx xqz zz"));
    let expected = ["cwm", "xqz", "zqx", "zqxv"].map(|text| (word(text), true));
    for letters in ["zqxvcwm", "zqxvcwmjjjjjjjj"] {
        assert_eq!(anagrams(&lexicon, &word(letters)), expected);
    }
    assert_eq!(all_words(&lexicon, &word("zqx"), |_| true), set("zqx zqxv zqxx").words());
    assert!(!lexicon.contains(&word("z")) && !lexicon.contains(&word("кот")));
    assert!(!Lexicon::plain(Language::En).is_common(&word("cwm")));
}

#[test]
fn blocking_outranks_every_list() {
    let blocked = Blocklist::new(true, &["Cat".into(), "zqx".into()]);
    let lexicon = Lexicon::new(Language::En, Arc::new(blocked)).with(set("zqx cat"));
    assert!(!lexicon.contains(&word("cat")) && !lexicon.contains(&word("zqx")));
    let found = anagrams(&lexicon, &word("catzqx"));
    assert!(found.contains(&(word("act"), true)));
    assert!(found.iter().all(|(word, _)| !lexicon.is_blocked(word)));
}

#[test]
fn a_blank_stands_for_any_letter() {
    for (letters, blanks) in [("qz", 2), ("eel", 1), ("кот", 1), ("", 2)] {
        let letters = Word::parse_any(letters).unwrap_or_default();
        let lexicon = Lexicon::plain(letters.language());
        let fits = |word: &&Word| {
            let mut rest = word.to_vec();
            for letter in letters.iter() {
                rest.iter().position(|own| own == letter).map(|at| rest.remove(at));
            }
            rest.len() <= blanks
        };
        let short = full(letters.language()).iter().filter(|word| word.len() <= 4);
        let scan: Vec<_> = short.filter(fits).copied().collect();
        let mut found = Vec::new();
        lexicon.anagrams_with_blanks(&letters, blanks, |word, _| found.push(word));
        assert!(!scan.is_empty() && found == scan, "{letters}");
    }
}

#[test]
fn the_words_of_a_length_come_once_each_from_any_start() {
    let lexicon = Lexicon::plain(Language::En).with(set("zqx cat zqxv кот")).with(set("zqx"));
    let built_in = full(Language::En).iter().filter(|word| word.len() == 3);
    let built_in: Vec<_> = built_in.copied().collect();
    let expected = WordSet::from([&built_in[..], &[word("zqx")]].concat());
    for start in [0, 7, usize::MAX] {
        let mut found: Vec<_> = lexicon.of_length(3, start).map(|(word, _)| word).collect();
        assert_eq!(found[0], built_in[start % built_in.len()]);
        found.sort();
        assert!(found == expected.words());
    }
    for length in [0, 1, 33, usize::MAX] {
        assert_eq!(lexicon.of_length(length, 5).count(), 0);
    }
}

#[test]
fn an_abridged_lexicon_accepts_every_word_but_searches_a_sample() {
    let list = huge_list();
    let lexicon = Lexicon::plain(Language::En).with(list.clone()).abridged();
    let found = all_words(&lexicon, &Word::EMPTY, |_| true).len() - full(Language::En).len();
    assert!((ABRIDGED_WORDS * 9 / 10..=ABRIDGED_WORDS).contains(&found), "{found}");
    assert!(list.words()[1000..1100].iter().all(|word| lexicon.contains(word)));
    // Once a prefix has narrowed the list, nothing is left out.
    let prefix = word("zqx");
    let expected = list.words().iter().filter(|word| word.starts_with(&prefix)).count();
    assert!(expected > 1);
    assert_eq!(all_words(&lexicon, &prefix, |_| true).len(), expected);
}

#[test]
fn a_teachers_list_makes_a_sensitive_word_common() {
    let plain = Lexicon::plain(Language::En);
    assert!(plain.contains(&word("torture")) && !plain.may_suggest(&word("torture")));
    assert!(plain.with(set("torture")).is_common(&word("torture")));
}
