//! The classes that are in memory, and the connections that wait at or follow one.
//!
//! A class is changed only through [`Classes::change`], which saves it and keeps
//! its round's timer true. All the members of a class are in memory with it.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::Timer;
use super::admission::Network;
use super::context::Context;
use super::directory::{LINGER, Room};
use crate::class::{Class, PupilNo};
use crate::ids::{ClassId, ConnId};
use crate::people::{ClassCode, Person};
use crate::protocol::{Overview, Refusal};

/// How often a view that refreshes itself looks for a change.
const REFRESH: Duration = Duration::from_secs(3);
/// How many networks are noted for one round.
const MAX_NETWORKS: usize = 4096;

#[derive(Default)]
pub struct Classes {
    all: BTreeMap<ClassId, Classroom>,
    by_code: BTreeMap<ClassCode, ClassId>,
    /// The class at which each connection is knocking.
    knocking_at: FxHashMap<ConnId, ClassId>,
}

struct Classroom {
    class: Class,
    /// Oldest first.
    knocks: Vec<Knock>,
    /// Where pupils have been during this round.
    networks: BTreeSet<Network>,
    /// The view as the teacher last saw it, while it refreshes itself.
    followed: Option<Overview>,
}

/// A connection that waits for the teacher to let it in.
#[derive(Clone, Debug, PartialEq)]
pub struct Knock {
    pub conn: ConnId,
    /// The absent pupil whom it claims to be.
    pub pupil: PupilNo,
}

impl Classes {
    pub fn get(&self, room: Room) -> Result<&Class, Refusal> {
        let classroom = room.and_then(|id| self.all.get(&id));
        classroom.map(|classroom| &classroom.class).ok_or(Refusal::NotInClass)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Class> {
        self.all.values().map(|classroom| &classroom.class)
    }

    pub fn with_code(&self, code: ClassCode) -> Option<ClassId> {
        self.by_code.get(&code).copied()
    }

    /// The class that a person is in, if they teach it.
    pub fn taught_by(&self, person: &Person) -> Result<&Class, Refusal> {
        let class = self.get(person.class).ok();
        class.filter(|class| class.head.teacher == person.id).ok_or(Refusal::TeacherOnly)
    }

    pub fn insert(&mut self, cx: &mut Context, class: Class) {
        cx.set_timer_in(Timer::IdleClass(class.id), LINGER);
        cx.set_timer(Timer::Round(class.id), class.round_ends());
        self.by_code.insert(class.code, class.id);
        let classroom =
            Classroom { class, knocks: Vec::new(), networks: BTreeSet::new(), followed: None };
        self.all.insert(classroom.class.id, classroom);
    }

    /// Drops a class from memory. Nobody may be knocking at it.
    pub fn remove(&mut self, cx: &mut Context, id: ClassId) {
        debug_assert!(self.knocks(id).is_empty());
        if let Some(classroom) = self.all.remove(&id) {
            self.by_code.remove(&classroom.class.code);
            cx.set_timer(Timer::View(id), None);
        }
    }

    /// Changes a class, and saves it.
    pub fn change<T>(
        &mut self,
        cx: &mut Context,
        id: ClassId,
        change: impl FnOnce(&mut Class) -> T,
    ) -> Option<T> {
        self.try_change(cx, id, |class| Ok(change(class))).ok()
    }

    /// [`Classes::change`], for a change that may be refused instead.
    pub fn try_change<T>(
        &mut self,
        cx: &mut Context,
        id: ClassId,
        change: impl FnOnce(&mut Class) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let Classroom { class, networks, .. } = self.all.get_mut(&id).ok_or(Refusal::NotInClass)?;
        let outcome = change(class)?;
        class.take_records(cx.unix).for_each(|record| cx.save(record));
        cx.set_timer(Timer::Round(id), class.round_ends());
        if class.running().is_none() {
            networks.clear();
        }
        Ok(outcome)
    }

    /// Those who wait to be let in, oldest first.
    pub fn knocks(&self, id: ClassId) -> &[Knock] {
        self.all.get(&id).map_or(&[], |classroom| &classroom.knocks)
    }

    pub fn knock_of(&self, conn: ConnId) -> Option<(ClassId, &Knock)> {
        let id = *self.knocking_at.get(&conn)?;
        Some((id, self.knocks(id).iter().find(|knock| knock.conn == conn)?))
    }

    /// The connection must not be knocking already.
    pub fn knock(&mut self, id: ClassId, knock: Knock) {
        if let Some(classroom) = self.all.get_mut(&id) {
            self.knocking_at.insert(knock.conn, id);
            classroom.knocks.push(knock);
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

    /// The view as the teacher last saw it, if it refreshes itself.
    pub fn followed(&self, id: ClassId) -> Option<&Overview> {
        self.all.get(&id)?.followed.as_ref()
    }

    /// Has the view compared with `seen` after a while, or with `None` no more.
    pub fn follow(&mut self, cx: &mut Context, id: ClassId, seen: Option<Overview>) {
        if let Some(classroom) = self.all.get_mut(&id) {
            cx.set_timer(Timer::View(id), seen.is_some().then_some(cx.now + REFRESH));
            classroom.followed = seen;
        }
    }

    /// Notes where a pupil is connected from, while their class has a round.
    pub fn note_network(&mut self, id: ClassId, network: Network) {
        if let Some(classroom) = self.all.get_mut(&id)
            && classroom.class.running().is_some()
            && classroom.networks.len() < MAX_NETWORKS
        {
            classroom.networks.insert(network);
        }
    }

    /// The classes whose running round has had a pupil on this network.
    pub fn in_round_on(&self, network: Network) -> impl Iterator<Item = &Class> {
        let there = self.all.values().filter(move |room| room.networks.contains(&network));
        there.map(|classroom| &classroom.class)
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.all.is_empty() && self.by_code.is_empty() && self.knocking_at.is_empty()
    }
}
