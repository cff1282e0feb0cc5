//! What a teacher asks for after a round: standings, words and spreadsheets.

use maud::{Markup, html};

use super::parts::{chips, empty, sheet, table};
use super::records::feats;
use crate::board::page::Page;
use crate::board::spreadsheet;
use crate::protocol::{ResultRow, Standing, Summary};

pub fn standings(page: &Page, rounds: usize, today: bool, pupils: &[Standing]) -> Markup {
    let heading = say!(page, "web-standings");
    let headings = ["place", "name", "points", "games", "score"]
        .map(|column| say!(page, &format!("standings-{column}")).into_owned());
    let rows = html! {
        @for pupil in pupils {
            tr {
                td { (pupil.place) } th scope="row" { (pupil.name) }
                td { b { (pupil.points) } } td { (pupil.games) } td { (pupil.score) }
            }
        }
    };
    let content = html! {
        .tabs {
            button aria-pressed=(!today) data-send="/class standings" { (say!(page, "web-all-rounds")) }
            button aria-pressed=(today) data-send="/class standings today" { (say!(page, "web-today")) }
        }
        @if pupils.is_empty() {
            (empty(&say!(page, "results-empty")))
        } @else {
            p { (say!(page, "web-standings-note", rounds: rounds)) }
            (table(&heading, &headings, rows))
        }
    };
    sheet(&heading, content)
}

pub fn summary(page: &Page, summary: &Summary) -> Markup {
    let misspelled = summary.misspelled.iter().map(|it| format!("{} \u{d7}{}", it.word, it.times));
    let content = html! {
        (feats(&say!(page, "summary-best"), &summary.best))
        @if !summary.misspelled.is_empty() {
            h3 { (say!(page, "web-misspelled")) }
            (chips(misspelled))
        } @else if summary.best.is_empty() {
            (empty(&say!(page, "summary-empty")))
        }
    };
    sheet(&say!(page, "web-summary"), content)
}

pub fn results(page: &Page, rows: &[ResultRow]) -> Markup {
    if rows.is_empty() {
        return html! { p data-to="news" data-flash { (say!(page, "results-empty")) } };
    }
    download(page, "results.csv", &spreadsheet::csv(rows, page.language), None)
}

/// This CSV has commas. The script changes them to what the reader's Excel expects.
pub fn progress(page: &Page, csv: &str) -> Markup {
    let separator = char::from(crate::spreadsheet::separator(page.language));
    download(page, "progress.csv", csv, Some(separator))
}

fn download(page: &Page, name: &str, csv: &str, separator: Option<char>) -> Markup {
    html! {
        i data-to="download" data-name=(name) data-separator=[separator] { (csv) }
        p.good data-to="news" data-flash { (say!(page, "web-downloaded", name: name)) }
    }
}
