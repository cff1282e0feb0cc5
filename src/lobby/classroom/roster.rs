//! A teacher's changes to the roster: names, merges, colleagues and support.

use std::collections::BTreeSet;

use crate::class::{Pupil, PupilNo};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::lobby::Lobby;
use crate::lobby::line::Handled;
use crate::people::Name;
use crate::protocol::{Notice, Refusal};

/// How many of a pasted roster's names are read.
const MAX_NAMES: usize = 300;
const SKIPPED_SHOWN: usize = 20;
const EXCERPT_CHARS: usize = 24;

impl Lobby {
    /// Makes a place for each new name in a pasted list.
    pub(super) fn fill_roster(&mut self, id: ClassId, text: &str) -> Notice {
        let cells = text.split(['\n', '\r', ',', ';', '\t']);
        let mut cells = cells.map(without_number).filter(|cell| !cell.is_empty());
        let (mut added, mut skipped) = (Vec::new(), Vec::new());
        let mut places = BTreeSet::new();
        for cell in cells.by_ref().take(MAX_NAMES) {
            match self.add_to_roster(id, cell) {
                // Two pupils can't share a place, so the teacher must tell the second apart.
                Ok((number, name)) if places.insert(number) => added.push(name),
                _ => skipped.push(cell),
            }
        }
        // The first name past the limit shows the teacher where reading stopped.
        if let Some(cell) = cells.next() {
            skipped.push(cell);
        }
        let excerpt = |cell: &str| {
            let shown = cell.chars().filter(|c| crate::displayable::is_displayable(*c));
            self.vocabulary.blocked.mask(&String::from_iter(shown.take(EXCERPT_CHARS)))
        };
        Notice::RosterRead {
            added,
            skipped: skipped.into_iter().take(SKIPPED_SHOWN).map(excerpt).collect(),
        }
    }

    fn add_to_roster(&mut self, id: ClassId, cell: &str) -> Result<(PupilNo, Name), Refusal> {
        // A name is one word, so "Ann Lee" becomes Ann_Lee or, if that is too long, Ann_L.
        let words: Vec<_> =
            cell.split_whitespace().map(|word| word.trim_matches(['.', '"'])).collect();
        let name = self.read_name(&words.join("_")).or_else(|refusal| match words[..] {
            [first, .., last] => {
                self.read_name(&format!("{first}_{}", String::from_iter(last.chars().take(1))))
            }
            _ => Err(refusal),
        })?;
        let class = self.classes.get(Some(id))?;
        let number = match class.pupil_named(&name) {
            Some((number, pupil)) if !pupil.removed => number,
            _ if !class.is_name_free(&name) => return Err(Refusal::NameTaken { name }),
            _ => {
                let number = self.free_place(id)?;
                self.change_class(id, |class| class.enrol(number, Pupil::named(name.clone())));
                number
            }
        };
        self.change_class(id, |class| class.change_pupil(number, Pupil::put_on_list));
        Ok((number, name))
    }

    pub(super) fn rename_pupil(
        &mut self,
        conn: ConnId,
        id: ClassId,
        old: &str,
        new: &str,
    ) -> Handled {
        let (number, pupil) = self.pupil_named(id, old)?;
        let name = self.read_name(new)?;
        let class = self.classes.get(Some(id))?;
        let is_anothers = class.pupil_named(&name).is_some_and(|(holder, _)| holder != number);
        if is_anothers || class.is_teachers_name(&name) {
            return Err(Refusal::NameTaken { name }.into());
        }
        self.change_class(id, |class| {
            class.change_pupil(number, |pupil| pupil.name = name.clone())
        });
        self.classes.rename_knocks(id, number, &name);
        self.rename_member(id, pupil.person, &name);
        self.answer(conn, Notice::PupilRenamed { pupil: pupil.name, name })
    }

    fn rename_member(&mut self, id: ClassId, person: PersonId, name: &Name) {
        if self.directory.is_member(person, id) {
            self.tell(person, Notice::NameChanged { name: name.clone() });
            self.rename(person, name.clone());
        }
    }

