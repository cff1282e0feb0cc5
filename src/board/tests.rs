//! Checks on `locales/` as a whole.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantNames;

use super::locale::source;
use crate::protocol::{COMMANDS, Notice, Refusal};
use crate::words::Language;
use crate::words::files::Cause;

/// Each message's id and text.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::new();
    let mut id = "";
    for line in source(language).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split([' ', '=']).next().unwrap();
            assert!(messages.insert(id, String::new()).is_none(), "{id} stands twice");
        }
        messages.entry(id).and_modify(|text: &mut String| *text += &format!("{line}\n"));
    }
    messages
}

/// The arguments of a message, and of those that it takes in.
fn variables<'a>(messages: &'a BTreeMap<&str, String>, id: &str) -> BTreeSet<&'a str> {
    let is_part = |other: &str| other == id || messages[id].contains(&format!("{{ {other} }}"));
    let parts = messages.iter().filter(|(other, _)| is_part(other));
    let names = parts.flat_map(|(_, text)| text.split('$').skip(1));
    names.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()).collect()
}

#[test]
fn every_file_parses() {
    for language in Language::ALL {
        let parsed = fluent_bundle::FluentResource::try_new(source(language).to_owned());
        assert_eq!(parsed.err().map(|(_, errors)| errors), None, "{language:?}");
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
