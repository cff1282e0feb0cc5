//! The lobby, a table that waits for players, and the lists of tables and people.

use maud::{Markup, html};

use super::icons::Icon;
use super::parts::{
    Field, avatar, button, confirmation, empty, main_button, one_field_form, opener, pager, panel,
    sheet, status,
};
use super::{class, setup};
use crate::board::games::title;
use crate::board::lobby::doing;
use crate::board::page::Page;
use crate::board::table::as_strs;
use crate::protocol::{ClassInfo, Doing, Lobby, Paged, Presence, TableInfo, Waiting};

/// How often the lobby asks for itself again, since nothing tells it of new tables.
const POLL_SECONDS: u32 = 8;

pub fn menu(page: &Page, lobby: &Lobby) -> Markup {
    html! {
        div data-to="screen" data-screen="lobby" data-poll=(POLL_SECONDS) {
            .heading {
                h1 { (say!(page, "web-hello", name: &*lobby.name)) }
                p { (say!(page, "web-online", online: lobby.online)) }
            }
            @if let Some(class) = &lobby.class { (class_banner(page, class)) }
            section #games {
                h2 { (say!(page, if lobby.class.is_some() { "web-practise" } else { "web-choose" })) }
                .cards {
                    @for kind in lobby.games {
                        button.game-card data-open={ "play-" (kind.name()) } aria-haspopup="dialog" {
                            (setup::card_face(page, kind))
                        }
                    }
                }
                @for kind in lobby.games { (setup::play(page, kind)) }
            }
            (open_tables(page, &lobby.open))
            section #class {
                h2 { (say!(page, "web-at-school")) }
                .actions { (class_actions(page, lobby.class.is_some())) }
            }
            section #more {
                h2 { (say!(page, "web-look-around")) }
                .actions {
                    (button(Icon::Eye, &say!(page, "web-tables"), "/tables"))
                    (button(Icon::People, &say!(page, "web-who"), "/who"))
                    (button(Icon::Trophy, &say!(page, "web-top"), "/top"))
                    (button(Icon::Clock, &say!(page, "web-history"), "/history"))
                    (button(Icon::Chart, &say!(page, "web-stats"), "/stats"))
                    (opener(Icon::Search, &say!(page, "web-dictionary"), "dictionary"))
                }
                (dictionary(page))
            }
        }
    }
}

fn class_banner(page: &Page, class: &ClassInfo) -> Markup {
    let advice = match class {
        ClassInfo { paused: true, .. } => "table-paused",
        ClassInfo { round_running: true, .. } => "web-class-late",
        _ => "web-class-wait",
    };
    html! {
        .banner {
            (avatar(&class.teacher))
            p { strong { (say!(page, "web-in-class", teacher: &*class.teacher)) } (say!(page, advice)) }
        }
    }
}

fn class_actions(page: &Page, is_pupil: bool) -> Markup {
    if is_pupil {
        return html! {
            (button(Icon::Book, &say!(page, "web-lesson"), "/lesson"))
            (button(Icon::Chart, &say!(page, "web-my-progress"), "/progress"))
            (opener(Icon::Leave, &say!(page, "web-confirm-leave-class", part: "action"), "leave-class"))
            (confirmation(page, "leave-class", "/class leave"))
        };
    }
    let (join, code) = (say!(page, "web-join-class"), say!(page, "web-class-code"));
    let field = Field { id: "class-code", label: &code, numeric: true, ..Field::default() };
    html! {
        (opener(Icon::Key, &join, "join-class"))
        (panel("join-class", &join, one_field_form("/class join", field, &say!(page, "web-join"))))
        (opener(Icon::Projector, &say!(page, "web-teach"), "teach"))
        (class::first_class(page))
    }
}

fn dictionary(page: &Page) -> Markup {
    let (word, letters) = (say!(page, "web-check-field"), say!(page, "web-anagram-field"));
    let word = Field { id: "check", label: &word, ..Field::default() };
    let letters = Field { id: "anagram", label: &letters, ..Field::default() };
    let forms = html! {
        .stack data-stay {
            (one_field_form("/check", word, &say!(page, "web-check")))
            (one_field_form("/anagram", letters, &say!(page, "web-find")))
        }
    };
    panel("dictionary", &say!(page, "web-dictionary"), forms)
}

