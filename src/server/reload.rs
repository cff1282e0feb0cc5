//! SIGHUP: reads the configuration, lists and questions again.

use std::path::{Path, PathBuf};

use sd_notify::NotifyState;
use tokio::task::spawn_blocking;
use tracing::{error, info, warn};

use super::descriptors::Budget;
use super::hub::Hub;
use super::storage::Storage;
use crate::config::Config;
use crate::library;
use crate::store::Retention;
use crate::words::{Blocklist, Library};

/// Where things were read from, and what is in force.
#[derive(Clone)]
pub struct Reloader {
    pub path: Option<PathBuf>,
    pub data: PathBuf,
    pub budget: Budget,
    pub config: Config,
    pub library: Library,
}

impl Reloader {
    pub async fn reload(&mut self, hub: &Hub, storage: &Storage) {
        let began = NotifyState::monotonic_usec_now();
        hub.manager.notify(&Vec::from_iter([NotifyState::Reloading].into_iter().chain(began)));
        let before = self.clone();
        if let Ok(after) = spawn_blocking(|| before.read_again()).await {
            *self = after;
            hub.with(|hall, _| hall.reload(&self.config, self.library.clone()));
            storage.retain(Retention::from(&self.config));
            let room = self.config.limits.connections;
            info!("reloaded, with room for {room} connections");
        }
        hub.manager.notify(&[NotifyState::Ready]);
    }

    fn read_again(mut self) -> Reloader {
        match self.path.as_deref().map(Config::load) {
            Some(Ok(config)) => {
                if (&config.listen, &config.data) != (&self.config.listen, &self.config.data) {
                    warn!("a change to `listen` or `data` takes a restart");
                }
                self.config = self.budget.fit(config);
            }
            Some(Err(cause)) => error!("the old configuration stays: {cause}"),
            None => {}
        }
        self.library = read_library(&self.data, &self.config, &self.library);
        self
    }
}

pub fn read_library(data: &Path, config: &Config, previous: &Library) -> Library {
    let blocked = Blocklist::new(config.block_words, &config.blocked_words);
    library::load(data, &blocked, previous)
}
