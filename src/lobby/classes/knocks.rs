//! The connections that wait for a teacher to let them in.

use super::Classes;
use crate::class::PupilNo;
use crate::ids::{ClassId, ConnId};
use crate::lobby::Timer;
use crate::lobby::context::Context;
use crate::lobby::directory::LINGER;
use crate::people::Name;
use crate::protocol::Refusal;

/// How many may ask for one name at a time.
const MAX_RIVALS: usize = 5;
/// How many may wait under new names, because their address has been guessing.
const MAX_GUESSERS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Knock {
    pub conn: ConnId,
    pub name: Name,
    /// The place that has the name. A new name has none, and waits only because
    /// its address has sent many wrong codes.
    pub pupil: Option<PupilNo>,
    /// Tells apart those who ask for one name, counting from 1.
    pub number: usize,
}

impl Classes {
    /// Those who wait to be let in, oldest first.
    pub fn knocks(&self, id: ClassId) -> &[Knock] {
        self.all.get(&id).map_or(&[], |classroom| &classroom.knocks)
    }

    /// Those who ask for this name.
    pub fn knocks_for(&self, id: ClassId, name: &Name) -> Vec<&Knock> {
        let key = name.key();
        self.knocks(id).iter().filter(|knock| knock.name.key() == key).collect()
    }

    pub fn knock_of(&self, conn: ConnId) -> Option<(ClassId, &Knock)> {
        let id = *self.knocking_at.get(&conn)?;
        Some((id, self.knocks(id).iter().find(|knock| knock.conn == conn)?))
    }

    /// The connection must not be knocking already.
    pub fn knock(
        &mut self,
        id: ClassId,
        conn: ConnId,
        name: Name,
        pupil: Option<PupilNo>,
    ) -> Result<(), Refusal> {
        let rivals = self.knocks_for(id, &name);
        let guessers = self.knocks(id).iter().filter(|knock| knock.pupil.is_none()).count();
        let number =
            (1..=MAX_RIVALS).find(|number| rivals.iter().all(|rival| rival.number != *number));
        let number = number.filter(|_| pupil.is_some() || guessers < MAX_GUESSERS);
        let number = number.ok_or(Refusal::LimitReached { limit: "knocks" })?;
        let classroom = self.all.get_mut(&id).ok_or(Refusal::NotInClass)?;
        classroom.knocks.push(Knock { conn, name, pupil, number });
        self.knocking_at.insert(conn, id);
        Ok(())
    }

    /// Has those who ask for a place ask for it under its new name.
    pub fn rename_knocks(&mut self, id: ClassId, pupil: PupilNo, name: &Name) {
        let knocks = self.all.get_mut(&id).into_iter().flat_map(|classroom| &mut classroom.knocks);
        for knock in knocks.filter(|knock| knock.pupil == Some(pupil)) {
            knock.name = name.clone();
        }
    }

    /// Returns whether the connection was knocking.
    pub fn stop_knocking(&mut self, cx: &mut Context, conn: ConnId) -> bool {
        let Some(id) = self.knocking_at.remove(&conn) else { return false };
        if let Some(classroom) = self.all.get_mut(&id) {
            classroom.knocks.retain(|knock| knock.conn != conn);
        }
        cx.set_timer_in(Timer::IdleClass(id), LINGER);
        true
    }
}
