//! Taking a name, and keeping it.

use super::Lobby;
use super::admission::Quota;
use super::dialogue::Dialogue;
use super::line::{Halt, Handled};
use crate::config::reaches;
use crate::ids::ConnId;
use crate::people::{Name, Person};
use crate::protocol::{Command, Event, Notice, Place, Refusal, parse_bare};
use crate::records::query;
use crate::rules;
use crate::session::is_bot_name;

impl Lobby {
    /// A name that anyone could take, were it free.
    pub(super) fn read_name(&self, text: &str) -> Result<Name, Refusal> {
        let name = Name::parse(text).ok_or(Refusal::BadName)?;
        let forbidden = self.vocabulary.blocked.forbids_name(&name) || is_bot_name(&name.key());
        if forbidden {
            Err(Refusal::NameNotAllowed)
        } else if name.mixes_scripts() {
            Err(Refusal::MixedAlphabets)
        } else {
            Ok(name)
        }
    }

    pub(super) fn take_name(&mut self, conn: ConnId, text: &str) -> Handled {
        let name = self.read_name(text)?;
        if let Some(&(Dialogue::NameForClass(code) | Dialogue::NearName { code, .. })) =
            self.directory.dialogue(conn)
        {
            return self.name_for_class(conn, code, name);
        }
        let person = self.directory.named(conn).ok();
        if let Some(person) = person {
            self.check_may_rename(person)?;
        }
        let id = person.map(|person| person.id);
        if self.directory.is_taken_outside(&name, id) {
            return Err(Refusal::NameTaken { name }.into());
        }
        self.check_not_kept(&name)?;
        if let Some(id) = id {
            self.rename(id, name.clone());
            let code = self.directory.code(conn);
            self.cx.send(conn, Event::Welcome { name, code, returning: false });
        } else {
            self.welcome_new(conn, name.clone(), None);
            if self.directory.is_away_from_game(&name) {
                self.cx.send(conn, Notice::NamesakeHasGame { name });
            }
        }
        self.answer_with_screen(conn)
    }

    /// A bare line in answer to "Your name". HELP or QUIT is more likely a command.
    pub(super) fn answer_with_name(&mut self, conn: ConnId, text: &str) -> Handled {
        let command = match parse_bare(text) {
            Command::Help(_) => "help",
            Command::Quit(_) => "quit",
            _ => return self.take_name(conn, text),
        };
        Err(Refusal::from(rules::Refusal::CommandMeant { command }).into())
    }

    fn check_may_rename(&self, person: &Person) -> Result<(), Refusal> {
        if person.class.is_some() {
            Err(Refusal::NotForClass)
        } else if person.kept.is_some() {
            Err(Refusal::NameIsKept)
        } else if matches!(self.place_of(person), Place::Playing(_) | Place::Waiting) {
            Err(Refusal::AlreadyPlaying)
        } else {
            Ok(())
        }
    }

    fn check_not_kept(&self, name: &Name) -> Result<(), Halt> {
        let keepers = self.cx.fetch(query::Keepers {
            name_keys: vec![name.key().to_string(), name.skeleton().to_string()],
        })?;
        if keepers.is_empty() {
            Ok(())
        } else {
            Err(Refusal::NameReserved { name: name.clone() }.into())
        }
    }

    pub(super) fn keep_name(&mut self, conn: ConnId) -> Handled {
        let person = self.directory.named(conn)?;
        let (id, name) = (person.id, person.name.clone());
        if person.class.is_some() {
            return Err(Refusal::NotForClass.into());
        }
        if person.kept.is_none() {
            let kept_names = self.cx.fetch(query::Totals { class_code: 0 })?.kept_names;
            if reaches(kept_names, self.config.limits.kept_names) {
                return Err(Refusal::LimitReached { limit: "kept_names" }.into());
            }
            self.check_not_kept(&name)?;
            self.spend(conn, Quota::KeptNames)?;
            self.directory.keep_name(&mut self.cx, id);
        }
        self.answer(conn, Notice::Kept { name })
    }
}
