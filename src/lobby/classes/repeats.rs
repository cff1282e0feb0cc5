//! What a pupil can do over and over. The teacher is told of it once, and the
//! rest is only counted.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Classes;
use crate::ids::ClassId;
use crate::people::{Name, NameKey};
use crate::protocol::NameCount;
use crate::stopwatch::Moment;
use crate::words::Word;

/// After this long without it, the same thing is news again.
const MEMORY: Duration = Duration::from_secs(60);
const MAX_REMEMBERED: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repeat {
    Arrival,
    Knock,
    Proposal(Word),
}

#[derive(Default)]
pub struct Repeats(BTreeMap<(NameKey, Repeat), Seen>);

struct Seen {
    last: Moment,
    repeats: usize,
}

impl Classes {
    /// Notes that someone did something under this name, and returns whether
    /// that is the first time lately.
    pub fn is_first_time(&mut self, id: ClassId, name: &Name, what: Repeat, now: Moment) -> bool {
        let Some(classroom) = self.all.get_mut(&id) else { return false };
        let lately = &mut classroom.repeats.0;
        lately.retain(|_, seen| now < seen.last + MEMORY);
        let key = (name.key(), what);
        if let Some(seen) = lately.get_mut(&key) {
            *seen = Seen { last: now, repeats: seen.repeats + 1 };
            return false;
        }
        if lately.len() < MAX_REMEMBERED {
            lately.insert(key, Seen { last: now, repeats: 0 });
        }
        true
    }

    /// How often each of a class's pupils has lately repeated something.
    pub fn repeats(&self, id: ClassId, now: Moment) -> Vec<NameCount> {
        let Some(classroom) = self.all.get(&id) else { return Vec::new() };
        let mut counts = BTreeMap::<&NameKey, usize>::new();
        for ((name, _), seen) in &classroom.repeats.0 {
            if seen.repeats > 0 && now < seen.last + MEMORY {
                *counts.entry(name).or_default() += seen.repeats;
            }
        }
        let pupils = classroom.class.pupils().map(|(_, pupil)| &pupil.name);
        let counted =
            |name: &Name| Some(NameCount { name: name.clone(), count: *counts.get(&name.key())? });
        pupils.filter_map(counted).collect()
    }
}
