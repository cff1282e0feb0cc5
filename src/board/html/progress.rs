//! Who knows which words: the class's grid, and one pupil's weeks.

use maud::{Markup, html};

use super::icons::Icon;
use super::parts::{button, empty, main_button, sheet, table};
use crate::board::page::Page;
use crate::protocol::{ClassProgress, Knowledge, MissedEntry, PupilProgress};

/// A sign as well as a colour, and the words for it.
fn mark(page: &Page, knowledge: Knowledge, is_in_legend: bool) -> Markup {
    let (name, sign) = match knowledge {
        Knowledge::Known => ("known", '\u{2713}'),
        Knowledge::Learning => ("learning", '!'),
        Knowledge::Unanswered => ("unanswered", '\u{b7}'),
    };
    let words = say!(page, "web-knowledge", mark: name);
    html! {
        @if is_in_legend {
            span { i.mark.(name) aria-hidden="true" { (sign) } " " (words) }
        } @else {
            i.mark.(name) role="img" aria-label=(words) { (sign) }
        }
    }
}

pub fn class(page: &Page, progress: &ClassProgress) -> Markup {
    let heading = say!(page, "web-progress");
    if progress.words.is_empty() || progress.pupils.is_empty() {
        return sheet(&heading, empty(&say!(page, "web-no-progress")));
    }
    let mut headings = vec![say!(page, "standings-name").into_owned()];
    headings.extend(progress.words.iter().cloned());
    let rows = html! {
        @for pupil in &progress.pupils {
            tr {
                th scope="row" { button.quiet data-send={ "/class progress " (pupil.name) } { (pupil.name) } }
                @for knowledge in &pupil.marks { td { (mark(page, *knowledge, false)) } }
            }
        }
    };
    let content = html! {
        .legend {
            @for knowledge in [Knowledge::Known, Knowledge::Learning, Knowledge::Unanswered] {
                (mark(page, knowledge, true))
            }
        }
        .marks.broad[progress.words.len() > 8] { (table(&heading, &headings, rows)) }
        @if !progress.need_help.is_empty() {
            h3 { (say!(page, "web-need-help")) }
            ul.chips { @for pupil in &progress.need_help { li { (pupil.name) " " small { (pupil.count) } } } }
        }
        @if !progress.missed.is_empty() { (most_missed(page, &progress.missed)) }
        .actions { (button(Icon::Download, &say!(page, "web-download-progress"), "/class progress csv")) }
    };
    sheet(&heading, content)
}

fn most_missed(page: &Page, missed: &[MissedEntry]) -> Markup {
    let heading = say!(page, "web-most-missed");
    let headings = ["word", "missed", "learning", "wrote"]
        .map(|it| say!(page, "web-missed-column", column: it));
    let rows = html! {
        @for entry in missed {
            tr {
                th scope="row" { (entry.word) }
                td { (entry.missed_by) } td { (entry.learning) } td { (entry.wrote.join(", ")) }
            }
        }
    };
    html! { h3 { (heading) } (table(&heading, &headings, rows)) }
}

pub fn pupil(page: &Page, progress: &PupilProgress) -> Markup {
    let PupilProgress { name, answered, known, .. } = progress;
    if *answered == 0 {
        return sheet(name, empty(&say!(page, "web-no-progress")));
    }
    let knows = say!(page, "web-knows", known: *known, answered: *answered);
    let headings = ["week", "lists", "words", "first", "known"]
        .map(|it| say!(page, "web-week-column", column: it));
    let rows = html! {
        @for week in &progress.weeks {
            tr {
                th scope="row" { (week.monday) }
                td { (week.lists.join(", ")) }
                td { (week.answered) } td { (week.right_first) } td { (week.known) }
            }
        }
    };
    let content = html! {
        div { p { strong { (knows) } } progress max=(answered) value=(known) aria-label=(knows) {} }
        @if !progress.practise.is_empty() {
            h3 { (say!(page, "web-to-practise", count: answered.saturating_sub(*known))) }
            ul.chips.practise {
                @for entry in &progress.practise {
                    li { (entry.word) @if let Some(wrote) = &entry.wrote { " " small { del { (wrote) } } } }
                }
            }
        }
        (table(name, &headings, rows))
        .actions {
            @if !progress.yours {
                (button(Icon::Back, &say!(page, "web-whole-class"), "/class progress"))
            } @else if !progress.practise.is_empty() {
                (main_button(Icon::Play, &say!(page, "web-practise-these"), "/play spelling pick=missed"))
            }
        }
    };
    sheet(name, content)
}
