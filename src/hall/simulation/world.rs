//! The server's surroundings: sockets, disk, job threads, clock and operator.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::net::IpAddr;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHasher;

use super::client::{Client, Socket};
use super::recovery;
use super::script::{self, Crowd, NAMES};
use crate::config::Config;
use crate::hall::{Effect, Hall, Job, Now, Seeds, Status};
use crate::protocol::Request;
use crate::store::{Batch, Fault, Retention, Store};
use crate::words::Shelf;

/// How often each kind of thing happened.
pub type Tally = BTreeMap<String, u64>;
/// The entry that is a hash of every byte sent.
pub const DIGEST: &str = "digest";

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct World {
    rng: StdRng,
    now: Now,
    config: Config,
    hall: Hall,
    store: Store,
    batch: Option<Batch>,
    jobs: Vec<Job>,
    is_faulty: bool,
    clients: Vec<Client>,
    crowd: Crowd,
    tally: Tally,
    digest: FxHasher,
    /// Out of 8, how many of the chances of trouble are taken.
    troubles: u32,
    traces: bool,
}

impl World {
    pub fn new(seed: u64) -> World {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut config = Config {
            guest_days: 0,
            class_days: 0,
            ..Config::default()
        };
        if rng.random_ratio(1, 3) {
            let limits = &mut config.limits;
            (limits.games, limits.class_size, limits.watchers) = (6, 4, 1);
            (limits.output_bytes, limits.lines_per_second, limits.classes) = (4096, 2, 5);
        }
        let clients = (0..rng.random_range(3..14)).map(|number| Client {
            address: IpAddr::from([127, 0, 0, 1 + number % 3]),
            json: number % 4 != 3,
            code: None,
            socket: None,
            referee: Default::default(),
        });
        let clients = clients.collect();
        let now = Now {
            uptime: Duration::ZERO,
            unix: 1_800_000_000,
        };
        let mut store = Store::in_memory(Retention::from(&config));
        let seeds = Seeds {
            deals: rng.random(),
            secrets: rng.random(),
        };
        let hall = Hall::new(
            &config,
            Shelf::default(),
            store.load().unwrap(),
            &[],
            seeds,
            now,
        );
        let (batch, jobs, is_faulty, tally, digest) = Default::default();
        let (crowd, troubles) = (Crowd::new(&mut rng), rng.random_range(1..=8));
        let traces = std::env::var_os("TRACE").is_some();
        World {
            rng,
            now,
            config,
            hall,
            store,
            batch,
            jobs,
            is_faulty,
            clients,
            crowd,
            tally,
            digest,
            troubles,
            traces,
        }
    }

    pub fn step(&mut self) {
        let who = self.rng.random_range(0..self.clients.len());
        match self.rng.random_range(0..2000) {
            0..600 => self.act(who),
            600..1200 => drop(self.exchange(who, false)),
            1200..1600 => drop(self.commit()),
            1600..1800 => drop(self.run_job()),
            1800..1920 => self.pass_time(),
            1920..1945 => self.probe(who),
            _ if !self.rng.random_ratio(self.troubles, 8) => self.act(who),
            1945..1970 => self.trouble(who),
            1970..1980 => self.operate(who),
            1980..1994 => self.change_disk(),
            1994..1998 => self.crash(),
            _ => self.hand_over(),
        }
        self.take_effects();
        self.hall.engine.audit();
    }

    /// Everyone goes, and all timers run. Then nothing may be left in memory.
    pub fn close(mut self) -> Tally {
        self.calm();
        (0..self.clients.len()).for_each(|who| self.hang_up(who));
        let end = self.now.uptime + 32 * DAY;
        self.settle();
        while let Some(deadline) = self.hall.next_deadline() {
            assert!(deadline < end, "a timer runs for ever");
            self.advance(deadline.saturating_sub(self.now.uptime));
            self.settle();
        }
        assert!(
            self.hall.engine.lobby().is_empty(),
            "the lobby holds something still"
        );
        assert!(self.hall.connections.is_empty() && self.hall.operators.is_empty());
        let saved = self.store.load().unwrap();
        assert_eq!((saved.tables, saved.links), (Vec::new(), Vec::new()));
        self.tally
            .insert(DIGEST.to_owned(), self.digest.finish() >> 24);
        self.tally
    }

