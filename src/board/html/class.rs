//! The teacher's screen.

use maud::{Markup, html};

use super::icons::Icon;
use super::lesson;
use super::parts::{
    Field, avatar, button, confirmation, empty, main_button, one_field_form, opener, panel,
};
use crate::board::games::title;
use crate::board::page::Page;
use crate::people::Name;
use crate::protocol::{Overview, RoundSeat, RoundTable};

pub fn overview(page: &Page, view: &Overview) -> Markup {
    html! {
        .class data-to="screen" data-screen="class" data-key=(view.code) data-follow="/class view on"
            data-drop {
            (heading(page, view))
            (requests(page, view))
            (round(page, view))
            (pupils(page, view))
            .columns {
                (lesson::card(page, view))
                (reports(page))
            }
            #panels {
                (pupil_panel(page))
                (settings_panel(page, view))
                (confirmation(page, "stop", "/class stop"))
                (confirmation(page, "end", "/class end"))
            }
        }
    }
}

fn heading(page: &Page, view: &Overview) -> Markup {
    html! {
        section #invitation.card.invitation {
            #address data-keep data-invitation=(view.code) {}
            div {
                h1 { (say!(page, "web-your-class")) }
                p { (say!(page, if view.locked { "web-class-locked" } else { "web-class-code" })) }
                p #class-code.code { (view.code) }
            }
            .stack {
                button data-projector { (Icon::Projector) (say!(page, "web-projector")) }
                (opener(Icon::Menu, &say!(page, "web-class-settings"), "settings"))
            }
        }
    }
}

/// What waits for the teacher's answer.
fn requests(page: &Page, view: &Overview) -> Markup {
    let (admit, refuse) = (say!(page, "web-admit"), say!(page, "web-turn-away"));
    let (accept, reject) = (say!(page, "web-accept"), say!(page, "web-reject"));
    html! {
        @if !view.knocking.is_empty() || !view.proposed.is_empty() {
            section #requests.card.attention {
                .title {
                    h2 { (say!(page, "web-requests")) }
                    @if view.knocking.len() > 1 {
                        (main_button(Icon::People, &say!(page, "web-admit-all"), "/class admit"))
                    }
                }
                ul.rows {
                    @for name in &view.knocking {
                        li id={ "knock-" (name) } {
                            p { (say!(page, "notice-pupil-knocks", pupil: &**name)) }
                            (main_button(Icon::Check, &admit, &format!("/class admit {name}")))
                            (button(Icon::Close, &refuse, &format!("/class free {name}")))
                        }
                    }
                    @for word in &view.proposed {
                        li id={ "proposal-" (word) } {
                            p { (say!(page, "web-vote-word", word: word.to_string())) }
                            (button(Icon::Check, &accept, &format!("/class accept {word}")))
                            (button(Icon::Close, &reject, &format!("/class reject {word}")))
                        }
                    }
                }
            }
        }
    }
}

fn round(page: &Page, view: &Overview) -> Markup {
    let name = view.round.kind.map(|kind| {
        let id = if view.round.running { "view-round" } else { "view-round-over" };
        say!(page, id, round: view.round.number, title: title(page, kind))
    });
    html! {
        section #round.card {
            .title {
                h2 { (name.unwrap_or_else(|| say!(page, "web-no-round"))) }
                @if view.round.paused {
                    (main_button(Icon::Play, &say!(page, "web-carry-on"), "/class go"))
                } @else if view.round.running {
                    (button(Icon::Pause, &say!(page, "web-pause"), "/class pause"))
                }
                @if view.round.running {
                    (opener(Icon::Stop, &say!(page, "web-confirm-stop", part: "action"), "stop"))
                } @else {
                    (main_button(Icon::Play, &say!(page, "web-start-round"), "/class start"))
                }
            }
            @if !view.tables.is_empty() {
                ul #tables.tables { @for table in &view.tables { (round_table(page, view, table)) } }
            }
        }
    }
}

