//! Who is in a class.

use serde::{Deserialize, Serialize};

use super::Class;
use crate::ids::PersonId;
use crate::people::{Name, NameKey};
use crate::protocol::Refusal;

/// A place on the roster. Results belong to it and not to a person, so a pupil
/// who comes back without their code keeps theirs.
pub type PupilNo = usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pupil {
    pub name: Name,
    /// Who last went by this name here.
    pub person: PersonId,
    #[serde(default)]
    pub muted: bool,
    #[serde(default)]
    pub removed: bool,
}

impl Class {
    pub fn pupils(&self) -> impl Iterator<Item = (PupilNo, &Pupil)> + Clone {
        self.head.pupils.iter().enumerate()
    }

    pub fn pupil(&self, number: PupilNo) -> Option<&Pupil> {
        self.head.pupils.get(number)
    }

    pub fn name_of(&self, number: PupilNo) -> Name {
        self.pupil(number).map(|pupil| pupil.name.clone()).unwrap_or_default()
    }

    pub fn change_pupil(&mut self, number: PupilNo, change: impl FnOnce(&mut Pupil)) {
        self.head.pupils.get_mut(number).map(change);
    }

    pub fn pupil_named(&self, name: &str) -> Option<(PupilNo, &Pupil)> {
        let key = NameKey::of(name);
        self.pupils().find(|(_, pupil)| pupil.name.key() == key)
    }

    pub fn pupil_who_is(&self, person: PersonId) -> Option<(PupilNo, &Pupil)> {
        self.pupils().find(|(_, pupil)| pupil.person == person)
    }

    pub fn is_name_free(&self, name: &Name) -> bool {
        self.pupil_named(name).is_none() && self.head.teacher_name.key() != name.key()
    }

    pub fn check_may_chat(&self, person: PersonId) -> Result<(), Refusal> {
        match self.pupil_who_is(person) {
            Some((_, pupil)) if pupil.muted => Err(Refusal::Muted),
            Some(_) if !self.head.chat => Err(Refusal::ChatOff),
            _ => Ok(()),
        }
    }

    /// The place for a new pupil. A full roster gives up the place of someone
    /// who never played and `is_gone`, so made-up names can't fill it for good.
    pub fn vacancy(
        &self,
        size: usize,
        is_gone: impl Fn(PupilNo, &Pupil) -> bool,
    ) -> Result<PupilNo, Refusal> {
        if self.head.locked {
            return Err(Refusal::ClassLocked);
        }
        if size == 0 || self.head.pupils.len() < size {
            return Ok(self.head.pupils.len());
        }
        let records = self.records();
        let unused = |&(number, pupil): &(PupilNo, &Pupil)| {
            records[number].games == 0 && self.table_of(number).is_none() && is_gone(number, pupil)
        };
        let place = self.pupils().find(unused).map(|(number, _)| number);
        place.ok_or(Refusal::LimitReached { limit: "class_size" })
    }

    /// Writes a new pupil into a [`Class::vacancy`].
    pub fn enrol(&mut self, number: PupilNo, name: Name, person: PersonId) {
        let pupil = Pupil { name, person, muted: false, removed: false };
        self.head.fixed.retain(|table| !table.contains(&number));
        match self.head.pupils.get_mut(number) {
            Some(place) => *place = pupil,
            None => self.head.pupils.push(pupil),
        }
    }
}
