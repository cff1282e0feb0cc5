//! A school at work: 20 classes of 30 behind one address, at the default limits.
//! Half of the pupils are in browsers, as is each class's projector.

pub mod abusers;
pub mod moves;
pub mod noise;

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::Result;
use crate::client::{Client, field};
use crate::drive::run_all;
use crate::wire::connect_from;

/// The numbers of loopback addresses.
const SCHOOL: usize = 0;
const OUTSIDE: usize = 1;
const PROBES: usize = 2;

const CLASSES: usize = 20;
const PUPILS: usize = 30;
/// What the classes do, in turn. Those with no round play alone against bots.
const ROUNDS: [Option<&str>; 5] = [
    Some("erudite hints=on"),
    Some("keyboard hints=on"),
    Some("crossword hints=on question=1 spell=off"),
    Some("spelling ask=cover"),
    None,
];
const AGAINST_BOT: &str = "/play erudite bots=easy";
/// A pupil thinks for between this and three times this.
const THINKING_MS: u64 = 250;
const REPORTS: [&str; 4] = ["/class view", "/class progress", "/class standings", "/class results"];
/// Enough to send a heartbeat every 5 ms, within the limit for each.
const PROBE_SOCKETS: usize = 40;

#[derive(Clone, Copy)]
pub struct Ports {
    pub telnet: SocketAddr,
    pub page: SocketAddr,
}

/// How long each thing took.
#[derive(Default)]
pub struct Waits {
    pub moves: Vec<Duration>,
    pub hints: Vec<Duration>,
    pub bot_replies: Vec<Duration>,
    /// The hall's thread answers these by itself, so they show how long it was busy.
    pub heartbeats: Vec<Duration>,
    pub refused_moves: usize,
}

#[derive(Default)]
struct Day {
    waits: RefCell<Waits>,
    is_over: Cell<bool>,
}

pub struct School {
    teachers: Vec<Client>,
    /// Each with whether they play against a bot.
    pupils: Vec<(Client, bool)>,
    projectors: Vec<Client>,
    probes: Vec<Client>,
    /// The code of the first class.
    pub class: String,
}

