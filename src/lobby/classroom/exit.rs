//! The ways out of a class.

use crate::class::Pupil;
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::line::{Halt, Handled};
use crate::lobby::presence::LINGER;
use crate::lobby::{Lobby, Timer};
use crate::people::Name;
use crate::protocol::{Notice, Refusal};

/// Which of some name keys are kept, and by whom.
pub(super) type Keepers = [(String, PersonId)];

impl Lobby {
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
        Ok(self.keepers(people.map(|person| person.name.key().to_string()).collect())?.into())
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
        let key = self.person(id).map(|person| person.name.key()).unwrap_or_default();
        self.clear_name(id, keepers.iter().any(|(kept, keeper)| *kept == *key && *keeper != id));
        self.list_name(id);
        self.set_dialogue(conn, None);
        self.show_screen(conn);
    }

    /// Erases a person from their class. A class can't outlive its teacher.
    pub(in crate::lobby) fn forget_in_class(&mut self, person: PersonId) -> Handled {
        let Ok(class) = self.class(self.person(person)?.class) else {
            return Ok(());
        };
        let id = class.id;
        if class.head.teacher == person {
            let keepers = self.keepers_of(&self.members(class))?;
            self.end_play(id);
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
