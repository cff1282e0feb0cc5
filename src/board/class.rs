//! What a teacher is shown.

use unicode_width::UnicodeWidthChar;

use super::games::title;
use super::lobby::prompt;
use super::page::{Ink, Page, WIDTH, args, width};
use super::records::{feats, listed};
use super::spreadsheet;
use super::table::as_strs;
use crate::people::Name;
use crate::protocol::{Lesson, Material, Overview, ResultRow, RoundTable, Standing, Summary};

/// With more tables than this, the view has two columns, to fit 24 rows.
const ONE_COLUMN: usize = 16;
/// How many names of each sort the view lists.
const NAMES_SHOWN: usize = 36;

pub fn overview(page: &mut Page, view: &Overview) -> String {
    let on = |flag| if flag { "yes" } else { "no" };
    let code = view.code.to_string();
    page.inked(Ink::Strong, |page| {
        page.say(
            "view",
            args!(code: code, present: view.present, chat: on(view.chat), locked: on(view.locked)),
        );
    });
    if let Some(kind) = view.kind {
        let id = match (view.running, view.minutes_left) {
            (false, _) => "view-round-over",
            (true, None) => "view-round",
            (true, Some(_)) => "view-round-timed",
        };
        let minutes = view.minutes_left.unwrap_or(0);
        page.say(
            id,
            args!(round: view.round, title: title(page, kind), minutes: minutes),
        );
    }
    tables(page, &view.tables);
    names(
        page,
        if view.running {
            "view-late"
        } else {
            "view-here"
        },
        &view.unseated,
    );
    names(page, "view-absent", &view.absent);
    names(page, "view-knocking", &view.knocking);
    if !view.proposed.is_empty() {
        page.say("view-proposed", args!(words: listed(&view.proposed)));
    }
    let next = match view {
        Overview { paused: true, .. } => "view-next-paused",
        Overview { running: true, .. } => "view-next-running",
        Overview { round: 0, .. } => "view-next-first",
        _ => "view-next-round",
    };
    page.say(next, None);
    prompt(page, "prompt-teacher", None)
}

fn names(page: &mut Page, id: &str, names: &[Name]) {
    let mut shown = as_strs(names);
    if shown.len() > NAMES_SHOWN {
        shown.splice(NAMES_SHOWN.., ["..."]);
    }
    if !shown.is_empty() {
        page.say(id, args!(names: shown.join(", ")));
    }
}

/// A line for each table, or half of one. Names are cut to fit.
fn tables(page: &mut Page, tables: &[RoundTable]) {
    let across = if tables.len() > ONE_COLUMN { 2 } else { 1 };
    let digits = tables
        .last()
        .map_or(0, |table| table.table.to_string().len());
    let room = WIDTH / across - digits - 5;
    let rows = tables.len().div_ceil(across);
    for row in 0..rows {
        for table in tables.iter().skip(row).step_by(rows) {
            let mark = if table.over { '=' } else { ' ' };
            let mut fitting = (1..=2 * Name::MAX_CHARS)
                .rev()
                .map(|columns| seats(table, columns));
            let line = fitting.find(|line| width(line) <= room).unwrap_or_default();
            page.push(&format!("  {:>digits$} {mark} ", table.table.0))
                .left(&line, room);
        }
        page.end_line();
    }
    if !tables.is_empty() {
        page.say("view-legend", None);
    }
}

fn seats(table: &RoundTable, name_columns: usize) -> String {
    let seats = table.players.iter().map(|seat| {
        let mut used = 0;
        let fits = |c: &char| {
            used += c.width().unwrap_or(0);
            used <= name_columns
        };
        let name: String = seat.name.chars().take_while(fits).collect();
        let mark = if seat.left {
            "!"
        } else if seat.away {
            "?"
        } else {
            ""
        };
        format!("{name}{mark} {}", seat.score)
    });
    seats.collect::<Vec<_>>().join(" - ")
}

pub fn standings(page: &mut Page, rounds: usize, pupils: &[Standing]) {
    page.say("standings", args!(rounds: rounds));
    let [name, points, games, score] = ["name", "points", "games", "score"].map(|column| {
        page.phrase(&format!("standings-{column}"), None)
            .into_owned()
    });
    let columns = pupils
        .iter()
        .map(|pupil| width(&pupil.name))
        .fold(width(&name), usize::max);
    let mut row = |place: &str, name: &str, figures: [&str; 3]| {
        page.right(place, 7).push(" ").left(name, columns);
        for figure in figures {
            page.right(figure, 12);
        }
        page.end_line();
    };
    row("", &name, [&points, &games, &score]);
    for Standing {
        place,
        name,
        points,
        games,
        score,
    } in pupils
    {
        row(
            &format!("{place}."),
            name,
            [&points.to_string(), &games.to_string(), &score.to_string()],
        );
    }
}

/// The CSV is not wrapped, since it is there to be copied.
pub fn results(page: &mut Page, rows: &[ResultRow]) {
    page.say("results", None);
    page.gap();
    page.push(&spreadsheet::csv(rows, page.language)).gap();
}

pub fn summary(page: &mut Page, summary: &Summary) {
    feats(page, "summary-best", &summary.best);
    let misspelled = summary
        .misspelled
        .iter()
        .map(|miss| format!("{} x{}", miss.word, miss.times));
    let misspelled = misspelled.collect::<Vec<_>>().join(", ");
    if !misspelled.is_empty() {
        page.say("summary-misspelled", args!(words: misspelled));
    } else if summary.best.is_empty() {
        page.say("summary-empty", None);
    }
}

pub fn lesson(page: &mut Page, lesson: &Lesson) {
    let is_words = lesson.material == Material::Words;
    page.say(
        if is_words {
            "lesson-words"
        } else {
            "lesson-questions"
        },
        args!(total: lesson.total),
    );
    if !lesson.words.is_empty() {
        page.wrapped("    ", "    ", &listed(&lesson.words));
    }
    for question in &lesson.questions {
        let line = format!(
            "{} -> {} {}",
            question.text,
            question.answer,
            listed(&question.also)
        );
        page.wrapped("    ", "      ", &line);
    }
    let unseen = lesson.total - lesson.words.len() - lesson.questions.len();
    if unseen > 0 {
        page.say("lesson-more", args!(count: unseen));
    }
    for skipped in &lesson.skipped {
        let cause = page.describe("skipped", "cause", skipped);
        page.say(
            "lesson-skipped",
            args!(line: skipped.line, text: &skipped.text, cause: cause),
        );
    }
    if lesson.skipped_total > lesson.skipped.len() {
        page.say(
            "lesson-skipped-more",
            args!(count: lesson.skipped_total - lesson.skipped.len()),
        );
    }
    if lesson.total > 0 {
        page.say(
            if is_words {
                "lesson-words-next"
            } else {
                "lesson-questions-next"
            },
            None,
        );
    }
}
