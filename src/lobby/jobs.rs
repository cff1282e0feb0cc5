//! Work that is too slow for the hall's thread.

use std::any::Any;
use std::net::{IpAddr, Ipv6Addr};

use super::Lobby;
use super::admission::Network;
use super::line::Halt;
use crate::guard::guarded;
use crate::ids::{ConnId, GameId};
use crate::protocol::{Event, Refusal};
use crate::session::{Chair, TableJob, TableJobResult};

/// With this many jobs out, only the games in progress may add more.
const MAX_BACKLOG: usize = 4096;
/// The owner of the jobs that no connection asked for.
const NO_ADDRESS: IpAddr = IpAddr::V6(Ipv6Addr::UNSPECIFIED);

/// How soon a job should run. The later variants go first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum JobPriority {
    /// A look-up, a report, or the expert's long search.
    Background,
    /// A game waits for it: a hint, a deal, or a quick bot's move.
    Play,
}

/// What a line has done on another thread.
pub struct Work {
    priority: JobPriority,
    run: Box<dyn FnOnce() -> LineResult + Send>,
}

pub enum LineResult {
    /// The line's answer.
    Answer(Event),
    /// Something that the line needs, with which it is run again.
    Computed(Box<dyn Any + Send>),
}

/// Halts a line, whose answer is the event that `run` makes.
pub fn answer_by_job(priority: JobPriority, run: impl FnOnce() -> Event + Send + 'static) -> Halt {
    Halt::ForJob(Work { priority, run: Box::new(|| LineResult::Answer(run())) })
}

/// Halts a line, which is run again with what `run` returns.
pub fn compute_by_job<T: Any + Send>(
    priority: JobPriority,
    run: impl FnOnce() -> T + Send + 'static,
) -> Halt {
    Halt::ForJob(Work { priority, run: Box::new(|| LineResult::Computed(Box::new(run()))) })
}

pub struct Job {
    task: Task,
    owner: (IpAddr, u64),
}

enum Task {
    Table(GameId, Box<TableJob>),
    Line(ConnId, Work),
    Drop(Box<dyn Send>),
}

pub struct JobResult(Product);

/// Each holds nothing if the job panicked.
enum Product {
    Table(GameId, Option<TableJobResult>),
    Line(ConnId, Option<LineResult>),
    Dropped,
}

impl Job {
    /// A job that only frees a value.
    pub(super) fn dropping(value: impl Send + 'static) -> Job {
        Job { task: Task::Drop(Box::new(value)), owner: (NO_ADDRESS, 0) }
    }

    /// The connection whose line waits for this job.
    pub fn asker(&self) -> Option<ConnId> {
        match self.task {
            Task::Line(conn, _) => Some(conn),
            Task::Table(..) | Task::Drop(_) => None,
        }
    }

    /// If the job answers a line, it then passes that answer through `finish`.
    pub fn map_answer(mut self, finish: impl FnOnce(Event) -> Event + Send + 'static) -> Job {
        if let Task::Line(conn, Work { priority, run }) = self.task {
            let run = Box::new(|| match run() {
                LineResult::Answer(event) => LineResult::Answer(finish(event)),
                computed => computed,
            });
            self.task = Task::Line(conn, Work { priority, run });
        }
        self
    }

    pub fn priority(&self) -> JobPriority {
        match &self.task {
            Task::Table(_, job) if job.is_quick() => JobPriority::Play,
            Task::Table(..) | Task::Drop(_) => JobPriority::Background,
            Task::Line(_, work) => work.priority,
        }
    }

    /// The network and the connection to charge it to.
    pub fn owner(&self) -> (IpAddr, u64) {
        self.owner
    }

    pub fn run(self) -> JobResult {
        JobResult(match self.task {
            Task::Table(game, job) => Product::Table(game, guarded(|| job.run())),
            Task::Line(conn, work) => Product::Line(conn, guarded(work.run)),
            Task::Drop(value) => {
                drop(value);
                Product::Dropped
            }
        })
    }
}

impl Lobby {
    pub fn job_done(&mut self, result: JobResult) {
        match result.0 {
            Product::Dropped => return,
            Product::Table(game, Some(done)) => {
                self.change_table(game, |table| table.finish_job(done));
            }
            Product::Table(game, None) => self.scrap_table(game),
            Product::Line(conn, Some(LineResult::Computed(result))) => {
                self.lines.supply(conn, |state| state.computed.push(result))
            }
            Product::Line(conn, Some(LineResult::Answer(event))) => {
                self.answer_from_job(conn, Some(event))
            }
            Product::Line(conn, None) => self.answer_from_job(conn, None),
        }
        self.lines.jobs_out = self.lines.jobs_out.saturating_sub(1);
    }

    pub(super) fn check_backlog(&self) -> Result<(), Refusal> {
        if self.lines.jobs_out < MAX_BACKLOG { Ok(()) } else { Err(Refusal::Busy) }
    }

    /// A table's job is charged to its first player who is connected.
    pub(super) fn send_table_job(&mut self, game: GameId, job: Box<TableJob>) {
        let chairs = self.tables.get(game).map_or(&[][..], |table| table.chairs());
        let conn =
            chairs.iter().filter_map(Chair::holder).find_map(|id| self.directory.conn_of(id));
        self.send_job(conn.unwrap_or(ConnId(0)), Task::Table(game, job));
    }

    pub(super) fn send_line_job(&mut self, conn: ConnId, work: Work) {
        self.send_job(conn, Task::Line(conn, work));
    }

    fn send_job(&mut self, conn: ConnId, task: Task) {
        let address = self.directory.address(conn).unwrap_or(NO_ADDRESS);
        self.lines.jobs_out += 1;
        self.cx.out.jobs.push(Job { task, owner: (Network::of(address).address(), conn.0) });
    }
}
