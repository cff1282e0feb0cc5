//! The ways out of a class.

use crate::class::Pupil;
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::line::{Halt, Handled};

use crate::lobby::Lobby;
use crate::people::Name;
use crate::protocol::{Notice, Refusal};
use crate::records::query;

/// Which of some name keys are kept, and by whom.
pub(super) type Keepers = [(String, PersonId)];

impl Lobby {
    pub(super) fn leave_class(&mut self, conn: ConnId) -> Handled {
        let person = self.directory.named(conn)?;
        let (id, class) = (person.id, self.classes.get(person.class)?.id);
        if self.classes.taught_by(person).is_ok() {
            return Err(Refusal::TeacherStays.into());
        } else if self.classes.get(Some(class))?.head.paused {
            return Err(Refusal::Paused.into());
        }
        let keepers = self.keepers_of(&[id])?;
        self.cx.send(conn, Notice::LeftClass);
        self.exit_class(id, class, &keepers);
        Ok(())
    }

    /// Who keeps the names that these people will need outside their class.
    pub(super) fn keepers_of(&self, people: &[PersonId]) -> Result<Box<Keepers>, Halt> {
        let people = people.iter().filter_map(|id| self.directory.person(*id).ok());
        let name_keys = people.map(|person| person.name.key().to_string()).collect();
        Ok(self.cx.fetch(query::Keepers { name_keys })?.as_slice().into())
    }

    /// Takes a member out of a class and out of any game there. The roster and
    /// the results stay.
    pub(super) fn exit_class(&mut self, id: PersonId, class: ClassId, keepers: &Keepers) {
        if !self.directory.is_member(id, class) {
            return;
        }
        self.turn_out(id);
        self.change_class(class, |class| class.withdraw_proposals(id));
        let Ok(person) = self.directory.person(id) else { return };
        let wanted = person.kept.clone().unwrap_or(person.name.clone());
        let Some(conn) = person.conn else {
            return self.directory.move_to(&mut self.cx, id, None, wanted);
        };
        let reserved = keepers.iter().any(|(key, keeper)| *key == *wanted.key() && *keeper != id);
        let name = self.name_outside(id, &wanted, reserved);
        self.directory.move_to(&mut self.cx, id, None, name.clone());
        if name != wanted {
            self.cx.send(conn, Notice::NameChanged { name });
        }
        self.end_dialogue(conn);
        self.show_screen(conn);
    }

    /// Erases a person from their class. A class can't outlive its teacher.
    pub(in crate::lobby) fn forget_in_class(&mut self, person: PersonId) -> Handled {
        let Ok(class) = self.classes.get(self.directory.person(person)?.class) else {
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
