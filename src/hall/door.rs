//! How many connections there are, in all and from each address.

use std::collections::BTreeMap;
use std::net::IpAddr;

use crate::config::{Limits, reaches};
use crate::protocol::Refusal;

#[derive(Default)]
pub struct Door {
    total: usize,
    by_address: BTreeMap<IpAddr, usize>,
}

impl Door {
    pub fn check(&self, address: IpAddr, limits: &Limits) -> Result<(), Refusal> {
        let from_there = self.by_address.get(&address).copied().unwrap_or(0);
        if reaches(self.total, limits.connections) {
            Err(Refusal::LimitReached { limit: "connections" })
        } else if reaches(from_there, limits.connections_per_address) {
            Err(Refusal::LimitReached { limit: "connections_per_address" })
        } else {
            Ok(())
        }
    }

    pub fn enter(&mut self, address: IpAddr) {
        self.total += 1;
        *self.by_address.entry(address).or_default() += 1;
    }

    pub fn leave(&mut self, address: IpAddr) {
        self.total -= 1;
        match self.by_address.get_mut(&address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(self.by_address.remove(&address)),
        }
    }
}
