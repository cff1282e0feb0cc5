//! How a teacher keeps order.

use crate::class::{Pupil, PupilNo};
use crate::ids::{ClassId, ConnId};
use crate::lobby::Lobby;
use crate::lobby::line::Handled;
use crate::people::Name;
use crate::protocol::{Audience, Event, Farewell, Notice, Refusal};

impl Lobby {
    pub(super) fn pupil_named(&self, id: ClassId, name: &str) -> Result<(PupilNo, Pupil), Refusal> {
        let class = self.classes.get(Some(id))?;
        let found = Name::parse(name).and_then(|name| class.pupil_named(&name));
        let (number, pupil) = found.ok_or(Refusal::NoSuchPupil)?;
        Ok((number, pupil.clone()))
    }

    pub(super) fn announce_to_class(&mut self, id: ClassId, text: &str) -> Handled {
        let announcement = Event::Chat {
            from: self.classes.get(Some(id))?.head.teacher_name.clone(),
            to: Audience::Class,
            text: self.vocabulary.blocked.mask(text).into(),
        };
        self.tell_class(id, announcement);
        Ok(())
    }

    fn tell_pupil(&mut self, id: ClassId, pupil: &Pupil, notice: Notice) {
        if self.directory.is_member(pupil.person, id) {
            self.tell(pupil.person, notice);
        }
    }

    pub(super) fn mute(&mut self, conn: ConnId, id: ClassId, name: &str, muted: bool) -> Handled {
        let (number, pupil) = self.pupil_named(id, name)?;
        self.change_class(id, |class| class.change_pupil(number, |pupil| pupil.muted = muted));
        let notice = Notice::PupilMuted { pupil: pupil.name.clone(), muted };
        self.tell_pupil(id, &pupil, notice.clone());
        self.cx.send(conn, notice);
        Ok(())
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
        if name.key() != pupil.name.key() && !self.classes.get(Some(id))?.is_name_free(&name) {
            return Err(Refusal::NameTaken { name }.into());
        }
        self.change_class(id, |class| {
            class.change_pupil(number, |pupil| pupil.name = name.clone())
        });
        self.tell_pupil(id, &pupil, Notice::NameChanged { name: name.clone() });
        if self.directory.is_member(pupil.person, id) {
            self.rename(pupil.person, name.clone());
        }
        self.cx.send(conn, Notice::PupilRenamed { pupil: pupil.name, name });
        Ok(())
    }

    pub(super) fn remove_pupil(&mut self, conn: ConnId, id: ClassId, name: &str) -> Handled {
        let (number, pupil) = self.pupil_named(id, name)?;
        let keepers = self.keepers_of(&[pupil.person])?;
        let removed = |yours| Notice::PupilRemoved { pupil: pupil.name.clone(), yours };
        self.change_class(id, |class| class.change_pupil(number, |pupil| pupil.removed = true));
        self.refuse_knock(id, number);
        self.tell_pupil(id, &pupil, removed(true));
        self.exit_class(pupil.person, id, &keepers);
        self.cx.send(conn, removed(false));
        Ok(())
    }

    /// Someone who is still connected, and free, is brought straight back.
    pub(super) fn restore_pupil(&mut self, conn: ConnId, id: ClassId, name: &str) -> Handled {
        let (number, pupil) = self.pupil_named(id, name)?;
        self.change_class(id, |class| class.change_pupil(number, |pupil| pupil.removed = false));
        self.cx.send(conn, Notice::PupilRestored { pupil: pupil.name });
        let outside =
            self.directory.person(pupil.person).ok().filter(|person| person.class.is_none());
        let theirs = outside.and_then(|person| person.conn).filter(|_| pupil.removed);
        if let Some(theirs) = theirs.filter(|theirs| self.free_to_move(*theirs).is_ok()) {
            self.seat_pupil(theirs, id, number);
        }
        Ok(())
    }

    /// Turns away whoever has a pupil's name, or waits for it, so that its
    /// owner can ask for it.
    pub(super) fn free_name(&mut self, conn: ConnId, id: ClassId, name: &str) -> Handled {
        let (number, pupil) = self.pupil_named(id, name)?;
        self.refuse_knock(id, number);
        if let Some(theirs) = self
            .directory
            .conn_of(pupil.person)
            .filter(|_| self.directory.is_member(pupil.person, id))
        {
            self.dismiss(theirs, Farewell::Freed);
        }
        self.cx.send(conn, Notice::PupilFreed { pupil: pupil.name });
        Ok(())
    }
}
