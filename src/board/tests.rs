//! Checks on `locales/` as a whole.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use strum::VariantNames;

use super::locale::{entries, message, source, whole_source};
use crate::protocol::{COMMANDS, Notice, Refusal};
use crate::words::Language;
use crate::words::files::Cause;

/// Each message's id, and its source with that of those that it takes in.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::new();
    for (id, own) in entries(language) {
        assert!(messages.insert(id, whole_source(language, own)).is_none(), "{id} stands twice");
    }
    messages
}

fn variables<'a>(messages: &'a BTreeMap<&str, String>, id: &str) -> BTreeSet<&'a str> {
    let lines = messages[id].lines().filter(|line| !line.starts_with('#'));
    let names = lines.flat_map(|line| line.split('$').skip(1));
    names.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()).collect()
}

#[test]
fn each_message_reads_alone_as_it_does_among_the_others() {
    for language in Language::ALL {
        let mut whole = FluentBundle::new(vec![language.code().parse().unwrap()]);
        whole.set_use_isolating(false);
        whole.add_resource(FluentResource::try_new(source(language).to_owned()).unwrap()).unwrap();
        let messages = messages(language);
        let ids = messages.keys().filter(|id| !id.starts_with('-'));
        for (id, number) in ids.flat_map(|id| [0, 1, 2, 5].map(|n| (id, n))) {
            let args: FluentArgs = variables(&messages, id).iter().map(|n| (*n, number)).collect();
            let pattern = whole.get_message(id).unwrap().value().unwrap();
            let expected = whole.format_pattern(pattern, Some(&args), &mut Vec::new());
            assert_eq!(message(language, id, Some(&args)), expected);
        }
    }
}

#[test]
fn both_languages_have_every_message_with_the_same_arguments() {
    let (english, russian) = (messages(Language::En), messages(Language::Ru));
    assert_eq!(english.keys().collect::<Vec<_>>(), russian.keys().collect::<Vec<_>>());
    for id in english.keys() {
        assert_eq!(variables(&english, id), variables(&russian, id), "{id}");
    }
}

#[test]
fn every_refusal_notice_and_command_has_its_message() {
    let known = messages(Language::En);
    let refusals = Refusal::VARIANTS.iter().filter(|code| !["rules", "slip"].contains(code));
    let ids = refusals
        .map(|code| format!("error-{code}"))
        .chain(Notice::VARIANTS.iter().map(|code| format!("notice-{code}")))
        .chain(Cause::VARIANTS.iter().map(|code| format!("skipped-{code}")))
        .chain(
            COMMANDS.iter().flat_map(|c| [format!("usage-{}", c.name), format!("does-{}", c.name)]),
        );
    for id in ids.map(|id| id.replace(['_', ' '], "-")) {
        assert!(known.contains_key(id.as_str()), "{id} is missing");
    }
}

#[test]
fn english_is_ascii_and_russian_fits_every_character_set() {
    for (id, text) in messages(Language::En) {
        assert!(text.is_ascii(), "{id}");
    }
    for (id, text) in messages(Language::Ru) {
        let is_common = |c: char| c.is_ascii() || matches!(c, 'А'..='я' | 'Ё' | 'ё');
        assert!(text.chars().all(is_common), "{id}");
        let precedes_charset = ["greeting", "ask-charset", "prompt-charset"].contains(&id);
        assert!(text.is_ascii() || !precedes_charset, "{id}");
    }
}

#[test]
fn every_command_that_a_message_names_exists() {
    for (id, text) in Language::ALL.into_iter().flat_map(messages) {
        for named in text.split([' ', '\n', '(']).filter_map(|word| word.strip_prefix('/')) {
            let name = named.trim_end_matches(|c: char| !c.is_alphabetic());
            let exists =
                COMMANDS.iter().any(|spec| spec.name == name || spec.aliases.contains(&name));
            assert!(exists || name.is_empty(), "{id} names /{name}");
        }
    }
}
