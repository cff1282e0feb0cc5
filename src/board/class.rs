//! A teacher's classes, standings, results and summary.

use super::games::title;
use super::overview::HEIGHT;
use super::page::{Page, args, widest};
use super::pieces::{clipped, in_columns, numbered, prompt, yes_or_no};
use super::records::feats;
use super::spreadsheet;
use crate::protocol::{ClassListing, Misspelling, ResultRow, RoundChoice, Standing, Summary};

pub fn classes(page: &mut Page, classes: &[ClassListing]) {
    page.say("classes", None);
    for class in classes {
        let line = page.phrase(
            "classes-row",
            args!(pupils: class.pupils, rounds: class.rounds, open: yes_or_no(class.open)),
        );
        let name = class.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        numbered(page, class.code, &(name + &line));
    }
}

/// The menu of `/class start`, and its prompt.
pub fn round_menu(page: &mut Page, choices: &[RoundChoice]) -> String {
    page.say("round-menu", None);
    for (number, choice) in (1..).zip(choices) {
        let about = page.phrase(&format!("round-menu-{}", choice.id), None).into_owned();
        numbered(page, number, &format!("{}: {about}", title(page, choice.kind)));
        if !choice.options.is_empty() {
            page.wrapped("          ", "          ", &choice.options.join(" "));
        }
    }
    page.say("round-menu-more", None);
    prompt(page, "prompt-number", args!(usual: 1))
}

pub fn standings(page: &mut Page, rounds: usize, today: bool, pupils: &[Standing]) {
    page.say(if today { "standings-today" } else { "standings" }, args!(rounds: rounds));
    // Beside the pupils there are a title, a header and what to do next.
    let across = 1 + usize::from(page.has_columns() && pupils.len() + 3 > HEIGHT);
    let header = ["place", "name", "points", "games", "score"]
        .map(|column| page.phrase(&format!("standings-{column}"), None).into_owned());
    let mut rows = Vec::new();
    for column in pupils.chunks(pupils.len().div_ceil(across).max(1)) {
        rows.push(header.clone());
        rows.extend(column.iter().map(|pupil| {
            [
                format!("{}.", pupil.place),
                pupil.name.to_string(),
                pupil.points.to_string(),
                pupil.games.to_string(),
                pupil.score.to_string(),
            ]
        }));
    }
    if let (false, [header, rows @ ..]) = (page.has_columns(), &rows[..]) {
        return page.table(header, rows);
    }
    let [place, name, points, games, score] =
        std::array::from_fn(|column| widest(rows.iter().map(|row| &row[column])));
    let gap = if across == 1 { 2 } else { 1 };
    let figures = [points, games + gap, score + gap];
    let room =
        (page.width() / across).saturating_sub(gap + place + 1 + figures.iter().sum::<usize>());
    let name = room.min(name + gap);
    in_columns(page, &rows, across, |page, [rank, pupil, numbers @ ..]| {
        page.right(rank, gap + place).push(" ").left(clipped(pupil, name), name);
        for (number, columns) in numbers.iter().zip(figures) {
            page.right(number, columns);
        }
    });
}

/// The CSV is not wrapped, since it is there to be copied.
pub fn results(page: &mut Page, rows: &[ResultRow]) {
    if rows.is_empty() {
        return page.say("results-empty", None);
    }
    page.gap();
    page.push(&spreadsheet::csv(rows, page.language)).gap();
    page.say("results", None);
}

pub fn summary(page: &mut Page, summary: &Summary) {
    feats(page, "summary-best", &summary.best);
    let described = |Misspelling { word, meant, times }: &Misspelling| match meant {
        Some(meant) => format!("{word} ({meant}) x{times}"),
        None => format!("{word} x{times}"),
    };
    let misspelled = summary.misspelled.iter().map(described);
    let misspelled = misspelled.collect::<Vec<_>>().join(", ");
    if !misspelled.is_empty() {
        page.say("summary-misspelled", args!(words: misspelled));
    } else if summary.best.is_empty() {
        page.say("summary-empty", None);
    }
}
