//! A class from its opening to its end, in memory and out of it.

use super::Classroom;
use super::exit::Keepers;
use crate::class::Class;
use crate::config::reaches;
use crate::ids::{ClassId, ConnId};
use crate::lobby::line::{Halt, Handled};
use crate::lobby::presence::LINGER;
use crate::lobby::quota::Quota;
use crate::lobby::{Lobby, Timer};
use crate::people::ClassCode;
use crate::protocol::{Ask, Event, Notice, Refusal};
use crate::session::Table;
use crate::store::{Found, Query, Record, SavedClass};

impl Lobby {
    pub(super) fn open_class(&mut self, conn: ConnId) -> Handled {
        let teacher = self.free_to_move(conn)?;
        if self.person(teacher)?.class.is_some() {
            Err(Refusal::AlreadyInClass)?;
        }
        let code = self.unused_class_code()?;
        self.spend(conn, Quota::Classes)?;
        let (id, language) = (self.counters.next_class(), self.terminal(conn).language);
        self.insert_class(Class::new(id, code, self.person(teacher)?, language));
        self.enter_class(conn, id, self.person(teacher)?.name.clone());
        self.note_in_class(teacher);
        let resume_code = self.visitors.get(&conn).and_then(|visitor| visitor.code);
        self.out.send(conn, Notice::ClassOpened { class: code, resume_code });
        self.out.send(conn, Event::Ask(Ask::Teacher));
        Ok(())
    }

    /// Draws codes until the store has none like it.
    fn unused_class_code(&mut self) -> Result<ClassCode, Halt> {
        if let Some((Query::Room { class_code }, found)) = self.lines.current.fetched.pop() {
            let Found::Room { classes, code_taken, .. } = found else {
                return Err(Refusal::StorageFailing.into());
            };
            if reaches(classes, self.config.limits.classes) {
                return Err(Refusal::LimitReached { limit: "classes" }.into());
            } else if !code_taken && self.class_in_memory(ClassCode(class_code)).is_none() {
                return Ok(ClassCode(class_code));
            }
        }
        Err(Halt::ForStore(Query::Room { class_code: ClassCode::random(&mut self.secrets).0 }))
    }

    /// The class with this code, from the store if need be. It may have ended.
    pub(in crate::lobby) fn find_class(
        &mut self,
        code: ClassCode,
    ) -> Result<Option<ClassId>, Halt> {
        if self.class_in_memory(code).is_none()
            && let Found::Class(Some(saved)) = self.fetch(Query::Class { code: code.0 })?
        {
            self.load_class(saved.clone());
        }
        Ok(self.class_in_memory(code))
    }

    fn class_in_memory(&self, code: ClassCode) -> Option<ClassId> {
        self.classes.values().find(|room| room.class.code == code).map(|room| room.class.id)
    }

    /// Takes a class and its members from the store, unless it is in memory already.
    pub(in crate::lobby) fn load_class(&mut self, saved: SavedClass) {
        if self.classes.contains_key(&saved.row.id) {
            return;
        }
        let Some(class) = Class::restore(&saved) else {
            return tracing::error!(class = %saved.row.id, "a saved class could not be read");
        };
        self.insert_class(class);
        saved.members.into_iter().for_each(|member| self.load_person(member));
    }

    fn insert_class(&mut self, class: Class) {
        self.out.set(Timer::IdleClass(class.id), self.now + LINGER);
        self.classes.insert(class.id, Classroom::new(class));
    }

    pub(in crate::lobby) fn unload_class(&mut self, id: ClassId) {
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

    /// The results stay in the store for the operator to export, and the
    /// teacher is shown them one last time.
    pub(super) fn end_class(&mut self, conn: ConnId, id: ClassId) -> Handled {
        let keepers = self.keepers_of(&self.members(self.class(Some(id))?))?;
        self.end_play(id);
        let rows = self.class(Some(id))?.result_rows();
        if !rows.is_empty() {
            self.out.send(conn, Event::Results { rows });
        }
        self.dissolve_class(id, &keepers);
        Ok(())
    }

    /// Marks a class as ended, and stops its games with the scores as they stand.
    pub(super) fn end_play(&mut self, id: ClassId) {
        self.change_class(id, |class| class.head.ended = true);
        for game in self.room(Some(id)).tables().collect::<Vec<_>>() {
            self.change_table(game, Table::stop);
        }
    }

    /// Sends everyone out of a class that has ended.
    pub(super) fn dissolve_class(&mut self, id: ClassId, keepers: &Keepers) {
        let Ok(classroom) = self.classroom(Some(id)) else {
            return;
        };
        let (members, knocking) = (self.members(&classroom.class), classroom.knocking.clone());
        let has_results = classroom.class.round() > 0;
        self.tell_class(id, Notice::ClassEnded);
        for pupil in knocking.into_keys() {
            self.refuse_knock(id, pupil);
        }
        self.wind_up_tables(&members);
        for member in members {
            self.exit_class(member, id, keepers);
        }
        if !has_results {
            self.out.records.push(Record::ClassEnded(id));
        }
    }
}
