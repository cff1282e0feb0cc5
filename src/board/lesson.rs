//! What a teacher is shown of a list that was read.

use super::page::{Page, args};
use super::pieces::listed;
use crate::protocol::{Lesson, Material};

pub fn lesson(page: &mut Page, lesson: &Lesson) {
    let id = match lesson.material {
        Material::Words => "lesson-words",
        Material::Questions => "lesson-questions",
    };
    // A paste of which nothing was taken leaves the lesson as it was.
    if lesson.total > 0 || lesson.skipped_total == 0 {
        page.say(id, args!(total: lesson.total));
    }
    if !lesson.words.is_empty() {
        page.wrapped("    ", "    ", &listed(&lesson.words));
    }
    for question in &lesson.questions {
        let line = format!("{} -> {} {}", question.text, question.answer, listed(&question.also));
        page.wrapped("    ", "      ", &line);
    }
    let unseen = lesson.total - lesson.words.len() - lesson.questions.len();
    if unseen > 0 {
        page.say("lesson-more", args!(count: unseen));
    }
    for skipped in &lesson.skipped {
        let cause = page.describe("skipped", "cause", skipped);
        page.say("lesson-skipped", args!(line: skipped.line, text: &skipped.text, cause: cause));
    }
    if lesson.skipped_total > lesson.skipped.len() {
        page.say("lesson-skipped-more", args!(count: lesson.skipped_total - lesson.skipped.len()));
    }
    if lesson.total > 0 {
        page.say(&format!("{id}-next"), None);
    }
}
