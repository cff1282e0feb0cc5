//! Running games that nobody is connected to, which give way to new ones when
//! the server is full.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use rustc_hash::FxHashMap;

use crate::ids::GameId;

#[derive(Default)]
pub struct Deserted {
    /// The address of whoever left each game last, where that is known.
    left_by: FxHashMap<GameId, Option<IpAddr>>,
    by_address: BTreeMap<Option<IpAddr>, BTreeSet<GameId>>,
}

impl Deserted {
    pub fn len(&self) -> usize {
        self.left_by.len()
    }

    pub fn contains(&self, game: GameId) -> bool {
        self.left_by.contains_key(&game)
    }

    pub fn insert(&mut self, game: GameId, address: Option<IpAddr>) {
        self.left_by.insert(game, address);
        self.by_address.entry(address).or_default().insert(game);
    }

    /// Returns whether it was deserted.
    pub fn remove(&mut self, game: GameId) -> bool {
        let Some(address) = self.left_by.remove(&game) else {
            return false;
        };
        if let Some(games) = self.by_address.get_mut(&address)
            && games.remove(&game)
            && games.is_empty()
        {
            self.by_address.remove(&address);
        }
        true
    }

    /// Notes who has just left a game, if that has deserted it.
    pub fn blame(&mut self, game: Option<GameId>, address: Option<IpAddr>) {
        if let Some(game) = game.filter(|game| self.remove(*game)) {
            self.insert(game, address);
        }
    }

    /// The oldest game of the address that has deserted the most. So a flood of
    /// new games pushes out its own, and nobody else's.
    pub fn most_expendable(&self) -> Option<GameId> {
        self.by_address.values().max_by_key(|games| games.len())?.first().copied()
    }
}
