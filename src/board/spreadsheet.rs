//! A class's results as CSV.
//!
//! No cell can run as a formula: names and words start with a letter by their
//! types, and the only cell that may start with a sign is a plain number.

use super::Page;
use super::pieces::listed;
use crate::protocol::{Finish, ResultRow};
use crate::words::Language;

const COLUMNS: [&str; 7] = ["pupil", "round", "game", "score", "result", "words", "missed"];

pub fn csv(rows: &[ResultRow], language: Language) -> String {
    let mut unused = String::new();
    let page = Page::new(&mut unused, language, false);
    let cell = |name: &str| page.phrase(&format!("csv-{name}"), None).into_owned();

    // Excel takes the separator of its own locale, and no other.
    let separator = cell("separator").bytes().next().unwrap_or(b',');
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    let lines = rows.iter().map(|row| {
        let result = match row.finish {
            Finish::Won => "won",
            Finish::Tied => "tied",
            Finish::Lost => "lost",
            Finish::Played => "played",
            Finish::Left => "left",
        };
        [
            row.pupil.to_string(),
            row.round.to_string(),
            cell(row.kind.name()),
            row.score.to_string(),
            cell(result),
            listed(&row.words),
            listed(&row.missed),
        ]
    });
    for line in std::iter::once(COLUMNS.map(cell)).chain(lines) {
        // Writing rows of one length to memory can't fail.
        let _ = writer.write_record(line);
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
