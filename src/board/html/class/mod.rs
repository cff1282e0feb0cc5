//! The teacher's screen.

mod pupils;
mod round;
mod settings;

pub use round::{menu as round_menu, name as round_name};
pub use settings::{classes, first_class, roster};

use maud::{Markup, html};

use super::icons::Icon;
use super::lesson;
use super::parts::{button, confirmation, main_button, opener};
use crate::board::page::Page;
use crate::protocol::{Claim, Overview};

pub fn overview(page: &Page, view: &Overview) -> Markup {
    html! {
        div data-to="screen" data-screen="class" data-key=(view.code) data-follow="/class view on" data-drop {
            (heading(page, view))
            (requests(page, view))
            (round::card(page, view))
            (pupils::card(page, view))
            #tools.columns { (lesson::card(page, view)) (reports(page)) }
            #panels hidden {
                (pupils::actions(page, view))
                (settings::settings(page, view))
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
                h1 { (view.name.as_deref().unwrap_or(&say!(page, "web-your-class"))) }
                p { (say!(page, if view.locked { "web-class-locked" } else { "web-class-code" })) }
                p.code { (view.code) }
            }
            .stack {
                button data-projector { (Icon::Projector) (say!(page, "web-projector")) }
                (opener(Icon::Menu, &say!(page, "web-class-settings"), "settings"))
                (button(Icon::Book, &say!(page, "web-my-classes"), "/class list"))
            }
        }
    }
}

/// What waits for the teacher's answer.
fn requests(page: &Page, view: &Overview) -> Markup {
    let (accept, reject) = (say!(page, "web-accept"), say!(page, "web-reject"));
    html! {
        @if !view.claims.is_empty() || !view.proposed.is_empty() {
            section #requests.card.attention {
                .title {
                    h2 { (say!(page, "web-requests")) }
                    @if view.knocking.len() > 1 {
                        (main_button(Icon::People, &say!(page, "web-admit-all"), "/class admit"))
                    }
                }
                ul.rows {
                    @for asking in &view.claims { (claim(page, asking)) }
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

fn claim(page: &Page, Claim { name, number, guessing }: &Claim) -> Markup {
    let who = number.map_or_else(|| name.to_string(), |number| format!("{name} {number}"));
    let id = if *guessing { "notice-guesser-knocks" } else { "notice-pupil-knocks" };
    html! {
        li id={ "claim-" (name) "-" (number.unwrap_or(0)) } {
            p {
                (say!(page, id, pupil: &**name))
                @if let Some(number) = number { small { (say!(page, "web-claim-number", number: *number)) } }
            }
            (main_button(Icon::Check, &say!(page, "web-admit"), &format!("/class admit {who}")))
            (button(Icon::Close, &say!(page, "web-turn-away"), &format!("/class free {name}")))
        }
    }
}

fn reports(page: &Page) -> Markup {
    html! {
        section #reports.card {
            h2 { (say!(page, "web-results")) }
            .actions {
                (button(Icon::Chart, &say!(page, "web-progress"), "/class progress"))
                (button(Icon::Trophy, &say!(page, "web-standings"), "/class standings"))
                (button(Icon::Bulb, &say!(page, "web-summary"), "/class summary"))
                (button(Icon::Download, &say!(page, "web-download-results"), "/class results"))
                (button(Icon::Download, &say!(page, "web-download-progress"), "/class progress csv"))
            }
        }
    }
}
