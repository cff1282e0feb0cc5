//! A class with a week of Spelling stored, against one with a school year. Each
//! week is really played, although all on one day.

use std::time::Instant;

use tempfile::TempDir;

use super::milliseconds;
use crate::Result;
use crate::client::Client;
use crate::drive::run_all;
use crate::process::{self, NO_RATE_LIMIT, Server};
use crate::report::{Target, median};
use crate::school::moves;
use crate::words::SIX_LETTERS;

const PUPILS: usize = 30;
const WORDS: usize = 20;
const YEAR: usize = 36;
const REPORTS: usize = 5;

pub async fn run() -> Result<Vec<Target>> {
    println!("\nprogress: 30 pupils and 20 words a week");
    let (mut year, mut weeks) = (Class::open().await?, Vec::new());
    for _ in 0..YEAR {
        year.play_week().await?;
    }
    for _ in 0..3 {
        let mut week = Class::open().await?;
        week.play_week().await?;
        weeks.push((week.measure().await?, year.measure().await?));
    }
    weeks.sort_by(|a, b| (a.1.line_us / a.0.line_us).total_cmp(&(b.1.line_us / b.0.line_us)));
    let (week, year) = &weeks[1];
    for (stored, Costs { line_us, report_hall_ms, report_ms }) in [("week", week), ("year", year)] {
        println!(
            "  With a {stored} stored: {line_us:.0} µs of CPU a line; /class progress takes \
             {report_ms:.1} ms, and {report_hall_ms:.1} ms of the hall's thread."
        );
    }
    Ok(vec![
        Target::at_most(
            "progress: CPU an answer, a year over a week",
            year.line_us / week.line_us,
            1.5,
        ),
        Target::at_most(
            "progress: ms of the hall's thread for a report",
            year.report_hall_ms,
            50.0,
        ),
    ])
}

struct Costs {
    line_us: f64,
    report_hall_ms: f64,
    report_ms: f64,
}

struct Class {
    server: Server,
    _home: TempDir,
    teacher: Client,
    pupils: Vec<Client>,
    weeks: usize,
}

impl Class {
    async fn open() -> Result<Class> {
        let home = process::home()?;
        let server = Server::with_page(home.path(), NO_RATE_LIMIT)?;
        let mut teacher = Client::telnet(server.address, 0).await?;
        let code = teacher.open_class("teacher").await?;
        let mut pupils = Vec::new();
        for number in 0..PUPILS {
            let mut pupil = Client::telnet(server.address, 0).await?;
            pupil.join(&code, &format!("pupil-{number}")).await?;
            pupils.push(pupil);
        }
        Ok(Class { server, _home: home, teacher, pupils, weeks: 0 })
    }

    /// A round on new words. Returns the server's CPU for each of the pupils' lines, in µs.
    async fn play_week(&mut self) -> Result<f64> {
        let words = SIX_LETTERS.iter().skip(self.weeks * WORDS).take(WORDS);
        self.weeks += 1;
        self.teacher.paste("/class words", &Vec::from_iter(words.map(|w| w.to_string()))).await?;
        self.teacher.ok("/class start spelling ask=cover").await?;
        let before = self.server.usage()?;
        let played = run_all(PUPILS, self.pupils.drain(..).map(answer_all)).await?;
        let cpu = self.server.usage()?.since(before).cpu;
        let lines: usize = played.iter().map(|(_, lines)| lines).sum();
        self.pupils.extend(played.into_iter().map(|(pupil, _)| pupil));
        self.teacher.attempt("/class stop").await?;
        Ok(cpu.as_secs_f64() * 1e6 / lines as f64)
    }

    async fn measure(&mut self) -> Result<Costs> {
        let (mut hall, mut whole) = (Vec::new(), Vec::new());
        for _ in 0..REPORTS {
            let (before, start) = (self.server.hall_cpu()?, Instant::now());
            self.teacher.ok("/class progress").await?;
            whole.push(milliseconds(start.elapsed()));
            // The kernel adds to a thread's time when it stops running.
            self.teacher.ok("/who").await?;
            hall.push(milliseconds(self.server.hall_cpu()? - before));
        }
        let report_hall_ms = hall.into_iter().fold(0.0, f64::max);
        Ok(Costs { line_us: self.play_week().await?, report_hall_ms, report_ms: median(whole) })
    }
}

/// Plays to the end, with a slip in about one answer in five. Returns how many lines that took.
async fn answer_all(mut pupil: Client) -> Result<(Client, usize)> {
    pupil.ok("/board").await?;
    let (mut word, mut lines) = (String::new(), 0);
    while !moves::is_over(&pupil) {
        word = moves::choose(&pupil, &word);
        let slips = pupil.screen.contains(r#""step":"write""#) && rand::random_ratio(1, 5);
        pupil.ok(&if slips { format!("{word}e") } else { word.clone() }).await?;
        lines += 1;
    }
    Ok((pupil, lines))
}
