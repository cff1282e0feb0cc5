//! Those who can see and hear each other: one class, or everyone in none.

use std::collections::{BTreeMap, BTreeSet};

use crate::ids::{GameId, PersonId};
use crate::people::NameKey;
use crate::session::Table;

/// Tables by name and then by age. Those without a name come first.
type Index = BTreeSet<(NameKey, GameId)>;

#[derive(Default)]
pub struct Room {
    /// Those who are connected.
    pub names: BTreeMap<NameKey, PersonId>,
    waiting: Index,
    running: Index,
}

fn entry(table: &Table) -> (NameKey, GameId) {
    (NameKey::of(table.name().unwrap_or_default()), table.id)
}

fn named<'a>(index: &'a Index, name: &str) -> impl Iterator<Item = GameId> + use<'a> {
    let key = NameKey::of(name);
    index.range((key.clone(), GameId(0))..=(key, GameId(u64::MAX))).map(|(_, game)| *game)
}

impl Room {
    /// Lists a table as waiting or as running, whichever it now is.
    pub fn list(&mut self, table: &Table) {
        self.unlist(table);
        if table.is_waiting() { &mut self.waiting } else { &mut self.running }.insert(entry(table));
    }

    /// Returns whether it was listed.
    pub fn unlist(&mut self, table: &Table) -> bool {
        let entry = entry(table);
        self.waiting.remove(&entry) || self.running.remove(&entry)
    }

    /// The waiting tables of this name, or of none, oldest first.
    pub fn waiting_named(&self, name: Option<&str>) -> impl Iterator<Item = GameId> + use<'_> {
        named(&self.waiting, name.unwrap_or_default())
    }

    pub fn running_named(&self, name: &str) -> impl Iterator<Item = GameId> + use<'_> {
        named(&self.running, name)
    }

    pub fn waiting(&self) -> impl ExactSizeIterator<Item = GameId> {
        self.waiting.iter().map(|(_, game)| *game)
    }

    /// Waiting tables, and then running ones.
    pub fn tables(&self) -> impl Iterator<Item = GameId> {
        self.waiting().chain(self.running.iter().map(|(_, game)| *game))
    }

    pub fn table_count(&self) -> usize {
        self.waiting.len() + self.running.len()
    }
}
