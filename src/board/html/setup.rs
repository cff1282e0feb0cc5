//! The forms that choose a game's company and options.
//!
//! A form's line is its `data-line` followed by the value of each control.

use fluent_bundle::FluentValue;
use maud::{Markup, html};

use super::icons::Icon;
use super::parts::{Field, panel};
use crate::board::games::title;
use crate::board::page::Page;
use crate::bots::Level;
use crate::rules::Kind;
use crate::words::Language;

/// An option's name and the values on offer. An empty value leaves the
/// option out. The message `web-option-NAME` words both.
pub type Choice = (&'static str, &'static [&'static str]);

const CLOCK: Choice = ("clock", &["", "30", "60", "180"]);
const HINTS: Choice = ("hints", &["", "on"]);
pub const MINUTES: Choice = ("minutes", &["", "3", "5", "10", "15", "20", "30"]);

fn own_options(kind: Kind, is_round: bool) -> Vec<Choice> {
    const ASK: &[&str] = &["", "cover", "gaps", "jumble", "clue"];
    const ASK_IN_ROUND: &[&str] = &["", "cover", "gaps", "jumble", "clue", "test"];
    match kind {
        Kind::Erudite if is_round => vec![("bank", &["", "natural"]), ("deal", &["", "lesson"])],
        Kind::Erudite => vec![("bank", &["", "natural"])],
        Kind::Keyboard => vec![("layout", &["", "shuffled"]), ("doubles", &["", "on"])],
        Kind::Crossword => vec![
            ("spell", &["", "off"]),
            ("dict", &["", "on", "off"]),
            ("cap", &["", "6"]),
            ("scoring", &["", "length"]),
        ],
        Kind::Spelling => vec![
            ("ask", if is_round { ASK_IN_ROUND } else { ASK }),
            ("level", &["", "2", "3"]),
            ("from", &["", "questions"]),
            ("pick", &["", "missed"]),
            ("exact", &["", "on"]),
            ("flip", &["", "on"]),
        ],
    }
}

fn option_text(page: &Page, name: &str, value: &str) -> String {
    // Fluent matches a numeric key only with a number.
    let value = value.parse::<u32>().map_or_else(|_| FluentValue::from(value), FluentValue::from);
    say!(page, &format!("web-option-{name}"), value: value).into_owned()
}

/// An option such as `bank=natural` in words, or as it is if the page has none for it.
pub fn describe_option(page: &Page, kind: Kind, option: &str) -> String {
    let (name, value) = option.split_once('=').unwrap_or_default();
    let is_offered = |(known, values): &Choice| *known == name && values.contains(&value);
    if own_options(kind, true).iter().chain(&[CLOCK, HINTS, MINUTES]).any(is_offered) {
        format!("{}: {}", option_text(page, name, "label"), option_text(page, name, value))
    } else {
        option.to_owned()
    }
}

pub fn select(page: &Page, (name, values): Choice) -> Markup {
    html! {
        label.field {
            span { (option_text(page, name, "label")) }
            select data-prefix={ (name) "=" } {
                @for value in values { option value=(value) { (option_text(page, name, value)) } }
            }
        }
    }
}

pub fn language(page: &Page) -> Markup {
    html! {
        label.field {
            span { (say!(page, "web-words-in")) }
            select data-prefix="lang=" {
                @for language in Language::ALL {
                    option value=(language.code()) selected[language == page.language] {
                        (say!(page, "web-language", code: language.code()))
                    }
                }
            }
        }
    }
}

pub fn options(page: &Page, kind: Kind, is_round: bool) -> Markup {
    html! {
        (language(page))
        @for choice in own_options(kind, is_round) { (select(page, choice)) }
        @if kind != Kind::Spelling { (select(page, CLOCK)) }
        (select(page, HINTS))
    }
}

/// The panel `play-GAME`, which starts a game.
pub fn play(page: &Page, kind: Kind) -> Markup {
    let has_company = *kind.seats().end() > 1;
    let table = say!(page, "web-table-name");
    let table = Field {
        id: "table",
        label: &table,
        prefix: Some("table="),
        optional: true,
        ..Field::default()
    };
    let form = html! {
        form.stack data-line={ "/play " (kind.name()) } {
            @if has_company { (company(page, kind)) } @else { p { (say!(page, "web-about", game: kind.name())) } }
            details {
                summary { (say!(page, "web-more-options")) }
                .fields {
                    (options(page, kind, false))
                    @if has_company { fieldset data-when="web-with-others" { (table) } }
                }
            }
            .actions {
                button.primary autofocus { (Icon::Play) (say!(page, "web-play")) }
                button type="button" data-send={ "/help " (kind.name()) } {
                    (Icon::Help) (say!(page, "web-how-to-play"))
                }
            }
        }
    };
    panel(&format!("play-{}", kind.name()), &title(page, kind), form)
}

/// Who plays, and then whichever further question that answer needs.
fn company(page: &Page, kind: Kind) -> Markup {
    let (least, most) = kind.seats().into_inner();
    let choice = |label: &str, icon: Icon, value: &str, checked: bool| {
        html! {
            label {
                input id=(label) type="radio" name="company" value=(value) checked[checked];
                (icon) (say!(page, label))
            }
        }
    };
    let friends = say!(page, "web-friends-names");
    html! {
        fieldset.choices {
            legend { (say!(page, "web-with")) }
            @if least == 1 { (choice("web-with-nobody", Icon::Person, "players=1", true)) }
            (choice("web-with-computer", Icon::Computer, "", least > 1))
            (choice("web-with-others", Icon::Globe, "", false))
            (choice("web-with-friends", Icon::People, "", false))
        }
        fieldset.choices data-when="web-with-computer" {
            legend { (say!(page, "web-level")) }
            @for level in Level::ALL {
                label {
                    input type="radio" name="level" value={ "bots=" (level.name()) }
                        checked[level == Level::default()];
                    (say!(page, "web-bot-level", level: level.name()))
                }
            }
        }
        @if most > 2 {
            fieldset.choices data-when="web-with-others" {
                legend { (say!(page, "web-players")) }
                @for count in 2..=most {
                    label {
                        input type="radio" name="players" value={ "players=" (count) } checked[count == 2];
                        (count)
                    }
                }
            }
        }
        fieldset data-when="web-with-friends" data-list {
            (Field { id: "friends", label: &friends, prefix: Some("here="), ..Field::default() })
        }
    }
}

/// A game's picture: a few tiles that the style sheet arranges.
pub fn picture(page: &Page, kind: Kind) -> Markup {
    let letters = say!(page, "web-picture", game: kind.name());
    html! {
        span.picture data-game=(kind.name()) aria-hidden="true" {
            span { @for letter in letters.chars() { b { (letter) } } }
        }
    }
}

/// The face of a button that chooses a game.
pub fn card_face(page: &Page, kind: Kind) -> Markup {
    html! {
        (picture(page, kind))
        strong { (title(page, kind)) }
        span { (say!(page, "web-about", game: kind.name())) }
    }
}
