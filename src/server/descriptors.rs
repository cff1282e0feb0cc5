//! Shares out the descriptors that the process may have.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::config::Config;

/// For the database, listeners, the runtime, the admin socket and reloads.
const OWN_USE: usize = 32;

#[derive(Clone, Copy)]
pub struct Budget {
    total: usize,
}

impl Budget {
    /// Raises the soft limit as far as the system lets it go.
    pub fn raise() -> Budget {
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        // macOS has no hard limit, yet refuses a soft one that is too high.
        let higher = [maximum, Some(1 << 16), Some(10_240)].into_iter().flatten();
        for limit in higher.filter(|&limit| current.is_some_and(|soft| limit > soft)) {
            if setrlimit(Resource::Nofile, Rlimit { current: Some(limit), maximum }).is_ok() {
                break;
            }
        }
        let total = getrlimit(Resource::Nofile).current.and_then(|n| n.try_into().ok());
        Budget { total: total.unwrap_or(usize::MAX) }
    }

    /// How many sockets may wait for their clients to hang up.
    pub fn lingering(self) -> usize {
        (self.total / 32).min(256)
    }

    /// Lowers `limits.connections`, so that a client past it gets a refusal,
    /// and the database never lacks a descriptor.
    pub fn fit(self, mut config: Config) -> Config {
        let room = self.total.saturating_sub(OWN_USE + self.lingering()).max(1);
        let wanted = &mut config.limits.connections;
        if *wanted == 0 || *wanted > room {
            *wanted = room;
        }
        config
    }
}
