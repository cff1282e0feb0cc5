//! Opening and ending a class, and the ways in and out of one.

use crate::class::{Class, ClassCode, Pupil, PupilNo};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::line::{Halt, Handled};
use crate::lobby::presence::LINGER;
use crate::lobby::quota::Quota;
use crate::lobby::visitor::Dialogue;
use crate::lobby::{Lobby, Timer, reaches};
use crate::people::Name;
use crate::protocol::{Ask, Event, Notice, Refusal};
use crate::session::Table;
use crate::store::{Found, Query, Record};

/// Which of some name keys are kept, and by whom.
type Keepers = [(String, PersonId)];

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
        self.out.send(
            conn,
            Notice::ClassOpened {
                class: code,
                resume_code,
            },
        );
        self.out.send(conn, Event::Ask(Ask::Teacher));
        Ok(())
    }

    /// Draws codes until the store has none like it.
    fn unused_class_code(&mut self) -> Result<ClassCode, Halt> {
        if let Some((Query::Room { class_code }, found)) = self.lines.current.fetched.pop() {
            let Found::Room {
                classes,
                code_taken,
                ..
            } = found
            else {
                return Err(Refusal::StorageFailing.into());
            };
            if reaches(classes, self.config.limits.classes) {
                return Err(Refusal::LimitReached { limit: "classes" }.into());
            } else if !code_taken && self.class_in_memory(ClassCode(class_code)).is_none() {
                return Ok(ClassCode(class_code));
            }
        }
        Err(Halt::ForStore(Query::Room {
            class_code: ClassCode::random(&mut self.secrets).0,
        }))
    }

    fn open_class_with(&mut self, code: Option<ClassCode>) -> Result<Option<&Class>, Halt> {
        let id = code
            .map(|code| self.find_class(code))
            .transpose()?
            .flatten();
        Ok(self.class(id).ok().filter(|class| !class.head.ended))
    }

    pub(in crate::lobby) fn join_class(&mut self, conn: ConnId, text: &str) -> Handled {
        self.slow_guesses(conn)?;
        let Some(id) = self
            .open_class_with(ClassCode::parse(text))?
            .map(|class| class.id)
        else {
            return Err(self.wrong_code(conn));
        };
        let class = self.class(Some(id))?;
        let Ok(person) = self.named(conn) else {
            let may_return = |pupil: &Pupil| !pupil.removed && !self.is_present(pupil.person, id);
            if class.head.locked && !class.pupils().any(|(_, pupil)| may_return(pupil)) {
                Err(Refusal::ClassLocked)?;
            }
            self.set_dialogue(conn, Dialogue::NameForClass(class.code));
            self.show_screen(conn);
            return Ok(());
        };
        if person.class == Some(id) {
            self.note_in_class(person.id);
            self.show_screen(conn);
            return Ok(());
        } else if person.class.is_some() {
            Err(Refusal::AlreadyInClass)?;
        }
        self.free_to_move(conn)?;
        match class.pupil_who_is(person.id) {
            Some((_, pupil)) if pupil.removed => Err(Refusal::RemovedFromClass.into()),
            Some((number, _)) => {
                self.seat_pupil(conn, id, number);
                Ok(())
            }
            None => self.apply(conn, id, person.name.clone()),
        }
    }

    pub(in crate::lobby) fn name_for_class(
        &mut self,
        conn: ConnId,
        code: ClassCode,
        name: Name,
    ) -> Handled {
        let id = self
            .open_class_with(Some(code))?
            .ok_or(Refusal::WrongCode)?
            .id;
        self.apply(conn, id, name)
    }

    /// A new name joins at once. An absent pupil's is for the teacher to grant.
    fn apply(&mut self, conn: ConnId, id: ClassId, name: Name) -> Handled {
        let classroom = self.classroom(Some(id))?;
        let class = &classroom.class;
        let is_gone = |number: PupilNo, pupil: &Pupil| {
            !self.is_present(pupil.person, id) && !classroom.knocking.contains_key(&number)
        };
        match class.pupil_named(&name) {
            Some((_, pupil)) if pupil.removed => Err(Refusal::RemovedFromClass)?,
            Some((number, pupil)) if is_gone(number, pupil) => self.knock(conn, id, number),
            Some(_) => Err(Refusal::PupilPresent { name })?,
            None if !class.is_name_free(&name) => Err(Refusal::NameTaken { name })?,
            None => {
                let number = class.vacancy(self.config.limits.class_size, is_gone)?;
                if let Some(former) = class.pupil(number).map(|pupil| pupil.person) {
                    self.exit_class(former, id, &[]);
                }
                let person = self.enter_class(conn, id, name.clone());
                self.change_class(id, |class| class.enrol(number, name, person));
                self.greet_pupil(person, id);
            }
        }
        Ok(())
    }

    fn knock(&mut self, conn: ConnId, class: ClassId, pupil: PupilNo) {
        self.named(conn)
            .map(|person| person.id)
            .into_iter()
            .for_each(|id| self.step_away(id));
        self.set_dialogue(conn, Dialogue::Knocking { class, pupil });
        self.out.set(Timer::Unnamed(conn), None);
        let Some(classroom) = self.classes.get_mut(&class) else {
            return;
        };
        classroom.knocking.insert(pupil, conn);
        let pupil = classroom
            .class
            .pupil(pupil)
            .map(|pupil| pupil.name.clone())
            .unwrap_or_default();
        self.tell_teacher(class, Notice::PupilKnocks { pupil });
        self.show_screen(conn);
    }

    pub(in crate::lobby) fn stop_knocking(&mut self, class: ClassId, pupil: PupilNo) {
        self.classes
            .get_mut(&class)
            .map(|classroom| classroom.knocking.remove(&pupil));
        self.out.set(Timer::IdleClass(class), self.now + LINGER);
    }

    /// Sends away whoever claims to be this pupil, and returns whether anyone did.
    pub(super) fn refuse_knock(&mut self, class: ClassId, pupil: PupilNo) -> bool {
        let classroom = self.classes.get(&class);
        let Some(&conn) = classroom.and_then(|room| room.knocking.get(&pupil)) else {
            return false;
        };
        self.set_dialogue(conn, Dialogue::None);
        self.out.send(conn, Notice::NotAdmitted);
        self.show_screen(conn);
        true
    }

    /// Lets in the one who is named, or all who wait.
    pub(super) fn admit(&mut self, id: ClassId, name: Option<&str>) -> Handled {
        let only = name.map(|name| self.pupil_named(id, name)).transpose()?;
        let mut waiting = self.classroom(Some(id))?.knocking.clone();
        waiting.retain(|number, _| only.as_ref().is_none_or(|(named, _)| named == number));
        if waiting.is_empty() {
            Err(Refusal::NobodyToAdmit)?;
        }
        waiting
            .into_iter()
            .for_each(|(number, conn)| self.seat_pupil(conn, id, number));
        Ok(())
    }

    /// Gives a place on the roster, and any seat that goes with it, to whoever
    /// is on a connection. They don't become the person who had it, so no
    /// teacher can hand out someone's kept name or history.
    pub(super) fn seat_pupil(&mut self, conn: ConnId, id: ClassId, number: PupilNo) {
        let Some(pupil) = self
            .class(Some(id))
            .ok()
            .and_then(|class| class.pupil(number))
        else {
            return;
        };
        let (former, name) = (pupil.person, pupil.name.clone());
        let seat = self
            .person(former)
            .ok()
            .filter(|p| p.class == Some(id))
            .and_then(|p| p.table);
        let heir = self.enter_class(conn, id, name.clone());
        self.change_class(id, |class| {
            class.change_pupil(number, |pupil| pupil.person = heir)
        });
        if let Some(game) = seat {
            self.people
                .entry(former)
                .and_modify(|person| person.table = None);
            self.people
                .entry(heir)
                .and_modify(|person| person.table = Some(game));
            self.change_table(game, |table| table.pass_seat(former, heir, &name));
            self.return_to_seat(heir);
        }
        if former != heir {
            self.exit_class(former, id, &[]);
        }
        self.greet_pupil(heir, id);
    }

    /// Moves the connection's person into a class, or makes one there.
    fn enter_class(&mut self, conn: ConnId, class: ClassId, name: Name) -> PersonId {
        let Ok((id, old_name)) = self
            .named(conn)
            .map(|person| (person.id, person.name.clone()))
        else {
            return self.welcome_new(conn, name, Some(class));
        };
        self.set_dialogue(conn, Dialogue::None);
        self.step_away(id);
        self.unlist_name(id);
        self.change_person(id, |person| {
            (person.class, person.name) = (Some(class), name.clone())
        });
        self.list_name(id);
        if name != old_name {
            self.out.send(conn, Notice::NameChanged { name });
        }
        id
    }

    fn greet_pupil(&mut self, person: PersonId, id: ClassId) {
        self.note_in_class(person);
        self.show_to(person);
        let (Ok(class), Ok(pupil)) = (self.class(Some(id)), self.person(person)) else {
            return;
        };
        let (pupil, present) = (pupil.name.clone(), self.present_pupils(class).len());
        self.tell_teacher(id, Notice::PupilArrived { pupil, present });
    }

    /// Someone has connected to their class, if they have one.
    pub(in crate::lobby) fn note_in_class(&mut self, person: PersonId) {
        let Ok(class) = self
            .person(person)
            .and_then(|person| self.class(person.class))
        else {
            return;
        };
        let (id, teaching) = (class.id, class.head.teacher == person);
        let event = Event::Class {
            code: class.code,
            teacher: class.head.teacher_name.clone(),
            teaching,
        };
        if let Some((number, _)) = class.pupil_who_is(person) {
            self.refuse_knock(id, number);
        }
        self.tell(person, event);
        self.note_address(person);
        // Saving it is what keeps a class that is in use from expiring.
        self.change_class(id, |_| {});
    }

    pub(super) fn leave_class(&mut self, conn: ConnId) -> Handled {
        let person = self.named(conn)?;
        let (id, class) = (person.id, self.class(person.class)?.id);
        if self.taught_by(person).is_ok() {
            Err(Refusal::TeacherStays)?;
        } else if self.class(Some(class))?.head.paused {
            Err(Refusal::Paused)?;
        }
        let keepers = self.keepers_of(&[id])?;
        self.out.send(conn, Notice::LeftClass);
        self.exit_class(id, class, &keepers);
        Ok(())
    }

    /// Who keeps the names that these people will need outside their class.
    pub(super) fn keepers_of(&self, people: &[PersonId]) -> Result<Box<Keepers>, Halt> {
        let people = people.iter().filter_map(|id| self.person(*id).ok());
        Ok(self
            .keepers(people.map(|person| person.name.key().to_string()).collect())?
            .into())
    }

    /// Takes a member out of a class and out of any game there. The roster and
    /// the results stay.
    pub(super) fn exit_class(&mut self, id: PersonId, class: ClassId, keepers: &Keepers) {
        if !self.is_member(id, class) {
            return;
        }
        self.turn_out(id);
        self.unlist_name(id);
        self.change_class(class, |class| class.withdraw_proposals(id));
        self.change_person(id, |person| {
            person.class = None;
            person.name = person.kept.clone().unwrap_or(person.name.clone());
        });
        self.out.set(Timer::IdleClass(class), self.now + LINGER);
        let Some(conn) = self.conn_of(id) else {
            return self.let_go(id);
        };
        let key = self
            .person(id)
            .map(|person| person.name.key())
            .unwrap_or_default();
        self.clear_name(
            id,
            keepers
                .iter()
                .any(|(kept, keeper)| *kept == *key && *keeper != id),
        );
        self.list_name(id);
        self.set_dialogue(conn, Dialogue::None);
        self.show_screen(conn);
    }

    /// The results stay in the store for the operator to export, and the
    /// teacher is shown them one last time.
    pub(super) fn end_class(&mut self, conn: ConnId, id: ClassId) -> Handled {
        let keepers = self.keepers_of(&self.members(self.class(Some(id))?))?;
        self.stop_class_games(id);
        let rows = self.class(Some(id))?.result_rows();
        if !rows.is_empty() {
            self.out.send(conn, Event::Results { rows });
        }
        self.dissolve_class(id, &keepers);
        Ok(())
    }

    fn stop_class_games(&mut self, id: ClassId) {
        for game in self.room(Some(id)).tables().collect::<Vec<_>>() {
            self.change_table(game, Table::stop);
        }
    }

    fn dissolve_class(&mut self, id: ClassId, keepers: &Keepers) {
        let Ok(classroom) = self.classroom(Some(id)) else {
            return;
        };
        let (members, knocking) = (self.members(&classroom.class), classroom.knocking.clone());
        let has_results = classroom.class.round() > 0;
        self.tell_class(id, Notice::ClassEnded);
        knocking
            .into_keys()
            .for_each(|pupil| drop(self.refuse_knock(id, pupil)));
        // Closed first, or one member's going could start the others' rematch.
        let tables = members
            .iter()
            .filter_map(|member| self.person(*member).ok()?.table);
        for game in tables.collect::<Vec<_>>() {
            self.tables
                .get_mut(&game)
                .into_iter()
                .for_each(|table| table.withdraw_offers());
        }
        members
            .into_iter()
            .for_each(|member| self.exit_class(member, id, keepers));
        self.change_class(id, |class| class.head.ended = true);
        if !has_results {
            self.out.records.push(Record::ClassEnded(id));
        }
    }

    /// Erases a person from their class. A class can't outlive its teacher.
    pub(in crate::lobby) fn forget_in_class(&mut self, person: PersonId) -> Handled {
        let Ok(class) = self.class(self.person(person)?.class) else {
            return Ok(());
        };
        let id = class.id;
        if class.head.teacher == person {
            let keepers = self.keepers_of(&self.members(class))?;
            self.stop_class_games(id);
            self.change_class(id, |class| class.head.teacher_name = Name::forgotten());
            self.dissolve_class(id, &keepers);
        } else if let Some((number, _)) = class.pupil_who_is(person) {
            self.refuse_knock(id, number);
            self.exit_class(person, id, &[]);
            let erase = |pupil: &mut Pupil| (pupil.name, pupil.removed) = (Name::forgotten(), true);
            self.change_class(id, |class| class.change_pupil(number, erase));
        }
        Ok(())
    }
}
