//! The steps of a class that reach beyond it: to connections, people and tables.

mod discipline;
mod joining;
mod leaving;
mod lesson;
mod lifetime;

mod round;
mod view;

pub use lesson::Paste;

use super::line::Handled;
use super::{Lobby, read};
use crate::class::Class;
use crate::ids::{ClassId, ConnId, PersonId};

use crate::protocol::{ClassCommand, Event, Notice, Refusal, Teach, Topic};

impl Lobby {
    pub(super) fn class_command(&mut self, conn: ConnId, command: &ClassCommand) -> Handled {
        match command {
            ClassCommand::New => self.open_class(conn),
            ClassCommand::Join(code) => self.join_class(conn, code),
            ClassCommand::Leave => self.leave_class(conn),
            ClassCommand::Teach(command) => {
                let class = self.classes.taught_by(self.directory.named(conn)?)?.id;
                self.teach(conn, class, command)?;
                self.follow_language(conn, class);
                Ok(())
            }
            ClassCommand::Show => {
                self.show_class(conn);
                Ok(())
            }
        }
    }

    fn show_class(&mut self, conn: ConnId) {
        let member = self.directory.named(conn).ok().filter(|person| person.class.is_some());
        match member.map(|person| self.classes.taught_by(person)) {
            Some(Ok(class)) => self.show_view(conn, class.id, None),
            Some(Err(_)) => self.show_screen(conn),
            None => {
                let (topic, place) = (Topic::Class, self.place(conn));
                self.cx.send(conn, Event::Help { topic, place });
            }
        }
    }

    fn teach(&mut self, conn: ConnId, id: ClassId, command: &Teach) -> Handled {
        let class = self.classes.get(Some(id))?;
        match command {
            Teach::Start(request) => self.start_round(conn, id, request)?,
            Teach::Stop if class.running().is_none() => return Err(Refusal::NoRound.into()),
            Teach::Stop => self.stop_round(id),
            Teach::Pause(paused) => {
                self.pause_class(id, *paused);
                self.show_view(conn, id, None);
            }
            Teach::Pair(names) => self.pair(conn, id, names)?,

            Teach::View { refresh } => self.show_view(conn, id, *refresh),
            Teach::Clear => {
                self.cx.send(conn, Event::Clear);
                self.show_view(conn, id, None);
            }
            Teach::Standings => self.costly_answer(conn, read::standings(class))?,
            Teach::Results => {
                self.costly_answer(conn, Event::Results { rows: class.result_rows() })?
            }
            Teach::Summary => {
                self.costly_answer(conn, Event::Summary(Box::new(class.summary())))?
            }

            Teach::Announce(text) => self.announce_to_class(id, text)?,
            Teach::Chat(on) => {
                self.change_class(id, |class| class.head.chat = *on);
                self.tell_class(id, Notice::ClassChat { on: *on });
            }
            Teach::Lock(locked) => {
                self.change_class(id, |class| class.head.locked = *locked);
                self.cx.send(conn, Notice::ClassLocked { locked: *locked });
            }
            Teach::Mute { pupil, muted } => self.mute(conn, id, pupil, *muted)?,
            Teach::Rename { pupil, name } => self.rename_pupil(conn, id, pupil, name)?,
            Teach::Remove(pupil) => self.remove_pupil(conn, id, pupil)?,
            Teach::Restore(pupil) => self.restore_pupil(conn, id, pupil)?,
            Teach::Admit(pupil) => self.admit(id, pupil.as_deref())?,
            Teach::Free(pupil) => self.free_name(conn, id, pupil)?,

            Teach::Lesson { material, name } => {
                self.set_lesson(conn, id, *material, name.as_deref())?
            }
            Teach::Judge { word, accepted } => self.judge_for_class(conn, id, word, *accepted)?,
            Teach::End => self.end_class(conn, id)?,
        }
        Ok(())
    }

    /// The exported file is in the language that the teacher last taught in.
    fn follow_language(&mut self, conn: ConnId, id: ClassId) {
        let language = self.directory.terminal(conn).language;
        let is_stale = |class: &Class| class.head.language != language && !class.head.ended;
        if self.classes.get(Some(id)).is_ok_and(is_stale) {
            self.change_class(id, |class| class.head.language = language);
        }
    }

    /// Changes a class, and saves it.
    fn change_class<T>(&mut self, id: ClassId, change: impl FnOnce(&mut Class) -> T) -> Option<T> {
        self.classes.change(&mut self.cx, id, change)
    }

    /// Tells everyone in a class who is connected.
    fn tell_class(&mut self, id: ClassId, event: impl Into<Event>) {
        let event = event.into();
        for conn in self.directory.present(Some(id)).filter_map(|id| self.directory.conn_of(id)) {
            self.cx.send(conn, event.clone());
        }
    }

    fn tell_teacher(&mut self, id: ClassId, event: impl Into<Event>) {
        if let Ok(class) = self.classes.get(Some(id)) {
            self.tell(class.head.teacher, event);
        }
    }

    /// The teacher and the pupils who have not left.
    fn members(&self, class: &Class) -> Vec<PersonId> {
        let listed = class.pupils().map(|(_, pupil)| pupil.person).chain([class.head.teacher]);
        listed.filter(|id| self.directory.is_member(*id, class.id)).collect()
    }

    /// Readies these people's tables for them all to go. A game stops as it
    /// stands, so that nobody resigns it.
    fn wind_up_tables(&mut self, people: &[PersonId]) {
        for &id in people {
            if let Some(game) = self.directory.table_of(id) {
                self.change_table(game, |table| {
                    if table.holds(id) {
                        table.stop();
                    }
                });
            }
        }
    }
}
