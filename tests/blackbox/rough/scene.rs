//! What must hold whatever a rough client does.

use std::fs;
use std::panic::resume_unwind;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::bystanders::Bystanders;
use crate::harness::Server;

pub const NO_RATE_LIMIT: &str = "[limits]\nlines_per_second = 0\n";

const WARM_UP_ROUNDS: usize = 2;
const MEASURED_ROUNDS: usize = 4;
/// Room for the allocator's whims. The database's cache may come on top.
const MARGIN_KIB: u64 = 256;
const LOG_BYTES: usize = 32 << 10;
const DATA_BYTES: u64 = 1 << 20;
/// The ordinary game's pace, which is within the rate limit.
const TURN: Duration = Duration::from_millis(100);

pub struct Scene {
    pub server: Server,
    bystanders: Bystanders,
}

impl Scene {
    /// With every limit at its default.
    pub fn new() -> Scene {
        Scene::with_config("")
    }

    pub fn with_config(toml: &str) -> Scene {
        Scene::at(Server::with_config(toml))
    }

    pub fn at(server: Server) -> Scene {
        let bystanders = Bystanders::sit(&server);
        Scene { server, bystanders }
    }

    /// Runs the client, which is given each round's number. Memory must then be
    /// flat, the door open, and the log and the data directory small.
    pub fn endure(mut self, mut client: impl FnMut(&Server, usize) + Send) {
        let mut rounds = 0..;
        let [before, after] = [WARM_UP_ROUNDS, MEASURED_ROUNDS].map(|count| {
            for round in rounds.by_ref().take(count) {
                self.play_during(|server| client(server, round));
            }
            resident_kib(&self.server)
        });
        self.server.player("Newcomer");
        self.server.stop();
        let (log, data) = (self.server.log.whole(), size(&self.server.setup.data()));
        let test = thread::current().name().unwrap_or_default().to_owned();
        println!("{test}: {before} -> {after} KiB, log {} B, data {data} B", log.len());
        let allowed = before + MARGIN_KIB + data / 1024;
        assert!(after <= allowed, "{before} KiB grew to {after}");
        assert!(log.len() <= LOG_BYTES && !log.contains("ERROR"));
        assert!(data <= DATA_BYTES, "{data} bytes of data");
    }

    fn play_during(&mut self, client: impl FnOnce(&Server) + Send) {
        let (running, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let client = scope.spawn(|| {
                let _running = running;
                client(&self.server);
            });
            self.bystanders.play();
            while ended.recv_timeout(TURN) == Err(RecvTimeoutError::Timeout) {
                self.bystanders.play();
            }
            client.join().unwrap_or_else(|panic| resume_unwind(panic));
        });
        self.bystanders.play();
    }
}

/// Leaves out the binary's own pages, which come and go as the kernel likes.
pub fn resident_kib(server: &Server) -> u64 {
    let status = format!("/proc/{}/status", server.pid().as_raw_nonzero());
    let status = fs::read_to_string(status).unwrap();
    let mut words = status.split_whitespace().skip_while(|w| *w != "RssAnon:");
    words.nth(1).unwrap().parse().unwrap()
}

fn size(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| size(&entry.unwrap().path())).sum(),
        Err(_) => path.metadata().unwrap().len(),
    }
}
