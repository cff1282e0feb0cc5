//! Coming back with a resume code, and what follows a wrong one.

use super::Lobby;
use super::admission::Quota;
use super::line::{Halt, Handled};
use crate::config::reaches;
use crate::ids::{ConnId, PersonId};
use crate::people::{ClassCode, Code};
use crate::protocol::{Event, Farewell, Notice, Refusal};
use crate::records::Whose;

impl Lobby {
    /// A line that starts with a digit, where no number was asked for.
    pub(super) fn take_code(&mut self, conn: ConnId, text: &str) -> Handled {
        match text.chars().count() {
            _ if ClassCode::parse(text).is_some() => self.join_class(conn, text),
            ..4 if self.is_named(conn) => Err(Refusal::NotOnMenu.into()),
            ..4 => Err(Refusal::BadName.into()),
            _ => self.resume(conn, text),
        }
    }

    pub(super) fn resume(&mut self, conn: ConnId, text: &str) -> Handled {
        self.slow_guesses(conn)?;
        let Some(code) = Code::parse(text) else {
            return Err(self.wrong_code(conn));
        };
        let found = self.load_people(Whose::Code(code.hash()))?;
        // The copy in memory may have a newer code than the stored one.
        let is_theirs =
            |id: &PersonId| self.directory.person(*id).is_ok_and(|p| p.code == code.hash());
        let Some(id) = found.seen.first().map(|(id, _)| *id).filter(is_theirs) else {
            return Err(self.wrong_code(conn));
        };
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
        self.answer_with_screen(conn)
    }

    /// Delays every code from an address that has guessed wrong a lot. A right
    /// one waits too, or its speed would give it away.
    pub(super) fn slow_guesses(&self, conn: ConnId) -> Handled {
        let address = self.directory.address(conn);
        let delay = address.and_then(|address| self.admission.guess_delay(address, self.cx.now));
        match delay {
            Some(delay) if !self.cx.line.has_waited => Err(Halt::ForTime(delay)),
            _ => Ok(()),
        }
    }

    /// Counts a wrong code, and returns its refusal.
    pub(super) fn wrong_code(&mut self, conn: ConnId) -> Halt {
        let limit = self.config.limits.wrong_codes;
        if limit != 0 {
            if reaches(self.directory.count_wrong_code(conn), limit) {
                self.cx.line.farewell = Some(Farewell::WrongCodes);
            }
            let _ = self.spend(conn, Quota::WrongCodes);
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
