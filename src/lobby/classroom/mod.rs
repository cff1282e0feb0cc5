//! Classes as they live in the lobby: joining them to connections and tables.

mod door;
mod lesson;
mod order;
mod round;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

pub use lesson::Paste;

use super::line::{COSTLY, Halt, Handled};
use super::presence::LINGER;
use super::{Lobby, Room, Timer};
use crate::class::{Class, ClassCode, PupilNo};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::people::Person;
use crate::protocol::{Audience, ClassCommand, Event, Notice, Overview, Refusal, Teach, Topic};
use crate::store::{Found, Query, SavedClass};

/// A class that is in use. All of its members are in memory with it.
pub struct Classroom {
    pub class: Class,
    pub room: Room,
    /// Who claims to be which absent pupil.
    knocking: BTreeMap<PupilNo, ConnId>,
    /// Where pupils have been during this round.
    addresses: BTreeSet<IpAddr>,
    /// The view as the teacher last saw it, while it refreshes itself.
    followed: Option<Overview>,
}

impl Lobby {
    pub(super) fn class_command(&mut self, conn: ConnId, command: &ClassCommand) -> Handled {
        match command {
            ClassCommand::New => self.open_class(conn),
            ClassCommand::Join(code) => self.join_class(conn, code),
            ClassCommand::Leave => self.leave_class(conn),
            ClassCommand::Teach(command) => {
                let class = self.taught_by(self.named(conn)?)?.class.id;
                self.teach(conn, class, command)
            }
            ClassCommand::Show => {
                match self
                    .named(conn)
                    .ok()
                    .map(|person| (person.class, self.taught_by(person)))
                {
                    Some((Some(class), Ok(_))) => self.show_view(conn, class, None),
                    Some((Some(_), Err(_))) => self.show_screen(conn),
                    _ => {
                        let place = self.place(conn);
                        self.out.send(
                            conn,
                            Event::Help {
                                topic: Topic::Class,
                                place,
                            },
                        );
                    }
                }
                Ok(())
            }
        }
    }

