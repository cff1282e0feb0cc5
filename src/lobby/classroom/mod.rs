//! Classes as they live in the lobby: joining them to connections and tables.

mod door;
mod exit;
mod fair_play;
mod lesson;
mod lifetime;
mod order;
mod round;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

pub use lesson::Paste;

use super::line::{COSTLY, Handled};
use super::{Lobby, Room};
use crate::class::{Class, PupilNo};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::people::Person;
use crate::protocol::{ClassCommand, Event, Notice, Overview, Refusal, Teach, Topic};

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

impl Classroom {
    fn new(class: Class) -> Classroom {
        Classroom {
            class,
            room: Room::default(),
            knocking: BTreeMap::new(),
            addresses: BTreeSet::new(),
            followed: None,
        }
    }
}

impl Lobby {
    pub(super) fn class_command(&mut self, conn: ConnId, command: &ClassCommand) -> Handled {
        match command {
            ClassCommand::New => self.open_class(conn),
            ClassCommand::Join(code) => self.join_class(conn, code),
            ClassCommand::Leave => self.leave_class(conn),
            ClassCommand::Teach(command) => {
                let class = self.taught_by(self.named(conn)?)?.class.id;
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
        let member = self.named(conn).ok().filter(|person| person.class.is_some());
        match member.map(|person| self.taught_by(person)) {
            Some(Ok(classroom)) => self.show_view(conn, classroom.class.id, None),
            Some(Err(_)) => self.show_screen(conn),
            None => {
                let (topic, place) = (Topic::Class, self.place(conn));
                self.out.send(conn, Event::Help { topic, place });
            }
        }
    }

    fn teach(&mut self, conn: ConnId, id: ClassId, command: &Teach) -> Handled {
        let class = self.class(Some(id))?;
        match command {
            Teach::Start(order) => self.start_round(conn, id, order)?,
            Teach::Stop if class.running().is_none() => Err(Refusal::NoRound)?,
            Teach::Stop => self.stop_round(id),
            Teach::Pause(paused) => {
                self.pause_class(id, *paused);
                self.show_view(conn, id, None);
            }
            Teach::Pair(names) => self.pair(conn, id, names)?,

            Teach::View { refresh } => self.show_view(conn, id, *refresh),
            Teach::Clear => {
                self.out.send(conn, Event::Clear);
                self.show_view(conn, id, None);
            }
            Teach::Standings => self.out.send(conn, standings(class)),
            Teach::Results => self.out.send(conn, Event::Results { rows: class.result_rows() }),
            Teach::Summary => self.out.send(conn, Event::Summary(Box::new(class.summary()))),

            Teach::Announce(text) => self.announce_to_class(id, text)?,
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

    /// The exported file is in the language that the teacher last taught in.
    fn follow_language(&mut self, conn: ConnId, id: ClassId) {
        let language = self.terminal(conn).language;
        let is_stale = |class: &Class| class.head.language != language && !class.head.ended;
        if self.class(Some(id)).is_ok_and(is_stale) {
            self.change_class(id, |class| class.head.language = language);
        }
    }

    pub(super) fn class(&self, id: Option<ClassId>) -> Result<&Class, Refusal> {
        Ok(&self.classroom(id)?.class)
    }

    fn classroom(&self, id: Option<ClassId>) -> Result<&Classroom, Refusal> {
        id.and_then(|id| self.classes.get(&id)).ok_or(Refusal::NotInClass)
    }

    pub(super) fn taught_by(&self, person: &Person) -> Result<&Classroom, Refusal> {
        let classroom = self.classroom(person.class).ok();
        classroom.filter(|room| room.class.head.teacher == person.id).ok_or(Refusal::TeacherOnly)
    }

    /// Changes a class, and saves it.
    fn change_class<T>(&mut self, id: ClassId, change: impl FnOnce(&mut Class) -> T) -> Option<T> {
        self.try_change_class(id, |class| Ok(change(class))).ok()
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
        let listed = class.pupils().map(|(_, pupil)| pupil.person).chain([class.head.teacher]);
        listed.filter(|id| self.is_member(*id, class.id)).collect()
    }

    fn is_member(&self, person: PersonId, class: ClassId) -> bool {
        self.person(person).is_ok_and(|person| person.class == Some(class))
    }

    fn is_present(&self, person: PersonId, class: ClassId) -> bool {
        self.is_member(person, class) && self.conn_of(person).is_some()
    }

    fn present_pupils(&self, class: &Class) -> Vec<PupilNo> {
        let present = class.pupils().filter(|(_, pupil)| self.is_present(pupil.person, class.id));
        present.map(|(number, _)| number).collect()
    }

    /// Readies these people's tables for them all to go. A game stops as it
    /// stands, so that nobody resigns it.
    fn wind_up_tables(&mut self, people: &[PersonId]) {
        for &id in people {
            if let Some(game) = self.game_of(id) {
                self.change_table(game, |table| {
                    if table.holds(id) {
                        table.stop();
                    }
                });
            }
        }
    }
}

fn standings(class: &Class) -> Event {
    Event::Standings { rounds: class.round(), pupils: class.standings() }
}
