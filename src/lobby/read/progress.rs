//! Reports on a class's results, and on who knows which entries. They take time in
//! line with its history, so jobs make them.

use super::fair_play::check_no_dictation;
use crate::class::{Class, PupilNo, Results, progress};
use crate::ids::ConnId;
use crate::lobby::Lobby;
use crate::lobby::jobs::{JobPriority, answer_by_job};
use crate::lobby::line::{Halt, Handled};
use crate::protocol::{Event, Material, Notice, Refusal};
use crate::records::Answers;
use crate::rules::MAX_STUDY_ENTRIES;

pub fn results(results: Results) -> Halt {
    answer_by_job(JobPriority::Background, move || Event::Results { rows: results.rows() })
}

pub fn summary(lobby: &Lobby, class: &Class) -> Handled {
    lobby.check_backlog()?;
    let results = class.results();
    Err(answer_by_job(JobPriority::Background, move || Event::Summary(Box::new(results.summary()))))
}

fn answers(lobby: &Lobby, class: &Class, pupil: Option<PupilNo>) -> Result<Answers, Halt> {
    lobby.check_backlog()?;
    lobby.cx.fetch_answers(class.id, pupil)
}

/// The texts of the first entries of a class's words or questions.
fn texts(lobby: &Lobby, class: &Class, material: Material) -> Option<Vec<String>> {
    let named = lobby.vocabulary.of_class(class, material, true)?;
    Some(named.list.entries().take(MAX_STUDY_ENTRIES).map(|entry| entry.text).collect())
}

pub fn class_progress(lobby: &Lobby, class: &Class) -> Handled {
    let answers = answers(lobby, class, None)?;
    let names = class.names_for_report();
    let lesson = texts(lobby, class, Material::Words).unwrap_or_default();
    Err(answer_by_job(JobPriority::Background, move || {
        Event::ClassProgress(Box::new(progress::of_class(&answers, &names, lesson)))
    }))
}

pub fn pupil_progress(lobby: &Lobby, class: &Class, pupil: PupilNo, yours: bool) -> Handled {
    let answers = answers(lobby, class, Some(pupil))?.pop().unwrap_or_default();
    let name = class.name_of(pupil);
    Err(answer_by_job(JobPriority::Background, move || {
        Event::PupilProgress(Box::new(progress::of_pupil(&answers, name, yours)))
    }))
}

/// The line always halts: for the store, or for the job that answers it.
/// `wrap` makes the answer from the CSV.
pub fn progress_csv(
    lobby: &Lobby,
    class: &Class,
    separator: u8,
    wrap: fn(String) -> Event,
) -> Halt {
    let answers = match answers(lobby, class, None) {
        Ok(answers) => answers,
        Err(halt) => return halt,
    };
    let names = class.names_for_report();
    answer_by_job(JobPriority::Background, move || wrap(progress::csv(&answers, &names, separator)))
}

/// A pupil's `/progress`. For a teacher it is the class's.
pub fn own_progress(lobby: &Lobby, conn: ConnId) -> Handled {
    let class = class_for_own_words(lobby, conn)?;
    match class.pupil_who_is(lobby.directory.named(conn)?.id) {
        Some((number, _)) => pupil_progress(lobby, class, number, true),
        None => class_progress(lobby, class),
    }
}

/// A pupil's `/lesson`.
pub fn lesson_words(lobby: &Lobby, conn: ConnId) -> Result<Event, Refusal> {
    let words = texts(lobby, class_for_own_words(lobby, conn)?, Material::Words);
    Ok(Notice::LessonWords { words: words.unwrap_or_default() }.into())
}

/// The class of someone who may be shown its words: not in the middle of a game, nor of a dictation.
fn class_for_own_words(lobby: &Lobby, conn: ConnId) -> Result<&Class, Refusal> {
    let person = lobby.directory.named(conn)?;
    let class = lobby.classes.get(person.class)?;
    check_no_dictation(lobby, person)?;
    lobby.free_to_move(conn)?;
    Ok(class)
}
