//! The classes that are in memory, and the connections that wait at or follow one.
//!
//! A class is changed only through [`Classes::change`], which has it saved and
//! updates its round's timer. All the members of a class are in memory with it.

mod followers;
mod knocks;
mod repeats;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

pub use followers::View;
pub use knocks::Knock;
pub use repeats::Repeat;

use super::Timer;
use super::admission::Network;
use super::context::Context;
use super::directory::{LINGER, Room};
use crate::class::Class;
use crate::ids::{ClassId, ConnId};
use crate::people::{ClassCode, Person};
use crate::protocol::Refusal;
use repeats::Repeats;

/// How many networks are noted for one round.
const MAX_NETWORKS: usize = 4096;

#[derive(Default)]
pub struct Classes {
    all: BTreeMap<ClassId, Classroom>,
    by_code: BTreeMap<ClassCode, ClassId>,
    /// The class at which each connection is knocking.
    knocking_at: FxHashMap<ConnId, ClassId>,
    /// The class that each connection follows.
    following: FxHashMap<ConnId, ClassId>,
    /// Those that have changed since [`Classes::save_changed`].
    changed: BTreeSet<ClassId>,
}

/// A class, and what is known of it only while it is in memory.
struct Classroom {
    class: Class,
    /// Oldest first.
    knocks: Vec<Knock>,
    /// What each follower was shown last.
    followers: BTreeMap<ConnId, View>,
    /// Where pupils have been during this round.
    networks: BTreeSet<Network>,
    repeats: Repeats,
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
        class.filter(|class| class.is_teacher(person.id)).ok_or(Refusal::TeacherOnly)
    }

    pub fn insert(&mut self, cx: &mut Context, class: Class) {
        cx.set_timer_in(Timer::IdleClass(class.id), LINGER);
        cx.set_timer(Timer::Round(class.id), class.round_ends());
        self.by_code.insert(class.code, class.id);
        let classroom = Classroom {
            class,
            knocks: Vec::new(),
            followers: BTreeMap::new(),
            networks: BTreeSet::new(),
            repeats: Repeats::default(),
        };
        self.all.insert(classroom.class.id, classroom);
    }

    /// Takes a class out, unless a connection waits at it or follows it.
    pub fn unload(&mut self, id: ClassId) -> Option<Class> {
        let classroom = self.all.get(&id)?;
        if !classroom.knocks.is_empty() || !classroom.followers.is_empty() {
            return None;
        }
        self.by_code.remove(&classroom.class.code);
        self.all.remove(&id).map(|classroom| classroom.class)
    }

    /// Changes a class, and has it saved.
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
        self.changed.insert(id);
        cx.set_timer(Timer::Round(id), class.round_ends());
        if class.running().is_none() {
            networks.clear();
        }
        Ok(outcome)
    }

    /// Saves each changed class once, however often it has changed. Call this at
    /// the end of every input, and before a query can be answered.
    pub fn save_changed(&mut self, cx: &mut Context) {
        while let Some(id) = self.changed.pop_first() {
            if let Some(classroom) = self.all.get_mut(&id) {
                cx.out.records.extend(classroom.class.take_records(cx.unix));
            }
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
        self.all.is_empty()
            && self.by_code.is_empty()
            && self.knocking_at.is_empty()
            && self.following.is_empty()
    }
}