fn round_table(page: &Page, view: &Overview, table: &RoundTable) -> Markup {
    let number = table.table;
    let (icon, id, line) = if table.over {
        (Icon::Check, "web-table-finished", format!("/replay {number}"))
    } else {
        (Icon::Eye, "web-table-watch", format!("/watch {number}"))
    };
    html! {
        li.finished[table.over] id={ "table-" (number) } {
            div {
                @for seat in &table.players {
                    @let note = match seat {
                        RoundSeat { left: true, .. } => Some("game-left"),
                        RoundSeat { away: true, .. } => Some("game-away"),
                        _ => None,
                    };
                    .seat { (pupil(page, view, &seat.name, note)) b.figure { (seat.score) } }
                }
            }
            button.quiet data-send=(line) title=(say!(page, id, table: number.0)) {
                (icon) span.unseen { (say!(page, id, table: number.0)) }
            }
        }
    }
}

/// A pupil's name, which opens [`pupil_panel`].
fn pupil(page: &Page, _view: &Overview, name: &Name, note: Option<&str>) -> Markup {
    html! {
        button.pupil data-open="pupil" data-name=(name) aria-haspopup="dialog" {
            (avatar(name))
            span { (name) @if let Some(id) = note { " " small { (say!(page, id)) } } }
        }
    }
}

fn pupils(page: &Page, view: &Overview) -> Markup {
    let group = |id: &str, heading: Option<&str>, names: &[Name]| {
        html! {
            @if !names.is_empty() {
                div id=(id) {
                    @if let Some(heading) = heading { h3 { (say!(page, heading)) } }
                    ul.pupils { @for name in names { li { (pupil(page, view, name, None)) } } }
                }
            }
        }
    };
    let has_tables = !view.tables.is_empty();
    html! {
        @if !has_tables || !view.unseated.is_empty() || !view.absent.is_empty() {
            section #pupils.card {
                h2 { (say!(page, "web-pupils-here", present: view.present)) }
                @if view.present == 0 { (empty(&say!(page, "web-no-pupils"))) }
                (group("unseated", has_tables.then_some("web-next-round"), &view.unseated))
                (group("absent", Some("web-absent"), &view.absent))
            }
        }
    }
}

/// One panel serves every pupil: the script puts the name in place of each `{}`.
fn pupil_panel(page: &Page) -> Markup {
    let new_name = say!(page, "web-new-name");
    let new_name = Field { id: "new-name", label: &new_name, ..Field::default() };
    let action =
        |icon, id: &str, command: &str| button(icon, &say!(page, id), &format!("/class {command}"));
    let content = html! {
        .stack {
            .actions {
                (action(Icon::Chat, "web-mute", "mute {}"))
                (action(Icon::Chat, "web-unmute", "unmute {}"))
                (action(Icon::Key, "web-free-name", "free {}"))
                (action(Icon::Leave, "web-remove", "remove {}"))
            }
            (one_field_form("/class rename {}", new_name, &say!(page, "web-rename")))
        }
    };
    panel("pupil", "{}", content)
}

fn settings_panel(page: &Page, view: &Overview) -> Markup {
    let switch = |id: &str, is_on: bool, turn_on: &str, turn_off: &str| {
        html! {
            button.switch role="switch" aria-checked=(is_on) data-send=(if is_on { turn_off } else { turn_on }) {
                (say!(page, id))
            }
        }
    };
    let text = say!(page, "web-announce-field");
    let text = Field { id: "announcement", label: &text, ..Field::default() };
    let content = html! {
        .stack {
            (switch("web-allow-chat", view.chat, "/class chat on", "/class chat off"))
            (switch("web-allow-joining", !view.locked, "/class unlock", "/class lock"))
            (one_field_form("/class say", text, &say!(page, "web-send")))
            .actions {
                (button(Icon::Key, &say!(page, "web-my-code"), "/code"))
                button data-open="end" { (Icon::Close) (say!(page, "web-confirm-end", part: "action")) }
            }
        }
    };
    panel("settings", &say!(page, "web-class-settings"), content)
}

fn reports(page: &Page) -> Markup {
    html! {
        section #reports.card {
            h2 { (say!(page, "web-results")) }
            .actions {
                (button(Icon::Trophy, &say!(page, "web-standings"), "/class standings"))
                (button(Icon::Bulb, &say!(page, "web-summary"), "/class summary"))
                (button(Icon::Download, &say!(page, "web-download-results"), "/class results"))
            }
        }
    }
}
