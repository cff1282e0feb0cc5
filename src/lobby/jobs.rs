//! Work that is too slow for the lobby's thread.

use super::Lobby;
use crate::guard::guarded;
use crate::ids::{ConnId, GameId};
use crate::protocol::{Event, Refusal};
use crate::session::{TableJob, TableJobResult};

/// With this many jobs out, only the games in progress may add more.
const MAX_BACKLOG: usize = 4096;

/// A search whose result is an event.
pub type Work = Box<dyn FnOnce() -> Event + Send>;

pub struct Job(Task);

enum Task {
    TableJob(GameId, Box<TableJob>),
    Answer(ConnId, Work),
}

/// It holds nothing if the job panicked.
pub struct JobResult(Product);

enum Product {
    TableJob(GameId, Option<TableJobResult>),
    Answer(ConnId, Option<Event>),
}

impl Job {
    /// Whether it should go before the other jobs that wait.
    pub fn is_urgent(&self) -> bool {
        matches!(&self.0, Task::TableJob(_, job) if job.is_quick())
    }

    pub fn run(self) -> JobResult {
        JobResult(match self.0 {
            Task::TableJob(game, job) => Product::TableJob(game, guarded(|| job.run())),
            Task::Answer(conn, work) => Product::Answer(conn, guarded(work)),
        })
    }
}

impl Lobby {
    pub fn job_done(&mut self, result: JobResult) {
        self.jobs_out = self.jobs_out.saturating_sub(1);
        match result.0 {
            Product::TableJob(game, Some(done)) => {
                self.change_table(game, |table| table.finish_job(done));
            }
            Product::TableJob(game, None) => self.scrap_table(game),
            Product::Answer(conn, event) => self.answer_from_job(conn, event),
        }
    }

    pub(super) fn check_backlog(&self) -> Result<(), Refusal> {
        if self.jobs_out < MAX_BACKLOG { Ok(()) } else { Err(Refusal::Busy) }
    }

    pub(super) fn send_table_job(&mut self, game: GameId, job: Box<TableJob>) {
        self.jobs_out += 1;
        self.out.jobs.push(Job(Task::TableJob(game, job)));
    }

    pub(super) fn send_for_answer(&mut self, conn: ConnId, work: Work) {
        self.jobs_out += 1;
        self.out.jobs.push(Job(Task::Answer(conn, work)));
    }
}
