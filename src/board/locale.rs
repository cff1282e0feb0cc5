//! The sentences of `locales/`, compiled in. Each is parsed on its first use,
//! since all of a language would take half a megabyte.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rustc_hash::FxHashMap;

use super::page::WIDTH;
use crate::words::Language;

macro_rules! sources {
    ($language:literal) => {
        sources!($language: "lobby" "errors" "table" "class" "help" "games" "erudite" "keyboard"
            "crossword" "coach")
    };
    ($language:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $language, "/", $file, ".ftl")), "\n"),*)
    };
}

pub fn source(language: Language) -> &'static str {
    match language {
        Language::En => sources!("en"),
        Language::Ru => sources!("ru"),
    }
}

/// The id of each message or term, and its source, which runs to the start of the next.
pub fn entries(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut rest = source(language);
    std::iter::from_fn(move || {
        let starts_message = |at: &usize| rest[*at..].starts_with(|c| matches!(c, 'a'..='z' | '-'));
        let mut starts = rest.match_indices('\n').map(|(at, _)| at + 1).filter(starts_message);
        let start = Some(0).filter(starts_message).or_else(|| starts.next())?;
        let end = starts.next().unwrap_or(rest.len());
        let entry = &rest[start..end];
        rest = &rest[end..];
        Some((entry.split([' ', '=']).next()?, entry))
    })
}

type Catalogue = FxHashMap<&'static str, Message>;

struct Message {
    source: &'static str,
    parsed: OnceLock<Parsed>,
}

enum Parsed {
    Fixed(Box<str>),
    WithArguments(Box<FluentBundle<FluentResource>>),
}

fn catalogue(language: Language) -> &'static Catalogue {
    fn index(language: Language) -> Catalogue {
        let unparsed = |(id, source)| (id, Message { source, parsed: OnceLock::new() });
        entries(language).map(unparsed).collect()
    }
    static EN: LazyLock<Catalogue> = LazyLock::new(|| index(Language::En));
    static RU: LazyLock<Catalogue> = LazyLock::new(|| index(Language::Ru));
    match language {
        Language::En => &EN,
        Language::Ru => &RU,
    }
}

/// A message's source, with that of the messages and terms that it takes in as `{ id }`.
pub fn whole_source(language: Language, own: &str) -> String {
    let placeables = own.split('{').filter_map(|rest| Some(rest.split_once('}')?.0.trim()));
    let parts = placeables.filter_map(|id| catalogue(language).get(id));
    parts.fold(own.to_owned(), |whole, part| whole + part.source)
}

fn parse(language: Language, id: &str, own: &str) -> Parsed {
    let source = whole_source(language, own);
    let has_arguments = source.contains('$');
    let locale = language.code().parse::<unic_langid::LanguageIdentifier>();
    let mut bundle = FluentBundle::new_concurrent(locale.into_iter().collect());
    // Isolation marks show as rubbish in a terminal.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source);
    bundle.add_resource_overriding(resource.unwrap_or_else(|(parsed, _)| parsed));
    match has_arguments {
        true => Parsed::WithArguments(Box::new(bundle)),
        false => Parsed::Fixed(fill_in(&bundle, id, None).into()),
    }
}

fn fill_in(bundle: &FluentBundle<FluentResource>, id: &str, args: Option<&FluentArgs>) -> String {
    let (mut text, mut errors) = (String::with_capacity(WIDTH), Vec::new());
    if let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
        // Writing to a string never fails.
        let _ = bundle.write_pattern(&mut text, pattern, args, &mut errors);
    }
    debug_assert!(errors.is_empty() && !text.is_empty(), "{id}: {errors:?}");
    text
}

/// The message `id`, filled in. A missing message or argument fails any test
/// that meets it; a player would see the id in its place.
pub fn message<'a>(language: Language, id: &'a str, args: Option<&FluentArgs>) -> Cow<'a, str> {
    let Some(Message { source, parsed }) = catalogue(language).get(id) else {
        debug_assert!(false, "no message {id} in {language:?}");
        return Cow::Borrowed(id);
    };
    match parsed.get_or_init(|| parse(language, id, source)) {
        Parsed::Fixed(text) => Cow::Borrowed(text),
        Parsed::WithArguments(bundle) => Cow::Owned(fill_in(bundle, id, args)),
    }
}