    fn note(&mut self, what: &str) {
        *self.tally.entry(what.to_owned()).or_default() += 1;
        self.trace(format_args!("-- {what}"));
    }

    fn trace(&self, what: std::fmt::Arguments) {
        if self.traces {
            println!("{:.3} {what}", self.now.uptime.as_secs_f64());
        }
    }

    fn take_effects(&mut self) {
        while let Some(effect) = self.hall.poll_effect() {
            match effect {
                Effect::Run(job) => self.jobs.push(job),
                Effect::Keep(conn) => {
                    let sockets = self
                        .clients
                        .iter_mut()
                        .filter_map(|client| client.socket.as_mut());
                    sockets
                        .filter(|socket| socket.conn == conn)
                        .for_each(|socket| socket.kept = true);
                }
                Effect::Wake(_) | Effect::Report(..) => {}
            }
        }
    }

    /// Connects, or types a line. One in five types ahead of the answers.
    fn act(&mut self, who: usize) {
        let client = &mut self.clients[who];
        match &client.socket {
            None => {
                client.socket = self
                    .hall
                    .accept(client.address, self.now)
                    .ok()
                    .map(Socket::new);
                client.referee.look_away();
                client.send(if client.json { "/mode json" } else { "" }, "\n");
            }
            Some(socket)
                if socket.ending || socket.unanswered.len() > 5 || socket.unsent.len() > 100 => {}
            Some(socket) if socket.unanswered.is_empty() || self.rng.random_ratio(1, 5) => {
                self.type_line(who)
            }
            Some(_) => {}
        }
        self.exchange(who, false);
    }

    fn type_line(&mut self, who: usize) {
        let line = script::next_line(
            &mut self.rng,
            self.hall.engine.lobby(),
            who,
            &self.clients[who],
            &self.crowd,
        );
        self.trace(format_args!("{who} > {line:.200}"));
        self.clients[who].send(&line, ["\n", "\r\n", "\r\0"][who % 3]);
    }

    /// Moves bytes both ways, `whole` or in pieces. Returns whether anything moved.
    fn exchange(&mut self, who: usize, whole: bool) -> bool {
        let has_read = self.read_output(who, whole);
        let Some(socket) = &mut self.clients[who].socket else {
            return has_read;
        };
        match self.hall.status(socket.conn) {
            Status::Reading if !socket.unsent.is_empty() => {
                let most = if whole || self.rng.random_ratio(9, 10) {
                    4096
                } else {
                    self.rng.random_range(1..8)
                };
                let packet: Vec<u8> = socket
                    .unsent
                    .drain(..most.min(socket.unsent.len()))
                    .collect();
                socket.at_line_start = matches!(packet.last(), Some(b'\n' | b'\0'));
                self.hall.receive(socket.conn, &packet, self.now);
            }
            Status::Reading if socket.ending => self.hall.end_input(socket.conn, self.now),
            Status::Closing if !self.hall.output(socket.conn).is_empty() && !socket.deaf => {}
            Status::Closing | Status::Cut => self.hang_up(who),
            Status::Reading | Status::Busy => return has_read,
        }
        true
    }

    fn read_output(&mut self, who: usize, whole: bool) -> bool {
        let Some(socket) = self.clients[who]
            .socket
            .as_ref()
            .filter(|socket| !socket.deaf)
        else {
            return false;
        };
        let (conn, output) = (socket.conn, self.hall.output(socket.conn));
        let most = if whole || self.rng.random_ratio(9, 10) {
            usize::MAX
        } else {
            50
        };
        let bytes = &output[..most.min(output.len())];
        if bytes.is_empty() {
            return false;
        }
        self.digest.write(bytes);
        self.trace(format_args!(
            "{who} < {}",
            String::from_utf8_lossy(bytes).trim_end()
        ));
        for event in self.clients[who].read(bytes, &mut self.tally) {
            let table = event["game"].as_u64().or(event["table"].as_u64());
            self.crowd.newest_table = self.crowd.newest_table.max(table.unwrap_or(0));
            if event["code"] == "class_opened" {
                self.crowd
                    .classes
                    .insert(0, event["class"].as_str().unwrap().to_owned());
                self.crowd.classes.truncate(2);
            }
            if event["reason"] == "end_of_input" {
                let unanswered = &self.clients[who].socket.as_ref().unwrap().unanswered;
                assert!(
                    unanswered.is_empty(),
                    "not answered before the end: {unanswered:?}"
                );
            }
        }
        self.hall.sent(conn, bytes.len(), self.now);
        true
    }

