//! Running games that nobody is connected to, which give way to new ones when
//! the server is full.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::ids::GameId;

/// The tag of the network of whoever left a game last, where that is known.
pub type Leaver = Option<u16>;

#[derive(Default)]
pub struct Deserted {
    left_by: FxHashMap<GameId, Leaver>,
    by_leaver: BTreeMap<Leaver, BTreeSet<GameId>>,
}

impl Deserted {
    pub fn len(&self) -> usize {
        self.left_by.len()
    }

    pub fn contains(&self, game: GameId) -> bool {
        self.left_by.contains_key(&game)
    }

    pub fn insert(&mut self, game: GameId, leaver: Leaver) {
        self.left_by.insert(game, leaver);
        self.by_leaver.entry(leaver).or_default().insert(game);
    }

    /// Returns whether it was deserted.
    pub fn remove(&mut self, game: GameId) -> bool {
        let Some(leaver) = self.left_by.remove(&game) else { return false };
        if let Some(games) = self.by_leaver.get_mut(&leaver) {
            games.remove(&game);
            if games.is_empty() {
                self.by_leaver.remove(&leaver);
            }
        }
        true
    }

    /// The oldest game of the network that has deserted the most. So a flood of
    /// new games pushes out its own, and nobody else's.
    pub fn most_expendable(&self) -> Option<GameId> {
        self.by_leaver.values().max_by_key(|games| games.len())?.first().copied()
    }
}
