//! The way into a class: its code, a name, and a place on the roster.

use crate::class::{Class, Pupil, PupilNo};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::classes::Repeat;
use crate::lobby::dialogue::Dialogue;
use crate::lobby::directory::AtTable;
use crate::lobby::line::{Halt, Handled};
use crate::lobby::{Lobby, read};
use crate::people::{ClassCode, Name};
use crate::protocol::{Event, Notice, Refusal, switch};
use crate::records::Record;

impl Lobby {
    fn joinable_class(&mut self, code: Option<ClassCode>) -> Result<Option<&Class>, Halt> {
        let id = code.map(|code| self.find_class(code)).transpose()?.flatten();
        Ok(self.classes.get(id).ok().filter(|class| !class.has_ended()))
    }

    /// A teacher joins a colleague's class only by the `explicit` command, not by
    /// a bare code, which may be a slip.
    pub(in crate::lobby) fn join_class(
        &mut self,
        conn: ConnId,
        text: &str,
        explicit: bool,
    ) -> Handled {
        let Some(id) = self.joinable_class(ClassCode::parse(text))?.map(|class| class.id) else {
            return Err(self.wrong_class_code(conn));
        };
        let class = self.classes.get(Some(id))?;
        let Ok(person) = self.directory.named(conn) else {
            return self.ask_pupils_name(conn, id);
        };
        if person.class == Some(id) {
            self.note_in_class(person.id);
            return self.answer_with_screen(conn);
        }
        if class.is_teacher(person.id) {
            return self.switch_to_own_class(conn, id);
        }
        if person.class.is_some() && !(explicit && self.classes.taught_by(person).is_ok()) {
            return Err(Refusal::AlreadyInClass.into());
        }
        self.free_to_move(conn)?;
        match class.pupil_who_is(person.id) {
            Some((_, pupil)) if pupil.removed => Err(Refusal::RemovedFromClass.into()),
            Some((number, _)) => {
                self.seat_pupil(conn, id, number);
                Ok(())
            }
            None => self.join_as(conn, id, person.name.clone()),
        }
    }

    /// Someone who has chosen no language gets the class's before they type a name.
    fn ask_pupils_name(&mut self, conn: ConnId, id: ClassId) -> Handled {
        let class = self.classes.get(Some(id))?;
        let (code, language) = (class.code, class.settings().language);
        let has_absent =
            class.enrolled().any(|(_, pupil)| !self.directory.is_present(pupil.person, id));
        if class.settings().locked && !has_absent {
            return Err(Refusal::ClassLocked.into());
        }
        self.directory.set_dialogue(conn, Some(Dialogue::NameForClass(code)));
        self.suggest_language(conn, language);
        Ok(())
    }

    pub(in crate::lobby) fn name_for_class(
        &mut self,
        conn: ConnId,
        code: ClassCode,
        name: Name,
    ) -> Handled {
        let id = self.joinable_class(Some(code))?.ok_or(Refusal::WrongCode)?.id;
        self.join_as(conn, id, name)
    }

    /// Takes yes for the name that was offered, no for the one that was typed, or another name.
    pub(in crate::lobby) fn answer_near_name(&mut self, conn: ConnId, text: &str) -> Handled {
        let Some(Dialogue::NearName { code, name, typed }) = self.directory.dialogue(conn) else {
            return Ok(());
        };
        let code = *code;
        let agrees = match text.to_lowercase().as_str() {
            "1" | "y" | "д" => Some(true),
            "2" | "n" | "н" => Some(false),
            word => switch(word),
        };
        let chosen = match agrees {
            Some(true) => name.clone(),
            Some(false) => typed.clone(),
            None => self.read_name(text)?,
        };
        self.name_for_class(conn, code, chosen)
    }

    /// A new name joins at once, and so does one that the teacher has made ready.
    /// Someone who asks for an absent pupil's name waits for the teacher.
    fn join_as(&mut self, conn: ConnId, id: ClassId, name: Name) -> Handled {
        let class = self.classes.get(Some(id))?;
        let is_absent = |pupil: &Pupil| !self.directory.is_present(pupil.person, id);
        let is_guesser = self.is_guessing(conn);
        match class.pupil_named(&name) {
            Some((_, pupil)) if pupil.removed => Err(Refusal::RemovedFromClass.into()),
            Some((_, pupil)) if !is_absent(pupil) => Err(Refusal::PupilPresent { name }.into()),
            Some((number, pupil)) if pupil.is_unclaimed() && !is_guesser => {
                self.seat_pupil(conn, id, number);
                Ok(())
            }
            Some((number, pupil)) => self.knock(conn, id, pupil.name.clone(), Some(number)),
            None if !class.is_name_free(&name) => Err(Refusal::NameTaken { name }.into()),
            None => {
                let has_declined = matches!(
                    self.directory.dialogue(conn),
                    Some(Dialogue::NearName { typed, .. }) if typed.key() == name.key()
                );
                // A guesser must not learn pupils' names.
                let near =
                    class.near_name(&name, is_absent).filter(|_| !has_declined && !is_guesser);
                if let Some(near) = near.cloned() {
                    let question = Dialogue::NearName { code: class.code, name: near, typed: name };
                    self.leave_table_for_class(conn);
                    self.ask(conn, question)
                } else if class.settings().locked {
                    Err(Refusal::ClassLocked.into())
                } else if is_guesser {
                    self.knock(conn, id, name, None)
                } else {
                    Ok(self.enrol(conn, id, name)?)
                }
            }
        }
    }

