//! A class from its opening to its end, in memory and out of it.

use super::leaving::Keepers;
use crate::class::Class;
use crate::config::reaches;
use crate::ids::{ClassId, ConnId};
use crate::lobby::line::{Halt, Handled};

use crate::lobby::Lobby;
use crate::lobby::admission::Quota;
use crate::people::ClassCode;
use crate::protocol::{Ask, Event, Notice, Refusal};
use crate::records::{Found, Query, Record, SavedClass, query};
use crate::session::Table;

impl Lobby {
    pub(super) fn open_class(&mut self, conn: ConnId) -> Handled {
        let teacher = self.free_to_move(conn)?;
        if self.directory.person(teacher)?.class.is_some() {
            return Err(Refusal::AlreadyInClass.into());
        }
        let code = self.unused_class_code()?;
        self.spend(conn, Quota::Classes)?;
        let (id, language) =
            (self.cx.counters.next_class(), self.directory.terminal(conn).language);
        self.classes
            .insert(&mut self.cx, Class::new(id, code, self.directory.person(teacher)?, language));
        self.enter_class(conn, id, self.directory.person(teacher)?.name.clone());
        self.note_in_class(teacher);
        let resume_code = self.directory.code(conn);
        self.cx.send(conn, Notice::ClassOpened { class: code, resume_code });
        self.cx.send(conn, Event::Ask(Ask::Teacher));
        Ok(())
    }

    /// Draws codes until the store has none like it.
    fn unused_class_code(&mut self) -> Result<ClassCode, Halt> {
        if let Some((Query::Totals(asked), found)) = self.cx.line.fetched.pop() {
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

    /// The class with this code, from the store if need be. It may have ended.
    pub(in crate::lobby) fn find_class(
        &mut self,
        code: ClassCode,
    ) -> Result<Option<ClassId>, Halt> {
        if self.classes.with_code(code).is_none()
            && let Some(saved) = self.cx.fetch(query::Class { code: code.0 })?
        {
            self.load_class(saved.clone());
        }
        Ok(self.classes.with_code(code))
    }

    /// Takes a class and its members from the store, unless it is in memory already.
    pub(in crate::lobby) fn load_class(&mut self, saved: SavedClass) {
        if self.classes.get(Some(saved.row.id)).is_ok() {
            return;
        }
        let Some(class) = Class::restore(&saved) else {
            return tracing::error!(class = %saved.row.id, "a saved class could not be read");
        };
        self.classes.insert(&mut self.cx, class);
        saved.members.into_iter().for_each(|member| self.load_person(member));
    }

    /// Drops a class and its members from memory, unless it is in use.
    pub(in crate::lobby) fn unload_class(&mut self, id: ClassId) {
        let Ok(class) = self.classes.get(Some(id)) else { return };
        let members = self.members(class);
        let is_quiet = self.classes.knocks(id).is_empty() && self.tables.count_in(Some(id)) == 0;
        if is_quiet && members.iter().all(|member| self.directory.is_idle(*member)) {
            self.classes.remove(&mut self.cx, id);
            for member in members {
                self.directory.unload(member, Some(id));
            }
        }
    }

    /// The results stay in the store for the operator to export, and the
    /// teacher is shown them one last time.
    pub(super) fn end_class(&mut self, conn: ConnId, id: ClassId) -> Handled {
        let keepers = self.keepers_of(&self.members(self.classes.get(Some(id))?))?;
        self.end_play(id);
        let rows = self.classes.get(Some(id))?.result_rows();
        if !rows.is_empty() {
            self.cx.send(conn, Event::Results { rows });
        }
        self.dissolve_class(id, &keepers);
        Ok(())
    }

    /// Marks a class as ended, and stops its games with the scores as they stand.
    pub(super) fn end_play(&mut self, id: ClassId) {
        self.change_class(id, |class| class.head.ended = true);
        for game in self.tables.in_room(Some(id)).collect::<Vec<_>>() {
            self.change_table(game, Table::stop);
        }
    }

    /// Sends everyone out of a class that has ended.
    pub(super) fn dissolve_class(&mut self, id: ClassId, keepers: &Keepers) {
        let Ok(class) = self.classes.get(Some(id)) else { return };
        let members = self.members(class);
        let has_results = class.round() > 0;
        self.tell_class(id, Notice::ClassEnded);
        for knock in self.classes.knocks(id).to_vec() {
            self.refuse_knock(id, knock.pupil);
        }
        self.wind_up_tables(&members);
        for member in members {
            self.exit_class(member, id, keepers);
        }
        if !has_results {
            self.cx.save(Record::ClassEnded(id));
        }
    }
}
