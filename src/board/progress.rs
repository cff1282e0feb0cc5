//! Who knows which entries.

use super::overview::list;
use super::page::{Page, args};
use super::pieces::yes_or_no;
use crate::protocol::{ClassProgress, Knowledge, PupilProgress, ToPractise};

pub fn of_class(page: &mut Page, progress: &ClassProgress) {
    let marks = || progress.pupils.iter().flat_map(|pupil| &pupil.marks);
    let has_answered = marks().any(|mark| *mark != Knowledge::Unanswered);
    if !has_answered && progress.missed.is_empty() {
        return page.say("progress-empty", None);
    }
    if has_answered {
        let knows_all = progress
            .pupils
            .iter()
            .filter(|pupil| pupil.marks.iter().all(|mark| *mark == Knowledge::Known));
        let percent =
            100 * marks().filter(|mark| **mark == Knowledge::Known).count() / marks().count();
        page.say("progress-class", args!(percent: percent, words: progress.words.len(), all: knows_all.count(), pupils: progress.pupils.len()));
    }
    if !progress.missed.is_empty() {
        let headings = ["word", "learning", "missed-by", "wrote"]
            .map(|id| page.phrase(&format!("progress-{id}"), None).into_owned());
        let rows = progress.missed.iter().map(|entry| {
            [
                entry.word.clone(),
                entry.learning.to_string(),
                entry.missed_by.to_string(),
                entry.wrote.join(", "),
            ]
        });
        page.table(&headings, &rows.collect::<Vec<_>>());
    }
    let need_help =
        progress.need_help.iter().map(|pupil| format!("{} ({})", pupil.name, pupil.count));
    list(page, "progress-need-help", need_help, usize::MAX);
    page.say("progress-class-next", None);
}

pub fn of_pupil(page: &mut Page, progress: &PupilProgress) {
    let PupilProgress { name, yours, answered, known, weeks, practise } = progress;
    page.say(
        "progress-pupil",
        args!(name: &**name, yours: yes_or_no(*yours), answered: *answered, known: *known),
    );
    if !weeks.is_empty() {
        let headings = ["week", "answered", "right-first", "known", "lists"]
            .map(|id| page.phrase(&format!("progress-{id}"), None).into_owned());
        let rows = weeks.iter().map(|week| {
            [
                week.monday.clone(),
                week.answered.to_string(),
                week.right_first.to_string(),
                week.known.to_string(),
                week.lists.join(", "),
            ]
        });
        page.table(&headings, &rows.collect::<Vec<_>>());
    }
    // A pupil is not shown their own wrong spellings again.
    let item = |ToPractise { word, wrote }: &ToPractise| match wrote {
        Some(wrote) if !yours => format!("{word} ({wrote})"),
        _ => word.clone(),
    };
    list(page, "progress-practise", practise.iter().map(item), usize::MAX);
    if *yours && !practise.is_empty() {
        page.say("progress-pupil-next", None);
    }
}

/// The CSV is not wrapped, since it is there to be copied.
pub fn csv(page: &mut Page, csv: &str) {
    page.gap();
    page.push(csv).gap();
    page.say("progress-csv", None);
}
