//! The HTTP connections whose request has not been answered yet.
//!
//! They count toward their address's connections, and the lobby can't make them give way.
//! So they get only a share of that limit, and past it the oldest is closed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::net::IpAddr;

use tokio::sync::oneshot;

use crate::hall::Network;

type Key = (Network, u64);

#[derive(Default)]
pub struct Unfinished {
    /// Each network's oldest first. Dropping a sender tells its connection to close.
    open: RefCell<BTreeMap<Key, oneshot::Sender<()>>>,
    last_number: Cell<u64>,
}

/// One connection's place, until it is dropped.
pub struct Place<'a> {
    all: &'a Unfinished,
    key: Key,
    lost: oneshot::Receiver<()>,
}

impl Unfinished {
    /// If the address has `most` places already, its oldest is lost.
    pub fn enter(&self, address: IpAddr, most: usize) -> Place<'_> {
        let network = Network::of(address);
        let mut open = self.open.borrow_mut();
        let mut theirs = open.range((network, 0)..=(network, u64::MAX)).map(|(key, _)| *key);
        if let Some(oldest) = theirs.next()
            && theirs.count() + 1 >= most
        {
            tracing::warn!(%address, "an unfinished request makes way");
            open.remove(&oldest);
        }
        self.last_number.set(self.last_number.get() + 1);
        let key = (network, self.last_number.get());
        let (sender, lost) = oneshot::channel();
        open.insert(key, sender);
        Place { all: self, key, lost }
    }
}

impl Place<'_> {
    /// Returns when a newer connection has taken the place.
    pub async fn lost(mut self) {
        let _ = (&mut self.lost).await;
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.all.open.borrow_mut().remove(&self.key);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn past_its_share_an_address_loses_its_oldest_place_and_no_other_does() {
        let all = Unfinished::default();
        let places = [2, 1, 1, 1].map(|host| all.enter(IpAddr::from([192, 0, 2, host]), 2));
        let are_lost = places.map(|place| place.lost().now_or_never().is_some());
        assert_eq!(are_lost, [false, true, false, false]);
        assert!(all.open.borrow().is_empty());
    }
}
