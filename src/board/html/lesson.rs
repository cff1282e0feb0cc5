//! A lesson's words: pasting or dropping them, and seeing how they were read.

use maud::{Markup, html};

use super::icons::Icon;
use super::parts::{button, chips, main_button, sheet, status, table};
use crate::board::lesson::{decisions, heading, warnings};
use crate::board::page::Page;
use crate::protocol::{Lesson, Material, Overview};
use crate::words::Entry;
use crate::words::files::{Column, Role};

/// The lesson's part of the teacher's screen.
pub fn card(page: &Page, _view: &Overview) -> Markup {
    html! {
        section #lesson.card {
            h2 { (say!(page, "web-lesson")) }
            .actions {
                (button(Icon::Upload, &say!(page, "web-add-words"), "/class words"))
                (button(Icon::Help, &say!(page, "web-add-questions"), "/class questions"))
            }
        }
    }
}

fn opening_line(material: Material) -> &'static str {
    match material {
        Material::Words => "/class words",
        Material::Questions => "/class questions",
    }
}

pub fn editor(page: &Page, material: Material) -> Markup {
    let (heading, example) = match material {
        Material::Words => ("web-add-words", "web-words-example"),
        Material::Questions => ("web-add-questions", "web-questions-example"),
    };
    html! {
        .card data-to="screen" data-screen="paste" data-drop {
            h1 { (say!(page, heading)) }
            form.stack data-upload=(opening_line(material)) {
                label.drop {
                    (Icon::Upload)
                    strong { (say!(page, "web-choose-file")) }
                    small { (say!(page, "web-file-kinds")) }
                    input.unseen type="file";
                }
                label.field {
                    span { (say!(page, "web-or-paste")) }
                    textarea rows="8" required data-main placeholder=(say!(page, example))
                        autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false" {}
                }
                progress #upload hidden aria-label=(say!(page, "web-uploading")) {}
                (status())
                .actions {
                    button.primary { (Icon::Eye) (say!(page, "web-preview")) }
                    button type="button" data-send="/back" { (say!(page, "web-cancel")) }
                }
            }
        }
    }
}

pub fn lesson(page: &Page, lesson: &Lesson) -> Markup {
    let reading = reading(page, lesson);
    if !lesson.preview {
        return html! { (sheet(&say!(page, "web-lesson"), reading)) i data-to="refresh" {} };
    }
    let columns = lesson.layout.as_ref().map_or(&[][..], |layout| &layout.columns);
    html! {
        .card.stack data-to="screen" data-screen="preview" {
            h1 { (say!(page, "web-how-read")) }
            @if !columns.is_empty() { (roles(page, columns)) }
            #reading.stack { (reading) }
            (status())
            .actions {
                @if lesson.total > 0 { (main_button(Icon::Check, &say!(page, "web-use-list"), "/done")) }
                (button(Icon::Close, &say!(page, "web-cancel"), "/back"))
            }
        }
    }
}

/// A choice of role over each column, which asks for a new preview when it changes.
fn roles(page: &Page, columns: &[Column]) -> Markup {
    html! {
        form #roles data-line="/preview" data-list data-instant {
            h2 { (say!(page, "web-which-column")) }
            .roles {
                @for (number, column) in (1..).zip(columns) {
                    .column.unused[column.role == Role::Unused] {
                        label.field {
                            span {
                                @match &column.name {
                                    Some(name) => (name),
                                    None => (say!(page, "web-column", number: number)),
                                }
                            }
                            select {
                                @for role in Role::ALL {
                                    option value=(role.code()) selected[role == column.role] {
                                        (say!(page, "web-role", role: role.code()))
                                    }
                                }
                            }
                        }
                        @for sample in &column.samples { small { (sample) } }
                    }
                }
            }
        }
    }
}

fn reading(page: &Page, lesson: &Lesson) -> Markup {
    let unseen = lesson.total.saturating_sub(lesson.entries.len());
    let warnings = warnings(page, lesson);
    html! {
        @if let Some(heading) = heading(page, lesson) {
            p.bad[lesson.error.is_some()] role="status" { strong { (heading) } }
        }
        (entries(page, &lesson.entries))
        @if unseen > 0 { p { (say!(page, "lesson-more", count: unseen)) } }
        @if lesson.total > 0 { p.advice { (decisions(page, lesson).join(" ")) } }
        @if !warnings.is_empty() { ul.warnings { @for warning in warnings { li { (warning) } } } }
    }
}

pub fn entries(page: &Page, entries: &[Entry]) -> Markup {
    if entries.iter().all(|entry| entry.clue.is_none()) {
        return chips(entries.iter().map(|entry| &entry.text));
    }
    let rows = html! {
        @for entry in entries {
            tr {
                th scope="row" {
                    (entry.text)
                    @if !entry.also.is_empty() { " " small { (entry.also.join(", ")) } }
                }
                td {
                    (entry.clue.as_deref().unwrap_or_default())
                    @if !entry.choices.is_empty() { " " small { (entry.choices.join(" / ")) } }
                }
            }
        }
    };
    let headings = [Role::Word, Role::Clue].map(|role| say!(page, "web-role", role: role.code()));
    table(&say!(page, "web-lesson"), &headings, rows)
}
