//! Screens that ask one thing, starting with the reader's name.

use maud::{Markup, html};

use super::frame::remember_me;
use super::icons::Icon;
use super::parts::{
    Field, button, main_button, nothing, one_field_form, opener, panel, status, tiles,
};
use super::{class, lesson};
use crate::board::games::title;
use crate::board::page::Page;
use crate::protocol::Ask;

pub fn ask(page: &Page, ask: &Ask) -> Markup {
    match ask {
        Ask::Name { for_class } => name(page, *for_class),
        Ask::Admission { name, number, guessing } => {
            let note = html! {
                p { (say!(page, "web-admission-note")) }
                @if let Some(number) = number { p { (say!(page, "web-your-number")) } p.code { (number) } }
                .dots { i {} i {} i {} }
            };
            let id = if *guessing { "web-hello" } else { "web-admission" };
            question(page, "admission", &say!(page, id, name: &**name), note)
        }
        Ask::NearName { name, typed } => {
            let answers = html! {
                (main_button(Icon::Check, &say!(page, "web-yes"), "yes"))
                (button(Icon::Close, &say!(page, "web-no-i-am", name: &**typed), "no"))
            };
            question(page, "near-name", &say!(page, "web-are-you", name: &**name), answers)
        }
        Ask::Roster => class::roster(page),
        Ask::Round { choices } => class::round_menu(page, choices),
        Ask::Paste { material } => lesson::editor(page, *material),
        Ask::Teacher => html! { i data-to="send" data-line="/class view" {} },
        Ask::Charset => nothing(),

        // The page's own buttons skip the numbered menu, but it can be typed into.
        Ask::Players { kind, least, most, .. } => {
            let heading = say!(page, "web-how-many", title: title(page, *kind));
            let answers = (*least..=*most).map(|count| (count, count.to_string()));
            question(page, "players", &heading, numbered(answers))
        }
        Ask::Company { .. } => {
            let ids = ["web-with-others", "web-with-computer", "web-with-friends"];
            let answers = (1..).zip(ids.map(|id| say!(page, id).into_owned()));
            question(page, "company", &say!(page, "web-with"), numbered(answers))
        }
        Ask::Friends { count } => {
            let label = say!(page, "web-friends-names");
            let field = Field { id: "friends", label: &label, main: true, ..Field::default() };
            let form = one_field_form("", field, &say!(page, "web-play"));
            question(page, "friends", &say!(page, "ask-friends", count: *count), form)
        }
    }
}

fn numbered(answers: impl Iterator<Item = (usize, String)>) -> Markup {
    html! { .stack { @for (number, label) in answers { button data-send=(number) { (label) } } } }
}

fn question(page: &Page, key: &str, heading: &str, answers: Markup) -> Markup {
    html! {
        .card.narrow data-to="screen" data-screen="question" data-key=(key) {
            h1 { (heading) }
            (answers)
            (status())
            (button(Icon::Back, &say!(page, "web-back"), "/back"))
        }
    }
}

fn name(page: &Page, for_class: bool) -> Markup {
    let (name, code) = (say!(page, "web-your-name"), say!(page, "web-code-field"));
    let code_field = Field { id: "code", label: &code, numeric: true, ..Field::default() };
    let code_form = html! {
        p { (say!(page, "web-code-note")) }
        (one_field_form("", code_field, &say!(page, "web-go")))
    };
    html! {
        .card.narrow.welcome data-to="screen" data-screen="name" data-key=(for_class) {
            (tiles(say!(page, "web-welcome-tiles")))
            h1 { (say!(page, if for_class { "web-welcome-class" } else { "web-welcome" })) }
            p { (say!(page, if for_class { "web-welcome-class-note" } else { "web-welcome-note" })) }
            form.stack data-line="" {
                (Field { id: "your-name", label: &name, main: true, ..Field::default() })
                (status())
                button.primary { (say!(page, if for_class { "web-join" } else { "web-go" })) (Icon::Send) }
            }
            (remember_me(page))
            (opener(Icon::Key, &say!(page, "web-have-code"), "have-code"))
            (panel("have-code", &say!(page, "web-have-code"), code_form))
        }
    }
}
