//! Who is in a class, as a pupil or as a teacher.

use serde::{Deserialize, Serialize};

use super::Class;
use crate::config::reaches;
use crate::ids::PersonId;
use crate::people::{Name, NameKey};
use crate::protocol::Refusal;
use crate::records::Record;

/// How many teachers a class may have besides the one who opened it.
const MAX_COLLEAGUES: usize = 4;
/// A roster, with its removed pupils, may be this many times as long as the class size limit.
const ROSTER_SLACK: usize = 3;

/// A place on the roster. Results and progress belong to it and not to a
/// person, so a pupil who comes back without their code keeps theirs.
pub type PupilNo = usize;

/// This is a stored format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pupil {
    pub name: Name,
    /// Who last went by this name here; [`PersonId::NOBODY`] until someone takes the place.
    pub person: PersonId,
    pub muted: bool,
    pub removed: bool,
    /// They get twice the time, hints and fewer gaps.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub support: bool,
    /// When they made the place by joining, in Unix seconds. 0 for one from `/class roster`.
    pub joined: i64,
    /// They have results or progress, which giving their place away would erase.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_played: bool,
    role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    /// A pupil who joined by themselves.
    #[default]
    Pupil,
    /// A pupil whose place the teacher made ready.
    Listed,
    Teacher,
    /// The place was merged into another, and is free.
    Vacant,
}

impl Pupil {
    pub fn joining(name: Name, person: PersonId, unix: i64) -> Pupil {
        Pupil { name, person, joined: unix, ..Pupil::default() }
    }

    /// A place that nobody has taken yet.
    pub fn named(name: Name) -> Pupil {
        Pupil { name, ..Pupil::default() }
    }

    /// Marks a pupil as one whom the teacher has listed.
    pub fn put_on_list(&mut self) {
        self.role = Role::Listed;
        self.joined = 0;
    }

    fn is_pupil(&self) -> bool {
        matches!(self.role, Role::Pupil | Role::Listed)
    }

    pub fn is_unclaimed(&self) -> bool {
        self.person == PersonId::NOBODY
    }
}

impl Class {
    fn places(&self) -> impl Iterator<Item = (PupilNo, &Pupil)> + Clone {
        self.head.pupils.iter().enumerate()
    }

    /// Every pupil, the removed ones too.
    pub fn pupils(&self) -> impl Iterator<Item = (PupilNo, &Pupil)> + Clone {
        self.places().filter(|(_, place)| place.is_pupil())
    }

    /// The pupils who have not been removed.
    pub fn enrolled(&self) -> impl Iterator<Item = (PupilNo, &Pupil)> + Clone {
        self.pupils().filter(|(_, pupil)| !pupil.removed)
    }

    pub fn pupil(&self, number: PupilNo) -> Option<&Pupil> {
        self.head.pupils.get(number)
    }

    pub fn name_of(&self, number: PupilNo) -> Name {
        self.pupil(number).map(|pupil| pupil.name.clone()).unwrap_or_default()
    }

    pub fn change_pupil(&mut self, number: PupilNo, change: impl FnOnce(&mut Pupil)) {
        self.head.pupils.change(number, change);
    }

    /// The pupil of this name, or else of one that looks like it, as Jose does like José.
    pub fn pupil_named(&self, name: &Name) -> Option<(PupilNo, &Pupil)> {
        self.head.pupils.named(name).find(|(_, place)| place.is_pupil())
    }

    /// In a class with a roster, an absent pupil whose name `typed` may be a slip
    /// for, or the first part of.
    pub fn near_name(&self, typed: &Name, is_absent: impl Fn(&Pupil) -> bool) -> Option<&Name> {
        if !self.pupils().any(|(_, pupil)| pupil.role == Role::Listed) {
            return None;
        }
        let is_first_part =
            |name: &Name| name.split('_').next().map(NameKey::of) == Some(typed.key());
        let absent = self.enrolled().filter(|(_, pupil)| is_absent(pupil));
        absent.map(|(_, pupil)| &pupil.name).find(|name| name.is_near(typed) || is_first_part(name))
    }

    pub fn pupil_who_is(&self, person: PersonId) -> Option<(PupilNo, &Pupil)> {
        self.pupils().find(|(_, pupil)| pupil.person == person)
    }

    /// The name of a person's place, as a pupil or as a second teacher.
    pub fn name_held_by(&self, person: PersonId) -> Option<Name> {
        self.places().find(|(_, place)| place.person == person).map(|(_, place)| place.name.clone())
    }

    pub fn is_name_free(&self, name: &Name) -> bool {
        self.pupil_named(name).is_none() && !self.is_teachers_name(name)
    }

    pub fn is_teachers_name(&self, name: &Name) -> bool {
        self.teachers().iter().any(|(_, own)| own.is_like(name))
    }

    pub fn check_may_chat(&self, person: PersonId) -> Result<(), Refusal> {
        match self.pupil_who_is(person) {
            Some((_, pupil)) if pupil.muted => Err(Refusal::Muted),
            Some(_) if !self.head.settings.chat => Err(Refusal::ChatOff),
            _ => Ok(()),
        }
    }

