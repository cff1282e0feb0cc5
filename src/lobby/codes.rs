//! Coming back with a resume code, and what follows a wrong one.

use super::admission::Quota;
use super::line::{Halt, Handled};
use super::{Lobby, read};
use crate::config::reaches;
use crate::ids::{ConnId, PersonId};
use crate::people::{ClassCode, Code};
use crate::protocol::{Event, Farewell, Notice, Refusal};
use crate::records::Whose;

impl Lobby {
    /// A line that starts with a digit, where no number was asked for.
    pub(super) fn take_code(&mut self, conn: ConnId, text: &str) -> Handled {
        match text.chars().count() {
            _ if ClassCode::parse(text).is_some() => self.join_class(conn, text, false),
            ..4 if self.is_named(conn) => Err(Refusal::NotOnMenu.into()),
            ..4 => Err(Refusal::BadName.into()),
            _ => self.resume(conn, text),
        }
    }

    pub(super) fn resume(&mut self, conn: ConnId, text: &str) -> Handled {
        let Some(code) = Code::parse(text) else {
            return Err(self.wrong_code(conn));
        };
        let found = self.load_people(Whose::Code(code.hash()))?;
        // The copy in memory may have a newer code than the stored one.
        let is_theirs =
            |id: &PersonId| self.directory.person(*id).is_ok_and(|p| p.code == code.hash());
        let Some(id) = found.seen.first().map(|(id, _)| *id).filter(is_theirs) else {
            return match self.class_for_screen(code)? {
                Some(class) => self.become_projector(conn, class),
                None => Err(self.wrong_code(conn)),
            };
        };
        let classes = read::classes_taught(self, id)?;
        let old_conn = self.directory.conn_of(id);
        if old_conn != Some(conn) {
            if let Some(old) = old_conn {
                self.dismiss(old, Farewell::Replaced);
            }
            self.detach(conn);
            let person = self.directory.person(id)?;
            if person.class.is_none() {
                let wanted = person.name.clone();
                let name = self.name_outside(id, &wanted, found.name_reserved);
                if name != wanted {
                    self.rename(id, name);
                }
            }
        }
        self.attach(conn, id, Some(code));
        let name = self.directory.person(id)?.name.clone();
        self.cx.send(conn, Event::Welcome { name, code: Some(code), returning: true });
        self.note_in_class(id);
        if old_conn != Some(conn) {
            self.return_to_seat(id);
        }
        if classes.iter().any(|class| !class.open) {
            self.cx.send(conn, Event::Classes { classes });
        }
        if !self.seat_latecomer(id) {
            self.show_screen(conn);
        }
        Ok(())
    }

    /// Whether the connection's address has sent so many wrong class codes that a
    /// right one may be a guess. Such a code only asks the teacher.
    pub(super) fn is_guessing(&self, conn: ConnId) -> bool {
        self.directory
            .address(conn)
            .is_some_and(|address| self.admission.is_guessing(address, self.cx.now))
    }

    /// Class codes are short enough to guess, so wrong ones count against their address.
    pub(super) fn wrong_class_code(&mut self, conn: ConnId) -> Halt {
        if self.config.limits.wrong_codes != 0 {
            let was_guessing = self.is_guessing(conn);
            let _ = self.spend(conn, Quota::WrongCodes);
            if !was_guessing
                && self.is_guessing(conn)
                && let Some(address) = self.directory.address(conn)
            {
                tracing::warn!(%address, "many wrong class codes; new pupils from there now wait for their teacher");
            }
        }
        self.wrong_code(conn)
    }

    /// Counts a wrong code against its connection, and returns its refusal.
    fn wrong_code(&mut self, conn: ConnId) -> Halt {
        if reaches(self.directory.count_wrong_code(conn), self.config.limits.wrong_codes) {
            self.cx.line.farewell = Some(Farewell::WrongCodes);
            if let Some(address) = self.directory.address(conn) {
                tracing::warn!(%address, "a connection is closed for its wrong codes");
            }
        }
        Refusal::WrongCode.into()
    }

    pub(super) fn show_code(&mut self, conn: ConnId, renew: bool) -> Handled {
        let person = self.directory.named(conn)?;
        if !renew {
            return self.answer(conn, Notice::YourCode { resume_code: self.directory.code(conn) });
        }
        let name = person.name.clone();
        let resume_code = self.directory.renew_code(&mut self.cx, person.id, true);
        // A program learns its code from this event alone.
        self.cx.send(conn, Event::Welcome { name, code: Some(resume_code), returning: true });
        self.answer(conn, Notice::NewCode { resume_code })
    }
}
