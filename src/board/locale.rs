//! The messages of `locales/`, compiled in, as one Fluent bundle for each language.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::words::Language;

macro_rules! sources {
    ($language:literal) => {
        sources!($language:
            "lobby" "errors" "table" "class" "lesson" "progress" "help" "terminal" "web"
            "games" "erudite" "keyboard" "crossword" "spelling" "coach")
    };
    ($language:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $language, "/", $file, ".ftl")), "\n"),*)
    };
}

/// All of a language's files, joined.
pub fn source(language: Language) -> &'static str {
    match language {
        Language::En => sources!("en"),
        Language::Ru => sources!("ru"),
    }
}

/// Most messages fit.
const SENTENCE_BYTES: usize = 120;

type Bundle = FluentBundle<FluentResource>;

fn bundle(language: Language) -> &'static Bundle {
    static EN: LazyLock<Bundle> = LazyLock::new(|| load(Language::En));
    static RU: LazyLock<Bundle> = LazyLock::new(|| load(Language::Ru));
    match language {
        Language::En => &EN,
        Language::Ru => &RU,
    }
}

fn load(language: Language) -> Bundle {
    let locale = language.code().parse::<unic_langid::LanguageIdentifier>();
    let mut bundle = FluentBundle::new_concurrent(locale.into_iter().collect());
    // Isolation marks show as rubbish in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| whole_number(value)));
    // A test checks that the files parse.
    let resource = FluentResource::try_new(source(language).to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(parsed, _)| parsed));
    bundle
}

/// Fluent holds every number as a float, and a float is slow to print.
fn whole_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let whole = number.value as i64;
    (whole as f64 == number.value).then(|| whole.to_string())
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
    let text = if args.is_none() {
        bundle.format_pattern(pattern, None, &mut errors)
    } else {
        // Fluent's own string would start empty, and grow several times.
        let mut text = String::with_capacity(SENTENCE_BYTES);
        let _ = bundle.write_pattern(&mut text, pattern, args, &mut errors);
        Cow::Owned(text)
    };
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}

/// The same for the browser, which has `browser-ID` in place of any message that
/// speaks of typing where the page has a button.
pub fn browser_message<'a>(
    language: Language,
    id: &'a str,
    args: Option<&FluentArgs>,
) -> Cow<'a, str> {
    if !id.starts_with("web-") {
        let own = compact_str::format_compact!("browser-{id}");
        if bundle(language).has_message(&own) {
            return Cow::Owned(message(language, &own, args).into_owned());
        }
    }
    message(language, id, args)
}
