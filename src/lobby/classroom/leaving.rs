//! The ways out of a class.

use crate::class::Class;
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::Lobby;
use crate::lobby::line::{Halt, Handled};
use crate::protocol::{Notice, Refusal};
use crate::records::query;

/// Which of some name keys are kept, and by whom.
pub(super) type Keepers = [(String, PersonId)];

impl Lobby {
    pub(super) fn leave_class(&mut self, conn: ConnId) -> Handled {
        let person = self.directory.named(conn)?;
        let class = self.classes.get(person.class)?;
        if class.is_teacher(person.id) {
            return Err(Refusal::TeacherStays.into());
        }
        if class.is_paused() {
            return Err(Refusal::Paused.into());
        }
        let (id, class) = (person.id, class.id);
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
        self.classes.stop_following(&mut self.cx, conn);
        self.show_screen(conn);
    }

    /// Erases a person from every class that they have been in. A class can't outlive its owner.
    pub(in crate::lobby) fn forget_in_classes(&mut self, person: PersonId) -> Handled {
        let mut ids = self.cx.fetch(query::Memberships { person })?.clone();
        for &id in &ids {
            self.load_class(id)?;
        }
        ids.extend(self.directory.person(person)?.class);
        ids.sort_unstable();
        ids.dedup();

        let classes = ids.iter().filter_map(|id| self.classes.get(Some(*id)).ok());
        let owned: Vec<&Class> = classes.filter(|class| class.owner().0 == person).collect();
        let members: Vec<_> = owned.iter().flat_map(|class| self.members(class)).collect();
        let owned: Vec<_> = owned.iter().map(|class| class.id).collect();
        let keepers = self.keepers_of(&members)?;
        for id in ids {
            if owned.contains(&id) {
                self.end_play(id);
                self.dissolve_class(id, &keepers);
            } else if let Some(name) =
                self.classes.get(Some(id)).ok().and_then(|class| class.name_held_by(person))
            {
                self.refuse_knocks(id, &name);
                self.exit_class(person, id, &[]);
            }
            self.change_class(id, |class| class.forget(person));
        }
        Ok(())
    }
}
