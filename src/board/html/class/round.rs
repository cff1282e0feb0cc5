//! Choosing a round, and following it.

use std::borrow::Cow;

use maud::{Markup, html};

use super::pupils::pupil;
use crate::board::games::title;
use crate::board::html::icons::Icon;
use crate::board::html::parts::{
    Field, button, chips, countdown, main_button, one_field_form, opener, panel, status,
};
use crate::board::html::setup::{self, MINUTES};
use crate::board::page::Page;
use crate::protocol::{Fraction, Overview, RoundChoice, RoundSeat, RoundStatus, RoundTable};
use crate::rules::Kind;

/// None before the first round.
pub fn name(page: &Page, round: &RoundStatus) -> Option<Cow<'static, str>> {
    let id = if round.running { "view-round" } else { "view-round-over" };
    Some(say!(page, id, round: round.number, title: title(page, round.kind?)))
}

pub fn card(page: &Page, view: &Overview) -> Markup {
    let round = &view.round;
    let missed = view.missed.iter().map(|it| format!("{} \u{d7}{}", it.word, it.pupils));
    html! {
        section #round.card {
            .title {
                h2 { (name(page, round).unwrap_or_else(|| say!(page, "web-no-round"))) }
                @if let Some(seconds) = round.seconds_left { (countdown(page, seconds, !round.paused)) }
                @if round.paused {
                    (main_button(Icon::Play, &say!(page, "web-carry-on"), "/class go"))
                } @else if round.running {
                    (button(Icon::Pause, &say!(page, "web-pause"), "/class pause"))
                }
                @if round.running {
                    (opener(Icon::Stop, &say!(page, "web-confirm-stop", part: "action"), "stop"))
                } @else {
                    (main_button(Icon::Play, &say!(page, "web-start-round"), "/class start"))
                }
            }
            @if !view.dictation.is_empty() {
                #dictation {
                    h3 { (say!(page, "web-read-out")) }
                    ol.dictation { @for entry in &view.dictation { li { (entry) } } }
                }
            }
            @if !view.tables.is_empty() {
                ul #tables.tables { @for table in &view.tables { (round_table(page, view, table)) } }
            }
            @if !view.missed.is_empty() {
                #missed.practise { h3 { (say!(page, "web-most-missed")) } (chips(missed)) }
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
    let label = say!(page, id, table: number.0);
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
                @if let Some(Fraction { done, total }) = table.entries {
                    progress max=(total) value=(done)
                        aria-label=(say!(page, "spelling-done", done: done, total: total)) {}
                }
            }
            button.quiet data-send=(line) title=(label) { (icon) span.unseen { (label) } }
        }
    }
}

/// Cards that each start a round, and below them the same games with every option.
pub fn menu(page: &Page, choices: &[RoundChoice]) -> Markup {
    html! {
        div data-to="screen" data-screen="rounds" {
            .title {
                h1 { (say!(page, "web-start-round")) }
                (button(Icon::Back, &say!(page, "web-back"), "/back"))
            }
            (status())
            form.stack data-line="/class start" {
                .card.fields { (setup::select(page, MINUTES)) (setup::language(page)) }
                .cards { @for choice in choices { (choice_card(page, choice)) } }
            }
            section {
                h2 { (say!(page, "web-own-round")) }
                .actions {
                    @for kind in Kind::ALL {
                        (opener(Icon::Menu, &title(page, kind), &format!("round-{}", kind.name())))
                        (own_round(page, kind))
                    }
                    (opener(Icon::People, &say!(page, "web-pair"), "pair"))
                    (pairing(page))
                }
            }
        }
    }
}

fn choice_card(page: &Page, choice: &RoundChoice) -> Markup {
    let heading = match choice.id {
        "missed" => say!(page, "web-round-missed"),
        "dictation" => say!(page, "web-option-ask", value: "test"),
        _ => title(page, choice.kind),
    };
    let options = choice.options.iter().map(|it| setup::describe_option(page, choice.kind, it));
    html! {
        button.game-card value={ (choice.kind.name()) " " (choice.options.join(" ")) } {
            (setup::picture(page, choice.kind))
            strong { (heading) }
            span.sentence { (say!(page, &format!("round-menu-{}", choice.id))) }
            @for option in options { small { (option) } }
        }
    }
}

fn own_round(page: &Page, kind: Kind) -> Markup {
    let form = html! {
        form.stack data-line={ "/class start " (kind.name()) } {
            .fields { (setup::select(page, MINUTES)) (setup::options(page, kind, true)) }
            button.primary { (Icon::Play) (say!(page, "web-start-round")) }
        }
    };
    panel(&format!("round-{}", kind.name()), &title(page, kind), form)
}

fn pairing(page: &Page) -> Markup {
    let (heading, names) = (say!(page, "web-pair"), say!(page, "web-pair-field"));
    let field = Field { id: "together", label: &names, ..Field::default() };
    let content = html! {
        (one_field_form("/class pair", field, &say!(page, "web-enter")))
        .actions { (button(Icon::Close, &say!(page, "web-unpair"), "/class pair off")) }
    };
    panel("pair", &heading, content)
}