    /// The teacher who opened the class.
    pub fn owner(&self) -> (PersonId, &Name) {
        (self.head.teacher, &self.head.teacher_name)
    }

    /// Each with their name here, the owner first.
    pub fn teachers(&self) -> Vec<(PersonId, Name)> {
        let colleagues = self.places().filter(|(_, place)| place.role == Role::Teacher);
        let mut teachers = vec![(self.head.teacher, self.head.teacher_name.clone())];
        teachers.extend(colleagues.map(|(_, place)| (place.person, place.name.clone())));
        teachers
    }

    pub fn is_teacher(&self, person: PersonId) -> bool {
        let is_theirs = |place: &Pupil| place.role == Role::Teacher && place.person == person;
        self.head.teacher == person || self.head.pupils.iter().any(is_theirs)
    }

    /// The place of a teacher other than the owner.
    pub fn colleague_named(&self, name: &Name) -> Option<(PupilNo, &Pupil)> {
        self.places().find(|(_, place)| place.role == Role::Teacher && place.name.is_like(name))
    }

    /// Makes a pupil a teacher, or a teacher a pupil again.
    pub fn set_teaches(&mut self, number: PupilNo, teaches: bool) -> Result<(), Refusal> {
        if teaches && self.teachers().len() > MAX_COLLEAGUES {
            return Err(Refusal::LimitReached { limit: "teachers" });
        }
        let person = self.pupil(number).ok_or(Refusal::NoSuchPupil)?.person;
        let role = if teaches { Role::Teacher } else { Role::Pupil };
        self.change_pupil(number, |place| place.role = role);
        self.note_member(person);
        Ok(())
    }

    /// Has the store link a person to this class, so that it can find their classes.
    pub fn note_member(&mut self, person: PersonId) {
        let teaches = self.is_teacher(person) && !self.head.ended;
        self.unsaved.push(Record::Member { class: self.id, person, teaches });
    }

    /// The place for a new pupil, in a class of at most `size`.
    ///
    /// Removed pupils don't count toward that. They keep their places until the
    /// roster is [`ROSTER_SLACK`] times as long. A full class gives up the place of the last
    /// who joined, never played and `is_gone`, so made-up names can't fill it for good.
    pub fn vacancy(
        &self,
        size: usize,
        is_gone: impl Fn(PupilNo, &Pupil) -> bool,
    ) -> Result<PupilNo, Refusal> {
        let is_free = |number, pupil| self.table_of(number).is_none() && is_gone(number, pupil);
        let found = if reaches(self.enrolled().count(), size) {
            let unused = self.enrolled().filter(|&(number, pupil)| {
                pupil.role == Role::Pupil && !pupil.has_played && is_free(number, pupil)
            });
            unused.max_by_key(|(_, pupil)| pupil.joined)
        } else if let Some(vacant) = self.places().find(|(_, place)| place.role == Role::Vacant) {
            Some(vacant)
        } else if reaches(self.head.pupils.len(), size.saturating_mul(ROSTER_SLACK)) {
            self.pupils().find(|&(number, pupil)| pupil.removed && is_free(number, pupil))
        } else {
            return Ok(self.head.pupils.len());
        };
        found.map(|(number, _)| number).ok_or(Refusal::LimitReached { limit: "class_size" })
    }

    /// Writes a new pupil into a [`Class::vacancy`]. Nothing of whoever had it is left.
    pub fn enrol(&mut self, number: PupilNo, pupil: Pupil) {
        if number == self.head.pupils.len() {
            self.head.pupils.push(pupil);
            return;
        }
        self.move_marks(number, None);
        self.unsaved.push(Record::AnswersErased { class: self.id, pupil: number });
        self.clear_place(number, pupil);
    }

    /// Makes one pupil of two, under the name of `into`, and held by `person`.
    pub fn merge(&mut self, from: PupilNo, into: PupilNo, person: PersonId) {
        let Some(merged) = self.pupil(from).cloned() else { return };
        self.move_marks(from, Some(into));
        self.move_round_seats(from, into);
        self.unsaved.push(Record::AnswersMerged { class: self.id, from, into });
        self.clear_place(from, Pupil { role: Role::Vacant, removed: true, ..Pupil::default() });
        self.change_pupil(into, |pupil| {
            pupil.person = person;
            pupil.removed = false;
            pupil.muted |= merged.muted;
            pupil.support |= merged.support;
            pupil.has_played |= merged.has_played;
        });
    }

    fn clear_place(&mut self, number: PupilNo, replacement: Pupil) {
        self.head.fixed.retain(|table| !table.contains(&number));
        self.change_pupil(number, |place| *place = replacement);
    }

    /// Erases a person's name and progress. Their results stay, under no name.
    pub fn forget(&mut self, person: PersonId) {
        if self.head.teacher == person {
            self.head.teacher_name = Name::forgotten();
        }
        let theirs = self.places().find(|(_, place)| place.person == person);
        if let Some((number, &Pupil { has_played, .. })) = theirs {
            self.erase_answers_in_marks(number);
            self.unsaved.push(Record::AnswersErased { class: self.id, pupil: number });
            let erased =
                Pupil { name: Name::forgotten(), removed: true, has_played, ..Pupil::default() };
            self.clear_place(number, erased);
        }
    }
}
