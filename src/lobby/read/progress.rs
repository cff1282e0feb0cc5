//! Reports on who knows which entries. The store's thread reads the answers,
//! and a job adds them up.

use super::fair_play::check_no_dictation;
use crate::class::{Class, PupilNo, progress};
use crate::ids::ConnId;
use crate::lobby::Lobby;
use crate::lobby::jobs::{JobPriority, answer_by_job};
use crate::lobby::line::Handled;
use crate::protocol::{Event, Material, Notice, Refusal};
use crate::records::{AnswerRow, query};
use crate::rules::MAX_STUDY_ENTRIES;

fn report(
    lobby: &Lobby,
    class: &Class,
    pupil: Option<PupilNo>,
    make: impl FnOnce(&[AnswerRow]) -> Event + Send + 'static,
) -> Handled {
    lobby.check_backlog()?;
    let answers = lobby.cx.fetch(query::Answers { class: class.id, pupil })?.clone();
    Err(answer_by_job(JobPriority::Background, move || make(&answers)))
}

/// The texts of the first entries of a class's words or questions.
fn texts(lobby: &Lobby, class: &Class, material: Material) -> Option<Vec<String>> {
    let named = lobby.vocabulary.of_class(class, material, true)?;
    Some(named.list.entries().take(MAX_STUDY_ENTRIES).map(|entry| entry.text).collect())
}

pub fn class_progress(lobby: &Lobby, class: &Class) -> Handled {
    let names = class.names_for_report();
    let lesson = texts(lobby, class, Material::Words).unwrap_or_default();
    report(lobby, class, None, move |answers| {
        Event::ClassProgress(Box::new(progress::of_class(answers, &names, lesson)))
    })
}

pub fn pupil_progress(lobby: &Lobby, class: &Class, pupil: PupilNo, yours: bool) -> Handled {
    let name = class.name_of(pupil);
    report(lobby, class, Some(pupil), move |answers| {
        Event::PupilProgress(Box::new(progress::of_pupil(answers, name, yours)))
    })
}

/// `wrap` makes the answer from the CSV.
pub fn progress_csv(
    lobby: &Lobby,
    class: &Class,
    separator: u8,
    wrap: fn(String) -> Event,
) -> Handled {
    let names = class.names_for_report();
    report(lobby, class, None, move |answers| wrap(progress::csv(answers, &names, separator)))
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
