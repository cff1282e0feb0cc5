//! What a teacher seldom changes: which class is open, its settings and its roster.

use maud::{Markup, html};

use crate::board::html::icons::Icon;
use crate::board::html::parts::{
    Field, button, one_field_form, opener, panel, sheet, status, switch, text_area,
};
use crate::board::page::Page;
use crate::protocol::{ClassListing, Overview};

pub fn settings(page: &Page, view: &Overview) -> Markup {
    let (text, time) = (say!(page, "web-announce-field"), say!(page, "web-remove-since"));
    let text = Field { id: "announcement", label: &text, ..Field::default() };
    let time = Field { id: "since", label: &time, ..Field::default() };
    let chat = if view.chat { "/class chat off" } else { "/class chat on" };
    let lock = if view.locked { "/class unlock" } else { "/class lock" };
    let content = html! {
        (one_field_form("/class say", text, &say!(page, "web-send")))
        (switch(&say!(page, "web-allow-chat"), view.chat, chat))
        (switch(&say!(page, "web-allow-joining"), !view.locked, lock))
        .actions {
            (button(Icon::Key, &say!(page, "web-my-code"), "/code"))
            (button(Icon::Projector, &say!(page, "web-other-projector"), "/class screen"))
        }
        details {
            summary { (say!(page, "web-more-options")) }
            .stack {
                (one_field_form("/class remove since", time, &say!(page, "web-remove")))
                .actions {
                    @for name in view.teachers.iter().skip(1) {
                        @let label = say!(page, "web-dismiss-teacher", name: &**name);
                        (button(Icon::Person, &label, &format!("/class teacher {name} off")))
                    }
                    (button(Icon::Projector, &say!(page, "web-projectors-off"), "/class screen off"))
                    (opener(Icon::Close, &say!(page, "web-confirm-end", part: "action"), "end"))
                }
            }
        }
    };
    panel("settings", &say!(page, "web-class-settings"), content)
}

fn new_class(page: &Page) -> Markup {
    let name = say!(page, "web-class-name");
    let name = Field { id: "class-name", label: &name, optional: true, ..Field::default() };
    one_field_form("/class new", name, &say!(page, "web-new-class"))
}

/// The panel `teach`, for someone who is in no class.
pub fn first_class(page: &Page) -> Markup {
    let content = html! {
        p { (say!(page, "web-first-class")) }
        (new_class(page))
        .actions { (button(Icon::Book, &say!(page, "web-my-classes"), "/class list")) }
    };
    panel("teach", &say!(page, "web-teach"), content)
}

pub fn classes(page: &Page, classes: &[ClassListing]) -> Markup {
    let content =
        html! { ul.rows { @for class in classes { (listing(page, class)) } } (new_class(page)) };
    sheet(&say!(page, "web-my-classes"), content)
}

fn listing(page: &Page, class: &ClassListing) -> Markup {
    let code = class.code.to_string();
    html! {
        li {
            p {
                strong { (class.name.as_ref().unwrap_or(&code)) }
                small { (say!(page, "web-class-facts", code: &code, pupils: class.pupils, rounds: class.rounds)) }
            }
            @if class.open {
                span.good { (Icon::Check) " " (say!(page, "web-open-now")) }
            } @else {
                (button(Icon::Send, &say!(page, "web-open-class"), &format!("/class open {code}")))
            }
        }
    }
}

pub fn roster(page: &Page) -> Markup {
    html! {
        .card data-to="screen" data-screen="roster" {
            h1 { (say!(page, "web-roster")) }
            p { (say!(page, "web-roster-note")) }
            form.stack data-lines {
                (text_area(&say!(page, "web-roster-field"), None))
                (status())
                .actions {
                    button.primary { (Icon::Check) (say!(page, "web-enter")) }
                    button type="button" data-send="/back" { (say!(page, "web-cancel")) }
                }
            }
        }
    }
}