impl School {
    /// Everyone connects and joins their class.
    pub async fn arrive(ports: Ports) -> Result<School> {
        let (mut teachers, mut pupils, mut projectors) = (Vec::new(), Vec::new(), Vec::new());
        let mut codes = Vec::new();
        for (number, round) in ROUNDS.iter().cycle().take(CLASSES).enumerate() {
            let mut teacher = Client::telnet(ports.telnet, SCHOOL).await?;
            let class = teacher.open_class(&format!("teacher-{number}")).await?;
            let screen = teacher.ok("/class screen").await?;
            let code = field(&screen, r#"{"event":"screen","code":""#).ok_or("no screen code")?;
            let mut projector = Client::browser(ports.page, SCHOOL).await?;
            projector.ok(code).await?;
            let arrivals = (0..PUPILS).map(|pupil| enter(ports, class.clone(), pupil));
            let arrived = run_all(PUPILS, arrivals).await?;
            pupils.extend(arrived.into_iter().map(|pupil| (pupil, round.is_none())));
            teachers.push(teacher);
            projectors.push(projector);
            codes.push(class);
        }
        let probes = (0..PROBE_SOCKETS).map(|_| Client::browser(ports.page, PROBES));
        let probes = run_all(1, probes).await?;
        Ok(School { teachers, pupils, projectors, probes, class: codes.swap_remove(0) })
    }

    /// Starts the rounds and plays for `length`. Whatever is under way by then is waited for.
    pub async fn work(self, length: Duration) -> Result<Waits> {
        let day = Rc::new(Day::default());
        let (mut people, mut screens) = (JoinSet::new(), JoinSet::new());
        for (teacher, round) in self.teachers.into_iter().zip(ROUNDS.into_iter().cycle()) {
            people.spawn_local(teach(teacher, round, Rc::clone(&day)));
        }
        for (pupil, against_bot) in self.pupils {
            people.spawn_local(study(pupil, against_bot, Rc::clone(&day)));
        }
        people.spawn_local(probe(self.probes, Rc::clone(&day)));
        for projector in self.projectors {
            screens.spawn_local(projector.listen());
        }
        sleep(length).await;
        day.is_over.set(true);
        // Nobody hangs up before the end, which would be work of another kind.
        let mut finished = Vec::new();
        while let Some(outcome) = timeout(Duration::from_secs(60), people.join_next()).await? {
            finished.push(outcome??);
        }
        if let Some(outcome) = screens.try_join_next() {
            outcome??;
        }
        Ok(day.waits.take())
    }
}

async fn enter(ports: Ports, class: String, number: usize) -> Result<Client> {
    let mut pupil = match number % 2 {
        0 => Client::browser(ports.page, SCHOOL).await?,
        _ => Client::telnet(ports.telnet, SCHOOL).await?,
    };
    pupil.join(&class, &format!("pupil-{number}")).await?;
    Ok(pupil)
}

/// Reads what comes during a pause of one to three times `least_ms`.
async fn pause(client: &mut Client, least_ms: u64) -> Result {
    let end = Instant::now() + Duration::from_millis(rand::random_range(least_ms..3 * least_ms));
    while let Ok(event) = timeout_at(end, client.next()).await {
        event?;
    }
    Ok(())
}

async fn teach(mut teacher: Client, round: Option<&str>, day: Rc<Day>) -> Result<Vec<Client>> {
    pause(&mut teacher, THINKING_MS).await?;
    if let Some(round) = round {
        teacher.ok(&format!("/class start {round}")).await?;
        teacher.ok("/class view on").await?;
    }
    for report in REPORTS.iter().cycle().take_while(|_| !day.is_over.get()) {
        teacher.attempt(report).await?;
        pause(&mut teacher, 2 * THINKING_MS).await?;
    }
    Ok(vec![teacher])
}

async fn study(mut pupil: Client, against_bot: bool, day: Rc<Day>) -> Result<Vec<Client>> {
    let mut line = String::new();
    if against_bot {
        pause(&mut pupil, THINKING_MS).await?;
        pupil.ok(AGAINST_BOT).await?;
    }
    while !day.is_over.get() {
        pause(&mut pupil, THINKING_MS).await?;
        if against_bot && moves::is_over(&pupil) {
            pupil.ok(AGAINST_BOT).await?;
        }
        if !moves::is_on_turn(&pupil) {
            continue;
        }
        let asked = Instant::now();
        if rand::random_ratio(1, 8) && pupil.attempt("/hint").await? {
            day.waits.borrow_mut().hints.push(asked.elapsed());
        }
        line = moves::choose(&pupil, &line);
        let sent = Instant::now();
        if !pupil.attempt(&line).await? {
            day.waits.borrow_mut().refused_moves += 1;
            continue;
        }
        day.waits.borrow_mut().moves.push(sent.elapsed());
        if against_bot {
            while !moves::is_on_turn(&pupil) && !moves::is_over(&pupil) {
                pupil.next().await?;
            }
            day.waits.borrow_mut().bot_replies.push(sent.elapsed());
        }
    }
    Ok(vec![pupil])
}

async fn probe(mut probes: Vec<Client>, day: Rc<Day>) -> Result<Vec<Client>> {
    for number in (0..probes.len()).cycle().take_while(|_| !day.is_over.get()) {
        let sent = Instant::now();
        probes[number].heartbeat().await?;
        day.waits.borrow_mut().heartbeats.push(sent.elapsed());
        sleep(Duration::from_millis(4)).await;
    }
    Ok(probes)
}

/// Gets one of the page's files, and returns the size of the response.
pub async fn fetch(page: SocketAddr, path: &str) -> Result<usize> {
    let mut stream = connect_from(page, SCHOOL).await?;
    stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").as_bytes()).await?;
    let mut response = Vec::new();
    stream.read_to_end(&mut response).await?;
    if !response.starts_with(b"HTTP/1.1 200") {
        return Err(format!("{path} is not served").into());
    }
    Ok(response.len())
}
