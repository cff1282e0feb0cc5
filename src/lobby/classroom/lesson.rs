//! A lesson's words and questions, and the words that pupils propose.

use crate::class::{self, Source};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::Lobby;
use crate::lobby::dialogue::Dialogue;
use crate::lobby::line::Handled;
use crate::protocol::{Ask, Event, Lesson, Material, Notice, Place, Refusal, switch};
use crate::words::Word;
use crate::words::files::{self, Form};

const MAX_PASTE_LINES: usize = 5000;
const MAX_PASTE_BYTES: usize = 256 * 1024;
/// This many pasted lines use up one line of the rate limit.
const PASTED_PER_LINE: usize = 100;

/// What a teacher has pasted so far.
pub struct Paste {
    pub material: Material,
    text: String,
    lines: usize,
}

impl Lobby {
    pub(super) fn set_lesson(
        &mut self,
        conn: ConnId,
        id: ClassId,
        material: Material,
        name: Option<&str>,
    ) -> Handled {
        let Some(name) = name.map(str::to_lowercase) else {
            self.free_to_move(conn)?;
            let paste = Paste { material, text: String::new(), lines: 0 };
            return self.ask(conn, Dialogue::Paste(paste));
        };
        let is_off = switch(&name) == Some(false);
        let shown = match material {
            Material::Words => {
                let list = (!is_off).then(|| self.vocabulary.list(&name).cloned()).transpose()?;
                self.change_lesson(id, |lesson| {
                    lesson.words = list.is_some().then_some(Source::File(name))
                });
                Lesson::of_list(material, &list.unwrap_or_default())
            }
            Material::Questions => {
                let set =
                    (!is_off).then(|| self.vocabulary.question_set(&name).cloned()).transpose()?;
                self.change_lesson(id, |lesson| {
                    lesson.questions = set.is_some().then_some(Source::File(name))
                });
                Lesson::of_list(material, &set.unwrap_or_default())
            }
        };
        self.cx.send(conn, Event::Lesson(Box::new(shown)));
        Ok(())
    }

    pub(in crate::lobby) fn paste_line(&mut self, conn: ConnId, line: &str) -> Handled {
        if line.trim() == "." {
            return self.finish_paste(conn);
        }
        let Some(Dialogue::Paste(paste)) = self.directory.dialogue_mut(conn) else {
            return Ok(());
        };
        if paste.lines >= MAX_PASTE_LINES || paste.text.len() + line.len() >= MAX_PASTE_BYTES {
            return Err(Refusal::PasteTooLong.into());
        }
        paste.lines += 1;
        paste.text.extend([line, "\n"]);
        self.cx.line.cost = Some(u32::from(paste.lines % PASTED_PER_LINE == 0));
        Ok(())
    }

    pub(in crate::lobby) fn finish_paste(&mut self, conn: ConnId) -> Handled {
        let Some(Dialogue::Paste(paste)) = self.directory.dialogue(conn) else {
            return Err(Refusal::NothingToEnd.into());
        };
        let id = self.classes.taught_by(self.directory.named(conn)?)?.id;
        let material = paste.material;
        let form = match material {
            Material::Words => Form::PastedList,
            Material::Questions => Form::Table,
        };
        let shown = match files::read(paste.text.as_bytes(), &form.into(), &self.vocabulary.blocked)
        {
            Ok(reading) => {
                if !reading.list.is_empty() {
                    let source = Some(Source::Pasted(reading.list.clone()));
                    self.change_lesson(id, |lesson| match material {
                        Material::Words => lesson.words = source,
                        Material::Questions => lesson.questions = source,
                    });
                }
                Lesson::of_reading(material, &reading, false)
            }
            Err(error) => Lesson::of_error(material, &error, false),
        };
        self.end_dialogue(conn);
        // The view would only push what was understood off the screen.
        match self.place(conn) {
            Place::Lobby => self.cx.send(conn, Event::Ask(Ask::Teacher)),
            _ => self.show_screen(conn),
        }
        let is_empty = shown.total == 0;
        if !is_empty || shown.skipped_total > 0 || shown.error.is_some() {
            self.cx.send(conn, Event::Lesson(Box::new(shown)));
        }
        if is_empty {
            self.cx.send(conn, Notice::PasteDropped { material });
        }
        Ok(())
    }

    fn change_lesson(&mut self, id: ClassId, change: impl FnOnce(&mut class::Lesson)) {
        self.change_class(id, |class| class.change_lesson(change));

        self.refresh_words(Some(id));
    }

    pub(in crate::lobby) fn pass_to_teacher(&mut self, person: PersonId, word: Word) {
        let Ok(proposer) = self.directory.person(person) else {
            return;
        };
        let Ok(class) = self.classes.get(proposer.class) else {
            return;
        };
        let (id, pupil) = (class.id, proposer.name.clone());
        self.change_class(id, |class| class.propose(person, word));
        self.tell(person, Notice::WordSent { word });
        self.tell_teacher(id, Notice::WordRequested { pupil, word });
    }

    pub(super) fn judge_for_class(
        &mut self,
        conn: ConnId,
        id: ClassId,
        text: &str,
        accepted: bool,
    ) -> Handled {
        let word = Word::parse_any(text)?;
        if word.len() < 2 {
            return Err(Refusal::WordTooShort.into());
        } else if accepted && self.vocabulary.blocked.contains(&word) {
            return Err(Refusal::WordNotAllowed.into());
        }
        let proposers =
            self.classes.try_change(&mut self.cx, id, |class| class.judge(word, accepted))?;
        self.cx.send(conn, Notice::WordJudged { word, accepted });
        for person in proposers {
            self.tell(person, Notice::WordJudged { word, accepted });
            let table = self.directory.table_of(person);
            if let Some(game) = table.filter(|_| accepted) {
                self.change_table(game, |table| table.accept_word(person, word));
            }
        }
        self.refresh_words(Some(id));
        Ok(())
    }
}
