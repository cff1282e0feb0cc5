//! A class's own words and questions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Class, key};
use crate::protocol::{Material, Refusal};
use crate::words::{Entry, Library, List};

/// How many asked questions stay open to pupils' own games.
const MAX_ASKED: usize = 1000;

/// This is a stored format, of a class's lesson and of a teacher's saved list.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    words: Option<Source>,
    questions: Option<Source>,
    words_name: Option<String>,
    questions_name: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The name of a file that the server has loaded.
    File(String),
    Pasted(Arc<List>),
}

#[derive(Clone)]
pub struct NamedList {
    pub name: String,
    pub list: Arc<List>,
}

impl NamedList {
    /// Whether both are the very same list.
    pub fn is(&self, other: &NamedList) -> bool {
        Arc::ptr_eq(&self.list, &other.list)
    }
}

impl Source {
    /// None if it is a file that has gone.
    pub fn list(&self, material: Material, library: &Library) -> Option<Arc<List>> {
        match (self, material) {
            (Source::Pasted(list), _) => Some(list.clone()),
            (Source::File(name), Material::Words) => library.lists.get(name).cloned(),
            (Source::File(name), Material::Questions) => library.questions.get(name).cloned(),
        }
    }
}

impl Lesson {
    pub fn source(&self, material: Material) -> Option<&Source> {
        match material {
            Material::Words => self.words.as_ref(),
            Material::Questions => self.questions.as_ref(),
        }
    }

    pub fn get(&self, material: Material, library: &Library) -> Option<NamedList> {
        let source = self.source(material)?;
        let given = match material {
            Material::Words => &self.words_name,
            Material::Questions => &self.questions_name,
        };
        let name = match (given, source) {
            (Some(name), _) | (None, Source::File(name)) => name.clone(),
            // It was pasted before lists had names.
            (None, Source::Pasted(_)) => "list".to_owned(),
        };
        Some(NamedList { name, list: source.list(material, library)? })
    }

    fn set(&mut self, material: Material, named: Option<(String, Source)>) {
        let (name, source) = named.unzip();
        match material {
            Material::Words => {
                self.words = source;
                self.words_name = name;
            }
            Material::Questions => {
                self.questions = source;
                self.questions_name = name;
            }
        }
    }
}

impl Class {
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// Replaces the words or the questions with a named list, or with none.
    pub fn set_lesson(&mut self, material: Material, named: Option<(String, Source)>) {
        let mut lesson = self.lesson.clone();
        lesson.set(material, named);
        self.replace_lesson(lesson);
        match material {
            Material::Words => self.head.lesson_deals = 0,
            Material::Questions => self.set_asked(List::default()),
        }
    }

    /// A name for the next list that is pasted.
    pub fn name_paste(&mut self) -> String {
        self.head.pastes += 1;
        format!("list-{}", self.head.pastes)
    }

    /// Swaps the lesson with the one before, so a second undo takes the first back.
    pub fn undo_lesson(&mut self) -> Result<(), Refusal> {
        let before = self.lesson_before.take().ok_or(Refusal::NothingToUndo)?;
        if before.questions_name != self.lesson.questions_name {
            self.set_asked(List::default());
        }
        self.replace_lesson(before);
        Ok(())
    }

    fn replace_lesson(&mut self, lesson: Lesson) {
        self.lesson_before = Some(std::mem::replace(&mut self.lesson, lesson));
        self.unsaved.push(self.part(key::LESSON, &self.lesson));
        self.unsaved.push(self.part(key::LESSON_BEFORE, &self.lesson_before));
    }

    /// Names the lesson's words or, if it has none, its questions.
    pub fn name_lesson(&mut self, name: String) -> Result<(), Refusal> {
        match &mut self.lesson {
            Lesson { words: Some(_), words_name: own, .. }
            | Lesson { questions: Some(_), questions_name: own, .. } => *own = Some(name),
            _ => return Err(Refusal::NoLesson),
        }
        self.unsaved.push(self.part(key::LESSON, &self.lesson));
        Ok(())
    }

    /// The lesson's questions that are no secret any more, since a round has asked them.
    pub fn asked(&self) -> &Arc<List> {
        &self.asked
    }

    pub(super) fn note_asked(&mut self, mut entries: Vec<Entry>) {
        if !entries.is_empty() {
            let earlier = self.asked.entries().filter(|entry| !entries.contains(entry));
            let earlier: Vec<_> = earlier.collect();
            entries.extend(earlier);
            self.set_asked(entries.into_iter().take(MAX_ASKED).collect());
        }
    }

    fn set_asked(&mut self, asked: List) {
        self.asked = Arc::new(asked);
        self.unsaved.push(self.part(key::ASKED, &self.asked));
    }

    /// How many rounds have been dealt to fit the lesson's words.
    pub fn lesson_deals(&self) -> usize {
        self.head.lesson_deals
    }
}
