//! Moves, chat, hints and notices.
//!
//! News with `data-log` joins the list beside the screen, and news with
//! `data-flash` is put before the reader's eyes.

use maud::{Markup, html};

use super::frame::shown_name;
use super::games::{correction, tone, vote_question};
use super::icons::Icon;
use super::lesson;
use super::parts::{button, chips, main_button, nothing, sheet, written};
use crate::board::page::Page;
use crate::board::{announce, table};
use crate::bots::Hint;
use crate::people::{Code, Name};
use crate::protocol::{Audience, Moved, Notice};
use crate::rules::{Outcome, spelling};
use crate::words::Word;

pub fn move_sentence(page: &Page, moved: &Moved) -> String {
    let lines = written(page, |page| table::moved(page, moved));
    lines.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

pub fn moved(page: &Page, moved: &Moved) -> Markup {
    if let Outcome::Spelling(spelling::Outcome::Wrong { word, wrote, difference }) = &moved.outcome
        && !wrote.is_empty()
    {
        return correction(page, word, wrote, difference);
    }
    // A list of Spelling's moves would hold the answers to the entries that come back.
    let is_logged = !matches!(moved.outcome, Outcome::Spelling(_));
    let sentence = move_sentence(page, moved);
    if sentence.is_empty() {
        return nothing();
    }
    html! { p class=[tone(&moved.outcome)] data-to="news" data-log[is_logged] data-flash { (sentence) } }
}

pub fn chat(page: &Page, from: &Name, to: Audience, text: &str) -> Markup {
    let to_class = to == Audience::Class;
    html! {
        p.chat.announcement[to_class] data-to="news" data-log data-flash[to_class] {
            b { @if to_class { (say!(page, "web-to-class", name: &**from)) } @else { (from) ":" } }
            " " bdi { (text) }
        }
    }
}

pub fn hint(page: &Page, hint: &Hint) -> Markup {
    html! { p.hint data-to="news" data-flash { (page.describe("coach-hint", "hint", hint)) } }
}

pub fn word(page: &Page, word: Word, valid: bool) -> Markup {
    let (id, tone) = if valid { ("word-valid", "good") } else { ("word-invalid", "bad") };
    html! { p class=(tone) data-to="news" data-flash { (say!(page, id, word: word.to_string())) } }
}

pub fn notice(page: &Page, notice: &Notice) -> Markup {
    let sentence = || announce(page, notice);
    let logged = || html! { p data-to="news" data-log { (sentence()) } };
    let flashed = || html! { p data-to="news" data-log data-flash { (sentence()) } };
    let refresh = html! { i data-to="refresh" {} };
    let vote = |content: Markup| html! { #vote data-to="part" { (content) } };
    match notice {
        Notice::ViewRefresh { .. } | Notice::Setting { .. } | Notice::SlowDown => nothing(),
        // This one holds the teacher's own code, which is shown only on request.
        Notice::ClassOpened { .. } => {
            html! { p data-to="news" data-log { (say!(page, "web-class-opened")) } }
        }
        Notice::YourCode { resume_code } => code(page, *resume_code),
        Notice::NewCode { resume_code } => code(page, Some(*resume_code)),
        Notice::LessonInForce { words, questions, saved } => {
            lesson::in_force(page, words.is_some(), questions.is_some(), saved)
        }
        Notice::LessonWords { words } if !words.is_empty() => {
            sheet(&say!(page, "web-lesson"), chips(words))
        }
        Notice::NameChanged { name } => html! { (shown_name(name)) (flashed()) (refresh) },

        Notice::WordProposed { yours, .. } | Notice::ResetProposed { yours, .. } => {
            html! { (logged()) (vote(vote_question(page, &sentence(), !yours))) }
        }
        Notice::VoteLost | Notice::WordAdded { .. } => {
            html! { (flashed()) (vote(html! {})) (refresh) }
        }
        Notice::Started { .. }
        | Notice::Joined { .. }
        | Notice::Voted { .. }
        | Notice::Hinted { .. }
        | Notice::RoundStarted { .. } => logged(),
        Notice::Away { .. }
        | Notice::Back { .. }
        | Notice::ClassPaused
        | Notice::ClassGoes
        | Notice::ClassChat { .. }
        | Notice::ClassLocked { .. }
        | Notice::RoundFinished { .. }
        | Notice::PupilArrived { .. }
        | Notice::PupilKnocks { .. }
        | Notice::GuesserKnocks { .. }
        | Notice::TableOpened { .. }
        | Notice::WordRequested { .. } => html! { (logged()) (refresh) },
        Notice::WordJudged { .. }
        | Notice::PupilMuted { .. }
        | Notice::PupilRemoved { .. }
        | Notice::PupilRenamed { .. }
        | Notice::PupilRestored { .. }
        | Notice::PupilsMerged { .. }
        | Notice::PupilsRemoved { .. }
        | Notice::TeacherChanged { .. }
        | Notice::Support { .. }
        | Notice::LessonSaved { .. }
        | Notice::PupilFreed { .. } => html! { (flashed()) (refresh) },
        _ => flashed(),
    }
}

fn code(page: &Page, code: Option<Code>) -> Markup {
    let renew = say!(page, "web-new-code");
    let content = html! {
        @if let Some(code) = code {
            p.secret { (code) }
            p { (say!(page, "web-code-advice")) }
            .actions { (button(Icon::Again, &renew, "/code new")) }
        } @else {
            p { (say!(page, "web-code-unknown")) }
            .actions { (main_button(Icon::Again, &renew, "/code new")) }
        }
    };
    sheet(&say!(page, "web-your-code"), content)
}
