//! tokio: listeners, tasks, signals and systemd.
//!
//! One thread owns the [`Hall`] and every socket. Whatever can block has a
//! thread of its own: the store, searches, the log, and talking to systemd.

mod accept;
pub mod admin;
mod clock;
mod connection;
mod descriptors;
mod driver;
mod hub;
mod jobs;
mod lingering;
mod listen;
mod log;
mod peer;
mod reload;
mod signals;
mod storage;
mod systemd;
mod threads;

use std::io::{self, Write};
use std::net::{IpAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use rand::TryRng;
use rand::rngs::SysRng;
use sd_notify::NotifyState;
use tokio::runtime::{Builder, LocalOptions};
use tokio::task::{JoinSet, spawn_local};
use tokio::time::timeout;
use tracing::{info, warn};

use crate::config::{Config, ConfigError, ListenAddress};
use crate::hall::{Hall, Seeds};
use crate::ids::ConnId;
use crate::store::{Retention, Store, StoreError};
use crate::words::Library;
use clock::Clock;
use descriptors::Budget;
use hub::Hub;
use reload::Reloader;
use signals::Signals;
use storage::Storage;
use systemd::Manager;

// How long a stop waits at each stage. Clients get little time, since one that
// never reads must not hold up a restart.
const FOR_LINES: Duration = Duration::from_secs(1);
const FOR_DISK: Duration = Duration::from_secs(5);
const FOR_OUTPUT: Duration = Duration::from_millis(500);
const FOR_SYSTEMD: Duration = Duration::from_secs(1);

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Listen on a port or an address, such as 4000, 127.0.0.1:4000 or
    /// [::1]:4000; may be repeated [default: 4000]
    #[arg(long, value_name = "ADDR")]
    listen: Vec<ListenAddress>,
    /// Keep games, and look for lists/ and questions/, in this directory
    /// [default: $STATE_DIRECTORY, or your data directory]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Read settings from a TOML file, and again on SIGHUP
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Make deals repeatable; secret codes stay random
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Listen(#[from] listen::ListenError),
    #[error("there is no home directory to keep games in; name a directory with --data")]
    NoDataDirectory,
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}

/// Serves until SIGINT or SIGTERM.
pub fn serve(args: Args) -> Result<(), StartError> {
    // Before anything else opens a descriptor.
    let inherited = systemd::inherit()?;
    let _log = log::start()?;
    let runtime = Builder::new_current_thread().enable_all().build_local(LocalOptions::default())?;
    let outcome = runtime.block_on(async {
        let signals = Signals::catch()?;
        Server::start(args, inherited)?.run(signals).await;
        Ok(())
    });
    // A backup or a reload that is under way is not waited for.
    runtime.shutdown_background();
    outcome
}

/// Where the data is when neither an argument nor the configuration says.
fn default_data_directory() -> Option<PathBuf> {
    let state = std::env::var_os("STATE_DIRECTORY").filter(|paths| !paths.is_empty());
    state
        .and_then(|paths| std::env::split_paths(&paths).next())
        .or_else(|| Some(dirs::data_dir()?.join("wordhall")))
}

struct Server {
    hub: Rc<Hub>,
    storage: Storage,
    reloader: Reloader,
    /// The tasks that take in new work, which end first at a stop.
    intake: JoinSet<()>,
}

impl Server {
    fn start(args: Args, inherited: systemd::Inherited) -> Result<Server, StartError> {
        let budget = Budget::raise();
        let config = args.config.as_deref().map_or(Ok(Config::default()), Config::load)?;
        let config = budget.fit(config);
        let data = args.data.or(config.data.clone()).or_else(default_data_directory);
        let data = std::path::absolute(data.ok_or(StartError::NoDataDirectory)?)?;

        let mut store = Store::open(&data, Retention::from(&config))?;
        let saved = store.load()?;
        let activated = !inherited.listeners.is_empty();
        let listeners = match (activated, args.listen.is_empty()) {
            (true, _) => inherited.listeners,
            (false, true) => listen::bind(&config.listen)?,
            (false, false) => listen::bind(&args.listen)?,
        };
        let (tables, kept) = (saved.tables.len(), inherited.connections.len());
        let version = env!("CARGO_PKG_VERSION");
        let room = config.limits.connections;
        info!(version, ?data, tables, kept, "starting, with room for {room} connections");

        let clock = Clock::start();
        let library = reload::read_library(&data, &config, &Library::default());
        let peers = Vec::from_iter(inherited.connections.iter().map(|c| (c.0, c.1)));
        let seeds = seeds(args.seed)?;
        let hall = Hall::new(&config, library.clone(), saved, &peers, seeds, clock.now());
        let hub = Hub::start(hall, clock, Manager::connect()?, budget.lingering())?;
        let (storage, outcomes) = Storage::start(store)?;
        spawn_local(driver::run(Rc::clone(&hub), storage.clone(), outcomes));
        adopt(&hub, inherited.connections);

        let mut intake = JoinSet::new();
        let banner = listen::banner(&listeners, !activated)?;
        start_listeners(&hub, listeners, &data, &mut intake)?;
        // A closed stdout is no reason not to serve.
        let _ = io::stdout().write_all(banner.as_bytes());
        hub.manager.notify(&[NotifyState::Ready]);

        let reloader = Reloader { path: args.config, data, budget, config, library };
        Ok(Server { hub, storage, reloader, intake })
    }

    async fn run(mut self, mut signals: Signals) {
        let (hub, storage) = (&self.hub, &self.storage);
        let reloads = async {
            while signals.hang_up.recv().await.is_some() {
                self.reloader.reload(hub, storage).await;
            }
        };
        let hand_over = tokio::select! {
            // systemd sends the same signal for a stop as for a restart.
            _ = signals.terminate.recv() => true,
            _ = signals.interrupt.recv() => false,
            () = reloads => false,
        };
        self.stop(hand_over).await;
    }

    async fn stop(mut self, hand_over: bool) {
        info!("stopping");
        let hub = &self.hub;
        hub.manager.notify(&[NotifyState::Stopping]);
        self.intake.shutdown().await;
        hub.with(|hall, now| hall.stop(&|conn| hand_over && hub.manager.holds(conn), now));
        hub.wait(FOR_LINES, || hub.hall().is_settled()).await;
        if !hub.wait(FOR_DISK, || hub.hall().is_committed()).await {
            warn!("stopped with changes unsaved; none of them had been shown to a player");
        }
        hub.wait(FOR_OUTPUT, || hub.is_flushed()).await;
        let _ = tokio::join!(
            hub.lingering.finish(),
            timeout(FOR_SYSTEMD, hub.manager.caught_up()),
            timeout(FOR_DISK, self.storage.close()),
        );
    }
}

fn seeds(deals: Option<u64>) -> io::Result<Seeds> {
    let mut secrets = [0; 32];
    SysRng.try_fill_bytes(&mut secrets).map_err(io::Error::other)?;
    let deals = deals.map_or_else(|| SysRng.try_next_u64(), Ok).map_err(io::Error::other)?;
    Ok(Seeds { deals, secrets })
}

/// Carries on with the connections that systemd kept through a restart.
fn adopt(hub: &Rc<Hub>, connections: Vec<(ConnId, IpAddr, TcpStream)>) {
    for (conn, _, socket) in connections {
        hub.manager.note_held(conn);
        match tokio::net::TcpStream::from_std(socket) {
            Ok(socket) => connection::start(hub, conn, socket),
            Err(error) => {
                warn!("a kept connection is lost: {error}");
                hub.manager.release(conn);
                hub.with(|hall, now| hall.disconnect(conn, now));
            }
        }
    }
}

fn start_listeners(
    hub: &Rc<Hub>,
    listeners: Vec<TcpListener>,
    data: &Path,
    intake: &mut JoinSet<()>,
) -> io::Result<()> {
    for listener in listeners {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        intake.spawn_local(accept::players(Rc::clone(hub), listener));
    }
    match admin::Socket::bind(data) {
        Ok(socket) => drop(intake.spawn_local(socket.serve(Rc::clone(hub)))),
        Err(error) => warn!("`wordhall admin` will not work, as it has no socket: {error}"),
    }
    let hub = Rc::clone(hub);
    spawn_local(async move { hub.manager.feed_watchdog().await });
    Ok(())
}