    /// Makes one pupil of two. The place goes to whichever of their two people
    /// is connected, or else was here last. The other leaves the class.
    pub(super) fn merge_pupils(
        &mut self,
        conn: ConnId,
        id: ClassId,
        name: &str,
        into: &str,
    ) -> Handled {
        let (from_number, from) = self.pupil_named(id, name)?;
        let (into_number, into) = self.pupil_named(id, into)?;
        if from_number == into_number {
            return Err(Refusal::Usage { command: "class merge" }.into());
        }
        // The greater value wins: connected, then seen latest, then a place that was ever taken.
        let claim = |pupil: &Pupil| {
            let member =
                self.directory.person(pupil.person).ok().filter(|person| person.class == Some(id));
            (
                member.map(|person| person.conn.map_or(person.seen, |_| i64::MAX)),
                !pupil.is_unclaimed(),
            )
        };
        let (stays, goes) = match claim(&from) > claim(&into) {
            true => (from.person, into.person),
            false => (into.person, from.person),
        };
        let keepers = self.keepers_of(&[goes])?;
        self.refuse_knocks(id, &from.name);
        self.refuse_knocks(id, &into.name);
        self.hand_over(id, goes, stays);
        self.tell_member(id, goes, Notice::LeftClass);
        self.exit_class(goes, id, &keepers);
        self.pass_games(id, goes, stays);
        self.change_class(id, |class| class.merge(from_number, into_number, stays));
        if stays == from.person {
            self.rename_member(id, stays, &into.name);
            self.show_to_member(id, stays);
        }
        self.answer(conn, Notice::PupilsMerged { pupil: from.name, into: into.name })
    }

    fn show_to_member(&mut self, id: ClassId, person: PersonId) {
        if self.directory.is_member(person, id) {
            self.show_to(person);
        }
    }

    /// Only the owner chooses the other teachers, from those who are in the class now.
    pub(super) fn set_teacher(
        &mut self,
        conn: ConnId,
        id: ClassId,
        text: &str,
        on: bool,
    ) -> Handled {
        let class = self.classes.get(Some(id))?;
        if class.owner().0 != self.directory.named(conn)?.id {
            return Err(Refusal::OwnerOnly.into());
        }
        let name = Name::parse(text).ok_or(Refusal::NoSuchPupil)?;
        let found = if on { class.pupil_named(&name) } else { class.colleague_named(&name) };
        let (number, place) = found.ok_or(Refusal::NoSuchPupil)?;
        let (person, name) = (place.person, place.name.clone());
        if on && !self.directory.is_present(person, id) {
            return Err(Refusal::PupilAbsent { name }.into());
        }
        self.classes.try_change(&mut self.cx, id, |class| class.set_teaches(number, on))?;
        let notice = Notice::TeacherChanged { name, on };
        if self.directory.is_member(person, id) {
            self.turn_out(person);
            if let Some(theirs) = self.directory.conn_of(person) {
                self.end_dialogue(theirs);
                self.classes.stop_following(&mut self.cx, theirs);
                self.note_in_class(person);
                self.cx.send(theirs, notice.clone());
                self.show_screen(theirs);
            }
        }
        self.answer(conn, notice)
    }

    /// It applies from the pupil's next game. Only the teacher is told.
    pub(super) fn set_support(
        &mut self,
        conn: ConnId,
        id: ClassId,
        name: &str,
        on: bool,
    ) -> Handled {
        let (number, pupil) = self.pupil_named(id, name)?;
        self.change_class(id, |class| class.change_pupil(number, |pupil| pupil.support = on));
        self.answer(conn, Notice::Support { pupil: pupil.name, on })
    }
}

/// A cell without a row number or a bullet before it.
fn without_number(cell: &str) -> &str {
    cell.trim_start_matches(|c: char| !c.is_alphabetic()).trim_end()
}
