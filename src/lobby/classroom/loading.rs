//! Bringing a class into memory when it is needed, and dropping it when it is not.

use std::time::Duration;

use crate::class::Class;
use crate::ids::ClassId;
use crate::lobby::Lobby;
use crate::lobby::jobs::{JobPriority, compute_by_job};
use crate::lobby::line::{Halt, Handled};
use crate::people::ClassCode;
use crate::protocol::Refusal;
use crate::records::{Found, PersonRow, Query, SavedClass, query};
use crate::stopwatch::Moment;

/// After a longer wait for its job, a copy may be out of date: another line could
/// have loaded the class and changed it, and the class have been dropped again.
const FRESH: Duration = Duration::from_secs(5);

/// A stored class, as a job has decoded it.
struct Decoded {
    id: ClassId,
    read_at: Moment,
    class: Option<Class>,
    members: Vec<PersonRow>,
}

impl Decoded {
    fn of(saved: SavedClass, read_at: Moment) -> Decoded {
        let class = Class::restore(&saved);
        if class.is_none() {
            tracing::error!(class = %saved.row.id, "a saved class could not be read");
        }
        Decoded { id: saved.row.id, read_at, class, members: saved.members }
    }
}

impl Lobby {
    /// The class with this code, from the store if need be. It may have ended.
    pub(in crate::lobby) fn find_class(
        &mut self,
        code: ClassCode,
    ) -> Result<Option<ClassId>, Halt> {
        if self.classes.with_code(code).is_none()
            && let Some(id) = *self.cx.fetch(query::ClassWithCode { code: code.0 })?
        {
            self.load_class(id)?;
        }
        Ok(self.classes.with_code(code))
    }

    /// Brings a class and its members into memory, unless the store has none that can be read.
    /// The line halts once for the store, and once for a job that decodes the class.
    pub(in crate::lobby) fn load_class(&mut self, id: ClassId) -> Handled {
        if self.classes.get(Some(id)).is_ok() {
            return Ok(());
        }
        let now = self.cx.now;
        if let Some(decoded) = self.cx.take_computed(|decoded: &Decoded| decoded.id == id) {
            if now > decoded.read_at + FRESH {
                self.cx.drop_by_job(decoded);
                return Err(Refusal::Busy.into());
            }
            self.take_in_class(decoded);
            return Ok(());
        }
        self.cx.fetch(query::Class { id })?;
        // The job takes the answer, so a later attempt finds none and goes on without the class.
        let saved = self.cx.line.fetched.iter_mut().find_map(|fetched| match fetched {
            (Query::Class(asked), Found::Class(saved)) if asked.id == id => saved.take(),
            _ => None,
        });
        match saved {
            Some(saved) => Err(compute_by_job(JobPriority::Play, move || Decoded::of(saved, now))),
            None => Ok(()),
        }
    }

    /// For the start, when nobody waits for the hall's thread yet.
    pub(in crate::lobby) fn restore_class(&mut self, saved: SavedClass) {
        self.take_in_class(Decoded::of(saved, self.cx.now));
    }

    fn take_in_class(&mut self, Decoded { class, members, .. }: Decoded) {
        if let Some(class) = class {
            self.classes.insert(&mut self.cx, class);
            members.into_iter().for_each(|member| self.load_person(member));
        }
    }

    /// Drops a class and its members from memory, unless it is in use.
    pub(in crate::lobby) fn unload_class(&mut self, id: ClassId) {
        let Ok(class) = self.classes.get(Some(id)) else { return };
        let members = self.members(class);
        let is_idle = members.iter().all(|member| self.directory.is_idle(*member));
        if is_idle
            && self.tables.count_in(Some(id)) == 0
            && let Some(class) = self.classes.unload(id)
        {
            self.cx.drop_by_job(class);
            for member in members {
                self.directory.unload(member, Some(id));
            }
        }
    }
}
