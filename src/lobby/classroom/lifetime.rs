//! A class from its opening to its end.

use super::leaving::Keepers;
use crate::class::Class;
use crate::config::reaches;
use crate::ids::{ClassId, ConnId};
use crate::lobby::line::{Halt, Handled};

use crate::lobby::admission::Quota;
use crate::lobby::{Lobby, read};
use crate::people::ClassCode;
use crate::protocol::{Ask, ClassListing, Event, Notice, Refusal};
use crate::records::{Found, Query, query};
use crate::session::Table;

/// How many classes one person may have opened and not ended.
const MAX_CLASSES_TAUGHT: usize = 20;
const CLASS_NAME_CHARS: usize = 32;

impl Lobby {
    pub(super) fn new_class(&mut self, conn: ConnId, name: Option<&str>) -> Handled {
        let teacher = self.free_to_move(conn)?;
        let person = self.directory.person(teacher)?;
        if person.class.is_some() && self.classes.taught_by(person).is_err() {
            return Err(Refusal::AlreadyInClass.into());
        }
        if name.is_some_and(|name| name.chars().count() > CLASS_NAME_CHARS) {
            return Err(Refusal::BadClassName.into());
        }
        if read::classes_taught(self, teacher)?.len() >= MAX_CLASSES_TAUGHT {
            return Err(Refusal::LimitReached { limit: "classes_taught" }.into());
        }
        let code = self.unused_class_code()?;
        self.spend(conn, Quota::NewClasses)?;

        let id = self.cx.counters.next_class();
        let name = name.map(|name| self.vocabulary.blocked.mask(name));
        let person = self.directory.person(teacher)?;
        let class = Class::new(id, code, name, person, self.directory.terminal(conn).language);
        self.classes.insert(&mut self.cx, class);
        self.enter_own_class(conn, id)?;
        self.cx.send(
            conn,
            Notice::ClassOpened { class: code, resume_code: self.directory.code(conn) },
        );
        self.answer(conn, Event::Ask(Ask::Teacher))
    }

    /// `/class open`. A code that is not one's own gets the same answer whether or not a class has it.
    pub(super) fn open_own_class(&mut self, conn: ConnId, text: &str) -> Handled {
        let own = read::classes_taught(self, self.directory.named(conn)?.id)?;
        let is_meant = |class: &&ClassListing| {
            ClassCode::parse(text) == Some(class.code)
                || class
                    .name
                    .as_ref()
                    .is_some_and(|name| name.to_lowercase() == text.to_lowercase())
        };
        let Some(code) = own.iter().find(is_meant).map(|class| class.code) else {
            return Err(
                if own.is_empty() { Refusal::TeacherOnly } else { Refusal::NotYourClass }.into()
            );
        };
        let id = self.find_class(code)?.ok_or(Refusal::NotYourClass)?;
        self.switch_to_own_class(conn, id)
    }

    pub(super) fn switch_to_own_class(&mut self, conn: ConnId, id: ClassId) -> Handled {
        self.free_to_move(conn)?;
        self.enter_own_class(conn, id)?;
        self.answer_with_screen(conn)
    }

    /// Moves a teacher into one of their classes, under the name that they have there.
    fn enter_own_class(&mut self, conn: ConnId, id: ClassId) -> Result<(), Refusal> {
        let person = self.directory.named(conn)?;
        let (teacher, left) = (person.id, person.class);
        let class = self.classes.get(Some(id)).ok().filter(|class| !class.has_ended());
        let mut teachers = class.map(Class::teachers).unwrap_or_default().into_iter();
        let (_, name) =
            teachers.find(|(other, _)| *other == teacher).ok_or(Refusal::NotYourClass)?;
        // An older database may not link the teacher to the class that they are leaving.
        if let Some(left) = left {
            self.change_class(left, |class| class.note_member(teacher));
        }
        self.enter_class(conn, id, name);
        self.note_in_class(teacher);
        Ok(())
    }

    /// Draws a code and halts to ask the store about it. When the line is run again, this returns
    /// that code if it is free, or else draws another.
    fn unused_class_code(&mut self) -> Result<ClassCode, Halt> {
        if let Some((Query::Totals(asked), found)) =
            self.cx.line.fetched.pop_if(|(asked, _)| matches!(asked, Query::Totals(_)))
        {
            let Found::Totals(counts) = found else {
                return Err(Refusal::StorageFailing.into());
            };
            let code = ClassCode(asked.class_code);
            if reaches(counts.classes, self.config.limits.classes) {
                return Err(Refusal::LimitReached { limit: "classes" }.into());
            }
            if !counts.code_taken && self.classes.with_code(code).is_none() {
                return Ok(code);
            }
        }
        let class_code = ClassCode::random(&mut self.cx.secrets).0;
        Err(Halt::ForStore(query::Totals { class_code }.into()))
    }

    /// The results stay in the store for the operator to export, and the
    /// teacher is shown them one last time. A class that was never taught is erased.
    pub(super) fn end_class(&mut self, conn: ConnId, id: ClassId) -> Handled {
        let class = self.classes.get(Some(id))?;
        if class.owner().0 != self.directory.named(conn)?.id {
            return Err(Refusal::OwnerOnly.into());
        }
        let keepers = self.keepers_of(&self.members(class))?;
        self.end_play(id);
        let class = self.classes.get(Some(id))?;
        let results = class.results();
        if !class.was_taught()
            && let Some(address) = self.directory.address(conn)
        {
            self.admission.refund(address, Quota::NewClasses, &self.config.limits);
        }
        self.dissolve_class(id, &keepers);
        if results.is_empty() { Ok(()) } else { Err(read::results(results)) }
    }

    /// Marks a class as ended, and stops its games with the scores as they stand.
    pub(super) fn end_play(&mut self, id: ClassId) {
        self.change_class(id, Class::end);
        for game in self.tables.in_room(Some(id)).collect::<Vec<_>>() {
            self.change_table(game, Table::stop);
        }
    }

    /// Sends everyone out of a class that has ended.
    pub(super) fn dissolve_class(&mut self, id: ClassId, keepers: &Keepers) {
        let Ok(class) = self.classes.get(Some(id)) else { return };
        let members = self.members(class);

        self.tell_class(id, Notice::ClassEnded);
        for knock in self.classes.knocks(id).to_vec() {
            self.refuse_knock(knock.conn);
        }
        self.close_projectors(id);
        self.wind_up_tables(&members);
        for member in members {
            self.exit_class(member, id, keepers);
        }
    }
}