    fn teach(&mut self, conn: ConnId, id: ClassId, command: &Teach) -> Handled {
        let class = self.class(Some(id))?;
        match command {
            Teach::Start(order) => self.start_round(conn, id, order)?,
            Teach::Stop if class.running().is_none() => Err(Refusal::NoRound)?,
            Teach::Stop => self.stop_round(id),
            Teach::Pause(paused) => self.pause_class(id, *paused),
            Teach::Pair(names) => self.pair(conn, id, names)?,

            Teach::View { refresh } => self.show_view(conn, id, *refresh),
            Teach::Clear => {
                self.out.send(conn, Event::Clear);
                self.show_view(conn, id, None);
            }
            Teach::Standings => self.out.send(conn, standings(class)),
            Teach::Results => self.out.send(
                conn,
                Event::Results {
                    rows: class.result_rows(),
                },
            ),
            Teach::Summary => self
                .out
                .send(conn, Event::Summary(Box::new(class.summary()))),

            Teach::Announce(text) => {
                let (from, text) = (
                    class.head.teacher_name.clone(),
                    self.library.blocked.mask(text),
                );
                self.tell_class(
                    id,
                    Event::Chat {
                        from,
                        to: Audience::Class,
                        text: text.into(),
                    },
                );
            }
            Teach::Chat(on) => {
                self.change_class(id, |class| class.head.chat = *on);
                self.tell_class(id, Notice::ClassChat { on: *on });
            }
            Teach::Lock(locked) => {
                self.change_class(id, |class| class.head.locked = *locked);
                self.out.send(conn, Notice::ClassLocked { locked: *locked });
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
        if matches!(command, Teach::Standings | Teach::Results | Teach::Summary) {
            self.lines.current.cost = Some(COSTLY);
        }
        Ok(())
    }

    pub(super) fn class(&self, id: Option<ClassId>) -> Result<&Class, Refusal> {
        Ok(&self.classroom(id)?.class)
    }

    fn classroom(&self, id: Option<ClassId>) -> Result<&Classroom, Refusal> {
        id.and_then(|id| self.classes.get(&id))
            .ok_or(Refusal::NotInClass)
    }

    pub(super) fn taught_by(&self, person: &Person) -> Result<&Classroom, Refusal> {
        let classroom = self.classroom(person.class).ok();
        classroom
            .filter(|room| room.class.head.teacher == person.id)
            .ok_or(Refusal::TeacherOnly)
    }

    /// Changes a class, and saves it.
    fn change_class<T>(&mut self, id: ClassId, change: impl FnOnce(&mut Class) -> T) -> Option<T> {
        let class = &mut self.classes.get_mut(&id)?.class;
        let outcome = change(class);
        self.out.records.push(class.record(self.unix));
        Some(outcome)
    }

    /// [`Lobby::change_class`], for a change that may be refused instead.
    fn try_change_class<T>(
        &mut self,
        id: ClassId,
        change: impl FnOnce(&mut Class) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let class = &mut self.classes.get_mut(&id).ok_or(Refusal::NotInClass)?.class;
        let outcome = change(class)?;
        self.out.records.push(class.record(self.unix));
        Ok(outcome)
    }

    fn tell_teacher(&mut self, id: ClassId, event: impl Into<Event>) {
        if let Ok(class) = self.class(Some(id)) {
            self.tell(class.head.teacher, event);
        }
    }

    /// The teacher and the pupils who have not left.
    fn members(&self, class: &Class) -> Vec<PersonId> {
        let listed = class
            .pupils()
            .map(|(_, pupil)| pupil.person)
            .chain([class.head.teacher]);
        listed.filter(|id| self.is_member(*id, class.id)).collect()
    }

    fn is_member(&self, person: PersonId, class: ClassId) -> bool {
        self.person(person)
            .is_ok_and(|person| person.class == Some(class))
    }

    fn is_present(&self, person: PersonId, class: ClassId) -> bool {
        self.is_member(person, class) && self.conn_of(person).is_some()
    }

    fn present_pupils(&self, class: &Class) -> Vec<PupilNo> {
        let present = class
            .pupils()
            .filter(|(_, pupil)| self.is_present(pupil.person, class.id));
        present.map(|(number, _)| number).collect()
    }

    /// The class with this code, from the store if need be. It may have ended.
    pub(super) fn find_class(&mut self, code: ClassCode) -> Result<Option<ClassId>, Halt> {
        if self.class_in_memory(code).is_none()
            && let Found::Class(Some(saved)) = self.fetch(Query::Class { code: code.0 })?
        {
            self.load_class(saved.clone());
        }
        Ok(self.class_in_memory(code))
    }

    fn class_in_memory(&self, code: ClassCode) -> Option<ClassId> {
        self.classes
            .values()
            .find(|room| room.class.code == code)
            .map(|room| room.class.id)
    }

    /// Takes a class and its members from the store, unless it is in memory already.
    pub(super) fn load_class(&mut self, saved: SavedClass) {
        if self.classes.contains_key(&saved.row.id) {
            return;
        }
        let Some(class) = Class::restore(&saved) else {
            return tracing::error!(class = %saved.row.id, "a saved class could not be read");
        };
        self.insert_class(class);
        saved
            .members
            .into_iter()
            .for_each(|member| self.load_person(member));
    }

    fn insert_class(&mut self, class: Class) {
        self.out.set(Timer::IdleClass(class.id), self.now + LINGER);
        let (knocking, addresses) = Default::default();
        let classroom = Classroom {
            class,
            room: Room::default(),
            knocking,
            addresses,
            followed: None,
        };
        self.classes.insert(classroom.class.id, classroom);
    }

    pub(super) fn unload_class(&mut self, id: ClassId) {
        let Ok(classroom) = self.classroom(Some(id)) else {
            return;
        };
        let members = self.members(&classroom.class);
        let is_quiet = classroom.knocking.is_empty() && classroom.room.table_count() == 0;
        if is_quiet && members.iter().all(|member| self.is_idle(*member)) {
            self.classes.remove(&id);
            self.out.set(Timer::View(id), None);
            for member in members {
                self.people.remove(&member);
            }
        }
    }
}

fn standings(class: &Class) -> Event {
    Event::Standings {
        rounds: class.round(),
        pupils: class.standings(),
    }
}
