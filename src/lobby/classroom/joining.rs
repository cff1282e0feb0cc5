//! The ways into a class: as a new pupil, or to a place on its roster.

use crate::class::{Class, Pupil, PupilNo};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::classes::Knock;
use crate::lobby::dialogue::Dialogue;
use crate::lobby::directory::AtTable;
use crate::lobby::line::{Halt, Handled};
use crate::lobby::{Lobby, Timer, read};
use crate::people::{ClassCode, Name};
use crate::protocol::{Event, Notice, Refusal};

impl Lobby {
    fn joinable_class(&mut self, code: Option<ClassCode>) -> Result<Option<&Class>, Halt> {
        let id = code.map(|code| self.find_class(code)).transpose()?.flatten();
        Ok(self.classes.get(id).ok().filter(|class| !class.head.ended))
    }

    pub(in crate::lobby) fn join_class(&mut self, conn: ConnId, text: &str) -> Handled {
        self.slow_guesses(conn)?;
        let Some(id) = self.joinable_class(ClassCode::parse(text))?.map(|class| class.id) else {
            return Err(self.wrong_code(conn));
        };
        let class = self.classes.get(Some(id))?;
        let Ok(person) = self.directory.named(conn) else {
            let may_return =
                |pupil: &Pupil| !pupil.removed && !self.directory.is_present(pupil.person, id);
            if class.head.locked && !class.pupils().any(|(_, pupil)| may_return(pupil)) {
                return Err(Refusal::ClassLocked.into());
            }
            return self.ask(conn, Dialogue::NameForClass(class.code));
        };
        if person.class == Some(id) {
            self.note_in_class(person.id);
            self.show_screen(conn);
            return Ok(());
        } else if person.class.is_some() {
            return Err(Refusal::AlreadyInClass.into());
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
        let class = self.classes.get(Some(id))?;
        let is_gone = |number: PupilNo, pupil: &Pupil| {
            !self.directory.is_present(pupil.person, id)
                && self.classes.knocks(id).iter().all(|knock| knock.pupil != number)
        };
        match class.pupil_named(&name) {
            Some((_, pupil)) if pupil.removed => return Err(Refusal::RemovedFromClass.into()),
            Some((number, pupil)) if is_gone(number, pupil) => self.knock(conn, id, number),
            Some(_) => return Err(Refusal::PupilPresent { name }.into()),
            None if !class.is_name_free(&name) => return Err(Refusal::NameTaken { name }.into()),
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
        if let Ok(person) = self.directory.named(conn) {
            self.step_away(person.id);
        }
        self.end_dialogue(conn);
        self.cx.set_timer(Timer::Unnamed(conn), None);
        self.classes.knock(class, Knock { conn, pupil });
        let pupil =
            self.classes.get(Some(class)).map(|class| class.name_of(pupil)).unwrap_or_default();
        self.tell_teacher(class, Notice::PupilKnocks { pupil });
        self.show_screen(conn);
    }

    /// Sends away whoever claims to be this pupil.
    pub(super) fn refuse_knock(&mut self, class: ClassId, pupil: PupilNo) {
        let Some(&Knock { conn, .. }) =
            self.classes.knocks(class).iter().find(|knock| knock.pupil == pupil)
        else {
            return;
        };
        self.end_dialogue(conn);
        self.cx.send(conn, Notice::NotAdmitted);
        self.show_screen(conn);
    }

    /// Lets in the one who is named, or all who wait.
    pub(super) fn admit(&mut self, id: ClassId, name: Option<&str>) -> Handled {
        let only = name.map(|name| self.pupil_named(id, name)).transpose()?;
        let mut waiting = self.classes.knocks(id).to_vec();
        waiting.retain(|knock| only.as_ref().is_none_or(|(named, _)| *named == knock.pupil));
        if waiting.is_empty() {
            return Err(Refusal::NobodyToAdmit.into());
        }
        for knock in waiting {
            self.seat_pupil(knock.conn, id, knock.pupil);
        }
        Ok(())
    }

    /// Gives a place on the roster, and any seat that goes with it, to whoever
    /// is on a connection. They don't become the person who had it, so no
    /// teacher can hand out someone's kept name or history.
    pub(super) fn seat_pupil(&mut self, conn: ConnId, id: ClassId, number: PupilNo) {
        let Some(pupil) = self.classes.get(Some(id)).ok().and_then(|class| class.pupil(number))
        else {
            return;
        };
        let (former, name) = (pupil.person, pupil.name.clone());
        let seat = self
            .directory
            .person(former)
            .ok()
            .filter(|p| p.class == Some(id))
            .and_then(|p| p.table);
        let heir = self.enter_class(conn, id, name.clone());
        self.change_class(id, |class| {
            class.change_pupil(number, |pupil| pupil.person = heir);
            class.pass_proposals(former, heir);
        });
        if let Some(game) = seat {
            self.directory.set_table(&mut self.cx, former, None);
            self.directory.set_table(&mut self.cx, heir, Some(AtTable::Seated(game)));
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
        let Ok((id, old_name)) =
            self.directory.named(conn).map(|person| (person.id, person.name.clone()))
        else {
            return self.welcome_new(conn, name, Some(class));
        };
        self.end_dialogue(conn);
        self.step_away(id);
        self.directory.move_to(&mut self.cx, id, Some(class), name.clone());
        if name != old_name {
            self.cx.send(conn, Notice::NameChanged { name });
        }
        id
    }

    fn greet_pupil(&mut self, person: PersonId, id: ClassId) {
        self.note_in_class(person);
        self.show_to(person);
        let (Ok(class), Ok(pupil)) = (self.classes.get(Some(id)), self.directory.person(person))
        else {
            return;
        };
        let (pupil, present) = (pupil.name.clone(), read::present_pupils(self, class).len());
        self.tell_teacher(id, Notice::PupilArrived { pupil, present });
    }

    /// Notes where a pupil is connected from, while their class has a round.
    pub(in crate::lobby) fn note_network(&mut self, id: PersonId) {
        if let Ok(person) = self.directory.person(id)
            && let Some(class) = person.class
            && self.classes.taught_by(person).is_err()
            && let Some(network) = person.conn.and_then(|conn| self.network(conn))
        {
            self.classes.note_network(class, network);
        }
    }

    /// Someone has connected to their class, if they have one.
    pub(in crate::lobby) fn note_in_class(&mut self, person: PersonId) {
        let Ok(class) =
            self.directory.person(person).and_then(|person| self.classes.get(person.class))
        else {
            return;
        };
        let (id, teaching) = (class.id, class.head.teacher == person);
        let event =
            Event::Class { code: class.code, teacher: class.head.teacher_name.clone(), teaching };
        if let Some((number, _)) = class.pupil_who_is(person) {
            self.refuse_knock(id, number);
        }
        self.tell(person, event);
        self.note_network(person);
        // Saving it is what keeps a class that is in use from expiring.
        self.change_class(id, |_| {});
    }
}