fn open_tables(page: &Page, tables: &[TableInfo]) -> Markup {
    html! {
        @if !tables.is_empty() {
            section #open { h2 { (say!(page, "web-open-tables")) } (table_list(page, tables)) }
        }
    }
}

fn table_list(page: &Page, tables: &[TableInfo]) -> Markup {
    html! {
        ul.rows {
            @for table in tables {
                li data-key=(table.table) {
                    p {
                        strong { (title(page, table.kind)) ": " (as_strs(&table.players).join(", ")) }
                        small { (table_terms(page, table)) }
                    }
                    @if table.started {
                        (button(Icon::Eye, &say!(page, "web-watch"), &format!("/watch {}", table.table)))
                    } @else {
                        (main_button(Icon::Play, &say!(page, "web-join"), &format!("/join {}", table.table)))
                    }
                }
            }
        }
    }
}

fn table_terms(page: &Page, table: &TableInfo) -> String {
    let mut terms = vec![say!(page, "web-table", table: table.table.0).into_owned()];
    terms.extend(table.name.clone());
    terms.push(say!(page, "web-language", code: table.language.code()).into_owned());
    terms.extend(table.options.iter().map(|it| setup::describe_option(page, table.kind, it)));
    terms.join(" \u{b7} ")
}

/// The line that asks for such a table again, since hanging up frees a seat there.
fn request_for(table: &TableInfo) -> String {
    let (game, language) = (table.kind.name(), table.language.code());
    let mut words = vec![format!("/play {game} players={} lang={language}", table.seats)];
    words.extend(table.name.iter().map(|name| format!("table={name}")));
    words.extend(table.options.iter().cloned());
    words.join(" ")
}

pub fn waiting(page: &Page, waiting: &Waiting) -> Markup {
    let table = &waiting.table;
    let missing = table.seats.saturating_sub(table.players.len());
    let way_back =
        if waiting.watching { format!("/watch {}", table.table) } else { request_for(table) };
    html! {
        div data-to="screen" data-screen="waiting" data-key=(table.table) data-return=(way_back) {
            .card.centred {
                h1 { (title(page, table.kind)) }
                small { (table_terms(page, table)) }
                ul.seats {
                    @for name in &table.players { li { (avatar(name)) span { (name) } } }
                    @for _ in 0..missing {
                        li.free { span.avatar aria-hidden="true" { "?" } (say!(page, "web-free-seat")) }
                    }
                }
                p role="status" { (say!(page, "waiting", missing: missing)) }
                .actions {
                    @if !waiting.watching {
                        @if waiting.can_start {
                            (button(Icon::Play, &say!(page, "web-start-now"), "/start"))
                        }
                        (main_button(Icon::Computer, &say!(page, "web-add-computer"), "/bot"))
                    }
                    (button(Icon::Back, &say!(page, "web-back"), "/leave"))
                }
                (status())
            }
            (open_tables(page, &waiting.others))
        }
    }
}

pub fn tables(page: &Page, tables: &Paged<TableInfo>) -> Markup {
    let content = html! {
        @if tables.items.is_empty() {
            (empty(&say!(page, "web-no-tables")))
        } @else {
            (table_list(page, &tables.items))
        }
        (pager(page, tables, "/tables"))
    };
    sheet(&say!(page, "web-tables"), content)
}

pub fn who(page: &Page, people: &Paged<Presence>) -> Markup {
    let content = html! {
        ul.rows {
            @for person in &people.items {
                li {
                    (avatar(&person.name))
                    p { strong { (person.name) } small { (doing(page, person)) } }
                    @if let (Doing::Playing, Some(table)) = (person.doing, person.table) {
                        (button(Icon::Eye, &say!(page, "web-watch"), &format!("/watch {table}")))
                    }
                    (button(Icon::Chart, &say!(page, "web-scores"), &format!("/stats {}", person.name)))
                }
            }
        }
        (pager(page, people, "/who"))
    };
    sheet(&say!(page, "web-who"), content)
}