    fn hang_up(&mut self, who: usize) {
        if let Some(socket) = self.clients[who].socket.take() {
            self.trace(format_args!("{who} is closed"));
            self.hall.disconnect(socket.conn, self.now);
        }
    }

    /// Takes a batch, or writes the one that is out. Returns whether it did.
    fn commit(&mut self) -> bool {
        let Some(batch) = self.batch.take() else {
            self.batch = self.hall.take_batch(self.now);
            return self.batch.is_some();
        };
        match self.store.commit(&batch) {
            Ok(found) => self.hall.committed(found, self.now),
            Err(error) => {
                assert!(self.is_faulty, "{error}: {batch:#?}");
                self.hall.commit_failed(batch, self.now);
            }
        }
        if self.rng.random_ratio(1, 10) {
            assert!(self.store.upkeep(self.now.unix).is_ok() || self.is_faulty);
        }
        true
    }

    fn run_job(&mut self) -> bool {
        self.take_effects();
        if self.jobs.is_empty() {
            return false;
        }
        let job = self
            .jobs
            .swap_remove(self.rng.random_range(0..self.jobs.len()));
        self.hall.job_done(job.run(), self.now);
        true
    }

    fn pass_time(&mut self) {
        let millis = match self.rng.random_range(0..100) {
            0 => 200_000,
            1..12 => 30_000,
            _ => 1000,
        };
        // A disk that is well does not take this long.
        while millis > 1000 && self.rng.random_ratio(19, 20) && self.commit() {}
        let time = Duration::from_millis(self.rng.random_range(0..millis));
        self.advance(time);
    }

    fn advance(&mut self, time: Duration) {
        let before = self.now.uptime.as_secs();
        self.now.uptime += time;
        self.now.unix += (self.now.uptime.as_secs() - before).cast_signed();
        // As in the real server, only a deadline that the hall named brings a tick.
        if self
            .hall
            .next_deadline()
            .is_some_and(|deadline| deadline <= self.now.uptime)
        {
            self.hall.tick(self.now);
        }
    }

    fn trouble(&mut self, who: usize) {
        let Some(socket) = &mut self.clients[who].socket else {
            return;
        };
        match self.rng.random_range(0..4) {
            0 => socket.deaf = !socket.deaf,
            1 => socket.ending = true,
            _ => self.hang_up(who),
        }
    }

    fn change_disk(&mut self) {
        let fault = Fault::ALL.choose(&mut self.rng).copied();
        let fault = fault.filter(|_| !self.is_faulty && self.rng.random_ratio(1, 5));
        self.is_faulty = fault.is_some();
        self.store.set_fault(fault);
    }

    fn operate(&mut self, who: usize) {
        let conn = self.clients[who].socket.as_ref().map(|socket| socket.conn);
        let person = conn.and_then(|conn| self.hall.engine.lobby().peek(conn).1);
        let player = person.map_or(NAMES[who % NAMES.len()].to_owned(), |id| id.to_string());
        let code = self.crowd.classes.first().cloned().unwrap_or_default();
        let request = match self.rng.random_range(0..8) {
            0 => Request::Kick { player },
            1 => Request::Forget { player },
            2 => Request::Code { player },
            3 => Request::Teacher { code },
            4 => Request::Export { code },
            5 => Request::Announce {
                text: vec!["hello".to_owned()],
            },
            6 => Request::Reject {
                words: vec!["zorb".to_owned()],
            },
            _ => Request::Who,
        };
        self.trace(format_args!("operator: {request:?}"));
        let voids_codes = matches!(
            request,
            Request::Forget { .. } | Request::Code { .. } | Request::Teacher { .. }
        );
        if voids_codes {
            self.calm();
        }
        self.hall.operate(request, self.now);
        if voids_codes {
            self.calm();
            self.clients
                .iter_mut()
                .for_each(|client| client.code = None);
        }
    }

