//! What one address may do in an hour, across its connections.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use super::{Lobby, Timer};
use crate::ids::ConnId;
use crate::protocol::Refusal;
use crate::stopwatch::Moment;

const HOUR: Duration = Duration::from_secs(60 * 60);
/// Past this many, further networks share one account.
const MAX_NETWORKS: usize = 100_000;
/// So one wrong code is forgiven every ten seconds.
const WRONG_CODES_PER_HOUR: u32 = 360;
/// A class of thirty may mistype this often before anyone waits.
const FREE_GUESSES: u32 = 10;
const DELAY_PER_GUESS: Duration = Duration::from_millis(100);
const MAX_DELAY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Quota {
    WrongCodes,
    Classes,
    KeptNames,
}

/// For each network and quota, when all that was spent will have been earned back.
#[derive(Default)]
pub struct Quotas(BTreeMap<IpAddr, [Moment; 3]>);

impl Quotas {
    /// One machine may hold a whole IPv6 /64.
    fn network(&self, address: IpAddr) -> IpAddr {
        let network = match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        };
        let has_room = self.0.len() < MAX_NETWORKS || self.0.contains_key(&network);
        if has_room { network } else { Ipv6Addr::UNSPECIFIED.into() }
    }

    pub fn guess_delay(&self, address: IpAddr, now: Moment) -> Option<Duration> {
        let debt =
            self.0.get(&self.network(address))?[Quota::WrongCodes as usize].checked_sub(now)?;
        let guesses = debt.div_duration_f64(HOUR / WRONG_CODES_PER_HOUR).ceil() as u32;
        let excess = guesses.checked_sub(FREE_GUESSES).filter(|excess| *excess > 0)?;
        Some((DELAY_PER_GUESS * excess).min(MAX_DELAY))
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn forget(&mut self, network: IpAddr) {
        self.0.remove(&network);
    }
}

impl Lobby {
    /// Takes one from the quota of a connection's address.
    pub(super) fn spend(&mut self, conn: ConnId, quota: Quota) -> Result<(), Refusal> {
        let limits = &self.config.limits;
        let (limit, per_hour) = match quota {
            Quota::WrongCodes => ("wrong_codes", WRONG_CODES_PER_HOUR as usize),
            Quota::Classes => ("classes_per_hour", limits.classes_per_hour),
            Quota::KeptNames => ("kept_names_per_hour", limits.kept_names_per_hour),
        };
        let price = u32::try_from(per_hour).ok().and_then(|count| HOUR.checked_div(count));
        let (Some(address), Some(price)) = (self.address(conn), price) else {
            return Ok(());
        };
        let network = self.quotas.network(address);
        let account = self.quotas.0.entry(network).or_default();
        let earned_back = account[quota as usize].max(self.now) + price;
        if earned_back > self.now + HOUR {
            return Err(Refusal::LimitReached { limit });
        }
        account[quota as usize] = earned_back;
        self.out.set(Timer::Quota(network), account.iter().max().copied());
        Ok(())
    }
}
