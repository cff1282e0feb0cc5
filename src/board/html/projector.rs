//! What goes on the wall: how to join, and then the round.

use maud::{Markup, html};

use super::class::round_name;
use super::icons::Icon;
use super::parts::{avatar, countdown, sheet};
use super::records::rank;
use crate::board::page::Page;
use crate::people::Code;
use crate::protocol::{Fraction, Projector};
use crate::rules::Kind;

/// The script opens a projector with this code. The sheet is for another
/// computer, or for a browser that blocks the new window.
pub fn code(page: &Page, code: Code) -> Markup {
    let content = html! {
        p { (say!(page, "web-projector-note")) }
        p.secret { (code) }
        .actions { button data-projector { (Icon::Projector) (say!(page, "web-projector-here")) } }
    };
    html! {
        i data-to="projector-code" data-code=(code) {}
        (sheet(&say!(page, "web-projector"), content))
    }
}

pub fn projector(page: &Page, view: &Projector) -> Markup {
    let round = round_name(page, &view.round);
    html! {
        .wall.playing[round.is_some()] data-to="screen" data-screen="projector" data-key=(view.code) {
            section.card.join {
                h1 { (view.name.as_deref().unwrap_or(&say!(page, "web-welcome-class"))) }
                #address data-keep data-invitation=(view.code) {}
                div {
                    p { (say!(page, if view.locked { "web-class-locked" } else { "web-class-code" })) }
                    p.code { (view.code) }
                }
            }
            @if let Some(name) = round { (round_card(page, view, &name)) }
            @if !view.round.running {
                section #present.card {
                    h2 { (say!(page, "web-pupils-here", present: view.present.len())) }
                    ul.pupils { @for name in &view.present { li id={ "pupil-" (name) } { (avatar(name)) (name) } } }
                }
            }
        }
    }
}

fn round_card(page: &Page, view: &Projector, name: &str) -> Markup {
    let (round, Fraction { done, total }) = (&view.round, view.finished);
    let id = if round.kind == Some(Kind::Spelling) { "web-words-done" } else { "web-tables-done" };
    let how_far = say!(page, id, done: done, total: total);
    html! {
        section #round.card {
            .title {
                h2 { (name) }
                @if round.paused { p.paused { (Icon::Pause) (say!(page, "web-pause")) } }
                @if let Some(seconds) = round.seconds_left { (countdown(page, seconds, !round.paused)) }
            }
            @if total > 0 { #how-far { progress max=(total) value=(done) aria-label=(how_far) {} p { (how_far) } } }
            @if !view.best.is_empty() {
                ol #best.rows.ranking { @for leader in &view.best { (rank(&leader.name, "", leader.score)) } }
            }
        }
    }
}