    /// Does all that needs no time to pass.
    fn settle(&mut self) {
        let everyone = 0..self.clients.len();
        while self.commit() | self.run_job() | everyone.clone().any(|who| self.exchange(who, true))
        {
        }
    }

    /// Mends the disk and lets everything run. Every line must then have its one answer.
    fn calm(&mut self) {
        self.store.set_fault(None);
        self.is_faulty = false;
        self.clients
            .iter_mut()
            .filter_map(|client| client.socket.as_mut())
            .for_each(|s| s.deaf = false);
        for _ in 0..300 {
            self.settle();
            let mut sockets = self
                .clients
                .iter()
                .filter_map(|client| client.socket.as_ref());
            if self.hall.is_settled()
                && sockets.all(|s| s.unanswered.is_empty() && s.unsent.is_empty())
            {
                return;
            }
            self.advance(Duration::from_millis(500));
        }
        let sockets = self
            .clients
            .iter()
            .map(|client| client.socket.as_ref().map(|s| &s.unanswered));
        panic!("lines have no answer: {:?}", sockets.collect::<Vec<_>>());
    }

    #[track_caller]
    fn assert_unchanged(&self, before: &str, cause: &str) {
        let after = self.hall.engine.lobby().fingerprint();
        let first_change = before
            .lines()
            .zip(after.lines())
            .find(|(old, new)| old != new);
        assert!(
            before == after,
            "{cause} changed something: {first_change:#?}"
        );
    }

    /// Sends one line into a calm server. If it is refused, nothing may have changed.
    fn probe(&mut self, who: usize) {
        self.calm();
        let (before, time) = (self.hall.engine.lobby().fingerprint(), self.now.uptime);
        self.type_line(who);
        self.calm();
        let socket = self.clients[who].socket.as_ref();
        if time == self.now.uptime && socket.is_some_and(|s| s.last_answer["event"] == "error") {
            self.assert_unchanged(&before, "an error");
            self.note("probe");
        }
    }

    /// A restart that keeps every named connection must change nothing at all.
    fn hand_over(&mut self) {
        self.calm();
        self.note("handover");
        let before = self.hall.engine.lobby().fingerprint();
        self.restart(true);
        self.assert_unchanged(&before, "a restart");
    }

    /// Dies at any moment. A batch that was out may or may not have reached the disk.
    fn crash(&mut self) {
        self.note("crash");
        self.take_effects();
        if let Some(batch) = self.batch.take().filter(|_| self.rng.random()) {
            let _ = self.store.commit(&batch);
        }
        self.store.set_fault(None);
        self.is_faulty = false;
        let saved = self.store.load().unwrap();
        for client in &self.clients {
            let is_drained = |socket: &Socket| self.hall.output(socket.conn).is_empty();
            let up_to_date =
                client.socket.as_ref().is_some_and(is_drained) && client.referee.is_following();
            client
                .referee
                .seen
                .iter()
                .for_each(|seen| recovery::check(&mut self.store, &saved, seen, up_to_date));
        }
        let has_store = self.rng.random();
        self.restart(has_store);
    }

    fn restart(&mut self, keeps_connections: bool) {
        let mut inherited = Vec::new();
        for client in &mut self.clients {
            // A client with something under way could not tell which lines were lost.
            client.socket.take_if(|socket| {
                let is_quiet = socket.unanswered.is_empty()
                    && socket.unsent.is_empty()
                    && socket.at_line_start;
                !(keeps_connections
                    && socket.kept
                    && is_quiet
                    && self.hall.output(socket.conn).is_empty())
            });
            inherited.extend(
                client
                    .socket
                    .as_ref()
                    .map(|socket| (socket.conn, client.address)),
            );
        }
        self.jobs.clear();
        self.now = Now {
            uptime: Duration::ZERO,
            unix: self.now.unix + self.rng.random_range(0..1000),
        };
        let seeds = Seeds {
            deals: self.rng.random(),
            secrets: self.rng.random(),
        };
        let saved = self.store.load().unwrap();
        self.hall = Hall::new(
            &self.config,
            Shelf::default(),
            saved,
            &inherited,
            seeds,
            self.now,
        );
    }
}
