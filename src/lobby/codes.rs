//! Coming back with a resume code, and what follows a wrong one.

use super::Lobby;
use super::line::{Halt, Handled};
use super::quota::Quota;
use crate::config::reaches;
use crate::ids::{ConnId, PersonId};
use crate::people::{ClassCode, Code};
use crate::protocol::{Event, Farewell, Notice, Refusal};
use crate::store::{Found, Query, Whose};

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
        let (matches, reserved) = self.load_people(Whose::Code(code.hash()))?;
        let is_theirs = |id: &PersonId| self.person(*id).is_ok_and(|p| p.code == code.hash());
        let Some(id) = matches.first().map(|(id, _)| *id).filter(is_theirs) else {
            return Err(self.wrong_code(conn));
        };
        if self.conn_of(id) != Some(conn) {
            if let Some(old) = self.conn_of(id) {
                self.dismiss(old, Farewell::Replaced);
            }
            self.detach(conn);
            if self.person(id)?.class.is_none() {
                self.clear_name(id, reserved);
            }
        }
        let was_away = self.conn_of(id).is_none();
        self.attach(conn, id, Some(code));
        let name = self.person(id)?.name.clone();
        self.out.send(conn, Event::Welcome { name, code: Some(code), returning: true });
        self.note_in_class(id);
        if was_away {
            self.return_to_seat(id);
        }
        self.show_screen(conn);
        Ok(())
    }

    /// Looks people up, and loads the first with their class. Returns when each
    /// was last seen, and whether someone else keeps the first one's name.
    pub(super) fn load_people(
        &mut self,
        whose: Whose,
    ) -> Result<(Vec<(PersonId, i64)>, bool), Halt> {
        let Found::Person { matches, class, name_reserved } =
            self.fetch(Query::Person(whose))?.clone()
        else {
            return Err(Refusal::StorageFailing.into());
        };
        let seen = matches.iter().map(|row| (row.id, row.seen)).collect();
        if let Some(class) = class {
            self.load_class(class);
        }
        matches.into_iter().take(1).for_each(|row| self.load_person(row));
        Ok((seen, name_reserved))
    }

    /// Delays every code from an address that has guessed wrong a lot. A right
    /// one waits too, or its speed would give it away.
    pub(super) fn slow_guesses(&self, conn: ConnId) -> Handled {
        let delay =
            self.address(conn).and_then(|address| self.quotas.guess_delay(address, self.now));
        match delay.filter(|_| !self.lines.current.has_waited) {
            Some(delay) => Err(Halt::ForTime(delay)),
            None => Ok(()),
        }
    }

    pub(super) fn wrong_code(&mut self, conn: ConnId) -> Halt {
        let limit = self.config.limits.wrong_codes;
        if let Some(visitor) = self.visitors.get_mut(&conn).filter(|_| limit != 0) {
            if reaches(visitor.wrong_codes, limit) {
                self.lines.current.farewell = Some(Farewell::WrongCodes);
            }
            visitor.wrong_codes += 1;
            let _ = self.spend(conn, Quota::WrongCodes);
        }
        Refusal::WrongCode.into()
    }

    pub(super) fn show_code(&mut self, conn: ConnId, renew: bool) -> Handled {
        let id = self.named(conn)?.id;
        let notice = if renew {
            let (resume_code, name) = (self.renew_code(id), self.person(id)?.name.clone());
            // A program learns its code from this event alone.
            self.out.send(conn, Event::Welcome { name, code: Some(resume_code), returning: true });
            Notice::NewCode { resume_code }
        } else {
            Notice::YourCode { resume_code: self.visitors.get(&conn).and_then(|v| v.code) }
        };
        self.out.send(conn, notice);
        Ok(())
    }

    pub(super) fn renew_code(&mut self, id: PersonId) -> Code {
        let (code, unix) = (Code::random(&mut self.secrets), self.unix);
        self.change_person(id, |person| (person.code, person.seen) = (code.hash(), unix));
        if let Some(visitor) = self.conn_of(id).and_then(|conn| self.visitors.get_mut(&conn)) {
            visitor.code = Some(code);
        }
        code
    }
}
