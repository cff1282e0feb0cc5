//! The ways into a class: as a new pupil, or to a place on its roster.

use crate::class::{Class, Pupil, PupilNo};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::line::{Halt, Handled};
use crate::lobby::presence::LINGER;
use crate::lobby::visitor::Dialogue;
use crate::lobby::{Lobby, Timer};
use crate::people::{ClassCode, Name};
use crate::protocol::{Event, Notice, Refusal};

impl Lobby {
    fn joinable_class(&mut self, code: Option<ClassCode>) -> Result<Option<&Class>, Halt> {
        let id = code.map(|code| self.find_class(code)).transpose()?.flatten();
        Ok(self.class(id).ok().filter(|class| !class.head.ended))
    }

    pub(in crate::lobby) fn join_class(&mut self, conn: ConnId, text: &str) -> Handled {
        self.slow_guesses(conn)?;
        let Some(id) = self.joinable_class(ClassCode::parse(text))?.map(|class| class.id) else {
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
        let id = self.joinable_class(Some(code))?.ok_or(Refusal::WrongCode)?.id;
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
        if let Ok(person) = self.named(conn) {
            self.step_away(person.id);
        }
        self.set_dialogue(conn, Dialogue::Knocking { class, pupil });
        self.out.set(Timer::Unnamed(conn), None);
        let Some(classroom) = self.classes.get_mut(&class) else {
            return;
        };
        classroom.knocking.insert(pupil, conn);
        let pupil = classroom.class.name_of(pupil);
        self.tell_teacher(class, Notice::PupilKnocks { pupil });
        self.show_screen(conn);
    }

    pub(in crate::lobby) fn stop_knocking(&mut self, class: ClassId, pupil: PupilNo) {
        if let Some(classroom) = self.classes.get_mut(&class) {
            classroom.knocking.remove(&pupil);
        }
        self.out.set(Timer::IdleClass(class), self.now + LINGER);
    }

    /// Sends away whoever claims to be this pupil.
    pub(super) fn refuse_knock(&mut self, class: ClassId, pupil: PupilNo) {
        let classroom = self.classes.get(&class);
        let Some(&conn) = classroom.and_then(|room| room.knocking.get(&pupil)) else {
            return;
        };
        self.set_dialogue(conn, None);
        self.out.send(conn, Notice::NotAdmitted);
        self.show_screen(conn);
    }

    /// Lets in the one who is named, or all who wait.
    pub(super) fn admit(&mut self, id: ClassId, name: Option<&str>) -> Handled {
        let only = name.map(|name| self.pupil_named(id, name)).transpose()?;
        let mut waiting = self.classroom(Some(id))?.knocking.clone();
        waiting.retain(|number, _| only.as_ref().is_none_or(|(named, _)| named == number));
        if waiting.is_empty() {
            Err(Refusal::NobodyToAdmit)?;
        }
        for (number, conn) in waiting {
            self.seat_pupil(conn, id, number);
        }
        Ok(())
    }

    /// Gives a place on the roster, and any seat that goes with it, to whoever
    /// is on a connection. They don't become the person who had it, so no
    /// teacher can hand out someone's kept name or history.
    pub(super) fn seat_pupil(&mut self, conn: ConnId, id: ClassId, number: PupilNo) {
        let Some(pupil) = self.class(Some(id)).ok().and_then(|class| class.pupil(number)) else {
            return;
        };
        let (former, name) = (pupil.person, pupil.name.clone());
        let seat = self.person(former).ok().filter(|p| p.class == Some(id)).and_then(|p| p.table);
        let heir = self.enter_class(conn, id, name.clone());
        self.change_class(id, |class| {
            class.change_pupil(number, |pupil| pupil.person = heir);
            class.pass_proposals(former, heir);
        });
        if let Some(game) = seat {
            self.people.entry(former).and_modify(|person| person.table = None);
            self.people.entry(heir).and_modify(|person| person.table = Some(game));
            self.change_table(game, |table| table.pass_seat(former, heir, &name));
            self.return_to_seat(heir);
        }
        if former != heir {
            self.exit_class(former, id, &[]);
        }
        self.greet_pupil(heir, id);
    }

    /// Moves the connection's person into a class, or makes one there.
    pub(super) fn enter_class(&mut self, conn: ConnId, class: ClassId, name: Name) -> PersonId {
        let Ok((id, old_name)) = self.named(conn).map(|person| (person.id, person.name.clone()))
        else {
            return self.welcome_new(conn, name, Some(class));
        };
        self.set_dialogue(conn, None);
        self.step_away(id);
        self.unlist_name(id);
        self.change_person(id, |person| (person.class, person.name) = (Some(class), name.clone()));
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
        let Ok(class) = self.person(person).and_then(|person| self.class(person.class)) else {
            return;
        };
        let (id, teaching) = (class.id, class.head.teacher == person);
        let event =
            Event::Class { code: class.code, teacher: class.head.teacher_name.clone(), teaching };
        if let Some((number, _)) = class.pupil_who_is(person) {
            self.refuse_knock(id, number);
        }
        self.tell(person, event);
        self.note_address(person);
        // Saving it is what keeps a class that is in use from expiring.
        self.change_class(id, |_| {});
    }
}
