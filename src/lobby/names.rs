//! Taking a name, and keeping it.

use super::Lobby;
use super::line::{Halt, Handled};
use super::quota::Quota;
use super::visitor::Dialogue;
use crate::config::reaches;
use crate::ids::{ConnId, PersonId};
use crate::people::Name;
use crate::protocol::{Event, Notice, Place, Refusal};
use crate::session::is_bot_name;
use crate::store::{Found, Query};

impl Lobby {
    /// A name that anyone could take, were it free.
    pub(super) fn read_name(&self, text: &str) -> Result<Name, Refusal> {
        let name = Name::parse(text).ok_or(Refusal::BadName)?;
        let forbidden = self.vocabulary.blocked.forbids_name(&name) || is_bot_name(&name.key());
        if forbidden { Err(Refusal::NameNotAllowed) } else { Ok(name) }
    }

    pub(super) fn take_name(&mut self, conn: ConnId, text: &str) -> Handled {
        let name = self.read_name(text)?;
        if let Some(&Dialogue::NameForClass(code)) = self.dialogue(conn) {
            return self.name_for_class(conn, code, name);
        }
        let person = self.named(conn).ok();
        let id = person.map(|person| person.id);
        if person.is_some_and(|person| person.class.is_some()) {
            Err(Refusal::NotForClass)?;
        } else if person.is_some_and(|person| person.kept.is_some()) {
            Err(Refusal::NameIsKept)?;
        } else if matches!(self.place(conn), Place::Playing(_) | Place::Waiting) {
            Err(Refusal::AlreadyPlaying)?;
        } else if self.outside.names.get(&name.key()).is_some_and(|holder| Some(*holder) != id) {
            Err(Refusal::NameTaken { name: name.clone() })?;
        } else if self.keeper(&name)?.is_some() {
            Err(Refusal::NameReserved { name: name.clone() })?;
        }
        if let Some(id) = id {
            self.rename(id, name.clone());
            let code = self.visitors.get(&conn).and_then(|visitor| visitor.code);
            self.out.send(conn, Event::Welcome { name, code, returning: false });
        } else {
            self.welcome_new(conn, name, None);
        }
        self.show_screen(conn);
        Ok(())
    }

    fn keeper(&self, name: &Name) -> Result<Option<PersonId>, Halt> {
        Ok(self.keepers(vec![name.key().to_string()])?.first().map(|(_, keeper)| *keeper))
    }

    pub(super) fn keepers(&self, keys: Vec<String>) -> Result<Vec<(String, PersonId)>, Halt> {
        match self.fetch(Query::Keepers(keys))? {
            Found::Keepers(keepers) => Ok(keepers.clone()),
            _ => Err(Refusal::StorageFailing.into()),
        }
    }

    pub(super) fn keep_name(&mut self, conn: ConnId) -> Handled {
        let person = self.named(conn)?;
        let (id, name) = (person.id, person.name.clone());
        if person.class.is_some() {
            Err(Refusal::NotForClass)?;
        }
        if person.kept.is_none() {
            if let Found::Room { kept_names, .. } = self.fetch(Query::Room { class_code: 0 })?
                && reaches(*kept_names, self.config.limits.kept_names)
            {
                Err(Refusal::LimitReached { limit: "kept_names" })?;
            } else if self.keeper(&name)?.is_some() {
                Err(Refusal::NameReserved { name: name.clone() })?;
            }
            self.spend(conn, Quota::KeptNames)?;
            self.change_person(id, |person| person.kept = Some(name.clone()));
        }
        self.out.send(conn, Notice::Kept { name });
        Ok(())
    }
}
