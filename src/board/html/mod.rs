//! Events as HTML for the page in `web/`, and the page's own files.
//!
//! A message is a run of elements. Each names its place in `data-to`, and each
//! control holds the line that it stands for. `docs/browser.md` lists both.

/// A message in the reader's language: `say!(page, "web-hello", name: "Ann")`.
macro_rules! say {
    ($page:expr, $id:expr) => {
        $page.phrase($id, None)
    };
    ($page:expr, $id:expr, $($arguments:tt)+) => {
        $page.phrase($id, $crate::board::page::args!($($arguments)+))
    };
}

mod assets;
mod class;
mod frame;
mod games;
mod icons;
mod lesson;
mod lobby;
mod news;
mod parts;
mod progress;
mod projector;
mod questions;
mod records;
mod reports;
mod setup;
#[cfg(test)]
mod tests;

pub use assets::{Asset, asset, invitation};

use maud::{Markup, html};

use super::{Page, explain};
use crate::protocol::{Event, Refusal};
use crate::words::Language;

/// Appends one message, which holds no line break.
pub fn event(event: &Event, language: Language, out: &mut String) {
    if let Event::Rendered(message) = event {
        return out.push_str(message);
    }
    let message = render(&Page::for_browser(&mut String::new(), language), event).into_string();
    if memchr::memchr2(b'\n', b'\r', message.as_bytes()).is_some() {
        out.push_str(&message.replace('\n', "&#10;").replace('\r', "&#13;"));
    } else {
        out.push_str(&message);
    }
}

fn render(page: &Page, event: &Event) -> Markup {
    match event {
        Event::Ok => html! { i data-to="ok" {} },
        Event::Error(refusal) => html! {
            p.bad data-to="error" data-wrong-code[matches!(refusal, Refusal::WrongCode)] {
                (explain(page, refusal))
            }
        },

        Event::Greeting => html! { i data-to="greeting" {} },
        Event::Report(_) | Event::Rendered(_) => parts::nothing(),
        Event::Settings(_) => frame::frame(page),
        Event::Welcome { name, code, .. } => frame::identity(name, *code),
        Event::Bye { reason, .. } => frame::farewell(page, *reason),
        Event::Help { topic, place, chat } => frame::help(page, *topic, *place, *chat),
        Event::Clear => html! { i data-to="clear" {} },

        Event::Ask(ask) => questions::ask(page, ask),
        Event::Lobby(screen) => lobby::menu(page, screen),
        Event::Waiting(waiting) => lobby::waiting(page, waiting),
        Event::State(seen) => games::state(page, seen),
        Event::Overview(overview) => class::overview(page, overview),
        Event::Projector(view) => projector::projector(page, view),

        Event::Notice(notice) => news::notice(page, notice),
        Event::Move(moved) => news::moved(page, moved),
        Event::Chat { from, to, text } => news::chat(page, from, *to, text),
        Event::Hint(hint) => news::hint(page, hint),
        Event::Word { word, valid } => news::word(page, *word, *valid),

        Event::Tables(tables) => lobby::tables(page, tables),
        Event::Who(people) => lobby::who(page, people),
        Event::Anagrams(anagrams) => records::anagrams(page, anagrams),
        Event::Review(review) => records::review(page, review),
        Event::Replay(replay) => records::replay(page, replay),
        Event::History(games) => records::history(page, games),
        Event::Top(top) => records::top(page, top),
        Event::Stats(stats) => records::stats(page, stats),

        Event::Class { .. } => html! { i data-to="joined" {} },
        Event::Lesson(lesson) => lesson::lesson(page, lesson),
        Event::Classes { classes } => class::classes(page, classes),
        Event::Screen { code } => projector::code(page, *code),
        Event::ClassProgress(progress) => progress::class(page, progress),
        Event::PupilProgress(progress) => progress::pupil(page, progress),
        Event::Progress { csv } => reports::progress(page, csv),
        Event::Standings { rounds, today, pupils } => {
            reports::standings(page, *rounds, *today, pupils)
        }
        Event::Results { rows } => reports::results(page, rows),
        Event::Summary(summary) => reports::summary(page, summary),
    }
}
