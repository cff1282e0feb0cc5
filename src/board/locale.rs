//! The sentences of `locales/`, compiled in and parsed on first use.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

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

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static EN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::En));
    static RU: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::Ru));
    match language {
        Language::En => &EN,
        Language::Ru => &RU,
    }
}

fn load(language: Language) -> FluentBundle<FluentResource> {
    let id = language.code().parse::<unic_langid::LanguageIdentifier>();
    let mut bundle = FluentBundle::new_concurrent(id.into_iter().collect());
    // Isolation marks show as rubbish in a terminal.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source(language).to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(parsed, _)| parsed));
    bundle
}

/// The message `id`, filled in. A missing message or argument fails any test
/// that meets it; a player would see the id in its place.
pub fn message<'a>(language: Language, id: &'a str, args: Option<&FluentArgs>) -> Cow<'a, str> {
    let bundle = bundle(language);
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        debug_assert!(false, "no message {id} in {language:?}");
        return Cow::Borrowed(id);
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, args, &mut errors);
    debug_assert!(errors.is_empty(), "{id} in {language:?}: {errors:?}");
    text
}
