//! What a teacher is shown.

use super::games::title;
use super::page::{Ink, Page, WIDTH, args, widest};
use super::pieces::{clipped, in_columns, prompt};
use super::records::feats;
use super::spreadsheet;
use crate::protocol::{Overview, ResultRow, RoundSeat, RoundTable, Standing, Summary};

/// The lines of a classic terminal, less the prompt's.
const HEIGHT: usize = 23;
/// Tables with more seats than this are unreadable in half a line.
const SEATS_IN_HALF_A_LINE: usize = 3;
/// How many pupils of each sort the view lists, and how many proposed words.
const NAMES_SHOWN: usize = 60;
const WORDS_SHOWN: usize = 8;

pub fn overview(page: &mut Page, view: &Overview) -> String {
    // The tables get the lines that the rest leaves.
    let mut rest = String::new();
    let mut draft = Page::new(&mut rest, page.language, false);
    heading(&mut draft, view);
    footing(&mut draft, view);

    heading(page, view);
    tables(page, &view.tables, HEIGHT.saturating_sub(rest.lines().count()));
    footing(page, view);
    prompt(page, "prompt-teacher", None)
}

fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

fn heading(page: &mut Page, view: &Overview) {
    let (chat, locked) = (yes_or_no(view.chat), yes_or_no(view.locked));
    let code = view.code.to_string();
    page.inked(Ink::Strong, |page| {
        page.say("view", args!(code: code, present: view.present, chat: chat, locked: locked));
    });
    if let Some(kind) = view.kind {
        let id = match (view.running, view.minutes_left) {
            (false, _) => "view-round-over",
            (true, None) => "view-round",
            (true, Some(_)) => "view-round-timed",
        };
        let (title, minutes) = (title(page, kind), view.minutes_left.unwrap_or(0));
        page.say(id, args!(round: view.round, title: title, minutes: minutes));
    }
}

fn footing(page: &mut Page, view: &Overview) {
    if !view.tables.is_empty() {
        page.say("view-legend", args!(running: yes_or_no(view.running)));
    }
    let unseated = if view.running { "view-late" } else { "view-here" };
    list(page, unseated, &view.unseated, NAMES_SHOWN);
    list(page, "view-absent", &view.absent, NAMES_SHOWN);
    list(page, "view-knocking", &view.knocking, NAMES_SHOWN);
    list(page, "view-proposed", &view.proposed, WORDS_SHOWN);
    let next = match view {
        Overview { paused: true, .. } => "view-next-paused",
        Overview { running: true, .. } => "view-next-running",
        Overview { round: 0, .. } => "view-next-first",
        _ => "view-next-round",
    };
    page.say(next, None);
}

fn list(page: &mut Page, id: &str, items: &[impl ToString], most: usize) {
    let mut shown: Vec<_> = items.iter().take(most).map(ToString::to_string).collect();
    if items.len() > most {
        shown.push(format!("+{}", items.len() - most));
    }
    if !shown.is_empty() {
        page.say(id, args!(list: shown.join(", ")));
    }
}

/// A line for each table, or half of one if there are more tables than `lines`.
fn tables(page: &mut Page, tables: &[RoundTable], lines: usize) {
    let halves = tables.len() > lines
        && tables.iter().all(|table| table.players.len() <= SEATS_IN_HALF_A_LINE);
    let across = 1 + usize::from(halves);
    let seats = || tables.iter().flat_map(|table| &table.players);
    let number_columns = 2 + widest(tables.iter().map(|table| table.table.to_string()));
    let score_columns = 1 + widest(seats().map(|seat| seat.score.to_string()));
    let longest_name = 1 + widest(seats().map(|seat| &*seat.name));
    let room = (WIDTH / across).saturating_sub(number_columns + 1);

    in_columns(page, tables, across, |page, table| {
        let share = room / table.players.len().max(1);
        let name_columns = share.saturating_sub(score_columns + 2).min(longest_name);
        page.right(&table.table.to_string(), number_columns).push(if table.over {
            "="
        } else {
            " "
        });
        for seat in &table.players {
            let mark = match seat {
                RoundSeat { left: true, .. } => "!",
                RoundSeat { away: true, .. } => "?",
                _ => "",
            };
            let name =
                clipped(&seat.name, name_columns.saturating_sub(mark.len())).to_owned() + mark;
            page.spaces(2).left(&name, name_columns).right(&seat.score.to_string(), score_columns);
        }
    });
}

pub fn standings(page: &mut Page, rounds: usize, pupils: &[Standing]) {
    page.say("standings", args!(rounds: rounds));
    // Beside the pupils there are a title, a header and what to do next.
    let across = 1 + usize::from(pupils.len() + 3 > HEIGHT);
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
    let [place, name, points, games, score] =
        std::array::from_fn(|column| widest(rows.iter().map(|row| &row[column])));
    let gap = if across == 1 { 2 } else { 1 };
    let figures = [points, games + gap, score + gap];
    let room = (WIDTH / across).saturating_sub(gap + place + 1 + figures.iter().sum::<usize>());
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
    let misspelled = summary.misspelled.iter().map(|miss| format!("{} x{}", miss.word, miss.times));
    let misspelled = misspelled.collect::<Vec<_>>().join(", ");
    if !misspelled.is_empty() {
        page.say("summary-misspelled", args!(words: misspelled));
    } else if summary.best.is_empty() {
        page.say("summary-empty", None);
    }
}
