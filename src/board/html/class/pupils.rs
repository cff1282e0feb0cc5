//! The pupils on the teacher's screen, and what a tap on one offers.

use maud::{Markup, html};

use crate::board::html::icons::Icon;
use crate::board::html::parts::{Field, avatar, button, empty, one_field_form, panel, switch};
use crate::board::page::Page;
use crate::people::Name;
use crate::protocol::Overview;

/// A pupil's name, which opens [`actions`]. Support is not shown here, since
/// other pupils may see this screen.
pub fn pupil(page: &Page, view: &Overview, name: &Name, note: Option<&str>) -> Markup {
    let lists = [("muted", &view.muted), ("supported", &view.supported), ("absent", &view.absent)];
    let flags = lists.iter().filter(|(_, names)| names.contains(name)).map(|(flag, _)| *flag);
    let note = note.or(view.muted.contains(name).then_some("web-muted"));
    html! {
        button.pupil data-open="pupil" data-name=(name) data-flags=(flags.collect::<Vec<_>>().join(" "))
            aria-haspopup="dialog" {
            (avatar(name))
            span { (name) @if let Some(id) = note { " " small { (say!(page, id)) } } }
        }
    }
}

/// Those who are at no table of the round.
pub fn card(page: &Page, view: &Overview) -> Markup {
    let group = |id: &str, heading: Option<&str>, names: &[Name]| {
        let note =
            |name| view.practising.iter().any(|it| it.name == name).then_some("web-practising");
        html! {
            @if !names.is_empty() {
                div id=(id) {
                    @if let Some(heading) = heading { h3 { (say!(page, heading)) } }
                    ul.pupils {
                        @for name in names {
                            li id={ "pupil-" (name) } { (pupil(page, view, name, note(name.clone()))) }
                        }
                    }
                }
            }
        }
    };
    html! {
        section #pupils.card {
            .title {
                h2 { (say!(page, "web-pupils-here", present: view.present)) }
                (button(Icon::Plus, &say!(page, "web-roster"), "/class roster"))
            }
            @if view.present == 0 { (empty(&say!(page, "web-no-pupils"))) }
            (group("unseated", (!view.tables.is_empty()).then_some("web-next-round"), &view.unseated))
            (group("absent", Some("web-absent"), &view.absent))
            @if !view.removed.is_empty() {
                #removed {
                    h3 { (say!(page, "web-removed")) }
                    .pupils {
                        @for name in &view.removed {
                            @let label = say!(page, "web-restore", name: &**name);
                            (button(Icon::Again, &label, &format!("/class restore {name}")))
                        }
                    }
                }
            }
        }
    }
}

/// One panel serves every pupil: the script puts the name in place of each `{}`.
pub fn actions(page: &Page, view: &Overview) -> Markup {
    let new_name = say!(page, "web-new-name");
    let new_name = Field { id: "new-name", label: &new_name, ..Field::default() };
    let (chat, support) = (say!(page, "web-may-chat"), say!(page, "web-support"));
    let content = html! {
        .actions {
            button data-send="/class progress {}" autofocus { (Icon::Chart) (say!(page, "web-progress")) }
            (button(Icon::Leave, &say!(page, "web-remove"), "/class remove {}"))
        }
        .stack data-if="muted" { (switch(&chat, false, "/class unmute {}")) }
        .stack data-unless="muted" { (switch(&chat, true, "/class mute {}")) }
        .stack data-if="supported" { (switch(&support, true, "/class support {} off")) }
        .stack data-unless="supported" { (switch(&support, false, "/class support {} on")) }
        (one_field_form("/class rename {}", new_name, &say!(page, "web-rename")))
        details data-unless="absent" {
            summary { (say!(page, "web-more-options")) }
            .stack {
                @if !view.absent.is_empty() {
                    form.inline data-line="/class merge {}" {
                        label.field {
                            span { (say!(page, "web-same-pupil")) }
                            select required { option {} @for name in &view.absent { option { (name) } } }
                        }
                        button { (say!(page, "web-merge")) }
                    }
                }
                .actions {
                    (button(Icon::Key, &say!(page, "web-free-name"), "/class free {}"))
                    (button(Icon::Person, &say!(page, "web-make-teacher"), "/class teacher {}"))
                }
            }
        }
    };
    panel("pupil", "{}", content)
}