    /// Someone who must answer a question or wait does that away from any table.
    pub(super) fn leave_table_for_class(&mut self, conn: ConnId) {
        if let Ok(person) = self.directory.named(conn) {
            self.step_away(person.id);
        }
    }

    /// Finds a place for one more pupil, and takes any former holder of it out of the class.
    pub(super) fn free_place(&mut self, id: ClassId) -> Result<PupilNo, Refusal> {
        let class = self.classes.get(Some(id))?;
        let is_gone = |number, pupil: &Pupil| {
            !self.directory.is_present(pupil.person, id)
                && self.classes.knocks(id).iter().all(|knock| knock.pupil != Some(number))
        };
        let number = class.vacancy(self.config.limits.class_size, is_gone)?;
        if let Some(former) = class.pupil(number).map(|pupil| pupil.person) {
            self.exit_class(former, id, &[]);
        }
        Ok(number)
    }

    /// Makes whoever is on a connection a new pupil, under a name that is free.
    pub(super) fn enrol(&mut self, conn: ConnId, id: ClassId, name: Name) -> Result<(), Refusal> {
        let number = self.free_place(id)?;
        let person = self.enter_class(conn, id, name.clone());
        let pupil = Pupil::joining(name, person, self.cx.unix);
        self.change_class(id, |class| class.enrol(number, pupil));
        self.greet_pupil(person, id, false);
        Ok(())
    }

    /// Gives a place on the roster to whoever is on a connection. They don't
    /// become the person who had it, so no teacher can hand out someone's kept
    /// name, or anything from outside the class.
    pub(super) fn seat_pupil(&mut self, conn: ConnId, id: ClassId, number: PupilNo) {
        let Some(pupil) = self.classes.get(Some(id)).ok().and_then(|class| class.pupil(number))
        else {
            return;
        };
        let (former, name) = (pupil.person, pupil.name.clone());
        let heir = self.enter_class(conn, id, name);
        self.change_class(id, |class| class.change_pupil(number, |pupil| pupil.person = heir));
        if former != heir {
            self.hand_over(id, former, heir);
            self.exit_class(former, id, &[]);
            self.pass_games(id, former, heir);
        }
        self.greet_pupil(heir, id, former == heir);
    }

    /// Gives one person's finished games in a class to another.
    pub(super) fn pass_games(&mut self, class: ClassId, from: PersonId, to: PersonId) {
        if from != PersonId::NOBODY {
            self.cx.save(Record::GamesPassed { class, from, to });
        }
    }

    /// Gives one person's proposals in a class to another. A seat in a running game
    /// goes too, if it is empty and the heir is free to take it.
    pub(super) fn hand_over(&mut self, id: ClassId, former: PersonId, heir: PersonId) {
        self.change_class(id, |class| class.pass_proposals(former, heir));

        let is_away =
            self.directory.is_member(former, id) && self.directory.conn_of(former).is_none();
        let is_free =
            self.directory.conn_of(heir).is_some_and(|conn| self.free_to_move(conn).is_ok());
        if let Some(game) = self.directory.table_of(former).filter(|_| is_away && is_free)
            && let Ok(name) = self.directory.person(heir).map(|person| person.name.clone())
        {
            self.step_away(heir);
            self.directory.set_table(&mut self.cx, former, None);
            self.directory.set_table(&mut self.cx, heir, Some(AtTable::Seated(game)));
            self.change_table(game, |table| table.pass_seat(former, heir, &name));
            self.return_to_seat(heir);
        }
    }

    /// Moves the connection's person into a class, or makes one there.
    pub(super) fn enter_class(&mut self, conn: ConnId, class: ClassId, name: Name) -> PersonId {
        let Ok(person) = self.directory.named(conn) else {
            return self.welcome_new(conn, name, Some(class));
        };
        let (id, is_renamed) = (person.id, person.name != name);
        self.end_dialogue(conn);
        self.classes.stop_following(&mut self.cx, conn);
        self.step_away(id);
        self.directory.move_to(&mut self.cx, id, Some(class), name.clone());
        if is_renamed {
            self.cx.send(conn, Notice::NameChanged { name });
        }
        id
    }

    /// `is_return` says that the same person has left the class and come back.
    fn greet_pupil(&mut self, person: PersonId, id: ClassId, is_return: bool) {
        self.note_in_class(person);
        if !self.seat_latecomer(person) {
            self.show_to(person);
        }
        let (Ok(class), Ok(pupil)) = (self.classes.get(Some(id)), self.directory.person(person))
        else {
            return;
        };
        let (pupil, present) = (pupil.name.clone(), read::present_pupils(self, class).len());
        if !is_return || self.classes.is_first_time(id, &pupil, Repeat::Arrival, self.cx.now) {
            self.tell_teachers(id, Notice::PupilArrived { pupil, present });
        }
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

    /// Tells a person which class they are in, if any, and records that they are present.
    pub(in crate::lobby) fn note_in_class(&mut self, person: PersonId) {
        let Ok(member) = self.directory.person(person) else { return };
        let Ok(class) = self.classes.get(member.class) else { return };
        let (id, teaching, name) = (class.id, class.is_teacher(person), member.name.clone());
        let event = Event::Class { code: class.code, teacher: class.owner().1.clone(), teaching };
        if teaching && !member.memory.has_taught {
            self.directory.remember(&mut self.cx, person, |memory| memory.has_taught = true);
        }
        self.refuse_knocks(id, &name);
        self.tell(person, event);
        self.note_network(person);
        // Saving it is also what keeps a class that is in use from expiring.
        self.change_class(id, |class| class.note_member(person));
    }
}
